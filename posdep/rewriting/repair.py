"""Puts new words into a sentence, and mends the articles, capitals and punctuation round them."""

from posdep.document import Sentence, Token
from posdep.text import english

_SEPARATORS = frozenset({",", ";", ":", "-", "–", "—", "--"})
_BRACKETS = {"(": ")", "[": "]", '"': '"', "“": "”"}


def replacement(text: str, tokens: Sentence, span: range, words: str) -> tuple[int, int, str]:
    """The stretch of `text` to replace, and with what, so that `words` (or nothing) stands for `span`."""
    opens = all(token.kind != "word" for token in tokens[: span.start])
    capital = opens and (tokens[span.start].text[0].isupper() or tokens[span.start].kind == "emoji")
    if words:
        start, end = tokens[span.start].start, tokens[span[-1]].end
        words = words.upper() if _is_shouted(tokens) else _capitalised(words) if capital else words
        # A clitic, or an emoji with no space beside it, must not run into the new words.
        words = " " * _touches(text, start - 1) + words + " " * _touches(text, end)
        following = words
    else:
        span = _with_loose_ends(tokens, span)
        start, end = _with_space(text, tokens, span)
        following = tokens[span.stop].text if span.stop < len(tokens) else ""
        if capital and following[:1].islower() and tokens[span.stop].kind == "word":
            end, words = tokens[span.stop].end, text[end : tokens[span.stop].start] + _capitalised(following)
    before = tokens[span.start - 1] if span.start else None
    if (
        before
        and before.norm in ("a", "an")
        and following[:1].isalpha()
        and article(following) != before.norm
    ):
        typed = before.text[0] + article(following)[1:]
        return (
            before.start,
            end,
            (typed.upper() if _is_shouted(tokens) else typed) + text[before.end : start] + words,
        )
    return start, end, words


def article(word: str) -> str:
    word = word.lower()
    vowel = word.startswith(english.AN_BEFORE) or (
        word[0] in "aeiou" and not word.startswith(english.A_BEFORE)
    )
    return "an" if vowel else "a"


def _with_loose_ends(tokens: Sentence, span: range) -> range:
    """Widen a span that is to be dropped over the commas, brackets and conjunctions that only served it."""
    start, stop = span.start, span.stop
    while True:
        before, after = tokens[start - 1] if start else None, tokens[stop] if stop < len(tokens) else None
        first = all(token.kind in ("handle", "punct") for token in tokens[:start])
        if before and after and _BRACKETS.get(before.text) == after.text:
            start, stop = start - 1, stop + 1
        elif after and _served(after, tokens, span, first):
            stop += 1
        elif before and (
            (before.deprel == "cc" and before.head in span)
            or (before.text == "-" and before.end == tokens[start].start)
            or (before.text in _SEPARATORS and (after is None or after.kind in ("punct", "emoji")))
        ):
            start -= 1
        else:
            return range(start, stop)


def _served(after: Token, tokens: Sentence, span: range, first: bool) -> bool:
    if after.kind == "punct":
        modifier = tokens[span[-1]].deprel == "amod" and after.text in (",", "-")
        return modifier or (first and (after.text in _SEPARATORS or after.text[0] in ".!?…"))
    return (
        after.deprel == "cc"
        and after.head >= 0
        and tokens[after.head].head in span
        and tokens[span[-1]].upos == "ADJ"
    )


def _with_space(text: str, tokens: Sentence, span: range) -> tuple[int, int]:
    """A dropped span takes the space on one side with it."""
    start, end = tokens[span.start].start, tokens[span[-1]].end
    spaced_after = text[end : end + 1] == " "
    if spaced_after and (
        not span.start or tokens[span.start - 1].end < start or text[start - 1] in _BRACKETS
    ):
        return start, end + 1
    if not spaced_after and not _touches(text, end) and text[start - 1 : start] == " ":
        return start - 1, end
    return start, end


def _touches(text: str, at: int) -> bool:
    return 0 <= at < len(text) and text[at].isalnum()


def _is_shouted(tokens: Sentence) -> bool:
    words = [token.text for token in tokens if token.kind == "word"]
    return len(words) > 1 and all(word.isupper() for word in words)


def _capitalised(words: str) -> str:
    return words[0].upper() + words[1:]
