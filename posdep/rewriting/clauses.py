"""Fills a rewrite's `clause`, and finds the words that it takes the place of."""

from collections.abc import Iterator

import regex

from posdep.document import ROOT
from posdep.engine.runs import Match, Read
from posdep.engine.view import View, members
from posdep.policy.schema import Rewrite
from posdep.policy.templates import FIELD, VERBS
from posdep.rewriting.substitutes import neutral_words
from posdep.text import english
from posdep.text.lemmas import inflect, is_word, lemma

_IN_PHRASE = frozenset({"det", "amod", "compound", "flat", "fixed", "nummod", "nmod", "goeswith"})
_OTHER_CLAUSES = frozenset(
    {"advcl", "conj", "parataxis", "cc", "mark", "vocative", "discourse", "punct", "list", "appos"}
)
_FACTS = frozenset({"number", "link", "handle", "code", "field"})


class _MissingError(Exception):
    """The match has nothing to fill a field with."""


def rewritten(match: Match, rewrite: Rewrite) -> tuple[range, str] | None:
    """The tokens to replace and the words to say instead."""
    filler = _Filler(match)
    try:
        words = " ".join(FIELD.sub(filler.fill, rewrite.clause or "").split())
    except _MissingError:
        return None
    span = _extent(match, rewrite.replace)
    if lost := list(_lost_facts(match.view, span, filler.used)):
        words += f" ({', '.join(lost)})"
    tokens = match.view.tokens
    # A question that has become a statement loses its mark.
    whole = rewrite.replace in ("clause", "sentence") and all(t.kind != "word" for t in tokens[: span.start])
    if whole and span.stop < len(tokens) and "?" in tokens[span.stop].text:
        return range(span.start, span.stop + 1), words + "."
    return span, words


def _extent(match: Match, what: str) -> range:
    if what == "span":
        return match.span
    view = match.view
    own = sum(
        {1 << i for read in match.run if not read.arrow.skips for i in range(read.first, read.last + 1)}
    )
    more = 0
    if what == "sentence":
        more = view.edge("first") | view.edge("last")
    elif what == "clause":
        more = _clause(view, own | _joining(view, own)) & ~view.index.get(("kind", "punct"), 0)
    # A rewrite does not reach out of a quotation.
    quoted = view.text.quoted[view.number]
    whole = list(members(own | (more & quoted if own & quoted == own else more)))
    return range(whole[0], whole[-1] + 1)


def _clause(view: View, own: int) -> int:
    """These tokens with their dependents, except for clauses that can stand without them."""
    subjects = view.index.get(("deprel", "nsubj"), 0)
    inner = 0
    for child in members(view.children_of(own) & ~own):
        token = view.tokens[child]
        # In "they are vermin and should go", the second verb has no subject of its own.
        shares = (
            token.deprel == "conj"
            and view.children[token.head] & subjects
            and not view.children[child] & subjects
        )
        if token.deprel.split(":")[0] not in _OTHER_CLAUSES or shares:
            inner |= 1 << child
    return own | inner | view.below(inner)


def _joining(view: View, tokens: int) -> int:
    """The tokens on the paths that join these in the tree."""
    common = view.everything
    for index in members(tokens):
        common &= view.above(1 << index) | 1 << index
    return view.above(tokens) & ~view.above(common)


def _lost_facts(view: View, span: range, used: set[int]) -> Iterator[str]:
    """Names, numbers, links and identity words of the old clause that the new one lacks."""
    for index in span:
        token = view.tokens[index]
        if index in used or not is_fact(view, index):
            continue
        # A number or an identity word brings its noun.
        noun = token.deprel in ("nummod", "amod") and token.head in span and token.head not in used
        head = token.head if noun and not view.offensive >> token.head & 1 else index
        phrase = sorted({index, *(i for i in _phrase(view, head, head, head) if i in span and i not in used)})
        used.update(phrase)
        yield _typed(view, phrase)


def is_fact(view: View, index: int) -> bool:
    """Whether a token is a name, a number, a link or an identity word, which no rewrite may lose."""
    token = view.tokens[index]
    if view.preserved >> index & 1:
        return True
    if token.kind == "code" and any(hit.first <= index <= hit.last for hit in view.hits):
        return False  # A listed word in disguise.
    name = token.upos == "PROPN" and token.text.istitle() and not (index == 0 and is_word(token.norm))
    return (name or token.kind in _FACTS) and not view.offensive >> index & 1


def _phrase(view: View, first: int, last: int, head: int) -> list[int]:
    """A token with its determiners, modifiers and conjoined nouns, but not those that are offensive."""
    parts = own = (1 << last + 1) - (1 << first)
    for child in members(view.children[head]):
        token = view.tokens[child]
        predicate = view.children[child] & view.index.get(("deprel", "cop"), 0)
        conjoined = token.deprel == "conj" and token.upos in ("NOUN", "PROPN") and not predicate
        if conjoined or token.deprel.split(":")[0] in _IN_PHRASE:
            parts |= 1 << child | view.below(1 << child)
    return list(members(parts & ~view.offensive | own))


def _typed(view: View, indices: list[int]) -> str:
    """The tokens as typed, but for a capital that only marked the start of the sentence."""
    words, end = "", None
    for index in indices:
        token = view.tokens[index]
        plain = index == 0 and token.upos != "PROPN" and token.text != "I" and token.kind == "word"
        plain = plain and not any(hit.first == 0 and hit.term.word[0].isupper() for hit in view.hits)
        words += " " * (end not in (None, token.start)) + (token.text.lower() if plain else token.text)
        end = token.end
    return words


class _Filler:
    def __init__(self, match: Match) -> None:
        self.match, self.view = match, match.view
        self.used: set[int] = set()
        self.verbs = english.PRONOUNS["i"][2]

    def fill(self, field: regex.Match[str]) -> str:
        name, form = field["name"], field["form"]
        if read := self.match.named.get(name):
            return self._words(read, form or ("subject" if field.start() == 0 else "object"))
        if name in VERBS:
            return self.verbs[VERBS.index(name)]
        if field["default"] is None:
            raise _MissingError
        self.verbs = english.PRONOUNS.get(field["default"].lower(), english.PRONOUNS["it"])[2]
        return field["default"]

    def _words(self, read: Read, form: str) -> str:
        view, token = self.view, self.view.tokens[read.head]
        own = list(range(read.first, read.last + 1))
        self.used.update(own)
        plural = lemma(token.norm, "NOUN") != token.norm or token.norm in english.PLURALS.values()
        self.verbs = english.PRONOUNS["they" if plural else "it"][2]
        if form == "neutral":
            if (words := read.hit and neutral_words(read.hit, view)) is None:
                raise _MissingError
            return str(words)
        if form == "plural":
            last = view.tokens[read.last]
            return _typed(view, own) if plural else _typed(view, own[:-1]) + " " + inflect(last.text, "NNS")
        if form in ("subject", "object") and len(own) == 1 and token.norm in english.PRONOUNS:
            subject, object_, self.verbs = english.PRONOUNS[token.norm]
            return subject if form == "subject" else object_
        if form == "all":
            own = self._whole_clause(read.head)
        elif form != "word":
            own = [
                i for i in _phrase(view, read.first, read.last, read.head) if i in own or not self._is_read(i)
            ]
        self.used.update(own)
        return _typed(view, own)

    def _is_read(self, index: int) -> bool:
        """Whether a modifier is a named part of the offence, as `filthy` may be."""
        reads = self.match.named.values()
        return any(
            read.first <= index <= read.last and not self.view.preserved >> index & 1 for read in reads
        )

    def _whole_clause(self, head: int) -> list[int]:
        """Everything under a token, less what the rule itself read elsewhere and the words that linked it."""
        view = self.view
        others = [
            r.head
            for r in self.match.named.values()
            if r.head != head and view.tokens[r.head].head == head != ROOT
        ]
        apart = sum({1 << i for i in others if view.tokens[i].deprel.split(":")[0] in _OTHER_CLAUSES})
        indices = list(members((1 << head | view.below(1 << head)) & ~(apart | view.below(apart))))
        while len(indices) > 1 and view.tokens[indices[0]].deprel in ("punct", "cc", "mark", "discourse"):
            indices.pop(0)
        while len(indices) > 1 and view.tokens[indices[-1]].kind in ("punct", "emoji"):
            indices.pop()
        return indices
