"""A classifier's folder: `classifier.json`, and the weights of its kind."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from posdep.errors import PosdepError

VERSION = 1
MANIFEST = "classifier.json"


@dataclass(frozen=True)
class Manifest:
    kind: str
    labels: list[str]
    recipe: dict[str, Any]
    """How it was trained."""

    def write(self, folder: Path) -> None:
        content = json.dumps({"version": VERSION, **asdict(self)}, indent=2, ensure_ascii=False)
        (folder / MANIFEST).write_text(content + "\n", encoding="utf-8")


@contextmanager
def reading(folder: Path) -> Iterator[Manifest]:
    """A fault in any file that is read meanwhile is reported in one line."""
    if not (folder / MANIFEST).is_file():
        raise PosdepError(
            f"{folder} is not a classifier: it has no {MANIFEST}. `posdep train classifier` makes one."
        )
    try:
        content = json.loads((folder / MANIFEST).read_bytes())
        if content["version"] != VERSION:
            raise PosdepError(
                f"{folder} has version {content['version']} of the classifier format, and this posdep reads "
                f"version {VERSION}. Train it again."
            )
        yield Manifest(content["kind"], content["labels"], content["recipe"])
    except PosdepError:
        raise
    except Exception as error:  # The libraries that read these files share no narrower base.
        raise PosdepError(
            f"The classifier in {folder} is damaged: {' '.join(str(error).split())[:200]}"
        ) from error
