_target_: ssl_bench.FME
title: FME
about: Flexible manifold embedding (Nie et al. 2010)
counterpart: ridge
mu: auto
gamma: auto
beta: auto # 0.01, or the article's 1 if mu or gamma is set
n_neighbors: 3 # on denser graphs, smoothness outweighs the labels
grid: # the capped paper's 121 settings; those with the same mu x gamma share most of their work
  mu: [1.0e-5, 1.0e-4, 1.0e-3, 1.0e-2, 1.0e-1, 1.0, 1.0e+1, 1.0e+2, 1.0e+3, 1.0e+4, 1.0e+5]
  gamma: [1.0e-5, 1.0e-4, 1.0e-3, 1.0e-2, 1.0e-1, 1.0, 1.0e+1, 1.0e+2, 1.0e+3, 1.0e+4, 1.0e+5]
