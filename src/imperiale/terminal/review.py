"""A review, printed deal by deal as it comes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich.progress import BarColumn, Progress, TextColumn
from rich.text import Text

from ..coach.review.deal import DealReview, Move
from ..coach.review.report import comment
from ..coach.review.summary import Summary
from ..game import Deal, Match
from ..record.stand_ins import count_by_seat, read_stand_ins
from ..words import Narrator, Words
from ..words.advice import percent
from ..words.choices import seat_names
from ..words.review import change, hindsight, small_percent, verdict_name
from .console import line, open_console, print_lines, shortened, table, wrapped

_NAME_OVER_A_COLUMN = 16
#: Smaller gains in hindsight come at nearly every trick, and would bury the mistakes.
NOTABLE_HINDSIGHT = 0.05


class ReviewPrinter:
    def __init__(self, words: Words, match: Match) -> None:
        self._words, self._match, self._console = words, match, open_console()
        self._narrator = Narrator(words, seat_names(words, match.heading))
        self._name = self._narrator.name

    @contextmanager
    def progress(self, deal: Deal) -> Iterator[Callable[[], None]]:
        """A bar on standard error, if that is a terminal. Call what it gives for each card."""
        console = open_console(stderr=True)
        title = self._words.say(
            "Deal {number} of {count}", number=deal.number, count=len(self._match.all_deals)
        )
        columns = TextColumn("{task.description}"), BarColumn()
        with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task(title, total=len(deal.plays))
            yield lambda: bar.advance(task)

    def deal(self, review: DealReview) -> None:
        print_lines(self._console, self._deal(review))

    def summary(self, summaries: Sequence[Summary]) -> None:
        print_lines(self._console, self._summary(summaries))

    def _deal(self, review: DealReview) -> Iterator[Text]:
        words = self._words
        yield line(words.say("Deal {number}", number=review.number), "bold underline")
        for move in review.moves:
            if move.grade.explanation:
                verdict = f"{verdict_name(words, move.grade.verdict)}, {change(words, -move.grade.loss)}"
                yield from wrapped(self._console, f"{self._place(move)} · {verdict}", "bold")
                yield from wrapped(self._console, comment(words, move.grade), indent=2)
        if not any(move.grade.explanation for move in review.moves):
            yield line(words.say("No mistakes."))
        apart = words.say("Hindsight")
        for move in review.moves:
            if move.hindsight and move.hindsight.gain >= NOTABLE_HINDSIGHT:
                yield from wrapped(self._console, f"{self._place(move)} · {apart}", "dim")
                yield from wrapped(self._console, hindsight(words, *move.hindsight), "dim", indent=2)
        if self._match.over and review.number == len(self._match.deals):
            yield from wrapped(self._console, self._narrator.result(self._match.board))
        elif review.standings:
            chances = ", ".join(
                f"{self._name(seat)} {percent(words, chance)}"
                for seat, chance in enumerate(review.standings[-1])
            )
            yield from wrapped(
                self._console, words.say("Chances after this deal: {chances}", chances=chances)
            )
        yield line()

    def _place(self, move: Move) -> str:
        trick = self._words.say("Trick {number}", number=move.trick)
        return f"{trick} · {self._name(move.seat)} · {self._words.card(move.grade.card)}"

    def _summary(self, summaries: Sequence[Summary]) -> Iterator[Text]:
        words = self._words
        rows = [
            ["", *(shortened(self._name(seat), _NAME_OVER_A_COLUMN) for seat in range(len(summaries)))],
            [words.say("Decisions"), *(str(each.decisions) for each in summaries)],
            [words.say("Mistakes"), *(str(each.mistakes) for each in summaries)],
            [
                words.say("Loss per decision"),
                *(small_percent(words, each.loss_a_decision) for each in summaries),
            ],
        ]
        if self._match.deals:
            rows.append([words.say("Gained by play"), *(change(words, each.by_play) for each in summaries)])
            rows.append([words.say("Gained by luck"), *(change(words, each.by_luck) for each in summaries)])
        yield line(words.say("Summary"), "bold underline")
        yield from table(rows, "<" + ">" * len(summaries))
        if note := self._narrator.stand_ins(count_by_seat(read_stand_ins(self._match), len(summaries))):
            yield from wrapped(self._console, note)
        for seat, summary in enumerate(summaries):
            if summary.costliest:
                yield line()
                yield line(words.say("Costliest mistakes: {name}", name=self._name(seat)), "bold")
            for deal, _, trick, card, best, loss in summary.costliest:
                place = words.say("Deal {deal}, trick {trick}", deal=deal, trick=trick)
                choice = words.say("{card} instead of {best}", card=card, best=best)
                yield line(f"  {place} · {choice} · {change(words, -loss)}")
        if len(summaries) > 2:
            yield line()
            yield from wrapped(self._console, words.say("With three players, all figures are estimates."))
