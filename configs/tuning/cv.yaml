_target_: cv
title: Selected on each split by cross-validation on its labeled rows
folds: 5
max_settings: 24 # a larger grid is sampled; null tries all of it
race: true # successive halving: drop the worse half of the settings after each fold
