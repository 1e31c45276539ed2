_target_: ssl_bench.Potts
title: Potts (variant)
about: Mumford-Shah-Potts model, after Bresson et al. 2014
counterpart: knn
departures:
  - fixes the class means at those of the labeled rows
  - omits the data term where the minimum cut fits the labels better
n_neighbors: 3 # on denser graphs the minimum cut isolates the labeled rows
data_weight: auto
grid:
  n_neighbors: [3, 5, 10]
  data_weight: [0.0, 0.3, 1.0]
