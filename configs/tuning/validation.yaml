_target_: validation
title: Selected on each split by the score on its validation rows
max_settings: 50 # a larger grid is sampled, at about the cost of tuning=cv; null tries all of it
