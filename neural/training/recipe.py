"""A recipe: the model's shape, its data and its stages, validated once."""

from pathlib import Path
from typing import Annotated, Literal, Self

import yaml
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)

from posdep.errors import PosdepError
from posdep.neural.config import STYLES, ModelConfig

RECIPES = Path(__file__).parent.parent / "recipes"

Task = Literal["translation", "syntax", "offence", "contrast"]
Loss = Literal["translation", "tagging", "parsing", "offence", "contrast"]
Label = Literal["hate", "profanity", "threat", "sarcasm", "any", "words"]
Part = Literal["encoder", "translator"]
Optimizer = Literal["muon", "adam"]
Share = Annotated[float, Field(ge=0, le=1)]

PAPER_WEIGHTS: dict[Loss, float] = {
    "translation": 1.0, "tagging": 0.75, "parsing": 0.6, "offence": 0.5, "contrast": 0.45,
}  # fmt: skip


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Corpus(_Strict):
    files: str
    """A path or a glob under the data folder; with `./` or `../`, beside the recipe."""
    repeat: PositiveFloat = 1
    """Times that each row is seen in a pass; a fraction draws a new sample for every pass."""
    hold_out: tuple[int, int] = (0, 0)
    """The rows of each file to leave out, counted from 0; the end is exclusive."""
    only: tuple[int, int] | None = None
    """The rows of each file to take, for a dev set that was held out."""

    def paths(self, data: Path, recipe_folder: Path) -> list[Path]:
        path = (recipe_folder if self.files.startswith(".") else data) / self.files
        if found := sorted(path.parent.glob(path.name)):
            return found
        raise PosdepError(f"No file matches {path}. Give the folder of the data with --data.")


class ParallelCorpus(Corpus):
    style: int = Field(0, ge=0, lt=STYLES - 1)
    source: str = "en"
    target: str = "ta"
    clean: bool = False
    """Also tidy the rows and filter them by language and length, as `posdep corpus` does."""


class LabelRule(_Strict):
    when: dict[str, str] = {}
    """Columns, and a regular expression that each must hold."""
    set: dict[Label, Share | None] = {}
    """`any` is any category but sarcasm; `words` is every word. What is unset or null has no loss."""
    drop: bool = False


class OffenceCorpus(Corpus):
    column: str = "text"
    labels: list[LabelRule]
    spans: Literal["column", "brackets", "rewrite"] | None = None
    """Where offending words are marked: a `spans` column, [[brackets]], or what a `rewrite` column drops."""
    fill: str | None = None
    """A table beside the recipe; one of its rows fills the {column} slots of each text."""
    by_policy: bool = False
    """Let the rules add labels, in stages that are `by_policy`."""
    softened: Share = 0
    """The share of rows whose rewrites by the rules are added as clean rows, in those stages."""


class Stage(_Strict):
    name: str = Field(pattern=r"^[\w-]+$")
    steps: PositiveInt
    batches: dict[Task, PositiveInt] = Field(min_length=1)
    """English pieces of each task in one step. The lower encoder is frozen if translation is alone."""
    start: dict[Part, str | None] = {}
    """The earlier stage that a part continues from, if not the one before this; null starts it anew."""
    tutor: str | None = None
    """An earlier stage whose trees the offence rows are held to. Abuse would otherwise bend their parses."""
    rate: PositiveFloat = 2e-3
    encoder_rate: PositiveFloat = 1e-4
    """For the pretrained layers."""
    optimizer: Optimizer = "muon"
    """For the translator's matrices. Whatever is no matrix always learns by Adam."""
    encoder_optimizer: Optimizer = "adam"
    """For the pretrained layers' matrices."""
    schedule: Literal["linear", "inverse-square-root"] = "linear"
    warmup: int = Field(100, ge=0)
    decay: Share = 0.6
    """The last share of a linear schedule, over which the rate falls to zero."""
    dropout: float = Field(0.1, ge=0, lt=1)
    weight_decay: Share = 0.01
    weights: dict[Loss, PositiveFloat] = {}
    """Loss weights that differ from the paper's."""
    gradnorm: bool = False
    by_policy: bool = False
    """Let the default policy label English and clean Tamil targets."""
    frozen_layers: int = Field(0, ge=0)
    """Layers at the bottom of the lower encoder that do not learn, with its embeddings."""
    freeze_backbone: bool = False
    """Train only the parts that were added to the recipe's `backbone`."""
    dev_every: PositiveInt = 1000

    @property
    def frozen(self) -> bool:
        return set(self.batches) == {"translation"}


class Data(_Strict):
    syntax: list[Corpus] = []
    offence: list[OffenceCorpus] = []
    parallel: list[ParallelCorpus] = []


class Recipe(Data):
    version: Literal[1]
    seed: int = 0
    pretrained: str | None = None
    """A BERT-style model of the lower encoder's shape, on the hub or in a folder."""
    backbone: str | None = None
    """A pretrained model to fine-tune in place of the embedded one: a name, or a folder as for `files`."""
    model: ModelConfig = ModelConfig()
    dev: Data = Data()
    stages: list[Stage] = Field(min_length=1)

    @model_validator(mode="after")
    def _stages_have_what_they_need(self) -> Self:
        needs = {"translation": "parallel", "syntax": "syntax", "contrast": "syntax", "offence": "offence"}
        earlier: list[str] = []
        for stage in self.stages:
            for task in stage.batches:
                if not getattr(self, needs[task]):
                    raise ValueError(f"stage {stage.name} trains {task}, but `{needs[task]}` lists no files")
            if stage.name in earlier or not {*stage.start.values(), stage.tutor} <= {*earlier, None}:
                raise ValueError(
                    f"stage {stage.name} needs a name of its own and must start from earlier stages"
                )
            if stage.freeze_backbone and not self.backbone:
                raise ValueError(f"stage {stage.name} freezes the backbone, but the recipe names none")
            if self.backbone and (stage.start or stage.frozen_layers or self.pretrained):
                raise ValueError(
                    "a `backbone` is one whole, so it takes no `pretrained`, `start` or `frozen_layers`"
                )
            earlier.append(stage.name)
        return self


def find_recipe(name: str) -> Path:
    """A recipe's file, or the name of one that ships with posdep."""
    for path in (Path(name), RECIPES / f"{name}.yaml"):
        if path.is_file():
            return path
    shipped = ", ".join(sorted(path.stem for path in RECIPES.glob("*.yaml")))
    raise PosdepError(f"There is no recipe {name}. Give a YAML file or one of: {shipped}.")


def load_recipe(path: Path) -> Recipe:
    try:
        return Recipe.model_validate(yaml.safe_load(path.read_bytes()))
    except yaml.YAMLError as error:
        raise PosdepError(f"{path}: {' '.join(str(error).split())}") from error
    except ValidationError as error:
        faults = (f"{path}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        raise PosdepError("\n".join(faults)) from error
