"""Findings that the model makes alone. Its sentence head says whether, and its token head where."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from posdep.engine.detection import Detection
from posdep.engine.guards import Guards
from posdep.engine.hot_words import hot_words
from posdep.engine.view import View
from posdep.policy.schema import Category
from posdep.results import Finding

_RUDE, _RUDE_IF_LISTED = 0.5, 0.1
"""A word that a lexicon can replace needs less: it is likelier to offend, and a mistake costs no mask."""
_LIKELY_HATE, _SURE_HATE, _HOSTILE_WORD = 0.55, 0.72, 0.1
_SURE = 0.75
"""A word with this score is a finding even when another already explains the window's score."""


class _Word(NamedTuple):
    view: View
    position: int
    score: float

    @property
    def norm(self) -> str:
        return self.view.tokens[self.position].norm

    @property
    def is_identity(self) -> bool:
        return bool(self.view.preserved >> self.position & 1)


def model_findings(
    scores: Mapping[str, float],
    views: Sequence[View],
    ruled: Sequence[Detection],
    categories: Mapping[str, Category],
    guards: Guards,
    polite: Collection[str],
) -> Iterator[Detection]:
    """For one window, given its `scores` and what the rules made of it. No `polite` word is profanity."""
    over = [
        name for name, score in scores.items() if name in categories and score > categories[name].threshold
    ]
    if not over or not any(
        ("kind", kind) in view.index for view in views for kind in ("word", "emoji", "hashtag")
    ):
        return  # The model reads only English.
    likeliest = [
        _Word(view, position, view.tokens[position].offence)
        for view, positions in zip(views, hot_words([view.tokens for view in views]), strict=True)
        for position in positions
    ]
    words = (_Word(view, at, token.offence) for view in views for at, token in enumerate(view.tokens))
    rude = [word for word in words if _is_rude(word, polite)]
    for category in over:
        if not (hot := rude if category == "profanity" else likeliest):
            continue  # A sour tone with no offensive word is not profanity.
        if category == "hate" and not _is_hate(scores[category], views, hot, ruled, polite):
            continue
        # Profanity is the model's word for any rudeness, so a match of any category can explain it.
        matches = [match for match in ruled if category in (match.finding.category, "profanity")]
        standing = [match for match in matches if not match.finding.guard]
        excused = {word: _guard_of_match(word, matches) for word in hot}
        guarded = {
            word: _guard_of_word(word, categories[category], guards) for word in hot if not excused[word]
        }
        open_words = [word for word in guarded if not guarded[word]]
        explained = [m for m in standing if m.finding.category == category or any(_covers(m, w) for w in hot)]
        overruled = max(hot, key=lambda word: word.score) not in open_words and 2 * len(open_words) <= len(
            hot
        )
        if explained or overruled:
            # A sentence that a rule has found is checked again after its rewrite.
            done = [match.view for match in explained]
            open_words = [word for word in open_words if word.score >= _SURE and word.view not in done]
        yield from _detections(open_words, category, scores[category], None)
        if overruled and not explained:
            for guard in dict.fromkeys(filter(None, guarded.values())):
                yield from _detections(
                    [w for w in guarded if guarded[w] == guard], category, scores[category], guard
                )


def _is_rude(word: _Word, polite: Collection[str]) -> bool:
    is_mark = word.view.tokens[word.position].kind == "punct"
    if word.score < _RUDE_IF_LISTED or is_mark or word.norm in polite or word.is_identity:
        return False
    return word.score >= _RUDE or any(
        hit.head == word.position and hit.term.neutral for hit in word.view.hits
    )


def _is_hate(
    score: float,
    views: Sequence[View],
    hot: Sequence[_Word],
    ruled: Sequence[Detection],
    polite: Collection[str],
) -> bool:
    """A doubtful score needs two signs, as any one alone is common in harmless text."""
    if score >= _SURE_HATE:
        return True
    if not (hot := [word for word in hot if not word.is_identity]):
        return False  # An identity word is no offence.
    names_a_group = any(view.preserved for view in views)
    insults = [match for match in ruled if match.finding.category == "profanity"]
    peak = max(hot, key=lambda word: word.score)
    if not names_a_group and any(_covers(match, peak) for match in insults):
        return False  # It is an insult to a person.
    hostile = any(word.score > _HOSTILE_WORD and word.norm not in polite for word in hot)
    return (score >= _LIKELY_HATE) + names_a_group + hostile >= 2


def _covers(detection: Detection, word: _Word) -> bool:
    return detection.view is word.view and word.position in detection.span


def _guard_of_match(word: _Word, matches: Sequence[Detection]) -> str | None:
    return next((m.finding.guard for m in matches if m.finding.guard and _covers(m, word)), None)


def _guard_of_word(word: _Word, category: Category, guards: Guards) -> str | None:
    return guards.stopping(category.unless, word.view, word.position, range(word.position, word.position + 1))


def _detections(
    words: Sequence[_Word], category: str, score: float, guard: str | None
) -> Iterator[Detection]:
    """Profanity lies in words, so each run of them is a finding. The rest lie in claims, one a sentence."""
    spans: list[tuple[View, range]] = []
    for view, position, _ in words:
        if spans and spans[-1][0] is view and (category != "profanity" or position == spans[-1][1].stop):
            spans[-1] = view, range(spans[-1][1].start, position + 1)
        else:
            spans.append((view, range(position, position + 1)))
    message = f"The model alone scores this as {category} ({score:.2f})."
    for view, span in spans:
        start, end = view.tokens[span[0]].start, view.tokens[span[-1]].end
        finding = Finding(
            category, "mild" if category == "profanity" else "strong", start, end, "model", message,
            score=score, guard=guard,
        )  # fmt: skip
        yield Detection(finding, view, span)
