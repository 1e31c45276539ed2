"""Resolving overrides and config files to an experiment, and instantiating its configs."""
