"""The device as its worker drives it.

The worker makes one call, and stores the `changes` that this leaves. It then calls `settle`, which gives what
the sockets are to be told; or, if they could not be stored, `give_up` first. So nothing is shown unstored.
"""

import json
import time
from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial
from typing import TypeVar

from ..api.caller import Caller, Saved, words_for
from ..api.conversation import turned_away
from ..api.dispatch import Response, refuse, respond
from ..api.limits import require_within
from ..api.links import table_link
from ..api.store import StoreError
from ..api.tokens import person_of
from ..api.wire.table import MessageJson
from ..bots.naming import effort_of
from ..game import Deal, ImperialError
from ..game.errors import gettext_noop
from ..solver.loading import is_loaded
from ..table.table import Presence, Table
from ..words import Words
from .backlog import Backlog
from .kept import Kept
from .reviews import Reviews
from .sockets import Socket
from .store import DeviceStore
from .turns import PATIENCE, Turns

T = TypeVar("T")

#: Nobody else can reach a device's tables, so all devices have one person, and one's backup suits another.
#: His id is in what is stored: this never changes.
TOKEN = "device".ljust(43, "0")
PERSON = person_of(TOKEN) or ""
#: Their answers are stored whenever they change, so that the first screen need not wait for Python.
FIRST_SCREEN = "me", "matches"
_TROUBLES = {
    "full": gettext_noop("this device’s storage is full, so that was not saved; free some space to go on"),
    "refused": gettext_noop(
        "this browser does not let the app save anything; allow it to keep site data, and open it again"
    ),
}


class Device:
    local = False

    def __init__(
        self,
        durable: Mapping[str, str],
        base_url: str,
        release: str = "",
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.base_url, self._release = base_url, release
        self.store = DeviceStore(Kept(durable))
        self._turns, self._reviews = Turns(self.store, clock), Reviews(self.store)
        self._backlog = Backlog(self.store, clock)
        self._sockets: dict[int, Socket] = {}
        #: A socket's number, with a message for it or the code that closes it.
        self._outgoing: list[tuple[int, MessageJson | int]] = []
        self._words = Words("en")

    def request(self, method: str, url: str, body: bytes = b"") -> Response:
        self._backlog.disturb()
        self._words = words_for(url)
        if url.partition("?")[0] == "/backup":
            return self._backup(method, body)
        caller = self._caller(self._words)
        token, response = caller.token, respond(caller, method, url, body)
        if caller.token != token:
            self.store.kept.write("token", caller.token)
        return response

    def open(self, socket: int, table_id: str, url: str) -> None:
        self._words, link = words_for(url), table_link(self.base_url, table_id)
        try:
            send = partial(self._send, socket)
            self._sockets[socket] = Socket(self.store, table_id, PERSON, self._words, link, send)
        except ImperialError as error:
            self._turn_away(socket, error)

    def receive(self, socket: int, data: bytes) -> None:
        self._backlog.disturb()
        if socket in self._sockets:
            self._sockets[socket].receive(data)

    def close(self, socket: int) -> None:
        self._backlog.disturb()
        self._sockets.pop(socket, None)

    def allow_reviews(self, matches: int) -> None:
        """So many finished matches may be reviewed unasked from now on."""
        self._backlog.allowance = matches
        self._backlog.disturb()

    def wait(self) -> float | None:
        """The seconds until `work` has something to do, if it will without a person."""
        if self._will_search():
            return 0
        return min(map(self._turns.wait, self._due()), default=self._reviews_in())

    def work(self) -> None:
        """One short piece of it: a table's turn, a review that is asked for, or one that is not."""
        if self._will_search():
            from ..bots.searching import get_ready

            get_ready()
        elif due := self._due():
            self._turns.take(min(due, key=self._turns.wait))
        elif self._reviews_in() == 0:
            (self._reviews or self._backlog).advance()

    def start(self, url: str) -> None:
        self._words = words_for(url)
        if self.store.kept.read("answers/release") not in (None, self._release):
            self._keep_first_screen()

    def changes(self) -> dict[str, str | None]:
        if any(key.startswith(("tables/", "people/")) for key in self.store.kept.changes):
            self._keep_first_screen()
        return self.store.kept.changes

    def give_up(self, trouble: str | None = None) -> Response | None:
        """With no `trouble`, another tab came first and the call is made again. Else this answers it."""
        self.store.kept.changes = {}
        for socket in self._sockets.values():
            socket.give_up()
        if not trouble:
            return None
        self._backlog.allowance = 0
        error = StoreError(_TROUBLES[trouble], trouble)
        for socket in self._sockets.values():
            socket.talk.failed(error)
        return refuse(error, self._words)

    def settle(self) -> list[tuple[int, MessageJson | int]]:
        self.store.kept.changes = {}
        for number, socket in list(self._sockets.items()):
            try:
                socket.catch_up()
            except ImperialError as error:
                self._turn_away(number, error)
        outgoing, self._outgoing = self._outgoing, []
        return outgoing

    def saved_matches(self) -> Sequence[Saved]:
        return ()

    def spend(self, cost: float) -> None:
        """The person keeps nobody waiting but himself."""

    def think(self, search: Callable[[float], T], seconds: float) -> T:
        return search(PATIENCE * seconds)

    def presence(self, table_id: str) -> Presence:
        return Presence(self.store.table(table_id).seats_of_people)

    def begin_review(self, table_id: str, deals: Sequence[Deal]) -> None:
        self._reviews.begin(table_id, deals)

    def is_reviewing(self, table_id: str) -> bool:
        return table_id in self._reviews

    def share_reviewed(self, table_id: str, stored: Container[int]) -> float:
        return self._reviews.share(table_id, stored)

    def _caller(self, words: Words) -> Caller:
        return Caller(self.store, self, words, self.store.kept.read("token") or TOKEN)

    def _keep_first_screen(self) -> None:
        kept, chosen = self.store.kept, self.store.profile(PERSON).settings.get("language")
        caller = self._caller(words_for("", [str(chosen), self._words.lang]))
        kept.write("answers/release", self._release)
        for path in FIRST_SCREEN:
            kept.write(f"answers/{path}", json.loads(respond(caller, "GET", f"/{path}").body))

    def _reviews_in(self) -> float | None:
        """A step of a review would hold up a card, so none is taken while a match in play is on show."""
        if any(not socket.table.match.over for socket in self._sockets.values()):
            return None
        return 0 if self._reviews else self._backlog.wait()

    def _will_search(self) -> bool:
        """The search is loaded while he looks at his new hand, and not while he waits for a bot's card."""
        tables = (socket.table for socket in self._sockets.values() if socket.table.match.current)
        return not is_loaded() and any(
            effort_of(bot or "") for each in tables for bot in each.match.heading.bots
        )

    def _due(self) -> list[Table]:
        return [socket.table for socket in self._sockets.values() if socket.table.due]

    def _send(self, socket: int, message: MessageJson) -> None:
        self._outgoing.append((socket, message))

    def _turn_away(self, socket: int, error: ImperialError) -> None:
        self.close(socket)
        self._outgoing += [(socket, each) for each in turned_away(error, self._words)]

    def _backup(self, method: str, body: bytes) -> Response:
        from . import backup

        try:
            require_within(backup.LARGEST, len(body))
            answer = backup.merge(self.store, PERSON, body) if method == "POST" else backup.export(self.store)
        except ImperialError as error:
            self.give_up()
            return refuse(error, self._words)
        return Response(200, {"content-type": "application/json"}, json.dumps(answer).encode())
