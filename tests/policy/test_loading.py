import subprocess
import sys

import pytest
from automata.fa.nfa import NFA

from .small_policies import load, rule

CLEAN = "categories:\n  hate:\n    action: block\nallow:\n  - café\n  - it’s fine\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("  ", "\xa0\xa0").encode(),
        CLEAN.replace("block", "“block”").replace("café", "‘café’").encode(),
        CLEAN.replace("\n", " \t\n").replace(": b", ":\tb").encode(),
        f"---\n{CLEAN}\n---\n# The end.".encode(),
        f"version: 1.0\n{CLEAN}disable:\n  # - negated\n".rstrip().encode(),
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(saved):
    policy = load(saved)
    assert (policy.action("hate", "mild"), policy.allow) == ("block", ("café", "it’s fine"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_tamil_survives_each_encoding(encoding):
    assert load("glossary: {cart: கூடை}".encode(encoding)).glossary == {"cart": "கூடை"}


@pytest.mark.parametrize("text", ["", "\n\n", "# Nothing yet.", "---", "rules:\ncategories:\n", "\ufeff"])
def test_an_empty_file_changes_nothing(text):
    policy = load(
        {"policy.yaml": text, "lexicons/en/insult.yaml": text.replace("rules:\ncategories", "words")}
    )
    assert list(policy.rules) == ["profanity.insult", "threat.intent"]
    assert len(policy.english["insult"].terms) == 11


def test_words_stay_strings():
    words = ["no", "on", "007", "null", "true", "1e3", "12:30", "2024-01-01", "~"]
    terms = load({"lexicons/en/odd.yaml": "".join(f"- {word}\n" for word in words)}).english["odd"].terms
    assert [term.word for term in terms.values()] == words


def test_other_files_and_other_cases_in_a_folder():
    files = {
        "A.YML": "allow: a",
        "Lexicons/EN/Insult.yaml": "[twit]",
        ".git/x.yaml": "[",
        "~$a.yaml": "[",
        "b.md": "[",
    }
    policy = load(files)
    assert policy.allow == ("a",)
    assert policy.english["insult"].terms[("twit",), ()].place.line == 1


@pytest.mark.parametrize(
    ("settings", "mild", "strong", "threshold"),
    [
        ("", "flag", "neutralize", 0.7),
        ("action: block", "block", "block", 0.7),
        ("strong: mask, threshold: .9", "flag", "mask", 0.9),
        ("action: mask, mild: neutralize", "neutralize", "mask", 0.7),
    ],
)
def test_category_settings_are_laid_over_the_default(settings, mild, strong, threshold):
    policy = load(f"categories: {{threat: {{{settings}}}}}")
    assert [policy.action("threat", severity) for severity in ("mild", "strong")] == [mild, strong]
    assert policy.categories["threat"].threshold == threshold


def test_a_new_category():
    policy = load("categories:\n  spam:\n" + rule("pattern: {word: buy}", category="spam"))
    assert policy.action("spam", "strong") == "neutralize"


def test_a_users_rule_guard_and_test_replace_those_of_their_names():
    own = "tests: {denied: {word: x}}\nguards: {id: negated, description: Mine., when: {word: y}}\n"
    policy = load(own + rule("pattern: {word: z}", "threat.intent"))
    assert (policy.tests["denied"].word, policy.guards["negated"].description) == (("x",), "Mine.")
    assert (str(policy.rules["threat.intent"].place), len(policy.rules)) == ("policy.yaml:4", 2)


def test_keep_and_glossary():
    assert load("keep: Smart Saver\nglossary: {cart: கூடை}").glossary == {"Smart Saver": None, "cart": "கூடை"}


def test_aliases_repeat_a_value():
    assert load("allow: &words [a, b]\nkeep: *words").glossary == {"a": None, "b": None}


def test_the_hash_follows_content_and_not_line_ends():
    hashes = [load(text).hash for text in (b"allow: a\n", b"allow: a\r\n", b"allow: b\n")]
    assert hashes[0] == hashes[1] != hashes[2]


def test_automata_lib_validates_a_users_own_states_only(monkeypatch):
    validated = set()
    monkeypatch.setattr(NFA, "validate", lambda nfa: validated.update(nfa.input_symbols))
    load(rule("states: {A: {to: B, word: mine}}, accept: B"))
    assert validated == {"word: mine"}


def test_the_default_policy_loads_without_automata_lib():
    code = "import sys, posdep.policy.loading as it; it.load_policy(); sys.exit('automata' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
