"""What differs in `classic` and `three`."""

from ...words import later
from .goals import obey_the_rules, score_your_honour
from .lesson import Chapter, Lesson

CHAPTER = Chapter(
    later("The French games"),
    (
        Lesson(
            id="classic",
            title=later("Classic: beat it"),
            idea=later(
                "In the French classic nobody draws. And you must head the trick: beat the card if you can."
            ),
            task=later("Answer the jack."),
            goal=obey_the_rules,
            moral=later(
                "Also, the player who did not deal leads first, and imperials in hand are shown straight "
                "after the deal."
            ),
        ),
        Lesson(
            id="classic-ace",
            title=later("Classic: more to score"),
            idea=later("Here the ace of trumps is a fifth honour."),
            example="KH QH JH AH 7H",
            task=later("Score 4 with this trick."),
            goal=score_your_honour,
            moral=later(
                "The best point scores 4 too, as does a dealer who turns up an honour. Taking all 12 tricks "
                "scores 48."
            ),
        ),
        Lesson(
            id="three",
            title=later("Three players"),
            idea=later(
                "Three play the classic game with the sixes added, and no talon. The first lead must be a "
                "trump."
            ),
            task=later("Lead to the first trick."),
            goal=obey_the_rules,
            moral=later(
                "Each plays alone. Tricks score from the fifth on, and an imperial wipes both rivals."
            ),
        ),
        Lesson(
            id="three-six",
            title=later("Three: the six"),
            idea=later("With three players, the six of trumps is an honour in place of the seven."),
            example="KH QH JH AH 6H",
            task=later("Score 4 with this trick."),
            goal=score_your_honour,
            moral=later("The lowest trump scores. And four sixes are one more set."),
        ),
    ),
    optional=True,
)
