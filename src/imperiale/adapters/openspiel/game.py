"""The game `python_imperiale`: its parameters, its limits and its observers."""

from typing import Any

import numpy as np
import pyspiel

from ...game import Format, Match, Rules, View
from ...game.cards import pack
from ...game.claims import COUNTER, IMPERIAL
from ...game.rules import CHOICES
from ..encoding import CARDS, Encoding, returns
from ..strings import present, recalled
from .progress import Progress
from .state import ImperialeState

#: An option left at "" or 0 is as the preset has it.
PARAMETERS = {"rules": "talon", "format": "deals 1", **dict.fromkeys(CHOICES, ""), "players": 0}

GAME_TYPE = pyspiel.GameType(
    short_name="python_imperiale",
    long_name="Python Imperial",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=3,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=True,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=PARAMETERS,
)


class ImperialeGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        given: dict[str, Any] = PARAMETERS | (params or {})
        rules = Rules.preset(given["rules"], **{option: given[option] for option in CHOICES if given[option]})
        match = Match.new(rules, given["format"])
        deals = _most_deals(rules, match.format)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(CARDS),
            max_chance_outcomes=len(CARDS),
            num_players=rules.players,
            min_utility=min(returns([0], rules.players)),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=deals * rules.tricks * rules.players,
        )
        chosen = {name: value for name, value in given.items() if value != PARAMETERS[name]}
        super().__init__(GAME_TYPE, info, chosen)
        self.with_recall, self.without_recall = Encoding(rules, perfect_recall=True), Encoding(rules)
        self._start = Progress.at(match)
        self._chance_nodes = 1 + deals * len(pack(rules.players))

    @staticmethod
    def of(rules: Rules, format: Format) -> "ImperialeGame":
        preset, *options = str(rules).split()
        params: dict[str, Any] = dict(option.split("=") for option in options)
        return ImperialeGame(params | {"rules": preset, "format": str(format), "players": rules.players})

    def new_initial_state(self) -> ImperialeState:
        return ImperialeState(self, self._start)

    def max_chance_nodes_in_history(self) -> int:
        return self._chance_nodes

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "Observer":
        if isinstance(kind, dict):  # From C++ the parameters come first when no kind is asked for.
            kind, params = None, kind
        if params:
            raise ValueError(f"observations have no parameters, but got {params}")
        return Observer(self._start.match.rules, kind or pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[type["ImperialeGame"], tuple[dict[str, Any]]]:
        return ImperialeGame, (self.get_parameters(),)


class Observer:
    """A seat's view, or without private information a watcher's."""

    def __init__(self, rules: Rules, kind: pyspiel.IIGObservationType) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("an observation is what one seat sees, or what all seats see")
        self._seated = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._string = recalled if kind.perfect_recall else present
        self._encoding = Encoding(rules, kind.perfect_recall)
        self.tensor = np.zeros(self._encoding.size, np.float32)
        self.dict = self._encoding.pieces(self.tensor)

    def set_from(self, state: ImperialeState, player: int) -> None:
        self.tensor[:] = self._encoding.encode(self._view(state, player))

    def string_from(self, state: ImperialeState, player: int) -> str:
        return self._string(self._view(state, player))

    def _view(self, state: ImperialeState, player: int) -> View:
        return state.match.view(player if self._seated else None)


def _most_deals(rules: Rules, format: Format) -> int:
    """For a race: were each deal to bring one counter, and every seat to stop just short each time."""
    if format.kind != "race":
        return format.length
    deals_an_imperial = rules.players * (IMPERIAL // COUNTER - 1) + 1
    return deals_an_imperial * (rules.players * (format.length - 1) + 1)
