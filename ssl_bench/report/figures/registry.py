"""Select and render the figures of a run."""

import warnings
from collections.abc import Iterator
from dataclasses import replace

from matplotlib import rc_context
from matplotlib.figure import Figure

from ssl_bench.experiment.metrics import get_metric
from ssl_bench.report.figures import curves, heat_maps, overview, paper_figures
from ssl_bench.report.figures.layout import STYLE, TitledFigure
from ssl_bench.report.figures.rendered_figure import RenderedFigure
from ssl_bench.report.figures.spec import FigureSpec, parse_figure_spec
from ssl_bench.report.report_data import ReportData
from ssl_bench.report.tables.setup_footnotes import format_oracle_suffix


def render_figures(data: ReportData, figures: Iterator[TitledFigure]) -> list[RenderedFigure]:
    """``figures`` must be lazy, so that each is drawn within the style's context."""
    with rc_context(STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")  # repeated for each character
        suffix = format_oracle_suffix(data.results)
        return [replace(figure, title=figure.title + suffix).render() for figure in figures]


def draw_score_figures(data: ReportData) -> Iterator[TitledFigure]:
    has_curve = False
    for figure in curves.draw_sweep_curves(data):
        has_curve = True
        yield figure
    yield from heat_maps.draw_heat_maps(data)
    if data.has_several_budgets:
        yield from curves.draw_budget_curves(data)
    elif not has_curve:
        yield from overview.draw_score_dots(data)


def draw_experiment_figure(data: ReportData, stem: str = "figure") -> Iterator[TitledFigure]:
    """Yield the figure of one run's experiment file, if all its trials have succeeded."""
    [record] = data.records
    experiment = record.experiment
    if experiment.figure and not record.n_failed and all(cell.finished for cell in record.cells):
        split_counts = {cell.planned for cell in record.cells} - {1}
        tunings = ",".join(sorted({job.overrides["tuning"] for job in experiment.jobs}))
        subtitle = f"\n{max(split_counts)} splits, tuning={tunings}" if split_counts else ""
        figure = _plot_spec(
            data, parse_figure_spec(experiment), (experiment.title + subtitle).strip()
        )
        yield TitledFigure(stem, experiment.title or "The experiment's figure", "", figure)


def _plot_spec(data: ReportData, spec: FigureSpec, heading: str) -> Figure:
    match spec.kind:
        case "labels":
            metrics = list(map(get_metric, spec.metrics)) or [data.metric]
            return curves.plot_against_budget(data, data.by_dataset, metrics, heading)
        case "sweep":
            name = spec.y or data.metric.name
            metric = {"seconds": curves.FIT_SECONDS, data.metric.name: data.metric}.get(name)
            panels, metric = curves.group_sweep_panels(data, spec.x), metric or get_metric(name)
            return curves.plot_against_key(data, panels, spec.x, metric, spec.xlabel, heading)
        case "heatmap":
            panels = heat_maps.group_heat_map_panels(data, spec.x, spec.y)
            return heat_maps.plot_heat_maps(data, panels, spec.x, spec.y, heading)
    return paper_figures.PLOTTERS[spec.kind](data, spec, heading)
