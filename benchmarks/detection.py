"""Measures detection on the dev or the test sets, and on dev sets tries other thresholds.

python benchmarks/detection.py DATA [--split dev|test] [--model DIR] [--sweep]
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

import posdep
from posdep.engine.detector import Detector
from posdep.evaluation.detection import score_detection, score_spans
from posdep.evaluation.measures import macro_f1
from posdep.evaluation.tables import read_columns, read_spans

FUNCTIONAL = Path(__file__).parent / "functional"
ABUSE = ("hate", "profanity", "threat")


@dataclass(frozen=True)
class Suite:
    name: str
    texts: list[str]
    gold: list[bool]
    categories: tuple[str, ...]


def suites(data: Path, split: str) -> Iterator[Suite]:
    def labelled(
        name: str, path: Path, positive: str, categories: tuple[str, ...], rows: slice = slice(None)
    ) -> Suite:
        texts, labels = read_columns(path, "text", "label")
        return Suite(name, texts[rows], [label == positive for label in labels[rows]], categories)

    english, test = data / "offense-en", split == "test"
    for category in ("hate", "threat", "sarcasm"):
        yield labelled(
            f"functional {category}", FUNCTIONAL / f"{category}.{split}.tsv", category, (category,)
        )
    yield labelled("violent words, any finding", FUNCTIONAL / f"threat.{split}.tsv", "threat", ABUSE)
    yield labelled("dynahate", english / f"dynahate.{split}.tsv.gz", "hate", ("hate",))
    yield labelled("hatemoji", english / f"hatemojibuild.{split}.tsv.gz", "1", ("hate",))
    # These two have no dev set: the recipe holds out some of their training rows.
    part = "test" if test else "train"
    yield labelled("olid", english / f"olid.{part}.tsv.gz", "OFF", ABUSE, slice(None if test else 1000))
    rows = slice(None) if test else slice(750, 1200)
    yield labelled("isarcasmeval", english / f"isarcasmeval.{part}.tsv.gz", "sarcastic", ("sarcasm",), rows)
    news = "wmt20_newsdev" if test else "flores200_dev"
    (texts,) = read_columns(data / "parallel" / "test" / f"{news}.tsv.gz", "en")
    yield Suite(news, texts, [False] * len(texts), (*ABUSE, "sarcasm"))


def sweep(pipeline: posdep.Pipeline, suite: Suite) -> None:
    """Macro-F1, recall and false alarms as each category's threshold moves and the others stay."""
    policy, gold = pipeline.stages.policy, np.array(suite.gold)
    documents = list(pipeline.parse(suite.texts))
    lowest = {name: policy.categories[name].model_copy(update={"threshold": 0.2}) for name in ABUSE}
    detect = Detector(replace(policy, categories={**policy.categories, **lowest})).detect
    # For each row and category, the threshold below which it has a finding.
    levels = np.zeros((len(documents), len(suite.categories)))
    for row, document in enumerate(documents):
        for finding in (detection.finding for detection in detect(document)):
            if not finding.guard and finding.category in suite.categories:
                column = suite.categories.index(finding.category)
                levels[row, column] = max(levels[row, column], finding.score or 2)
    for name in (name for name in suite.categories if name in ABUSE):
        cells = []
        for threshold in (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9):
            others = [threshold if c == name else policy.categories[c].threshold for c in suite.categories]
            found = (levels > others).any(1)
            figures = (macro_f1(gold, found), found[gold].mean()) if gold.any() else ()
            cells.append(
                f"{threshold}: " + "/".join(f"{100 * x:.1f}" for x in (*figures, found[~gold].mean()))
            )
        print(f"{suite.name}, {name}  " + "  ".join(cells))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    parser.add_argument("--model")
    parser.add_argument("--sweep", action="store_true")
    arguments = parser.parse_args()
    if arguments.sweep and arguments.split == "test":
        parser.error("thresholds are chosen on dev sets")
    pipeline = posdep.Pipeline(model=arguments.model)
    for suite in suites(arguments.data, arguments.split):
        if arguments.sweep:
            sweep(pipeline, suite)
            continue
        results = list(pipeline.check(suite.texts))
        for who, figures in score_detection(
            results, suite.gold, suite.categories, pipeline.stages.policy.categories
        ).items():
            print(
                f"{suite.name}, {who}: " + ", ".join(f"{name} {value:.1f}" for name, value in figures.items())
            )
    path = arguments.data / "offense-en" / f"toxicspans.{arguments.split}.tsv.gz"
    texts, cells = read_columns(path, "text", "spans")
    documents, spans = list(pipeline.parse(texts)), [read_spans(cell, path) for cell in cells]
    print(f"toxicspans: character F1 {score_spans(documents, spans):.1f}")


if __name__ == "__main__":
    main()
