"""The table of fit time, tuning time and peak memory."""

import pandas as pd

from ssl_bench.report.options import format_number
from ssl_bench.report.report_data import ReportData
from ssl_bench.report.tables.scope import TableScope
from ssl_bench.report.tables.setup_footnotes import format_oracle_suffix, list_setup_footnotes
from ssl_bench.report.tables.table import Heading, Table, TableValue

# For each column of trials.csv: its heading, and its footnote.
_COSTS = {
    "seconds": (
        "Fit (s)",
        "Fit: seconds to fit and predict at the chosen setting, on one thread. Work that trials "
        "share, such as building a graph, counts in each.",
    ),
    "tuning_seconds": (
        "Tuning (s)",
        "Tuning time: further seconds per split to choose the setting.",
    ),
    "peak_memory_mb": (
        "Memory (MB)",
        "Memory: the size of the training features plus the peak growth of resident memory during "
        "the first split's fit.",
    ),
}


def build_cost_table(data: ReportData) -> Table | None:
    """Return each method's mean costs on each dataset, or None if no trial was timed."""
    costs = pd.DataFrame(
        [[result.compute_mean(column) for column in _COSTS] for result in data.results],
        columns=list(_COSTS),
        dtype=float,
    )
    methods = [data.format_method(result.method) for result in data.results]
    datasets = [data.format_dataset(result.dataset) for result in data.results]
    means = costs.groupby([pd.Index(methods), pd.Index(datasets)]).mean()
    measured = [column for column in _COSTS if (costs[column] > 0).any()]
    if not measured:
        return None
    columns = [(dataset, column) for dataset in data.by_dataset for column in measured]
    rows = {
        method: [TableValue(_format_cost(means[c].get((method, d)))) for d, c in columns]
        for method in dict.fromkeys(methods)
    }
    footnotes = [_COSTS[column][1] for column in measured]
    if any(
        r.tuning != "fixed" and costs.tuning_seconds.isna()[i] for i, r in enumerate(data.results)
    ):
        footnotes.append("Where tuning time is not shown, it was not recorded.")
    budgets = " and label budgets" if data.has_several_budgets else ""
    return Table(
        "cost",
        f"Cost of one trial: mean over the splits{budgets}{format_oracle_suffix(data.results)}",
        [Heading(dataset, _COSTS[column][0]) for dataset, column in columns],
        rows,
        footnotes + list_setup_footnotes(TableScope(data, data.results)),
        highlight=data.focus_title,
    )


def _format_cost(value: float | None) -> str:
    """Show three significant digits, or all digits of a whole number."""
    return "NA" if value is None else format_number(value, "#.3g" if 0 < value < 99.95 else ",.0f")
