import doctest
import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from posdep.cli.main import app
from posdep.policy.loading import read_policy

from ..policy.small_policies import write

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r"(?P<before>.*?)```(?P<kind>\w+)\n(?P<body>.*?)```", re.DOTALL)
TAMIL = re.compile(r"[\u0b80-\u0bff][\u0b80-\u0bff ,-]*")


def run_shown(console):
    """Run each command, and compare what it prints. The translator's wording may vary between processors."""
    for example in re.split(r"^\$ ", console, flags=re.MULTILINE)[1:]:
        command, _, shown = example.partition("\n")
        arguments = shlex.split(command)[1:]
        output = CliRunner().invoke(app, arguments, catch_exceptions=False).stdout
        if arguments[0] == "translate":
            shown, output = (TAMIL.sub("TAMIL", text) for text in (shown, output))
        parts = (re.escape(" ".join(part.split())) for part in shown.split("…"))
        assert re.match(".*".join(parts), " ".join(output.split())), f"{command}\n{output}"


def follow(block):
    """Do what the text before a block says, and then what the block does."""
    prose = " ".join(block["before"].split())
    if change := re.search(r"In `([^`]+)`, change `([^`]+)` to `([^`]+)`", prose):
        file, old, new = Path(change[1]), change[2], change[3]
        assert old in file.read_text("utf-8")
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    if block["kind"] == "console":
        run_shown(block["body"])
    elif added := re.search(r"In `([^`]+)`, add", prose):
        with Path(added[1]).open("a", encoding="utf-8") as file:
            file.write(block["body"])
    else:
        Path(re.search(r"as `([^`]+)`:$", prose)[1]).write_text(block["body"], "utf-8")


def test_the_tutorial_does_what_it_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for block in BLOCK.finditer((DOCS / "tutorial.md").read_text("utf-8")):
        follow(block)
    assert "fraud.asks-for-secret" in read_policy("mine").policy.rules


@pytest.mark.parametrize("page", ["../README.md", "commands.md", "dravidian.md"])
def test_the_commands_print_what_the_manual_shows(page):
    blocks = [b["body"] for b in BLOCK.finditer((DOCS / page).read_text("utf-8")) if b["kind"] == "console"]
    assert blocks
    for console in blocks:
        run_shown(console)


def test_the_readmes_python():
    assert doctest.testfile(str(DOCS.parent / "README.md"), False, encoding="utf-8") == (0, 3)


@pytest.mark.parametrize("page", ["policy.md", "rules.md"])
def test_the_yaml_in_the_reference_loads(page, tmp_path):
    files = {}
    for number, block in enumerate(BLOCK.finditer((DOCS / page).read_text("utf-8"))):
        body = block["body"]
        if body.startswith("states:"):
            body = "rules:\n  id: a\n  category: hate\n  message: m\n  " + body.replace("\n", "\n  ")
        if block["kind"] == "yaml":
            files[f"{'lexicons/en/' * ('words:' in body)}{number}.yaml"] = body
    assert files
    assert read_policy(write(tmp_path, files)).faults == []
