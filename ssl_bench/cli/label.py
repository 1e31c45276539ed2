"""`ssl-bench label`."""

from pathlib import Path
from typing import Annotated

import typer

from ssl_bench.cli.progress import show_progress_bar
from ssl_bench.utils.validation import InputError


def label(
    file: Annotated[Path, typer.Argument(help="A table, or a directory of images.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write the labeled table.")],
    target: Annotated[
        str | None,
        typer.Option(
            metavar="COLUMN", help="The column of labels, by name or number. A table needs it."
        ),
    ] = None,
    method: Annotated[str, typer.Option(metavar="NAME", help="See `list methods`.")] = "auto",
    features: Annotated[
        str | None, typer.Option(metavar="A,B", help="The feature columns, if not all.")
    ] = None,
    blank: Annotated[
        list[str] | None,
        typer.Option(metavar="TEXT", help="A value that marks unlabeled rows. Can be repeated."),
    ] = None,
    ask: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Rank the N best rows to label next."),
    ] = None,
    examples: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE", help="Another table or directory of labeled rows. Can be repeated."
        ),
    ] = None,
    embed: Annotated[
        str | None,
        typer.Option(
            metavar="MODEL",
            help="A pretrained model for text or images: a Hugging Face name, a path, or auto.",
        ),
    ] = None,
    group: Annotated[
        str | None,
        typer.Option(metavar="COLUMN", help="The entity of each row, such as a patient."),
    ] = None,
    column_type: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=TYPE",
            help="Override a column's type: numeric, categorical, multi_select, text, datetime, "
            "url, vector or ignore. Can be repeated.",
        ),
    ] = None,
    overwrite: Annotated[
        bool,
        typer.Option("--overwrite", help="Replace --out even if it was edited or is unrelated."),
    ] = False,
) -> None:
    """Predict the missing labels of a table, and mark given labels that look wrong."""
    if target is None and file.is_file():
        raise InputError(f"Name the column of {file} that holds the labels, with --target.")
    from ssl_bench.config.instantiate import build_method
    from ssl_bench.data.tables.columns import parse_column_types
    from ssl_bench.labeling.api import label_file
    from ssl_bench.labeling.pipeline import LabelingOptions

    estimator = build_method(method)
    options = LabelingOptions(
        target or "label",
        estimator,
        features,
        tuple(blank or ()),
        ask,
        embed,
        group,
        parse_column_types(column_type or ()),
    )
    with show_progress_bar("label", unit="%") as progress:
        summary, notes = label_file(file, out, options, examples or (), overwrite, progress)
    typer.echo("\n".join([str(summary), *notes, f"Wrote {out}"]))
