import pytest

import posdep
from posdep.neural.classifier.shipped import ShippedModels
from posdep.stages import Stages

TAMIL_INSULT = "இவன் எல்லாம் ஒரு ஆளா, வெக்கமே இல்லையாடா உனக்கு நாய் மாதிரி பேசுற"


class Calm:
    """Classifiers that flag only a sentence with the word கெட்ட, beside the shipped statistics."""

    name, labels = "calm", ("clean", "offensive")

    def __init__(self):
        self.language, self.statistics = ShippedModels().language, ShippedModels().statistics

    def abuse(self, language):
        return self

    def scores(self, texts):
        return [{"offensive": 0.99 if "கெட்ட" in text else 0.0} for text in texts]


class Echo:
    name = "echo"

    def translate(self, segments):
        return [["மொழிபெயர்ப்பு"] for _ in segments]


@pytest.fixture(scope="module")
def stages(pipeline):
    def make(action=None, lang=None, models=None, policy=pipeline.stages.policy):
        return Stages(policy, pipeline.stages.parser, Echo, action, dravidian=models or Calm(), lang=lang)

    return make


@pytest.mark.parametrize(
    ("text", "found", "rule"),
    [
        ("நீ ஒரு முட்டாள்.", "முட்டாள்", "tamil.stupidity"),
        ("நீங்க எல்லாம் muttaalgal தான்", "muttaalgal", "tamil.stupidity"),
        ("avan oru porambokku da", "porambokku", "tamil.insult"),
        ("unna konnuduven da", "konnuduven", "tamil.threat"),
        ("வணக்கம். இது கெட்ட பேச்சு. நன்றி.", "இது கெட்ட பேச்சு.", None),
    ],
)
def test_findings(stages, text, found, rule):
    (result,) = stages().check([text])
    assert [(text[f.start : f.end], f.rule) for f in result.findings] == [(found, rule)]
    assert (result.language, result.signature.model.endswith("+calm")) == ("ta", True)


@pytest.mark.parametrize(
    "text", ["kallu mela ukkaru da", "நாய் குரைக்கிறது.", "avan potta paatu romba nalla irukku"]
)
def test_clean(stages, text):
    assert not stages().check([text])[0].offensive


def test_english_rules_still_read_english_words(stages):
    (result,) = stages().check(["intha padam romba fucking mosam da"])
    assert [result.text[f.start : f.end] for f in result.findings] == ["fucking"]


def test_plain_english_loads_no_model(stages):
    class Refusing:
        def __getattr__(self, name):
            raise AssertionError(name)

    results = stages(models=Refusing()).translate(["You are an idiot.", "Meena will be at the shop."])
    assert [result.language for result in results] == ["en", "en"]


@pytest.mark.parametrize(
    ("text", "translation", "status"),
    [
        ("வணக்கம் நண்பா!", "வணக்கம் நண்பா!", "clean"),
        ("இந்த movie ரொம்ப நல்லது", "இந்த movie ரொம்ப நல்லது", "clean"),
        ("enna da ithu?", "என்ன டா இது?", "clean"),
        ("Good morning. எல்லோரும் நாளை வாருங்கள்.", "மொழிபெயர்ப்பு. எல்லோரும் நாளை வாருங்கள்.", "clean"),
        ("அந்த முட்டாளைப் பார்.", "அந்த நபரைப் பார்.", "neutralized"),
        ("avan oru muttaal da", "அவன் ஒரு நபர் டா", "neutralized"),
        ("intha padam romba ketta padam", "***", "masked"),
    ],
)
def test_translate_validates_tamil_and_tanglish(stages, text, translation, status):
    (result,) = stages().translate([text])
    assert (result.translation, result.status, bool(result.changes)) == (
        translation,
        status,
        status != "clean",
    )


def test_a_replacement_in_tanglish_is_in_latin_letters(stages):
    assert stages().neutralize(["avan oru muttaal da"])[0].neutral == "avan oru nabar da"


@pytest.mark.parametrize(("text", "name"), [("പടം കൊള്ളാം", "Malayalam"), ("यह अच्छा है", "another script")])
def test_another_language_is_withheld_unless_the_mode_is_faithful(stages, pipeline, text, name):
    (withheld,), (kept,) = stages().translate([text]), stages("flag").translate([text])
    assert (withheld.translation, withheld.status) == (pipeline.stages.policy.withheld.ta, "blocked")
    assert (kept.translation, kept.status) == (text, "clean")
    assert name in withheld.warnings[0] and name in kept.warnings[0]


def test_a_given_language_is_not_questioned(stages):
    assert stages(lang="ta").translate(["Madurai"])[0].translation == "மதுரை"
    assert stages(lang="en").check(["enna da ithu"])[0].language == "en"


@pytest.mark.parametrize(
    ("text", "offensive"),
    [(TAMIL_INSULT, True), ("എടാ മൈരേ പോടാ", True), ("நாளை மழை பெய்யும்.", False), ("പടം കൊള്ളാം", False)],
)
def test_the_shipped_classifiers(pipeline, text, offensive):
    assert [finding.by for finding in pipeline.check(text).findings] == ["model"] * offensive


def test_an_allowed_word_is_hidden_from_the_classifier(tmp_path):
    (tmp_path / "policy.yaml").write_text("version: 1\nallow: [முட்டாள்]\n", encoding="utf-8")
    assert not posdep.Pipeline(policy=tmp_path).check("முட்டாள்கள் பற்றிய கதை").offensive


def test_neutralising_twice_changes_nothing_more(pipeline):
    once = [result.neutral for result in pipeline.neutralize([TAMIL_INSULT, "dei muttal, enna panra"])]
    assert [result.neutral for result in pipeline.neutralize(once)] == once
