"""A semi-supervised Gaussian mixture, fitted by expectation-maximization."""

from typing import ClassVar

import numpy as np
from scipy.special import log_softmax, logsumexp

from ssl_bench.methods.base import SemiSupervisedClassifier
from ssl_bench.preprocessing.scaling import ColumnScaler
from ssl_bench.solvers.early_stopping import make_drift_test
from ssl_bench.solvers.feature_maps import compute_principal_components
from ssl_bench.solvers.gaussian_em import fit_gaussian_mixture
from ssl_bench.solvers.outliers import select_inliers
from ssl_bench.utils.arrays import Array, Matrix
from ssl_bench.utils.validation import COUNT, FLAG, NON_NEGATIVE, Constraints, Interval


class GaussianEM(SemiSupervisedClassifier):
    """One Gaussian per class, fitted by EM to all rows, with the labeled rows' classes fixed.

    Columns in different units are standardized, and the Gaussians are fitted to the leading
    principal components. Each covariance is shrunk toward the pooled one, and 2% of the mean
    variance is added to its diagonal, so that one label per class is enough. Outliers are dropped
    from the fit.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    n_components : int, default=50
        Maximum number of principal components. X with over 1,500 columns gives at most 256.
    pooling : float, default=1.0
        The pooled covariance counts as this many rows for each component. Large values give all
        classes one covariance, and so linear boundaries.
    n_steps : int, default=10
        Maximum number of EM steps. With 0 the Gaussians are those of the labeled rows.
    early_stopping : bool, default=True
        Whether to stop before the step whose predicted class sizes contradict the labels. Without
        it, EM follows clusters that are unrelated to the classes if those are not Gaussian.

    Attributes
    ----------
    priors_ : ndarray of shape (n_classes,)
        Each class's estimated prior probability.
    objective_history_ : ndarray of shape (n_iter_,)
        The negative log-likelihood, up to a constant, of the initial model and after each step.
        Covariance shrinkage can make it rise.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> GaussianEM().fit(X, [0, -1, -1, -1, -1, 1]).transduction_.tolist()
    [0, 0, 0, 1, 1, 1]
    """

    limits: ClassVar[Constraints] = {
        "n_components": COUNT,
        "pooling": NON_NEGATIVE,
        "n_steps": Interval(0, 10_000, "[]", integer=True),
        "early_stopping": FLAG,
    }

    priors_: Array
    objective_history_: Array

    def __init__(
        self,
        n_components: int = 50,
        pooling: float = 1.0,
        n_steps: int = 10,
        early_stopping: bool = True,
    ) -> None:
        self.n_components = n_components
        self.pooling = pooling
        self.n_steps = n_steps
        self.early_stopping = early_stopping

    def _fit(self, X: Matrix, labels: Array) -> Array:
        self._scaler = ColumnScaler().fit(X, labels)
        components = compute_principal_components(self._scaler.transform(X))
        self._project, rows = components.transform, self._truncate_components(components.rows)
        inliers = select_inliers(rows, labels)
        monitor = _Monitor(labels[inliers], self.early_stopping)
        self._mixture = fit_gaussian_mixture(
            rows[inliers], labels[inliers], self.n_steps, self.pooling, monitor
        )
        self.priors_ = np.exp(self._mixture.log_priors)
        self.objective_history_ = np.array(monitor.objectives)
        self.n_iter_ = len(monitor.objectives)
        return log_softmax(self._mixture(rows), axis=1)

    def _truncate_components(self, components: Array) -> Array:
        return components[:, : self.n_components].astype(np.float64)

    def _scores(self, X: Matrix) -> Array:
        rows = self._truncate_components(self._project(self._scaler.transform(X)))
        return log_softmax(self._mixture(rows), axis=1)


class _Monitor:
    """Records each iterate's objective, or returns true if it has drifted from the labels."""

    def __init__(self, labels: Array, early_stopping: bool) -> None:
        self.labels, self.early_stopping = labels, early_stopping
        self.objectives: list[float] = []

    def __call__(self, scores: Array) -> bool:
        if not self.objectives:
            self._is_drifting = make_drift_test(self.labels, scores)
        elif self.early_stopping and self._is_drifting(scores):
            return True
        labeled_scores = scores[np.arange(len(scores)), self.labels]
        log_likelihoods = np.where(self.labels < 0, logsumexp(scores, axis=1), labeled_scores)
        self.objectives.append(-float(log_likelihoods.sum()))
        return False
