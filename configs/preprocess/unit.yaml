_target_: unit
title: Rows scaled to unit length
