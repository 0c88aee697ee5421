"""What a new table can be, and the phrases that stand in for chat."""

from ...game import Format, Rules
from ...game.rules import CHOICES
from ...words import Words, gettext_noop
from ...words.choices import GAMES, HOUSE_RULES, LENGTHS, LEVELS, format_label
from . import Json

PHRASES = {
    "hello": gettext_noop("Hello!"),
    "luck": gettext_noop("Good luck!"),
    "well_played": gettext_noop("Well played!"),
    "oops": gettext_noop("Oops!"),
    "moment": gettext_noop("One moment, please."),
    "thanks": gettext_noop("Thanks for the game!"),
}


def choices_json(words: Words) -> Json:
    games = [(text, Rules.parse(text), label) for text, label in GAMES.items()]
    return {
        "games": [
            {
                "value": text,
                **label.said(words)._asdict(),
                "players": rules.players,
                "options": settings_of(rules),
            }
            for text, rules, label in games
        ],
        "lengths": [{"value": text, **format_label(words, Format.parse(text))._asdict()} for text in LENGTHS],
        "levels": [{"value": level, **label.said(words)._asdict()} for level, label in LEVELS.items()],
        "options": [_switch(on, off) | label.said(words)._asdict() for on, off, label in HOUSE_RULES],
        "phrases": [{"value": phrase, "text": words.say(text)} for phrase, text in PHRASES.items()],
    }


def settings_of(rules: Rules) -> dict[str, str]:
    """The house rules that make a difference with so many players, as a record spells their values."""
    idle = ("players", "draw" if rules.players == 3 else "six_honour")
    return {
        option: word
        for option, choices in CHOICES.items()
        for word, choice in choices.items()
        if option not in idle and getattr(rules, option) == choice
    }


def _switch(on: str, off: str) -> Json:
    key, _, value = on.partition("=")
    return {"key": key, "on": value, "off": off.partition("=")[2]}
