"""Shows why a rule did or did not make a finding, for `check --why`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from posdep.authoring.why import Matched, Stopped, furthest, matched
from posdep.formats.escaping import one_line
from posdep.policy.automaton import describe
from posdep.policy.policy import Policy

if TYPE_CHECKING:
    from posdep.api import Pipeline

_MOST_MISSES = 3

_Lines = Iterator[tuple[str, str]]
"""Each with its style."""


def show_why(pipeline: "Pipeline", rule_id: str, text: str, console: Console) -> None:
    detector = pipeline.stages.detector
    rule, document = detector.policy.rule(rule_id), pipeline.parse(text)
    lines = [(f"Why {rule_id} ({rule.place})", "bold")]
    if matches := matched(detector, rule, document):
        lines += [line for match in matches for line in _matched(match, text, detector.policy)]
    elif stop := furthest(detector, rule, document):
        lines += _stopped(stop)
    else:
        lines.append(("  The text has no words.", ""))
    for line, style in lines:
        console.print(Text(one_line(line), style), soft_wrap=True)


def _matched(match: Matched, text: str, policy: Policy) -> _Lines:
    finding = match.finding
    yield f"  It matches {text[finding.start : finding.end]!r}.", ""
    for step in finding.trace or ():
        entry = f", {step.entry} in {step.entry_source}" if step.entry else ""
        yield f"    {step.token!r} leads to {step.state}{f' as {step.name}' * bool(step.name)}{entry}", "dim"
    if guard := policy.guards.get(finding.guard or ""):
        yield f"  The guard {guard.id} stops it: {guard.description}", "yellow"
        yield f"    when: {describe(guard.when)}", "dim"
    elif finding.guard:
        yield "  The policy's `allow` stops it.", "yellow"
    elif wider := match.within:
        yield (
            f"  It is reported as part of {text[wider.start : wider.end]!r}, found by {wider.rule}.",
            "yellow",
        )


def _stopped(stop: Stopped) -> _Lines:
    tokens, text = stop.view.tokens, stop.view.text.document.text
    if stop.run:
        yield f"  It does not match. The furthest run stopped in {stop.run[-1].arrow.to}:", ""
    else:
        yield "  It does not match: no token passes its first step.", ""
    for read in stop.run:
        name = f" as {read.arrow.move.name}" if read.arrow.move.name else ""
        words = text[tokens[read.first].start : tokens[read.last].end]
        yield (
            f"    {words!r} {'is passed over' if read.arrow.skips else f'leads to {read.arrow.to}{name}'}",
            "dim",
        )
    for number, miss in enumerate(stop.misses[:_MOST_MISSES]):
        yield f"  {'Or' if number else 'Expected'}: {' '.join(miss.edge.lines)}", ""
        if miss.position is not None:
            token = tokens[miss.position]
            yield f"    Nearest: {token.text!r} ({token.upos}, {token.deprel})", ""
        yield from ((f"    {reason}", "yellow") for reason in miss.reasons)
    if more := stop.misses[_MOST_MISSES:]:
        yield f"  Or one of {len(more)} more: posdep rules graph shows them.", "dim"
    if not stop.misses:
        yield "  No arrow leaves that state.", "yellow"
