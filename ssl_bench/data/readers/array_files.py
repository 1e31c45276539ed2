"""Reading the named variables of MATLAB (v5 and v7.3) and NumPy .npz files."""

import math
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import numpy as np
from numpy.lib import format as npy_format
from scipy import sparse
from scipy.io import matlab

from ssl_bench.data.readers.file_io import (
    check_archive_size,
    check_cell_count,
    detect_file_format,
)
from ssl_bench.utils.validation import InputError, format_install_command, wrap_read_errors

# A sparse shape costs nothing in the file, but a fit allocates float64 vectors of that length.
_MAX_SPARSE_DIMENSION = 10_000_000
_CSR_FIELDS = ("data", "indices", "indptr", "shape")

type Variable = Any  # an array, a sparse matrix, a scalar, a list (a cell array) or Unreadable
type Variables = dict[str, Variable]


@dataclass(frozen=True)
class Unreadable:
    reason: str


def read_variables(path: Path) -> Variables:
    """Return the file's variables by name. A struct's fields are named ``struct.field``."""
    if detect_file_format(path) == "npz":
        with wrap_read_errors(path, "an .npz file"):
            variables = _read_npz(path)
    else:
        with wrap_read_errors(path, "a MATLAB file"), warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about objects, which become Unreadable
            variables = dict(sorted(_flatten_struct(_read_mat(path)), key=lambda item: item[0]))
    for name, value in variables.items():
        for matrix in filter(sparse.issparse, value if isinstance(value, list) else [value]):
            if max(matrix.shape) > max(_MAX_SPARSE_DIMENSION, matrix.nnz):
                raise InputError(
                    f"{path}: {describe_variable(name, matrix)} has over {_MAX_SPARSE_DIMENSION:,} "
                    "rows or columns, and fewer entries than that. Remove the empty ones."
                )
    return variables


def describe_variable(name: str, value: Variable) -> str:
    if isinstance(value, list):
        return f"{name} ({len(value)} cells)"
    if isinstance(value, Unreadable):
        return f"{name} ({value.reason})"
    return f"{name} ({' x '.join(map(str, np.shape(value))) or 'scalar'})"


def is_numeric(value: Variable) -> bool:
    return (isinstance(value, np.ndarray) or sparse.issparse(value)) and value.dtype.kind in "biuf"


def _read_mat(path: Path) -> Variables:
    def check_size(headers: list[tuple[str, tuple[int, ...], str]]) -> None:
        check_cell_count(
            path, sum(math.prod(shape) for _, shape, kind in headers if kind != "sparse")
        )

    if matlab.matfile_version(str(path))[0] < 2:
        check_size(matlab.whosmat(path))
        return dict(matlab.loadmat(path, simplify_cells=True, spmatrix=False))
    try:
        import pymatreader
    except ImportError as error:
        raise InputError(
            f"{path} is a MATLAB v7.3 file. Save it in MATLAB with the option -v7, or install "
            f"the hdf5 extra: {format_install_command('hdf5')}"
        ) from error
    check_size(pymatreader.whosmat(path))
    return dict(pymatreader.read_mat(path))


def _flatten_struct(struct: Variables, prefix: str = "") -> Iterator[tuple[str, Variable]]:
    for name, value in struct.items():
        if isinstance(value, dict):
            yield from _flatten_struct(value, f"{prefix}{name}.")
        elif not name.startswith(("__", "#")):
            yield prefix + name, _convert_matlab_value(value)


def _convert_matlab_value(value: Any) -> Variable:
    if value is None or isinstance(value, matlab.MatlabOpaque | matlab.MatlabFunction):
        return Unreadable("a MATLAB string or object, which cannot be read: use cellstr")
    if isinstance(value, np.ndarray) and value.dtype == object:
        return [_convert_matlab_value(cell) for cell in np.atleast_1d(value)]
    return value


def _read_npz(path: Path) -> Variables:
    check_archive_size(path)
    headers = _read_npy_headers(path)
    check_cell_count(path, sum(math.prod(shape) for shape, _ in headers.values()))
    variables: Variables = {}
    with np.load(path, allow_pickle=False) as archive:
        names = set(headers)
        if names >= {*_CSR_FIELDS, "format"}:  # written by scipy.sparse.save_npz
            variables["data"] = sparse.load_npz(path)
            names -= {*_CSR_FIELDS, "format", "_is_array"}
        for prefix in [name.removesuffix("indptr") for name in names if name.endswith("indptr")]:
            if names >= set(fields := [prefix + field for field in _CSR_FIELDS]):
                *arrays, shape = (archive[field] for field in fields)
                variables[prefix.rstrip("_.") or "data"] = sparse.csr_array((*arrays,), (*shape,))
                names -= set(fields)
        for matrix in variables.values():
            matrix.check_format()
        for name in sorted(names):
            if headers[name][1].hasobject:
                reason = "pickled objects, which are never loaded: save numbers or text"
                variables[name] = Unreadable(reason)
            else:
                variables[name] = np.squeeze(archive[name])
    return variables


def _read_npy_headers(path: Path) -> dict[str, tuple[tuple[int, ...], np.dtype[Any]]]:
    """Return the shape and dtype of each array in an .npz file, without reading its data."""
    headers = {}
    with ZipFile(path) as archive:
        for name in (name for name in archive.namelist() if name.endswith(".npy")):
            with archive.open(name) as file:
                if npy_format.read_magic(file) == (1, 0):
                    shape, _, dtype = npy_format.read_array_header_1_0(file)
                else:
                    shape, _, dtype = npy_format.read_array_header_2_0(file)
            headers[name.removesuffix(".npy")] = shape, dtype
    return headers
