"""``ssl-bench check``."""

from pathlib import Path
from typing import Annotated

import typer

from ssl_bench.cli.options import Jobs
from ssl_bench.cli.progress import show_progress_bar
from ssl_bench.utils.validation import COUNT, InputError

_DEFAULT_SPLIT_COUNT = 3


def check(
    directories: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[DIR]...", help="Runs to check.  [default: all recorded runs]"),
    ] = None,
    splits: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="Splits to refit in each cell.  [default: 3; 1 for recorded runs that are not a "
            "paper's table]",
        ),
    ] = None,
    jobs: Jobs = None,
) -> None:
    """Refit the first splits of the recorded runs, and fail if a figure or its configs changed."""
    from ssl_bench.experiment.workers import Workers

    if splits is not None:
        COUNT.validate("--splits", splits)
    workers = Workers(jobs)
    workers.prestart()

    from ssl_bench import regression_check
    from ssl_bench.experiment.record.run_record import RunRecord

    records = {
        directory: RunRecord.read(directory)
        for directory in directories or regression_check.list_recorded_runs()
    }
    if not any(record.trials.accuracy.count() for record in records.values()):
        raise InputError("There are no recorded accuracies to check.")
    built_in = {
        directory
        for directory in records
        if directory.resolve().parent == regression_check.RECORDED_RUNS_DIRECTORY
    }
    # A changed config needs no refit to detect, and means that the run must be recorded again.
    changes = [
        f"{directory.name}: FAILED: {change}"
        for directory in sorted(built_in)
        for change in regression_check.find_config_changes(records[directory].experiment)
    ]
    if changes:
        typer.echo("\n".join(changes))
        raise typer.Exit(1)
    tolerance = f"{regression_check.TOLERANCE} or {regression_check.TOLERANCE_ROWS} row"
    typer.echo(f"An accuracy may move by {tolerance}, whichever is more.")
    failure_count = 0
    for directory, record in records.items():
        split_count = (
            1 if directory in built_in and not record.experiment.published else _DEFAULT_SPLIT_COUNT
        )
        with show_progress_bar(directory.name) as update:
            result = regression_check.check_run(record, splits or split_count, workers, update)
        typer.echo(
            f"{directory.name}: {'FAILED' if result.failures else 'ok'}, {result.compared_count} "
            f"accuracies compared, largest move {result.max_difference:.4f}"
        )
        for line in result.below_published:
            typer.echo(f"  known shortfall: {line}")
        for line in result.failures:
            typer.echo(f"  FAILED: {line}")
        # Recorded runs always come from another machine, which matters only if they fail.
        for line in result.differences if result.failures or directory not in built_in else ():
            typer.echo(f"  {line}")
        failure_count += len(result.failures)
    if failure_count:
        raise typer.Exit(1)
