"""Batches, and what only a real process shows: pipes, signals, terminals and locales."""

import json
import os
import pty
import select
import signal
import subprocess
import sys
import time
from itertools import count
from threading import Event

import openpyxl
import pytest

from posdep.api import Operation
from posdep.cli.batching import Bursts, batches
from posdep.errors import PosdepError
from posdep.formats.records import Record

POSDEP = [sys.executable, "-c", "from posdep.cli.main import main; main()"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
UPPER = Operation(lambda texts: [text.upper() for text in texts])


def read_until(descriptor, wanted):
    seen = b""
    while wanted not in seen:
        assert select.select([descriptor], [], [], 60)[0], seen
        chunk = os.read(descriptor, 65536)
        assert chunk, seen
        seen += chunk
    return seen


def test_a_full_pipe_goes_in_big_batches_and_is_not_read_to_its_end():
    numbers, filled = count(), Event()

    def endless():
        for number in numbers:
            if number == 2000:
                filled.set()
            yield Record("a", number)

    bursts = Bursts(endless())
    assert filled.wait(30)
    assert len(next(batches(bursts, UPPER))) == 1024
    assert next(numbers) < 5000


@pytest.mark.parametrize("bursts", [Bursts, lambda records: [records]])
def test_records_before_a_break_in_the_file_get_their_results(bursts):
    def broken():
        yield Record("a", 1)
        raise PosdepError("cut short")

    outcomes = batches(bursts(broken()), UPPER)
    assert [outcome.result for outcome in next(outcomes)] == ["A"]
    with pytest.raises(PosdepError, match="cut short"):
        next(outcomes)


def test_a_line_is_answered_at_once_in_utf8_and_a_closed_pipe_ends_quietly():
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    with subprocess.Popen([*POSDEP, "check", "-f", "jsonl"], bufsize=0, env=ascii_only, **PIPES) as process:
        for text in ("Café ☕", "Bye"):
            process.stdin.write(f"{text}\n".encode())
            assert json.loads(read_until(process.stdout.fileno(), b"\n"))["text"] == text
        process.stdout.close()
        process.stdin.write(b"Anyone there?\n")
        assert (process.wait(60), process.stderr.read()) == (141, b"")


def test_an_interrupted_run_saves_its_workbook(tmp_path):
    output = tmp_path / "out.xlsx"
    with subprocess.Popen([*POSDEP, "check", "-o", output], bufsize=0, **PIPES) as process:
        process.stdin.write(b"Hello\nbad \xff\n")
        read_until(process.stderr.fileno(), b"error")
        time.sleep(0.1)
        process.send_signal(signal.SIGTERM)
        assert process.wait(60) == 130
        assert process.stderr.read().endswith(b"Stopped after 2 records. Add --resume to continue.\n")
    assert openpyxl.load_workbook(output).active["A2"].value == "Hello"


def test_a_terminal_is_prompted_line_after_line():
    keyboard, terminal = pty.openpty()
    streams = dict.fromkeys(PIPES, terminal)
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""}
    process = subprocess.Popen([*POSDEP, "translate"], env=environment, **streams)
    try:
        read_until(keyboard, b"> ")
        os.write(keyboard, b"I will kill you.\n")
        answer = read_until(keyboard, b"> ").decode()
        assert "translated from" in answer
        assert "\x1b[31m^^^" in answer
        os.write(keyboard, b"\x04")
        assert process.wait(60) == 0
    finally:
        process.kill()
        os.close(keyboard)
        os.close(terminal)


def test_a_terminal_sees_progress_while_results_go_elsewhere(tmp_path):
    (tmp_path / "a.txt").write_text("Hello\n" * 3)
    screen, terminal = pty.openpty()
    command, environment = [*POSDEP, "check", "-i", tmp_path / "a.txt"], os.environ | {"TERM": "xterm"}
    subprocess.run(command, stdout=subprocess.PIPE, stderr=terminal, env=environment, check=True)
    assert b"100%" in read_until(screen, b"3 clean")
    os.close(screen)
    os.close(terminal)


def test_help_loads_nothing_heavy():
    code = (
        "import sys, posdep.cli.main; print({'numpy', 'pydantic', 'rich', 'openpyxl'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
