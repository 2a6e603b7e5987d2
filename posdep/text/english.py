"""The word tables of `english.yaml`."""

from pathlib import Path

import yaml

_TABLES = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CBaseLoader)

ABBREVIATIONS = frozenset(_TABLES["abbreviations"].split())
NUMBER_ABBREVIATIONS = frozenset(_TABLES["number_abbreviations"].split())
CLOSING_ABBREVIATIONS = frozenset(_TABLES["closing_abbreviations"].split())
OPENERS = frozenset(_TABLES["openers"].split())
CLAUSE_STARTS = frozenset(_TABLES["clause_starts"].split())
PREFIXES = frozenset(_TABLES["prefixes"].split())
NUMBER_SUFFIXES = frozenset(_TABLES["number_suffixes"].split())
DOMAINS = frozenset(_TABLES["domains"].split())
EXTENSIONS = frozenset(_TABLES["extensions"].split())
FUNCTION_WORDS = frozenset(_TABLES["function_words"].split())
CLITICS: dict[str, str] = _TABLES["clitics"]
SHORTHAND: dict[str, str] = _TABLES["shorthand"]
CONTRACTIONS = {
    whole: [(len(part.split("=")[0]), part.split("=")[-1]) for part in parts.split()]
    for whole, parts in _TABLES["contractions"].items()
}
"""The length and the meaning of each part."""
PRONOUNS = {
    form.lower(): (subject, object_, tuple(verbs.split()))
    for subject, object_, others, verbs in _TABLES["pronouns"]
    for form in (subject, object_, *others.split())
}
"""For any form of a pronoun: the subject, the object, and the forms of be, do and have."""
PLURALS: dict[str, str] = _TABLES["plurals"]
A_BEFORE = tuple(_TABLES["a_before"].split())
AN_BEFORE = tuple(_TABLES["an_before"].split())
NEGATIONS = frozenset(_TABLES["negations"].split())
UNDO_NEGATION = frozenset(_TABLES["undo_negation"].split())
