"""Says a sentence another way, using its tree: a clause or phrase moved, or the voice changed."""

from collections.abc import Iterator, Sequence

from posdep.document import ROOT, Sentence
from posdep.text import english
from posdep.text.lemmas import inflect


def variants(sentence: Sentence) -> Iterator[str]:
    root = next(index for index, token in enumerate(sentence) if token.head == ROOT)
    dependents = [index for index, token in enumerate(sentence) if token.head == root]
    end = len(sentence) - (sentence[-1].upos == "PUNCT")
    closing = [token.text for token in sentence[end:]]
    for index in dependents:
        part = _subtree(sentence, index)
        if sentence[index].deprel in ("advcl", "obl") and part:
            moved, rest = _words(sentence, part), _words(sentence, [i for i in range(end) if i not in part])
            if part.start == 0:
                yield _written(rest + moved + closing)
            elif part.stop == end:
                yield _written([*moved, ",", *rest, *closing])
    if passive := _passive(sentence, root, {sentence[index].deprel: index for index in dependents}):
        yield _written(passive)


def _passive(sentence: Sentence, root: int, dependents: dict[str, int]) -> list[str] | None:
    """Only for the plain order: subject, auxiliaries and adverbs, verb, object."""
    verb = sentence[root]
    if verb.upos != "VERB" or verb.lemma == "have" or not {"nsubj", "obj"} <= dependents.keys():
        return None
    subject, object_ = _subtree(sentence, dependents["nsubj"]), _subtree(sentence, dependents["obj"])
    if not subject or not object_ or subject.stop > root or object_.start != root + 1:
        return None
    between = sentence[subject.stop : root]
    helpers = [token for token in between if token.upos == "AUX"]
    if any(token.lemma in ("be", "do", "have") for token in helpers):
        return None
    patient = sentence[dependents["obj"]]
    plural = patient.upos == "NOUN" and patient.norm != patient.lemma
    present = english.PRONOUNS.get(patient.norm, english.PRONOUNS["they" if plural else "it"])[2][0]
    past = verb.norm == inflect(verb.lemma, "VBD")
    be = "be" if helpers else ("were" if present == "are" else "was") if past else present
    return [
        *_words(sentence, range(subject.start)),
        *_in_case(_words(sentence, object_), 0),
        *(token.norm for token in between),
        be,
        inflect(verb.lemma, "VBN"),
        "by",
        *_in_case(_words(sentence, subject), 1),
        *(token.text for token in sentence[object_.stop :]),
    ]


def _in_case(words: list[str], case: int) -> list[str]:
    forms = english.PRONOUNS.get(words[0].lower()) if len(words) == 1 else None
    return [forms[1] if case else forms[0]] if forms else words


def _subtree(sentence: Sentence, head: int) -> range:
    """Empty if its words are not all together."""
    inside = {head}
    while more := {index for index, token in enumerate(sentence) if token.head in inside} - inside:
        inside |= more
    span = range(min(inside), max(inside) + 1)
    return span if len(span) == len(inside) else range(0)


def _words(sentence: Sentence, indices: Sequence[int]) -> list[str]:
    """Without the capital that began the sentence, or commas at either end."""
    tokens = [(index, sentence[index]) for index in indices]
    words = [t.text.lower() if i == 0 and t.upos != "PROPN" and t.text != "I" else t.text for i, t in tokens]
    return [word for at, word in enumerate(words) if word != "," or 0 < at < len(words) - 1]


def _written(words: list[str]) -> str:
    text = " ".join(words)
    return text[:1].upper() + text[1:]
