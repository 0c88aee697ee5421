"""`imperiale solve`."""

import json

import click

from .. import solver
from ..game import ImperialError
from .options import current_words, encoding_option, json_option
from .records import fault_in, read_record
from .warming import warm_up_aloud


@click.command()
@click.argument("file")
@encoding_option
@json_option
def solve(file: str, as_json: bool) -> None:
    """Give each legal card's value at the end of the record FILE, for two players.

    A value is the points still to come in this deal, the mover's less the opponent's, when both play
    perfectly with all cards in sight. An imperial counts 24. Wiping and the end of the match are ignored.
    """
    match, words = read_record(file), current_words()
    try:
        solver.require_solvable(match)
    except ImperialError as error:
        raise fault_in(file, error) from error
    warm_up_aloud()
    values = solver.solve(match)
    if as_json:
        print(json.dumps({"values": {str(card): value for card, value in values.items()}}))
        return
    print(words.say("Points to come, less the opponent's, with all cards in sight:"))
    for card in sorted(values, key=lambda card: -values[card]):
        print(f"{words.card(card):>5} {values[card]:+4}" if values[card] else f"{words.card(card):>5}    0")
