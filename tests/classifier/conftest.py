import pytest

from posdep.neural.classifier.rows import Rows

_WORDS = {"food": ["சோறு", "இட்லி", "dosai", "சாம்பார்"], "film": ["படம்", "நடிகர்", "paatu", "காட்சி"]}


@pytest.fixture(scope="session")
def rows():
    return Rows(
        tuple(
            (f"இந்த {first} {second} நல்லது", label)
            for label, words in _WORDS.items()
            for first in words
            for second in words
        )
    )


@pytest.fixture
def table(rows, tmp_path):
    path = tmp_path / "rows.tsv"
    path.write_text("text\tlabel\n" + "".join(f"{text}\t{label}\n" for text, label in rows.pairs), "utf-8")
    return path
