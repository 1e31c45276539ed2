format: 1
name: capped_fig4
title: 'Capped paper, Fig. 4: time on copies of the data, at 20% labels'
figure: {kind: sweep, x: corruption.times, xlabel: Copies of the training rows, y: seconds}
published: null
jobs:
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: jaffe, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: usps, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: msra50, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: yaleb, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: cmu_pie, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: gfhf
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: l1_semi
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: fme
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: asl
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 2}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 2
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 4}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 4
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 8}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 8
    protocol.labeled: [0.2]
    protocol.repeats: 1
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: palm, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Copies, title: 'The training
        rows repeated, for timing', times: 16}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on two thirds of the rows, partly labeled; score the unlabeled
        and the test rows
      train: 0.6666666666666666
      labeled: [0.2]
      per_class: null
      repeats: 1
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
    corruption: copies
    protocol: holdout
    method: capped_l2p
    tuning: fixed
    probe: none
    preprocess: unit
    seed: 0
    share_work: false
    corruption.times: 16
    protocol.labeled: [0.2]
    protocol.repeats: 1
