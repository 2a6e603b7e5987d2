import pytest

from posdep.errors import PosdepError
from posdep.policy.faults import MOST_FAULTS, PolicyError
from posdep.policy.loading import load_policy

from .small_policies import read, rule

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(30))
DEEP_ALIASES = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [[[*a{n}]]]\n" for n in range(30))
LONG_CHAIN = "tests:\n" + "".join(f"  t{n}: {{is: t{n + 1}}}\n" for n in range(90)) + "  t90: {word: a}"


def lexicon(text):
    return {"lexicons/en/insult.yaml": text}


@pytest.mark.parametrize(
    ("files", "line", "words"),
    [
        # YAML
        ("categories:\n\thate: {action: block}", 2, "Indent with spaces, not tabs."),
        ("allow: [damn, hell\ndisable: negated\n", 1, "Close the bracket or quote"),
        ('version: 1\nallow: "damn\n\nkeep: a\n', 2, "Close the bracket or quote"),
        ("allow:\n  - damn\n - hell", 3, "Check the indent."),
        ("allow: damn\nkeep\ndisable: negated", 2, "Put a colon and a space"),
        ("allow:\n  - @ravi", 2, "Put quotes round text"),
        ("allow:\n  - *ss", 2, "Put quotes round a word with a *."),
        ("allow:\n  - !diot x", 2, "starts with a !"),
        ("allow:\n  - ok\n  - #idiot", 3, "Put quotes round text that starts with a #."),
        ("allow:\n  - ok\n  -", 3, "There is an empty item in allow."),
        ("allow: ''", 1, "There is a blank text in allow."),
        ("allow: [“well, well”]", 1, "curly quote"),
        ("keep: [Rs 1,000]", 1, "The comma splits this number"),
        ("allow: a\nkeep: b\nallow: c", 3, "The key allow is given twice, first on line 1."),
        ("allow: a\n---\nallow: b", 2, "one YAML document"),
        ("keep: தமிழ்\nallow: a\x07b", 2, "control character"),
        ("? [a]\n: b", 1, "A key must be a word."),
        (b"PK\x03\x04\x81\x8d\x00\xd8\x90", 1, "Save it as UTF-8."),
        # Limits
        (BOMB, 10, "500,000 values"),
        (DEEP_ALIASES, 15, "nested 40 deep"),
        ("allow: " + "[" * 50 + "]" * 50, 1, "nested 40 deep"),
        ("allow: " + "[" * 100_000, 1, "nest"),
        ("#" * 5_000_001, 1, "over 5,000,000 bytes"),
        (LONG_CHAIN, 2, "Tests may stand 60 deep."),
        (rule("pattern: [" + "{gap: 20}, " * 40 + "{word: a}]"), 2, "over 10,000 arrows"),
        # Shape
        ("version: 2\nnew: key", 1, "Upgrade posdep."),
        ("version: one", 1, "Write `version: 1`."),
        ("- allow: damn", 1, "in the file, not a list"),
        ("Block all the threats", 1, "Expected lines such as"),
        ("categories:\n  - hate: {action: block}", 1, "in categories, not a list"),
        ("categories:\n  hate: block", 2, "Expected lines such as `action: …` in hate, not 'block'."),
        ("categories:\n  hate: {action:block}", 2, "Put a space after the colon."),
        ("categories:\n  hate: {action: blok}", 2, "Did you mean block?"),
        ("categories:\n  hate: {action: neutralise}", 2, "Did you mean neutralize?"),
        ("categories:\n  threat: {threshold: 70}", 2, "The most is 1."),
        ("categories:\n  threat:\n    threshold: 0,7", 3, "Write a number, such as 0.75."),
        ("categories:\n  threat: {threshold: nan}", 2, "threshold cannot be nan."),
        ("categories:\n  spam: {threshold: 0.5}", 2, "The model finds only"),
        ("categories:\n  Profanty: {action: block}", 2, "Did you mean profanity?"),
        ("categories:\n  hate:\n    allow: damn", 3, "It belongs further out"),
        ("Allow: damn", 1, "There is no key Allow here. Did you mean allow?"),
        ("allow:\n  - note: this", 2, "Put quotes round text that has a colon"),
        ("regrade: {threat.intent: high}", 1, "Choose from: mild, strong."),
        ("disable:\n  - negated\n  - threat.intnet", 3, "Did you mean threat.intent?"),
        ("disable: threat", 1, "Did you mean threat.*?"),
        ("words: [twit]", 1, "This is a lexicon. Move it"),
        # Rules
        (rule("pattern: {upos: NUON}"), 2, "There is no part of speech NUON. Did you mean NOUN?"),
        (rule("pattern: {upos: noun}"), 2, "Did you mean NOUN?"),
        (rule("pattern: {deprel: dobj}"), 2, "Did you mean obj?"),
        (rule("pattern: {lema: a}"), 2, "Did you mean lemma?"),
        (rule("patern: {lemma: a}"), 2, "Did you mean pattern?"),
        (rule("pattern: {has: {lexicon: insults}}"), 2, "There is no lexicon insults. Did you mean insult?"),
        (rule("pattern: {is: denyed}"), 2, "Did you mean denied?"),
        (rule("pattern: {word: shut up}"), 2, "is not one word"),
        (
            rule("pattern: [you, idiot]").replace(", idiot", ""),
            2,
            "Expected lines such as `word: …` in pattern",
        ),
        (rule("pattern: {word: a}, unless: negate"), 2, "Did you mean negated?"),
        (rule("pattern: {word: a}", category="hat"), 2, "Did you mean hate?"),
        (rule("pattern: {word: a}", name="my rule"), 2, "Use letters, digits and hyphens."),
        (rule("pattern: {word: a, head: verb}"), 2, "Give a step `name: verb`."),
        (rule("pattern: {word: a, name: who}, span: whom"), 2, "Did you mean who?"),
        (rule("pattern: {word: a, optional: true}"), 2, "without reading a token"),
        (rule("pattern: {word: a, optional: maybe}"), 2, "Write true or false."),
        (rule("pattern: [{word: a}, {gap: 50}]"), 2, "The most is 20."),
        (rule("pattern: [{word: a}, {gap: few}]"), 2, "Write a whole number"),
        (rule("pattern: [{word: a}, {gap: 2, name: g}]"), 2, "A gap cannot be named"),
        (rule("unless: negated"), 2, "needs either a `pattern`, or `states`"),
        (rule("states: {S0: {to: END}}, accept: ENd"), 2, "There is no state END."),
        (rule("pattern: {word: a}, rewrite: {strategy: reframe}"), 2, "needs a `clause`"),
        (
            rule("pattern: {name: a}, rewrite: {strategy: drop, clause: '{a:plurl}'}"),
            2,
            "Did you mean plural?",
        ),
        (rule("pattern: {word: a}").replace("message", "mesage"), 2, "Did you mean message?"),
        (rule("pattern: {word: a}").replace("Found.", "{a}"), 2, "Put quotes round text"),
        (
            rule("pattern: {word: a}") + rule("pattern: {word: b}").removeprefix("rules:\n"),
            3,
            "own is also in",
        ),
        ("tests:\n  a: {is: b}\n  b: {not: {is: a}}", 2, "a uses b uses a"),
        # Lexicons
        (
            lexicon("words:\n  - {word: twit, neutral: well, friend}"),
            2,
            "Put quotes round text that has a comma",
        ),
        (lexicon("words:\n  - {neutral: person}"), 2, "The key word is missing."),
        (lexicon("- twit\n- {word: git, pos: NUON}"), 2, "Did you mean NOUN?"),
        (lexicon("remove: [idiot, morron]"), 1, "insult does not list morron. Did you mean moron?"),
        (lexicon(rule("pattern: {word: a}")), 1, "This is not a lexicon."),
        ({"lexicons/ta/a.yaml": "words: {word: பேய், category: hat}"}, 1, "Did you mean hate?"),
        ({"lexicons/insult.yaml": "[twit]"}, 1, "belongs in the folder lexicons/en or lexicons/ta"),
        ({"lexicons/english/insult.yaml": "[twit]"}, 1, "belongs in the folder lexicons/en or lexicons/ta"),
        ({"lexicons/en/insult.txt": "twit"}, 1, "End its name with .yaml"),
        ({"policy.yaml.txt": "allow: damn"}, 1, "End its name with .yaml"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_one_mistake_gives_one_fault(files, line, words):
    (fault,) = set(read(files).faults)
    assert words in fault.message
    assert fault.place.line == line


def test_every_fault_is_reported_at_once():
    policy = """
        alow: damn
        rules:
          - id: first
            category: hate
            patern:
              - {upos: NUON, name: who}
              - {lexicon: insults, head: whom}
            unless: negate
          - id: second
            category: hat
            message: Found.
            pattern: {deprel: subj}
        disable: [first, third]
    """
    faults = PolicyError(read({"a.yaml": policy, "lexicons/en/b.yaml": "words: [a"}).faults).faults
    assert [str(fault.place) for fault in faults] == [
        *(f"a.yaml:{line}" for line in (1, 3, 5, 6, 7, 7, 8, 10, 12, 13)),
        "lexicons/en/b.yaml:1",
    ]
    assert faults[3].place.excerpt.strip() == "- {upos: NUON, name: who}"


def test_what_a_broken_file_defines_is_not_reported_as_unknown():
    files = {
        "guards.yaml": "guards:\n  - id: joking\n    when: [",
        "lexicons/en/slang.yaml": "words: [",
        "rule.yaml": rule("pattern: {lexicon: slang}, unless: joking"),
    }
    assert {fault.place.file for fault in read(files).faults} == {"guards.yaml", "lexicons/en/slang.yaml"}


def test_a_fault_is_one_short_line_whatever_the_policy_says():
    error = PolicyError(read(rule('pattern: {upos: "a\\nb\\e[31m' + "c" * 5000 + '"}')).faults)
    assert str(error).isprintable() and len(str(error)) < 500


def test_a_flood_of_faults_is_cut_short():
    assert len(read(lexicon("- {wrod: a}\n" * 3000)).faults) <= MOST_FAULTS


@pytest.mark.parametrize(
    ("name", "words"),
    [("absent", "There is no policy folder"), ("empty", "no .yaml file"), ("a.yaml", "is a file")],
)
def test_a_path_that_is_no_policy(tmp_path, name, words):
    (tmp_path / "empty").mkdir()
    (tmp_path / "a.yaml").touch()
    with pytest.raises(PosdepError, match=words):
        load_policy(tmp_path / name)


def test_a_link_to_nothing_is_a_fault(tmp_path):
    (tmp_path / "policy.yaml").symlink_to(tmp_path / "gone")
    with pytest.raises(PolicyError, match=r"policy\.yaml:1: Cannot read the file"):
        load_policy(tmp_path)
