"""Says which extra to install, before an import would fail."""

from importlib.util import find_spec

from posdep.errors import PosdepError

_MODULES = {
    "pretrained": ("torch", "transformers", "sacremoses"),
    "ray": ("ray", "pandas", "pyarrow"),
    "spacy": ("spacy",),
    "stanza": ("stanza",),
}


def require(extra: str, purpose: str) -> None:
    if not all(map(find_spec, _MODULES[extra])):
        raise PosdepError(
            f"{purpose} needs the `{extra}` extra. In posdep's folder, run: pip install '.[{extra}]'"
        )
