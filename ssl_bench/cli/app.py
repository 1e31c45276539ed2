"""The ``ssl-bench`` program. Commands import numerical code only when they run."""

import atexit
import gc
import logging
import signal
import sys
from collections import Counter
from io import TextIOWrapper
from typing import Any

import typer
from typer.core import TyperCommand, TyperOption

from ssl_bench.cli import check, fetch, label, listing, report, run, splits
from ssl_bench.utils.validation import InputError

app = typer.Typer(
    help="Benchmark classical semi-supervised classifiers.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


class _StrictCommand(TyperCommand):
    """Refuses a repeated single-valued option, whose first value would be silently ignored."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        counts = Counter(argument.partition("=")[0] for argument in args)
        for option in self.params:
            takes_one = isinstance(option, TyperOption) and not (option.multiple or option.is_flag)
            if takes_one and sum(counts[name] for name in option.opts) > 1:
                raise InputError(f"{option.opts[0]} is given twice, and takes one value.")
        return super().parse_args(ctx, args)


app.command(cls=_StrictCommand)(run.run)
app.command("list", cls=_StrictCommand)(listing.list_choices)
for command in (fetch.fetch, report.report, check.check, label.label, splits.splits):
    app.command(cls=_StrictCommand)(command)


def main() -> None:
    # At the default threshold, garbage collection takes a third of a short command's time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, TextIOWrapper):  # its encoding may not cover a class name
        sys.stdout.reconfigure(errors="backslashreplace")
    log = logging.getLogger("ssl_bench")
    log.handlers = [logging.StreamHandler()]
    log.setLevel(logging.INFO)
    # A scheduler's SIGTERM should save results and stop the workers, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        app(prog_name="ssl-bench")
    except InputError as error:
        typer.echo(f"Error: {error}", err=True)
        sys.exit(2)
