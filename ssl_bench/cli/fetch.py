"""``ssl-bench fetch``."""

from typing import Annotated

import typer


def fetch(
    names: Annotated[
        list[str], typer.Argument(metavar="NAME...", help="Datasets, suites, or `all`.")
    ],
) -> None:
    """Download and verify datasets ahead of time, into SSL_BENCH_DATA or your cache directory."""
    from ssl_bench.data.catalog import find_entry, list_suites, load_catalog
    from ssl_bench.data.download import fetch_files

    suites = list_suites() | {"all": list(load_catalog())}
    words = [word for name in names for word in name.split(",")]
    requested = dict.fromkeys(name for word in words for name in suites.get(word, [word]))
    for entry in [find_entry(name) for name in requested]:
        paths = ", ".join(map(str, fetch_files(entry)))
        typer.echo(f"{entry.name}: {f'verified {paths}' if paths else 'built in'}")
