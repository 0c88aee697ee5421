"""Imperial as a PettingZoo AEC environment."""

from random import Random
from typing import Any, ClassVar

import numpy as np

from ..game import Format, Match, Rules
from .encoding import CARDS, VERSION, Encoding, action_of, card_of, returns

try:
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import wrappers
except ImportError as error:
    raise ImportError('PettingZoo needs an extra: in the checkout, pip install ".[pettingzoo]"') from error

__all__ = ["env", "raw_env"]


def env(
    rules: Rules | str = "talon",
    format: Format | str = "deals 1",
    *,
    perfect_recall: bool = False,
    render_mode: str | None = None,
) -> AECEnv:
    """Wrapped like PettingZoo's classic games: an illegal card ends the match, at -1 for its player."""
    bare = raw_env(rules, format, perfect_recall=perfect_recall, render_mode=render_mode)
    strict = wrappers.TerminateIllegalWrapper(bare, illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(strict))


class raw_env(AECEnv):  # type: ignore[misc]
    """An episode is a match. `match` holds every card: an agent may look at `match.view(seat)` alone."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": f"imperiale_v{VERSION}",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: Rules | str = "talon",
        format: Format | str = "deals 1",
        *,
        perfect_recall: bool = False,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}")
        self.render_mode = render_mode
        self.match = self._undealt = Match.new(rules, format)
        self.encoding = Encoding(self.match.rules, perfect_recall)
        self.possible_agents = [f"player_{seat}" for seat in range(self.match.rules.players)]
        self.action_spaces = {agent: spaces.Discrete(len(CARDS)) for agent in self.possible_agents}
        self.observation_spaces = {agent: _observations(self.encoding) for agent in self.possible_agents}
        self._rng = Random()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        # A short race can be won before the first lead, but an episode must begin with a move.
        while (match := self._undealt.deal(self._rng)).over:
            pass
        self._go_on(match)

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
        elif action is None:
            raise ValueError("None is an action only once the match is over")
        else:
            self._go_on(self.match.play(card_of(action)))

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.match.view(self.possible_agents.index(agent))
        mask = np.zeros(len(CARDS), np.int8)
        for card in view.legal_cards:
            mask[action_of(card)] = 1
        return {"observation": self.encoding.encode(view), "action_mask": mask}

    def render(self) -> str | None:
        if self.render_mode == "ansi":
            return self._table()
        if self.render_mode == "human":
            print(self._table(), end="\n\n")
        else:
            logger.warn("render() shows nothing unless the environment is made with a render_mode")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _go_on(self, match: Match) -> None:
        if match.turn is None and not match.over:
            match = match.deal(self._rng)
        self.match = match
        self.agent_selection: str = self.possible_agents[match.turn or 0]
        if match.over:
            self.rewards = dict(zip(self.agents, returns(match.winners, len(self.agents)), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _table(self) -> str:
        table = self.match.view(None)
        lines = [f"{table.rules}, {table.format}: deal {table.deal_number}, turn-up {table.turnup}"]
        for seat, agent in enumerate(self.possible_agents):
            mark = ">" if seat == table.turn else "*" if seat in table.winners else " "
            hand = " ".join(map(str, self.match.view(seat).hand))
            lines.append(
                f"{mark} {agent}  score {table.scores[seat]!s:5} tricks {table.tricks[seat]:<2} {hand}"
            )
        lines.append("Trick: " + " ".join(map(str, table.trick)))
        return "\n".join(line.rstrip() for line in lines)


def _observations(encoding: Encoding) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (encoding.size,), np.float32),
        action_mask=spaces.Box(0, 1, (len(CARDS),), np.int8),
    )
