import numpy as np
from sklearn.linear_model import Ridge

from ssl_bench.solvers.self_training import SelfTrainer


def test_leave_one_out_score_equals_a_ridge_refit_without_the_row():
    rng = np.random.default_rng(0)
    X, targets = rng.normal(size=(30, 5)), rng.normal(size=(30, 2))
    X -= X.mean(axis=0)
    scores = SelfTrainer(X, 0.5, carry=False)._solve_ridge(targets)[1]
    ridge = Ridge(0.5 * X.var(axis=0).sum(), fit_intercept=False).fit(X[1:], targets[1:])
    np.testing.assert_allclose(scores[0], ridge.predict(X[:1])[0])
