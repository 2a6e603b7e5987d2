"""Runs one stage of a recipe."""

import gc
import json
import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from datetime import timedelta
from pathlib import Path
from typing import Any

import torch

from posdep.neural.model.network import Network
from posdep.neural.training import processes
from posdep.neural.training.checkpoint import save_checkpoint
from posdep.neural.training.corpora import Stream
from posdep.neural.training.gradnorm import GradNorm, gradient_norm
from posdep.neural.training.optimizers import build_optimizers, rate_factor
from posdep.neural.training.recipe import PAPER_WEIGHTS, Stage
from posdep.neural.training.task import Task

_SAVE_SECONDS = 120
_REPORT_SECONDS = 30
_GRADNORM_EVERY = 10


def fast_dtype(device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware multiplies it; emulated, it is slower than float32."""
    native = (
        torch.cuda.is_bf16_supported() if device.type == "cuda" else torch.cpu._is_avx512_bf16_supported()
    )
    return torch.bfloat16 if native else torch.float32


class StageRun:
    def __init__(
        self,
        model: Network,
        stage: Stage,
        tasks: Mapping[str, Task],
        dev: list[Task],
        checkpoint: Path,
        progress: Mapping[str, Any],
        report: Callable[[str], None],
    ) -> None:
        """`progress` is what `checkpoint` held, or only a `seed` for a new stage."""
        self.model, self.stage, self.tasks, self.dev = model, stage, tasks, dev
        self.checkpoint, self.report = checkpoint, report
        self.device = model.encoder.norm.weight.device
        self.dtype = fast_dtype(self.device)
        self.seed, self.step = progress["seed"], progress.get("step", 0)
        self.seconds = progress.get("seconds", 0.0)
        self.optimizers = build_optimizers(model, stage, self.dtype)
        self.rates = [[group["lr"] for group in optimizer.param_groups] for optimizer in self.optimizers]
        for optimizer, state in zip(self.optimizers, progress.get("optimizers", ()), strict=False):
            optimizer.load_state_dict(state)
        positions = progress.get("positions", {})
        self.streams = {
            name: Stream(
                tasks[name].draw,
                size,
                f"{self.seed + processes.rank()} {stage.name} {name}",
                positions.get(name, (0, 0)),
            )
            for name, size in stage.batches.items()
        }
        start = {str(name): weight for name, weight in (PAPER_WEIGHTS | stage.weights).items()}
        learned = progress.get("balance") if stage.gradnorm else None
        self.balance = GradNorm(**learned) if learned else GradNorm(start, dict(start))
        model.set_dropout(stage.dropout)

    def run(self, stop: Callable[[], bool]) -> bool:
        """Train until the stage ends or `stop` says so, and save. Returns whether it ended."""
        gc.freeze()  # Or the collector keeps walking millions of examples.
        saved = reported = last = time.monotonic()
        recent: dict[str, list[float]] = defaultdict(list)
        while self.step < self.stage.steps and not processes.averaged({"stop": stop()})["stop"]:
            for name, loss in self._train_step().items():
                recent[name].append(loss)
            now = time.monotonic()
            self.seconds, last = self.seconds + now - last, now
            ended = self.step == self.stage.steps
            if now - reported > _REPORT_SECONDS or ended:
                self._report_losses(recent, now - reported)
                recent.clear()
                reported = now
            if now - saved > _SAVE_SECONDS:
                self._save()
                saved = now
            if self.step % self.stage.dev_every == 0 or ended:
                self._measure()
        self._save()
        processes.from_first(None)  # No process may read the checkpoint before it is written.
        return self.step >= self.stage.steps

    def _train_step(self) -> dict[str, float]:
        self.model.train()
        torch.manual_seed(self.seed + self.step * processes.count() + processes.rank())
        balancing = self.stage.gradnorm and not self.stage.frozen and self.step % _GRADNORM_EVERY == 0
        shared = self.model.shared_weight()
        values: dict[str, float] = {}
        norms: dict[str, float] = {}
        for name, stream in self.streams.items():
            with self._precision():
                losses = self.tasks[name].losses(next(stream))
            values |= {loss: float(value.detach()) for loss, value in losses.items()}
            if balancing:
                norms |= {loss: gradient_norm(value, shared) for loss, value in losses.items()}
            torch.stack(
                [self.balance.weights[loss] * value for loss, value in losses.items()]
            ).sum().backward()
        processes.average_gradients(list(self.model.parameters()))
        values = processes.averaged(values)
        torch.nn.utils.clip_grad_norm_(self.model.parameters(), 1.0, foreach=True)
        for optimizer, rates in zip(self.optimizers, self.rates, strict=True):
            for group, rate in zip(optimizer.param_groups, rates, strict=True):
                group["lr"] = rate * rate_factor(self.stage, self.step)
            optimizer.step()
            optimizer.zero_grad()
        if balancing:
            self.balance.update(values, processes.averaged(norms))
        self.step += 1
        return values

    def _precision(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.dtype == torch.bfloat16)

    def _measure(self) -> None:
        self.model.eval()
        with torch.no_grad(), self._precision():
            figures = {name: value for task in self.dev for name, value in task.measure().items()}
        if figures:
            self._log({"dev": figures}, "dev " + _listed(figures))

    def _report_losses(self, recent: Mapping[str, list[float]], seconds: float) -> None:
        means = {name: sum(values) / len(values) for name, values in recent.items()}
        weights = {name: self.balance.weights[name] for name in means}
        pace = seconds / max(map(len, recent.values()))
        line = f"{_listed(means)}; {timedelta(seconds=round(pace * (self.stage.steps - self.step)))} left"
        self._log(
            {"losses": means, "weights": weights},
            line + f"; weights {_listed(weights)}" * self.stage.gradnorm,
        )

    def _log(self, entry: Mapping[str, Any], line: str) -> None:
        if processes.rank():
            return
        self.report(f"{self.stage.name} {self.step}/{self.stage.steps}: {line}")
        self.checkpoint.parent.mkdir(parents=True, exist_ok=True)
        with self.checkpoint.with_suffix(".jsonl").open("a") as log:
            print(json.dumps({"step": self.step, "seconds": round(self.seconds), **entry}), file=log)

    def _save(self) -> None:
        if processes.rank():
            return
        progress = {
            "seed": self.seed,
            "step": self.step,
            "seconds": self.seconds,
            "optimizers": [optimizer.state_dict() for optimizer in self.optimizers],
            "positions": {name: stream.position for name, stream in self.streams.items()},
            "balance": vars(self.balance),
        }
        save_checkpoint(self.checkpoint, self.model, progress)


def _listed(figures: Mapping[str, float]) -> str:
    return ", ".join(
        f"{name} {value:.3f}" if value < 10 else f"{name} {value:.1f}" for name, value in figures.items()
    )
