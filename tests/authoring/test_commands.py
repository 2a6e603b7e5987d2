import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from posdep.cli.main import app
from posdep.stages import Stages

from ..policy.small_policies import rule, write

SPAM = "Subscribe at example.com now"


def run(*words):
    return CliRunner().invoke(app, words, catch_exceptions=False)


@pytest.fixture(autouse=True)
def starter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("rules", "init", "mine").exit_code == 0


def test_the_starter_lints_and_tests_clean_with_every_suggestion_switched_on():
    settings = Path("mine/policy.yaml")
    settings.write_text(settings.read_text("utf-8").replace("\n  # ", "\n  "), "utf-8")
    linted, tested = (
        run("rules", "lint", "--policy", "mine"),
        run("rules", "test", "--policy", "mine", "spam.*"),
    )
    assert (linted.exit_code, linted.stdout[:9]) == (0, "No faults"), linted.output
    assert (tested.exit_code, tested.stdout) == (0, "3 examples of 1 rule: all passed.\n")


def test_init_overwrites_nothing():
    write(Path("other"), {"policy.yaml": "allow: a"})
    result = run("rules", "init", "other")
    assert (result.exit_code, [path.read_text() for path in Path("other").rglob("*")]) == (2, ["allow: a"])
    assert "exists" in result.stderr


@pytest.mark.parametrize(
    "command",
    [
        "check hi",
        "check hi --format jsonl",
        "check hi --format html",
        "neutralize hi",
        "translate hi --format jsonl",
        "rules test",
        "rules show",
        "rules graph own",
        "rules diff hi",
    ],
)
def test_a_broken_policy_gives_a_line_for_each_fault_and_exit_2(command):
    write(Path("bad"), {"a.yaml": rule("pattern: {upos: NUON}"), "b.yaml": "allow: a\nallow: b"})
    result = run(*command.split(), "--policy", "bad")
    first, second = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (2, "")
    assert first.endswith("a.yaml:2: There is no part of speech NUON. Did you mean NOUN?")
    assert "b.yaml:2: The key allow is given twice" in second


def test_lint_shows_each_faults_line():
    write(Path("bad"), {"a.yaml": "categories:\n  hate: {action: blok}"})
    result = run("rules", "lint", "--policy", "bad")
    assert result.exit_code == 2
    assert result.stdout.splitlines() == [
        "bad/a.yaml:2: action cannot be blok. Did you mean block?",
        "    2 |   hate: {action: blok}",
        "      |          ^",
        "",
        "1 fault.",
    ]


def test_failing_examples_exit_1():
    examples = "{match: [a cat, {text: a zebra, rewrite: a horse}], clean: my zebra}"
    write(
        Path("mine"),
        {"a.yaml": rule(f"pattern: {{word: zebra}}, rewrite: {{strategy: mask}}, examples: {examples}")},
    )
    result = run("rules", "test", "--policy", "mine", "own")
    assert result.exit_code == 1
    assert [line for line in result.stdout.splitlines() if line.startswith("  ")] == [
        "  'a cat' should match, but does not",
        "  'a zebra' should become 'a horse', but becomes 'a ***'",
        "  'my zebra' should be clean, but 'zebra' matches",
    ]


def test_the_default_rules_pass_their_examples():
    result = run("rules", "test")
    assert result.exit_code == 0, result.stdout


def test_default_examples_that_a_policy_overrules_fail_only_when_named(pipeline):
    overruled = next(rule.rule for rule in pipeline.stages.policy.rules.values() if rule.rule.examples.match)
    others = [name for name in pipeline.stages.policy.rules if name != overruled.id]
    write(Path("lax"), {"a.yaml": json.dumps({"allow": overruled.examples.match[0].text, "disable": others})})
    noted, named = run("rules", "test", "--policy", "lax"), run("rules", "test", "--policy", "lax", "*")
    assert (noted.exit_code, named.exit_code) == (0, 1)
    assert "came out differently" in noted.stdout


@pytest.mark.parametrize(
    ("words", "code", "shown"),
    [
        ("show", 0, "mine/rules/spam.yaml:5"),
        ("show spam.*", 0, "spam.call-to-action  mild      flag    mine/rules/spam.yaml:5"),
        ("show spam.call-to-action", 0, "      - {gap: 4}\n"),
        ("show insult", 0, "{word: ninnyhammer,"),
        ("show negated", 0, "  - id: negated\n"),
        ("show spam", 2, "Did you mean spam.*?"),
        ("show spam.call-to-actoin", 2, "Did you mean spam.call-to-action?"),
        ("test spam.none", 2, "There is no rule spam.none."),
        ("graph spam.call-to-action", 0, 'digraph "spam.call-to-action" {'),
        ("graph spam.call-to-action --format mermaid", 0, "flowchart LR"),
        ("graph spam.call-to-action --output a.doc", 2, "End its name with .png"),
        ("graph spam.call-to-action --output none/a.dot", 2, "No such file"),
    ],
)
def test_showing(words, code, shown):
    result = run("rules", *words.split(), "--policy", "mine")
    assert (result.exit_code, shown in result.output) == (code, True), result.output


def test_graph_takes_its_format_from_the_files_name():
    run("rules", "graph", "spam.call-to-action", "--policy", "mine", "--output", "a.mmd")
    assert Path("a.mmd").read_text("utf-8").startswith("flowchart")


def test_diff_shows_only_what_changes():
    Path("a.csv").write_text(f"id,text\n1,Good morning.\n2,{SPAM}\n")
    assert run("rules", "diff", "--policy", "mine", "--input", "a.csv").stdout.splitlines() == [
        f"a.csv:3: {SPAM}",
        '  + spam, mild, flag: "Subscribe at example.com" (spam.call-to-action)',
        "1 of 2 records differ: 1 newly caught, 0 cleared, 0 changed.",
    ]


def test_diff_between_two_policies_sees_a_new_action_and_parses_once(monkeypatch):
    parsed, parse = [], Stages.parse
    monkeypatch.setattr(Stages, "parse", lambda stages, texts: parsed.extend(texts) or parse(stages, texts))
    run("rules", "init", "strict")
    write(Path("strict"), {"policy.yaml": "categories: {spam: {action: block}}"})
    record = json.loads(run("rules", "diff", "-p", "strict", "--against", "mine", "-f", "jsonl", SPAM).stdout)
    assert (record["change"], record["before"][0]["action"], record["after"][0]["action"]) == (
        "changed",
        "flag",
        "block",
    )
    assert parsed == [SPAM]


def test_diff_goes_on_past_a_bad_row_and_exits_2():
    Path("a.jsonl").write_text(f'{{"text": "Hello"}}\n{{broken\n{{"text": "{SPAM}"}}\n')
    result = run("rules", "diff", "--against", "mine", "--input", "a.jsonl")
    assert (result.exit_code, "a.jsonl:2" in result.stderr, "1 cleared" in result.stdout) == (2, True, True)


def test_schema_prints_json():
    assert json.loads(run("rules", "schema", "lexicon").stdout)["title"] == "A posdep lexicon file"
