_target_: ../my_method.py:SeededKMeans # relative to the --config-dir
title: Seeded k-means
counterpart: ridge
max_iter: 2
grid:
  max_iter: [1, 2, 10]
