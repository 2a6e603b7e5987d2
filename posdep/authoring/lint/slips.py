"""Things that are valid YAML and valid keys, but do not do what their author must have meant."""

from collections.abc import Iterator
from itertools import pairwise

from posdep.engine.conditions import tested_form
from posdep.policy.faults import Fault
from posdep.policy.loading import Part
from posdep.policy.references import LINKS, inner_tests, tests_of
from posdep.policy.schema import Move, PolicyFile, Rule, Test
from posdep.policy.templates import FIELD
from posdep.policy.yaml_file import Keys, YamlFile
from posdep.text import english
from posdep.text.words import split_words

_Found = Iterator[tuple[Keys, str]]


def slips(part: Part[PolicyFile]) -> Iterator[Fault]:
    for outer_keys, outer in tests_of(part.content):
        for keys, test in inner_tests(outer, outer_keys):
            neighbour = test is not outer and keys[-2] in ("preceded_by", "followed_by")
            for inner, message in _in_test(test, neighbour):
                yield Fault(part.file.place(*keys, *inner), message)
    for index, rule in enumerate(part.content.rules):
        for keys, message in (*_in_templates(rule), *_split_examples(rule, part.file, index)):
            yield Fault(part.file.place("rules", index, *keys), message)


def unbracketed_lists(file: YamlFile) -> Iterator[Fault]:
    """`allow: damn, hell` allows one phrase."""
    for key in ("allow", "keep", "words", "except"):
        value = file.data.get(key) if isinstance(file.data, dict) else None
        if isinstance(value, str) and "," in value:
            yield Fault(file.place(key), f"This is one phrase, commas and all. For a list, write [{value}].")


def _in_test(test: Test, neighbour: bool) -> _Found:
    if "within" in test.model_fields_set and not neighbour:
        yield ("within",), "`within` does nothing here. Move it inside `preceded_by` or `followed_by`."
    for key in ("word", "lemma"):
        for index, word in enumerate(getattr(test, key)):
            parts = [part.norm for part in split_words(word)]
            if len(parts) > 1 and " " not in word and tested_form(word) not in english.CLITICS.values():
                hint = "Use a step for each, or a lexicon."
                yield (key, index), f"No token is {word}: it is read as {' + '.join(parts)}. {hint}"
    for link in LINKS if isinstance(test, Move) else ():
        if getattr(test, link) and getattr(test, "gap", 0) and not hasattr(test, "to"):
            yield (link,), f"`{link}` does nothing on a gap. Put it on a step that reads a token."


def _in_templates(rule: Rule) -> _Found:
    clauses = [
        (("rewrite", index, "clause"), rewrite.clause or "") for index, rewrite in enumerate(rule.rewrite)
    ]
    for keys, template in [(("message",), rule.message), *clauses]:
        if set(FIELD.sub("", template)) & set("{}"):
            yield (
                keys,
                "This has a brace that is not part of a field. Write a field as {name}, with no spaces.",
            )


def _split_examples(rule: Rule, file: YamlFile, number: int) -> _Found:
    """In brackets, `Well, you did it.` is two examples."""
    for key, texts in (("match", [e.text for e in rule.examples.match]), ("clean", rule.examples.clean)):
        for index, (left, right) in enumerate(pairwise(texts)):
            excerpt = file.place("rules", number, "examples", key, index).excerpt
            unfinished = left[0].isupper() and left[-1].isalnum() and right[-1] in ".!?"
            if unfinished and f"{left}, {right}" in excerpt:
                yield (
                    ("examples", key, index),
                    f"The comma after {left!r} splits an example. Put quotes round it.",
                )
