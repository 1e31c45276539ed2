"""Read the given labels of the input table, and the image files that it lists."""

from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from ssl_bench.data.readers.images import list_images
from ssl_bench.data.readers.load import read_table
from ssl_bench.data.readers.sources import IMAGE_NAME_PATTERN
from ssl_bench.data.tables.labels import read_labels
from ssl_bench.data.tables.output_columns import (
    EarlierOutput,
    find_output_columns,
    read_earlier_output,
)
from ssl_bench.data.tables.roles import find_target
from ssl_bench.data.tables.table import TEXT, RawTable, format_as_text, is_text, match_pattern
from ssl_bench.preprocessing.text_parsing import casefold_text
from ssl_bench.utils.arrays import UNLABELED, Array
from ssl_bench.utils.validation import InputError

_FILE_COLUMN = "file"


@dataclass(frozen=True)
class LabeledTable:
    table: RawTable  # with an empty target column appended, if it had none
    target: int
    y: Array  # indices into classes, or -1
    classes: tuple[str, ...]
    earlier: EarlierOutput  # what the added columns of an earlier run say
    notes: tuple[str, ...]

    @cached_property
    def output_columns(self) -> dict[str, int]:
        """The index of each column that an earlier run added."""
        return find_output_columns(self.table, self.target)

    @property
    def labeled_rows(self) -> Array:
        return np.flatnonzero(self.y != UNLABELED)

    def find_skipped_rows(self) -> Array:
        """Return a mask of the unlabeled rows that the user was asked for and passed over.

        If no requested row was edited, the user has not started on them, and none is skipped.
        """
        earlier, is_unlabeled = self.earlier, self.y == UNLABELED
        # Before there is a model, unedited rows keep the markers that the table came with.
        original_markers = set(
            earlier.labels[is_unlabeled & ~earlier.is_filled & ~earlier.was_asked]
        )
        answers = set(earlier.labels[earlier.was_asked & ~earlier.is_prediction]) - original_markers
        return np.asarray(
            is_unlabeled & (earlier.was_skipped | (earlier.was_asked & bool(answers)))
        )

    def find_class_rows(self) -> Array:
        """Return, for each class, the index of a row that has its most frequent spelling."""
        labeled = self.labeled_rows
        texts = format_as_text(self.table.columns[self.target].take(labeled)).dictionary_encode()
        _, first_indices, counts = np.unique(texts.indices, return_index=True, return_counts=True)
        rows = labeled[first_indices[np.argsort(-counts, kind="stable")]]
        return rows[np.unique(self.y[rows], return_index=True)[1]]


def read_input_table(path: Path, target: str) -> RawTable:
    """Read a file, or list a directory's images with their subdirectories as the labels."""
    if not path.is_dir():
        return read_table(path, target)
    paths, classes = list_images(path)
    frame = pd.DataFrame(zip(map(str, paths), classes, strict=True), columns=[_FILE_COLUMN, target])
    return replace(RawTable.from_frame(frame), path=path)


def drop_empty_rows(table: RawTable) -> tuple[RawTable, Array]:
    """Return ``table`` without its empty rows, and the indices of the remaining rows."""
    rows = empty_rows = np.arange(table.row_count)
    ignored_columns = {*find_output_columns(table).values(), *table.index_columns}
    for j, column in enumerate(table.columns):
        if j not in ignored_columns and len(empty_rows):
            cells = format_as_text(column.take(empty_rows))
            empty_rows = empty_rows[match_pattern(cells, r"^\s*(?:nan)?$")]
    if len(empty_rows) in (0, len(rows)):
        return table, rows
    rows = np.delete(rows, empty_rows)
    columns = [column.take(rows) for column in table.columns]
    return replace(table, columns=columns, lines=table.lines[rows]), rows


def read_labeled_table(
    table: RawTable, target: str, blank: tuple[str, ...], can_add_target: bool
) -> LabeledTable:
    """Parse the ``target`` column. With ``can_add_target``, a missing one is added, empty."""
    notes = []
    if can_add_target and _is_new_column(table, target):
        empty_column = pa.repeat(pa.scalar("", TEXT), table.row_count)
        table = replace(table, names=[*table.names, target], columns=[*table.columns, empty_column])
        notes.append(f"There is no column '{target}', so it is added.")
    column = find_target(table, target)
    if column in find_output_columns(table, column).values():
        raise InputError(
            f"Column {table.format_column(column)} was added by `label`. Give your own column of "
            "labels as --target."
        )
    earlier = read_earlier_output(table, column)
    labels = read_labels(table, column, blank, earlier)
    return LabeledTable(table, column, labels.y, labels.classes, earlier, (*notes, *labels.notes))


def _is_new_column(table: RawTable, target: str) -> bool:
    """A name that is close to an existing one is more likely a typo than a new column."""
    names = [casefold_text(name) for name in table.names]
    is_number = target.removeprefix("-").isdecimal()
    return not is_number and not get_close_matches(casefold_text(target), names, cutoff=0.8)


def find_image_paths(source: LabeledTable, features: str | None) -> list[Path] | None:
    """Return the image files in the column ``features``, or in a table made from a directory."""
    table = source.table
    if features and "," not in features:
        column = table.find_column(features.strip())
    elif not features and source.target == 1 and table.names[0] == _FILE_COLUMN:
        column = 0
    else:
        return None
    cells = table.columns[column]
    if not is_text(cells) or not match_pattern(cells, IMAGE_NAME_PATTERN).all():
        return None
    paths = [Path(name) for name in cells.to_pylist()]
    if not paths[0].exists():
        paths = [table.path.parent / path for path in paths]
    missing_rows = [row for row, path in enumerate(paths) if not path.is_file()]
    if len(missing_rows) == len(paths) and not features and "filled" not in table.names:
        return None  # The names only identify rows of measurements.
    if missing_rows:
        problem = "is not a file, relative to the working directory or to the table."
        raise table.make_cell_error(missing_rows[0], column, problem)
    return paths
