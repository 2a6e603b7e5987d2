"""What a `--parser` stands for."""

from posdep.document import Parser
from posdep.errors import PosdepError, suggest
from posdep.extras import require
from posdep.parsers.given import GivenParser
from posdep.parsers.outside import OutsideParser

_PARSERS = ("embedded", "conllu", "spacy", "stanza")


def choose_parser(name: str | None, embedded: Parser) -> Parser:
    """`spacy` may be followed by `:` and a pipeline's name or folder, and `stanza` by `:` and a folder."""
    kind, _, model = (name or "embedded").partition(":")
    if kind == "spacy":
        require("spacy", "--parser spacy")
        from posdep.parsers.with_spacy import SpacyAnnotator

        return OutsideParser(SpacyAnnotator(model or None), embedded)
    if kind == "stanza":
        require("stanza", "--parser stanza")
        from posdep.parsers.with_stanza import StanzaAnnotator

        return OutsideParser(StanzaAnnotator(model or None), embedded)
    if model or kind not in _PARSERS:
        raise PosdepError(f"There is no parser {name}. {suggest(kind, _PARSERS)}")
    return GivenParser(embedded) if kind == "conllu" else embedded
