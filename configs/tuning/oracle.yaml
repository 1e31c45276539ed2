_target_: oracle
title: For each column, the setting with the best mean score on its hidden labels
race: true # successive halving; false runs every setting on every split
