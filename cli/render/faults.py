"""Shows what is wrong with a policy: its faults, and its failing examples."""

import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from rich.cells import cell_len

from posdep.authoring.examples import Outcome
from posdep.cli.render.screen import Screen
from posdep.cli.render.summary import counted
from posdep.formats.escaping import one_line
from posdep.policy.faults import Fault, Place
from posdep.policy.policy import CompiledRule

_WIDTH = 100
_MOST_ALTERED = 10


def show_faults(faults: Sequence[Fault]) -> None:
    screen = Screen.of(sys.stdout)
    for fault in faults:
        print(screen.paint(str(fault), "bold"))
        if fault.place.excerpt.strip():
            _show_excerpt(fault.place, screen)
        print()
    print(f"{counted(len(faults), 'fault')}.")


def show_outcomes(
    outcomes: Sequence[Outcome], failed: Sequence[Outcome], rules: Sequence[CompiledRule], policy: Path | None
) -> None:
    """A failure that is not in `failed` is a default rule's example, which the user's policy may overrule."""
    screen = Screen.of(sys.stdout)
    altered = [outcome for outcome in outcomes if outcome.failure and outcome not in failed]
    if altered:
        print(f"Note: {counted(len(altered), 'example')} of default rules came out differently.")
        for outcome in altered[:_MOST_ALTERED]:
            print(screen.paint(f"  {outcome.rule.rule.id}: {outcome.text!r} {outcome.failure}", "dim"))
        print("  To see all, add: '*'\n" if altered[_MOST_ALTERED:] else "")
    for outcome in failed:
        print(screen.paint(f"{outcome.rule.place}: {outcome.rule.rule.id}", "bold"))
        print(one_line(f"  {outcome.text!r} {outcome.failure}"))
    if failed:
        option = ["--policy", str(policy)] if policy else []
        command = shlex.join(["posdep", "check", *option, "--why", failed[0].rule.rule.id, failed[0].text])
        print(f"\nTo see why: {one_line(command)}")
    tested = {outcome.rule for outcome in outcomes}
    if untested := [rule.rule.id for rule in rules if rule not in tested]:
        print(f"No examples: {', '.join(untested)}")
    total = f"{counted(len(outcomes), 'example')} of {counted(len(tested), 'rule')}"
    verdict = f"{len(failed):,} failed" if failed else "none failed" if altered else "all passed"
    print(screen.paint(f"{total}: {verdict}.", "red" if failed else "green"))


def _show_excerpt(place: Place, screen: Screen) -> None:
    """The line, or the part of a long line round the fault, and a mark under the fault."""
    line, at = place.excerpt.replace("\t", "→").rstrip(), place.column - 1
    start = max(0, min(at - _WIDTH // 2, len(line) - _WIDTH))
    before = "…" * (start > 0) + one_line(line[start:at])
    after = one_line(line[at : start + _WIDTH]) + "…" * (len(line) > start + _WIDTH)
    print(f"{place.line:>5} | {before}{after}")
    print(f"{'':>5} | {' ' * cell_len(before)}{screen.paint('^', 'red', 'bold')}")
