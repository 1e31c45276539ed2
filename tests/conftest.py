import logging
import os
from functools import cache
from types import SimpleNamespace

import pytest
from hypothesis import settings
from threadpoolctl import threadpool_limits

from ssl_bench.cli.app import main
from ssl_bench.data.catalog import find_entry
from ssl_bench.data.download import get_data_directory
from ssl_bench.data.loaders import load_dataset

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=15, database=None)
settings.load_profile("seeded")
threadpool_limits(1)


@pytest.fixture(scope="session")
def real_dataset():
    """Return a loader of catalog datasets. It never downloads, and in CI it fails, not skips."""

    @cache
    def load(name):
        if not all((get_data_directory() / file.name).exists() for file in find_entry(name).files):
            abort = pytest.fail if os.environ.get("SSL_BENCH_REQUIRE_DATA") else pytest.skip
            abort(f"the files of {name} are absent: run `ssl-bench fetch {name}`")
        return load_dataset(name)

    return load


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Return a function that runs ``ssl-bench`` in this process, in an empty directory."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("signal.signal", lambda *arguments: None)
    monkeypatch.setattr(logging.getLogger("ssl_bench"), "handlers", [])

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["ssl-bench", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit_info:
            main()
        output = capsys.readouterr()
        return SimpleNamespace(status=exit_info.value.code, out=output.out, err=output.err)

    return run
