"""Trains the policy for the tricks in which cards are drawn, from nothing, on two cores.

    pip install ".[train]"
    python scripts/train_policy.py build/training --deals 2000000 --seed 1

It plays itself, and is fitted to the results (policy iteration). The folder keeps its state, so the same
command goes on after an interruption. The weights are written to `weights.npz` there; to ship them, copy that
file to src/imperiale/bots/opening/.
"""

import argparse
import copy
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from training.model import Model
from training.self_play import Positions, random_stakes, self_play
from training.soap import Soap

from imperiale.bots.opening.network import Network

DEALS_A_ROUND, STEPS_A_ROUND, BATCH = 128, 4, 1024
ROUNDS_A_CHECKPOINT = 100
RATE, WEIGHT_DECAY = 1.5e-3, 0.1
#: Positions are drawn from the latest share of those played, as older ones tell of a weaker policy.
RECENT, MOST_POSITIONS = 0.6, 4_000_000


class Replay:
    """The latest positions, in files."""

    def __init__(self, folder: Path, sample: Positions) -> None:
        self._columns = [
            np.lib.format.open_memmap(
                path, "r+" if path.exists() else "w+", column.dtype, (MOST_POSITIONS, *column.shape[1:])
            )
            for name, column in sample._asdict().items()
            for path in [folder / f"{name}.npy"]
        ]

    def put(self, start: int, positions: Positions) -> None:
        for kept, column in zip(self._columns, positions, strict=True):
            kept[(start + np.arange(len(column))) % MOST_POSITIONS] = column

    def draw(self, end: int, rng: np.random.Generator) -> Positions:
        # A tenth is spared, so that what a broken run wrote past its checkpoint is never read.
        window = min(int(RECENT * end) + 1, int(0.9 * MOST_POSITIONS))
        places = (end - 1 - rng.integers(window, size=BATCH)) % MOST_POSITIONS
        return Positions(*[np.asarray(kept[places]) for kept in self._columns])


class Training:
    def __init__(self, folder: Path, seed: int) -> None:
        torch.manual_seed(seed)
        self.folder, self.seed, self.model = folder, seed, Model()
        #: A running average of the model, which is steadier. It plays, and it is what is shipped.
        self.average = copy.deepcopy(self.model)
        matrices = [each for each in self.model.parameters() if each.ndim == 2]
        others = [each for each in self.model.parameters() if each.ndim != 2]
        self.optimisers = Soap(matrices, WEIGHT_DECAY), torch.optim.AdamW(others, betas=(0.9, 0.99))
        self.rounds, self.positions, self.seconds = 0, 0, 0.0
        self._parts, self._replay = [self.model, self.average, *self.optimisers], None
        if (folder / "state.pt").exists():
            states, (self.seed, self.rounds, self.positions, self.seconds) = torch.load(folder / "state.pt")
            for part, state in zip(self._parts, states, strict=True):
                part.load_state_dict(state)

    def play_and_fit(self, rate: float) -> float:
        """One round. It returns by how many points its cards did better than the others tried."""
        rng, began = np.random.default_rng([self.seed, self.rounds]), time.process_time()
        playing, fitting = rng.spawn(2)
        network = Network(self.average.weights())
        # Self-play runs in the kernel, which leaves the GIL to the fitting.
        with ThreadPoolExecutor(1) as thread:
            game = thread.submit(self_play, network, random_stakes(playing), DEALS_A_ROUND, playing)
            self._replay = self._replay or Replay(self.folder, game.result())
            for _ in range(STEPS_A_ROUND if self.positions else 0):
                self._fit(self._replay.draw(self.positions, fitting), rate)
        self._replay.put(self.positions, played := game.result())
        self.rounds, self.positions = self.rounds + 1, self.positions + len(played.results)
        self.seconds += time.process_time() - began
        favourites = np.take_along_axis(played.results, played.favourites[:, None], axis=1)[:, 0]
        return float(np.mean(favourites - np.nanmean(played.results, axis=1)))

    def _fit(self, positions: Positions, rate: float) -> None:
        self.model.zero_grad()
        self.model.loss(positions).backward()
        torch.nn.utils.clip_grad_norm_(self.model.parameters(), 1)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
        with torch.no_grad():
            for averaged, weights in zip(self.average.parameters(), self.model.parameters(), strict=True):
                averaged.lerp_(weights, 3 / (self.rounds + 10))

    def save(self) -> None:
        counts, scratch = (self.seed, self.rounds, self.positions, self.seconds), self.folder / "scratch.npz"
        torch.save(([part.state_dict() for part in self._parts], counts), scratch)
        scratch.replace(self.folder / "state.pt")
        np.savez_compressed(
            scratch, **{name: w.astype(np.float16) for name, w in self.average.weights().items()}
        )
        scratch.replace(self.folder / "weights.npz")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--deals", type=int, default=2_000_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    training, rounds, edges = Training(arguments.folder, arguments.seed), arguments.deals // DEALS_A_ROUND, []
    while training.rounds < rounds:
        # The rate rises over ten rounds, and falls through the second half.
        rate = RATE * min((training.rounds + 1) / 10, 1, 2 * (1 - training.rounds / rounds))
        edges.append(training.play_and_fit(rate))
        if training.rounds % ROUNDS_A_CHECKPOINT == 0 or training.rounds == rounds:
            training.save()
            print(
                f"{training.rounds * DEALS_A_ROUND} deals, {training.seconds:.0f} s of CPU:"
                f" its card beats the others tried by {np.mean(edges):.2f} points",
                flush=True,
            )
            edges.clear()


if __name__ == "__main__":
    main()
