"""``ssl-bench list``."""

import textwrap
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ssl_bench.utils.validation import make_unknown_choice_error

if TYPE_CHECKING:
    from ssl_bench.config.config_files import Config
    from ssl_bench.data.catalog import CatalogEntry

_GROUPS = {
    "datasets": "dataset",
    "methods": "method",
    "protocols": "protocol",
    "preprocessing": "preprocess",
    "corruptions": "corruption",
    "tunings": "tuning",
    "experiments": "experiment",
}
_HELP = f"One of: {', '.join(_GROUPS)}. Or a method, a dataset or a suite, for its details."
_LINE_WIDTH = 100


def list_choices(kind: Annotated[str | None, typer.Argument(help=_HELP)] = None) -> None:
    """List the datasets, methods and other config options."""
    from ssl_bench.config.config_files import read_built_in_configs
    from ssl_bench.data.catalog import list_suites, load_catalog

    if groups := [group for name, group in _GROUPS.items() if kind in (None, name, group)]:
        for group in groups:
            _print_group(group)
    elif kind and (kind in list_suites() or kind in load_catalog()):
        for name in list_suites().get(kind, [kind]):
            _print_dataset(load_catalog()[name])
    elif kind in (methods := read_built_in_configs("method")):
        _print_method(kind, methods[kind])
    else:
        choices = [*_GROUPS, *methods, *list_suites(), *load_catalog()]
        raise make_unknown_choice_error("kind", kind, choices)


def _print_group(group: str) -> None:
    from ssl_bench.config.config_files import (
        list_method_suites,
        read_built_in_configs,
        read_descriptions,
    )

    typer.echo(f"{group}=")
    descriptions = read_descriptions(group)
    if group == "dataset":
        _print_datasets(descriptions)
        return
    width = max(map(len, descriptions))
    for name, config in read_built_in_configs(group).items():
        typer.echo(f"  {name:{width}}  {descriptions[name]}")
        _print_indented(_describe_variant(config), width + 6)
    for name, methods in list_method_suites().items() if group == "method" else ():
        typer.echo(f"  {name:{width}}  A suite of {len(methods)} methods")


def _describe_variant(config: Config) -> list[str]:
    """Return a method's departures from its cited article, and its ``paper_method``."""
    lines = []
    if departures := config.get("departures"):
        lines.append(f"A variant. Departures from the article: {'; '.join(departures)}.")
    if paper_method := config.get("paper_method"):
        lines.append(f"As published: method={paper_method}")
    return lines


def _print_method(name: str, config: Config) -> None:
    from ssl_bench.config.config_files import DESCRIPTIVE_KEYS

    typer.echo(f"{name}  {config.get('about', config.get('title', ''))}")
    parameters = {key: value for key, value in config.items() if key not in DESCRIPTIVE_KEYS}
    details = {
        "Estimator": config["_target_"],
        "Labeled-only counterpart": config.get("counterpart"),
        "Defaults": _format_parameters(parameters),
        "Grid": _format_parameters(config.get("grid") or {}),
    }
    lines = [f"{label}: {text}" for label, text in details.items() if text]
    _print_indented([*_describe_variant(config), *lines], 4)


def _format_parameters(parameters: Config) -> str:
    return ", ".join(
        f"{key.replace('__', '.')}={_format_value(value)}"
        for key, value in parameters.items()
        if key != "_target_"
    )


def _format_value(value: Any) -> str:
    if isinstance(value, dict):
        return f"{str(value.get('_target_', '')).rpartition('.')[2]}({_format_parameters(value)})"
    return f"[{', '.join(map(_format_value, value))}]" if isinstance(value, list) else str(value)


def _print_datasets(descriptions: dict[str, str]) -> None:
    """Print the catalog by suite, then the generated datasets in ``descriptions``."""
    from ssl_bench.data.catalog import list_suites, load_catalog

    entries = load_catalog().values()
    width, title_width = (max(len(getattr(e, key)) for e in entries) for key in ("name", "title"))
    for suite in [*list_suites(), None]:
        members = [entry for entry in entries if entry.suite == suite]
        heading = f"{suite}: {len(members)} datasets" if suite else "In no suite"
        typer.echo(f"  {heading:{width + title_width + 4}}    rows  features  classes")
        for entry in members:
            features = "words" if entry.features is None else entry.features
            size = f"{entry.samples:6}  {features:>8}  {entry.classes:7}"
            typer.echo(f"    {entry.name:{width}}  {entry.title:{title_width}}  {size}")
    for name, description in descriptions.items():
        typer.echo(f"    {name:{width}}  {description}")
    typer.echo("  `ssl-bench list NAME` gives the credit, terms and files of a dataset or a suite.")


def _print_dataset(entry: CatalogEntry) -> None:
    features = "word" if entry.features is None else entry.features
    size = f"{entry.samples} rows, {features} features, {entry.classes} classes"
    typer.echo(f"{entry.name}  {entry.title}: {size}; preprocess={entry.preprocess}")
    lines = [f"Credit: {entry.credit}", f"Terms: {entry.terms}"]
    lines += [f"Difference from the paper's data: {entry.difference}"] if entry.difference else []
    _print_indented([*lines, *(f"{file.url} sha256:{file.sha256}" for file in entry.files)], 4)


def _print_indented(paragraphs: Iterable[str], indent: int) -> None:
    for text in paragraphs:
        lines = textwrap.fill(
            text, _LINE_WIDTH - indent, break_long_words=False, break_on_hyphens=False
        )
        typer.echo(textwrap.indent(lines, " " * indent))
