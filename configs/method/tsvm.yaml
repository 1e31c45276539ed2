_target_: ssl_bench.TSVM
title: TSVM (variant)
about: Linear transductive SVM (Joachims 1999; Sindhwani and Keerthi 2006)
counterpart: svm
departures:
  - squares the hinge loss and swaps many labels at once
  - drops outliers
C: 2.0
unlabeled_weight: 1.0
grid:
  C: [0.2, 2.0, 20.0]
  unlabeled_weight: [0.1, 1.0]
