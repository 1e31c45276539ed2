"""Read JSON Lines: one object on each line, whose keys name the columns."""

import json
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from ssl_bench.data.readers.file_io import check_table_shape, normalize_newlines, reserve_memory
from ssl_bench.data.tables.table import RawTable
from ssl_bench.utils.validation import InputError


def is_json_lines(text: str) -> bool:
    return bool(re.match(r'\s*\{ *".*\}\s*\n\s*\{', text))


def read_json_lines(path: Path, text: str) -> RawTable:
    # Each line and each value becomes a Python object.
    reserve_memory(text.count(",") + 2 * text.count("\n"), bytes_per_cell=100)
    records = {}
    for line_number, line in enumerate(normalize_newlines(text).split("\n"), 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except ValueError, RecursionError:
            record = None
        if not isinstance(record, dict):
            raise InputError(
                f"{path}, line {line_number}: {line.strip()[:60]!r} is not a JSON object. JSON "
                'Lines has one on each line, such as {"mass": 4.2, "label": "cat"}.'
            )
        records[line_number] = record
    if not records:
        raise InputError(f"{path} is empty.")
    check_table_shape(path, len(records), len(set().union(*records.values())))
    table = RawTable.from_frame(pd.DataFrame(list(records.values()), dtype=object))
    return replace(table, path=path, format="jsonl", lines=np.array(list(records)))
