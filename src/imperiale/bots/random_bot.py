"""The bot `random`."""

from dataclasses import dataclass

from ..game import Card, View
from .choices import cards_to_play
from .seeds import view_stream


@dataclass(frozen=True)
class RandomBot:
    seed: int

    def choose(self, view: View) -> Card:
        return view_stream(self.seed, view).choice(cards_to_play(view))
