"""A spaCy pipeline component that puts posdep's findings on a `Doc`: `nlp.add_pipe("posdep")`."""

from collections.abc import Iterable, Iterator
from itertools import tee

from spacy.language import Language
from spacy.tokens import Doc

import posdep

KEY = "posdep"


class Checker:
    def __init__(self, policy: str | None, model: str | None, parser: str | None) -> None:
        self._options = {"policy": policy, "model": model, "parser": parser}
        self._pipeline = posdep.Pipeline(policy=policy, model=model, parser=parser)
        Doc.set_extension(KEY, default=None, force=True)

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def __reduce__(self) -> tuple[type, tuple[str | None, ...]]:
        """For `n_process`: a loaded model cannot be sent to another process, so it loads its own."""
        return Checker, tuple(self._options.values())

    def pipe(self, docs: Iterable[Doc], batch_size: int | None = None) -> Iterator[Doc]:
        """The pipeline chooses its own batches."""
        own, read = tee(docs)
        for doc, result in zip(own, self._pipeline.check(doc.text for doc in read), strict=True):
            # Plain data, so that the Doc can be serialised.
            doc._.set(KEY, result.to_dict())
            spans = (
                doc.char_span(f.start, f.end, f.category, span_id=f.rule or f.by, alignment_mode="expand")
                for f in result.findings
            )
            doc.spans[KEY] = [span for span in spans if span is not None]
            yield doc


@Language.factory(
    KEY, default_config={"policy": None, "model": None, "parser": None}, assigns=["doc.spans", f"doc._.{KEY}"]
)
def make_checker(
    nlp: Language, name: str, policy: str | None, model: str | None, parser: str | None
) -> Checker:
    return Checker(policy, model, parser)
