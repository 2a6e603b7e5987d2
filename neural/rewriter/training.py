"""A whole run of `posdep train rewriter`: each fold, then the model that learns from every example."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path

import torch

from posdep.errors import PosdepError
from posdep.neural.rewriter.examples import Example, split_folds
from posdep.neural.rewriter.fitting import Hold, fit
from posdep.neural.rewriter.folder import MANIFEST, Manifest, Settings, read_manifest, write_whole
from posdep.neural.rewriter.model import Seq2SeqRewriter
from posdep.neural.rewriter.scoring import Scores, averaged, score_sentences

VALIDATION = "validation.json"


@dataclass(frozen=True)
class Run:
    examples: Sequence[Example]
    settings: Settings
    out: Path
    report: Callable[[str], None]
    uninterrupted: Hold

    def validate(self) -> dict[str, Scores]:
        """The mean over the folds of each score, for the model and for leaving the input as it is."""
        folds = split_folds(self.examples, self.settings.folds or 0, self.settings.seed)
        self._check_folder()
        scores: dict[str, list[Scores]] = {"model": [], "unchanged input": []}
        for number, held in enumerate(folds, 1):
            references = [example.references for example in held]
            scores["model"].append(score_sentences(self._held_out(number, held), references))
            scores["unchanged input"].append(score_sentences([example.text for example in held], references))
        means = {name: averaged(each) for name, each in scores.items()}
        write_whole(self.out / VALIDATION, json.dumps({"mean": means, "folds": scores}, indent=2))
        return means

    def train(self) -> None:
        self._check_folder()
        if not ((self.out / MANIFEST).exists() and read_manifest(self.out).trained):
            self._fitted("all", self.examples).save(self.out)
            self._manifest().model_copy(update={"trained": True}).write(self.out)
        self._checkpoint("all").unlink(missing_ok=True)

    def _held_out(self, number: int, held: Sequence[Example]) -> list[str]:
        """What a model that learned from the other folds makes of this one's texts."""
        name, apart = f"fold-{number}", set(held)
        path = self.out / f"{name}.jsonl"
        if not path.exists():
            rewriter = self._fitted(name, [example for example in self.examples if example not in apart])
            self.report(f"{name}: rewriting {len(held):,} held-out texts")
            found = rewriter.rewrite([example.text for example in held], beam=1)
            rows = (vars(e) | {"output": "".join(own)} for e, own in zip(held, found, strict=True))
            write_whole(path, "\n".join(json.dumps(row, ensure_ascii=False) for row in rows))
        self._checkpoint(name).unlink(missing_ok=True)
        return [json.loads(line)["output"] for line in path.read_bytes().splitlines()]

    def _fitted(self, name: str, examples: Sequence[Example]) -> Seq2SeqRewriter:
        rewriter = Seq2SeqRewriter(self.settings.base, self.settings)
        rewriter.network.to("cuda" if torch.cuda.is_available() else "cpu")
        self.out.mkdir(parents=True, exist_ok=True)
        self._manifest().write(self.out)
        checkpoint = self._checkpoint(name)
        fit(
            rewriter,
            examples,
            self.settings,
            checkpoint,
            lambda s: self.report(f"{name}: {s}"),
            self.uninterrupted,
        )
        return rewriter

    def _checkpoint(self, name: str) -> Path:
        return self.out / f"checkpoint-{name}.pt"

    def _manifest(self) -> Manifest:
        data = json.dumps([astuple(example) for example in self.examples])
        return Manifest(settings=self.settings, data=hashlib.sha256(data.encode()).hexdigest()[:16])

    def _check_folder(self) -> None:
        """Go on only with this same run, unless the earlier one saved nothing."""
        if not self.out.exists() or all(path.name == MANIFEST for path in self.out.iterdir()):
            return
        if not (self.out / MANIFEST).exists():
            raise PosdepError(f"{self.out} holds other files. Give --out a new or empty folder.")
        earlier = read_manifest(self.out)
        other = [f"--{name}" for name, value in earlier.settings if value != getattr(self.settings, name)]
        if other := other + ["--train"] * (earlier.data != self._manifest().data):
            raise PosdepError(
                f"{self.out} holds a run with another {', '.join(other)}. "
                "Repeat that run's command, or give --out a new folder."
            )
