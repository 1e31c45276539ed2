_target_: ssl_bench.LabeledOnly
title: kNN
about: Nearest neighbors among the labeled rows only
estimator:
  _target_: sklearn.neighbors.KNeighborsClassifier
  n_neighbors: 1
  weights: distance
grid:
  estimator__n_neighbors: [1, 3, 5, 10]
