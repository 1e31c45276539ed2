_target_: ssl_bench.AEE
title: AEE (variant)
about: Adaptive elastic embedding (Nie et al. 2013)
counterpart: ridge
departures:
  - adds a ridge penalty
  - omits outlier rows from the regression
gamma: 3.0
sigma: 0.1
lam: auto
n_neighbors: 3
grid:
  gamma: [0.001, 0.01, 0.1, 1.0, 10.0, 100.0]
