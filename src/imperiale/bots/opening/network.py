"""The policy network, in NumPy. `scripts/train_policy.py` holds its twin in PyTorch, and makes its weights.

Each suit has a vector. A residual block changes it by what it holds itself, what the trumps' holds, and the
sum of the side suits', which are therefore treated alike.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np

from ...solver.batch import Integers
from ...solver.kernel.state import Knowledge
from ...solver.numbering import flags
from .features import Floats, features

WIDTH, HIDDEN, BLOCKS = 96, 160, 3
#: The points that an output of 1 stands for.
ADVANTAGE_UNIT, VALUE_UNIT = 8.0, 24.0
#: Positions are multiplied so many at a time. A product this small gets no threads from BLAS, which would
#: only fight with ours.
_TOGETHER = 8
#: So many positions stay in the processor's cache.
_MOST_AT_ONCE = 128
_LEGAL = Knowledge._fields.index("legal")


class Opinion(NamedTuple):
    """In points, as `Stakes.point_worth` turns them into chances."""

    #: For each of the 32 numbers, how much worse its card is than the best; -inf unless it is legal.
    advantages: Floats
    #: What the whole deal is likely to bring the mover, if he plays the best.
    values: Floats


class Network:
    def __init__(self, weights: Mapping[str, Any]) -> None:
        self._weights = {name: np.ascontiguousarray(each, np.float32) for name, each in weights.items()}

    def __call__(self, knowledge: Integers, situations: Floats) -> Opinion:
        """For rows of `Knowledge`, and each mover's row of `situation`."""
        by_suit, per_deal = features(knowledge, situations)
        parts = [slice(start, start + _MOST_AT_ONCE) for start in range(0, len(knowledge), _MOST_AT_ONCE)]
        outputs = np.concatenate([self._forward(by_suit[part], per_deal[part]) for part in parts])
        merits = np.where(flags(knowledge[:, _LEGAL]), outputs[..., :8].reshape(-1, 32), -np.inf)
        best = merits.max(axis=1, keepdims=True, initial=-1e9)
        return Opinion(ADVANTAGE_UNIT * (merits - best), VALUE_UNIT * outputs[..., 8].sum(axis=1))

    def _forward(self, by_suit: Floats, per_deal: Floats) -> Floats:
        """For each position and suit, the merits of its eight ranks and its part of the value."""
        weights, many = self._weights, len(per_deal)
        together = min(many, _TOGETHER)
        rows = np.minimum(np.arange(many + -many % together), many - 1).reshape(-1, together)
        suits = by_suit[rows].swapaxes(1, 2) @ weights["suit"]
        suits += (per_deal[rows] @ weights["deal"])[:, None] + weights["bias"]
        stacked = suits.reshape(len(rows), -1, WIDTH)
        for block in range(BLOCKS):
            context = np.concatenate([suits[:, 0], suits[:, 1] + suits[:, 2] + suits[:, 3]], axis=-1)
            hidden = stacked @ weights["own"][block]
            hidden_by_suit = hidden.reshape(len(rows), 4, together, HIDDEN)
            hidden_by_suit += (context @ weights["context"][block] + weights["threshold"][block])[:, None]
            stacked += np.maximum(hidden, 0, out=hidden) @ weights["out"][block]
        return np.asarray((suits @ weights["head"]).swapaxes(1, 2).reshape(-1, 4, 9)[:many])


@cache
def trained() -> Network:
    with (files(__package__) / "weights.npz").open("rb") as file, np.load(file) as weights:
        return Network(weights)
