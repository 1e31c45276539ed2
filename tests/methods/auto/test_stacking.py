import numpy as np
from scipy.special import softmax

from ssl_bench.methods.auto.stacking import StackingFitter


def test_pool_recovers_logits_that_are_the_sum_of_two_candidates():
    rng = np.random.default_rng(0)
    scores = rng.normal(size=(3, 3000, 3))
    logits = scores[0] + scores[1]
    y = (logits + rng.gumbel(size=logits.shape)).argmax(axis=1)
    pool = StackingFitter(scores, y, np.ones(3), np.zeros(3)).fit_pool()
    assert pool.normalized_weights[2] < 0.1
    assert np.abs(softmax(pool(list(scores)), axis=1) - softmax(logits, axis=1)).mean() < 0.02
