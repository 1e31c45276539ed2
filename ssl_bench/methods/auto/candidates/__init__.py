"""AutoSSL's base models, keyed by their names in ``chosen_``."""

from ssl_bench.methods.auto.candidates import (
    kernel_ridge,
    logistic,
    mixture,
    neighborhood,
    propagation,
    self_trained,
    trees,
)
from ssl_bench.methods.auto.candidates.base import Candidate

CANDIDATES: dict[str, type[Candidate]] = {
    "logistic": logistic.Logistic,
    "whitened_logistic": logistic.WhitenedLogistic,
    "forest": trees.Forest,
    "boosting": trees.Boosting,
    "ridge": kernel_ridge.LinearRidge,
    "gaussian_ridge": kernel_ridge.GaussianRidge,
    "manhattan_ridge": kernel_ridge.ManhattanRidge,
    "leading_ridge": kernel_ridge.LeadingRidge,
    "metric_ridge": kernel_ridge.LearnedMetricRidge,
    "smoothed_logistic": logistic.SmoothedLogistic,
    "smoothed_ridge": kernel_ridge.SmoothedRidge,
    "mixture": mixture.Mixture,
    "smoothed_mixture": mixture.SmoothedMixture,
    "graph": propagation.Harmonic,
    "whitened_graph": propagation.WhitenedHarmonic,
    "rank_graph": propagation.RankHarmonic,
    "given_graph": propagation.GivenHarmonic,
    "neighborhood_logistic": neighborhood.NeighborhoodLogistic,
    "neighborhood_forest": neighborhood.NeighborhoodForest,
    "neighborhood_boosting": neighborhood.NeighborhoodBoosting,
    "linear": self_trained.SelfTrainedLinear,
    "whitened": self_trained.SelfTrainedWhitened,
    "kernel": self_trained.SelfTrainedKernel,
    "leading": self_trained.SelfTrainedLeading,
}
