"""What the processes that share a database tell each other: new steps, who is connected, and phrases.

None of it decides anything. A lost note only delays news, until the next look at the store.
"""

import time
from collections.abc import Callable, Mapping

from ...table.table import Presence
from ..store.channel import Note
from ..store.group_commit import GroupCommit
from .room import Room

SILENCE = 8.0  # seconds without a note, after which a process counts as dead


class Peers:
    def __init__(
        self, rooms: Mapping[str, Room], commits: GroupCommit, behind: Callable[[Room, int], object]
    ) -> None:
        self._rooms = rooms
        self._commits = commits
        self._behind = behind
        self._last_heard: dict[str, float] = {}

    def hear(self, process: str, notes: list[Note]) -> None:
        if process not in self._last_heard:  # It is new, or it has been cut off and much may have changed.
            self.call_the_roll()
        self._last_heard[process] = time.monotonic()
        for note in notes:
            match note:
                case ["step", table_id, number] if room := self._rooms.get(table_id):
                    self._behind(room, number)
                case ["said", table_id, seat, phrase] if room := self._rooms.get(table_id):
                    room.hear(seat, phrase)
                case ["here", table_id, seats, watchers, ask_back] if room := self._rooms.get(table_id):
                    room.count_elsewhere(process, Presence(frozenset(seats), watchers))
                    if ask_back:
                        room.tell_peers_who_is_here()

    def call_the_roll(self) -> None:
        for room in self._rooms.values():
            room.tell_peers_who_is_here(ask_back=True)

    def beat(self) -> None:
        """Shows that this process lives, and counts the guests of dead ones as gone."""
        self._commits.tell_peers("alive")
        long_ago = time.monotonic() - SILENCE
        for process in [name for name, heard in self._last_heard.items() if heard < long_ago]:
            del self._last_heard[process]
            for room in self._rooms.values():
                room.count_elsewhere(process, Presence())
