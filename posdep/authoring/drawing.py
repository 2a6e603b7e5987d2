"""Draws a rule's automaton as DOT, as Mermaid, or as a picture."""

import textwrap

from posdep.authoring.edges import Edge, edges
from posdep.errors import PosdepError
from posdep.policy.policy import CompiledRule

PICTURES = ("png", "svg", "pdf")

_WIDTH, _MOST_LINES = 36, 6


def as_dot(rule: CompiledRule) -> str:
    shown, states = _shown(rule)
    lines = [
        f"digraph {_dot_text(rule.rule.id)} {{",
        f'  graph [rankdir=LR, label={_dot_text(rule.rule.id)}, labelloc=t, fontname="sans-serif"];',
        '  node [shape=circle, fontname="sans-serif"];',
        '  edge [fontname="sans-serif", fontsize=10];',
        "  start [shape=point];",
        "  start -> n0;",
    ]
    for state, node in states.items():
        shape = ", shape=doublecircle" * (state in rule.automaton.accept)
        lines.append(f"  {node} [label={_dot_text(state)}{shape}];")
    for edge in shown:
        lines.append(
            f"  {states[edge.source]} -> {states[edge.arrow.to]} [label={_dot_text(*_label(edge))}];"
        )
    return "\n".join([*lines, "}", ""])


def as_mermaid(rule: CompiledRule) -> str:
    shown, states = _shown(rule)
    lines = ["flowchart LR", '  start[" "] --> n0', "  style start fill:none,stroke:none"]
    for state, node in states.items():
        rings = 3 if state in rule.automaton.accept else 2
        lines.append(f"  {node}{'(' * rings}{_mermaid_text(state)}{')' * rings}")
    for edge in shown:
        lines.append(f"  {states[edge.source]} -->|{_mermaid_text(*_label(edge))}| {states[edge.arrow.to]}")
    return "\n".join([*lines, ""])


def as_picture(rule: CompiledRule, kind: str) -> bytes:
    """`kind` is one of `PICTURES`."""
    try:
        from pygraphviz import AGraph  # Its wheels hold Graphviz.
    except ImportError as error:
        hint = "In posdep's folder, run: pip install '.[graph]'. DOT and Mermaid need nothing."
        raise PosdepError(f"A picture needs the extra graph. {hint}") from error
    return AGraph(string=as_dot(rule)).draw(format=kind, prog="dot")


def _shown(rule: CompiledRule) -> tuple[list[Edge], dict[str, str]]:
    """The edges, and a plain identifier for each state, as a user's names may hold any character."""
    shown = edges(rule.automaton)
    ends = (state for edge in shown for state in (edge.source, edge.arrow.to))
    states = dict.fromkeys([rule.automaton.start, *ends, *rule.rule.states, *rule.rule.accept])
    return shown, {state: f"n{number}" for number, state in enumerate(states)}


def _label(edge: Edge) -> list[str]:
    # The no-break space keeps a key with its value.
    joined = (line.replace(": ", ":\xa0") for line in edge.lines)
    wrapped = (textwrap.wrap(line, _WIDTH, max_lines=_MOST_LINES, placeholder=" …") for line in joined)
    return [line for lines in wrapped for line in lines]


def _dot_text(*lines: str) -> str:
    escaped = (
        _visible(line).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for line in lines
    )
    return '"' + "\\n".join(escaped) + '"'


def _mermaid_text(*lines: str) -> str:
    escaped = ("".join(f"#{ord(c)};" if c in '"#&<>|`*_' else c for c in _visible(line)) for line in lines)
    return '"' + "<br>".join(escaped) + '"'


def _visible(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)
