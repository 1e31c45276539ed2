"""Supervised baselines, which use only the labeled rows."""
