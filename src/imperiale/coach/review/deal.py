"""The review of one deal: its grades, and beside them what hindsight shows."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from ...bots.equity import equity
from ...bots.hindsight import outlook
from ...game import Card, Deal, Match
from ...words.review import Verdict
from .grading import MISTAKES, Grade, grade

#: A chance of winning the match for each seat.
Standing = tuple[float, ...]


class Hindsight(NamedTuple):
    """The card that would have done better as the cards lay, and by how much."""

    card: Card
    gain: float


@dataclass(frozen=True, slots=True)
class Move:
    """A turn with more than one legal card."""

    #: Its place among the deal's cards, from 1.
    step: int
    trick: int
    seat: int
    grade: Grade
    hindsight: Hindsight | None = None


@dataclass(frozen=True, slots=True)
class DealReview:
    number: int
    moves: tuple[Move, ...]
    #: As the cards lay: before the deal, once it is dealt, and after each card.
    standings: tuple[Standing, ...] = ()


def positions(deal: Deal) -> list[Match]:
    """The deal as a match with no earlier ones: as dealt, and after each card."""
    before = Match.at(deal.position.rules, deal.opening)
    return list(accumulate(deal.plays, Match.play, initial=before.deal_cards(deal.layout)))


def rewound(match: Match, deal: Deal, cards: int) -> Match:
    """The match as it stood after so many cards of one of its deals."""
    earlier = replace(match, board=deal.opening, deals=match.deals[: deal.number - 1], current=None)
    return list(accumulate(deal.plays[:cards], Match.play, initial=earlier.deal_cards(deal.layout)))[-1]


def grade_deal(
    deal: Deal,
    seed: int = 0,
    threads: int | None = None,
    on_card: Callable[[], object] = lambda: None,
    only: int | None = None,
) -> DealReview:
    """The grades alone, each from its player's view: those of all seats, or of `only` one."""
    moves = []
    for move in graded_cards(deal, seed, threads, only=only):
        moves += [move] if move else []
        on_card()
    return DealReview(deal.number, tuple(moves))


def graded_cards(
    deal: Deal,
    seed: int = 0,
    threads: int | None = None,
    seconds: float | None = None,
    only: int | None = None,
) -> Iterator[Move | None]:
    """For each card in turn, its move, if it was not forced. `seconds` limits the samples of one grade."""
    for step, (match, card) in enumerate(zip(positions(deal), deal.plays, strict=False), 1):
        if len(match.legal_cards) > 1 and (seat := match.turn) is not None and only in (None, seat):
            view = match.view(seat)
            yield Move(step, sum(view.tricks) + 1, seat, grade(view, card, seed, threads, seconds))
        else:
            yield None


def with_hindsight(review: DealReview, deal: Deal) -> DealReview:
    """Adds what needs every card, and so is for a finished deal alone."""
    moves = {move.step: move for move in review.moves}
    *_, whole = growing_review(deal, map(moves.get, range(1, len(deal.plays) + 1)))
    return whole


def growing_review(deal: Deal, moves: Iterable[Move | None], hurried: bool = False) -> Iterator[DealReview]:
    """The review with hindsight, as far as each card in turn."""
    now = Deal.start(deal.position.rules, deal.layout, deal.opening)
    before = equity(deal.position.rules, deal.opening, deal.layout.dealer)
    ahead = outlook(now, hurried)
    review = DealReview(deal.number, (), (before, ahead.by_seat))
    yield review
    for card, move in zip(deal.plays, moves, strict=True):
        if move and move.grade.guesses > 1:
            move = replace(move, hindsight=_hindsight(ahead.by_card, card))
        now = now.play(card)
        ahead = outlook(now, hurried)
        found = (*review.moves, move) if move else review.moves
        review = DealReview(deal.number, found, (*review.standings, ahead.by_seat))
        yield review


def _hindsight(chances: dict[Card, float], card: Card) -> Hindsight | None:
    best = max(chances, key=chances.__getitem__)
    gain = chances[best] - chances[card]
    return Hindsight(best, gain) if gain >= MISTAKES[Verdict.SLIP] else None
