"""What a card is worth: the mover's lead in points when the deal is over, after best play. Wipes count."""

from collections.abc import Sequence
from random import Random

import numpy as np

from imperiale.bots.batches import as_it_stands
from imperiale.bots.opening.features import situation
from imperiale.bots.opening.network import trained
from imperiale.bots.opening.rollout import DRAWING_PLIES
from imperiale.bots.sampling import Sampler
from imperiale.bots.stakes import Stakes, stakes_in
from imperiale.game import Card, Deal, View
from imperiale.game.claims import COUNTER
from imperiale.game.marks import played_cards
from imperiale.solver.batch import Batch, Integers
from imperiale.solver.kernel.state import TOTALS
from imperiale.solver.numbering import numbers
from imperiale.solver.payoff import Payoff
from imperiale.solver.search import card_values, searcher

#: For deals that begin with no imperials on the board.
LEAD = Payoff(np.subtract(*np.indices((TOTALS, TOTALS))).astype(np.int16))


def solved(deal: Deal, payoff: Payoff = LEAD) -> dict[Card, int]:
    """Once the talon is drawn. It is exact."""
    values = card_values(deal.position, deal.board, payoff)
    return {card: COUNTER * value for card, value in values.items()}


def rolled_out(batch: Batch, cards: Sequence[int], stakes: Stakes, plies: int) -> Integers:
    """A card in each deal, after so many `plies`. The policy ends the drawing, and the rest is solved."""
    signs, situations = 1 - 2 * batch.deals["seat"], situation(stakes)
    batch.draw_by_seat()
    batch.step(cards)
    trained().play(batch, situations, DRAWING_PLIES - plies - 1)
    with searcher() as two:
        return COUNTER * signs * two.endings(batch, LEAD)


def sampled(view: View, many: int, rng: Random) -> dict[Card, Integers]:
    """While cards are drawn: each legal card, rolled out in the same `many` deals that fit the view."""
    sampler, number, played = Sampler(view), numbers(view.trumps), played_cards(view)
    batch = as_it_stands(view, sampler.places(sampler.spread_numbers(rng, many)))
    cards = view.legal_cards
    tries = batch.take(np.arange(many).repeat(len(cards)))
    worths = rolled_out(tries, [number[card] for card in cards] * many, stakes_in(view), len(played))
    return dict(zip(cards, worths.reshape(many, -1).T, strict=True))
