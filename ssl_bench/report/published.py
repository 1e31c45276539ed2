"""Read published scores from CSV files, and compare a run's cells with them.

docs/reports.md specifies the CSV format.
"""

import csv
import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from io import StringIO
from pathlib import Path

import pandas as pd

from ssl_bench.config.config_files import BUILT_IN_DIRECTORY, list_config_names, read_yaml
from ssl_bench.config.schema import Experiment, Job
from ssl_bench.data.split import SUBSETS, LabelBudget
from ssl_bench.experiment.metrics import Metric, get_metric
from ssl_bench.experiment.record.run_record import CELL_COLUMNS, Cell, RunRecord
from ssl_bench.report.names import get_catalog_entry, group_by_key
from ssl_bench.utils.validation import InputError, make_unknown_choice_error

PUBLISHED_DIRECTORY = Path(str(files("ssl_bench.published")))
DATASETS_TABLE = "ssgsr_datasets"  # a value of `published:` that lists datasets, with no scores
MIN_TOLERANCE = 0.02  # docs/reproduction.md defines a match
_REQUIRED_COLUMNS = ("dataset", "method", "mean", "source")
_OPTIONAL_COLUMNS = ("labeled", "subset", "metric", "std", "experiment", "inferred", "note")
_FIXED_SPLIT_PROTOCOLS = ("official", "splits_file")
_COMPARISON_COLUMNS = [
    *CELL_COLUMNS,
    *("subset", "mean", "std", "repeats", "published", "tolerance", "inferred", "verdict"),
    *("dataset_differs", "metric", "gap", "is_worse", "is_variant", "source"),
]


@dataclass(frozen=True)
class PublishedScore:
    """One row of a CSV file of published scores."""

    dataset: str
    method: str
    budget: LabelBudget | None  # None for a dataset's fixed splits
    subset: str
    metric: Metric
    mean: float
    std: float  # NaN if not published
    source: str
    experiment: str  # the experiment that follows the source's setup, if any
    is_inferred: bool  # a digit was unreadable
    note: str

    @property
    def tolerance(self) -> float:
        return MIN_TOLERANCE if math.isnan(self.std) else max(MIN_TOLERANCE, 2 * self.std)

    def classify_mean(self, mean: float) -> str:
        """Return whether ``mean`` "matches" this score, or is "above" or "below" it."""
        gap = round(mean - self.mean, 9)
        return "matches" if abs(gap) <= self.tolerance else "above" if gap > 0 else "below"

    def has_budget_of(self, cell: Cell) -> bool:
        if self.budget is None:
            return cell.job.get_target("protocol") in _FIXED_SPLIT_PROTOCOLS
        return self.budget == cell.level


def parse_published_scores(text: str, file_name: str) -> list[PublishedScore]:
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    reader = csv.DictReader(StringIO(text, newline=""), restval="", delimiter=delimiter)
    reader.fieldnames = columns = [name.strip().lower() for name in reader.fieldnames or []]
    if missing := [name for name in _REQUIRED_COLUMNS if name not in columns]:
        raise InputError(
            f"{file_name} has no column {missing[0]!r}. Published scores need the "
            f"columns {', '.join(_REQUIRED_COLUMNS)}, and may have {', '.join(_OPTIONAL_COLUMNS)}."
        )
    scores: dict[tuple[object, ...], PublishedScore] = {}
    for row in reader:
        try:
            if any(row.pop(None, [])):
                raise InputError("it has more values than columns. Quote values that have commas.")
            values = {name: " ".join(value.split()) for name, value in row.items()}
            if not any(values.values()):
                continue
            score = _parse_row(dict.fromkeys(_OPTIONAL_COLUMNS, "") | values)
            key = (score.dataset, score.method, score.budget, score.subset, score.metric.name)
            if scores.setdefault(key, score) is not score:
                raise InputError(f"it is the second score of {score.method} in the same setting.")
        except InputError as error:
            raise InputError(f"{file_name}, line {reader.line_num}: {error}") from error
    return list(scores.values())


def _parse_row(row: Mapping[str, str]) -> PublishedScore:
    if empty := [name for name in _REQUIRED_COLUMNS if not row[name]]:
        raise InputError(f"{empty[0]} is empty.")
    subset, metric = row["subset"] or "test", get_metric(row["metric"] or "accuracy")
    if subset not in SUBSETS:
        raise make_unknown_choice_error("subset", subset, SUBSETS)
    return PublishedScore(
        dataset=row["dataset"],
        method=row["method"],
        budget=_parse_budget(row["labeled"]) if row["labeled"] else None,
        subset=subset,
        metric=metric,
        mean=_parse_score(row, "mean", metric),
        std=_parse_score(row, "std", metric) if row["std"] else math.nan,
        source=row["source"],
        experiment=row["experiment"],
        is_inferred=row["inferred"].lower() == "true",
        note=row["note"],
    )


def _parse_number(text: str) -> float:
    """Parse a number or a percentage, such as "0.815" or "81.5%". Return NaN for other text."""
    text = text.replace(",", ".")  # no score needs a thousands separator
    try:
        return round(float(text[:-1]) / 100, 12) if text.endswith("%") else float(text)
    except ValueError:
        return math.nan


def _parse_score(row: Mapping[str, str], column: str, metric: Metric) -> float:
    value = _parse_number(row[column])
    if not 0 <= value <= (1 if metric.is_fraction else 1e9):
        raise InputError(
            f"{column} is {row[column]!r}. Write a number such as 0.815, or a percentage with its "
            "sign, such as 81.5%."
        )
    if column == "std" and row["mean"].endswith("%") and not row["std"].endswith("%"):
        raise InputError(f"mean is a percentage, so std needs a percent sign: {row['std']}%.")
    return value


def _parse_budget(text: str) -> LabelBudget:
    if match := re.fullmatch(r"([1-9]\d*) (per class|labels)", text):
        count = int(match[1])
        return LabelBudget(total=count) if match[2] == "labels" else LabelBudget(per_class=count)
    if 0 < (fraction := _parse_number(text)) <= 1:
        return LabelBudget(fraction=fraction)
    raise InputError(f"labeled is {text!r}. Write it like 10%, 5 per class or 100 labels.")


@cache
def load_built_in_scores() -> dict[str, list[PublishedScore]]:
    """Return the scores of each value that ``published:`` can name."""
    return {
        path.stem: parse_published_scores(path.read_text("utf-8"), path.name)
        for path in sorted(PUBLISHED_DIRECTORY.glob("*.csv"))
        if not path.stem.startswith("ssgsr_table")  # Tables 1 and 2 hold no scores
    }


def has_published_scores(experiment: Experiment) -> bool:
    """Whether the experiment file names published scores."""
    return experiment.published not in (None, "", DATASETS_TABLE)


def load_published_scores(experiment: Experiment) -> list[PublishedScore]:
    """Return the scores that the experiment file names, or else all built-in ones."""
    built_in, name = load_built_in_scores(), experiment.published or ""
    if not has_published_scores(experiment):
        return [score for scores in built_in.values() for score in scores]
    if experiment.published_csv is not None:
        return parse_published_scores(experiment.published_csv, name)
    if name not in built_in:
        raise make_unknown_choice_error("published table", name, [*built_in, DATASETS_TABLE])
    return built_in[name]


@cache
def _read_paper_method(method: str) -> str:
    """Return the ``paper_method`` of a built-in method, or else ``method`` itself."""
    if method not in list_config_names(BUILT_IN_DIRECTORY / "method"):
        return method
    return read_yaml(BUILT_IN_DIRECTORY / "method" / f"{method}.yaml").get("paper_method") or method


def is_same_algorithm(job: Job, published_method: str) -> bool:
    """Whether the job's method is the published one, or they are related by ``paper_method``."""
    paper_method = job.configs["method"].get("paper_method")  # older runs did not save it
    paper_method = paper_method or _read_paper_method(job.overrides["method"])
    return published_method == job.overrides["method"] or (
        paper_method == _read_paper_method(published_method)
    )


def match_published_scores(record: RunRecord) -> Iterator[tuple[Cell, PublishedScore]]:
    """Yield each cell with each score that was published for its dataset, method and budget.

    Unless the experiment names the scores, only uncorrupted catalog datasets can match.
    """
    is_named = has_published_scores(record.experiment)
    by_dataset = group_by_key((s.dataset, s) for s in load_published_scores(record.experiment))
    for cell in record.cells:
        job = cell.job
        if is_named or (get_catalog_entry(job) and job.get_target("corruption") == "no_corruption"):
            scores = [
                score
                for score in by_dataset.get(job.overrides["dataset"], [])
                if score.has_budget_of(cell)
                and score.subset in cell.subsets
                and is_same_algorithm(job, score.method)
            ]
            exact = [score for score in scores if score.method == job.overrides["method"]]
            yield from ((cell, score) for score in exact or scores)


def compare_with_published(record: RunRecord) -> pd.DataFrame:
    """Return the rows of comparison.csv: one for each cell, subset and metric that both have."""
    summary = record.compute_summary().set_index([*CELL_COLUMNS, "subset", "metric"])
    statistics, rows = summary.to_dict("index"), []
    for cell, score in match_published_scores(record):
        if row := statistics.get((*cell.key, score.subset, score.metric.name)):
            verdict, entry = score.classify_mean(row["mean"]), get_catalog_entry(cell.job)
            rows.append(
                dict(zip(CELL_COLUMNS, cell.key, strict=True))
                | {str(name): value for name, value in row.items()}
                | {
                    "subset": score.subset,
                    "published": score.mean,
                    "tolerance": score.tolerance,
                    "inferred": score.is_inferred,
                    "verdict": verdict,
                    "dataset_differs": bool(entry and entry.difference),
                    "metric": score.metric.name,
                    "gap": row["mean"] - score.mean,
                    "is_worse": verdict == ("below" if score.metric.greater_is_better else "above"),
                    "is_variant": bool(cell.job.configs["method"].get("departures")),
                    "source": score.source,
                }
            )
    return pd.DataFrame(rows, columns=_COMPARISON_COLUMNS)
