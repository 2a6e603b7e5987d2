import gzip
import json
import os
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from posdep.formats.reading import read_records

ROWS = [
    "id,text,status\n",
    '1,"You are an idiot.\nReally, “you”.",new\n',
    "2,=1+1,@old\n",
    "3,a,b,c\n",
    "4,வணக்கம்,\n",
]


def write(rows):
    Path("in.csv").write_text("".join(rows), encoding="utf-8")


def content(name):
    if name.endswith(".xlsx"):
        return list(openpyxl.load_workbook(name).active.values)
    return gzip.decompress(Path(name).read_bytes()) if name.endswith(".gz") else Path(name).read_bytes()


@pytest.mark.parametrize("name", ["out.csv", "out.tsv", "out.xlsx", "out.jsonl", "out.csv.gz"])
def test_the_inputs_columns_are_kept(run, name):
    write(ROWS)
    result = run("neutralize", "--input", "in.csv", "--output", name)
    assert (result.code, result.out) == (2, "")
    first, _, bad, last = (record.fields for record in read_records(Path(name)))
    assert (first["id"], first["input_status"], first["status"]) == ("1", "new", "neutralized")
    assert first["text"] == "You are an idiot.\nReally, “you”."
    assert bad["error"].startswith("Line 5: ")
    assert last["neutral"] == "வணக்கம்"


def test_a_spreadsheet_gets_no_formula(run):
    write(ROWS)
    for name in ("out.csv", "out.xlsx"):
        run("neutralize", "--input", "in.csv", "--output", name)
    assert content("out.csv").startswith(b"\xef\xbb\xbfid,")
    assert b"\n2,'=1+1,'@old,'=1+1," in content("out.csv")
    cell = openpyxl.load_workbook("out.xlsx").active["B3"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_a_workbooks_values_keep_their_types(run):
    book = openpyxl.Workbook()
    book.active.append(["when", "stars", "text"])
    book.active.append([datetime(2024, 1, 2), 4.5, "Hello"])
    book.save("in.xlsx")
    run("check", "--input", "in.xlsx", "--output", "out.xlsx")
    assert content("out.xlsx")[1][:4] == (datetime(2024, 1, 2), 4.5, "Hello", False)
    assert run("check", "--input", "in.xlsx", "--format", "jsonl").records[0]["when"] == "2024-01-02 00:00:00"


def test_a_text_too_long_for_a_cell_says_that_it_was_cut(run):
    run("check", "\x07" + " " * 40_000 + "x", "--output", "out.xlsx")
    text = content("out.xlsx")[1][0]
    assert (text[:4], len(text), text[-5:]) == ("\\x07", 32_767, "more]")


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_no_run_overwrites_its_input(run, link):
    write(ROWS)
    link("in.csv", "out.csv")
    assert "is the input too" in run("check", "--input", "in.csv", "--output", "out.csv").err
    assert Path("in.csv").read_text(encoding="utf-8") == "".join(ROWS)


def test_a_fault_in_the_call_leaves_an_earlier_output_alone(run):
    Path("out.csv").write_text("earlier")
    assert run("check", "Hi", "--policy", "none", "--output", "out.csv").code == 2
    assert Path("out.csv").read_text() == "earlier"


@pytest.mark.parametrize("name", ["out.csv", "out.tsv", "out.xlsx", "out.jsonl", "out.jsonl.gz", "out.txt"])
def test_a_resumed_run_equals_a_whole_one(run, name):
    write(ROWS[:3])
    run("neutralize", "--input", "in.csv", "--output", name, "--resume")
    write(ROWS)
    assert (
        "4 records (2 done before)"
        in run("neutralize", "--input", "in.csv", "--output", name, "--resume").err
    )
    run("neutralize", "--input", "in.csv", "--output", f"whole-{name}")
    assert content(name) == content(f"whole-{name}")


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl", "out.jsonl.gz"])
def test_a_file_cut_anywhere_is_resumed(run, name):
    write([*ROWS[:2], ROWS[4]])
    run("check", "--input", "in.csv", "--output", name)
    data, whole = Path(name).read_bytes(), content(name)
    cuts = [data.find(b"Really"), len(data) // 2, len(data) - 30, len(data) - 1, len(data)]
    for cut in cuts:
        Path(name).write_bytes(data[:cut])
        assert run("check", "--input", "in.csv", "--output", name, "--resume").code == 1
        assert content(name) == whole


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl", "out.xlsx"])
@pytest.mark.parametrize("again", [["check", "Bye", "Hi"], ["check", "Hi"], ["neutralize", "Hi", "Bye"]])
def test_another_runs_output_is_not_resumed(run, name, again):
    run("check", "Hi", "Bye", "--output", name)
    before = content(name)
    assert "Cannot resume" in run(*again, "--output", name, "--resume").err
    assert content(name) == before


def test_keys_of_the_input_never_pass_for_results(run):
    Path("in.jsonl").write_text(json.dumps({"body": "Hi", "text": 1, "error": 2, "input_error": [3]}))
    (record,) = run("check", "--input", "in.jsonl", "--column", "body", "--format", "jsonl").records
    assert "error" not in record
    assert [record[key] for key in ("text", "input_text", "input_input_error", "input_error")] == [
        "Hi",
        1,
        2,
        [3],
    ]
