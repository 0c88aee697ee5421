"""The policy network's sizes and records. As `state.py`, it can be imported without loading Numba.

The network counts in whole numbers, so that every machine gives the same bits.
"""

from typing import Any

import numpy as np

#: The inputs of each suit and of the whole deal. One more pads each to pairs; the suit's is its bias.
PER_SUIT, PER_DEAL = 161, 87
WIDTH, HIDDEN, BLOCKS = 96, 160, 3
#: A suit's outputs: the merits of its eight ranks, and its part of the deal's value.
OUTPUTS = 9
#: The binary places of an input to a layer, and of a weight. Their products, and so the sums, have both.
INPUT_PLACES, WEIGHT_PLACES = 10, 12
ONE = 1 << INPUT_PLACES
#: A layer's outputs are summed so many at a time.
TILE = 32
#: The name of the one function that is written anew for WebAssembly.
PAIR_PRODUCTS = "imperiale_pair_products"


def _layer(inputs: int, outputs: int, *many: int) -> tuple[str, tuple[int, ...]]:
    """By tile and by pair of inputs, the two weights of each output in turn."""
    return "i2", (*many, -(-outputs // TILE), -(-inputs // 2), 2 * TILE)


#: Trumps have the first of two layers, and the side suits share the second.
WEIGHTS = np.dtype(
    [
        ("suit", *_layer(PER_SUIT, WIDTH, 2)),
        ("deal", *_layer(PER_DEAL, WIDTH)),
        ("own", *_layer(WIDTH, HIDDEN, BLOCKS)),
        ("context", *_layer(2 * WIDTH, HIDDEN, BLOCKS)),
        ("out", *_layer(HIDDEN, WIDTH, BLOCKS)),
        ("head", *_layer(WIDTH, OUTPUTS, 2)),
        ("threshold", "i4", (BLOCKS, HIDDEN)),
    ]
)
Weights = Any

INPUTS = np.dtype([("by_suit", "i2", (4, PER_SUIT + 1)), ("per_deal", "i2", PER_DEAL + 1)])
Inputs = Any

#: What the network works in, for one position at a time.
LAYERS = np.dtype(
    [
        ("suits", "i4", (4, WIDTH)),
        ("outputs", "i4", (4, TILE)),
        *[(name, "i4", HIDDEN) for name in ("shared", "hidden")],
        ("rounded", "i2", 2 * WIDTH),
        ("listed", "i4", WIDTH),
    ]
)
Layers = Any
