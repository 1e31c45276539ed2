"""Reading a graph over the samples from a file's variables: an adjacency matrix or an edge list."""

import re
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from ssl_bench.data.readers.array_files import Variable, Variables, is_numeric
from ssl_bench.utils.arrays import Array, Matrix, to_dense
from ssl_bench.utils.validation import InputError, format_name_list

_ADJACENCY_NAME = re.compile(r"(?i)(?:.*\.)?[awgs]|.*(?:adj|graph|net|affinity|link|cite).*")
_EDGE_LIST_NAME = re.compile(r"(?i).*(?:edge|link)(?!.*(?:weight|attr|feat)).*")
# Stricter, because three columns could as well be attributes of the edges.
_WEIGHTED_LIST_NAME = re.compile(r"(?i)(?:.*[._])?(?:edge|link)(?:s|_?list|_?index)?")
_WEIGHTS_NAME = re.compile(r"(?i)(?:.*\.)?(?:(?:edge|link)s?_?)?weights?")
_NODE_IDS_NAME = re.compile(r"(?i)(?:.*[._])?(?:(?:node|vertex)?_?(?:id|name)s?|nodes|vertices)")


class GraphReading(NamedTuple):
    graph: sparse.csr_array
    note: str
    node_ids: pd.Index | None = None  # each row's identifier, if the edges refer to those


def find_graph_names(variables: Variables) -> list[str]:
    """Return the names of edge lists, and of square matrices that are sparse or named as graphs."""
    return [
        name
        for name, value in variables.items()
        if is_named_graph(name, value) or (sparse.issparse(value) and _is_square(value))
    ]


def is_named_graph(name: str, value: Variable) -> bool:
    """Whether ``value`` has both the name and the shape of an edge list or adjacency matrix."""
    is_adjacency = _is_square(value) and _ADJACENCY_NAME.fullmatch(name)
    return bool(is_adjacency) or _is_edge_list(name, value)


def is_graph_attribute(name: str) -> bool:
    """Whether ``name`` is a conventional name of node identifiers or edge weights."""
    return bool(_NODE_IDS_NAME.fullmatch(name) or _WEIGHTS_NAME.fullmatch(name))


def read_graph(
    source: str, variables: Variables, name: str, n_rows: int, index_base: int
) -> GraphReading | None:
    """Read ``variables[name]`` as a graph of ``n_rows`` nodes; None if it has another size.

    ``index_base`` is the number of the first row, used where the edges do not reveal it.
    """
    source, value = f"{source}: '{name}'", variables[name]
    note, node_ids = "", None
    if _is_square(value) and value.shape[0] == n_rows:
        entries = sparse.coo_array(value.astype(np.float64))
        entries.sum_duplicates()
        rows, weights = np.stack(entries.coords), entries.data
    elif _is_edge_list(name, value):
        endpoints, weights, note = _split_edge_list(source, variables, value)
        rows, id_name = _locate_endpoints(source, variables, endpoints, n_rows, index_base)
        if id_name:
            node_ids = pd.Index(_normalize_ids(variables[id_name]))
            note += f" Its nodes are matched to rows by '{id_name}'."
    else:
        return None
    graph = build_graph(rows, _validate_weights(source, weights), n_rows)
    note = f"'{name}' is the graph, with {graph.nnz // 2:,} undirected edges.{note}"
    return GraphReading(graph, note, node_ids)


def build_graph(endpoints: Array, weights: Array, n_rows: int) -> sparse.csr_array:
    """Build an undirected graph without self-loops from row indices of shape (2, n_edges).

    An edge that is listed several times, in either direction, gets its largest weight.
    """
    edges = np.flatnonzero((endpoints[0] != endpoints[1]) & (weights > 0))
    edges = edges[np.argsort(-weights[edges], kind="stable")]
    keys = endpoints[0, edges].astype(np.int64) * n_rows + endpoints[1, edges]
    edges = edges[np.unique(keys, return_index=True)[1]]
    pairs = tuple(endpoints[:, edges].astype(np.int32))
    graph = sparse.csr_array((weights[edges], pairs), (n_rows, n_rows))
    return sparse.csr_array(graph.maximum(graph.T))


def _is_square(value: Variable) -> bool:
    return is_numeric(value) and value.ndim == 2 and value.shape[0] == value.shape[1]


def _is_edge_list(name: str, value: Variable) -> bool:
    is_array = is_numeric(value) or (isinstance(value, np.ndarray) and value.dtype.kind in "US")
    if not is_array or value.ndim != 2:
        return False
    pattern = {2: _EDGE_LIST_NAME, 3: _WEIGHTED_LIST_NAME}.get(min(value.shape))
    return bool(pattern and pattern.fullmatch(name))


def _split_edge_list(source: str, variables: Variables, value: Matrix) -> tuple[Array, Array, str]:
    """Return the endpoints with shape (2, n_edges), the weights, and a note about the weights."""
    columns = to_dense(value if value.shape[0] < value.shape[1] or value.shape[0] == 2 else value.T)
    if len(columns) == 3:
        return columns[:2], columns[2], " Its third column holds the weights."
    n_edges = columns.shape[1]
    for name, weights in variables.items():
        if _WEIGHTS_NAME.fullmatch(name) and is_numeric(weights):
            if weights.shape == (n_edges,):
                return columns, weights, f" The weights are in '{name}'."
            if _EDGE_LIST_NAME.fullmatch(name.lower().partition("weight")[0]):
                raise InputError(
                    f"{source} has {n_edges:,} edges, but '{name}' has shape {weights.shape}."
                )
    return columns, np.ones(n_edges), ""


def _validate_weights(source: str, weights: Array) -> Array:
    weights = (
        pd.to_numeric(weights.astype(str), "coerce") if weights.dtype.kind in "US" else weights
    )
    if not (np.isfinite(weights) & (weights >= 0)).all():
        raise InputError(f"{source} cannot be a graph: it has negative or missing weights.")
    return weights.astype(np.float64)


def _locate_endpoints(
    source: str, variables: Variables, endpoints: Array, n_rows: int, index_base: int
) -> tuple[Array, str]:
    """Return the row index of each endpoint, and the name of the identifiers used, if any.

    A variable that is named as node identifiers takes precedence over row numbers. Any other
    vector of distinct values is used only if the endpoints cannot be row numbers.
    """
    rows = _convert_row_numbers(endpoints, n_rows, index_base)
    matches, failure = {}, f"{source} has endpoints that are not among the {n_rows:,} rows."
    for name, value in variables.items():
        is_named = _NODE_IDS_NAME.fullmatch(name)
        is_vector = isinstance(value, np.ndarray) and value.shape == (n_rows,)
        if not is_vector or not (is_named or rows is None):
            continue
        node_ids, queries = pd.Index(_normalize_ids(value)), _normalize_ids(endpoints.ravel())
        is_known = pd.Index(queries).isin(node_ids)
        if is_known.all() and node_ids.is_unique:
            matches[name] = node_ids.get_indexer(queries).reshape(endpoints.shape)
        elif is_named and is_known.all():
            raise InputError(f"{source}: '{name}' repeats {node_ids[node_ids.duplicated()][0]}.")
        elif is_named:
            failure = (
                f"{source} has the endpoint {queries[~is_known][0]}, which is not in '{name}'."
            )
    for name, indices in matches.items():
        if any((indices != other).any() for other in matches.values()):
            raise InputError(
                f"{source} could refer to any of {format_name_list(list(matches))}. Keep one "
                "variable of node identifiers in the file."
            )
        return indices, name
    if rows is None:
        raise InputError(failure)
    return rows, ""


def _normalize_ids(values: Array) -> Array:
    """Return numbers in native byte order, and text as unpadded str."""
    if values.dtype.kind == "S":
        values = np.char.decode(values, "utf-8", "replace")
    if values.dtype.kind == "U":
        return np.char.strip(values)
    return values.astype(values.dtype.newbyteorder("="))


def _convert_row_numbers(endpoints: Array, n_rows: int, index_base: int) -> Array | None:
    """Return zero-based indices, or None if ``endpoints`` are not row numbers in either base."""
    if not is_numeric(endpoints) or (endpoints % 1).any():
        return None
    low, high = endpoints.min(), endpoints.max()
    base = index_base if low > 0 and high < n_rows else int(high == n_rows)
    return endpoints.astype(np.intp) - base if base <= low and high < n_rows + base else None
