_target_: ssl_bench.GaussianEM
title: Gaussian EM (variant)
about: One Gaussian per class, fitted by EM to all rows
counterpart: ridge
departures:
  - fits shrunk covariances to principal components
  - stops before class sizes drift
n_components: 50
pooling: 1.0
n_steps: 10
early_stopping: true
grid:
  n_components: [10, 50, 150]
  pooling: [1.0, 100.0]
  n_steps: [2, 10]
