"""The whole of `posdep corpus`, as a function."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from posdep.api import Pipeline
from posdep.corpus.cleaning import Limits
from posdep.corpus.rows import Columns, Sieve
from posdep.corpus.splitting import split
from posdep.corpus.writing import line, write_annotated, write_plain, write_tamil_trees
from posdep.errors import PosdepError
from posdep.formats.writing import create_text

REPORT, DROPPED = "report.json", "dropped.tsv"


@dataclass(frozen=True)
class Plan:
    files: Sequence[Path]
    columns: Columns = Columns()  # noqa: RUF009
    limits: Limits = Limits()  # noqa: RUF009
    test_sets: Sequence[Path] = ()
    monolingual: Sequence[Path] = ()
    seed: int = 0


def prepare(
    plan: Plan,
    folder: Path,
    pipeline: Pipeline | None = None,
    back_translate: Callable[[Sequence[str]], list[str]] | None = None,
    tamil_trees: Callable[[list[str], list[str]], Iterable[str]] | None = None,
    report: Callable[[str], None] = lambda _: None,
) -> dict[str, Any]:
    """Write the corpus into `folder`, and return its report. `pipeline` annotates the English."""
    require_room(plan, folder)
    folder.mkdir(parents=True, exist_ok=True)
    with create_text(folder / DROPPED) as dropped:
        dropped.write(line("cause", "origin", "en", "ta"))
        sieve = Sieve(
            plan.limits,
            lambda row, cause: print(line(cause, row.origin, row.en, row.ta), end="", file=dropped),
        )
        for path in plan.test_sets:
            sieve.exclude(path, plan.columns)
        parts = split((row for path in plan.files for row in sieve.pairs(path, plan.columns)), plan.seed)
        for path in plan.monolingual:
            assert back_translate
            report(f"back-translating {path}")
            # A machine's English must not be what a model is judged on.
            parts["train"] += sieve.back_translated(path, plan.columns, back_translate)
    if not parts["train"]:
        raise PosdepError(f"No pair is left of {sieve.read:,}. {folder / DROPPED} gives each one's cause.")
    for part, rows in parts.items():
        report(f"writing {part}: {len(rows):,} pairs")
        if pipeline:
            write_annotated(folder, part, rows, pipeline)
        else:
            write_plain(folder, part, rows)
        if tamil_trees:
            write_tamil_trees(folder, part, rows, tamil_trees)
    figures: dict[str, Any] = {"read": sieve.read, "dropped": dict(sieve.dropped.most_common())}
    figures |= {part: dict(Counter(row.stratum for row in rows)) for part, rows in parts.items()}
    figures |= {"seed": plan.seed, "limits": asdict(plan.limits)}
    if pipeline:
        figures["signature"] = asdict(pipeline.check("").signature)
    (folder / REPORT).write_text(json.dumps(figures, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
    return figures


def require_room(plan: Plan, folder: Path) -> None:
    """The faults that need no model to find. A user's own `train.tsv` is never written over."""
    for path in (*plan.files, *plan.test_sets, *plan.monolingual):
        if not path.exists():
            raise PosdepError(f"Cannot read {path}: there is no such file.")
    if folder.is_dir() and {path.name for path in folder.iterdir()} - {DROPPED}:
        raise PosdepError(f"{folder} is not empty. Give a new folder as --out, or delete this one.")
