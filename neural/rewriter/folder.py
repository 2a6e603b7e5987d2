"""A rewriter's folder: a transformers model in safetensors, and `rewriter.json`."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from posdep.errors import PosdepError

MANIFEST = "rewriter.json"


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    base: str
    prefix: str = ""
    """Put before every input, for a model that expects a task or a language there."""
    language: str | None = None
    """The tokenizer's code for the language, for mBART, M2M and NLLB."""
    epochs: int = 3
    batch: int = 16
    rate: float = 3e-4
    folds: int | None = None
    seed: int = 0
    bfloat16: bool = False


class Manifest(BaseModel):
    version: Literal[1] = 1
    settings: Settings
    data: str
    """A hash of the examples."""
    trained: bool = False

    def write(self, folder: Path) -> None:
        write_whole(folder / MANIFEST, self.model_dump_json(indent=2))


def read_manifest(folder: Path) -> Manifest:
    try:
        return Manifest.model_validate_json((folder / MANIFEST).read_bytes())
    except OSError as error:
        raise PosdepError(
            f"{folder} is not a rewriter's folder: it has no {MANIFEST}. `posdep train rewriter` makes one."
        ) from error
    except ValidationError as error:
        raise PosdepError(f"{folder / MANIFEST} is damaged, or comes from a newer posdep.") from error


def write_whole(path: Path, text: str) -> None:
    """A run that is killed leaves the old file or the new one."""
    path.with_suffix(".part").write_text(text + "\n", encoding="utf-8")
    path.with_suffix(".part").replace(path)
