"""What lessons ask for. Each goal reads what a card does on the engine, and says why that falls short."""

from ...game import Rank, Showed, Took
from ...game.cards import of_suit
from ...game.marks import breaks
from ...game.point import point_of
from ...words import Words
from .lesson import LEARNER, Outcome


def obey_the_rules(words: Words, outcome: Outcome) -> str | None:
    """Any legal card will do."""
    return None


def take_the_trick(words: Words, outcome: Outcome) -> str | None:
    """For a learner who follows suit, second of two."""
    if _takes(outcome):
        return None
    card, (led,) = outcome.card, outcome.before.trick
    if card.rank is Rank.ACE:
        return words.say(
            "In this game the ace is below the jack, so {card} loses to {led}.", card=card, led=led
        )
    return words.say("{card} is lower than {led}, so it loses the trick.", card=card, led=led)


def lose_the_trick(words: Words, outcome: Outcome) -> str | None:
    if not _takes(outcome):
        return None
    return words.say(
        "{card} takes the trick. You would draw first, and leave {turnup} to your rival.",
        card=outcome.card,
        turnup=outcome.before.turnup,
    )


def keep_your_honour(words: Words, outcome: Outcome) -> str | None:
    if not _is_honour(outcome):
        return None
    return words.say("{card} is an honour. Your rival would take it, and score 4 more.", card=outcome.card)


def score_your_honour(words: Words, outcome: Outcome) -> str | None:
    if not _takes(outcome):
        return take_the_trick(words, outcome)
    if _is_honour(outcome):
        return None
    return words.say(
        "{card} takes the trick, but is no honour itself. That leaves you with {points}.",
        card=outcome.card,
        points=words.points(outcome.after.scores[LEARNER].points),
    )


def lead_from_your_point(words: Words, outcome: Outcome) -> str | None:
    hand = outcome.before.hand
    suit = of_suit(hand, outcome.card.suit)
    if point_of(suit) == point_of(hand):
        return None
    values = " + ".join(str(card.value) for card in suit)
    return words.say("That suit adds up to less: {sum}.", sum=f"{values} = {point_of(suit)}")


def lead_a_sure_winner(words: Words, outcome: Outcome) -> str | None:
    """For the first trick, when any card out of sight may be the rival's."""
    card = outcome.card
    if card.suit is not outcome.before.trumps:
        return words.say("If your rival has none of that suit, any trump beats {card}.", card=card)
    if card.rank is not Rank.KING:
        return words.say("Your rival may hold a higher trump than {card}.", card=card)
    return None


def show_an_imperial(words: Words, outcome: Outcome) -> str | None:
    if any(isinstance(event, Showed) and event.seat == LEARNER for event in outcome.events):
        return None
    if _takes(outcome) and breaks(outcome.before, outcome.card):
        return words.say(
            "{card} takes the trick, but it is one of the four. They must all stay in your hand.",
            card=outcome.card,
        )
    return take_the_trick(words, outcome)


def _takes(outcome: Outcome) -> bool:
    return next(event.seat for event in outcome.events if isinstance(event, Took)) == LEARNER


def _is_honour(outcome: Outcome) -> bool:
    view = outcome.before
    return view.trumps is not None and outcome.card in view.rules.honours(view.trumps)
