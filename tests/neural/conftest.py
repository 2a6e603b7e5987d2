import pytest
import torch

from posdep.neural.training.train import train

torch.set_num_threads(1)


@pytest.fixture(scope="session")
def toy(tmp_path_factory):
    """The folder that the toy recipe leaves, after being stopped once in its second stage."""
    folder = tmp_path_factory.mktemp("toy")
    steps = iter(range(10_000))
    assert not train("toy", folder, report=lambda _: None, stop=lambda: next(steps) >= 100)
    assert train("toy", folder, report=lambda _: None)
    return folder
