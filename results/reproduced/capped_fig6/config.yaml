format: 1
name: capped_fig6
title: 'Capped paper, Fig. 6: accuracy over lam and eps, with p = 1, at 20% labels'
figure: {kind: heatmap, x: method.lam, y: method.eps}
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 1.0e-05
      grid: {}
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
    method.p: 1.0
    method.lam: 1.0e-05
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.0001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.0001
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.001
      grid: {}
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
    method.p: 1.0
    method.lam: 0.001
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.01
      grid: {}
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
    method.p: 1.0
    method.lam: 0.01
    method.eps: 1.4
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.6
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 0.6
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 0.8
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 0.8
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.0
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 1.0
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.2
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 1.2
    protocol.labeled: [0.2]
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
      labeled: [0.2]
      per_class: null
      repeats: 5
      stratified: true
    method:
      _target_: ssl_bench.CappedL2p
      title: Capped l2,p regression (Zhang et al. 2019)
      p: 1.0
      eps: 1.4
      lam: 0.1
      grid: {}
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
    method.p: 1.0
    method.lam: 0.1
    method.eps: 1.4
    protocol.labeled: [0.2]
    protocol.repeats: 5
