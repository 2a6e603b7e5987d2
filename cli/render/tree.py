"""Draws a sentence's dependency tree: as indented text, and as SVG arcs."""

from collections.abc import Collection, Iterator
from html import escape

from posdep.cli.render.screen import Screen, cells
from posdep.document import ROOT, Sentence
from posdep.formats.escaping import one_line

_LETTER, _GAP, _LEVEL = 8.4, 22, 22
"""In pixels: a monospace letter's width, the space between words, and the step between arcs."""


def text_tree(sentence: Sentence, screen: Screen) -> Iterator[str]:
    """A row for each word, below its head, with its position, relation, tag and lemma."""
    children: dict[int, list[int]] = {}
    for index, token in enumerate(sentence):
        children.setdefault(token.head, []).append(index)
    rows = []
    stack = [(index, "", "") for index in reversed(children.get(ROOT, []))]
    while stack:
        index, branch, below = stack.pop()
        rows.append((index, branch, cells(branch + one_line(sentence[index].text))))
        for later, child in enumerate(reversed(children.get(index, []))):
            stack.append((child, below + ("├─ " if later else "└─ "), below + ("│  " if later else "   ")))
    width = min(max(used for _, _, used in rows), screen.width - 34)
    relations = max(len(token.deprel) for token in sentence)
    for index, branch, used in rows:
        token = sentence[index]
        word = screen.paint(branch, "dim") + screen.paint(token.text, "bold") + " " * (width - used)
        parts = [word, screen.paint(token.deprel.ljust(relations), "cyan")]
        parts += [screen.paint(token.upos.ljust(5), "yellow"), screen.paint(token.lemma, "dim")]
        yield f"{screen.paint(f'{index + 1:>3}', 'dim')} {'  '.join(parts)}"


def svg_tree(sentence: Sentence, marked: Collection[int]) -> str:
    """Arcs from each head to its dependents. The words at the indexes `marked` stand out."""
    words = [one_line(token.text)[:30] for token in sentence]
    centres, right = [], 0.0
    for word, token in zip(words, sentence, strict=True):
        size = max(cells(word), len(token.upos), len(token.deprel) * 0.7) * _LETTER + _GAP
        centres.append(round(right + size / 2))
        right += size
    levels = _levels(sentence)
    base = (max(levels.values(), default=0) + 1) * _LEVEL
    parts = []
    for index, (word, token, x) in enumerate(zip(words, sentence, centres, strict=True)):
        if token.head != ROOT:
            top = base - levels[index] * _LEVEL
            start = centres[token.head] + (6 if token.head < index else -6)
            parts.append(f'<path d="M{start} {base}V{top}H{x}V{base}l-3-6m3 6l3-6"/>')
            parts.append(
                f'<text class="rel" x="{(start + x) // 2}" y="{top - 4}">{escape(token.deprel)}</text>'
            )
        kind = "word hit" if index in marked else "word"
        parts.append(f'<text class="{kind}" x="{x}" y="{base + 16}">{escape(word)}</text>')
        parts.append(f'<text class="tag" x="{x}" y="{base + 32}">{escape(token.upos)}</text>')
    size_attributes = f'width="{round(right)}" height="{base + 38}"'
    return f'<svg {size_attributes} role="img" aria-label="Dependency tree">{"".join(parts)}</svg>'


def _levels(sentence: Sentence) -> dict[int, int]:
    """How high each word's arc must go to clear the shorter arcs under it."""
    arcs = [(index, token.head) for index, token in enumerate(sentence) if token.head != ROOT]
    heights, levels = [0] * len(sentence), {}
    for index, head in sorted(arcs, key=lambda arc: abs(arc[0] - arc[1])):
        left, right = sorted((index, head))
        levels[index] = max(heights[left:right]) + 1
        heights[left:right] = [levels[index]] * (right - left)
    return levels
