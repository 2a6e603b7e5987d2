"""Picks the words that the model's token head blames, taking it as given that their window is offensive."""

from collections.abc import Sequence

from posdep.document import Sentence

_NEAR_PEAK, _ALWAYS_HOT = 0.6, 0.5
"""A word is hot if it has this share of the top score and is in that word's sentence, or has this score."""


def hot_words(window: Sequence[Sentence]) -> list[list[int]]:
    """Their positions, for each sentence."""
    scores = [
        {at: t.offence for at, t in enumerate(sentence) if t.offence and t.kind != "punct"}
        for sentence in window
    ]
    peaks = [max(own.values(), default=0.0) for own in scores]
    least = [_ALWAYS_HOT] * len(window)
    least[peaks.index(max(peaks))] = min(_NEAR_PEAK * max(peaks), _ALWAYS_HOT)
    return [[at for at, score in own.items() if score >= low] for own, low in zip(scores, least, strict=True)]
