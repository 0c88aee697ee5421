"""Endings in which only the number of tricks is still open. What is proved of them holds for every payoff."""

from .bits import JACK_ACE, TRUMPS, beating, card_points, distinct, replies
from .bounds import sure_tricks
from .jit import bit_length, compiled, count, inlined, lowest
from .ordering import card_at, order_leads, reward
from .play import ending
from .state import IMPERIAL_COUNTERS, INFINITY, TOMBEE, Node, Side, Workspace
from .transpositions import mix, recall, remember, shapes


@inlined
def only_tricks_matter(work: Workspace, node: Node) -> bool:
    """Nothing is left to draw or show, and no card that scores can be caught."""
    mine, his, hopes = node.mover.hand, node.other.hand, node.mover.hopes | node.other.hopes
    if node.drawn < work.to_draw:
        return False
    if work.per_card_point or hopes & ~TOMBEE:
        return bool(work.even_tricks)
    scoring = work.honours | (JACK_ACE if hopes else 0)
    if mine & scoring and lowest(mine & scoring) < bit_length(his & TRUMPS):
        return False
    return not (his & scoring and lowest(his & scoring) < bit_length(mine & TRUMPS))


@compiled
def by_tricks(work: Workspace, node: Node, goal: int) -> int:
    """As `search`; or INFINITY where, rarely, a trick more would miss a goal that a trick less makes."""
    mine, his = _certain(work, node.mover), _certain(work, node.other)
    left = count(node.mover.hand)
    per_trick = work.per_card_point * card_points(node.mover.hand | node.other.hand) / left
    needed, success, failure = left + 1, INFINITY, -INFINITY
    for taken in range(left + 1):
        payoff = ending(work, node, taken, mine, his) + int(per_trick * (2 * taken - left))
        if payoff >= goal:
            needed, success = min(needed, taken), min(success, payoff)
        elif needed < taken:
            return INFINITY
        else:
            failure = max(failure, payoff)
    return success if takes(work, node.mover.hand, node.other.hand, needed) else failure


@inlined
def _certain(work: Workspace, side: Side) -> int:
    return count(side.hand & work.honours) + IMPERIAL_COUNTERS * count(side.hopes)


@compiled
def takes(work: Workspace, mine: int, his: int, needed: int) -> bool:
    """Can the leader take so many tricks?"""
    work.nodes += 1
    left = count(mine)
    if sure_tricks(mine, his, True) >= needed:
        return True
    if left - sure_tricks(his, mine, False) < needed:
        return False
    key = mix(work.head << 40, shapes(mine, his))
    low, high = recall(work, key)
    if low >= needed or high < needed:
        return low >= needed
    depth = 2 * left
    for turn in range(order_leads(work, depth, mine, his, work.to_draw, 0, 0)):
        led = card_at(work, depth, turn)
        rest, answers = mine ^ 1 << led, distinct(replies(his, led, work.head), mine | his, 0, 0)
        while answers:
            winning = answers & beating(led)
            answer = 1 << lowest(winning or answers)
            if winning:
                if takes(work, his ^ answer, rest, left - needed):
                    break
            elif not takes(work, rest, his ^ answer, needed - 1):
                break
            answers ^= answer
        if not answers:
            reward(work, depth, turn)
            remember(work, key, needed, high)
            return True
    remember(work, key, low, needed - 1)
    return False
