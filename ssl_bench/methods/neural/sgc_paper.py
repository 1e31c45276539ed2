"""Simple graph convolution, as published."""

from typing import ClassVar

from ssl_bench.methods.graph.base import STEP_COUNT
from ssl_bench.methods.neural.base import GraphNetwork
from ssl_bench.solvers.graph.neural import Layer
from ssl_bench.utils.validation import Constraints


class SGCPaper(GraphNetwork):
    """Simple graph convolution with the article's model and training (Wu et al., 2019).

    Minimizes the cross-entropy of ``softmax(S^n_steps X W + b)`` on the labeled rows, where ``S``
    is the normalized adjacency matrix with self-loops.

    Rows of an X with at most 15% nonzero entries are scaled to an l1 norm of 1, as in the article.
    Any other X is centered and scaled.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    n_steps : int, default=2
        Number of propagation steps.
    weight_decay : float, default=2e-5
        Adds ``weight_decay (|W|^2 + |b|^2) / 2`` to the loss. The authors tune it on validation
        nodes, to 1.3e-5 on Cora and 2.35e-5 on CiteSeer.
    learning_rate : float, default=0.2
        Step size of Adam.
    max_iter : int, default=100
        Number of epochs.
    n_neighbors : int, default=10
        Number of neighbors in the k-NN graph, unless ``fit`` is given a graph.
    random_state : int or None, default=0
        Seed of the initial weights.

    Attributes
    ----------
    objective_history_ : ndarray of shape (n_iter_,)
        The penalized training loss of each epoch.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> SGCPaper(n_neighbors=2).fit(X, [0, -1, -1, -1, -1, 1]).transduction_.tolist()
    [0, 0, 0, 1, 1, 1]
    """

    limits: ClassVar[Constraints] = {**GraphNetwork.limits, "n_steps": STEP_COUNT}

    def __init__(
        self,
        n_steps: int = 2,
        weight_decay: float = 2e-5,
        learning_rate: float = 0.2,
        max_iter: int = 100,
        n_neighbors: int = 10,
        random_state: int | None = 0,
    ) -> None:
        self.n_steps = n_steps
        self.weight_decay = weight_decay
        self.learning_rate = learning_rate
        self.max_iter = max_iter
        self.n_neighbors = n_neighbors
        self.random_state = random_state

    def _make_layers(self, n_classes: int) -> list[Layer]:
        return [Layer(n_classes, 0, self.weight_decay, has_bias=True, n_steps=self.n_steps)]
