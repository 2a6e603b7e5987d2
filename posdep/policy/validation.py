"""Checks a file against the schema, and words each fault for someone who knows no Python."""

from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from posdep.errors import suggest
from posdep.policy.faults import Fault
from posdep.policy.schema import VERSION
from posdep.policy.yaml_file import Keys, YamlFile

M = TypeVar("M", bound=BaseModel)


def validated(file: YamlFile, model: type[M], faults: list[Fault]) -> M:
    """What is valid in a file. Rules and words with faults are left out, so that the rest is still checked."""
    faults += file.faults
    data = {} if file.data is None else file.data
    if isinstance(data, dict) and data.get("version") not in (None, str(VERSION)):
        message = f"This posdep reads version {VERSION} of the format, not {data['version']}. Upgrade posdep."
        faults.append(Fault(file.place("version"), message))
        return model()
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults += [Fault(file.place(*detail["loc"]), _message(detail, model)) for detail in error.errors()]
        broken = {detail["loc"][:2] for detail in error.errors()}
    if not isinstance(data, dict):
        return model()
    return model.model_validate(_without(file, broken))


def _without(file: YamlFile, broken: set[Keys]) -> dict[str, Any]:
    kept = {}
    for key, value in file.data.items():
        bad = {keys[1:] for keys in broken if keys[0] == key}
        if not bad:
            kept[key] = value
        elif isinstance(value, list) and () not in bad:
            indices = [index for index in range(len(value)) if (index,) not in bad]
            kept[key] = [value[index] for index in indices]
            file.keep_items(key, indices)
        elif isinstance(value, dict) and key in ("tests", "categories"):
            kept[key] = {name: {} if (name,) in bad else item for name, item in value.items()}
    return kept


def _message(detail: ErrorDetails, model: type[BaseModel]) -> str:
    key = next((part for part in reversed(detail["loc"]) if isinstance(part, str)), "the file")
    context, given = detail.get("ctx", {}), detail["input"]
    match detail["type"]:
        case "extra_forbidden":
            hint = suggest(key, _keys_at(model, detail["loc"][:-1]))
            if given is None and "Did you" not in hint:
                hint = "Put quotes round text that has a comma or a colon."
            return f"There is no key {key} here. {hint}"
        case "missing":
            return f"The key {key} is missing. Add it."
        case "value_error":
            return str(context["error"])
        case "literal_error":
            choices = context["expected"].replace("'", "").replace(" or ", ", ").split(", ")
            return f"{key} cannot be {given}. {suggest(str(given), choices)}"
        case "model_type" | "dict_type":
            return f"Expected keys and values in {key}, such as `key: value`."
        case "string_type":
            return f"Expected text in {key}. Put quotes round text that has a colon, a #, or braces."
        case "string_pattern_mismatch":
            return f"{key} cannot be {given!r}. Use letters, digits and hyphens."
    return f"{key}: {detail['msg']}."


def _keys_at(model: type[BaseModel], keys: Keys) -> list[str]:
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    for index, key in enumerate(keys):
        if key in fields:
            inner = next(_models(fields[str(key)].annotation), None)
            # A mapping's own keys are the user's names, not fields.
            named = getattr(fields[str(key)].annotation, "__origin__", None) is dict
            return _keys_at(inner, keys[index + 1 + named :]) if inner else []
    return list(fields)


def _models(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models(argument)
