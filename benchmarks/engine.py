"""The engine's speed beside RLCard's bridge, and how reading grows with a record's length.

pip install ".[bench]"; python benchmarks/engine.py
"""

import random
import time
from collections.abc import Callable
from statistics import median

import rlcard

from imperiale import Match, dumps, loads

MOVES = 10_000
ROUNDS = 7


def play_imperial(rules: str) -> None:
    rng, match, moves = random.Random(1), Match.new(rules), 0
    while moves < MOVES:
        if match.over:
            match = Match.new(rules)
        if match.turn is None:
            match = match.deal(rng)
        else:
            match = match.play(rng.choice(match.legal_cards))
            moves += 1


def play_bridge() -> None:
    rng, env = random.Random(1), rlcard.make("bridge", config={"seed": 1})
    state, _ = env.reset()
    for _ in range(MOVES):
        if env.is_over():
            state, _ = env.reset()
        state, _ = env.step(rng.choice(list(state["legal_actions"])))


def record_of(deals: int) -> str:
    rng, match = random.Random(1), Match.new("talon", f"deals {deals}")
    while not match.over:
        match = match.deal(rng) if match.turn is None else match.play(rng.choice(match.legal_cards))
    return dumps(match)


def cpu_seconds(tasks: dict[str, Callable[[], object]]) -> dict[str, float]:
    """The median for each task. They take turns, so that all meet the same machine."""
    times: dict[str, list[float]] = {name: [] for name in tasks}
    for _ in range(ROUNDS):
        for name, task in tasks.items():
            start = time.process_time()
            task()
            times[name].append(time.process_time() - start)
    return {name: median(taken) for name, taken in times.items()}


def main() -> None:
    games = {rules: lambda rules=rules: play_imperial(rules) for rules in ("talon", "classic", "three")}
    taken = cpu_seconds({"RLCard bridge": play_bridge, **games})
    for name, seconds in taken.items():
        print(f"{name:14} {MOVES / seconds:8,.0f} moves a second  {taken['RLCard bridge'] / seconds:4.1f}x")
    short, long = record_of(100), record_of(1000)
    taken = cpu_seconds({"short": lambda: loads(short), "long": lambda: loads(long)})
    print(f"Replaying 1,000 deals takes {taken['long'] / taken['short']:.1f}x as long as 100")


if __name__ == "__main__":
    main()
