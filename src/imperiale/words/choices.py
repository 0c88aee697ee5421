"""What can be chosen for a match, under names that a newcomer understands."""

from typing import NamedTuple

from ..game import Format, Rules
from ..game.errors import later
from ..game.heading import Heading
from .words import Words


class Label(NamedTuple):
    name: str
    about: str

    def said(self, words: Words) -> "Label":
        return Label(words.say(self.name), words.say(self.about))


#: The ready games, under their rules as a record spells them.
GAMES = {
    "talon": Label(
        later("With a talon"), later("For two, as in Ukraine: you draw after the first four tricks.")
    ),
    "classic": Label(
        later("French classic"), later("For two: no drawing, and you must beat a card if you can.")
    ),
    "three": Label(later("French for three"), later("The classic game for three, with 36 cards.")),
    "talon players=3": Label(
        later("Ukrainian for three"), later("For three, with 36 cards and nothing to draw.")
    ),
}
LENGTHS = ("race 5", "race 3", "deals 5", "cards 5")
LEVELS = {
    "random": Label(later("Random"), later("Plays any card that the rules allow.")),
    "novice": Label(later("Novice"), later("Plays by rules of thumb. Good for a first match.")),
    "club": Label(later("Club player"), later("Thinks a little ahead. A fair opponent.")),
    "master": Label(later("Master"), later("Very strong, and never sees your cards.")),
}
#: The house rules, each as a switch: the setting when it is on, the one when it is off, and its label.
HOUSE_RULES = (
    (
        "draw=yes",
        "draw=no",
        Label(
            later("Draw from the talon"),
            later("Both draw after each trick while it lasts. For two players only."),
        ),
    ),
    (
        "show=trick",
        "show=deal",
        Label(
            later("Imperials need a trick"),
            later("You show them when you win a trick, not straight after the deal."),
        ),
    ),
    (
        "first_lead=point",
        "first_lead=elder",
        Label(later("The best point leads"), later("Otherwise the player after the dealer leads first.")),
    ),
    (
        "head=yes",
        "head=no",
        Label(later("Beat it if you can"), later("You must head the trick when you are able to.")),
    ),
    (
        "trump_lead=yes",
        "trump_lead=no",
        Label(later("Open with a trump"), later("The first lead of a deal must be a trump.")),
    ),
    (
        "ace_honour=yes",
        "ace_honour=no",
        Label(later("The ace is an honour"), later("The ace of trumps scores 4 too.")),
    ),
    (
        "six_honour=yes",
        "six_honour=no",
        Label(
            later("The six is an honour"),
            later("With three players, the six of trumps scores in place of the seven."),
        ),
    ),
    (
        "turnup_scores=yes",
        "turnup_scores=no",
        Label(later("The turn-up scores"), later("The dealer scores 4 for turning up an honour.")),
    ),
    (
        "point_scores=yes",
        "point_scores=no",
        Label(later("The point scores"), later("The best point scores 4.")),
    ),
    ("capot=yes", "capot=no", Label(later("Capot"), later("Winning every trick scores 48."))),
)


def game_name(words: Words, rules: Rules) -> str:
    ready = next((label for text, label in GAMES.items() if Rules.parse(text) == rules), None)
    return words.say(ready.name if ready else later("House rules"))


def bot_name(words: Words, bot: str) -> str:
    """A level's name; any other bot goes by its own."""
    return words.say(LEVELS[bot].name) if bot in LEVELS else bot


def format_label(words: Words, format: Format) -> Label:
    n = format.length
    if format.kind == "race":
        return Label(
            words.plural("Race to {n} imperial", "Race to {n} imperials", n),
            words.say("The first to get there wins, even in the middle of a deal."),
        )
    if format.kind == "deals":
        return Label(words.plural("{n} deal", "{n} deals", n), words.say("The most imperials wins."))
    return Label(
        words.plural("{n} deal for card points", "{n} deals for card points", n),
        words.say("The most card points in the tricks wins."),
    )


def seat_names(words: Words, heading: Heading) -> list[str | None]:
    """A bot with no name goes by its level, and by its seat too if another has that level."""
    names = list(heading.names)
    for seat, bot in enumerate(heading.bots):
        if bot and not names[seat]:
            names[seat] = bot_name(words, bot) + (f" {seat + 1}" if heading.bots.count(bot) > 1 else "")
    return names
