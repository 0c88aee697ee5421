"""A seat's view and its events. They need no table, so lessons, reviews and puzzles can show them too."""

from collections.abc import Iterable, Sequence

from ...game import Announced, Card, Dealt, Drew, Event, Played, Scored, Showed, Suit, Took, View, Wiped
from ...game.claims import trick_points
from ...game.imperials import SEQUENCES
from ...game.marks import (
    breaks,
    known_cards,
    last_trick,
    no_choice_left,
    played_cards,
    tombee_under_way,
    unshown_imperials,
)
from ...game.rules import HAND_SIZE
from ...words import Narrator, Words
from ...words.choices import bot_name
from ...words.hand import breaking, tombee_mark, unshown_mark, why_illegal
from ...words.scoring import reason_name
from . import Json

_ALTERNATING = "SHCD"


def narrator_for(
    words: Words, names: Sequence[str | None], bots: Sequence[str | None], you: int | None
) -> Narrator:
    """A bot with no name goes by its level, and by its seat too if there are two alike."""

    def called(seat: int) -> str | None:
        if names[seat] or not (bot := bots[seat]):
            return names[seat]
        return bot_name(words, bot) + (f" {seat + 1}" if bots.count(bot) > 1 else "")

    return Narrator(words, tuple(map(called, range(len(names)))), you)


def spelt(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def fanned(cards: Iterable[Card], trumps: Suit | None) -> list[Card]:
    """As a player holds them: trumps first, the colours alternating, each suit from high to low."""
    first = _ALTERNATING.index(trumps or "S")
    return sorted(cards, key=lambda card: ((_ALTERNATING.index(card.suit) - first) % 4, card.index))


def view_json(view: View, narrator: Narrator) -> Json:
    marks = _marks(view, narrator.words)
    plays = [event for event in view.events if type(event) is Played]
    took = next((event for event in reversed(view.events) if type(event) is Took), None)
    return {
        "seat": view.seat,
        "deal_number": view.deal_number,
        "dealer": view.dealer,
        "turn": view.turn,
        "trumps": view.trumps,
        "goal": {
            "kind": view.format.kind,
            "count": view.format.length,
            "card_points": view.format.kind == "cards",
        },
        "turnup": view.turnup and str(view.turnup),
        "talon": view.talon_size,
        "hand": _hand(view, narrator.words, marks),
        "legal": spelt(view.legal_cards),
        "forced": no_choice_left(view),
        "marks": marks,
        "trick": _plays(plays[len(plays) - len(view.trick) :]),
        "last_trick": took and {"winner": took.seat, "cards": _plays(last_trick(view))},
        "played": spelt(played_cards(view)),
        "seats": [_seat(view, seat, narrator) for seat in range(view.rules.players)],
    }


def events_json(view: View, narrator: Narrator, start: int = 0) -> list[Json]:
    """The view's events, from number `start` on."""
    return [
        {"type": type(event).__name__.lower(), "text": narrator.event(event)} | _event(view, event, narrator)
        for event in view.events[start:]
    ]


def _marks(view: View, words: Words) -> list[Json]:
    marks = [
        {"kind": imperial.kind, "cards": spelt(imperial.cards), "text": unshown_mark(words, imperial)}
        for imperial in unshown_imperials(view)
    ]
    if view.trumps and (lacking := tombee_under_way(view)):
        marks.append(
            {"kind": "tombee", "cards": spelt(SEQUENCES[view.trumps]), "text": tombee_mark(words, lacking)}
        )
    return marks


def _hand(view: View, words: Words, marks: list[Json]) -> list[Json]:
    honours = view.rules.honours(view.trumps) if view.trumps else ()
    marked = {card for mark in marks for card in mark["cards"]}
    legal = view.legal_cards
    hand = []
    for card in fanned(view.hand, view.trumps):
        entry: Json = {"card": str(card)}
        if card in honours:
            entry["honour"] = True
        if entry["card"] in marked:
            entry["marked"] = True
        if legal and card not in legal:
            entry["why"] = why_illegal(words, view, card)
        elif legal and marks and (lost := breaks(view, card)):
            entry["breaks"] = breaking(words, card, lost)
        hand.append(entry)
    return hand


def _seat(view: View, seat: int, narrator: Narrator) -> Json:
    said = next((event for event in view.events if type(event) is Announced and event.seat == seat), None)
    drawn = sum(type(event) is Drew and event.seat == seat for event in view.events)
    return {
        "cards": HAND_SIZE + drawn - len(played_cards(view, seat)) if view.events else 0,
        "tricks": view.tricks[seat],
        "trick_points": trick_points(view.rules, view.tricks[seat]),
        "imperials": view.scores[seat].imperials,
        "points": view.scores[seat].points,
        "card_points": view.card_points[seat],
        "point": said and said.point,
        "speech": said and narrator.speech(said),
        "known": spelt(known_cards(view, seat)),
    }


def _plays(plays: Iterable[Played]) -> list[Json]:
    return [{"seat": play.seat, "card": str(play.card)} for play in plays]


def _event(view: View, event: Event, narrator: Narrator) -> Json:
    match event:
        case Played(seat, card):
            return {"seat": seat, "card": str(card)}
        case Took(seat, cards):
            return {"seat": seat, "cards": spelt(cards)}
        case Drew(seat, drawn):
            return {"seat": seat, "card": drawn and str(drawn)}
        case Announced(seat, answer, point):
            return {
                "seat": seat,
                "answer": answer or "point",
                "value": point,
                "speech": narrator.speech(event),
            }
        case Showed(seat, kind, cards):
            return {
                "seat": seat,
                "kind": kind,
                "name": reason_name(narrator.words, kind),
                "cards": spelt(cards),
            }
        case Scored(seat, reason, points):
            return {"seat": seat, "for": reason, "points": points, "score": event.score._asdict()}
        case Wiped(seat, points):
            return {
                "seat": seat,
                "points": points,
                "score": {"imperials": _imperials_at(view, event), "points": 0},
            }
        case Dealt(dealer, turnup, hand):
            return {
                "seat": dealer,
                "lot": narrator.lot(dealer) if view.deal_number == 1 else None,
                "deal_number": view.deal_number,
                "turnup": str(turnup),
                "hand": spelt(fanned(hand, turnup.suit)),
                "talon": view.talon_size + sum(type(each) is Drew for each in view.events),
            }


def _imperials_at(view: View, wiped: Wiped) -> int:
    imperials = view.opening.scores[wiped.seat].imperials
    for event in view.events:
        if event is wiped:
            break
        if type(event) is Scored and event.seat == wiped.seat:
            imperials = event.score.imperials
    return imperials
