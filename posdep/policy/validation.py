"""Checks a file against the schema, and words each fault for someone who knows no Python."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, TypeVar, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from posdep.errors import suggest
from posdep.policy.faults import MOST_FAULTS, Fault, Place
from posdep.policy.schema import VERSION, LexiconFile, PolicyFile
from posdep.policy.yaml_file import Keys, YamlFile

M = TypeVar("M", bound=BaseModel)

_MOST_ROUNDS = 8
_STAND_INS = {"message": "?", "description": "?", "category": "profanity"}
"""Values for missing keys, with which the rest of a rule or guard can still be checked."""
_ELSEWHERE: dict[type[BaseModel], tuple[tuple[str, ...], str]] = {
    PolicyFile: (("words",), "This is a lexicon. Move it to the folder lexicons/en or lexicons/ta."),
    LexiconFile: (("rules", "guards"), "This is not a lexicon. Move it out of the folder lexicons."),
}


def validated(file: YamlFile, model: type[M], faults: list[Fault]) -> tuple[M, YamlFile]:
    """What is valid in a file, and the file cut down to match.

    Each fault is mended or left out, and the file tried again, so that one fault does not hide the others.
    """
    faults += file.faults[:MOST_FAULTS]
    if fault := _unfit(file, model):
        faults.append(fault)
        return model(), file
    spoilt: set[Place] = set()  # What has lost a part, and so may now seem to lack it.
    for _ in range(_MOST_ROUNDS):
        try:
            return model.model_validate({} if file.data is None else file.data), file
        except ValidationError as error:
            details = error.errors(include_url=False)
        file = _mended(file, model, details[:MOST_FAULTS], faults, spoilt)
        if len(details) > MOST_FAULTS:
            break
    return model(), file


def _unfit(file: YamlFile, model: type[BaseModel]) -> Fault | None:
    """A fault of the whole file, after which its parts are not worth checking."""
    if not isinstance(file.data, dict):
        return None
    if (version := file.data.get("version")) not in (None, str(VERSION), f"{VERSION}.0"):
        newer = isinstance(version, str) and version.isdecimal() and version != "0"
        hint = "Upgrade posdep." if newer else f"Write `version: {VERSION}`."
        return Fault(file.place("version"), f"This posdep reads version {VERSION}, not {version}. {hint}")
    keys, message = _ELSEWHERE[model]
    return next((Fault(file.place(key), message) for key in keys if key in file.data), None)


def _mended(
    file: YamlFile,
    model: type[BaseModel],
    details: list[ErrorDetails],
    faults: list[Fault],
    spoilt: set[Place],
) -> YamlFile:
    edits: dict[Keys, str | None] = {}
    newly_spoilt: set[Place] = set()
    # Unknown keys come first, as a misspelt key explains a missing one.
    meant: set[Keys] = set()
    for detail in sorted(details, key=lambda detail: detail["type"] != "extra_forbidden"):
        if detail["loc"] in meant:
            continue
        keys, holder, value = _resolved(file.data, detail["loc"])
        place, kind, last = file.place(*keys), detail["type"], str(detail["loc"][-1:] and detail["loc"][-1])
        if not (kind in ("missing", "value_error") and isinstance(value, dict) and place in spoilt):
            faults.append(Fault(place, _message(detail, model, place)))
        if kind == "extra_forbidden" and value is not None:
            free = [key for key in _keys_at(model, detail["loc"][:-1]) if key not in holder]
            if close := get_close_matches(last.lower(), free, n=1, cutoff=0.75):
                edits[keys] = close[0]
                meant.add((*detail["loc"][:-1], close[0]))
                continue
        if kind == "missing" and last in _STAND_INS and isinstance(value, dict):
            value[last] = _STAND_INS[last]
            continue
        edits[keys] = None
        newly_spoilt.update(file.place(*keys[:length]) for length in range(len(keys)))
    spoilt |= newly_spoilt
    return file.edited(edits)


def _resolved(data: Any, location: Keys) -> tuple[Keys, Any, Any]:
    """The keys of a location that the data has, given its shorthands; the value's holder; the value."""
    keys: Keys = ()
    holder = None
    for key in location:
        if key in data if isinstance(data, dict) else isinstance(data, list) and key in range(len(data)):
            keys, holder, data = (*keys, key), data, data[key]
    return keys, holder, data


def _message(detail: ErrorDetails, model: type[BaseModel], place: Place) -> str:
    names = [part for part in detail["loc"] if isinstance(part, str) and part != "[key]"]
    key = names[-1] if names else "the file"
    context, given = detail.get("ctx", {}), detail["input"]
    if given is None and detail["type"] != "extra_forbidden":
        hint = (
            "Put quotes round text that starts with a #." if "#" in place.excerpt else "Fill it or remove it."
        )
        return f"There is an empty item in {key}. {hint}"
    match detail["type"]:
        case "extra_forbidden":
            return f"There is no key {key} here. {_key_hint(key, given, model, detail['loc'][:-1])}"
        case "missing":
            return f"The key {key} is missing. Add it."
        case "value_error":
            return str(context["error"])
        case "literal_error":
            choices = context["expected"].replace("'", "").replace(" or ", ", ").split(", ")
            return f"{key} cannot be {given}. {suggest(str(given), choices)}"
        case "model_type" | "dict_type":
            known = [name for name in _keys_at(model, detail["loc"]) if name != "version"]
            example = known[0] if known and detail["type"] == "model_type" else "name"
            found = "a list: take out the dashes or brackets" if isinstance(given, list) else repr(given)
            return f"Expected lines such as `{example}: …` in {key}, not {found}."
        case "string_type" if isinstance(given, list):
            return f"Expected one text in {key}, not a list. Put quotes round text that starts with a [."
        case "string_type":
            return f"Expected text in {key}. Put quotes round text that has a colon, a #, or braces."
        case "string_pattern_mismatch" if not given.strip():
            return f"There is a blank text in {key}. Fill it or remove it."
        case "string_pattern_mismatch":
            return f"{key} cannot be {given!r}. Use letters, digits and hyphens."
        case "bool_parsing" | "bool_type":
            return f"{key} cannot be {given}. Write true or false."
        case "int_parsing" | "int_type" | "int_parsing_size":
            return f"{key} cannot be {given}. Write a whole number, such as 3."
        case "float_parsing" | "float_type":
            return f"{key} cannot be {given}. Write a number, such as 0.75."
        case "greater_than_equal":
            return f"{key} cannot be {given}. The least is {context['ge']:g}."
        case "less_than_equal":
            return f"{key} cannot be {given}. The most is {context['le']:g}."
    return f"{key}: {detail['msg']}."


def _key_hint(key: str, given: Any, model: type[BaseModel], keys: Keys) -> str:
    known = _keys_at(model, keys)
    if key.partition(":")[0] in known:
        return "Put a space after the colon."
    outer = (name for length in range(len(keys)) for name in _keys_at(model, keys[:length]))
    if key in outer:
        return "It belongs further out: check its indent."
    hint = suggest(key, known)
    if given is None and "Did you" not in hint:
        return "Put quotes round text that has a comma or a colon."
    return hint or "docs/rules.md lists the keys."


def _keys_at(model: type[BaseModel], keys: Keys) -> list[str]:
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    for index, key in enumerate(keys):
        if key in fields:
            annotation = fields[str(key)].annotation
            inner = next(_models(annotation), None)
            # A mapping's own keys are the user's names, not fields.
            return _keys_at(inner, keys[index + 1 + (get_origin(annotation) is dict) :]) if inner else []
    return list(fields)


def _models(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models(argument)
