import doctest
import subprocess
import sys
from itertools import count, islice

import pytest

import posdep
from posdep import api


def test_the_docstrings_example():
    assert doctest.testmod(api) == (0, 3)


def test_results_have_the_contracts_keys():
    checked = {"text", "offensive", "categories", "scores", "findings", "suppressed", "signature"}
    neutralized = checked | {"neutral", "status", "changes", "warnings"}
    assert checked <= posdep.check("You idiot.").to_dict().keys()
    assert neutralized <= posdep.neutralize("You idiot.").to_dict().keys()
    record = posdep.translate("You idiot.").to_dict()
    assert neutralized | {"translation"} <= record.keys()
    finding = {"category", "severity", "start", "end", "by", "message", "rule", "source", "trace"}
    assert finding <= record["findings"][0].keys()
    assert record["signature"].keys() == {"version", "policy", "model"}
    assert record["scores"].keys() == {"hate", "profanity", "sarcasm", "threat"}


def test_an_endless_iterable_is_streamed(pipeline):
    results = pipeline.check("Good morning." if number % 2 else "You idiot." for number in count())
    assert [result.offensive for result in islice(results, 3)] == [True, False, True]


def test_a_long_record_is_read_to_its_end(pipeline):
    text = "The shop is shut today. " * 4200 + "I will kill you."
    (finding,) = pipeline.check(text).findings
    assert text[finding.start : finding.end] == "I will kill you"


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("x" * 1_000_001, {}, "limit"),
        ([None], {}, "must be a string"),
        ("hi", {"mode": "fathful"}, "Did you mean faithful"),
        ("hi", {"beam": 0}, "beam"),
        ("hi", {"policy": "no-such-folder"}, "no-such-folder"),
    ],
    ids=["long", "type", "mode", "beam", "policy"],
)
def test_faults_are_named(text, options, message):
    with pytest.raises(posdep.PosdepError, match=message):
        list(posdep.Pipeline(**options).check(text))


def test_translating_imports_no_heavy_library():
    heavy = "{'torch', 'transformers', 'spacy', 'sklearn', 'networkx'}"
    script = f"import posdep, sys; posdep.translate('You idiots.'); print(sorted({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


def test_an_edited_policy_is_read_again(tmp_path):
    (tmp_path / "policy.yaml").write_text("allow: [darn]")
    assert posdep.check("This damn box.", policy=tmp_path).offensive
    (tmp_path / "policy.yaml").write_text("allow: [damn]")
    assert not posdep.check("This damn box.", policy=tmp_path).offensive
