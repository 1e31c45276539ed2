import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist

from ssl_bench.labeling.diagnostics.distances import compute_nearest_distances


@pytest.mark.parametrize("container", [np.asarray, np.float32, sparse.csr_array])
def test_nearest_distance_excludes_the_row_itself(container):
    X = (
        np.random.default_rng(0).integers(3, size=(300, 6)) + 1000.0
    )  # with duplicates, far from zero
    queries, references = np.arange(200), np.arange(100, 300)
    distances = np.where(queries[:, None] == references, np.inf, cdist(X[queries], X[references]))
    np.testing.assert_allclose(
        compute_nearest_distances(container(X), queries, references), distances.min(axis=1)
    )
