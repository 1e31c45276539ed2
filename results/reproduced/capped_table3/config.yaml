format: 3
name: capped_table3
title: 'Capped paper, Table III: MSRA50'
figure: null
published: capped
published_csv: null
metric: accuracy
scorer: null
files: {}
jobs:
- configs:
    dataset: &id001 {_target_: catalog, name: msra50, preprocess: unit}
    preprocess: &id002 {_target_: pixels, title: 'Pixel values scaled to [0, 1]'}
    corruption: &id003 {_target_: no_corruption, title: No corruption}
    protocol: &id004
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
      title: AdaBoost
      about: Conventional AdaBoost (SAMME, Zhu et al. 2009) of 50 stumps, on the labeled
        rows only
      estimator: {_target_: boosted_trees, base_learner: stump, n_estimators: 50,
        random_state: 0}
    tuning: &id006 {_target_: fixed, title: The method's defaults}
    probe: &id005 {_target_: no_probe, title: Save the scores only}
  given: {dataset: msra50, preprocess: pixels, corruption: none, protocol: holdout,
    method: adaboost_paper, tuning: fixed, probe: none, seed: 0, share_work: true,
    probabilities: false}
- configs:
    dataset: *id001
    preprocess: *id002
    corruption: *id003
    protocol: *id004
    method:
      _target_: ssl_bench.LabeledOnly
      title: Linear SVM
      about: Linear SVM on the labeled rows only
      rescale: true
      estimator: {_target_: linear_svm, C: 10.0}
      grid:
        estimator__C: [1.0, 10.0, 100.0, 1000.0]
    tuning: &id007 {_target_: oracle, title: 'For each column, the setting with the
        best mean score on its hidden labels', race: true}
    probe: *id005
  given: {dataset: msra50, preprocess: pixels, corruption: none, protocol: holdout,
    method: svm, tuning: oracle, probe: none, seed: 0, share_work: true, probabilities: false}
- configs:
    dataset: *id001
    preprocess: *id002
    corruption: *id003
    protocol: *id004
    method:
      _target_: ssl_bench.GFHF
      title: GFHF
      about: Harmonic function, GFHF or HF (Zhu et al. 2003)
      counterpart: knn
      n_neighbors: 10
      class_mass: false
      grid:
        n_neighbors: [3, 5, 10]
    tuning: *id006
    probe: *id005
  given: {dataset: msra50, preprocess: pixels, corruption: none, protocol: holdout,
    method: gfhf, tuning: fixed, probe: none, seed: 0, share_work: true, probabilities: false}
- configs:
    dataset: *id001
    preprocess: *id002
    corruption: *id003
    protocol: *id004
    method:
      _target_: ssl_bench.L1Semi
      title: L1-SEMI
      about: L1-SEMI (Nie et al. 2011)
      counterpart: knn
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: *id006
    probe: *id005
  given: {dataset: msra50, preprocess: pixels, corruption: none, protocol: holdout,
    method: l1_semi, tuning: fixed, probe: none, seed: 0, share_work: true, probabilities: false}
- configs:
    dataset: *id001
    preprocess: *id002
    corruption: *id003
    protocol: *id004
    method:
      _target_: ssl_bench.FME
      title: FME
      about: Flexible manifold embedding (Nie et al. 2010)
      counterpart: ridge
      mu: auto
      gamma: auto
      beta: auto
      n_neighbors: 3
      grid:
        mu: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
        gamma: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
    tuning: *id007
    probe: *id005
  given: {dataset: msra50, preprocess: pixels, corruption: none, protocol: holdout,
    method: fme, tuning: oracle, probe: none, seed: 0, share_work: true, probabilities: false}
- configs:
    dataset: *id001
    preprocess: *id002
    corruption: *id003
    protocol: *id004
    method:
      _target_: ssl_bench.ASL
      title: ASL (variant)
      about: Adaptive semi-supervised learning (Wang et al. 2014)
      departures: [adds a ridge penalty, excludes outliers, takes approximate float32
          steps on large data]
      counterpart: ridge
      r: 1.0
      lam: auto
      grid:
        r: [1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
    tuning: *id007
    probe: *id005
  given: {dataset: msra50, preprocess: pixels, corruption: none, protocol: holdout,
    method: asl, tuning: oracle, probe: none, seed: 0, share_work: true, probabilities: false}
- configs:
    dataset: *id001
    preprocess: *id002
    corruption: *id003
    protocol: *id004
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p
      about: Capped l2,p regression, exactly as in Algorithm 1 of Zhang et al. (2019)
      counterpart: ridge
      p: 1.8
      eps: 0.75
      lam: auto
      keep_classes: false
      grid:
        lam: [1.0e-05, 0.0001, 0.001, 0.01, 0.1]
        p: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3, 1.4,
          1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
        eps: [0.6, 0.8, 1.0, 1.2, 1.4]
    tuning: *id007
    probe: *id005
  given: {dataset: msra50, preprocess: pixels, corruption: none, protocol: holdout,
    method: capped_l2p_paper, tuning: oracle, probe: none, seed: 0, share_work: true,
    probabilities: false}
