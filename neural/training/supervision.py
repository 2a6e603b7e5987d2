"""The default policy as a teacher: its automata label English, and its Tamil lexicon cleans targets."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from posdep.api import Pipeline
from posdep.neural.training.offence_rows import Comment
from posdep.neural.training.pairs import Pair
from posdep.results import Finding
from posdep.segments import Segment
from posdep.stages import Stages
from posdep.validation import Validator


class Teacher:
    def __init__(self) -> None:
        self._findings: dict[str, list[Finding]] = {}

    @cached_property
    def _stages(self) -> Stages:
        """The automata read the shipped parser's trees."""
        return Pipeline().stages

    def labelled(self, comments: Sequence[Comment]) -> list[Comment]:
        """Add what the rules find to what a set's own labels leave open. Silence proves nothing."""
        new = list({comment.text: None for comment in comments if comment.text not in self._findings})
        for start in range(0, len(new), 2000):
            for result in self._stages.check(new[start : start + 2000]):
                self._findings[result.text] = [finding for finding in result.findings if finding.by == "rule"]
        return [_with_findings(comment, self._findings[comment.text]) for comment in comments]

    def cleaned(self, pair: Pair) -> Pair | None:
        """Soften a target that is ruder than its source. Nothing, if that would need a mask."""
        validator = Validator(self._stages.detector.tamil)
        offence = validator.offence(pair.target, Segment("", tuple(pair.words)), None)
        if not offence or any(word.norm in self._rude_english for word in pair.words):
            return pair
        draft = validator.cleaned(pair.target, offence)
        # A word that is an insult only in context was more likely an honest translation.
        doubtful = any(hit.term.innocent for hit in offence) or any(e.strategy == "mask" for e in draft.edits)
        return None if doubtful else replace(pair, target=draft.text)

    @cached_property
    def _rude_english(self) -> set[str]:
        lexicons = self._stages.policy.english.values()
        return {term.word for lexicon in lexicons if lexicon.offensive for term in lexicon.terms.values()}


def _with_findings(comment: Comment, findings: Sequence[Finding]) -> Comment:
    findings = [f for f in findings if comment.labels.get(f.category) != 0 and comment.labels.get("any") != 0]
    if not findings:
        return comment
    spans = tuple((finding.start, finding.end) for finding in findings if finding.category != "sarcasm")
    # The rules' spans are the whole offence only if they account for every category that the set gives.
    whole = all(
        any(f.category == name for f in findings) for name in ("hate", "threat") if comment.labels.get(name)
    )
    labels = {finding.category: 1.0 for finding in findings} | dict(comment.labels)
    return Comment(
        comment.text, labels, comment.spans if comment.spans is not None or not whole else spans or None
    )
