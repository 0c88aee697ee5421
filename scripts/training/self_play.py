"""Positions of self-play, each with what some of its cards came to.

Each card is tried in the true deal. The policy plays on for both until the talon is drawn, and the rest is
solved for the match.
"""

from typing import NamedTuple

import numpy as np

from imperiale import Format, Rules
from imperiale.bots.opening.features import Floats, situation
from imperiale.bots.opening.network import Network
from imperiale.bots.opening.rollout import DRAWING_PLIES, ending_chances
from imperiale.bots.stakes import Stakes
from imperiale.game import Score
from imperiale.game.scoreboard import Scoreboard
from imperiale.solver.batch import Batch, Integers, shuffled
from imperiale.solver.kernel.state import NO_CARD
from imperiale.solver.numbering import flags

#: The share of deals under house rules, and the options that then differ, each half the time.
HOUSE_RULES = 0.2
OPTIONS = {"show": "deal", "first_lead": "elder"} | dict.fromkeys(
    ["head", "trump_lead", "ace_honour", "turnup_scores", "point_scores", "capot", "turned_set"], True
)
FORMATS = {"race 5": 0.7, "race 10": 0.12, "deals 5": 0.1, "cards 5": 0.08}
#: The share of races that are put at match point. The cards are worth the most there, and play differs.
MATCH_POINT = 0.3
#: The players stray from the policy, so that it also learns what follows a person's cards: by so many
#: points of Gumbel noise, and so often by any card at all.
TEMPERATURE, AT_RANDOM = 1.0, 0.04
#: A card that trails by so many points is tried 1 time in e, and none less often than this.
FADING, LEAST_TRIED = 2.0, 0.1
#: No result counts for more points than this. Where a match is all but decided, the unit is tiny.
MOST_POINTS = 120


class Positions(NamedTuple):
    knowledge: Integers
    situations: Floats
    #: For each of the 32 numbers, the points that its card brought the mover; NaN where it was not tried.
    results: Floats
    #: The card that the policy took for the best.
    favourites: Integers


def random_stakes(rng: np.random.Generator) -> Stakes:
    changed = [option for option in OPTIONS if rng.random() < 0.5] if rng.random() < HOUSE_RULES else []
    rules = Rules.preset("talon", **{option: OPTIONS[option] for option in changed})
    format = Format.parse(rng.choice(list(FORMATS), p=list(FORMATS.values())))
    played = int(rng.integers(5))
    imperials = np.minimum(rng.poisson(0.75 * played, 2), 4).tolist()
    if format.is_race and rng.random() < MATCH_POINT:
        played = 4
        imperials = rng.permutation([format.length - 1, format.length - 1 - min(rng.poisson(1), 4)]).tolist()
    # With 20 each at match point, a point that scores would end every deal before its first card.
    loose = (4 * rng.integers(6 - rules.point_scores, size=2) * (rng.random(2) < 0.8) * (played > 0)).tolist()
    lead = int(np.clip(rng.normal(0, 40 * played**0.5), -150 * played, 150 * played))
    card_points = 150 * played + lead, 150 * played - lead
    board = Scoreboard(format, tuple(map(Score, imperials, loose)), card_points, played)
    return Stakes(rules, board, dealer=int(rng.integers(2)))


def self_play(network: Network, stakes: Stakes, deals: int, rng: np.random.Generator) -> Positions:
    situations = situation(stakes)
    main = Batch.dealt(stakes.rules, shuffled(rng, deals), stakes.dealer, stakes.start, stakes.finish)
    main.draw_by_seat()
    tries, tried_in = main.take(np.empty(0, np.int64)), []
    knowledge, seats, tried, favourites = [], [], [], []
    for _ in range(DRAWING_PLIES):
        network.play(tries, situations, 1)
        legal = flags(main.legal())
        cards = np.where(legal.any(axis=1), legal.argmax(axis=1), NO_CARD)
        if len(choices := np.flatnonzero(legal.sum(axis=1) > 1)):
            choosing = main.take(choices)
            advantages = network.opinion_of(choosing, situations).advantages
            knowledge.append(choosing.knowledge())
            seats.append(choosing.deals["seat"])
            favourites.append(advantages.argmax(axis=1))
            tried.append(_worth_trying(advantages, rng))
            places, firsts = np.nonzero(tried[-1])
            begun = choosing.take(places)
            begun.step(firsts)
            tries = Batch(stakes.rules, np.concatenate([tries.deals, begun.deals]))
            tried_in.append(choices[places])
            heat = np.where(rng.random((len(choices), 1)) < AT_RANDOM, 1e3, TEMPERATURE)
            cards[choices] = (advantages + heat * rng.gumbel(size=advantages.shape)).argmax(axis=1)
        main.step(cards)
    # The endings of one deal are alike, so the solver does best with them in a row.
    order = np.argsort(np.concatenate(tried_in), kind="stable")
    chances = ending_chances(tries.take(order), stakes)[np.argsort(order)]
    mask, movers = np.concatenate(tried), np.concatenate(seats)
    results = np.full(mask.shape, np.nan, np.float32)
    results[mask] = np.clip((chances - stakes.par[0]) / stakes.point_worth, -MOST_POINTS, MOST_POINTS)
    results *= 1 - 2 * movers[:, None]
    return Positions(np.concatenate(knowledge), situations[movers], results, np.concatenate(favourites))


def _worth_trying(advantages: Floats, rng: np.random.Generator) -> np.ndarray:
    """The best two always, as a lone result says nothing of a choice."""
    likely = rng.random(advantages.shape) < np.maximum(np.exp(advantages / FADING), LEAST_TRIED)
    second = np.sort(advantages, axis=1)[:, -2:-1]
    return likely & np.isfinite(advantages) | (advantages >= second)
