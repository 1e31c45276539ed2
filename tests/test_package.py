"""The package as its users' installers and editors see it."""

import ast
import inspect
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from numpydoc.validate import validate

import ssl_bench

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
# A missing extended summary, See Also or example; a summary on the first line, or of any wording.
STYLE_ONLY = {"ES01", "SA01", "EX01", "GL01", "GL02", "SS05", "SS06", "RT02", "RT03"}


def iter_public_callables():
    for name in ssl_bench.__all__:
        value = getattr(ssl_bench, name)
        yield f"{value.__module__}.{name}"
        for member, function in inspect.getmembers(value, inspect.isfunction):
            if not member.startswith("_") and function.__module__.startswith("ssl_bench."):
                yield f"{function.__module__}.{function.__qualname__}"


@pytest.mark.parametrize("name", sorted(set(iter_public_callables())))
def test_docstrings_are_valid_numpydoc(name):
    errors = [error for error in validate(name)["errors"] if error[0] not in STYLE_ONLY]
    assert [e for e in errors if e[0] != "GL08" or not name.endswith("__init__")] == []


def test_version_matches_the_changelog_and_citation():
    newest = re.search(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE)[1]
    assert ssl_bench.__version__ == newest
    assert f"version: {newest}\n" in (ROOT / "CITATION.cff").read_text()


def test_declared_dependencies_equal_the_imported_ones():
    def parse_names(requirements):
        return {re.match(r"[\w.-]+", text)[0].lower().replace("_", "-") for text in requirements}

    nodes = [n for p in ROOT.glob("ssl_bench/**/*.py") for n in ast.walk(ast.parse(p.read_bytes()))]
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [
        alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names
    ]
    packages = {module.partition(".")[0] for module in modules} - {
        *sys.stdlib_module_names,
        "ssl_bench",
    }
    distributions = packages_distributions()
    imported = parse_names(distributions.get(package, [package])[0] for package in packages)
    extras = PROJECT["project"]["optional-dependencies"]
    declared = (
        PROJECT["project"]["dependencies"] + extras["dask"] + extras["embed"] + extras["hdf5"]
    )
    assert imported == parse_names(declared)


def test_harness_and_linear_methods_import_no_numba():
    code = (
        "import sys, ssl_bench; ssl_bench.run, ssl_bench.CappedL2p; print('numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
