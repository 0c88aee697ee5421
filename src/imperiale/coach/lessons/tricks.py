"""How a trick is played, on hands of three cards."""

from ...words import later
from .goals import obey_the_rules, take_the_trick
from .lesson import Chapter, Lesson

CHAPTER = Chapter(
    later("Taking tricks"),
    (
        Lesson(
            id="trick",
            title=later("A trick"),
            idea=later(
                "Each player lays one card on the table. The higher card takes both. That is a trick."
            ),
            task=later("Pick your card that beats the 9."),
            goal=take_the_trick,
            moral=later("Your first trick! Whoever takes a trick plays first to the next one."),
        ),
        Lesson(
            id="order",
            title=later("The order of the cards"),
            idea=later("The king is highest. Then come the queen, the jack, and only then the ace."),
            example="KC QC JC AC 10C 9C 8C 7C",
            task=later("Beat the jack."),
            goal=take_the_trick,
            moral=later("Yes: the queen beats the jack. Your ace would have lost."),
        ),
        Lesson(
            id="follow",
            title=later("Following suit"),
            idea=later(
                "There are four suits: ♠ ♥ ♦ ♣. You must play the suit of the first card, if you have it."
            ),
            task=later("Follow suit, even though you lose."),
            goal=obey_the_rules,
            moral=later("Right. You need not fear a slip: cards that you may not play are always dimmed."),
        ),
        Lesson(
            id="trumps",
            title=later("The trump suit"),
            idea=later(
                "One suit is trumps, and beats all the others. If you cannot follow suit, you must play a "
                "trump."
            ),
            introduces="trumps",
            task=later("Hearts ♥ are trumps. Beat the king."),
            goal=obey_the_rules,
            moral=later(
                "A little trump takes a king! With no trump either, you play any card, and it loses."
            ),
        ),
    ),
)
