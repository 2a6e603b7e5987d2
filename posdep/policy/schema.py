"""What a policy's files may hold. The descriptions become the JSON Schema that editors show."""

from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from posdep.document import DEPRELS, UPOS
from posdep.errors import suggest
from posdep.text.words import PROTECTED

VERSION = 1
LONGEST_GAP = 20

Severity = Literal["mild", "strong"]
Action = Literal["flag", "neutralize", "mask", "block"]
Strategy = Literal["substitute", "drop", "reframe", "literal", "de-escalate", "mask"]

T = TypeVar("T")


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else () if value is None else [value]


Many = Annotated[tuple[T, ...], BeforeValidator(_listed)]
"""A list, or one item without brackets."""


def _one_of(what: str, choices: tuple[str, ...]) -> tuple[AfterValidator, Any]:
    def check(value: str) -> str:
        if value not in choices:
            raise ValueError(f"There is no {what} {value}. {suggest(value, choices)}")
        return value

    return AfterValidator(check), Field(json_schema_extra={"enum": list(choices)})


_UPOS = _one_of("part of speech", UPOS)
_DEPREL = _one_of("relation", DEPRELS)
_KIND = _one_of("kind of token", ("word", "punct", *sorted(PROTECTED)))
Upos = Annotated[str, _UPOS[0], _UPOS[1]]
Deprel = Annotated[str, _DEPREL[0], _DEPREL[1]]
Kind = Annotated[str, _KIND[0], _KIND[1]]
Text = Annotated[str, Field(pattern=r"\S")]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _blank_is_absent(cls, data: Any) -> Any:
        """A key with nothing after it, as when its items are commented out, says nothing."""
        if not isinstance(data, dict) or None not in data.values():
            return data
        known = {field.alias or name for name, field in cls.model_fields.items()}
        return {key: value for key, value in data.items() if value is not None or key not in known}


class Test(Strict):
    """Conditions on one token. All must hold; within a list of values, one is enough."""

    word: Many[Text] = ()
    """The word in lower case, with contractions spelt out."""
    lemma: Many[Text] = ()
    """Its dictionary form."""
    lexicon: Many[Text] = ()
    """A lexicon lists it. A listed phrase counts as one token, its head."""
    upos: Many[Upos] = ()
    """Its part of speech."""
    deprel: Many[Deprel] = ()
    """Its relation to its head. A relation includes its subtypes."""
    kind: Many[Kind] = ()
    position: Literal["first", "last"] | None = None
    """It is the sentence's first or last word, not counting punctuation, handles and emoji."""
    quoted: bool | None = None
    """It is between quotation marks."""
    is_: Many[Text] = Field((), alias="is")
    """It passes one of these tests from a `tests` section."""
    any: Many["Test"] = ()
    """It passes one of these tests."""
    all: Many["Test"] = ()
    """It passes all of these tests."""
    not_: Many["Test"] = Field((), alias="not")
    """It passes none of these tests."""
    has: Many["Test"] = ()
    """For each of these tests, one of its dependents passes it."""
    lacks: Many["Test"] = ()
    """None of its dependents passes any of these tests."""
    parent: Many["Test"] = ()
    """Its head passes."""
    ancestor: Many["Test"] = ()
    """A token above it in the tree passes."""
    descendant: Many["Test"] = ()
    """A token below it in the tree passes."""
    preceded_by: Many["Test"] = ()
    """The token before it passes."""
    followed_by: Many["Test"] = ()
    """The token after it passes."""
    within: int = Field(1, ge=1, le=LONGEST_GAP)
    """Inside `preceded_by` or `followed_by`: how many tokens away to look."""
    in_sentence: Many["Test"] = ()
    """Some token of its sentence passes."""
    in_earlier_sentence: Many["Test"] = ()
    """Some token of the two sentences before passes."""
    in_later_sentence: Many["Test"] = ()
    """Some token of the two sentences after passes."""


class Move(Test):
    """A token that a rule reads."""

    name: str | None = Field(None, pattern=r"^[A-Za-z][\w-]*$")
    """What links, the message and the rewrite call this token."""
    head: str | None = None
    """The token of this name is its head."""
    under: str | None = None
    """The token of this name is above it in the tree."""
    sibling: str | None = None
    """It has the same head as the token of this name."""
    gap: int = Field(0, ge=0, le=LONGEST_GAP)


class Step(Move):
    """One step of a pattern. With `gap`, it passes over up to that many tokens that meet its conditions."""

    optional: bool = False
    repeat: int = Field(1, ge=1, le=LONGEST_GAP)
    """Read up to this many such tokens."""
    either: Many[Many["Step"]] = ()
    """Alternative runs of steps."""

    @model_validator(mode="after")
    def _one_job(self) -> Self:
        if self.either and self.model_fields_set - {"either", "optional"}:
            raise ValueError(
                "A step with `either` takes only `optional`. Move the rest into its alternatives."
            )
        if self.gap and self.model_fields_set & {"name", "repeat", "optional"}:
            raise ValueError("A gap cannot be named, repeated or optional. Make it a step of its own.")
        return self


class Transition(Move):
    """An arrow of an automaton. With `gap`, up to that many tokens may come before its token."""

    to: Text


class Rewrite(Strict):
    strategy: Strategy
    clause: str | None = None
    """What to say instead, with {fields} for named tokens. Without it the key token is changed."""
    replace: Literal["span", "match", "clause", "sentence"] = "clause"
    """What `clause` takes the place of."""

    @model_validator(mode="after")
    def _has_clause(self) -> Self:
        if self.clause is None and self.strategy in ("reframe", "literal", "de-escalate"):
            raise ValueError(f"The strategy {self.strategy} needs a `clause` to say instead.")
        return self


def _text_alone(key: str) -> BeforeValidator:
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


class Example(Strict):
    text: Text
    rewrite: str | None = None
    """The whole text after neutralising."""


class Examples(Strict):
    match: Many[Annotated[Example, _text_alone("text")]] = ()
    """Texts in which this rule must make a finding."""
    clean: Many[Text] = ()
    """Texts in which it must not."""


class Rule(Strict):
    id: str = Field(pattern=r"^[\w.-]+$")
    category: Text
    severity: Severity | None = None
    """If not given: that of the key token's lexicon entry, or else strong."""
    message: Text
    """Why this is a finding, with {fields} for named tokens."""
    pattern: Many[Step] = ()
    states: dict[Text, Many[Transition]] = {}
    """The arrows out of each state. The first state is the start."""
    accept: Many[Text] = ()
    """The states in which `states` has found something."""
    span: Many[Text] = ()
    """The named tokens that the finding stretches over. By default, the whole match."""
    key: str | None = None
    """The named token that guards test and `substitute` replaces. By default, the span's last."""
    unless: Many[Text] = ()
    """Guards that stop this rule."""
    rewrite: Many[Rewrite] = ()
    """Tried in order. If none helps, the span is masked."""
    examples: Examples = Examples.model_construct()

    @model_validator(mode="after")
    def _one_automaton(self) -> Self:
        if bool(self.pattern) == bool(self.states) or bool(self.states) != bool(self.accept):
            raise ValueError("A rule needs either a `pattern`, or `states` with `accept`.")
        return self


class Guard(Strict):
    id: Text
    description: Text
    when: Test
    """The guard stops a match whose key token passes this test."""


class Notice(Strict):
    en: Text
    ta: Text


class Category(Strict):
    action: Action = "neutralize"
    mild: Action | None = None
    """The action for mild findings, if it differs."""
    strong: Action | None = None
    """The action for strong findings, if it differs."""
    threshold: float = Field(1, ge=0, le=1)
    """The model makes a finding when its score is above this. At 1 it never does."""
    unless: Many[Text] = ()
    """Guards that overrule the model."""
    notice: str = ""
    """Tamil added to a translation in which this category was changed."""


class PolicyFile(Strict):
    """Any file of a policy outside its `lexicons` folder."""

    version: int = VERSION
    categories: dict[Text, Annotated[Category, BeforeValidator(lambda value: value or {})]] = {}
    withheld: Notice | None = None
    """What stands in place of a withheld sentence."""
    preserve: Test | None = None
    """Words that a rewrite or a fallback mask must not lose, besides names, numbers and links."""
    allow: Many[Text] = ()
    """Words and phrases that are never offensive in themselves."""
    disable: Many[Text] = ()
    """Ids of rules or guards to switch off; `*` matches anything."""
    regrade: dict[str, Severity] = {}
    """New severities for rules."""
    keep: Many[Text] = ()
    """Terms that stay as they are in the Tamil."""
    glossary: dict[Text, Text] = {}
    """Terms, and the one way to translate each."""
    tests: dict[str, Test] = {}
    """Named tests, for `is`."""
    guards: Many[Guard] = ()
    rules: Many[Rule] = ()


class EntrySettings(Strict):
    pos: Many[Upos] = ()
    """Match a single word only as one of these parts of speech."""
    severity: Severity | None = None
    neutral: str | None = None
    """What to say instead; "" drops the word."""
    exact: bool = False
    """Do not match inflected forms."""
    compounds: bool = False
    """Also match when joined to another word."""
    category: str | None = None
    """Tamil only: the category of a finding."""
    innocent: Many[Text] = ()
    """Tamil only: English words that give it a harmless cause. Such a word is an insult only in context."""
    sources: Many[Text] = ()
    """Tamil only: offensive English words that account for this word if they were kept."""


class Entry(EntrySettings):
    word: Text
    """A word, a phrase or an emoji."""


class LexiconFile(EntrySettings):
    """A word list, named by its file. Settings given here are the defaults of its entries."""

    version: int = VERSION
    description: str = ""
    offensive: bool = False
    """Its words offend in themselves: `allow` lifts them, and no replacement may be one."""
    disguises: bool = False
    """Also match disguised spellings and words inside hashtags. Offensive lexicons always do."""
    words: Many[Annotated[Entry, _text_alone("word")]] = ()
    except_: Many[Text] = Field((), alias="except")
    """Harmless phrases, within which nothing of this lexicon matches."""
    remove: Many[Text] = ()
    """Entries of the default lexicon of this name to take out."""
