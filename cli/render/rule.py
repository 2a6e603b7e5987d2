"""Shows a policy's parts: all of them in tables, or one in full."""

import sys
from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from posdep.authoring.writing import as_yaml, lexicon_as_yaml
from posdep.cli.render.screen import Screen
from posdep.errors import PosdepError, suggest
from posdep.formats.escaping import one_line, printable
from posdep.policy.lexicon import Lexicon
from posdep.policy.policy import CompiledRule, Policy
from posdep.policy.schema import Severity

_SEVERITIES: tuple[Severity, ...] = ("mild", "strong")


def show_policy(policy: Policy) -> None:
    categories = [
        (
            name,
            *(policy.action(name, s) for s in _SEVERITIES),
            f"{c.threshold:g}" if c.threshold < 1 else "never",
        )
        for name, c in policy.categories.items()
    ]
    _table(("Category", "If mild", "If strong", "Model finds it above"), categories)
    print()
    show_rules(policy, list(policy.rules.values()))
    print()
    _table(("Guard", "Description"), [(guard.id, guard.description) for guard in policy.guards.values()])
    print()
    lexicons = [
        (
            name,
            str(len(lexicon.terms)),
            "yes" * (lexicon.offensive or name.startswith("ta/")),
            lexicon.description,
        )
        for name, lexicon in _lexicons(policy).items()
    ]
    _table(("Lexicon", "Entries", "Offensive", "Description"), lexicons)
    lists = {"Named tests": policy.tests, "Disabled": sorted(policy.disabled), "Allowed": policy.allow}
    for title, names in lists.items():
        if names:
            print(f"\n{title}: {one_line(', '.join(names))}")


def show_rules(policy: Policy, rules: Sequence[CompiledRule]) -> None:
    rows = [(r.rule.id, r.rule.severity or "by word", _action(policy, r), str(r.place)) for r in rules]
    _table(("Rule", "Severity", "Action", "Source"), rows)


def show_named(policy: Policy, name: str) -> None:
    """Everything of this name, as YAML."""
    if shown := list(_named(policy, name)):
        print(printable("\n".join(shown)), end="")
    elif name in policy.disabled:
        raise PosdepError(f"The policy disables {name}.")
    else:
        names = [*policy.rules, *policy.guards, *policy.tests, *_lexicons(policy)]
        hint = f"Did you mean {name}.*?" if name in policy.categories else suggest(name, names)
        hint = hint or "List them with: posdep rules show"
        raise PosdepError(f"There is no rule, guard, test or lexicon {name}. {hint}")


def _named(policy: Policy, name: str) -> Iterator[str]:
    if rule := policy.rules.get(name):
        yield f"# {one_line(str(rule.place))}\n# Action: {_action(policy, rule)}\n" + as_yaml(
            {"rules": [rule.rule]}
        )
    if guard := policy.guards.get(name):
        users = [rule.rule.id for rule in policy.rules.values() if name in rule.rule.unless]
        users += [
            f"the model's {key}" for key, category in policy.categories.items() if name in category.unless
        ]
        yield f"# Stops: {', '.join(users) or 'nothing'}\n" + as_yaml({"guards": [guard]})
    if test := policy.tests.get(name):
        yield as_yaml({"tests": {name: test}})
    if lexicon := _lexicons(policy).get(name):
        files = dict.fromkeys(term.place.file for term in lexicon.terms.values())
        yield "".join(f"# {one_line(file)}\n" for file in files) + lexicon_as_yaml(lexicon)


def _lexicons(policy: Policy) -> dict[str, Lexicon]:
    return {**policy.english, **{f"ta/{name}": lexicon for name, lexicon in policy.tamil.items()}}


def _action(policy: Policy, rule: CompiledRule) -> str:
    severities = [rule.rule.severity] if rule.rule.severity else _SEVERITIES
    return " or ".join(dict.fromkeys(policy.action(rule.rule.category, severity) for severity in severities))


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """A row stays on one line, so that grep finds all of it."""
    lines = [[one_line(" ".join(cell.split())) for cell in row] for row in (header, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    padded = (zip(row, widths, strict=True) for row in lines)
    title, *rest = (
        "  ".join(cell + " " * (width - cell_len(cell)) for cell, width in row).rstrip() for row in padded
    )
    print(Screen.of(sys.stdout).paint(title, "bold"), *rest, sep="\n")
