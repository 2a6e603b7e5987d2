import pickle

import pytest

import posdep
from posdep.errors import PosdepError
from posdep.formats.parsed_text import read_parsed
from posdep.formats.text_file import open_text


def block(words):
    """From `form/UPOS/head/relation/misc` for each word."""
    rows = []
    for number, word in enumerate(words.split(), 1):
        form, upos, head, deprel, misc = [*word.split("/"), "_"][:5]
        rows.append("\t".join([str(number), form, "_", upos, "_", "_", head, deprel, "_", misc]))
    return "\n".join(rows) + "\n\n"


@pytest.fixture
def read(tmp_path):
    def read(*blocks):
        (tmp_path / "in.conllu").write_text("".join(blocks), encoding="utf-8")
        return list(read_parsed(open_text(tmp_path / "in.conllu")))

    return read


def test_rules_read_the_files_own_trees(read, pipeline):
    threat, nonsense, bare = read(
        block("I/PRON/3/nsubj will/AUX/3/aux kill/VERB/0/root you/PRON/3/obj"),
        block("I/X/0/root will/X/1/flat:foreign kill/ODD/1/odd you/X/1/flat"),
        block("I/_/_/_ will/_/_/_ kill/_/_/_ you/_/_/_"),
    )
    given = posdep.Pipeline(parser="conllu")
    texts = pickle.loads(pickle.dumps([threat.text, nonsense.text, bare.text]))
    trees = [[(t.upos, t.deprel) for t in document.sentences[0]] for document in given.parse(texts)]
    assert trees[1] == [("X", "root"), ("X", "flat"), ("X", "dep"), ("X", "flat")]
    assert given.parse(bare.text) == pipeline.parse("I will kill you")
    result = given.neutralize(threat.text)
    assert (result.findings[0].by, result.status) == ("rule", "neutralized")
    assert "kill" not in result.neutral
    assert result.signature.model.endswith("+conllu")


def test_a_sentence_is_spaced_as_it_was_typed(read):
    words = block("I/PRON/2/nsubj do/AUX/0/root n't/PART/2/advmod !/PUNCT/2/punct").splitlines(keepends=True)
    joined = "2-3\tdon't" + "\t_" * 7 + "\tSpaceAfter=No\n"
    first, second = read("# text = x\n", words[0], joined, *words[1:], block("Go/VERB/0/root/SpaceAfter=No"))
    assert [(str(record.text), record.line) for record in (first, second)] == [("I don't!", 1), ("Go", 8)]
    assert [first.text[token.start : token.end] for token in first.text.tokens] == ["I", "do", "n't", "!"]


@pytest.mark.parametrize(
    "words",
    ["a/X/0/root b/X/3/dep c/X/2/dep", "a/X/0/root b/X/0/root", "a/X/0/root b/X/9/dep", "a/X/0/root b/X/_/_"],
)
def test_a_broken_tree_spoils_only_its_record(read, words):
    broken, whole = read(block(words), block("Go/VERB/0/root"))
    assert "not a tree" in broken.error
    assert whole.error is None


@pytest.mark.parametrize(
    ("parser", "message"),
    [("spacey", "Did you mean spacy"), ("spacy", r"\[spacy\]"), ("stanza:folder", r"\[stanza\]")],
)
def test_a_wrong_or_missing_parser_is_named(monkeypatch, parser, message):
    monkeypatch.setattr("posdep.extras.find_spec", lambda _: None)
    with pytest.raises(PosdepError, match=message):
        posdep.Pipeline(parser=parser)
