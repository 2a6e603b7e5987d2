"""Counts the statistics of transliteration, and keeps them in one compressed JSON file."""

import json
import lzma
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from math import log
from pathlib import Path

from posdep.dravidian.spelling import RULES, rules_at
from posdep.dravidian.statistics import EDGE, NGrams, Statistics
from posdep.errors import PosdepError
from posdep.tamil.morphology import sounds

VERSION = 1

_TYPING_ORDER, _TAMIL_ORDER = 4, 6
_TYPING_LEAST, _TAMIL_LEAST = 1, 4
"""An n-gram that is seen less often is left out."""
_DISCOUNT = 0.85
_MOST_WORDS = 130_000
_FIRST_SYMBOL = 0x100


def count_statistics(
    typed: Iterable[tuple[str, str]], tamil: Mapping[str, int], english: Iterable[str]
) -> Statistics:
    """`typed` holds Latin words with their Tamil, and `tamil` counts the words of running text."""
    names = [f"{latin}={spoken}" for latin, row in RULES.items() for spoken in row]
    symbols = {name: chr(_FIRST_SYMBOL + number) for number, name in enumerate(names)}
    spoken: Counter[str] = Counter()
    for word, count in tamil.items():
        spoken[sounds(word)] += count
    aligned = []
    for latin, word in typed:
        if rules := alignment(latin, sounds(word)):
            aligned.append("".join(map(symbols.__getitem__, rules)))
            spoken[sounds(word)] += 1
    return Statistics(
        symbols,
        kneser_ney(aligned, _TYPING_ORDER, _TYPING_LEAST),
        kneser_ney(spoken, _TAMIL_ORDER, _TAMIL_LEAST),
        {word: round(10 * log(count)) for word, count in spoken.most_common(_MOST_WORDS)},
        frozenset(english),
    )


def alignment(latin: str, spoken: str) -> tuple[str, ...]:
    """The plainest way for the rules to give these sounds. Nothing, if they cannot."""
    reached: list[dict[int, tuple[float, tuple[str, ...]]]] = [{} for _ in range(len(latin) + 1)]
    reached[0][0] = (0, ())
    for start in range(len(latin)):
        for done, (cost, rules) in reached[start].items():
            for letters, part in rules_at(latin, start):
                if spoken.startswith(part, done):
                    # A rule's earlier spellings are its commoner ones.
                    new = (cost + 1 + RULES[letters].index(part) / 4, (*rules, f"{letters}={part}"))
                    there, end = reached[start + len(letters)], done + len(part)
                    there[end] = min(new, there.get(end, new))
    return reached[-1].get(len(spoken), (0, ()))[1]


def kneser_ney(strings: Iterable[str], order: int, least: int) -> NGrams:
    """An interpolated Kneser-Ney model. What a rare n-gram had goes to the shorter ones."""
    edged = (EDGE + string + EDGE for string in strings)
    seen = Counter(string[max(end - order, 0) : end] for string in edged for end in range(2, len(string) + 1))
    levels: list[Counter[str]] = [Counter() for _ in range(order + 1)]
    for gram, count in seen.items():
        levels[len(gram)][gram] = count
    for size in range(order, 1, -1):
        levels[size - 1].update(gram[1:] for gram in levels[size])
    probabilities, backoffs = {"": 1 / (len(levels[1]) + 1)}, {}
    for level in levels[1:]:
        by_context: dict[str, dict[str, int]] = defaultdict(dict)
        for gram, count in level.items():
            by_context[gram[:-1]][gram] = count
        for context, counts in by_context.items():
            total = sum(counts.values())
            kept = {
                gram: (count - _DISCOUNT) / total
                for gram, count in counts.items()
                if (count >= least or len(gram) < 4) and gram[1:] in probabilities
            }
            if kept:
                backoffs[context] = left = 1 - sum(kept.values())
                probabilities |= {gram: own + left * probabilities[gram[1:]] for gram, own in kept.items()}
    return NGrams(order, _costs(probabilities), _costs(backoffs))


def _costs(probabilities: Mapping[str, float]) -> dict[str, int]:
    return {gram: round(-10 * log(probability)) for gram, probability in probabilities.items()}


def write_statistics(statistics: Statistics, path: Path) -> None:
    content = vars(statistics) | {
        "version": VERSION,
        "typing": vars(statistics.typing),
        "tamil": vars(statistics.tamil),
        "english": sorted(statistics.english),
    }
    text = json.dumps(content, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    path.write_bytes(lzma.compress(text.encode()))


def read_statistics(path: Path) -> Statistics:
    content = json.loads(lzma.decompress(path.read_bytes()))
    if content["version"] != VERSION:
        raise PosdepError(f"{path} has version {content['version']} of its format. Install posdep again.")
    return Statistics(
        content["symbols"],
        NGrams(**content["typing"]),
        NGrams(**content["tamil"]),
        content["words"],
        frozenset(content["english"]),
    )
