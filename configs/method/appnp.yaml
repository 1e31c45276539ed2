_target_: ssl_bench.APPNP
title: APPNP
about: Personalized propagation of neural predictions (Gasteiger et al. 2019)
counterpart: ridge
n_hidden: 64
n_steps: 10
alpha: 0.1
dropout: 0.5
edge_dropout: 0.5
weight_decay: 5.0e-3
learning_rate: 0.01
max_iter: auto # until early stopping with validation rows, otherwise 200
n_neighbors: 10
random_state: 0
grid:
  alpha: [0.1, 0.2, 0.5]
