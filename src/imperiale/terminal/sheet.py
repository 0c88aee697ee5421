"""A deal's score sheet."""

from rich.text import Text

from ..game import Reason, Score, Scored, Took, View, Wiped
from ..words import Narrator
from ..words.scoring import reason_name
from .console import columns, line, shortened

#: Three of them must fit beside the longest reason.
_NAME_OVER_A_COLUMN = 12


def deal_sheet(narrator: Narrator, view: View) -> list[Text]:
    words, seats = narrator.words, range(view.rules.players)
    rows = [
        [words.say("Trick"), "", *(shortened(narrator.name(seat), _NAME_OVER_A_COLUMN) for seat in seats)],
        ["", words.say("Before the deal"), *map(str, view.opening.scores)],
        *_scores(narrator, view),
        ["", words.say("Score"), *map(str, view.scores)],
        ["", words.say("Tricks"), *map(str, view.tricks)],
        [
            "",
            words.say("Card points"),
            *(str(view.card_points[s] - view.opening.card_points[s]) for s in seats),
        ],
    ]
    score_row = len(rows) - 3
    if view.deal_number > 1:
        rows.append(["", words.say("Card points in the match"), *map(str, view.card_points)])
    lines = columns(rows, "><" + ">" * len(seats), {0: "dim", score_row: "bold"})
    title = words.say("Sheet of deal {number} (a score is imperials + loose points)", number=view.deal_number)
    return [line(title, "bold"), *lines]


def _scores(narrator: Narrator, view: View) -> list[list[str]]:
    words, scores, trick, rows = narrator.words, list(view.opening.scores), 0, []
    for event in view.events:
        if isinstance(event, Took):
            trick += 1
        if isinstance(event, Scored):
            cards = event.cards if event.reason is Reason.HONOURS else ()
            row = [str(trick or "-"), reason_name(words, event.reason, cards)]
            change, scores[event.seat] = event.points, event.score
        elif isinstance(event, Wiped):
            row = ["", words.say("wiped")]
            change, scores[event.seat] = -event.points, Score(scores[event.seat].imperials, 0)
        else:
            continue
        cell = f"{change:+} = {scores[event.seat]}"
        rows.append(row + [cell if seat == event.seat else "" for seat in range(len(scores))])
    return rows
