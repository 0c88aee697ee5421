"""Steps a second of a batch of deals, beside OpenSpiel's skat: C++, driven from Python.

    python -m benchmarks.batch

It needs the extra `openspiel`. Both play at random. A step is a player's move, with listing the legal ones
and choosing among them. Dealing is timed in both, and counted in neither: skat has 32 chance nodes for it.
"""

from functools import partial

import numpy as np
import pyspiel

from benchmarks.rates import compare
from imperiale.adapters.batch import Deals

DEALS, SKATS_CHANCE_NODES = 4096, 32


def skat(game, observing, rng):
    state = game.new_initial_state()
    while not state.is_terminal():
        if observing and not state.is_chance_node():
            state.observation_tensor()
        state.apply_action(rng.choice(state.legal_actions()))
    return state.move_number() - SKATS_CHANCE_NODES


def batch(rules, opponent, observing, rng):
    numbers = np.random.default_rng(rng.getrandbits(32))
    deals, steps = Deals(rules, DEALS, rng.getrandbits(32), opponent=opponent), 0
    while not deals.over.all():
        if observing:
            deals.observe()
        luck = numbers.bit_generator.random_raw(4 * DEALS).view(np.uint8).reshape(DEALS, 32)
        deals.step((deals.legal() * (luck | 1)).argmax(axis=1))
        steps += DEALS
    return steps


def main():
    for title, observing in ("Play alone", False), ("With an observation at each choice", True):
        ours = {rules: partial(batch, rules, None, observing) for rules in ("talon", "classic")}
        ours["talon, facing novice"] = partial(batch, "talon", "novice", observing)
        compare(title, {"skat": partial(skat, pyspiel.load_game("skat"), observing)}, ours, seconds=1)


if __name__ == "__main__":
    main()
