"""The cards (rules 1)."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from operator import attrgetter
from typing import final

from .spelling import clean_spelling, no_card


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"["SHDC".index(self)]


class Rank(IntEnum):
    """Ranks compare as they do in a trick: the ace is below the jack."""

    KING = 14
    QUEEN = 13
    JACK = 12
    ACE = 11
    TEN = 10
    NINE = 9
    EIGHT = 8
    SEVEN = 7
    SIX = 6

    def __str__(self) -> str:
        return self.name[0] if self > Rank.TEN else str(self.value)


COURTS = (Rank.KING, Rank.QUEEN, Rank.JACK)
COURT_VALUE = 10


@final
@dataclass(frozen=True, slots=True, eq=False, init=False, repr=False)
class Card:
    """A card. Each exists once, so that comparing and hashing cost next to nothing."""

    rank: Rank
    suit: Suit
    #: What it counts in the point and in card points (rules 1.3).
    value: int
    #: Its place in a sorted pack of 36: ♠ ♥ ♦ ♣, high to low.
    index: int

    def __new__(cls, rank: Rank, suit: Suit) -> "Card":
        return _CARDS[Rank(rank), Suit(suit)]

    @staticmethod
    def parse(text: str) -> "Card":
        """Reads any spelling that a record allows: `10H`, `th`, `♥10`, `Д♠`, `тч`, `dame de pique`."""
        if card := _BY_SPELLING.get(text) or _BY_SPELLING.get(clean_spelling(text) or ""):
            return card
        raise no_card(text)

    def __str__(self) -> str:
        return f"{self.rank!s}{self.suit}"

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"

    def __reduce__(self) -> tuple[type["Card"], tuple[Rank, Suit]]:
        return Card, (self.rank, self.suit)


Cards = tuple[Card, ...]


def _make(index: int, suit: Suit, rank: Rank) -> Card:
    card = object.__new__(Card)
    value = COURT_VALUE if rank in COURTS else rank.value
    for name, field in ("rank", rank), ("suit", suit), ("value", value), ("index", index):
        object.__setattr__(card, name, field)
    return card


_CARDS = {
    (rank, suit): _make(row * len(Rank) + column, suit, rank)
    for row, suit in enumerate(Suit)
    for column, rank in enumerate(Rank)
}
_BY_SPELLING = {str(card): card for card in _CARDS.values()}
_PACKS = {2: tuple(card for card in _CARDS.values() if card.rank != Rank.SIX), 3: tuple(_CARDS.values())}


def pack(players: int) -> Cards:
    """32 cards for two players; 36, with the sixes, for three (rules 1.1, 1.2)."""
    return _PACKS[players]


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=attrgetter("index")))


def of_suit(cards: Iterable[Card], suit: Suit) -> Cards:
    return tuple([card for card in cards if card.suit is suit])


def without(cards: Cards, card: Card) -> Cards:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]
