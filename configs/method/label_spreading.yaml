_target_: label_spreading # scikit-learn's, with ties that do not depend on the row order
title: LabelSpreading
about: scikit-learn's LabelSpreading, on its neighbor graph
counterpart: knn
transductive: true
kernel: knn # the default kernel is n x n, and its width ignores the unit of X
n_neighbors: 10
alpha: 0.9
max_iter: 5000
grid:
  alpha: [0.5, 0.9, 0.99]
