"""The recorded runs that `ssl-bench check` compares with."""
