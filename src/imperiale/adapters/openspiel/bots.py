"""Our bots at OpenSpiel's table, and its bots at ours."""

from collections.abc import Callable

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from ...bots import Bot, make_bot
from ...bots.sampling import Sampler
from ...bots.seeds import child_seed, view_stream
from ...game import Card, Format, Match, View
from ...game.marks import played_cards
from ..encoding import action_of, card_of
from .game import ImperialeGame
from .progress import Progress
from .state import ImperialeState

#: From the game and a seat to the OpenSpiel bot that plays it.
Maker = Callable[[pyspiel.Game, int], pyspiel.Bot]


def to_openspiel(bot: Bot | str, seed: int | None = None) -> pyspiel.Bot:
    """A bot of ours, or the name of one, as an OpenSpiel bot for any seat. It is shown its view alone."""
    return _Ours(make_bot(bot, seed) if isinstance(bot, str) else bot)


def from_openspiel(make: Maker, seed: int, *, whole_match: bool = False) -> Bot:
    """An OpenSpiel bot as one of ours. Its `step` gets a state drawn from those that fit the view.

    Its game is this deal alone, from no score; or with `whole_match`, the match as it stands.
    """
    return _Theirs(make, seed, whole_match)


def ismcts(seed: int, simulations: int = 200, *, whole_match: bool = False, uct_c: float = 1.0) -> Bot:
    """OpenSpiel's ISMCTS with random rollouts, as a bot for the arena or the terminal."""

    def make(game: pyspiel.Game, seat: int) -> pyspiel.Bot:
        rng = np.random.RandomState(child_seed(seed, "ismcts") % 2**32)
        bot = ISMCTSBot(game, RandomRolloutEvaluator(1, rng), uct_c, simulations, random_state=rng)
        bot.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.uniform))
        return bot

    return from_openspiel(make, seed, whole_match=whole_match)


class _Ours(pyspiel.Bot):  # type: ignore[misc]
    def __init__(self, bot: Bot) -> None:
        super().__init__()
        self._bot = bot

    def step(self, state: ImperialeState) -> int:
        return action_of(self._bot.choose(state.match.view(state.current_player())))

    def restart_at(self, state: ImperialeState) -> None:
        """A view holds all that the bot needs, so there is nothing to catch up on."""


class _Theirs:
    def __init__(self, make: Maker, seed: int, whole_match: bool) -> None:
        self._make, self._seed, self._whole_match = make, seed, whole_match
        self._seated: dict[object, tuple[ImperialeGame, pyspiel.Bot]] = {}

    def choose(self, view: View) -> Card:
        assert view.seat is not None, "a bot is asked only on its turn"
        start = self._start(view)
        if (key := (start.rules, start.format, view.seat)) not in self._seated:
            game = ImperialeGame.of(start.rules, start.format)
            self._seated[key] = game, self._make(game, view.seat)
        game, bot = self._seated[key]
        state = ImperialeState(game, Progress.at(start))
        state.deal_and_play(Sampler(view).draw(view_stream(self._seed, view)), played_cards(view))
        return card_of(bot.step(state))

    def _start(self, view: View) -> Match:
        if self._whole_match:
            return Match.at(view.rules, view.opening)
        return Match.new(view.rules, Format("cards" if view.format.kind == "cards" else "deals", 1))
