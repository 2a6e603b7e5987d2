import pytest

from posdep.authoring.lint import lint
from posdep.policy.loading import read_policy

from ..engine.parses import FixedParser
from ..policy.small_policies import read, rule

A_B = "pattern: [{word: a}, {word: b}]"
LINKED = "pattern: [{name: x, word: a}, {word: b, head: x}]"


def two(first, second, category="hate"):
    return rule(first, "first") + rule(second, "second", category).removeprefix("rules:\n")


def english(text, name="insult"):
    return {f"lexicons/en/{name}.yaml": text}


def clause(text):
    return rule(f"pattern: {{name: who, word: a}}, rewrite: {{strategy: reframe, clause: '{text}'}}")


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (rule("states: {A: {to: Z, word: a}, B: {to: Z}}, accept: Z"), ["No arrow leads to B"]),
        (rule("states: {A: [{to: Z, word: a}, {to: B}], B: {to: B}}, accept: Z"), ["No way leads from B"]),
        (rule("states: {A: {to: Z, word: a}}, accept: [Z, Y]"), ["No arrow leads to Y"]),
        (
            rule("states: {A: {to: A}}, accept: Z"),
            ["accepts nothing", "No way leads from A", "No arrow leads to Z"],
        ),
        (
            rule("pattern: [{word: a}, {upos: NOUN, not: {upos: [NOUN, X]}}]"),
            ["accepts nothing: a step's `not`"],
        ),
        (rule("pattern: {deprel: root, parent: {word: a}}"), ["the root has no head"]),
        (
            {"a.yaml": rule("pattern: {lexicon: new}")} | english("words:", "new"),
            ["the lexicon new is empty"],
        ),
        (two(A_B, A_B), ["second is never reported: first (policy.yaml:2)"]),
        (two("pattern: {word: [a, b]}", "pattern: {word: a, upos: NOUN}"), ["second is never reported"]),
        (two(A_B, LINKED), ["second is never reported"]),
        (
            two(A_B, "states: {S: {to: T, word: a}, T: {to: Z, word: b}}, accept: Z"),
            ["second is never reported"],
        ),
        (
            two("pattern: [{word: a}, {gap: 5}, {word: b}]", "pattern: [{word: a}, {gap: 2}, {word: b}]"),
            ["second is"],
        ),
        (two(f"severity: mild, {LINKED}", f"severity: strong, {A_B}"), ["first is never reported"]),
        (
            rule("pattern: {lexicon: insult, upos: NOUN}, unless: negated", category="profanity"),
            ["own is never"],
        ),
        (rule("pattern: {word: [a, don't]}"), ["No token is don't: it is read as do + not."]),
        (rule("pattern: {word: well-known}"), ["No token is well-known"]),
        (rule("pattern: {preceded_by: {word: a}, within: 3}"), ["`within` does nothing here"]),
        (rule("pattern: [{name: x}, {gap: 2, head: x}, {word: a}]"), ["`head` does nothing on a gap"]),
        (clause("{who is odd"), ["a brace that is not part of a field"]),
        (
            rule(f"{A_B}, examples: {{clean: [Well, you did it.]}}"),
            ["The comma after 'Well' splits an example"],
        ),
        ("allow: damn, hell", ["For a list, write [damn, hell]"]),
        (english("words: twit, git"), ["For a list, write [twit, git]"]),
        (
            english("[{word: moron, neutral: fool}, fool]"),
            ["'fool' is itself offensive: lexicons/en/insult.yaml:1"],
        ),
        (english("[{word: twit, neutral: bunch of idiots}]"), ["lists idiot"]),
        (english("[{word: twit, neutral: pig}]"), ["lists pig"]),
        (english("[unwise]"), ["'unwise person' is itself offensive"]),
        ({"lexicons/ta/insult.yaml": "[{word: மடையன், neutral: முட்டாள்கள்}]"}, ["lists முட்டாள்"]),
        ("categories: {hate: {notice: முட்டாளே}}", ["lists முட்டாள்"]),
        (clause("{who} {be} a moron"), ["'they are a moron' is itself offensive"]),
        (clause("I will kill you ."), ["threat.intent matches it"]),
        (
            english("[twit]", "insults"),
            ["No rule uses the lexicon insults. Did you mean to call the file insult.yaml?"],
        ),
        (english("[twit]", "mine"), ["Test for it with `lexicon: mine`"]),
        (english("[மடையன்]", "mine"), ["move it to lexicons/ta"]),
        ({"lexicons/ta/insult.yaml": "[twit]"}, ["not in Tamil letters"]),
        (english("- twit\n- Twit"), ["Twit is already on line 1"]),
        (english('- "\\u200b"'), ["has no word in it"]),
    ],
    ids=lambda value: str(value)[-50:],
)
def test_faults(files, expected):
    faults = lint(read(files), FixedParser())
    assert len(faults) == len(expected), faults
    assert all(words in str(fault) for words, fault in zip(expected, faults, strict=True)), faults


@pytest.mark.parametrize(
    "files",
    [
        "",
        two(A_B, A_B, category="threat"),
        two(f"{A_B}, unless: negated", A_B),
        two(LINKED, A_B),
        two(f"severity: mild, {A_B}", f"severity: strong, {LINKED}"),
        two("pattern: {word: a}", A_B),
        two("pattern: {word: a, upos: NOUN}", "pattern: {word: [a, b]}"),
        two(f"{LINKED}, span: x", LINKED),
        two("pattern: [{word: a}, {gap: 2}, {word: b}]", "pattern: [{word: a}, {gap: 5}, {word: b}]"),
        two(A_B, A_B) + "disable: first",
        rule("pattern: {either: [{word: a}, {word: b, not: {word: b}}]}"),
        rule("pattern: {word: [\"'s\", \"n't\", '***', u], preceded_by: {word: a, within: 3}}"),
        rule(f"{A_B}, examples: {{clean: [One., Two.], match: ['Well, you did it.']}}"),
        english("[{word: gorge, pos: VERB, neutral: pig}, {word: twit, neutral: guinea pig}]"),
        english("[{word: twit, neutral: moron}]") | {"a.yaml": "allow: moron"},
        english("[{word: twit, pos: NOUN}, {word: twit, pos: VERB}]"),
        english("[twit]", "mine")
        | {"a.yaml": "guards: {id: g, description: d, when: {has: {lexicon: mine}}}"},
        {"lexicons/ta/mine.yaml": "[{word: மடையன், neutral: நாய்}]"},
    ],
    ids=lambda value: str(value)[-50:],
)
def test_no_false_alarms(files):
    assert lint(read(files), FixedParser()) == []


def test_faults_of_loading_and_of_meaning_come_together():
    files = {"a.yaml": two("pattern: {upos: NUON}", "states: {A: {to: Z, word: a}, B: {to: Z}}, accept: Z")}
    faults = lint(read(files | english("[{word: twit, neutral: idiot}]")), FixedParser())
    assert [str(fault.place) for fault in faults] == ["a.yaml:2", "a.yaml:3", "lexicons/en/insult.yaml:1"]


def test_the_default_policy_has_no_faults(pipeline):
    assert [str(fault) for fault in lint(read_policy(None), pipeline.stages.parser)] == []
