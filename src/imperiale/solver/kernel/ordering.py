"""Which card to try first. Rules of thumb make a start, and each card gains credit when it proves a point.

Credit is kept by the shape of the card's suit, so what one ending teaches serves in all that are like it.
It changes how soon a value is found, and never the value.
"""

from .bits import TRUMPS, above, beating, distinct, replies, suit_of
from .jit import count, inlined, lowest
from .state import Workspace
from .suits import shape

# A move is its merit, then where its credit is kept, then its card.
_CARD_BITS, _PLACE_BITS = 5, 16
# Above the places for shapes lie those for the tricks in which cards are drawn.
_DRAWING = 10 << 12


@inlined
def order_leads(
    work: Workspace, depth: int, mine: int, his: int, drawn: int, honours: int, special: int
) -> int:
    """Lists the leads worth trying at `depth`, best first, and returns their number."""
    live = mine | his | work.undrawn[drawn]
    cards, listed = distinct(mine, live, honours, special), 0
    my_trumps, his_trumps = count(mine & TRUMPS), count(his & TRUMPS)
    balance = min(my_trumps, 1) + 2 * min(his_trumps, 1) + (my_trumps > his_trumps > 0)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if drawn < work.to_draw:
            place = _DRAWING + (drawn << 11 | 32 << 5 | card)
        else:
            kind = balance if card >= 8 else 5 + count(live & honours & 0xF0)
            place = (
                kind << 12
                | shape(mine >> (card & 24), his >> (card & 24), 0) << 3
                | count(live & above(card))
            )
        choices = count(distinct(replies(his, card, work.head), live, honours, special))
        _insert(work, depth, listed, 16 * (_promise(card, his) - 24 * choices), place, card)
        listed += 1
    return listed


@inlined
def order_replies(work: Workspace, depth: int, cards: int, led: int, drawn: int) -> int:
    """Lists `cards` at `depth`: the cheapest that wins comes first, unless another has earned more credit."""
    listed = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        place = _DRAWING + (drawn << 11 | led << 5 | card) if drawn < work.to_draw else 0
        _insert(work, depth, listed, 32 * (beating(led) >> card & 1) - (card & 7), place, card)
        listed += 1
    return listed


@inlined
def card_at(work: Workspace, depth: int, turn: int) -> int:
    card: int = work.moves[depth, turn] & 31
    return card


@inlined
def reward(work: Workspace, depth: int, turn: int) -> None:
    """The card tried at `turn` has succeeded, where all before it failed."""
    if turn:
        for tried in range(turn + 1):
            place = work.moves[depth, tried] >> _CARD_BITS & (1 << _PLACE_BITS) - 1
            if place:
                pace = 4 if place >= _DRAWING else 1
                work.credit[place] += pace * ((64 if tried == turn else -64) - (work.credit[place] >> 7))


@inlined
def forget_drawing(work: Workspace) -> None:
    """What was learnt of one talon is no guide to the next."""
    credit = work.credit
    for place in range(_DRAWING, len(credit)):
        credit[place] = 0


@inlined
def _promise(card: int, his: int) -> int:
    """Winners from the top; then cards that force a trump; then losers from the bottom."""
    rank = card & 7
    if not his & suit_of(card):
        return 30 - rank if card >= 8 and his & TRUMPS else 50
    if his & above(card):
        return (20 if card >= 8 else 10) - rank
    return 40 + rank


@inlined
def _insert(work: Workspace, depth: int, listed: int, merit: int, place: int, card: int) -> None:
    move = ((merit + work.credit[place]) << _PLACE_BITS | place) << _CARD_BITS | card
    while listed and work.moves[depth, listed - 1] < move:
        work.moves[depth, listed] = work.moves[depth, listed - 1]
        listed -= 1
    work.moves[depth, listed] = move
