"""Runs the examples that stand beside each rule."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from posdep.policy.policy import CompiledRule
from posdep.stages import Stages


@dataclass(frozen=True)
class Outcome:
    rule: CompiledRule
    text: str
    failure: str | None


def run_examples(stages: Stages, rules: Iterable[CompiledRule]) -> Iterator[Outcome]:
    """Give `stages` the action `neutralize`, so that rewrites are tested whatever the policy's actions."""
    rules = list(rules)
    examples = [example for rule in rules for example in rule.rule.examples.match]
    texts = list(
        {*(e.text for e in examples), *(text for rule in rules for text in rule.rule.examples.clean)}
    )
    found = {
        document.text: [
            d.finding for view in stages.detector.views(document) for d in stages.detector.by_rules(view)
        ]
        for document in stages.parse(texts)
    }
    rewritten = {
        r.text: r.neutral for r in stages.neutralize([e.text for e in examples if e.rewrite is not None])
    }
    for rule in rules:
        for example in rule.rule.examples.match:
            own = [finding for finding in found[example.text] if finding.rule == rule.rule.id]
            failure = None
            if all(finding.guard for finding in own):
                failure = (
                    f"should match, but the guard {own[0].guard} stops it"
                    if own
                    else "should match, but does not"
                )
            elif example.rewrite is not None and rewritten[example.text] != example.rewrite:
                failure = f"should become {example.rewrite!r}, but becomes {rewritten[example.text]!r}"
            yield Outcome(rule, example.text, failure)
        for text in rule.rule.examples.clean:
            spans = [text[f.start : f.end] for f in found[text] if f.rule == rule.rule.id and not f.guard]
            yield Outcome(rule, text, f"should be clean, but {spans[0]!r} matches" if spans else None)
