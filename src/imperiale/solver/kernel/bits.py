"""Two players' cards as bits.

A card is 8 * suit + rank. Suit 0 is trumps, and ranks 0 to 7 are 7 8 9 10 A J Q K.
"""

from .jit import count, inlined
from .state import TOMBEE

TRUMPS = 0xFF
KING_QUEEN = 0xC0
JACK_ACE = 0x30
SEVENS = 0x01010101
EIGHTS, NINES, ACES = SEVENS << 1, SEVENS << 2, SEVENS << 4
#: The cards that count ten.
TENS = 0xE8 * SEVENS
COURTS = 0xE0 * SEVENS

# Among a side's hopes.
SETS = 0xF1
SEQUENCES = ACES << 8
TRUMP_SEQUENCE = 0x10 << 8


@inlined
def suit_of(card: int) -> int:
    return 0xFF << (card & 24)


@inlined
def above(card: int) -> int:
    return suit_of(card) & (-2 << card)


@inlined
def beating(card: int) -> int:
    return above(card) | (TRUMPS if card >= 8 else 0)


@inlined
def replies(hand: int, led: int, head: bool) -> int:
    """Follow suit, else trump, else anything; and head the trick where the rules ask it (rules 4.2, 4.3)."""
    cards = hand & suit_of(led) or hand & TRUMPS or hand
    return (cards & beating(led) or cards) if head else cards


@inlined
def distinct(cards: int, live: int, honours: int, special: int) -> int:
    """The lowest card of each run of equals: those that score alike, with no live card between them."""
    plain = cards & ~special
    return cards & ~(_next_in_run(plain & honours, live) | _next_in_run(plain & ~honours, live))


@inlined
def _next_in_run(cards: int, live: int) -> int:
    # The addition carries each card's bit up through the dead cards above it, and stops at a suit's end.
    return ((cards << 1 & ~SEVENS) + (~live & 0xFE * SEVENS)) & cards & ~SEVENS


@inlined
def imperials_in(cards: int, turned: int, turned_set: bool) -> int:
    """The sets and sequences in `cards`, as hopes. The `turned` card serves in a set only if so ruled."""
    for_sets = cards | turned if turned_set else cards
    sets = for_sets & for_sets >> 16
    runs = (cards | turned) & (cards | turned) >> 2
    return (sets & sets >> 8 & SETS) | (runs & runs >> 1 & ACES) << 8


@inlined
def cards_of(hopes: int) -> int:
    """The cards on which the hopes hang, and which therefore have no equals."""
    return (hopes & SETS) * SEVENS | (hopes >> 8 & ACES) * 15 | (JACK_ACE if hopes & TOMBEE else 0)


@inlined
def card_value(card: int) -> int:
    """The constant holds each rank's value as a hexadecimal digit."""
    return 0xAAABA987 >> 4 * (card & 7) & 15


@inlined
def card_points(cards: int) -> int:
    below_ten = 3 * count(cards & SEVENS) + 2 * count(cards & EIGHTS) + count(cards & NINES)
    return 10 * count(cards) + count(cards & ACES) - below_ten
