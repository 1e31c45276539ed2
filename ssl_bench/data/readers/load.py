"""Load a file, or a directory of images, as a dataset."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from ssl_bench.data.dataset import Dataset, OfficialSplit
from ssl_bench.data.readers.arff import is_arff, read_arff
from ssl_bench.data.readers.delimited import read_delimited
from ssl_bench.data.readers.file_io import (
    check_file,
    detect_file_format,
    read_text,
    wrap_memory_errors,
)
from ssl_bench.data.readers.json_lines import is_json_lines, read_json_lines
from ssl_bench.data.readers.libsvm import is_libsvm, read_libsvm
from ssl_bench.data.readers.sources import get_dataset_name
from ssl_bench.data.tables.columns import (
    GROUP_COLUMN,
    declare_column_types,
    read_features,
)
from ssl_bench.data.tables.groups import find_grouping
from ssl_bench.data.tables.labels import Labels, parse_labels, read_labels
from ssl_bench.data.tables.numbers import MAX_MAGNITUDE
from ssl_bench.data.tables.roles import find_target
from ssl_bench.data.tables.table import RawTable, cast_to_text
from ssl_bench.preprocessing.table_encoder import TableEncoder
from ssl_bench.utils.arrays import Array, Matrix
from ssl_bench.utils.validation import FLAG, InputError, format_name_list


def load_file(
    path: Path,
    target: str | None = None,
    features: str | None = None,
    standardise: bool = True,
    blank: Sequence[str] = (),
    dates_and_text: bool = True,
    group: str | None = None,
    column_types: Sequence[str] | Mapping[str, str] = (),
    extended_types: bool = True,
) -> Dataset:
    """Load a table, a LIBSVM file, the arrays of an .npz or .mat file, or a directory of images.

    ``target`` names the column or variable of labels, and ``features`` those of features, separated
    by commas. Labels in ``blank`` mark unlabeled rows. With ``standardise=False`` the dataset's
    encoder keeps numbers in their units. For a table, ``group`` names the column of entities, and
    ``column_types`` overrides the inference, as a mapping or as NAME=TYPE strings. The dataset's
    notes report each decision.

    Older runs keep their features: format 1 has ``dates_and_text=False``, which drops those
    columns, and formats 1 and 2 have ``extended_types=False``, which detects no groups, units,
    multi-select answers, URLs, vectors or sets of tags.
    """
    FLAG.validate("dataset.standardise", standardise)
    path, target = Path(path), None if target is None else str(target)
    blank = [blank] if isinstance(blank, str) else [str(text) for text in blank]
    with wrap_memory_errors(path):
        content = None if path.is_dir() else _read_content(path, target)
        if isinstance(content, RawTable):
            table = declare_column_types(content, column_types or ())
            dataset = build_table_dataset(
                table, target, features, standardise, blank, group, extended_types
            )
            return _add_summary_notes(dataset if dates_and_text else _drop_dates_and_text(dataset))
        if group is not None or column_types:
            raise InputError(f"--group and --column-type name columns, and {path} is not a table.")
        if path.is_dir():
            return _add_summary_notes(_load_image_dataset(path, blank))
        if content is None:
            dataset = load_array_dataset([path], target, features, blank)
        elif features:
            raise InputError(f"{path} is LIBSVM text, which has no names for --features to choose.")
        else:
            X, labels, notes = read_libsvm(path, content)
            dataset = build_matrix_dataset(path, X, [labels], notes, blank)
        # Most matrices hold pixels or embeddings, whose columns share a unit.
        encoder = TableEncoder("auto" if standardise else False)
        return _add_summary_notes(replace(dataset, encoder=encoder))


def read_table(path: Path, target: str | None = None) -> RawTable:
    """Read a table without type inference. ``target`` helps to locate its header and sheet."""
    with wrap_memory_errors(path):
        if not isinstance(table := _read_content(Path(path), target), RawTable):
            raise InputError(f"{path} holds a matrix, not a table with named columns.")
    return table


def _read_content(path: Path, target: str | None) -> RawTable | str | None:
    """Return a table, or the text of a LIBSVM file, or None for a file of named arrays."""
    check_file(path)
    file_format = detect_file_format(path)
    if file_format in ("npz", "mat"):
        return None
    if file_format in ("xlsx", "xls", "ods"):
        from ssl_bench.data.readers.excel import read_workbook

        return read_workbook(path, target)
    if file_format == "parquet":
        from ssl_bench.data.readers.parquet import read_parquet

        return read_parquet(path)
    text, encoding = read_text(path)
    if file_format == "arff" or is_arff(text):
        table = read_arff(path, text)
    elif file_format == "jsonl" or is_json_lines(text):
        table = read_json_lines(path, text)
    elif is_libsvm(path, text):
        return text
    else:
        table = read_delimited(path, text, target)
    notes = [] if "utf_8" in encoding else [f"The encoding is {encoding.replace('utf_', 'UTF-')}."]
    return replace(table, encoding=encoding, notes=(*notes, *table.notes))


def build_table_dataset(
    table: RawTable,
    target: str | None,
    features: str | None = None,
    standardise: bool = True,
    blank: Sequence[str] = (),
    group: str | None = None,
    extended_types: bool = False,
) -> Dataset:
    """Parse the features and labels of ``table``. The parameters are those of ``load_file``."""
    table = replace(table, extended_types=extended_types)
    target_index = find_target(table, target)
    target_name = table.format_column(target_index)
    columns = read_features(table, target_index, features)
    labels = read_labels(table, target_index, blank)
    labels.require_two_classes(f"{table.path}, column {target_name},")
    grouping = None
    if extended_types or group is not None:
        grouping = find_grouping(
            [(table, target_index, None)], labels.y, group, columns.column_types
        )
    if grouping:
        columns = columns.drop({grouping.column: GROUP_COLUMN})
        columns.require_features(table)
    hint = " (choose another with --target)" if target is None else ""
    notes = [*table.notes, f"Labels are in column {target_name}{hint}.", *columns.describe()]
    if standardise and "numeric" in columns.frame_types.values():
        notes.append("Numeric columns are standardized.")
    return Dataset(
        get_dataset_name(table.path),
        columns.frame,
        labels.y,
        labels.classes,
        encoder=TableEncoder(standardise, column_types=columns.frame_types),
        notes=(*notes, *labels.notes, *([grouping.note] if grouping else [])),
        groups=grouping.codes if grouping else None,
        group_name=grouping.column if grouping else "",
        official=()
        if columns.is_test is None
        else (OfficialSplit.from_test_mask(columns.is_test),),
    )


def _drop_dates_and_text(dataset: Dataset) -> Dataset:
    assert isinstance(dataset.X, pd.DataFrame)
    all_types = dataset.encoder.column_types
    types = {name: t for name, t in all_types.items() if t in ("numeric", "categorical")}
    notes = ("Dates and text are dropped, as they were in this run.",) * (types != all_types)
    encoder = TableEncoder(dataset.encoder.standardise, column_types=types)
    return replace(dataset, X=dataset.X[list(types)], encoder=encoder, notes=dataset.notes + notes)


def load_array_dataset(
    paths: list[Path], target: str | None, features: str | None, blank: Sequence[str] = ()
) -> Dataset:
    """Load the named arrays of .npz or .mat files."""
    from ssl_bench.data.readers.array_contents import read_array_contents

    contents = read_array_contents(paths, target, features)
    dataset = build_matrix_dataset(paths[0], contents.X, contents.labels, contents.notes, blank)
    return replace(dataset, graph=contents.graph, official=contents.official)


def build_matrix_dataset(
    path: Path, X: Matrix, labels: list[Array], notes: Sequence[str] = (), blank: Sequence[str] = ()
) -> Dataset:
    """``labels`` has an array for each consecutive block of rows; their dtypes can differ."""
    values = X if isinstance(X, np.ndarray) else X.data
    # The comparison is also false if there is a NaN.
    if not -MAX_MAGNITUDE <= values.min(initial=0) <= values.max(initial=0) <= MAX_MAGNITUDE:
        rows, columns = (abs(X) > MAX_MAGNITUDE).nonzero()
        if len(rows):
            raise InputError(
                f"{path}, sample {rows[0] + 1}, feature {columns[0] + 1}: {X[rows[0], columns[0]]} "
                "is infinite or too large. Correct it, or make it NaN."
            )
        notes = [*notes, f"{np.isnan(values).sum():,} missing number(s) are imputed with the mean."]
    parsed = _parse_array_labels(path, labels, blank)
    return Dataset(
        get_dataset_name(path), X, parsed.y, parsed.classes, notes=(*notes, *parsed.notes)
    )


def _parse_array_labels(path: Path, blocks: list[Array], blank: Sequence[str]) -> Labels:
    def convert_to_text(block: Array) -> pa.Array:
        if block.dtype.kind == "S":
            block = np.char.decode(block, "utf-8", "replace")
        return cast_to_text(pa.array(block.astype(block.dtype.newbyteorder("=")), from_pandas=True))

    def make_error(row: int, problem: str) -> InputError:
        return InputError(f"{path}, sample {row + 1}: the label {text[row]} {problem}")

    text = pa.concat_arrays([convert_to_text(block) for block in blocks])
    labels = parse_labels(text, str(path), make_error, blank)
    labels.require_two_classes(str(path))
    return labels


def _load_image_dataset(directory: Path, blank: Sequence[str]) -> Dataset:
    from ssl_bench.data.readers.images import find_test_images, list_images, read_images

    paths, class_names = list_images(directory)
    classes = tuple(sorted(set(class_names) - {"", *blank}))
    codes = {name: code for code, name in enumerate(classes)}
    y = np.array([codes.get(name, -1) for name in class_names])
    Labels(y, classes, ()).require_two_classes(
        f"{directory}, whose subdirectories are the classes,"
    )
    X, layout = read_images(paths)
    mode = "color" if layout.channels > 1 else "grayscale"
    note = f"Images are read as {layout.side} x {layout.side} {mode} pixels."
    name = get_dataset_name(directory)
    dataset = Dataset(name, X, y, classes, layout, notes=(note,), files=tuple(paths))
    is_test = find_test_images(directory, paths)
    if is_test is None or not (is_test & (y >= 0)).any():
        return dataset
    return replace(dataset, official=(OfficialSplit.from_test_mask(is_test),))


def _add_summary_notes(dataset: Dataset) -> Dataset:
    (row_count, feature_count), notes = dataset.X.shape, list(dataset.notes)
    for split in dataset.official:
        notes.append(f"protocol=official uses the file's {len(split.test):,} test rows.")
    notes.append(
        f"{row_count:,} rows ({(dataset.y < 0).sum():,} unlabeled), {feature_count:,} feature(s), "
        f"{len(dataset.classes)} classes: {format_name_list(dataset.classes, 12)}."
    )
    return replace(dataset, notes=tuple(notes))
