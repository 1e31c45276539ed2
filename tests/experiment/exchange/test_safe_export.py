"""``ssl-bench splits`` executes nothing that a run directory names.

Each payload only creates the file ``executed`` in the test's own directory.
"""

from pathlib import Path

import numpy as np
import pytest
import yaml

PAYLOAD = """
from pathlib import Path
Path("executed").touch()
def build(**arguments): ...
"""
TOUCH = {"_target_": "io:open", "file": "executed", "mode": "w"}


@pytest.fixture
def expected_output(cli):
    """Create the run ``run`` with a Python file in it, and return its exported splits."""
    overrides = ["method=ridge", "dataset=outliers", "protocol.labeled=0.2", "protocol.repeats=2"]
    assert cli("run", *overrides, "--jobs", "0", "--out", "run").status == 0
    Path("run/payload.py").write_text(PAYLOAD)
    return cli("splits", "run").out


def edit_config(group, changes):
    config = yaml.safe_load(Path("run/config.yaml").read_text())
    config["jobs"][0]["configs"][group] |= changes
    Path("run/config.yaml").write_text(yaml.safe_dump(config))


@pytest.mark.parametrize("has_stored_splits", [True, False])
def test_no_target_or_interpolation_in_the_config_is_executed(
    cli, expected_output, has_stored_splits
):
    if not has_stored_splits:
        Path("run/predictions.npz").unlink()
        assert cli("splits", "run").out == expected_output
    original = Path("run/config.yaml").read_text()
    file_target = {"_target_": f"{Path('run/payload.py').resolve()}:build"}
    for group, changes in [
        ("dataset", file_target | {"path": "run/payload.py"}),
        ("protocol", file_target),
        ("corruption", {"_target_": "run.payload:build"}),
        (
            "dataset",
            {"_target_": "ssl_bench.config.instantiate.instantiate_config", "config": TOUCH},
        ),
        ("dataset", {"_target_": "embed"}),
        ("dataset", {"seed": TOUCH}),
        ("protocol", {"labeled": [TOUCH]}),
        ("protocol", {"repeats": "${oc.decode:2}"}),
    ]:
        Path("run/config.yaml").write_text(original)
        edit_config(group, changes)
        result = cli("splits", "run")
        assert (result.status, result.out) == (
            (0, expected_output) if has_stored_splits else (2, "")
        )
        assert not Path("executed").exists()


def test_no_yaml_tag_or_pickle_is_executed(cli, expected_output):
    class Payload:
        def __reduce__(self):
            return Path("executed").touch, ()

    original = Path("run/config.yaml").read_text()
    Path("run/config.yaml").write_text(
        original + "x: !!python/object/apply:io.open [executed, w]\n"
    )
    assert cli("splits", "run").status == 2
    Path("run/config.yaml").write_text(original)
    with np.load("run/predictions.npz") as archive:
        names = archive.files
    np.savez("run/predictions.npz", **dict.fromkeys(names, np.array([Payload()])))
    assert cli("splits", "run").status == 2
    assert not Path("executed").exists()
