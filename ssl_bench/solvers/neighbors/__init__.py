"""Exact and approximate Euclidean nearest-neighbor search."""
