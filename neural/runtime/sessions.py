"""Opens a model folder's graphs, and runs batches on every core."""

import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import TypeVar

import numpy as np
import onnxruntime

from posdep.errors import PosdepError
from posdep.neural.folder import SHIPPED

T = TypeVar("T")
R = TypeVar("R")

_MOST_THREADS = 8


def open_graph(folder: Path, name: str) -> onnxruntime.InferenceSession:
    return _open(folder, name, unsigned=_signed_sums_overflow())


@cache
def _signed_sums_overflow() -> bool:
    """x86 without VNNI sums signed int8 products in 16 bits. Unsigned ones are safe, but half as fast."""
    signed, unsigned = (_open(SHIPPED, "labeller", unsigned) for unsigned in (False, True))
    loud = {given.name: np.full((4, given.shape[1]), 1e3, np.float32) for given in signed.get_inputs()}
    return not np.allclose(signed.run(None, loud)[0], unsigned.run(None, loud)[0], rtol=1e-4, atol=1e-3)


def _open(folder: Path, name: str, unsigned: bool) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # Batches run side by side instead, which wastes less.
    options.enable_mem_pattern = False
    options.log_severity_level = 4
    options.add_session_config_entry("session.x64quantprecision", str(int(unsigned)))
    try:
        return onnxruntime.InferenceSession(
            str(folder / f"{name}.onnx"),
            options,
            ["CPUExecutionProvider"],
            disabled_optimizers=["SkipLayerNormFusion"],  # The fused kernel is several times slower.
        )
    except Exception as error:  # ONNX Runtime's errors share no narrower base.
        raise PosdepError(f"Cannot open {name}.onnx in {folder}: {' '.join(str(error).split())}") from error


def in_batches(
    items: Sequence[T],
    lengths: Sequence[int],
    step: int,
    budget: int,
    run: Callable[[list[T], int], Sequence[R]],
) -> list[R]:
    """Call `run(batch, padded length)` on batches of about `budget` pieces. Results come in the items' order.

    An item is padded to the next multiple of `step`, whatever else is in its batch. Float sums depend on
    their length, so this is what gives a record the same result alone and in any batch.
    """
    by_length = defaultdict(list)
    for index, length in enumerate(lengths):
        by_length[-(-length // step) * step].append(index)
    batches = []
    for length, indices in sorted(by_length.items(), reverse=True):
        count = min(-(-len(indices) * length // budget), len(indices))
        batches += [(indices[part::count], length) for part in range(count)]

    def run_batch(batch: tuple[list[int], int]) -> dict[int, R]:
        indices, length = batch
        return dict(zip(indices, run([items[index] for index in indices], length), strict=True))

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with ThreadPoolExecutor(min(cores, _MOST_THREADS)) as pool:
        done = (pool.map if len(batches) > 1 else map)(run_batch, batches)
        results = {index: result for batch in done for index, result in batch.items()}
    return [results[index] for index in range(len(items))]
