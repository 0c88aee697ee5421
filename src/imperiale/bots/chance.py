"""The bot `random`."""

from dataclasses import dataclass

from ..game import Card, View
from .seeds import view_stream


@dataclass(frozen=True)
class RandomBot:
    seed: int

    def choose(self, view: View) -> Card:
        return view_stream(self.seed, view).choice(view.legal_cards)
