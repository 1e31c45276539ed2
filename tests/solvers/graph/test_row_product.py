import numpy as np
import pytest
from scipy import sparse

from ssl_bench.solvers.graph.laplacian_kernels import multiply_add
from ssl_bench.solvers.neighbors.kernels import get_csr_arrays


@pytest.mark.parametrize("width", [1, 3, 4, 7, 8, 12, 15, 16, 21, 32, 45])
def test_product_equals_scipys_at_every_panel_width(width):
    rng = np.random.default_rng(width)
    matrix = sparse.random_array(
        (30, 30), density=0.1, format="csr", rng=rng
    )  # some rows are empty
    block, addend = rng.normal(size=(2, 30, width))
    actual = multiply_add(get_csr_arrays(matrix), block, 0.5, addend)
    np.testing.assert_allclose(actual, matrix @ block + 0.5 * addend, atol=1e-12)
