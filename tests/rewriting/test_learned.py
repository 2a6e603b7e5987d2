from dataclasses import replace

import pytest

from posdep.stages import Stages


class Scripted:
    name = "scripted"

    def __init__(self, *candidates):
        self.candidates, self.asked = list(candidates), []

    def rewrite(self, sentences):
        self.asked += sentences
        return [self.candidates for _ in sentences]


class RulesOnly:
    """The model's tags and trees without its offence scores, which vary with the weights."""

    def __init__(self, parser):
        self.name, self._parser = parser.name, parser

    def parse(self, texts, words):
        return [replace(document, windows=()) for document in self._parser.parse(texts, words)]


@pytest.fixture(scope="module")
def neutralize(pipeline):
    rewriter, parser = Scripted(), RulesOnly(pipeline.stages.parser)
    actions = (None, "mask", "flag", "block")
    stages = {a: Stages(pipeline.stages.policy, parser, None, a, rewriter=rewriter) for a in actions}

    def neutralize(text, *candidates, action=None):
        rewriter.candidates, rewriter.asked = list(candidates), []
        return stages[action].neutralize([text])[0], rewriter.asked

    return neutralize


@pytest.mark.parametrize(
    ("text", "good", "bad"),
    [
        ("The fucking phone broke.", "The phone has broken.", "The shitty phone broke."),
        ("The fucking phone broke.", "The phone has broken.", "The phone never broke."),
        ("The fucking phone broke.", "The phone has broken.", "Have a nice day."),
        ("The fucking phone broke.", "The phone has broken.", "The 2 phones broke."),
        ("The fucking phone broke.", "The phone has broken.", "The *** phone broke."),
        ("The fucking phone broke.", "The phone has broken.", "The phone\nbroke."),
        ("The fucking phone broke.", "The phone has broken.", "The phone broke" + " and broke" * 9),
        ("Shit!", "Oh dear!", "!"),
        ("I don't like this fucking plan.", "I do not like the plan.", "I like this plan."),
        ("Ask Meena about the fucking bill.", "Please ask Meena about the bill.", "Ask about the bill."),
        ("It died after 2 fucking days.", "It died in 2 days.", "It died after 3 days."),
        ("Read the fucking page at x.org/A.", "Read this page at x.org/A.", "Read the page at x.org/a."),
        ("@ravi the fucking bus left 😀", "@ravi the bus has left 😀", "@ravi the bus left"),
        ("My gay cousin lost the fucking keys.", "My gay cousin lost our keys.", "My cousin lost the keys."),
        (
            "You aren't an idiot, so fix the fucking tap.",
            "You aren't an idiot, so fix the tap.",
            "You aren't, so fix the tap.",
        ),
    ],
)
def test_only_a_clean_and_faithful_candidate_is_taken(neutralize, text, good, bad):
    result, _ = neutralize(text, bad, good, good + " Indeed.")
    assert (result.neutral, [change.strategy for change in result.changes]) == (good, ["learned"])


def test_the_rules_take_what_the_rewriter_cannot_mend(neutralize):
    result, _ = neutralize("The fucking phone broke.", "The fucking phone has broken.")
    assert result == neutralize("The fucking phone broke.")[0]
    assert result.neutral == "The phone broke."


def test_only_offensive_sentences_are_sent_and_each_edit_is_recorded(neutralize):
    text = "Hello.  The fucking phone broke. You are an idiot.\nBye."
    result, asked = neutralize(text, "The phone has broken.", "You are wrong.")
    assert asked == ["The fucking phone broke.", "You are an idiot."]
    change = result.changes[0]
    assert (text[change.start : change.end], change.after) == (asked[0], "The phone has broken.")
    assert (change.categories, result.status) == (("profanity",), "neutralized")
    assert result.neutral.startswith("Hello.  The phone has broken. ")
    assert result.neutral.endswith("\nBye.")
    assert result.signature.model.endswith("+scripted")


def test_a_candidate_is_checked_among_its_neighbours_too(neutralize):
    text = "Muslims live here. They are fucking idiots."
    assert not neutralize("I hate them.")[0].offensive
    result, _ = neutralize(text, "I hate them.")
    assert result == neutralize(text)[0]


@pytest.mark.parametrize("action", ["mask", "flag", "block"])
def test_other_actions_never_reach_the_rewriter(neutralize, action):
    assert neutralize("The fucking phone broke.", "The phone has broken.", action=action)[1] == []
