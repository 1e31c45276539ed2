"""Benchmark your method in 20 lines: k-means, started at the labeled rows' class means."""

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.cluster import KMeans

import ssl_bench


class SeededKMeans(ClassifierMixin, BaseEstimator):
    semi_supervised = True  # fit() understands -1, so it gets the unlabeled rows too

    def __init__(self, max_iter: int = 2) -> None:
        self.max_iter = max_iter

    def fit(self, X: np.ndarray, y: np.ndarray) -> SeededKMeans:
        self.classes_ = np.unique(y[y != -1])
        means = np.array([X[y == label].mean(axis=0) for label in self.classes_])
        self.clusters_ = KMeans(len(means), init=means, max_iter=self.max_iter).fit(X)
        return self

    def predict(self, X: np.ndarray) -> np.ndarray:
        return self.classes_[self.clusters_.predict(X)]


if __name__ == "__main__":
    mine = {"seeded_kmeans": SeededKMeans()}
    table = ssl_bench.run("method=ridge,gfhf", "protocol.repeats=5", estimators=mine)
    print(table.query("metric == 'accuracy' and subset == 'unlabeled'"))
