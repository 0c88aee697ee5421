"""A record, set out for a person to follow."""

from collections.abc import Iterator
from itertools import count

from rich.text import Text

from ..game import Announced, Deal, Drew, Match, Played, Showed, Took, View
from ..game.view import seen_by
from ..words import Narrator, Words
from ..words.choices import format_label, game_name, seat_names
from ..words.scoring import reason_name
from .console import CARD_WIDTH, NAME_WIDTH, columns, line, narrow_width, shortened, table
from .sheet import deal_sheet


def transcript(words: Words, match: Match) -> Iterator[Text]:
    narrator = Narrator(words, seat_names(words, match.heading))
    yield line(
        f"{game_name(words, match.rules)} ({match.rules}) · {format_label(words, match.format).name}", "bold"
    )
    yield from map(line, match.heading.notes)
    if match.heading.helped:
        yield line(words.say("A hint or an undo was used."))
    for deal in match.all_deals:
        yield line()
        yield line(words.say("Deal {number}", number=deal.number), "bold underline")
        yield from _opening(narrator, deal)
        if deal.plays:
            yield line()
            yield from _tricks(narrator, deal)
        yield line()
        yield from deal_sheet(
            narrator, View.of(None, match.rules, deal.opening, deal.board, None, seen_by(None, deal))
        )
    yield line()
    yield from _standing(narrator, match)


def _opening(narrator: Narrator, deal: Deal) -> Iterator[Text]:
    words, layout = narrator.words, deal.layout
    yield line(narrator.event(deal.events[0]))
    rows = [[narrator.name(seat), words.cards(hand)] for seat, hand in enumerate(layout.hands)]
    if layout.talon:
        rows.append([words.say("Talon"), words.cards((*layout.talon, layout.turnup))])
    yield from columns(rows, "<<")
    for event in deal.events:
        if isinstance(event, Played):
            break
        if isinstance(event, Announced | Showed):
            yield line(narrator.event(event))


def _tricks(narrator: Narrator, deal: Deal) -> list[Text]:
    words = narrator.words
    rows = [[words.say("Trick"), words.say("Led by"), words.say("Cards"), words.say("Taken by"), ""]]
    numbers, leading = count(1), True
    for event in deal.events:
        if isinstance(event, Played):
            if leading:
                rows.append(
                    [str(next(numbers)), shortened(narrator.name(event.seat), NAME_WIDTH), "", "", ""]
                )
            rows[-1][2] += f"{words.card(event.card):>{CARD_WIDTH}}"
            leading = False
        elif isinstance(event, Took):
            rows[-1][3], leading = shortened(narrator.name(event.seat), NAME_WIDTH), True
        elif isinstance(event, Drew) and event.card:
            rows[-1][4] += f"{'' if rows[-1][4] else words.say('drawn:')} {words.card(event.card)}"
        elif isinstance(event, Showed) and len(rows) > 1:
            rows.append([""] * 4 + [reason_name(words, event.kind, event.cards)])
    if not narrow_width():
        return table(rows, "><><<")
    # What was drawn or shown has no room beside its trick, and goes under it.
    return table(
        [each for *trick, aside in rows for each in (trick, ["", "", aside, ""]) if any(each)], "><><"
    )


def _standing(narrator: Narrator, match: Match) -> Iterator[Text]:
    words = narrator.words
    rows = [["", words.say("Imperials"), words.say("Loose points"), words.say("Card points")]]
    for seat, score in enumerate(match.scores):
        rows.append([narrator.name(seat), *map(str, (*score, match.card_points[seat]))])
    yield from table(rows, "<>>>")
    if match.over:
        yield line(narrator.result(match.board), "bold")
    elif match.turn is None:
        yield line(words.say("The next deal is due."))
    else:
        name, cards = narrator.name(match.turn), words.cards(match.legal_cards)
        yield line(words.say("{name} is to play one of: {cards}", name=name, cards=cards))
