"""Runs a pipeline's operations on Ray Data: one loaded pipeline a worker, results in the input's order."""

import logging
import os
import pickle
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any
from unittest.mock import patch

from posdep.api import Pipeline
from posdep.errors import PosdepError
from posdep.extras import require
from posdep.results import Signature

_BLOCK_RECORDS, _BLOCK_CHARACTERS = 256, 64_000
_ROUND_BLOCKS = 2000
"""Ray Data cannot read from a stream, so a long input is several data sets, one after the other."""

_NO_STATISTICS = {"RAY_USAGE_STATS_ENABLED": "0"}
_LOOPBACK = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
"""Despite its name, it holds on every system. Ray's processes read it when they import Ray."""


@dataclass(frozen=True)
class Cluster:
    """Made by `connected`."""

    options: Mapping[str, Any]
    signature: Signature
    workers: int | None
    gpus: float

    def run(self, command: str, texts: Iterable[str]) -> Iterator[Any]:
        """What `Pipeline`'s operation of this name would give. A dead worker's block is done again."""
        import ray

        blocks = _blocks(texts)
        while items := [{"block": block} for block in islice(blocks, _ROUND_BLOCKS)]:
            size = min(self.workers or _room(self.gpus) or 1, len(items))
            results = ray.data.from_items(items, override_num_blocks=len(items)).map(
                _Worker,
                fn_constructor_args=(self, command),
                # A fixed size would wait for ever on a cluster that has no room for it.
                compute=ray.data.ActorPoolStrategy(min_size=1, initial_size=size, max_size=size),
                num_cpus=1,
                num_gpus=self.gpus,
            )
            try:
                for row in results.iter_rows():
                    if isinstance(found := pickle.loads(row["block"]), PosdepError):
                        raise found
                    yield from found
            except ray.exceptions.RayError as error:
                raise PosdepError(f"A Ray worker failed: {str(error).strip().splitlines()[-1]}") from error


class _Worker:
    def __init__(self, cluster: Cluster, command: str) -> None:
        self._cluster, self._command = cluster, command

    @cached_property
    def _pipeline(self) -> Pipeline:
        """Loaded with the first block, since Ray would answer a failed constructor by trying again."""
        pipeline = Pipeline(**self._cluster.options)
        if (own := pipeline.check("").signature) != self._cluster.signature:
            raise PosdepError(
                f"A worker has {own}, not {self._cluster.signature}. Give every node the same files."
            )
        return pipeline

    def __call__(self, row: Mapping[str, bytes]) -> dict[str, bytes]:
        try:
            found: Any = list(getattr(self._pipeline, self._command)(pickle.loads(row["block"])))
        except PosdepError as error:
            found = PosdepError(str(error))
        return {"block": pickle.dumps(found)}


@contextmanager
def connected(
    pipeline: Pipeline, address: str | None = None, workers: int | None = None, gpus: float = 0
) -> Iterator[Cluster]:
    """A cluster whose workers each load `pipeline` and hold `gpus`. With no `address`, a new local one."""
    require("ray", "--engine ray")
    address = None if address == "local" else address  # Ray's own word for a new one.
    # Ray's core logs a harmless error about every pool of workers that Ray Data starts.
    quiet = {"RAY_BACKEND_LOG_LEVEL": os.environ.get("RAY_BACKEND_LOG_LEVEL", "fatal")}
    with patch.dict(os.environ, quiet | _NO_STATISTICS | ({} if address else _LOOPBACK)):
        import ray

        is_ours = not ray.is_initialized()
        try:
            if is_ours:
                _start(address, workers)
            if gpus and not address and not _room(gpus):
                raise PosdepError("Ray finds no GPU on this machine. Leave out --gpus.")
            context = ray.data.DataContext.get_current()
            context.execution_options.preserve_order = True
            context.enable_progress_bars = context.print_on_execution_start = False
            logging.getLogger("ray.data").setLevel(logging.CRITICAL)
            # A worker starts in another folder.
            options = {name: _absolute(name, value) for name, value in pipeline.options.items()}
            yield Cluster(options, pipeline.check("").signature, workers, gpus)
        finally:
            if is_ours:
                ray.shutdown()


def _start(address: str | None, workers: int | None) -> None:
    import ray

    quiet = {"logging_level": logging.ERROR, "log_to_driver": False}
    if address:
        try:
            ray.init(address, **quiet)
        except (OSError, ValueError, RuntimeError) as error:
            raise PosdepError(
                f"Cannot reach Ray at {address}: {' '.join(str(error).split())[:200]}"
            ) from error
        return
    # Even with the dashboard and usage statistics off, Ray's API server asks the metadata addresses of three
    # clouds where it is running. Nothing here needs that server, and no option leaves it out.
    with (
        patch("ray._private.node.Node.start_api_server"),
        patch("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False),  # If Ray was imported earlier.
    ):
        ray.init("local", num_cpus=workers, include_dashboard=False, **quiet)


def _room(gpus: float) -> int:
    import ray

    resources = ray.cluster_resources()
    return int(resources.get("GPU", 0) / gpus if gpus else resources.get("CPU", 0))


def _blocks(texts: Iterable[str]) -> Iterator[bytes]:
    """Pickled, since Arrow would refuse a lone surrogate and drop the tree of a `ParsedText`."""
    block: list[str] = []
    size = 0
    for text in texts:
        block.append(text)
        size += len(text)
        if len(block) == _BLOCK_RECORDS or size >= _BLOCK_CHARACTERS:
            yield pickle.dumps(block)
            block, size = [], 0
    if block:
        yield pickle.dumps(block)


def _absolute(name: str, value: Any) -> Any:
    if name == "parser" and value and ":" in value:
        kind, _, folder = value.partition(":")
        return f"{kind}:{_absolute('model', folder)}"
    is_path = name in ("policy", "model", "rewriter", "masked_lm") and value and Path(value).exists()
    return Path(value).resolve() if is_path else value
