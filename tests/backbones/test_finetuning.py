import json

import pytest
import torch
import yaml
from transformers import AutoTokenizer

import posdep
from posdep.errors import PosdepError
from posdep.neural.backbones.backbone import open_backbone
from posdep.neural.backbones.catalogue import locate
from posdep.neural.backbones.guided import GuidedModel, load_guided
from posdep.neural.backbones.languages import INTO_TAMIL
from posdep.neural.backbones.search import unshifted
from posdep.neural.backbones.translator import PretrainedTranslator
from posdep.neural.backbones.vocabulary import SHIFT
from posdep.neural.config import ModelConfig
from posdep.neural.pieces import padded
from posdep.neural.training.recipe import PAPER_WEIGHTS, RECIPES
from posdep.neural.training.train import train
from posdep.text.words import split_words

SMALL = {"arc_width": 16, "decoder_layers": 1}
EVERY_TASK = {"translation": 150, "syntax": 80, "offence": 80, "contrast": 80}
NEW_LESSONS = {
    "I bought the house.": "நான் வீட்டை வாங்கினேன்.",
    "We saw the pen.": "நாங்கள் பேனாவை பார்த்தோம்.",
    "I sold @ravi.": "நான் @ravi ஐ விற்றேன்.",
}


def opened(folder):
    return open_backbone(locate(folder), INTO_TAMIL)


def recipe(folder, backbone, *stages):
    rows = "".join(f"{en}\t{ta}\n" for en, ta in [("en", "ta"), *NEW_LESSONS.items()])
    (folder / "pairs.tsv").write_text(rows, encoding="utf-8")
    content = yaml.safe_load((RECIPES / "toy.yaml").read_text().replace("./toy", str(RECIPES / "toy")))
    usual = {"rate": 2e-2, "encoder_rate": 1e-2, "warmup": 2, "dropout": 0}
    content |= {"backbone": str(backbone), "model": SMALL, "parallel": [{"files": "./pairs.tsv"}]}
    content |= {"dev": {"syntax": content["syntax"]}, "stages": [usual | stage for stage in stages]}
    (folder / "recipe.yaml").write_text(yaml.safe_dump(content))
    return folder / "recipe.yaml"


def weights(model):
    return {name: value.clone() for name, value in model.state_dict().items()}


@pytest.mark.parametrize("family", ["indictrans", "m2m_100", "mbart", "marian", "t5", "mt5", "xlm-roberta"])
def test_the_added_parts_change_nothing_until_they_are_trained(tiny, tmp_path, family):
    model = GuidedModel(opened(tiny(family)), ModelConfig(**SMALL)).eval()
    windows = [model.english.window([split_words(text)]) for text in ("I saw the book in 1990.", "We sold")]
    ids, real = unshifted(torch.tensor(padded([w.ids for w in windows])), model.backbone.config.pad_token_id)
    plain = model.backbone.get_encoder()(ids, attention_mask=real)[0][real == 1]
    torch.testing.assert_close(model.source_states(windows)[real == 1], plain)
    for part in (model.syntax, model.syntax_bias, model.adapter):
        before = model.source_states(windows)
        for weight in part.parameters():
            torch.nn.init.normal_(weight, std=0.2)
        assert not torch.allclose(model.source_states(windows), before, atol=1e-3)

    def logits(own):
        start = torch.tensor([[*own.prompt, 7]] * 2)
        source = {"encoder_outputs": (own.source_states(windows),), "attention_mask": real}
        return own.backbone(**source, decoder_input_ids=start).logits

    model.save(tmp_path)
    torch.testing.assert_close(logits(load_guided(opened(tmp_path))), logits(model))


@pytest.mark.parametrize("family", ["indictrans", "mbart", "marian", "mt5", "xlm-roberta"])
def test_each_backbone_learns_saves_and_translates(tiny, tmp_path, family):
    stages = [
        {"name": "joint", "steps": 12, "batches": EVERY_TASK, "gradnorm": True, "decay": 0},
        {"name": "more", "steps": 50, "batches": {"translation": 150}},
    ]
    assert train(recipe(tmp_path, tiny(family), *stages), tmp_path / "out", report=lambda _: None)
    *_, step, dev = map(json.loads, (tmp_path / "out/checkpoints/joint.jsonl").read_text().splitlines())
    assert step["losses"].keys() == PAPER_WEIGHTS.keys()
    assert step["weights"] != PAPER_WEIGHTS
    assert dev["dev"]["UPOS"] > 50
    results = posdep.Pipeline(model=tmp_path / "out", beam=1).translate(NEW_LESSONS)
    assert [result.translation for result in results] == list(NEW_LESSONS.values())


def test_a_frozen_backbone_stays_as_it_was_and_a_stopped_run_goes_on(tiny, tmp_path):
    stage = {"name": "adapter", "steps": 4, "batches": EVERY_TASK, "freeze_backbone": True, "gradnorm": True}
    path, steps = recipe(tmp_path, tiny("mbart"), stage), iter(range(9))
    assert train(path, tmp_path / "whole", report=lambda _: None)
    assert not train(path, tmp_path / "broken", report=lambda _: None, stop=lambda: next(steps) == 2)
    assert train(path, tmp_path / "broken", report=lambda _: None)
    whole, resumed = (load_guided(opened(tmp_path / name)) for name in ("whole", "broken"))
    torch.testing.assert_close(weights(resumed), weights(whole), rtol=0, atol=0)
    torch.testing.assert_close(weights(whole.backbone), weights(opened(tiny("mbart")).load()), rtol=0, atol=0)
    for part in (whole.syntax, whole.syntax_bias, whole.adapter.contract):
        assert all(weight.any() for weight in part.parameters())


def test_each_word_is_given_the_piece_that_it_starts_in(tiny):
    words = split_words("We can't sell (the 😀 book), I saw…  it.")
    window = opened(tiny("mbart")).vocabulary.window([words])
    typed = AutoTokenizer.from_pretrained(tiny("mbart"))("We can't sell (the 😀 book), I saw… it.")
    assert [id_ - SHIFT for id_ in window.ids] == typed["input_ids"]
    starts = [word.start - (word.text in ("it", ".")) for word in words]
    assert window.firsts[1:] == [typed.char_to_token(start) for start in starts[1:]]


@pytest.mark.parametrize(
    ("backbone", "stage", "message"),
    [
        ("", {"freeze_backbone": True}, "names none"),
        ("./gone", {}, "not a model folder"),
        ("./", {}, "no config.json"),
    ],
)
def test_faults_of_a_backbone_recipe_are_named(tmp_path, backbone, stage, message):
    with pytest.raises(PosdepError, match=message):
        train(recipe(tmp_path, backbone, {"name": "a", "steps": 1, "batches": EVERY_TASK} | stage), tmp_path)


def test_a_damaged_fine_tuned_folder_is_refused(tiny, tmp_path):
    GuidedModel(opened(tiny("marian")), ModelConfig(**SMALL)).save(tmp_path)
    (tmp_path / "syntax.safetensors").write_text("cut short")
    with pytest.raises(PosdepError, match="Cannot open"):
        PretrainedTranslator(locate(tmp_path), 1)
