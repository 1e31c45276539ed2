format: 3
name: capped_fig2
title: 'Capped paper, Fig. 2: synthetic outliers'
figure: {kind: boundary}
published: null
published_csv: null
metric: accuracy
scorer: null
files: {}
jobs:
- configs:
    dataset: {_target_: outliers, title: 'Two Gaussian classes in the plane with twenty
        outliers, generated as for the capped paper''s Fig. 2', seed: 0, preprocess: none}
    corruption: {_target_: no_corruption, title: No corruption}
    protocol:
      _target_: holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: null
      per_class: [3]
      repeats: 1
      stratified: true
      unlabeled: null
      validation: null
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
        lam: [1.0e-05, 0.001, 0.1]
        p: [1.0, 2.0]
        eps: [0.6, 1.0, 1.4]
    tuning: {_target_: fixed, title: The method's defaults}
    probe: {_target_: boundary, title: 'Save the points, weights and boundary of a
        linear model in two dimensions'}
    preprocess: {_target_: no_preprocessing, title: The features as they are}
  given:
    dataset: outliers
    corruption: none
    protocol: transductive
    method: capped_l2p_paper
    tuning: fixed
    probe: boundary
    preprocess: none
    seed: 0
    share_work: true
    protocol.per_class: [3]
    protocol.repeats: 1
    probabilities: false
