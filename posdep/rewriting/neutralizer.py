"""Applies the policy's actions to a text, checking each revision again until nothing offensive is left."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from posdep.engine.detection import Detection
from posdep.policy.policy import Policy
from posdep.policy.schema import Action
from posdep.results import Finding
from posdep.rewriting.draft import Draft, Edit
from posdep.rewriting.strategies import careful_mask, mask, rewrites, withhold

# The rounds in which rewriting gives way to masking, to withholding sentences, and to withholding all.
_MASK_FROM, _WITHHOLD_FROM, _LAST_ROUND = 4, 6, 9
_FALLBACKS = ("mask", "withhold")


@dataclass(frozen=True)
class Revision:
    draft: Draft
    detections: Sequence[Detection]
    """Those in the draft's present text."""


class Neutralizer:
    def __init__(self, policy: Policy, action: Action | None) -> None:
        """`action`, if given, overrides the policy's for everything."""
        self._policy, self._action = policy, action

    def revise(
        self, firsts: Sequence[Revision], detect: Callable[[list[str]], list[list[Detection]]]
    ) -> list[Revision]:
        """Revise a batch of texts in step, so that each round's checks are one batch too."""
        revisions = list(firsts)
        active = list(range(len(revisions)))
        for round_number in range(_LAST_ROUND + 1):
            plans = {index: self._plan(revisions[index], round_number) for index in active}
            drafts = {index: revisions[index].draft.edited(edits) for index, edits in plans.items() if edits}
            active = list(drafts)
            if not active:
                break
            for (index, draft), found in zip(
                drafts.items(), detect([d.text for d in drafts.values()]), strict=True
            ):
                revisions[index] = Revision(draft, found)
        return revisions

    def _plan(self, revision: Revision, round_number: int) -> list[Edit]:
        placed = revision.draft.placed
        starts, ends = [edit.start for edit in placed], [edit.end for edit in placed]
        edits: list[Edit] = []
        fallbacks: list[Edit] = []
        for detection in revision.detections:
            finding = detection.finding
            earlier = placed[bisect_right(ends, finding.start) : bisect_left(starts, finding.end)]
            if not finding.guard and (edit := self._edit(detection, earlier, round_number)):
                gave_up = edit.strategy in _FALLBACKS and self.action_for(finding) == "neutralize"
                (fallbacks if gave_up else edits).append(edit)
        edits = _rewrites_first(edits, fallbacks)
        if edits and round_number == _LAST_ROUND:
            categories = tuple(category for edit in edits for category in edit.categories)
            return [Edit(0, len(revision.draft.text), self._policy.withheld.en, "withhold", categories)]
        return _apart(edits)

    def action_for(self, finding: Finding) -> Action:
        return self._action or self._policy.action(finding.category, finding.severity)

    def _edit(self, detection: Detection, earlier: Sequence[Edit], round_number: int) -> Edit | None:
        finding = detection.finding
        action = self.action_for(finding)
        if action == "flag" or any(edit.strategy == "withhold" for edit in earlier):
            return None
        if action == "mask":
            return None if any(edit.strategy == "mask" for edit in earlier) else mask(detection)
        edit = None
        if action == "neutralize" and round_number < _MASK_FROM:
            tried = sum(edit.rules.count(finding.rule or "") for edit in earlier)
            edit = next(islice(rewrites(detection), tried, None), None)
        if action == "neutralize" and round_number < _WITHHOLD_FROM:
            edit = edit or careful_mask(detection)
        return edit or withhold(detection, self._policy.withheld.en)


def _rewrites_first(edits: Sequence[Edit], fallbacks: Sequence[Edit]) -> list[Edit]:
    """A fallback waits for a rewrite within it, which may be enough. The rewrite answers for its category."""
    result = sorted(edits, key=lambda edit: edit.start)
    starts = [edit.start for edit in result]
    for fallback in fallbacks:
        within = range(bisect_left(starts, fallback.start - 1), bisect_left(starts, fallback.end))
        rewrites = [
            n for n in within if result[n].strategy not in _FALLBACKS and result[n].end > fallback.start
        ]
        for n in rewrites:
            result[n] = replace(result[n], categories=result[n].categories + fallback.categories)
        result += [fallback] * (not rewrites)
    return result


def _apart(edits: Sequence[Edit]) -> list[Edit]:
    """Where edits overlap, keep the widest. The next round meets whatever offence that leaves."""
    kept: list[Edit] = []
    for edit in sorted(edits, key=lambda edit: (edit.start, -edit.end, edit.strategy == "mask")):
        if not kept or edit.start >= kept[-1].end:
            kept.append(edit)
            continue
        wide, narrow = sorted((kept[-1], edit), key=lambda edit: edit.start - edit.end)
        covered = narrow.categories if wide.start <= narrow.start and narrow.end <= wide.end else ()
        kept[-1] = Edit(
            wide.start, wide.end, wide.after, wide.strategy, wide.categories + covered, wide.rules
        )
    return kept
