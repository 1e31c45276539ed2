"""The dataset catalogue, installed as ``ssl_bench.catalog``."""
