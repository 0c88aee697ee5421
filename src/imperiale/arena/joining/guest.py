"""A bot that plays from its seat: through any break, and on into rematches."""

import json
import time
from typing import cast

from websockets.sync.client import ClientConnection

from ...api.wire.table import MessageJson, SeatJson, StateJson
from ...bots import make_bot
from ...bots.asking import BotFault, ask
from ...bots.seeds import child_seed
from ...game import Card, ImperialError
from ...game.heading import GUEST_BOT
from ...record import loads_view
from ...table.refusal import NoSuchTableError, no_such_table
from ..contest import BotError
from .remote import RefusedError, UnreachableError
from .report import Commentary
from .seat import Seat

#: The seconds before connecting again. They double with each failure in a row.
_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 15
#: The refusals that pass by themselves.
_PASSING = ("store", "too_fast", "too_many")
#: Those that mean that the table has moved on, of which a state message tells.
_OVERTAKEN = ("stale", "not_now")


class Entrant:
    """As in the arena, it is made anew for each match from a seed of its own, and asked once a turn."""

    def __init__(self, name: str, run_seed: int, number: int = 1) -> None:
        self.seed = child_seed(run_seed, "bot", number)
        self._name, self._run_seed, self._number = name, run_seed, number
        self._bot = make_bot(name, self.seed)
        self._latest: tuple[str, Card] | None = None

    def for_the_rematch(self) -> "Entrant":
        return Entrant(self._name, self._run_seed, self._number + 1)

    def card_for(self, view_text: str) -> Card:
        """A card that a break has swallowed is not thought out again."""
        if self._latest is None or self._latest[0] != view_text:
            try:
                self._latest = view_text, ask(self._bot, self._name, loads_view(view_text))
            except BotFault as fault:
                raise BotError(fault, f"Note: the bot's seed {self.seed}\n{view_text}") from fault
        return self._latest[1]


class Guest:
    def __init__(self, entrant: Entrant, seat: Seat, commentary: Commentary, rematch: bool) -> None:
        self._entrant, self._seat, self._commentary, self._rematch = entrant, seat, commentary, rematch
        #: All that the state messages of this match have said.
        self._known = cast(StateJson, {})

    def play(self) -> None:
        """Until the last match is over. However that comes, the others are not left waiting unawares."""
        try:
            while rematch := self._play_match():
                self._seat.move_to(rematch)
                self._known = cast(StateJson, {})
                self._entrant = self._entrant.for_the_rematch()
        except NoSuchTableError:
            self._seat.key.throw_away()
            if not self._known.get("result"):
                raise
        except ImperialError:
            self._seat.leave()  # With its key, so that a mended bot can play on.
            raise
        except KeyboardInterrupt:
            if self._known and self._known["table"]["phase"] in ("waiting", "over"):
                self._go()
            else:
                self._commentary.seat_kept()
            raise
        else:
            self._go()
            if not self._known["result"]:
                raise ImperialError("the others have left, so the match cannot be finished")

    def _play_match(self) -> str | None:
        """Gives the table of the rematch, if there is one."""
        pause = _FIRST_PAUSE
        while True:
            began, state = time.monotonic(), self._known.get("state")
            try:
                with self._seat.remote.socket(self._seat.table_id) as socket:
                    self._converse(socket)
                    return self._known["table"]["rematch"]["table"]
            except (UnreachableError, RefusedError) as trouble:
                if isinstance(trouble, RefusedError) and trouble.code not in _PASSING:
                    raise
                self._commentary.broken_off(trouble)
            if state != self._known.get("state") or time.monotonic() - began > _LONGEST_PAUSE:
                pause = _FIRST_PAUSE
            time.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    def _converse(self, socket: ClientConnection) -> None:
        answered, has_offered = None, False
        while True:
            known = self._next_state(socket)
            if self._is_done():
                return
            if (text := known.get("view_text")) and text != answered:
                card, answered = self._entrant.card_for(text), text
                socket.send(json.dumps({"type": "play", "card": str(card), "state": known["state"]}))
            elif known["can"]["rematch"]:
                # The offer is for a person to make. With none there it makes one, but does not insist.
                if known["table"]["rematch"]["asked"] or not (has_offered or self._among_people()):
                    socket.send(json.dumps({"type": "rematch"}))
                has_offered = True

    def _next_state(self, socket: ClientConnection) -> StateJson:
        while True:
            message: MessageJson = json.loads(socket.recv())
            if message["type"] == "state":
                self._known |= message
                if self._known["table"]["you"] is None:
                    raise ImperialError("the bot no longer has a seat at this table")
                self._commentary.follow(self._known, self._entrant.seed)
                return self._known
            if message["type"] == "said":
                self._commentary.heard(
                    self._known["table"]["seats"][message["seat"]]["name"], message["text"]
                )
            elif message["type"] == "error" and message["code"] == "not_found":
                raise no_such_table()
            elif message["type"] == "error" and message["code"] not in _OVERTAKEN:
                raise RefusedError(message["code"], message["text"])

    def _is_done(self) -> bool:
        have_left = [seat["left"] for seat in self._others()]
        if self._known["result"]:
            return not self._rematch or any(have_left) or bool(self._known["table"]["rematch"]["table"])
        return bool(have_left) and all(have_left)

    def _go(self) -> None:
        """So nobody offers a rematch in vain. But a table that all leave is deleted, under its watchers."""
        if self._among_people() or self._known["table"]["phase"] == "waiting":
            self._seat.leave()
        self._seat.key.throw_away()

    def _among_people(self) -> bool:
        return any(seat["bot"] is None for seat in self._others())

    def _others(self) -> list[SeatJson]:
        """The other seats, but for those of the server's own bots."""
        table = self._known["table"]
        others = (seat for at, seat in enumerate(table["seats"]) if at != table["you"])
        return [seat for seat in others if seat["bot"] in (None, GUEST_BOT)]
