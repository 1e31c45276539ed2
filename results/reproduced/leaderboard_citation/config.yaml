format: 3
name: leaderboard_citation
title: Every method at its defaults on citation graphs, with 20 labels a class
figure: null
published: null
published_csv: null
metric: accuracy
scorer: null
files: {}
jobs:
- configs:
    dataset: &id001 {_target_: catalog, name: cora, preprocess: tfidf}
    corruption: &id002 {_target_: no_corruption, title: No corruption}
    protocol: &id003
      _target_: holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: null
      per_class: [20]
      repeats: 10
      stratified: true
      unlabeled: null
      validation: null
    method: &id008 {_target_: ssl_bench.AutoSSL, title: Auto, about: 'A stacking ensemble
        with no hyperparameters (ours, not in the papers)', counterpart: forest, standardise: auto}
    tuning: &id004 {_target_: fixed, title: The method's defaults}
    probe: &id005 {_target_: no_probe, title: Save the scores only}
    preprocess: &id006 {_target_: tfidf, title: Unit-length tf-idf of word counts}
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: auto
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: &id007 [20]
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id010
      _target_: ssl_bench.BalancedCappedL2p
      title: Balanced capped (ours)
      about: Ridge self-training with class priors and a self-paced cap (ours, not
        in the papers)
      counterpart: ridge
      lam: 0.5
      balance: auto
      whiten: 1.0
      n_landmarks: 0
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id011
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p (variant)
      about: Capped l2,p regression (Zhang et al. 2019), with safeguards against drift
      departures: [stops before the iterates drift from the given labels, 'keeps each
          class at a minimum size, and its best rows uncapped', excludes outliers,
        takes approximate float32 steps on large data]
      paper_method: capped_l2p_paper
      counterpart: ridge
      p: 1.8
      eps: 0.75
      lam: auto
      keep_classes: true
      grid:
        lam: [1.0e-05, 0.0001, 0.001, 0.01, 0.1]
        p: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3, 1.4,
          1.5, 1.6, 1.7, 1.8, 1.9, 2.0]
        eps: [0.6, 0.8, 1.0, 1.2, 1.4]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id012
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
    dataset: cora
    corruption: none
    protocol: transductive
    method: ssgsr
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id013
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
    dataset: cora
    corruption: none
    protocol: transductive
    method: ssgsr_1
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id014
      _target_: ssl_bench.GSR
      title: GSR (variant)
      about: Group sparse representation, by the labeled rows only (Gao et al., eq.
        1)
      departures: ['with lam=auto, remaps rows of varying norm or few features', weights
          groups by size on remapped rows]
      lam: auto
      grid:
        lam: [0.003, 0.01, 0.03, 0.1, 0.3]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: gsr
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id015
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
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id016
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
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: cm
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id017 {_target_: ssl_bench.ConsistencyMethod, title: Random walk, about: "Lazy
        random walk, which is cm at alpha 0.95 (Zhou and Sch\xF6lkopf 2004)", counterpart: knn,
      n_neighbors: 10, alpha: 0.95}
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: random_walk
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id018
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
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: poisson
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id019
      _target_: ssl_bench.PoissonMBO
      title: Poisson MBO (variant)
      about: Poisson learning refined at fixed class sizes (Calder et al. 2020)
      counterpart: knn
      departures: [starts from the variant of Poisson learning, estimates the class
          sizes unless class_prior is set, enforces class sizes by offsets instead
          of factors, weights the sources by mu=30 instead of 1]
      n_neighbors: 10
      class_prior: null
      mu: 30.0
      n_steps: 40
      max_iter: 20
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: poisson_mbo
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id020
      _target_: ssl_bench.Potts
      title: Potts (variant)
      about: Mumford-Shah-Potts model, after Bresson et al. 2014
      counterpart: knn
      departures: [fixes the class means at those of the labeled rows, omits the data
          term where the minimum cut fits the labels better]
      n_neighbors: 3
      data_weight: auto
      grid:
        n_neighbors: [3, 5, 10]
        data_weight: [0.0, 0.3, 1.0]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: potts
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id021
      _target_: ssl_bench.L1Semi
      title: L1-SEMI
      about: L1-SEMI (Nie et al. 2011)
      counterpart: knn
      n_neighbors: 3
      grid:
        n_neighbors: [3, 5, 10]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id022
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
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: fme
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id023
      _target_: ssl_bench.AEE
      title: AEE (variant)
      about: Adaptive elastic embedding (Nie et al. 2013)
      counterpart: ridge
      departures: [adds a ridge penalty, omits outlier rows from the regression]
      gamma: 3.0
      sigma: 0.1
      lam: auto
      n_neighbors: 3
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0, 10.0, 100.0]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: aee
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id024
      _target_: ssl_bench.LapRLS
      title: LapRLS
      about: Laplacian-regularized least squares (Belkin et al. 2006)
      counterpart: svm_rbf
      kernel: auto
      lam: auto
      beta: 0.01
      n_neighbors: 10
      grid:
        kernel: [auto, linear]
        beta: [0.0001, 0.01, 1.0, 100.0]
        lam: [0.0001, 0.01, 1.0, 100.0]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: laprls
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id025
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
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: asl
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id026
      _target_: ssl_bench.AnchorGraph
      title: Anchor graph (variant)
      about: Anchor graph regularization (Liu et al. 2010)
      counterpart: knn
      departures: [normalizes class mass by the positive scores only, shares one kernel
          width among all rows]
      n_anchors: auto
      n_nearest: 3
      gamma: 0.01
      random_state: 0
      grid:
        gamma: [0.001, 0.01, 0.1, 1.0]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: anchor_graph
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id027
      _target_: ssl_bench.SGC
      title: SGC (variant)
      about: Simple graph convolution (Wu et al. 2019)
      counterpart: ridge
      paper_method: sgc_paper
      departures: [takes ten personalized-PageRank steps instead of two plain ones,
        centers the features and clips outliers, selects the penalty by cross-validation]
      n_steps: 10
      keep: 0.1
      C: auto
      n_neighbors: 10
      grid:
        n_steps: [1, 2, 10]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: sgc
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id028
      _target_: ssl_bench.TSVM
      title: TSVM (variant)
      about: Linear transductive SVM (Joachims 1999; Sindhwani and Keerthi 2006)
      counterpart: svm
      departures: [squares the hinge loss and swaps many labels at once, drops outliers]
      C: 2.0
      unlabeled_weight: 1.0
      grid:
        C: [0.2, 2.0, 20.0]
        unlabeled_weight: [0.1, 1.0]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: tsvm
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id029
      _target_: ssl_bench.GaussianEM
      title: Gaussian EM (variant)
      about: One Gaussian per class, fitted by EM to all rows
      counterpart: ridge
      departures: [fits shrunk covariances to principal components, stops before class
          sizes drift]
      n_components: 50
      pooling: 1.0
      n_steps: 10
      early_stopping: true
      grid:
        n_components: [10, 50, 150]
        pooling: [1.0, 100.0]
        n_steps: [2, 10]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: em_gaussian
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id030
      _target_: ssl_bench.TriTraining
      title: Tri-training (variant)
      about: Three small forests that pseudo-label rows for each other (Zhou and Li
        2005)
      counterpart: forest
      departures: [five extremely randomized trees per classifier in place of C4.5,
        keeps every class in each bootstrap sample, averages the three classifiers'
          votes]
      n_trees: 5
      random_state: 0
      grid:
        n_trees: [5, 30]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: tri_training
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id031
      _target_: label_spreading
      title: LabelSpreading
      about: scikit-learn's LabelSpreading, on its neighbor graph
      counterpart: knn
      transductive: true
      kernel: knn
      n_neighbors: 10
      alpha: 0.9
      max_iter: 5000
      grid:
        alpha: [0.5, 0.9, 0.99]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: label_spreading
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id032
      _target_: sklearn.semi_supervised.SelfTrainingClassifier
      title: Self-training
      about: scikit-learn's self-training of logistic regression
      counterpart: ridge
      threshold: 0.75
      estimator:
        _target_: sklearn.pipeline.Pipeline
        steps:
        - - scale
          - {_target_: range_scaler}
        - - classify
          - {_target_: logistic_regression, C: 10.0, max_iter: 2000}
      grid:
        threshold: [0.6, 0.75, 0.9]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: self_training
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id033
      _target_: ssl_bench.LabeledOnly
      title: Linear SVM
      about: Linear SVM on the labeled rows only
      rescale: true
      estimator: {_target_: linear_svm, C: 10.0}
      grid:
        estimator__C: [1.0, 10.0, 100.0, 1000.0]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: svm
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id034
      _target_: ssl_bench.LabeledOnly
      title: RBF SVM
      about: SVM with an RBF kernel on the labeled rows only
      rescale: true
      estimator: {_target_: sklearn.svm.SVC, C: 10.0, gamma: 0.5}
      grid:
        estimator__C: [1.0, 10.0, 100.0]
        estimator__gamma: [0.1, 0.5, 2.0]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: svm_rbf
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id035
      _target_: ssl_bench.LabeledOnly
      title: Random forest
      about: Random forest on the labeled rows only
      rescale: columns
      estimator: {_target_: sklearn.ensemble.RandomForestClassifier, n_estimators: 100,
        max_features: sqrt, random_state: 0}
      grid:
        estimator__max_features: [log2, sqrt, 0.3]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: forest
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id036
      _target_: ssl_bench.LabeledOnly
      title: Ridge
      about: Ridge regression on the labeled rows only
      rescale: true
      estimator: {_target_: sklearn.linear_model.RidgeClassifier, alpha: 0.3, tol: 1.0e-05}
      grid:
        estimator__alpha: [0.001, 0.01, 0.1, 0.3, 1.0, 3.0, 10.0]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: ridge
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id037
      _target_: ssl_bench.LabeledOnly
      title: kNN
      about: Nearest neighbors among the labeled rows only
      estimator: {_target_: sklearn.neighbors.KNeighborsClassifier, n_neighbors: 1,
        weights: distance}
      grid:
        estimator__n_neighbors: [1, 3, 5, 10]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: knn
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id038
      _target_: ssl_bench.LabeledOnly
      title: AdaBoost (deep trees)
      about: AdaBoost (SAMME) of deep randomized trees, on the labeled rows only
      departures: [extremely randomized trees of depth 16 in place of stumps]
      paper_method: adaboost_paper
      estimator: {_target_: boosted_trees, max_depth: 16, n_estimators: 50, random_state: 0}
      grid:
        estimator__max_depth: [8, 16, 32]
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: adaboost
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id039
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
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: gcn
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id040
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
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: appnp
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id001
    corruption: *id002
    protocol: *id003
    method: &id041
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
  given:
    dataset: cora
    corruption: none
    protocol: transductive
    method: sgc_paper
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: &id009 {_target_: catalog, name: citeseer, preprocess: tfidf}
    corruption: *id002
    protocol: *id003
    method: *id008
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: auto
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id010
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id011
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id012
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: ssgsr
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id013
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: ssgsr_1
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id014
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: gsr
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id015
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id016
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: cm
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id017
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: random_walk
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id018
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: poisson
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id019
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: poisson_mbo
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id020
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: potts
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id021
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id022
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: fme
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id023
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: aee
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id024
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: laprls
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id025
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: asl
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id026
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: anchor_graph
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id027
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: sgc
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id028
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: tsvm
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id029
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: em_gaussian
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id030
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: tri_training
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id031
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: label_spreading
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id032
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: self_training
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id033
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: svm
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id034
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: svm_rbf
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id035
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: forest
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id036
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: ridge
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id037
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: knn
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id038
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: adaboost
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id039
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: gcn
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id040
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: appnp
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
- configs:
    dataset: *id009
    corruption: *id002
    protocol: *id003
    method: *id041
    tuning: *id004
    probe: *id005
    preprocess: *id006
  given:
    dataset: citeseer
    corruption: none
    protocol: transductive
    method: sgc_paper
    tuning: fixed
    probe: none
    preprocess: tfidf
    seed: 0
    share_work: true
    protocol.per_class: *id007
    protocol.repeats: 10
    probabilities: false
