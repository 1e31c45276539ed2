_target_: standardise
title: Columns scaled to mean 0 and variance 1
