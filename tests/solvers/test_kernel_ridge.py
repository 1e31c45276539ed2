from functools import partial

import numpy as np
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics.pairwise import rbf_kernel

from ssl_bench.solvers import kernel_ridge as solver

KERNEL = partial(solver.compute_gaussian_kernel, 0.3)


def make_rings(n_rows):
    X = np.random.default_rng(0).normal(size=(n_rows, 2))
    return X, np.digitize(np.hypot(*X.T), [0.8, 1.5])


def test_exact_and_landmark_solvers_equal_scikit_learn(monkeypatch):
    X, labels = make_rings(400)
    kernel = rbf_kernel(X, gamma=0.3) + 1
    reference = KernelRidge(solver._select_penalty(KERNEL, X, labels), kernel="precomputed")
    expected = reference.fit(kernel, np.eye(3)[labels]).predict(kernel)
    np.testing.assert_allclose(solver.fit_kernel_ridge(KERNEL, X, labels)(X), expected, atol=1e-8)
    monkeypatch.setattr(solver, "_MAX_EXACT_ROWS", 200)
    monkeypatch.setattr(solver, "_N_LANDMARKS", 150)
    assert np.abs(solver.fit_kernel_ridge(KERNEL, X, labels)(X) - expected).mean() < 0.01


def test_label_noise_increases_the_penalty():
    X, labels = make_rings(200)
    shuffled = np.random.default_rng(0).permutation(labels)
    assert solver._select_penalty(KERNEL, X, shuffled) > 5 * solver._select_penalty(
        KERNEL, X, labels
    )


def test_learned_metric_is_largest_along_the_informative_direction():
    X = np.random.default_rng(0).normal(size=(300, 8))
    metric = solver.learn_metric(X, (np.abs(X.sum(axis=1)) > 2).astype(int))
    assert abs(np.linalg.svd(metric)[0][:, 0].sum()) / 8**0.5 > 0.97
