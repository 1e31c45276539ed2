"""The Z-step of our SS-GSR variant: each row is coded by a local dictionary of its neighbors."""

from typing import NamedTuple, Self

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize

from ssl_bench.solvers.graph.construction import find_components
from ssl_bench.solvers.group_lasso.alternation import compute_affinity, drop_cross_group_entries
from ssl_bench.solvers.group_lasso.local_coding import encode_rows
from ssl_bench.solvers.neighbors.kernels import compute_paired_products
from ssl_bench.solvers.neighbors.search import find_neighbors
from ssl_bench.utils.arrays import Array

_MIN_COSINE, _MIN_COST = 0.05, 1e-8  # keep the costs finite and positive
_MIN_COEFFICIENT = 1e-14  # smaller ones are rounding errors, whose edges make eq. 9 singular
_MAX_BETA = 1e3  # keeps the Laplacian well conditioned
_MAX_BRIDGE_CANDIDATES = 200  # keeps the cost of connecting components linear in the rows


class FastSolverOptions(NamedTuple):
    """The departures from the paper; see ``make bench BENCH=gsr ARGS=ablate_departures``."""

    ridges: tuple[float, ...] = (np.inf, 3e-2, 1e-3, 5e-5)  # one whitening feature map for each
    mass_power: float = 2.0  # class mass is computed on the scores to this power
    locality: float = 0.9  # the fraction of an atom's cost that depends on its angle to the row
    reliability_power: float = 4.0  # a code is weighted by its nearest atom's cosine to this power
    graph_weight: float = 0.05  # total weight of a precomputed graph, relative to the codes'
    beta: float = 3.0  # initial weight of the rank penalty, which triples at each iteration


class LocalDictionaries(NamedTuple):
    """The atoms of each row."""

    rows: Array  # (n_rows, n_features), of unit length or zero
    support: Array  # (n_rows, n_atoms), row indices, nearest first
    cosines: Array  # (n_rows, n_atoms)

    @classmethod
    def from_neighbors(cls, rows: Array, n_atoms: int) -> Self:
        """Take each row's nearest rows. A zero row has no atoms and is no row's atom."""
        nonzero = np.flatnonzero(rows.any(axis=1))
        n_atoms = min(n_atoms, len(nonzero) - 1)
        support = np.repeat(np.arange(len(rows))[:, None], max(n_atoms, 1), axis=1)
        cosines = np.zeros(support.shape)
        if n_atoms > 0:
            indices, distances = find_neighbors(rows[nonzero], n_atoms)
            support[nonzero], cosines[nonzero] = nonzero[indices], 1 - distances**2 / 2
        elif len(nonzero):  # the only nonzero row must not code itself
            support[nonzero] = (nonzero + 1) % len(rows)
        return cls(rows, support, cosines)

    def compute_costs(self, locality: float) -> Array:
        """Return ``sin * tan`` of each atom's angle, shrunk toward the mean of the row's atoms."""
        cosines = np.maximum(self.cosines, _MIN_COSINE)
        costs = np.maximum((1 - cosines**2) / cosines, _MIN_COST)
        return locality * costs + (1 - locality) * costs.mean(axis=1, keepdims=True)

    def to_sparse(self, entries: Array) -> sparse.csr_array:
        """Return the square matrix with ``entries[j, k]`` at ``(j, support[j, k])``."""
        n, k = self.support.shape
        arrays = entries.ravel(), self.support.ravel(), np.arange(0, n * k + 1, k)
        return sparse.csr_array(arrays, shape=(n, n), copy=True)


class InitialCodes:
    """The codes with all rows in one group, which need no labels, and their affinity matrix."""

    def __init__(
        self,
        dictionaries: LocalDictionaries,
        lam: float,
        options: FastSolverOptions,
        precomputed_graph: sparse.csr_array | None = None,
    ) -> None:
        self.dictionaries, self.lam, self.options = dictionaries, lam, options
        self.precomputed_graph = precomputed_graph
        self.costs, n_rows = dictionaries.compute_costs(options.locality), len(dictionaries.rows)
        self.codes = self.encode(np.zeros(n_rows, np.intp), np.arange(n_rows))
        self.affinity = self.build_affinity(np.abs(self.codes))

    def encode(self, groups: Array, targets: Array) -> Array:
        """Return the codes of the rows ``targets`` under ``groups``, shape (n_targets, n_atoms)."""
        rows, support, _ = self.dictionaries
        codes = encode_rows(rows, support, self.costs, groups, self.lam, targets)
        return np.where(np.abs(codes) < _MIN_COEFFICIENT, 0, codes)

    def build_affinity(self, magnitudes: Array) -> sparse.csr_array:
        """Return W for the absolute coefficients ``magnitudes``, plus any precomputed graph."""
        nearest_cosines = np.maximum(self.dictionaries.cosines[:, :1], _MIN_COSINE)
        reliability = nearest_cosines**self.options.reliability_power
        graph = compute_affinity(self.dictionaries.to_sparse(magnitudes * reliability))
        if self.precomputed_graph is None:
            return graph
        weight = self.options.graph_weight * (graph.sum() or 1.0)
        return graph + self.precomputed_graph * (weight / self.precomputed_graph.sum())


class LocalCodeStep:
    """Each call tightens the rank penalty, which weakens edges between rows of different scores.

    In the limit no edge joins two groups, and ``get_codes`` returns that limit.
    """

    converged = True

    def __init__(self, initial: InitialCodes) -> None:
        self._initial, self._dictionaries = initial, initial.dictionaries
        self._codes, self._beta = initial.codes.copy(), initial.options.beta
        self._partitions = np.zeros(initial.codes.shape, np.intp)

    def update_affinity(self, scores: Array) -> sparse.csr_array:
        support, groups = self._dictionaries.support, scores.argmax(axis=1)
        # A code depends only on how the groups partition its atoms, and few partitions change.
        partitions = groups[support] - groups[support[:, :1]]
        stale = np.flatnonzero((partitions != self._partitions).any(axis=1))
        self._codes[stale], self._partitions = self._initial.encode(groups, stale), partitions

        sharpened = normalize(np.square(scores))
        row_indices = np.repeat(np.arange(len(groups)), support.shape[1])
        cosines = compute_paired_products(sharpened, row_indices, sharpened, support.ravel())
        penalties = self._beta * np.maximum(1 - cosines.reshape(support.shape), 0)
        self._beta = min(3 * self._beta, _MAX_BETA)
        return self._initial.build_affinity(np.abs(self._codes) / (1 + penalties))

    def get_codes(self, groups: Array) -> sparse.csr_array:
        Z = drop_cross_group_entries(self._dictionaries.to_sparse(self._codes).T.tocsr(), groups)
        return Z + self._connect_components(find_components(compute_affinity(Z)), groups)

    def _connect_components(self, components: Array, groups: Array) -> sparse.csr_array:
        """Return one small entry from each component of a group to the group's largest one."""
        rows, support, _ = self._dictionaries
        _, sources, sizes = np.unique(components, return_index=True, return_counts=True)
        targets, entries = sources.copy(), np.zeros(len(sources))
        for group in np.flatnonzero(np.bincount(groups[sources]) > 1):
            members = np.flatnonzero(groups[sources] == group)
            largest = members[sizes[members].argmax()]
            others = members[members != largest]
            candidates = np.flatnonzero(components == largest)[:_MAX_BRIDGE_CANDIDATES]
            cosines = rows[sources[others]] @ rows[candidates].T
            best = np.abs(cosines).argmax(axis=1)
            targets[others], entries[others] = candidates[best], cosines[np.arange(len(best)), best]
        return sparse.csr_array((entries / support.shape[1], (targets, sources)), (len(rows),) * 2)
