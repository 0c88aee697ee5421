"""What people may ask of a table. Each gives the step that follows, None if none is needed, or refuses."""

from collections.abc import Collection

from ..game import Card
from . import steps
from .refusal import RefusalError
from .table import Table


def require_seat(table: Table, person: str | None) -> int:
    if (seat := table.seat_of(person)) is None:
        raise RefusalError("only a player at this table can do that", "not_seated")
    return seat


def require_current(table: Table, state: int) -> None:
    """A request answers a state. Only cards make that stale: two players may press Next at the same time."""
    if not table.moved <= state <= table.number:
        raise RefusalError("the table has moved on since then", "stale")


def join(table: Table, person: str, name: str | None) -> steps.Sit | None:
    """One who sits there already keeps his seat, and goes by this name from now on."""
    if (seat := table.seat_of(person)) is not None:
        return None if table.match.over or table.match.names[seat] == name else steps.Sit(seat, person, name)
    if not table.free_seats:
        raise RefusalError("all seats are taken, but you can watch", "seats_taken")
    return steps.Sit(table.free_seats[0], person, name)


def stand_up(table: Table, person: str) -> steps.Sit | None:
    """Once the cards are dealt, a seat stays its owner's."""
    seat = table.seat_of(person)
    return steps.Sit(seat) if seat is not None and table.phase == "waiting" else None


def add_bot(table: Table, seat: int, level: str) -> steps.Sit:
    _require(table.may_add_bot(seat))
    return steps.Sit(table.free_seats[-1], bot=level)


def play(table: Table, seat: int, card: Card) -> steps.Play:
    if table.match.turn != seat or card not in table.match.legal_cards:
        # From his own view, so that the reason tells him nothing of another hand.
        objection = table.match.view(seat).objection(card)
        assert objection
        raise objection
    return steps.Play(str(card))


def go_on(table: Table, seat: int) -> steps.Ready | None:
    _require(table.phase == "between")
    return steps.Ready(seat) if table.may_go_on(seat) else None


def undo(table: Table, seat: int, connected: Collection[int]) -> steps.AgreeToUndo | steps.Undo:
    _require(table.may_undo(seat, connected))
    return _agree(table, seat)


def consent(table: Table, seat: int, agree: bool) -> steps.AgreeToUndo | steps.DeclineUndo | steps.Undo:
    _require(table.may_consent(seat))
    return _agree(table, seat) if agree else steps.DeclineUndo(seat)


def hint(table: Table, seat: int) -> steps.Hint | None:
    _require(table.may_hint(seat))
    return None if table.match.heading.helped else steps.Hint()


def resign(table: Table, seat: int) -> steps.Resign:
    _require(table.may_resign())
    return steps.Resign(seat)


def hold(table: Table, seat: int, absent: int, connected: Collection[int]) -> steps.Hold:
    _require(table.may_hold(absent) and absent not in connected and seat not in table.held)
    return steps.Hold(absent)


def come_back(table: Table, seat: int) -> steps.Return | None:
    return steps.Return(seat) if seat in table.held else None


def rematch(table: Table, seat: int) -> steps.AskRematch | None:
    _require(table.phase == "over")
    return steps.AskRematch(seat) if table.may_rematch(seat) else None


def _agree(table: Table, seat: int) -> steps.AgreeToUndo | steps.Undo:
    agreed = (*table.undoing, seat)
    return steps.Undo(agreed[0]) if table.seats_of_people.issubset(agreed) else steps.AgreeToUndo(seat)


def _require(offered: bool) -> None:
    if not offered:
        raise RefusalError("that cannot be done now", "not_now")
