"""Display names of datasets and methods. Unlike saved job names, they are equal across datasets."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from ssl_bench.config.config_files import LABEL_BUDGET_KEYS
from ssl_bench.config.job_names import find_swept_keys, format_override, is_method_key
from ssl_bench.config.schema import Job
from ssl_bench.data.catalog import CatalogEntry, load_catalog
from ssl_bench.utils.validation import InputError, make_unknown_choice_error

_MAX_TITLE_LENGTH = 30  # characters; a longer title is a description, and too wide for a table


@dataclass(frozen=True)
class VariantName:
    """A dataset or a method, with the swept overrides that distinguish it from its variants."""

    base: str
    swept: Mapping[str, Any] = field(default_factory=dict)
    run_directory: str = ""  # set if another run has different results under the same name

    @cached_property
    def text(self) -> str:
        overrides = [format_override(key, value) for key, value in self.swept.items()]
        suffix = f" ({self.run_directory})" if self.run_directory else ""
        return " ".join([self.base, *overrides]) + suffix

    def drop_keys(self, *keys: str) -> Self:
        return replace(self, swept={k: v for k, v in self.swept.items() if k not in keys})

    def format_title(self, titles: Mapping[str, str]) -> str:
        return replace(self, base=titles.get(self.base, self.base)).text


def derive_dataset_names(jobs: Sequence[Job]) -> list[VariantName]:
    overrides = [
        {
            key: value
            for key, value in job.overrides.items()
            if not is_method_key(key) and key not in LABEL_BUDGET_KEYS
        }
        for job in jobs
    ]
    return _derive_names([job.overrides["dataset"] for job in jobs], overrides, [""] * len(jobs))


def derive_method_names(jobs: Sequence[Job]) -> list[VariantName]:
    """A key that is swept on any dataset is part of the method's name on every dataset."""
    overrides = [{k: v for k, v in job.overrides.items() if is_method_key(k)} for job in jobs]
    datasets = [name.text for name in derive_dataset_names(jobs)]
    return _derive_names([job.overrides["method"] for job in jobs], overrides, datasets)


def _derive_names(
    bases: list[str], overrides: list[dict[str, Any]], scopes: list[str]
) -> list[VariantName]:
    swept_keys: dict[str, set[str]] = defaultdict(set)
    for (_, base), keys in find_swept_keys(bases, overrides, scopes).items():
        swept_keys[base] |= keys
    return [
        VariantName(base, {key: value for key, value in values.items() if key in swept_keys[base]})
        for base, values in zip(bases, overrides, strict=True)
    ]


def get_catalog_entry(job: Job) -> CatalogEntry | None:
    """Return None for a user's dataset, even if it has the name of a catalog dataset."""
    is_built_in = job.get_target("dataset") == "catalog"
    return load_catalog().get(job.overrides["dataset"]) if is_built_in else None


def collect_titles(jobs: Iterable[Job], group: str) -> dict[str, str]:
    """Map each name in ``group`` ("dataset" or "method") to its title, if short and unique."""
    titles = {}
    for job in jobs:
        name, entry = job.overrides[group], get_catalog_entry(job) if group == "dataset" else None
        title = entry.title if entry else str(job.configs[group].get("title") or "").strip()
        titles[name] = title if 0 < len(title) <= _MAX_TITLE_LENGTH else name
    counts = Counter(text for name, title in titles.items() for text in {name, title})
    return {name: title if counts[title] == 1 else name for name, title in titles.items()}


def find_focus_method(
    focus: str, names: Iterable[VariantName], titles: Mapping[str, str]
) -> VariantName:
    """Return the one method whose name or title is ``focus``."""
    by_text = {name.text: name for name in names}
    if focus in by_text:
        return by_text[focus]
    matches = [name for name in by_text.values() if focus in (name.base, titles[name.base])]
    if not matches:
        raise make_unknown_choice_error("--focus method", focus, by_text)
    if len(matches) > 1:
        raise InputError(
            f"--focus {focus} matches {len(matches)} variants. Name one, in quotes, such as "
            f"--focus '{matches[0].text}'."
        )
    return matches[0]


def group_by_key[K: Hashable, V](pairs: Iterable[tuple[K, V]]) -> dict[K, list[V]]:
    """Collect the values of each key, in input order."""
    groups: dict[K, list[V]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups


def format_count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
