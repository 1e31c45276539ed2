"""Classification by group sparse representation."""

from typing import ClassVar

from scipy import sparse
from sklearn.utils import Tags

from ssl_bench.methods.base import SemiSupervisedClassifier
from ssl_bench.methods.gsr.representation import (
    DEFAULT_TOL,
    Representation,
    select_feature_map,
    validate_coding_cost,
)
from ssl_bench.solvers.group_lasso.alternation import compute_affinity
from ssl_bench.utils.arrays import Array, Matrix, encode_one_hot
from ssl_bench.utils.validation import POSITIVE, POSITIVE_OR_AUTO, Constraints


class GSR(SemiSupervisedClassifier):
    """Codes each row by the labeled rows, and predicts the class with the least residual.

    Minimizes ``|x - z X_l|^2 / 2 + lam sum_g |z_g|`` (Gao et al., eq. 1), where ``z_g`` holds the
    coefficients on the rows of class g. Unlabeled rows do not affect the model. It represents a
    class as a subspace through the origin, so it suits high-dimensional rows of constant norm.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    lam : float or "auto", default="auto"
        The paper's lambda, applied to the rows as given. "auto" first normalizes rows of varying
        norm, by the feature map with the best leave-one-out accuracy, and uses 0.1 times the
        labeled rows' total variance, or 0.4 times if the feature map centers them.
    tol : float, default=1e-4
        Bound on the relative duality gap of each code.

    Attributes
    ----------
    lam_ : float
        The lambda that was used.
    Z_ : sparse array of shape (n_samples, n_samples)
        Column j is the code of row j, and the diagonal is zero. It is computed on each access, as
        it can be far larger than the model.
    W_ : sparse array of shape (n_samples, n_samples)
        The affinities ``(|Z| + |Z|') / 2``.
    F_ : ndarray of shape (n_samples, n_classes)
        Each training row's class, one-hot.

    Examples
    --------
    >>> X = [[1.0, 0.1], [2.0, 0.1], [0.1, 1.0], [0.2, 2.0]]
    >>> GSR().fit(X, [0, -1, 1, -1]).transduction_.tolist()
    [0, 0, 1, 1]
    """

    lam_: float
    F_: Array

    limits: ClassVar[Constraints] = {"lam": POSITIVE_OR_AUTO, "tol": POSITIVE}
    labeled_only: ClassVar[bool] = True

    def __init__(self, lam: float | str = "auto", tol: float = DEFAULT_TOL) -> None:
        self.lam = lam
        self.tol = tol

    def _fit(self, X: Matrix, labels: Array) -> Array:
        validate_coding_cost(X, labels)
        lam = None if self.lam == "auto" else float(self.lam)
        feature_map = None if lam else select_feature_map(X[labels >= 0], labels[labels >= 0])
        self._representation = representation = Representation(
            X, labels, feature_map, lam, self.tol
        )
        self.lam_, self.converged_ = representation.lasso.lam, representation.converged
        self.F_ = encode_one_hot(representation.scores.argmax(axis=1), len(self.classes_))
        return representation.scores

    def _scores(self, X: Matrix) -> Array:
        return self._representation.compute_scores(X)

    @property
    def Z_(self) -> sparse.csr_array:
        """The codes of the training rows, as columns."""
        return self._representation.assemble_codes(
            self._representation.lasso.encode_atoms().to_sparse()
        )

    @property
    def W_(self) -> sparse.csr_array:
        """The affinities of the training rows."""
        return compute_affinity(self.Z_)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True  # on scikit-learn's blobs in the plane
        return tags
