"""Finished matches for the review's tests."""

import random

from imperiale import Match
from imperiale.bots import make_bot


def played(rules, format, *names, seed=1, **heading):
    match, rng = Match.new(rules, format, **heading), random.Random(seed)
    bots = [make_bot(name, seed) for name in names]
    while not match.over:
        turn = match.turn
        match = match.deal(rng) if turn is None else match.play(bots[turn].choose(match.view(turn)))
    return match


def careless(format="deals 1", seed=1):
    """The first seat plays any card against `novice`, in the game that is quickest to review."""
    return played("classic", format, "random", "novice", seed=seed, bots=[None, "novice"])
