"""What `master` gains by setting traps among cards of equal value, once the talon is drawn.

    python -m benchmarks.traps novice club --deals 1000

The policy plays the first four tricks for both. Each ending is then played out with traps and without, and
the chances of winning the match after it are compared.
"""

import argparse
import random
from unittest.mock import patch

import numpy as np

from benchmarks.bots import random_start
from imperiale.bots import make_bot, searching, warm_up
from imperiale.bots.choices import is_drawing
from imperiale.bots.equity import equity


def endings(many):
    rng, policy = random.Random(1), make_bot("master", seconds=0)
    while many:
        match = random_start("talon", "race 5", rng)
        while match.current and is_drawing(view := match.view(match.turn)):
            match = match.play(policy.choose(view))
        if match.current:
            many -= 1
            yield match


def first_seats_chance(match, bots):
    while match.current:
        match = match.play(bots[match.turn].choose(match.view(match.turn)))
    return equity(match.rules, match.board, match.next_dealer)[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("opponents", nargs="+")
    parser.add_argument("--deals", type=int, default=1000)
    arguments = parser.parse_args()
    warm_up()
    starts = list(endings(arguments.deals))
    for name in arguments.opponents:
        bots = make_bot("master", 1, threads=1), make_bot(name, 1, threads=1)
        gains = np.array([first_seats_chance(match, bots) for match in starts])
        with patch.object(searching, "most_testing", lambda _match, cards, _clock: cards):
            gains -= [first_seats_chance(match, bots) for match in starts]
        margin = 1.96 * gains.std() / len(gains) ** 0.5
        print(
            f"Against {name}, traps gain {gains.mean():+.2%} ± {margin:.2%} of the match a deal", flush=True
        )


if __name__ == "__main__":
    main()
