"""``ssl-bench run``."""

import os
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ssl_bench.cli.options import ColumnType, Focus, Group, Jobs, Metric, Scorer
from ssl_bench.cli.progress import show_progress_bar
from ssl_bench.utils.validation import InputError


def run(
    overrides: Annotated[
        list[str] | None,
        Argument(metavar="[KEY=VALUE]...", help="Such as dataset=usps method=capped_l2p,svm"),
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="The run's directory.  [default: in results/runs]")
    ] = None,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace other results, or edited files, in --out.")
    ] = False,
    jobs: Jobs = None,
    timeout: Annotated[
        float | None, Option(metavar="SECONDS", help="Fail a trial that runs longer than this.")
    ] = None,
    data: Annotated[
        list[Path] | None,
        Option(metavar="PATH", help="A data file, or a directory of files or images. Repeatable."),
    ] = None,
    target: Annotated[
        str | None, Option(metavar="COLUMN", help="The column or variable with its labels.")
    ] = None,
    features: Annotated[
        str | None, Option(metavar="A,B", help="The columns or variables to use as features.")
    ] = None,
    blank: Annotated[
        list[str] | None,
        Option(metavar="TEXT", help="A label value that marks an unlabeled row. Repeatable."),
    ] = None,
    group: Group = None,
    column_type: ColumnType = None,
    estimator: Annotated[
        list[str] | None,
        Option(metavar="SOURCE:CLASS", help="Add module:Class or file.py:Class. Repeatable."),
    ] = None,
    splits: Annotated[
        Path | None, Option(metavar="FILE", help="Use these splits, as `splits` prints them.")
    ] = None,
    predictions: Annotated[
        list[str] | None,
        Option(metavar="NAME=FILE", help="Score a method that ran elsewhere. Repeatable."),
    ] = None,
    config_dir: Annotated[
        Path | None,
        Option(metavar="DIR", help="Your own configs, or a run to repeat. Executes their code."),
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
    fresh: Annotated[bool, Option("--fresh", help="Reuse no cached trial.")] = False,
    metric: Metric = None,
    scorer: Scorer = None,
    focus: Focus = None,
) -> None:
    """Run an experiment and print its table.

    Keys: dataset, method, preprocess, protocol, corruption, tuning, seed and experiment, and
    values within them, such as method.p=1.3 or protocol.labeled=[0.1,0.2]. Commas sweep.
    """
    # Trials run on one thread each, and idle BLAS threads would spin while the workers import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from ssl_bench.experiment.workers import Workers

    workers = Workers(jobs, scheduler, timeout)
    workers.prestart()  # they import in parallel with this process

    from ssl_bench.api import RunWriter
    from ssl_bench.config.resolve import resolve_experiment
    from ssl_bench.config.user_inputs import UserInputs
    from ssl_bench.experiment.scorer import select_metric
    from ssl_bench.report.run_output import format_console_output

    inputs = UserInputs(
        data=data or [],
        target=target,
        features=features,
        blank=blank or [],
        group=group,
        column_types=column_type or [],
        estimators=estimator or [],
        splits=splits,
        predictions=_parse_prediction_files(predictions or []),
    )
    experiment = resolve_experiment(overrides or [], config_dir, inputs)
    writer = RunWriter(select_metric(experiment, metric, scorer), out, focus, overwrite, config_dir)
    try:
        with show_progress_bar() as on_progress:
            record = writer.run_experiment(workers, fresh, on_progress)
    except KeyboardInterrupt:
        typer.echo("Interrupted. Finished trials are saved; the same command resumes.", err=True)
        raise typer.Exit(130) from None
    typer.echo(f"\n{format_console_output(record, writer.options)}\n\nSaved in {writer.path}")
    if record.n_failed:
        typer.echo(f"{record.n_failed} trials failed; the same command retries them.", err=True)
        raise typer.Exit(1)


def _parse_prediction_files(texts: list[str]) -> dict[str, Path]:
    paths = {}
    for text in texts:
        name, _, path = text.partition("=")
        if not (name and path):
            raise InputError(f"--predictions {text}: write NAME=FILE, to name the table's row.")
        if name in paths:
            raise InputError(f"Two methods are called {name}. Rename one of them.")
        paths[name] = Path(path)
    return paths
