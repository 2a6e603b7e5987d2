"""`posdep models`."""

import json
from dataclasses import asdict
from typing import Annotated

import typer


def models(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object for each model.")] = False,
) -> None:
    """List the pretrained models that have a short name."""
    from posdep.neural.backbones.catalogue import known_models

    if as_json:
        for model in known_models():
            print(json.dumps(asdict(model)))
        return
    rows = [("name", "for", "size", "chrF++", "licence", "on the hub")]
    for model in known_models():
        licence = model.licence + ", gated" * model.gated
        rows.append(
            (model.name, model.use, f"{model.gigabytes} GB", model.chrf or "-", licence, model.repository)
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    print(
        "\nchrF++ is others' figure for the bare model, from English into Tamil on FLORES-200 devtest."
        "\nA gated model asks you to accept its terms on the hub and to run `hf auth login`."
        "\nUse one with: posdep translate --model NAME. Without --model, the embedded model translates."
    )
