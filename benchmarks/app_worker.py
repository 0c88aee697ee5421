"""The part of benchmarks/app.py that runs under the app's own Python: `master` against `novice`."""

import json
from itertools import pairwise
from random import Random
from time import monotonic

from imperiale import Match, dumps
from imperiale.bots import make_bot, pimc
from imperiale.coach.review.stored import review_in_steps, to_json
from imperiale.device.reviews import SECONDS
from imperiale.device.turns import THINKING
from imperiale.table.due import MASTERS_PACE

drawn: list[int] = []
search = pimc.Pimc.search


def counted(*arguments, **options):
    samples, chances = search(*arguments, **options)
    drawn.extend(samples)
    return samples, chances


pimc.Pimc.search = counted
to_json(())  # Its import is paid once in the app's life, and is no part of a deal's review.


def measure(game, seed):
    match, turns = Match.new(*game.split("/")).deal(Random(seed)), []
    master = make_bot("master", 1, seconds=THINKING * MASTERS_PACE, threads=1)
    while not match.deals:
        view, began = match.view(match.turn), monotonic()
        drawn.clear()
        card = (master if match.turn == 1 else make_bot("novice")).choose(view)
        if match.turn == 1:
            found = {"seconds": monotonic() - began, "samples": len(drawn), "trick": sum(view.tricks) + 1}
            turns.append(found | {"card": str(card), "record": dumps(match)})
        match = match.play(card)
    times = [monotonic()]
    times += (monotonic() for _ in review_in_steps(match.deals[0], SECONDS))
    return json.dumps({"turns": turns, "review": [b - a for a, b in pairwise(times)]})
