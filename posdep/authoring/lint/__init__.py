"""Finds what is wrong with a policy: what stops it from loading, and what loads but cannot be meant."""

from posdep.authoring.lint.automata import automaton_faults, shadowed_rules
from posdep.authoring.lint.replacements import listed_replacements, matched_replacements
from posdep.authoring.lint.slips import slips, unbracketed_lists
from posdep.authoring.lint.word_lists import entry_faults, unused_lexicons
from posdep.document import Parser
from posdep.policy.faults import Fault
from posdep.policy.loading import Reading


def lint(reading: Reading, parser: Parser) -> list[Fault]:
    """Every fault, in the order of files and lines."""
    policy = reading.policy
    # What is left of a faulty rule is not what its author wrote.
    sound = [rule for rule in policy.rules.values() if reading.is_sound(rule)]
    files = [part.file for part in reading.parts] + [part.file for part in reading.word_lists]
    faults = [
        *reading.faults,
        *(fault for part in reading.parts for fault in slips(part)),
        *(fault for file in files for fault in unbracketed_lists(file)),
        *(fault for rule in sound for fault in automaton_faults(rule, reading)),
        *shadowed_rules(sound),
        *entry_faults(reading),
        *unused_lexicons(reading),
    ]
    listed = list(listed_replacements(reading))
    faults += listed
    if not reading.faults:
        known = {fault.place for fault in listed}
        faults += [fault for fault in matched_replacements(reading, parser) if fault.place not in known]
    return sorted(set(faults))
