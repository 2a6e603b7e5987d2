"""Makes the shipped models: `python -m posdep.neural.classifier.shipping DATA [MODEL]...`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Annotated, TypeVar

import regex
import typer
import yaml

from posdep.document import Word
from posdep.dravidian.protocols import OFFENSIVE
from posdep.dravidian.recognition import is_english, is_plainly_english, latin_text
from posdep.dravidian.statistics import Statistics
from posdep.evaluation.tables import read_columns
from posdep.neural.classifier.counting import count_statistics, write_statistics
from posdep.neural.classifier.recipe import load_recipe
from posdep.neural.classifier.rows import Rows
from posdep.neural.classifier.shipped import LANGUAGE, MODELS, STATISTICS
from posdep.neural.classifier.training import train_classifier
from posdep.policy.loading import load_policy
from posdep.tamil.lookup import TamilLookup
from posdep.tamil.morphology import WORD
from posdep.text.words import split_words

T = TypeVar("T")

_SOURCES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
_CLEAN = "clean"
_CLEAN_SENTENCES, _ENGLISH_SENTENCES, _TYPED_WORDS = 8_000, 25_000, 3_000
_SPOKEN_WEIGHT = 3
"""Comments are few beside formal text, but are what people transliterate."""
_LEAST_ENGLISH_COUNT = 4
_LOWER_CASE = regex.compile(r"(?<![\w@#/.&'])[a-z]{2,}(?![\w:'])")


class Data:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def columns(self, patterns: Iterable[str], *names: str) -> list[tuple[str, ...]]:
        paths = (path for pattern in patterns for path in sorted(self._folder.glob(pattern)))
        return [row for path in paths for row in zip(*read_columns(path, *names), strict=True)]

    @cached_property
    def parallel(self) -> list[tuple[str, ...]]:
        return self.columns(_SOURCES["parallel"], "en", "ta")

    @cached_property
    def english(self) -> list[str]:
        return [text for (text,) in self.columns(_SOURCES["english"], "text")]

    @cached_property
    def typed(self) -> list[tuple[str, str]]:
        return [(latin, tamil) for latin, tamil in self.columns([_SOURCES["typed_words"]], "text", "tamil")]

    def comments(self, language: str, split: str) -> list[tuple[str, str]]:
        """Without those that are labelled as in another language."""
        rows = self.columns([f"{_SOURCES['comments'][language]}.{split}.tsv.gz"], "text", "label")
        return [
            (text, _CLEAN if label == "Not_offensive" else OFFENSIVE)
            for text, label in rows
            if not label.startswith("not-")
        ]

    def uli(self) -> Iterator[tuple[str, str]]:
        """Offensive if at least half of the raters said yes to any of the three questions."""
        for text, *votes in self.columns([_SOURCES["uli"]], "text", "q1_votes", "q2_votes", "q3_votes"):
            counts = (map(int, vote.split("/")) for vote in votes if "/" in vote)
            yield text, OFFENSIVE if any(0 < asked <= 2 * yes for yes, asked in counts) else _CLEAN


def tamil_abuse(data: Data) -> tuple[Rows, Rows]:
    lookup = TamilLookup(load_policy().tamil, ())

    def corrected(text: str, label: str) -> tuple[str, str]:
        """The policy counts an obscenity as offensive, whatever the raters were asked."""
        strong = any(hit.term.severity == "strong" and not hit.term.innocent for hit in lookup.hits(text))
        return text, OFFENSIVE if strong else label

    formal = ((tamil, _CLEAN) for _, tamil in _drawn(data.parallel, _CLEAN_SENTENCES))
    train, dev = _split([corrected(*row) for row in (*data.uli(), *formal)])
    return train.extended(data.comments("ta", "train")), dev.extended(data.comments("ta", "dev"))


def malayalam_abuse(data: Data) -> tuple[Rows, Rows]:
    words = ((word, OFFENSIVE) for (word,) in data.columns([_SOURCES["malayalam_words"]], "text"))
    return Rows((*data.comments("ml", "train"), *words)), Rows(tuple(data.comments("ml", "dev")))


def languages(data: Data) -> tuple[Rows, Rows]:
    """Only texts that are not plainly English, as no other reaches this model."""
    english = [
        *_drawn(data.english, _ENGLISH_SENTENCES),
        *(en for en, _ in _drawn(data.parallel, _ENGLISH_SENTENCES)),
    ]
    rows = [(latin_text(words), "en") for words in map(_latin, english) if not is_plainly_english(words)]
    # Short pieces of English, so that brevity is no sign of Tanglish.
    rows += [(latin_text(_latin(text)[: 1 + n % 6]), "en") for n, text in enumerate(english[::4])]
    rows += [(latin, "ta") for latin, _ in _drawn(data.typed, _TYPED_WORDS)]
    for language in _SOURCES["comments"]:
        for words in (_latin(text) for text, _ in data.comments(language, "train")):
            # Many of these comments are English with an actor's name.
            if 2 * sum(not is_english(word.norm) for word in words) > len(words) > 2:
                rows.append((latin_text(words), language))
    return _split([row for row in dict.fromkeys(rows) if row[0]])


def statistics(data: Data) -> Statistics:
    comments = [text for text, _ in (*data.comments("ta", "train"), *data.uli())]
    texts = (*(tamil for _, tamil in data.parallel), *comments * _SPOKEN_WEIGHT)
    tamil = Counter(word for text in texts for word in WORD.findall(text))
    informal = Counter(word for text in data.english for word in _LOWER_CASE.findall(text))
    in_comments = Counter(word for text in comments for word in _LOWER_CASE.findall(text))
    english = (
        word
        for word, count in informal.items()
        if count >= max(_LEAST_ENGLISH_COUNT, in_comments[word] / 2) and not is_english(word)
    )
    return count_statistics(data.typed, tamil, english)


def _latin(text: str) -> list[Word]:
    return [word for word in split_words(text) if word.kind == "word"]


def _drawn(rows: list[T], size: int) -> list[T]:
    return Random(0).sample(rows, min(size, len(rows)))


def _split(rows: list[tuple[str, str]]) -> tuple[Rows, Rows]:
    shuffled, cut = _drawn(rows, len(rows)), len(rows) // 12
    return Rows(tuple(shuffled[cut:])), Rows(tuple(shuffled[:cut]))


_CLASSIFIERS = {"abuse-ta": tamil_abuse, "abuse-ml": malayalam_abuse, LANGUAGE: languages}


def main(data: Path, names: Annotated[list[str] | None, typer.Argument()] = None, out: Path = MODELS) -> None:
    """Make the named models, or all of them."""
    sources = Data(data)
    for name in names or [*_CLASSIFIERS, STATISTICS]:
        if name == STATISTICS:
            write_statistics(statistics(sources), out / name)
        else:
            recipe = load_recipe("linear", **_SOURCES["recipes"][name])
            print(train_classifier(recipe, *_CLASSIFIERS[name](sources), out / name, print))


if __name__ == "__main__":
    typer.run(main)
