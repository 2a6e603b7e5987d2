"""`posdep rules`: the commands for people who write policies."""

import typer

from posdep.cli.rules.diff import diff
from posdep.cli.rules.examples import test
from posdep.cli.rules.graph import graph
from posdep.cli.rules.init import init
from posdep.cli.rules.lint import lint
from posdep.cli.rules.schema import schema
from posdep.cli.rules.show import show

app = typer.Typer(name="rules", help="Start, check, test, show and compare policies.", no_args_is_help=True)
for command in (init, lint, test, show, graph, diff, schema):
    app.command()(command)
