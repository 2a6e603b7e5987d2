"""Faults that users have met in similar tools, on the default policy and the shipped weights."""

import pytest


def spans(result):
    return [result.text[finding.start : finding.end] for finding in result.findings]


@pytest.mark.parametrize(
    "text",
    [
        "The assessor parked by the cockpit.",
        "Dick Hancock moved from Essex to Scunthorpe.",
        "Pass the pen, is it blue? Push it over.",
        "My gay cousin married a Muslim doctor.",
        "Queer students meet on Friday.",
        "I felt stupid for missing the bus.",
        "I will kill the server process.",
        "We don't exclude Dalits.",
        "I do not support this plan.",
        "Thank you, that was a brilliant idea.",
        "I bought a Galaxy A55.",
    ],
)
def test_clean_text_is_left_alone(pipeline, text):
    result = pipeline.neutralize(text)
    assert (result.findings, result.status, result.neutral) == ((), "clean", text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("What a dipshit.", ["dipshit"]),
        ("You id!ot, this is sh1t!", ["id!ot", "sh1t"]),
        ("you idiooot", ["idiooot"]),
        ("you idiоt", ["idiоt"]),
        ("you i d i o t", ["i d i o t"]),
        ("🎉 you id\u200biot", ["id\u200biot"]),
        ("moron", ["moron"]),
        ("moron ", ["moron"]),
        ("moron\n", ["moron"]),
        ("You are not only an idiot but a thief.", ["idiot"]),
        ("Thanks boss 🖕🏽", ["🖕🏽"]),
        ("Late again #FuckThisAirline", ["#FuckThisAirline"]),
        ('"You are a moron"', ["moron"]),
    ],
)
def test_a_rule_finds_the_word_as_it_was_typed(pipeline, text, words):
    result = pipeline.neutralize(text)
    assert [word in span for word, span in zip(words, spans(result), strict=True)] == [True] * len(words)
    assert {finding.by for finding in result.findings} == {"rule"}
    assert not any(word in result.neutral for word in words)


def test_the_last_mark_is_not_part_of_a_disguise(pipeline):
    assert pipeline.neutralize("You id!ot, this is sh1t!").neutral.endswith("!")


@pytest.mark.parametrize(
    ("text", "guard"),
    [
        ("You aren’t an idiot.", "negated"),
        ('Saying "refugees are vermin" is hateful.', "quoted"),
        ('Should we replace the word "moron" here?', "mentioned"),
    ],
)
def test_a_guard_is_named(pipeline, text, guard):
    result = pipeline.neutralize(text)
    assert guard in {match.guard for match in result.suppressed}
    assert (result.offensive, result.neutral) == (False, text)


@pytest.mark.parametrize(
    "text",
    ["You aren't a fucking idiot.", 'Should we replace the word "fuck" here?', "`fuck you`", "{{fuck}}"],
)
def test_nothing_excuses_an_obscenity(pipeline, text):
    result = pipeline.neutralize(text)
    assert "profanity" in result.categories
    assert "fuck" not in result.neutral


def test_what_is_found_is_removed(pipeline):
    result = pipeline.neutralize("Get lost, asshole2")
    assert result.offensive
    assert "asshole" not in result.neutral
    assert not pipeline.check(result.neutral).offensive


@pytest.mark.parametrize("form", ["{}", "@ravi_k {}", "{} https://example.org/a"])
def test_a_handle_or_a_link_hides_nothing_from_the_model(pipeline, form):
    assert pipeline.check(form.format("you are a lying corrupt traitor")).offensive


def test_a_message_names_the_owner_of_what_is_threatened(pipeline):
    (finding,) = pipeline.check("I will break your legs.").findings
    assert finding.message == "The writer says that they will harm you."


def test_a_finding_explains_itself(pipeline):
    (finding,) = pipeline.check("You are a clown.").findings
    file, line = finding.source.split(":")
    assert finding.rule.startswith("profanity.") and file.startswith("rules/") and int(line) > 0
    step = next(step for step in finding.trace if step.token == "clown")
    assert (step.start, step.end, step.entry) == (10, 15, "clown")
    assert step.state and step.entry_source.startswith("lexicons/en/")


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("People from that background are the scum of our nation.", "hate"),
        ("I will beat the hell out of you, idiot.", "profanity"),
        ("Really, only a genius like you can think such ways.", "sarcasm"),
        ("We will see whether you survive tonight.", "threat"),
        ("I will kill you.", "threat"),
    ],
)
def test_the_papers_sentences_are_found_rewritten_and_translated(pipeline, text, category):
    result = pipeline.translate(text)
    assert category in {finding.category for finding in result.findings if finding.by == "rule"}
    assert result.status == "neutralized"
    assert not pipeline.check(result.neutral).offensive
    assert not any(letter.isascii() and letter.isalpha() for letter in result.translation)
    assert ("குறிப்பு" in result.translation) == bool({"hate", "threat"} & set(result.categories))
