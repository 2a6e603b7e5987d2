import pytest

from posdep.dravidian.recognition import recognise
from posdep.neural.classifier.shipped import ShippedModels
from posdep.text.words import split_words


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "en"),
        ("la la la", "en"),
        ("🎉 123", "en"),
        ("The train leaves at six.", "en"),
        ("i dont knw why u cant just fix it lol", "en"),
        ("Meena and Ravi went to Thanjavur.", "en"),
        ("The word வணக்கம் is a greeting.", "en"),
        ("வணக்கம் நண்பா", "ta"),
        ("இந்த movie ரொம்ப super", "ta"),
        ("പടം കൊള്ളാം", "ml"),
        ("यह बहुत अच्छा है", "other"),
        ("Это очень хорошо", "other"),
        ("Yo no sé por qué el tren es muy lento.", "other"),
        ("tum bahut acche ho", "other"),
    ],
)
def test_settled_without_a_model(text, code):
    assert recognise(split_words(text), None).code == code


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("intha padam romba nalla irukku", "ta"),
        ("naan naalaiku veetuku varen", "ta"),
        ("ente ponno njan ithu kandu, adipoli aanu", "ml"),
        ("lmao bruh smh", "en"),
        ("ur sooo dumbbb lmaooo", "en"),
        ("Narendra Modi visits Varanasi", "en"),
    ],
)
def test_settled_by_the_model(text, code):
    assert recognise(split_words(text), ShippedModels()).code == code
