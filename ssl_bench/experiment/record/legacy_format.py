"""Upgrading, on reading, the results of format 1 (release 0.1.0) and format 2 (release 0.2.0).

Their configs are upgraded in ``config/migrations.py``. No other code tests a run's format.
"""

import math
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ssl_bench.config.schema import Job

type _SavedCell = dict[str, Any]

_LABELED_ONLY_TARGETS = ("ssl_bench.LabeledOnly", "ssl_bench.GSR")
# These formats saved only the text of a warning.
_WARNING_PATTERNS = {
    "LostClassWarning": r" lost (?:a|\d+) class",
    "ConvergenceWarning": r"did not converge|failed to converge",
    "UserWarning": r".",
}


def upgrade_results(
    cells: list[_SavedCell], trials: pd.DataFrame, jobs: list[Job], version: int
) -> tuple[list[_SavedCell], pd.DataFrame]:
    """Upgrade the ``cells`` of run.json and the rows of trials.csv from format ``version``."""
    if version < 2:
        trials = trials.assign(defaults=_infer_untuned_reasons(trials, cells, jobs))
        cells = _upgrade_format_1_cells(cells, jobs)
    if version < 3:
        matches = [trials["warning"].str.contains(text) for text in _WARNING_PATTERNS.values()]
        trials = trials.assign(warning_category=np.select(matches, list(_WARNING_PATTERNS), ""))
        cells = [cell | {"n_settings": _count_settings(jobs[cell["job"]])} for cell in cells]
    return cells, trials


def _upgrade_format_1_cells(cells: list[_SavedCell], jobs: list[Job]) -> list[_SavedCell]:
    test_counts = {
        (c["dataset"], c["labeled"]): n for c in cells if (n := c["subsets"].get("test"))
    }
    upgraded = []
    for cell in map(dict, cells):
        job, sizes, per_class = jobs[cell["job"]], cell["subsets"], cell.pop("per_class")
        n_test = test_counts.get((cell["dataset"], cell["labeled"])) if "test" in sizes else 0
        n_labeled = None if n_test is None else cell["n_rows"] - sizes.get("unlabeled", 0) - n_test
        added = {
            "level": {"per_class": per_class} if per_class else {"fraction": cell["labeled"]},
            "headline": next(iter(sizes)),
            "n_labeled": n_labeled,
            "labeled_only": job.get_target("method") in _LABELED_ONLY_TARGETS,
            "used_graph": False,
            "tuned_on": next(iter(sizes)) if job.get_target("tuning") == "oracle" else "",
        }
        upgraded.append(cell | added)
    return upgraded


def _infer_untuned_reasons(
    trials: pd.DataFrame, cells: list[_SavedCell], jobs: list[Job]
) -> list[str]:
    reasons = {}
    for cell in cells:
        job = jobs[cell["job"]]
        tuning, key = job.get_target("tuning"), (cell["dataset"], cell["method"], cell["labeled"])
        if tuning != "fixed" and not job.configs["method"].get("grid"):
            reasons[key] = "no grid"
        elif tuning == "cv" and cell["per_class"] == 1:
            reasons[key] = "too few labels"
    keys = zip(trials.dataset, trials.method, trials.labeled, strict=True)
    return [reasons.get(key, "") for key in keys]


def _count_settings(job: Job) -> int | None:
    """None where the count depends on whether the estimator's defaults are in the grid."""
    tuning, grid = job.configs["tuning"], job.configs["method"].get("grid")
    if tuning["_target_"] == "fixed" or not grid:
        return 1
    grid_size = math.prod(map(len, grid.values()))
    if tuning["_target_"] == "oracle":
        return grid_size
    max_settings = tuning.get("max_settings")
    return max_settings if max_settings and grid_size >= max_settings else None


def list_generated_files(directory: Path) -> dict[str, list[Path]]:
    """Return the files that ``run`` and ``report`` may have written, by command.

    Format 1 has no manifest of them, and a copy of any run may lack that hidden file.
    """

    def read_file(name: str) -> bytes:
        return (directory / name).read_bytes() if (directory / name).is_file() else b""

    names: dict[str, list[str]] = {"run": [], "report": []}
    figures = [] if b"\nfigure: null" in read_file("config.yaml") else ["figure"]
    if (run := read_file("run.json")).startswith(b'{"format": ') and b'"cells": ' in run:
        names["run"] = ["run.json", "table.md", "comparison.csv", *_list_figure_files(figures)]
    if b"<h2>Provenance</h2>\n<pre>" in read_file("report.html"):
        markdown = read_file("report.md")
        linked = [n for n in ("accuracy", "ranks", *figures) if f"]({n}.png)".encode() in markdown]
        names["report"] = ["report.html", "report.md", "report.tex", *_list_figure_files(linked)]
    return {writer: [directory / name for name in names[writer]] for writer in names}


def _list_figure_files(stems: list[str]) -> list[str]:
    return [f"{stem}.{suffix}" for stem in stems for suffix in ("png", "pdf")]
