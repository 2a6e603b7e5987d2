import json
import shutil
import subprocess
import sys
from unittest.mock import Mock

import pytest
from huggingface_hub.errors import GatedRepoError, RepositoryNotFoundError

import posdep
from posdep.errors import PosdepError
from posdep.neural.backbones import hub
from posdep.neural.backbones.backbone import Backbone, open_backbone
from posdep.neural.backbones.catalogue import Place, locate
from posdep.neural.backbones.devanagari import to_devanagari, to_tamil
from posdep.neural.backbones.languages import ENGLISH, INTO_ENGLISH, INTO_TAMIL, Direction, Language
from posdep.neural.backbones.stand_ins import stand_ins
from posdep.neural.backbones.translator import PretrainedTranslator
from posdep.segments import Segment, slot_mark
from posdep.text.protected import protected_runs
from posdep.text.words import split_words

FAMILIES = ["indictrans", "indictrans-1b", "m2m_100", "mbart", "marian", "t5", "mt5"]
A, B = slot_mark(0), slot_mark(1)


def segment(text, **options):
    words = split_words(text)
    return Segment(text, tuple(words), tuple(protected_runs(words)), **options)


@pytest.mark.parametrize("int8", ["0", "1"])
@pytest.mark.parametrize("family", FAMILIES)
def test_each_family_translates_with_slots_and_bans(tiny, monkeypatch, family, int8):
    monkeypatch.setenv("POSDEP_INT8", int8)
    translator = PretrainedTranslator(locate(tiny(family)), beam=2)
    cases = {
        segment("We sold the pen."): "நாங்கள் பேனாவை விற்றோம்.",
        segment("I saw the book in 1990."): f"நான் {A} இல் புத்தகத்தை பார்த்தேன்.",
        segment("I saw @ravi_k there."): f"நான் அங்கே {A}ஐ பார்த்தேன்.",
        segment("He saw the house."): "முட்டாள் வீட்டை பார்த்தான்.",
    }
    *found, polite = translator.translate([*cases, segment("He saw the house.", banned=("முட்டாள்",))])
    assert [candidates[0] for candidates in found] == list(cases.values())
    assert not any("முட்டாள்" in candidate for candidate in polite)
    assert {len(candidates) for candidates in found} == {2}
    assert translator.translate([segment("We sold the pen.")])[0][0] == found[0][0]


def test_the_pipeline_checks_with_the_embedded_model_and_validates_the_tamil(tiny, pipeline):
    own = posdep.Pipeline(model=tiny("m2m_100"), beam=1)
    linked, rude = own.translate(["I saw https://example.org/a_b?x=1 there.", "He saw the house."])
    assert "அங்கே https://example.org/a_b?x=1 ஐ" in linked.translation
    assert rude.translation == "அவன் வீட்டை பார்த்தான்."
    assert [(change.language, change.strategy) for change in rude.changes] == [("ta", "decode-again")]
    embedded = pipeline.check("He saw the house.")
    assert rude.scores == embedded.scores
    assert rude.signature.model == f"{embedded.signature.model}+m2m_100"


def test_a_sentence_longer_than_the_model_is_translated_in_parts(tiny):
    vocabulary = open_backbone(locate(tiny("mbart")), INTO_TAMIL).vocabulary
    words = split_words("we sold the pen and " * 30 + "a" * 5000)
    parts = list(vocabulary.fitting(words))
    assert [word for part in parts for word in part] == words
    assert max(len(vocabulary.window([part]).ids) for part in parts) <= 66


def test_the_int8_copy_is_kept_until_the_weights_change(tiny, tmp_path, monkeypatch):
    place = locate(shutil.copytree(tiny("marian"), tmp_path / "copy"))
    PretrainedTranslator(place, 1)
    monkeypatch.setattr(Backbone, "load", Mock(side_effect=PosdepError("converted again")))
    PretrainedTranslator(place, 1)
    (tmp_path / "copy" / "model.safetensors").touch()
    with pytest.raises(PosdepError, match="converted again"):
        PretrainedTranslator(place, 1)


def test_indictrans_translates_back(tiny):
    translator = PretrainedTranslator(locate(tiny("indictrans-ta-en")), 1, INTO_ENGLISH)
    found = translator.translate_plainly(["நாங்கள் பேனாவை விற்றோம். அவன் வீட்டை பார்த்தான்.", ""])
    assert found == ["We sold the pen. He saw the house.", ""]


@pytest.mark.parametrize(
    ("text", "source", "output", "marked"),
    [
        ("Pay ₹50 for 5 pens", "Pay 731 for 5 pens", "5 பேனாவுக்கு 731 தா", f"{B} பேனாவுக்கு {A} தா"),
        ("Ask @a about 731", "Ask 732 about 731", "731-ஐ 732-இடம்", f"{B}-ஐ {A}இடம்"),
        ("5 and 5", "5 and 5", "5 5 5", f"{A} {B} {B}"),
        ("At 6:30 or 6", "At 6:30 or 6", "6:30, 16, 6.5", f"{A}, 16, 6.5"),
        ("Hi {{name}}", "Hi 731", f"{B}வணக்கம்", "வணக்கம்"),
    ],
)
def test_protected_spans_travel_as_numbers(text, source, output, marked):
    given = segment(text)
    found = stand_ins(given.words, dict(enumerate(given.slots)))
    assert " ".join(word.text for word in found.words) == source
    assert found.marked(output) == marked


@pytest.mark.parametrize(
    ("tamil", "devanagari"),
    [("தமிழ் நன்று.", "तमिऴ् नऩ्ऱु ."), ('"சரி" (2,45,000.50)', '" चरि " ( 2,45,000.50 )')],
)
def test_tamil_goes_into_devanagari_and_back(tamil, devanagari):
    assert (to_devanagari(tamil), to_tamil(devanagari)) == (devanagari, tamil)


def test_sounds_that_tamil_lacks_are_folded():
    assert to_tamil("भारत गाधा ज़ ।") == "பாரத காதா ஜ."


@pytest.mark.parametrize(
    ("family", "damage", "direction", "message"),
    [
        ("xlm-roberta", {}, INTO_TAMIL, "until it is fine-tuned"),
        ("marian", {}, INTO_ENGLISH, "does not translate Tamil into English"),
        ("indictrans", {}, INTO_ENGLISH, "does not translate Tamil into English"),
        ("mbart", {"config.json": '{"model_type": "gpt2"}'}, INTO_TAMIL, "of type gpt2"),
        ("mbart", {"config.json": "{"}, INTO_TAMIL, "Cannot open"),
        ("mbart", {"model.safetensors": "cut short"}, INTO_TAMIL, "Cannot open"),
        ("mbart", {"model.safetensors": None}, INTO_TAMIL, "has no weights"),
        ("indictrans", {"dict.TGT.json": None}, INTO_TAMIL, "dict.TGT.json"),
    ],
)
def test_an_unsuitable_folder_is_refused(tiny, tmp_path, family, damage, direction, message):
    folder = shutil.copytree(tiny(family), tmp_path / "model")
    for name, content in damage.items():
        (folder / name).unlink() if content is None else (folder / name).write_text(content)
    with pytest.raises(PosdepError, match=message):
        PretrainedTranslator(locate(folder), 1, direction)


@pytest.mark.parametrize(
    ("model", "refusal", "message"),
    [
        ("indictrans2", GatedRepoError, "huggingface.co/ai4bharat/.*hf auth login.*nllb"),
        ("someone/nothing", RepositoryNotFoundError, "no such model on the hub"),
        ("nllb", ConnectionError, "Cannot download facebook/nllb-200-distilled-600M.*give its folder"),
        ("mt5", None, "until it is fine-tuned"),
        ("nlb", None, "Did you mean nllb"),
        ("./models/gone", None, "not a model folder"),
    ],
)
def test_a_model_that_cannot_be_had_says_what_to_do(monkeypatch, model, refusal, message):
    options = {} if refusal is ConnectionError else {"response": Mock(headers={})}
    monkeypatch.setattr(hub, "snapshot_download", Mock(side_effect=refusal and refusal("No.", **options)))
    with pytest.raises(PosdepError, match=message):
        PretrainedTranslator(locate(model), 1)


def test_only_one_copy_of_the_weights_is_fetched(tmp_path, monkeypatch):
    (tmp_path / "model.safetensors").touch()
    monkeypatch.setattr(hub, "snapshot_download", download := Mock(return_value=tmp_path))
    assert hub.fetch_weights(Place("some/model")) == [tmp_path / "model.safetensors"]
    assert not any(".bin" in pattern for pattern in download.call_args.kwargs["allow_patterns"])


def test_real_weights_translate_and_carry_a_link():
    """T5 is the one real translator small enough to test on. It knows German, not Tamil."""
    place = Place("google-t5/t5-small")
    try:
        hub.fetch_weights(place)
    except PosdepError as error:
        pytest.skip(str(error))
    with pytest.raises(PosdepError, match="cannot write Tamil"):
        PretrainedTranslator(place, 1)
    translator = PretrainedTranslator(place, 2, Direction(ENGLISH, Language("German", "de", "", "", "e n")))
    house, link = translator.translate([segment("The house is small."), segment("Please write to a@b.org.")])
    assert house[0] == "Das Haus ist klein."
    assert link[0] == f"Bitte schreiben Sie an {A}."


def test_the_extras_are_not_imported_until_they_are_used():
    script = (
        "import json, sys, posdep, posdep.cli.main\n"
        "name = posdep.check('Hello', model='nllb').signature.model\n"
        "print(json.dumps([name, list(sys.modules)]))"
    )
    name, modules = json.loads(subprocess.check_output([sys.executable, "-c", script]))
    assert name.endswith("+facebook/nllb-200-distilled-600M")
    assert not {"torch", "transformers", "ctranslate2", "huggingface_hub", "spacy", "stanza", "ray"} & set(
        modules
    )


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr("posdep.extras.find_spec", lambda _: None)
    with pytest.raises(PosdepError, match=r"pip install '\.\[pretrained\]'"):
        posdep.Pipeline(model="nllb")
