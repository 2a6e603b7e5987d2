from types import SimpleNamespace

import pytest
from rich.console import Console

from posdep.cli.render.why import show_why
from posdep.engine.detector import Detector
from posdep.errors import PosdepError

from ..engine.parses import parsed
from ..policy.small_policies import load, rule


def why(files, name, text):
    pipeline = SimpleNamespace(stages=SimpleNamespace(detector=Detector(load(files))), parse=parsed)
    console = Console(force_terminal=False)
    with console.capture() as capture:
        show_why(pipeline, name, text, console)
    return capture.get()


def test_the_whole_explanation():
    assert why({}, "threat.intent", "I will kill the server process .").splitlines() == [
        "Why threat.intent (default/base.yaml:14)",
        "  It does not match. The furthest run stopped in S2:",
        "    'I' leads to S1 as agent",
        "    'will' is passed over",
        "    'kill' leads to S2 as verb",
        "  Expected: (after up to 2 tokens with not: {upos: PUNCT}) "
        "name: target, word: [you, him], head: verb",
        "    Nearest: 'process' (NOUN, obj)",
        "    It fails word: [you, him]. Its word is process.",
    ]


@pytest.mark.parametrize(
    ("files", "name", "text", "words"),
    [
        ({}, "threat.intent", "I will kill you .", "It matches 'I will kill you'."),
        ({}, "threat.intent", "I would never hurt you .", "The guard negated stops it: It is denied."),
        ("allow: I will kill you", "threat.intent", "I will kill you .", "`allow` stops it"),
        (
            {},
            "threat.intent",
            "I think they hurt you .",
            "'I' to be a dependent of 'hurt', but its head is 'think'",
        ),
        (
            {},
            "threat.intent",
            "I will surely soon hurt you .",
            "is 3 long, and the rule allows 2.",
        ),
        ({}, "threat.intent", "I hurt , you .", "may not pass over ','"),
        ({}, "threat.intent", "Stop .", "no token passes its first step"),
        ({}, "threat.intent", "", "The text has no words."),
        ({}, "profanity.insult", "They pig out .", "lists it as NOUN, but here it is VERB"),
        ({}, "profanity.insult", "my guinea pig", "within a phrase under `except`"),
        ({}, "profanity.insult", "twit", "It is not listed there."),
        ("allow: idiot", "profanity.insult", "You are an idiot .", "The policy allows it."),
        (rule("pattern: [{word: .}, {word: a}]"), "own", "Stop .", "The sentence ends here."),
        (
            rule("pattern: {word: kill}", category="threat"),
            "own",
            "I will kill you .",
            "found by threat.intent",
        ),
        (
            rule("states: {A: [{to: B}, {to: Z, word: x}], B: }, accept: Z"),
            "own",
            "Stop .",
            "No arrow leaves",
        ),
        (
            rule("pattern: {upos: VERB, is: denied}"),
            "own",
            "Stop .",
            "is: denied, because:\n      It fails has:",
        ),
        (rule("pattern: {any: [{word: x}, {word: stop, upos: X}]}"), "own", "Stop .", "Its upos is VERB."),
        (rule("pattern: {all: [{word: stop}, {deprel: obj}]}"), "own", "Stop .", "Its deprel is root."),
        (
            rule("pattern: {word: stop, not: [{upos: X}, {upos: VERB}]}"),
            "own",
            "Stop .",
            "by not: {upos: VERB}.",
        ),
        (rule("pattern: {word: x}"), "own", "<b>", "Nearest: '<b>'"),
    ],
)
def test_reasons(files, name, text, words):
    assert words in why(files, name, text)


@pytest.mark.parametrize(
    ("name", "words"), [("threat.intnet", "Did you mean threat.intent"), ("profanity.insult", "disables")]
)
def test_a_rule_that_is_not_there(name, words):
    with pytest.raises(PosdepError, match=words):
        why("disable: profanity.*", name, "Stop .")
