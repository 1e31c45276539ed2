_target_: fixed
title: The method's defaults
