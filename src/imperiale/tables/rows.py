"""What the store is told of a table: its steps, and enough beside them to list it without replaying it."""

import time
from typing import Any, TypedDict

from .steps import Open, Step, encode
from .store.log import Entry
from .table import Table


class Summary(TypedDict):
    phase: str
    rules: str
    format: str
    people: list[str | None]
    names: list[str | None]
    bots: list[str | None]
    scores: list[tuple[int, int]]
    deals: int
    helped: bool
    shared: list[int]
    winners: list[int]
    resigned: int | None


def summary(table: Table) -> Summary:
    match = table.match
    return Summary(
        rules=str(match.rules),
        format=str(match.format),
        phase=table.phase,
        people=list(table.people),
        names=list(match.names),
        bots=list(match.heading.bots),
        scores=list(match.scores),
        deals=len(match.deals),
        helped=match.heading.helped,
        shared=sorted(table.shared),
        winners=list(match.winners),
        resigned=match.board.resigned,
    )


def first_entry(table: Table) -> Entry:
    columns = _listing(table) | _waiting(table)
    return Entry(table.id, 0, encode(Open.of(table)), columns, [each for each in table.people if each])


def next_entry(before: Table, step: Step, after: Table) -> Entry:
    """Most cards between people change no column, and so cost one row."""
    columns = _waiting(after) if before.due or after.due else {}
    if before.match.heading is after.match.heading and before.phase == after.phase:
        return Entry(after.id, after.number, encode(step), columns)
    newcomers = [person for person in after.people if person and person not in before.people]
    return Entry(after.id, after.number, encode(step), columns | _listing(after), newcomers)


def _listing(table: Table) -> dict[str, Any]:
    return {"phase": table.phase, "summary": summary(table), "updated": time.time()}


def _waiting(table: Table) -> dict[str, Any]:
    return {"due": time.time() if table.due else None}
