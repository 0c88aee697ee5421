"""`novice`, who has read the maxims."""

from collections.abc import Iterable

from imperiale.bots.novice import natural_card
from imperiale.coach.maxims import MAXIMS
from imperiale.game import Card, Cards, View


def card_by(view: View, advice: Iterable[Cards]) -> Card:
    """The first advice that names any cards decides. `novice` picks among them, or else among all."""
    return natural_card(view, next(filter(None, advice), view.legal_cards))


class Follower:
    def __init__(self, seed: int | None = None) -> None:
        """The arena gives each bot a seed, which this one has no use for."""

    def choose(self, view: View) -> Card:
        return card_by(view, (maxim.rule(view) for maxim in MAXIMS))
