import string

import pytest
import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors
from transformers import (
    MBartConfig,
    MBartForConditionalGeneration,
    PreTrainedTokenizerFast,
    T5Config,
    T5ForConditionalGeneration,
    XLMRobertaConfig,
    XLMRobertaForMaskedLM,
)

torch.set_num_threads(1)

SPECIAL = {
    "pad_token": "<pad>",
    "eos_token": "</s>",
    "unk_token": "<unk>",
    "bos_token": "<s>",
    "mask_token": "<m>",
}
LATIN = [
    "▁",
    *string.ascii_letters,
    *string.digits,
    *"&#;.",
    "▁the",
    "▁phone",
    "▁bus",
    "▁broke",
    "▁left",
    "▁damn",
]
TAMIL = ["▁மாணவ", "▁அவன்", "▁ஒரு", "▁முட்டாள்", "▁ா", "ன்", "ர்"]


def saved(folder, network, pieces, template):
    tokenizer = Tokenizer(models.Unigram([(piece, -1.0) for piece in [*SPECIAL.values(), *pieces]], 2))
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.Metaspace(), decoders.Metaspace()
    tokenizer.post_processor = processors.TemplateProcessing(
        template, special_tokens=[("</s>", 1), ("<s>", 3)]
    )
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, **SPECIAL).save_pretrained(folder)
    network.save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def bases(tmp_path_factory):
    """Tiny random models, by name."""
    torch.manual_seed(0)
    root = tmp_path_factory.mktemp("bases")
    ids = {"pad_token_id": 0, "eos_token_id": 1, "vocab_size": len(SPECIAL) + len(LATIN)}
    t5 = T5Config(d_model=32, d_kv=16, d_ff=64, num_layers=1, num_heads=2, decoder_start_token_id=0, **ids)
    sizes = {"layers": 1, "attention_heads": 2, "ffn_dim": 16}
    halves = {f"{half}_{name}": size for half in ("encoder", "decoder") for name, size in sizes.items()}
    mbart = MBartConfig(d_model=16, max_position_embeddings=30, decoder_start_token_id=1, **halves, **ids)

    def masked(pieces):
        return XLMRobertaForMaskedLM(
            XLMRobertaConfig(
                vocab_size=len(SPECIAL) + len(pieces), hidden_size=16, num_hidden_layers=1,
                num_attention_heads=2, intermediate_size=16, pad_token_id=0,
            )
        )  # fmt: skip

    return {
        "t5": saved(root / "t5", T5ForConditionalGeneration(t5), LATIN, "$A </s>"),
        "mbart": saved(root / "mbart", MBartForConditionalGeneration(mbart), LATIN, "$A </s>"),
        "tamil": saved(root / "tamil", masked(LATIN + TAMIL), LATIN + TAMIL, "<s> $A </s>"),
        "latin": saved(root / "latin", masked(LATIN), LATIN, "<s> $A </s>"),
    }
