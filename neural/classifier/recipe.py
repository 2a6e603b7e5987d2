"""A classifier's recipe, validated once. The files in `recipes/` explain the keys."""

from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    TypeAdapter,
    ValidationError,
)

from posdep.errors import PosdepError

RECIPES = Path(__file__).parent / "recipes"

Augmentation = Literal["english-words", "round-trip", "oversample"]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class _Recipe(_Strict):
    epochs: PositiveInt
    seed: NonNegativeInt = 0
    sample: PositiveInt | None = None
    augment: tuple[Augmentation, ...] = ()
    back_model: str = "Helsinki-NLP/opus-mt-dra-en"


class Setting(_Strict):
    cost: PositiveFloat
    balance: NonNegativeFloat = 0
    contrast: NonNegativeFloat = 0


class LinearRecipe(_Recipe):
    kind: Literal["linear"]
    features: PositiveInt
    settings: tuple[Setting, ...] = Field(min_length=1)
    shifts: tuple[float, ...] = Field((0,), min_length=1)


class EncoderRecipe(_Recipe):
    encoder: str
    length: int = Field(ge=4)
    batch: int = Field(ge=2)
    rate: PositiveFloat
    bfloat16: bool = False


class FineTuningRecipe(EncoderRecipe):
    kind: Literal["fine-tune"]
    freeze_embeddings: bool = False


class DrolicRecipe(EncoderRecipe):
    kind: Literal["drolic"]
    script: Literal["ta", "ml"] | None
    decay: NonNegativeFloat
    fewest_words: NonNegativeInt


Recipe = LinearRecipe | FineTuningRecipe | DrolicRecipe
_RECIPE: TypeAdapter[Recipe] = TypeAdapter(Annotated[Recipe, Field(discriminator="kind")])


def load_recipe(name: str, **overrides: Any) -> Recipe:
    """A recipe's file, or the name of one that ships with posdep, with some of its keys given anew."""
    path = Path(name) if Path(name).is_file() else RECIPES / f"{name}.yaml"
    if not path.is_file():
        shipped = ", ".join(sorted(path.stem for path in RECIPES.glob("*.yaml")))
        raise PosdepError(f"There is no classifier recipe {name}. Give a YAML file or one of: {shipped}.")
    try:
        content = yaml.safe_load(path.read_bytes())
        return _RECIPE.validate_python(content | overrides if isinstance(content, dict) else content)
    except yaml.YAMLError as error:
        raise PosdepError(f"{path}: {' '.join(str(error).split())}") from error
    except ValidationError as error:
        faults = (
            f"{'.'.join(map(str, fault['loc'][1:])) or 'kind'}: {fault['msg']}" for fault in error.errors()
        )
        raise PosdepError(f"The recipe {name}: {'; '.join(faults)}.") from error
