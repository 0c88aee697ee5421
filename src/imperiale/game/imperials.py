"""The five kinds of imperial (rules 5).

All but the white one are known by their four cards. That is why the sequence in trumps, the turned
imperial and the tombée score only once between them (rules 5.6): they have the same four.
"""

from collections.abc import Collection
from typing import NamedTuple

from .cards import COURTS, Card, Cards, Rank, Suit
from .events import Reason


class Imperial(NamedTuple):
    kind: Reason
    cards: Cards


SEQUENCES = {suit: tuple(Card(rank, suit) for rank in (*COURTS, Rank.ACE)) for suit in Suit}
SETS = {rank: tuple(Card(rank, suit) for suit in Suit) for rank in (*COURTS, Rank.ACE, Rank.SEVEN, Rank.SIX)}
IN_HAND = (
    *(Imperial(Reason.SEQUENCE, cards) for cards in SEQUENCES.values()),
    *(Imperial(Reason.SET, cards) for cards in SETS.values()),
)
_AS_SETS = [(frozenset(imperial.cards), imperial) for imperial in IN_HAND]
WHITE = Imperial(Reason.WHITE, ())


def is_white(dealt: Cards) -> bool:
    """No court among the twelve cards dealt (rules 5.4)."""
    return not any(card.rank in COURTS for card in dealt)


def showable(
    hand: Cards, turned: Card | None, white: bool, spent: Collection[Cards], turned_set: bool = False
) -> list[Imperial]:
    """The imperials that a hand has to show, in their order (rules 5.1 to 5.4).

    `turned` is the turn-up if this is the dealer's hand and it still lies in the talon. With `turned_set`
    it may be the fourth card of a set too.
    """
    held = set(hand)
    found = [imperial for cards, imperial in _AS_SETS if cards <= held]
    if turned and turned_set and set(SETS.get(turned.rank, ())) - held == {turned}:
        found = sorted([*found, Imperial(Reason.SET, SETS[turned.rank])], key=IN_HAND.index)
    if turned and set(SEQUENCES[turned.suit]) - held == {turned}:
        found.append(Imperial(Reason.TURNED, SEQUENCES[turned.suit]))
    if white:
        found.append(WHITE)
    return [imperial for imperial in found if imperial.cards not in spent]


def tombee_lacks(trumps: Suit, own: Collection[Card], won: Collection[Card]) -> Cards:
    """What is missing from a tombée: king and queen held or played, jack and ace won (rules 5.5)."""
    king, queen, jack, ace = SEQUENCES[trumps]
    places = (king, own), (queen, own), (jack, won), (ace, won)
    return tuple([card for card, place in places if card not in place])
