"""The kernel's numbers for the cards of two players: trumps first, and each suit from the seven up."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..game import Card, Rank, Suit
from ..game.cards import pack


@cache
def numbers(trumps: Suit) -> dict[Card, int]:
    suits = sorted(Suit, key=lambda suit: suit is not trumps)
    return {card: 8 * suits.index(card.suit) + card.rank - Rank.SEVEN for card in pack(2)}


def mask_of(cards: Iterable[Card], trumps: Suit) -> int:
    number = numbers(trumps)
    return sum([1 << number[card] for card in cards])


def flags(masks: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Each mask as a flag for each of the 32 numbers, along a new last axis."""
    suits = masks.astype("<u4")[..., None].view(np.uint8)
    return np.unpackbits(suits, axis=-1, bitorder="little").view(np.bool_)
