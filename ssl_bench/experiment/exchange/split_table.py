"""Reading a table with one line per row of each split, in the format of ``ssl-bench splits``."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Self
from unicodedata import normalize

import numpy as np
import pandas as pd

from ssl_bench.data.readers.load import read_table
from ssl_bench.data.tables.table import cast_to_text
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import InputError, format_name_list

KEY_COLUMNS = ("dataset", "labeled", "repeat", "row")
PROBABILITY_COLUMN = re.compile(r"(?i)(?:probability|proba?|p)[_. ](.+)")  # captures the class


@dataclass(frozen=True)
class SplitTable:
    path: Path
    # Indexed by line number. `row` is zero-based, and columns that are not keys hold text.
    frame: pd.DataFrame

    @classmethod
    def read(cls, path: Path) -> Self:
        modified_ns = path.stat().st_mtime_ns if path.exists() else 0
        return cls(path, _read_frame(path, modified_ns))

    def make_error(self, mask: pd.Series, problem: str) -> InputError:
        """Return an error about the first line where ``mask`` is true."""
        return InputError(f"{self.path}, line {mask.idxmax()}: {problem}")

    def select_dataset(self, names: list[str], n_rows: int) -> Self:
        """Return the validated lines of the first of ``names`` that the file has."""
        frame = self.frame
        if "dataset" in frame:
            present = list(frame.dataset.unique())
            name = next((name for name in names if name in present), None)
            if name is None:
                raise InputError(
                    f"{self.path} has no rows of the dataset {names[0]}, only of "
                    f"{format_name_list(present)}."
                )
            for other in present:  # a misspelled line would silently be missing from its split
                if other != name and _normalize_name(other) == _normalize_name(name):
                    raise self.make_error(frame.dataset == other, f"{name} is spelled '{other}'.")
            frame = frame[frame.dataset == name]
        if (is_outside := ~frame.row.between(0, n_rows - 1)).any():
            row = frame.row[is_outside].iloc[0] + 1
            problem = f"there is no row {row}. Rows count from 1 to {n_rows}."
            raise self.make_error(is_outside, problem)
        if (is_duplicate := frame.duplicated([key for key in KEY_COLUMNS if key in frame])).any():
            row = frame.row[is_duplicate].iloc[0] + 1
            raise self.make_error(is_duplicate, f"row {row} is listed twice in one split.")
        return replace(self, frame=frame)


def parse_numbers(texts: pd.Series) -> Array:
    """Return floats, with a decimal point or comma, and NaN for any other text."""
    codes, distinct = pd.factorize(texts)
    return pd.to_numeric(distinct.str.replace(",", "."), errors="coerce").to_numpy(float)[codes]


def _normalize_name(name: str) -> str:
    return normalize("NFKC", name).casefold().rstrip(".")


@lru_cache(maxsize=1)
def _read_frame(path: Path, modified_ns: int) -> pd.DataFrame:
    """``modified_ns`` only invalidates the cache."""
    table, columns = read_table(path), {}
    for name, column in zip(map(str.strip, table.names), table.columns, strict=True):
        if name and (texts := cast_to_text(column)) is not None:
            codes, distinct = pd.factorize(pd.Series(texts, dtype="string").fillna(""))
            key = name if PROBABILITY_COLUMN.fullmatch(name) else name.lower()
            columns[key] = distinct.str.strip().to_numpy(object)[codes]
    frame = pd.DataFrame(columns, index=table.lines)
    for name in ("repeat", "row"):
        if name not in frame:
            raise InputError(
                f"{path} has no column `{name}`. It needs the columns of `ssl-bench splits`: "
                f"{', '.join(KEY_COLUMNS)}."
            )
    for name in (name for name in KEY_COLUMNS[1:] if name in frame):
        numbers = parse_numbers(frame[name])
        if name == "labeled":
            expected, is_valid = "a fraction", (numbers > 0) & (numbers <= 1)
        else:
            expected, is_valid = (
                "an integer",
                (abs(numbers) < 2**53) & (np.floor(numbers) == numbers),
            )
        if not is_valid.all():
            line, text = frame.index[~is_valid][0], frame[name][~is_valid].iloc[0]
            raise InputError(f"{path}, line {line}: {name} is '{text}', which is not {expected}.")
        frame[name] = numbers.round(8) if name == "labeled" else numbers.astype(np.intp)
    if "dataset" in frame:  # `splits` escapes a name that looks like a spreadsheet formula
        frame["dataset"] = frame.dataset.str.removeprefix("'")
    frame["row"] -= 1
    return frame
