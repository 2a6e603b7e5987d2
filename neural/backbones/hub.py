"""Fetches only the files that a model needs: repositories hold several copies of the weights."""

from collections.abc import Sequence
from pathlib import Path

from huggingface_hub import snapshot_download
from huggingface_hub.errors import GatedRepoError, RepositoryNotFoundError

from posdep.errors import PosdepError
from posdep.neural.backbones.catalogue import ADDED, Place

_DESCRIPTION = ("*.json", "*.model", "*.spm", "model.SRC", "model.TGT", ADDED)
_WEIGHTS = ("model*.safetensors", "pytorch_model*.bin")


def fetch_description(place: Place) -> Path:
    """The model's folder, with at least its configuration and vocabularies."""
    return place.folder or _download(place.name, _DESCRIPTION)


def fetch_weights(place: Place) -> list[Path]:
    for pattern in _WEIGHTS:
        # With the description again, in case the repository has changed in between.
        folder = place.folder or _download(place.name, [*_DESCRIPTION, pattern])
        if files := sorted(folder.glob(pattern)):
            return files
    raise PosdepError(f"{place.name} has no weights: neither model.safetensors nor pytorch_model.bin.")


def _download(repository: str, patterns: Sequence[str]) -> Path:
    try:
        return Path(snapshot_download(repository, allow_patterns=list(patterns), ignore_patterns=["*/*"]))
    except GatedRepoError as error:
        raise PosdepError(
            f"{repository} is gated. Accept its terms at https://huggingface.co/{repository}, then run "
            "`hf auth login`. Or take one that `posdep models` does not mark as gated, such as nllb."
        ) from error
    except RepositoryNotFoundError as error:
        raise PosdepError(
            f"There is no folder {repository}, and no such model on the hub. `posdep models` lists the known "
            "ones. For a private one, run `hf auth login`."
        ) from error
    except Exception as error:  # The client's errors and those of its HTTP library share no narrower base.
        raise PosdepError(
            f"Cannot download {repository}. Check the connection, or copy the model from another machine and "
            f"give its folder. ({str(error).partition(chr(10))[0]})"
        ) from error
