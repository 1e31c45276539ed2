_target_: official
title: The dataset's own splits, or its own training and test rows
counts: null # the official label counts to run; by default all
labeled: null # where only the training and test rows are fixed; by default as under holdout
per_class: null
repeats: null # by default every official split, or 30 label samples; on a single split, seeds
stratified: true
unlabeled: null # the number of unlabeled training rows to keep
validation: null # `official`, or the number to sample; by default those of a split with fixed labels
inductive: null # true keeps the test rows out of the fit; by default true unless there is a graph
