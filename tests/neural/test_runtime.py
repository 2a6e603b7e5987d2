import json
import os
import shutil
from itertools import product

import numpy as np
import pytest
import torch

import posdep
from posdep.document import DEPRELS
from posdep.neural.config import BEGIN, END, FIRST_SLOT
from posdep.neural.export.storage import load_model
from posdep.neural.folder import SHIPPED
from posdep.neural.model.layers import padding_bias
from posdep.neural.pieces import encoder_inputs
from posdep.neural.runtime.parser import EmbeddedParser
from posdep.neural.runtime.recent import Recent
from posdep.neural.runtime.search import Limits, beam_search
from posdep.neural.runtime.translator import EmbeddedTranslator
from posdep.neural.runtime.trees import best_tree, with_one_iobj
from posdep.neural.source import source_features
from posdep.neural.training.checkpoint import load_checkpoint
from posdep.neural.training.syntax import predict_trees
from posdep.neural.training.task import encode
from posdep.segments import Segment
from posdep.text.words import split_words

TOY_TEXTS = ["We sold the pen.", "They bought the house.", "You saw the book."]
REAL_TEXTS = [
    "The train leaves at six.",
    "My sister bought a new phone yesterday, but the battery is weak.",
    "Please send me the report before the meeting.",
    "Farmers in the district are waiting for rain.",
    "Why did you not call me?",
]


@pytest.fixture(params=["toy", "shipped"])
def twins(request):
    """A model folder, its torch model, and texts that it knows. The toy's torch model was never rounded."""
    if request.param == "shipped":
        return SHIPPED, load_model(SHIPPED).eval(), REAL_TEXTS
    toy = request.getfixturevalue("toy")
    return toy, load_checkpoint(toy / "checkpoints" / "joint.pt")[0].eval(), TOY_TEXTS


@torch.no_grad()
def test_the_int8_encoder_agrees_with_torch(twins):
    folder, model, texts = twins
    parser = EmbeddedParser(folder)
    same = []
    for text in texts:
        window = model.english.window([split_words(text)])
        encoding = encode(model, [window])
        ((reading, context),) = parser.encode([window])
        for ours, theirs in zip(reading[:3], predict_trees(model, encoding, [window]), strict=True):
            same += list(ours == theirs[0].numpy())
        temperatures = torch.tensor(
            [parser.manifest.temperatures.get(name, 1) for name in ("hate", "profanity", "threat", "sarcasm")]
        )
        assert reading.offence == pytest.approx(
            (encoding.offence[0] / temperatures).sigmoid().numpy(), abs=0.08
        )
        assert torch.cosine_similarity(torch.from_numpy(context), encoding.context, -1).min() > 0.98
    assert np.mean(same) > 0.97


@torch.no_grad()
def test_the_cached_int8_decoder_agrees_with_torch(twins):
    """Torch, reading the runtime's greedy output whole, finds each piece the likeliest or nearly so."""
    folder, model, texts = twins
    segments = [Segment(text, tuple(split_words(text))) for text in texts]
    regrets = []
    for segment, (tamil,) in zip(
        segments, EmbeddedTranslator(EmbeddedParser(folder), 1).translate(segments), strict=True
    ):
        window = model.english.window([segment.words])
        encoding = encode(model, [window])
        tree = [column[0].numpy() for column in predict_trees(model, encoding, [window])]
        features = torch.from_numpy(source_features(window, tree, {})).long()[None]
        ids, shapes, _ = map(torch.from_numpy, encoder_inputs([window]).values())
        memory = model.translator.remember(model.translator.encode(encoding.context, ids, shapes, features))
        target = torch.tensor([[BEGIN, *model.tamil.encode(tamil), END]])
        logits = model.translator.output(
            model.translator.decode(target[:, :-1], memory, padding_bias(ids))[0]
        )[0]
        regrets += (logits.max(1).values - logits.gather(1, target[0, 1:, None])[:, 0]).tolist()
    assert np.mean(np.array(regrets) < 0.3) > 0.85


def test_a_record_gets_the_same_result_alone_and_in_any_batch(pipeline):
    texts = [
        *REAL_TEXTS,
        *(
            f"{who} {what}"
            for who, what in product(
                ["You", "The new manager", "Ravi"], ["lost 3 files.", "came late again, idiot."]
            )
        ),
        "I will kill you. Then we can talk about the price of rice.",
        "",
    ]
    alone = [pipeline.translate(text) for text in texts]
    assert list(pipeline.translate(texts)) == alone
    assert list(pipeline.translate(texts[::-2])) == alone[::-2]


def is_tree(heads):
    def reaches_root(word):
        for _ in heads:
            word = heads[word]
        return heads[word] == word

    return sum(head == word for word, head in enumerate(heads)) == 1 and all(
        map(reaches_root, range(len(heads)))
    )


@pytest.mark.parametrize("size", [1, 2, 3, 4, 5])
def test_the_tree_is_the_best_with_one_root(size):
    trees = np.array([heads for heads in product(range(size), repeat=size) if is_tree(heads)])
    for seed in range(40):
        scores = np.random.default_rng(seed).normal(size=(size, size))
        assert best_tree(scores) == trees[scores[np.arange(size), trees].sum(1).argmax()].tolist()


class TableDecoder:
    """Its next piece depends only on the last one."""

    def __init__(self, table):
        self.table = np.full((40, 40), 1e-6)
        for last, following in table.items():
            self.table[last, list(following)] = list(following.values())

    def step(self, pieces, parents, choices):
        rows = np.log(self.table[pieces.ravel()])
        order = np.argsort(-rows, kind="stable")[:, :choices]
        return np.take_along_axis(rows, order, 1), order

    def keep(self, sentences):
        pass


FORK = {
    BEGIN: {30: 0.6, 31: 0.4},
    30: {32: 0.35, 33: 0.33, 34: 0.32},
    31: {33: 1},
    32: {END: 1},
    33: {END: 1},
}
SLOT = {BEGIN: {30: 1}, 30: {END: 0.7, FIRST_SLOT: 0.3}, FIRST_SLOT: {FIRST_SLOT: 0.6, END: 0.4}}


@pytest.mark.parametrize(
    ("table", "limits", "width", "expected"),
    [
        (FORK, Limits(9), 1, [30, 32]),
        (FORK, Limits(9), 2, [31, 33]),
        (FORK, Limits(9, banned=[[30, 32]]), 1, [30, 33]),
        (SLOT, Limits(9), 1, [30]),
        (SLOT, Limits(9, slots=1), 1, [30, FIRST_SLOT]),
        ({BEGIN: {30: 1}, 30: {30: 1}}, Limits(5), 1, [30] * 4),
    ],
    ids=["greedy", "beam", "banned", "no-such-slot", "slot-once", "bounded"],
)
def test_beam_search(table, limits, width, expected):
    assert beam_search(TableDecoder(table), [limits], width, np.zeros(40, bool))[0][0] == expected


def test_the_shipped_files_keep_to_their_limits():
    sizes = [path.stat().st_size for path in SHIPPED.iterdir()]
    assert sum(sizes) <= 45_000_000
    assert max(sizes) < 16 * 2**20


def test_a_folder_of_hard_links_opens(toy, tmp_path):
    """uv installs packages that way."""
    shutil.copytree(toy, tmp_path / "linked", copy_function=os.link)
    assert posdep.Pipeline(model=tmp_path / "linked").translate("We sold the pen.").translation


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("model.json", json.dumps({"version": 2}), "Upgrade posdep"),
        ("model.json", "{", "damaged"),
        ("weights-encoder.safetensors", "", "Cannot open encoder.onnx"),
        ("english.json", "", "english.json"),
        ("tamil.model", "x", "tamil.model"),
    ],
)
def test_a_damaged_folder_is_named(toy, tmp_path, file, content, message):
    folder = shutil.copytree(toy, tmp_path / "model")
    (folder / file).write_text(content)
    with pytest.raises(posdep.PosdepError, match=message):
        posdep.Pipeline(model=folder).translate("We sold the pen.")


@pytest.mark.parametrize(("heads", "last"), [([0, 0, 0], "obj"), ([0, 0, 1], "iobj")])
def test_a_verb_has_one_indirect_object(heads, last):
    relations = np.array([DEPRELS.index(name) for name in ("root", "iobj", "iobj")])
    assert [DEPRELS[n] for n in with_one_iobj(np.array(heads), relations)] == ["root", "iobj", last]


def test_a_translation_is_the_same_from_a_remembered_reading():
    text = "The train leaves at six."
    words = split_words(text)
    parser = EmbeddedParser()
    window = parser.english.window([words])
    (fresh,) = parser.encode([window])
    parser.remember()
    parser.parse([text], [[words]])
    parser._encoder = None  # It must not be needed again.
    assert np.array_equal(parser.encode([window])[0].context, fresh.context)


def test_the_oldest_values_make_room():
    recent = Recent(5)
    for key in "abc":
        recent.put(key, key.upper(), 2)
    assert [recent.take(key) for key in "abcc"] == [None, "B", "C", None]
