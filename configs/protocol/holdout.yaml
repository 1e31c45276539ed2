_target_: holdout
title: Train on two thirds of the rows, partly labeled; score the unlabeled and the test rows
train: 0.6666666666666666
labeled: [0.1, 0.2, 0.4, 0.8] # fractions of the training rows
per_class: null # label counts per class
repeats: 30
stratified: true
unlabeled: null # the number of unlabeled training rows to keep
validation: null # the number of unlabeled training rows to use as validation rows
