_target_: outliers
title: Two Gaussian classes in the plane with twenty outliers, generated as for the capped paper's Fig. 2
seed: 0
preprocess: none
