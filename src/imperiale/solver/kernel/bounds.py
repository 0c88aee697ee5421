"""Bounds on the payoff, from the tricks, honours and imperials that each side is sure of."""

from .bits import ACES, EIGHTS, NINES, SEVENS, TRUMP_SEQUENCE, TRUMPS, card_points
from .jit import bit_length, count, inlined
from .state import IMPERIAL_COUNTERS, TOMBEE, WHITE, Node, Side, Workspace
from .suits import (
    ACE_HONOUR,
    HEAD,
    MAKING_TOMBEE,
    ON_LEAD,
    STOPPING_TOMBEE,
    TOMBEE_SETTLED,
    cashed,
    sure_honours,
    sure_trumps,
)


@inlined
def sure_tricks(mine: int, his: int, on_lead: bool) -> int:
    """The tricks that I can take for certain, once nothing is left to draw."""
    trumps = sure_trumps(mine, his, 0)
    if not (on_lead or trumps):
        return 0
    # Without the lead I may have to spend a trump on getting it.
    tops = count((mine & TRUMPS) >> bit_length(his & TRUMPS))
    drawn = tops >= count(his & TRUMPS) and (on_lead or count(mine & TRUMPS) > count(his & TRUMPS))
    case = 1 if drawn else 0
    sides = cashed(mine >> 8, his >> 8, case) + cashed(mine >> 16, his >> 16, case)
    return trumps + sides + cashed(mine >> 24, his >> 24, case)


@inlined
def assured(work: Workspace, node: Node, on_lead: bool) -> int:
    """A payoff that the leader is sure of; or, if not `on_lead`, his opponent."""
    me, him = (node.mover, node.other) if on_lead else (node.other, node.mover)
    undrawn = work.undrawn[node.drawn]
    live = me.hand | him.hand | undrawn
    my_imperials, his_imperials, honours = 0, _at_most(him.hopes), 0
    if undrawn:
        tricks = sure_trumps(me.hand, him.hand | undrawn, 0)
    else:
        tricks = sure_tricks(me.hand, him.hand, on_lead)
        honours = _sure_honours(work, me, him, on_lead)
        if honours >= TOMBEE_SETTLED:
            honours -= TOMBEE_SETTLED
            my_imperials, his_imperials = count(me.hopes & TOMBEE), _at_most(him.hopes & ~TOMBEE)
    if tricks and me.hopes & WHITE:
        my_imperials += 1
    least = honours + IMPERIAL_COUNTERS * my_imperials + work.trick_points[me.tricks + tricks]
    most = count(live & work.honours) - honours + IMPERIAL_COUNTERS * his_imperials
    most += work.trick_points[him.tricks + (count(live) >> 1) - tricks]
    payoff: int = least - most
    if work.keeps_score:
        mine, his = _worst_totals(me.total, him.total, least, most)
        payoff = -work.ceiling[1 - node.seat if on_lead else node.seat, his, mine]
    if work.per_card_point:
        payoff += work.per_card_point * _card_points_lead(live, tricks)
    return payoff


@inlined
def _at_most(hopes: int) -> int:
    """The sequence in trumps and the tombée are one imperial (rules 5.6)."""
    return count(hopes & ~TOMBEE if hopes & TRUMP_SEQUENCE else hopes)


@inlined
def _sure_honours(work: Workspace, me: Side, him: Side, on_lead: bool) -> int:
    case = ON_LEAD * on_lead + ACE_HONOUR * count(work.honours & ACES) + HEAD * work.head
    if (me.hopes | him.hopes) & TOMBEE:
        honours = sure_honours(
            me.hand, him.hand, case + (MAKING_TOMBEE if me.hopes & TOMBEE else STOPPING_TOMBEE)
        )
        if honours >= TOMBEE_SETTLED:
            return honours
    return sure_honours(me.hand, him.hand, case)


@inlined
def _worst_totals(mine: int, his: int, least: int, most: int) -> tuple[int, int]:
    """The lowest total for me and the highest for him, in whatever order I score `least` and he `most`."""
    my_loose, his_loose = mine % IMPERIAL_COUNTERS, his % IMPERIAL_COUNTERS
    wipes = (his_loose + most) // IMPERIAL_COUNTERS
    if wipes:
        return max(mine - my_loose, mine + least - wipes * (IMPERIAL_COUNTERS - 1)), his + most
    return mine + least, his + most - (his_loose if my_loose + least >= IMPERIAL_COUNTERS else 0)


@inlined
def _card_points_lead(live: int, tricks: int) -> int:
    """My card points less his, if my tricks hold the cheapest cards."""
    cards, sevens, eights, nines = 2 * tricks, count(live & SEVENS), count(live & EIGHTS), count(live & NINES)
    mine = 10 * cards - min(cards, sevens) - min(cards, sevens + eights) - min(cards, sevens + eights + nines)
    return 2 * mine - card_points(live)
