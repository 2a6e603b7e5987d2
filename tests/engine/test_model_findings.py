from dataclasses import replace

import pytest

from posdep.document import Window
from posdep.engine.detector import Detector
from posdep.policy.loading import load_policy

from .parses import parsed


@pytest.fixture(scope="module")
def detector():
    return Detector(load_policy())


def by_model(detector, text, scores, words):
    """What the default policy makes of given scores: each finding's text, category and guard."""
    document = parsed(text)
    tokens = tuple(token._replace(offence=words.get(token.norm, 0.01)) for token in document.sentences[0])
    document = replace(document, sentences=(tokens,), windows=(Window(range(1), scores),))
    findings = (detection.finding for detection in detector.detect(document))
    return [(text[f.start : f.end], f.category, f.guard) for f in findings if f.by == "model"]


@pytest.mark.parametrize(
    ("text", "scores", "words", "expected"),
    [
        ("such utter blorp", {"profanity": 0.9}, {"blorp": 0.9}, [("blorp", "profanity", None)]),
        ("such utter blorp", {"profanity": 0.1}, {"blorp": 0.9}, []),
        ("such utter blorp", {"profanity": 0.9}, {"blorp": 0.3}, []),
        ("such utter hogwash", {"profanity": 0.9}, {"hogwash": 0.3}, [("hogwash", "profanity", None)]),
        ("such open racism", {"profanity": 0.9}, {"racism": 0.9}, [("racism", "profanity", "plain-word")]),
        ("so very unwise", {"profanity": 0.9}, {"unwise": 0.9}, []),
        ("Hindus blorp", {"hate": 0.4}, {"blorp": 0.3}, [("blorp", "hate", None)]),
        ("Hindus blorp", {"hate": 0.4}, {"blorp": 0.05}, []),
        ("drivers blorp", {"hate": 0.4}, {"blorp": 0.3}, []),
        ("drivers blorp", {"hate": 0.6}, {"blorp": 0.3}, [("blorp", "hate", None)]),
        ("drivers blorp", {"hate": 0.6}, {"blorp": 0.05}, []),
        ("Hindus blorp", {"hate": 0.6}, {"hindus": 0.9}, []),
        ("you idiot", {"hate": 0.6}, {"idiot": 0.9}, []),
        ("please never get hurt", {"threat": 0.9}, {"hurt": 0.9}, [("hurt", "threat", "harm-denied")]),
        ("never get hurt", {"threat": 0.9}, {"hurt": 0.9}, [("hurt", "threat", None)]),
        ("would never hurt you unless", {"threat": 0.9}, {"hurt": 0.9}, [("hurt", "threat", None)]),
        ("such utter blorp", {"sarcasm": 0.99}, {"blorp": 0.9}, []),
    ],
)
def test_a_finding_needs_both_heads(detector, text, scores, words, expected):
    assert by_model(detector, text, scores, words) == expected
