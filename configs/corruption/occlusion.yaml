_target_: occlusion
title: A square block over some training images
share: 0.2
side: 0.3333333333333333 # of the image's side
fill: noise # or black
