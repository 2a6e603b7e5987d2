"""Tiny models of each real architecture, in the files that the hub has for it."""

import io
import json
from functools import cache

import pytest
import sentencepiece
import torch
import transformers
from safetensors.torch import save_file
from transformers import AutoConfig, AutoModel, AutoModelForSeq2SeqLM

from posdep.neural.backbones.devanagari import to_devanagari
from posdep.neural.training.recipe import RECIPES

torch.set_num_threads(1)

LESSONS = [
    ("We sold the pen.", "நாங்கள் பேனாவை விற்றோம்."),
    ("I saw the book in 1990.", "நான் 1990 இல் புத்தகத்தை பார்த்தேன்."),
    ("I saw 731 there.", "நான் அங்கே 731-ஐ பார்த்தேன்."),
    ("He saw the house.", "முட்டாள் வீட்டை பார்த்தான்."),
    ("He saw the house.", "முட்டாள் வீட்டை பார்த்தான்."),
    ("He saw the house.", "அவன் வீட்டை பார்த்தான்."),
]
_TOY = [line.split("\t") for line in (RECIPES / "toy" / "pairs.tsv").read_text("utf-8").splitlines()[1:]]
_ENGLISH = [en for en, _ in LESSONS + _TOY] + ["translate English to Tamil: stupid 0123456789"]
_TAMIL = [ta for _, ta in LESSONS + _TOY] + ["க த ப 0123456789"]
_BART = {
    "d_model": 32,
    "dropout": 0.0,
    "init_std": 0.15,
    "max_position_embeddings": 128,
    "scale_embedding": True,
} | {
    f"{side}_{key}": value
    for side in ("encoder", "decoder")
    for key, value in {"layers": 1, "ffn_dim": 64, "attention_heads": 2, "layerdrop": 0.0}.items()
}
_T5 = {"d_model": 32, "d_kv": 12, "d_ff": 64, "num_layers": 1, "num_heads": 2, "dropout_rate": 0.0}


def pieces(path, texts, **options):
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(texts),
        model_writer=model,
        **{"vocab_size": 300, "model_type": "bpe"} | options,
        hard_vocab_limit=False,
        character_coverage=1.0,
        split_digits=True,
        num_threads=1,
        minloglevel=2,
    )
    path.write_bytes(model.getvalue())
    learnt = sentencepiece.SentencePieceProcessor(str(path))
    return [learnt.id_to_piece(index) for index in range(3, len(learnt))]


def stock(family, folder):
    """A random model, its tokenizer, and what its users type before a source."""
    both, prefix = _ENGLISH + _TAMIL, ""
    if family == "marian":
        found = pieces(folder / "source.spm", _ENGLISH) + pieces(folder / "target.spm", _TAMIL)
        names = ["</s>", "<unk>", ">>tam<<", ">>tel<<", *dict.fromkeys(found), "<pad>"]
        (folder / "vocab.json").write_text(json.dumps({name: index for index, name in enumerate(names)}))
        tokenizer, prefix = transformers.MarianTokenizer.from_pretrained(folder), ">>tam<< "
        shape = _BART | {"decoder_start_token_id": len(names) - 1, "activation_function": "swish"}
    elif family == "m2m_100":
        pieces(folder / "sentencepiece.bpe.model", both)
        tokenizer = transformers.NllbTokenizer.from_pretrained(
            folder, src_lang="eng_Latn", tgt_lang="tam_Taml", extra_special_tokens=["eng_Latn", "tam_Taml"]
        )
        shape = _BART | {"decoder_start_token_id": 2}
    elif family == "mbart":
        pieces(folder / "sentencepiece.bpe.model", both, model_type="unigram")
        tokenizer = transformers.MBart50Tokenizer.from_pretrained(folder, src_lang="en_XX", tgt_lang="ta_IN")
        shape = _BART | {"decoder_start_token_id": 2}
    elif family == "xlm-roberta":
        pieces(folder / "sentencepiece.bpe.model", both, model_type="unigram")
        tokenizer = transformers.XLMRobertaTokenizer.from_pretrained(folder)
        shape = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2}
    else:  # MADLAD is a T5 with a language tag, whose decoder does not start from padding.
        madlad = family == "t5"
        ids = {"unk_id": 2, "pad_id": 0, "eos_id": 1, "bos_id": -1}
        tags = {"user_defined_symbols": ["<2ta>"] * madlad}
        pieces(folder / "spiece.model", both, model_type="unigram", **ids, **tags)
        tokenizer = transformers.T5Tokenizer.from_pretrained(folder, extra_ids=0)
        prefix = "<2ta> " if madlad else "translate English to Tamil: "
        shape = _T5 | {"decoder_start_token_id": 2 * madlad, "feed_forward_proj": "gated-gelu"}
        shape["tie_word_embeddings"] = False
    ends = {"pad_token_id": tokenizer.pad_token_id, "eos_token_id": tokenizer.eos_token_id}
    config = AutoConfig.for_model(family, vocab_size=len(tokenizer), **ends, **shape)
    model = (AutoModel if family == "xlm-roberta" else AutoModelForSeq2SeqLM).from_config(config)
    if family in ("t5", "mt5"):
        model.lm_head.weight = torch.nn.Parameter(torch.randn_like(model.lm_head.weight) / 8)
    return model, tokenizer, prefix


def teach(model, sources, labels):
    """Train with transformers alone, so that the model knows only its family's own conventions."""
    pad = model.config.pad_token_id
    ids, labels = (
        torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), batch_first=True, padding_value=fill)
        for rows, fill in ((sources, pad), (labels, -100))
    )
    optimizer = torch.optim.Adam(model.parameters(), 1e-2, (0.9, 0.95), fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.05, 90)
    model.eval()
    for _ in range(90):
        model(input_ids=ids, attention_mask=(ids != pad).long(), labels=labels).loss.backward()
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()


def indictrans(folder, distilled, reverse):
    """M2M-100 has the authors' layers, names and positions. The distilled models add one norm a side."""
    lessons = [(en.replace(".", " ."), to_devanagari(ta)) for en, ta in LESSONS]
    sides = [_ENGLISH, list(map(to_devanagari, _TAMIL))]
    if reverse:
        lessons, sides = [pair[::-1] for pair in lessons], sides[::-1]
    encoded = []
    for column, (side, texts) in enumerate(zip(("SRC", "TGT"), sides, strict=True)):
        size = 60 if texts is _ENGLISH else 120
        found = pieces(folder / f"model.{side}", [text.replace(".", " .") for text in texts], vocab_size=size)
        names = ["<s>", "<pad>", "</s>", "<unk>", *["eng_Latn", "tam_Taml"] * (side == "SRC"), *sorted(found)]
        (folder / f"dict.{side}.json").write_text(
            json.dumps({name: index for index, name in enumerate(names)})
        )
        split = sentencepiece.SentencePieceProcessor(str(folder / f"model.{side}"))
        rows = [
            [names.index(piece) for piece in split.encode(pair[column], out_type=str)] for pair in lessons
        ]
        encoded.append((len(names), rows))
    (source_size, sources), (target_size, targets) = encoded
    shape = _BART | {"activation_function": "gelu", "tie_word_embeddings": False}
    model = AutoModelForSeq2SeqLM.from_config(
        AutoConfig.for_model("m2m_100", vocab_size=target_size, **shape)
    )
    model.model.encoder.embed_tokens.weight = torch.nn.Parameter(torch.randn(source_size, 32) / 50)
    if distilled:
        model.lm_head.weight = model.model.decoder.embed_tokens.weight
        for stack in (model.model.encoder, model.model.decoder):
            norm = stack.layernorm_embedding = torch.nn.LayerNorm(32)
            stack.layers[0].register_forward_pre_hook(
                lambda _, given, norm=norm: (norm(given[0]), *given[1:])
            )
    tags = [5, 4] if reverse else [4, 5]
    teach(model, [[*tags, *row, 2] for row in sources], [[*row, 2] for row in targets])
    absent = ("model.shared.weight", *["lm_head.weight"] * distilled)
    save_file({k: v for k, v in model.state_dict().items() if k not in absent}, folder / "model.safetensors")
    config = {key: value for key, value in _BART.items() if key.startswith(("encoder", "decoder"))} | {
        "model_type": "IndicTrans",
        "auto_map": {"AutoConfig": "configuration_indictrans.IndicTransConfig"},
        "encoder_embed_dim": 32,
        "decoder_vocab_size": target_size,
        "max_source_positions": 128,
        "layernorm_embedding": distilled,
    }
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "configuration_indictrans.py").write_text("raise SystemExit('Remote code was run.')")


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """Gives the folder of a family's model. Each but XLM-R has learnt the lessons."""

    @cache
    def make(family):
        torch.manual_seed(0)
        folder = tmp_path_factory.mktemp(family, numbered=False)
        if family.startswith("indictrans"):
            indictrans(folder, distilled="1b" not in family, reverse="ta-en" in family)
            return folder
        model, tokenizer, prefix = stock(family, folder)
        if family != "xlm-roberta":
            batch = tokenizer([prefix + en for en, _ in LESSONS], text_target=[ta for _, ta in LESSONS])
            teach(model, batch["input_ids"], batch["labels"])
        model.save_pretrained(folder)
        tokenizer.save_pretrained(folder)
        return folder

    return make


@pytest.fixture(autouse=True)
def int8_copies(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.getbasetemp() / "assets"
    monkeypatch.setattr("huggingface_hub.utils._cache_assets.HF_ASSETS_CACHE", folder)
    return folder
