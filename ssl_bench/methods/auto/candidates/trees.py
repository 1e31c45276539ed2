"""Tree ensembles, for tables whose class depends on thresholds of a few columns."""

from dataclasses import dataclass

import numpy as np

from ssl_bench.methods.auto.candidates.base import MANY_CLASSES, Supervised
from ssl_bench.solvers.feature_maps import MappedFeatures, TransformChain
from ssl_bench.solvers.trees.binning import FeatureBinner
from ssl_bench.solvers.trees.boosting import fit_gradient_boosting
from ssl_bench.solvers.trees.ensemble import TreeEnsemble
from ssl_bench.solvers.trees.extra_trees import fit_extra_trees
from ssl_bench.utils.arrays import Array, Matrix

_MAX_COMPONENTS = 30
_MAX_FOLD_TREES = 80
_MIN_LABELS_PER_CLASS = 50  # to use trees with more than MANY_CLASSES


class Forest(Supervised):
    """Extremely randomized trees on the binned columns and first principal components."""

    def is_applicable(self) -> bool:
        n_classes = self.data.n_classes
        return (
            n_classes <= MANY_CLASSES
            or len(self.data.labeled_indices) >= _MIN_LABELS_PER_CLASS * n_classes
        )

    def build_features(self) -> MappedFeatures:
        first = self.data.select_components(_MAX_COMPONENTS).apply_step(_quantize_components)
        parts = self.data.binned, first.apply_step(FeatureBinner.fit(first.rows))
        joined = _FeatureUnion([part.transform for part in parts])
        return MappedFeatures(np.hstack([part.rows for part in parts]), TransformChain((joined,)))

    def fit_model(self, rows: Array, labels: Array) -> TreeEnsemble:
        # With more rows the trees vary less, so fewer are needed.
        n_trees = int(np.clip(6000 / len(labels) ** 0.5, 50, 200))
        if len(labels) < len(
            self.data.labeled_indices
        ):  # a fold's forest is only used for validation
            n_trees = min(n_trees, _MAX_FOLD_TREES)
        return fit_extra_trees(rows, labels, n_trees, self.data.seed)


class Boosting(Forest):
    def build_features(self) -> MappedFeatures:
        return self.data.binned

    def fit_model(self, rows: Array, labels: Array) -> TreeEnsemble:
        return fit_gradient_boosting(rows, labels, self.data.seed)


def _quantize_components(components: Array) -> Array:
    """Round, so that values that differ only by floating-point error share a bin."""
    return np.round(components * 2048)


@dataclass(frozen=True)
class _FeatureUnion:
    chains: list[TransformChain]

    def __call__(self, X: Matrix) -> Array:
        return np.hstack([chain(X) for chain in self.chains])
