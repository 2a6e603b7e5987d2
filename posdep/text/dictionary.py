"""LemmInflect, made quick to start. Left to itself it would add a third of a second to every command."""

import gzip
import sys
from bisect import bisect_left
from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from itertools import takewhile
from pathlib import Path
from types import ModuleType
from typing import Any

_MOST_LINES = 8  # A word has a line for each part of speech.
_Forms = dict[str, tuple[str, ...]]


def _without_spacy(name: str) -> ModuleType:
    """LemmInflect imports spaCy wherever it is installed, only to add methods to it. That takes seconds."""
    if "spacy" in sys.modules:
        return import_module(name)

    class Refusal:
        @staticmethod
        def find_spec(wanted: str, *_: object) -> None:
            if wanted == "spacy":
                raise ModuleNotFoundError(wanted)

    sys.meta_path.insert(0, Refusal)
    try:
        return import_module(name)
    finally:
        sys.meta_path.remove(Refusal)


class _Table:
    """Stands in for one of LemmInflect's dictionaries. It parses only the lines that are asked for."""

    def __init__(self, path: str, parse: Callable[[str], _Forms], fixed: dict[str, _Forms]) -> None:
        self._path, self._parse, self._fixed = path, parse, fixed

    @cached_property
    def _lines(self) -> list[str]:
        return gzip.decompress(Path(self._path).read_bytes()).decode().splitlines()  # Sorted by their word.

    def get(self, word: str, default: Any) -> Any:
        first = bisect_left(self._lines, word, key=lambda line: line.partition(",")[0])
        own = takewhile(lambda line: line.startswith(word + ","), self._lines[first : first + _MOST_LINES])
        forms = {tag: spellings for line in own for tag, spellings in self._parse(line).items()}
        return self._fixed.get(word) or forms or default


def _lemmas(line: str) -> _Forms:
    _, category, forms = lemminflect.codecs.LemmaLUCodec.LemmaLUCodec.fromString(line)
    return {lemminflect.core.LexicalUtils.categoryToUPos(category): forms}


lemminflect = _without_spacy("lemminflect")
_codec = lemminflect.codecs.InflectionLUCodec.InflectionLUCodec
lemminflect.Lemmatizer().lemma_dict = _Table(lemminflect.config.lemma_lu_fn, _lemmas, {})
lemminflect.Inflections().infl_dict = _Table(
    lemminflect.config.inflection_lu_fn, lambda line: _codec.fromString(line)[2], _codec.updateForAuxMod({})
)
