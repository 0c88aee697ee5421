"""The state of `python_imperiale`."""

from collections.abc import Callable
from functools import lru_cache

import pyspiel

from ...bots.sampling import Sampler
from ...game import Cards, Layout, Match
from ...record import dumps
from ..encoding import CARDS, Encoding, action_of, card_of, returns
from .progress import CHANCE, TERMINAL, Progress, chance_moves

# ISMCTS resamples the same view once for each simulation.
_sampler = lru_cache(maxsize=8)(Sampler)


class ImperialeState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: pyspiel.Game, origin: Progress) -> None:
        super().__init__(game)
        self._origin = self._now = origin

    @property
    def match(self) -> Match:
        """It holds every card. A bot may look at `match.view(player)` alone."""
        return self._now.match

    def current_player(self) -> int:
        return self._now.player

    def is_terminal(self) -> bool:
        return self._now.player == TERMINAL

    def is_chance_node(self) -> bool:
        return self._now.player == CHANCE

    # The next three give what the base class would, without its many calls back into Python.

    def legal_actions(self, player: int | None = None) -> list[int]:
        now = self._now
        return list(now.legal) if player is None or player == now.player else super().legal_actions(player)

    def information_state_tensor(self, player: int | None = None) -> list[float]:
        return self._tensor(self.get_game().with_recall, player)

    def observation_tensor(self, player: int | None = None) -> list[float]:
        return self._tensor(self.get_game().without_recall, player)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self._now.player != CHANCE:
            return []
        chance = 1 / len(self._now.legal)
        return [(action, chance) for action in self._now.legal]

    def returns(self) -> list[float]:
        return returns(self.match.winners, self.match.rules.players)

    def resample_from_infostate(self, player: int, uniform: Callable[[], float]) -> "ImperialeState":
        """A state that `player` cannot tell from this one, each as likely. Finished deals are open to all."""
        deal, history = self.match.current, self.history()
        if deal is None:
            moves = len(self._now.dealt) + (self._now.dealer is not None and not self.match.deals)
            state = self._replayed(history[: len(history) - moves])
            for _ in range(moves):
                legal = state.legal_actions()
                state.apply_action(legal[_pick(uniform, len(legal))])
            return state
        sampler = _sampler(self.match.view(player))
        layout, plays = sampler.layout(_pick(uniform, sampler.count)), deal.plays
        state = self._replayed(history[: -len(chance_moves(layout)) - len(plays)])
        state.deal_and_play(layout, plays)
        return state

    def deal_and_play(self, layout: Layout, plays: Cards) -> None:
        if self._now.dealer is None:
            self.apply_action(layout.dealer)
        for action in *chance_moves(layout), *map(action_of, plays):
            self.apply_action(action)

    def _tensor(self, encoding: Encoding, player: int | None) -> list[float]:
        return encoding.as_list(self.match.view(self._now.player if player is None else player))

    def _replayed(self, actions: list[int]) -> "ImperialeState":
        state = ImperialeState(self.get_game(), self._origin)
        for action in actions:
            state.apply_action(action)
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return list(self._now.legal)

    def _apply_action(self, action: int) -> None:
        self._now = self._now.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player != CHANCE:
            return str(card_of(action))
        is_lot = self._now.player == CHANCE and self._now.dealer is None
        return f"Dealer {action}" if is_lot else f"Deal {card_of(action)}"

    def __str__(self) -> str:
        """The match's record."""
        if self._now.dealer is None:
            return dumps(self.match)
        dealt = " ".join(str(CARDS[action]) for action in self._now.dealt)
        return f"{dumps(self.match)}# Seat {self._now.dealer + 1} is dealing: {dealt}\n"


def _pick(uniform: Callable[[], float], choices: int) -> int:
    return min(int(uniform() * choices), choices - 1)
