_target_: standardise_unit
title: Standardized columns, then unit-length rows
