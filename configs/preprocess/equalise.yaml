_target_: equalise
title: Each image with its histogram equalized, then unit-length rows
