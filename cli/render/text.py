"""The `text` format, which explains each result, and the `line` format, which lists the findings."""

from collections.abc import Iterator, Sequence
from typing import TextIO

from posdep.cli.render.explaining import details, kind_of, title_of
from posdep.cli.render.screen import KIND_COLOURS, Screen
from posdep.cli.render.summary import status_of
from posdep.formats.escaping import one_line
from posdep.formats.layout import Outcome, final_text
from posdep.formats.writing import Writer
from posdep.policy.policy import Policy
from posdep.results import Change, Checked, Finding, Neutralized, Translated

_STATUS_COLOURS = {"clean": "green", "neutralized": "yellow"}
_LONGEST_QUOTE = 200


class TextWriter(Writer):
    def __init__(self, out: TextIO, source: str | None, policy: Policy) -> None:
        """Each result is headed by its line in `source`, if that is given."""
        self._out, self._source, self._policy = out, source, policy
        self._screen = Screen.of(out)
        self._paint = self._screen.paint
        self._last_was_block = self._started = False

    def write(self, outcomes: Sequence[Outcome[Checked]]) -> None:
        for outcome in outcomes:
            lines = list(self._lines(outcome))
            is_block = len(lines) > 1
            gap = "\n" * (self._started and (is_block or self._last_was_block))
            self._out.write(gap + "\n".join(lines) + "\n")
            self._started, self._last_was_block = True, is_block

    def _lines(self, outcome: Outcome[Checked]) -> Iterator[str]:
        record, result = outcome.record, outcome.result
        place = self._paint(f"{self._source}:{record.line}: ", "dim") if self._source else ""
        status = status_of(result)
        label = self._paint(status, _STATUS_COLOURS.get(status, "red"), "bold")
        if result is None:
            yield f"{place}{self._paint('error', 'red', 'bold')}  {self._paint(record.error or '')}"
        elif isinstance(result, Neutralized):
            yield from self._rewritten(result, place, label)
        elif result.findings or result.suppressed:
            yield place + label + self._paint(f"  {', '.join(result.categories)}".rstrip())
            matches = (*result.findings, *result.suppressed)
            yield from self._screen.underlined(result.text, matches, "  ")
            for finding in matches:
                yield from self._finding(finding, result.text)
        else:
            yield f"{place}{label}  {self._paint(_shortened(result.text))}".rstrip(" ")

    def _rewritten(self, result: Neutralized, place: str, label: str) -> Iterator[str]:
        """The text that was asked for comes first, and then how it came about."""
        first, *others = (
            self._paint(line, "bold") for line in final_text(result).replace("\r\n", "\n").split("\n")
        )
        yield from (place + first, *others)
        if result.status != "clean":
            yield f"  {label}{self._paint('  ' + ', '.join(result.categories)).rstrip()}"
            yield from self._screen.underlined(result.text, result.findings, "  ")
            unexplained = dict.fromkeys(result.findings)
            for change in result.changes:
                causes = [finding for finding in unexplained if _causes(finding, change)]
                yield self._change(change)
                for finding in causes:
                    yield from self._cause(finding)
                    del unexplained[finding]
            for finding in unexplained:
                yield self._labelled("found", _quoted(result.text[finding.start : finding.end]), "cyan")
                yield from self._cause(finding)
            if isinstance(result, Translated) and result.neutral != result.text:
                yield self._labelled("translated from", _shortened(result.neutral, 2000), "dim")
        for warning in result.warnings:
            yield self._labelled("warning", warning, "yellow", "bold")

    def _labelled(self, label: str, text: str, *styles: str) -> str:
        return f"  {self._paint(label, *styles)}  {self._paint(text)}"

    def _change(self, change: Change) -> str:
        before = self._paint(_quoted(change.before), "red")
        after = self._paint(_quoted(change.after), "green") if change.after.strip() else "nothing"
        where = f" in the Tamil ({', '.join(change.categories)})" if change.language == "ta" else ""
        return f"  {self._paint(change.strategy + where, 'cyan')}  {before} → {after}"

    def _cause(self, finding: Finding) -> Iterator[str]:
        yield f"    {self._paint(f'{title_of(finding)}: {finding.message}')}"
        if finding.rule:
            yield f"      {self._paint(f'{finding.rule}  {finding.source}', 'dim')}"

    def _finding(self, finding: Finding, text: str) -> Iterator[str]:
        quote = _quoted(text[finding.start : finding.end])
        yield self._labelled(title_of(finding), quote, KIND_COLOURS[kind_of(finding)], "bold")
        yield f"    {self._paint(finding.message)}"
        for name, value in details(finding, self._policy):
            yield f"    {self._paint(name.ljust(6), 'dim')} {self._paint(value)}"
        if finding.trace:
            row, used = f"    {self._paint('path  ', 'dim')} start", 16
            for step in finding.trace:
                size = len(step.token) + len(step.state) + 4
                if used + size >= self._screen.width:
                    yield row
                    row, used = " " * 10, 10
                row += f" ─{self._paint(step.token, 'bold')}→ {self._paint(step.state, 'cyan')}"
                used += size
            yield row


class LineWriter(Writer):
    def __init__(self, out: TextIO, source: str) -> None:
        self._out, self._source = out, source

    def write(self, outcomes: Sequence[Outcome[Checked]]) -> None:
        for outcome in outcomes:
            for finding in outcome.result.findings if outcome.result else ():
                place = f"{self._source}:{outcome.record.line}:{finding.start + 1}"
                what = f"{title_of(finding)}: {finding.message}"
                self._out.write(one_line(f"{place}: {what} [{finding.rule or finding.by}]") + "\n")


def _causes(finding: Finding, change: Change) -> bool:
    return change.language == "en" and finding.start < change.end and change.start < finding.end


def _shortened(text: str, most: int = _LONGEST_QUOTE) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _quoted(text: str) -> str:
    return f"“{_shortened(text.strip())}”"
