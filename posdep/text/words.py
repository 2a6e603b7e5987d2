"""Splits text into words as the English UD treebanks do, keeping links, codes and disguised words whole."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import regex

from posdep.document import Word
from posdep.text import english
from posdep.text.lemmas import is_word
from posdep.text.spelling import fold

PROTECTED = frozenset({"link", "handle", "hashtag", "field", "code", "number", "symbol", "emoji", "foreign"})
"""The kinds of word that pass through translation byte for byte."""


def _any_of(words: Iterable[str]) -> str:
    return "(?i:" + "|".join(regex.escape(word) for word in sorted(words, key=lambda w: (-len(w), w))) + ")"


_LETTER = r"[\p{L}\p{M}\u00ad\u200b-\u200d\u2060\ufeff]"
_URL_TAIL = r"""(?:[^\s<>"“”()]|\([^\s()]{0,99}\))*(?<![.,;:!?'’\]*])"""
# Every repeat that can fail is bounded, so that time stays linear in the text. The first to match wins.
_KINDS = [
    ("word", r"[A-Za-z]{2,}+(?=[,!?]?(?:\s|$))"),
    ("link", rf"(?i:[a-z]{{2,10}}://|www\.|mailto:){_URL_TAIL}"),
    ("link", r"\w[\w.+-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,6}"),
    (
        "link",
        rf"(?:[\w-]{{1,63}}\.){{1,5}}(?:{'|'.join(sorted(english.DOMAINS))})\b(?:[/?:]\w{_URL_TAIL}|/)?",
    ),
    ("field", r"\$?\{\{[^{}\n]{1,80}\}\}|\{%[^{}\n]{1,80}%\}|[$%#]?\{[\w.:,!\[\]-]{0,60}\}|\$[A-Z_]{2,40}\b"),
    ("field", r"%(?:\(\w{1,40}\)|\d\$)?(?:\.?\d{1,2})?[sdif]\b|%[A-Z_]{2,40}%|&#?\w{2,8};|\[[A-Z_]{2,40}\]"),
    ("field", r"""</?[A-Za-z][\w-]{0,30}(?:\s[\w-]{1,30}=(?:"[^"]{0,500}"|'[^']{0,500}')){0,9}\s?/?>"""),
    ("code", r"`[^`\n]{1,200}`|(?<!\S)--[a-z][\w=-]*"),
    ("code", r"(?<![\w/])(?:[A-Z]:\\|~?/)[\w.-]{1,80}(?:[/\\][\w.-]{1,80}){1,20}(?<!\.)"),
    ("code", rf"[\w-]{{1,80}}\.{_any_of(english.EXTENSIONS)}\b"),
    ("handle", r"(?<!\w)(?:@|/?[ur]/(?=\w{3}))\w+(?:\.\w+(?<![A-Z]\w{0,30}))*"),
    ("hashtag", r"(?<!\w)#\w+"),
    ("emoji", r"[#*0-9]\ufe0f?\u20e3|(?=[\p{Extended_Pictographic}\p{Regional_Indicator}])(?![©®™])\X"),
    ("emoji", r"(?<!\S)(?:[:;=]['-]?(?:[)(]+|[DPp/|*])|<3+|\^_*\^|-_+-)(?!\w)"),
    ("spaced", r"(?<![\w'’])\p{L}(?: \p{L}(?![\w'’])){2,30}"),
    ("word", r"\p{L}(?:[-_*]\p{L}){2,30}(?!\w)|\p{L}(?:\.\p{L}){1,30}(?!\w)\.?"),
    ("word", rf"{_any_of(english.ABBREVIATIONS)}\.(?!\.)|{_any_of(english.NUMBER_ABBREVIATIONS)}\.(?= ?\d)"),
    ("word", r"(?<![\w'’])[A-HJ-Z]\.(?= \p{Lu})"),
    ("word", r"\p{L}[\p{L}\d]{0,20}(?:(?:[*$@#%]{1,9}|!(?=\p{Ll}|\p{Lu}{2}))[\p{L}\d]{1,20}){1,4}\$*"),
    ("word", r"(?<![\w*])\p{L}{1,4}(?:\*{2,9}|\$\$)|\$\p{Ll}[\p{L}\d!]{0,20}\p{L}"),
    ("number", r"\+\d{1,3}(?:[ -]?\d{2,5}){2,4}\b"),
    ("number", rf"\d{{1,20}}(?:[.,:]\d{{1,9}}){{0,6}}(?={_any_of(english.NUMBER_SUFFIXES)}\b)"),
    ("number", r"(?:(?<!\S)[-+−.])?\d++(?:[.,:/–-]\d++){0,12}+(?!\w)|\p{No}+"),
    ("code", r"(?:\p{Lu}{1,12}-){1,3}\d\w*(?:-[\p{Lu}\d]+\b)*"),
    (
        "code",
        r"(?=\p{L}{0,40}(?:\d|(?<=\p{L})_\w))\w+(?:[./,:-](?=\d)\w+|[./-](?=\w{0,20}\d|\p{Lu}+\b)\w+)*|[A-Z]\+\+|[CF]#",
    ),
    ("letters", rf"(?:{_any_of(english.PREFIXES)}-)?\p{{L}}{_LETTER}*(?:['’ʼ´]\p{{L}}{_LETTER}*)*"),
    ("punct", r"""[.!?…]+|-+|[,;:()\[\]"'“”‘’«»–—/]"""),
    ("symbol", r"(?P<same>[^\s\p{Cc}\p{Cf}])(?P=same)*\p{M}*"),
]
_SCANNER = regex.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS))
_CLITIC = regex.compile(r"(?i)(?<=.)(?:n['’ʼ´]t|['’ʼ´](?:m|re|ve|ll|d|s))$")
_LATIN = regex.compile(r"[a-z]")


def split_words(text: str) -> list[Word]:
    """The words of a text, in order. Only spaces and invisible characters belong to none."""
    words = []
    for match in _SCANNER.finditer(text):
        start = match.start()
        for typed, offset, kind, norm in _parts(match[0], match.lastgroup):
            words.append(Word(typed, start + offset, start + offset + len(typed), kind, norm))
    return words


def as_word(text: str, start: int) -> Word:
    """Take text that another tool has tokenised as one word."""
    found = split_words(text)
    kind = found[0].kind if len(found) == 1 else "word"
    norm = fold(text)
    return Word(text, start, start + len(text), kind, _MEANINGS.get(norm, norm))


_MEANINGS = {"nt": "not", "ca": "can", "wo": "will", "gon": "going", **english.CLITICS, **english.SHORTHAND}


@lru_cache(maxsize=1 << 16)
def _parts(typed: str, kind: str) -> tuple[tuple[str, int, str, str], ...]:
    """The text, offset, kind and folded form of each word in one match."""
    if kind == "spaced":
        return tuple(_spaced_parts(typed))
    norm = fold(typed)
    if kind not in ("word", "letters"):
        return ((typed, 0, kind, norm),)
    if not _LATIN.search(norm):
        return ((typed, 0, "foreign", norm),)
    if norm in english.CONTRACTIONS and len(norm) == len(typed):
        (cut, first), (_, second) = english.CONTRACTIONS[norm]
        return (typed[:cut], 0, "word", first), (typed[cut:], cut, "word", second)
    if clitic := _CLITIC.search(typed):
        stem = typed[: clitic.start()]
        return (stem, 0, "word", fold(stem)), (clitic[0], len(stem), "word", english.CLITICS[fold(clitic[0])])
    return ((typed, 0, "word", english.SHORTHAND.get(norm, norm)),)


def _spaced_parts(typed: str) -> Iterator[tuple[str, int, str, str]]:
    """`a f o o l` is an article and a word; `a p e` is one word."""
    letters = fold(typed).replace(" ", "")
    lead = 0
    if not is_word(letters):
        lead = next((len(small) for small in ("ura", "ur", "a", "i", "u") if _leads(small, letters)), 0)
    for index in range(lead):
        yield typed[2 * index], 2 * index, "word", english.SHORTHAND.get(letters[index], letters[index])
    rest = typed[2 * lead :]
    yield rest, 2 * lead, "word" if _LATIN.search(letters) else "foreign", fold(rest)


def _leads(small: str, letters: str) -> bool:
    rest = letters.removeprefix(small)
    return rest != letters and (len(rest) == 1 or is_word(rest) or (small == "a" and len(rest) > 3))
