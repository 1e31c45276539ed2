import tomllib
from pathlib import Path

import pytest

from ssl_bench.utils.validation import (
    InputError,
    Interval,
    format_install_command,
    make_unknown_choice_error,
)


@pytest.mark.parametrize("value", [0, 11, 10**400, float("nan"), "3", True])
def test_interval_names_the_parameter_and_the_bounds(value):
    with pytest.raises(InputError, match=r"^k=.* must be a number in \(0, 10\]"):
        Interval(0, 10, "(]").validate("k", value)


@pytest.mark.parametrize(
    ("name", "expected"), [("upss", "usps"), ("pubmed", "planetoid_pubmed"), ("mnist", None)]
)
def test_only_a_similar_choice_is_suggested(name, expected):
    message = str(
        make_unknown_choice_error("dataset", name, ["usps", "spambase", "planetoid_pubmed"])
    )
    assert f"Did you mean '{expected}'" in message if expected else "Did you mean" not in message


@pytest.mark.parametrize("extra", ["dask", "embed", "hdf5"])
def test_install_command_lists_the_packages_of_the_extra(extra):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    expected = [f'"{requirement}"' for requirement in project["optional-dependencies"][extra]]
    assert format_install_command(extra).split() == ["pip", "install", *expected]
