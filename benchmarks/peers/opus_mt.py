"""OPUS-MT's architecture in CTranslate2 int8, with random weights: python opus_mt.py FOLDER [TEXTS BEAM]

With no texts it builds the model in FOLDER.
"""

import os
import sys
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

PIECES = ["</s>", "<unk>", *map(str, range(62_997)), "<pad>"]

folder, *arguments = sys.argv[1:]
if not arguments:
    from ctranslate2.converters.transformers import MarianMTLoader
    from transformers import MarianConfig, MarianMTModel

    sizes = {"layers": 6, "attention_heads": 8, "ffn_dim": 2048}
    shape = {f"{side}_{name}": size for side in ("encoder", "decoder") for name, size in sizes.items()}
    last = len(PIECES) - 1
    config = MarianConfig(
        vocab_size=len(PIECES), d_model=512, activation_function="swish", pad_token_id=last,
        decoder_start_token_id=last, **shape,
    )  # fmt: skip
    vocabulary = {piece: index for index, piece in enumerate(PIECES)}
    tokenizer = SimpleNamespace(
        get_vocab=lambda: vocabulary, bos_token=None, eos_token="</s>", unk_token="<unk>"
    )
    specification = MarianMTLoader()(MarianMTModel(config), tokenizer)
    specification.validate()
    specification.optimize("int8")
    Path(folder).mkdir()
    specification.save(folder)
    sys.exit()

# CTranslate2 imports these two wherever they are installed, though only its converters need them.
sys.modules["torch"] = sys.modules["transformers"] = None
import ctranslate2  # noqa: E402

translator = ctranslate2.Translator(folder, inter_threads=os.cpu_count(), intra_threads=1)
lengths = Counter(round(1.3 * len(line.split())) for line in Path(arguments[0]).read_text().splitlines())
waiting = [
    translator.translate_batch(
        [PIECES[2 : 2 + length]] * count,
        beam_size=int(arguments[1]),
        min_decoding_length=length,
        max_decoding_length=length,
        max_batch_size=64,
        asynchronous=True,
    )
    for length, count in lengths.items()
]
for batch in waiting:
    print([result.result().hypotheses[0] for result in batch])
