"""Sends each text to the detectors of its language."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from posdep.document import ROOT, Document, Parser, Token, Word
from posdep.dravidian.detection import DravidianDetector
from posdep.dravidian.protocols import Models
from posdep.dravidian.recognition import ENGLISH, KNOWN, Language, recognise
from posdep.engine.detection import Detection
from posdep.engine.detector import Detector
from posdep.rewriting.draft import Edit
from posdep.text.sentences import split_sentences

_READ_AS_ENGLISH = frozenset({"word", "emoji", "hashtag", "code", "handle"})


@dataclass(frozen=True)
class Reading:
    document: Document
    language: Language
    detections: list[Detection]
    classifier: str | None = None
    """The name of the one that read it, if any did."""


class Router:
    def __init__(self, detector: Detector, parser: Parser, models: Models | None, lang: str | None) -> None:
        """With no `lang`, each text's is recognised. With no `models`, all text is taken for English."""
        self._detector, self._parser, self._models = detector, parser, models
        self._given = KNOWN[lang] if lang else None
        self._dravidian = models and DravidianDetector(detector, models)

    def read(self, texts: Sequence[str]) -> list[Reading]:
        split = [split_sentences(text) for text in texts]
        languages = [self._language(*pair) for pair in zip(texts, split, strict=True)]
        wanted = [n for n, own in enumerate(split) if languages[n] == ENGLISH or _may_hold_english(own)]
        parsed = self._parser.parse([texts[n] for n in wanted], [split[n] for n in wanted])
        documents = dict(zip(wanted, parsed, strict=True))
        return [
            self._reading(documents.get(n) or _unparsed(text, split[n]), languages[n])
            for n, text in enumerate(texts)
        ]

    def transliteration(self, text: str) -> list[Edit]:
        has_latin = any(map(str.isalpha, filter(str.isascii, text)))
        return list(self._dravidian.transliterator.edits(text)) if self._dravidian and has_latin else []

    def _language(self, text: str, sentences: Sequence[Sequence[Word]]) -> Language:
        if not self._models or self._given:
            return self._given or ENGLISH
        if (notice := self._detector.policy.withheld.en) in text:
            sentences = split_sentences(text.replace(notice, ""))
        return recognise([word for sentence in sentences for word in sentence], self._models)

    def _reading(self, document: Document, language: Language) -> Reading:
        if language.code not in ("ta", "ml") or not (self._models and self._dravidian):
            return Reading(document, language, self._detector.detect(document))
        if not language.doubtful:
            # English rules still see an English word among Tamil ones, but the English model only guesses.
            document = replace(document, windows=())
        found, views = self._detector.detect(document), self._detector.views(document)
        if not language.doubtful:
            found = [old for old in found if not (old.match and self._dravidian.is_native(old))]
        if language.code == "ta":
            ruled = {old.finding.start for old in found if old.match and not old.finding.guard}
            in_tanglish = (new for view in views for new in self._dravidian.in_tanglish(view))
            found += [new for new in in_tanglish if new.finding.start not in ruled]
        classifier, windows = self._models.abuse(language.code), list(document.windows)
        for window, new in list(self._dravidian.by_classifier(classifier, views, found)):
            windows.append(window)
            found += new
        found.sort(key=lambda detection: (detection.finding.start, -detection.finding.end))
        return Reading(replace(document, windows=tuple(windows)), language, found, classifier.name)


def _may_hold_english(sentences: Sequence[Sequence[Word]]) -> bool:
    return any(word.kind in _READ_AS_ENGLISH for sentence in sentences for word in sentence)


def _unparsed(text: str, sentences: Sequence[Sequence[Word]]) -> Document:
    tokens = (tuple(Token(*word, word.norm, "X", ROOT, "root") for word in words) for words in sentences)
    return Document(text, tuple(tokens))
