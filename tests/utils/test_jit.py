import subprocess
import sys

HEADER = "from ssl_bench.utils.jit import jit_compile\n"
CALLER = """from callee import add_offset
from constants import FACTOR
@jit_compile()
def compute(x):
    return FACTOR * add_offset(x)
"""
CALLEE = "@jit_compile()\ndef add_offset(x):\n    return x + {}\n"
PROGRAM = "from caller import compute; print(compute(1), len(compute.stats.cache_hits))"


def test_edit_to_a_callee_or_constant_in_another_file_takes_effect(tmp_path):
    def run_program(offset, factor):
        """Return the result, and whether the caller's machine code came from the cache."""
        (tmp_path / "callee.py").write_text(HEADER + CALLEE.format(offset))
        (tmp_path / "constants.py").write_text(f"FACTOR = {factor}")
        output = subprocess.check_output([sys.executable, "-B", "-c", PROGRAM], cwd=tmp_path)
        return tuple(map(int, output.split()))

    (tmp_path / "caller.py").write_text(HEADER + CALLER)
    assert run_program(offset=1, factor=1) == (2, 0)
    assert run_program(offset=1, factor=1) == (2, 1)
    assert run_program(offset=2, factor=1) == (3, 0)
    assert run_program(offset=2, factor=5) == (15, 0)
