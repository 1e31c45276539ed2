format: 3
name: default
title: What `ssl-bench run` does by itself, on the built-in digits
figure: null
published: null
published_csv: null
metric: accuracy
scorer: null
files: {}
jobs:
- configs:
    dataset: &id001 {_target_: catalog, name: digits, preprocess: unit}
    corruption: &id002 {_target_: no_corruption, title: No corruption}
    protocol: &id003
      _target_: holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1, 0.2, 0.4, 0.8]
      per_class: null
      repeats: 30
      stratified: true
      unlabeled: null
      validation: null
    method:
      _target_: ssl_bench.LabeledOnly
      title: Ridge
      about: Ridge regression on the labeled rows only
      rescale: true
      estimator: {_target_: sklearn.linear_model.RidgeClassifier, alpha: 0.3, tol: 1.0e-05}
      grid:
        estimator__alpha: [0.001, 0.01, 0.1, 0.3, 1.0, 3.0, 10.0]
    tuning: &id004 {_target_: fixed, title: The method's defaults}
    probe: &id005 {_target_: no_probe, title: Save the scores only}
    preprocess: &id006 {_target_: unit, title: Rows scaled to unit length}
  given: {dataset: digits, corruption: none, protocol: holdout, method: ridge, tuning: fixed,
    probe: none, preprocess: unit, seed: 0, share_work: true}
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method:
      _target_: ssl_bench.LabeledOnly
      title: Linear SVM
      about: Linear SVM on the labeled rows only
      rescale: true
      estimator: {_target_: linear_svm, C: 10.0}
      grid:
        estimator__C: [1.0, 10.0, 100.0, 1000.0]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: digits, corruption: none, protocol: holdout, method: svm, tuning: fixed,
    probe: none, preprocess: unit, seed: 0, share_work: true}
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method:
      _target_: ssl_bench.GFHF
      title: GFHF
      about: Harmonic function, GFHF or HF (Zhu et al. 2003)
      counterpart: knn
      n_neighbors: 10
      class_mass: false
      grid:
        n_neighbors: [3, 5, 10]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: digits, corruption: none, protocol: holdout, method: gfhf, tuning: fixed,
    probe: none, preprocess: unit, seed: 0, share_work: true}
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p (variant)
      about: Capped l2,p regression (Zhang et al. 2019), with safeguards against drift
      departures: [stops before the iterates drift from the given labels, 'keeps each
          class at a minimum size, and its best rows uncapped', excludes outliers,
        takes approximate float32 steps on large data]
      paper_method: capped_l2p_paper
      counterpart: ridge
      p: 1.8
      eps: 0.75
      lam: auto
      keep_classes: true
      grid:
        lam: [1.0e-05, 0.0001, 0.001, 0.01, 0.1]
        p: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3, 1.4,
          1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
        eps: [0.6, 0.8, 1.0, 1.2, 1.4]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: digits, corruption: none, protocol: holdout, method: capped_l2p,
    tuning: fixed, probe: none, preprocess: unit, seed: 0, share_work: true}
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: {_target_: ssl_bench.AutoSSL, title: Auto, about: 'A stacking ensemble
        with no hyperparameters (ours, not in the papers)', counterpart: forest, standardise: auto}
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: digits, corruption: none, protocol: holdout, method: auto, tuning: fixed,
    probe: none, preprocess: unit, seed: 0, share_work: true}
