"""Every command as a user runs it: wall time and peak memory, cold and warm."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from isolated import get_megabytes, run_in_new_process
from timing import Rows, run_sections

COMMANDS = [
    "--help",
    "list",
    "fetch digits",
    "run method=capped_l2p --out one",
    "run --out all",
    "run --data 10000.csv --target label method=capped_l2p,gfhf protocol.repeats=2 --out own",
    "report all",
    "splits all",
    "check one",
    "label 1000.csv --target label --out labeled.csv",
]


def write_table(directory: str, n_rows: int) -> None:
    # Imported here, in a process of its own: a command's peak memory counts its parent's.
    import numpy as np
    import pandas as pd
    from problems import make_synthetic_problem

    X, y, _ = make_synthetic_problem(n_rows, 50, 5)
    table = pd.DataFrame(X.round(4)).add_prefix("x")
    labels = np.array([*"abcde", ""])[y]
    table.assign(label=labels).to_csv(Path(directory, f"{n_rows}.csv"), index=False)


def measure_command(command: str, directory: str, **environment: str) -> tuple[float, float]:
    """Return the wall seconds, and the peak megabytes of the command's largest process."""
    start, arguments = (
        time.perf_counter(),
        [sys.executable, "-P", "-m", "ssl_bench", *command.split()],
    )
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(arguments, cwd=directory, env=os.environ | environment, **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"ssl-bench {command} failed")
    return time.perf_counter() - start, get_megabytes(usage)


def time_commands() -> Rows:
    """Cold: no compiled code is cached before the first command, and no trial is stored."""
    rows = []
    with tempfile.TemporaryDirectory() as directory:
        run_in_new_process(write_table, directory, 1000)
        run_in_new_process(write_table, directory, 10_000)
        for command in COMMANDS:
            cold, memory = measure_command(command, directory, NUMBA_CACHE_DIR=directory)
            Path(directory, "labeled.csv").unlink(missing_ok=True)
            warm = measure_command(command, directory, NUMBA_CACHE_DIR=directory)[0]
            rows.append({"command": command, "cold": cold, "warm": warm, "MB": round(memory)})
    return rows


def time_workers() -> Rows:
    """Wall seconds of a one-trial run and of a longer one, by the number of worker processes."""
    commands = {
        "one trial": "run method=capped_l2p protocol.labeled=0.1 protocol.repeats=1",
        "default run": "run",
    }
    rows = []
    with tempfile.TemporaryDirectory() as directory:
        measure_command("run protocol.repeats=1", directory)  # compiles
        for name, command in commands.items():
            seconds = {
                f"--jobs {jobs}": measure_command(f"{command} --fresh --jobs {jobs}", directory)[0]
                for jobs in (1, 2)
            }
            rows.append({"run": name} | seconds)
    return rows


def time_large_tables() -> Rows:
    """`label` on a CSV of 50 columns with a tenth of its rows labeled."""
    rows = []
    with tempfile.TemporaryDirectory() as directory:
        for n_rows in (100_000, 1_000_000):
            run_in_new_process(write_table, directory, n_rows)
            seconds, memory = measure_command(
                f"label {n_rows}.csv --target label --out l{n_rows}.csv", directory
            )
            rows.append({"rows": n_rows, "seconds": seconds, "MB": round(memory)})
    return rows


if __name__ == "__main__":
    run_sections(time_commands, time_workers, time_large_tables)
