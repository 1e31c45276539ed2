"""Copy finished runs of built-in experiments into results/reproduced, with the current tables.

    python scripts/record.py results/runs/capped_table1 ...

The trial cache and the predictions are not copied: they are large, and hold the datasets' labels.
"""

import shutil
import sys
from pathlib import Path

from ssl_bench.experiment.record.run_record import RunRecord
from ssl_bench.regression_check import RECORDED_RUNS_DIRECTORY, find_config_changes
from ssl_bench.report.run_output import render_run_files


def record_run(directory: Path) -> None:
    record = RunRecord.read(directory)
    if record.n_failed or not all(cell.finished for cell in record.cells):
        sys.exit(f"{directory} is not complete. Run it again.")
    if changes := find_config_changes(record.experiment):
        sys.exit(f"{directory} did not run with the current configs: {changes[0]}")
    files = record.serialize_files() | render_run_files(record)
    target = RECORDED_RUNS_DIRECTORY / record.experiment.name
    shutil.rmtree(target, ignore_errors=True)
    target.mkdir()
    for name, content in files.items():
        if Path(name).suffix not in (".npz", ".pdf"):
            (target / name).write_bytes(content.encode() if isinstance(content, str) else content)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        record_run(Path(argument))
