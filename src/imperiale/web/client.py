"""One socket's place in a room: what it is told, and what its commands do."""

import asyncio
from functools import partial

from pydantic_core import to_json

from ..game import Card, ImperialError
from ..tables import requests
from ..tables.refusal import RefusalError
from ..tables.room import Room
from ..tables.steps import Step
from ..tables.table import Table
from ..words import Words
from ..words.catalogue import pick_language
from . import commands
from .context import Caller
from .errors import error_json
from .limits import HINT_COST, PHRASE_COST, SOCKET_RATE, UNREAD_MESSAGES, Allowance
from .wire import Json
from .wire.choices import PHRASES
from .wire.state import Reporter

GONE = 4404
TOO_MUCH = 4429


class Client:
    def __init__(self, caller: Caller, room: Room) -> None:
        self.person = caller.visitor
        self.reporter = Reporter(self.person, caller.words, caller.link_to(room.table.id))
        self.allowance = Allowance(*SOCKET_RATE)
        #: The texts to send, and last of all the code to close with.
        self.outbox: asyncio.Queue[str | int] = asyncio.Queue()
        self.closed = False
        self._caller = caller
        self._room = room

    def enter(self) -> None:
        self._room.enter(self)
        self.send(self.reporter.whole(self._room.table, self._room.company))

    def send(self, message: Json) -> None:
        if self.outbox.qsize() >= UNREAD_MESSAGES:
            self.close(TOO_MUCH)
        elif not self.closed:
            self.outbox.put_nowait(to_json(message).decode())

    def send_error(self, error: ImperialError) -> None:
        self.send({"type": "error", **error_json(error, self.reporter.words)})

    def close(self, code: int) -> None:
        if not self.closed:
            self.closed = True
            self.outbox.put_nowait(code)
            # Not at once: the room may be in the middle of telling its guests of a step.
            asyncio.get_running_loop().call_soon(self._room.leave, self)

    def changed(self, before: Table, step: Step) -> None:
        self.send(self.reporter.of_step(before, step, self._room.table, self._room.company))

    def company_changed(self) -> None:
        self.send(self.reporter.of_company(self._room.table, self._room.company))

    def heard(self, seat: int, phrase: str) -> None:
        if text := PHRASES.get(phrase):
            self.send({"type": "said", "seat": seat, "phrase": phrase, "text": self.reporter.words.say(text)})

    def stalled(self, error: ImperialError) -> None:
        self.send_error(error)

    def table_gone(self) -> None:
        self.close(GONE)

    async def obey(self, command: commands.Command) -> None:
        match command:
            case commands.Plain(type="ping"):
                self.send({"type": "pong"})
            case commands.Lang(lang=lang):
                self.reporter.words = Words(pick_language([lang]))
                self.send(self.reporter.whole(self._room.table, self._room.company))
            case commands.Say(phrase=phrase):
                self._say(phrase)
            case commands.Act(type="hint"):
                await self._hint(command)
            case _:
                await self._submit(command)

    async def _submit(self, command: commands.Command) -> None:
        if isinstance(command, commands.Answering) and command.state > self._room.table.number:
            await self._room.catch_up(command.state)
        if command.type == "rematch":
            await self._caller.hall.require_space()
        await self._room.submit(partial(self._decide, command))
        if command.type == "play":  # The other seats set the pace of cards, however fast a program plays.
            self.allowance.refund()

    def _decide(self, command: commands.Command, table: Table) -> Step | None:
        seat = requests.require_seat(table, self.person)
        if isinstance(command, commands.Answering):
            requests.require_current(table, command.state)
        match command:
            case commands.Play(card=card):
                return requests.play(table, seat, Card.parse(card))
            case commands.Consent(agree=agree):
                return requests.consent(table, seat, agree)
            case commands.Act(type="undo"):
                return requests.undo(table, seat, self._room.company.seats)
            case commands.AddBot(level=level):
                return requests.add_bot(table, seat, level)
            case commands.Hold(seat=absent):
                return requests.hold(table, seat, absent, self._room.company.seats)
        return _PLAIN_REQUESTS[command.type](table, seat)

    def _say(self, phrase: str) -> None:
        seat = requests.require_seat(self._room.table, self.person)
        if phrase not in PHRASES:
            raise RefusalError("that is not one of the phrases", "malformed")
        self.allowance.spend(PHRASE_COST)
        self._room.say(seat, phrase)

    async def _hint(self, command: commands.Act) -> None:
        table = self._room.table
        self._decide(command, table)
        self._caller.spend(HINT_COST)
        view = table.match.view(table.seat_of(self.person))
        card, text = await self._caller.hall.thinkers.hint(view, self.reporter.words)
        await self._submit(command)  # The mark is stored before the help is given.
        self.send({"type": "hint", "state": self._room.table.number, "card": str(card), "text": text})


_PLAIN_REQUESTS = {
    "next": requests.go_on,
    "hint": requests.hint,
    "resign": requests.resign,
    "rematch": requests.rematch,
}
