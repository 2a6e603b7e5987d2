import csv
import gzip
import io
import json
import random

import openpyxl
import pytest

from posdep.errors import PosdepError
from posdep.formats.decoding import decode
from posdep.formats.reading import read_arguments, read_records

TABLE = 'id,text\n1,"Café, “nice”"\n2,Bye\n'
TEXTS = ["Café, “nice”", "Bye"]


@pytest.fixture
def read(tmp_path):
    def read(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_records(path, **options)

    return read


def texts(records):
    return [None if record.error else record.text for record in records]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", TABLE),
        ("a.CSV.gz", gzip.compress(TABLE.encode())),
        *(("a.csv", TABLE.encode(name)) for name in ("utf-8-sig", "utf-16", "utf-32", "cp1252")),
        *(("a.csv", TABLE.replace("\n", end)) for end in ("\r\n", "\r", "\n\n", "\n,\n")),
        ("a.csv", "id;TEXT \n1;Café, “nice”\n2;Bye"),
        ("a.csv", "sep=|\nid|Text\n1|Café, “nice”\n2|Bye\n"),
        ("a.csv", 'id, text\n1, "Café, “nice”"\n2, Bye\n'),
        ("a.csv", "Comments,\n,\n" + TABLE),
        ("a.csv", "Exported,Monday\n\n" + TABLE),
        ("a.csv", TABLE.replace("id,text", ",comment_text")),
        ("a.csv", "text\nCafé, “nice”\nBye\n"),
        ("a.csv", 'Remarks\n"Café, “nice”"\nBye\n'),
        ("a.tsv", "ta\ten\nஅ\tCafé, “nice”\nஆ\tBye\n"),
        ("a.txt", "Café, “nice”\r\nBye"),
        ("a.jsonl", '{"id": 1, "Text": "Café, “nice”"}\n\n{"text": "Bye"}\n'),
        ("a.jsonl", '"Café, “nice”"\n"Bye"\n'),
        ("a.xlsx", workbook(one=[["Report"], [], ["id", "Review"], [1, TEXTS[0]], [], [2, "Bye", "note"]])),
        ("a.xlsx", workbook(about=[["Read me"]], data=[["text"], [TEXTS[0]], ["Bye"]])),
    ],
    ids=lambda value: repr(value)[:30] if value[:2] not in (b"PK", b"\x1f\x8b") else "zipped",
)
def test_files_as_people_save_them_read_as_a_clean_one(read, name, content):
    assert texts(read(name, content)) == TEXTS


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ('text\tn\n"Open\t1\nmiddle\t2\n', ['"Open', "middle"]),
        ('text\tn\n"Open\t1\nmiddle\t2\nshut"\t3\n', ['"Open', "middle", 'shut"']),
        ('n\ttext\n1\t"Open\n2\tshut"\n', ['"Open', 'shut"']),
        ('text\n"Open\nwell, well\nshut"\n', ['"Open', "well, well", 'shut"']),
        ('en\tta\n"Open\tshut"\n"Whole"\tx\n', ['"Open', '"Whole"']),
        ('text\tn\n"Hi," he said.\t1\n"Yes, sir"\t2\n', ['"Hi," he said.', '"Yes, sir"']),
        ('text\tn\n"Whole"\t1\n', ['"Whole"']),
        ('text\tn\n"Say ""hi"""\t1\n"a\tb"\t2\n', ['Say "hi"', "a\tb"]),
        ('n\ttext\n1\t"two\n\nlines"\n2\tone\n', ["two\n\nlines", "one"]),
        ('"text"\t"n"\n"Whole"\t"1"\n', ["Whole"]),
        ('text\r\n"two\nlines"\r\none\r\n', ["two\nlines", "one"]),
    ],
)
def test_a_tsv_may_be_unquoted_or_quoted(read, content, expected):
    assert texts(read("a.tsv", content)) == expected


@pytest.mark.parametrize("seed", range(20))
def test_random_rows_survive_with_and_without_quoting(read, seed):
    rng = random.Random(seed)

    def cell(*more):
        return "".join(rng.choices(["a", " b", '"', ",", "அ", *more], k=rng.randint(1, 6)))

    rows = [[cell(), cell()] for _ in range(50)]
    unquoted = "".join("\t".join(row) + "\n" for row in [["text", "other"], *rows])
    assert texts(read("a.tsv", unquoted)) == [row[0] for row in rows]
    rows = [[str(number), cell("\n") + "x"] for number in range(50)]
    for name, separator in (("a.csv", ","), ("a.tsv", "\t")):
        csv.writer(quoted := io.StringIO(), delimiter=separator).writerows([["id", "text"], *rows])
        assert texts(read(name, quoted.getvalue())) == [row[1] for row in rows]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "id,text\n1,a\n2,b,c\n3,d\n", "has 3 cells"),
        ("a.csv", "id,text\n1,a\n2\n3,d\n", "has 1 cell,"),
        ("a.csv", b"id,text\n1,a\n2,\x81\n3,d\n", "not text"),
        ("a.jsonl", '\n{"text": "a"}\n{"text": \n{"text": "d"}\n', "not JSON"),
        ("a.jsonl", '\n{"text": "a"}\n{"text": null}\n{"text": "d"}\n', "not null"),
        ("a.jsonl", '\n{"text": "a"}\n{"id": 2}\n{"text": "d"}\n', "no key text"),
        ("a.jsonl", '\n{"text": "a"}\n{"text": "\\ud83d"}\n{"text": "d"}\n', "surrogate"),
        pytest.param("a.jsonl", '\n{"text": "a"}\n' + "[" * 10**5 + '\n"d"\n', "not JSON", id="deep"),
    ],
)
def test_a_bad_row_spoils_only_itself(read, name, content, cause):
    records = list(read(name, content))
    assert texts(records) == ["a", None, "d"]
    assert records[1].line == 3
    assert cause in records[1].error


@pytest.mark.parametrize(
    ("name", "content", "options", "cause"),
    [
        ("a.csv", TABLE, {"column": "body"}, "no column body. Its columns are: id, text"),
        ("a.csv", "id,note,lang\n1,Hi,en\n", {}, "--column which column .* id, note, lang"),
        ("a.csv", "comment,review\na,b\n", {}, "--column"),
        ("a.csv", "text,text\na,b\n", {"column": "text"}, "2 columns called text"),
        ("a.csv", TABLE, {"encoding": "klingon"}, "no encoding klingon"),
        ("a.csv", TABLE, {"encoding": "utf-16"}, "--encoding"),
        ("a.json", '[\n{"text": "a"}\n]', {}, "not JSON Lines"),
        ("a.xlsx", TABLE, {}, "not an xlsx workbook"),
        ("a.xls", "", {}, "Save .* as xlsx"),
        ("a.txt", b"\x89PNG\r\n\x1a\n" + bytes(50), {}, "is not text"),
        pytest.param("a.txt.gz", gzip.compress(b"hello\n" * 9)[:-9], {}, "cut short", id="gzip"),
    ],
)
def test_a_fault_of_the_whole_file_names_its_cause(read, name, content, options, cause):
    with pytest.raises(PosdepError, match=cause):
        list(read(name, content, **options))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ('text,n\n"a, b"\nc,2\n', ["a, b", "c"]),
        ('n,text\n1,"Open\n2,"b, c"\n', ['"Open', "b, c"]),
        ('n,text,m\n1,"Open,x\n2,b,5"\n', ['"Open', "b"]),
        ('n,text\n1,"Hi\nwell, bye"\n', ["Hi\nwell, bye"]),
    ],
)
def test_quotation_marks_in_a_csv(read, content, expected):
    assert texts(read("a.csv", content)) == expected


def test_a_record_knows_its_line_and_its_row(read):
    records = read("a.csv", 'Title\nid,text,id\n1,"a\nb",x\n\n2,,y\n')
    assert records.columns == ("id", "text", "id_3")
    assert "Line 2" in records.notes[0]
    assert [(r.line, r.text, r.fields["id_3"]) for r in records] == [(3, "a\nb", "x"), (6, "", "y")]


def test_the_column_follows_the_name_or_the_language(read):
    assert texts(read("a.tsv", "en\tta\na\tஅ\n", lang="ta")) == ["அ"]
    assert texts(read("a.txt", "My Notes\ttext\na\tb\n".encode("utf-16"), column="my_notes")) == ["a"]


def test_empty_lines_of_text_are_records_and_empty_files_have_none(read):
    assert texts(read("a.txt", "a\n\nb\u2028c\x0cd\n")) == ["a", "", "b\u2028c\x0cd"]
    assert [texts(read(name, "")) for name in ("a.txt", "a.csv", "a.jsonl")] == [[], [], []]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("shift", range(3))
def test_a_file_longer_than_the_sample_keeps_its_encoding(read, encoding, shift):
    lines = ["x" * shift, *["வணக்கம் 🎉 நண்பா. " * 50] * 700]
    assert texts(read("a.txt", "\n".join(lines).encode(encoding))) == lines


def test_long_cells_are_read(read):
    text = "a, b\n" * 30_000
    assert texts(read("a.csv", f'id,text\n1,"{text}"\n')) == [text]
    assert texts(read("a.jsonl", json.dumps({"text": text}))) == [text]


def test_an_encoding_can_be_named_and_a_guess_is_told(read):
    assert texts(read("a.txt", "привет".encode("cp1251"), encoding="cp1251")) == ["привет"]
    assert "Windows-1252" in read("a.txt", b"caf\xe9").notes[0]


def test_arguments_that_the_locale_could_not_decode():
    assert texts(read_arguments(["caf\udcc3\udca9", "caf\udce9"])) == ["café", None]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_decode(encoding):
    assert decode("words: [café, ’tis]".encode(encoding), "a.yaml") == "words: [café, ’tis]"
