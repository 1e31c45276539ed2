_target_: kfold
title: Stratified cross-validation with every training row labeled
folds: 10
repeats: 1 # repetitions of the cross-validation
subsample: null # the number of rows to keep, divided equally among the classes
