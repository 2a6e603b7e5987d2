import json

from hypothesis import given, settings
from hypothesis import strategies as st

from posdep.engine.detector import Detector
from posdep.engine.runs import matches

from ..policy.small_policies import load, read, rule
from .parses import PARSES, parsed

WORDS = st.lists(
    st.sampled_from(["i", "you", "kill", "hurt", "the", "be", "dog", "zebra"]), min_size=1, max_size=3
)
RELATED = ["any", "all", "not", "has", "lacks", "parent", "ancestor", "descendant", "preceded_by",
           "followed_by", "in_sentence", "in_earlier_sentence", "in_later_sentence"]  # fmt: skip
PLAIN = st.one_of(
    st.dictionaries(st.sampled_from(["word", "lemma"]), WORDS, max_size=1),
    st.sampled_from(
        [{"lexicon": "violence"}, {"lexicon": ["insult", "group"]}, {"upos": "PRON"}, {"is": "denied"}]
    ),
)
TESTS = st.recursive(
    PLAIN,
    lambda inner: st.builds(
        lambda plain, key, tests: plain | {key: tests},
        PLAIN,
        st.sampled_from(RELATED),
        st.lists(inner, min_size=1, max_size=2),
    ),
    max_leaves=3,
)
STEPS = st.recursive(
    st.builds(dict.__or__, TESTS, st.sampled_from([{}, {}, {"optional": True}, {"gap": 3}, {"repeat": 2}])),
    lambda inner: st.builds(
        lambda ways: {"either": ways}, st.lists(st.lists(inner, max_size=2), min_size=1, max_size=2)
    ),
    max_leaves=3,
)
ARROWS = st.lists(st.builds(lambda test, to: test | {"to": to}, TESTS, st.sampled_from("ABZ")), max_size=2)
AUTOMATA = st.one_of(
    st.fixed_dictionaries({"pattern": st.lists(STEPS, min_size=1, max_size=3)}),
    st.builds(lambda a, b: {"states": {"A": a, "B": b}, "accept": "Z"}, ARROWS, ARROWS),
)


def assert_none_dropped(detector, document):
    for view in detector.views(document):
        indexed = {detection.finding.rule for detection in detector.by_rules(view)}
        tried = {
            name for name, each in detector.policy.rules.items() if matches(each, view, detector.conditions)
        }
        assert indexed == tried


@settings(max_examples=40)
@given(st.lists(AUTOMATA, min_size=4, max_size=8))
def test_no_random_rule_that_would_match_is_dropped(automata):
    rules = [{"id": f"r{n}", "category": "hate", "message": "m"} | body for n, body in enumerate(automata)]
    # A rule that reads no token is refused, and the rest are kept.
    assert_none_dropped(Detector(read(json.dumps({"rules": rules})).policy), parsed(*PARSES))


def test_no_default_rule_that_would_match_is_dropped(pipeline):
    rules = pipeline.stages.policy.rules.values()
    for document in pipeline.parse(
        example.text for each in rules for example in each.rule.examples.match[:2]
    ):
        assert_none_dropped(pipeline.stages.detector, document)


def test_a_rule_whose_words_are_absent_is_not_run(monkeypatch):
    run = []
    monkeypatch.setattr("posdep.engine.detector.matches", lambda rule, *_: run.append(rule.rule.id) or [])
    Detector(load(rule("pattern: [{word: you}, {word: zebra}]"))).detect(parsed("I will kill you ."))
    assert run == ["threat.intent"]
