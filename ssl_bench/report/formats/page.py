"""Render a report as one self-contained HTML page."""

import base64
from collections.abc import Mapping
from dataclasses import asdict
from importlib.resources import files

import jinja2
import yaml

from ssl_bench.experiment.record.run_record import RunRecord
from ssl_bench.report.figures.rendered_figure import RenderedFigure
from ssl_bench.report.tables.table import Table


def render_html_page(
    title: str, sections: dict[str, list[Table | RenderedFigure]], records: Mapping[str, RunRecord]
) -> str:
    source = files("ssl_bench.report.formats").joinpath("page.html.jinja").read_text("utf-8")
    by_directory = {directory: asdict(record.provenance) for directory, record in records.items()}
    provenance = by_directory if len(records) > 1 else next(iter(by_directory.values()))
    return jinja2.Template(source, autoescape=True, trim_blocks=True).render(
        title=title,
        sections=sections,
        encode_base64=lambda png: base64.b64encode(png).decode(),
        provenance=yaml.safe_dump(provenance, sort_keys=False, allow_unicode=True),
    )
