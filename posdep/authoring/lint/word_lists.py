"""Faults of lexicons: entries that cannot match or are overwritten, and lists that nothing reads."""

from collections.abc import Iterator
from difflib import get_close_matches

from posdep.policy.faults import Fault, Place
from posdep.policy.lexicon import phrase_key
from posdep.policy.loading import Reading
from posdep.policy.references import inner_tests, tests_of
from posdep.tamil.morphology import WORD


def entry_faults(reading: Reading) -> Iterator[Fault]:
    for part in reading.word_lists:
        seen: dict[tuple[object, ...], Place] = {}
        for index, entry in enumerate(part.content.words):
            place, key = part.file.place("words", index), phrase_key(entry.word)
            if part.source.language == "ta" and not WORD.search(entry.word):
                yield Fault(
                    place, f"{entry.word} is not in Tamil letters. Move it to a lexicon in lexicons/en."
                )
            elif not key:
                yield Fault(place, "This entry has no word in it. Retype it or remove it.")
            elif first := seen.get((key, entry.pos or part.content.pos)):
                yield Fault(place, f"{entry.word} is already on line {first.line}. Keep one.")
            seen.setdefault((key, entry.pos or part.content.pos), place)


def unused_lexicons(reading: Reading) -> Iterator[Fault]:
    """A user's English lexicons that no test names. Every Tamil one is used."""
    outermost = (test for part in reading.parts for _, test in tests_of(part.content))
    used = {name for outer in outermost for _, test in inner_tests(outer) for name in test.lexicon}
    defaults = {
        p.source.lexicon for p in reading.word_lists if p.source.default and p.source.language == "en"
    }
    # A file with faults may have lost the test that named it.
    faulty = [
        part.file.text for part in reading.parts if part.file.name in {f.place.file for f in reading.faults}
    ]
    for part in reading.word_lists:
        name = part.source.lexicon
        if part.source.language != "en" or name in used | defaults or any(name in text for text in faulty):
            continue
        if part.content.words and all(WORD.search(entry.word) for entry in part.content.words):
            hint = "Its words are Tamil: move it to lexicons/ta."
        elif close := get_close_matches(name, sorted(used | defaults), 1):
            hint = f"Did you mean to call the file {close[0]}.yaml?"
        else:
            hint = f"Test for it with `lexicon: {name}`, or name the file after one in: posdep rules show"
        yield Fault(part.file.place(), f"No rule uses the lexicon {name}. {hint}")
