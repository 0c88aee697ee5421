"""The rules of play and of scoring, on bits. Property tests hold them to the core's."""

from typing import Any

from .bits import JACK_ACE, KING_QUEEN, TRUMP_SEQUENCE, TRUMPS, beating, card_value, imperials_in
from .jit import bit_length, compiled, count, inlined
from .state import IMPERIAL_COUNTERS, NO_CARD, TOMBEE, WHITE, Deal, Node, Side, Workspace


@inlined
def lay_talon(work: Workspace, talon: Any, turnup: int, draw: bool) -> None:
    """`talon` is what still lies there, top first. Each card, and the turn-up, is a mask."""
    work.to_draw = len(talon) if draw else 0
    work.undrawn[work.to_draw] = 0
    work.turned[work.to_draw] = 0 if draw else turnup
    for drawn in range(work.to_draw - 1, -1, -1):
        work.talon[drawn] = talon[drawn]
        work.undrawn[drawn] = work.undrawn[drawn + 1] | work.talon[drawn]
        work.turned[drawn] = turnup


@inlined
def node_of(deal: Deal) -> Node:
    me, him = deal.seat, 1 - deal.seat
    return Node(
        Side(deal.hands[me], deal.hopes[me], deal.tricks[me], deal.totals[me]),
        Side(deal.hands[him], deal.hopes[him], deal.tricks[him], deal.totals[him]),
        me,
        deal.led,
        deal.drawn,
    )


@inlined
def play(work: Workspace, node: Node, card: int) -> tuple[Node, int]:
    """The node after `card`, and what the mover adds to his payoff on the way."""
    if node.led == NO_CARD:
        return Node(node.other, node.mover, 1 - node.seat, card, node.drawn), 0
    won = beating(node.led) >> card & 1
    winner, loser = (node.mover, node.other) if won else (node.other, node.mover)
    seat = node.seat if won else 1 - node.seat
    after, gain = _finish_trick(
        work, Node(winner, loser, seat, NO_CARD, node.drawn), 1 << card | 1 << node.led
    )
    gain += work.per_card_point * (card_value(card) + card_value(node.led))
    return after, gain if won else -gain


@inlined
def _finish_trick(work: Workspace, node: Node, trick: int) -> tuple[Node, int]:
    """The mover has won `trick`: honours, drawing and imperials (rules 4.5)."""
    winner, loser, seat, _, drawn = node
    mine, his = winner.hand & ~trick, loser.hand & ~trick
    if drawn < work.to_draw:
        mine |= work.talon[drawn]
        his |= work.talon[drawn + 1]
        drawn += 2
    counters = count(trick & work.honours)
    my_hopes, his_hopes = winner.hopes, loser.hopes
    if my_hopes | his_hopes:
        shown = showing(work, my_hopes, mine, his, seat, drawn)
        counters += IMPERIAL_COUNTERS * count(shown)
        spent = shown | (TOMBEE if shown & TRUMP_SEQUENCE else 0)
        my_hopes = still_hoped(work, my_hopes & ~spent, mine, his, seat, drawn)
        his_hopes = still_hoped(
            work, his_hopes & ~(TOMBEE if trick & JACK_ACE else 0), his, mine, 1 - seat, drawn
        )
    my_total, his_total = winner.total, loser.total
    if work.keeps_score:
        my_total, his_total = award(my_total, his_total, counters)
        counters = 0
    winner, loser = (
        Side(mine, my_hopes, winner.tricks + 1, my_total),
        Side(his, his_hopes, loser.tricks, his_total),
    )
    return Node(winner, loser, seat, node.led, drawn), counters


@inlined
def showing(work: Workspace, hopes: int, mine: int, his: int, seat: int, drawn: int) -> int:
    held = imperials_in(mine, work.turned[drawn] if seat == work.dealer else 0, work.turned_set) | WHITE
    if not ((mine | his) & JACK_ACE or (his & KING_QUEEN) or work.undrawn[drawn] & (KING_QUEEN | JACK_ACE)):
        held |= TOMBEE
    return hopes & held


@inlined
def still_hoped(work: Workspace, hopes: int, mine: int, his: int, seat: int, drawn: int) -> int:
    """Drops the hopes that no play can fulfil, so that more cards are equal and more positions alike."""
    reach = mine | work.undrawn[drawn]
    possible = imperials_in(reach, work.turned[drawn] if seat == work.dealer else 0, work.turned_set) | WHITE
    if not (his & KING_QUEEN or bit_length(his & JACK_ACE) > bit_length(reach & TRUMPS)):
        possible |= TOMBEE
    return hopes & possible


@inlined
def award(mine: int, his: int, counters: int) -> tuple[int, int]:
    """Both totals after I score. An imperial wipes his loose points (rules 7.3)."""
    if mine % IMPERIAL_COUNTERS + counters >= IMPERIAL_COUNTERS:
        his -= his % IMPERIAL_COUNTERS
    return mine + counters, his


@compiled
def ending(work: Workspace, node: Node, taken: int, my_counters: int, his_counters: int) -> int:
    """The mover's payoff if he takes `taken` of the tricks left, and one side scores these counters first."""
    mover, other, seat = node.mover, node.other, node.seat
    my_tricks, his_tricks = mover.tricks + taken, other.tricks + count(mover.hand) - taken
    for_mine, for_his = work.trick_points[my_tricks], work.trick_points[his_tricks]
    if not work.keeps_score:
        return int(my_counters + for_mine - his_counters - for_his)
    mine, his = award(mover.total, other.total, my_counters)
    his, mine = award(his, mine, his_counters)
    my_turn = my_tricks > his_tricks or (my_tricks == his_tricks and seat != work.dealer)
    for _ in range(2):
        if mine >= work.finish[seat] or his >= work.finish[1 - seat]:
            break
        if my_turn:
            mine, his = award(mine, his, for_mine)
        else:
            his, mine = award(his, mine, for_his)
        my_turn = not my_turn
    return int(work.merit[seat, mine, his])
