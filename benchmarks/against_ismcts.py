"""`master` against OpenSpiel's ISMCTS at equal thinking time, in races to 5.

    python benchmarks/against_ismcts.py [--simulations N] [--matches N] [--seed N] [--jobs N] [PRESET ...]

It needs the extra `openspiel`. Both bots are first timed on the same views, to find the effort at which
`master` takes a little less time than ISMCTS. With three players, two seats are ISMCTS's.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from imperiale import Format, Match, Rules, View
from imperiale.adapters.openspiel import ismcts
from imperiale.arena import Contest, play
from imperiale.bots import Bot, make_bot, warm_up
from imperiale.bots.naming import MOST_EFFORT

TRIAL_VIEWS = 200
#: The part of ISMCTS's time that `master` aims at, so that an error of timing does not favour it.
SHARE = 0.9


def __getattr__(name: str) -> Callable[..., Bot]:
    """The factory `simulations_40`, and so on for any number."""
    kind, _, number = name.partition("_")
    if kind != "simulations":
        raise AttributeError(name)
    return partial(ismcts, simulations=int(number))


def trial_views(rules: Rules) -> list[View]:
    views: list[View] = []
    match, rng, novice = Match.new(rules), Random(0), make_bot("novice")
    while len(views) < TRIAL_VIEWS:
        if match.turn is None:
            match = (Match.new(rules) if match.over else match).deal(rng)
        else:
            views.append(match.view(match.turn))
            match = match.play(novice.choose(views[-1]))
    return views


def seconds_taken(bot: Bot, views: list[View]) -> float:
    started = time.process_time()
    for view in views:
        bot.choose(view)
    return time.process_time() - started


def equal_effort(rules: Rules, simulations: int) -> int:
    views, effort = trial_views(rules), 16
    allowed = SHARE * seconds_taken(ismcts(0, simulations), views)
    for _ in range(3):
        taken = seconds_taken(make_bot(f"master@{effort}", 0, threads=1), views)
        effort = min(max(int(effort * allowed / taken), 1), MOST_EFFORT)
    return effort


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("presets", nargs="*", default=["talon", "classic", "three"])
    parser.add_argument("--simulations", type=int, default=50, help="ISMCTS's, for each choice")
    parser.add_argument("--matches", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    warm_up()
    for preset in args.presets:
        rules = Rules.parse(preset)
        master = f"master@{equal_effort(rules, args.simulations)}"
        rivals = [f"{Path(__file__).stem}:simulations_{args.simulations}"] * (rules.players - 1)
        result = play(Contest((master, *rivals), rules, Format(), args.seed), args.matches, args.jobs)
        (low, high), (ours, theirs, *_) = result.interval, result.seconds_a_move
        print(
            f"{preset}: {master} wins {result.win_rate:.1%} ({low:.1%} to {high:.1%})"
            f" of {result.matches} matches, in {ours / theirs:.2f} of ISMCTS's {1000 * theirs:.0f} ms a move",
            flush=True,
        )


if __name__ == "__main__":
    main()
