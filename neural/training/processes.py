"""Training on several processes, as `torchrun` starts them. With one process, nothing here does anything."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

import torch
from torch import Tensor, distributed

T = TypeVar("T")


@contextmanager
def joined() -> Iterator[None]:
    if int(os.environ.get("WORLD_SIZE", 1)) == 1:
        yield
        return
    if torch.cuda.is_available():
        torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
    distributed.init_process_group("cpu:gloo,cuda:nccl" if torch.cuda.is_available() else "gloo")
    try:
        yield
    finally:
        distributed.destroy_process_group()


def rank() -> int:
    return distributed.get_rank() if distributed.is_initialized() else 0


def count() -> int:
    return distributed.get_world_size() if distributed.is_initialized() else 1


def share(rows: Sequence[T]) -> Sequence[T]:
    """This process's rows. They are the same in every pass, so that each process caches only its own."""
    return rows[rank() :: count()]


def from_first(value: T) -> T:
    """The first process's value, on every process."""
    box = [value]
    if count() > 1:
        distributed.broadcast_object_list(box)
    return box[0]


def averaged(figures: Mapping[str, float]) -> dict[str, float]:
    values = torch.tensor(list(figures.values()), dtype=torch.float64)
    if count() > 1:
        distributed.all_reduce(values)
    return dict(zip(figures, (values / count()).tolist(), strict=True))


def average_gradients(parameters: Sequence[Tensor]) -> None:
    gradients = [parameter.grad for parameter in parameters if parameter.grad is not None]
    if count() > 1:
        flat = torch.cat([gradient.flatten() for gradient in gradients]).div_(count())
        distributed.all_reduce(flat)
        for gradient, part in zip(
            gradients, flat.split([gradient.numel() for gradient in gradients]), strict=True
        ):
            gradient.copy_(part.view_as(gradient))
