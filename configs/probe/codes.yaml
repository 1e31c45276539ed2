_target_: codes
title: Save an image of Z_LU and its group sparsity
