"""Where points come from, and what 24 of them do."""

from ...words import later
from .goals import keep_your_honour, score_your_honour, take_the_trick
from .lesson import Chapter, Lesson

CHAPTER = Chapter(
    later("Scoring points"),
    (
        Lesson(
            id="honours",
            title=later("Honours"),
            idea=later(
                "These four trumps are the honours. Each scores 4 points for whoever takes it in a trick."
            ),
            example="KH QH JH 7H",
            introduces="points",
            task=later("Catch the jack of trumps."),
            goal=take_the_trick,
            moral=later("Your queen and your rival’s jack: two honours, 8 points."),
        ),
        Lesson(
            id="guard",
            title=later("Guard your honours"),
            idea=later("An honour in a lost trick scores for your rival. In your hand, honours wear a star."),
            task=later("You cannot beat the king. Lose cheaply."),
            goal=keep_your_honour,
            moral=later("Your rival scores only the king. Your 7 may yet score for you."),
        ),
        Lesson(
            id="tricks",
            title=later("Tricks over six"),
            idea=later(
                "A deal, one round of play, has 16 tricks. At its end, each trick over six scores 4 points."
            ),
            introduces="tricks",
            task=later("You have six. Take the last two."),
            goal=take_the_trick,
            moral=later(
                "Eight tricks are two over six: 8 points. Your rival has eight too, and scores the same."
            ),
        ),
        Lesson(
            id="imperial",
            title=later("24 make an imperial"),
            idea=later(
                "Every 24 points become an imperial. The first player with five imperials wins the match."
            ),
            introduces="imperials",
            task=later("You have 20. Score 4 more."),
            goal=score_your_honour,
            moral=later("Your first imperial! It is yours for good, and you start on the next 24."),
        ),
        Lesson(
            id="wipe",
            title=later("The wipe"),
            idea=later("Whoever gains an imperial wipes the other’s points to 0. Your rival has 20!"),
            task=later("You have 16. Get to 24 first."),
            goal=score_your_honour,
            moral=later("Your rival’s 20 points are gone. This race to 24 is the heart of the game."),
        ),
    ),
)
