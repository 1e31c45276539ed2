"""The papers' figures, installed as ``ssl_bench.published``."""
