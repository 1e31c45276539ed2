"""The group lasso of each row on its local dictionary, by ADMM in one compiled loop.

Row ``x`` has the atoms ``a_i``, all of unit length, and its code minimizes::

    |x - sum_i z_i a_i|^2 / 2 + lam sum_g |(cost_i z_i) for i in g|
"""

import numpy as np

from ssl_bench.utils.arrays import Array
from ssl_bench.utils.jit import jit_compile

MAX_SHRINKAGE = 0.5  # cap on lam, as a fraction of the least lam that gives a zero code
_RELAXATION = 1.6  # over-relaxation; affects only the number of iterations
_TOL, _MAX_ITER = 1e-3, 300  # relative change of a code
_compile = jit_compile(fastmath={"reassoc", "contract"}, error_model="numpy")


@_compile
def _invert_in_place(matrix: Array, pivot_row: Array) -> None:
    """Invert a positive definite matrix by Gauss-Jordan, which beats LAPACK at this size."""
    k = len(matrix)
    for p in range(k):
        inverse, matrix[p, p] = 1 / matrix[p, p], 1.0
        for j in range(k):
            pivot_row[j] = matrix[p, j] * inverse
        for i in range(k):
            factor, matrix[i, p] = matrix[i, p], 0.0
            for j in range(k):
                matrix[i, j] -= factor * pivot_row[j]
        for j in range(k):
            matrix[p, j] = pivot_row[j]


@_compile
def _compute_group_norms(vector: Array, local_groups: Array, norms: Array) -> None:
    norms[:] = 0.0
    for i in range(len(vector)):
        norms[local_groups[i]] += vector[i] ** 2
    for g in range(len(norms)):
        norms[g] = np.sqrt(norms[g])


@_compile
def _renumber_groups(groups: Array, atoms: Array, local_groups: Array) -> int:
    """Number the groups of ``atoms`` from 0 into ``local_groups``, and return their count."""
    count = 0
    for i in range(len(atoms)):
        local_groups[i] = count
        for earlier in range(i):
            if groups[atoms[earlier]] == groups[atoms[i]]:
                local_groups[i] = local_groups[earlier]
                break
        count += local_groups[i] == count
    return count


@_compile
def _run_admm(
    inverse: Array,
    offset: Array,
    local_groups: Array,
    n_groups: int,
    threshold: float,
    code: Array,
    work: Array,
) -> None:
    """Update ``code`` in place. The least-squares step is ``offset + inverse @ (code - dual)``."""
    k, dual, solution, norms = len(code), work[0], work[1], work[2, :n_groups]
    for _ in range(_MAX_ITER):
        for i in range(k):
            solution[i] = offset[i]
        for i in range(k):
            step = code[i] - dual[i]
            for j in range(k):
                solution[j] += step * inverse[i, j]
        change, size = 0.0, 0.0
        for i in range(k):
            change += (solution[i] - code[i]) ** 2
            size += solution[i] ** 2
            dual[i] += _RELAXATION * solution[i] + (1 - _RELAXATION) * code[i]
        _compute_group_norms(dual, local_groups, norms)
        for g in range(n_groups):
            norms[g] = 1 - threshold / norms[g] if norms[g] > threshold else 0.0
        for i in range(k):
            shrunk = dual[i] * norms[local_groups[i]]
            change += (shrunk - code[i]) ** 2
            code[i], dual[i] = shrunk, dual[i] - shrunk
        if change <= _TOL**2 * size:
            return


@_compile
def encode_rows(
    rows: Array,
    support: Array,
    costs: Array,
    groups: Array,
    lam: float,
    targets: Array,
) -> Array:
    """Return the codes of ``rows[targets]``, shape (n_targets, n_atoms).

    Row j's atoms are ``rows[support[j]]``, and their costs are ``costs[j]``.
    """
    k, d = support.shape[1], rows.shape[1]
    codes, local_groups = np.zeros((len(targets), k)), np.empty(k, np.intp)
    atoms, gram, work = np.empty((k, d)), np.empty((k, k)), np.empty((3, k))
    correlations, offset, norms = np.empty(k), np.empty(k), np.empty(k)
    for code, j in zip(codes, targets):  # noqa: B905 (numba's zip has no `strict`)
        # With each atom divided by its cost, this is a plain group lasso.
        for i in range(k):
            atom, scale, product = rows[support[j, i]], 1 / costs[j, i], 0.0
            for m in range(d):
                atoms[i, m] = atom[m] * scale
                product += atoms[i, m] * rows[j, m]
            correlations[i] = product
        count = _renumber_groups(groups, support[j], local_groups)
        _compute_group_norms(correlations, local_groups, norms[:count])
        max_lam = norms[:count].max()
        if max_lam < 1e-9:
            continue
        penalty = min(lam, MAX_SHRINKAGE * max_lam)
        np.dot(atoms, atoms.T, gram)
        # Start from a line search along the correlations, whose result also sets rho.
        squares, curvature = 0.0, 0.0
        for i in range(k):
            squares += correlations[i] ** 2
            for m in range(k):
                curvature += correlations[i] * gram[i, m] * correlations[m]
        step_size = (1 - penalty / max_lam) * squares / curvature
        rho = penalty / (step_size * np.sqrt(squares))
        for i in range(k):
            gram[i, i] += rho
        _invert_in_place(gram, offset)
        for i in range(k):
            total = 0.0
            for m in range(k):
                total += gram[i, m] * correlations[m]
                gram[i, m] *= rho
            offset[i], code[i], work[0, i] = (
                total,
                step_size * correlations[i],
                step_size * correlations[i],
            )
        _run_admm(gram, offset, local_groups, count, penalty / rho, code, work)
        for i in range(k):
            code[i] /= costs[j, i]
    return codes
