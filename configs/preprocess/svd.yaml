_target_: svd
title: Truncated SVD, then unit-length rows
n_components: 100
