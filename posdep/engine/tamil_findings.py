"""Findings for words of the Tamil lexicons."""

from collections.abc import Iterable, Iterator

from posdep.engine.detection import Detection
from posdep.engine.view import View
from posdep.results import Finding, TraceStep
from posdep.tamil.lookup import TamilHit


def sentence_text(view: View) -> str:
    return view.text.document.text[view.tokens[0].start : view.tokens[-1].end]


def tamil_findings(view: View, hits: Iterable[TamilHit]) -> Iterator[Detection]:
    """For hits in `sentence_text`. A word that insults only in context is left to the models."""
    text, offset = view.text.document.text, view.tokens[0].start
    for hit in hits:
        term, start, end = hit.term, offset + hit.start, offset + hit.end
        if term.innocent:
            continue
        step = TraceStep(text[start:end], start, end, "S1", None, term.lexicon, term.word, str(term.place))
        finding = Finding(
            term.category or "profanity",
            term.severity or "strong",
            start,
            end,
            "rule",
            f"The Tamil lexicon lists {term.word}.",
            f"tamil.{term.lexicon}",
            str(term.place),
            (step,),
        )
        within = [index for index, token in enumerate(view.tokens) if start < token.end and token.start < end]
        yield Detection(finding, view, range(within[0], within[-1] + 1), neutral=hit.neutral)
