"""The exact search for two players: alpha-beta with a null window, under any payoff."""

from typing import Any

import numpy as np

from .bits import TENS, card_points, cards_of, distinct, replies
from .bounds import assured
from .jit import array, compiled, entry, inlined, int64, lowest
from .ordering import card_at, forget_drawing, order_leads, order_replies, reward
from .play import ending, lay_talon, node_of, play, still_hoped
from .state import DEAL, INFINITY, NO_CARD, WORKSPACE, Deal, Node, Side, Workspace
from .transpositions import key_of, mix, recall, remember
from .tricks import by_tricks, only_tricks_matter


@compiled
def search(work: Workspace, node: Node, goal: int) -> int:
    """A payoff of at least `goal` that the mover is sure of, or else one below it that he cannot exceed."""
    key, low, high = 0, -INFINITY, INFINITY
    if node.led == NO_CARD:
        value = _without_search(work, node, goal)
        if value != INFINITY:
            return value
        key = key_of(work, node)
        low, high = recall(work, key)
        if low >= goal or high < goal:
            return low if low >= goal else high
    depth = 32 - 2 * (node.mover.tricks + node.other.tricks) + (node.led != NO_CARD)
    best = -INFINITY
    for turn in range(_order(work, node, depth)):
        after, gain = play(work, node, card_at(work, depth, turn))
        if after.seat == node.seat:
            best = max(best, gain + search(work, after, goal - gain))
        else:
            best = max(best, gain - search(work, after, 1 + gain - goal))
        if best >= goal:
            reward(work, depth, turn)
            break
    if node.led == NO_CARD:
        remember(work, key, best if best >= goal else low, high if best >= goal else best)
    return best


@inlined
def _without_search(work: Workspace, node: Node, goal: int) -> int:
    """The answer of `search` where the deal is over, or bounds or tricks alone settle it; else INFINITY."""
    work.nodes += 1
    if not node.mover.hand or node.mover.total >= work.finish[node.seat]:
        return ending(work, node, 0, 0, 0)
    low = assured(work, node, True)
    if low >= goal:
        return low
    high = -assured(work, node, False)
    if high < goal:
        return high
    return by_tricks(work, node, goal) if only_tricks_matter(work, node) else INFINITY


@inlined
def _special(work: Workspace, node: Node) -> int:
    return cards_of(node.mover.hopes | node.other.hopes) | (~TENS if work.per_card_point else 0)


@inlined
def _distinct(work: Workspace, node: Node, cards: int) -> int:
    live = node.mover.hand | node.other.hand | work.undrawn[node.drawn]
    return distinct(cards, live, work.honours, _special(work, node))


@inlined
def _order(work: Workspace, node: Node, depth: int) -> int:
    mine, his = node.mover.hand, node.other.hand
    if node.led == NO_CARD:
        return order_leads(work, depth, mine, his, node.drawn, work.honours, _special(work, node))
    cards = _distinct(work, node, replies(mine, node.led, work.head))
    return order_replies(work, depth, cards, node.led, node.drawn)


@compiled
def _value(work: Workspace, after: Node, seat: int, gain: int, guess: int, low: int, high: int) -> int:
    """What `gain` and then `after` are worth to `seat`, held between `low` and `high`.

    It closes in from `guess` in growing strides, as MTD(f) does.
    """
    goal, stride = guess, 0
    while low < high:
        goal = min(max(goal, low + 1), high)
        if after.seat == seat:
            value = gain + search(work, after, goal - gain)
        else:
            value = gain - search(work, after, 1 + gain - goal)
        if value >= goal:
            low = min(value, high)
            goal = low + 1 + min(stride >> 1, (high - low) >> 1)
        else:
            high = max(value, low)
            goal = high - min(stride >> 1, (high - low) >> 1)
        stride += 1 + (stride >> 1)
    return low


@compiled
def _first_guess(work: Workspace, node: Node) -> int:
    return (assured(work, node, True) - assured(work, node, False)) >> 1


@compiled
def _begin(work: Workspace, talon: Any, turnup: int, draw: bool) -> None:
    lay_talon(work, talon, turnup, draw)
    work.deal_salt = mix(work.payoff_salt, lowest(turnup) << 1 | work.dealer)
    for drawn in range(work.to_draw - 1, -1, -1):
        work.deal_salt = mix(work.deal_salt, lowest(talon[drawn]))
    if work.to_draw:
        forget_drawing(work)


@compiled
def _side(work: Workspace, sides: Any, seat: int) -> Side:
    hand, hopes, tricks, total = sides[seat, 0], sides[seat, 1], sides[seat, 2], sides[seat, 3]
    return Side(hand, still_hoped(work, hopes, hand, sides[1 - seat, 0], seat, 0), tricks, total)


@inlined
def _scored(work: Workspace, side: Side) -> Side:
    return Side(side.hand, side.hopes, side.tricks, side.total if work.keeps_score else 0)


@inlined
def _root(work: Workspace, deal: Deal) -> tuple[Node, int]:
    """The deal as a node, and what the card points taken so far add to its mover's payoff."""
    node, lead = node_of(deal), card_points(deal.won[deal.seat]) - card_points(deal.won[1 - deal.seat])
    root = Node(_scored(work, node.mover), _scored(work, node.other), node.seat, node.led, int64(0))
    return root, work.per_card_point * lead


@compiled
def _evaluate(work: Workspace, node: Node, cards: int, banked: int, enough: int, values: Any) -> None:
    searched = _distinct(work, node, cards)
    value = _first_guess(work, node)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if searched >> card & 1:
            after, gain = play(work, node, card)
            value = _value(work, after, node.seat, gain, value, -enough - banked, enough - banked)
        values[card] = banked + value


@entry(array(WORKSPACE), array(np.int64, 2), array(np.int64), bool, *[int] * 6, array(np.int64))
def evaluate(
    works: Any,
    sides: Any,
    talon: Any,
    draw: bool,
    turnup: int,
    seat: int,
    led: int,
    cards: int,
    banked: int,
    enough: int,
    values: Any,
) -> None:
    """Puts in `values` what each of `cards` is worth to `seat`. `sides` has a `Side` in each row."""
    work = works[0]
    _begin(work, talon, turnup, draw)
    node = Node(_side(work, sides, seat), _side(work, sides, 1 - seat), seat, led, int64(0))
    _evaluate(work, node, cards, banked, enough, values)


@entry(array(WORKSPACE), array(DEAL), int, int, array(np.int64, 2))
def evaluate_deals(works: Any, deals: Any, cards: int, enough: int, values: Any) -> None:
    """As `evaluate`, for the mover of each deal, in a row of `values`."""
    work = works[0]
    for place in range(len(deals)):
        deal = deals[place]
        _begin(work, deal.talon[deal.drawn : deal.to_draw], deal.turned[deal.drawn], deal.draw)
        node, banked = _root(work, deal)
        _evaluate(work, node, cards, banked, enough, values[place])


@entry(array(WORKSPACE), array(DEAL), int, array(np.int64))
def evaluate_endings(works: Any, deals: Any, enough: int, values: Any) -> None:
    """Puts in `values` seat 0's payoff in each deal. In each the talon is drawn, or a race is won."""
    work = works[0]
    _begin(work, values[:0], int64(0), deals[0].draw)
    value = int64(0)
    for place in range(len(deals)):
        node, banked = _root(work, deals[place])
        sign = 1 - 2 * node.seat
        # Neighbours are the same deal after another card, so each value is a good guess at the next.
        guess, low, high = sign * value - banked, -enough - banked, enough - banked
        value = sign * (banked + _value(work, node, node.seat, int64(0), guess, low, high))
        values[place] = value
