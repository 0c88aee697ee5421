"""The batch as bot writers see it. Its rules of play are the solver's."""

from functools import reduce

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ...game import ImperialError, Layout, Match, Rules
from ...game.claims import COUNTER, trick_points
from ...game.errors import quoted
from ...game.rules import HAND_SIZE
from ...record import dumps
from ...solver.batch import Batch, Integers, shuffled
from ...solver.kernel.state import NO_CARD, TOTALS
from .observation import CARDS, NUMBERS, columns, observations
from .opponents import OPPONENTS


class Deals:
    """So many deals for two, played in step: they all end together.

    An `opponent`, "novice" or "policy", takes seat 1 and plays by itself, so the turn is always seat 0's.
    """

    def __init__(
        self, rules: Rules | str, count: int, seed: int | None = None, *, opponent: str | None = None
    ) -> None:
        self.rules = Rules.parse(rules) if isinstance(rules, str) else rules
        _check(self.rules, count, opponent)
        rng = np.random.default_rng(seed)
        self._packs, self._trumps = shuffled(rng, count), rng.integers(4, size=count)
        self._batch = Batch.dealt(self.rules, self._packs, rng.integers(2, size=count), 0, TOTALS)
        self._opponent = opponent
        #: The kernel's cards, in the order played. NO_CARD where a deal waited for the others.
        self._played: list[Integers] = []
        self._let_opponent_play()

    def __len__(self) -> int:
        return len(self._batch)

    @property
    def over(self) -> NDArray[np.bool_]:
        return np.asarray(self._legal == 0)

    @property
    def turn(self) -> Integers:
        """The seat to play, or -1 once the deal is over."""
        return np.where(self.over, -1, self._batch.deals["seat"])

    @property
    def points(self) -> Integers:
        """What each seat has scored so far. Nothing is taken off for a wipe."""
        deals = self._batch.deals
        for_tricks = np.array([trick_points(self.rules, won) for won in range(self.rules.tricks + 1)])
        return np.asarray(COUNTER * deals["scored"] + self.over[:, None] * for_tricks[deals["tricks"]])

    def legal(self) -> NDArray[np.bool_]:
        return columns(self._legal, self._trumps)

    def observe(self) -> NDArray[np.float32]:
        """For each deal, the mover's knowledge and no more: a row for each of `ROWS`, and 32 columns."""
        return observations(self._batch.knowledge(), self._trumps)

    def step(self, cards: ArrayLike) -> None:
        """Plays a card in each deal, given by its place in `CARDS`. If any is illegal, none is played."""
        cards = np.asarray(cards)
        if (
            cards.shape != (len(self),)
            or cards.dtype.kind not in "iu"
            or not 0 <= cards.min() <= cards.max() < 32
        ):
            raise ImperialError(
                "give a card's number, from 0 to 31, for each of the {count} deals", count=len(self)
            )
        numbers = NUMBERS.take(len(CARDS) * self._trumps + cards.astype(np.int64))
        if not (allowed := self._legal >> numbers & 1).all():
            deal = int(allowed.argmin())
            try:
                self._match(deal).play(CARDS[cards[deal]])
            except ImperialError as why:
                why.add_note(f"In deal {deal} of the batch.")
                raise
        self._play(numbers)
        self._let_opponent_play()

    def record(self, deal: int) -> str:
        """That deal so far, as a record of the format `deals 1`."""
        return dumps(self._match(deal))

    def _match(self, deal: int) -> Match:
        card_of = dict(zip(NUMBERS[self._trumps[deal]].tolist(), CARDS, strict=True))
        *dealt, turnup = (card_of[number] for number in self._packs[deal])
        hands = tuple(dealt[:HAND_SIZE]), tuple(dealt[HAND_SIZE : 2 * HAND_SIZE])
        layout = Layout(int(self._batch.deals["dealer"][deal]), hands, turnup, tuple(dealt[2 * HAND_SIZE :]))
        played = [card_of[cards[deal]] for cards in self._played if cards[deal] != NO_CARD]
        return reduce(Match.play, played, Match.new(self.rules, "deals 1").deal_cards(layout))

    def _play(self, numbers: Integers) -> None:
        self._batch.step(numbers)
        self._played.append(numbers)

    def _let_opponent_play(self) -> None:
        self._legal = self._batch.legal()
        while self._opponent and len(due := np.flatnonzero(self.turn == 1)):
            # Tricks are finished first, so that all the deals given to the opponent are at the same one.
            answering = due[self._batch.deals["led"][due] != NO_CARD]
            due, numbers = answering if len(answering) else due, np.full(len(self), NO_CARD, np.int64)
            numbers[due] = OPPONENTS[self._opponent](self._batch.take(due))
            self._play(numbers)
            self._legal = self._batch.legal()


def _check(rules: Rules, count: int, opponent: str | None) -> None:
    if rules.players != 2:
        raise ImperialError("a batch has deals for two players only")
    if count < 1:
        raise ImperialError("a batch needs at least one deal")
    if opponent is not None and opponent not in OPPONENTS:
        raise ImperialError("a batch can face novice or policy, not {name}", name=quoted(opponent))
    if opponent == "policy" and not rules.draw:
        raise ImperialError("the policy plays only under rules with drawing")
