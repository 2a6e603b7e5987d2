"""Scores the shipped Tamil and Malayalam models: `python benchmarks/dravidian.py DATA [PART]...`."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

import posdep
from posdep.dravidian.recognition import recognise
from posdep.dravidian.transliteration import Transliterator
from posdep.evaluation.tables import read_columns, read_spans
from posdep.neural.classifier.report import Report
from posdep.neural.classifier.shipped import ShippedModels
from posdep.segments import Segment
from posdep.text.words import split_words
from posdep.validation import Validator

_ENGLISH = {
    "offense-en/cad.dev": "text",
    "offense-en/hatexplain.dev": "text",
    "offense-en/dynahate.dev": "text",
    "parallel/test/wmt20_newsdev": "en",
}


class Benchmark:
    def __init__(self, data: Path, split: str, rows: int | None) -> None:
        self._data, self._split, self._rows = data, split, rows
        self._pipeline, self._models = posdep.Pipeline(), ShippedModels()

    def _read(self, name: str, *columns: str) -> list[list[str]]:
        return read_columns(self._data / f"{name}.tsv.gz", *columns, rows=self._rows)

    def check(self) -> None:
        for name in ("macd-ta", "macd-chrono-ml"):
            texts, labels = self._read(f"dravidian/{name}.{self._split}", "text", "label")
            found = [
                "abusive" if result.offensive else "non-abusive" for result in self._pipeline.check(texts)
            ]
            print(f"== check on {name}.{self._split}", Report.of(labels, found), sep="\n")

    def clean(self) -> None:
        validator = Validator(self._pipeline.stages.detector.tamil)
        for name in ("flores200_dev", "wmt20_newsdev"):
            english, tamil = self._read(f"parallel/test/{name}", "en", "ta")
            flagged = sum(result.offensive for result in self._pipeline.check(tamil))
            sources = (Segment(text, tuple(split_words(text))) for text in english)
            fired = sum(bool(validator.offence(*pair, None)) for pair in zip(tamil, sources, strict=True))
            print(
                f"{name}: of {len(tamil)} sentences, check flags {flagged} and the validator fires on {fired}"
            )

    def lexicon(self) -> None:
        name = f"dravidian/offensive-spans-ta.{'train' if self._split == 'dev' else self._split}"
        texts, cells = self._read(name, "text", "spans")
        counts: Counter[str] = Counter()
        for result, cell in zip(self._pipeline.check(texts), cells, strict=True):
            spans = read_spans(cell, Path(name))
            listed = [finding for finding in result.findings if str(finding.rule).startswith("tamil.")]
            counts["rows flagged"] += result.offensive
            counts["rows with a lexicon finding"] += bool(listed)
            counts["lexicon findings"] += len(listed)
            counts["in a marked span"] += sum(
                any(f.start < b and a < f.end for a, b in spans) for f in listed
            )
        print(f"{name}, {len(texts)} rows: {dict(counts)}")

    def languages(self) -> None:
        comments = {f"dravidian/codemix-offensive-{code}.{self._split}": "text" for code in ("ta", "ml")}
        for name, column in (_ENGLISH | comments).items():
            (texts,) = self._read(name, column)
            found = Counter(recognise(split_words(text), self._models).code for text in texts)
            print(f"{name}, {len(texts)} rows: {dict(found.most_common())}")

    def words(self) -> None:
        name = "aksharantar-ta.dev" if self._split == "dev" else "dakshina-ta-lexicon.test"
        pairs = list(zip(*self._read(f"translit/{name}", "text", "tamil"), strict=True))
        _, trained = read_columns(self._data / "translit/aksharantar-ta.train.tsv.gz", "text", "tamil")
        transliterator, seen = Transliterator(self._models.statistics()), set(trained)
        right = [transliterator(latin).transliteration == tamil for latin, tamil in pairs]
        new = [own for own, (_, tamil) in zip(right, pairs, strict=True) if tamil not in seen]
        print(f"{name}: {sum(right) / len(right):.1%} of {len(right)} words are exactly right")
        print(f"and {sum(new) / len(new):.1%} of the {len(new)} whose Tamil is in no training pair")

    def sentences(self) -> None:
        """There is no dev set of sentences."""
        if self._split == "test":
            texts, gold = self._read("translit/dakshina-ta-sentences.test", "text", "tamil")
            transliterator = Transliterator(self._models.statistics())
            found = [transliterator(text).transliteration for text in texts]
            characters = _error_rate(list(map(list, found)), list(map(list, gold)))
            words = _error_rate(list(map(str.split, found)), list(map(str.split, gold)))
            print(f"dakshina-ta-sentences.test, {len(texts)} rows: CER {characters:.1%}, WER {words:.1%}")


def _error_rate(found: Sequence[list[str]], gold: Sequence[list[str]]) -> float:
    edits = sum(_distance(own, wanted) for own, wanted in zip(found, gold, strict=True))
    return edits / sum(map(len, gold))


def _distance(found: Sequence[str], gold: Sequence[str]) -> int:
    """Levenshtein's, a row at a time."""
    wanted, steps = np.array(gold), np.arange(len(gold) + 1)
    row = steps
    for item in found:
        row = np.concatenate([row[:1] + 1, np.minimum(row[1:] + 1, row[:-1] + (wanted != item))])
        row = np.minimum.accumulate(row - steps) + steps
    return int(row[-1])


_PARTS = ("check", "clean", "lexicon", "languages", "words", "sentences")


def main(
    data: Path,
    parts: Annotated[list[str] | None, typer.Argument(help=", ".join(_PARTS))] = None,
    split: str = "dev",
    rows: Annotated[
        int | None, typer.Option(help="Use only this many rows from the top of each file.")
    ] = None,
) -> None:
    benchmark = Benchmark(data, split, rows)
    for part in parts or _PARTS:
        getattr(benchmark, part)()


if __name__ == "__main__":
    typer.run(main)
