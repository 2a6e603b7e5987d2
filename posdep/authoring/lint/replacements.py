"""Finds replacements, clauses and notices that the policy itself counts as offensive."""

from collections.abc import Iterator
from typing import NamedTuple

import regex

from posdep.document import ROOT, Parser, Token
from posdep.engine.detector import Detector
from posdep.engine.lookup import Lookup
from posdep.policy.faults import Fault, Place
from posdep.policy.lexicon import Term
from posdep.policy.loading import Reading
from posdep.policy.templates import FIELD, VERBS
from posdep.tamil.lookup import TamilLookup
from posdep.text import english
from posdep.text.sentences import split_sentences
from posdep.text.words import split_words

_ANY_TAG = ("NOUN", "VERB", "ADJ")


class _Output(NamedTuple):
    """Words that the policy puts into a text."""

    text: str
    place: Place
    tags: tuple[str, ...] = ()
    """The parts of speech of what a single word replaces."""
    whole: bool = False
    """It is a clause, which rules can judge without its context."""


def listed_replacements(reading: Reading) -> Iterator[Fault]:
    """Those with a word that an offensive English lexicon, or any Tamil one, lists."""
    policy = reading.policy
    lookup, tamil = Lookup(policy.english, policy.allow), TamilLookup(policy.tamil, policy.allow)
    for output in _outputs(reading):
        # A Tamil word with an innocent sense is offensive only where the source does not account for it.
        terms = [
            *_listed(lookup, output),
            *(hit.term for hit in tamil.hits(output.text) if not hit.term.innocent),
        ]
        if terms:
            cause = f"{terms[0].place} lists {terms[0].word}"
            yield Fault(
                output.place, f"The replacement {output.text!r} is itself offensive: {cause}. Reword it."
            )


def matched_replacements(reading: Reading, parser: Parser) -> Iterator[Fault]:
    """Clauses that a rule matches, with pronouns in their fields."""
    detector = Detector(reading.policy)
    outputs = [output for output in _outputs(reading) if output.whole]
    texts = [output.text for output in outputs]
    for output, document in zip(outputs, parser.parse(texts, [*map(split_sentences, texts)]), strict=True):
        found = (
            detection.finding for view in detector.views(document) for detection in detector.by_rules(view)
        )
        if rule := next((finding.rule for finding in found if not finding.guard), None):
            message = f"The replacement {output.text!r} is itself offensive: {rule} matches it. Reword it."
            yield Fault(output.place, message)


def _outputs(reading: Reading) -> Iterator[_Output]:
    policy = reading.policy
    for lexicon in (*policy.english.values(), *policy.tamil.values()):
        firsts = {(term.neutral, term.pos): term for term in reversed(list(lexicon.terms.values()))}
        yield from (_Output(term.neutral, term.place, term.pos) for term in firsts.values() if term.neutral)
    for rule in policy.rules.values():
        for index, rewrite in enumerate(rule.rule.rewrite):
            if rewrite.clause:
                place = reading.place_in(rule, "rewrite", index, "clause")
                yield _Output(FIELD.sub(_pronoun, rewrite.clause), place, whole=rewrite.replace != "span")
    for part in reading.parts:
        content, file = part.content, part.file
        for name, category in content.categories.items():
            yield _Output(category.notice, file.place("categories", name, "notice"))
        if content.withheld:
            yield _Output(content.withheld.en, file.place("withheld", "en"), whole=True)
            yield _Output(content.withheld.ta, file.place("withheld", "ta"))


def _pronoun(field: regex.Match[str]) -> str:
    subject, object_, verbs = english.PRONOUNS["they"]
    if field["name"] in VERBS:
        return verbs[VERBS.index(field["name"])]
    return field["default"] or (subject if field.start() == 0 or field["form"] == "subject" else object_)


def _listed(lookup: Lookup, output: _Output) -> Iterator[Term]:
    """Without a parse, an entry for one part of speech counts only if the replacement takes that part."""
    words = split_words(output.text)
    for tag in _ANY_TAG:
        tokens = tuple(Token(*word, word.norm, tag, ROOT, "dep") for word in words)
        certain = len(words) == 1 and tag in (output.tags or _ANY_TAG)
        for hit in lookup.hits(tokens):
            if hit.term.lexicon in lookup.offensive and (certain or not hit.term.pos or hit.first < hit.last):
                yield hit.term
