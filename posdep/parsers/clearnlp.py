"""Converts the ClearNLP trees of spaCy's English pipelines to Universal Dependencies.

ClearNLP hangs a phrase from its function word, UD from its content word, so heads change as well as names.
"""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from posdep.document import ROOT
from posdep.parsers.outside import Analysis

_NAMES = {
    "ROOT": "root", "acomp": "xcomp", "agent": "obl:agent", "attr": "xcomp", "auxpass": "aux:pass",
    "csubjpass": "csubj:pass", "dative": "iobj", "dobj": "obj", "intj": "discourse", "meta": "dep",
    "neg": "advmod", "nmod": "compound", "npadvmod": "obl:unmarked", "nsubjpass": "nsubj:pass",
    "oprd": "xcomp", "pcomp": "obl", "pobj": "obl", "poss": "nmod:poss", "preconj": "cc:preconj",
    "predet": "det:predet", "prep": "obl", "prt": "compound:prt", "quantmod": "advmod", "relcl": "acl:relcl",
}  # fmt: skip
_NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "SYM", "DET", "X")
_FINITE = ("VBD", "VBP", "VBZ", "MD")
_SUBJECTS = ("nsubj", "nsubjpass", "csubj", "expl")


@dataclass
class Node:
    lemma: str
    upos: str
    tag: str
    """Penn's."""
    head: int
    label: str


class _Tree:
    def __init__(self, nodes: Sequence[Node]) -> None:
        self.nodes = nodes

    def children(self, head: int, labels: Container[str] | None = None) -> list[int]:
        return [
            i for i, n in enumerate(self.nodes) if n.head == head and (labels is None or n.label in labels)
        ]

    def upwards(self, head: int = ROOT) -> Iterator[int]:
        """Every word, after all that hang from it."""
        order = self.children(head)
        for index in order:
            order += self.children(index)
        return reversed(order)

    def promote(self, word: int, over: int, label: str, staying: Container[str] = ()) -> None:
        """`word` takes the place and the dependents of its head `over`, which becomes its `label`."""
        for child in self.children(over):
            if self.nodes[child].label not in staying:
                self.nodes[child].head = word
        self.nodes[word].head, self.nodes[word].label = self.nodes[over].head, self.nodes[over].label
        self.nodes[over].head, self.nodes[over].label = word, label


def to_universal(nodes: Sequence[Node]) -> list[Analysis]:
    """The nodes are changed on the way."""
    tree = _Tree(nodes)
    for step in (
        _address,
        _small_clause,
        _run_on,
        _preposition,
        _amount,
        _copula,
        _coordination,
        _punctuation,
    ):
        for index in tree.upwards():
            step(tree, index)
    return [Analysis(_upos(node), node.head, _name(tree, index)) for index, node in enumerate(nodes)]


def _address(tree: _Tree, index: int) -> None:
    """A bare noun that a comma sets off is someone spoken to."""
    node = tree.nodes[index]
    if node.label == "npadvmod" and node.head != ROOT and not tree.children(index, ("det", "nummod")):
        edge = min([index, *tree.children(index)]) - 1 if node.head < index else index + 1
        if edge >= 0 and tree.nodes[edge].tag == "," and node.upos != "NUM":
            node.label = "vocative"


def _small_clause(tree: _Tree, index: int) -> None:
    """In "I want you to go", "you" is the object of "want"."""
    node = tree.nodes[index]
    verbs = [index, *tree.children(index, ("aux", "auxpass"))]
    subjects = tree.children(index, ("nsubj", "nsubjpass"))
    is_bare = not any(tree.nodes[verb].tag in _FINITE for verb in verbs) and not tree.children(
        index, ("mark",)
    )
    if node.label == "ccomp" and subjects and is_bare and node.head < index:
        node.label = "xcomp"
        tree.nodes[subjects[0]].head, tree.nodes[subjects[0]].label = node.head, "dobj"


def _run_on(tree: _Tree, index: int) -> None:
    """ClearNLP hangs clauses that are merely side by side from the last, as if it reported them."""
    earlier = [child for child in tree.children(index, ("ccomp",)) if child < index]
    complements = tree.children(index, ("dobj", "attr", "acomp", "xcomp", "ccomp", "prep", "prt", "advmod"))
    is_quoted = any(tree.nodes[child].tag in ("``", "''") for child in tree.children(index))
    if earlier and not is_quoted and max(complements) > index:
        first, node = tree.nodes[earlier[0]], tree.nodes[index]
        first.head, first.label = node.head, node.label
        for clause in (*earlier[1:], index):
            tree.nodes[clause].head, tree.nodes[clause].label = earlier[0], "parataxis"
        for mark in tree.children(index, ("punct",)):
            tree.nodes[mark].head = earlier[0]


def _preposition(tree: _Tree, index: int) -> None:
    node = tree.nodes[index]
    objects = tree.children(index, ("pobj", "pcomp"))
    if not objects and node.label == "prep":  # The "out" of "out of the house".
        objects = [child for child in tree.children(index, ("prep",)) if child > index]
    if objects:
        is_clause = tree.nodes[objects[-1]].upos in ("VERB", "AUX")
        tree.promote(objects[-1], index, "mark" if is_clause else "case")
        promoted = tree.nodes[objects[-1]]
        if promoted.label in ("prep", "dative"):
            on_noun = promoted.head != ROOT and tree.nodes[promoted.head].upos in _NOMINAL
            # "prep" is left for a phrase that may yet turn out to be a predicate.
            promoted.label = (
                ("acl" if on_noun else "advcl") if is_clause else "of-noun" if on_noun else "prep"
            )


def _amount(tree: _Tree, index: int) -> None:
    """A currency sign heads its number."""
    signs = [child for child in tree.children(index, ("nmod", "quantmod")) if tree.nodes[child].tag == "$"]
    if signs:
        tree.promote(signs[0], index, "nummod", staying=("compound",))


def _copula(tree: _Tree, index: int) -> None:
    node = tree.nodes[index]
    if node.lemma != "be" or node.label in ("aux", "auxpass"):
        return
    if tree.children(index, ("expl",)):
        node.upos = "VERB"
        for child in tree.children(index, ("attr",)):
            tree.nodes[child].label = "nsubj"
        return
    nominal = tree.children(index, ("attr", "acomp"))
    later = [child for child in tree.children(index, ("prep", "ccomp", "xcomp")) if child > index]
    adverbs = [
        child
        for child in tree.children(index, ("advmod",))
        if child > index or tree.nodes[child].tag == "WRB"
    ]
    if predicates := nominal or later or adverbs[-1:]:
        node.upos = "AUX"
        tree.promote(predicates[0], index, "cop")


def _coordination(tree: _Tree, index: int) -> None:
    """A conjunction belongs to the conjunct after it, and every conjunct to the first."""
    conjuncts = tree.children(index, ("conj",))
    for word in tree.children(index, ("cc",)):
        tree.nodes[word].head = next((conjunct for conjunct in conjuncts if conjunct > word), index)
    if tree.nodes[index].label == "conj":
        for word in conjuncts:
            tree.nodes[word].head = tree.nodes[index].head
        for mark in tree.children(index, ("punct",)):
            if conjuncts and mark > index:
                tree.nodes[mark].head = tree.nodes[index].head


def _punctuation(tree: _Tree, index: int) -> None:
    """A comma belongs to the phrase that it sets off."""
    phrases = [child for child in tree.children(index) if tree.nodes[child].label != "punct"]
    for mark in tree.children(index, ("punct",)):
        if tree.nodes[mark].tag not in (",", ":", "HYPH"):
            continue
        if mark > index:
            neighbours = [phrase for phrase in phrases if phrase > mark][:1]
        else:
            before = [phrase for phrase in phrases if phrase < mark][-1:]
            neighbours = [phrase for phrase in before if tree.nodes[phrase].label not in _SUBJECTS]
        if neighbours:
            tree.nodes[mark].head = neighbours[0]


def _name(tree: _Tree, index: int) -> str:
    node = tree.nodes[index]
    if node.head == ROOT:
        return "root"
    if node.label == "aux" and node.tag == "TO":
        return "mark"
    if node.label == "of-noun":
        return "nmod"
    return _NAMES.get(node.label, node.label)


def _upos(node: Node) -> str:
    if node.tag == "WRB":
        return "ADV"
    if node.label == "mark" and node.upos == "ADP":
        return "SCONJ"
    return node.upos
