"""Policies of a test's own, which do not depend on the default one."""

import tempfile
from pathlib import Path
from textwrap import dedent

from posdep.policy.faults import PolicyError
from posdep.policy.loading import read_sources
from posdep.policy.sources import Source, user_sources

BASE = {
    "base.yaml": """
        categories: {hate: {}, profanity: {}, threat: {threshold: 0.7, mild: flag}}
        withheld: {en: "[Withheld.]", ta: "[தடுக்கப்பட்டது.]"}
        preserve: {lexicon: group}
        tests:
          denied: {has: {word: [not, never]}}
        guards:
          - {id: negated, description: It is denied., when: {is: denied}}
        rules:
          - id: profanity.insult
            category: profanity
            message: "{word} is an insult."
            pattern: {name: word, lexicon: insult}
            unless: negated
          - id: threat.intent
            category: threat
            message: A threat to {target}.
            pattern:
              - {name: agent, deprel: nsubj, word: [i, we], head: verb}
              - {gap: 2}
              - {name: verb, upos: VERB, lexicon: violence}
              - {gap: 2, not: {upos: PUNCT}}
              - {name: target, word: [you, him], head: verb}
            key: verb
            unless: negated
    """,
    "lexicons/en/insult.yaml": """
        offensive: true
        words:
          - {word: idiot, neutral: unwise person}
          - {word: moron, severity: mild}
          - {word: shit, compounds: true}
          - {word: pig, pos: NOUN}
          - {word: nuts, exact: true}
          - {word: bloody, exact: true}
          - waste of space
          - ass
          - cock
          - asshole
          - 🖕
        except: [guinea pig]
    """,
    "lexicons/en/violence.yaml": "{disguises: true, words: [kill, hurt, beat, beat up]}",
    "lexicons/en/group.yaml": "[Muslim, refugee]",
    "lexicons/ta/insult.yaml": "words: [{word: முட்டாள், neutral: நபர்}, {word: நாய், innocent: dog}]",
}


def write(folder, files):
    """Bytes are written as they are; text loses its indent and its first line break."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        data = content if isinstance(content, bytes) else dedent(content).removeprefix("\n").encode()
        (folder / name).write_bytes(data)
    return folder


def read(files):
    """`BASE` as the default policy, under a user's files. One text stands for `policy.yaml`."""
    files = files if isinstance(files, dict) else {"policy.yaml": files}
    faults, sources = [], []
    with tempfile.TemporaryDirectory() as temporary:
        for default, given in ((True, BASE), (False, files)):
            folder = write(Path(temporary, str(default)), given)
            for found in user_sources(folder, faults) if given else ():
                name = "default/" * default + found.path.relative_to(folder).as_posix()
                sources.append(Source(found.path, name, found.language, default))
        return read_sources(sources, faults)


def load(files):
    reading = read(files)
    if reading.faults:
        raise PolicyError(reading.faults)
    return reading.policy


def rule(body, name="own", category="hate"):
    """A file with one rule, on its second line. `body` has the keys that make its automaton."""
    return f"rules:\n  - {{id: {name}, category: {category}, message: Found., {body}}}\n"
