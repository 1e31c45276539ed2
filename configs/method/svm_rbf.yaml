_target_: ssl_bench.LabeledOnly
title: RBF SVM
about: SVM with an RBF kernel on the labeled rows only
rescale: true # gamma applies to rows scaled to a total variance of 1
estimator:
  _target_: sklearn.svm.SVC
  C: 10.0
  gamma: 0.5
grid:
  estimator__C: [1.0, 10.0, 100.0]
  estimator__gamma: [0.1, 0.5, 2.0]
