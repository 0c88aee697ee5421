"""A standing: the attempts at one board, ranked, and each set beside the reader's own."""

from collections.abc import Mapping, Sequence
from typing import Literal

from ...game import Deal, Match
from ...game.claims import clockwise_from
from ...game.sheet import entries
from ...record.stand_ins import plays_of
from ...words import Words, gettext_noop
from ...words.choices import bot_name, format_label, game_name
from ..duplicate import code
from ..duplicate.board import Board, PlayedBoard, Player
from ..duplicate.ledger import LedgerEntry
from ..wire.duplicate import ComparedJson, ListedStandingJson, PartingJson
from .position import score_json

_VERDICTS = {
    1: ("🟩", gettext_noop("{level}: I did better")),
    0: ("🟨", gettext_noop("{level}: we are level")),
    -1: ("🟥", gettext_noop("{level}: I did worse")),
}


def listed_json(board: Board, standing: LedgerEntry, words: Words) -> ListedStandingJson:
    """It spoils nothing."""
    return {
        "board": board.id,
        "day": board.id if board.day else None,
        "game": game_name(words, board.rules),
        "length": format_label(words, board.format).name,
        "opponents": [bot_name(words, bot) for bot in board.bots if bot],
        "friends": [_name(code.player_of(each), words) for each in standing.friends.values()],
        "played": standing.own is not None,
    }


def results_json(
    own: PlayedBoard, friends: Sequence[PlayedBoard], bots: Mapping[str, PlayedBoard], words: Words
) -> list[ComparedJson]:
    """The best first. A replay has no place, and comes last."""
    rows: list[tuple[PlayedBoard, Literal["you", "friend", "bot"], str]] = [(own, "you", words.say("You"))]
    rows += [(each, "friend", _name(each.player, words)) for each in friends]
    rows += [(each, "bot", bot_name(words, level)) for level, each in bots.items()]
    rows.sort(key=lambda row: (not row[0].player.replay, row[0].merit), reverse=True)
    merits, seat = [row[0].merit for row in rows], own.board.seat
    seats = clockwise_from(seat, own.board.rules.players)
    return [
        {
            "name": name,
            "who": who,
            "mark": each.player.mark,
            "place": None if each.player.replay else 1 + merits.index(each.merit),
            "outcome": _outcome(each.match, seat),
            "helped": each.player.helped,
            "replay": each.player.replay,
            "scores": [
                {**score_json(each.match.scores[at]), "card_points": each.match.card_points[at]}
                for at in seats
            ],
            "deals": [[_made(deal, at) for at in seats] for deal in each.match.deals],
            "parted": _parting(own, each.match),
        }
        for each, who, name in rows
    ]


def share_text(own: PlayedBoard, bots: Mapping[str, PlayedBoard], run: int, link: str, words: Words) -> str:
    """It has no score, as even that would tell what the cards hold."""
    lines = [f"Imperiale · {words.say('Deal of the day')} · {own.board.id}"]
    for level, bot in bots.items():
        sign, verdict = _VERDICTS[(own.merit > bot.merit) - (own.merit < bot.merit)]
        lines.append(f"{sign} {words.say(verdict, level=bot_name(words, level))}")
    if run > 1:
        lines.append(words.plural("{n} day in a row", "{n} days in a row", run))
    return "\n".join([*lines, link])


def _name(player: Player, words: Words) -> str:
    return player.name or words.say("A friend")


def _outcome(match: Match, seat: int) -> Literal["won", "shared", "lost", "resigned"]:
    if seat not in match.winners:
        return "resigned" if match.board.resigned == seat else "lost"
    return "won" if len(match.winners) == 1 else "shared"


def _made(deal: Deal, seat: int) -> int:
    if deal.board.format.by_card_points:
        return deal.card_points[seat]
    return sum(entry.points for entry in entries(deal.number, deal.events) if entry.seat == seat)


def _parting(own: PlayedBoard, other: Match) -> PartingJson | None:
    for mine, theirs in zip(own.match.deals, other.deals, strict=False):
        for index, (play, card) in enumerate(zip(plays_of(mine), theirs.plays, strict=False)):
            if play.card != card:
                return {
                    "deal": mine.number,
                    "trick": index // other.rules.players + 1,
                    "step": index + 1,
                    "by_bot": play.seat != own.board.seat,
                    "yours": str(play.card),
                    "theirs": str(card),
                }
    return None
