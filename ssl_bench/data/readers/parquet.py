"""Read Parquet files."""

from pathlib import Path

import numpy as np
from pyarrow import parquet

from ssl_bench.data.readers.file_io import (
    check_byte_count,
    check_cell_count,
    check_table_shape,
    reserve_memory,
)
from ssl_bench.data.tables.table import RawTable
from ssl_bench.utils.validation import InputError, wrap_read_errors


def read_parquet(path: Path) -> RawTable:
    with wrap_read_errors(path, "Parquet"), parquet.ParquetFile(path) as file:
        _check_size(path, file.metadata)
        data = file.read()
        index_names = (data.schema.pandas_metadata or {}).get("index_columns", [])
    if not data.num_rows:
        raise InputError(f"{path} has no rows.")
    return RawTable(
        path,
        "parquet",
        data.column_names,
        [column.combine_chunks() for column in data.columns],
        np.arange(1, data.num_rows + 1),
        index_columns=tuple(j for j, name in enumerate(data.column_names) if name in index_names),
    )


def _check_size(path: Path, metadata: parquet.FileMetaData) -> None:
    check_table_shape(path, metadata.num_rows, metadata.num_columns)
    row_groups = [metadata.row_group(i) for i in range(metadata.num_row_groups)]
    check_byte_count(path, sum(group.total_byte_size for group in row_groups))
    # Each element of a list counts as a cell.
    cell_count = sum(g.column(j).num_values for g in row_groups for j in range(g.num_columns))
    check_cell_count(path, cell_count)
    reserve_memory(cell_count)
