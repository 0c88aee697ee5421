"""A person's match against bots, from where it stands to its end or until he leaves."""

import time

from rich.console import Console

from .. import bots
from ..bots.seeds import child_seed, shuffle_stream
from ..game import Card, ImperialError, Match, View
from ..game.errors import quoted
from ..tables.bot_turn import NOTICES, bot_turn, pace, searches
from ..words import Narrator, Words
from ..words.advice import advice_chances, advice_reason
from ..words.choices import seat_names
from ..words.hand import why_illegal
from .console import line, wrapped
from .help_page import help_page
from .prompt import agrees, command_in
from .rules_page import rules_page
from .saving import Save
from .screen import Screen
from .sheet import deal_sheet


class Sitting:
    """Leaving, by `quit` or at the end of input, raises EOFError. The match is saved by then."""

    def __init__(self, console: Console, words: Words, match: Match, save: Save, seed: int | None) -> None:
        self.words = words
        self.match = match
        self.save = save
        self.seed = seed
        self.seat = match.heading.bots.index(None)
        self.screen = Screen(console, Narrator(words, seat_names(words, match.heading), self.seat))
        self._bots: dict[int, bots.Bot] = {}

    @property
    def view(self) -> View:
        return self.match.view(self.seat)

    def play(self) -> None:
        self._keep(self.match)
        if self.match.turn is not None:
            self.screen.narrate(self.view.events)
        while not self.match.over:
            if self.match.turn is None:
                self._deal()
            elif self.match.turn == self.seat:
                self._own_turn()
            else:
                self._bots_turn(self.match.turn)
            if self.match.turn is None:
                self._end_deal()

    def _deal(self) -> None:
        self._keep(self.match.deal(shuffle_stream(self.seed, self.match)))
        view = self.view
        self.screen.forget()
        if view.deal_number == 1 and view.dealer is not None:
            self.screen.tell(self.screen.narrator.lot(view.dealer))
        self.screen.narrate(view.events)

    def _end_deal(self) -> None:
        view, screen = self.view, self.screen
        answer = screen.pause(view) if view.board.resigned is None else ""
        lines = deal_sheet(screen.narrator, view)
        if view.over:
            lines += [line(), *wrapped(screen.console, screen.narrator.result(view.board), "bold")]
        screen.page(lines)
        if not view.over and "quit" in (command_in(answer), command_in(answer or screen.wait())):
            raise EOFError

    def _bots_turn(self, seat: int) -> None:
        name = self.match.heading.bots[seat]
        assert name
        self.screen.show(self.view)
        if searches(name):
            self._warm_up()
        due = time.monotonic() + pace(name)
        turn = bot_turn(name, self.match.view(seat), lambda: self._bot(seat, name), self._tell_fault)
        self.screen.rest(until=due)
        if turn.trouble:
            self.screen.tell(self.words.say(NOTICES[turn.trouble]))
        self._play(turn.card)

    def _tell_fault(self, fault: ImperialError) -> None:
        self.screen.tell(self._sentence(fault))

    def _sentence(self, error: ImperialError) -> str:
        text = self.words.error(error)
        return f"{text[0].upper()}{text[1:]}."

    def _bot(self, seat: int, name: str) -> bots.Bot:
        if seat not in self._bots:
            # A seed promises the same cards again, which a time cap would spoil.
            seed, cap = (
                (None, pace(name)) if self.seed is None else (child_seed(self.seed, "bot", seat), None)
            )
            self._bots[seat] = bots.make_bot(name, seed, seconds=cap)
        return self._bots[seat]

    def _warm_up(self) -> None:
        if not bots.is_ready() and not bots.is_compiled():
            self.screen.tell(self.words.say("Compiling the solver. This happens only once."))
            self.screen.show(self.view)
        bots.warm_up()

    def _own_turn(self) -> None:
        before, notice = self.match, None
        while self.match is before:
            answer = self.screen.ask_for_card(self.view, notice)
            try:
                notice = self._obey(command) if (command := command_in(answer)) else self._try_card(answer)
            except ImperialError as error:
                notice = self._sentence(error)

    def _try_card(self, answer: str) -> str | None:
        """Plays the card, or says why not."""
        try:
            card = Card.parse(answer)
        except ImperialError:
            example = str(self.view.legal_cards[0])
            if not answer:
                return self.words.say("Type a card, such as {example}, or help.", example=example)
            return self.words.say(
                "“{text}” is no card. Type one such as {example}, or help.",
                text=quoted(answer, 12),
                example=example,
            )
        if objection := why_illegal(self.words, self.view, card):
            return objection
        self._play(card)
        return None

    def _obey(self, command: str) -> str | None:
        screen, view = self.screen, self.view
        if command == "quit":
            raise EOFError
        if command == "undo":
            self._keep(self.match.take_back(self.seat))
            screen.forget()
            screen.tell(self.words.say("Your last card is taken back."))
        elif command == "resign":
            if not screen.live or agrees(self.words, self.words.say("Give up the match?"), default=False):
                self._keep(self.match.resign(self.seat))
        elif command == "hint":
            self._hint()
        else:
            pages = {
                "help": help_page(screen.console, self.words),
                "rules": rules_page(screen.console, self.words, view.rules, view.format),
                "sheet": deal_sheet(screen.narrator, view),
            }
            screen.page(pages[command])
            screen.wait()
        return None

    def _hint(self) -> None:
        from ..bots.advice import advise  # It brings NumPy, which a match against novice can do without.

        self._warm_up()
        advice = advise(self.view, seed=self.seed)
        self._keep(self.match.helped())
        heading, *chances = advice_chances(self.words, advice.chances)
        self.screen.tell(advice_reason(self.words, advice))
        self.screen.tell(f"{heading} {' · '.join(_unbroken(chance) for chance in chances)}")

    def _play(self, card: Card) -> None:
        told = len(self.view.events)
        self._keep(self.match.play(card))
        self.screen.narrate(self.view.events[told:])

    def _keep(self, match: Match) -> None:
        was_failing = self.save.failure
        self.match = match
        self.save.keep(match)
        if self.save.failure and not was_failing:
            self.screen.tell(self.save.report(self.words))


def _unbroken(text: str) -> str:
    return "\N{NO-BREAK SPACE}".join(text.split())
