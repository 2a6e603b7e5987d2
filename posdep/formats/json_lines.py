"""Reads the records of a JSON Lines file: an object or a string on each line."""

import json
from contextlib import suppress
from typing import Any

from posdep.errors import PosdepError
from posdep.formats.columns import ColumnChoice
from posdep.formats.records import Record, Records, decoded
from posdep.formats.text_file import TextFile, is_undecoded, mark_undecoded


def read_json_lines(file: TextFile, choice: ColumnChoice) -> Records:
    first = next((line.strip() for line in file.sample if line.strip()), "")
    if first in ("[", "{") or (first.startswith("[{") and len(file.sample) == 1):
        raise PosdepError(f"{file.name} is JSON, not JSON Lines. Put one object on each line: jq -c '.[]'")
    keys: dict[str, Any] = {}
    for line in file.sample:
        with suppress(ValueError, RecursionError):
            if isinstance(value := json.loads(line), dict):
                keys |= value
    columns = tuple(keys)
    if columns:
        # Keys that differ only in case are one column: each row is searched for its own spelling.
        spellings = list({key.casefold(): key for key in reversed(columns) if key != choice.name}.values())[
            ::-1
        ]
        names = columns if choice.name in columns else spellings
        choice = ColumnChoice(names[choice.index(names, file.name)])
    records = (_record(line, number, choice) for number, line in enumerate(file.lines, 1) if line.strip())
    return Records(file.name, records, columns, choice.name if columns else None)


def _record(line: str, number: int, choice: ColumnChoice) -> Record:
    try:
        value = json.loads(line, parse_constant=lambda _: None)
    except (ValueError, RecursionError) as error:
        cause = "It is too deep or too big"
        if isinstance(error, json.JSONDecodeError):
            cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        return Record(mark_undecoded(line.strip()[:1000]), number, error=f"This is not JSON. {cause}.")
    fields = value if isinstance(value, dict) else {}
    if isinstance(value, dict):
        keys = list(fields)
        found = choice.matches(keys)
        if not found:
            return Record("", number, fields, f"The object has no key {choice.name or 'text'}.")
        value = fields[keys[found[0]]]
    if not isinstance(value, str):
        return Record("", number, fields, f"The text must be a string, not {json.dumps(value)[:40]}.")
    if is_undecoded(value) and not is_undecoded(line):
        return Record(mark_undecoded(value), number, fields, "The text holds half of a surrogate pair.")
    return decoded(value, number, fields, line)
