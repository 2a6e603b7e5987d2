"""The faults that a user can mend. The command line prints them without a traceback and exits 2."""

from collections.abc import Iterable
from difflib import get_close_matches


class PosdepError(Exception):
    """A fault in the call, the input, the policy or the model folder."""


def suggest(wrong: str, choices: Iterable[str]) -> str:
    """Say what a misspelt name should have been: the closest choice, or all of them if they are few."""
    by_lower = {choice.lower(): choice for choice in choices}
    if close := get_close_matches(wrong.lower(), by_lower, n=1):
        return f"Did you mean {by_lower[close[0]]}?"
    return f"Choose from: {', '.join(by_lower.values())}." if 0 < len(by_lower) <= 20 else ""
