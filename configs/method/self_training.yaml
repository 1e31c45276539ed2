_target_: sklearn.semi_supervised.SelfTrainingClassifier
title: Self-training
about: scikit-learn's self-training of logistic regression
counterpart: ridge
threshold: 0.75
estimator:
  _target_: sklearn.pipeline.Pipeline
  steps:
    - - scale # so that C means the same for any unit and offset
      - _target_: range_scaler
    - - classify
      - _target_: logistic_regression
        C: 10.0
        max_iter: 2000
grid:
  threshold: [0.6, 0.75, 0.9]
