_target_: ssl_bench.SSGSR
title: SS-GSR
about: Semi-supervised group sparse representation by Algorithm 1 (Gao et al., model 5)
counterpart: gsr
model: 5
solver: full
lam: auto # the paper gives none
n_neighbors: 10 # of the initial graph, which is that of gfhf and cm
grid:
  lam: [0.03, 0.1, 0.3, 1.0]
