"""The GSR paper's two tables that hold no scores: group sparsity, and dataset sizes."""

import math

import pandas as pd

from ssl_bench.data.catalog import load_catalog
from ssl_bench.report.options import format_number
from ssl_bench.report.published import PUBLISHED_DIRECTORY, is_same_algorithm
from ssl_bench.report.report_data import ReportData
from ssl_bench.report.results import MethodResults, format_budget
from ssl_bench.report.tables.scope import TableScope
from ssl_bench.report.tables.setup_footnotes import format_oracle_suffix, list_setup_footnotes
from ssl_bench.report.tables.table import Heading, Table, TableValue


def build_datasets_table() -> Table:
    """Return the GSR paper's Table 2, beside the sizes of the catalog's datasets."""
    rows, footnotes = {}, []
    for row in pd.read_csv(PUBLISHED_DIRECTORY / "ssgsr_table2.csv").to_dict("records"):
        entry = load_catalog()[row["dataset"]]
        counts = (entry.samples, row["samples"], entry.classes, row["classes"])
        rows[entry.name] = [TableValue(str(count)) for count in counts]
        footnotes += [f"{entry.name}: {entry.difference}"] if entry.difference else []
    columns = [Heading(a, b) for a in ("Samples", "Classes") for b in ("Ours", "Published")]
    return Table("datasets", "Datasets", columns, rows, footnotes, corner="Dataset")


def build_sparsity_table(data: ReportData, results: list[MethodResults]) -> Table:
    """Return the GSR paper's Table 1, from trials that ran with ``probe=codes``."""
    published, rows = pd.read_csv(PUBLISHED_DIRECTORY / "ssgsr_table1.csv").to_dict("records"), {}
    for result in results:
        name = data.format_method(result.method)
        if len(data.comparisons) > 1:
            name += f" on {data.format_dataset(result.dataset)}, {format_budget(result.budget)}"
        probes = pd.DataFrame(
            result.cell.details, columns=["group_sparsity", "columns"], dtype=float
        )
        per_column = probes.group_sparsity / probes["columns"]
        matches = (
            row["group_sparsity"]
            for row in published
            if row["dataset"] == result.cell.dataset
            and is_same_algorithm(result.cell.job, row["method"])
        )
        texts = [
            format_number(probes.group_sparsity.mean(), ".1f"),
            format_number(probes["columns"].mean(), ".0f"),
            f"{per_column.mean():.3f}" + f" ± {per_column.std():.3f}" * (len(probes) > 1),
            format_number(next(matches, math.nan), ".1f"),
        ]
        rows[name] = list(map(TableValue, texts))
    definition = (
        "The sum of the group norms of Z_LU's unit-length columns, grouped by true class; "
        "lower is sparser. The paper states no split, lambda or scaling: compare only the order."
    )
    return Table(
        "group sparsity",
        "Group sparsity of Z_LU" + format_oracle_suffix(results),
        list(map(Heading, ["Group sparsity", "Non-zero columns", "Per column", "Published"])),
        rows,
        [definition, *list_setup_footnotes(TableScope(data, results))],
    )
