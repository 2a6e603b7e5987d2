"""Shows how two policies' verdicts differ."""

import sys
from collections import Counter
from dataclasses import asdict

from posdep.authoring.comparing import Difference
from posdep.cli.render.screen import Screen
from posdep.cli.render.summary import counted
from posdep.formats.escaping import json_line, one_line


def show_difference(difference: Difference, source: str, line: int, as_json: bool) -> None:
    if as_json:
        print(json_line({"line": line, "change": difference.kind} | asdict(difference)))
        return
    screen = Screen.of(sys.stdout)
    print(screen.paint(f"{source}:{line}:", "bold"), one_line(difference.text))
    for sign, colour, rulings in (("-", "green", difference.lost), ("+", "red", difference.gained)):
        for ruling in rulings:
            words = difference.text[ruling.start : ruling.end]
            facts = f'{ruling.category}, {ruling.severity}, {ruling.action}: "{words}" ({ruling.rule})'
            print(screen.paint(f"  {sign} {facts}", colour))


def summary(counts: Counter[str]) -> str:
    different = counts["caught"] + counts["cleared"] + counts["changed"]
    total = counted(different + counts["same"], "record")
    parts = f"{counts['caught']:,} newly caught, {counts['cleared']:,} cleared, {counts['changed']:,} changed"
    unread = f" {counted(counts['unread'], 'row')} could not be read." if counts["unread"] else ""
    return f"{different:,} of {total} differ: {parts}.{unread}"
