"""Many deals for two, played a card at a time by the rules in `play.py`."""

from typing import Any

import numpy as np

from .bits import (
    COURTS,
    JACK_ACE,
    KING_QUEEN,
    SEQUENCES,
    SETS,
    SEVENS,
    TRUMP_SEQUENCE,
    TRUMPS,
    beating,
    card_points,
    cards_of,
    replies,
    suit_of,
)
from .jit import array, compiled, count, entry, inlined
from .play import award, lay_talon, node_of, play, showing, still_hoped
from .state import DEAL, IMPERIAL_COUNTERS, NO_CARD, TOMBEE, WHITE, Deal, Knowledge


@compiled
def _start(deal: Deal, talon: Any) -> None:
    dealer, elder, turnup = deal.dealer, 1 - deal.dealer, talon[-1]
    lay_talon(deal, talon, turnup, deal.draw)
    deal.led = NO_CARD
    if deal.turnup_scores:
        _score(deal, dealer, deal.honours >> turnup & 1)
    in_play = deal.hands[0] | deal.hands[1] | deal.undrawn[0]
    for seat in elder, dealer:
        mine, his = deal.hands[seat], deal.hands[1 - seat]
        hopes = SETS | SEQUENCES | (0 if mine & COURTS else WHITE)
        if not deal.show_at_trick:
            shown = showing(deal, hopes, mine, his, seat, deal.drawn)
            _expose(deal, seat, shown)
            _score(deal, seat, IMPERIAL_COUNTERS * count(shown))
            hopes = 0
        if not (~in_play & (KING_QUEEN | JACK_ACE) or deal.spent & TRUMP_SEQUENCE):
            hopes |= TOMBEE
        deal.hopes[seat] = still_hoped(deal, hopes, mine, his, seat, deal.drawn)
    first, answer = _point(deal.hands[elder]), _point(deal.hands[dealer])
    deal.points[elder], deal.points[dealer] = first, answer if answer >= first else 0
    best = dealer if answer > first else elder
    _score(deal, best, 1 if deal.point_scores else 0)
    deal.seat = best if deal.point_leads else elder


@compiled
def _point(hand: int) -> int:
    best = 0
    for suit in range(4):
        best = max(best, card_points(hand & suit_of(8 * suit)))
    return best


@inlined
def _is_won(deal: Deal) -> bool:
    return bool(deal.totals[0] >= deal.finish[0] or deal.totals[1] >= deal.finish[1])


@inlined
def _score(deal: Deal, seat: int, counters: int) -> None:
    if not _is_won(deal):
        deal.scored[seat] += counters
        deal.totals[seat], deal.totals[1 - seat] = award(deal.totals[seat], deal.totals[1 - seat], counters)


@inlined
def _expose(deal: Deal, seat: int, shown: int) -> None:
    deal.spent |= shown | (TRUMP_SEQUENCE if shown & TOMBEE else 0)
    deal.exposed[seat] |= (cards_of(shown) | (KING_QUEEN if shown & TOMBEE else 0)) & ~deal.turned[deal.drawn]


@inlined
def legal(deal: Deal) -> int:
    """None once the deal is over."""
    hand: int = 0 if _is_won(deal) else deal.hands[deal.seat]
    if deal.led != NO_CARD:
        return replies(hand, deal.led, deal.head)
    return (hand & TRUMPS or hand) if deal.trump_lead and not deal.leads else hand


@inlined
def unshown(deal: Deal) -> int:
    """The imperials that the mover holds and has yet to show, as hopes. They hang on no hidden card."""
    me = deal.seat
    return showing(deal, deal.hopes[me] & ~TOMBEE, deal.hands[me], deal.hands[1 - me], me, deal.drawn)


@inlined
def _put_seat_0s_card_in_place(deal: Deal, card: int) -> None:
    """Swaps the talon's top two cards if `card` leaves the trick, and so the first of them, to seat 1."""
    if deal.seat == beating(deal.led) >> card & 1:
        top = deal.drawn
        deal.talon[top], deal.talon[top + 1] = deal.talon[top + 1], deal.talon[top]


@inlined
def _step(deal: Deal, card: int) -> None:
    before = node_of(deal)
    if deal.draws_by_seat and before.led != NO_CARD and before.drawn + 2 < deal.to_draw:
        _put_seat_0s_card_in_place(deal, card)
    after, counters = play(deal, before, card)
    seat, led = after.seat, before.led
    deal.played[before.seat] |= 1 << card
    deal.seat, deal.led, deal.drawn = seat, after.led, after.drawn
    if led == NO_CARD:
        deal.leads |= 1 << card
        return
    passed_over = 0 if suit_of(led) >> card & 1 else (suit_of(led) | TRUMPS) & ~suit_of(card)
    deal.voids[before.seat] |= (passed_over & SEVENS) << (before.drawn >> 1)
    deal.won[seat] |= 1 << card | 1 << led
    deal.exposed[1 - seat] |= deal.turned[before.drawn] & ~deal.turned[after.drawn]
    _expose(
        deal, seat, showing(deal, deal.hopes[seat], after.mover.hand, after.other.hand, seat, after.drawn)
    )
    _score(deal, seat, abs(counters))
    deal.hands[seat], deal.hopes[seat], deal.tricks[seat], _ = after.mover
    deal.hands[1 - seat], deal.hopes[1 - seat], deal.tricks[1 - seat], _ = after.other


@inlined
def _knowledge(deal: Deal) -> Knowledge:
    me, him, held = deal.seat, 1 - deal.seat, unshown(deal)
    return Knowledge(
        hand=deal.hands[me],
        legal=legal(deal),
        led=deal.leads & ~(deal.won[0] | deal.won[1]),
        turnup=deal.turned[deal.drawn],
        unshown=cards_of(held) & deal.hands[me],
        leads=deal.leads,
        won=deal.won[me],
        my_played=deal.played[me],
        his_played=deal.played[him],
        my_exposed=deal.exposed[me],
        his_exposed=deal.exposed[him],
        my_voids=deal.voids[me],
        his_voids=deal.voids[him],
        my_tricks=deal.tricks[me],
        his_tricks=deal.tricks[him],
        is_dealer=him ^ deal.dealer,
        white=count(held & WHITE),
        my_point=deal.points[me],
        his_point=deal.points[him],
        my_total=deal.totals[me],
        his_total=deal.totals[him],
    )


@entry(array(DEAL), array(np.int64))
def start(deals: Any, talons: Any) -> None:
    """All before the first lead (rules 3). The deals have their rules, dealer, hands and score.

    `talons` has the eight cards of each in a row, top first.
    """
    for place in range(len(deals)):
        _start(deals[place], talons[8 * place : 8 * place + 8])


@entry(array(DEAL), array(np.int64))
def step(deals: Any, cards: Any) -> None:
    """Plays a legal card in each deal, but for those that are over and those given NO_CARD."""
    for place in range(len(deals)):
        if cards[place] != NO_CARD and not _is_won(deals[place]):
            _step(deals[place], cards[place])


@entry(array(DEAL), array(np.int64))
def legal_cards(deals: Any, masks: Any) -> None:
    for place in range(len(deals)):
        masks[place] = legal(deals[place])


@entry(array(DEAL), array(np.int64, 2))
def knowledge(deals: Any, rows: Any) -> None:
    """Puts in each row its mover's `Knowledge`."""
    for place in range(len(deals)):
        for column, known in enumerate(_knowledge(deals[place])):
            rows[place, column] = known
