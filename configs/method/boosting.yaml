_target_: ssl_bench.LabeledOnly
title: Gradient boosting
about: Gradient-boosted trees on the labeled rows only
estimator:
  _target_: sklearn.ensemble.HistGradientBoostingClassifier
  max_iter: 100
  learning_rate: 0.1
  max_leaf_nodes: 8
  min_samples_leaf: 1 # scikit-learn's 20 allows few splits, or none, when labels are few
  l2_regularization: 0.1
  max_features: 0.15 # with all the columns, every tree makes the same few splits
  max_bins: 63
  early_stopping: false # it would hold out labeled rows
  random_state: 0
grid:
  estimator__max_leaf_nodes: [4, 8, 31]
