_target_: holdout
title: Train on all rows, partly labeled; score the unlabeled ones
train: 1
labeled: [0.05, 0.1, 0.15, 0.2, 0.25, 0.3] # fractions of the rows
per_class: null # label counts per class
repeats: 100
stratified: true
unlabeled: null # needs test rows, so `train` must be below 1
validation: null # the number of unlabeled rows to use as validation rows
