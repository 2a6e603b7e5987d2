"""What each family of models calls a language."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Language:
    name: str
    short: str
    """Its two-letter code."""
    flores: str
    mbart: str
    letters: str
    """Some that any vocabulary for the language must have."""

    @property
    def tags(self) -> tuple[str, ...]:
        """Those of NLLB, mBART-50 and M2M-100."""
        return self.flores, self.mbart, f"__{self.short}__"


class Direction(NamedTuple):
    source: Language
    target: Language


ENGLISH = Language("English", "en", "eng_Latn", "en_XX", "e t a")
TAMIL = Language("Tamil", "ta", "tam_Taml", "ta_IN", "க த ப")
INTO_TAMIL, INTO_ENGLISH = Direction(ENGLISH, TAMIL), Direction(TAMIL, ENGLISH)
