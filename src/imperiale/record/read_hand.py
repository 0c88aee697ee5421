"""From the fields of a deal known from one hand to that seat's account of it."""

import re
from dataclasses import replace

from ..deduction.account import Account
from ..deduction.opening import opening_board
from ..game import Match
from ..game.errors import quoted
from ..game.layout import LayoutError
from ..game.scoreboard import Scoreboard, require_seat
from .errors import RecordError, RecordWarning, at_line
from .fields import Field, is_unknown
from .hand_record import HandRecord
from .read_deal import cards_of, turnup_of
from .read_heading import read_seat
from .retelling import Retelling
from .sections import Sections


def read_hand(match: Match, sections: Sections) -> HandRecord:
    """`match` is what the heading gives."""
    given, *later = sections.deals
    if later:
        raise RecordError("a record from one hand has one deal", later[0]["Dealer"].line)
    for field in *given.values(), *sections.imperials:
        if field.seat is not None:
            with at_line(field.line):
                require_seat(field.seat, match.rules.players, first=1)
    start = _start(match, _opening(match, sections.heading), given)
    retelling = Retelling(start, given, sections.imperials)
    record = HandRecord(match.heading, retelling.as_written(), retelling.to_play())
    if resigned := sections.resigned:
        seat = read_seat(resigned, match.rules.players)
        with at_line(resigned.line):
            record.account.view.board.resign(seat)
        return replace(record, to_play=RecordError("there is no card to play: the match has ended"))
    return record


def deal_number_warning(match: Match, heading: dict[str, Field]) -> RecordWarning | None:
    if (
        "Deal" in heading
        or match.format.is_race
        or match.format.length == 1
        or not any(map(any, match.scores))
    ):
        return None
    return RecordWarning(
        "this is taken for the first deal of the match; for another, add a line such as “Deal: 2”",
        heading["Score"].line,
    )


def _opening(match: Match, heading: dict[str, Field]) -> Scoreboard:
    board, number = match.board, 1
    if field := heading.get("Deal"):
        number, *more = _numbers(field)
        if more:
            raise _no_numbers(field)
        with at_line(field.line):
            board = opening_board(match.rules, match.format, match.scores, number)
        if number > 1 and match.format.by_card_points and "Card points" not in heading:
            raise RecordError(
                "card points decide this match: add a Card points line, with each seat's before this deal",
                field.line,
            )
    if field := heading.get("Card points"):
        with at_line(field.line):
            board = opening_board(match.rules, match.format, match.scores, number, _numbers(field))
    return board


def _numbers(field: Field) -> list[int]:
    words = re.split(r"[\s,;/:–—-]+", field.text)
    if not all(re.fullmatch("[0-9]{1,9}", word) for word in words):
        raise _no_numbers(field)
    return list(map(int, words))


def _no_numbers(field: Field) -> RecordError:
    return RecordError(
        "“{text}” does not fit here; write as in “{example}”",
        field.line,
        text=quoted(field.text),
        example="Deal: 3" if field.key == "Deal" else "Card points: 320 280",
    )


def _start(match: Match, opening: Scoreboard, given: dict[str, Field]) -> Account:
    dealer = read_seat(given["Dealer"], match.rules.players)
    known = [field for field in given.values() if field.key in ("Hand", "Talon") and not is_unknown(field)]
    own = next((field for field in known if field.seat is not None), None)
    if own is None or own.seat is None:
        raise RecordError(
            "no hand is given; write the twelve cards that you were dealt", given["Dealer"].line
        )
    if other := next((field for field in known if field is not own), None):
        raise RecordError(
            "a record from one hand has no cards under {key}; give every hand, or yours alone",
            other.line,
            key=other.name,
        )
    hand = [written.card for written in cards_of(given, own.name)]
    try:
        return Account.start(match.rules, opening, own.seat, dealer, hand, turnup_of(given).card)
    except LayoutError as error:
        field = given["Turn-up"] if error.part == "turnup" else own
        raise RecordError(error.template, field.line, **error.details) from error
