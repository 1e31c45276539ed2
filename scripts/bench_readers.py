"""Every reader's CPU time and peak memory at two sizes, beside the usual reader of its format.

ssl-bench also infers the header, column types and classes; the peers are told the layout.
"""

import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import h5py
import numpy as np
import pandas as pd
from isolated import get_peak_megabytes, run_in_new_process
from scipy.io import loadmat, savemat
from sklearn.datasets import dump_svmlight_file, load_svmlight_file
from timing import Rows, measure_cpu_seconds, run_sections

from ssl_bench.data.readers.load import load_file

ROWS, COLUMNS = 100_000, 50
BINARY = (".xlsx", ".parquet", ".npz", ".mat")


def make_frame(rows: int, columns: int) -> pd.DataFrame:
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(rows, columns)).round(5)).add_prefix("x")
    return frame.assign(label=rng.choice(["ant", "bee", "cicada"], rows))


def to_arrays(frame: pd.DataFrame) -> dict[str, Any]:
    return {"X": frame.iloc[:, :-1].to_numpy(), "y": pd.factorize(frame.label)[0] * 1.0}


def write_v73(frame: pd.DataFrame, path: Path) -> None:
    with h5py.File(path, "w", userblock_size=512) as file:
        for name, value in to_arrays(frame).items():
            item = file.create_dataset(name, data=np.atleast_2d(value).T)
            item.attrs["MATLAB_class"] = np.bytes_("double")
    with path.open("r+b") as file:
        file.write(b"MATLAB 7.3 MAT-file".ljust(124) + b"\x00\x02IM")


def read_v73(path: Path) -> Any:
    with h5py.File(path) as file:
        return {name: file[name][()].T for name in file}


def write_with_missing_values(frame: pd.DataFrame, path: Path) -> None:
    is_missing = np.random.default_rng(1).random(frame.shape) < 0.05
    frame.mask(is_missing).to_csv(path, index=False, na_rep="NA")


def write_categories(frame: pd.DataFrame, path: Path) -> None:
    """Ten categories a column, and one column of free text."""
    colors = np.array(["red", "green", "blue", "teal", "pink", "grey", "tan", "jet", "ash", "fawn"])
    words = frame.iloc[:, :-1].apply(lambda x: colors[(x.abs() * 100).astype(int) % 10])
    note = words.x0 + " and " + words.x1 + ", then " + words.x2
    words.assign(x0=note, label=frame.label).to_csv(path, index=False)


def write_arff(frame: pd.DataFrame, path: Path) -> None:
    header = "".join(f"@attribute {name} numeric\n" for name in frame.columns[:-1])
    rows = frame.to_csv(index=False, header=False)
    path.write_text(f"@relation r\n{header}@attribute label {{ant,bee,cicada}}\n@data\n{rows}")


def make_csv_writer(**options: Any) -> Callable[[pd.DataFrame, Path], Any]:
    return partial(pd.DataFrame.to_csv, index=False, **options)


# File name: rows, columns, how to write it, and the peer.
FILES: dict[str, tuple[int, int, Callable[..., Any], Callable[..., Any]]] = {
    "plain.csv": (ROWS, COLUMNS, make_csv_writer(), pd.read_csv),
    "packed.csv.gz": (
        ROWS,
        COLUMNS,
        make_csv_writer(compression={"method": "gzip", "compresslevel": 1}),
        pd.read_csv,
    ),
    "quoted_text.csv": (ROWS, COLUMNS, make_csv_writer(quoting=2), pd.read_csv),
    "decimal_commas.csv": (
        ROWS,
        COLUMNS,
        make_csv_writer(sep=";", decimal=","),
        partial(pd.read_csv, sep=";", decimal=","),
    ),
    "blank_cells.csv": (
        ROWS,
        COLUMNS,
        write_with_missing_values,
        pd.read_csv,
    ),
    "spaces.txt": (ROWS, COLUMNS, make_csv_writer(sep=" "), partial(pd.read_csv, sep=" ")),
    "words.csv": (ROWS, COLUMNS, write_categories, pd.read_csv),
    "table.arff": (
        ROWS,
        COLUMNS,
        write_arff,
        partial(pd.read_csv, skiprows=COLUMNS + 3, header=None),
    ),
    "rows.jsonl": (
        ROWS // 5,
        COLUMNS,
        partial(pd.DataFrame.to_json, orient="records", lines=True),
        partial(pd.read_json, lines=True),
    ),
    "wide.csv": (200, 20_000, make_csv_writer(), pd.read_csv),
    "sheet.xlsx": (5_000, COLUMNS, partial(pd.DataFrame.to_excel, index=False), pd.read_excel),
    "table.parquet": (ROWS, COLUMNS, pd.DataFrame.to_parquet, pd.read_parquet),
    "rows.libsvm": (
        ROWS // 5,
        COLUMNS,
        lambda frame, path: dump_svmlight_file(*to_arrays(frame).values(), str(path)),
        load_svmlight_file,
    ),
    "arrays.npz": (
        ROWS,
        COLUMNS,
        lambda frame, path: np.savez(path, **to_arrays(frame)),
        lambda path: dict(np.load(path)),
    ),
    "v5.mat": (ROWS, COLUMNS, lambda frame, path: savemat(path, to_arrays(frame)), loadmat),
    "v73.mat": (ROWS, COLUMNS, write_v73, read_v73),
}


def measure_reader(small: Path, large: Path, use_ssl_bench: bool) -> tuple[float, float, float]:
    """Return the CPU seconds for each file, and the megabytes that reading adds."""
    read = load_file if use_ssl_bench else FILES[large.name][3]
    before = get_peak_megabytes()
    small_seconds = measure_cpu_seconds(lambda: read(small), 2)[0]  # The first call also imports.
    return (
        small_seconds,
        measure_cpu_seconds(lambda: read(large), 2)[0],
        get_peak_megabytes() - before,
    )


def compare_readers(name: str) -> dict[str, Any]:
    rows, columns, write, _ = FILES[name]
    tenth = (rows, columns // 10) if columns > rows else (rows // 10, columns)
    with tempfile.TemporaryDirectory() as directory:
        small, large = Path(directory, f"small_{name}"), Path(directory, name)
        write(make_frame(*tenth), small)
        write(make_frame(rows, columns), large)
        assert load_file(small).X.shape == tenth
        small_seconds, seconds, megabytes = run_in_new_process(measure_reader, small, large, True)
        _, peer_seconds, peer_megabytes = run_in_new_process(measure_reader, small, large, False)
    return {
        "file": name,
        "size": f"{rows:,} x {columns:,}",
        "seconds": seconds,
        "peer's": peer_seconds,
        "ratio": seconds / peer_seconds,
        "MB": round(megabytes),
        "peer's MB": round(peer_megabytes),
        "time / a tenth's": seconds / small_seconds,
    }


def compare_text_formats() -> Rows:
    """Each text format, against the library call that people use for it."""
    return [compare_readers(name) for name in FILES if not name.endswith(BINARY)]


def compare_binary_formats() -> Rows:
    """Each binary format, against the library call that people use for it."""
    return [compare_readers(name) for name in FILES if name.endswith(BINARY)]


if __name__ == "__main__":
    run_sections(compare_text_formats, compare_binary_formats)
