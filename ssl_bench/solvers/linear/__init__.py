"""Weighted ridge regression, and the linear models that are fitted by iterating it."""
