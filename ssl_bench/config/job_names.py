"""The names of a run's jobs: a dataset or a method, followed by its swept values."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from ssl_bench.config.schema import Job


def derive_job_names(jobs: Sequence[Job]) -> list[tuple[str, str]]:
    """Return each job's ``dataset`` and ``method`` columns, which together are unique."""
    dataset_names = _derive_names(jobs, "dataset", [""] * len(jobs))
    return list(zip(dataset_names, _derive_names(jobs, "method", dataset_names), strict=True))


def find_swept_keys(
    bases: Sequence[str], overrides: Sequence[Mapping[str, Any]], scopes: Sequence[str]
) -> dict[tuple[str, str], set[str]]:
    """Return, for each ``(scope, base)``, the keys whose values differ among its ``overrides``.

    The three sequences have one entry for each job.
    """
    first_overrides: dict[tuple[str, str], Mapping[str, Any]] = {}
    swept_keys: dict[tuple[str, str], set[str]] = defaultdict(set)
    for base, values, scope in zip(bases, overrides, scopes, strict=True):
        first = first_overrides.setdefault((scope, base), values)
        swept_keys[scope, base] |= {
            key for key in {*first, *values} if first.get(key, ...) != values.get(key, ...)
        }
    return dict(swept_keys)


def format_override(key: str, value: Any) -> str:
    text = str(value).lower() if isinstance(value, bool) else str(value).replace(" ", "")
    return f"{key.removeprefix('method.')}={text}"


def is_method_key(key: str) -> bool:
    """Whether the override ``key`` belongs in a method's name, and not in a dataset's."""
    return key.partition(".")[0] in ("method", "tuning")


def _derive_names(jobs: Sequence[Job], group: str, scopes: Sequence[str]) -> list[str]:
    bases = [job.overrides[group] for job in jobs]
    overrides = [
        {k: v for k, v in job.overrides.items() if is_method_key(k) == (group == "method")}
        for job in jobs
    ]
    swept_keys = find_swept_keys(bases, overrides, scopes)
    return [
        " ".join(
            [
                base,
                *(format_override(k, v) for k, v in values.items() if k in swept_keys[scope, base]),
            ]
        )
        for base, values, scope in zip(bases, overrides, scopes, strict=True)
    ]
