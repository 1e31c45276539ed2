"""One trial: a method, at one setting, on one split."""
