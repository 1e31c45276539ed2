format: 2
name: ssgsr_fig2
title: 'GSR paper, Fig. 2: the codes Z_LU on Caltech7'
figure: {kind: codes}
published: null
jobs:
- configs:
    dataset: &id002 {_target_: catalog, name: caltech7, preprocess: unit}
    corruption: &id003 {_target_: no_corruption, title: The data as they are}
    protocol: &id004
      _target_: holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: &id001 [0.3]
      per_class: null
      repeats: 1
      stratified: true
      unlabeled: null
    method:
      _target_: ssl_bench.GSR
      title: GSR
      about: Group sparse representation, by the labeled rows only (Gao et al., eq.
        1)
      lam: auto
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
    tuning: &id005 {_target_: fixed, title: The method's defaults}
    probe: &id006 {_target_: codes, title: Keep a picture of Z_LU and its group sparsity}
    preprocess: &id007 {_target_: unit, title: Rows scaled to unit length}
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
    protocol.labeled: *id001
    protocol.repeats: 1
- configs:
    dataset: *id002
    corruption: *id003
    protocol: *id004
    method:
      _target_: ssl_bench.SSGSR
      title: SS-GSR-1
      about: SS-GSR-1, which regroups the labeled rows and then runs gsr (Gao et al.,
        model 4)
      model: 4
      lam: auto
      solver: fast
      anchor: 0.65
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
        anchor: [0.5, 0.65, 0.8]
    tuning: *id005
    probe: *id006
    preprocess: *id007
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
    protocol.labeled: *id001
    protocol.repeats: 1
- configs:
    dataset: *id002
    corruption: *id003
    protocol: *id004
    method:
      _target_: ssl_bench.SSGSR
      title: SS-GSR
      about: Semi-supervised group sparse representation (Gao et al., model 5)
      counterpart: gsr
      model: 5
      lam: auto
      solver: fast
      n_neighbors: 20
      grid:
        lam: [0.2, 0.5, 2.0]
        n_neighbors: [10, 20, 40]
    tuning: *id005
    probe: *id006
    preprocess: *id007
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
    protocol.labeled: *id001
    protocol.repeats: 1
