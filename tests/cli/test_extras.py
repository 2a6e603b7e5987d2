"""The commands and options that reach pretrained models, other parsers, corpora and Ray."""

import json
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

TREE = "".join(
    f"{number}\t{form}\t_\t{upos}\t_\t_\t{head}\t{deprel}\t_\t_\n"
    for number, (form, upos, head, deprel) in enumerate(
        [
            ("I", "PRON", 3, "nsubj"),
            ("will", "AUX", 3, "aux"),
            ("kill", "VERB", 0, "root"),
            ("you", "PRON", 3, "obj"),
        ],
        1,
    )
)


def test_models_are_listed_with_size_licence_and_quality(run):
    (row,) = [line.split() for line in run("models").out.splitlines() if line.startswith("nllb ")]
    assert {"2.5", "49.1", "CC-BY-NC-4.0"} <= set(row)
    assert run("models", "--json").records[0]["gated"]


@pytest.mark.parametrize(("options", "uses_trees"), [([], True), (["--parser", "embedded"], False)])
def test_a_conllu_file_is_read_a_sentence_at_a_time(run, tmp_path, options, uses_trees):
    (tmp_path / "in.conllu").write_text(f"{TREE}\n{TREE.replace('0', '1')}\n")
    result = run("neutralize", "-i", "in.conllu", "-f", "jsonl", *options)
    threat, broken = result.records
    assert (threat["text"], threat["categories"]) == ("I will kill you", ["threat"])
    assert threat["signature"]["model"].endswith("+conllu") == uses_trees
    assert (result.code, "not a tree" in broken["error"]) == (2, True)


def test_corpus_writes_its_folder_and_sums_up(run, tmp_path):
    (tmp_path / "a.csv").write_text("en,ta\nCome here.,இங்கே வா.\nCome here!,வா.\n", encoding="utf-8")
    result = run("corpus", "a.csv", "--out", "made")
    assert (result.code, "Kept 1 of 2 pairs" in result.err) == (0, True)
    assert json.loads((tmp_path / "made" / "report.json").read_text())["dropped"] == {"duplicate": 1}
    assert "\tCome\tcome\t" in (tmp_path / "made" / "train.en.conllu").read_text()


def test_an_engine_that_reads_far_ahead_gives_the_same_output(run, tmp_path, monkeypatch):
    asked = []

    @contextmanager
    def connected(pipeline, *options):
        asked.append(options)
        yield SimpleNamespace(run=lambda command, texts: getattr(pipeline, command)(list(texts)))

    monkeypatch.setattr("posdep.cluster.connected", connected)
    monkeypatch.setattr("posdep.cli.batching._MOST_UNWRITTEN", 2)
    (tmp_path / "in.txt").write_bytes(b"Hello.\nYou idiot.\n\xed\xa0\x80\n\nBye.\n")
    call = ["check", "-i", "in.txt", "-f", "jsonl", "--encoding", "utf-8"]
    assert run(*call, "--engine", "ray", "--workers", "3") == run(*call)
    assert asked == [(None, 3, 0)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "Hi", "--engine", "ray"], "--input FILE"),
        (["check", "Hi", "--workers", "2"], "for --engine ray"),
        (["parse", "Hi", "--parser", "stanze"], "Did you mean stanza?"),
        (["translate", "Hi", "--model", "indictrans"], "Did you mean indictrans2?"),
        (["corpus", "a.tsv", "--out", "made"], "no such file"),
        (["corpus", "a.tsv", "--out", "made", "--monolingual", "b.txt"], "--back-model"),
    ],
)
def test_faults_are_named(run, arguments, message):
    result = run(*arguments)
    assert (result.code, result.out) == (2, "")
    assert message in result.err
