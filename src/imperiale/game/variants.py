"""The ready games, and how house rules depart from them."""

from .rules import CHOICES, Rules

#: Each under its rules as a record spells them.
READY_GAMES = {text: Rules.parse(text) for text in ("talon", "classic", "three", "talon players=3")}
#: The options that make no difference with so many players.
_IDLE = {2: ("players", "six_honour"), 3: ("players", "draw", "turned_set")}


def settings_of(rules: Rules) -> dict[str, str]:
    """The options that make a difference with so many players, as a record spells their values."""
    return {
        option: word
        for option, choices in CHOICES.items()
        for word, choice in choices.items()
        if option not in _IDLE[rules.players] and getattr(rules, option) == choice
    }


def nearest_game(rules: Rules) -> tuple[str, dict[str, str]]:
    """The ready game that is most like these rules, and the settings in which they differ from it."""
    settings = settings_of(rules).items()
    games = {text: settings_of(game) for text, game in READY_GAMES.items() if game.players == rules.players}
    changes = {text: {key: word for key, word in settings if own[key] != word} for text, own in games.items()}
    return min(changes.items(), key=lambda game: len(game[1]))
