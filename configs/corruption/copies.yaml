_target_: copies
title: The training rows repeated, for timing
times: 2
