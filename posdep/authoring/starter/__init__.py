"""The policy that `posdep rules init` writes."""

import shutil
from pathlib import Path

from posdep.authoring.json_schema import KINDS, json_schema
from posdep.errors import PosdepError

_HERE = Path(__file__).parent


def write_starter(folder: Path) -> list[Path]:
    """Returns the policy's files. The schemas that they point editors to go in a hidden folder."""
    if folder.is_file():
        raise PosdepError(f"{folder} is a file. Name a new folder.")
    files = {folder / path.relative_to(_HERE): path for path in sorted(_HERE.rglob("*.yaml"))}
    schemas = {folder / ".schema" / f"{kind}.json": kind for kind in KINDS}
    if taken := [path for path in (*files, *schemas) if path.exists() or path.is_symlink()]:
        raise PosdepError(f"{taken[0]} exists, so nothing was written. Name a new folder.")
    for path in (*files, *schemas):
        path.parent.mkdir(parents=True, exist_ok=True)
    for path, source in files.items():
        shutil.copyfile(source, path)
    for path, kind in schemas.items():
        path.write_text(json_schema(kind), encoding="utf-8")
    return list(files)
