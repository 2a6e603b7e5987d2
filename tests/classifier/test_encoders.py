import pytest
from tokenizers import Tokenizer, models, pre_tokenizers

from posdep.neural.classifier.opening import open_classifier
from posdep.neural.classifier.recipe import load_recipe
from posdep.neural.classifier.report import Report, accuracy
from posdep.neural.classifier.training import train_classifier

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")


@pytest.fixture
def saved(rows, tmp_path):
    """Saves a tiny seeded network, with a tokenizer for the words of the rows."""
    words = [
        "<pad>",
        "</s>",
        "<unk>",
        *sorted({word for text in rows.texts for word in text.split()}),
        "rice",
    ]
    inner = Tokenizer(models.WordLevel({word: n for n, word in enumerate(words)}, "<unk>"))
    inner.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=inner, pad_token="<pad>", eos_token="</s>", unk_token="<unk>"
    )

    def save(make):
        torch.manual_seed(0)
        make(len(words)).save_pretrained(tmp_path / "hub")
        tokenizer.save_pretrained(tmp_path / "hub")
        return str(tmp_path / "hub")

    return save


def encoder(size):
    shape = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16}
    return transformers.BertModel(transformers.BertConfig(vocab_size=size, **shape))


def translator(size):
    """It says only the last word of the vocabulary."""
    shape = {"d_model": 8, "d_kv": 4, "d_ff": 8, "num_layers": 1, "num_heads": 2}
    network = transformers.T5ForConditionalGeneration(
        transformers.T5Config(vocab_size=size, decoder_start_token_id=0, **shape)
    )
    network.generation_config.suppress_tokens = list(range(size - 1))
    return network


@pytest.mark.parametrize(
    ("name", "changes"), [("fine-tune", {"epochs": 15}), ("drolic", {"epochs": 10, "script": None})]
)
def test_a_paper_recipe_learns_and_is_read_back(saved, rows, tmp_path, name, changes):
    recipe = load_recipe(name, encoder=saved(encoder), rate=0.01, batch=8, **changes)
    report = train_classifier(recipe, rows, rows, tmp_path / "out", print)
    assert accuracy(report.matrix) >= 0.9
    assert Report.on(open_classifier(tmp_path / "out"), rows).matrix.tolist() == report.matrix.tolist()


def test_drolic_has_the_papers_size_and_preprocessing(saved):
    from posdep.neural.classifier.drolic import Embedder, Network

    assert sum(weight.numel() for weight in Network(768, 5).parameters()) == 469_381
    embedder = Embedder(load_recipe("drolic", encoder=saved(encoder)))
    assert embedder.prepared("oru padam!! 🎉 #mass കൊള്ളാം") == "ഒരു പടം കൊള്ളാം"


def test_a_round_trip_goes_through_a_hub_model_and_the_embedded_one(saved, rows, tmp_path):
    said = []
    recipe = load_recipe("linear", augment=["round-trip"], back_model=saved(translator), sample=6)
    train_classifier(recipe, rows, rows, tmp_path / "out", said.append)
    assert said[0] == "After round-trip: 12 training rows."
