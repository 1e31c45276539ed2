"""Transductive methods that propagate labels over a graph."""
