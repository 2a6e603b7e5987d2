"""`posdep rules lint`"""

import typer

from posdep.cli import options


def lint(policy: options.Policy = None) -> None:
    """Report every fault of a policy, each with its line and how to mend it. Exits 2 if there is one."""
    from posdep.authoring.lint import lint as find_faults
    from posdep.cli.render.faults import show_faults
    from posdep.cli.render.summary import counted
    from posdep.neural.folder import SHIPPED
    from posdep.neural.runtime.parser import EmbeddedParser
    from posdep.policy.loading import read_policy

    reading = read_policy(policy)
    if faults := find_faults(reading, EmbeddedParser(SHIPPED)):
        show_faults(faults)
        raise typer.Exit(2)
    loaded = reading.policy
    sizes = {"rule": loaded.rules, "guard": loaded.guards, "lexicon": [*loaded.english, *loaded.tamil]}
    rules, guards, lexicons = (counted(len(items), noun) for noun, items in sizes.items())
    print(f"No faults in {rules}, {guards} and {lexicons}.")
