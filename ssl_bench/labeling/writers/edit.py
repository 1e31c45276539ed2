"""Format-independent edits of a table's columns."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from ssl_bench.data.tables.table import RawTable, format_as_text
from ssl_bench.utils.arrays import Array


@dataclass(frozen=True)
class ColumnEdit:
    """Sets ``rows`` of the column at ``index`` to ``values``. A null value clears its cell."""

    index: int  # An index after the last column appends a column.
    name: str
    rows: Array
    values: pa.Array
    label_column: int | None = None  # if the values are classes: the column that gives their type


def apply_edit(table: RawTable, edit: ColumnEdit) -> pa.Array:
    """Return the whole edited column, in its original type if that can hold the new values."""
    if len(edit.rows) == table.row_count:
        return edit.values
    original, values = pa.nulls(table.row_count, edit.values.type), edit.values
    # The other columns that `label` adds keep nothing of their earlier content.
    keeps_cells = edit.label_column is not None and edit.index < len(table.columns)
    if keeps_cells and table.columns[edit.index].null_count < table.row_count:
        original = table.columns[edit.index]
    if original.type != values.type:
        original, values = format_as_text(original), format_as_text(values)
    indices = np.arange(table.row_count)
    indices[edit.rows] = table.row_count + np.arange(len(edit.rows))
    return pa.concat_arrays([original, values]).take(indices)


def get_output_names(table: RawTable) -> list[str]:
    """Return the header. A table without one gets one, so that added columns can be recognized."""
    return table.names if any(table.names) else [f"column{j + 1}" for j in range(len(table.names))]
