format: 3
name: heterophilous
title: Node classification on heterophilous graphs
figure: null
published: heterophilous
published_csv: null
metric: roc_auc
scorer: null
files: {}
jobs:
- configs:
    dataset: &id001 {_target_: catalog, name: minesweeper, preprocess: none}
    corruption: &id002 {_target_: no_corruption, title: No corruption}
    protocol: &id003 {_target_: official, title: 'The dataset''s own splits, or its
        own training and test rows', counts: null, labeled: null, per_class: null,
      repeats: null, stratified: true, unlabeled: null, validation: null, inductive: null}
    method: &id007
      _target_: ssl_bench.LabeledOnly
      title: Gradient boosting
      about: Gradient-boosted trees on the labeled rows only
      estimator: {_target_: sklearn.ensemble.HistGradientBoostingClassifier, max_iter: 100,
        learning_rate: 0.1, max_leaf_nodes: 8, min_samples_leaf: 1, l2_regularization: 0.1,
        max_features: 0.15, max_bins: 63, early_stopping: false, random_state: 0}
      grid:
        estimator__max_leaf_nodes: [4, 8, 31]
    tuning: &id004 {_target_: fixed, title: The method's defaults}
    probe: &id005 {_target_: no_probe, title: Save the scores only}
    preprocess: &id006 {_target_: no_preprocessing, title: The features as they are}
  given: {dataset: minesweeper, corruption: none, protocol: official, method: boosting,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true}
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id009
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
  given: {dataset: minesweeper, corruption: none, protocol: official, method: gfhf,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true}
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id010
      _target_: ssl_bench.SGCPaper
      title: SGC
      about: Simple graph convolution as published (Wu et al. 2019)
      counterpart: ridge
      n_steps: 2
      weight_decay: 2.0e-05
      learning_rate: 0.2
      max_iter: 100
      n_neighbors: 10
      random_state: 0
      grid:
        weight_decay: [1.0e-06, 5.0e-06, 2.0e-05, 0.0001, 0.001]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: minesweeper, corruption: none, protocol: official, method: sgc_paper,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true}
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id011
      _target_: ssl_bench.GCN
      title: GCN
      about: Graph convolutional network (Kipf and Welling 2017)
      counterpart: ridge
      n_hidden: 16
      dropout: 0.5
      weight_decay: 0.0005
      learning_rate: 0.01
      max_iter: 200
      n_neighbors: 10
      random_state: 0
      grid:
        n_hidden: [16, 64]
        weight_decay: [0.0, 0.0005, 0.005]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: minesweeper, corruption: none, protocol: official, method: gcn,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true}
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id012 {_target_: ssl_bench.AutoSSL, title: Auto, about: 'A blend of many
        models, weighed from the training data (ours, not in the papers)', counterpart: forest,
      standardise: auto}
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: minesweeper, corruption: none, protocol: official, method: auto,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true}
- configs:
    dataset: &id008 {_target_: catalog, name: tolokers, preprocess: none}
    corruption: *id002
    protocol: *id003
    method: *id007
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: tolokers, corruption: none, protocol: official, method: boosting,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true}
- configs:
    dataset: *id008
    corruption: *id002
    protocol: *id003
    method: *id009
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: tolokers, corruption: none, protocol: official, method: gfhf, tuning: fixed,
    probe: none, preprocess: none, seed: 0, share_work: true}
- configs:
    dataset: *id008
    corruption: *id002
    protocol: *id003
    method: *id010
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: tolokers, corruption: none, protocol: official, method: sgc_paper,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true}
- configs:
    dataset: *id008
    corruption: *id002
    protocol: *id003
    method: *id011
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: tolokers, corruption: none, protocol: official, method: gcn, tuning: fixed,
    probe: none, preprocess: none, seed: 0, share_work: true}
- configs:
    dataset: *id008
    corruption: *id002
    protocol: *id003
    method: *id012
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: tolokers, corruption: none, protocol: official, method: auto, tuning: fixed,
    probe: none, preprocess: none, seed: 0, share_work: true}
