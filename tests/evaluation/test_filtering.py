import pytest

from posdep.evaluation.filtering import IN_ENGLISH, IN_TAMIL, score_filtering
from posdep.stages import Stages

TEXTS = ["You are an idiot.", "The train is late.", "The dog came.", "The bus came."]
REWRITES = [["You are wrong."], ["The train is late.", "The train came late."], [TEXTS[2]], [TEXTS[3]]]


class Dictionary:
    """Translates an insult faithfully, invents one for the train, and knows that a dog is a dog."""

    def translate(self, segments):
        known = {"idiot": "நீ ஒரு முட்டாள்", "train is": "ரயில் ஒரு மடையன்", "dog": "நாய் வந்தது"}
        return [
            [next((tamil for word, tamil in known.items() if word in segment.text), "அது சரியாக வந்தது")]
            for segment in segments
        ]


@pytest.fixture(scope="module")
def stages(pipeline):
    return Stages(pipeline.stages.policy, pipeline.stages.parser, Dictionary, None)


def judge(texts):
    return ["idiot" in text for text in texts]


@pytest.mark.parametrize(
    ("system", "in_tamil", "in_english"),
    [
        ("no filter", 50, 25),
        ("only before", 25, 0),
        ("only after", 0, 25),
        ("whole pipeline", 0, 0),
        ("people's rewrites", 25, 0),
    ],
)
def test_each_filter_removes_its_own_share(stages, system, in_tamil, in_english):
    figures = score_filtering(stages, TEXTS, REWRITES, judge)[system]
    assert (figures[IN_TAMIL], figures[IN_ENGLISH]) == (in_tamil, in_english)


def test_a_notice_does_not_count_against_the_pipeline(stages):
    [result] = stages.translate(["I will kill you."])
    assert stages.policy.categories["threat"].notice in result.translation
    figures = score_filtering(stages, [result.text], [[result.neutral]], judge)
    assert figures["whole pipeline"]["chrF++"] == 100
