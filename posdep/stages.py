"""The way of a batch of texts: findings, then the English rewrite, then Tamil."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

from posdep import __version__
from posdep.document import Document, Parser
from posdep.dravidian.protocols import Models
from posdep.dravidian.recognition import Language
from posdep.dravidian.routing import Reading, Router
from posdep.engine.detector import Detection, Detector
from posdep.policy.policy import Policy
from posdep.policy.schema import Action
from posdep.results import STATUSES, Change, Checked, Neutralized, Signature, Status, Translated
from posdep.rewriting.draft import Draft
from posdep.rewriting.learned import LearnedPass, Rewriter
from posdep.rewriting.neutralizer import Neutralizer, Revision
from posdep.segments import Translator
from posdep.text.sentences import split_sentences
from posdep.translation import Translation, ValidatedTranslator
from posdep.validation import Filler, Validator

_FALLBACKS: dict[str, Status] = {"mask": "masked", "withhold": "blocked"}


class Stages:
    def __init__(
        self,
        policy: Policy,
        parser: Parser,
        translator: Callable[[], Translator],
        action: Action | None,
        model: str | None = None,
        *,
        rewriter: Rewriter | None = None,
        filler: Filler | None = None,
        dravidian: Models | None = None,
        lang: str | None = None,
    ) -> None:
        """`translator` is called when one is first needed. `action` overrides the policy's.

        `model` is the translator's name, where it is not the parser's model. Without the `dravidian` models,
        every text is taken for English; with them and no `lang`, each text's language is recognised.
        """
        self.policy, self.parser = policy, parser
        self.detector = Detector(policy)
        self._router, self._action = Router(self.detector, parser, dravidian, lang), action
        self._neutralizer = Neutralizer(policy, action)
        self._learned = rewriter and LearnedPass(rewriter, self._neutralizer.action_for)
        self._open_translator, self._filler = translator, filler
        names = [parser.name, model, *(part.name for part in (rewriter, filler) if part)]
        self._signature = Signature(__version__, policy.hash, "+".join(filter(None, names)))

    @cached_property
    def translator(self) -> ValidatedTranslator:
        validator = Validator(self.detector.tamil, self._filler)
        return ValidatedTranslator(self._open_translator(), self.policy, validator)

    def parse(self, texts: Sequence[str]) -> list[Document]:
        return self.parser.parse(texts, [split_sentences(text) for text in texts])

    def check(self, texts: Sequence[str]) -> list[Checked]:
        return list(map(self._checked, self._router.read(texts)))

    def neutralize(self, texts: Sequence[str]) -> list[Neutralized]:
        return self._neutralized(self._router.read(texts))[0]

    def translate(self, texts: Sequence[str]) -> list[Translated]:
        translator = self.translator  # Opened first, it can share the parser's work.
        readings = self._router.read(texts)
        results, revisions = self._neutralized(readings)
        languages = [reading.language for reading in readings]
        tamil = {n: revisions[n] for n, language in enumerate(languages) if language.code == "ta"}
        ready = {n: revisions[n] for n, language in enumerate(languages) if language.translatable}
        ready |= zip(tamil, self._in_tamil_script(list(tamil.values())), strict=True)
        translations = dict(zip(ready, translator.translate(list(ready.values())), strict=True))
        translated = []
        for n, result in enumerate(results):
            translation = translations.get(n) or self._untranslated(result, languages[n])
            respelt = _changes_between(revisions[n].draft, ready[n].draft) if n in tamil else ()
            changes = (*result.changes, *respelt, *translation.changes)
            warnings = translation.warnings
            if n in ready and languages[n].code == "ml":
                warnings += (
                    "This may be Malayalam, which posdep cannot translate. It was taken for English.",
                )
            done = replace(result, changes=changes, status=_status(result, changes), warnings=warnings)
            translated.append(Translated(**vars(done), translation=translation.tamil))
        return translated

    def _in_tamil_script(self, revisions: Sequence[Revision]) -> list[Revision]:
        """Transliterate the Tanglish, and then neutralise whatever offence the Tamil script shows."""
        drafts = {
            n: revision.draft.edited(edits)
            for n, revision in enumerate(revisions)
            if (edits := self._router.transliteration(revision.draft.text))
        }
        found = self._detect([draft.text for draft in drafts.values()])
        revised = self._neutralizer.revise(list(map(Revision, drafts.values(), found)), self._detect)
        return list((dict(enumerate(revisions)) | dict(zip(drafts, revised, strict=True))).values())

    def _untranslated(self, result: Neutralized, language: Language) -> Translation:
        """What cannot be validated is withheld, unless nothing is to be changed."""
        cause = f"posdep cannot translate {language.name}"
        hint = "If the text is English or Tamil, say so with --lang."
        if self._action == "flag":
            return Translation(result.text, (), (f"{cause}, so the text was left as it is. {hint}",))
        notice = self.policy.withheld.ta
        change = Change("ta", 0, len(result.text), result.neutral, notice, "withhold", ())
        return Translation(notice, (change,), (f"{cause}, so the text was withheld. {hint}",))

    def _neutralized(self, readings: Sequence[Reading]) -> tuple[list[Neutralized], list[Revision]]:
        revisions = [Revision(Draft(reading.document.text), reading.detections) for reading in readings]
        if self._learned:
            revisions = self._learned.revise(revisions, self._detect)
        revisions = self._neutralizer.revise(revisions, self._detect)
        results = []
        for reading, last in zip(readings, revisions, strict=True):
            checked, language = self._checked(reading), reading.language
            changes = tuple(
                Change("en", e.start, e.end, checked.text[e.start : e.end], e.after, e.strategy, e.categories)
                for e in last.draft.edits
            )
            unread = (f"posdep cannot read {language.name}, so abuse may remain.",) * (
                language.code == "other"
            )
            status = _status(checked, changes)
            results.append(
                Neutralized(
                    **vars(checked), neutral=last.draft.text, status=status, changes=changes, warnings=unread
                )
            )
        return results, revisions

    def _detect(self, texts: Sequence[str]) -> list[list[Detection]]:
        return [reading.detections for reading in self._router.read(texts)]

    def _checked(self, reading: Reading) -> Checked:
        document, found = reading.document, [detection.finding for detection in reading.detections]
        findings = tuple(finding for finding in found if not finding.guard)
        suppressed = tuple(finding for finding in found if finding.guard)
        categories = tuple(sorted({finding.category for finding in findings}))
        # The model scores its own categories. A user's has no score but a rule's yes or no.
        scores = {
            name: max((w.scores.get(name, float(name in categories)) for w in document.windows), default=0.0)
            for name in self.policy.categories
        }
        signature = self._signature
        if reading.classifier:
            signature = replace(signature, model=f"{signature.model}+{reading.classifier}")
        facts = (bool(findings), categories, scores, findings, suppressed, signature)
        return Checked(document.text, *facts, reading.language.code)


def _changes_between(before: Draft, after: Draft) -> tuple[Change, ...]:
    """The offence that was taken out after transliteration. The change of script is no change of its own."""
    explained = {(edit.start, edit.end, edit.strategy) for edit in before.edits}
    return tuple(
        Change("ta", e.start, e.end, after.original[e.start : e.end], e.after, e.strategy, e.categories)
        for e in after.edits
        if e.categories and (e.start, e.end, e.strategy) not in explained
    )


def _status(checked: Checked, changes: Sequence[Change]) -> Status:
    outcomes = [_FALLBACKS.get(change.strategy, "neutralized") for change in changes]
    return max(outcomes, key=STATUSES.index, default="flagged" if checked.offensive else "clean")
