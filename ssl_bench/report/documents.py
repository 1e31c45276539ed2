"""Write a report: Markdown, LaTeX, figures, and one self-contained HTML page."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from ssl_bench.experiment.record.output_directory import OutputDirectory
from ssl_bench.experiment.record.run_record import RunRecord
from ssl_bench.report.figures import diagnostics, overview, registry
from ssl_bench.report.figures.layout import add_page_number
from ssl_bench.report.figures.rendered_figure import RenderedFigure
from ssl_bench.report.formats.latex import render_latex_document
from ssl_bench.report.formats.page import render_html_page
from ssl_bench.report.formats.text import render_markdown_document
from ssl_bench.report.options import ReportOptions
from ssl_bench.report.report_data import ReportData
from ssl_bench.report.run_output import build_dataset_tables, build_focus_tables, build_main_tables
from ssl_bench.report.tables.cost import build_cost_table
from ssl_bench.report.tables.pairwise import build_gain_table
from ssl_bench.report.tables.published import build_published_tables
from ssl_bench.report.tables.scores import build_all_budgets_table
from ssl_bench.report.tables.table import Table


def write_report(
    records: Mapping[str, RunRecord], options: ReportOptions, output_directory: Path
) -> list[Path]:
    """Write the report of ``records``, which are keyed by directory. Return the files' paths."""
    data = ReportData.from_records(records, options, use_titles=True)
    output = OutputDirectory(output_directory, "report")
    output.check_writable(["report.md", "report.tex", "report.html"])
    sections = {name: parts for name, parts in _build_sections(data, records).items() if parts}
    parts = [part for section in sections.values() for part in section]
    title = data.title or "ssl-bench results"
    files: dict[str, str | bytes] = {
        "report.md": render_markdown_document(title, parts),
        "report.tex": render_latex_document(title, parts),
        "report.html": render_html_page(title, sections, records),
    }
    for part in parts:
        if isinstance(part, RenderedFigure):
            files |= part.files
    return output.write_files(files)


def _build_sections(
    data: ReportData, records: Mapping[str, RunRecord]
) -> dict[str, list[Table | RenderedFigure]]:
    focus_tables = build_focus_tables(data)  # first, so that a wrong --focus fails quickly
    render = partial(registry.render_figures, data)
    experiment_figures: list[RenderedFigure] = []
    for number, (directory, record) in enumerate(records.items(), 1):
        if record.experiment.figure:
            run_data = ReportData.from_records({directory: record}, data.options, use_titles=True)
            figures = registry.draw_experiment_figure(run_data, add_page_number("figure", number))
            experiment_figures += registry.render_figures(run_data, figures)
    has_budget_grid = data.has_several_datasets and data.has_several_budgets
    gain_tables = (build_gain_table(data, leaderboard) for leaderboard in data.leaderboards)
    return {
        "Results": [
            *build_main_tables(data),
            *([build_all_budgets_table(data)] if has_budget_grid else []),
            *render(overview.draw_rank_diagrams(data)),
        ],
        "Wins and losses": [*focus_tables],
        "Published scores": [*build_published_tables(data)],
        "Figures": [*experiment_figures, *render(registry.draw_score_figures(data))],
        "Gain from unlabeled rows": [
            *filter(None, gain_tables),
            *render(overview.draw_gains(data)),
        ],
        "Errors and calibration": [
            *render(diagnostics.draw_confusion_matrices(data)),
            *render(diagnostics.draw_reliability_diagrams(data)),
        ],
        "Cost": [
            *filter(None, [build_cost_table(data)]),
            *render(overview.draw_time_against_score(data)),
            *render(diagnostics.draw_convergence_curves(data)),
        ],
        "Each dataset": [*build_dataset_tables(data)],
    }
