"""`posdep rules test`"""

from typing import Annotated

import typer

from posdep.cli import options

Patterns = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[RULE]...", help="Ids of the rules to test; * matches anything. By default, all."
    ),
]


def test(rules: Patterns = None, policy: options.Policy = None) -> None:
    """Run the examples that stand beside each rule. Exits 1 if one fails."""
    from posdep.api import Pipeline
    from posdep.authoring.examples import run_examples
    from posdep.cli.render.faults import show_outcomes

    stages = Pipeline(policy=policy, mode="neutralize").stages
    chosen = stages.policy.select(rules or ())
    outcomes = list(run_examples(stages, chosen))
    # To allow a word is to overrule the default examples that have it, so those count only when asked for.
    strict = bool(rules) or policy is None
    failed = [outcome for outcome in outcomes if outcome.failure and (strict or not outcome.rule.default)]
    show_outcomes(outcomes, failed, chosen, policy)
    if failed:
        raise typer.Exit(1)
