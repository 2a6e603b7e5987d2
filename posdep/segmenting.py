"""Cuts a text into segments for the translator and stretches to copy, and puts the Tamil back together."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import filterfalse

import regex

from posdep.document import Word
from posdep.dravidian.recognition import is_mostly_native
from posdep.policy.lexicon import phrase_key
from posdep.policy.schema import Notice
from posdep.rewriting.draft import MASK
from posdep.segments import MOST_SLOTS, Segment, slot_mark
from posdep.tamil.morphology import WORD, attached, standing_alone
from posdep.text.lemmas import is_word
from posdep.text.protected import protected_runs
from posdep.text.sentences import split_clauses, split_sentences

_LONGEST = 45
_MARK = regex.compile(rf"(?P<before>\w?)(?P<mark>[{slot_mark(0)}-{slot_mark(255)}])(?P<ending>\p{{Tamil}}*)")
_SPACED = frozenset({"link", "handle", "hashtag", "foreign"})
_ENDS = ".!?…"


@dataclass(frozen=True)
class Part:
    """A stretch of the text that needs translating."""

    start: int
    end: int
    segment: Segment
    fillings: tuple[str, ...]
    """What goes in each slot."""
    closing: str
    """Its last punctuation as typed, which replaces the translator's."""

    def restored(self, tamil: str) -> str:
        """The Tamil with its slots filled. What the translator dropped goes at the end."""
        unused = dict(enumerate(self.fillings))
        for slot, filling in unused.items():
            if WORD.fullmatch(filling[-1]):  # Most slots in training were numbers, as in "12 பேர்".
                tamil = regex.sub(rf"(?<={slot_mark(slot)}) பேர்\b", "", tamil)
        filled = _MARK.sub(lambda mark: self._filled(mark, unused), tamil.strip().rstrip(_ENDS + ",;: "))
        return " ".join([filled, *unused.values()]).strip() + self.closing

    def _filled(self, mark: regex.Match[str], unused: dict[int, str]) -> str:
        slot, ending = ord(mark["mark"]) - ord(slot_mark(0)), mark["ending"]
        if slot not in unused:
            return mark["before"] + ending
        filling, ending = unused.pop(slot), ending and standing_alone(ending)
        words = self.segment.words
        kind = words[self.segment.slots[slot][-1]].kind
        before = mark["before"] + " " * bool(mark["before"])
        if ending and kind == "word" and WORD.fullmatch(filling[-1]):  # A glossary's Tamil.
            return before + attached(filling, ending)
        # A letter straight after a link would become part of it.
        return before + filling + " " * bool(ending and kind in _SPACED) + ending


class Segmenter:
    def __init__(self, glossary: Mapping[str, str | None], withheld: Notice) -> None:
        self._glossary = {phrase_key(term): tamil for term, tamil in glossary.items()}
        self._openers = {key[0] for key in self._glossary if key}
        self._longest_term = max(map(len, self._glossary), default=0)
        self._withheld = withheld

    def split(self, text: str) -> list[str | Part]:
        """The whole text, in order, as finished strings and parts to translate."""
        pieces: list[str | Part] = []
        offset = 0
        for number, stretch in enumerate(text.split(self._withheld.en)):
            pieces += [self._withheld.ta] * bool(number)
            done = 0
            for sentence in filterfalse(_is_tamil, split_sentences(stretch)):
                for part in self._parts(stretch, sentence, _LONGEST, offset):
                    pieces += stretch[done : part.start - offset], part
                    done = part.end - offset
            pieces.append(stretch[done:])
            offset += len(stretch) + len(self._withheld.en)
        return pieces

    def _parts(self, text: str, sentence: list[Word], longest: int, offset: int) -> Iterator[Part]:
        for clause in split_clauses(sentence, longest):
            if not (words := _without_edges(clause)):
                continue
            slots = self._slots(text, words)
            if len(slots) > MOST_SLOTS:
                yield from self._parts(text, words, len(words) // 2, offset)
            else:
                yield _part(text, words, slots, offset)

    def _slots(self, text: str, words: Sequence[Word]) -> dict[range, str]:
        terms = dict(self._terms(words))
        taken = {index for span in terms for index in span}
        runs = protected_runs(
            [word._replace(kind="word") if i in taken else word for i, word in enumerate(words)]
        )
        return {
            span: terms.get(span) or text[words[span.start].start : words[span[-1]].end]
            for span in sorted([*terms, *runs], key=lambda span: span.start)
        }

    def _terms(self, words: Sequence[Word]) -> Iterator[tuple[range, str | None]]:
        """The glossary's terms, longest first."""
        done = 0
        for start, word in enumerate(words):
            if start >= done and word.norm in self._openers:
                for stop in range(min(start + 2 * self._longest_term, len(words)), start, -1):
                    key = tuple(word.norm for word in words[start:stop] if word.text != "-")
                    if key in self._glossary and words[stop - 1].text != "-":
                        yield range(start, done := stop), self._glossary[key]
                        break


def _is_tamil(sentence: Sequence[Word]) -> bool:
    """Such a sentence is copied, with the English words that it has borrowed."""
    tamil = sum(word.kind == "foreign" and WORD.match(word.text) is not None for word in sentence)
    return tamil > 1 and is_mostly_native(tamil, [word for word in sentence if word.kind == "word"])


def _part(text: str, words: list[Word], slots: Mapping[range, str], offset: int) -> Part:
    start, end = words[0].start, words[-1].end
    closing = words[-1].text if words[-1].kind == "punct" and words[-1].text[0] in _ENDS + ",;:" else ""
    if closing:  # The translator knows one mark better than a row of them.
        mark = "?" if "?" in closing else "!" if "!" in closing else "." if closing[0] in _ENDS else closing
        words = [*words[:-1], words[-1]._replace(text=mark, norm=mark)]
    calm = (
        word._replace(start=word.start - start, end=word.end - start) for word in _without_shouting(words)
    )
    segment = Segment(text[start:end], tuple(calm), tuple(slots))
    return Part(offset + start, offset + end, segment, tuple(slots.values()), closing)


def _without_edges(words: list[Word]) -> list[Word]:
    """Without the bullets, emoji and tags round a sentence, which are copied. Nothing, if it has no word."""
    if not any(word.kind == "word" for word in words):
        return []
    start, stop = 0, len(words)
    while _is_decoration(words[start], words[start + 1 :]):
        start += 1
    while words[stop - 1].kind in ("emoji", "hashtag") or words[stop - 1].text.startswith("</") or (
        words[stop - 1].kind == "punct" and words[stop - 2].kind == "emoji" and stop > 1
    ):  # fmt: skip
        stop -= 1
    return words[start:stop]


def _is_decoration(word: Word, rest: Sequence[Word]) -> bool:
    if word.kind == "handle":  # Someone addressed, not the subject.
        return rest[0].kind == "handle" or rest[0].text in ",:" or rest[0].text[0].isupper()
    if word.kind == "symbol":
        return word.text != MASK and rest[0].kind != "number"
    return word.kind == "emoji" or word.text.startswith("<") or word.text[0] in "-–—,:"


def _without_shouting(words: Sequence[Word]) -> list[Word]:
    """Put shouted words in sentence case. An acronym in a calm sentence stays."""
    plain = [word for word in words if word.kind == "word"]
    shouted = len(plain) > 1 and all(word.text.isupper() for word in plain)
    return [
        word._replace(text=word.text.capitalize() if word is plain[0] else word.text.lower())
        if word.kind == "word"
        and word.text.isupper()
        and word.text != "I"
        and (shouted or (len(word.text) > 3 and is_word(word.norm)))
        else word
        for word in words
    ]
