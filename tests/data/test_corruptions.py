from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse

from ssl_bench.data.catalog import ImageLayout
from ssl_bench.data.corruptions import Copies, LabelNoise, Occlusion
from ssl_bench.data.dataset import Dataset
from ssl_bench.utils.validation import InputError


@pytest.mark.parametrize("order", ["row", "column"])
def test_occlusion_covers_one_square_in_a_fraction_of_the_images(order):
    X = np.random.default_rng(0).uniform(1, 2, (20, 81))
    dataset = Dataset("images", X, np.arange(20) % 2, ("a", "b"), ImageLayout(9, order))
    occluded = Occlusion(0.25, 1 / 3, "noise").corrupt_features(
        X, dataset, np.random.default_rng(0)
    )
    changes = [image for image in (occluded != X).reshape(20, 9, 9) if image.any()]
    assert len(changes) == 5
    for image in changes:
        assert image.sum() == 9
        assert np.ptp(np.argwhere(image), axis=0).tolist() == [2, 2]


def test_label_noise_flips_exactly_its_fraction_of_the_labels():
    y = np.concatenate([np.arange(30) % 3, np.full(70, -1)])
    dataset = Dataset("rows", None, y, ("a", "b", "c"))
    noisy = LabelNoise(0.2).corrupt_labels(y, dataset, np.random.default_rng(0))
    assert (noisy != y).sum() == 6
    np.testing.assert_array_equal(noisy == -1, y == -1)


def test_the_limit_on_copies_counts_a_graphs_quadratic_growth():
    graph = sparse.csr_array(1 - np.eye(100))
    dataset = Dataset("nodes", np.zeros((100, 2)), np.arange(100) % 2, ("a", "b"))
    Copies(1000).validate_dataset(dataset)
    with pytest.raises(InputError, match=r"times=1000 makes nodes exceed .* maximum is 64"):
        Copies(1000).validate_dataset(replace(dataset, graph=graph))
