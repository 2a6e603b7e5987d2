"""Trains and scores classifiers: `python benchmarks/dravidian_classifiers.py DATA`.

The two encoder runs are the papers' methods, cut down to what one core does in minutes.
"""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer

from posdep.neural.classifier.opening import open_classifier
from posdep.neural.classifier.recipe import load_recipe
from posdep.neural.classifier.report import Report
from posdep.neural.classifier.results import classified
from posdep.neural.classifier.rows import Rows
from posdep.neural.classifier.training import train_classifier

_FINE_TUNING = {
    "encoder": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "length": 40, "epochs": 2, "batch": 16, "rate": 1e-4, "bfloat16": True, "freeze_embeddings": True,
}  # fmt: skip
_DROLIC = {
    "encoder": "FacebookAI/xlm-roberta-base",
    "length": 32, "sample": 2500, "epochs": 20, "rate": 3e-4, "bfloat16": True,
}  # fmt: skip
RUNS: dict[str, tuple[str, str, dict[str, Any]]] = {
    "abusive": ("abusive2022-ta", "linear", {}),
    "abusive-and-tanglish": ("abusive2022-ta", "linear", {}),
    "malayalam": ("codemix-offensive-ml", "linear", {}),
    "tamil": ("codemix-offensive-ta", "linear", {}),
    "fine-tune": ("abusive2022-ta", "fine-tune", _FINE_TUNING),
    "drolic": ("codemix-offensive-ml", "drolic", _DROLIC),
}
_ENCODER_DEV_ROWS = 300


def main(data: Path, names: Annotated[list[str] | None, typer.Argument()] = None, split: str = "dev") -> None:
    for name in names or RUNS:
        stem, recipe, changes = RUNS[name]
        train, dev, scored = (
            Rows.read(data / f"dravidian/{stem}.{part}.tsv.gz") for part in ("train", "dev", split)
        )
        if name == "abusive-and-tanglish":
            train = train.extended(Rows.read(data / f"dravidian/{stem}-en.train.tsv.gz").pairs)
        with TemporaryDirectory() as folder:
            guide = dev if recipe == "linear" else dev.sample(_ENCODER_DEV_ROWS)
            on_dev = train_classifier(load_recipe(recipe, **changes), train, guide, Path(folder), print)
            found = [result.label for result in classified(open_classifier(Path(folder)), scored.texts)]
        print(
            f"== {name}, dev",
            *on_dev.overall(),
            f"== {name}, {split}",
            Report.of(scored.labels, found),
            sep="\n",
        )
        seen = {text.casefold() for text in train.texts}
        unseen = [n for n, text in enumerate(scored.texts) if text.casefold() not in seen]
        if len(unseen) < len(found):
            gold = scored.labels
            report = Report.of([gold[n] for n in unseen], [found[n] for n in unseen])
            print(f"== {name}, the {len(unseen)} rows not in training", *report.overall(), sep="\n")


if __name__ == "__main__":
    typer.run(main)
