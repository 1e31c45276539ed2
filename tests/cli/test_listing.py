import pytest

from ssl_bench.cli.fetch import fetch
from ssl_bench.cli.listing import list_choices
from ssl_bench.config.config_files import BUILT_IN_DIRECTORY
from ssl_bench.data import download as files
from ssl_bench.data.catalog import list_suites, load_catalog
from ssl_bench.utils.validation import InputError


def test_each_dataset_gets_one_line_under_its_suite(capsys):
    list_choices("datasets")
    words = [line.split()[0] for line in capsys.readouterr().out.splitlines()]
    assert {*load_catalog(), "outliers"} <= set(words)
    assert words[words.index("citation:") :][1:3] == ["cora", "citeseer"]
    assert len(words) < len(load_catalog()) + len(list_suites()) + 6


def test_dataset_shows_its_terms_and_files(capsys):
    list_choices("jaffe")
    out = capsys.readouterr().out
    assert "non-commercial" in out
    assert load_catalog()["jaffe"].files[0].sha256 in out


def test_fetch_takes_suites_and_checks_every_name_first(monkeypatch):
    fetched = []
    monkeypatch.setattr(files, "fetch_files", lambda entry: fetched.append(entry.name) or [])
    with pytest.raises(InputError, match="Did you mean 'uci'"):
        fetch(["usps", "ucl"])
    fetch(["citation,cora", "usps"])
    assert fetched == [*list_suites()["citation"], "usps"]


@pytest.mark.parametrize("kind", ["methods", "variant"])
def test_variant_shows_its_departures_and_paper_method(capsys, monkeypatch, tmp_path, kind):
    (tmp_path / "method").mkdir()
    (BUILT_IN_DIRECTORY / "config.yaml").copy_into(tmp_path)
    (tmp_path / "method/variant.yaml").write_text(
        "_target_: a.B\ndepartures: [early stopping, a kNN graph]\npaper_method: original\n"
    )
    monkeypatch.setattr("ssl_bench.config.config_files.BUILT_IN_DIRECTORY", tmp_path)
    list_choices(kind)
    output = capsys.readouterr().out
    assert "early stopping; a kNN graph" in output
    assert "method=original" in output
