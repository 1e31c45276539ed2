"""The graph convolutional network."""

from ssl_bench.methods.neural.base import EarlyStoppingNetwork
from ssl_bench.solvers.graph.neural import Layer


class GCN(EarlyStoppingNetwork):
    """The two-layer graph convolutional network (Kipf and Welling, 2017).

    Minimizes the cross-entropy of ``softmax(S relu(S X W_1) W_2)`` on the labeled rows, where ``S``
    is the normalized adjacency matrix with self-loops. The defaults are the article's.

    Rows of an X with at most 15% nonzero entries are scaled to an l1 norm of 1, as in the article.
    Any other X is centered and scaled.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    n_hidden : int, default=16
        Number of hidden units.
    dropout : float, default=0.5
        Dropout rate of the features and the hidden units.
    weight_decay : float, default=5e-4
        Adds ``weight_decay |W_1|^2 / 2`` to the loss.
    learning_rate : float, default=0.01
        Step size of Adam.
    max_iter : int, default=200
        Number of epochs, unless training stops early.
    n_iter_no_change : int, default=10
        With ``y_validation``, stop after this many epochs without a lower validation loss.
    n_neighbors : int, default=10
        Number of neighbors in the k-NN graph, unless ``fit`` is given a graph.
    random_state : int or None, default=0
        Seed of the initial weights and of dropout.

    Attributes
    ----------
    objective_history_ : ndarray of shape (n_iter_,)
        The penalized training loss of each epoch.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> GCN(n_neighbors=2).fit(X, [0, -1, -1, -1, -1, 1]).transduction_.tolist()
    [0, 0, 0, 1, 1, 1]
    """

    def __init__(
        self,
        n_hidden: int = 16,
        dropout: float = 0.5,
        weight_decay: float = 5e-4,
        learning_rate: float = 0.01,
        max_iter: int = 200,
        n_iter_no_change: int = 10,
        n_neighbors: int = 10,
        random_state: int | None = 0,
    ) -> None:
        self.n_hidden = n_hidden
        self.dropout = dropout
        self.weight_decay = weight_decay
        self.learning_rate = learning_rate
        self.max_iter = max_iter
        self.n_iter_no_change = n_iter_no_change
        self.n_neighbors = n_neighbors
        self.random_state = random_state

    def _make_layers(self, n_classes: int) -> list[Layer]:
        return [
            Layer(self.n_hidden, self.dropout, self.weight_decay, n_steps=1),
            Layer(n_classes, self.dropout, n_steps=1),
        ]
