"""SOAP (Vyas and others, 2024): Adam, in the eigenbasis of each matrix's gradients.

It fits this network in fewer steps than Adam, and a step costs little beside the gradient.
"""

import torch
from torch import Tensor

#: How much of each running average a step replaces.
FOR_MOMENTUM, FOR_SQUARES = 0.1, 0.02
STEPS_A_BASIS = 20


class Soap(torch.optim.Optimizer):
    def __init__(self, matrices: list[Tensor], weight_decay: float) -> None:
        super().__init__(matrices, {"lr": 0.0, "weight_decay": weight_decay, "steps": 0})

    @torch.no_grad()
    def step(self) -> None:
        (group,) = self.param_groups
        steps = group["steps"] = group["steps"] + 1
        for matrix in group["params"]:
            gradient, state = matrix.grad, self.state[matrix]
            for side, product in ("left", gradient @ gradient.T), ("right", gradient.T @ gradient):
                covariance = _average(state, f"{side} covariance", product, FOR_SQUARES)
                if steps < 4 or steps % STEPS_A_BASIS == 0:
                    state[side] = torch.linalg.eigh(covariance.double()).eigenvectors.float()
            left, right = state["left"], state["right"]
            momentum = left.T @ _average(state, "momentum", gradient, FOR_MOMENTUM) @ right
            squares = _average(state, "squares", (left.T @ gradient @ right).square(), FOR_SQUARES)
            momentum /= 1 - (1 - FOR_MOMENTUM) ** steps
            step = momentum / ((squares / (1 - (1 - FOR_SQUARES) ** steps)).sqrt() + 1e-8)
            matrix.mul_(1 - group["lr"] * group["weight_decay"])
            matrix.sub_(left @ step.clamp(-1, 1) @ right.T, alpha=group["lr"])


def _average(state: dict[str, Tensor], name: str, latest: Tensor, share: float) -> Tensor:
    return state.setdefault(name, torch.zeros_like(latest)).lerp_(latest, share)
