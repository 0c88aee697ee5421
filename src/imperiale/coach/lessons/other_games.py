"""What differs in `classic` and `three`."""

from ...words import gettext_noop
from .goals import obey_the_rules, score_your_honour
from .lesson import Chapter, Lesson

CHAPTER = Chapter(
    gettext_noop("The French games"),
    (
        Lesson(
            id="classic",
            title=gettext_noop("Classic: beat it"),
            idea=gettext_noop(
                "In the French classic nobody draws. And you must head the trick: beat the card if you can."
            ),
            task=gettext_noop("Answer the jack."),
            goal=obey_the_rules,
            moral=gettext_noop(
                "Also, the player who did not deal leads first, and imperials in hand are shown straight "
                "after the deal."
            ),
        ),
        Lesson(
            id="classic-ace",
            title=gettext_noop("Classic: more to score"),
            idea=gettext_noop("Here the ace of trumps is a fifth honour."),
            example="KH QH JH AH 7H",
            task=gettext_noop("Score 4 with this trick."),
            goal=score_your_honour,
            moral=gettext_noop(
                "The best point scores 4 too, as does a dealer who turns up an honour. Taking all 12 tricks "
                "scores 48."
            ),
        ),
        Lesson(
            id="three",
            title=gettext_noop("Three players"),
            idea=gettext_noop(
                "Three play the classic game with the sixes added, and no talon. The first lead must be a "
                "trump."
            ),
            task=gettext_noop("Lead to the first trick."),
            goal=obey_the_rules,
            moral=gettext_noop(
                "Each plays alone. Tricks score from the fifth on, and an imperial wipes both rivals."
            ),
        ),
        Lesson(
            id="three-six",
            title=gettext_noop("Three: the six"),
            idea=gettext_noop("With three players, the six of trumps is an honour in place of the seven."),
            example="KH QH JH AH 6H",
            task=gettext_noop("Score 4 with this trick."),
            goal=score_your_honour,
            moral=gettext_noop("The lowest trump scores. And four sixes are one more set."),
        ),
    ),
    optional=True,
)
