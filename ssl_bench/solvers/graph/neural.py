"""Full-batch training of small graph neural networks: GCN, APPNP and SGC.

A network is a sequence of layers ``H <- propagate(dropout(H) W) + b`` with a ReLU between them.
Every layer input is a CSR matrix: features are usually sparse, and ReLU and dropout zero about
three quarters of the hidden activations.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike
from scipy import sparse
from scipy.sparse.csgraph import dijkstra

from ssl_bench.solvers.graph import neural_kernels as kernels
from ssl_bench.solvers.neighbors.kernels import CsrArrays, get_csr_arrays
from ssl_bench.utils.arrays import UNLABELED, Array


class Layer(NamedTuple):
    """From ``Z = H = dropout(input) W``, steps ``Z = (1 - alpha) S Z + alpha H``; adds ``b``."""

    n_outputs: int
    dropout: float = 0.0
    weight_decay: float = 0.0  # adds weight_decay * (|W|^2 + |b|^2) / 2 to the loss
    has_bias: bool = False
    n_steps: int = 0
    alpha: float = 0.0
    edge_dropout: float = 0.0  # on the entries of S, drawn anew at each step


class TrainingResult(NamedTuple):
    logits: Array  # (n_samples, n_classes)
    objective_history: Array  # the penalized training loss of each epoch, with dropout


class _LayerTrace(NamedTuple):
    """What a layer's backward pass needs from its forward pass."""

    inputs: CsrArrays
    operators: list[CsrArrays]
    row_counts: Array  # before the first propagation step, and after each


class Network:
    """The ``layers``, evaluated at the nodes ``output_indices`` of a graph.

    Nodes are sorted by their distance from the output nodes. Those within k edges are then a
    prefix, and each propagation step computes only the rows that later steps read.

    A layer's parameters are one matrix: ``W``, followed by the row ``b`` if it has a bias. Its
    width is padded with zeros to a multiple of ``kernels.LANE_COUNT``, and so are the logits.
    """

    def __init__(
        self,
        layers: Sequence[Layer],
        S: sparse.csr_array,
        X: sparse.csr_array,
        output_indices: Array,
    ) -> None:
        self.layers, self.n_classes = layers, layers[-1].n_outputs
        depth = sum(layer.n_steps for layer in layers)
        hops = dijkstra(S, indices=output_indices, unweighted=True, limit=depth, min_only=True)
        order = np.argsort(hops, kind="stable")
        self._row_counts = np.searchsorted(hops[order], np.arange(depth, -1, -1), side="right")
        self._X = get_csr_arrays(X[order[: self._row_counts[0]]])
        self._S = get_csr_arrays(S[order][:, order].astype(X.dtype))

    def compute_logits(
        self, parameters: Sequence[Array], rng: np.random.Generator | None = None
    ) -> tuple[Array, list[_LayerTrace]]:
        """Return the output nodes' logits in index order, with dropout if ``rng`` is given."""
        traces: list[_LayerTrace] = []
        outputs, step = np.empty(0), 0
        for layer, weights in zip(self.layers, parameters, strict=True):
            if traces:
                inputs = _activate_hidden_units(outputs, layer.dropout, rng)
            else:
                inputs = _apply_dropout(self._X, layer.dropout, rng)
            outputs = linear = kernels.multiply(inputs, weights)
            trace = _LayerTrace(inputs, [], self._row_counts[step : step + layer.n_steps + 1])
            for row_count in trace.row_counts[1:]:
                operator = _apply_dropout(_slice_rows(self._S, row_count), layer.edge_dropout, rng)
                trace.operators.append(operator)
                outputs = kernels.multiply(operator, outputs)
                if layer.alpha:
                    outputs *= 1 - layer.alpha
                    outputs += layer.alpha * linear[:row_count]
            if layer.has_bias:
                outputs += weights[-1]
            traces.append(trace)
            step += layer.n_steps
        return outputs, traces

    def compute_loss(self, parameters: Sequence[Array], labels: Array) -> float:
        """Return the cross-entropy of the output nodes' ``labels``, without dropout or penalty."""
        logits = self.compute_logits(parameters)[0]
        return kernels.compute_cross_entropy(logits, labels, self.n_classes)[0]

    def compute_gradients(
        self, parameters: Sequence[Array], labels: Array, rng: np.random.Generator
    ) -> tuple[float, list[Array]]:
        """Return the penalized cross-entropy under one draw of dropout, and its gradients."""
        logits, traces = self.compute_logits(parameters, rng)
        loss, output_gradient = kernels.compute_cross_entropy(logits, labels, self.n_classes)
        gradients: list[Array] = []
        for layer, weights, trace in reversed([*zip(self.layers, parameters, traces, strict=True)]):
            linear_gradient = _backpropagate_steps(output_gradient, trace, layer.alpha)
            gradient = layer.weight_decay * weights
            loss += float(np.vdot(gradient, weights)) / 2
            kernels.add_transposed_product(trace.inputs, linear_gradient, gradient)
            if layer.has_bias:
                gradient[-1] += output_gradient.sum(axis=0)
            gradients.insert(0, gradient)
            if len(gradients) < len(self.layers):
                W_transposed = weights[: len(weights) - layer.has_bias].T.copy()
                output_gradient = kernels.backpropagate_relu(
                    trace.inputs, W_transposed, linear_gradient
                )
                output_gradient /= 1 - layer.dropout
        return loss, gradients


def initialize_parameters(
    layers: Sequence[Layer], n_features: int, rng: np.random.Generator, dtype: DTypeLike
) -> list[Array]:
    """Return Glorot-uniform weights, with zero biases."""
    parameters: list[Array] = []
    n_inputs = n_features
    for layer in layers:
        limit = np.sqrt(6 / (n_inputs + layer.n_outputs))
        W = rng.uniform(-limit, limit, (n_inputs, layer.n_outputs))
        row_padding = (-n_inputs % kernels.LANE_COUNT if parameters else 0) + layer.has_bias
        padding = (0, row_padding), (0, -layer.n_outputs % kernels.LANE_COUNT)
        parameters.append(np.pad(W, padding).astype(dtype))
        n_inputs = layer.n_outputs
    return parameters


def train_network(
    layers: Sequence[Layer],
    S: sparse.csr_array,
    X: sparse.csr_array,
    labels: Array,
    *,
    learning_rate: float,
    max_iter: int,
    seed: int | None,
    validation_labels: Array | None = None,
    n_iter_no_change: int = 1,
) -> TrainingResult:
    """Minimize the cross-entropy of the labeled nodes with Adam, in the precision of ``X``.

    ``S`` is the (n_samples, n_samples) propagation matrix. ``labels`` and ``validation_labels``
    hold a class index or -1 for each node. With validation labels, training stops once their loss
    has not decreased for ``n_iter_no_change`` epochs, and the best epoch's parameters are used.
    """
    rng = np.random.default_rng(seed)
    parameters = best_parameters = initialize_parameters(layers, X.shape[1], rng, X.dtype)
    moments = [np.zeros((2, weights.size), X.dtype) for weights in parameters]

    def restrict_network(node_labels: Array) -> tuple[Network, Array]:
        indices = np.flatnonzero(node_labels != UNLABELED)
        return Network(layers, S, X, indices), node_labels[indices]

    training_network, y_train = restrict_network(labels)
    validation = None if validation_labels is None else restrict_network(validation_labels)
    history, best_loss, best_epoch = [], np.inf, 0
    for epoch in range(1, max_iter + 1):
        loss, gradients = training_network.compute_gradients(parameters, y_train, rng)
        history.append(loss)
        for weights, gradient, (mean, mean_square) in zip(
            parameters, gradients, moments, strict=True
        ):
            kernels.update_adam(
                weights.ravel(), gradient.ravel(), mean, mean_square, learning_rate, epoch
            )
        if validation is None:
            continue
        validation_network, y_validation = validation
        if (loss := validation_network.compute_loss(parameters, y_validation)) < best_loss:
            best_loss, best_epoch = loss, epoch
            best_parameters = [weights.copy() for weights in parameters]
        elif epoch - best_epoch >= n_iter_no_change:
            break
    logits = Network(layers, S, X, np.arange(len(labels))).compute_logits(best_parameters)[0]
    return TrainingResult(logits[:, : layers[-1].n_outputs].astype(np.float64), np.array(history))


def _slice_rows(matrix: CsrArrays, row_count: int) -> CsrArrays:
    indptr, indices, data = matrix
    return indptr[: row_count + 1], indices[: indptr[row_count]], data[: indptr[row_count]]


def _draw_keep_mask(size: int, rate: float, rng: np.random.Generator) -> Array:
    """Return ``size`` booleans, each false with probability ``rate``."""
    draws = rng.integers(2**64, size=size // 4 + 1, dtype=np.uint64).view(
        np.uint16
    )  # four draws per 64 bits
    return draws[:size] >= int(rate * 2**16)


def _apply_dropout(matrix: CsrArrays, rate: float, rng: np.random.Generator | None) -> CsrArrays:
    """Drop each entry with probability ``rate``, and divide the others by ``1 - rate``."""
    if rng is None or not rate:
        return matrix
    data = matrix[2]
    is_kept = _draw_keep_mask(len(data), rate, rng)
    return kernels.filter_entries(matrix, is_kept, data.dtype.type(1 / (1 - rate)))


def _activate_hidden_units(H: Array, rate: float, rng: np.random.Generator | None) -> CsrArrays:
    """Apply dropout and ReLU. The mask covers all of ``H``, so no sign affects another's draw."""
    if rng is not None and rate:
        H *= _draw_keep_mask(H.size, rate, rng).reshape(H.shape)
        H *= 1 / (1 - rate)
    return kernels.apply_relu(H)


def _backpropagate_steps(gradient: Array, trace: _LayerTrace, alpha: float) -> Array:
    """Map the gradient at a layer's output to the gradient at ``H``, before propagation."""
    teleport_gradient = np.zeros((trace.row_counts[0], gradient.shape[1]), gradient.dtype)
    for operator, row_count in zip(trace.operators[::-1], trace.row_counts[-2::-1], strict=True):
        if alpha:
            teleport_gradient[: len(gradient)] += alpha * gradient
            gradient = (1 - alpha) * gradient
        input_gradient = np.zeros((row_count, gradient.shape[1]), gradient.dtype)
        kernels.add_transposed_product(operator, gradient, input_gradient)
        gradient = input_gradient
    return gradient + teleport_gradient
