"""Time GCN against the same model in PyTorch with sparse tensors, on the Planetoid splits."""

from functools import partial

import numpy as np
import torch
from scipy import sparse
from sklearn.preprocessing import normalize
from timing import Rows, measure_cpu_seconds, run_sections
from torch.nn.functional import cross_entropy, dropout

from ssl_bench import GCN
from ssl_bench.data.loaders import load_dataset
from ssl_bench.solvers.graph.smoothing import normalize_adjacency
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix

SEED_COUNT = 5


def fit_gcn(X: Matrix, graph: Matrix, y: Array, y_validation: Array | None, seed: int) -> Array:
    return GCN(random_state=seed).fit(X, y, graph, y_validation=y_validation).transduction_


def convert_to_tensor(matrix: Matrix) -> torch.Tensor:
    """Return a COO tensor, with which PyTorch trains this model faster than with CSR."""
    coo = sparse.coo_array(matrix, dtype=np.float32)
    return torch.sparse_coo_tensor(np.vstack(coo.coords), coo.data, coo.shape).coalesce()


def fit_torch_gcn(
    X: Matrix, graph: Matrix, y: Array, y_validation: Array | None, seed: int
) -> Array:
    """Train with ``GCN``'s default hyperparameters and early stopping."""
    torch.manual_seed(seed)
    features, S = (
        convert_to_tensor(normalize(X, "l1")),
        convert_to_tensor(normalize_adjacency(graph)),
    )
    shapes = (X.shape[1], 16), (16, y.max() + 1)
    W1, W2 = (torch.nn.init.xavier_uniform_(torch.empty(s)).requires_grad_() for s in shapes)
    optimizer = torch.optim.Adam([{"params": [W1], "weight_decay": 5e-4}, {"params": [W2]}], 0.01)

    def compute_logits(is_training: bool) -> torch.Tensor:
        values = dropout(features.values(), 0.5, is_training)
        inputs = torch.sparse_coo_tensor(features.indices(), values, X.shape, is_coalesced=True)
        return S @ (dropout((S @ (inputs @ W1)).relu(), 0.5, is_training) @ W2)

    best_loss, best_epoch, best_logits = np.inf, 0, None
    for epoch in range(200):
        optimizer.zero_grad()
        cross_entropy(compute_logits(True), torch.as_tensor(y), ignore_index=UNLABELED).backward()
        optimizer.step()
        if y_validation is not None:
            with torch.no_grad():
                logits = compute_logits(False)
            loss = cross_entropy(logits, torch.as_tensor(y_validation), ignore_index=UNLABELED)
            if loss < best_loss:
                best_loss, best_epoch, best_logits = loss, epoch, logits
            elif epoch - best_epoch >= 10:
                break
    return (compute_logits(False) if best_logits is None else best_logits).argmax(1).numpy()


def compare_planetoid() -> Rows:
    """The median CPU seconds of a fit on one thread and the mean test accuracy, over five seeds."""
    torch.set_num_threads(1)
    rows = []
    for name in ("planetoid_cora", "planetoid_citeseer"):
        dataset = load_dataset(name)
        split, (y, y_validation) = dataset.official[0], np.full((2, len(dataset.y)), UNLABELED)
        y[split.labeled] = dataset.y[split.labeled]
        y_validation[split.validation] = dataset.y[split.validation]
        for validation in (y_validation, None):
            results = np.empty((2, 2, SEED_COUNT))  # (seconds, accuracy) x (GCN, PyTorch) x seed
            for seed, side in np.ndindex(SEED_COUNT, 2):
                fit = partial((fit_gcn, fit_torch_gcn)[side], dataset.X, dataset.graph, y)
                seconds, labels = measure_cpu_seconds(partial(fit, validation, seed), 1)
                results[:, side, seed] = seconds, np.mean((labels == dataset.y)[split.test])
            medians, accuracies = np.median(results[0], axis=1), results[1].mean(axis=1)
            rows.append(
                {"dataset": name, "early stopping": validation is not None}
                | {"seconds": medians[0], "ratio": medians[1] / medians[0]}
                | {"accuracy": accuracies[0], "PyTorch's": accuracies[1]}
            )
    return rows


if __name__ == "__main__":
    run_sections(compare_planetoid)
