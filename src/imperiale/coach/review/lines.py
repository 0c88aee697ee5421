"""Why a card is worse: the best play after it, set beside the best play after the better card."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ...bots.equity import Chances, equity_after
from ...bots.hindsight import as_judged
from ...bots.judging import ROUNDING
from ...bots.pimc import Evaluation
from ...game import Card, Cards, Deal, Match, Reason, Scored, Showed, Wiped
from ...words.review import Effect, Harm

#: Where cards are hidden, lines are followed in the samples that lie at these shares of the whole loss.
EXAMPLES = 0.5, 0.25, 0.75
MOST_EFFECTS = 3
_SHOWN = Reason.SEQUENCE, Reason.SET, Reason.TURNED, Reason.WHITE, Reason.TOMBEE
_MISSED = {Reason.TOMBEE: Harm.MISSES_TOMBEE, Reason.WHITE: Harm.MISSES_WHITE}
_ALLOWED = {Reason.TOMBEE: Harm.ALLOWS_TOMBEE, Reason.WHITE: Harm.ALLOWS_WHITE}


@dataclass(frozen=True, slots=True)
class Explanation:
    #: What goes wrong, in the order of telling. Where cards were hidden, in one typical sample.
    effects: tuple[Effect, ...]
    #: The shares of the samples in which the card does worse, and just as well.
    worse_in: float
    equal_in: float
    #: The play after the card, and after the better one. Empty where they would show sampled cards.
    lines: tuple[Cards, ...] = ()


def explain(card: Card, best: Card, evaluation: Evaluation) -> Explanation | None:
    """None if no sample shows it, so that the grade rests on the policy's opinion."""
    gaps, stories = evaluation.column(best) - evaluation.column(card), []
    if not np.any(gaps > ROUNDING):
        return None
    for example in _examples(gaps):
        deal = Match.imagined(evaluation.pimc.view, evaluation.layout(example)).current
        assert deal
        ends = [as_judged(deal, each) for each in (card, best)]
        stories.append(tuple(effects(deal, *ends)))
        lines = tuple(end.plays[len(deal.plays) :] for end in ends)
    worse_in, equal_in = float(np.mean(gaps > ROUNDING)), float(np.mean(abs(gaps) <= ROUNDING))
    return Explanation(typical(stories), worse_in, equal_in, lines if len(gaps) == 1 else ())


def typical(stories: list[tuple[Effect, ...]]) -> tuple[Effect, ...]:
    """What one sample has in common with another, if any has: the rest is a fluke of that sample."""
    seen = Counter((effect.harm, effect.cards) for story in stories for effect in story)
    shared = [tuple(effect for effect in story if seen[effect.harm, effect.cards] > 1) for story in stories]
    return max(shared, key=len) or stories[0]


def _examples(gaps: Chances) -> list[int]:
    order = np.argsort(gaps, kind="stable")
    lost = np.cumsum(np.maximum(gaps[order], 0))
    return list(dict.fromkeys(order[np.searchsorted(lost, lost[-1] * np.array(EXAMPLES))].tolist()))


def effects(start: Deal, bad: Deal, good: Deal) -> Iterator[Effect]:
    """What the mover suffers by one end and not by the other: the causes, and then what they lead to."""
    seat = start.position.turn
    assert seat is not None
    causes = [*_imperials(seat, bad, good), *_honours(seat, bad, good), *_tricks(seat, bad, good)]
    results = [*_match(seat, bad, good)] or [*_counting(seat, start, bad, good)]
    if not (causes or results) and equity_after(bad)[seat] < equity_after(good)[seat]:
        results = [Effect(Harm.WORSE_SCORE)]
    if bad.board.format.by_card_points:
        causes, results = [*_card_points(seat, bad, good)] or causes, [*_match(seat, bad, good)]
    yield from causes[: MOST_EFFECTS - bool(results)]
    yield from results[:1]


def _imperials(seat: int, bad: Deal, good: Deal) -> Iterator[Effect]:
    def only_in(deal: Deal, other: Deal) -> list[Showed]:
        # By their cards, since those of the trumps make one imperial in three ways.
        elsewhere = {(e.seat, e.cards) for e in other.events if isinstance(e, Showed)}
        return [e for e in deal.events if isinstance(e, Showed) and (e.seat, e.cards) not in elsewhere]

    yield from (
        Effect(_MISSED.get(e.kind, Harm.MISSES), e.cards) for e in only_in(good, bad) if e.seat == seat
    )
    yield from (
        Effect(_ALLOWED.get(e.kind, Harm.ALLOWS), e.cards) for e in only_in(bad, good) if e.seat != seat
    )


def _honours(seat: int, bad: Deal, good: Deal) -> Iterator[Effect]:
    position = bad.position
    honours = set(position.rules.honours(position.trumps))
    theirs = {card for other, won in enumerate(position.won) if other != seat for card in won}
    kept = honours.intersection(good.position.won[seat])
    if len(honours.intersection(position.won[seat])) >= len(kept):
        return
    lost = [card for card in position.rules.honours(position.trumps) if card in kept and card in theirs]
    if own := tuple(card for card in lost if card in position.played[seat]):
        yield Effect(Harm.CAUGHT, own)
    if escaped := tuple(card for card in lost if card not in own):
        yield Effect(Harm.ESCAPES, escaped)


def _tricks(seat: int, bad: Deal, good: Deal) -> Iterator[Effect]:
    """A race may stop in mid-deal, and then the counts cannot be compared."""
    fewer = good.position.tricks[seat] - bad.position.tricks[seat]
    if fewer > 0 and bad.position.turn is None:
        yield Effect(Harm.TRICKS, number=fewer)


def _card_points(seat: int, bad: Deal, good: Deal) -> Iterator[Effect]:
    if (fewer := good.card_points[seat] - bad.card_points[seat]) > 0:
        yield Effect(Harm.CARD_POINTS, number=fewer)


def _match(seat: int, bad: Deal, good: Deal) -> Iterator[Effect]:
    def lost(deal: Deal) -> bool:
        return deal.board.over and seat not in deal.board.winners

    if lost(bad) and not lost(good):
        yield Effect(Harm.LOSES_MATCH)
    elif good.board.winners == (seat,) != bad.board.winners:
        yield Effect(Harm.MISSES_WIN)


def _counting(seat: int, start: Deal, bad: Deal, good: Deal) -> Iterator[Effect]:
    """Wipes, and imperials made of 24 points."""

    def wipes(deal: Deal, own: bool) -> list[int]:
        news = deal.events[len(start.events) :]
        return [e.points for e in news if isinstance(e, Wiped) and (e.seat if own else e.by) == seat]

    def counted(deal: Deal, own: bool) -> int:
        """The imperials that points make from here on."""
        news = [
            e for e in deal.events[len(start.events) :] if isinstance(e, Scored) and (e.seat == seat) == own
        ]
        return sum(e.gained - (e.reason in _SHOWN) for e in news)

    if wipes(bad, own=True) and not wipes(good, own=True):
        yield Effect(Harm.WIPED, number=sum(wipes(bad, own=True)))
    if counted(bad, own=True) < counted(good, own=True):
        yield Effect(Harm.FEWER_IMPERIALS if counted(bad, own=True) else Harm.SHORT_OF_24)
    if counted(bad, own=False) > counted(good, own=False):
        yield Effect(Harm.ALLOWS_MORE_IMPERIALS if counted(good, own=False) else Harm.ALLOWS_24)
    if wipes(good, own=False) and not wipes(bad, own=False):
        yield Effect(Harm.NO_WIPE, number=sum(wipes(good, own=False)))
