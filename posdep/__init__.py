"""Translate English into Tamil without passing on abuse."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from posdep.errors import PosdepError

if TYPE_CHECKING:
    from posdep.api import Pipeline, check, neutralize, translate
    from posdep.results import Change, Checked, Finding, Neutralized, Translated

__version__ = "0.1.0"
__all__ = [
    "Change", "Checked", "Finding", "Neutralized", "Pipeline", "PosdepError", "Translated",
    "check", "neutralize", "translate",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    """Import on first use, so that `posdep --help` need not load the model's runtime."""
    if name not in __all__:
        raise AttributeError(f"module 'posdep' has no attribute {name!r}")
    results = import_module("posdep.results")
    return getattr(results if hasattr(results, name) else import_module("posdep.api"), name)
