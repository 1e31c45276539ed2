_target_: ssl_bench.ConsistencyMethod
title: Random walk
about: Lazy random walk, which is cm at alpha 0.95 (Zhou and Schölkopf 2004)
counterpart: knn
n_neighbors: 10
alpha: 0.95
