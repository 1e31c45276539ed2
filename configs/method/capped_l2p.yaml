_target_: ssl_bench.CappedL2p
title: Capped l2,p (variant)
about: Capped l2,p regression (Zhang et al. 2019), with safeguards against drift
departures:
  - stops before the iterates drift from the given labels
  - keeps each class at a minimum size, and its best rows uncapped
  - excludes outliers
  - takes approximate float32 steps on large data
paper_method: capped_l2p_paper
counterpart: ridge
p: 1.8
eps: 0.75
lam: auto
keep_classes: true # false is capped_l2p_paper
grid: # the paper's 500 settings; eps varies fastest, because its fits share steps
  lam: [1.0e-5, 1.0e-4, 1.0e-3, 1.0e-2, 1.0e-1]
  p: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0,
      1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
  eps: [0.6, 0.8, 1.0, 1.2, 1.4]
