_target_: open_set
title: Unlabeled rows from unknown classes, which are not scored
share: 0.3 # of the unlabeled rows
unknown: 0.4 # the fraction of the classes that are unknown
