"""The results that one table shows, and short descriptions of subsets of them for footnotes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ssl_bench.report.names import VariantName, group_by_key
from ssl_bench.report.report_data import ReportData
from ssl_bench.report.results import MethodResults, format_budget
from ssl_bench.utils.validation import format_name_list

_MAX_NAMES = 50  # above the number of built-in methods, so that a footnote names them all
_MAX_LOCATIONS = 4


def join_names(names: Iterable[str]) -> str:
    return format_name_list(names, _MAX_NAMES)


@dataclass(frozen=True)
class TableScope:
    data: ReportData
    results: Sequence[MethodResults]

    @cached_property
    def by_method(self) -> dict[str, list[MethodResults]]:
        return group_by_key((result.method.text, result) for result in self.results)

    def select_results(self, predicate: Callable[[MethodResults], object]) -> list[MethodResults]:
        return [result for result in self.results if predicate(result)]

    def format_methods(self, selected: Iterable[MethodResults]) -> str:
        """The base name stands for a method's variants if all of them are ``selected``."""
        names = _collapse_variants([r.method for r in selected], [r.method for r in self.results])
        return join_names(map(self.data.format_method, names))

    def format_datasets(self, selected: Iterable[MethodResults]) -> str:
        names = _collapse_variants([r.dataset for r in selected], [r.dataset for r in self.results])
        return join_names(map(self.data.format_dataset, names))

    def format_location(self, selected: Sequence[MethodResults]) -> str:
        """Return the shortest phrase, such as " on usps", that selects these from their methods.

        It is empty if ``selected`` has all results of its methods.
        """
        methods = dict.fromkeys(result.method.text for result in selected)
        candidates = [result for method in methods for result in self.by_method[method]]
        if len(candidates) == len(selected):
            return ""
        format_dataset = self.data.format_dataset
        describers: list[tuple[str, Callable[[MethodResults], str]]] = [
            ("on", lambda r: format_dataset(r.dataset)),
            ("at", lambda r: format_budget(r.budget)),
            ("on", lambda r: f"{format_dataset(r.dataset)} at {format_budget(r.budget)}"),
        ]
        phrases = []
        for preposition, describe in describers:
            locations = dict.fromkeys(map(describe, selected))
            n_matches = sum(describe(result) in locations for result in candidates)
            phrases.append((n_matches, len(locations), preposition, locations))
        *_, preposition, locations = min(phrases, key=lambda phrase: phrase[:2])
        return f" {preposition} {format_name_list(locations, _MAX_LOCATIONS)}"

    def format_results(self, selected: Sequence[MethodResults]) -> str:
        """Name the methods of ``selected``, each with its location."""
        by_method = group_by_key((result.method.text, result) for result in selected)
        by_location = group_by_key(
            (self.format_location(group), group[0]) for group in by_method.values()
        )
        return "; ".join(self.format_methods(group) + text for text, group in by_location.items())

    def qualify_datasets(self, selected: Sequence[MethodResults]) -> str:
        """Return a phrase such as " (cora, citeseer)", or "" if ``selected`` has all datasets."""
        is_complete = {r.dataset.text for r in selected} == {r.dataset.text for r in self.results}
        return "" if is_complete else f" ({self.format_datasets(selected)})"


def _collapse_variants(selected: list[VariantName], names: list[VariantName]) -> list[VariantName]:
    by_text = {name.text: name for name in selected}
    incomplete = {name.base for name in names if name.text not in by_text}
    return [n if n.base in incomplete else n.drop_keys(*n.swept) for n in by_text.values()]
