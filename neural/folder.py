"""A model folder: ONNX graphs, the int8 weights that they point into, vocabularies and `model.json`."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from posdep.errors import PosdepError
from posdep.neural.config import ModelConfig

SHIPPED = Path(__file__).parent / "weights"
VERSION = 1

MANIFEST, ENGLISH, TAMIL = "model.json", "english.json", "tamil.model"
WEIGHTS = "weights-*.safetensors"


@dataclass(frozen=True)
class Manifest:
    name: str
    """The recipe's name and a hash of the weights."""
    config: ModelConfig
    temperatures: dict[str, float] = field(default_factory=dict)
    """What each category's logit is divided by, to make its score a probability."""

    def write(self, folder: Path) -> None:
        (folder / MANIFEST).write_text(json.dumps({"version": VERSION, **asdict(self)}, indent=2) + "\n")


def read_manifest(folder: Path) -> Manifest:
    try:
        content = json.loads((folder / MANIFEST).read_bytes())
        if content["version"] != VERSION:
            raise PosdepError(
                f"{folder} has version {content['version']} of the model format. Upgrade posdep."
            )
        return Manifest(content["name"], ModelConfig(**content["config"]), content["temperatures"])
    except OSError as error:
        raise PosdepError(
            f"{folder} is not a model folder: it has no {MANIFEST}. `posdep train` makes one."
        ) from error
    except (ValueError, KeyError, TypeError) as error:
        raise PosdepError(f"{folder / MANIFEST} is damaged: {error}") from error
