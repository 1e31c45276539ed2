_target_: ssl_bench.GFHF
title: GFHF
about: Harmonic function, GFHF or HF (Zhu et al. 2003)
counterpart: knn
n_neighbors: 10
class_mass: false
grid: # the model has no parameter, but its graph has
  n_neighbors: [3, 5, 10]
