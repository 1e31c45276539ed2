"""Simple graph convolution."""

import warnings
from typing import Any, ClassVar

import numpy as np
from scipy import sparse

from ssl_bench.methods.graph.base import (
    NEIGHBOR_COUNT,
    STEP_COUNT,
    GraphClassifier,
)
from ssl_bench.methods.model_selection import LabeledKFold
from ssl_bench.solvers.graph.smoothing import (
    compute_smoothed_rows,
    normalize_adjacency,
    smooth_with_operator,
)
from ssl_bench.solvers.neighbors.search import interpolate_neighbor_scores
from ssl_bench.solvers.outliers import (
    compute_clipping_factors,
    compute_inlier_variance,
    select_inlier_rows,
)
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix, compute_column_means
from ssl_bench.utils.sklearn_compat import make_logistic_regression
from ssl_bench.utils.validation import (
    FRACTION,
    POSITIVE_OR_AUTO,
    Constraints,
    InputError,
)

_MAX_DENSE_ENTRIES = 150_000_000  # 1.2 GB of the labeled rows' smoothed features
_C_GRID = (3.0, 30.0, 300.0, 3000.0)
_N_FOLDS = 3
_SUFFICIENT_VALIDATION_ROWS = 1000  # the standard error of their accuracy is under 0.016


class SGC(GraphClassifier):
    """Logistic regression on features that are smoothed over the graph (Wu et al., 2019).

    From the centered ``H = X``, each step sets ``H = (1 - keep) S H + keep X``, where ``S``
    is the normalized adjacency matrix with self-loops. This is a variant: the article has
    ``keep=0`` and two steps, and does not center. A new row has no edges, so its scores are
    ``keep`` times its linear scores plus ``1 - keep`` times those of its nearest training rows.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    n_steps : int, default=10
        Number of propagation steps.
    keep : float, default=0.1
        Weight of a row's original features in each step: the teleport probability.
    C : float or "auto", default="auto"
        Inverse penalty, for smoothed features scaled to a total variance of 1. "auto" starts at 3,
        and grows tenfold while the held-out accuracy improves by more than a standard error.
    n_neighbors : int, default=10
        Number of neighbors in the k-NN graph, unless ``fit`` is given one.

    Attributes
    ----------
    coef_ : ndarray of shape (n_classes, n_features)
        The weights of the smoothed features.
    intercept_ : ndarray of shape (n_classes,)
        Each class's score at ``centre_``.
    C_ : float
        The value of ``C`` that was used.
    centre_ : ndarray of shape (n_features,)
        The mean of the rows that are not outliers.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> SGC(n_neighbors=2).fit(X, [0, -1, -1, -1, -1, 1]).predict([[0.3], [0.7]]).tolist()
    [0, 1]
    """

    coef_: Array
    intercept_: Array
    C_: float
    centre_: Array
    X_: Matrix

    limits: ClassVar[Constraints] = {
        "n_steps": STEP_COUNT,
        "keep": FRACTION,
        "C": POSITIVE_OR_AUTO,
        "n_neighbors": NEIGHBOR_COUNT,
    }

    def __init__(
        self, n_steps: int = 10, keep: float = 0.1, C: float | str = "auto", n_neighbors: int = 10
    ) -> None:
        self.n_steps = n_steps
        self.keep = keep
        self.C = C
        self.n_neighbors = n_neighbors

    def _fit(self, X: Matrix, labels: Array, graph: Any = None) -> Array:
        labeled_indices = np.flatnonzero(labels != UNLABELED)
        if len(labeled_indices) * X.shape[1] > _MAX_DENSE_ENTRIES:
            raise InputError(
                f"SGC stores the labeled rows as a dense matrix, and {len(labeled_indices):,} x "
                f"{X.shape[1]:,} exceeds {_MAX_DENSE_ENTRIES:,} entries. Reduce the columns, for "
                "example with preprocess=tfidf_svd."
            )
        S, self.X_ = normalize_adjacency(self._build_graph(X, graph)), X.copy()
        self.centre_ = compute_column_means(select_inlier_rows(X, labels))
        # An unclipped outlier would dominate its neighbors even through the weakest edge.
        factors = compute_clipping_factors(X, self.centre_, labels)[:, None]
        clipped = X if factors.min() == 1 else sparse.diags_array(factors[:, 0]) @ X
        steps, y = (self.n_steps, self.keep), labels[labeled_indices]
        features = compute_smoothed_rows(S, clipped, *steps, labeled_indices)
        features -= smooth_with_operator(S, factors, *steps, labeled_indices) * self.centre_
        scale = compute_inlier_variance(features, y) ** 0.5
        features /= scale
        groups = None if self._groups is None else self._groups[labeled_indices]
        self.C_ = _select_c(features, y, groups) if self.C == "auto" else float(self.C)
        model = _fit_logistic(self.C_, features, y)
        coef, intercept = model.coef_ / scale, model.intercept_
        if len(self.classes_) == 2:
            coef, intercept = np.vstack([-coef, coef]) / 2, np.hstack([-intercept, intercept]) / 2
        self.coef_, self.intercept_, self.n_iter_ = coef, intercept, max(int(model.n_iter_[0]), 1)
        return smooth_with_operator(S, factors * self._project_centered(X), *steps) + intercept

    def _project_centered(self, X: Matrix) -> Array:
        return X @ self.coef_.T - self.coef_ @ self.centre_

    def _scores(self, X: Matrix) -> Array:
        linear_scores = self._project_centered(X) + self.intercept_
        neighbor_scores = interpolate_neighbor_scores(self.X_, self.scores_, self.n_neighbors, X)
        keep = self.keep if self.n_steps else 1
        return keep * linear_scores + (1 - keep) * neighbor_scores


def _fit_logistic(C: float, features: Array, y: Array) -> Any:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The number of unique classes")  # few labels are usual
        return make_logistic_regression(C, max_iter=1000).fit(features, y)


def _select_c(features: Array, y: Array, groups: Array | None) -> float:
    """Return the first of ``_C_GRID`` that the next does not beat by a standard error."""
    folds = list(LabeledKFold(_N_FOLDS).split(features, y, groups))
    folds = folds[:1] if len(y) > _N_FOLDS * _SUFFICIENT_VALIDATION_ROWS else folds
    if not folds:
        return _C_GRID[0]

    def compute_correct_mask(C: float) -> Array:
        fits = ((_fit_logistic(C, features[train], y[train]), test) for train, test in folds)
        return np.hstack([fit.predict(features[test]) == y[test] for fit, test in fits])

    best_c, best_correct = _C_GRID[0], compute_correct_mask(_C_GRID[0])
    for C in _C_GRID[1:]:
        differences = (is_correct := compute_correct_mask(C)).astype(int) - best_correct
        if differences.sum() <= np.sqrt(np.abs(differences).sum()):  # McNemar's statistic
            break
        best_c, best_correct = C, is_correct
    return best_c
