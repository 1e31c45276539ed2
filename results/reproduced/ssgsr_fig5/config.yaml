format: 1
name: ssgsr_fig5
title: 'GSR paper, Fig. 5: OPTDIGITS with 5 to 30% labels'
figure:
  kind: labels
  metrics: [accuracy_one_vs_rest, macro_precision, macro_recall]
published: null
jobs:
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.05, 0.1, 0.15, 0.2, 0.25, 0.3]
      per_class: null
      repeats: 100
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
  given: {dataset: optdigits, corruption: none, protocol: transductive, method: gfhf,
    tuning: fixed, probe: none, preprocess: unit, seed: 0, share_work: true}
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.05, 0.1, 0.15, 0.2, 0.25, 0.3]
      per_class: null
      repeats: 100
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
  given: {dataset: optdigits, corruption: none, protocol: transductive, method: cm,
    tuning: fixed, probe: none, preprocess: unit, seed: 0, share_work: true}
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.05, 0.1, 0.15, 0.2, 0.25, 0.3]
      per_class: null
      repeats: 100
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
  given: {dataset: optdigits, corruption: none, protocol: transductive, method: potts,
    tuning: fixed, probe: none, preprocess: unit, seed: 0, share_work: true}
- configs:
    dataset: {_target_: ssl_bench.data.builtin.load_dataset, name: optdigits, preprocess: unit}
    corruption: {_target_: ssl_bench.data.corruptions.Corruption, title: The data
        as they are}
    protocol:
      _target_: ssl_bench.experiment.splits.Holdout
      title: Train on all rows, partly labeled; score the unlabeled ones
      train: 1
      labeled: [0.05, 0.1, 0.15, 0.2, 0.25, 0.3]
      per_class: null
      repeats: 100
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
  given: {dataset: optdigits, corruption: none, protocol: transductive, method: ssgsr,
    tuning: fixed, probe: none, preprocess: unit, seed: 0, share_work: true}
