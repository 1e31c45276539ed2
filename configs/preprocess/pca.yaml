_target_: pca
title: Principal components
n_components: 0.95 # a count, or below 1 the fraction of variance to keep
