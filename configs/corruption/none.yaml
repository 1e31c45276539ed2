_target_: no_corruption
title: No corruption
