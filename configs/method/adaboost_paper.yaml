_target_: ssl_bench.LabeledOnly
title: AdaBoost
about: Conventional AdaBoost (SAMME, Zhu et al. 2009) of 50 stumps, on the labeled rows only
estimator:
  _target_: boosted_trees
  base_learner: stump
  n_estimators: 50
  random_state: 0
