_target_: no_preprocessing
title: The features as they are
