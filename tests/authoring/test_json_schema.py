import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from posdep.authoring.json_schema import KINDS, json_schema
from posdep.authoring.starter import write_starter
from posdep.policy.sources import default_sources, user_sources

from ..policy.small_policies import read, rule

VALIDATORS = {kind: Draft202012Validator(json.loads(json_schema(kind))) for kind in KINDS}


@pytest.mark.parametrize("kind", KINDS)
def test_the_published_schemas_are_current(kind):
    Draft202012Validator.check_schema(VALIDATORS[kind].schema)
    published = Path(__file__).parents[2] / "docs" / "schema" / f"{kind}.json"
    current = published.read_text(encoding="utf-8") == json_schema(kind)
    assert current, f"Run: posdep rules schema {kind} > docs/schema/{kind}.json"


def test_they_accept_the_default_and_starter_policies(tmp_path):
    write_starter(tmp_path)
    sources = [*default_sources(), *user_sources(tmp_path, [])]
    contents = {source: yaml.load(source.path.read_bytes(), yaml.CSafeLoader) for source in sources}
    valid = {
        s.name: VALIDATORS["lexicon" if s.language else "policy"].is_valid(c) for s, c in contents.items()
    }
    assert [name for name in valid if not valid[name]] == []


@pytest.mark.parametrize(
    ("kind", "text", "valid"),
    [
        ("policy", "", True),
        ("policy", "allow: damn\ndisable:\ncategories: {hate: }", True),
        ("policy", "allow: [no, 007]\nglossary: {a: b}", True),
        ("policy", rule("pattern: {word: a, has: {upos: NOUN}}, examples: {match: a}"), True),
        (
            "policy",
            rule("pattern: {either: [{word: a}, [{word: b}]]}, examples: {match: [{text: a}, b]}"),
            True,
        ),
        ("policy", rule("states: {A: {to: Z}, Z: }, accept: Z"), True),
        ("policy", "alow: damn", False),
        ("policy", "categories: {hate: {action: blok}}", False),
        ("policy", "categories: {hate: {threshold: 2}}", False),
        ("policy", rule("pattern: {has: {upos: NUON}}"), False),
        ("policy", rule("pattern: [{word: a}, {gap: 21}]"), False),
        ("policy", "rules: {id: a, pattern: {word: a}}", False),
        ("lexicon", "[twit, {word: git, pos: NOUN}]", True),
        ("lexicon", "words: twit", True),
        ("lexicon", "words: {neutral: a}", False),
        ("lexicon", "words: [{word: a, severity: high}]", False),
    ],
)
def test_they_agree_with_the_loader(kind, text, valid):
    assert VALIDATORS[kind].is_valid(yaml.safe_load(text)) == valid
    assert (not read({"policy.yaml" if kind == "policy" else "lexicons/en/a.yaml": text}).faults) == valid
