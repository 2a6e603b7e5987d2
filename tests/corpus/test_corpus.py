import csv
import json
from collections import Counter

import pytest

from posdep.corpus.cleaning import Limits, fault, tidied
from posdep.corpus.preparing import Plan, prepare
from posdep.corpus.rows import Columns
from posdep.errors import PosdepError
from posdep.formats.conllu import read_blocks
from posdep.neural.training.corpora import Folders
from posdep.neural.training.pairs import read_pairs
from posdep.neural.training.recipe import ParallelCorpus
from posdep.text.words import split_words

PARTS = ("train", "dev", "test")


def pair(number):
    return f"The train leaves at {number}.", f"ரயில் {number} மணிக்குப் புறப்படும்."


def table(path, rows, header=("en", "ta")):
    path.write_text("".join("\t".join(row) + "\n" for row in [header, *rows]), encoding="utf-8")
    return path


def read(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("க\u0bc6\u0bbeடு", "க\u0bcaடு"),
        ("க\u0bc6\u200d\u0bbeடு", "க\u0bcaடு"),
        (" “It’s\u00a0late…”\r\n\0Go\ue000 ", '"It\'s late..." Go'),
    ],
)
def test_text_is_tidied(typed, tidy):
    assert tidied(typed) == tidy


@pytest.mark.parametrize(
    ("english", "tamil", "cause"),
    [
        ("Ask Meenakshi Sundaram.", "மீனாட்சி சுந்தரத்திடம் கேளுங்கள்.", None),
        ("See https://example.org/a/long/path", "https://example.org/a/long/path பார்", None),
        ("Hello", " ", "empty"),
        ("Hello!", "வணக்கம்!", "too short"),
        ("go " * 21, "போ " * 21, "too long"),
        ("Come here.", "இங்கே வா. " * 9, "unequal lengths"),
        ("padam romba nalla irukku", "படம் நன்றாக இருக்கிறது", "not English"),
        ("el tren sale temprano", "ரயில் சீக்கிரம் புறப்படும்", "not English"),
        ("இங்கே வா", "come here", "not English"),
        ("Come here.", "ഇവിടെ വരൂ.", "not Tamil"),
        ("Come here.", "Come here.", "not Tamil"),
    ],
)
def test_pairs_are_filtered_by_language_and_length(english, tamil, cause):
    assert fault(split_words(english), tamil, Limits(2, 20)) == cause


def test_each_stratum_is_split_80_10_10_the_same_way_every_time(tmp_path):
    rows = [(*pair(number), "news" if number < 100 else "chat") for number in range(120)]
    plan = Plan(
        [table(tmp_path / "a.tsv", rows, ("English", "Tamil", "kind"))], Columns("English", "tamil", "kind")
    )
    report = prepare(plan, tmp_path / "one")
    sizes = [{"news": 80, "chat": 16}, {"news": 10, "chat": 2}, {"news": 10, "chat": 2}]
    assert [report[part] for part in PARTS] == sizes
    parts = [read(tmp_path / "one" / f"{part}.tsv") for part in PARTS]
    assert Counter((r["en"], r["ta"], r["stratum"]) for part in parts for r in part) == Counter(rows)
    prepare(plan, tmp_path / "two")
    assert read(tmp_path / "two" / "test.tsv") == parts[2]
    prepare(Plan(plan.files, plan.columns, seed=1), tmp_path / "three")
    assert read(tmp_path / "three" / "test.tsv") != parts[2]


def test_copies_and_test_sentences_are_dropped_with_their_causes(tmp_path):
    rows = [
        pair(1),
        ("THE TRAIN  leaves at 1", pair(2)[1]),
        (pair(3)[0], pair(1)[1]),
        pair(4),
        pair(5),
        pair(6),
    ]
    (tmp_path / "held.txt").write_text(pair(5)[1], encoding="utf-8")
    held = [table(tmp_path / "held.tsv", [(pair(4)[0], "வேறு")]), tmp_path / "held.txt"]
    report = prepare(Plan([table(tmp_path / "a.tsv", rows)], test_sets=held), tmp_path / "out")
    dropped = [(row["cause"], row["origin"][-1]) for row in read(tmp_path / "out" / "dropped.tsv")]
    assert dropped == [("duplicate", "3"), ("duplicate", "4"), ("in a test set", "5"), ("in a test set", "6")]
    assert (report["read"], report["train"]) == (6, {"a.tsv": 2})


def test_back_translations_go_only_into_training_and_repeat_nothing(tmp_path):
    english = {pair(n)[1]: pair(n)[0] for n in range(100, 120)} | {"வேறு ரயில் புறப்படும்.": pair(0)[0]}
    (tmp_path / "ta.txt").write_text("\n".join([*english, pair(1)[1], "not tamil"]), encoding="utf-8")
    plan = Plan([table(tmp_path / "a.tsv", map(pair, range(10)))], monolingual=[tmp_path / "ta.txt"])
    report = prepare(plan, tmp_path / "out", back_translate=lambda texts: [english[text] for text in texts])
    assert [report[part] for part in PARTS] == [
        {"a.tsv": 8, "back-translated": 20},
        {"a.tsv": 1},
        {"a.tsv": 1},
    ]
    assert report["dropped"] == {"duplicate": 2, "not Tamil": 1}


def test_rows_get_rule_labels_and_trees(tmp_path, pipeline):
    rows = [("Hello. You are an idiot.", "வணக்கம். நீ ஒரு முட்டாள்."), pair(6)]
    prepare(Plan([table(tmp_path / "a.tsv", rows)]), tmp_path / "out", pipeline)
    rude, plain = sorted(read(tmp_path / "out" / "train.tsv"), key=lambda row: row["origin"])
    assert (rude["label"], plain["label"], plain["spans"]) == ("profanity", "none", "[]")
    assert [rude["en"][start:end][-5:] for start, end in json.loads(rude["spans"])] == ["idiot"]
    blocks = read_blocks((tmp_path / "out" / "train.en.conllu").read_text("utf-8").splitlines(), "trees")
    trees = {block.lines[0].split()[-1]: block.tokens for block in blocks}
    assert trees.keys() == {f"{rude['id']}-1", f"{rude['id']}-2", f"{plain['id']}-1"}
    assert trees[f"{plain['id']}-1"][1].upos == "NOUN"


@pytest.mark.parametrize(
    ("rows", "columns", "out", "message"),
    [
        ([pair(1)], Columns(target="tamil"), "out", "no column tamil"),
        ([pair(1)], Columns(stratum="kind"), "out", "no column kind"),
        ([pair(1)[::-1]], Columns(), "out", "No pair is left of 1"),
        ([pair(1)], Columns(), ".", "is not empty"),
    ],
)
def test_faults_are_named(tmp_path, rows, columns, out, message):
    with pytest.raises(PosdepError, match=message):
        prepare(Plan([table(tmp_path / "train.tsv", rows)], columns), tmp_path / out)


@pytest.mark.parametrize(("clean", "count"), [(False, 2), (True, 1)])
def test_a_recipe_filters_only_when_it_asks_to(tmp_path, clean, count):
    table(tmp_path / "a.tsv", [pair(1), ("Come here.", "Come here."), ("Hello.", "\u200b")])
    pairs = read_pairs(Folders(tmp_path, tmp_path), ParallelCorpus(files="a.tsv", clean=clean))
    assert len(list(pairs)) == count
