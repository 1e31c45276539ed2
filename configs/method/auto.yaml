_target_: ssl_bench.AutoSSL
title: Auto
about: A stacking ensemble with no hyperparameters (ours, not in the papers)
counterpart: forest
standardise: auto
