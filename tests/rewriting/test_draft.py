from hypothesis import given
from hypothesis import strategies as st

from posdep.rewriting.draft import Draft, Edit


@st.composite
def edits_of(draw, text):
    cuts = sorted(draw(st.sets(st.integers(0, len(text)), max_size=6)))
    pairs = zip(cuts[::2], cuts[1::2], strict=False)
    return [Edit(start, end, draw(st.text("XY", max_size=3)), "substitute") for start, end in pairs]


def applied(text, edits):
    for edit in reversed(edits):
        text = text[: edit.start] + edit.after + text[edit.end :]
    return text


@given(st.text("abcdef", max_size=20), st.data())
def test_any_rounds_of_edits_are_one_list_of_edits_to_the_original(original, data):
    draft, text = Draft(original), original
    for _ in range(3):
        edits = data.draw(edits_of(text))
        draft, text = draft.edited(edits), applied(text, edits)
        assert draft.text == text == applied(original, draft.edits)


def test_an_edit_absorbs_the_one_it_meets():
    draft = Draft("a big dog ran").edited([Edit(2, 5, "little", "substitute", ("profanity",))])
    draft = draft.edited([Edit(2, 12, "***", "mask", ("hate",))])
    assert draft.edits == (Edit(2, 9, "***", "mask", ("profanity", "hate")),)
    assert draft.in_original(6, 9) == (10, 13)
