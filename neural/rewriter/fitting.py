"""Fine-tunes one model on one set of examples. A stopped run goes on to the same weights."""

import random
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from pickle import UnpicklingError
from statistics import mean

import torch
from torch import Tensor

from posdep.errors import PosdepError
from posdep.neural.rewriter.examples import Example
from posdep.neural.rewriter.folder import Settings
from posdep.neural.rewriter.model import Seq2SeqRewriter

Hold = Callable[[], AbstractContextManager[None]]
"""Holds an interrupt back until the end of its block."""
_Pair = tuple[list[int], list[int]]

_IGNORED = -100
_BATCHES_SORTED_TOGETHER = 20
_WARM_SHARE = 0.05
_REPORT_SECONDS, _SAVE_SECONDS = 30, 600


def fit(
    rewriter: Seq2SeqRewriter,
    examples: Sequence[Example],
    settings: Settings,
    checkpoint: Path,
    report: Callable[[str], None],
    uninterrupted: Hold,
) -> None:
    """Go on from `checkpoint`, if there is one. An interrupt leaves the state there."""
    batches = _batches(_pairs(rewriter, examples, report), settings)
    learner = _Learner(rewriter, settings)
    if checkpoint.exists():
        learner.load(checkpoint)
    first, losses = learner.done, []
    began = reported = saved = time.monotonic()
    try:
        for batch in batches[first:]:
            with uninterrupted():
                losses.append(learner.step(batch, len(batches)))
            now, done = time.monotonic(), learner.done
            if now - reported > _REPORT_SECONDS or done in (first + 1, len(batches)):
                left = (now - began) / (done - first) * (len(batches) - done)
                report(f"step {done} of {len(batches)}, loss {mean(losses):.3f}, {left / 60:.1f} min left")
                reported, losses = now, []
            if now - saved > _SAVE_SECONDS or done == len(batches):
                learner.save(checkpoint)
                saved = time.monotonic()
    except KeyboardInterrupt:
        learner.save(checkpoint)
        report(f"saved at step {learner.done}. The same command goes on from here.")
        raise


class _Learner:
    def __init__(self, rewriter: Seq2SeqRewriter, settings: Settings) -> None:
        self._rewriter, self._settings, self.done = rewriter, settings, 0
        network = rewriter.network.train()
        # Most rows of the embeddings meet no example, and they are most of a multilingual model's size.
        for table in (network.get_input_embeddings(), network.get_output_embeddings()):
            table.requires_grad_(False)
        self._weights = {name: weight for name, weight in network.named_parameters() if weight.requires_grad}
        self._optimizer = torch.optim.AdamW(self._weights.values(), settings.rate, fused=True)

    def step(self, batch: Sequence[_Pair], steps: int) -> float:
        torch.manual_seed(self._settings.seed + self.done)
        factor = min((self.done + 1) / max(_WARM_SHARE * steps, 1), 1 - self.done / steps)
        self._optimizer.param_groups[0]["lr"] = self._settings.rate * factor
        loss = self._loss(batch)
        if not loss.isfinite():
            raise PosdepError(
                f"The loss is not finite at step {self.done + 1}. Train anew with a lower --rate."
            )
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self._weights.values(), 1.0)
        self._optimizer.step()
        self._optimizer.zero_grad()
        self.done += 1
        return loss.item()

    def _loss(self, batch: Sequence[_Pair]) -> Tensor:
        sources, targets = zip(*batch, strict=True)
        inputs = self._rewriter.inputs(sources, max(map(len, sources)))
        labels = self._rewriter.padded(targets, max(map(len, targets)), _IGNORED)
        with torch.autocast(labels.device.type, torch.bfloat16, enabled=self._settings.bfloat16):
            return self._rewriter.network(**inputs, labels=labels, use_cache=False).loss

    def save(self, path: Path) -> None:
        state = {"done": self.done, "weights": self._weights, "optimizer": self._optimizer.state_dict()}
        torch.save(state, path.with_suffix(".part"))
        path.with_suffix(".part").replace(path)

    def load(self, path: Path) -> None:
        try:
            state = torch.load(path, map_location="cpu", weights_only=True)
        except (RuntimeError, EOFError, UnpicklingError) as error:
            raise PosdepError(f"{path} is damaged. Delete it, and that training starts anew.") from error
        self._rewriter.network.load_state_dict(state["weights"], strict=False)
        self._optimizer.load_state_dict(state["optimizer"])
        self.done = state["done"]


def _pairs(
    rewriter: Seq2SeqRewriter, examples: Sequence[Example], report: Callable[[str], None]
) -> list[_Pair]:
    pairs = [(rewriter.source(e.text), rewriter.target(text)) for e in examples for text in e.references]
    # Cutting a pair short would teach the model to drop the ends of sentences.
    fitting = [pair for pair in pairs if max(map(len, pair)) <= rewriter.longest]
    if not fitting:
        raise PosdepError(
            f"Every pair is longer than {rewriter.longest} pieces. Split the texts into sentences."
        )
    left_out = f"; {len(pairs) - len(fitting):,} too long, left out" * (len(fitting) < len(pairs))
    report(f"{len(examples):,} texts, {len(fitting):,} pairs{left_out}")
    return fitting


def _batches(pairs: Sequence[_Pair], settings: Settings) -> list[list[_Pair]]:
    """Every epoch's batches, each of pairs of about one length."""
    shuffler, size = random.Random(settings.seed), settings.batch
    batches = []
    for _ in range(settings.epochs):
        order, epoch = shuffler.sample(pairs, len(pairs)), []
        for start in range(0, len(order), size * _BATCHES_SORTED_TOGETHER):
            run = sorted(
                order[start : start + size * _BATCHES_SORTED_TOGETHER], key=lambda p: sum(map(len, p))
            )
            epoch += [run[at : at + size] for at in range(0, len(run), size)]
        batches += shuffler.sample(epoch, len(epoch))
    return batches
