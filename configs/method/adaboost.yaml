_target_: ssl_bench.LabeledOnly
title: AdaBoost (deep trees)
about: AdaBoost (SAMME) of deep randomized trees, on the labeled rows only
departures:
  - extremely randomized trees of depth 16 in place of stumps
paper_method: adaboost_paper
estimator:
  _target_: boosted_trees
  max_depth: 16
  n_estimators: 50
  random_state: 0
grid:
  estimator__max_depth: [8, 16, 32]
