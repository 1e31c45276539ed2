"""Eqs. 7 and 9 of Gao et al. with every row coded by all others, for thousands of rows.

Z satisfies the rank constraint if its graph has one block per class. Given the blocks, eq. 7 is one
group lasso per row, which is solved to a duality gap. Only the choice of blocks is approximate.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.linalg import orth
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import row_norms

from ssl_bench.solvers.group_lasso.coding import Codes, GroupLasso, compute_row_span
from ssl_bench.solvers.group_lasso.reference import assign_blocks
from ssl_bench.solvers.linalg import solve_conjugate_gradients
from ssl_bench.utils.arrays import Array, encode_one_hot

MAX_FULL_ROWS = 20_000  # a dense float32 Z then takes 1.6 GB
_CODING_TOL = 1e-4  # relative duality gap of each code
# Relative residual norms, near the precision of the float32 products.
_HARMONIC_TOL, _EIGEN_TOL = 1e-5, 1e-4
_MAX_EIGEN_STEPS = 100  # about ten are typical


class _Panel(NamedTuple):
    """The absolute coefficients on one group's atoms, of the targets that use the group."""

    targets: Array
    atoms: Array
    magnitudes: Array  # (n_targets, n_atoms), float32


@dataclass(frozen=True)
class DenseAffinity:
    """``W = (|Z| + |Z|') / 2`` as a linear operator, stored as the nonzero panels of ``|Z|``."""

    panels: list[_Panel]
    n_rows: int

    @classmethod
    def from_blocks(cls, blocks: list[tuple[Array, Codes]]) -> DenseAffinity:
        """Build it from each block's row indices and the codes of those rows by one another."""
        panels = []
        for members, codes in blocks:
            for group in np.unique(codes.lasso.groups):
                targets, values = codes.get_group_block(group)
                atoms = members[codes.lasso.groups == group]
                panels.append(_Panel(members[targets], atoms, np.abs(values, out=values)))
        return cls(panels, sum(len(members) for members, _ in blocks))

    def __matmul__(self, columns: Array) -> Array:
        product, columns = np.zeros(columns.shape), columns.astype(np.float32)
        for targets, atoms, magnitudes in self.panels:
            product[targets] += magnitudes @ columns[atoms]
            product[atoms] += (columns[targets].T @ magnitudes).T
        return product / 2

    @cached_property
    def degrees(self) -> Array:
        return self @ np.ones(self.n_rows)

    def multiply_laplacian(self, columns: Array) -> Array:
        return self.degrees[:, None] * columns - self @ columns

    def find_reachable(self, sources: Array) -> Array:
        """Return the mask of the rows that have a path to a row of the mask ``sources``."""
        reached = sources
        while not reached[self.degrees > 0].all():
            previous, reached = reached, reached | (self @ reached > 0)
            if (reached == previous).all():
                break
        return reached

    def count_components(self) -> int:
        is_pending = self.degrees > 0
        count = int(np.sum(~is_pending))
        while is_pending.any():
            is_pending &= ~self.find_reachable(np.arange(self.n_rows) == is_pending.argmax())
            count += 1
        return count


@dataclass
class FullCodeStep:
    """Solves eq. 7. ``objective_history`` holds its objective after each call.

    The first call takes the blocks from the minimizer without the rank constraint. Later calls keep
    them, as Algorithm 2 does when it continues from a block-diagonal Z with small steps.
    """

    rows: Array  # `RowSpan.rows`
    lam: float
    converged: bool = field(default=True, init=False)
    objective_history: list[float] = field(default_factory=list, init=False)
    affinity: DenseAffinity = field(init=False)  # of the last call
    _blocks: list[tuple[Array, Codes]] = field(default_factory=list, init=False)

    def update_affinity(self, scores: Array) -> DenseAffinity:
        groups, n_groups = scores.argmax(axis=1), scores.shape[1]

        def encode_block(
            members: Array, atoms: Array, warm_start: Codes | None = None
        ) -> tuple[Array, Codes]:
            lasso = GroupLasso(atoms, groups[members], np.ones(n_groups), self.lam, _CODING_TOL)
            return members, lasso.encode_atoms(warm_start)

        if self._blocks:
            del self.affinity  # so that two are never in memory
            self._blocks = [encode_block(m, codes.lasso.atoms, codes) for m, codes in self._blocks]
        else:
            unconstrained = encode_block(np.arange(len(groups)), self.rows)
            blocks = find_blocks(DenseAffinity.from_blocks([unconstrained]), groups, n_groups)
            for members in (np.flatnonzero(blocks == block) for block in np.unique(blocks)):
                atoms = compute_row_span(self.rows[members]).rows
                self._blocks.append(encode_block(members, atoms))
        self.affinity = DenseAffinity.from_blocks(self._blocks)
        self.converged = all(codes.converged for _, codes in self._blocks)
        loss = sum(codes.compute_squared_error() for _, codes in self._blocks) / 2
        norms = (row_norms(panel.magnitudes).sum(dtype=float) for panel in self.affinity.panels)
        self.objective_history.append(loss + self.lam * sum(norms))
        return self.affinity

    def get_codes(self, groups: Array) -> sparse.csr_array:
        positions = np.argsort(np.concatenate([members for members, _ in self._blocks]))
        Z = sparse.block_diag([codes.to_sparse() for _, codes in self._blocks], format="csr")
        return sparse.csr_array(Z)[positions][:, positions]


def find_blocks(affinity: DenseAffinity, groups: Array, n_blocks: int) -> Array:
    """Return each row's block, from the null space that eq. 14 gives the Laplacian.

    Rows without edges are components already, and get the index -1. The eigenvectors come from
    Davidson's method, whose initial basis holds ``groups`` and the rows of least degree.
    """
    has_edges, blocks = affinity.degrees > 0, np.full(affinity.n_rows, -1)
    if has_edges.sum() <= n_blocks:
        return blocks
    degrees = np.where(has_edges, affinity.degrees, np.inf)
    least_connected = np.arange(len(degrees))[:, None] == np.argsort(degrees)[:n_blocks]
    directions = np.hstack([encode_one_hot(groups, n_blocks), least_connected]) * has_edges[:, None]
    basis = products = np.empty((len(degrees), 0))
    tol = _EIGEN_TOL * np.median(degrees[has_edges])
    for _ in range(_MAX_EIGEN_STEPS):
        for _ in range(2):  # one orthogonalization leaves a large rounding error
            directions = orth(normalize(directions - basis @ (basis.T @ directions), axis=0), 1e-6)
        basis = np.hstack([basis, directions])
        products = np.hstack([products, affinity.multiply_laplacian(directions)])
        values, rotation = np.linalg.eigh(basis.T @ products)
        vectors = basis @ rotation[:, :n_blocks]
        residuals = products @ rotation[:, :n_blocks] - vectors * values[:n_blocks]
        is_active = np.linalg.norm(residuals, axis=0) > tol
        if not is_active.any():
            break
        directions = residuals[:, is_active] / degrees[:, None]
    blocks[has_edges] = assign_blocks(vectors[has_edges])
    return blocks


def solve_dense_harmonic(affinity: DenseAffinity, previous: Array, labels: Array) -> Array:
    """Solve eq. 9, starting from ``previous``. Rows with no path to a label keep those scores."""
    is_solved = affinity.find_reachable(labels >= 0) & (labels < 0)
    # Jacobi preconditioning, as a symmetric scaling that also masks the fixed rows.
    scale = np.zeros((len(labels), 1))
    scale[is_solved, 0] = affinity.degrees[is_solved] ** -0.5
    residual = -scale * affinity.multiply_laplacian(previous)
    max_residual = _HARMONIC_TOL * np.linalg.norm(scale[:, 0] * (affinity @ (labels >= 0)))
    if np.linalg.norm(residual) <= max_residual:
        return previous
    correction, converged = solve_conjugate_gradients(
        lambda columns: scale * affinity.multiply_laplacian(scale * columns),
        residual,
        float(max_residual / np.linalg.norm(residual)),
    )
    if not converged:
        raise np.linalg.LinAlgError("conjugate gradients did not converge on eq. 9")
    return previous + scale * correction
