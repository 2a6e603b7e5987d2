"""What the terminal and the page both say of a finding."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from posdep.policy.policy import Policy
from posdep.results import Finding


def kind_of(finding: Finding) -> str:
    """`mild`, `strong` or `suppressed`."""
    return "suppressed" if finding.guard else finding.severity


def title_of(finding: Finding) -> str:
    return f"{'suppressed ' * bool(finding.guard)}{finding.category} ({finding.severity})"


def details(finding: Finding, policy: Policy) -> Iterator[tuple[str, str]]:
    """A finding's guard, rule and lexicon entries, each with a label."""
    if finding.guard:
        guard = policy.guards.get(finding.guard)
        yield "guard", finding.guard + (f": {guard.description}" if guard and guard.description else "")
    if finding.rule:
        yield "rule", f"{finding.rule}  {finding.source}"
    for step in finding.trace or ():
        if step.entry:
            yield "entry", f"{step.entry} in {step.lexicon}  {step.entry_source or ''}".rstrip()


def character_kinds(text: str, findings: Sequence[Finding]) -> list[str | None]:
    """For each character, the kind of the gravest finding that covers it."""
    kinds: list[str | None] = [None] * len(text)
    for finding in sorted(findings, key=lambda finding: (not finding.guard, finding.severity == "strong")):
        kinds[finding.start : finding.end] = [kind_of(finding)] * (finding.end - finding.start)
    return kinds


def stretches(text: str, kinds: Sequence[str | None]) -> Iterator[tuple[str, str | None]]:
    """The text, cut wherever the kind of its characters changes."""
    start = 0
    for kind, run in groupby(kinds):
        end = start + len(list(run))
        yield text[start:end], kind
        start = end
