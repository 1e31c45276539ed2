"""Measuring the peak memory of a fit, from the resident set size that Linux reports."""

import ctypes
import re
from collections.abc import Callable
from pathlib import Path


def start_memory_measurement() -> Callable[[], float | None]:
    """Return a function that gives the peak growth of resident memory since now, in bytes.

    It gives None on systems other than Linux with glibc.
    """
    try:
        # Without this, a fit would reuse resident memory that earlier ones freed, and show none.
        ctypes.CDLL("libc.so.6").malloc_trim(0)
        Path("/proc/self/clear_refs").write_text("5")  # resets VmHWM; see proc_pid_clear_refs(5)
        start = _read_high_water_mark()
    except OSError, AttributeError:
        return lambda: None
    return lambda: max(_read_high_water_mark() - start, 0)


def _read_high_water_mark() -> int:
    [kibibytes] = re.findall(rb"VmHWM:\s*(\d+)", Path("/proc/self/status").read_bytes())
    return 1024 * int(kibibytes)
