"""Finds a policy's files, and tells lexicons from the rest by their folder."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from posdep import lexicons, rules
from posdep.errors import PosdepError
from posdep.policy.faults import Fault, Place

LANGUAGES = ("en", "ta")
MOST_FILES = 5_000
"""Of any kind, so that a folder given by mistake is refused at once."""
MOST_POLICY_BYTES = 20_000_000

_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Source:
    path: Path
    name: str
    """What messages and findings call it."""
    language: str | None
    """That of a lexicon; nothing for other files."""
    default: bool

    @property
    def lexicon(self) -> str:
        return self.path.stem.lower()


def default_sources() -> Iterator[Source]:
    for package in (rules, lexicons):
        root = Path(package.__path__[0])
        for path in _files(root):
            if path.suffix in _SUFFIXES:
                within = path.relative_to(root)
                language = within.parts[0] if package is lexicons else None
                yield Source(path, f"{root.name}/{within.as_posix()}", language, default=True)


def user_sources(folder: Path, faults: list[Fault]) -> list[Source]:
    """The files to read. One that was meant to be read, and will not be, is a fault."""
    if folder.is_file():
        raise PosdepError(f"A policy is a folder, and {folder} is a file. Give the folder that holds it.")
    if not folder.is_dir():
        raise PosdepError(f"There is no policy folder {folder}. Make one with: posdep rules init DIR")
    sources, misplaced = [], []
    for path in _files(folder):
        top, *inner = (part.lower() for part in path.relative_to(folder).parts)
        language = inner[0] if top == "lexicons" and inner else None
        if path.suffix.lower() not in _SUFFIXES:
            if path.suffix.lower() == ".txt" and (language or path.stem.lower().endswith(_SUFFIXES)):
                misplaced.append((path, "This file is not read. End its name with .yaml, not .txt."))
        elif language and language not in LANGUAGES:
            misplaced.append((path, "A lexicon belongs in the folder lexicons/en or lexicons/ta. Move it."))
        else:
            sources.append(Source(path, str(path), language, default=False))
    faults += [Fault(Place(str(path), 1), message) for path, message in misplaced]
    if not sources and not misplaced:
        raise PosdepError(
            f"The policy folder {folder} has no .yaml file. Make one with: posdep rules init DIR"
        )
    if sum(source.path.stat().st_size for source in sources if source.path.is_file()) > MOST_POLICY_BYTES:
        raise PosdepError(
            f"The policy {folder} is over {MOST_POLICY_BYTES:,} bytes. Remove what it does not use."
        )
    return sources


def _files(root: Path) -> list[Path]:
    """All but hidden files, editors' lock files and Python's caches."""
    paths: list[Path] = []
    seen = 0
    for folder, folders, names in os.walk(root, onerror=_unreadable, followlinks=True):
        folders[:] = [name for name in folders if not name.startswith((".", "__"))]
        paths += [Path(folder, name) for name in names if not name.startswith((".", "~$"))]
        if (seen := seen + len(folders) + len(names)) > MOST_FILES:
            raise PosdepError(
                f"{root} holds over {MOST_FILES:,} files. Give a folder with only the policy in it."
            )
    return sorted(paths)


def _unreadable(error: OSError) -> None:
    raise PosdepError(f"Cannot read the folder {error.filename}: {error.strerror}.")
