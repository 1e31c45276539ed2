"""Eq. 1 of Gao et al.: rows coded by the labeled rows, the classifier of GSR and SS-GSR-1."""

import numpy as np
from scipy import sparse

from ssl_bench.methods.gsr.feature_maps import (
    FeatureMap,
    HomogeneousCoordinates,
    has_constant_norm,
    is_tabular,
)
from ssl_bench.solvers.group_lasso.coding import (
    GroupLasso,
    RowSpan,
    compute_group_weights,
    compute_row_span,
    estimate_code_costs,
)
from ssl_bench.utils.arrays import (
    Array,
    Matrix,
    compute_total_variance,
    encode_one_hot,
    iter_row_blocks,
)
from ssl_bench.utils.validation import InputError

DEFAULT_TOL = 1e-4
# Multiples of the labeled rows' total variance. In homogeneous coordinates every class can span
# the whole space, so that only a larger penalty separates them.
_RELATIVE_LAM, _HOMOGENEOUS_RELATIVE_LAM = 0.1, 0.4
_HOMOGENEOUS_CONSTANT = 1.0
_SIZE_POWER = 0.4  # between no size weights (0) and those of Yuan and Lin (0.5)
# Normalized rows are remapped only with so few features, and for such a gain in validation score.
_MAX_REMAPPED_FEATURES, _MIN_SCORE_GAIN = 64, 0.1
_MAX_VALIDATION_ROWS, VALIDATION_TOL = 200, 1e-2  # bound the cost of a validation score
_PREDICTION_BLOCK_FACTOR = 16  # new rows are coded in blocks whose dense codes take about 130 MB
_MAX_OPERATIONS = 1.5e12  # of `estimate_code_costs`: half a minute to two minutes on one core


class Representation:
    """The codes of the unlabeled rows of ``X``, after ``feature_map`` if there is one."""

    def __init__(
        self,
        X: Matrix,
        labels: Array,
        feature_map: FeatureMap | None,
        lam: float | None,
        tol: float = DEFAULT_TOL,
    ) -> None:
        self._is_labeled, self._feature_map = labels >= 0, feature_map
        self._span, self.lasso = _build_dictionary(
            X[self._is_labeled], labels[self._is_labeled], feature_map, lam, tol
        )
        self.scores, self._codes = encode_one_hot(labels, labels.max() + 1), None
        if not self._is_labeled.all():
            self._codes = self.lasso.encode_targets(self._transform(X[~self._is_labeled]))
            self.scores[~self._is_labeled] = self._codes.compute_class_scores()
        self.converged = self._codes is None or self._codes.converged

    def _transform(self, X: Matrix) -> Array:
        rows = X if self._feature_map is None else self._feature_map.transform(X)
        return self._span.transform(rows)

    def compute_scores(self, X: Matrix) -> Array:
        """Return the class scores of new rows, shape (n_samples, n_classes)."""
        blocks = iter_row_blocks(X.shape[0], len(self.lasso.atoms) // _PREDICTION_BLOCK_FACTOR)
        codes = (self.lasso.encode_targets(self._transform(X[rows])) for rows in blocks)
        return np.vstack([block.compute_class_scores() for block in codes])

    def assemble_codes(self, Z_labeled: sparse.csr_array) -> sparse.csr_array:
        """Return Z for all rows, given the block in which the labeled rows code one another."""
        blocks = [Z_labeled] + ([] if self._codes is None else [self._codes.to_sparse()])
        Z, order = sparse.hstack(blocks, format="coo"), np.argsort(~self._is_labeled, kind="stable")
        return sparse.csr_array((Z.data, (order[Z.row], order[Z.col])), shape=(len(order),) * 2)


def validate_coding_cost(X: Matrix, labels: Array) -> None:
    """Raise an InputError if coding the unlabeled rows of ``X`` would take several minutes."""
    n_labeled = int(np.count_nonzero(labels >= 0))
    n_unlabeled, n_classes = len(labels) - n_labeled, int(labels.max()) + 1
    cost = min(estimate_code_costs(n_labeled, min(n_labeled, X.shape[1]), n_classes))
    if n_unlabeled * cost > _MAX_OPERATIONS:
        raise InputError(
            f"With {n_labeled:,} labeled rows, {X.shape[1]:,} features and {n_classes} classes, "
            f"GSR codes at most {int(_MAX_OPERATIONS / cost):,} unlabeled rows, not "
            f"{n_unlabeled:,}. Reduce the features (preprocess=svd, tfidf_svd or pca), or use the "
            "method ssgsr. In Python, fit the labeled rows and call predict, which has no limit."
        )


def select_feature_map(X: Matrix, labels: Array) -> FeatureMap | None:
    """Return the feature map with the best leave-one-out score on the labeled rows ``X``.

    Rows of constant norm suit the model and get None, unless they have so few features that the
    classes' subspaces coincide and homogeneous coordinates score much better.
    """

    def fit_homogeneous_map(standardize: bool) -> FeatureMap:
        return FeatureMap(HomogeneousCoordinates.fit(X, _HOMOGENEOUS_CONSTANT, standardize))

    if has_constant_norm(X):
        if X.shape[1] > min(len(labels), _MAX_REMAPPED_FEATURES):
            return None
        required_score = _compute_validation_score(None, X, labels) + _MIN_SCORE_GAIN
        if required_score > 1:
            return None
        candidate = fit_homogeneous_map(standardize=True)
        is_better = _compute_validation_score(candidate, X, labels) > required_score
        return candidate if is_better else None
    if not is_tabular(X):
        return FeatureMap()
    candidates = [fit_homogeneous_map(True), fit_homogeneous_map(False), FeatureMap()]
    return max(candidates, key=lambda candidate: _compute_validation_score(candidate, X, labels))


def _compute_validation_score(feature_map: FeatureMap | None, X: Matrix, labels: Array) -> float:
    """Return the mean of the leave-one-out accuracy and balanced accuracy."""
    indices = np.argsort(labels, kind="stable")[:: 1 + len(labels) // _MAX_VALIDATION_ROWS]
    lasso = _build_dictionary(X, labels, feature_map, None, VALIDATION_TOL)[1]
    scores = lasso.encode_atoms(indices=indices).compute_class_scores()
    is_correct = scores.argmax(axis=1) == labels[indices]
    weights = 1 / np.bincount(labels[indices])[labels[indices]]
    return round(float(is_correct.mean() + np.average(is_correct, weights=weights)) / 2, 6)


def _build_dictionary(
    X: Matrix, labels: Array, feature_map: FeatureMap | None, lam: float | None, tol: float
) -> tuple[RowSpan, GroupLasso]:
    rows = X if feature_map is None else feature_map.transform(X)
    weights = compute_group_weights(labels, labels.max() + 1, _SIZE_POWER if feature_map else 0.0)
    is_homogeneous = feature_map and feature_map.homogeneous
    relative_lam = _HOMOGENEOUS_RELATIVE_LAM if is_homogeneous else _RELATIVE_LAM
    span, lam = compute_row_span(rows), lam or relative_lam * compute_total_variance(rows)
    return span, GroupLasso(span.rows, labels, weights, lam, tol)
