format: 1
name: leaderboard
title: Every method at its defaults, with 10% labels
figure: null
published: null
jobs:
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.AutoSSL, title: 'A blend of five models, weighed
        from the training data (ours, not in the papers)', standardise: auto}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: auto
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.BalancedCappedL2p
      title: Capped regression with balanced, self-paced labels (ours, not in the
        papers)
      lam: 0.5
      balance: auto
      whiten: 1.0
      n_landmarks: 0
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.8
      eps: 0.75
      lam: auto
      grid:
        lam: [1.0e-05, 0.0001, 0.001, 0.01, 0.1]
        p: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3, 1.4,
          1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
        eps: [0.6, 0.8, 1.0, 1.2, 1.4]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: Semi-supervised group sparse representation (Gao et al., model 5)
      model: 5
      lam: auto
      solver: fast
      n_neighbors: 10
      damping: 0.6
      grid:
        lam: [0.03, 0.1, 0.3]
        damping: [0.3, 0.6, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: ssgsr
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: SS-GSR-1, which regroups the labeled rows and then runs gsr (Gao et al.,
        model 4)
      model: 4
      lam: auto
      solver: fast
      anchor: 0.65
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
        anchor: [0.5, 0.65, 0.8]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: ssgsr_1
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GSR
      title: Group sparse representation, by the labeled rows only (Gao et al., eq.
        1)
      lam: auto
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: gsr
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GFHF
      title: Harmonic function, GFHF or HF (Zhu et al. 2003)
      n_neighbors: 10
      class_mass: false
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ConsistencyMethod
      title: Consistency method, CM or LGC (Zhou et al. 2004)
      n_neighbors: 10
      alpha: 0.9
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: cm
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.ConsistencyMethod, title: "Lazy random walk, which
        is cm at alpha 0.95 (Zhou and Sch\xF6lkopf 2004)", n_neighbors: 10, alpha: 0.95}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: random_walk
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.PoissonLearning, title: 'Poisson learning, for very
        few labels (Calder et al. 2020)', n_neighbors: 10}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: poisson
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.Potts
      title: Potts (TV relaxation), after Bresson et al. 2014
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: potts
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.L1Semi
      title: L1-SEMI (Nie et al. 2011)
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.FME
      title: Flexible manifold embedding (Nie et al. 2010)
      mu: auto
      gamma: auto
      n_neighbors: 3
      grid:
        mu: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
        gamma: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AEE
      title: Adaptive elastic embedding (Nie et al. 2013)
      gamma: 0.1
      sigma: 0.1
      lam: auto
      n_neighbors: 10
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: aee
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LapRLS
      title: Laplacian-regularised least squares (Belkin et al. 2006)
      kernel: linear
      lam: auto
      beta: 0.01
      n_neighbors: 10
      grid:
        beta: [0.0001, 0.01, 1.0, 100.0]
        lam: [0.0001, 0.01, 1.0, 100.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: laprls
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ASL
      title: Adaptive semi-supervised learning (Wang et al. 2014)
      r: 1.0
      lam: auto
      grid:
        r: [1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AnchorGraph
      title: Anchor graph regularisation (Liu et al. 2010)
      n_anchors: auto
      n_nearest: 3
      gamma: 0.01
      random_state: 0
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: anchor_graph
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.LabelSpreading
      title: scikit-learn's LabelSpreading, on its neighbour graph
      transductive: true
      kernel: knn
      n_neighbors: 10
      alpha: 0.9
      max_iter: 5000
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: label_spreading
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.SelfTrainingClassifier
      title: scikit-learn's self-training of logistic regression
      threshold: 0.75
      estimator:
        _target_: sklearn.pipeline.Pipeline
        steps:
        - - scale
          - {_target_: sklearn.preprocessing.MaxAbsScaler}
        - - classify
          - {_target_: sklearn.linear_model.LogisticRegression, C: 10.0, max_iter: 2000}
      grid:
        threshold: [0.6, 0.75, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: self_training
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Linear SVM on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.linear_svm.LinearSVM, C: 10.0}
      grid:
        estimator__C: [1.0, 10.0, 100.0, 1000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: svm
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Ridge regression on the labeled rows only
      rescale: true
      estimator: {_target_: sklearn.linear_model.RidgeClassifier, alpha: 0.3, tol: 1.0e-10}
      grid:
        estimator__alpha: [0.001, 0.01, 0.1, 0.3, 1.0, 3.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: ridge
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Nearest neighbours among the labeled rows only
      estimator: {_target_: sklearn.neighbors.KNeighborsClassifier, n_neighbors: 1,
        weights: distance}
      grid:
        estimator__n_neighbors: [1, 3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: knn
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: AdaBoost (SAMME) on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.boosted_trees.BoostedTrees, max_depth: 16,
        n_estimators: 50, random_state: 0}
      grid:
        estimator__max_depth: [8, 16, 32]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: jaffe
    corruption: none
    protocol: holdout
    method: adaboost
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.AutoSSL, title: 'A blend of five models, weighed
        from the training data (ours, not in the papers)', standardise: auto}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: auto
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.BalancedCappedL2p
      title: Capped regression with balanced, self-paced labels (ours, not in the
        papers)
      lam: 0.5
      balance: auto
      whiten: 1.0
      n_landmarks: 0
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.8
      eps: 0.75
      lam: auto
      grid:
        lam: [1.0e-05, 0.0001, 0.001, 0.01, 0.1]
        p: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3, 1.4,
          1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
        eps: [0.6, 0.8, 1.0, 1.2, 1.4]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: Semi-supervised group sparse representation (Gao et al., model 5)
      model: 5
      lam: auto
      solver: fast
      n_neighbors: 10
      damping: 0.6
      grid:
        lam: [0.03, 0.1, 0.3]
        damping: [0.3, 0.6, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: ssgsr
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: SS-GSR-1, which regroups the labeled rows and then runs gsr (Gao et al.,
        model 4)
      model: 4
      lam: auto
      solver: fast
      anchor: 0.65
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
        anchor: [0.5, 0.65, 0.8]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: ssgsr_1
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GSR
      title: Group sparse representation, by the labeled rows only (Gao et al., eq.
        1)
      lam: auto
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: gsr
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GFHF
      title: Harmonic function, GFHF or HF (Zhu et al. 2003)
      n_neighbors: 10
      class_mass: false
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ConsistencyMethod
      title: Consistency method, CM or LGC (Zhou et al. 2004)
      n_neighbors: 10
      alpha: 0.9
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: cm
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.ConsistencyMethod, title: "Lazy random walk, which
        is cm at alpha 0.95 (Zhou and Sch\xF6lkopf 2004)", n_neighbors: 10, alpha: 0.95}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: random_walk
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.PoissonLearning, title: 'Poisson learning, for very
        few labels (Calder et al. 2020)', n_neighbors: 10}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: poisson
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.Potts
      title: Potts (TV relaxation), after Bresson et al. 2014
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: potts
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.L1Semi
      title: L1-SEMI (Nie et al. 2011)
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.FME
      title: Flexible manifold embedding (Nie et al. 2010)
      mu: auto
      gamma: auto
      n_neighbors: 3
      grid:
        mu: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
        gamma: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AEE
      title: Adaptive elastic embedding (Nie et al. 2013)
      gamma: 0.1
      sigma: 0.1
      lam: auto
      n_neighbors: 10
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: aee
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LapRLS
      title: Laplacian-regularised least squares (Belkin et al. 2006)
      kernel: linear
      lam: auto
      beta: 0.01
      n_neighbors: 10
      grid:
        beta: [0.0001, 0.01, 1.0, 100.0]
        lam: [0.0001, 0.01, 1.0, 100.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: laprls
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ASL
      title: Adaptive semi-supervised learning (Wang et al. 2014)
      r: 1.0
      lam: auto
      grid:
        r: [1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AnchorGraph
      title: Anchor graph regularisation (Liu et al. 2010)
      n_anchors: auto
      n_nearest: 3
      gamma: 0.01
      random_state: 0
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: anchor_graph
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.LabelSpreading
      title: scikit-learn's LabelSpreading, on its neighbour graph
      transductive: true
      kernel: knn
      n_neighbors: 10
      alpha: 0.9
      max_iter: 5000
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: label_spreading
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.SelfTrainingClassifier
      title: scikit-learn's self-training of logistic regression
      threshold: 0.75
      estimator:
        _target_: sklearn.pipeline.Pipeline
        steps:
        - - scale
          - {_target_: sklearn.preprocessing.MaxAbsScaler}
        - - classify
          - {_target_: sklearn.linear_model.LogisticRegression, C: 10.0, max_iter: 2000}
      grid:
        threshold: [0.6, 0.75, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: self_training
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Linear SVM on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.linear_svm.LinearSVM, C: 10.0}
      grid:
        estimator__C: [1.0, 10.0, 100.0, 1000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: svm
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Ridge regression on the labeled rows only
      rescale: true
      estimator: {_target_: sklearn.linear_model.RidgeClassifier, alpha: 0.3, tol: 1.0e-10}
      grid:
        estimator__alpha: [0.001, 0.01, 0.1, 0.3, 1.0, 3.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: ridge
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Nearest neighbours among the labeled rows only
      estimator: {_target_: sklearn.neighbors.KNeighborsClassifier, n_neighbors: 1,
        weights: distance}
      grid:
        estimator__n_neighbors: [1, 3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: knn
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: AdaBoost (SAMME) on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.boosted_trees.BoostedTrees, max_depth: 16,
        n_estimators: 50, random_state: 0}
      grid:
        estimator__max_depth: [8, 16, 32]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: usps
    corruption: none
    protocol: holdout
    method: adaboost
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.AutoSSL, title: 'A blend of five models, weighed
        from the training data (ours, not in the papers)', standardise: auto}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: auto
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.BalancedCappedL2p
      title: Capped regression with balanced, self-paced labels (ours, not in the
        papers)
      lam: 0.5
      balance: auto
      whiten: 1.0
      n_landmarks: 0
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.8
      eps: 0.75
      lam: auto
      grid:
        lam: [1.0e-05, 0.0001, 0.001, 0.01, 0.1]
        p: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3, 1.4,
          1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
        eps: [0.6, 0.8, 1.0, 1.2, 1.4]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: Semi-supervised group sparse representation (Gao et al., model 5)
      model: 5
      lam: auto
      solver: fast
      n_neighbors: 10
      damping: 0.6
      grid:
        lam: [0.03, 0.1, 0.3]
        damping: [0.3, 0.6, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: ssgsr
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: SS-GSR-1, which regroups the labeled rows and then runs gsr (Gao et al.,
        model 4)
      model: 4
      lam: auto
      solver: fast
      anchor: 0.65
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
        anchor: [0.5, 0.65, 0.8]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: ssgsr_1
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GSR
      title: Group sparse representation, by the labeled rows only (Gao et al., eq.
        1)
      lam: auto
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: gsr
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GFHF
      title: Harmonic function, GFHF or HF (Zhu et al. 2003)
      n_neighbors: 10
      class_mass: false
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ConsistencyMethod
      title: Consistency method, CM or LGC (Zhou et al. 2004)
      n_neighbors: 10
      alpha: 0.9
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: cm
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.ConsistencyMethod, title: "Lazy random walk, which
        is cm at alpha 0.95 (Zhou and Sch\xF6lkopf 2004)", n_neighbors: 10, alpha: 0.95}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: random_walk
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.PoissonLearning, title: 'Poisson learning, for very
        few labels (Calder et al. 2020)', n_neighbors: 10}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: poisson
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.Potts
      title: Potts (TV relaxation), after Bresson et al. 2014
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: potts
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.L1Semi
      title: L1-SEMI (Nie et al. 2011)
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.FME
      title: Flexible manifold embedding (Nie et al. 2010)
      mu: auto
      gamma: auto
      n_neighbors: 3
      grid:
        mu: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
        gamma: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AEE
      title: Adaptive elastic embedding (Nie et al. 2013)
      gamma: 0.1
      sigma: 0.1
      lam: auto
      n_neighbors: 10
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: aee
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LapRLS
      title: Laplacian-regularised least squares (Belkin et al. 2006)
      kernel: linear
      lam: auto
      beta: 0.01
      n_neighbors: 10
      grid:
        beta: [0.0001, 0.01, 1.0, 100.0]
        lam: [0.0001, 0.01, 1.0, 100.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: laprls
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ASL
      title: Adaptive semi-supervised learning (Wang et al. 2014)
      r: 1.0
      lam: auto
      grid:
        r: [1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AnchorGraph
      title: Anchor graph regularisation (Liu et al. 2010)
      n_anchors: auto
      n_nearest: 3
      gamma: 0.01
      random_state: 0
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: anchor_graph
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.LabelSpreading
      title: scikit-learn's LabelSpreading, on its neighbour graph
      transductive: true
      kernel: knn
      n_neighbors: 10
      alpha: 0.9
      max_iter: 5000
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: label_spreading
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.SelfTrainingClassifier
      title: scikit-learn's self-training of logistic regression
      threshold: 0.75
      estimator:
        _target_: sklearn.pipeline.Pipeline
        steps:
        - - scale
          - {_target_: sklearn.preprocessing.MaxAbsScaler}
        - - classify
          - {_target_: sklearn.linear_model.LogisticRegression, C: 10.0, max_iter: 2000}
      grid:
        threshold: [0.6, 0.75, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: self_training
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Linear SVM on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.linear_svm.LinearSVM, C: 10.0}
      grid:
        estimator__C: [1.0, 10.0, 100.0, 1000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: svm
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Ridge regression on the labeled rows only
      rescale: true
      estimator: {_target_: sklearn.linear_model.RidgeClassifier, alpha: 0.3, tol: 1.0e-10}
      grid:
        estimator__alpha: [0.001, 0.01, 0.1, 0.3, 1.0, 3.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: ridge
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Nearest neighbours among the labeled rows only
      estimator: {_target_: sklearn.neighbors.KNeighborsClassifier, n_neighbors: 1,
        weights: distance}
      grid:
        estimator__n_neighbors: [1, 3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: knn
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: AdaBoost (SAMME) on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.boosted_trees.BoostedTrees, max_depth: 16,
        n_estimators: 50, random_state: 0}
      grid:
        estimator__max_depth: [8, 16, 32]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: msra50
    corruption: none
    protocol: holdout
    method: adaboost
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.AutoSSL, title: 'A blend of five models, weighed
        from the training data (ours, not in the papers)', standardise: auto}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: auto
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.BalancedCappedL2p
      title: Capped regression with balanced, self-paced labels (ours, not in the
        papers)
      lam: 0.5
      balance: auto
      whiten: 1.0
      n_landmarks: 0
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.8
      eps: 0.75
      lam: auto
      grid:
        lam: [1.0e-05, 0.0001, 0.001, 0.01, 0.1]
        p: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3, 1.4,
          1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
        eps: [0.6, 0.8, 1.0, 1.2, 1.4]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: Semi-supervised group sparse representation (Gao et al., model 5)
      model: 5
      lam: auto
      solver: fast
      n_neighbors: 10
      damping: 0.6
      grid:
        lam: [0.03, 0.1, 0.3]
        damping: [0.3, 0.6, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: ssgsr
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: SS-GSR-1, which regroups the labeled rows and then runs gsr (Gao et al.,
        model 4)
      model: 4
      lam: auto
      solver: fast
      anchor: 0.65
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
        anchor: [0.5, 0.65, 0.8]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: ssgsr_1
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GSR
      title: Group sparse representation, by the labeled rows only (Gao et al., eq.
        1)
      lam: auto
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: gsr
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GFHF
      title: Harmonic function, GFHF or HF (Zhu et al. 2003)
      n_neighbors: 10
      class_mass: false
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ConsistencyMethod
      title: Consistency method, CM or LGC (Zhou et al. 2004)
      n_neighbors: 10
      alpha: 0.9
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: cm
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.ConsistencyMethod, title: "Lazy random walk, which
        is cm at alpha 0.95 (Zhou and Sch\xF6lkopf 2004)", n_neighbors: 10, alpha: 0.95}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: random_walk
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.PoissonLearning, title: 'Poisson learning, for very
        few labels (Calder et al. 2020)', n_neighbors: 10}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: poisson
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.Potts
      title: Potts (TV relaxation), after Bresson et al. 2014
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: potts
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.L1Semi
      title: L1-SEMI (Nie et al. 2011)
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.FME
      title: Flexible manifold embedding (Nie et al. 2010)
      mu: auto
      gamma: auto
      n_neighbors: 3
      grid:
        mu: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
        gamma: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AEE
      title: Adaptive elastic embedding (Nie et al. 2013)
      gamma: 0.1
      sigma: 0.1
      lam: auto
      n_neighbors: 10
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: aee
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LapRLS
      title: Laplacian-regularised least squares (Belkin et al. 2006)
      kernel: linear
      lam: auto
      beta: 0.01
      n_neighbors: 10
      grid:
        beta: [0.0001, 0.01, 1.0, 100.0]
        lam: [0.0001, 0.01, 1.0, 100.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: laprls
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ASL
      title: Adaptive semi-supervised learning (Wang et al. 2014)
      r: 1.0
      lam: auto
      grid:
        r: [1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AnchorGraph
      title: Anchor graph regularisation (Liu et al. 2010)
      n_anchors: auto
      n_nearest: 3
      gamma: 0.01
      random_state: 0
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: anchor_graph
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.LabelSpreading
      title: scikit-learn's LabelSpreading, on its neighbour graph
      transductive: true
      kernel: knn
      n_neighbors: 10
      alpha: 0.9
      max_iter: 5000
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: label_spreading
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.SelfTrainingClassifier
      title: scikit-learn's self-training of logistic regression
      threshold: 0.75
      estimator:
        _target_: sklearn.pipeline.Pipeline
        steps:
        - - scale
          - {_target_: sklearn.preprocessing.MaxAbsScaler}
        - - classify
          - {_target_: sklearn.linear_model.LogisticRegression, C: 10.0, max_iter: 2000}
      grid:
        threshold: [0.6, 0.75, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: self_training
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Linear SVM on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.linear_svm.LinearSVM, C: 10.0}
      grid:
        estimator__C: [1.0, 10.0, 100.0, 1000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: svm
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Ridge regression on the labeled rows only
      rescale: true
      estimator: {_target_: sklearn.linear_model.RidgeClassifier, alpha: 0.3, tol: 1.0e-10}
      grid:
        estimator__alpha: [0.001, 0.01, 0.1, 0.3, 1.0, 3.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: ridge
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Nearest neighbours among the labeled rows only
      estimator: {_target_: sklearn.neighbors.KNeighborsClassifier, n_neighbors: 1,
        weights: distance}
      grid:
        estimator__n_neighbors: [1, 3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: knn
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: AdaBoost (SAMME) on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.boosted_trees.BoostedTrees, max_depth: 16,
        n_estimators: 50, random_state: 0}
      grid:
        estimator__max_depth: [8, 16, 32]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: yaleb
    corruption: none
    protocol: holdout
    method: adaboost
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.AutoSSL, title: 'A blend of five models, weighed
        from the training data (ours, not in the papers)', standardise: auto}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: auto
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.BalancedCappedL2p
      title: Capped regression with balanced, self-paced labels (ours, not in the
        papers)
      lam: 0.5
      balance: auto
      whiten: 1.0
      n_landmarks: 0
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.8
      eps: 0.75
      lam: auto
      grid:
        lam: [1.0e-05, 0.0001, 0.001, 0.01, 0.1]
        p: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3, 1.4,
          1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
        eps: [0.6, 0.8, 1.0, 1.2, 1.4]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: Semi-supervised group sparse representation (Gao et al., model 5)
      model: 5
      lam: auto
      solver: fast
      n_neighbors: 10
      damping: 0.6
      grid:
        lam: [0.03, 0.1, 0.3]
        damping: [0.3, 0.6, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: ssgsr
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: SS-GSR-1, which regroups the labeled rows and then runs gsr (Gao et al.,
        model 4)
      model: 4
      lam: auto
      solver: fast
      anchor: 0.65
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
        anchor: [0.5, 0.65, 0.8]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: ssgsr_1
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GSR
      title: Group sparse representation, by the labeled rows only (Gao et al., eq.
        1)
      lam: auto
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: gsr
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GFHF
      title: Harmonic function, GFHF or HF (Zhu et al. 2003)
      n_neighbors: 10
      class_mass: false
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ConsistencyMethod
      title: Consistency method, CM or LGC (Zhou et al. 2004)
      n_neighbors: 10
      alpha: 0.9
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: cm
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.ConsistencyMethod, title: "Lazy random walk, which
        is cm at alpha 0.95 (Zhou and Sch\xF6lkopf 2004)", n_neighbors: 10, alpha: 0.95}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: random_walk
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.PoissonLearning, title: 'Poisson learning, for very
        few labels (Calder et al. 2020)', n_neighbors: 10}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: poisson
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.Potts
      title: Potts (TV relaxation), after Bresson et al. 2014
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: potts
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.L1Semi
      title: L1-SEMI (Nie et al. 2011)
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.FME
      title: Flexible manifold embedding (Nie et al. 2010)
      mu: auto
      gamma: auto
      n_neighbors: 3
      grid:
        mu: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
        gamma: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AEE
      title: Adaptive elastic embedding (Nie et al. 2013)
      gamma: 0.1
      sigma: 0.1
      lam: auto
      n_neighbors: 10
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: aee
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LapRLS
      title: Laplacian-regularised least squares (Belkin et al. 2006)
      kernel: linear
      lam: auto
      beta: 0.01
      n_neighbors: 10
      grid:
        beta: [0.0001, 0.01, 1.0, 100.0]
        lam: [0.0001, 0.01, 1.0, 100.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: laprls
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ASL
      title: Adaptive semi-supervised learning (Wang et al. 2014)
      r: 1.0
      lam: auto
      grid:
        r: [1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AnchorGraph
      title: Anchor graph regularisation (Liu et al. 2010)
      n_anchors: auto
      n_nearest: 3
      gamma: 0.01
      random_state: 0
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: anchor_graph
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.LabelSpreading
      title: scikit-learn's LabelSpreading, on its neighbour graph
      transductive: true
      kernel: knn
      n_neighbors: 10
      alpha: 0.9
      max_iter: 5000
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: label_spreading
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.SelfTrainingClassifier
      title: scikit-learn's self-training of logistic regression
      threshold: 0.75
      estimator:
        _target_: sklearn.pipeline.Pipeline
        steps:
        - - scale
          - {_target_: sklearn.preprocessing.MaxAbsScaler}
        - - classify
          - {_target_: sklearn.linear_model.LogisticRegression, C: 10.0, max_iter: 2000}
      grid:
        threshold: [0.6, 0.75, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: self_training
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Linear SVM on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.linear_svm.LinearSVM, C: 10.0}
      grid:
        estimator__C: [1.0, 10.0, 100.0, 1000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: svm
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Ridge regression on the labeled rows only
      rescale: true
      estimator: {_target_: sklearn.linear_model.RidgeClassifier, alpha: 0.3, tol: 1.0e-10}
      grid:
        estimator__alpha: [0.001, 0.01, 0.1, 0.3, 1.0, 3.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: ridge
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Nearest neighbours among the labeled rows only
      estimator: {_target_: sklearn.neighbors.KNeighborsClassifier, n_neighbors: 1,
        weights: distance}
      grid:
        estimator__n_neighbors: [1, 3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: knn
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: AdaBoost (SAMME) on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.boosted_trees.BoostedTrees, max_depth: 16,
        n_estimators: 50, random_state: 0}
      grid:
        estimator__max_depth: [8, 16, 32]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: cmu_pie
    corruption: none
    protocol: holdout
    method: adaboost
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.AutoSSL, title: 'A blend of five models, weighed
        from the training data (ours, not in the papers)', standardise: auto}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: auto
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.BalancedCappedL2p
      title: Capped regression with balanced, self-paced labels (ours, not in the
        papers)
      lam: 0.5
      balance: auto
      whiten: 1.0
      n_landmarks: 0
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.8
      eps: 0.75
      lam: auto
      grid:
        lam: [1.0e-05, 0.0001, 0.001, 0.01, 0.1]
        p: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3, 1.4,
          1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
        eps: [0.6, 0.8, 1.0, 1.2, 1.4]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: Semi-supervised group sparse representation (Gao et al., model 5)
      model: 5
      lam: auto
      solver: fast
      n_neighbors: 10
      damping: 0.6
      grid:
        lam: [0.03, 0.1, 0.3]
        damping: [0.3, 0.6, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: ssgsr
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: SS-GSR-1, which regroups the labeled rows and then runs gsr (Gao et al.,
        model 4)
      model: 4
      lam: auto
      solver: fast
      anchor: 0.65
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
        anchor: [0.5, 0.65, 0.8]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: ssgsr_1
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GSR
      title: Group sparse representation, by the labeled rows only (Gao et al., eq.
        1)
      lam: auto
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: gsr
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GFHF
      title: Harmonic function, GFHF or HF (Zhu et al. 2003)
      n_neighbors: 10
      class_mass: false
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ConsistencyMethod
      title: Consistency method, CM or LGC (Zhou et al. 2004)
      n_neighbors: 10
      alpha: 0.9
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: cm
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.ConsistencyMethod, title: "Lazy random walk, which
        is cm at alpha 0.95 (Zhou and Sch\xF6lkopf 2004)", n_neighbors: 10, alpha: 0.95}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: random_walk
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.PoissonLearning, title: 'Poisson learning, for very
        few labels (Calder et al. 2020)', n_neighbors: 10}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: poisson
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.Potts
      title: Potts (TV relaxation), after Bresson et al. 2014
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: potts
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.L1Semi
      title: L1-SEMI (Nie et al. 2011)
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.FME
      title: Flexible manifold embedding (Nie et al. 2010)
      mu: auto
      gamma: auto
      n_neighbors: 3
      grid:
        mu: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
        gamma: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AEE
      title: Adaptive elastic embedding (Nie et al. 2013)
      gamma: 0.1
      sigma: 0.1
      lam: auto
      n_neighbors: 10
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: aee
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LapRLS
      title: Laplacian-regularised least squares (Belkin et al. 2006)
      kernel: linear
      lam: auto
      beta: 0.01
      n_neighbors: 10
      grid:
        beta: [0.0001, 0.01, 1.0, 100.0]
        lam: [0.0001, 0.01, 1.0, 100.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: laprls
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ASL
      title: Adaptive semi-supervised learning (Wang et al. 2014)
      r: 1.0
      lam: auto
      grid:
        r: [1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AnchorGraph
      title: Anchor graph regularisation (Liu et al. 2010)
      n_anchors: auto
      n_nearest: 3
      gamma: 0.01
      random_state: 0
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: anchor_graph
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.LabelSpreading
      title: scikit-learn's LabelSpreading, on its neighbour graph
      transductive: true
      kernel: knn
      n_neighbors: 10
      alpha: 0.9
      max_iter: 5000
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: label_spreading
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.SelfTrainingClassifier
      title: scikit-learn's self-training of logistic regression
      threshold: 0.75
      estimator:
        _target_: sklearn.pipeline.Pipeline
        steps:
        - - scale
          - {_target_: sklearn.preprocessing.MaxAbsScaler}
        - - classify
          - {_target_: sklearn.linear_model.LogisticRegression, C: 10.0, max_iter: 2000}
      grid:
        threshold: [0.6, 0.75, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: self_training
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Linear SVM on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.linear_svm.LinearSVM, C: 10.0}
      grid:
        estimator__C: [1.0, 10.0, 100.0, 1000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: svm
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Ridge regression on the labeled rows only
      rescale: true
      estimator: {_target_: sklearn.linear_model.RidgeClassifier, alpha: 0.3, tol: 1.0e-10}
      grid:
        estimator__alpha: [0.001, 0.01, 0.1, 0.3, 1.0, 3.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: ridge
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Nearest neighbours among the labeled rows only
      estimator: {_target_: sklearn.neighbors.KNeighborsClassifier, n_neighbors: 1,
        weights: distance}
      grid:
        estimator__n_neighbors: [1, 3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: knn
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: AdaBoost (SAMME) on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.boosted_trees.BoostedTrees, max_depth: 16,
        n_estimators: 50, random_state: 0}
      grid:
        estimator__max_depth: [8, 16, 32]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: palm
    corruption: none
    protocol: holdout
    method: adaboost
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.AutoSSL, title: 'A blend of five models, weighed
        from the training data (ours, not in the papers)', standardise: auto}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: auto
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.BalancedCappedL2p
      title: Capped regression with balanced, self-paced labels (ours, not in the
        papers)
      lam: 0.5
      balance: auto
      whiten: 1.0
      n_landmarks: 0
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.8
      eps: 0.75
      lam: auto
      grid:
        lam: [1.0e-05, 0.0001, 0.001, 0.01, 0.1]
        p: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3, 1.4,
          1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
        eps: [0.6, 0.8, 1.0, 1.2, 1.4]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: Semi-supervised group sparse representation (Gao et al., model 5)
      model: 5
      lam: auto
      solver: fast
      n_neighbors: 10
      damping: 0.6
      grid:
        lam: [0.03, 0.1, 0.3]
        damping: [0.3, 0.6, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: ssgsr
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: SS-GSR-1, which regroups the labeled rows and then runs gsr (Gao et al.,
        model 4)
      model: 4
      lam: auto
      solver: fast
      anchor: 0.65
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
        anchor: [0.5, 0.65, 0.8]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: ssgsr_1
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GSR
      title: Group sparse representation, by the labeled rows only (Gao et al., eq.
        1)
      lam: auto
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: gsr
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GFHF
      title: Harmonic function, GFHF or HF (Zhu et al. 2003)
      n_neighbors: 10
      class_mass: false
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ConsistencyMethod
      title: Consistency method, CM or LGC (Zhou et al. 2004)
      n_neighbors: 10
      alpha: 0.9
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: cm
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.ConsistencyMethod, title: "Lazy random walk, which
        is cm at alpha 0.95 (Zhou and Sch\xF6lkopf 2004)", n_neighbors: 10, alpha: 0.95}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: random_walk
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.PoissonLearning, title: 'Poisson learning, for very
        few labels (Calder et al. 2020)', n_neighbors: 10}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: poisson
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.Potts
      title: Potts (TV relaxation), after Bresson et al. 2014
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: potts
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.L1Semi
      title: L1-SEMI (Nie et al. 2011)
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.FME
      title: Flexible manifold embedding (Nie et al. 2010)
      mu: auto
      gamma: auto
      n_neighbors: 3
      grid:
        mu: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
        gamma: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AEE
      title: Adaptive elastic embedding (Nie et al. 2013)
      gamma: 0.1
      sigma: 0.1
      lam: auto
      n_neighbors: 10
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: aee
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LapRLS
      title: Laplacian-regularised least squares (Belkin et al. 2006)
      kernel: linear
      lam: auto
      beta: 0.01
      n_neighbors: 10
      grid:
        beta: [0.0001, 0.01, 1.0, 100.0]
        lam: [0.0001, 0.01, 1.0, 100.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: laprls
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ASL
      title: Adaptive semi-supervised learning (Wang et al. 2014)
      r: 1.0
      lam: auto
      grid:
        r: [1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AnchorGraph
      title: Anchor graph regularisation (Liu et al. 2010)
      n_anchors: auto
      n_nearest: 3
      gamma: 0.01
      random_state: 0
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: anchor_graph
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.LabelSpreading
      title: scikit-learn's LabelSpreading, on its neighbour graph
      transductive: true
      kernel: knn
      n_neighbors: 10
      alpha: 0.9
      max_iter: 5000
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: label_spreading
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.SelfTrainingClassifier
      title: scikit-learn's self-training of logistic regression
      threshold: 0.75
      estimator:
        _target_: sklearn.pipeline.Pipeline
        steps:
        - - scale
          - {_target_: sklearn.preprocessing.MaxAbsScaler}
        - - classify
          - {_target_: sklearn.linear_model.LogisticRegression, C: 10.0, max_iter: 2000}
      grid:
        threshold: [0.6, 0.75, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: self_training
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Linear SVM on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.linear_svm.LinearSVM, C: 10.0}
      grid:
        estimator__C: [1.0, 10.0, 100.0, 1000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: svm
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Ridge regression on the labeled rows only
      rescale: true
      estimator: {_target_: sklearn.linear_model.RidgeClassifier, alpha: 0.3, tol: 1.0e-10}
      grid:
        estimator__alpha: [0.001, 0.01, 0.1, 0.3, 1.0, 3.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: ridge
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Nearest neighbours among the labeled rows only
      estimator: {_target_: sklearn.neighbors.KNeighborsClassifier, n_neighbors: 1,
        weights: distance}
      grid:
        estimator__n_neighbors: [1, 3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: knn
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: AdaBoost (SAMME) on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.boosted_trees.BoostedTrees, max_depth: 16,
        n_estimators: 50, random_state: 0}
      grid:
        estimator__max_depth: [8, 16, 32]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
    corruption: none
    protocol: transductive
    method: adaboost
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.AutoSSL, title: 'A blend of five models, weighed
        from the training data (ours, not in the papers)', standardise: auto}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: auto
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.BalancedCappedL2p
      title: Capped regression with balanced, self-paced labels (ours, not in the
        papers)
      lam: 0.5
      balance: auto
      whiten: 1.0
      n_landmarks: 0
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.8
      eps: 0.75
      lam: auto
      grid:
        lam: [1.0e-05, 0.0001, 0.001, 0.01, 0.1]
        p: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3, 1.4,
          1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
        eps: [0.6, 0.8, 1.0, 1.2, 1.4]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: Semi-supervised group sparse representation (Gao et al., model 5)
      model: 5
      lam: auto
      solver: fast
      n_neighbors: 10
      damping: 0.6
      grid:
        lam: [0.03, 0.1, 0.3]
        damping: [0.3, 0.6, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: ssgsr
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: SS-GSR-1, which regroups the labeled rows and then runs gsr (Gao et al.,
        model 4)
      model: 4
      lam: auto
      solver: fast
      anchor: 0.65
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
        anchor: [0.5, 0.65, 0.8]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: ssgsr_1
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GSR
      title: Group sparse representation, by the labeled rows only (Gao et al., eq.
        1)
      lam: auto
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: gsr
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GFHF
      title: Harmonic function, GFHF or HF (Zhu et al. 2003)
      n_neighbors: 10
      class_mass: false
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ConsistencyMethod
      title: Consistency method, CM or LGC (Zhou et al. 2004)
      n_neighbors: 10
      alpha: 0.9
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: cm
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.ConsistencyMethod, title: "Lazy random walk, which
        is cm at alpha 0.95 (Zhou and Sch\xF6lkopf 2004)", n_neighbors: 10, alpha: 0.95}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: random_walk
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.PoissonLearning, title: 'Poisson learning, for very
        few labels (Calder et al. 2020)', n_neighbors: 10}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: poisson
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.Potts
      title: Potts (TV relaxation), after Bresson et al. 2014
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: potts
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.L1Semi
      title: L1-SEMI (Nie et al. 2011)
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.FME
      title: Flexible manifold embedding (Nie et al. 2010)
      mu: auto
      gamma: auto
      n_neighbors: 3
      grid:
        mu: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
        gamma: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AEE
      title: Adaptive elastic embedding (Nie et al. 2013)
      gamma: 0.1
      sigma: 0.1
      lam: auto
      n_neighbors: 10
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: aee
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LapRLS
      title: Laplacian-regularised least squares (Belkin et al. 2006)
      kernel: linear
      lam: auto
      beta: 0.01
      n_neighbors: 10
      grid:
        beta: [0.0001, 0.01, 1.0, 100.0]
        lam: [0.0001, 0.01, 1.0, 100.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: laprls
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ASL
      title: Adaptive semi-supervised learning (Wang et al. 2014)
      r: 1.0
      lam: auto
      grid:
        r: [1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AnchorGraph
      title: Anchor graph regularisation (Liu et al. 2010)
      n_anchors: auto
      n_nearest: 3
      gamma: 0.01
      random_state: 0
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: anchor_graph
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.LabelSpreading
      title: scikit-learn's LabelSpreading, on its neighbour graph
      transductive: true
      kernel: knn
      n_neighbors: 10
      alpha: 0.9
      max_iter: 5000
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: label_spreading
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.SelfTrainingClassifier
      title: scikit-learn's self-training of logistic regression
      threshold: 0.75
      estimator:
        _target_: sklearn.pipeline.Pipeline
        steps:
        - - scale
          - {_target_: sklearn.preprocessing.MaxAbsScaler}
        - - classify
          - {_target_: sklearn.linear_model.LogisticRegression, C: 10.0, max_iter: 2000}
      grid:
        threshold: [0.6, 0.75, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: self_training
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Linear SVM on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.linear_svm.LinearSVM, C: 10.0}
      grid:
        estimator__C: [1.0, 10.0, 100.0, 1000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: svm
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Ridge regression on the labeled rows only
      rescale: true
      estimator: {_target_: sklearn.linear_model.RidgeClassifier, alpha: 0.3, tol: 1.0e-10}
      grid:
        estimator__alpha: [0.001, 0.01, 0.1, 0.3, 1.0, 3.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: ridge
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Nearest neighbours among the labeled rows only
      estimator: {_target_: sklearn.neighbors.KNeighborsClassifier, n_neighbors: 1,
        weights: distance}
      grid:
        estimator__n_neighbors: [1, 3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: knn
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: AdaBoost (SAMME) on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.boosted_trees.BoostedTrees, max_depth: 16,
        n_estimators: 50, random_state: 0}
      grid:
        estimator__max_depth: [8, 16, 32]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
    corruption: none
    protocol: transductive
    method: adaboost
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.AutoSSL, title: 'A blend of five models, weighed
        from the training data (ours, not in the papers)', standardise: auto}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: auto
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.BalancedCappedL2p
      title: Capped regression with balanced, self-paced labels (ours, not in the
        papers)
      lam: 0.5
      balance: auto
      whiten: 1.0
      n_landmarks: 0
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.8
      eps: 0.75
      lam: auto
      grid:
        lam: [1.0e-05, 0.0001, 0.001, 0.01, 0.1]
        p: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3, 1.4,
          1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
        eps: [0.6, 0.8, 1.0, 1.2, 1.4]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: Semi-supervised group sparse representation (Gao et al., model 5)
      model: 5
      lam: auto
      solver: fast
      n_neighbors: 10
      damping: 0.6
      grid:
        lam: [0.03, 0.1, 0.3]
        damping: [0.3, 0.6, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: ssgsr
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: SS-GSR-1, which regroups the labeled rows and then runs gsr (Gao et al.,
        model 4)
      model: 4
      lam: auto
      solver: fast
      anchor: 0.65
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
        anchor: [0.5, 0.65, 0.8]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: ssgsr_1
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GSR
      title: Group sparse representation, by the labeled rows only (Gao et al., eq.
        1)
      lam: auto
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: gsr
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GFHF
      title: Harmonic function, GFHF or HF (Zhu et al. 2003)
      n_neighbors: 10
      class_mass: false
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ConsistencyMethod
      title: Consistency method, CM or LGC (Zhou et al. 2004)
      n_neighbors: 10
      alpha: 0.9
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: cm
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.ConsistencyMethod, title: "Lazy random walk, which
        is cm at alpha 0.95 (Zhou and Sch\xF6lkopf 2004)", n_neighbors: 10, alpha: 0.95}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: random_walk
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.PoissonLearning, title: 'Poisson learning, for very
        few labels (Calder et al. 2020)', n_neighbors: 10}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: poisson
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.Potts
      title: Potts (TV relaxation), after Bresson et al. 2014
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: potts
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.L1Semi
      title: L1-SEMI (Nie et al. 2011)
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.FME
      title: Flexible manifold embedding (Nie et al. 2010)
      mu: auto
      gamma: auto
      n_neighbors: 3
      grid:
        mu: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
        gamma: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AEE
      title: Adaptive elastic embedding (Nie et al. 2013)
      gamma: 0.1
      sigma: 0.1
      lam: auto
      n_neighbors: 10
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: aee
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LapRLS
      title: Laplacian-regularised least squares (Belkin et al. 2006)
      kernel: linear
      lam: auto
      beta: 0.01
      n_neighbors: 10
      grid:
        beta: [0.0001, 0.01, 1.0, 100.0]
        lam: [0.0001, 0.01, 1.0, 100.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: laprls
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ASL
      title: Adaptive semi-supervised learning (Wang et al. 2014)
      r: 1.0
      lam: auto
      grid:
        r: [1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AnchorGraph
      title: Anchor graph regularisation (Liu et al. 2010)
      n_anchors: auto
      n_nearest: 3
      gamma: 0.01
      random_state: 0
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: anchor_graph
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.LabelSpreading
      title: scikit-learn's LabelSpreading, on its neighbour graph
      transductive: true
      kernel: knn
      n_neighbors: 10
      alpha: 0.9
      max_iter: 5000
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: label_spreading
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.SelfTrainingClassifier
      title: scikit-learn's self-training of logistic regression
      threshold: 0.75
      estimator:
        _target_: sklearn.pipeline.Pipeline
        steps:
        - - scale
          - {_target_: sklearn.preprocessing.MaxAbsScaler}
        - - classify
          - {_target_: sklearn.linear_model.LogisticRegression, C: 10.0, max_iter: 2000}
      grid:
        threshold: [0.6, 0.75, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: self_training
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Linear SVM on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.linear_svm.LinearSVM, C: 10.0}
      grid:
        estimator__C: [1.0, 10.0, 100.0, 1000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: svm
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Ridge regression on the labeled rows only
      rescale: true
      estimator: {_target_: sklearn.linear_model.RidgeClassifier, alpha: 0.3, tol: 1.0e-10}
      grid:
        estimator__alpha: [0.001, 0.01, 0.1, 0.3, 1.0, 3.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: ridge
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Nearest neighbours among the labeled rows only
      estimator: {_target_: sklearn.neighbors.KNeighborsClassifier, n_neighbors: 1,
        weights: distance}
      grid:
        estimator__n_neighbors: [1, 3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: knn
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: AdaBoost (SAMME) on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.boosted_trees.BoostedTrees, max_depth: 16,
        n_estimators: 50, random_state: 0}
      grid:
        estimator__max_depth: [8, 16, 32]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
    corruption: none
    protocol: transductive
    method: adaboost
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.AutoSSL, title: 'A blend of five models, weighed
        from the training data (ours, not in the papers)', standardise: auto}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: auto
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.BalancedCappedL2p
      title: Capped regression with balanced, self-paced labels (ours, not in the
        papers)
      lam: 0.5
      balance: auto
      whiten: 1.0
      n_landmarks: 0
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.8
      eps: 0.75
      lam: auto
      grid:
        lam: [1.0e-05, 0.0001, 0.001, 0.01, 0.1]
        p: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3, 1.4,
          1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
        eps: [0.6, 0.8, 1.0, 1.2, 1.4]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: Semi-supervised group sparse representation (Gao et al., model 5)
      model: 5
      lam: auto
      solver: fast
      n_neighbors: 10
      damping: 0.6
      grid:
        lam: [0.03, 0.1, 0.3]
        damping: [0.3, 0.6, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: ssgsr
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: SS-GSR-1, which regroups the labeled rows and then runs gsr (Gao et al.,
        model 4)
      model: 4
      lam: auto
      solver: fast
      anchor: 0.65
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
        anchor: [0.5, 0.65, 0.8]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: ssgsr_1
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GSR
      title: Group sparse representation, by the labeled rows only (Gao et al., eq.
        1)
      lam: auto
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: gsr
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GFHF
      title: Harmonic function, GFHF or HF (Zhu et al. 2003)
      n_neighbors: 10
      class_mass: false
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ConsistencyMethod
      title: Consistency method, CM or LGC (Zhou et al. 2004)
      n_neighbors: 10
      alpha: 0.9
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: cm
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.ConsistencyMethod, title: "Lazy random walk, which
        is cm at alpha 0.95 (Zhou and Sch\xF6lkopf 2004)", n_neighbors: 10, alpha: 0.95}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: random_walk
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.PoissonLearning, title: 'Poisson learning, for very
        few labels (Calder et al. 2020)', n_neighbors: 10}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: poisson
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.Potts
      title: Potts (TV relaxation), after Bresson et al. 2014
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: potts
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.L1Semi
      title: L1-SEMI (Nie et al. 2011)
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.FME
      title: Flexible manifold embedding (Nie et al. 2010)
      mu: auto
      gamma: auto
      n_neighbors: 3
      grid:
        mu: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
        gamma: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: fme
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AEE
      title: Adaptive elastic embedding (Nie et al. 2013)
      gamma: 0.1
      sigma: 0.1
      lam: auto
      n_neighbors: 10
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: aee
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LapRLS
      title: Laplacian-regularised least squares (Belkin et al. 2006)
      kernel: linear
      lam: auto
      beta: 0.01
      n_neighbors: 10
      grid:
        beta: [0.0001, 0.01, 1.0, 100.0]
        lam: [0.0001, 0.01, 1.0, 100.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: laprls
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ASL
      title: Adaptive semi-supervised learning (Wang et al. 2014)
      r: 1.0
      lam: auto
      grid:
        r: [1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: asl
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AnchorGraph
      title: Anchor graph regularisation (Liu et al. 2010)
      n_anchors: auto
      n_nearest: 3
      gamma: 0.01
      random_state: 0
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: anchor_graph
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.LabelSpreading
      title: scikit-learn's LabelSpreading, on its neighbour graph
      transductive: true
      kernel: knn
      n_neighbors: 10
      alpha: 0.9
      max_iter: 5000
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: label_spreading
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.SelfTrainingClassifier
      title: scikit-learn's self-training of logistic regression
      threshold: 0.75
      estimator:
        _target_: sklearn.pipeline.Pipeline
        steps:
        - - scale
          - {_target_: sklearn.preprocessing.MaxAbsScaler}
        - - classify
          - {_target_: sklearn.linear_model.LogisticRegression, C: 10.0, max_iter: 2000}
      grid:
        threshold: [0.6, 0.75, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: self_training
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Linear SVM on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.linear_svm.LinearSVM, C: 10.0}
      grid:
        estimator__C: [1.0, 10.0, 100.0, 1000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: svm
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Ridge regression on the labeled rows only
      rescale: true
      estimator: {_target_: sklearn.linear_model.RidgeClassifier, alpha: 0.3, tol: 1.0e-10}
      grid:
        estimator__alpha: [0.001, 0.01, 0.1, 0.3, 1.0, 3.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: ridge
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Nearest neighbours among the labeled rows only
      estimator: {_target_: sklearn.neighbors.KNeighborsClassifier, n_neighbors: 1,
        weights: distance}
      grid:
        estimator__n_neighbors: [1, 3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: knn
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: AdaBoost (SAMME) on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.boosted_trees.BoostedTrees, max_depth: 16,
        n_estimators: 50, random_state: 0}
      grid:
        estimator__max_depth: [8, 16, 32]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: transductive
    method: adaboost
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.AutoSSL, title: 'A blend of five models, weighed
        from the training data (ours, not in the papers)', standardise: auto}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: auto
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.BalancedCappedL2p
      title: Capped regression with balanced, self-paced labels (ours, not in the
        papers)
      lam: 0.5
      balance: auto
      whiten: 1.0
      n_landmarks: 0
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.8
      eps: 0.75
      lam: auto
      grid:
        lam: [1.0e-05, 0.0001, 0.001, 0.01, 0.1]
        p: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3, 1.4,
          1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
        eps: [0.6, 0.8, 1.0, 1.2, 1.4]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: Semi-supervised group sparse representation (Gao et al., model 5)
      model: 5
      lam: auto
      solver: fast
      n_neighbors: 10
      damping: 0.6
      grid:
        lam: [0.03, 0.1, 0.3]
        damping: [0.3, 0.6, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: ssgsr
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.SSGSR
      title: SS-GSR-1, which regroups the labeled rows and then runs gsr (Gao et al.,
        model 4)
      model: 4
      lam: auto
      solver: fast
      anchor: 0.65
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
        anchor: [0.5, 0.65, 0.8]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: ssgsr_1
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GSR
      title: Group sparse representation, by the labeled rows only (Gao et al., eq.
        1)
      lam: auto
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: gsr
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.GFHF
      title: Harmonic function, GFHF or HF (Zhu et al. 2003)
      n_neighbors: 10
      class_mass: false
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ConsistencyMethod
      title: Consistency method, CM or LGC (Zhou et al. 2004)
      n_neighbors: 10
      alpha: 0.9
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: cm
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.ConsistencyMethod, title: "Lazy random walk, which
        is cm at alpha 0.95 (Zhou and Sch\xF6lkopf 2004)", n_neighbors: 10, alpha: 0.95}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: random_walk
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method: {_target_: ssl_bench.PoissonLearning, title: 'Poisson learning, for very
        few labels (Calder et al. 2020)', n_neighbors: 10}
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: poisson
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.Potts
      title: Potts (TV relaxation), after Bresson et al. 2014
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: potts
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.L1Semi
      title: L1-SEMI (Nie et al. 2011)
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.FME
      title: Flexible manifold embedding (Nie et al. 2010)
      mu: auto
      gamma: auto
      n_neighbors: 3
      grid:
        mu: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
        gamma: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0,
          100000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: fme
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AEE
      title: Adaptive elastic embedding (Nie et al. 2013)
      gamma: 0.1
      sigma: 0.1
      lam: auto
      n_neighbors: 10
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: aee
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LapRLS
      title: Laplacian-regularised least squares (Belkin et al. 2006)
      kernel: linear
      lam: auto
      beta: 0.01
      n_neighbors: 10
      grid:
        beta: [0.0001, 0.01, 1.0, 100.0]
        lam: [0.0001, 0.01, 1.0, 100.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: laprls
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.ASL
      title: Adaptive semi-supervised learning (Wang et al. 2014)
      r: 1.0
      lam: auto
      grid:
        r: [1.0, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: asl
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.AnchorGraph
      title: Anchor graph regularisation (Liu et al. 2010)
      n_anchors: auto
      n_nearest: 3
      gamma: 0.01
      random_state: 0
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: anchor_graph
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.LabelSpreading
      title: scikit-learn's LabelSpreading, on its neighbour graph
      transductive: true
      kernel: knn
      n_neighbors: 10
      alpha: 0.9
      max_iter: 5000
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: label_spreading
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: sklearn.semi_supervised.SelfTrainingClassifier
      title: scikit-learn's self-training of logistic regression
      threshold: 0.75
      estimator:
        _target_: sklearn.pipeline.Pipeline
        steps:
        - - scale
          - {_target_: sklearn.preprocessing.MaxAbsScaler}
        - - classify
          - {_target_: sklearn.linear_model.LogisticRegression, C: 10.0, max_iter: 2000}
      grid:
        threshold: [0.6, 0.75, 0.9]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: self_training
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Linear SVM on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.linear_svm.LinearSVM, C: 10.0}
      grid:
        estimator__C: [1.0, 10.0, 100.0, 1000.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: svm
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Ridge regression on the labeled rows only
      rescale: true
      estimator: {_target_: sklearn.linear_model.RidgeClassifier, alpha: 0.3, tol: 1.0e-10}
      grid:
        estimator__alpha: [0.001, 0.01, 0.1, 0.3, 1.0, 3.0, 10.0]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: ridge
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: Nearest neighbours among the labeled rows only
      estimator: {_target_: sklearn.neighbors.KNeighborsClassifier, n_neighbors: 1,
        weights: distance}
      grid:
        estimator__n_neighbors: [1, 3, 5, 10]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: knn
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.1]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.LabeledOnly
      title: AdaBoost (SAMME) on the labeled rows only
      rescale: true
      estimator: {_target_: ssl_bench.methods.boosted_trees.BoostedTrees, max_depth: 16,
        n_estimators: 50, random_state: 0}
      grid:
        estimator__max_depth: [8, 16, 32]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: transductive
    method: adaboost
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
