format: 3
name: ssgsr_fig4
title: 'GSR paper, Fig. 4: PENDIGITS with 5 to 30% labels'
figure:
  kind: labels
  metrics: [accuracy_one_vs_rest, macro_precision, macro_recall]
published: null
published_csv: null
metric: accuracy
scorer: null
files: {}
jobs:
- configs:
    dataset: &id001 {_target_: catalog, name: pendigits, preprocess: unit}
    corruption: &id002 {_target_: no_corruption, title: No corruption}
    protocol: &id003
      _target_: holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.05, 0.1, 0.15, 0.2, 0.25, 0.3]
      per_class: null
      repeats: 100
      stratified: true
      unlabeled: null
      validation: null
    method:
      _target_: ssl_bench.GFHF
      title: GFHF
      about: Harmonic function, GFHF or HF (Zhu et al. 2003)
      counterpart: knn
      n_neighbors: 10
      class_mass: false
      grid: {}
    tuning: &id004 {_target_: fixed, title: The method's defaults}
    probe: &id005 {_target_: no_probe, title: Save the scores only}
    preprocess: &id006 {_target_: unit, title: Rows scaled to unit length}
  given: {dataset: pendigits, corruption: none, protocol: transductive, method: gfhf,
    tuning: fixed, probe: none, preprocess: unit, seed: 0, share_work: true, method.n_neighbors: 10,
    probabilities: false}
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method:
      _target_: ssl_bench.ConsistencyMethod
      title: CM
      about: Consistency method, CM or LGC (Zhou et al. 2004)
      counterpart: knn
      n_neighbors: 10
      alpha: 0.99
      grid: {}
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: pendigits, corruption: none, protocol: transductive, method: cm,
    tuning: fixed, probe: none, preprocess: unit, seed: 0, share_work: true, method.n_neighbors: 10,
    method.alpha: 0.99, probabilities: false}
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method:
      _target_: ssl_bench.Potts
      title: Potts (variant)
      about: Mumford-Shah-Potts model, after Bresson et al. 2014
      counterpart: knn
      departures: [fixes the class means at those of the labeled rows, omits the data
          term where the minimum cut fits the labels better]
      n_neighbors: 10
      data_weight: auto
      grid:
        data_weight: [0.0, 0.3, 1.0]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: pendigits, corruption: none, protocol: transductive, method: potts,
    tuning: fixed, probe: none, preprocess: unit, seed: 0, share_work: true, method.n_neighbors: 10,
    probabilities: false}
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
  given: {dataset: pendigits, corruption: none, protocol: transductive, method: ssgsr,
    tuning: fixed, probe: none, preprocess: unit, seed: 0, share_work: true, probabilities: false}
- configs:
    dataset: *id001
    corruption: *id002
    protocol:
      _target_: holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.05, 0.3]
      per_class: null
      repeats: 100
      stratified: true
      unlabeled: null
      validation: null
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
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: ssgsr_paper
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    method.n_neighbors: 10
    protocol.labeled: [0.05, 0.3]
    probabilities: false
