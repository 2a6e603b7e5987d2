"""More training rows from the ones there are, as in the Tamil paper. Dev rows never come here."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import cycle, islice

import posdep
from posdep.document import Word
from posdep.dravidian.recognition import HOMOGRAPHS, is_english
from posdep.neural.classifier.recipe import Recipe
from posdep.neural.classifier.rows import Rows
from posdep.rewriting.draft import Draft, Edit
from posdep.tamil.morphology import WORD
from posdep.text import english
from posdep.text.words import split_words

Translate = Callable[[Sequence[str]], list[str]]

_MOST_COPIES = 10


def augmented(rows: Rows, recipe: Recipe, say: Callable[[str], None]) -> Rows:
    pipeline = cache(partial(posdep.Pipeline, mode="faithful", lang="en", beam=1))

    def into_tamil(texts: Sequence[str]) -> list[str]:
        return [result.translation for result in pipeline().translate(texts)]

    for step in recipe.augment:
        if step == "english-words":
            rows = with_tamil_words(rows, into_tamil)
        elif step == "round-trip":
            from posdep.neural.classifier.hub import hub_translator

            rows = with_round_trips(rows, hub_translator(recipe.back_model), into_tamil)
        else:
            rows = oversampled(rows)
        say(f"After {step}: {len(rows.pairs):,} training rows.")
    return rows


def with_tamil_words(rows: Rows, into_tamil: Translate) -> Rows:
    """Add a copy of each row that has English words, with those in Tamil."""
    found = [list(filter(_is_replaced, split_words(text))) for text in rows.texts]
    distinct = sorted({word.norm for words in found for word in words})
    tamil = {word: new for word, new in zip(distinct, into_tamil(distinct), strict=True) if WORD.search(new)}
    edits = (
        tuple(
            Edit(word.start, word.end, tamil[word.norm], "substitute") for word in words if word.norm in tamil
        )
        for words in found
    )
    return rows.extended(
        (Draft(text, own).text, label) for (text, label), own in zip(rows.pairs, edits, strict=True) if own
    )


def with_round_trips(rows: Rows, into_english: Translate, into_tamil: Translate) -> Rows:
    """Add what comes back when each row with Tamil script is translated into English and back."""
    pairs = [pair for pair in dict.fromkeys(rows.pairs) if WORD.search(pair[0])]
    returned = into_tamil(into_english([text for text, _ in pairs]))
    return rows.extended(
        (new, label)
        for new, (text, label) in zip(returned, pairs, strict=True)
        if new.strip() not in ("", text)
    )


def oversampled(rows: Rows) -> Rows:
    """Repeat each label's rows until it is as common as the commonest, but no row more than ten times."""
    sizes = Counter(rows.labels)
    copies: list[tuple[str, str]] = []
    for label, size in sizes.items():
        own = (pair for pair in rows.pairs if pair[1] == label)
        copies += islice(cycle(own), min(max(sizes.values()), _MOST_COPIES * size) - size)
    return rows.extended(copies)


def _is_replaced(word: Word) -> bool:
    """Grammar words have no Tamil of their own."""
    plain = word.kind == "word" and len(word.text) > 2 and word.text.isalpha()
    return plain and is_english(word.norm) and word.norm not in english.FUNCTION_WORDS | HOMOGRAPHS
