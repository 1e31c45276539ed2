_target_: ssl_bench.AnchorGraph
title: Anchor graph (variant)
about: Anchor graph regularization (Liu et al. 2010)
counterpart: knn
departures:
  - normalizes class mass by the positive scores only
  - shares one kernel width among all rows
n_anchors: auto
n_nearest: 3
gamma: 0.01
random_state: 0
grid:
  gamma: [0.001, 0.01, 0.1, 1.0]
