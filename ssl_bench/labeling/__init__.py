"""Predict the missing labels of a table."""
