"""`imperiale replay`."""

import json

import click

from ..game import Match
from .options import current_words, encoding_option, json_option
from .records import read_record


@click.command()
@click.argument("file")
@encoding_option
@json_option
def replay(file: str, as_json: bool) -> None:
    """Check the record in FILE (- for standard input), and show its play and score sheet."""
    match = read_record(file)
    if as_json:
        print(json.dumps(summary(match)))
        return
    from ..terminal.console import open_console, print_lines
    from ..terminal.transcript import transcript

    print_lines(open_console(), transcript(current_words(), match))


def summary(match: Match) -> dict[str, object]:
    return {
        "over": match.over,
        "winners": list(match.winners),
        "turn": match.turn,
        "legal": [str(card) for card in match.legal_cards],
        "imperials": [score.imperials for score in match.scores],
        "points": [score.points for score in match.scores],
        "card_points": list(match.card_points),
        "sheet": [dict(entry) for entry in match.sheet],
    }
