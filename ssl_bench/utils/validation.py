"""Parameter constraints, and the errors and messages for invalid input."""

import math
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from numbers import Integral, Real
from pathlib import Path
from typing import Any


def format_name_list(names: Iterable[str], max_count: int = 8) -> str:
    """Join the distinct ``names`` with commas. Those past ``max_count`` are only counted."""
    distinct = list(dict.fromkeys(names))
    more = f" and {len(distinct) - max_count:,} more" if len(distinct) > max_count else ""
    return ", ".join(distinct[:max_count]) + more


class InputError(ValueError):
    """Invalid input. The message names the cause, and the CLI shows it without a traceback."""


class UndefinedSettingError(InputError):
    """The algorithm has no defined result at these hyperparameters on this data."""


def format_install_command(extra: str) -> str:
    """Return the pip command that adds the optional dependencies named ``extra``.

    It lists the packages themselves, so it works however ssl-bench was installed.
    """
    from importlib.metadata import requires  # slow to import, and only errors need it

    marker = f'extra == "{extra}"'
    requirements = [
        text.partition(";")[0] for text in requires("ssl-bench") or [] if marker in text
    ]
    return "pip install " + " ".join(f'"{text}"' for text in requirements)


def make_unknown_choice_error(kind: str, name: object, choices: Iterable[object]) -> InputError:
    """Return the error for a ``name`` that is not in ``choices``, suggesting a similar one."""
    by_lowercase = {str(choice).lower(): str(choice) for choice in choices}
    text = str(name).lower()
    similar = get_close_matches(text, by_lowercase, n=1, cutoff=0.75)
    similar += [choice for choice in by_lowercase if text and text in choice]
    similar += get_close_matches(text, by_lowercase, n=1)
    hint = f" Did you mean '{by_lowercase[similar[0]]}'?" if similar else ""
    return InputError(
        f"Unknown {kind} '{name}'.{hint} Choices: {', '.join(by_lowercase.values())}."
    )


@contextmanager
def wrap_errors(failure: str, hint: str = "") -> Iterator[None]:
    """Raise InputError for any exception in the block, as damaged files cause almost any type."""
    try:
        yield
    except InputError, MemoryError:
        raise
    except Exception as error:
        cause = str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
        raise InputError(f"{failure}: {cause}. {hint}".strip()) from error


def wrap_read_errors(path: Path, kind: str) -> AbstractContextManager[None]:
    return wrap_errors(f"{path} cannot be read as {kind}")


@dataclass(frozen=True)
class Interval:
    """Numbers from ``low`` to ``high``, with the ends in ``brackets``, or ``special_values``."""

    low: float
    high: float = math.inf
    brackets: str = "[)"
    integer: bool = False
    special_values: tuple[object, ...] = ()

    def validate(self, name: str, value: object) -> None:
        if isinstance(value, bool) or not isinstance(value, Integral if self.integer else Real):
            if isinstance(value, str | None) and value in self.special_values:
                return
            raise InputError(f"{name}={value!r} is not valid: it must be {self}.")
        number: Any = value  # not converted, as an integer can exceed the range of float
        satisfies_low = number >= self.low if self.brackets[0] == "[" else number > self.low
        satisfies_high = number <= self.high if self.brackets[1] == "]" else number < self.high
        if not (satisfies_low and satisfies_high):
            raise InputError(f"{name}={value} is out of range: it must be {self}.")

    def __str__(self) -> str:
        kind = "an integer" if self.integer else "a number"
        bounds = f"{self.brackets[0]}{self.low:.10g}, {self.high:.10g}{self.brackets[1]}"
        return " or ".join([f"{kind} in {bounds}", *map(repr, self.special_values)])


class Options:
    """One of a few named values."""

    def __init__(self, *choices: object) -> None:
        self.choices = choices

    def validate(self, name: str, value: object) -> None:
        if value not in self.choices:
            raise make_unknown_choice_error(name, value, self.choices)


type Constraints = dict[str, Interval | Options]

POSITIVE = Interval(0, brackets="()")
POSITIVE_OR_AUTO = Interval(0, brackets="()", special_values=("auto",))
NON_NEGATIVE = Interval(0)
COUNT = Interval(1, integer=True)
FRACTION = Interval(0, 1, "[]")
FLAG = Options(True, False)
