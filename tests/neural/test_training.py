import json
import os
import socket
import subprocess
import sys

import pytest
import torch
import yaml
from torch.nn import functional as F

import posdep
from posdep.errors import PosdepError
from posdep.neural.export.storage import load_model
from posdep.neural.folder import SHIPPED
from posdep.neural.training.checkpoint import load_checkpoint
from posdep.neural.training.corpora import Folders
from posdep.neural.training.gradnorm import GradNorm
from posdep.neural.training.pairs import read_pairs
from posdep.neural.training.recipe import PAPER_WEIGHTS, RECIPES, ParallelCorpus, Recipe, load_recipe
from posdep.neural.training.smoothed_loss import smoothed_loss
from posdep.neural.training.train import Training, train
from posdep.segments import slot_mark


def toy_with(**changes):
    return Recipe.model_validate(yaml.safe_load((RECIPES / "toy.yaml").read_text()) | changes)


def run(recipe, out, start=None, stop=lambda: False):
    training = Training(recipe, Folders(out, RECIPES), out, start, lambda _: None)
    return training.run_stage(recipe.stages[0], [], stop)


def test_the_toy_recipe_learns_every_task(toy):
    pipeline = posdep.Pipeline(model=toy, mode="faithful")
    assert pipeline.translate("We sold the pen.").translation == "நாங்கள் பேனாவை விற்றோம்."
    assert pipeline.translate("I saw the book in 1777.").translation == "நான் 1777 இல் புத்தகத்தை பார்த்தேன்."
    (sentence,) = pipeline.parse("We saw the house.").sentences
    assert [(token.upos, token.head, token.deprel) for token in sentence][:2] == [
        ("PRON", 1, "nsubj"),
        ("VERB", -1, "root"),
    ]
    rude, plain = pipeline.check(["I saw the stupid book.", "I saw the book."])
    assert rude.scores["profanity"] > 0.5 > plain.scores["profanity"]


def test_the_joint_stage_logs_five_losses_and_learned_weights(toy):
    entry = json.loads((toy / "checkpoints" / "joint.jsonl").read_text().splitlines()[-1])
    assert entry["losses"].keys() == entry["weights"].keys() == PAPER_WEIGHTS.keys()
    assert entry["weights"] != PAPER_WEIGHTS
    assert sum(entry["weights"].values()) == pytest.approx(sum(PAPER_WEIGHTS.values()))


def test_a_resumed_run_ends_where_an_unbroken_one_does(toy, tmp_path):
    batches = {"translation": 100, "syntax": 60, "offence": 60, "contrast": 60}
    recipe = toy_with(stages=[{"name": "short", "steps": 12, "batches": batches, "gradnorm": True}])
    whole = run(recipe, tmp_path / "whole", toy)
    steps = iter(range(100))
    assert run(recipe, tmp_path / "broken", toy, stop=lambda: next(steps) >= 5) is None
    resumed = run(recipe, tmp_path / "broken", toy)
    torch.testing.assert_close(resumed.state_dict(), whole.state_dict(), rtol=0, atol=0)


def test_training_goes_on_from_the_shipped_files(tmp_path):
    stage = {
        "name": "more",
        "steps": 2,
        "batches": {"translation": 60, "syntax": 40},
        "by_policy": True,
        "dropout": 0,
    }
    model = run(toy_with(stages=[stage]), tmp_path, SHIPPED)
    losses = json.loads((tmp_path / "checkpoints" / "more.jsonl").read_text().splitlines()[-1])["losses"]
    # An untrained model's losses are above 8 and 2.
    assert losses["translation"] < 4
    assert losses["tagging"] < 0.3
    before, after = load_model(SHIPPED).translator.bridge.weight, model.translator.bridge.weight
    assert 0 < (after - before).norm() < 0.01 * before.norm()


def test_two_processes_end_with_the_same_weights(toy, tmp_path):
    script = tmp_path / "both.py"
    script.write_text(
        "import json, sys, torch\n"
        "from pathlib import Path\n"
        "from posdep.neural.training import processes, loop, train, corpora, recipe\n"
        "out, toy = map(Path, sys.argv[1:])\n"
        "plan = recipe.load_recipe(recipe.RECIPES / 'toy.yaml')\n"
        "stage = plan.stages[-1].model_copy(update={'steps': 12})\n"
        "runs, original = [], loop.StageRun.run\n"
        "loop.StageRun.run = lambda self, stop: runs.append(self) or original(self, stop)\n"
        "with processes.joined():\n"
        "    training = train.Training(plan, corpora.Folders(out, recipe.RECIPES), out, toy, print)\n"
        "    model = training.run_stage(stage, [], lambda: False)\n"
        "    total = sum(float(p.detach().double().sum()) for p in model.parameters())\n"
        "    (out / f'{processes.rank()}.json').write_text(json.dumps([total, runs[0].balance.weights]))\n"
    )
    # These are torchrun's variables. torchrun itself waits minutes for its host's name where there is no DNS.
    with socket.create_server(("127.0.0.1", 0)) as free:
        shared = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": str(free.getsockname()[1]), "WORLD_SIZE": "2"}
    shared |= {"OMP_NUM_THREADS": "1"}
    started = [
        subprocess.Popen(
            [sys.executable, script, tmp_path, toy],
            env=os.environ | shared | {"RANK": rank, "LOCAL_RANK": rank},
        )
        for rank in "01"
    ]
    try:
        assert [process.wait(240) for process in started] == [0, 0]
    finally:
        for process in started:
            process.kill()
    first, second = (json.loads((tmp_path / f"{rank}.json").read_text()) for rank in (0, 1))
    assert first == second
    assert first[1] != PAPER_WEIGHTS
    assert load_checkpoint(tmp_path / "checkpoints" / "joint.pt")[1]["step"] == 12


@pytest.mark.parametrize("path", sorted(RECIPES.glob("*.yaml")), ids=lambda path: path.stem)
def test_shipped_recipes_are_valid_and_end_with_all_five_losses(path):
    last = load_recipe(path).stages[-1]
    assert set(last.batches) == {"translation", "syntax", "offence", "contrast"}
    assert last.gradnorm


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("version: 1\nstages: [{name: a, steps: 1, batches: {syntax: 9}}]", {}, "`syntax` lists no files"),
        ("version: 1\nmodle: {}\nstages: []", {}, "modle"),
        ("version: [", {}, "line 1"),
        (
            "version: 1\nsyntax: [{files: a.conllu}]\nstages: [{name: a, steps: 1, batches: {syntax: 9}}]",
            {},
            "--data",
        ),
        (
            "version: 1\nsyntax: [{files: a}]\nstages: [{name: one, steps: 1, batches: {syntax: 9}}]",
            {"stages": ["on"]},
            "mean one",
        ),
    ],
)
def test_faults_of_a_recipe_are_named(tmp_path, content, options, message):
    (tmp_path / "recipe.yaml").write_text(content)
    with pytest.raises(PosdepError, match=message):
        train(tmp_path / "recipe.yaml", tmp_path / "out", **options)


def test_spans_on_both_sides_of_a_pair_become_slots(tmp_path):
    (tmp_path / "pairs.tsv").write_text(
        "en\tta\nPay ₹50 for 5 pens by 6.\t5 பேனாவுக்கு ₹50 ஆறுக்குள் தா.\n", encoding="utf-8"
    )
    (pair,) = read_pairs(Folders(tmp_path, tmp_path), ParallelCorpus(files="pairs.tsv"))
    assert pair.slots == {0: range(1, 3), 1: range(4, 5)}
    assert pair.target == f"{slot_mark(1)} பேனாவுக்கு {slot_mark(0)} ஆறுக்குள் தா."


def test_the_smoothed_loss_is_torchs():
    logits, gold = torch.randn(150, 11, requires_grad=True), torch.randint(11, (150,))
    ours, theirs = smoothed_loss(logits, gold, 0.1), F.cross_entropy(logits, gold, label_smoothing=0.1)
    torch.testing.assert_close(ours, theirs)
    torch.testing.assert_close(torch.autograd.grad(2 * ours, logits), torch.autograd.grad(2 * theirs, logits))


def test_gradnorm_evens_out_gradients():
    balance = GradNorm({"loud": 1.0, "quiet": 1.0}, {"loud": 1.0, "quiet": 1.0})
    for _ in range(100):
        balance.update({"loud": 1.0, "quiet": 1.0}, {"loud": 3.0, "quiet": 1.0})
    assert balance.weights == pytest.approx({"loud": 0.5, "quiet": 1.5}, rel=0.1)
