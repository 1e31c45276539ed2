import numpy as np
import pytest
from skglm import GroupLasso as PeerGroupLasso
from sklearn.preprocessing import normalize

from ssl_bench.solvers.group_lasso.code_graph import (
    FastSolverOptions,
    InitialCodes,
    LocalCodeStep,
    LocalDictionaries,
)
from ssl_bench.solvers.group_lasso.local_coding import MAX_SHRINKAGE
from ssl_bench.utils.arrays import encode_one_hot

GROUPS = np.arange(60) % 3


def make_initial_codes(offset=0.0, lam=0.5):
    rows = normalize(np.random.default_rng(0).normal(size=(60, 8)) + offset)
    return InitialCodes(LocalDictionaries.from_neighbors(rows, 12), lam, FastSolverOptions())


@pytest.mark.parametrize(("offset", "lam"), [(0, 0.5), (3, 0.5), (0, 50), (1, 0.05)])
def test_each_code_reaches_the_skglm_objective(offset, lam):
    initial = make_initial_codes(offset, lam)
    codes, (rows, support, _) = initial.encode(GROUPS, np.arange(60)), initial.dictionaries
    for j in range(0, 60, 12):
        order = np.argsort(GROUPS[support[j]], kind="stable")
        _, groups, sizes = np.unique(
            GROUPS[support[j]][order], return_inverse=True, return_counts=True
        )
        costs = initial.costs[j, order]
        atoms = rows[support[j, order]] / costs[:, None]
        max_lam = np.max(np.sqrt(np.bincount(groups, (atoms @ rows[j]) ** 2)))
        penalty = min(lam, MAX_SHRINKAGE * max_lam)
        peer = PeerGroupLasso(sizes.tolist(), penalty / 8, tol=1e-10, fit_intercept=False)
        actual, expected = (
            np.sum((rows[j] - code @ atoms) ** 2) / 2
            + penalty * np.sqrt(np.bincount(groups, code**2)).sum()
            for code in (codes[j, order] * costs, peer.fit(atoms.T, rows[j]).coef_)
        )
        assert actual == pytest.approx(expected, rel=1e-3)


def test_the_groups_remove_edges_from_the_graph():
    initial = make_initial_codes()
    assert (
        LocalCodeStep(initial).update_affinity(encode_one_hot(GROUPS, 3)).nnz
        < 0.9 * initial.affinity.nnz
    )


def test_recoding_only_the_stale_rows_equals_recoding_all():
    initial, groups = make_initial_codes(), GROUPS.copy()
    step, fresh = LocalCodeStep(initial), LocalCodeStep(initial)
    step.update_affinity(encode_one_hot(groups, 3))
    groups[:2] = 2
    step.update_affinity(encode_one_hot(groups, 3))
    fresh.update_affinity(encode_one_hot(groups, 3))
    np.testing.assert_allclose(step.get_codes(groups).toarray(), fresh.get_codes(groups).toarray())


def test_orthogonal_rows_get_no_edge_from_rounding_errors():
    basis = np.linalg.qr(np.random.default_rng(0).normal(size=(4, 4)))[0]
    rows = normalize(np.kron(np.eye(2), [[1, 0.1], [1, 0.3], [1, 0.6]]) @ basis)
    initial = InitialCodes(LocalDictionaries.from_neighbors(rows, 5), 0.5, FastSolverOptions())
    assert initial.affinity[:3, 3:].nnz == 0
