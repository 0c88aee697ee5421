"""Moves a second through each adapter, beside the libraries' own card games.

    python -m benchmarks.adapters [--seconds S]

It needs the extras `openspiel`, `pettingzoo` and `bench`. Every game is played at random by the same loop.
"""

import argparse
import importlib
import random
from functools import partial

import open_spiel.python.games  # noqa: F401  (registers them)
import pyspiel
from pettingzoo import AECEnv

import imperiale.adapters.openspiel  # noqa: F401
from benchmarks.rates import compare
from imperiale.adapters.pettingzoo import env

PRESETS = ("talon", "classic", "three")
OPENSPIEL_GAMES = ("python_block_dominoes", "python_team_dominoes", "python_liars_poker", "python_kuhn_poker")
PETTINGZOO_GAMES = ("texas_holdem", "texas_holdem_no_limit", "leduc_holdem")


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
