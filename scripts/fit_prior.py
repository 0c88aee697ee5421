"""Measures `NOISES` and `WEIGHTS` of `bots/opening/policy.py`, which new weights call for.

    python scripts/fit_prior.py [--deals 150]

At positions of self-play it searches the policy's best few cards for long, and sets the gaps that it finds
against the policy's own. The policy counts as so many samples as would err as much as it does.
"""

import argparse
from collections import defaultdict
from random import Random

import numpy as np

from imperiale import Match
from imperiale.bots.opening.rollout import DRAWING_PLIES
from imperiale.bots.pimc import Pimc
from imperiale.bots.stakes import stakes_in

SAMPLES, CARDS = 400, 3


def gaps(pimc: Pimc, rng: Random) -> list[tuple[float, float, float]]:
    """Of each card behind the policy's own, in points: its gap, that searched, and one sample's variance."""
    chances, worth = pimc.prior.chances, stakes_in(pimc.view).point_worth
    cards = tuple(sorted(pimc.cards, key=chances.__getitem__, reverse=True)[:CARDS])
    _, by_sample = pimc.search(rng, SAMPLES, cards)
    behind = (by_sample[:, :1] - by_sample[:, 1:]) / worth
    expected = [(chances[cards[0]] - chances[card]) / worth for card in cards[1:]]
    return list(zip(expected, behind.mean(axis=0), behind.var(axis=0), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=150)
    rng, found = Random(1), defaultdict(list)
    for _ in range(parser.parse_args().deals):
        match = Match.new(score=[(rng.randrange(3), 4 * rng.randrange(6)) for _ in range(2)]).deal(rng)
        for ply in range(DRAWING_PLIES):
            if match.turn is not None:
                pimc = Pimc(match.view(match.turn), effort=1, threads=1)
                found[ply // 2] += gaps(pimc, rng) if len(pimc.cards) > 1 else []
                match = match.play(pimc.prior.card)
    for trick, rows in found.items():
        expected, searched, variance = np.array([row for row in rows if row[0] < 8]).T
        error = np.mean((searched - expected) ** 2 - variance / SAMPLES)
        print(
            f"Trick {trick + 1}: noise {variance.mean() ** 0.5:.1f}, weight {variance.mean() / error:.1f};"
            f" the policy errs by {error**0.5:.2f} points in a gap"
        )


if __name__ == "__main__":
    main()
