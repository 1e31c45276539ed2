"""Inductive models that are regularized or smoothed by a graph."""
