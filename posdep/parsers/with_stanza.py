"""Trees from Stanza, for English and for Tamil."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import stanza

from posdep.document import Word
from posdep.errors import PosdepError
from posdep.parsers.outside import Analysis


class StanzaAnnotator:
    def __init__(self, folder: str | None = None) -> None:
        self.name = f"stanza-{stanza.__version__}"
        self._pipeline = _open("en", "tokenize,pos,lemma,depparse", folder, tokenize_pretokenized=True)

    def annotate(self, sentences: Sequence[Sequence[Word]]) -> Iterator[list[Analysis]]:
        if sentences:
            for parsed in self._pipeline([[word.text for word in words] for words in sentences]).sentences:
                yield [Analysis(word.upos, word.head - 1, word.deprel) for word in parsed.words]


class TamilAnnotator:
    """Stanza splits Tamil itself, as its treebank sets clitics and auxiliaries apart."""

    def __init__(self, folder: str | None = None) -> None:
        self._pipeline = _open("ta", "tokenize,mwt,pos,lemma,depparse", folder)

    def conllu(self, texts: Sequence[str], identifiers: Sequence[str]) -> Iterator[str]:
        for identifier, document in zip(identifiers, self._pipeline.bulk_process(list(texts)), strict=True):
            for number, sentence in enumerate(document.sentences, 1):
                sentence.sent_id = f"{identifier}-{number}"
                yield f"{sentence:C}\n\n"


def _open(language: str, processors: str, folder: str | None, **options: Any) -> Any:
    """Without a folder, Stanza downloads what its own cache lacks. With one, nothing is downloaded."""
    if folder and not Path(folder, "resources.json").is_file():
        raise PosdepError(f"{folder} is not a folder of Stanza's models: it has no resources.json.")
    source = {"dir": folder, "download_method": None} if folder else {"download_method": "reuse_resources"}
    try:
        return stanza.Pipeline(language, processors=processors, logging_level="ERROR", **source, **options)
    except Exception as error:  # Those of the network, of torch and of Stanza share no narrower base.
        raise PosdepError(
            f"Cannot load Stanza's models. Where there is a connection, run stanza.download('{language}', "
            f"model_dir=DIR) in Python, then give stanza:DIR. ({' '.join(str(error).split())[:200]})"
        ) from error
