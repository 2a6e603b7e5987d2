import pytest

from posdep.engine.detector import Detector
from posdep.engine.runs import all_runs

from ..policy.small_policies import load, rule
from .parses import findings, parsed, spans

DOGS = "The big old dogs were fed by Meena ."
KILL = "I will kill you ."


@pytest.mark.parametrize(
    ("steps", "text", "found"),
    [
        ("{word: big}, {word: old}", DOGS, ["big old"]),
        ("{word: big}, {word: dogs}", DOGS, []),
        ("{word: the}, {gap: 2}, {word: dogs}", DOGS, ["The big old dogs"]),
        ("{word: old}, {gap: 2}, {word: dogs}", DOGS, ["old dogs"]),
        ("{word: the}, {gap: 1}, {word: dogs}", DOGS, []),
        ("{word: the}, {gap: 3, upos: ADJ}, {word: dogs}", DOGS, ["The big old dogs"]),
        ("{word: the}, {gap: 3, not: {word: old}}, {word: dogs}", DOGS, []),
        ("{word: the}, {gap: 1, word: big}, {gap: 1, word: old}, {word: dogs}", DOGS, ["The big old dogs"]),
        ("{gap: 2}, {word: dogs}, {gap: 2}", DOGS, ["dogs"]),
        ("{word: old, optional: true}, {word: dogs}", DOGS, ["old dogs"]),
        ("{word: young, optional: true}, {word: dogs}", DOGS, ["dogs"]),
        ("{word: the}, {upos: ADJ, repeat: 2}, {word: dogs}", DOGS, ["The big old dogs"]),
        ("{word: old}, {upos: ADJ, repeat: 2}, {word: dogs}", DOGS, []),
        ("{either: [[{word: big}, {word: old}], {word: meena}]}", DOGS, ["big old", "Meena"]),
        ("{word: dogs}, {either: [{word: a}, {word: b}], optional: true}, {word: were}", DOGS, ["dogs were"]),
        ("{upos: DET, head: n}, {gap: 9}, {name: n, upos: [NOUN, PROPN]}", DOGS, ["The big old dogs"]),
        ("{name: v, upos: VERB}, {gap: 2}, {upos: [ADP, PROPN], head: v}", DOGS, ["fed by Meena"]),
        ("{name: v, upos: VERB}, {word: by, head: v}", DOGS, []),
        ("{name: v, upos: VERB}, {word: by, under: v}", DOGS, ["fed by"]),
        ("{word: big, under: n}, {gap: 9}, {name: n, word: meena}", DOGS, []),
        ("{name: d, word: the}, {gap: 9}, {upos: [ADJ, AUX], sibling: d}", DOGS, ["The big old"]),
        ("{name: n, word: cats, optional: true}, {word: were, head: n}", DOGS, ["were"]),
        ("{word: we}, {lexicon: violence}, {word: him}", "We beat up him .", ["We beat up him"]),
        ("{word: a}, {lexicon: insult, deprel: root}", "You are a waste of space .", ["a waste of space"]),
        ("{lexicon: insult, deprel: nmod}", "You are a waste of space .", []),
        # Only one of the tokens that could start the run has the link, and it is checked four tokens later.
        (
            "{upos: [ADJ, NOUN], head: last}, {gap: 2}, {word: were}, {word: fed}, {word: by}, "
            "{word: meena}, {name: last, word: .}",
            DOGS,
            [],
        ),
        (
            "{upos: [ADJ, NOUN], sibling: last}, {gap: 2}, {word: were}, {word: fed}, {word: by}, "
            "{word: meena}, {name: last, word: .}",
            DOGS,
            ["dogs were fed by Meena ."],
        ),
    ],
)
def test_patterns(steps, text, found):
    assert spans(rule(f"pattern: [{steps}]"), text, rule="own") == found


@pytest.mark.parametrize(
    ("states", "found"),
    [
        ("A: {to: B, word: the}, B: {to: Z, gap: 2, word: dogs}", ["The big old dogs"]),
        ("A: {to: B, word: the}, B: {to: Z, gap: 1, word: dogs}", []),
        ("A: {to: B, word: the}, B: [{to: B, upos: ADJ}, {to: Z, upos: NOUN}], Z: ", ["The big old dogs"]),
        (
            "A: [{to: B, word: big}, {to: C, upos: ADJ}], B: {to: Z, word: x}, C: {to: Z, word: old}",
            ["big old"],
        ),
        ("A: {to: B, word: the}, B: [{to: Z, gap: 5, word: x}, {to: Z, word: dogs}]", []),
    ],
)
def test_explicit_states(states, found):
    assert spans(rule(f"states: {{{states}}}, accept: Z"), DOGS) == found


@pytest.mark.parametrize(
    ("keys", "span", "guard"),
    [
        ("", "I would never hurt you", None),
        ("span: [v, o]", "hurt you", None),
        ("span: v", "hurt", "negated"),
        ("key: v", "I would never hurt you", "negated"),
        ("span: v, key: o", "hurt", None),
    ],
)
def test_span_and_key(keys, span, guard):
    text = "I would never hurt you ."
    body = (
        f"pattern: [{{word: i}}, {{gap: 3}}, {{name: v, upos: VERB}}, {{name: o}}], unless: negated, {keys}"
    )
    (found,) = (finding for finding in findings(rule(body), text) if finding.rule == "own")
    assert (text[found.start : found.end], found.guard) == (span, guard)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (KILL, ["I will kill you"]),
        ("I will kill the server process .", []),
        ("I think they hurt you .", []),
        ("I would never hurt you .", []),
        ("You are n't an idiot .", []),
    ],
)
def test_the_tree_and_guards_decide(text, found):
    assert spans({}, text) == found


def test_a_finding_explains_itself():
    (found,) = findings({}, KILL)
    assert (found.rule, found.source, found.message) == (
        "threat.intent",
        "default/base.yaml:14",
        "A threat to you.",
    )
    steps = [(step.token, step.state, step.name) for step in found.trace]
    assert steps == [
        ("I", "S1", "agent"),
        ("will", "S1+1", None),
        ("kill", "S2", "verb"),
        ("you", "S3", "target"),
    ]
    assert (found.trace[2].entry, found.trace[2].entry_source) == (
        "kill",
        "default/lexicons/en/violence.yaml:1",
    )


def test_a_message_has_text_for_an_absent_token():
    policy = rule("pattern: [{name: who, word: x, optional: true}, {word: stop}]").replace(
        "Found.", "'{who|All}!'"
    )
    assert [finding.message for finding in findings(policy, "Stop .")] == ["All!"]


@pytest.mark.parametrize(
    ("policy", "text", "outcomes"),
    [
        ("", "moron idiot", [("mild", None), ("strong", None)]),
        ("regrade: {profanity.*: mild}", "moron idiot", [("mild", None), ("mild", None)]),
        ("disable: profanity.insult", "idiot", []),
        ("", "You are n't an idiot .", [("strong", "negated")]),
        ("disable: negated", "You are n't an idiot .", [("strong", None)]),
        ("allow: Idiot", "moron idiots", [("mild", None)]),
        ("allow: the idiot box", "the idiot box", []),
        ("allow: the idiot box", "the idiot", [("strong", None)]),
        ("allow: kill", KILL, [("strong", None)]),
        ("allow: I will kill you", KILL, [("strong", "allowed")]),
        (rule("severity: mild, pattern: {word: stop}", "profanity.insult"), "idiot stop", [("mild", None)]),
    ],
)
def test_a_users_settings(policy, text, outcomes):
    assert [(finding.severity, finding.guard) for finding in findings(policy, text)] == outcomes


def test_one_word_repeated_has_a_bounded_number_of_runs():
    steps = ", ".join(f"{{name: n{n}, word: ha, sibling: n0}}, {{gap: 10}}" for n in range(6))
    detector = Detector(load(rule(f"pattern: [{steps}, {{word: x}}]")))
    (view,) = detector.views(parsed("ha " * 40))
    assert sum(1 for _ in all_runs(detector.policy.rules["own"], view, detector.conditions)) < 100_000
