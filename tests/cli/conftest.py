import io
import json
import sys
from dataclasses import dataclass

import pytest

from posdep.api import Pipeline
from posdep.cli.main import app


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture(scope="session")
def load_once():
    """A `Pipeline.__init__` that loads the default policy once for each set of options."""
    load, loaded = Pipeline.__init__, {}

    def init(self, **options):
        key = frozenset(item for item in options.items() if item[1] is not None)
        if options.get("policy") or key not in loaded:
            load(self, **options)
            loaded[key] = vars(self)
        vars(self).update(loaded[key])

    return init


@pytest.fixture
def run(capsys, monkeypatch, tmp_path, load_once):
    """Runs the command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Pipeline, "__init__", load_once)

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as stop:
            app(list(arguments))
        return Run(stop.value.code, *capsys.readouterr())

    return run
