_target_: pixels
title: Pixel values scaled to [0, 1]
