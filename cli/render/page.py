"""The `html` format: one page that needs no script and no other file."""

import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files
from typing import TextIO

from posdep.cli.render.explaining import character_kinds, details, kind_of, stretches, title_of
from posdep.cli.render.summary import Tally, counted, status_of
from posdep.cli.render.tree import svg_tree
from posdep.document import Document
from posdep.formats.escaping import printable
from posdep.formats.layout import Outcome
from posdep.formats.writing import Writer
from posdep.policy.policy import Policy
from posdep.results import Checked, Finding, Neutralized, Signature, TraceStep, Translated

Parse = Callable[[Iterable[str]], Iterator[Document]]

_NOTHING_BUT_STYLE = "default-src 'none'; style-src 'unsafe-inline'"
_MOST_TREES = 5
"""For one record."""


class PageWriter(Writer):
    """The counts stand above the records, so the records wait in a temporary file."""

    def __init__(self, out: TextIO, title: str, tally: Tally, policy: Policy, parse: Parse | None) -> None:
        """Without `parse`, no trees are drawn."""
        self._out, self._title, self._tally, self._policy, self._parse = out, title, tally, policy, parse
        self._body = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115
        self._rules: Counter[str] = Counter()
        self._signature: Signature | None = None
        # A category's name is the user's, so the page knows it by number.
        self._classes = {name: f"c{number}" for number, name in enumerate(policy.categories)}

    def write(self, outcomes: Sequence[Outcome[Checked]]) -> None:
        texts = [o.result.text for o in outcomes if o.result and (o.result.findings or o.result.suppressed)]
        documents = dict(zip(texts, self._parse(texts), strict=True)) if self._parse else {}
        for outcome in outcomes:
            self._body.write("".join(self._article(outcome, documents.get(outcome.record.text))))
            if outcome.result:
                self._rules.update(finding.rule or "the model alone" for finding in outcome.result.findings)
                self._signature = outcome.result.signature

    def close(self) -> None:
        with self._body:
            self._out.write("\n".join(self._top()) + "\n")
            self._body.seek(0)
            shutil.copyfileobj(self._body, self._out)
        made = self._signature
        footer = (
            _safe(f"posdep {made.version}, policy {made.policy}, model {made.model}") if made else "posdep"
        )
        self._out.write(f"</main>\n<footer>{footer}</footer>\n</body>\n</html>\n")

    def _top(self) -> Iterator[str]:
        tally = self._tally
        filters = {"all": "All"} | {name: name.capitalize() for name in tally.statuses}
        filters |= {
            self._classes[name]: name.capitalize() for name in tally.categories if name in self._classes
        }
        yield '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">'
        yield f'<meta http-equiv="Content-Security-Policy" content="{_NOTHING_BUT_STYLE}">'
        yield '<meta name="viewport" content="width=device-width">'
        yield f"<title>{_safe(self._title)}</title>\n<style>"
        yield files(__package__).joinpath("page.css").read_text(encoding="utf-8")
        for name in list(filters)[1:]:
            yield f"#show-{name}:checked ~ main > :not(.{name}) {{ display: none; }}"
        yield f"</style>\n</head>\n<body>\n<h1>{_safe(self._title)}</h1>"
        stopped = "" if tally.complete else " <b>The run stopped early.</b>"
        yield f"<p>{counted(tally.records, 'record')}.{stopped}</p>"
        yield '<div class="counts">'
        yield _table("Status", "Records", tally.statuses)
        yield _table("Category", "Records", tally.categories)
        yield _table("Rule", "Findings", self._rules)
        yield _table("Change", "Edits", tally.changes) + "</div>"
        for name, label in filters.items():
            yield f'<input type="radio" name="show" id="show-{name}"{" checked" * (name == "all")}>'
            yield f'<label for="show-{name}">{_safe(label)}</label>'
        yield "<main>"

    def _article(self, outcome: Outcome[Checked], document: Document | None) -> Iterator[str]:
        record, result = outcome.record, outcome.result
        status = status_of(result)
        classes = " ".join(
            [status, *(self._classes.get(name, "") for name in (result.categories if result else ()))]
        )
        yield f'<article class="{classes}" id="r{record.line}"><a class="place" href="#r{record.line}">'
        yield f'#{record.line}</a> <b class="status">{status}</b>'
        if result is None:
            yield _pairs([("Text", _safe(record.text)), ("Error", _safe(record.error or ""))])
        else:
            yield _pairs(_versions(result))
            matches = (*result.findings, *result.suppressed)
            yield from (self._finding(finding, result.text) for finding in matches)
            if document:
                yield _trees(document, matches)
        yield "</article>\n"

    def _finding(self, finding: Finding, text: str) -> str:
        facts = [
            (name.capitalize(), f"<code>{_safe(value)}</code>")
            for name, value in details(finding, self._policy)
        ]
        if finding.trace:
            steps = "".join(map(_step, finding.trace))
            facts.append(("Path", f'<code class="state">start</code>{steps}'))
        quote = f"<q>{_safe(text[finding.start : finding.end])}</q>"
        heading = f"<b>{_safe(title_of(finding))}</b> {quote} {_safe(finding.message)}"
        return f'<div class="finding {kind_of(finding)}">{heading}{_pairs(facts)}</div>'


def _versions(result: Checked) -> Iterator[tuple[str, str]]:
    changed = isinstance(result, Neutralized) and result.neutral != result.text
    yield "Before" if changed else "Text", _marked(result)
    if not isinstance(result, Neutralized):
        return
    if changed:
        yield "After", _safe(result.neutral)
    if isinstance(result, Translated):
        yield "Tamil", f'<span lang="ta">{_safe(result.translation)}</span>'
    for change in result.changes:
        how = f"{change.strategy}{' in the Tamil' * (change.language == 'ta')}"
        after = f"<ins>{_safe(change.after)}</ins>" if change.after.strip() else "nothing"
        yield "Change", f"<del>{_safe(change.before.strip())}</del> → {after} <small>{_safe(how)}</small>"
    for warning in result.warnings:
        yield "Warning", f'<span class="warning">{_safe(warning)}</span>'


def _marked(result: Checked) -> str:
    kinds = character_kinds(result.text, (*result.findings, *result.suppressed))
    return "".join(
        f'<mark class="{kind}">{_safe(piece)}</mark>' if kind else _safe(piece)
        for piece, kind in stretches(result.text, kinds)
    )


def _step(step: TraceStep) -> str:
    state = f'<code class="state">{_safe(step.state)}</code>'
    return f'<span class="step">─ {_safe(step.token)} → {state}</span>'


def _trees(document: Document, matches: Sequence[Finding]) -> str:
    drawings = []
    for sentence in document.sentences:
        near = [f for f in matches if f.start < sentence[-1].end and sentence[0].start < f.end]
        marked = {
            n
            for n, token in enumerate(sentence)
            if any(f.start < token.end and token.start < f.end for f in near)
        }
        if marked:
            drawings.append(f'<div class="tree">{svg_tree(sentence, marked)}</div>')
        if len(drawings) == _MOST_TREES:
            break
    return f"<details><summary>Tree</summary>{''.join(drawings)}</details>" if drawings else ""


def _table(what: str, unit: str, counts: Counter[str]) -> str:
    rows = "".join(
        f"<tr><td>{_safe(name)}</td><td>{number:,}</td></tr>" for name, number in counts.most_common()
    )
    return f"<table><tr><th>{what}</th><th>{unit}</th></tr>{rows}</table>" if rows else ""


def _pairs(pairs: Iterable[tuple[str, str]]) -> str:
    items = "".join(f"<dt>{name}</dt><dd>{markup}</dd>" for name, markup in pairs)
    return f"<dl>{items}</dl>" if items else ""


def _safe(text: str) -> str:
    return escape(printable(text))
