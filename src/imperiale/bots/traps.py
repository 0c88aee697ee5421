"""Of cards that are as good against perfect play, those after which a person is likeliest to go wrong.

He is taken to play the natural card. Counting all his bad cards alike does worse than setting no traps: most
of them tempt nobody.
"""

from collections.abc import Callable

from ..game import Cards, Match
from .novice import natural_card
from .open_cards import open_chances

#: So many of his choices are looked ahead.
CHOICES = 2


def most_testing(match: Match, cards: Cards, out_of_time: Callable[[], bool]) -> Cards:
    """For the mover of a deal for two in which nothing is hidden. If time runs out, all the cards."""
    slips = {}
    for card in cards:
        if out_of_time():
            return cards
        slips[card] = round(_natural_slips(match.play(card), match.turn), 12)
    return tuple(card for card in cards if slips[card] == max(slips.values()))


def _natural_slips(match: Match, trapper: int | None) -> float:
    """The chance of winning that the trapper's opponent gives away by his next natural cards."""
    lost, choices = 0.0, 0
    while match.current and match.turn is not None and choices < CHOICES:
        card, *others = match.legal_cards
        if others:
            view, chances = match.view(match.turn), open_chances(match.current)
            best = max(chances.values())
            if match.turn == trapper:
                card = natural_card(view, tuple(each for each in chances if chances[each] == best))
            else:
                card = natural_card(view, match.legal_cards)
                lost, choices = lost + best - chances[card], choices + 1
        if choices < CHOICES:
            match = match.play(card)
    return lost
