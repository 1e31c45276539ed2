_target_: ssl_bench.GSR
title: GSR (variant)
about: Group sparse representation, by the labeled rows only (Gao et al., eq. 1)
departures:
  - with lam=auto, remaps rows of varying norm or few features
  - weights groups by size on remapped rows
lam: auto
grid:
  lam: [0.003, 0.01, 0.03, 0.1, 0.3]
