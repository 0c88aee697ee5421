"""The twin in PyTorch of `solver/kernel/network.py`, and what it is fitted to."""

import numpy as np
import torch
from torch import Tensor, nn

from imperiale.bots.opening.features import features
from imperiale.bots.opening.network import ADVANTAGE_UNIT, VALUE_UNIT
from imperiale.solver.kernel.shapes import BLOCKS, HIDDEN, ONE, OUTPUTS, PER_DEAL, PER_SUIT, WIDTH

from .self_play import Positions

#: How much the value counts in the loss, beside the advantages.
VALUE_SHARE = 0.5
#: Trumps have weights of their own, and the three side suits share theirs.
KINDS = [0, 1, 1, 1]


def inputs_of(positions: Positions) -> tuple[Tensor, Tensor]:
    inputs = features(positions.knowledge, positions.situations)
    by_suit, per_deal = inputs["by_suit"][..., :PER_SUIT], inputs["per_deal"][:, :PER_DEAL]
    return torch.from_numpy(by_suit * np.float32(1 / ONE)), torch.from_numpy(per_deal * np.float32(1 / ONE))


def _matrices(many: int, rows: int, columns: int, gain: float) -> nn.ParameterList:
    return nn.ParameterList(torch.randn(rows, columns) * gain / rows**0.5 for _ in range(many))


class Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.suit = _matrices(2, PER_SUIT, WIDTH, 1)
        self.deal = _matrices(1, PER_DEAL, WIDTH, 0.3)
        self.own = _matrices(BLOCKS, WIDTH, HIDDEN, 1)
        self.context = _matrices(BLOCKS, 2 * WIDTH, HIDDEN, 0.4)
        self.out = _matrices(BLOCKS, HIDDEN, WIDTH, 0)
        self.bias = nn.Parameter(torch.zeros(2, 1, WIDTH))
        self.threshold = nn.Parameter(torch.zeros(BLOCKS, 1, HIDDEN))
        self.head = nn.Parameter(torch.randn(2, WIDTH, OUTPUTS) * 0.02)

    def forward(self, by_suit: Tensor, per_deal: Tensor) -> Tensor:
        suits = by_suit.transpose(0, 1) @ torch.stack(list(self.suit))[KINDS]
        suits = suits + (per_deal @ self.deal[0] + self.bias[KINDS])
        for own, context, threshold, out in zip(
            self.own, self.context, self.threshold, self.out, strict=True
        ):
            shared = torch.cat([suits[0], suits[1:].sum(0)], -1) @ context + threshold
            suits = suits + (suits @ own).add_(shared).relu_() @ out
        return (suits @ self.head[KINDS]).transpose(0, 1)

    def loss(self, positions: Positions) -> Tensor:
        """Of each card's result less the mean of those tried, which takes out most of the deal's luck."""
        # Half the bits more than double the speed, on a processor that has bfloat16.
        with torch.autocast("cpu", torch.bfloat16):
            outputs = self(*inputs_of(positions)).float()
        results = torch.from_numpy(positions.results)
        tried = ~results.isnan()
        errors = (outputs[..., :8].flatten(1) - results.nan_to_num() / ADVANTAGE_UNIT) * tried
        errors = (errors - errors.sum(1, keepdim=True) / tried.sum(1, keepdim=True)) * tried
        best = results.gather(1, torch.from_numpy(positions.favourites)[:, None])[:, 0]
        misjudged = outputs[..., 8].sum(1) - best / VALUE_UNIT
        return errors.square().sum(1).mean() + VALUE_SHARE * misjudged.square().mean()

    def weights(self) -> dict[str, np.ndarray]:
        """As `Network` takes them."""
        stacked = {name: torch.stack(list(getattr(self, name))) for name in ("suit", "own", "context", "out")}
        stacked |= {name: getattr(self, name) for name in ("bias", "threshold", "head")}
        stacked |= {name: stacked[name][KINDS] for name in ("suit", "bias", "head")} | {"deal": self.deal[0]}
        return {name: each.detach().numpy() for name, each in stacked.items()}
