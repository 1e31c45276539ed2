"""Label a table, whether it came from a file, a directory of images or a DataFrame."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

import numpy as np

from ssl_bench.data.tables.columns import declare_column_types
from ssl_bench.data.tables.output_columns import OUTPUT_COLUMNS
from ssl_bench.data.tables.table import RawTable
from ssl_bench.labeling.active_learning import select_query_rows
from ssl_bench.labeling.diagnostics.edited_guesses import reject_edited_guesses
from ssl_bench.labeling.features import EncodedFeatures, MergedLabels, encode_features, merge_labels
from ssl_bench.labeling.inputs import LabeledTable, read_labeled_table
from ssl_bench.labeling.out_of_fold import ProgressCallback, ignore_progress
from ssl_bench.labeling.prediction import LabelPredictions, predict_labels
from ssl_bench.preprocessing.text_parsing import casefold_text
from ssl_bench.utils.arrays import UNLABELED, Array
from ssl_bench.utils.validation import COUNT, InputError


@dataclass(frozen=True)
class LabelingOptions:
    """The options of ``ssl_bench.label`` that do not name a table."""

    target: str
    estimator: Any
    features: str | None = None
    blank: tuple[str, ...] = ()
    ask: int | None = None
    embed: str | None = None
    group: str | None = None
    column_types: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.ask is not None:
            COUNT.validate("ask", self.ask)


@dataclass(frozen=True)
class LabelingResult:
    source: LabeledTable
    examples: tuple[LabeledTable, ...]
    labels: MergedLabels
    predictions: LabelPredictions | None  # None until two classes have a label
    query_rows: Array | None  # the rows to label next, the most informative first
    notes: tuple[str, ...]
    warning_messages: tuple[str, ...]

    @property
    def is_filled(self) -> Array:
        return np.asarray((self.source.y == UNLABELED) & (self.predictions is not None))

    @cached_property
    def output_values(self) -> dict[str, Array]:
        """The added columns. ``guess`` has class indices or -1, and ``ask`` has ranks or 0."""
        row_count, predictions = len(self.source.y), self.predictions
        columns = {
            "filled": self.is_filled,
            "confidence": np.full(row_count, np.nan),
            "suspect": np.zeros(row_count, bool),
            "guess": self.source.y,
        }
        if predictions:
            columns["confidence"] = predictions.confidence[:row_count].round(4)
            columns["suspect"] = predictions.is_suspect[:row_count]
            columns["guess"] = predictions.y_pred[:row_count]
        if self.query_rows is not None or "ask" in self.source.output_columns:
            columns["ask"] = np.zeros(row_count, np.int64)
        if self.query_rows is not None:
            columns["ask"][self.query_rows] = np.arange(1, len(self.query_rows) + 1)
        is_skipped = self.source.find_skipped_rows()
        if is_skipped.any() or "ask_skipped" in self.source.output_columns:
            columns["ask_skipped"] = is_skipped
        return columns

    @cached_property
    def output_layout(self) -> dict[str, tuple[int, str]]:
        """The index and header of each added column. Those of an earlier run are reused."""
        names, existing = self.source.table.names, self.source.output_columns
        if existing:
            suffix = names[existing["filled"]].strip()[len("filled") :]
        else:
            suffixes = ["", *(f"_{number}" for number in range(2, len(names) + 3))]
            taken = set(map(casefold_text, names))
            suffix = next(s for s in suffixes if taken.isdisjoint(n + s for n in OUTPUT_COLUMNS))
        appended = [name for name in self.output_values if name not in existing]
        layout = {name: (j, names[j]) for name, j in existing.items()}
        return layout | {name: (j, name + suffix) for j, name in enumerate(appended, len(names))}


def label_table(
    table: RawTable,
    example_tables: Sequence[RawTable],
    options: LabelingOptions,
    progress: ProgressCallback = ignore_progress,
) -> LabelingResult:
    table, *example_tables = _declare_shared_types([table, *example_tables], options.column_types)
    can_add_target = options.ask is not None or bool(example_tables)
    source = read_labeled_table(table, options.target, options.blank, can_add_target)
    examples = tuple(
        read_labeled_table(t, options.target, options.blank, False) for t in example_tables
    )
    notes = [*table.notes, *source.notes]
    notes += [f"In the examples ({e.table.path}): {note}" for e in examples for note in e.notes]
    labels = merge_labels(source, examples)
    if len(labels.classes) < 2 and options.ask is None:
        content = f"only one class, {labels.classes[0]!r}" if labels.classes else "no labels"
        raise InputError(
            f"{table.path}, column {source.table.format_column(source.target)}, has {content}. "
            "Label some rows of at least two classes; --ask 20 selects the rows to start with."
        )
    for example in examples:
        reject_edited_guesses(
            example, example.y, example.classes, partial(_refit, example, options)
        )
    features = encode_features(
        source, examples, labels.y, options.features, options.group, options.embed
    )
    predict = partial(_predict_from_features, features, options.estimator)
    reject_edited_guesses(source, labels.y, labels.classes, predict)
    predictions = predict(labels.y, progress) if len(labels.classes) > 1 else None
    query_rows = None
    if options.ask is not None:
        uncertainty = predictions.uncertainty if predictions else None
        skipped_rows = np.flatnonzero(source.find_skipped_rows())
        query_rows = select_query_rows(features.X, labels.y, options.ask, uncertainty, skipped_rows)
    notes += features.notes
    return LabelingResult(
        source, examples, labels, predictions, query_rows, tuple(notes), features.warning_messages
    )


def _predict_from_features(
    features: EncodedFeatures,
    estimator: Any,
    y: Array,
    progress: ProgressCallback = ignore_progress,
) -> LabelPredictions:
    return predict_labels(
        features.X,
        y,
        estimator,
        features.columns,
        features.groups,
        features.X_without_dates,
        progress,
    )


def _refit(example: LabeledTable, options: LabelingOptions, y: Array) -> LabelPredictions:
    """Repeat the fit that filled a table of examples."""
    features = encode_features(example, (), y, options.features, options.group, options.embed)
    return _predict_from_features(features, options.estimator, y)


def _declare_shared_types(
    tables: list[RawTable], column_types: Mapping[str, str]
) -> list[RawTable]:
    """Declare each type in the tables that have its column. At least one must have it."""
    declared_tables = []
    for table in tables:
        types = {
            name: column_type
            for name, column_type in column_types.items()
            if table.match_columns(name) or not any(other.match_columns(name) for other in tables)
        }
        declared_tables.append(declare_column_types(table, types))
    return declared_tables
