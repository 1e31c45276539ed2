"""Linear models that need no graph."""
