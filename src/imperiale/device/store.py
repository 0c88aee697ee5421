"""The api's `Store` on a device. It holds the same steps, columns and reviews as a server's database."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import reduce
from itertools import islice
from typing import TYPE_CHECKING, Any

from ..api import rows, tallies
from ..api.store import Profile
from ..api.tallies import Finished, Tally
from ..table import steps, transitions
from ..table.due import what_is_due
from ..table.refusal import no_such_table
from ..table.table import Table
from .kept import Kept

if TYPE_CHECKING:
    from ..coach.review.stored import ReviewRow

#: So many tables need not be replayed when they are next asked for.
_REMEMBERED = 8


class DeviceStore:
    def __init__(self, kept: Kept) -> None:
        self.kept = kept
        self._replayed: dict[str, tuple[list[str], Table]] = {}

    def check(self) -> None:
        """A failure shows only when the worker stores the changes."""

    def log(self, table_id: str) -> list[str]:
        return self.kept.read(f"steps/{table_id}") or []

    def table(self, table_id: str) -> Table:
        if not (log := self.log(table_id)):
            raise no_such_table()
        known, table = self._replayed.pop(table_id, ([], None))
        # A step may have been given up since, or another tab may have stored more.
        if table and log[: len(known)] == known:
            table = reduce(transitions.apply, map(steps.decode, log[len(known) :]), table)
        else:
            table = transitions.replay(table_id, log)
        self._replayed = dict([*self._replayed.items(), (table_id, (log, table))][-_REMEMBERED:])
        return table

    def existing(self, table_ids: Sequence[str]) -> Collection[str]:
        return [table_id for table_id in table_ids if self.kept.text(f"tables/{table_id}")]

    def last_steps(self, table_ids: Sequence[str]) -> Mapping[str, tuple[int, str]]:
        return {table_id: (len(log) - 1, log[-1]) for table_id in table_ids if (log := self.log(table_id))}

    def create(self, table: Table) -> None:
        if self.existing([table.id]):
            return
        self.append(rows.first_row(table))
        if table.phase == "waiting" and table.due and isinstance(deal := what_is_due(table), steps.DealCards):
            self.submit(table.id, lambda _: deal)

    def submit(self, table_id: str, decide: Callable[[Table], steps.Step | None]) -> Table:
        before = self.table(table_id)
        if (step := decide(before)) is None:
            return before
        after = transitions.apply(before, step)
        self.append(rows.next_row(before, step, after))
        return after

    def append(self, row: rows.StepRow) -> None:
        self.kept.write(f"steps/{row.table_id}", [*self.log(row.table_id), row.step])
        # No sweep looks for tables that are due: they go on when they are opened.
        columns = {name: value for name, value in row.columns.items() if name != "due"}
        self.kept.write(f"tables/{row.table_id}", (self.kept.read(f"tables/{row.table_id}") or {}) | columns)

    def listed(self, person: str, before: float, limit: int) -> Sequence[rows.Listed]:
        return [each for each in self._newest_first(self.kept.under("tables")) if each.updated < before][
            :limit
        ]

    def unlist(self, table_id: str, person: str) -> None:
        self.delete(table_id)

    def cancel_invitation(self, table_id: str) -> None:
        if self.table(table_id).phase == "waiting":
            self.delete(table_id)

    def delete(self, table_id: str) -> None:
        for folder in "steps", "tables", "summaries", "reviews", "tallies":
            self.kept.write(f"{folder}/{table_id}", None)

    def profile(self, person: str) -> Profile:
        return Profile(**self.kept.read(f"people/{person}") or {})

    def change_profile(self, person: str, change: Callable[[Profile], Profile]) -> Profile:
        profile = change(self.profile(person))
        self.kept.write(f"people/{person}", asdict(profile))
        return profile

    def review(self, table_id: str, deal: int, version: int) -> object:
        return self._by_deal(f"reviews/{table_id}", version).get(deal)

    def summaries(self, table_ids: Sequence[str], version: int) -> Mapping[str, Mapping[int, object]]:
        return {table_id: self._by_deal(f"summaries/{table_id}", version) for table_id in table_ids}

    def finished(self, person: str, limit: int) -> Sequence[Finished]:
        return list(islice(self._finished(self.kept.under("tables")), limit))

    def next_untallied(self) -> Finished | None:
        return next((each for each in self._finished(self.kept.under("tables")) if not each.tally), None)

    def save_tally(self, table_id: str, tally: Tally) -> None:
        self.kept.write(f"tallies/{table_id}", tally)

    def notes(self, owner: str, prefix: str) -> Mapping[str, Any]:
        keys = (key for key in self.kept.under(f"notes/{owner}") if key.startswith(prefix))
        return {key: self.kept.read(f"notes/{owner}/{key}") for key in keys}

    def change_note(self, owner: str, key: str, change: Callable[[Any], Any]) -> Any:
        note = change(self.kept.read(f"notes/{owner}/{key}"))
        self.kept.write(f"notes/{owner}/{key}", note)
        return note

    def add_review(self, table_id: str, row: "ReviewRow") -> None:
        for key, value in (f"summaries/{table_id}", row.summaries), (f"reviews/{table_id}", row.review):
            deals = self._by_deal(key, row.version) | {row.deal: value}
            self.kept.write(key, [(deal, row.version, deals[deal]) for deal in sorted(deals)])

    def _newest_first(self, table_ids: Iterable[str]) -> list[rows.Listed]:
        columns = {table_id: self.kept.read(f"tables/{table_id}") for table_id in table_ids}
        found = (rows.Listed(id, each["updated"], each["summary"]) for id, each in columns.items())
        return sorted(found, key=lambda each: -each.updated)

    def _finished(self, table_ids: Iterable[str]) -> Iterator[Finished]:
        for each in self._newest_first(table_ids):
            if each.digest["phase"] == "over":
                tally = self.kept.read(f"tallies/{each.id}")
                is_current = tally and tally["version"] == tallies.VERSION
                yield Finished(each.id, each.updated, each.digest, tally if is_current else None)

    def _by_deal(self, key: str, version: int) -> dict[int, object]:
        return {
            deal: value for deal, its_version, value in self.kept.read(key) or () if its_version == version
        }
