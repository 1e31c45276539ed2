_target_: label_noise
title: A fraction of the labels changed to another class
share: 0.2
