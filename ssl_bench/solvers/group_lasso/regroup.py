"""The two steps of model 4 of Gao et al., which re-estimates the groups of the labeled rows."""

from dataclasses import dataclass, field

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize

from ssl_bench.solvers.group_lasso.alternation import compute_affinity, drop_cross_group_entries
from ssl_bench.solvers.group_lasso.coding import Codes, GroupLasso, compute_group_weights
from ssl_bench.utils.arrays import Array, encode_one_hot, iter_row_blocks

# Label noise moves rows into a class as well as out of it. A class that shrinks below this
# fraction, by more than sampling error, is confused with another by the codes and keeps its rows.
_MIN_RETAINED_FRACTION = 0.8
_MIN_CLASS_SIZE = 6  # in a smaller class, a poorly coded row is no evidence of a wrong label
_MAX_ENTRIES_PER_CODE = 200  # keeps memory linear in the rows
_SIZE_POWER = 0.5  # the square-root group weights of Yuan and Lin (2006)
_TOL = 1e-4  # relative duality gap; at 1e-2, solver error moves rows between classes on Reuters


@dataclass
class TruncatedCodeStep:
    """Codes each row by all others, and keeps each code's largest coefficients."""

    atoms: Array
    lam: float
    converged: bool = field(default=True, init=False)
    _codes: Codes | None = field(default=None, init=False)

    def update_affinity(self, scores: Array) -> sparse.csr_array:
        groups = scores.argmax(axis=1)
        weights = compute_group_weights(groups, scores.shape[1], _SIZE_POWER)
        lasso = GroupLasso(self.atoms, groups, weights, self.lam, _TOL)
        self._codes = lasso.encode_atoms(self._codes)
        self.converged, n_rows, blocks = self._codes.converged, len(self.atoms), []
        for rows in iter_row_blocks(n_rows, n_rows):
            block = self._codes.get_block(rows)
            magnitudes, rank = np.abs(block), max(n_rows - _MAX_ENTRIES_PER_CODE, 0)
            is_large = magnitudes >= np.partition(magnitudes, rank, axis=1)[:, [rank]]
            blocks.append(sparse.csr_array(block * is_large))
        self._Z = sparse.vstack(blocks).T.tocsr()
        return compute_affinity(self._Z)

    def get_codes(self, groups: Array) -> sparse.csr_array:
        return drop_cross_group_entries(self._Z, groups)


def compute_anchored_votes(
    graph: sparse.csr_array, scores: Array, labels: Array, anchor: float
) -> Array:
    """Return each row's normalized squared affinities to each class, plus ``anchor`` for its own.

    Rows vote with ``labels``. Voting with the previous groups would let one class absorb another.
    """
    one_hot = encode_one_hot(labels, scores.shape[1])
    votes = normalize(normalize(graph.power(2) @ one_hot, "l1") + anchor * one_hot, "l1")
    counts = one_hot.sum(axis=0)
    min_sizes = np.maximum(_MIN_RETAINED_FRACTION * counts - np.sqrt(counts) / 2, 1)
    # If most of its rows leave, a class has only been permuted with another.
    retained_counts = one_hot[votes.argmax(axis=1) == labels].sum(axis=0)
    is_fixed = ((counts < _MIN_CLASS_SIZE) | (2 * retained_counts < counts))[labels]
    votes[is_fixed] = one_hot[is_fixed]
    while True:
        sizes = np.bincount(votes.argmax(axis=1), minlength=one_hot.shape[1])
        is_fixed = (sizes < min_sizes)[labels]
        if not is_fixed.any():
            return votes
        votes[is_fixed] = one_hot[is_fixed]
