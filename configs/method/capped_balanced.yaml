_target_: ssl_bench.BalancedCappedL2p
title: Balanced capped (ours)
about: Ridge self-training with class priors and a self-paced cap (ours, not in the papers)
counterpart: ridge
lam: 0.5
balance: auto
whiten: 1.0
n_landmarks: 0
n_neighbors: 0
grid:
  whiten: [null, 1.0, 0.1]
  n_landmarks: [0, 1000]
  lam: [0.1, 0.5]
