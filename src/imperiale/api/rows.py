"""What a store is told of a table: its steps, and enough beside them to list it without replaying it."""

import time
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import TypedDict

from ..table.steps import Open, Step, encode
from ..table.table import Phase, Table


class Digest(TypedDict):
    """It is stored, so its keys never change."""

    phase: Phase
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


class Columns(TypedDict, total=False):
    """What is kept beside a log. Times are in seconds since 1970."""

    phase: Phase
    summary: Digest
    updated: float
    #: Since when the table has waited for its host.
    due: float | None


@dataclass(frozen=True, slots=True)
class StepRow:
    """One step for the log, the columns that change with it, and the people whose lists gain the table."""

    table_id: str
    number: int
    step: str
    columns: Columns = field(default_factory=Columns)
    newcomers: Collection[str] = ()


@dataclass(frozen=True, slots=True)
class Listed:
    id: str
    updated: float
    digest: Digest


def digest_of(table: Table) -> Digest:
    match = table.match
    return Digest(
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


def first_row(table: Table) -> StepRow:
    columns = _listing(table) | _waiting(table)
    return StepRow(table.id, 0, encode(Open.of(table)), columns, [each for each in table.people if each])


def next_row(before: Table, step: Step, after: Table) -> StepRow:
    """Most cards between people change no column, and so cost one row."""
    columns = _waiting(after) if before.due or after.due else Columns()
    if before.match.heading is after.match.heading and before.phase == after.phase:
        return StepRow(after.id, after.number, encode(step), columns)
    newcomers = [person for person in after.people if person and person not in before.people]
    return StepRow(after.id, after.number, encode(step), columns | _listing(after), newcomers)


def _listing(table: Table) -> Columns:
    return {"phase": table.phase, "summary": digest_of(table), "updated": time.time()}


def _waiting(table: Table) -> Columns:
    return {"due": time.time() if table.due else None}
