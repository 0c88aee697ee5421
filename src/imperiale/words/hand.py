"""What a player is told about the cards in his hand."""

from ..game import Card, Cards, IllegalCard, View
from ..game.illegal import MustFollowSuit, MustHead, MustLeadTrump, MustTrump, NotInHand, OutOfTurn
from ..game.imperials import Imperial
from ..game.marks import card_to_beat
from .scoring import reason_name
from .words import Words


def why_illegal(words: Words, view: View, card: Card) -> str | None:
    """The rule that forbids a card; None if none does."""
    error: IllegalCard | None = view.objection(card)
    match error:
        case None:
            return None
        case OutOfTurn():
            return words.say("It is not your turn.")
        case NotInHand():
            return words.say("You do not hold {card}.", card=card)
        case MustLeadTrump():
            return words.say("The first lead must be a trump ({suit}).", suit=view.trumps)
        case MustFollowSuit():
            return words.say("You must follow suit ({suit}) while you can.", suit=view.trick[0].suit)
        case MustTrump():
            return words.say("You cannot follow suit, so you must play a trump ({suit}).", suit=view.trumps)
        case MustHead():
            return words.say("You must head the trick: you can beat {card}.", card=card_to_beat(view))
    return words.error(error)


def unshown_mark(words: Words, imperial: Imperial) -> str:
    return words.say("You hold: {what}. Win a trick to show it.", what=reason_name(words, *imperial))


def tombee_mark(words: Words, lacking: Cards) -> str:
    return words.say("A tombée is under way: take {cards} in your tricks.", cards=words.cards(lacking))


def breaking(words: Words, card: Card, imperials: list[Imperial]) -> str:
    lost = ", ".join(reason_name(words, *imperial) for imperial in imperials)
    return words.say("Playing {card} gives up: {what}.", card=card, what=lost)
