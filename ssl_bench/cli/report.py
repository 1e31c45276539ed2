"""``ssl-bench report``."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ssl_bench.cli.options import Focus, Metric, Scorer
from ssl_bench.utils.validation import InputError


def report(
    directories: Annotated[
        list[Path], Argument(metavar="DIR...", help="Finished or partial runs, to report together.")
    ],
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Output directory.  [default: the first DIR]")
    ] = None,
    metric: Metric = None,
    scorer: Scorer = None,
    focus: Focus = None,
    percent: Annotated[bool, Option("--percent", help="Show scores as percentages.")] = False,
    columns: Annotated[
        int, Option(metavar="1|2", help="Figure width, in columns of a two-column page.")
    ] = 2,
) -> None:
    """Write the tables of runs as Markdown and LaTeX, their figures, and one HTML page."""
    from ssl_bench.experiment.record.run_record import RunRecord
    from ssl_bench.experiment.scorer import load_scorer
    from ssl_bench.report.documents import write_report
    from ssl_bench.report.options import ReportOptions

    if metric and scorer:
        raise InputError("Pass either --metric or --scorer: a report shows one metric.")
    options = ReportOptions(load_scorer(scorer) if scorer else metric, focus, percent, columns)
    records = {str(directory): RunRecord.read(directory) for directory in directories}
    typer.echo("\n".join(map(str, write_report(records, options, out or directories[0]))))
