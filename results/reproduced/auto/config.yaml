format: 1
name: auto
title: auto beside the labeled-only models, with 10% labels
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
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
      repeats: 30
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
    protocol.repeats: 30
