_target_: imbalance
title: Class imbalance among the unlabeled rows
ratio: 10 # one class keeps all of its unlabeled rows, and the rarest keeps 1 / ratio
