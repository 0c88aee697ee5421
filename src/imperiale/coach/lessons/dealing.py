"""The first tricks of a deal, on whole hands."""

from ...words import later
from .goals import lead_a_sure_winner, lead_from_your_point, lose_the_trick, take_the_trick
from .lesson import Chapter, Lesson

CHAPTER = Chapter(
    later("How a deal begins"),
    (
        Lesson(
            id="draw",
            title=later("The talon"),
            idea=later(
                "Each player is dealt 12 cards. The other 8 are the talon. After each trick you both draw "
                "one, the winner first."
            ),
            introduces="talon",
            task=later("Take the trick, and draw first."),
            goal=take_the_trick,
            moral=later("You hold 12 cards again. The talon lasts for four tricks."),
        ),
        Lesson(
            id="turn-up",
            title=later("The turn-up"),
            idea=later(
                "The talon’s face-up card, the turn-up, sets trumps. It is drawn last, by the loser of this "
                "fourth trick."
            ),
            task=later("Get that king of trumps."),
            goal=lose_the_trick,
            moral=later("One trick lost, and the best card in the game is yours."),
        ),
        Lesson(
            id="point",
            title=later("The announcement"),
            idea=later(
                "Who starts? Each adds up one suit: ace 11, pictures 10, others their number. The best total,"
                " the point, plays first."
            ),
            introduces="point",
            task=later("Play from the suit that makes your 40."),
            goal=lead_from_your_point,
            moral=later(
                "Your rival said “good”: your point is higher. The table always announces for you, and you "
                "may start with any card."
            ),
        ),
        Lesson(
            id="lead",
            title=later("Why the lead matters"),
            idea=later(
                "To play first is to lead. You choose the suit, and your rival must follow, even with an "
                "honour."
            ),
            task=later("Lead the card that nothing can beat."),
            goal=lead_a_sure_winner,
            moral=later(
                "The jack was your rival’s only trump, so it had to fall. The lead has won you 8 points."
            ),
        ),
    ),
)
