"""Turns one finding into one edit."""

from collections.abc import Iterator

from posdep.engine.detection import Detection
from posdep.engine.view import View, members
from posdep.rewriting.clauses import is_fact, rewritten
from posdep.rewriting.draft import MASK, Edit
from posdep.rewriting.repair import replacement
from posdep.rewriting.substitutes import neutral_words
from posdep.text import english

_OFFENDS = 0.5
_OPTIONAL_PARTS = frozenset({"amod", "advmod", "discourse", "vocative", "appos"})


def rewrites(detection: Detection) -> Iterator[Edit]:
    """The ways to soften a finding, best first."""
    finding, view = detection.finding, detection.view
    for strategy, span, words in _candidates(detection):
        if words == MASK:
            yield mask(detection)
            continue
        start, end, after = replacement(view.text.document.text, view.tokens, span, words)
        if words or not (_drops_everything(view, span) or _strands_an_article(view, span)):
            yield Edit(start, end, after, strategy, (finding.category,), (finding.rule or "",))


def mask(detection: Detection) -> Edit:
    finding, tokens = detection.finding, detection.view.tokens
    start = _word_edge(detection.view, detection.span.start, -1)
    begins = finding.start if start == detection.span.start else tokens[start].start
    return Edit(begins, finding.end, MASK, "mask", (finding.category,))


def careful_mask(detection: Detection) -> Edit | None:
    """Mask a finding but for its negations, names and identity words. Nothing, if no other word is left."""
    view = detection.view
    parts: list[str] = []
    hidden = False
    start, stop = _word_edge(view, detection.span[0], -1), _word_edge(view, detection.span[-1], 1) + 1
    # A mask beside an earlier one joins it.
    start -= start > 0 and view.tokens[start - 1].text == MASK
    stop += stop < len(view.tokens) and view.tokens[stop].text == MASK
    for index in range(start, stop):
        token = view.tokens[index]
        if _must_stay(view, index):
            plain = token.kind != "word" or (token.text.isalpha() and _word_edge(view, index, -1) == index)
            parts.append(token.text if plain else token.norm)
        else:
            hidden = hidden or token.text != MASK
            parts += [MASK] * (parts[-1:] != [MASK])
    if not hidden:
        return None
    place = view.tokens[start].start, view.tokens[stop - 1].end
    return Edit(*place, " ".join(parts), "mask", (detection.finding.category,))


def withhold(detection: Detection, notice: str) -> Edit:
    tokens = detection.view.tokens
    return Edit(tokens[0].start, tokens[-1].end, notice, "withhold", (detection.finding.category,))


def _candidates(detection: Detection) -> Iterator[tuple[str, range, str]]:
    match, view = detection.match, detection.view
    if detection.neutral is not None:
        yield "substitute", detection.span, detection.neutral
    if match is None:
        yield from _for_model(detection)
        return
    key = match.key
    for rewrite in match.rule.rule.rewrite:
        if rewrite.clause is not None:
            if found := rewritten(match, rewrite):
                yield rewrite.strategy, *found
        elif rewrite.strategy != "substitute":
            yield rewrite.strategy, match.span, MASK if rewrite.strategy == "mask" else ""
        elif key.hit and (words := neutral_words(key.hit, view)) is not None:
            yield "substitute" if words else "drop", range(key.first, key.last + 1), words


def _for_model(detection: Detection) -> Iterator[tuple[str, range, str]]:
    """The model cannot say what was meant, so its words are dropped, if grammar can spare them."""
    view, span = detection.view, detection.span
    own = sum(1 << index for index in span)
    if detection.finding.category != "profanity":
        return
    for hit in sorted(view.hits, key=lambda hit: not hit.term.pos):  # One for this part of speech fits best.
        if hit.head in span and (words := neutral_words(hit, view)) is not None:
            yield "substitute" if words else "drop", range(hit.first, hit.last + 1), words
    if any(_must_stay(view, index) for index in span):
        return
    heads = [view.tokens[index] for index in span if view.tokens[index].head not in span]
    stranded = [
        index for index in members(view.children_of(own) & ~own) if view.tokens[index].kind != "punct"
    ]
    if not stranded and all(
        token.deprel in _OPTIONAL_PARTS or token.kind in ("emoji", "hashtag") for token in heads
    ):
        yield "drop", span, ""


def _word_edge(view: View, index: int, step: int) -> int:
    """The first or last token of a contraction. Half of one beside a mask would read as a disguised word."""
    while 0 <= index + step < len(view.tokens):
        left, right = view.tokens[min(index, index + step)], view.tokens[max(index, index + step)]
        if left.end != right.start or not left.kind == right.kind == "word":
            break
        index += step
    return index


def _must_stay(view: View, index: int) -> bool:
    """A negation stays, and so does a fact unless it is itself the offence."""
    token = view.tokens[index]
    offends = token.kind == "word" and token.offence > _OFFENDS and not view.preserved >> index & 1
    return token.norm in english.NEGATIONS or (is_fact(view, index) and not offends)


def _strands_an_article(view: View, span: range) -> bool:
    last = all(token.kind in ("punct", "emoji") for token in view.tokens[span.stop : span.stop + 1])
    return last and span.start > 0 and view.tokens[span.start - 1].norm in ("a", "an", "the")


def _drops_everything(view: View, span: range) -> bool:
    """Whether nothing of substance would be left of the text: no word of this sentence, and no real other."""
    if any(
        token.kind not in ("punct", "handle") for index, token in enumerate(view.tokens) if index not in span
    ):
        return False
    others = (*view.neighbours(-1), *view.neighbours(1))
    return all((other.index.get(("kind", "word"), 0) & ~other.offensive).bit_count() < 3 for other in others)
