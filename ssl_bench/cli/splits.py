"""``ssl-bench splits``."""

import sys
from pathlib import Path
from typing import Annotated

import typer


def splits(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="A run's directory.")],
) -> None:
    """Print a run's splits as CSV, for use in MATLAB or R. Rows count from 1.

    No code that the directory names is executed.
    """
    from ssl_bench.experiment.exchange.export import iter_split_tables
    from ssl_bench.experiment.record.run_record import RunRecord, format_csv

    for index, table in enumerate(iter_split_tables(RunRecord.read(directory))):
        sys.stdout.write(format_csv(table, header=index == 0))
