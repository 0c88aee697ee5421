"""`novice` on bits, compiled. A property test holds it to `bots/novice.py`."""

from typing import Any

import numba

from ...solver.kernel.batch import legal, unshown
from ...solver.kernel.bits import JACK_ACE, KING_QUEEN, SETS, TRUMP_SEQUENCE, TRUMPS, above, beating, suit_of
from ...solver.kernel.jit import compiled, count
from ...solver.kernel.state import NO_CARD, TOMBEE, Deal


@compiled
def _given_up(deal: Deal, card: int) -> int:
    """The imperials, as hopes, that this card ends."""
    me = deal.seat
    lost = unshown(deal) & (1 << (card & 7) & SETS | (TRUMP_SEQUENCE << (card & 24) if card & 4 else 0))
    own = deal.hands[me] | deal.played[me]
    gone = deal.won[1 - me] | (0 if deal.draw else deal.turned[0])
    under_way = own & KING_QUEEN == KING_QUEEN and not (gone & JACK_ACE or deal.spent & TRUMP_SEQUENCE)
    if (
        under_way
        and deal.led != NO_CARD
        and not beating(deal.led) >> card & 1
        and (1 << card | 1 << deal.led) & JACK_ACE
    ):
        lost |= TOMBEE
    return lost


@compiled
def _harmless(deal: Deal, cards: int) -> int:
    """Those that give up no imperial which another would keep; or else all."""
    lost_anyway, harmless = -1, 0
    for card in range(32):
        if cards >> card & 1:
            lost_anyway &= _given_up(deal, card)
    for card in range(32):
        if cards >> card & 1 and _given_up(deal, card) == lost_anyway:
            harmless |= 1 << card
    return harmless or cards


@compiled
def _liking(deal: Deal, card: int, cards: int) -> int:
    """Each thousand stands for a rule of thumb that goes before those below it."""
    hand = deal.hands[deal.seat]
    out = 0xFFFFFFFF & ~(hand | deal.played[0] | deal.played[1] | (0 if deal.draw else deal.turned[0]))
    rank, trump, honour, top = card & 7, card < 8, deal.honours >> card & 1, not out & above(card)
    if deal.led != NO_CARD:
        if beating(deal.led) >> card & 1:
            return (2000 if honour and not top else 1000) - rank
    elif trump:
        if top and (out & deal.honours or not cards & ~TRUMPS):
            return 3000 + rank
    elif top and count(out & suit_of(card)) > 1:
        return 2000 + 100 * count(out & suit_of(card)) - (card & 24) + rank
    else:
        return 1000 + 10 * count(hand & suit_of(card)) - rank
    return -100 * count(honour) - (10 if trump else 0) - rank


@numba.njit  # type: ignore[untyped-decorator]
def novice_cards(deals: Any, chosen: Any) -> None:
    for place in range(len(deals)):
        deal = deals[place]
        cards = _harmless(deal, legal(deal))
        likings = [_liking(deal, card, cards) if cards >> card & 1 else -1000 for card in range(32)]
        chosen[place] = likings.index(max(likings))
