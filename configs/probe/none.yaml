_target_: no_probe
title: Save the scores only
