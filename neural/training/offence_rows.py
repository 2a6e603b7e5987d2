"""Reads labelled comments into one scheme of labels, whatever each set calls them."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random

import regex

from posdep.neural.training.corpora import Folders
from posdep.neural.training.recipe import Corpus, OffenceCorpus
from posdep.text.words import split_words

_MARKED = regex.compile(r"\[\[|\]\]")
_SLOT = regex.compile(r"(?P<article>\b[Aa] (?=(?:\[\[)?\{))?(?P<open>\[\[)?\{(?P<name>\w+)\}")
_MOST_DROPPED = 2


@dataclass(frozen=True, slots=True)
class Comment:
    text: str
    labels: Mapping[str, float]
    spans: tuple[tuple[int, int], ...] | None = None
    """The offending characters, where they are known."""


def read_comments(folders: Folders, corpus: OffenceCorpus) -> Iterator[Comment]:
    """The labelled rows of a corpus. Slots and brackets are left for `spelt_out`."""
    columns = {corpus.column, *(column for rule in corpus.labels for column in rule.when)}
    columns |= {"column": {"spans"}, "rewrite": {"rewrite"}}.get(corpus.spans or "", set())
    for row in folders.rows(corpus, *columns):
        rules = [r for r in corpus.labels if all(regex.search(p, row[c]) for c, p in r.when.items())]
        if not rules or any(rule.drop for rule in rules) or not row[corpus.column].strip():
            continue
        latest = {label: value for rule in rules for label, value in rule.set.items()}
        labels: dict[str, float] = {label: value for label, value in latest.items() if value is not None}
        text, spans = row[corpus.column], None
        if corpus.spans == "column":
            spans = tuple((start, end) for start, end in json.loads(row["spans"] or "[]"))
        elif corpus.spans == "rewrite":
            spans = _dropped(text, row["rewrite"])
        yield Comment(text, labels, spans)


def read_fillers(folders: Folders, corpus: OffenceCorpus) -> list[dict[str, str]]:
    return list(folders.rows(Corpus(files=corpus.fill))) if corpus.fill else []


def spelt_out(
    comment: Comment, corpus: OffenceCorpus, fillers: list[dict[str, str]], random: Random
) -> Comment:
    """Fill a comment's slots and turn its brackets into spans."""
    text = comment.text
    if fillers:
        filler = random.choice(fillers)
        text = _SLOT.sub(lambda slot: _filled(slot, filler), text)
    if corpus.spans != "brackets":
        return replace(comment, text=text)
    parts = _MARKED.split(text)
    ends = [len("".join(parts[: index + 1])) for index in range(len(parts))]
    return Comment("".join(parts), comment.labels, tuple(zip(ends[:-1:2], ends[1::2], strict=False)) or None)


def _filled(slot: regex.Match[str], filler: Mapping[str, str]) -> str:
    if slot["name"] not in filler:
        return slot[0]
    word, article = filler[slot["name"]], slot["article"] or ""
    if article and word[0].lower() in "aeiou":
        article = article[0] + "n "
    return article + (slot["open"] or "") + (word[0].upper() + word[1:] if slot.start() == 0 else word)


def _dropped(text: str, rewrite: str) -> tuple[tuple[int, int], ...] | None:
    """The words that a person's rewrite left out, if they are few enough to be the offence itself."""
    kept = {word.norm for word in split_words(rewrite)}
    gone = [
        (w.start, w.end)
        for w in split_words(text)
        if w.kind != "punct" and len(w.norm) > 2 and w.norm not in kept
    ]
    return tuple(gone) if 0 < len(gone) <= _MOST_DROPPED else None
