import json

import pytest

from posdep.formats.escaping import json_line, no_formula, one_line, printable


@pytest.mark.parametrize(
    ("text", "line", "block"),
    [
        ("a\r\nb\tc", "a\\r\\nb\tc", "a\r\nb\tc"),
        ("\x1b[2J\x9b\x00", "\\x1b[2J\\x9b\\x00", "\\x1b[2J\\x9b\\x00"),
        ("\u202eab\u2028", "\\u202eab\\u2028", "\\u202eab\\u2028"),
        ("வணக்கம் 👨\u200d🔧", "வணக்கம் 👨\u200d🔧", "வணக்கம் 👨\u200d🔧"),
    ],
)
def test_control_characters_are_spelt_out(text, line, block):
    assert (one_line(text), printable(text)) == (line, block)
    assert json.loads(json_line(text)) == text
    assert one_line(json_line(text)) == json_line(text)


@pytest.mark.parametrize("text", ["=1+1", " =A1", "+SUM(A1)", "-2+3", "@ravi hi", "\tx"])
def test_formulas_are_disarmed(text):
    assert no_formula(text) == f"'{text}"


@pytest.mark.parametrize("text", ["", "a=b", "-5", "+91", "-1,200.50"])
def test_other_cells_are_left_alone(text):
    assert no_formula(text) == text
