import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from posdep.cli.main import app


def run(*arguments, stdin=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=stdin)


@pytest.fixture
def model(table, tmp_path):
    result = run("train", "classifier", "--train", table, "--dev", table, "--out", tmp_path / "model")
    assert result.exit_code == 0, result.output
    assert "Confusion matrix" in result.stdout and "macro-F1 1.000" in result.stdout
    return tmp_path / "model"


def test_classify(model):
    assert run("classify", "-m", model, stdin="சாம்பார்\n\npadam\n").stdout == "food\n\nfilm\n"
    record = json.loads(run("classify", "-m", model, "-f", "jsonl", "இட்லி").stdout)
    assert (list(record), record["label"]) == (["text", "label", "scores"], "food")
    assert sum(record["scores"].values()) == pytest.approx(1, abs=1e-3)


def test_a_table_keeps_its_own_labels(model, table):
    header, first, *_ = run("classify", "-m", model, "-i", table, "-f", "tsv").stdout.splitlines()
    assert header.split("\t") == ["text", "input_label", "label", "film_score", "food_score", "error"]
    assert first.split("\t")[1:3] == ["food", "food"]
    assert "accuracy 1.000" in run("classify", "-m", model, "-i", table, "--against", "label").stdout


def test_transliterate():
    assert run("transliterate", stdin="vanakkam\n\nenna da\n").stdout == "வணக்கம்\n\nஎன்ன டா\n"
    record = json.loads(run("transliterate", "-f", "jsonl", "vanakkam").stdout)
    assert record == {"text": "vanakkam", "transliteration": "வணக்கம்"}


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("text\tlabel\na\tx\nb\tx\n", [], "2 to 200 different labels"),
        ("text\tlabel\na\tx\nb\ty\n", [], "none of the training rows' labels"),
        ("text\tlabel\na\tfood\nb\t\n", [], "has no label"),
        ("text\tkind\na\tfood\n", [], "label"),
        (None, ["--recipe", "linea"], "one of: drolic, fine-tune, linear"),
        (None, ["--augment", "shuffle"], "'oversample'"),
        (None, ["--encoder", "a/b"], "encoder"),
    ],
)
def test_faults_in_training(table, tmp_path, content, options, cause):
    train = tmp_path / "train.tsv"
    train.write_text(content or table.read_text("utf-8"), "utf-8")
    result = run("train", "classifier", "--train", train, "--dev", table, "--out", tmp_path / "m", *options)
    assert (result.exit_code, cause in result.stderr, result.stderr.count("\n")) == (2, True, 1)


def test_a_folder_with_other_files_is_not_written_to(table, tmp_path):
    result = run("train", "classifier", "--train", table, "--dev", table, "--out", tmp_path)
    assert (result.exit_code, "holds other files" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("classifier.json", '{"version": 99}', "version 99"),
        ("classifier.json", "[", "damaged"),
        ("weights.npz", "text", "damaged"),
    ],
)
def test_faults_in_a_folder(model, name, content, cause):
    (model / name).write_text(content)
    result = run("classify", "-m", model, "x")
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_recipe_still_follows_train_directly(tmp_path):
    result = run("train", "no-such-recipe", "--out", tmp_path / "m")
    assert result.exit_code == 2
    assert "no recipe no-such-recipe" in result.stderr or "`train` extra" in result.stderr


def test_the_default_recipe_needs_only_a_plain_install(table, tmp_path):
    code = (
        "import sys; sys.modules.update(dict.fromkeys(['torch', 'sklearn', 'scipy', 'safetensors']));"
        "from posdep.cli.main import main; main()"
    )
    options = ["--train", table, "--dev", table, "--out", tmp_path / "m"]
    subprocess.run([sys.executable, "-c", code, "train", "classifier", *options], check=True)
    assert (tmp_path / "m" / "weights.npz").is_file()
