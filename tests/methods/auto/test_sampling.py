import numpy as np
import pytest

from ssl_bench.methods.auto.sampling import build_folds


@pytest.mark.parametrize("seed", range(20))
def test_folds_keep_duplicates_together_and_leave_every_class_a_label(seed):
    rng = np.random.default_rng(seed)
    row_ids = np.append(rng.integers(0, 12, 20), 99)
    labels = np.append(np.unique(rng.integers(0, 7, 20), return_inverse=True)[1], -1)
    folds = build_folds(row_ids, labels)
    assert folds
    for fold in folds:
        others = np.delete(np.arange(20), fold)
        assert set(labels[others]) == set(labels[:20])
        assert set(row_ids[others]).isdisjoint(row_ids[fold])
