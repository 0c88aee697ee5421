"""Moves a second through each adapter, beside the libraries' own card games.

    python benchmarks/adapters.py [--seconds S]

It needs the extras `openspiel`, `pettingzoo` and `bench`. Every game is played at random by the same
loop. The games take turns in short rounds, and each is given its best round, in CPU time.
"""

import argparse
import importlib
import random
import time
from collections.abc import Callable
from functools import partial

import open_spiel.python.games  # noqa: F401  (registers them)
import pyspiel
from pettingzoo import AECEnv

import imperiale.adapters.openspiel  # noqa: F401
from imperiale.adapters.pettingzoo import env

PRESETS = ("talon", "classic", "three")
OPENSPIEL_GAMES = ("python_block_dominoes", "python_team_dominoes", "python_liars_poker", "python_kuhn_poker")
PETTINGZOO_GAMES = ("texas_holdem", "texas_holdem_no_limit", "leduc_holdem")
ROUNDS = 5

#: Plays one episode, and gives the number of its moves.
Episode = Callable[[random.Random], int]


def openspiel_episode(game: pyspiel.Game, observing: bool, rng: random.Random) -> int:
    """Chance moves count too, as they do in OpenSpiel's own benchmark."""
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            action, _ = rng.choice(state.chance_outcomes())
        else:
            if observing:
                state.information_state_tensor()
            action = rng.choice(state.legal_actions())
        state.apply_action(action)
    return state.move_number()


def pettingzoo_episode(table: AECEnv, rng: random.Random) -> int:
    table.reset()
    moves = 0
    for _ in table.agent_iter():
        observation, _, terminated, truncated, _ = table.last()
        if terminated or truncated:
            table.step(None)
        else:
            table.step(rng.choice(observation["action_mask"].nonzero()[0].tolist()))
            moves += 1
    return moves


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=2, help="CPU time for each game")
    seconds = parser.parse_args().seconds
    for title, observing in ("OpenSpiel, play alone", False), ("OpenSpiel, with information states", True):
        theirs, ours = (
            {name: partial(openspiel_episode, pyspiel.load_game(spec), observing) for name, spec in specs}
            for specs in (
                [(name, name) for name in OPENSPIEL_GAMES],
                [(preset, f"python_imperiale(rules={preset})") for preset in PRESETS],
            )
        )
        compare(title, theirs, ours, seconds)
    classic = {
        name: importlib.import_module(f"pettingzoo.classic.rlcard_envs.{name}") for name in PETTINGZOO_GAMES
    }
    theirs = {name: partial(pettingzoo_episode, module.env()) for name, module in classic.items()}
    ours = {preset: partial(pettingzoo_episode, env(preset)) for preset in PRESETS}
    compare("PettingZoo", theirs, ours, seconds)


if __name__ == "__main__":
    main()
