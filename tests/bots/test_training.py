"""The trainer. What needs PyTorch is tried only where the extra `train` is installed."""

import numpy as np
import pytest

from imperiale.bots.opening.network import Network, trained
from imperiale.solver.kernel.state import Knowledge
from imperiale.solver.numbering import flags
from scripts.training.self_play import random_stakes, self_play
from tests.support import ROOT


def played(seed):
    rng = np.random.default_rng(seed)
    return self_play(trained(), random_stakes(rng), 40, rng)


def test_self_play_tries_legal_cards_and_gives_each_result_to_its_mover():
    edges = []
    for positions in map(played, range(6)):
        tried = np.isfinite(positions.results)
        assert (tried <= flags(Knowledge(*positions.knowledge.T).legal)).all() and tried.sum(
            axis=1
        ).min() >= 2
        favoured = positions.results[np.arange(len(tried)), positions.favourites]
        edges += list(favoured - np.nanmean(positions.results, axis=1))
    assert np.mean(edges) > 4 * np.std(edges) / len(edges) ** 0.5


def test_a_resumed_training_ends_with_the_weights_of_an_unbroken_one(tmp_path, monkeypatch):
    pytest.importorskip("torch")
    monkeypatch.syspath_prepend(ROOT / "scripts")
    from train_policy import Training
    from training.model import inputs_of

    def train(folder, rounds):
        (tmp_path / folder).mkdir(exist_ok=True)
        training = Training(tmp_path / folder, seed=1)
        for _ in range(rounds):
            training.play_and_fit(1e-3)
        training.save()
        return training.average

    train("broken", 2)
    resumed, unbroken = train("broken", 1), train("whole", 3)
    assert all((resumed.weights()[name] == weights).all() for name, weights in unbroken.weights().items())

    positions = played(1)
    twin = unbroken(*inputs_of(positions)).detach().numpy()
    values = Network(unbroken.weights())(positions.knowledge, positions.situations).values
    assert values == pytest.approx(24 * twin[..., 8].sum(axis=1), abs=0.3)
