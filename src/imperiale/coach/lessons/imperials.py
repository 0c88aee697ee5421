"""The five imperials that cards make."""

from ...words import later
from .goals import show_an_imperial
from .lesson import Chapter, Lesson

CHAPTER = Chapter(
    later("The five imperials"),
    (
        Lesson(
            id="sequence",
            title=later("The sequence"),
            idea=later(
                "These four, in any one suit, are a whole imperial. You show them when you take a trick."
            ),
            example="KS QS JS AS",
            task=later("Take the trick, but keep all four."),
            goal=show_an_imperial,
            moral=later(
                "24 points at once, and they wipe too. The table marks such cards in gold, and shows them for"
                " you."
            ),
        ),
        Lesson(
            id="set",
            title=later("The set"),
            idea=later("Four kings, four queens, four jacks, four aces or four sevens are an imperial too."),
            example="7S 7H 7D 7C",
            task=later("Take the trick, and show your sevens."),
            goal=show_an_imperial,
            moral=later("Four little cards, 24 points. Now that they are shown, you may play them freely."),
        ),
        Lesson(
            id="turned",
            title=later("The turned imperial"),
            idea=later("The dealer may count the turn-up as the fourth card of the sequence in trumps."),
            example="KH QH JH AH",
            task=later("You are the dealer. Take the trick."),
            goal=show_an_imperial,
            moral=later(
                "Your king, queen and ace, with the jack turned up. It counts only while the turn-up lies in "
                "the talon."
            ),
        ),
        Lesson(
            id="white",
            title=later("The white imperial"),
            idea=later("You were dealt no king, queen or jack. Such a poor hand is an imperial too."),
            task=later("Take a trick to score it."),
            goal=show_an_imperial,
            moral=later("One trick was enough. What you draw later makes no difference."),
        ),
        Lesson(
            id="tombee",
            title=later("The tombée"),
            idea=later(
                "Have the king and queen of trumps, and take its jack and ace in your tricks: that is a "
                "tombée."
            ),
            task=later("You have taken the jack. Catch the ace."),
            goal=show_an_imperial,
            moral=later("The fifth imperial! Your king and queen count even after you have played them."),
        ),
    ),
)
