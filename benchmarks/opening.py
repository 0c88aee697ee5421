"""Points a deal in the opening of `talon`: the bots play four tricks, and the rest is solved.

    python benchmarks/opening.py master policy --against benchmarks.plain_sampling:samples_32 --pairs 800

Each shuffle is played from both seats, at 0 : 0 in a race to 5. `policy` is the network alone.

The *plain* figure is the points as they came. The *quiet* one estimates the same mean with less noise. A
deal's points are what the policy would have made of it, which the pair cancels, and what each card then
changed. Nobody knew the order of the talon when he chose, so each change is averaged over other orders.
"""

import argparse
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np

from imperiale import Match
from imperiale.bots import make_bot, warm_up
from imperiale.bots.batches import batch_of
from imperiale.bots.opening.features import situation
from imperiale.bots.opening.network import trained
from imperiale.bots.opening.policy import network_prior
from imperiale.bots.opening.rollout import DRAWING_PLIES
from imperiale.bots.seeds import stream
from imperiale.bots.stakes import stakes_in
from imperiale.game.claims import COUNTER
from imperiale.solver.batch import Batch
from imperiale.solver.numbering import numbers
from imperiale.solver.payoff import POINTS
from imperiale.solver.search import searcher

ORDERS = 24


def bot_called(name, seed):
    if name == "policy":
        return make_bot("master", seconds=0)
    return make_bot(name, seed, threads=1)


def lead_by_policy(deals, cards=None):
    """Seat 0's lead in points in each deal after each card, if the policy plays on and the rest is solved."""
    batch = Batch(deals[0].position.rules, np.concatenate([batch_of(deal).deals for deal in deals]))
    if cards:
        batch = batch.take(np.arange(len(deals)).repeat(len(cards)))
        batch.draw_by_seat()
        batch.step([numbers(deals[0].position.trumps)[card] for card in cards] * len(deals))
        trained().play(batch, situation(stakes_in(deals[0])), DRAWING_PLIES - len(deals[0].plays) - 1)
    with searcher() as two:
        return COUNTER * (two.endings(batch, POINTS) + batch.deals["scored"] @ (1, -1))


def change(deal, view, card, rng):
    """What `card` adds to seat 0's lead beside the policy's own, over the orders of the undrawn cards."""
    own = network_prior(view, view.legal_cards).card
    if card is own:
        return 0.0
    talon, drawn = deal.layout.talon, 8 - view.talon_size
    orders = [
        (*talon[:drawn], *rng.sample(talon[drawn:], 7 - drawn)) for _ in range(ORDERS if drawn < 6 else 1)
    ]
    deals = [replace(deal, layout=replace(deal.layout, talon=order)) for order in orders]
    return float(np.mean(lead_by_policy(deals, (card, own)).reshape(-1, 2) @ (1, -1)))


def play_pair(names, bots, start, seconds, known):
    """The first bot's plain and quiet points a deal. `known` spares a choice that was made before."""
    plain = quiet = 0.0
    for seat in 0, 1:
        match, sign = start, 0.5 - seat
        for _ in range(DRAWING_PLIES):
            view, role = match.view(match.turn), int(match.turn != seat)
            if (key := (names[role], match.current.plays)) not in known:
                began = time.process_time()
                card = bots[names[role]].choose(view)
                took = time.process_time() - began
                known[key] = card, took, change(match.current, view, card, Random(str(key[1])))
            card, took, changed = known[key]
            seconds[names[0], role] += took / 2
            match, quiet = match.play(card), quiet + sign * changed
        plain += sign * lead_by_policy([match.latest_deal])[0]
    return plain, quiet


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("bots", nargs="+")
    parser.add_argument("--against", default="benchmarks.plain_sampling:samples_32")
    parser.add_argument("--pairs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    sys.path.append(str(Path(__file__).parent.parent))  # For benchmarks.plain_sampling.
    warm_up()
    bots = {name: bot_called(name, arguments.seed) for name in (*arguments.bots, arguments.against)}
    results, seconds = {name: [] for name in arguments.bots}, Counter()
    for pair in range(1, arguments.pairs + 1):
        start, known = Match.new("talon", "race 5").deal(stream(arguments.seed, "opening", pair)), {}
        for name, points in results.items():
            points.append(play_pair((name, arguments.against), bots, start, seconds, known))
        if pair % 100 == 0 or pair == arguments.pairs:
            print(f"{pair} pairs, with 95% intervals:")
            for name, points in results.items():
                mean, margin = np.mean(points, axis=0), 1.96 * np.std(points, axis=0) / pair**0.5
                print(
                    f"  {name}: quiet {mean[1]:+.2f} ± {margin[1]:.2f},"
                    f" plain {mean[0]:+.2f} ± {margin[0]:.2f};"
                    f" CPU {seconds[name, 0] / pair:.4f} s a deal,"
                    f" {seconds[name, 0] / seconds[name, 1]:.3f} of the other's",
                    flush=True,
                )


if __name__ == "__main__":
    main()
