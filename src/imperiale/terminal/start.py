"""Sitting down: which match is played, and by whom."""

from pathlib import Path

from ..bots.naming import is_ours
from ..game import Match
from ..game.errors import quoted
from ..tables.shelf import Shelf
from ..words import Narrator, Words
from ..words.choices import seat_names
from .console import line, open_console, print_lines
from .prompt import ask
from .saving import Save, offer_to_go_on
from .sitting import Sitting

DEFAULT_BOT = "club"


def play_in_terminal(
    words: Words, match: Match, *, file: Path | None, chosen: bool, bot: str | None, seed: int | None
) -> None:
    """Plays `match`, which is from `file`, or else is new and may yield to a saved one.

    `chosen` says that the player has named its rules or format.
    """
    console, shelf = open_console(), Shelf()
    told: list[str] = []

    def tell(text: str) -> None:
        told.append(text)
        print_lines(console, [line(text)])

    if match.over:
        tell(words.say("This match is over."))
        tell(Narrator(words, seat_names(words, match.heading)).result(match.board))
        return
    save = Save(shelf)
    try:
        found = None if file else offer_to_go_on(shelf, words, tell, wish=match if chosen else None)
        if found and found.saved:
            save, match = found, found.saved
        elif file and file.resolve().parent == shelf.in_play.resolve():
            save = Save(shelf, file, match)
        # A record from elsewhere must not be able to make us import a module.
        for name in dict.fromkeys(match.heading.bots if save.path is None and not bot else ()):
            if name and not is_ours(name):
                tell(words.say("To seat the bot {name}, name it with --bot.", name=quoted(name)))
        sitting = Sitting(console, words, _seated(match, bot, trusted=save.path is not None), save, seed)
        if sitting.screen.live and len(told) > (save.path is not None):
            ask(words.say("Press Enter to go on."))
        sitting.play()
    except EOFError:
        pass
    finally:
        if save.saved or save.failure:
            tell(save.report(words))


def _seated(match: Match, bot: str | None, trusted: bool) -> Match:
    """The person takes the first seat that is no bot's, and bots take the others."""
    named = match.heading.bots
    own_seat = named.index(None) if None in named else 0
    usable = [name if name and (trusted or is_ours(name)) else None for name in named]
    bots = tuple(None if seat == own_seat else bot or name or DEFAULT_BOT for seat, name in enumerate(usable))
    return match.seated(bots=bots)
