_target_: ssl_bench.CappedL2p
title: Capped l2,p
about: Capped l2,p regression, exactly as in Algorithm 1 of Zhang et al. (2019)
counterpart: ridge
p: 1.8 # the paper gives no defaults, so these are those of capped_l2p
eps: 0.75
lam: auto
keep_classes: false
grid: # the paper's 500 settings; eps varies fastest, because its fits share steps
  lam: [1.0e-5, 1.0e-4, 1.0e-3, 1.0e-2, 1.0e-1]
  p: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0,
      1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
  eps: [0.6, 0.8, 1.0, 1.2, 1.4]
