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
from .state import DEAL, IMPERIAL_COUNTERS, KNOWLEDGE, NO_CARD, TOMBEE, WHITE, Deal, Known


@compiled
def _start(deal: Deal, talon: Any) -> None:
    dealer, elder, turnup = deal.dealer, 1 - deal.dealer, talon[-1]
    lay_talon(deal, talon, turnup, deal.draw)
    deal.led = NO_CARD
    if deal.turnup_scores:
        _score(deal, dealer, count(deal.honours & turnup))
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


@compiled
def advance(deal: Deal, card: int) -> None:
    """Plays a legal card, unless it is NO_CARD or the race is won."""
    if card == NO_CARD or _is_won(deal):
        return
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


@compiled
def know(deal: Deal, known: Known) -> None:
    """Fills in what the mover knows."""
    me, him, held = deal.seat, 1 - deal.seat, unshown(deal)
    known.hand, known.legal = deal.hands[me], legal(deal)
    known.led, known.turnup = deal.leads & ~(deal.won[0] | deal.won[1]), deal.turned[deal.drawn]
    known.unshown, known.white = cards_of(held) & deal.hands[me], count(held & WHITE)
    known.leads, known.won, known.is_dealer = deal.leads, deal.won[me], him ^ deal.dealer
    known.my_played, known.his_played = deal.played[me], deal.played[him]
    known.my_exposed, known.his_exposed = deal.exposed[me], deal.exposed[him]
    known.my_voids, known.his_voids = deal.voids[me], deal.voids[him]
    known.my_tricks, known.his_tricks = deal.tricks[me], deal.tricks[him]
    known.my_point, known.his_point = deal.points[me], deal.points[him]
    known.my_total, known.his_total = deal.totals[me], deal.totals[him]


@entry(array(DEAL), array(np.int64))
def start(deals: Any, talons: Any) -> None:
    """All before the first lead (rules 3). The deals have their rules, dealer, hands and score.

    `talons` has the eight cards of each in a row, top first, as masks.
    """
    for place in range(len(deals)):
        _start(deals[place], talons[8 * place : 8 * place + 8])


@entry(array(DEAL), array(np.int64, 2))
def step(deals: Any, lines: Any) -> None:
    """Plays a row of `lines` in each deal; or, if there is only one row, that in all."""
    for place in range(len(deals)):
        for card in lines[min(place, len(lines) - 1)]:
            advance(deals[place], card)


@entry(array(DEAL), array(np.int64))
def legal_cards(deals: Any, masks: Any) -> None:
    for place in range(len(deals)):
        masks[place] = legal(deals[place])


@entry(array(DEAL), array(KNOWLEDGE))
def knowledge(deals: Any, rows: Any) -> None:
    for place in range(len(deals)):
        know(deals[place], rows[place])
