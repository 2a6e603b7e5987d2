import json
from contextlib import contextmanager, nullcontext
from itertools import count

import pytest
from typer.testing import CliRunner

from posdep import Pipeline
from posdep.cli.main import app
from posdep.errors import PosdepError
from posdep.neural.rewriter.examples import Example
from posdep.neural.rewriter.folder import Settings
from posdep.neural.rewriter.model import Seq2SeqRewriter
from posdep.neural.rewriter.opening import open_rewriter
from posdep.neural.rewriter.training import Run

EXAMPLES = [
    Example(f"the damn {noun} {verb}", (f"the {noun} {verb}",))
    for noun in ("phone", "bus")
    for verb in ("broke", "left")
]


def run(base, out, examples=EXAMPLES, hold=nullcontext, **settings):
    settings = Settings(base=str(base), **{"epochs": 1, "batch": 2} | settings)
    return Run(examples, settings, out, lambda _: None, hold)


def interrupting_after(steps):
    done = count(1)

    @contextmanager
    def hold():
        yield
        if next(done) == steps:
            raise KeyboardInterrupt

    return hold


def command(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


@pytest.fixture(scope="module")
def trained(bases, tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    rows = [f"{example.text}\t{example.references[0]}" for example in EXAMPLES]
    (folder / "pairs.tsv").write_text("\n".join(["text\trewrite", *rows]))
    places = ["--train", folder / "pairs.tsv", "--base", bases["t5"], "--out", folder / "soft"]
    result = command("train", "rewriter", *places, "--epochs", 120, "--rate", 0.01)
    assert (result.exit_code, result.stdout) == (0, "")
    assert "step 120 of 120" in result.stderr
    return folder / "soft"


def test_it_learns_and_gives_the_same_alone_and_in_a_batch(trained):
    rewriter, texts = open_rewriter(trained), [example.text for example in EXAMPLES]
    found = rewriter.rewrite([*texts, "the bus " * 6, "the bus " * 200])
    assert [own[0] for own in found[:4]] == [example.references[0] for example in EXAMPLES]
    assert (found[:1], found[-1]) == (rewriter.rewrite(texts[:1]), [])
    assert not list(trained.glob("*.p*"))


def test_the_command_puts_it_in_the_pipeline(trained):
    result = command("neutralize", "--rewriter", trained, "--format", "jsonl", "the damn phone broke")
    record = json.loads(result.stdout)
    assert (record["neutral"], record["changes"][0]["strategy"]) == ("the phone broke", "learned")
    assert record["signature"]["model"].endswith("+soft")


@pytest.mark.parametrize(("family", "bfloat16"), [("t5", False), ("mbart", True)])
def test_an_interrupted_run_ends_with_the_same_weights(bases, tmp_path, family, bfloat16):
    settings = {"epochs": 2, "bfloat16": bfloat16}
    run(bases[family], tmp_path / "whole", **settings).train()
    with pytest.raises(KeyboardInterrupt):
        run(bases[family], tmp_path / "parts", hold=interrupting_after(3), **settings).train()
    with pytest.raises(PosdepError, match="no finished rewriter"):
        open_rewriter(tmp_path / "parts")
    # One step is left, so a run that began again would be interrupted.
    run(bases[family], tmp_path / "parts", hold=interrupting_after(2), **settings).train()
    assert len({(tmp_path / name / "model.safetensors").read_bytes() for name in ("whole", "parts")}) == 1
    assert len(open_rewriter(tmp_path / "parts").rewrite(["the bus", "the bus " * 14])) == 2


def test_every_text_is_held_out_once_and_finished_folds_are_kept(bases, tmp_path):
    scores = run(bases["t5"], tmp_path, folds=2).validate()
    rows = [json.loads(row) for path in tmp_path.glob("fold-*") for row in path.read_text().splitlines()]
    assert sorted(row["text"] for row in rows) == sorted(example.text for example in EXAMPLES)
    assert scores["unchanged input"]["mean BLEU-2"] == pytest.approx(0.5)
    assert json.loads((tmp_path / "validation.json").read_text())["mean"] == scores
    assert run(bases["t5"], tmp_path, hold=interrupting_after(1), folds=2).validate() == scores


def test_letters_that_the_vocabulary_lacks_are_spelt_out(bases):
    rewriter = Seq2SeqRewriter(bases["t5"], Settings(base="t5"))
    assert rewriter.tokenizer.decode(rewriter.target("niño"), skip_special_tokens=True) == "ni&#241;o"


@pytest.mark.parametrize(
    ("base", "changes", "message"),
    [
        ("tamil", {}, "not a sequence-to-sequence model"),
        ("t5", {"language": "es_XX"}, "no language code es_XX"),
        ("mbart", {"examples": [Example("the bus " * 20, ("the bus",))]}, "longer than 30 pieces"),
    ],
)
def test_what_cannot_be_trained_is_refused(bases, tmp_path, base, changes, message):
    with pytest.raises(PosdepError, match=message):
        run(bases[base], tmp_path, **changes).train()
    run(bases["t5"], tmp_path).train()
    assert open_rewriter(tmp_path).name == tmp_path.name


def test_another_runs_folder_is_left_alone(bases, trained):
    with pytest.raises(PosdepError, match=r"another --epochs, --batch, --rate, --train\."):
        run(bases["t5"], trained, EXAMPLES[1:]).train()
    with pytest.raises(PosdepError, match="holds other files"):
        run(bases["t5"], trained.parent).train()
    with pytest.raises(PosdepError, match="not a rewriter's folder"):
        Pipeline(rewriter=bases["t5"])
