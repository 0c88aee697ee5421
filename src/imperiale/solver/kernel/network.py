"""The policy network. `scripts/training/model.py` is its twin in PyTorch.

Each suit has a vector. A residual block changes it by what it holds itself, what the trumps' holds, and the
sum of the side suits', which are therefore treated alike.
"""

from typing import Any

import numpy as np

from .batch import advance, know, legal
from .features import describe
from .jit import array, compiled, entry, inlined, lowest
from .shapes import (
    BLOCKS,
    HIDDEN,
    INPUTS,
    LAYERS,
    OUTPUTS,
    TILE,
    WEIGHT_PLACES,
    WEIGHTS,
    WIDTH,
    Inputs,
    Layers,
    Weights,
)
from .state import DEAL, KNOWLEDGE, NO_CARD
from .vectors import add_products, add_some_products, list_nonzero_pairs

_LARGEST = 2**15 - 1


@inlined
def _as_input(total: int, least: int) -> int:
    return min(max(total + (1 << WEIGHT_PLACES - 1) >> WEIGHT_PLACES, least), _LARGEST)


@inlined
def _round(inputs: Any, sums: Any, many: int, least: int) -> None:
    for place in range(many):
        inputs[place] = _as_input(sums[place], least)


@inlined
def _copy(target: Any, source: Any, many: int) -> None:
    for place in range(many):
        target[place] = source[place]


@inlined
def _add_dense(sums: Any, inputs: Any, layer: Any) -> None:
    for tile in range(len(layer)):
        add_products(sums[TILE * tile :], inputs, layer[tile])


@inlined
def _add_sparse(sums: Any, inputs: Any, layer: Any, listed: Any) -> None:
    """For inputs that are mostly 0, as nine in ten of the hidden ones are."""
    many = list_nonzero_pairs(listed, inputs, layer.shape[1])
    for tile in range(len(layer)):
        add_some_products(sums[TILE * tile :], inputs, layer[tile], listed, many)


@compiled
def _think(weights: Weights, inputs: Inputs, layers: Layers) -> None:
    """Fills `layers.outputs`."""
    suits, shared, hidden, rounded = layers.suits, layers.shared, layers.hidden, layers.rounded
    shared[:] = 0
    _add_sparse(shared, inputs.per_deal, weights.deal, layers.listed)
    for suit in range(4):
        _copy(suits[suit], shared, WIDTH)
        _add_sparse(suits[suit], inputs.by_suit[suit], weights.suit[min(suit, 1)], layers.listed)
    for block in range(BLOCKS):
        for place in range(WIDTH):
            hidden[place] = suits[1, place] + suits[2, place] + suits[3, place]
        _round(rounded, suits[0], WIDTH, -_LARGEST)
        _round(rounded[WIDTH:], hidden, WIDTH, -_LARGEST)
        _copy(shared, weights.threshold[block], HIDDEN)
        _add_dense(shared, rounded, weights.context[block])
        for suit in range(4):
            _copy(hidden, shared, HIDDEN)
            _round(rounded, suits[suit], WIDTH, -_LARGEST)
            _add_dense(hidden, rounded, weights.own[block])
            _round(rounded, hidden, HIDDEN, 0)
            _add_sparse(suits[suit], rounded, weights.out[block], layers.listed)
    for suit in range(4):
        layers.outputs[suit] = 0
        _round(rounded, suits[suit], WIDTH, -_LARGEST)
        _add_dense(layers.outputs[suit], rounded, weights.head[min(suit, 1)])


@inlined
def _favourite(outputs: Any, cards: int) -> int:
    best = lowest(cards)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if outputs[card >> 3, card & 7] > outputs[best >> 3, best & 7]:
            best = card
    return best


_SITUATIONS, _HOLDINGS = array(np.float32, 2), array(np.float32, 3)


@entry(array(KNOWLEDGE), _SITUATIONS, _HOLDINGS, array(INPUTS))
def describe_all(knowledge: Any, situations: Any, holdings: Any, inputs: Any) -> None:
    for place in range(len(knowledge)):
        describe(inputs[place], knowledge[place], situations[place], holdings)


@entry(array(WEIGHTS), array(INPUTS), array(LAYERS), array(np.int32, 3))
def think_of_all(weights: Any, inputs: Any, layers: Any, outputs: Any) -> None:
    for place in range(len(inputs)):
        _think(weights[0], inputs[place], layers[0])
        for suit in range(4):
            _copy(outputs[place, suit], layers[0].outputs[suit], OUTPUTS)


@entry(
    *(array(WEIGHTS), array(DEAL), _SITUATIONS, _HOLDINGS),
    *(array(KNOWLEDGE), array(INPUTS), array(LAYERS), array(np.int64, 2)),
)
def roll_out(
    weights: Any, deals: Any, situations: Any, holdings: Any, known: Any, inputs: Any, layers: Any, lines: Any
) -> None:
    """The policy plays on in each deal, until its row of `lines` is full. `situations` are by seat."""
    for place in range(len(deals)):
        deal = deals[place]
        for ply in range(lines.shape[1]):
            cards = legal(deal)
            if cards & cards - 1:
                know(deal, known[0])
                describe(inputs[0], known[0], situations[deal.seat], holdings)
                _think(weights[0], inputs[0], layers[0])
            lines[place, ply] = card = _favourite(layers[0].outputs, cards) if cards else NO_CARD
            advance(deal, card)
