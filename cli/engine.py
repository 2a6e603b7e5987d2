"""What runs a command's records: this process, or Ray."""

import gc
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from posdep.api import Pipeline
from posdep.cli.source import Source
from posdep.errors import PosdepError


@dataclass(frozen=True)
class Engine:
    name: str = "local"
    address: str | None = None
    workers: int | None = None
    gpus: float = 0

    def __post_init__(self) -> None:
        if self.name != "ray" and (self.address or self.workers or self.gpus):
            raise PosdepError("--address, --workers and --gpus are for --engine ray.")

    @contextmanager
    def operation(
        self, pipeline: Pipeline, command: str, source: Source
    ) -> Iterator[Callable[[Iterable[str]], Iterator[Any]]]:
        if self.name != "ray":
            gc.freeze()  # Or every full collection walks the whole policy.
            yield getattr(pipeline, command)
            return
        if not source.file:
            raise PosdepError("--engine ray reads a file. Name it with --input FILE.")
        from posdep.cluster import connected

        with connected(pipeline, self.address, self.workers, self.gpus) as cluster:
            yield partial(cluster.run, command)
