"""The policy network's weights, as the kernel takes them. `scripts/train_policy.py` makes them."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...solver.batch import Batch, Integers
from ...solver.kernel.shapes import INPUTS, LAYERS, ONE, OUTPUTS, TILE, WEIGHT_PLACES, WEIGHTS
from ...solver.kernel.state import KNOWLEDGE, Knowledge
from ...solver.loading import kernel
from ...solver.numbering import flags
from .features import Floats, features, holdings_up_to

#: The points that an output of 1 stands for.
ADVANTAGE_UNIT, VALUE_UNIT = 8.0, 24.0
_SUM_OF_ONE = ONE << WEIGHT_PLACES
_LEGAL = Knowledge._fields.index("legal")
_CACHE_LINE = 64


class Opinion(NamedTuple):
    """In points, as `Stakes.point_worth` turns them into chances."""

    #: For each of the 32 numbers, how much worse its card is than the best; -inf unless it is legal.
    advantages: NDArray[np.float64]
    #: What the whole deal is likely to bring the mover, if he plays the best.
    values: NDArray[np.float64]


class Network:
    def __init__(self, weights: Mapping[str, Any]) -> None:
        """A matrix has a row for each input. `suit`, `bias` and `head` are by suit, and the rest by block."""
        self._weights = _aligned(WEIGHTS)
        layers = {name: weights[name] for name in ("deal", "own", "context", "out")}
        layers["suit"] = np.concatenate([weights["suit"], weights["bias"]], axis=1)[:2]
        layers["head"] = weights["head"][:2]
        for name, matrices in layers.items():
            self._weights[name] = _tiled(matrices)
        self._weights["threshold"] = np.round(weights["threshold"][:, 0].astype(float) * _SUM_OF_ONE)

    def __call__(self, knowledge: Integers, situations: Floats) -> Opinion:
        """For rows of `Knowledge`, and each mover's row of `situation`."""
        sums = np.empty((len(knowledge), 4, OUTPUTS), np.int32)
        kernel().think_of_all(self._weights, features(knowledge, situations), _aligned(LAYERS), sums)
        outputs = sums / _SUM_OF_ONE
        merits = np.where(flags(knowledge[:, _LEGAL]), outputs[..., :8].reshape(-1, 32), -np.inf)
        best = merits.max(axis=1, keepdims=True, initial=-1e9)
        return Opinion(ADVANTAGE_UNIT * (merits - best), VALUE_UNIT * outputs[..., 8].sum(axis=1))

    def opinion_of(self, batch: Batch, situations: Floats) -> Opinion:
        """`situations` has a row for each seat, here and in `play`."""
        return self(batch.knowledge(), situations[batch.deals["seat"]])

    def play(self, batch: Batch, situations: Floats, plies: int) -> Integers:
        """Plays so many cards in each deal, and returns them in a row for each."""
        lines = np.empty((len(batch), plies), np.int64)
        room = np.zeros(1, KNOWLEDGE), np.zeros(1, INPUTS), _aligned(LAYERS)
        kernel().roll_out(self._weights, batch.deals, situations, holdings_up_to(), *room, lines)
        return lines


@cache
def trained() -> Network:
    with (files(__package__) / "weights.npz").open("rb") as file, np.load(file) as weights:
        return Network(weights)


def _aligned(record: np.dtype[Any]) -> NDArray[Any]:
    """One record. A vector that lay across two lines of the processor's cache would load more slowly."""
    room = np.zeros(record.itemsize + _CACHE_LINE, np.uint8)
    return room[-room.__array_interface__["data"][0] % _CACHE_LINE :][: record.itemsize].view(record)


def _tiled(matrices: NDArray[Any]) -> NDArray[np.int16]:
    *many, inputs, outputs = matrices.shape
    padded = np.zeros((*many, inputs + inputs % 2, outputs + -outputs % TILE), np.int16)
    padded[..., :inputs, :outputs] = np.round(matrices.astype(float) * 2**WEIGHT_PLACES).clip(-32767, 32767)
    # From pair, input, tile and output, to tile, pair, output and input.
    parts = padded.reshape(*many, padded.shape[-2] // 2, 2, -1, TILE)
    tiles = np.moveaxis(parts, (-4, -3), (-3, -1))
    return tiles.reshape(*tiles.shape[:-2], 2 * TILE)
