"""The `Store` and the `Host` of one request. Its thread waits here while the event loop does each thing."""

import asyncio
import json
from collections.abc import Callable, Collection, Container, Coroutine, Mapping, Sequence
from typing import Any, TypeVar

from ..api.links import is_loopback
from ..api.rows import Listed, first_row
from ..api.store import Profile
from ..api.tallies import Finished, Tally
from ..game import Deal
from ..shelf import SavedMatch, Shelf
from ..table.steps import Step
from ..table.table import Presence, Table
from .context import Visit
from .limits import STEP_BYTES
from .rooms.room import Room
from .store import log, notes, people, reviews, tallies

T = TypeVar("T")


class Bridge:
    def __init__(self, visit: Visit) -> None:
        self.base_url = visit.base_url
        self.local = visit.services.options.local and is_loopback(visit.address)
        self._visit = visit
        self._registry = visit.services.registry
        self._reviews = visit.services.reviews
        self._read, self._write = self._registry.database.read, self._registry.database.write
        self._loop = asyncio.get_running_loop()
        self._rooms: dict[str, Room] = {}

    def check(self) -> None:
        self._wait(self._visit.check_store())

    def table(self, table_id: str) -> Table:
        return self._room(table_id).table

    def existing(self, table_ids: Sequence[str]) -> Collection[str]:
        return self._wait(self._read(log.last_numbers, table_ids))

    def last_steps(self, table_ids: Sequence[str]) -> Mapping[str, tuple[int, str]]:
        return self._wait(self._read(log.last_steps, table_ids))

    def create(self, table: Table) -> None:
        self._wait(self._visit.open(table, first_row(table)))

    def submit(self, table_id: str, decide: Callable[[Table], Step | None]) -> Table:
        room = self._room(table_id)
        self._wait(room.submit(decide))
        self._visit.visitor.has_stored(STEP_BYTES)
        return room.table

    def listed(self, person: str, before: float, limit: int) -> Sequence[Listed]:
        return self._wait(self._read(log.listed_for, person, before, limit))

    def unlist(self, table_id: str, person: str) -> None:
        self._wait(self._registry.unlist(table_id, person))

    def cancel_invitation(self, table_id: str) -> None:
        self._wait(self._write(log.cancel_invitation, table_id))

    def profile(self, person: str) -> Profile:
        return self._wait(self._read(people.read_profile, person))

    def change_profile(self, person: str, change: Callable[[Profile], Profile]) -> Profile:
        return self._wait(self._write(people.change_profile, person, change))

    def review(self, table_id: str, deal: int, version: int) -> object:
        return self._wait(self._read(reviews.read_review, table_id, deal, version))

    def summaries(self, table_ids: Sequence[str], version: int) -> Mapping[str, Mapping[int, object]]:
        return self._wait(self._read(reviews.read_summaries, table_ids, version))

    def finished(self, person: str, limit: int) -> Sequence[Finished]:
        return self._wait(self._read(tallies.finished_for, person, limit))

    def save_tally(self, table_id: str, tally: Tally) -> None:
        self._wait(self._write(tallies.save_tally, table_id, tally))

    def notes(self, owner: str, prefix: str) -> Mapping[str, Any]:
        return self._wait(self._read(notes.read_notes, owner, prefix))

    def change_note(self, owner: str, key: str, change: Callable[[Any], Any]) -> Any:
        self._visit.visitor.store(0)
        note = self._wait(self._write(notes.change_note, owner, key, change))
        self._visit.visitor.has_stored(len(json.dumps(note)))
        return note

    def saved_matches(self) -> Sequence[SavedMatch]:
        return Shelf().saved_matches()

    def spend(self, cost: float) -> None:
        self._visit.spend(cost)

    def think(self, search: Callable[[float], T], seconds: float) -> T:
        return self._wait(self._visit.think(search, seconds))

    def presence(self, table_id: str) -> Presence:
        return self._room(table_id).presence

    def begin_review(self, table_id: str, deals: Sequence[Deal]) -> None:
        self._wait(self._visit.begin_review(table_id, deals))

    def is_reviewing(self, table_id: str) -> bool:
        return self._reviews.is_at_work(table_id)

    def share_reviewed(self, table_id: str, stored: Container[int]) -> float:
        return self._wait(self._reviews.share_graded(table_id, stored))

    def _room(self, table_id: str) -> Room:
        if table_id not in self._rooms:
            self._rooms[table_id] = self._wait(self._visit.room(table_id))
        return self._rooms[table_id]

    def _wait(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()
