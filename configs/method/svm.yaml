_target_: ssl_bench.LabeledOnly
title: Linear SVM
about: Linear SVM on the labeled rows only
rescale: true # C applies to rows scaled to a total variance of 1
estimator:
  _target_: linear_svm
  C: 10.0
grid:
  estimator__C: [1.0, 10.0, 100.0, 1000.0]
