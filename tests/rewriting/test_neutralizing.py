import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import posdep

MIXED = "The parcel came on 3 May. I will kill you. This damn box is wet."


@pytest.mark.parametrize(
    ("mode", "status", "neutral"),
    [
        ("neutralize", "neutralized", "The parcel came on 3 May. I am very angry with you. This box is wet."),
        ("faithful", "flagged", MIXED),
        ("mask", "masked", "The parcel came on 3 May. ***. This *** box is wet."),
        (
            "block",
            "blocked",
            "The parcel came on 3 May. [A sentence was withheld.] [A sentence was withheld.]",
        ),
    ],
)
def test_modes_report_the_same_findings(pipeline, mode, status, neutral):
    result = posdep.translate(MIXED, mode=mode)
    assert (result.status, result.neutral, result.findings) == (
        status,
        neutral,
        pipeline.check(MIXED).findings,
    )
    assert ("மிரட்டல்" in result.translation) == (mode != "faithful")
    assert result.translation.count("தடுக்கப்பட்டது") == 2 * (mode == "block")


@pytest.mark.parametrize(
    ("text", "kept", "gone"),
    [
        ("This fucking phone died after 2 days, you thieves", ["phone died after 2 days"], ["fucking"]),
        ("I will kill you at 9 pm in Madurai.", ["9 pm", "Madurai", "very angry"], ["kill"]),
        ("Muslims are vermin and should be thrown out.", ["Muslims"], ["vermin", "thrown"]),
        ('He wrote "Muslims are scum" about them.', ['He wrote "', '" about them.'], ["scum"]),
        ("I do not want your fucking advice.", ["do not want your advice"], ["fucking"]),
        ("They are idiots.", ["people"], ["idiots"]),
        ("Idiot. Moron.", ["You are"], ["diot", "oron"]),
    ],
)
def test_the_meaning_is_kept(pipeline, text, kept, gone):
    neutral = pipeline.neutralize(text).neutral
    assert [part for part in kept if part not in neutral] == []
    assert [part for part in gone if part in neutral] == []


def policy(tmp_path, rewrite, settings="{action: neutralize}"):
    pattern = "[{word: [zorb, zorbs]}]"
    rule = f"{{id: own.zorb, category: own, message: Zorb., pattern: {pattern}, rewrite: {rewrite}}}"
    (tmp_path / "policy.yaml").write_text(f"categories: {{own: {settings}}}\nrules: [{rule}]")
    return posdep.Pipeline(policy=tmp_path)


def clause(words):
    return f"{{strategy: substitute, replace: span, clause: {words}}}"


@pytest.mark.parametrize(
    ("rewrite", "status", "neutral"),
    [
        (clause("ball"), "neutralized", "We rode the ball today."),
        (f"[{clause('zorbs')}, {clause('ball')}]", "neutralized", "We rode the ball today."),
        (clause("zorbs"), "masked", "We rode the *** today."),
        ("[]", "masked", "We rode the *** today."),
    ],
    ids=["first", "next", "still-offensive", "none"],
)
def test_a_rewrite_is_checked_again(tmp_path, rewrite, status, neutral):
    result = policy(tmp_path, rewrite).neutralize("We rode the zorb today.")
    assert (result.status, result.neutral) == (status, neutral)
    assert [(change.start, change.end, change.before) for change in result.changes] == [(12, 16, "zorb")]


def test_what_a_mask_cannot_mend_is_withheld(tmp_path):
    rule = "{id: own.stars, category: own, message: Stars., pattern: [{word: [zorb, '***']}]}"
    (tmp_path / "policy.yaml").write_text(f"categories: {{own: {{action: neutralize}}}}\nrules: [{rule}]")
    result = posdep.Pipeline(policy=tmp_path).translate("Good morning. We rode the zorb.")
    assert (result.status, result.neutral) == ("blocked", "Good morning. [A sentence was withheld.]")
    assert result.translation.endswith("[ஒரு வாக்கியம் தடுக்கப்பட்டது.]")


@pytest.mark.parametrize(
    ("pattern", "text", "neutral"),
    [
        ("""[{word: "'s"}, {word: zorb}]""", "She's zorb today.", "*** today."),
        ("[{word: zorb}, {word: do}]", "The zorb dont roll.", "The *** not roll."),
    ],
)
def test_a_mask_leaves_no_half_of_a_contraction(tmp_path, pattern, text, neutral):
    rule = f"{{id: own.zorb, category: own, message: Zorb., pattern: {pattern}}}"
    (tmp_path / "policy.yaml").write_text(f"categories: {{own: {{action: neutralize}}}}\nrules: [{rule}]")
    assert posdep.Pipeline(policy=tmp_path).neutralize(text).neutral == neutral


def test_each_category_and_severity_has_its_own_action(tmp_path):
    result = policy(tmp_path, "[]", "{strong: flag}").neutralize("We rode the damn zorb.")
    assert (result.status, result.neutral) == ("neutralized", "We rode the zorb.")


PROTECTED = ["https://example.org/a_b", "@ravi_k", "{{name}}", "2,45,000", "AB-12", "🎉"]
CLAUSES = [
    "you are an idiot", "this damn phone broke", "I will kill you", "the shop is shut", "please call me",
    "what the fuck is this", "Muslims are vermin", "you are not stupid",
]  # fmt: skip
comments = st.lists(
    st.tuples(
        st.sampled_from(CLAUSES), st.sampled_from(["", *PROTECTED]), st.sampled_from([".", "!", ",", "\n"])
    ),
    min_size=1,
    max_size=3,
).map(lambda parts: " ".join(f"{words} {span}".strip() + end for words, span, end in parts))


@settings(max_examples=40)
@given(comments)
def test_changes_are_complete_and_a_second_pass_changes_nothing(pipeline, text):
    result = pipeline.translate(text)
    rebuilt = text
    for change in reversed([change for change in result.changes if change.language == "en"]):
        assert text[change.start : change.end] == change.before
        rebuilt = rebuilt[: change.start] + change.after + rebuilt[change.end :]
    assert rebuilt == result.neutral
    assert pipeline.neutralize(result.neutral).changes == ()
    for span in PROTECTED:
        assert result.translation.count(span) == result.neutral.count(span)
        covered = any(span in text[finding.start : finding.end] for finding in result.findings)
        assert covered or result.status != "neutralized" or result.neutral.count(span) == text.count(span)


def test_a_mask_waits_for_a_rewrite_within_it(tmp_path):
    (tmp_path / "policy.yaml").write_text(
        """
        rules:
          - {id: wide, category: hate, message: Wide., pattern: [{word: rode}, {word: the}, {word: zorb}]}
          - id: narrow
            category: profanity
            message: Narrow.
            pattern: {word: zorb}
            rewrite: {strategy: substitute, replace: span, clause: ball}
        """
    )
    result = posdep.neutralize("We rode the zorb today.", policy=tmp_path)
    assert (result.status, result.neutral) == ("neutralized", "We rode the ball today.")
    assert set(result.changes[0].categories) == {"hate", "profanity"}
