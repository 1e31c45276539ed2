_target_: ssl_bench.ASL
title: ASL (variant)
about: Adaptive semi-supervised learning (Wang et al. 2014)
departures:
  - adds a ridge penalty
  - excludes outliers
  - takes approximate float32 steps on large data
counterpart: ridge
r: 1.0
lam: auto
grid: # the capped paper's
  r: [1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
