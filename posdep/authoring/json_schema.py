"""The JSON Schemas with which editors check and complete a policy's files."""

import json
from typing import Any, Literal

from posdep.policy.schema import LexiconFile, PolicyFile

Kind = Literal["policy", "lexicon"]
KINDS: tuple[Kind, ...] = ("policy", "lexicon")

_Schema = dict[str, Any]
# An editor reads 007 as a number and true as a truth value. posdep reads both as words.
_TEXT = {"type": ["string", "number", "boolean"]}
_TEXT_ALONE = ("#/$defs/Entry", "#/$defs/Example")


def json_schema(kind: Kind) -> str:
    """pydantic's schema for a kind of file, widened to take the shorthands that the loader takes."""
    strict = (PolicyFile if kind == "policy" else LexiconFile).model_json_schema()
    definitions = {name: _widened(schema) for name, schema in strict.pop("$defs").items()}
    file = _widened(strict)
    forms = [file, {"type": "null"}]
    if kind == "lexicon":
        forms.append({"type": "array", "items": _widened(strict["properties"]["words"]["items"])})
    header = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": f"A posdep {kind} file"}
    return json.dumps(header | {"anyOf": forms, "$defs": definitions}, indent=1, ensure_ascii=False) + "\n"


def _widened(schema: _Schema) -> _Schema:
    schema = {key: value for key, value in schema.items() if key not in ("title", "default")}
    if schema.get("$ref") in _TEXT_ALONE:
        return {"anyOf": [_TEXT, schema]}
    if schema.get("type") == "string" and "enum" not in schema:
        return schema | _TEXT
    if schema.get("type") == "array":
        item = _widened(schema.pop("items"))
        del schema["type"]
        return schema | {"anyOf": [{"type": "array", "items": item}, *item.get("anyOf", [item])]}
    if "anyOf" in schema:
        schema["anyOf"] = [_widened(form) for form in schema["anyOf"]]
    if "properties" in schema:
        required = schema.get("required", ())
        inner = {key: _widened(value) for key, value in schema["properties"].items()}
        schema["properties"] = {k: value if k in required else _or_blank(value) for k, value in inner.items()}
    # A mapping from the user's own names.
    named = schema.pop("patternProperties", {}).get(r"\S") or schema.get("additionalProperties")
    if named:
        schema["additionalProperties"] = _or_blank(_widened(named))
    return schema


def _or_blank(schema: _Schema) -> _Schema:
    described = {"description": schema.pop("description")} if "description" in schema else {}
    forms = [form for form in schema.get("anyOf", [schema]) if form != {"type": "null"}]
    return described | {"anyOf": [*forms, {"type": "null"}]}
