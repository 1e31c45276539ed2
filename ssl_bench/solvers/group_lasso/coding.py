"""The group lasso for many targets and one dictionary: ``|x - z A|^2 / 2 + lam sum_g w_g |z_g|``.

The rows of ``A`` are the atoms, and ``z`` is the code of target ``x``. Newton's method solves for
dictionaries with few columns, and ADMM for the others. Both stop on the relative duality gap.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from ssl_bench.solvers.group_lasso.admm import solve_admm
from ssl_bench.solvers.group_lasso.newton import solve_newton
from ssl_bench.solvers.neighbors.kernels import add_sparse_product, get_csr_arrays
from ssl_bench.utils.arrays import Array, Matrix, encode_one_hot, iter_row_blocks
from ssl_bench.utils.memoization import memoize
from ssl_bench.utils.validation import InputError

MAX_RANK = 5000  # limits an eigendecomposition of cubic cost
_MAX_ADMM_ATOMS = 10_000  # ADMM stores a dense targets x atoms matrix
# These affect only the cost of Newton's method, which is cubic in the number of active groups.
_INITIAL_ETA, _MAX_INITIAL_GROUPS = 0.03, 40  # the first is in units of 1 / lam


@dataclass(frozen=True)
class RowSpan:
    """Rows in an orthonormal basis of their span, which preserves all inner products."""

    rows: Array  # (n_rows, rank), with orthogonal columns
    eigenvalues: Array  # the squared column norms of `rows`
    _rotation: Array
    _wide_rows: Matrix | None  # the original rows, if there are more features than rows

    def transform(self, X: Matrix) -> Array:
        """Return the coordinates of the projection of ``X`` on the span, shape (n, rank)."""
        X = X.astype(np.float64, copy=False)
        if self._wide_rows is None:
            return X @ self._rotation
        return _compute_inner_products(X, self._wide_rows) @ self._rotation


def _compute_inner_products(left: Matrix, right: Matrix) -> Array:
    """Return ``left @ right.T`` as a dense array, without SciPy's slow sparse intermediate."""
    if isinstance(left, np.ndarray) or isinstance(right, np.ndarray):
        return left @ right.T
    products = np.zeros((left.shape[0], right.shape[0]))
    add_sparse_product(get_csr_arrays(left.tocsr()), get_csr_arrays(right.T.tocsr()), products)
    return products


@memoize
def compute_row_span(X: Matrix) -> RowSpan:
    """Return the span of the rows of ``X``, from the smaller of its two Gram matrices."""
    if min(X.shape) > MAX_RANK:
        raise InputError(
            f"The group lasso needs at most {MAX_RANK:,} rows or {MAX_RANK:,} features, and X is "
            f"{X.shape[0]:,} x {X.shape[1]:,}. Reduce the features, by preprocess=svd for example."
        )
    X = X.astype(np.float64)
    is_wide = X.shape[1] > X.shape[0]
    eigenvalues, vectors = np.linalg.eigh(_compute_inner_products(*[X if is_wide else X.T] * 2))
    is_kept = eigenvalues >= 1e-13 * eigenvalues[-1]
    eigenvalues, vectors = eigenvalues[is_kept], np.ascontiguousarray(vectors[:, is_kept])
    if not is_wide:
        return RowSpan(X @ vectors, eigenvalues, vectors, None)
    rotation = vectors / np.sqrt(np.where(eigenvalues > 0, eigenvalues, 1))
    rows = vectors * np.sqrt(eigenvalues)
    rows[abs(X).sum(axis=1) == 0] = 0  # without rounding noise, so that no code uses a zero row
    return RowSpan(rows, eigenvalues, rotation, X)


def compute_group_weights(groups: Array, n_groups: int, power: float) -> Array:
    """Return ``(size / mean size) ** power``, which offsets a large group's cheaper codes."""
    sizes = np.maximum(np.bincount(groups, minlength=n_groups), 1)
    return (sizes / sizes.mean()) ** power


def estimate_code_costs(n_atoms: int, rank: int, n_groups: int) -> tuple[float, float]:
    """Return the operations for one code by Newton's method, and by ADMM.

    The constants were fitted to the times of both on 15 dictionaries of 2 to 200 groups. On sparse
    texts ADMM takes about a third of the estimate.
    """
    admm_cost = 6 * n_groups**0.5 * n_atoms * (rank + 300) if n_atoms <= _MAX_ADMM_ATOMS else np.inf
    return float(rank) ** 2 * (rank + 20 * n_groups), admm_cost


@dataclass(frozen=True)
class GroupLasso:
    """A dictionary with its penalty."""

    atoms: Array  # `RowSpan.rows`
    groups: Array  # (n_atoms,), the group index of each atom
    weights: Array  # (n_groups,), the w_g
    lam: float
    tol: float  # bound on the relative duality gap

    @cached_property
    def grams(self) -> Array:
        """Each group's Gram matrix over its squared weight, shape (n_groups, rank, rank)."""
        parts = (self.atoms[self.groups == g] / weight for g, weight in enumerate(self.weights))
        return np.array([part.T @ part for part in parts])

    @cached_property
    def _ridge_inverse(self) -> Array:
        gram = _INITIAL_ETA / self.lam * self.grams.sum(axis=0)
        return np.linalg.inv(np.eye(len(gram)) + gram)

    def initialize_etas(self, targets: Array) -> Array:
        """Estimate the dual multipliers from ridge residuals, which saves two Newton steps."""
        thetas = targets @ self._ridge_inverse
        squares = np.column_stack([np.einsum("ij,ij->i", thetas @ G, thetas) for G in self.grams])
        correlations = np.sqrt(np.maximum(squares, 0)) / self.lam
        relative = correlations / np.maximum(correlations.max(axis=1, keepdims=True), 1e-300)
        cutoffs = np.sort(relative, axis=1)[:, -_MAX_INITIAL_GROUPS:][:, :1]
        return 2 * _INITIAL_ETA / self.lam * correlations * relative**3 * (relative >= cutoffs)

    @property
    def _solver(self) -> type[NewtonCodes | AdmmCodes]:
        n_atoms, rank = self.atoms.shape
        newton_cost, admm_cost = estimate_code_costs(n_atoms, rank, len(self.weights))
        return NewtonCodes if newton_cost < admm_cost else AdmmCodes

    def encode_targets(self, targets: Array) -> Codes:
        """Solve for ``targets``, shape (n_targets, rank), in the coordinates of the atoms."""
        return self._solver(self, targets, None, None)

    def encode_atoms(self, warm_start: Codes | None = None, indices: Array | None = None) -> Codes:
        """Code each atom, or those at ``indices``, by the other atoms.

        ``warm_start`` is the result of the same call with other groups.
        """
        indices = np.arange(len(self.atoms)) if indices is None else indices
        return self._solver(self, self.atoms[indices], indices, warm_start)


class Codes(ABC):
    """The solution, computed on construction. Target j does not use atom ``excluded_atoms[j]``."""

    def __init__(
        self,
        lasso: GroupLasso,
        targets: Array,
        excluded_atoms: Array | None,
        warm_start: Codes | None,
    ) -> None:
        self.lasso, self.excluded_atoms = lasso, excluded_atoms
        self.targets = np.ascontiguousarray(targets)
        self.converged = bool(np.all(self._solve(warm_start) <= lasso.tol))

    @abstractmethod
    def _solve(self, warm_start: Codes | None) -> Array:
        """Compute the codes, and return their relative duality gaps."""

    @abstractmethod
    def get_block(self, targets: slice) -> Array:
        """Return the codes of ``targets``, shape (n_selected, n_atoms)."""

    @abstractmethod
    def get_group_block(self, group: int) -> tuple[Array, Array]:
        """Return the targets that use ``group``, and their float32 coefficients on its atoms."""

    @abstractmethod
    def _reconstruct_from_group(self, group: int) -> tuple[Array, Array]:
        """Return the targets that use ``group``, and their ``z_g A_g``, shape (n, rank)."""

    def compute_squared_error(self) -> float:
        """Return the sum of ``|x - z A|^2`` over the targets."""
        residuals = self.targets.copy()
        for targets, parts in map(self._reconstruct_from_group, range(len(self.lasso.weights))):
            residuals[targets] -= parts
        return float(np.vdot(residuals, residuals))

    def to_sparse(self) -> sparse.csr_array:
        """Return all codes as columns, shape (n_atoms, n_targets)."""
        blocks = iter_row_blocks(len(self.targets), len(self.lasso.atoms))
        return sparse.vstack([sparse.csr_array(self.get_block(rows)) for rows in blocks]).T.tocsr()

    def compute_class_scores(self) -> Array:
        """Return ``1 - |x - z_g A_g|^2 / |x|^2``, shape (n_targets, n_groups)."""
        lasso, x = self.lasso, self.targets
        explained = np.zeros((len(x), len(lasso.weights)))
        for group in range(len(lasso.weights)):
            rows, parts = self._reconstruct_from_group(group)
            explained[rows, group] = 2 * np.vecdot(x[rows], parts) - np.vecdot(parts, parts)
        scores = explained / np.maximum(np.einsum("ij,ij->i", x, x), 1e-300)[:, None]
        # For a zero code, rank the groups by the largest lam at which each would be active.
        zero_codes = np.flatnonzero(~explained.any(axis=1))
        sizes = np.bincount(lasso.groups, minlength=len(lasso.weights))
        for block in iter_row_blocks(len(zero_codes), len(lasso.atoms)):
            rows = zero_codes[block]
            squares = np.square(x[rows] @ lasso.atoms.T)
            if self.excluded_atoms is not None:
                squares[np.arange(len(rows)), self.excluded_atoms[rows]] = 0
            norms = np.sqrt(squares @ encode_one_hot(lasso.groups, len(sizes)))
            ratios = norms / lasso.weights / lasso.lam
            scores[rows] = np.where(ratios.any(axis=1)[:, None], ratios, sizes / sizes.sum()) - 1
        return scores


class NewtonCodes(Codes):
    """Codes stored as residuals ``thetas`` and multipliers ``etas``, in linear memory."""

    etas: Array

    def _solve(self, warm_start: Codes | None) -> Array:
        lasso, n = self.lasso, len(self.targets)
        if self.excluded_atoms is None:
            self._self_groups, self_weights = np.zeros(n, np.intp), np.zeros(n)
        else:
            self._self_groups = lasso.groups[self.excluded_atoms]
            self_weights = lasso.weights[self._self_groups] ** -2.0
        if isinstance(warm_start, NewtonCodes):
            self.etas = warm_start.etas.copy()
        else:
            self.etas = lasso.initialize_etas(self.targets)
        self.thetas = np.empty_like(self.targets)
        problem = lasso.grams, self.targets, self._self_groups, self_weights
        return solve_newton(*problem, lasso.lam, lasso.tol, self.etas, self.thetas)

    def get_block(self, targets: slice) -> Array:
        codes = self.thetas[targets] @ self.lasso.atoms.T
        codes *= (self.etas[targets] / self.lasso.weights**2)[:, self.lasso.groups]
        if self.excluded_atoms is not None:
            codes[np.arange(len(codes)), self.excluded_atoms[targets]] = 0
        return codes

    def get_group_block(self, group: int) -> tuple[Array, Array]:
        targets, is_member = np.flatnonzero(self.etas[:, group]), self.lasso.groups == group
        scales = self.etas[targets, group, None] / self.lasso.weights[group] ** 2
        atoms = self.lasso.atoms[is_member].astype(np.float32)
        block = (self.thetas[targets] * scales).astype(np.float32) @ atoms.T
        if self.excluded_atoms is not None:
            excluded = self.excluded_atoms[targets]
            rows = np.flatnonzero(is_member[excluded])
            block[rows, np.cumsum(is_member)[excluded[rows]] - 1] = 0
        return targets, block

    def _reconstruct_from_group(self, group: int) -> tuple[Array, Array]:
        rows = np.flatnonzero(self.etas[:, group])
        thetas = self.thetas[rows] * self.etas[rows, group, None]
        parts = thetas @ self.lasso.grams[group]
        if self.excluded_atoms is not None:
            is_member = self._self_groups[rows] == group
            x = self.targets[rows[is_member]] / self.lasso.weights[group]
            parts[is_member] -= np.vecdot(x, thetas[is_member])[:, None] * x
        return rows, parts


class AdmmCodes(Codes):
    """Codes stored as a dense matrix, shape (n_targets, n_atoms)."""

    def _solve(self, warm_start: Codes | None) -> Array:
        lasso = self.lasso
        start = None if warm_start is None else warm_start.get_block(slice(None))
        dictionary = lasso.atoms, lasso.groups, lasso.lam * lasso.weights
        self.codes, gaps = solve_admm(
            *dictionary, self.targets, self.excluded_atoms, lasso.tol, start
        )
        return gaps

    def get_block(self, targets: slice) -> Array:
        return self.codes[targets].astype(np.float64)

    def get_group_block(self, group: int) -> tuple[Array, Array]:
        targets, block = self._select_group(group)
        return targets, block.astype(np.float32, copy=False)

    def _select_group(self, group: int) -> tuple[Array, Array]:
        block = self.codes.compress(self.lasso.groups == group, axis=1)
        targets = np.flatnonzero(block.any(axis=1))
        return targets, block[targets]

    def _reconstruct_from_group(self, group: int) -> tuple[Array, Array]:
        targets, block = self._select_group(group)
        return targets, block @ self.lasso.atoms[self.lasso.groups == group].astype(block.dtype)
