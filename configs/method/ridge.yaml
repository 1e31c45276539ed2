_target_: ssl_bench.LabeledOnly
title: Ridge
about: Ridge regression on the labeled rows only
rescale: true # alpha is a multiple of the labeled rows' total variance
estimator:
  _target_: sklearn.linear_model.RidgeClassifier
  alpha: 0.3
  tol: 1.0e-5 # sparse rows are solved iteratively
grid:
  estimator__alpha: [0.001, 0.01, 0.1, 0.3, 1.0, 3.0, 10.0]
