"""Opens a file or standard input, gzipped or not, as a stream of lines."""

import codecs
import gzip
import io
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from posdep.errors import PosdepError
from posdep.formats.decoding import ENCODINGS, UNICODE, guess_encoding

STDIN = "<stdin>"
LONGEST_LINE = 16_000_000
"""In characters: room for the longest record as escaped JSON. The rest of a longer line is passed over."""

_SAMPLE_BYTES = 1 << 20
_UNDECODED = re.compile("[\ud800-\udfff]")

# Unlike surrogateescape, this also marks the bytes below 0x80 of broken UTF-16.
codecs.register_error("posdep.mark", lambda error: ("\udcff", error.end))


@dataclass(frozen=True)
class TextFile:
    name: str
    encoding: str
    sample: tuple[str, ...]
    """The first lines: as many as could be read without waiting."""
    lines: Iterator[str]
    """All the lines, with their ends. The file is closed when they run out."""


def suffix(path: Path) -> str:
    """The ending that tells a file's format: `csv` for `Comments.CSV.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix.removeprefix(".")


def is_undecoded(text: str) -> bool:
    return _UNDECODED.search(text) is not None


def mark_undecoded(text: str) -> str:
    return _UNDECODED.sub("\ufffd", text)


def open_text(path: Path | None, encoding: str | None = None) -> TextFile:
    """Open `path`, or standard input. Bad bytes spoil only their line: see `is_undecoded`."""
    name = STDIN if path is None else str(path)
    with reading(name), ExitStack() as stack:
        stream = open_bytes(path, stack)
        head = stream.peek()
        # A pipe's first line is too little to tell a Windows code page from damage.
        encoding = encoding or guess_encoding(_whole(head), ENCODINGS if path else UNICODE) or "utf_8"
        try:
            text = io.TextIOWrapper(stream, encoding, "posdep.mark", newline="")
        except LookupError:
            raise PosdepError(f"There is no encoding {encoding}. Try utf-8, utf-16 or cp1252.") from None
        start = head.decode(encoding, "replace").removeprefix("\ufeff")
        if start.startswith(("PK\x03\x04", "%PDF-")) or start.count("\0") > 2 + len(start) // 500:
            raise PosdepError(f"{name} is not text. Save it as UTF-8, or name its encoding with --encoding.")
        stack.enter_context(text)
        return TextFile(
            name, encoding, tuple(io.StringIO(start, newline="")), _lines(text, name, stack.pop_all())
        )


def open_bytes(path: Path | None, stack: ExitStack) -> io.BufferedReader:
    """The bytes of `path` or of standard input, unzipped. `stack` closes them."""
    if path is None and sys.stdin is None:
        raise PosdepError("Standard input is closed. Give a text, or --input FILE.")
    # Python aborts at exit if a thread still waits in sys.stdin's own buffer.
    raw: Any = path.open("rb", buffering=0) if path else getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
    stream = stack.enter_context(io.BufferedReader(raw, _SAMPLE_BYTES))
    if stream.peek().startswith(b"\x1f\x8b"):
        unzipped: Any = gzip.GzipFile(fileobj=stream)
        return stack.enter_context(io.BufferedReader(unzipped, _SAMPLE_BYTES))
    return stream


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Report a file that is missing or damaged as the user's to mend."""
    try:
        yield
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise PosdepError(f"Cannot read {name}: the gzip data is damaged or cut short.") from error
    except UnicodeError as error:
        raise PosdepError(f"Cannot read {name}: {error}. Check --encoding.") from error
    except OSError as error:
        raise PosdepError(f"Cannot read {name}: {error.strerror or error}.") from error


def _whole(head: bytes) -> bytes:
    """The sample, cut where no encoding is in the middle of a character."""
    if len(head) < io.DEFAULT_BUFFER_SIZE // 2:
        return head
    return head[: next((end for end in range(len(head) & ~3, 0, -4) if head[end - 2 : end].isascii()), 0)]


def _lines(text: IO[str], name: str, stack: ExitStack) -> Iterator[str]:
    with stack, reading(name):
        while line := text.readline(LONGEST_LINE):
            rest = line
            while len(rest) == LONGEST_LINE and not rest.endswith("\n"):
                rest = text.readline(LONGEST_LINE)
            # Files joined with cat have a byte-order mark at each seam.
            yield line.removeprefix("\ufeff") if rest is line else line
