"""The public API, and the one place that wires models to the pipeline."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, TypeVar, overload

from posdep.document import Document
from posdep.errors import PosdepError, suggest
from posdep.extras import require
from posdep.neural.backbones.catalogue import Place, is_pretrained, locate
from posdep.neural.classifier.shipped import ShippedModels
from posdep.neural.folder import SHIPPED
from posdep.neural.rewriter.opening import open_filler, open_rewriter
from posdep.neural.runtime.parser import EmbeddedParser
from posdep.neural.runtime.translator import EmbeddedTranslator
from posdep.parsers.choosing import choose_parser
from posdep.policy.loading import load_policy
from posdep.policy.schema import Action
from posdep.results import Checked, Neutralized, Translated
from posdep.segments import Translator
from posdep.stages import Stages

R = TypeVar("R")

LONGEST_RECORD = 1_000_000
"""In characters."""
DEFAULT_BEAM, WIDEST_BEAM = 3, 16

LANGUAGES = ("en", "ta", "ml")

_ACTIONS: dict[str, Action] = {
    "neutralize": "neutralize",
    "faithful": "flag",
    "mask": "mask",
    "block": "block",
}
_BATCH_RECORDS, _BATCH_CHARACTERS = 1024, 64_000


class Operation(Generic[R]):
    """Call it with a string for one result, or with an iterable of strings for a stream of results."""

    def __init__(self, run: Callable[[Sequence[str]], list[R]]) -> None:
        self._run = run

    @overload
    def __call__(self, texts: str) -> R: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, texts: Iterable[str]) -> Iterator[R]: ...
    def __call__(self, texts: str | Iterable[str]) -> R | Iterator[R]:
        return next(self._stream([texts])) if isinstance(texts, str) else self._stream(texts)

    def _stream(self, texts: Iterable[str]) -> Iterator[R]:
        batch: list[str] = []
        size = 0
        for text in texts:
            if fault := record_fault(text):
                yield from self._results(batch)
                raise PosdepError(fault)
            batch.append(text)
            size += len(text)
            if len(batch) == _BATCH_RECORDS or size >= _BATCH_CHARACTERS:
                yield from self._results(batch)
                batch, size = [], 0
        yield from self._results(batch)

    def _results(self, batch: list[str]) -> list[R]:
        distinct = list(dict.fromkeys(batch))
        results = dict(zip(distinct, self._run(distinct), strict=True)) if batch else {}
        return [results[text] for text in batch]


def record_fault(text: object) -> str | None:
    """Why a record cannot be taken, if it cannot."""
    if not isinstance(text, str):
        return f"A text must be a string, not {type(text).__name__}."
    if len(text) > LONGEST_RECORD:
        return f"The text has {len(text):,} characters; the limit is {LONGEST_RECORD:,}. Split it."
    return None


class Pipeline:
    """A loaded policy and model. Its options are those of the commands.

    >>> pipeline = Pipeline(mode="mask")
    >>> pipeline.neutralize("You are an idiot.").neutral
    'You are an ***.'
    >>> [result.offensive for result in pipeline.check(["Good morning.", "I will kill you."])]
    [False, True]
    """

    check: Operation[Checked]
    neutralize: Operation[Neutralized]
    translate: Operation[Translated]
    parse: Operation[Document]

    def __init__(
        self,
        *,
        policy: str | Path | None = None,
        mode: str | None = None,
        model: str | Path | None = None,
        beam: int | None = None,
        lang: str | None = None,
        parser: str | None = None,
        rewriter: str | Path | None = None,
        masked_lm: str | Path | None = None,
    ) -> None:
        self.options: dict[str, Any] = {name: value for name, value in locals().items() if name != "self"}
        if lang not in (None, *LANGUAGES):
            raise PosdepError(f"posdep cannot read the language {lang}. {suggest(str(lang), LANGUAGES)}")
        if mode is not None and mode not in _ACTIONS:
            raise PosdepError(f"There is no mode {mode}. {suggest(mode, _ACTIONS)}")
        width = DEFAULT_BEAM if beam is None else beam
        if not 1 <= width <= WIDEST_BEAM:
            raise PosdepError(f"The beam must be from 1 to {WIDEST_BEAM}, not {beam}.")
        loaded = load_policy(policy)
        place = locate(model) if model is not None and is_pretrained(model) else None
        if place:
            require("pretrained", f"The model {place.name}")
        embedded = EmbeddedParser(SHIPPED if model is None or place else Path(model))
        self.stages = Stages(
            loaded,
            choose_parser(parser, embedded),
            lambda: _pretrained(place, width) if place else EmbeddedTranslator(embedded, width),
            _ACTIONS.get(mode or ""),
            place.name if place else None,
            rewriter=None if rewriter is None else open_rewriter(rewriter),
            filler=None if masked_lm is None else open_filler(masked_lm),
            dravidian=ShippedModels(),
            lang=lang,
        )
        self.check, self.neutralize = Operation(self.stages.check), Operation(self.stages.neutralize)
        self.translate, self.parse = Operation(self.stages.translate), Operation(self.stages.parse)


def _pretrained(place: Place, beam: int) -> Translator:
    from posdep.neural.backbones.translator import PretrainedTranslator

    return PretrainedTranslator(place, beam)


def _shared(**options: Any) -> Pipeline:
    """A pipeline that is loaded once, and again whenever a file of its policy has changed."""
    files = Path(options["policy"]).expanduser().rglob("*.[yY]*") if options.get("policy") else ()
    return _loaded(
        frozenset((path.resolve(), path.stat().st_mtime_ns) for path in files if path.is_file()), **options
    )


@lru_cache(maxsize=4)
def _loaded(_policy_files: object, **options: Any) -> Pipeline:
    return Pipeline(**options)


def check(text: str, **options: Any) -> Checked:
    """Find and explain the abuse in a text. Takes `Pipeline`'s options, and loads each set of them once."""
    return _shared(**options).check(text)


def neutralize(text: str, **options: Any) -> Neutralized:
    """Rewrite a text's abuse, in English."""
    return _shared(**options).neutralize(text)


def translate(text: str, **options: Any) -> Translated:
    """Translate a text into Tamil without its abuse."""
    return _shared(**options).translate(text)
