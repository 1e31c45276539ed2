_target_: ssl_bench.ConsistencyMethod
title: CM
about: Consistency method, CM or LGC (Zhou et al. 2004)
counterpart: knn
n_neighbors: 10
alpha: 0.9
grid:
  alpha: [0.5, 0.9, 0.99]
