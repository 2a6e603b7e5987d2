import pytest

from posdep.errors import PosdepError
from posdep.formats.conllu import read_blocks, write_sentence

BLOCK = """# text = Don't go
1-2\tDon't\t_\t_\t_\t_\t_\t_\t_\t_
1\tDo\tdo\tAUX\tVB\t_\t3\taux\t_\t_
2\tn't\tnot\tPART\tRB\t_\t3\tadvmod\t_\t_
3\tgo\tgo\tVERB\tVB\t_\t0\troot\t_\t_

"""


def test_a_block_filled_with_its_own_tokens_is_unchanged():
    (block,) = read_blocks(BLOCK.splitlines(), "a")
    assert [(token.text, token.head) for token in block.tokens] == [("Do", 2), ("n't", 2), ("go", -1)]
    assert block.filled(block.tokens) == BLOCK


def test_a_written_sentence_reads_back():
    (block,) = read_blocks(BLOCK.splitlines(), "a")
    (again,) = read_blocks(write_sentence(block.text, block.tokens, "1").splitlines(), "b")
    assert again.tokens == block.tokens


def test_a_short_row_is_refused_with_its_line():
    with pytest.raises(PosdepError, match="a:2: "):
        list(read_blocks(["# text = Go", "1\tGo"], "a"))
