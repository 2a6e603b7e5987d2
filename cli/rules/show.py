"""`posdep rules show`"""

from typing import Annotated

from typer import Argument

from posdep.cli import options

Name = Annotated[
    str | None,
    Argument(
        metavar="[NAME]", help="A rule, guard, named test or lexicon; or rule ids with a *, as in hate.*"
    ),
]


def show(name: Name = None, policy: options.Policy = None) -> None:
    """List a policy's rules, guards and lexicons, or show one in full."""
    from posdep.cli.render.rule import show_named, show_policy, show_rules
    from posdep.policy.loading import load_policy

    loaded = load_policy(policy)
    if name is None:
        show_policy(loaded)
    elif "*" in name:
        show_rules(loaded, loaded.select([name]))
    else:
        show_named(loaded, name)
