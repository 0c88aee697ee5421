"""The transposition table: bounds already proved. Later searches meet the same endings, so it is kept."""

from .bits import JACK_ACE, SEVENS
from .jit import count, inlined
from .state import INFINITY, TOMBEE, TRANSPOSITION_BITS, Node, Workspace
from .suits import shape


@inlined
def mix(key: int, more: int) -> int:
    """A hash of both. The factors are the usual large odd ones, which spread each bit over all above it."""
    key = (key ^ more) * 0x2545F4914F6CDD1D
    return (key ^ (key >> 32 & 0xFFFFFFFF)) * 0x5851F42D4C957F2D


@inlined
def shapes(mine: int, his: int) -> int:
    """The same for all hands that take tricks alike: ranks are relative, and the side suits in no order."""
    first, second, third = (
        shape(mine >> 8, his >> 8, 0),
        shape(mine >> 16, his >> 16, 0),
        shape(mine >> 24, his >> 24, 0),
    )
    least, most = min(first, second, third), max(first, second, third)
    return shape(mine, his, 0) | least << 9 | (first + second + third - least - most) << 18 | most << 27


@inlined
def key_of(work: Workspace, node: Node) -> int:
    mover, other = node.mover, node.other
    standing = mover.tricks | other.tricks << 5 | mover.total << 10 | other.total << 17
    if node.drawn < work.to_draw or (mover.hopes | other.hopes) & ~TOMBEE or work.per_card_point:
        key = mix(mix(work.deal_salt, mover.hand << 32 | other.hand), mover.hopes)
        return mix(mix(key, other.hopes), standing | node.seat << 24)
    live = mover.hand | other.hand
    scoring = count(live & work.honours & ~SEVENS) | (live & 1) << 3
    if mover.hopes | other.hopes:
        scoring |= count(live & JACK_ACE) << 4 | count(live & 0xF0) << 6 | (1 if mover.hopes else 2) << 9
    if work.keeps_score:
        standing |= node.seat << 24
    return mix(mix(work.payoff_salt, standing), shapes(mover.hand, other.hand) | scoring << 36)


@inlined
def _slot(key: int) -> int:
    return (key >> 64 - TRANSPOSITION_BITS & (1 << TRANSPOSITION_BITS) - 1) << 1


@inlined
def recall(work: Workspace, key: int) -> tuple[int, int]:
    """The lowest and the highest value that the position can have."""
    slot = _slot(key)
    if work.transpositions[slot] != key:
        return -INFINITY, INFINITY
    bounds = work.transpositions[slot + 1]
    return (bounds & 0xFFFF) - INFINITY, bounds >> 16


@inlined
def remember(work: Workspace, key: int, low: int, high: int) -> None:
    slot = _slot(key)
    work.transpositions[slot] = key
    work.transpositions[slot + 1] = high << 16 | low + INFINITY
