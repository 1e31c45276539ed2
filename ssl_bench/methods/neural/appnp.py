"""Approximate personalized propagation of neural predictions."""

from dataclasses import replace
from typing import ClassVar

from ssl_bench.methods.graph.base import ITERATION_COUNT, STEP_COUNT
from ssl_bench.methods.neural.base import DROPOUT_RATE, EarlyStoppingNetwork
from ssl_bench.solvers.graph.neural import Layer
from ssl_bench.utils.validation import FRACTION, Constraints

_MAX_EPOCHS_WITH_VALIDATION = 10_000  # the article's
_EPOCHS_WITHOUT_VALIDATION = 200  # GCN's, as the article always stops early


class APPNP(EarlyStoppingNetwork):
    """A perceptron whose logits are propagated (Gasteiger, Bojchevski and Günnemann, 2019).

    From ``Z = H = relu(X W_1) W_2``, each step sets ``Z = (1 - alpha) S Z + alpha H``, where ``S``
    is the normalized adjacency matrix with self-loops. Training minimizes the cross-entropy of
    ``softmax(Z)`` on the labeled rows. The defaults are the article's. Early stopping monitors the
    validation loss alone, where the article also monitors the accuracy.

    Rows of an X with at most 15% nonzero entries are scaled to an l1 norm of 1, as in the article.
    Any other X is centered and scaled.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    n_hidden : int, default=64
        Number of hidden units.
    n_steps : int, default=10
        Number of propagation steps.
    alpha : float, default=0.1
        Teleport probability.
    dropout : float, default=0.5
        Dropout rate of the features and the hidden units.
    edge_dropout : float, default=0.5
        Dropout rate of the entries of ``S``, drawn anew at each step.
    weight_decay : float, default=5e-3
        Adds ``weight_decay |W_1|^2 / 2`` to the loss.
    learning_rate : float, default=0.01
        Step size of Adam.
    max_iter : int or "auto", default="auto"
        Number of epochs, unless training stops early. "auto" is 10,000 with ``y_validation``, and
        200 without.
    n_iter_no_change : int, default=100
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
    >>> APPNP(n_neighbors=2).fit(X, [0, -1, -1, -1, -1, 1]).transduction_.tolist()
    [0, 0, 0, 1, 1, 1]
    """

    limits: ClassVar[Constraints] = {
        **EarlyStoppingNetwork.limits,
        "n_steps": STEP_COUNT,
        "alpha": FRACTION,
        "edge_dropout": DROPOUT_RATE,
        "max_iter": replace(ITERATION_COUNT, special_values=("auto",)),
    }

    def __init__(
        self,
        n_hidden: int = 64,
        n_steps: int = 10,
        alpha: float = 0.1,
        dropout: float = 0.5,
        edge_dropout: float = 0.5,
        weight_decay: float = 5e-3,
        learning_rate: float = 0.01,
        max_iter: int | str = "auto",
        n_iter_no_change: int = 100,
        n_neighbors: int = 10,
        random_state: int | None = 0,
    ) -> None:
        self.n_hidden = n_hidden
        self.n_steps = n_steps
        self.alpha = alpha
        self.dropout = dropout
        self.edge_dropout = edge_dropout
        self.weight_decay = weight_decay
        self.learning_rate = learning_rate
        self.max_iter = max_iter
        self.n_iter_no_change = n_iter_no_change
        self.n_neighbors = n_neighbors
        self.random_state = random_state

    def _get_max_iter(self, has_validation: bool) -> int:
        if self.max_iter == "auto":
            return _MAX_EPOCHS_WITH_VALIDATION if has_validation else _EPOCHS_WITHOUT_VALIDATION
        return int(self.max_iter)

    def _make_layers(self, n_classes: int) -> list[Layer]:
        output_layer = Layer(
            n_classes,
            self.dropout,
            n_steps=self.n_steps,
            alpha=self.alpha,
            edge_dropout=self.edge_dropout,
        )
        return [Layer(self.n_hidden, self.dropout, self.weight_decay), output_layer]
