"""Stanza's own models cannot be counted on to download, so its trainers make tiny ones."""

import json
from unittest.mock import Mock

import pytest
import stanza
import torch
from stanza.models import parser, tagger

import posdep
from posdep.errors import PosdepError
from posdep.formats.conllu import read_blocks
from posdep.neural.training.recipe import RECIPES
from posdep.parsers.with_stanza import StanzaAnnotator, TamilAnnotator

torch.set_num_threads(1)


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stanza")
    trees = RECIPES / "toy" / "trees.conllu"
    options = (
        "--lang en --shorthand en_toy --save_name toy.pt --no_pretrain --no_char --hidden_dim 16 "
        "--word_emb_dim 16 --word_cutoff 1 --tag_emb_dim 8 --deep_biaff_hidden_dim 16 --dropout 0 "
        "--word_dropout 0 --optim adam --no_second_optim --lr 0.05 --max_steps 25 --eval_interval 25 "
        "--augment_nopunct 0 --num_layers 1"
    )
    for name, trainer in {"pos": tagger, "depparse": parser}.items():
        files = ["--train_file", trees, "--eval_file", trees, "--save_dir", folder / "en" / name]
        trainer.main([*options.split(), *map(str, files)])
    default = {"tokenize": "toy", "pos": "toy", "lemma": "identity", "depparse": "toy"}
    english = {name: {package: {}} for name, package in default.items()} | {"packages": {"default": default}}
    (folder / "resources.json").write_text(json.dumps({"en": english}))
    return folder


def test_stanzas_trees_lie_over_posdeps_words(models, pipeline):
    texts = ["We saw the house. I saw the book.", "", "You i d i o t, see https://example.org/a"]
    own = posdep.Pipeline(parser=f"stanza:{models}")
    for ours, theirs in zip(pipeline.parse(texts), own.parse(texts), strict=True):
        assert theirs.windows == ours.windows
        assert [[t[:5] for t in s] for s in theirs.sentences] == [[t[:5] for t in s] for s in ours.sentences]
    _, second = own.parse(texts[0]).sentences
    assert [(t.lemma, t.upos, t.head, t.deprel) for t in second[:2]] == [
        ("i", "PRON", 1, "nsubj"),
        ("see", "VERB", -1, "root"),
    ]
    assert "+stanza-" in own.check("").signature.model


def test_tamil_trees_carry_their_rows_id(monkeypatch):
    words = [{"id": 1, "text": "வா", "upos": "VERB", "head": 0, "deprel": "root"}]
    parsed = [stanza.Document([words, words]), stanza.Document([words])]
    monkeypatch.setattr(stanza, "Pipeline", Mock(return_value=Mock(bulk_process=Mock(return_value=parsed))))
    written = "".join(TamilAnnotator().conllu(["வா வா", "வா"], ["a", "b"]))
    blocks = list(read_blocks(written.splitlines(), "written"))
    assert [line for block in blocks for line in block.lines if "sent_id" in line] == [
        f"# sent_id = {name}" for name in ("a-1", "a-2", "b-1")
    ]
    assert blocks[0].tokens[0].upos == "VERB"


def test_models_that_cannot_be_had_say_what_to_do(monkeypatch, tmp_path):
    with pytest.raises(PosdepError, match=r"no resources\.json"):
        StanzaAnnotator(str(tmp_path))
    monkeypatch.setattr(stanza, "Pipeline", Mock(side_effect=ConnectionError("No route.")))
    with pytest.raises(PosdepError, match=r"stanza\.download\('en'.*No route"):
        StanzaAnnotator()
