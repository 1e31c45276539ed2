"""The tables that ``run`` prints, and the files that it saves beside the run record."""

import shutil
import sys
from dataclasses import replace

from ssl_bench.config.schema import Experiment
from ssl_bench.experiment.record.run_record import RunRecord, format_csv
from ssl_bench.report.figures.spec import parse_figure_spec
from ssl_bench.report.formats.text import render_markdown_document, render_terminal_table
from ssl_bench.report.names import collect_titles, derive_method_names, find_focus_method
from ssl_bench.report.options import DEFAULT_OPTIONS, ReportOptions
from ssl_bench.report.published import (
    compare_with_published,
    has_published_scores,
    load_published_scores,
)
from ssl_bench.report.report_data import ReportData
from ssl_bench.report.tables.pairwise import build_focus_table
from ssl_bench.report.tables.published import build_published_tables
from ssl_bench.report.tables.scores import build_dataset_table, build_leaderboard_table
from ssl_bench.report.tables.table import Table


def build_main_tables(data: ReportData) -> list[Table]:
    """Return one table per label budget or, if there is one dataset, that dataset's table."""
    if data.has_several_datasets:
        return [build_leaderboard_table(data, leaderboard) for leaderboard in data.leaderboards]
    return [build_dataset_table(data, dataset) for dataset in data.by_dataset]


def build_focus_tables(data: ReportData) -> list[Table]:
    return [table for board in data.leaderboards if (table := build_focus_table(data, board))]


def build_dataset_tables(data: ReportData) -> list[Table]:
    """Return each dataset's table, unless it is already the main table."""
    datasets = data.by_dataset if data.has_several_datasets else {}
    return [build_dataset_table(data, dataset) for dataset in datasets]


def format_console_output(record: RunRecord, options: ReportOptions = DEFAULT_OPTIONS) -> str:
    data = ReportData.from_records({"": record}, options)
    published_tables = list(build_published_tables(data))
    tables = [*build_main_tables(data), *build_focus_tables(data), *published_tables]
    if sys.stdout.isatty():  # in a pipe, a one-dataset table keeps each method on one line
        tables = [replace(table, wraps=True) for table in tables]
    texts = [render_terminal_table(table, shutil.get_terminal_size().columns) for table in tables]
    if has_published_scores(record.experiment) and not published_tables:
        texts.append(
            f"No row of published={record.experiment.published} has this run's `dataset`, "
            "`labeled` and `subset`, so there is nothing to compare."
        )
    if data.has_several_datasets:
        texts.append("table.md also has a table for each dataset, with every subset of rows.")
    return "\n\n".join(filter(None, [data.title, *texts]))


def validate_report_settings(
    experiment: Experiment, options: ReportOptions = DEFAULT_OPTIONS
) -> None:
    """Raise InputError, before any trial runs, for a setting that the report would reject."""
    if has_published_scores(experiment):
        load_published_scores(experiment)
    if experiment.figure is not None:
        parse_figure_spec(experiment)
    if options.focus is not None:
        jobs = experiment.jobs
        find_focus_method(options.focus, derive_method_names(jobs), collect_titles(jobs, "method"))


def list_run_file_names(
    experiment: Experiment, options: ReportOptions = DEFAULT_OPTIONS
) -> list[str]:
    """Return every file name that ``render_run_files`` may return."""
    figures = ["figure.png", "figure.pdf"] if experiment.figure else []
    return ["table.md", *figures, *["comparison.csv"] * has_published_scores(experiment)]


def render_run_files(
    record: RunRecord, options: ReportOptions = DEFAULT_OPTIONS
) -> dict[str, str | bytes]:
    """Return the content of each file that a run's directory has besides the record's."""
    data = ReportData.from_records({"": record}, options)
    tables = [*build_main_tables(data), *build_focus_tables(data), *build_dataset_tables(data)]
    files: dict[str, str | bytes] = {
        "table.md": render_markdown_document(data.title, [*tables, *build_published_tables(data)])
    }
    if has_published_scores(record.experiment) and record.cells:
        files["comparison.csv"] = format_csv(compare_with_published(record).round(6))
    if record.experiment.figure and all(cell.finished for cell in record.cells):
        from ssl_bench.report.figures import registry  # matplotlib is slow to import

        data = ReportData.from_records({"": record}, options, use_titles=True)
        for figure in registry.render_figures(data, registry.draw_experiment_figure(data)):
            files |= figure.files
    return files
