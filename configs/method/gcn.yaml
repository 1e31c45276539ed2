_target_: ssl_bench.GCN
title: GCN
about: Graph convolutional network (Kipf and Welling 2017)
counterpart: ridge
n_hidden: 16
dropout: 0.5
weight_decay: 5.0e-4
learning_rate: 0.01
max_iter: 200
n_neighbors: 10
random_state: 0
grid:
  n_hidden: [16, 64]
  weight_decay: [0.0, 5.0e-4, 5.0e-3]
