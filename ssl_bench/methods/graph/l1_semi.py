"""Semi-supervised learning with the l1 norm of a graph's edge lengths."""

from typing import ClassVar

from ssl_bench.methods.graph.total_variation_base import TotalVariationClassifier


class L1Semi(TotalVariationClassifier):
    """L1-SEMI (Nie, Wang, Huang and Ding, 2011).

    Minimizes ``sum_{i<j} A_ij |f_i - f_j|_2`` with labeled rows fixed. How labels enter is
    recalled, not checked against the article. The solver is a primal-dual method, where the
    authors reweight a smoothed objective. With few labels or a dense graph, the minimizer isolates
    the labeled rows and assigns all others to one class.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    n_neighbors : int, default=3
        Number of neighbors in the k-NN graph. On a denser graph, the minimum cut more often
        isolates the labeled rows.
    affinity : {"knn", "precomputed"}, default="knn"
        With "precomputed", X is the (n_samples, n_samples) affinity matrix.
    tol : float, default=1e-3
        Tolerance on the duality gap, relative to the objective.
    max_iter : int, default=5000
        Maximum number of iterations.

    Attributes
    ----------
    energy_ : float
        The final value of the objective.
    objective_history_ : ndarray
        The objective after every tenth iteration.
    n_unreached_ : int
        Number of rows without a path to a label. They get the nearest labeled row's class.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> L1Semi().fit(X, [0, -1, -1, -1, -1, 1]).transduction_.tolist()
    [0, 0, 0, 1, 1, 1]
    """

    norm: ClassVar[int] = 2
