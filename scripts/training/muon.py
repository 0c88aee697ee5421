"""Muon (Jordan and others, 2024): momentum, with each matrix's step made orthogonal.

PyTorch's own works in bfloat16, which on most CPUs takes longer than the gradient does.
"""

import torch
from torch import Tensor

MOMENTUM = 0.95
#: The method's quintic, which five Newton-Schulz steps apply to the singular values.
QUINTIC = 3.4445, -4.7750, 2.0315


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: list[Tensor], weight_decay: float) -> None:
        super().__init__(matrices, {"lr": 0.0, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:
        (group,) = self.param_groups
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            step = _orthogonal(matrix.grad.lerp(momentum.lerp_(matrix.grad, 1 - MOMENTUM), MOMENTUM))
            # So scaled, its steps are as long as Adam's at the same rate.
            matrix.mul_(1 - group["lr"] * group["weight_decay"])
            matrix.sub_(step, alpha=group["lr"] * 0.2 * max(matrix.shape) ** 0.5)


def _orthogonal(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    linear, cubic, quintic = QUINTIC
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = linear * matrix + (cubic * gram + quintic * gram @ gram) @ matrix
    return matrix
