import pickle

import pytest
import spacy
from spacy.tokens import Doc

import posdep
from posdep.errors import PosdepError
from posdep.parsers import component
from posdep.parsers.clearnlp import Node, to_universal
from posdep.parsers.with_spacy import DEFAULT, SpacyAnnotator
from posdep.text.lemmas import lemma

UPOS_OF = {"V": "VERB", "N": "NOUN", "J": "ADJ", "P": "PRON", "I": "ADP", "R": "ADV", "D": "DET"}

# Each word is form/Penn tag/head/label, and then head/relation in UD. Heads count from 1.
TREES = [
    (
        "You/PRP/2/nsubj are/VBP/0/ROOT not/RB/2/neg an/DT/5/det idiot/NN/2/attr",
        "5/nsubj 5/cop 5/advmod 5/det 0/root",
    ),
    ("He/PRP/2/nsubj is/VBZ/0/ROOT in/IN/2/prep jail/NN/3/pobj", "4/nsubj 4/cop 4/case 0/root"),
    ("There/EX/2/expl is/VBZ/0/ROOT hope/NN/2/attr", "2/expl 0/root 2/nsubj"),
    ("You/PRP/2/nsubj look/VBP/0/ROOT ill/JJ/2/acomp", "2/nsubj 0/root 2/xcomp"),
    ("Get/VB/0/ROOT out/IN/1/prep of/IN/2/prep town/NN/3/pobj", "0/root 4/case 4/case 1/obl"),
    ("son/NN/0/ROOT of/IN/1/prep mine/NN/2/pobj", "0/root 3/case 1/nmod"),
    ("hit/VBN/0/ROOT by/IN/1/agent cars/NNS/2/pobj", "0/root 3/case 1/obl:agent"),
    ("left/VBD/0/ROOT after/IN/1/prep eating/VBG/2/pcomp", "0/root 3/mark 1/advcl"),
    ("Give/VB/0/ROOT me/PRP/1/dative tea/NN/1/dobj", "0/root 1/iobj 1/obj"),
    ("want/VBP/0/ROOT you/PRP/4/nsubj to/TO/4/aux die/VB/1/ccomp", "0/root 1/obj 4/mark 1/xcomp"),
    ("think/VBP/0/ROOT you/PRP/3/nsubj lie/VBP/1/ccomp", "0/root 3/nsubj 1/ccomp"),
    (
        "cats/NNS/0/ROOT ,/,/1/punct dogs/NNS/1/conj and/CC/3/cc rats/NNS/3/conj",
        "0/root 3/punct 1/conj 5/cc 1/conj",
    ),
    ("Leave/VB/0/ROOT ,/,/1/punct fool/NN/1/npadvmod", "0/root 3/punct 1/vocative"),
    ("Run/VB/3/ccomp ,/,/3/punct hide/VB/0/ROOT it/PRP/3/dobj", "0/root 3/punct 1/parataxis 3/obj"),
    ("paid/VBD/0/ROOT $/$/3/nmod 5/CD/1/dobj", "0/root 1/obj 2/nummod"),
]


@pytest.fixture(scope="module")
def with_spacy():
    if not spacy.util.is_package(DEFAULT):
        pytest.skip(f"{DEFAULT} is not installed, and PyPI does not have it.")
    return posdep.Pipeline(parser="spacy")


@pytest.mark.parametrize(("clearnlp", "universal"), TREES)
def test_heads_are_converted_as_well_as_names(clearnlp, universal):
    nodes = []
    for form, tag, head, label in (word.split("/") for word in clearnlp.split()):
        upos = UPOS_OF.get(tag[0], "X")
        nodes.append(Node(lemma(form.lower(), upos), upos, tag, int(head) - 1, label))
    assert " ".join(f"{word.head + 1}/{word.deprel}" for word in to_universal(nodes)) == universal


def test_rules_read_spacys_trees_and_scores_stay_the_embedded_models(with_spacy, pipeline):
    text = "Good morning. I will kill you."
    ours, theirs = pipeline.check(text), with_spacy.check(text)
    assert [(f.category, f.by) for f in theirs.findings] == [("threat", "rule")]
    assert theirs.scores == ours.scores
    assert theirs.signature.model.startswith(f"{ours.signature.model}+spacy-en_core_web_sm-")
    (sentence,) = with_spacy.parse("You aren’t an idiot.").sentences
    assert [token.deprel for token in sentence] == ["nsubj", "cop", "advmod", "det", "root", "punct"]


@pytest.mark.parametrize(
    "text", ["", "...", "of of of, is is; by $ $ and and", "Hi 🎉 {{x}} வணக்கம் \udcff it is what it is to be"]
)
def test_any_text_gets_a_tree(with_spacy, text):
    for sentence in with_spacy.parse(text).sentences:
        assert [token.head for token in sentence].count(-1) == 1
        for token in sentence:
            for _ in sentence:
                token = token if token.head < 0 else sentence[token.head]
            assert token.deprel == "root"


def test_an_unusable_pipeline_says_what_to_do(tmp_path):
    with pytest.raises(PosdepError, match="python -m spacy download en_core_web_none"):
        SpacyAnnotator("en_core_web_none")
    spacy.blank("en").to_disk(tmp_path)
    with pytest.raises(PosdepError, match="does not parse English"):
        SpacyAnnotator(str(tmp_path))


def test_the_component_puts_findings_on_a_doc():
    nlp = spacy.blank("en")
    checker = nlp.add_pipe(component.KEY)
    rude, plain = nlp.pipe(["Well, you are an idiot.", "Good morning."])
    rude = Doc(nlp.vocab).from_bytes(rude.to_bytes())
    assert [(span.label_, span[-1].text) for span in rude.spans["posdep"]] == [("profanity", "idiot")]
    assert rude._.posdep["findings"][0]["rule"] == rude.spans["posdep"][0].id_
    assert (plain._.posdep["offensive"], len(plain.spans["posdep"])) == (False, 0)
    assert len(pickle.dumps(checker)) < 1000
