"""Algorithm 1 of Gao et al.: alternate between the codes Z and the label scores F."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

import numpy as np
from scipy import sparse

from ssl_bench.utils.arrays import Array


class CodeStep[Graph](Protocol):
    """The Z-step: solves for Z with the groups fixed, warm-started from its previous call."""

    converged: bool

    def update_affinity(self, scores: Array) -> Graph:
        """Update Z for the groups ``scores.argmax(axis=1)``, and return its affinity matrix."""

    def get_codes(self, groups: Array) -> sparse.csr_array:
        """Return the last Z under the rank constraint. Column j is the code of row j."""


class AlternationResult(NamedTuple):
    F: Array  # (n_samples, n_classes)
    n_iter: int
    converged: bool


def compute_affinity(Z: sparse.csr_array) -> sparse.csr_array:
    """Return ``W = (|Z| + |Z|') / 2``."""
    return sparse.csr_array((abs(Z) + abs(Z).T) / 2)


def drop_cross_group_entries(Z: sparse.csr_array, groups: Array) -> sparse.csr_array:
    """Return ``Z`` without the entries whose row and column are in different groups."""
    entries = Z.tocoo(copy=True)
    entries.data *= groups[entries.row] == groups[entries.col]
    entries.eliminate_zeros()
    return entries.tocsr()


def run_alternation[Graph](
    code_step: CodeStep[Graph],
    update_scores: Callable[[Graph, Array], Array],
    scores: Array,
    tol: float,
    max_iter: int,
    should_stop: Callable[[Array], bool] | None = None,
) -> AlternationResult:
    """Alternate from ``scores`` until the groups equal an earlier iterate's.

    ``update_scores`` is the F-step; it receives the affinities and the previous scores. Two
    groupings count as equal if they differ in at most the fraction ``tol`` of the rows. Scores
    for which ``should_stop`` is true are discarded, and end the alternation.
    """
    n_iter, is_repeated, history = 0, False, [scores.argmax(axis=1)]
    while not is_repeated and n_iter < max_iter:
        n_iter += 1
        previous, scores = scores, update_scores(code_step.update_affinity(scores), scores)
        if should_stop is not None and should_stop(scores):
            return AlternationResult(previous, n_iter, code_step.converged)
        groups = scores.argmax(axis=1)
        is_repeated = any(np.mean(groups != earlier) <= tol for earlier in history)
        history.append(groups)
    return AlternationResult(scores, n_iter, is_repeated and code_step.converged)
