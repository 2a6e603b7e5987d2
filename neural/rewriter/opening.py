"""Opens what `--rewriter` and `--masked-lm` name. Importing this needs no torch."""

from pathlib import Path

from posdep.errors import PosdepError
from posdep.extras import require
from posdep.neural.rewriter.folder import read_manifest
from posdep.rewriting.learned import Rewriter
from posdep.validation import Filler


def open_rewriter(folder: str | Path) -> Rewriter:
    manifest = read_manifest(Path(folder))
    if not manifest.trained:
        raise PosdepError(f"{folder} has no finished rewriter. Run `posdep train rewriter` to its end.")
    require("pretrained", "A learned rewriter")
    from posdep.neural.rewriter.model import Seq2SeqRewriter

    return Seq2SeqRewriter(Path(folder), manifest.settings)


def open_filler(model: str | Path) -> Filler:
    require("pretrained", "A masked language model")
    from posdep.neural.rewriter.masked import MaskedFiller

    return MaskedFiller(model)
