"""Algorithms 2 and 3 of Gao et al., as printed: projected subgradient descent on a dense Z.

The paper gives no step size, initial Z or stopping rule, so those are our choices.
"""

from dataclasses import dataclass, field
from typing import Self

import numpy as np
from scipy import sparse
from scipy.linalg import qr
from sklearn.preprocessing import normalize

from ssl_bench.solvers.group_lasso.alternation import compute_affinity
from ssl_bench.utils.arrays import Array, encode_one_hot

MAX_REFERENCE_ROWS = 600  # each step takes about a hundred n x n singular value decompositions
_MAX_STEPS, _STEP_TOL = 100, 1e-2  # Algorithm 2; tolerances are relative Frobenius distances
_MAX_PROJECTION_STEPS, _PROJECTION_TOL = 400, 1e-4  # Algorithm 3
_INITIAL_BETA, _RHO = 1e-4, 1.1  # as printed in Algorithm 3
_QUADRATIC_STEPS = 20  # accelerated gradient steps on the first problem of eq. 13


@dataclass
class ReferenceCodeStep:
    """Algorithm 2. ``objective_history`` holds the objective of eq. 7 after each call."""

    atoms: Array
    Z: Array
    lam: float
    converged: bool = field(default=False, init=False)
    objective_history: list[float] = field(default_factory=list, init=False)

    @classmethod
    def from_graph(cls, atoms: Array, graph: sparse.csr_array, lam: float) -> Self:
        """Initialize each row's code as the weighted mean of its neighbors in ``graph``."""
        return cls(atoms, normalize(graph, "l1").T.toarray(), lam)

    def update_affinity(self, scores: Array) -> sparse.csr_array:
        members = encode_one_hot(scores.argmax(axis=1), scores.shape[1])
        for _ in range(_MAX_STEPS):
            previous, self.Z = self.Z, self.take_step(members)
            self.converged = _is_close(self.Z, previous, _STEP_TOL)
            if self.converged:
                break
        loss = np.square(self.atoms - self.Z.T @ self.atoms).sum() / 2
        self.objective_history.append(loss + self.lam * np.sqrt(members.T @ self.Z**2).sum())
        return compute_affinity(sparse.csr_array(self.Z))

    def take_step(self, members: Array) -> Array:
        """Return Z after one projected subgradient step. ``members`` is one-hot in the groups."""
        gram = self.atoms @ self.atoms.T
        norms = members @ np.sqrt(members.T @ self.Z**2)
        subgradient = gram @ self.Z - gram + self.lam * self.Z / np.where(norms > 0, norms, 1)
        # The columns are orthogonal, so the largest squared norm is the Lipschitz constant.
        Z = self.Z - subgradient / (np.square(self.atoms).sum(axis=0).max() or 1.0)
        np.fill_diagonal(Z, 0)
        return project_block_diagonal(Z, members.shape[1])

    def get_codes(self, groups: Array) -> sparse.csr_array:
        return sparse.csr_array(self.Z)


def project_block_diagonal(Z: Array, n_blocks: int) -> Array:
    """Algorithm 3: return a matrix near ``Z`` whose graph has ``n_blocks`` components."""
    target = magnitudes = np.abs(Z)
    rank, beta = len(Z) - n_blocks, _INITIAL_BETA
    low_rank, multiplier = _compute_laplacian(magnitudes), np.zeros_like(Z)
    for _ in range(_MAX_PROJECTION_STEPS):
        magnitudes = _solve_magnitudes(magnitudes, target, low_rank + multiplier / beta, beta)
        laplacian = _compute_laplacian(magnitudes)
        U, values, Vt = np.linalg.svd(laplacian - multiplier / beta, hermitian=True)
        low_rank = U[:, :rank] * values[:rank] @ Vt[:rank]  # eq. 14
        multiplier += beta * (low_rank - laplacian)
        beta *= _RHO
        if _is_close(low_rank, laplacian, _PROJECTION_TOL):
            break
    # The constraint holds only in the limit, so zero the remaining entries between blocks.
    blocks = assign_blocks(Vt[rank:].T)
    return np.sign(Z) * magnitudes * (blocks[:, None] == blocks)


def assign_blocks(null_space: Array) -> Array:
    """Return each row's component, given a Laplacian's approximate null space, shape (n, c)."""
    pivots = qr(null_space.T, pivoting=True, mode="r")[1][: null_space.shape[1]]
    return np.linalg.solve(null_space[pivots].T, null_space.T).argmax(axis=0)


def _solve_magnitudes(initial: Array, target: Array, target_laplacian: Array, beta: float) -> Array:
    """Minimize ``|A - target|^2 + beta |L(A) - target_laplacian|^2`` over ``A = |Z|`` (eq. 13)."""
    step_size, magnitudes, extrapolated = 1 / (1 + beta * len(initial)), initial, initial
    for iteration in range(_QUADRATIC_STEPS):
        residual = _compute_laplacian(extrapolated) - target_laplacian
        adjoint = (residual.diagonal()[:, None] + residual.diagonal()) / 2 - residual
        gradient = extrapolated - target + beta * adjoint
        previous, magnitudes = magnitudes, np.maximum(extrapolated - step_size * gradient, 0)
        magnitudes[target == 0] = 0
        extrapolated = magnitudes + iteration / (iteration + 3) * (magnitudes - previous)
    return magnitudes


def _compute_laplacian(magnitudes: Array) -> Array:
    affinity = (magnitudes + magnitudes.T) / 2
    return np.diag(affinity.sum(axis=1)) - affinity


def _is_close(matrix: Array, other: Array, tol: float) -> bool:
    return bool(np.linalg.norm(matrix - other) <= tol * np.linalg.norm(other))
