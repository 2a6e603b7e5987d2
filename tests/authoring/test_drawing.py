import sys

import pytest

from posdep.authoring.drawing import as_dot, as_mermaid, as_picture
from posdep.authoring.edges import edges
from posdep.errors import PosdepError

from ..policy.small_policies import load, rule

ODD = """states: {'a "b"': {to: end, word: ['"', '<b>', '\\', '|']}}, accept: end"""


def compiled(body):
    return load(rule(body)).rules["own"]


@pytest.mark.parametrize(
    ("body", "drawn"),
    [
        (
            "pattern: [{word: a}, {gap: 20}, {word: b}]",
            ["S0 S1 word: a", "S1 S2 (after up to 20 tokens) word: b"],
        ),
        (
            "pattern: [{word: a}, {gap: 1, upos: X}, {gap: 2}, {word: b}]",
            ["S0 S1 word: a", "S1 S2 (after up to 1 token with upos: X) (after up to 2 tokens) word: b"],
        ),
        (
            "pattern: [{word: a}, {either: [[{gap: 2}, {word: b}], {word: c}]}]",
            ["S0 S1 word: a", "S1 S2 (after up to 2 tokens) word: b", "S1 S3 word: c"],
        ),
        ("pattern: [{word: a, repeat: 3}, {}]", ["S0 S1 1 to 3 × word: a", "S1 S2 any token"]),
        (
            "pattern: [{word: a, optional: true}, {word: b}]",
            ["S0 S1 word: a", "S0 S2 word: b", "S1 S2 word: b"],
        ),
        (
            "states: {A: [{to: Z, gap: 2, word: a}, {to: A}], B: {to: Z}}, accept: Z",
            ["A Z (after up to 2 tokens) word: a", "A A any token", "B Z any token"],
        ),
    ],
)
def test_gaps_and_repeats_are_notes_on_edges(body, drawn):
    assert [" ".join([e.source, e.arrow.to, *e.lines]) for e in edges(compiled(body).automaton)] == drawn


def test_mermaid_escapes_names_and_words():
    assert as_mermaid(compiled(ODD)).splitlines()[3:] == [
        '  n0(("a #34;b#34;"))',
        '  n1((("end")))',
        '  n0 -->|"word: [#34;, #60;b#62;, \\, #124;]"| n1',
    ]


def test_graphviz_reads_the_dot():
    pygraphviz = pytest.importorskip("pygraphviz")
    graph = pygraphviz.AGraph(string=as_dot(compiled(ODD)))
    assert [node.attr["label"] for node in graph.nodes()][1:] == ['a "b"', "end"]
    assert graph.get_node("n1").attr["shape"] == "doublecircle"
    assert as_picture(compiled(ODD), "png").startswith(b"\x89PNG")


def test_a_picture_names_the_extra_that_it_needs(monkeypatch):
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    with pytest.raises(PosdepError, match=r"pip install '\.\[graph\]'"):
        as_picture(compiled(ODD), "png")
