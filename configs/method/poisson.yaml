_target_: ssl_bench.PoissonLearning
title: Poisson (variant)
about: Poisson learning, for very few labels (Calder et al. 2020)
counterpart: knn
departures:
  - raises k-NN edge weights to at least 0.03
  - uses decaying sources if a bottleneck misclassifies labeled rows
  - solves each connected component separately
n_neighbors: 10
