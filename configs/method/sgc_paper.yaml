_target_: ssl_bench.SGCPaper
title: SGC
about: Simple graph convolution as published (Wu et al. 2019)
counterpart: ridge
n_steps: 2
weight_decay: 2.0e-5
learning_rate: 0.2
max_iter: 100
n_neighbors: 10
random_state: 0
grid: # the authors tune it for each dataset
  weight_decay: [1.0e-6, 5.0e-6, 2.0e-5, 1.0e-4, 1.0e-3]
