_target_: ssl_bench.PoissonMBO
title: Poisson MBO (variant)
about: Poisson learning refined at fixed class sizes (Calder et al. 2020)
counterpart: knn
departures:
  - starts from the variant of Poisson learning
  - estimates the class sizes unless class_prior is set
  - enforces class sizes by offsets instead of factors
  - weights the sources by mu=30 instead of 1
n_neighbors: 10
class_prior: null # the class proportions, if known
mu: 30.0
n_steps: 40
max_iter: 20
