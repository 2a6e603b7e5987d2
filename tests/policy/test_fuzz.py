"""Whatever a file holds, it gives faults of one line each, or a policy that can be linted and run."""

import json
from textwrap import dedent

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from posdep.authoring.drawing import as_dot
from posdep.authoring.lint import lint
from posdep.authoring.why import furthest
from posdep.engine.detector import Detector
from posdep.policy import schema

from ..engine.parses import FixedParser, parsed
from .small_policies import BASE, read

FUZZ = settings(max_examples=60)

POLICY = dedent(BASE["base.yaml"]) + (
    "  - {id: s, category: hate, message: m, states: {A: [{to: B, gap: 1, name: n}], B: {to: Z}},\n"
    "     accept: Z,\n"
    "     rewrite: {strategy: reframe, clause: '{n} {be} odd'}, examples: {match: a, clean: [b]}}\n"
    "  - {id: e, category: hate, message: m,\n"
    "     pattern: {either: [[{word: i}, {gap: 1}], {upos: X, repeat: 2}]}}\n"
    "allow: [a]\ndisable: s*\nregrade: {e: mild}\nglossary: {a: b}\n"
)
FILES = st.sampled_from(
    [
        ("policy.yaml", POLICY),
        ("policy.yaml", POLICY),
        ("lexicons/en/insult.yaml", dedent(BASE["lexicons/en/insult.yaml"])),
        ("lexicons/ta/insult.yaml", BASE["lexicons/ta/insult.yaml"]),
    ]
)
MODELS = (schema.PolicyFile, schema.LexiconFile, schema.Rule, schema.Step, schema.Entry, schema.Category)
KEYS = st.sampled_from(
    sorted({name.rstrip("_") for model in MODELS for name in model.model_fields} | {"", "to"})
)
SCALARS = st.sampled_from(
    [None, "", " ", "0", "1", "true", "A", "verb", "denied", "insult", "{x", "*", "-", "\u200b"]
)
VALUES = st.recursive(
    SCALARS | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)
SCRAPS = st.sampled_from(
    [*"[]{}:,-#&*!|>'\"“”%@?\t\n \0\x85\u2028\ufeff", "", "---\n", "&a ", "*a", ": ", "- "]
)


def check(files):
    reading = read(files)
    for fault in lint(reading, FixedParser()):
        assert len(str(fault).splitlines()) == 1 and fault.place.line >= 1
    if not reading.faults:
        detector, document = Detector(reading.policy), parsed("I will kill you .", "முட்டாள் idiot")
        detector.detect(document)
        for rule in reading.policy.rules.values():
            assert furthest(detector, rule, document) and as_dot(rule)


def containers(value):
    if isinstance(value, dict | list) and value:
        yield value
        for item in value.values() if isinstance(value, dict) else value:
            yield from containers(item)


@FUZZ
@given(FILES, st.lists(st.tuples(st.floats(0, 1), st.integers(0, 6), SCRAPS), min_size=1, max_size=3))
def test_slips_of_the_keyboard(file, slips):
    name, text = file
    for where, deleted, typed in slips:
        at = int(where * len(text))
        text = text[:at] + typed + text[at + deleted :]
    check({name: text.encode()})


@FUZZ
@given(FILES, st.data())
def test_values_in_the_wrong_place(file, data):
    name, text = file
    content = yaml.load(text, yaml.CBaseLoader)
    for _ in range(data.draw(st.integers(1, 2))):
        holders = list(containers(content))
        holder = holders[data.draw(st.integers(0, len(holders) - 1))]
        keys = (
            st.sampled_from(list(holder)) | KEYS
            if isinstance(holder, dict)
            else st.integers(0, len(holder) - 1)
        )
        holder[data.draw(keys)] = data.draw(VALUES)
    check({name: json.dumps(content, ensure_ascii=False).encode()})


@FUZZ
@given(FILES, st.binary(max_size=40))
def test_any_bytes(file, content):
    check({file[0]: content})
