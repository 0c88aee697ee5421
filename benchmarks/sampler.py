"""What the sampler costs, in shuffles of the pack, over every view of some random deals.

python benchmarks/sampler.py

"""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import mean

from imperiale import Layout, Match, View
from imperiale.bots.sampling import Sampler

DEALS, REPEATS = 20, 20


def views_of(preset: str, rng: Random) -> list[View]:
    views, match = [], Match.new(preset, f"deals {DEALS}")
    while not match.over:
        if match.turn is None:
            match = match.deal(rng)
        views.append(match.view(match.turn))
        match = match.play(rng.choice(match.legal_cards))
    return views


def seconds(work: Callable[[], object], repeats: int) -> float:
    started = time.process_time()
    for _ in range(repeats):
        work()
    return (time.process_time() - started) / repeats


def main() -> None:
    rng = Random(1)
    for preset in "talon", "classic", "three":
        views = views_of(preset, rng)
        shuffle = seconds(partial(Layout.shuffled, rng, views[0].rules.players), 10_000)
        counting = [seconds(partial(Sampler, view), 1) / shuffle for view in views]
        drawing = [seconds(partial(Sampler(view).draw, rng), REPEATS) / shuffle for view in views]
        print(
            f"{preset}: a shuffle takes {shuffle * 1e6:.0f} µs; counting a view's deals takes"
            f" {mean(counting):.0f} shuffles (at worst {max(counting):.0f}), and a draw {mean(drawing):.1f}"
        )


if __name__ == "__main__":
    main()
