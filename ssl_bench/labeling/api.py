"""The entry points that label a DataFrame or a file."""

import warnings
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from ssl_bench.config.instantiate import build_method
from ssl_bench.data.readers.file_io import wrap_memory_errors
from ssl_bench.data.tables.columns import parse_column_types
from ssl_bench.data.tables.table import RawTable, format_as_text
from ssl_bench.labeling.inputs import drop_empty_rows, read_input_table
from ssl_bench.labeling.out_of_fold import ProgressCallback, ignore_progress
from ssl_bench.labeling.pipeline import LabelingOptions, LabelingResult, label_table
from ssl_bench.labeling.summary import Summary, build_summary
from ssl_bench.labeling.writers.dispatch import check_output_format, check_output_path, write_table
from ssl_bench.labeling.writers.edit import ColumnEdit
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import InputError

_MIN_BYTES_FOR_PROGRESS = 100_000  # A smaller file finishes before a progress bar is useful.


def label(
    frame: pd.DataFrame,
    target: Hashable,
    *,
    method: Any = "auto",
    features: str | Sequence[Hashable] | None = None,
    blank: Any = (),
    ask: int | None = None,
    examples: pd.DataFrame | Sequence[pd.DataFrame] | None = None,
    embed: str | None = None,
    group: Hashable | None = None,
    column_type: Mapping[Any, str] | Sequence[str] = (),
    out: str | Path | None = None,
    overwrite: bool = False,
) -> pd.DataFrame:
    """Predict the missing labels of a DataFrame, as ``ssl-bench label`` does for a file.

    Each warning of the summary, such as for labeled rows that are not representative, is also
    issued as a ``UserWarning``.

    Parameters
    ----------
    frame : DataFrame
        The table, or an earlier result of this function. It is not modified.
    target : str
        The column of labels. None, NaN and empty strings mark unlabeled rows.
    method : str or estimator, default="auto"
        The name of a built-in method, or a scikit-learn classifier.
    features : list of str, default=None
        The feature columns. None is every column except identifiers.
    blank : str or list of str, default=()
        Other values that mark unlabeled rows.
    ask : int, default=None
        The number of rows to select for labeling next. With it, ``frame`` needs no labels yet.
    examples : DataFrame or list of DataFrame, default=None
        Other tables with the same columns, whose given labels are also trained on.
    embed : str, default=None
        A pretrained model for the text columns: a Hugging Face name, a directory, or "auto".
    group : str, default=None
        The column that says which rows belong to one entity, such as a patient. Accuracy and
        confidence are then estimated on unseen entities. None uses a repeating identifier that
        determines the label, if there is one.
    column_type : dict or list of str, default=()
        Types that override the inference, as ``{"zip": "categorical"}`` or ``["zip=categorical"]``:
        "numeric", "categorical", "multi_select", "text", "datetime", "url", "vector" or "ignore".
    out : str or path, default=None
        A .csv, .tsv, .xlsx or .parquet file to also write the result to, without its index.
    overwrite : bool, default=False
        Whether ``out`` can replace a file that is not an unedited output of this function.

    Returns
    -------
    DataFrame
        A copy with the missing labels filled in, and with the columns ``filled``, ``confidence``,
        ``suspect``, ``guess`` and, if requested, ``ask``. ``attrs["summary"]`` holds the text that
        the command prints.

    Examples
    --------
    >>> import pandas as pd
    >>> plants = pd.DataFrame({"height": [1.0, 1.2, 1.1, 9.0, 9.5, 9.2]})
    >>> plants["kind"] = ["herb", None, None, None, None, "tree"]
    >>> label(plants, target="kind").kind.tolist()
    ['herb', 'herb', 'herb', 'tree', 'tree', 'tree']
    """
    example_frames = (
        []
        if examples is None
        else [*examples]
        if isinstance(examples, list | tuple)
        else [examples]
    )
    for argument in (frame, *example_frames):
        if not isinstance(argument, pd.DataFrame):
            raise InputError(
                f"label takes a DataFrame, not {type(argument).__name__}. For a file, use the "
                "command `ssl-bench label`."
            )
    options = LabelingOptions(
        str(target),
        build_method(method) if isinstance(method, str) else method,
        features if features is None or isinstance(features, str) else ",".join(map(str, features)),
        tuple(map(str, blank if pd.api.types.is_list_like(blank) else [blank])),
        ask,
        embed,
        None if group is None else str(group),
        parse_column_types(column_type or ()),
    )
    example_tables = [
        replace(RawTable.from_frame(example), path=Path(f"examples[{i}]"))
        for i, example in enumerate(example_frames)
    ]
    table = RawTable.from_frame(frame)
    if out is not None:
        check_output_path(Path(out), [table.path], overwrite)
        check_output_format(Path(out), table)
    non_empty_table, rows = drop_empty_rows(table)
    result = label_table(non_empty_table, example_tables, options)
    if out is not None:
        write_table(table, _build_edits(result, rows), Path(out), overwrite)
    summary = build_summary(result)
    for message in summary.warning_messages:
        warnings.warn(message, stacklevel=2)
    output = _build_output_frame(frame, rows, example_frames, result)
    output.attrs["summary"] = str(summary)
    return output


def label_file(
    path: Path,
    out: Path,
    options: LabelingOptions,
    examples: Sequence[Path] = (),
    overwrite: bool = False,
    progress: ProgressCallback = ignore_progress,
) -> tuple[Summary, list[str]]:
    """Label the table at ``path`` into ``out``. Return the summary and the writer's notes."""
    check_output_path(out, [path, *examples], overwrite)
    if path.is_file() and path.stat().st_size < _MIN_BYTES_FOR_PROGRESS:
        progress = ignore_progress
    progress(0, 100)
    table = read_input_table(path, options.target)
    check_output_format(out, table)
    example_tables = [read_input_table(p, options.target) for p in dict.fromkeys(examples)]
    progress(10, 100)
    non_empty_table, rows = drop_empty_rows(table)

    def report_fit_progress(completed_count: int, total_count: int) -> None:
        progress(20 + 70 * completed_count // total_count, 100)

    with wrap_memory_errors(path):
        result = label_table(non_empty_table, example_tables, options, report_fit_progress)
        notes = write_table(table, _build_edits(result, rows), out, overwrite)
    progress(100, 100)
    return build_summary(result), notes


def _build_edits(result: LabelingResult, rows: Array) -> list[ColumnEdit]:
    """Return the edits of the input table, in which ``rows`` are the rows of ``result``."""
    source, values, target = result.source, result.output_values, result.source.target
    guesses = _collect_class_values(result).take(
        pa.array(values["guess"], mask=values["guess"] < 0)
    )
    changed = np.flatnonzero(result.is_filled | source.earlier.is_prediction)
    edits = [
        ColumnEdit(target, source.table.names[target], rows[changed], guesses.take(changed), target)
    ]
    for name, (index, header) in result.output_layout.items():
        if name == "guess":
            edits.append(ColumnEdit(index, header, rows, guesses, target))
        else:
            is_null = values[name] == 0 if name == "ask" else None
            column = pa.array(values[name], mask=is_null, from_pandas=True)
            edits.append(ColumnEdit(index, header, rows, column))
    return edits


def _collect_class_values(result: LabelingResult) -> pa.Array:
    """Return each class as the input table spells and types it, or else as the examples do."""
    tables = result.source, *result.examples
    values, *others = (
        labeled.table.columns[labeled.target].take(rows)
        for labeled, rows in zip(tables, result.labels.class_rows, strict=True)
    )
    if not (others := [block for block in others if len(block)]):
        return values
    if not len(values) and result.source.table.format in ("parquet", "jsonl", "frame"):
        values, *others = others
    try:
        return pa.concat_arrays([values, *(block.cast(values.type) for block in others)])
    except pa.ArrowInvalid, pa.ArrowNotImplementedError:
        return pa.concat_arrays([format_as_text(block) for block in (values, *others)])


def _build_output_frame(
    frame: pd.DataFrame, rows: Array, examples: list[Any], result: LabelingResult
) -> pd.DataFrame:
    """Return the labeled copy of ``frame``, in which ``rows`` are the rows of ``result``."""
    output, source = frame.copy(), result.source

    def expand_rows(values: Array, fill_value: float) -> Array:
        column = np.full(len(frame), fill_value, values.dtype)
        column[rows] = values
        return column

    def set_column(index: int, header: str, values: Any) -> None:
        if index < output.shape[1]:
            output.isetitem(index, values)
        else:
            output.insert(index, header, values, allow_duplicates=True)

    fill_values = {"confidence": np.nan, "guess": -1}
    columns = {n: expand_rows(v, fill_values.get(n, 0)) for n, v in result.output_values.items()}
    if source.target == frame.shape[1]:
        set_column(source.target, source.table.names[source.target], None)
    original = output.iloc[:, source.target]
    input_rows, *example_rows = result.labels.class_rows
    class_values = original.iloc[rows[input_rows]].tolist()
    for example, labeled, class_rows in zip(examples, result.examples, example_rows, strict=True):
        class_values += example.iloc[class_rows, labeled.target].tolist()
    guesses = np.array([*class_values, None], dtype=object)[columns["guess"]]
    is_changed = expand_rows(result.is_filled | source.earlier.is_prediction, 0)
    labels = np.where(is_changed, guesses, original.to_numpy(dtype=object))
    set_column(source.target, "", _cast_like(original, labels))
    for name, (index, header) in result.output_layout.items():
        if name == "guess":
            set_column(index, header, _cast_like(original, guesses))
        elif name == "ask":
            set_column(index, header, pd.arrays.IntegerArray(columns[name], columns[name] == 0))
        else:
            set_column(index, header, columns[name])
    return output


def _cast_like(original: pd.Series, values: Any) -> pd.Series:
    """Return ``values`` with the index of ``original``, and its dtype if that changes no value."""
    column, dtype = pd.Series(values, original.index, dtype=object), original.dtype
    is_present = column.notna()
    if isinstance(dtype, pd.CategoricalDtype):
        unseen = [value for value in column[is_present].unique() if value not in dtype.categories]
        return column.astype(original.cat.add_categories(unseen).dtype)
    if not is_present.any():  # An object column accepts any label that the user assigns.
        return column
    with suppress(TypeError, ValueError):
        cast = column.astype(dtype)
        if (
            cast.notna().equals(is_present)
            and cast[is_present].tolist() == column[is_present].tolist()
        ):
            return cast
    return column
