import re
from pathlib import Path

import pytest

from posdep import __version__

CLEAN, INSULT, THREAT = "The train leaves at six.", "You are an idiot.", "I will kill you."
CHECK_KEYS = {"text", "offensive", "categories", "scores", "findings", "suppressed", "signature"}
NEUTRALIZE_KEYS = CHECK_KEYS | {"neutral", "status", "changes", "warnings"}


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["check", CLEAN], 0),
        (["check", CLEAN, INSULT], 1),
        (["neutralize", INSULT], 0),
        (["neutralize", INSULT, "--mode", "block"], 1),
        (["translate", THREAT, "--beam", "1"], 0),
        (["translate", THREAT, "--mode", "block"], 1),
        (["check", INSULT, "caf\udce9"], 2),
        (["check", "--format", "yaml", CLEAN], 2),
    ],
)
def test_exit_codes(run, arguments, code):
    assert run(*arguments).code == code


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check", "--input", "none.csv"], "Cannot read none.csv: No such file"),
        (["check", "--input", "."], "Is a directory"),
        (["check", "--input", "a.csv", "--column", "body"], "Its columns are: id, text"),
        (["check", CLEAN, "--input", "a.csv"], "not both"),
        (["check", CLEAN, "--column", "text"], "--input"),
        (["check", CLEAN, "--policy", "none"], "no policy folder"),
        (["check", CLEAN, "--output", "a.docx"], "--format"),
        (["check", CLEAN, "--output", "none/a.csv"], "Cannot write none/a.csv"),
        (["check", CLEAN, "--output", "none/a.xlsx"], "Cannot write none/a.xlsx"),
        (["check", CLEAN, "--output", "a.xlsx", "--format", "csv"], "is a workbook"),
        (["check", CLEAN, "--resume"], "needs the --output"),
        (["check", CLEAN, "--output", "a.html", "--resume"], "cannot be resumed"),
        (["check", CLEAN, "--why", "threat.stated-intent", "--format", "jsonl"], "--why"),
        (["translate", CLEAN, "--beam", "0"], "beam"),
        (["parse", "--input", "a.csv", "--output", "a.csv"], "is the input too"),
    ],
)
def test_a_fault_is_one_line_and_exit_2(run, arguments, cause):
    Path("a.csv").write_text("id,text\n1,Hi\n")
    result = run(*arguments)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("check", CHECK_KEYS),
        ("neutralize", NEUTRALIZE_KEYS),
        ("translate", NEUTRALIZE_KEYS | {"translation"}),
    ],
)
def test_every_line_gives_one_object_in_order(run, command, keys):
    result = run(command, "--format", "jsonl", stdin=f"{INSULT}\n\n".encode() + b"caf\xe9\n" + CLEAN.encode())
    first, empty, bad, last = result.records
    assert [first["text"], empty["text"], last["text"]] == [INSULT, "", CLEAN]
    assert keys <= first.keys() == empty.keys()
    assert (bad["line"], result.code) == (3, 2)
    assert "--encoding" in bad["error"]
    assert "<stdin>:3: error" in result.err


def test_an_overlong_record_is_an_error_and_the_rest_go_on(run):
    long, short = run("check", "--format", "jsonl", stdin=b"a " * 600_000 + b"\nHi\n").records
    assert "the limit is 1,000,000" in long["error"]
    assert short["text"] == "Hi"


def test_piped_output_is_only_the_text_with_a_summary_on_stderr(run):
    result = run("neutralize", "Milk\n\nRice", "", INSULT, "--mode", "mask")
    assert result.out == "Milk\\n\\nRice\n\nYou are an ***.\n"
    assert "3 records: 2 clean, 1 masked" in result.err
    assert "1 change: mask 1" in result.err


def test_translate_finds_the_english_of_a_parallel_file(run):
    Path("a.tsv").write_text(f"ta\ten\nஅ\t{CLEAN}\n", encoding="utf-8")
    (line,) = run("translate", "--input", "a.tsv").out.splitlines()
    assert re.search("[அ-ஹ]{2}", line)


def test_check_underlines_and_explains(run):
    out = run("check", f"Fine 🎉. {THREAT}").out
    text, underline = out.splitlines()[1:3]
    assert underline.index("^") == text.index("I will") + 1  # The emoji is two cells wide.
    assert re.search(r"rule +threat\.\S+ +\S+\.yaml:\d+", out)
    assert re.search(r"entry +kill in \S+ +\S+\.yaml:\d+", out)
    assert re.search(r"path +start.* ─kill→ \w+", out)


def test_why_follows_each_result(run):
    out = run("check", CLEAN, THREAT, "--why", "threat.stated-intent").out
    assert re.findall("^(clean|flagged|Why)", out, re.MULTILINE) == ["clean", "Why", "flagged", "Why"]


def test_check_shows_a_suppressed_match_with_its_guard(run):
    result = run("check", "You are not an idiot.")
    assert (result.code, "~~~~~" in result.out) == (0, True)
    assert re.search("guard +negated", result.out)


def test_a_long_text_shows_only_its_marked_rows(run):
    out = run("check", f"{CLEAN} " * 60 + INSULT).out
    assert out.count(CLEAN) < 6
    assert "^^^^^" in out


def test_the_text_format_explains_each_change(run):
    out = run("neutralize", INSULT, "--mode", "mask", "--format", "text").out
    assert out.startswith("You are an ***.\n")
    assert "mask  “idiot” → “***”" in out


def test_the_line_format(run):
    Path("a.txt").write_text(f"{CLEAN}\nHello. {THREAT}\n")
    assert run("check", "--input", "a.txt", "--format", "line").out.startswith("a.txt:2:8: threat (strong): ")


@pytest.mark.parametrize("command", ["check", "neutralize"])
@pytest.mark.parametrize("format", ["text", "jsonl", "line", "html", "csv", "tsv"])
def test_no_escape_sequence_gets_through(run, command, format):
    Path("\x1b[1m.txt").write_text(f"\x1b]0;title\x07 \x9b2J \u202e {INSULT}\n", encoding="utf-8")
    result = run(command, "--input", "\x1b[1m.txt", "--format", format)
    assert "profanity" in result.out
    assert not set(result.out + result.err) & set("\x1b\x07\x9b\u202e")


def test_the_page_stands_alone_and_holds_no_markup_of_the_users(run):
    page = run("translate", f"<script>alert(1)</script> {THREAT}", CLEAN, "--format", "html").out
    assert "&lt;script&gt;" in page
    assert not re.search(r"<script|<link|src=|https?:", page)
    assert page.count("<article") == 2
    for part in (
        "<td>threat</td><td>1</td>",
        "<td>threat.",
        "<mark",
        "<svg",
        'class="state"',
        ">After<",
        'lang="ta"',
    ):
        assert part in page


def test_parse_prints_conllu(run):
    out = run("parse", "Dogs bark. Cats sleep.", "", "Go\x1b").out
    assert re.findall("# sent_id = (.*)", out) == ["1-1", "1-2", "3-1"]
    assert all(line.count("\t") == 9 for line in out.splitlines() if line[:1].isdigit())
    assert "\tDogs\tdog\tNOUN\t" in out
    assert "\x1b" not in out


def test_parse_draws_a_tree_or_prints_json(run):
    rows = run("parse", THREAT, "--format", "tree").out.splitlines()
    assert rows[1].split() == ["3", "kill", "root", "VERB", "kill"]
    assert rows[2].split()[:4] == ["1", "├─", "I", "nsubj"]
    (record,) = run("parse", THREAT, "--format", "jsonl").records
    assert [token["head"] for token in record["sentences"][0]] == [3, 3, 0, 3, 3]


def test_parse_keeps_the_words_of_a_conllu_file(run):
    words = ["I", "like", "New York", "."]
    Path("a.conllu").write_text(
        "# id\n" + "".join(f"{n}\t{w}" + "\t_" * 8 + "\n" for n, w in enumerate(words, 1))
    )
    comment, *rows = (
        line.split("\t") for line in run("parse", "--input", "a.conllu").out.strip().split("\n")
    )
    assert (comment, [row[1] for row in rows]) == (["# id"], words)
    assert (rows[1][3], rows[1][6], rows[1][7]) == ("VERB", "0", "root")


def test_version(run):
    assert run("--version").out == f"posdep {__version__}\n"
