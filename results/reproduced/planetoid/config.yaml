format: 3
name: planetoid
title: Node classification on the Planetoid split
figure: null
published: planetoid
published_csv: null
metric: accuracy
scorer: null
files: {}
jobs:
- configs:
    dataset: &id001 {_target_: catalog, name: planetoid_cora, preprocess: none}
    corruption: &id002 {_target_: no_corruption, title: No corruption}
    protocol: &id003 {_target_: official, title: 'The dataset''s own splits, or its
        own training and test rows', counts: null, labeled: null, per_class: null,
      repeats: 10, stratified: true, unlabeled: null, validation: null, inductive: null}
    method: &id007
      _target_: ssl_bench.LabeledOnly
      title: Ridge
      about: Ridge regression on the labeled rows only
      rescale: true
      estimator: {_target_: sklearn.linear_model.RidgeClassifier, alpha: 0.3, tol: 1.0e-05}
      grid:
        estimator__alpha: [0.001, 0.01, 0.1, 0.3, 1.0, 3.0, 10.0]
    tuning: &id004 {_target_: fixed, title: The method's defaults}
    probe: &id005 {_target_: no_probe, title: Save the scores only}
    preprocess: &id006 {_target_: no_preprocessing, title: The features as they are}
  given: {dataset: planetoid_cora, corruption: none, protocol: official, method: ridge,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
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
  given: {dataset: planetoid_cora, corruption: none, protocol: official, method: gfhf,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id010
      _target_: ssl_bench.ConsistencyMethod
      title: CM
      about: Consistency method, CM or LGC (Zhou et al. 2004)
      counterpart: knn
      n_neighbors: 10
      alpha: 0.9
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_cora, corruption: none, protocol: official, method: cm,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id011
      _target_: ssl_bench.PoissonLearning
      title: Poisson (variant)
      about: Poisson learning, for very few labels (Calder et al. 2020)
      counterpart: knn
      departures: [raises k-NN edge weights to at least 0.03, uses decaying sources
          if a bottleneck misclassifies labeled rows, solves each connected component
          separately]
      n_neighbors: 10
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_cora, corruption: none, protocol: official, method: poisson,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id012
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
  given: {dataset: planetoid_cora, corruption: none, protocol: official, method: sgc_paper,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id013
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
  given: {dataset: planetoid_cora, corruption: none, protocol: official, method: gcn,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id014
      _target_: ssl_bench.APPNP
      title: APPNP
      about: Personalized propagation of neural predictions (Gasteiger et al. 2019)
      counterpart: ridge
      n_hidden: 64
      n_steps: 10
      alpha: 0.1
      dropout: 0.5
      edge_dropout: 0.5
      weight_decay: 0.005
      learning_rate: 0.01
      max_iter: auto
      n_neighbors: 10
      random_state: 0
      grid:
        alpha: [0.1, 0.2, 0.5]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_cora, corruption: none, protocol: official, method: appnp,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id015 {_target_: ssl_bench.AutoSSL, title: Auto, about: 'A blend of many
        models, weighed from the training data (ours, not in the papers)', counterpart: forest,
      standardise: auto}
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_cora, corruption: none, protocol: official, method: auto,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: &id008 {_target_: catalog, name: planetoid_citeseer, preprocess: none}
    corruption: *id002
    protocol: *id003
    method: *id007
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_citeseer, corruption: none, protocol: official, method: ridge,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id008
    corruption: *id002
    protocol: *id003
    method: *id009
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_citeseer, corruption: none, protocol: official, method: gfhf,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id008
    corruption: *id002
    protocol: *id003
    method: *id010
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_citeseer, corruption: none, protocol: official, method: cm,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id008
    corruption: *id002
    protocol: *id003
    method: *id011
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_citeseer, corruption: none, protocol: official, method: poisson,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id008
    corruption: *id002
    protocol: *id003
    method: *id012
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_citeseer, corruption: none, protocol: official, method: sgc_paper,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id008
    corruption: *id002
    protocol: *id003
    method: *id013
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_citeseer, corruption: none, protocol: official, method: gcn,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id008
    corruption: *id002
    protocol: *id003
    method: *id014
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_citeseer, corruption: none, protocol: official, method: appnp,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id008
    corruption: *id002
    protocol: *id003
    method: *id015
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_citeseer, corruption: none, protocol: official, method: auto,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: &id016 {_target_: catalog, name: planetoid_pubmed, preprocess: none}
    corruption: *id002
    protocol: *id003
    method: *id007
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_pubmed, corruption: none, protocol: official, method: ridge,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id016
    corruption: *id002
    protocol: *id003
    method: *id009
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_pubmed, corruption: none, protocol: official, method: gfhf,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id016
    corruption: *id002
    protocol: *id003
    method: *id010
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_pubmed, corruption: none, protocol: official, method: cm,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id016
    corruption: *id002
    protocol: *id003
    method: *id011
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_pubmed, corruption: none, protocol: official, method: poisson,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id016
    corruption: *id002
    protocol: *id003
    method: *id012
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_pubmed, corruption: none, protocol: official, method: sgc_paper,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id016
    corruption: *id002
    protocol: *id003
    method: *id013
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_pubmed, corruption: none, protocol: official, method: gcn,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id016
    corruption: *id002
    protocol: *id003
    method: *id014
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_pubmed, corruption: none, protocol: official, method: appnp,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
- configs:
    dataset: *id016
    corruption: *id002
    protocol: *id003
    method: *id015
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given: {dataset: planetoid_pubmed, corruption: none, protocol: official, method: auto,
    tuning: fixed, probe: none, preprocess: none, seed: 0, share_work: true, protocol.repeats: 10,
    probabilities: false}
