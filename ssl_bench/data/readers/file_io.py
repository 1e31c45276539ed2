"""Format detection, size limits and text decoding for all readers."""

import bz2
import gzip
import lzma
import re
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ssl_bench.utils.validation import InputError, wrap_read_errors

MAX_BYTES = 2_000_000_000  # after decompression
MAX_CELLS = 250_000_000  # rows x columns of a table or a dense matrix: 2 GB as float64
MAX_COLUMNS = 250_000  # of a table, in which each column has a fixed cost in time and memory
_PEAK_BYTES_PER_CELL = 40  # from delimited text to the encoded matrix
_PEAK_TEXT_COPIES = 4  # the file's bytes, the decoded text, Arrow's columns and the typed columns

SUPPORTED_FORMATS = (
    "CSV, TSV, ARFF, KEEL, JSON Lines or LIBSVM text (also compressed), .xlsx, .xls, .ods, "
    ".parquet, .npz, .mat, or a directory of images"
)
_BINARY_FORMATS = {
    ".xlsx": "xlsx",
    ".xlsm": "xlsx",
    ".xls": "xls",
    ".ods": "ods",
    ".parquet": "parquet",
    ".pq": "parquet",
    ".npz": "npz",
    ".mat": "mat",
}
_TEXT_FORMATS = {".arff": "arff", ".jsonl": "jsonl", ".ndjson": "jsonl"}
_PLAIN_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".dat", ".data", ".libsvm", ".svm", ".svmlight")
DATA_SUFFIXES = (*_BINARY_FORMATS, *_TEXT_FORMATS, *_PLAIN_SUFFIXES)
_UNSUPPORTED_SUFFIXES = (
    ".doc .docx .feather .h5 .hdf5 .html .joblib .jpeg .jpg .npy .pdf .pickle .pkl .png .pt "
    ".rdata .rds .sav .tar .xlsb .xml .zip"
)
_MAGIC_NUMBERS = {
    b"PK\x03\x04": "a zip archive, such as an .xlsx or .npz file",
    b"PAR1\x15": "a .parquet file",
    b"MATLAB 5.0 MAT": "a .mat file",
    b"MATLAB 7.3 MAT": "a .mat file",
    b"\x1f\x8b": "a .gz file",
    b"\xd0\xcf\x11\xe0": "an .xls workbook",
    b"\x80\x04\x95": "a pickle",
    b"\x80\x05\x95": "a pickle",
}
_OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_CODECS = {"utf-8": "utf_8", "windows-1252": "cp1252"}
_BOM_CODECS = {"utf-8": "utf_8_sig", "utf-16": "utf_16", "utf-32": "utf_32"}
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19]")
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


def strip_compression_suffix(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() in _OPENERS else path


def get_content_suffix(path: Path) -> str:
    """Return the lowercase suffix of the decompressed file: ".csv" for data.CSV.gz."""
    return strip_compression_suffix(path).suffix.lower()


def detect_file_format(path: Path) -> str:
    """Return text, arff, jsonl, xlsx, xls, ods, parquet, npz or mat, by the file's suffix."""
    suffix = get_content_suffix(path)
    if suffix in _UNSUPPORTED_SUFFIXES.split():
        raise InputError(f"{path}: {suffix} is not supported. Use {SUPPORTED_FORMATS}.")
    return _BINARY_FORMATS.get(path.suffix.lower(), _TEXT_FORMATS.get(suffix, "text"))


def get_opener(path: Path) -> Callable[..., Any]:
    """Return the ``open`` function for the file's compression."""
    return _OPENERS.get(path.suffix.lower(), open)


def check_file(path: Path) -> None:
    if not path.is_file():
        raise InputError(f"{path} is a directory." if path.is_dir() else f"{path} does not exist.")
    if path.stat().st_size == 0:
        raise InputError(f"{path} is empty.")
    check_byte_count(path, path.stat().st_size)


def check_archive_size(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        check_byte_count(path, sum(member.file_size for member in archive.infolist()))


def check_byte_count(path: Path, byte_count: int) -> None:
    if byte_count > MAX_BYTES:
        raise InputError(f"{path} holds more than the limit of {MAX_BYTES:,} bytes. Use a sample.")


def check_cell_count(path: Path, cell_count: int, limit: int | None = None) -> None:
    limit = limit or MAX_CELLS
    if cell_count > limit:
        raise InputError(f"{path} holds more than the limit of {limit:,} cells. Use a sample.")


def check_table_shape(path: Path, row_count: int, column_count: int) -> None:
    """Raise if a table of this shape exceeds a limit or the available memory."""
    if column_count > MAX_COLUMNS:
        raise InputError(
            f"{path} has {column_count:,} columns, more than the limit of {MAX_COLUMNS:,}. Save a "
            "matrix this wide as .npz."
        )
    check_cell_count(path, row_count * column_count)
    reserve_memory(row_count * column_count)


def reserve_memory(cell_count: int, bytes_per_cell: int | None = None, text_size: int = 0) -> None:
    """Raise MemoryError now if parsing would run out of memory, since Arrow would abort later.

    ``text_size`` is the size of the cells' text in bytes.
    """
    cell_bytes = cell_count * (bytes_per_cell or _PEAK_BYTES_PER_CELL)
    bytes(max(cell_bytes, text_size * _PEAK_TEXT_COPIES))  # Untouched pages cost nothing.


@contextmanager
def wrap_memory_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except MemoryError as error:
        raise InputError(f"{path} is too large for the available memory. Use a sample.") from error


def read_text(path: Path) -> tuple[str, str]:
    """Return a file's text, and the name of the codec that encodes it back."""
    from bs4.dammit import UnicodeDammit

    data = _read_bytes(path)
    for magic_number, description in _MAGIC_NUMBERS.items():
        if data.startswith(magic_number):
            raise InputError(
                f"{path} is not text: it looks like {description}. Use {SUPPORTED_FORMATS}, with "
                "the matching suffix."
            )
    decoded = UnicodeDammit(data, user_encodings=list(_CODECS))
    text, encoding = decoded.unicode_markup or "", decoded.original_encoding or "utf-8"
    is_binary = len(_CONTROL_CHARACTER.findall(text, 0, 2000)) > 40
    if decoded.contains_replacement_characters or is_binary:
        raise InputError(f"{path} is not text in UTF-8, cp1252, or UTF-16 with a byte-order mark.")
    if decoded.detector.sniffed_encoding == encoding:
        return text, _BOM_CODECS[encoding[:6]]
    return text, _CODECS.get(encoding, encoding)


def _read_bytes(path: Path) -> bytes:
    """Read and decompress in blocks, and stop at the first block that exceeds a limit."""
    blocks, byte_count, estimated_cell_count = [], 0, 0
    with wrap_read_errors(path, "text"), get_opener(path)(path, "rb") as file:
        while block := file.read(1 << 26):
            blocks.append(block)
            check_byte_count(path, byte_count := byte_count + len(block))
            sample = block[: 1 << 16]
            sample_cell_count = max(map(sample.count, b",;\t|")) + sample.count(b"\n")
            estimated_cell_count += sample_cell_count * len(block) // len(sample)
            check_cell_count(path, estimated_cell_count if len(blocks) > 1 else 0)
            reserve_memory(0, text_size=byte_count)
    return b"".join(blocks)


def iter_lines(text: str) -> Iterator[str]:
    """Yield lines with their endings. ``str.splitlines`` would also split at form feeds."""
    return (match.group() for match in _LINE.finditer(text))


def normalize_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
