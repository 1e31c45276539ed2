"""The cache of trial results. A result is reused only if all its inputs are known to be equal."""
