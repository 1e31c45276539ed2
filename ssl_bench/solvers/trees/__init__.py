"""Compiled tree ensembles.

AutoSSL fits each ensemble five times, often to a few dozen rows. scikit-learn's overhead per tree
would dominate such a fit, and with many labels its trees would dominate the memory.
"""
