_target_: ssl_bench.SGC
title: SGC (variant)
about: Simple graph convolution (Wu et al. 2019)
counterpart: ridge
paper_method: sgc_paper
departures:
  - takes ten personalized-PageRank steps instead of two plain ones
  - centers the features and clips outliers
  - selects the penalty by cross-validation
n_steps: 10
keep: 0.1
C: auto
n_neighbors: 10
grid:
  n_steps: [1, 2, 10]
