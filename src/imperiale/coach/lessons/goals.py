"""What lessons ask for. Each goal reads what a card does on the engine, and says why that falls short."""

from ...game import Rank, Showed, Took
from ...game.cards import of_suit
from ...game.marks import breaks
from ...game.point import point_of
from ...words import Words
from .lesson import LEARNER, Attempt


def obey_the_rules(words: Words, attempt: Attempt) -> str | None:
    """Any legal card will do."""
    return None


def take_the_trick(words: Words, attempt: Attempt) -> str | None:
    """For a learner who follows suit, second of two."""
    if _takes(attempt):
        return None
    card, (led,) = attempt.card, attempt.before.trick
    if card.rank is Rank.ACE:
        return words.say(
            "In this game the ace is below the jack, so {card} loses to {led}.", card=card, led=led
        )
    return words.say("{card} is lower than {led}, so it loses the trick.", card=card, led=led)


def lose_the_trick(words: Words, attempt: Attempt) -> str | None:
    if not _takes(attempt):
        return None
    return words.say(
        "{card} takes the trick. You would draw first, and leave {turnup} to your rival.",
        card=attempt.card,
        turnup=attempt.before.turnup,
    )


def keep_your_honour(words: Words, attempt: Attempt) -> str | None:
    if not _is_honour(attempt):
        return None
    return words.say("{card} is an honour. Your rival would take it, and score 4 more.", card=attempt.card)


def score_your_honour(words: Words, attempt: Attempt) -> str | None:
    if not _takes(attempt):
        return take_the_trick(words, attempt)
    if _is_honour(attempt):
        return None
    return words.say(
        "{card} takes the trick, but is no honour itself. That leaves you with {points}.",
        card=attempt.card,
        points=words.points(attempt.after.scores[LEARNER].points),
    )


def lead_from_your_point(words: Words, attempt: Attempt) -> str | None:
    hand = attempt.before.hand
    suit = of_suit(hand, attempt.card.suit)
    if point_of(suit) == point_of(hand):
        return None
    values = " + ".join(str(card.value) for card in suit)
    return words.say("That suit adds up to less: {sum}.", sum=f"{values} = {point_of(suit)}")


def lead_a_sure_winner(words: Words, attempt: Attempt) -> str | None:
    """For the first trick, when any card out of sight may be the rival's."""
    card = attempt.card
    if card.suit is not attempt.before.trumps:
        return words.say("If your rival has none of that suit, any trump beats {card}.", card=card)
    if card.rank is not Rank.KING:
        return words.say("Your rival may hold a higher trump than {card}.", card=card)
    return None


def show_an_imperial(words: Words, attempt: Attempt) -> str | None:
    if any(isinstance(event, Showed) and event.seat == LEARNER for event in attempt.events):
        return None
    if _takes(attempt) and breaks(attempt.before, attempt.card):
        return words.say(
            "{card} takes the trick, but it is one of the four. They must all stay in your hand.",
            card=attempt.card,
        )
    return take_the_trick(words, attempt)


def _takes(attempt: Attempt) -> bool:
    return next(event.seat for event in attempt.events if isinstance(event, Took)) == LEARNER


def _is_honour(attempt: Attempt) -> bool:
    view = attempt.before
    return view.trumps is not None and attempt.card in view.rules.honours(view.trumps)
