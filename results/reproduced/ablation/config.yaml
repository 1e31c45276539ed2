format: 1
name: ablation
title: capped_balanced with one part changed at a time, with 10% labels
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
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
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
    dataset: caltech7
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
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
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
    dataset: pendigits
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
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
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
    dataset: optdigits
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
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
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
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: holdout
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
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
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
      balance: none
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
    method.balance: none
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
      balance: none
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
    method.balance: none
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
      balance: none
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
    method.balance: none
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
      balance: none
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
    method.balance: none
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
      balance: none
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
    method.balance: none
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
      balance: none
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
    method.balance: none
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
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
      balance: none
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
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.balance: none
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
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
      balance: none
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
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.balance: none
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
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
      balance: none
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
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.balance: none
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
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
      balance: none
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
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.balance: none
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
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
      balance: none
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
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.balance: none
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
      self_paced: false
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
    method.self_paced: false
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
      self_paced: false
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
    method.self_paced: false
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
      self_paced: false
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
    method.self_paced: false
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
      self_paced: false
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
    method.self_paced: false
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
      self_paced: false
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
    method.self_paced: false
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
      self_paced: false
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
    method.self_paced: false
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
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
      self_paced: false
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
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
    method.self_paced: false
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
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
      self_paced: false
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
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
    method.self_paced: false
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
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
      self_paced: false
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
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
    method.self_paced: false
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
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
      self_paced: false
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.self_paced: false
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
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
      self_paced: false
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.self_paced: false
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
      share: 1.0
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
    method.share: 1.0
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
      share: 1.0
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
    method.share: 1.0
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
      share: 1.0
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
    method.share: 1.0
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
      share: 1.0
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
    method.share: 1.0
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
      share: 1.0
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
    method.share: 1.0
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
      share: 1.0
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
    method.share: 1.0
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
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
      share: 1.0
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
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
    method.share: 1.0
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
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
      share: 1.0
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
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
    method.share: 1.0
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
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
      share: 1.0
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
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
    method.share: 1.0
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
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
      share: 1.0
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.share: 1.0
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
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
      share: 1.0
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.share: 1.0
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
      whiten: null
      n_landmarks: 0
      n_neighbors: 0
      grid:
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
    method.whiten: null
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
      whiten: null
      n_landmarks: 0
      n_neighbors: 0
      grid:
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
    method.whiten: null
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
      whiten: null
      n_landmarks: 0
      n_neighbors: 0
      grid:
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
    method.whiten: null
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
      whiten: null
      n_landmarks: 0
      n_neighbors: 0
      grid:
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
    method.whiten: null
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
      whiten: null
      n_landmarks: 0
      n_neighbors: 0
      grid:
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
    method.whiten: null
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
      whiten: null
      n_landmarks: 0
      n_neighbors: 0
      grid:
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
    method.whiten: null
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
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
      whiten: null
      n_landmarks: 0
      n_neighbors: 0
      grid:
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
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
    method.whiten: null
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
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
      whiten: null
      n_landmarks: 0
      n_neighbors: 0
      grid:
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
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
    method.whiten: null
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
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
      whiten: null
      n_landmarks: 0
      n_neighbors: 0
      grid:
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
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
    method.whiten: null
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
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
      whiten: null
      n_landmarks: 0
      n_neighbors: 0
      grid:
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.whiten: null
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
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
      whiten: null
      n_landmarks: 0
      n_neighbors: 0
      grid:
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.whiten: null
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
      whiten: 0.1
      n_landmarks: 0
      n_neighbors: 0
      grid:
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
    method.whiten: 0.1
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
      whiten: 0.1
      n_landmarks: 0
      n_neighbors: 0
      grid:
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
    method.whiten: 0.1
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
      whiten: 0.1
      n_landmarks: 0
      n_neighbors: 0
      grid:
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
    method.whiten: 0.1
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
      whiten: 0.1
      n_landmarks: 0
      n_neighbors: 0
      grid:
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
    method.whiten: 0.1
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
      whiten: 0.1
      n_landmarks: 0
      n_neighbors: 0
      grid:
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
    method.whiten: 0.1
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
      whiten: 0.1
      n_landmarks: 0
      n_neighbors: 0
      grid:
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
    method.whiten: 0.1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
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
      whiten: 0.1
      n_landmarks: 0
      n_neighbors: 0
      grid:
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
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
    method.whiten: 0.1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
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
      whiten: 0.1
      n_landmarks: 0
      n_neighbors: 0
      grid:
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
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
    method.whiten: 0.1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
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
      whiten: 0.1
      n_landmarks: 0
      n_neighbors: 0
      grid:
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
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
    method.whiten: 0.1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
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
      whiten: 0.1
      n_landmarks: 0
      n_neighbors: 0
      grid:
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.whiten: 0.1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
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
      whiten: 0.1
      n_landmarks: 0
      n_neighbors: 0
      grid:
        n_landmarks: [0, 1000]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.whiten: 0.1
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
      n_landmarks: 1000
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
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
    method.n_landmarks: 1000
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
      n_landmarks: 1000
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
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
    method.n_landmarks: 1000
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
      n_landmarks: 1000
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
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
    method.n_landmarks: 1000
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
      n_landmarks: 1000
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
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
    method.n_landmarks: 1000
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
      n_landmarks: 1000
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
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
    method.n_landmarks: 1000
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
      n_landmarks: 1000
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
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
    method.n_landmarks: 1000
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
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
      n_landmarks: 1000
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: caltech7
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
    method.n_landmarks: 1000
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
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
      n_landmarks: 1000
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: pendigits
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
    method.n_landmarks: 1000
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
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
      n_landmarks: 1000
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.unit, title: Rows scaled to unit
        length}
  given:
    dataset: optdigits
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
    method.n_landmarks: 1000
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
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
      n_landmarks: 1000
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: reuters
    corruption: none
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.n_landmarks: 1000
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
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
      n_landmarks: 1000
      n_neighbors: 0
      grid:
        whiten: [null, 1.0, 0.1]
        lam: [0.1, 0.5]
    tuning: {_target_: ssl_bench.experiment.tuning.Fixed, title: The method's defaults}
    probe: {_target_: ssl_bench.experiment.probes.Probe, title: Keep the scores only}
    preprocess: {_target_: ssl_bench.data.preprocess.tfidf_svd, title: 'Tf-idf, truncated
        SVD, then unit-length rows', n_components: 100}
  given:
    dataset: webkb4
    corruption: none
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.n_landmarks: 1000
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
      n_neighbors: 7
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
    method.n_neighbors: 7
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
      n_neighbors: 7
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
    method.n_neighbors: 7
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
      n_neighbors: 7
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
    method.n_neighbors: 7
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
      n_neighbors: 7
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
    method.n_neighbors: 7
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
      n_neighbors: 7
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
    method.n_neighbors: 7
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
      n_neighbors: 7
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
    method.n_neighbors: 7
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: caltech7, preprocess: unit}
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
      n_neighbors: 7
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
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.n_neighbors: 7
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: pendigits, preprocess: unit}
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
      n_neighbors: 7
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
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.n_neighbors: 7
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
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
      n_neighbors: 7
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
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.n_neighbors: 7
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: reuters, preprocess: tfidf_svd}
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
      n_neighbors: 7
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
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.n_neighbors: 7
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: webkb4, preprocess: tfidf_svd}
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
      n_neighbors: 7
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
    protocol: holdout
    method: capped_balanced
    tuning: fixed
    probe: none
    preprocess: tfidf_svd
    seed: 0
    share_work: true
    protocol.labeled: [0.1]
    protocol.repeats: 5
    method.n_neighbors: 7
