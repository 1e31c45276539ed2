import pytest

from ssl_bench.config.instantiate import build_method
from ssl_bench.labeling.api import label_file
from ssl_bench.labeling.pipeline import LabelingOptions


@pytest.fixture(scope="session")
def label_with_ridge():
    """A function that labels the column "kind" of one file and writes another."""
    ridge = build_method("ridge")

    def run_label(source, out, **options):
        return label_file(source, out, LabelingOptions("kind", ridge, **options))

    return run_label


@pytest.fixture(autouse=True)
def isolate_output_records(tmp_path_factory, monkeypatch):
    directory = tmp_path_factory.getbasetemp() / "cache"
    monkeypatch.setattr("ssl_bench.labeling.writers.overwrite.user_cache_path", lambda _: directory)
