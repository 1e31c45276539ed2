"""Transformers from tables and raw features to a method's feature matrix."""
