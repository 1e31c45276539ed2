_target_: ssl_bench.L1Semi
title: L1-SEMI
about: L1-SEMI (Nie et al. 2011)
counterpart: knn
n_neighbors: 3 # on denser graphs the minimum cut isolates the labeled rows
grid: # the model has no parameter, but its graph has
  n_neighbors: [3, 5, 10]
