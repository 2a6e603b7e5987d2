"""Groups words into sentences."""

from collections.abc import Iterator, Sequence

import regex

from posdep.document import Word
from posdep.text import english
from posdep.text.words import split_words

LONGEST = 100
"""A longer sentence is cut at its clauses, since attention and parsing take quadratic time."""

_LINE_BREAK = regex.compile(r"[\n\r\v\f\x85\u2028\u2029]")
_CLOSERS = frozenset(")]\"'”’»")


def split_sentences(text: str) -> list[list[Word]]:
    """The sentences of a text, each a list of words. A line break always ends one."""
    sentences: list[list[Word]] = []
    stop = None  # The word that could end the open sentence, if only closers have followed it.
    for word in split_words(text):
        if not sentences or _starts_sentence(text, sentences[-1][-1], stop, word):
            sentences.append([])
            stop = None
        sentences[-1].append(word)
        if word.text[-1] in ".!?…":
            stop = word
        elif word.text not in _CLOSERS and word.kind != "emoji":
            stop = None
    return [part for sentence in sentences for part in split_clauses(sentence, LONGEST)]


def _starts_sentence(text: str, last: Word, stop: Word | None, word: Word) -> bool:
    gap = text[last.end : word.start]
    if gap not in ("", " ") and _LINE_BREAK.search(gap):
        return True
    if stop is None or word.kind == "emoji" or word.text[0] in ",;:.!?)]”’»":
        return False
    capital = word.text[0].isupper()
    if stop.kind != "punct":
        return stop.norm in english.CLOSING_ABBREVIATIONS and capital and word.norm in english.OPENERS
    if not gap:
        return last is stop and word.kind == "word" and word.text.istitle()
    if last.text in _CLOSERS or stop.text.endswith(("..", "…")):
        return capital or word.text in '"“'
    return True


def split_clauses(words: list[Word], longest: int) -> Iterator[list[Word]]:
    """Cut a sentence into parts of at most `longest` words, at the best boundaries there are."""
    start = 0
    while len(words) - start > longest:
        last = min(start + longest, len(words) - longest // 4)
        start_of_next = max(range(start + longest // 4, last + 1), key=lambda at: (_boundary(words, at), at))
        yield words[start:start_of_next]
        start = start_of_next
    yield words[start:]


def _boundary(words: Sequence[Word], at: int) -> int:
    before, after = words[at - 1], words[at]
    if before.end == after.start:
        return -1
    return 4 * (before.text in (";", ":")) + 2 * (before.text == ",") + (after.norm in english.CLAUSE_STARTS)
