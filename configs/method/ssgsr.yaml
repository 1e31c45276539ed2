_target_: ssl_bench.SSGSR
title: SS-GSR (variant)
about: Semi-supervised group sparse representation (Gao et al., model 5)
counterpart: gsr
departures:
  - codes each row by its nearest neighbors after whitening
  - weights the penalty by each atom's angle
  - weights each code by its nearest atom's cosine
  - replaces the rank constraint by a growing penalty
  - normalizes class mass on sharpened scores
  - stops before class sizes drift
  - falls back to GSR on held-out labels
paper_method: ssgsr_paper
model: 5
lam: auto
solver: fast
n_neighbors: 20
class_mass: true
safeguards: true
grid:
  lam: [0.2, 0.5, 2.0]
  n_neighbors: [10, 20, 40]
