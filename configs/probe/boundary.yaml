_target_: boundary
title: Save the points, weights and boundary of a linear model in two dimensions
