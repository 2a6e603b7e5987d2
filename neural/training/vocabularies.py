"""Learns the two vocabularies of a new model."""

import io
from collections.abc import Iterable, Sequence
from random import Random

import sentencepiece
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, trainers

from posdep.neural import config
from posdep.segments import slot_mark

_MOST_SENTENCES = 120_000


def learn_english(texts: Iterable[str], size: int) -> Tokenizer:
    """WordPiece, for a lower encoder that starts from nothing."""
    tokenizer = Tokenizer(models.WordPiece(unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    specials = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"]
    trainer = trainers.WordPieceTrainer(
        vocab_size=size, special_tokens=specials, limit_alphabet=size // 4, show_progress=False
    )
    tokenizer.train_from_iterator(texts, trainer)
    return tokenizer


def learn_tamil(texts: Sequence[str], size: int) -> sentencepiece.SentencePieceProcessor:
    """SentencePiece with byte fallback. It has fewer than `size` pieces if the texts are few."""
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(Random(0).sample(texts, min(len(texts), _MOST_SENTENCES))),
        model_writer=model,
        vocab_size=size,
        hard_vocab_limit=False,
        byte_fallback=True,
        character_coverage=0.9999,
        split_digits=True,
        normalization_rule_name="identity",
        user_defined_symbols=[slot_mark(slot) for slot in range(config.SLOTS)],
        pad_id=config.PAD,
        unk_id=config.UNKNOWN,
        bos_id=config.BEGIN,
        eos_id=config.END,
        seed_sentencepiece_size=200_000,
        num_threads=1,
        minloglevel=2,
    )
    return sentencepiece.SentencePieceProcessor(model_proto=model.getvalue())
