"""The default policy as a teacher: its automata label English, and its Tamil lexicon cleans targets."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

from posdep.api import Operation
from posdep.neural.runtime.parser import EmbeddedParser
from posdep.neural.runtime.translator import EmbeddedTranslator
from posdep.neural.training.offence_rows import Comment
from posdep.neural.training.pairs import Pair
from posdep.policy.loading import load_policy
from posdep.results import Finding
from posdep.rewriting.draft import MASK, Draft, Edit
from posdep.segments import Segment
from posdep.stages import Stages
from posdep.validation import Validator

_CLEAN = {"hate": 0.0, "profanity": 0.0, "threat": 0.0, "words": 0.0}


class Teacher:
    @cached_property
    def _stages(self) -> Stages:
        """The automata read the shipped parser's trees. The shipped model's own findings teach nothing."""
        policy, parser = load_policy(), EmbeddedParser()
        deaf = {name: old.model_copy(update={"threshold": 1.0}) for name, old in policy.categories.items()}
        return Stages(
            replace(policy, categories=deaf), parser, lambda: EmbeddedTranslator(parser, 1), "neutralize"
        )

    def labelled(self, comments: Sequence[Comment]) -> list[Comment]:
        """Add what the rules find to what a set's own labels leave open. Silence proves nothing."""
        results = Operation(self._stages.check)(comment.text for comment in comments)
        return [_with_findings(c, result.findings) for c, result in zip(comments, results, strict=True)]

    def softened(self, comments: Sequence[Comment]) -> list[Comment]:
        """As clean rows: the rules' rewrites, where they reach all the marked offence; and some masked rows.

        Without these the model flags the rewrites themselves, which then end as masks.
        """
        marked = [comment for comment in comments if comment.spans]
        results = Operation(self._stages.neutralize)(comment.text for comment in marked)
        rude = (
            comment
            for comment in marked
            if comment.labels.get("hate", 0) + comment.labels.get("threat", 0) < 1
        )
        return [_masked(comment) for comment in islice(rude, len(marked) // 4)] + [
            Comment(result.neutral, _CLEAN)
            for comment, result in zip(marked, results, strict=True)
            if result.status == "neutralized"
            and all(
                comment.labels.get(name, 0) < 1 or name in result.categories for name in ("hate", "threat")
            )
            and all(
                any(c.start < end and start < c.end for c in result.changes)
                for start, end in comment.spans or ()
            )
        ]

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


def _masked(comment: Comment) -> Comment:
    edits = tuple(Edit(start, end, MASK, "mask") for start, end in comment.spans or ())
    return Comment(Draft(comment.text, edits).text, _CLEAN)


def _with_findings(comment: Comment, findings: Sequence[Finding]) -> Comment:
    findings = [f for f in findings if comment.labels.get(f.category) != 0 and comment.labels.get("any") != 0]
    if not findings:
        return comment
    spans = tuple((finding.start, finding.end) for finding in findings if finding.category != "sarcasm")
    # The rules' spans are the whole offence only if they account for every category that the set gives.
    whole = all(
        any(f.category == name for f in findings) for name in ("hate", "threat") if comment.labels.get(name)
    )
    labels = dict(comment.labels) | {finding.category: 1.0 for finding in findings}
    return Comment(
        comment.text, labels, comment.spans if comment.spans is not None or not whole else spans or None
    )
