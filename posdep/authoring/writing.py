"""Writes loaded parts of a policy as YAML that can be pasted into a user's own file."""

from collections.abc import Mapping
from typing import Any

import yaml
from pydantic import BaseModel

from posdep.policy.lexicon import Lexicon, Term
from posdep.policy.schema import EntrySettings, Example, Rewrite, Test

_UNWRAPPED = 1_000_000


class _Inline(dict[str, Any]):
    """A mapping that is written on one line."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    _Inline, lambda dumper, data: dumper.represent_mapping(dumper.DEFAULT_MAPPING_TAG, data, True)
)


def as_yaml(sections: Mapping[str, Any]) -> str:
    return yaml.dump(_plain(sections), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_UNWRAPPED)


def lexicon_as_yaml(lexicon: Lexicon) -> str:
    """Each entry has its file's defaults filled in."""
    sections = {
        "description": lexicon.description,
        "offensive": lexicon.offensive,
        "disguises": lexicon.disguises and not lexicon.offensive,
        "words": [_entry(term) for term in lexicon.terms.values()],
        "except": [" ".join(phrase) for phrase in lexicon.exceptions],
    }
    return as_yaml({key: value for key, value in sections.items() if value})


def _entry(term: Term) -> _Inline | str:
    given = {key: getattr(term, key) for key in EntrySettings.model_fields}
    settings = {key: value for key, value in given.items() if value or value == ""}
    return _Inline(word=term.word, **settings) if settings else term.word


def _plain(value: Any) -> Any:
    if isinstance(value, Example) and value.rewrite is None:
        return value.text
    if isinstance(value, BaseModel):
        fields = type(value).model_fields
        names = sorted(
            (name for name in fields if name in value.model_fields_set), key=lambda name: name != "name"
        )
        given = {fields[name].alias or name: _plain(getattr(value, name)) for name in names}
        return _Inline(given) if isinstance(value, Test | Rewrite | Example) else given
    if isinstance(value, dict):
        return type(value)({key: _plain(item) for key, item in value.items()})
    if isinstance(value, tuple) and len(value) == 1 and not isinstance(value[0], tuple):
        return _plain(value[0])
    return [_plain(item) for item in value] if isinstance(value, tuple | list) else value
