"""Calibrates a trained model and writes its folder."""

from collections.abc import Mapping
from pathlib import Path
from random import Random

import torch

from posdep.neural.export.storage import save_model
from posdep.neural.model.joint import JointModel
from posdep.neural.training.corpora import batched
from posdep.neural.training.offence import OffenceTask
from posdep.neural.training.task import Task

_CALIBRATION_ROWS = 400


def finish(model: JointModel, tasks: Mapping[str, Task], folder: Path, name: str) -> None:
    """`tasks` hold dev data, which sets the scales of int8 activations and the scores' temperatures."""
    model.cpu().eval()

    def exercise() -> None:
        for task in tasks.values():
            examples = task.draw(Random(0))
            for batch in batched(Random(0).sample(examples, min(len(examples), _CALIBRATION_ROWS)), 1000):
                task.losses(batch)

    offence = tasks.get("offence")
    with torch.no_grad():
        temperatures = offence.temperatures() if isinstance(offence, OffenceTask) else {}
    save_model(model, folder, name, exercise, temperatures)
