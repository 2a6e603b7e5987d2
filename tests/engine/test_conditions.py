import pytest

from posdep.policy import schema

from ..policy.small_policies import rule
from .parses import spans

DOGS = "The big old dogs were fed by Meena ."
SAID = '@ravi she said " go home " 2 times 👍🏽'

CASES = [
    ("{word: [THE, meena]}", DOGS, "The Meena"),
    ("{word: dog}", DOGS, ""),
    ("{word: not}", "You are n't an idiot .", "n't"),
    ('{word: "n\'t"}', "You are n't an idiot .", "n't"),
    ("{word: u}", "I will kill you .", "you"),
    ("{word: 👍}", SAID, "👍🏽"),
    ("{lemma: [dog, feed]}", DOGS, "dogs fed"),
    ("{lexicon: violence}", "I will kill you .", "kill"),
    ("{upos: [ADJ, PROPN]}", DOGS, "big old Meena"),
    ("{upos: ADJ, word: [old, dogs]}", DOGS, "old"),
    ("{deprel: nsubj}", DOGS, "dogs"),
    ("{deprel: 'nsubj:pass'}", "I will kill you .", ""),
    ("{kind: [handle, number, emoji]}", SAID, "@ravi 2 👍🏽"),
    ("{position: first}", SAID, "she"),
    ("{position: last}", SAID, "times"),
    ("{quoted: true}", SAID, "go home"),
    ("{quoted: false, upos: VERB}", SAID, "said"),
    ("{quoted: true}", 'a 5" nail and a 6" bolt', ""),
    ("{quoted: true}", 'never " closed', ""),
    ("{is: denied}", "I would never hurt you .", "hurt"),
    ("{any: [{word: big}, {upos: VERB}]}", DOGS, "big fed"),
    ("{all: [{upos: ADJ}, {word: [big, fed]}]}", DOGS, "big"),
    ("{not: [{upos: [ADJ, DET, PUNCT]}, {deprel: [aux, case]}]}", DOGS, "dogs fed Meena"),
    ("{has: {deprel: [det, case]}}", DOGS, "dogs Meena"),
    ("{has: [{word: big}, {word: the}]}", DOGS, "dogs"),
    ("{has: [{word: big}, {word: by}]}", DOGS, ""),
    ("{upos: [NOUN, PROPN], lacks: [{deprel: det}, {deprel: cop}]}", DOGS, "Meena"),
    ("{parent: {lemma: dog}}", DOGS, "The big old"),
    ("{ancestor: {upos: VERB}, upos: ADJ}", DOGS, "big old"),
    ("{descendant: {word: by}}", DOGS, "fed Meena"),
    ("{preceded_by: {word: big}}", DOGS, "old"),
    ("{preceded_by: {word: big, within: 3}}", DOGS, "old dogs were"),
    ("{preceded_by: {upos: PUNCT}}", DOGS, ""),
    ("{followed_by: {word: big, within: 3}}", DOGS, "The"),
    ("{followed_by: [{upos: ADJ}, {word: dogs, within: 2}]}", DOGS, "big"),
    ("{upos: VERB, in_sentence: [{word: meena}, {word: old}]}", DOGS, "fed"),
    ("{upos: VERB, in_sentence: [{word: meena}, {word: young}]}", DOGS, ""),
]
ACROSS = [
    ("in_earlier_sentence", [DOGS, "Hello", "Stop ."], ["Stop"]),
    ("in_earlier_sentence", [DOGS, "Hello", "Hello", "Stop ."], []),
    ("in_earlier_sentence", ["Stop .", DOGS], []),
    ("in_later_sentence", ["Stop .", "Hello", DOGS], ["Stop"]),
    ("in_later_sentence", ["Stop .", "Hello", "Hello", DOGS], []),
    ("in_later_sentence", [DOGS, "Stop ."], []),
]


@pytest.mark.parametrize(("test", "text", "passing"), CASES)
def test_tokens_that_pass(test, text, passing):
    assert spans(rule(f"pattern: {test}"), text, rule="own") == passing.split()


@pytest.mark.parametrize(("key", "sentences", "passing"), ACROSS)
def test_other_sentences(key, sentences, passing):
    assert spans(rule(f"pattern: {{word: stop, {key}: {{lemma: dog}}}}"), *sentences) == passing


def test_every_key_has_a_case():
    written = " ".join(f"{case[0]}:" for case in (*CASES, *ACROSS))
    assert [name for name in schema.Test.model_fields if f"{name.rstrip('_')}:" not in written] == []


def test_named_tests_that_share_parts_take_no_exponential_time():
    layers = "".join(f"  t{n}: {{all: [{{is: t{n + 1}}}, {{is: t{n + 1}}}]}}\n" for n in range(28))
    policy = f"tests:\n{layers}  t28: {{word: stop}}\n" + rule("pattern: {is: t0}")
    assert spans(policy, "Stop .") == ["Stop"]
