"""Which cards reach a goal against any defence.

The solver plays for the score, and cannot be asked for one card or one imperial. So goals are searched
here, through every line on the engine itself, which a short ending allows.
"""

from collections.abc import Hashable

from ...game import Card, Cards, Deal
from ...game.imperials import SEQUENCES
from .goals import Goal

#: Easier than a turn at which every card is right, which counts 1.
_NOTHING_TO_FIND = 2


class Proof:
    def __init__(self, goal: Goal) -> None:
        self.goal = goal
        self._proved: dict[Hashable, bool] = {}

    @property
    def size(self) -> int:
        """How many positions it has searched."""
        return len(self._proved)

    def holds(self, deal: Deal) -> bool:
        """Can the goal be forced from here?"""
        if (reached := self.goal.reached(deal)) is not None:
            return reached
        key = _all_that_matters(deal)
        if key not in self._proved:
            lines = (self.holds(deal.play(card)) for card in deal.position.legal_cards)
            self._proved[key] = any(lines) if deal.position.turn == self.goal.seat else all(lines)
        return self._proved[key]

    def right_cards(self, deal: Deal) -> Cards:
        """The mover's cards after which the goal can still be forced."""
        return tuple(card for card in deal.position.legal_cards if self.holds(deal.play(card)))

    def defence(self, deal: Deal) -> Card:
        """A card that stops the goal; if none does, the one that leaves the most room for a slip."""
        trumps = deal.position.trumps
        cheapest_first = sorted(deal.position.legal_cards, key=lambda card: (card.suit is trumps, card.rank))
        return min(cheapest_first, key=lambda card: self._ease(deal.play(card)))

    def _ease(self, deal: Deal) -> float:
        """The share of right cards at the player's next turn."""
        if not self.holds(deal):
            return 0
        if self.goal.reached(deal):
            return _NOTHING_TO_FIND
        if deal.position.turn != self.goal.seat:
            return min(self._ease(deal.play(card)) for card in deal.position.legal_cards)
        return len(self.right_cards(deal)) / len(deal.position.legal_cards)


def _all_that_matters(deal: Deal) -> Hashable:
    """Of the tricks gone, that is their number and who has the cards of the tombée."""
    position = deal.position
    won = position.won[0]
    _, _, jack, ace = SEQUENCES[position.trumps]
    past = len(won), jack in won, ace in won, position.white, position.spent
    return position.hands, position.turn, position.trick, deal.board.scores, past
