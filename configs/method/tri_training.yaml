_target_: ssl_bench.TriTraining
title: Tri-training (variant)
about: Three small forests that pseudo-label rows for each other (Zhou and Li 2005)
counterpart: forest
departures:
  - five extremely randomized trees per classifier in place of C4.5
  - keeps every class in each bootstrap sample
  - averages the three classifiers' votes
n_trees: 5
random_state: 0
grid:
  n_trees: [5, 30]
