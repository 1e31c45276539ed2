"""The graph network's forward pass, gradients and optimizer against dense transcriptions."""

import numpy as np
import pytest
from scipy import sparse
from scipy.special import log_softmax, softmax

from ssl_bench.solvers.graph.neural import Layer, Network, initialize_parameters, train_network
from ssl_bench.solvers.graph.smoothing import normalize_adjacency

N_NODES, N_FEATURES, N_CLASSES = 60, 7, 3
OUTPUT_INDICES, LABELS = np.array([3, 11, 12, 40, 58]), np.array([0, 1, 2, 1, 0])
MODELS = {
    "gcn": [Layer(10, 0.5, 0.01, n_steps=1), Layer(N_CLASSES, 0.5, n_steps=1)],
    "appnp": [Layer(5, 0.3, 0.01), Layer(N_CLASSES, 0.3, n_steps=4, alpha=0.1, edge_dropout=0.2)],
    "sgc": [Layer(N_CLASSES, 0, 0.01, has_bias=True, n_steps=2)],
}


def make_graph():
    """Return S and X of a graph so sparse that the output nodes depend on only a part of it."""
    edges = sparse.triu(sparse.random_array((N_NODES, N_NODES), density=0.04, rng=0), 1)
    X = sparse.random_array((N_NODES, N_FEATURES), density=0.6, format="csr", rng=1)
    return normalize_adjacency((edges + edges.T).tocsr()), X


def make_parameters(layers):
    parameters = initialize_parameters(layers, N_FEATURES, np.random.default_rng(0), np.float64)
    if layers[-1].has_bias:
        parameters[-1][-1, :N_CLASSES] = [0.3, -0.2, 0.1]
    return parameters


def compute_dense_logits(name, S, X, parameters):
    first, last = parameters[0], parameters[-1][:, :N_CLASSES]
    if name == "sgc":
        return S @ S @ X @ last[:-1] + last[-1]
    if name == "gcn":
        return S @ np.maximum(S @ X @ first, 0) @ last
    powers = [np.linalg.matrix_power(0.9 * S, k) for k in range(5)]
    return (powers[4] + 0.1 * sum(powers[:4])) @ np.maximum(X @ first, 0) @ last


@pytest.mark.parametrize("name", MODELS)
def test_logits_equal_the_dense_formula(name):
    (S, X), parameters = make_graph(), make_parameters(MODELS[name])
    logits = Network(MODELS[name], S, X, OUTPUT_INDICES).compute_logits(parameters)[0]
    expected = compute_dense_logits(name, S.toarray(), X.toarray(), parameters)
    np.testing.assert_allclose(logits[:, :N_CLASSES], expected[OUTPUT_INDICES], atol=1e-12)


@pytest.mark.parametrize("name", MODELS)
def test_gradients_under_dropout_equal_central_differences(name):
    network = Network(MODELS[name], *make_graph(), OUTPUT_INDICES)
    parameters = make_parameters(MODELS[name])

    def evaluate_loss():
        return network.compute_gradients(parameters, LABELS, np.random.default_rng(0))

    for weights, gradient in zip(parameters, evaluate_loss()[1], strict=True):
        assert np.abs(gradient).max() > 1e-3
        for index in zip(*np.nonzero(weights), strict=True):
            losses = []
            for change in (1e-6, -2e-6):
                weights[index] += change
                losses.append(evaluate_loss()[0])
            weights[index] += 1e-6
            assert gradient[index] == pytest.approx((losses[0] - losses[1]) / 2e-6, abs=1e-7)


@pytest.mark.parametrize("bit_generator", [np.random.PCG64, np.random.MT19937])
def test_feature_and_edge_dropout_preserve_the_expected_logits(bit_generator):
    layers = [Layer(N_CLASSES, 0.3, n_steps=2, alpha=0.1, edge_dropout=0.2)]
    network, parameters = Network(layers, *make_graph(), OUTPUT_INDICES), make_parameters(layers)
    rng = np.random.Generator(bit_generator(0))
    draws = np.array([network.compute_logits(parameters, rng)[0] for _ in range(2000)])
    assert draws.std(axis=0).max() > 0.1
    np.testing.assert_allclose(draws.mean(axis=0), network.compute_logits(parameters)[0], atol=0.03)


def test_training_equals_a_dense_adam_transcription():
    (S, X), layers, labels = make_graph(), MODELS["sgc"], np.full(N_NODES, -1)
    labels[OUTPUT_INDICES] = LABELS
    result = train_network(layers, S, X, labels, learning_rate=0.2, max_iter=30, seed=0)
    features, Y = np.c_[(S @ S @ X).toarray(), np.ones(N_NODES)], np.eye(N_CLASSES)[LABELS]
    W = initialize_parameters(layers, N_FEATURES, np.random.default_rng(0), float)[0][:, :N_CLASSES]
    mean, mean_square, losses, H = 0, 0, [], features[OUTPUT_INDICES]
    for step in range(1, 31):
        losses.append(-np.sum(Y * log_softmax(H @ W, axis=1)) / len(Y) + 0.005 * np.sum(W**2))
        gradient = H.T @ (softmax(H @ W, axis=1) - Y) / len(Y) + 0.01 * W
        mean, mean_square = 0.9 * mean + 0.1 * gradient, 0.999 * mean_square + 0.001 * gradient**2
        W = W - 0.2 * mean / (1 - 0.9**step) / (np.sqrt(mean_square / (1 - 0.999**step)) + 1e-8)
    np.testing.assert_allclose(result.objective_history, losses, atol=1e-4)
    np.testing.assert_allclose(result.logits, features @ W, atol=1e-3)
