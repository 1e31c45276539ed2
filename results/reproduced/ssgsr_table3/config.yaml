format: 3
name: ssgsr_table3
title: 'GSR paper, Table 3: supervised classification'
figure: null
published: ssgsr
published_csv: null
metric: accuracy
scorer: null
files: {}
jobs:
- configs:
    dataset: &id001 {_target_: catalog, name: caltech7, preprocess: unit}
    corruption: &id002 {_target_: no_corruption, title: No corruption}
    protocol: &id003 {_target_: kfold, title: Stratified cross-validation with every
        training row labeled, folds: 10, repeats: 1, subsample: null}
    method: &id007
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
    probe: &id005 {_target_: no_probe, title: Save the scores only}
    preprocess: &id006 {_target_: unit, title: Rows scaled to unit length}
  given: {dataset: caltech7, corruption: none, protocol: kfold, method: gsr, tuning: fixed,
    probe: none, preprocess: unit, seed: 0, share_work: true, probabilities: false}
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id010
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
  given: {dataset: caltech7, corruption: none, protocol: kfold, method: ssgsr_1, tuning: fixed,
    probe: none, preprocess: unit, seed: 0, share_work: true, probabilities: false}
- configs:
    dataset: &id008 {_target_: catalog, name: pendigits, preprocess: unit}
    corruption: *id002
    protocol: &id009 {_target_: kfold, title: Stratified cross-validation with every
        training row labeled, folds: 10, repeats: 1, subsample: 1500}
    method: *id007
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: pendigits, corruption: none, protocol: kfold, method: gsr, tuning: fixed,
    probe: none, preprocess: unit, seed: 0, share_work: true, protocol.subsample: 1500,
    probabilities: false}
- configs:
    dataset: *id008
    corruption: *id002
    protocol: *id009
    method: *id010
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: pendigits, corruption: none, protocol: kfold, method: ssgsr_1,
    tuning: fixed, probe: none, preprocess: unit, seed: 0, share_work: true, protocol.subsample: 1500,
    probabilities: false}
- configs:
    dataset: &id011 {_target_: catalog, name: optdigits, preprocess: unit}
    corruption: *id002
    protocol: &id012 {_target_: kfold, title: Stratified cross-validation with every
        training row labeled, folds: 10, repeats: 1, subsample: 1000}
    method: *id007
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: optdigits, corruption: none, protocol: kfold, method: gsr, tuning: fixed,
    probe: none, preprocess: unit, seed: 0, share_work: true, protocol.subsample: 1000,
    probabilities: false}
- configs:
    dataset: *id011
    corruption: *id002
    protocol: *id012
    method: *id010
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: optdigits, corruption: none, protocol: kfold, method: ssgsr_1,
    tuning: fixed, probe: none, preprocess: unit, seed: 0, share_work: true, protocol.subsample: 1000,
    probabilities: false}
- configs:
    dataset: &id013 {_target_: catalog, name: reuters_600, preprocess: unit}
    corruption: *id002
    protocol: *id003
    method: *id007
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: reuters_600, corruption: none, protocol: kfold, method: gsr, tuning: fixed,
    probe: none, preprocess: unit, seed: 0, share_work: true, probabilities: false}
- configs:
    dataset: *id013
    corruption: *id002
    protocol: *id003
    method: *id010
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: reuters_600, corruption: none, protocol: kfold, method: ssgsr_1,
    tuning: fixed, probe: none, preprocess: unit, seed: 0, share_work: true, probabilities: false}
- configs:
    dataset: &id014 {_target_: catalog, name: webkb4, preprocess: tfidf_svd}
    corruption: *id002
    protocol: &id015 {_target_: kfold, title: Stratified cross-validation with every
        training row labeled, folds: 10, repeats: 1, subsample: 400}
    method: *id007
    tuning: *id004
    probe: *id005
    preprocess: &id016 {_target_: tfidf_svd, title: 'Tf-idf, truncated SVD, then unit-length
        rows', n_components: 100}
  given: {dataset: webkb4, corruption: none, protocol: kfold, method: gsr, tuning: fixed,
    probe: none, preprocess: tfidf_svd, seed: 0, share_work: true, protocol.subsample: 400,
    probabilities: false}
- configs:
    dataset: *id014
    corruption: *id002
    protocol: *id015
    method: *id010
    tuning: *id004
    probe: *id005
    preprocess: *id016
  given: {dataset: webkb4, corruption: none, protocol: kfold, method: ssgsr_1, tuning: fixed,
    probe: none, preprocess: tfidf_svd, seed: 0, share_work: true, protocol.subsample: 400,
    probabilities: false}
