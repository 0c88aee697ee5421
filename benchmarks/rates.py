"""Games take turns in short rounds, and each is given its best round, in CPU time."""

import random
import time
from collections.abc import Callable

ROUNDS = 5

#: Plays one episode, and gives the number of its moves.
Episode = Callable[[random.Random], int]


def moves_a_second(episode: Episode, seconds: float) -> float:
    rng, moves, started = random.Random(1), 0, time.process_time()
    while (taken := time.process_time() - started) < seconds:
        moves += episode(rng)
    return moves / taken


def compare(title: str, theirs: dict[str, Episode], ours: dict[str, Episode], seconds: float) -> None:
    games = theirs | ours
    rounds = [{name: moves_a_second(games[name], seconds / ROUNDS) for name in games} for _ in range(ROUNDS)]
    best = {name: max(rates[name] for rates in rounds) for name in games}
    print(f"\n{title}: moves a second, and ours as a multiple of each of theirs")
    for name in games:
        ratios = "  ".join(f"{best[name] / best[other]:5.2f}" for other in theirs) if name in ours else ""
        print(f"  {name:28}{best[name]:9,.0f}  {ratios}")
