"""The evaluators with all cards in sight: exact for two players, and an estimate for three."""

from ..game import Card, Cards, Deal, View
from ..game.position import Position
from ..game.scoreboard import Scoreboard
from ..solver.batch import Batch, Integers
from ..solver.numbering import numbers
from ..solver.search import best_line, card_values, searcher
from ..solver.three import ThreeSearcher
from .batches import as_it_stands
from .equity import Chances
from .sampling import Sampler
from .seams import Deals
from .stakes import Stakes, stakes_in

#: Each seat tries its cards, and plays each out by rule of thumb. A level more costs twenty times as much.
THREE_LEVEL = 1


class Solved:
    """For two, with at most the turn-up and one card left to draw."""

    def __init__(self, view: View, sampler: Sampler) -> None:
        self._view, self._sampler = view, sampler
        # Card points make a search up to fifty times dearer.
        self.batch = 4 if view.format.by_card_points else 128

    def deals(self, samples: Integers) -> Deals:
        return as_it_stands(self._view, self._sampler.places(samples)).deals

    def chances(self, deals: Deals, cards: Cards) -> Chances:
        view, scale = self._view, stakes_in(self._view).exact
        assert view.trumps and view.seat is not None
        with searcher() as two:
            asked = [numbers(view.trumps)[card] for card in cards]
            return scale.chances(two.values_in(Batch(view.rules, deals), scale.payoff, asked), view.seat)


class PlayedOut:
    """For three."""

    batch = 128

    def __init__(self, view: View, sampler: Sampler) -> None:
        self._view, self._sampler = view, sampler
        self._three = _three(stakes_in(view), sampler.position(sampler.layout(0)), view.board)

    def deals(self, samples: Integers) -> Deals:
        return self._three.starts(self._sampler.places(samples))

    def chances(self, deals: Deals, cards: Cards) -> Chances:
        ends = self._three.results(deals, cards)
        return stakes_in(self._view).chances(ends["totals"], ends["card_points"])[..., self._view.seat]


def open_chances(deal: Deal) -> dict[Card, float]:
    """For the mover of a deal in play."""
    stakes, position = stakes_in(deal), deal.position
    cards, seat = position.legal_cards, position.turn
    assert seat is not None
    if position.rules.players == 3:
        three = _three(stakes, position, deal.board)
        [ends] = three.results(three.starts(), cards)
        chances = stakes.chances(ends["totals"], ends["card_points"])[:, seat]
    else:
        values = card_values(position, deal.board, stakes.exact.payoff, cards)
        chances = stakes.exact.chances(list(values.values()), seat)
    return dict(zip(cards, chances.tolist(), strict=True))


def open_line(deal: Deal, card: Card) -> Cards:
    """`card`, and then the best play of all to the end of the deal."""
    stakes = stakes_in(deal)
    if deal.position.rules.players == 3:
        return _three(stakes, deal.position, deal.board).line(card)
    return (card, *best_line(deal.play(card), stakes.exact.payoff))


def _three(stakes: Stakes, position: Position, board: Scoreboard) -> ThreeSearcher:
    return ThreeSearcher(position, board, stakes.aims, THREE_LEVEL)
