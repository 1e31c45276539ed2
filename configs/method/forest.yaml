_target_: ssl_bench.LabeledOnly
title: Random forest
about: Random forest on the labeled rows only
rescale: columns # trees treat values closer than 1e-7 as equal
estimator:
  _target_: sklearn.ensemble.RandomForestClassifier
  n_estimators: 100
  max_features: sqrt
  random_state: 0
grid:
  estimator__max_features: [log2, sqrt, 0.3]
