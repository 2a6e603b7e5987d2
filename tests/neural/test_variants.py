import pytest

from posdep.formats.conllu import Block
from posdep.neural.training.variants import variants


def tree(annotated):
    rows = [token.split("/") for token in annotated.split()]
    lines = (
        f"{n}\t{w}\t{lemma}\t{upos}\t_\t_\t{head}\t{rel}\t_\t_"
        for n, (w, lemma, upos, head, rel) in enumerate(rows, 1)
    )
    return Block(tuple(lines)).tokens


@pytest.mark.parametrize(
    ("annotated", "expected"),
    [
        (
            "She/she/PRON/2/nsubj broke/break/VERB/0/root them/they/PRON/2/obj ././PUNCT/2/punct",
            ["They were broken by her ."],
        ),
        (
            "We/we/PRON/3/nsubj can/can/AUX/3/aux fix/fix/VERB/0/root it/it/PRON/3/obj",
            ["It can be fixed by us"],
        ),
        (
            "Go/go/VERB/0/root if/if/SCONJ/4/mark it/it/PRON/4/nsubj rains/rain/VERB/1/advcl "
            "!/!/PUNCT/1/punct",
            ["If it rains , go !"],
        ),
        ("Birds/bird/NOUN/2/nsubj sing/sing/VERB/0/root", []),
    ],
)
def test_variants(annotated, expected):
    assert list(variants(tree(annotated))) == expected
