"""Gives a lexicon entry's neutral words the inflection of the words they replace."""

from posdep.engine.lookup import Hit
from posdep.engine.view import View, members
from posdep.text.lemmas import inflect
from posdep.text.spelling import undisguised


def neutral_words(hit: Hit, view: View) -> str | None:
    """Nothing if the entry has no replacement; "" if it is to be dropped."""
    neutral = hit.term.neutral
    if hit.inside and view.tokens[hit.head].kind != "word":
        return ""  # Half a hashtag is no use to anyone.
    tag = _tag(hit, view) if neutral and not hit.term.exact else None
    if not neutral or not tag:
        return neutral.removesuffix(" person") if neutral and _describes_the_next(hit, view) else neutral
    words = neutral.split()
    # A verb phrase bends at its start; a noun phrase at its end, or before its "of".
    at = 0 if tag != "NNS" else words.index("of") - 1 if "of" in words else len(words) - 1
    if tag in ("JJR", "JJS"):
        return f"{'more' if tag == 'JJR' else 'most'} {neutral.removeprefix('very ')}"
    words[at] = inflect(words[at], tag)
    return " ".join(words)


def _describes_the_next(hit: Hit, view: View) -> bool:
    """Whether it stands in an adjective's place, as in "gangster regime"."""
    token = view.tokens[hit.head]
    return token.deprel in ("compound", "amod") and token.head == hit.last + 1


def _tag(hit: Hit, view: View) -> str | None:
    """The Penn tag of the inflection that the text added to the entry, if any."""
    typed = [index for index in range(hit.first, hit.last + 1) if view.tokens[index].text != "-"]
    for index, listed in zip(typed, hit.term.key, strict=False):
        token = view.tokens[index]
        form = token.norm.rstrip("0123456789").replace("$", "s")
        if listed in (form, *undisguised(token.norm)) or (len(form) <= len(listed) and token.lemma != listed):
            continue
        verb = hit.term.pos == ("VERB",) or (token.upos == "VERB" and "VERB" in (hit.term.pos or ["VERB"]))
        if form.endswith("ing"):
            return "VBG"
        if verb or form.endswith("ed"):
            helped = any(view.tokens[child].upos == "AUX" for child in members(view.children[index]))
            return "VBZ" if form.endswith("s") else "VBN" if helped else "VBD"
        if token.upos == "ADJ" and form.endswith(("er", "est")):
            return "JJR" if form.endswith("er") else "JJS"
        return "NNS" if form.endswith(("s", "z")) or token.lemma == listed else None
    return None
