_target_: ssl_bench.LapRLS
title: LapRLS
about: Laplacian-regularized least squares (Belkin et al. 2006)
counterpart: svm_rbf
kernel: auto # rbf up to 4,000 rows, nystroem up to 40,000, otherwise linear
lam: auto
beta: 0.01
n_neighbors: 10
grid: # lam varies fastest, as its fits share a Gram matrix
  kernel: [auto, linear]
  beta: [1.0e-4, 1.0e-2, 1.0, 100.0]
  lam: [1.0e-4, 1.0e-2, 1.0, 100.0]
