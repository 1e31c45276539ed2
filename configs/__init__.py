"""The Hydra config groups, installed as ``ssl_bench.configs``."""
