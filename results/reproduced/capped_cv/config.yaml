format: 3
name: capped_cv
title: Capped l2,p at 10% labels, tuned without the hidden labels
figure: null
published: null
published_csv: null
metric: accuracy
scorer: null
files: {}
jobs:
- configs:
    dataset: &id001 {_target_: catalog, name: jaffe, preprocess: unit}
    preprocess: &id002 {_target_: pixels, title: 'Pixel values scaled to [0, 1]'}
    corruption: &id003 {_target_: no_corruption, title: No corruption}
    protocol: &id004
      _target_: holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 1
      stratified: true
      unlabeled: null
      validation: null
    method: &id005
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
    tuning: &id008 {_target_: fixed, title: The method's defaults}
    probe: &id006 {_target_: no_probe, title: Save the scores only}
  given:
    dataset: jaffe
    preprocess: pixels
    corruption: none
    protocol: holdout
    method: capped_l2p_paper
    tuning: fixed
    probe: none
    seed: 0
    share_work: true
    protocol.labeled: &id007 [0.1]
    protocol.repeats: 1
    probabilities: false
- configs:
    dataset: *id001
    preprocess: *id002
    corruption: *id003
    protocol: *id004
    method: *id005
    tuning: &id010 {_target_: cv, title: Selected on each split by cross-validation
        on its labeled rows, folds: 5, max_settings: 24, race: true}
    probe: *id006
  given:
    dataset: jaffe
    preprocess: pixels
    corruption: none
    protocol: holdout
    method: capped_l2p_paper
    tuning: cv
    probe: none
    seed: 0
    share_work: true
    protocol.labeled: *id007
    protocol.repeats: 1
    probabilities: false
- configs:
    dataset: &id009 {_target_: catalog, name: usps, preprocess: unit}
    preprocess: *id002
    corruption: *id003
    protocol: *id004
    method: *id005
    tuning: *id008
    probe: *id006
  given:
    dataset: usps
    preprocess: pixels
    corruption: none
    protocol: holdout
    method: capped_l2p_paper
    tuning: fixed
    probe: none
    seed: 0
    share_work: true
    protocol.labeled: *id007
    protocol.repeats: 1
    probabilities: false
- configs:
    dataset: *id009
    preprocess: *id002
    corruption: *id003
    protocol: *id004
    method: *id005
    tuning: *id010
    probe: *id006
  given:
    dataset: usps
    preprocess: pixels
    corruption: none
    protocol: holdout
    method: capped_l2p_paper
    tuning: cv
    probe: none
    seed: 0
    share_work: true
    protocol.labeled: *id007
    protocol.repeats: 1
    probabilities: false
- configs:
    dataset: &id011 {_target_: catalog, name: msra50, preprocess: unit}
    preprocess: *id002
    corruption: *id003
    protocol: *id004
    method: *id005
    tuning: *id008
    probe: *id006
  given:
    dataset: msra50
    preprocess: pixels
    corruption: none
    protocol: holdout
    method: capped_l2p_paper
    tuning: fixed
    probe: none
    seed: 0
    share_work: true
    protocol.labeled: *id007
    protocol.repeats: 1
    probabilities: false
- configs:
    dataset: *id011
    preprocess: *id002
    corruption: *id003
    protocol: *id004
    method: *id005
    tuning: *id010
    probe: *id006
  given:
    dataset: msra50
    preprocess: pixels
    corruption: none
    protocol: holdout
    method: capped_l2p_paper
    tuning: cv
    probe: none
    seed: 0
    share_work: true
    protocol.labeled: *id007
    protocol.repeats: 1
    probabilities: false
- configs:
    dataset: &id012 {_target_: catalog, name: yaleb, preprocess: unit}
    preprocess: *id002
    corruption: *id003
    protocol: *id004
    method: *id005
    tuning: *id008
    probe: *id006
  given:
    dataset: yaleb
    preprocess: pixels
    corruption: none
    protocol: holdout
    method: capped_l2p_paper
    tuning: fixed
    probe: none
    seed: 0
    share_work: true
    protocol.labeled: *id007
    protocol.repeats: 1
    probabilities: false
- configs:
    dataset: *id012
    preprocess: *id002
    corruption: *id003
    protocol: *id004
    method: *id005
    tuning: *id010
    probe: *id006
  given:
    dataset: yaleb
    preprocess: pixels
    corruption: none
    protocol: holdout
    method: capped_l2p_paper
    tuning: cv
    probe: none
    seed: 0
    share_work: true
    protocol.labeled: *id007
    protocol.repeats: 1
    probabilities: false
- configs:
    dataset: &id013 {_target_: catalog, name: cmu_pie, preprocess: unit}
    preprocess: *id002
    corruption: *id003
    protocol: *id004
    method: *id005
    tuning: *id008
    probe: *id006
  given:
    dataset: cmu_pie
    preprocess: pixels
    corruption: none
    protocol: holdout
    method: capped_l2p_paper
    tuning: fixed
    probe: none
    seed: 0
    share_work: true
    protocol.labeled: *id007
    protocol.repeats: 1
    probabilities: false
- configs:
    dataset: *id013
    preprocess: *id002
    corruption: *id003
    protocol: *id004
    method: *id005
    tuning: *id010
    probe: *id006
  given:
    dataset: cmu_pie
    preprocess: pixels
    corruption: none
    protocol: holdout
    method: capped_l2p_paper
    tuning: cv
    probe: none
    seed: 0
    share_work: true
    protocol.labeled: *id007
    protocol.repeats: 1
    probabilities: false
- configs:
    dataset: &id014 {_target_: catalog, name: palm, preprocess: unit}
    preprocess: *id002
    corruption: *id003
    protocol: *id004
    method: *id005
    tuning: *id008
    probe: *id006
  given:
    dataset: palm
    preprocess: pixels
    corruption: none
    protocol: holdout
    method: capped_l2p_paper
    tuning: fixed
    probe: none
    seed: 0
    share_work: true
    protocol.labeled: *id007
    protocol.repeats: 1
    probabilities: false
- configs:
    dataset: *id014
    preprocess: *id002
    corruption: *id003
    protocol: *id004
    method: *id005
    tuning: *id010
    probe: *id006
  given:
    dataset: palm
    preprocess: pixels
    corruption: none
    protocol: holdout
    method: capped_l2p_paper
    tuning: cv
    probe: none
    seed: 0
    share_work: true
    protocol.labeled: *id007
    protocol.repeats: 1
    probabilities: false
