format: 3
name: ssgsr_table1
title: 'GSR paper, Table 1: group sparsity on Caltech7'
figure: null
published: null
published_csv: null
metric: accuracy
scorer: null
files: {}
jobs:
- configs:
    dataset: &id001 {_target_: catalog, name: caltech7, preprocess: unit}
    corruption: &id002 {_target_: no_corruption, title: No corruption}
    protocol: &id003
      _target_: holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.3]
      per_class: null
      repeats: 10
      stratified: true
      unlabeled: null
      validation: null
    method:
      _target_: ssl_bench.GSR
      title: GSR (variant)
      about: Group sparse representation, by the labeled rows only (Gao et al., eq.
        1)
      departures: ['with lam=auto, remaps rows of varying norm or few features', weights
          groups by size on remapped rows]
      lam: auto
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
    tuning: &id004 {_target_: fixed, title: The method's defaults}
    probe: &id005 {_target_: codes, title: Save an image of Z_LU and its group sparsity}
    preprocess: &id006 {_target_: unit, title: Rows scaled to unit length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: gsr
    tuning: fixed
    probe: codes
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: &id007 [0.3]
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method:
      _target_: ssl_bench.SSGSR
      title: SS-GSR-1 (variant)
      about: SS-GSR-1, which regroups the labeled rows and then runs gsr (Gao et al.,
        model 4)
      departures: [truncates codes in place of the rank constraint, regroups by a
          vote anchored to the given labels, 'weights groups by size, and rescales
          rows as gsr does']
      model: 4
      lam: auto
      solver: fast
      anchor: 0.65
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
        anchor: [0.5, 0.65, 0.8]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: ssgsr_1
    tuning: fixed
    probe: codes
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method:
      _target_: ssl_bench.SSGSR
      title: SS-GSR
      about: Semi-supervised group sparse representation by Algorithm 1 (Gao et al.,
        model 5)
      counterpart: gsr
      model: 5
      solver: full
      lam: auto
      n_neighbors: 10
      grid:
        lam: [0.03, 0.1, 0.3, 1.0]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: ssgsr_paper
    tuning: fixed
    probe: codes
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method:
      _target_: ssl_bench.SSGSR
      title: SS-GSR (variant)
      about: Semi-supervised group sparse representation (Gao et al., model 5)
      counterpart: gsr
      departures: [codes each row by its nearest neighbors after whitening, weights
          the penalty by each atom's angle, weights each code by its nearest atom's
          cosine, replaces the rank constraint by a growing penalty, normalizes class
          mass on sharpened scores, stops before class sizes drift, falls back to
          GSR on held-out labels]
      paper_method: ssgsr_paper
      model: 5
      lam: auto
      solver: fast
      n_neighbors: 20
      class_mass: true
      safeguards: true
      grid:
        lam: [0.2, 0.5, 2.0]
        n_neighbors: [10, 20, 40]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: ssgsr
    tuning: fixed
    probe: codes
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: *id007
    protocol.repeats: 10
    probabilities: false
