_target_: ssl_bench.SSGSR
title: SS-GSR-1 (variant)
about: SS-GSR-1, which regroups the labeled rows and then runs gsr (Gao et al., model 4)
departures:
  - truncates codes in place of the rank constraint
  - regroups by a vote anchored to the given labels
  - weights groups by size, and rescales rows as gsr does
model: 4
lam: auto
solver: fast
anchor: 0.65
grid:
  lam: [0.003, 0.01, 0.03, 0.1, 0.3]
  anchor: [0.5, 0.65, 0.8]
