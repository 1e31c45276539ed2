"""Regenerate the docs' tables and figure from results/reproduced. Tests keep them current.

A table is written between ``<!-- results: NAME ARGUMENT... -->`` and ``<!-- end -->``, by the
function ``make_NAME_table``.
"""

import re
from pathlib import Path

import pandas as pd
from leaderboards import (
    BASELINES,
    MIN_ERROR,
    compute_mean_ranks,
    draw_overview,
    load_accuracies,
    load_recorded_run,
)
from scipy.stats import gmean
from tabulate import tabulate

from ssl_bench.regression_check import RECORDED_RUNS_DIRECTORY

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
_BLOCK = re.compile(r"(<!-- results: (.+?) -->\n).*?(<!-- end -->)", re.DOTALL)
_CAPPED_TABLES = {
    "capped_table1": "I, JAFFE",
    "capped_table2": "II, USPS",
    "capped_table3": "III, MSRA50",
    "capped_table4": "IV, YaleB",
    "capped_table5": "V, CMU-PIE",
    "capped_table6": "VI, PALM",
}
_FIRST_COLUMN = "labeled == 0.1 and subset == 'unlabeled'"  # of the capped paper's tables
_MAX_DATASET_COLUMNS = 11  # that fit the width of a page
_CONDITION_TITLES = {
    "protocol.unlabeled": "{:,} rows",
    "corruption.ratio": "1:{}",
    "corruption.share": "{:.0%} open",
}


def _read_comparisons(*experiments: str) -> pd.DataFrame:
    paths = (RECORDED_RUNS_DIRECTORY / name / "comparison.csv" for name in experiments)
    return pd.concat(map(pd.read_csv, paths), ignore_index=True)


def _format_link(experiment: str, text: str, file_name: str = "table.md") -> str:
    return f"[{text}](../results/reproduced/{experiment}/{file_name})"


def _compute_mean_accuracies(experiment: str, subset: str) -> pd.DataFrame:
    """Return a table of methods by datasets."""
    trials = load_recorded_run(experiment).trials
    return trials[trials.subset == subset].pivot_table("accuracy", "method", "dataset", sort=False)


def make_tally_table() -> pd.DataFrame:
    """The number of cells with each verdict, in each published table."""
    titles = _CAPPED_TABLES | {"ssgsr_table3": "The GSR paper's Table 3"}
    counts = {
        _format_link(name, title): _read_comparisons(name).verdict.value_counts()
        for name, title in titles.items()
    }
    table = pd.DataFrame(counts).reindex(["matches", "above", "below"]).fillna(0).astype(int).T
    table.loc["All"] = table.sum()
    return table.rename(columns=str.capitalize).rename_axis("Table")


def make_gaps_table() -> pd.DataFrame:
    """Each method's mean gap to the capped paper on each dataset, and its mean absolute gap."""
    cells = _read_comparisons(*_CAPPED_TABLES)
    table = cells.pivot_table("gap", "method", "dataset", sort=False).map("{:+.3f}".format)
    table["Mean absolute gap"] = cells.gap.abs().groupby(cells.method).mean()
    return table.rename_axis("Method")


def make_protocols_table() -> pd.DataFrame:
    """Accuracy at 10% labels: published, under the stated protocol, and with strong baselines."""
    stated = _read_comparisons(*_CAPPED_TABLES).query(_FIRST_COLUMN)
    strong = _read_comparisons("capped_strong").query(_FIRST_COLUMN)
    rows = {}
    for title, cells, column in [
        ("Published", stated, "published"),
        ("Stated protocol", stated, "mean"),
        ("Strong baselines", strong, "mean"),
    ]:
        accuracies = cells.pivot_table(column, "method", "dataset", sort=False)
        baselines = accuracies.drop("capped_l2p_paper")
        rows[f"{title}: capped l2,p"] = accuracies.loc["capped_l2p_paper"]
        rows[f"{title}: best baseline"] = baselines.max().map("{:.3f} ".format) + baselines.idxmax()
    return pd.DataFrame(rows).T.rename_axis("")


def make_equalized_table() -> pd.DataFrame:
    """Table IV on pixel values and on equalized images."""
    runs = {"Pixels": "capped_table4", "Equalized": "capped_table4_equalised"}
    cells = {title: _read_comparisons(name).set_index("method") for title, name in runs.items()}
    columns = {"Published": cells["Pixels"].query(_FIRST_COLUMN).published}
    columns |= {title: run.query(_FIRST_COLUMN)["mean"] for title, run in cells.items()}
    for title, run in cells.items():
        counts = run.verdict.eq("below").groupby("method").sum()
        columns[f"Cells below, {title.lower()}"] = counts.astype(str)
    return pd.DataFrame(columns, columns["Published"].index).rename_axis("Method")


def make_tunings_table() -> pd.DataFrame:
    """Algorithm 1 at 10% labels under each tuning, on the splits that all of them have."""
    trials = load_recorded_run("capped_cv").trials.query(_FIRST_COLUMN)
    oracle = pd.concat(load_recorded_run(name).trials for name in _CAPPED_TABLES)
    oracle = oracle.query(f"method == 'capped_l2p_paper' and {_FIRST_COLUMN}")
    oracle = oracle[oracle.repeat.isin(trials.repeat)].assign(method="tuning=oracle")
    trials = pd.concat([oracle, trials.assign(method=trials.method.str.split().str[-1])])
    table = trials.pivot_table("accuracy", "method", "dataset", sort=False)
    return table.rename("`{}`".format).rename_axis("")


def make_gsr_figures_table() -> pd.DataFrame:
    """Accuracy at 5% labels, from table.md: its significance marks needed the predictions."""
    rows = {}
    for number in range(3, 8):
        name = f"ssgsr_fig{number}"
        text = (RECORDED_RUNS_DIRECTORY / name / "table.md").read_text()
        cells = re.findall(r"(?m)^\| (\w+) +\| (\**\d\.[^|]*?) *\|", text)
        link = _format_link(
            name, f"{number}, {load_recorded_run(name).cells[0].dataset}", "figure.png"
        )
        rows[link] = {method: re.sub(r" ± [\d.]+", "", cell) for method, cell in cells}
    return pd.DataFrame(rows).T.rename_axis("Figure")


def make_leaderboard_table(board: str) -> pd.DataFrame:
    table, ranks = load_accuracies(board), compute_mean_ranks(board)
    if table.shape[1] > _MAX_DATASET_COLUMNS:
        gaps = table.max() - table
        table = pd.DataFrame({"Mean": table.mean(axis=1), "Widest gap": gaps.max(axis=1)})
    return table.assign(Rank=ranks.map("{:.1f}".format)).loc[ranks.index].rename_axis("Method")


def make_nodes_table(experiment: str) -> pd.DataFrame:
    """Mean test scores in the experiment's metric, with any published figure in parentheses."""
    record = load_recorded_run(experiment)
    trials = record.trials[record.trials.subset == "test"]
    means = trials.pivot_table(record.experiment.metric, "method", "dataset", sort=False)
    table = means.map("{:.3f}".format, na_action="ignore").fillna("NA")
    for cell in _read_comparisons(experiment).itertuples():
        table.loc[cell.method, cell.dataset] += f" ({cell.published:.3f})"
    return table.rename_axis("Method")


def make_auto_on_tables_table() -> pd.DataFrame:
    """The geometric mean of the errors on each half of `uci`."""
    errors = 1 - load_accuracies("uci").loc[["auto", *BASELINES]].sort_index(axis=1)
    halves = {
        "Development": errors.iloc[:, ::2],
        "Confirmation": errors.iloc[:, 1::2],
        "All": errors,
    }
    means = {name: gmean(half.clip(MIN_ERROR), axis=1) for name, half in halves.items()}
    return pd.DataFrame(means, errors.index).T.rename_axis("Sets")


def make_first_run_table() -> pd.DataFrame:
    """The output of `make run`, at the two smallest label budgets."""
    rows: dict[str, dict[str, str]] = {}
    summary = load_recorded_run("default").compute_summary()
    for cell in summary.query("metric == 'accuracy' and labeled <= 0.2").itertuples():
        column = f"{cell.labeled:.0%} labeled, {cell.subset} rows"
        rows.setdefault(f"`{cell.method}`", {})[column] = f"{cell.mean:.3f} ± {cell.std:.3f}"
    return pd.DataFrame.from_dict(rows, "index").loc[list(rows)].fillna("NA").rename_axis("Method")


def make_conditions_table(dataset: str) -> pd.DataFrame:
    """Each method's gain in test accuracy over its labeled-only counterpart, in points."""
    means = _compute_mean_accuracies("conditions", "test")
    gains: dict[str, dict[str, str]] = {}
    for cell in load_recorded_run("conditions").cells:
        overrides, counterpart = cell.job.overrides, cell.job.configs["method"].get("counterpart")
        if overrides["dataset"] == dataset and not cell.labeled_only:
            [key] = overrides.keys() & _CONDITION_TITLES.keys()
            gain = means.loc[cell.method, cell.dataset] - means.loc[counterpart, cell.dataset]
            row = gains.setdefault(cell.method, {"Against": counterpart})
            row[_CONDITION_TITLES[key].format(overrides[key])] = f"{100 * gain:+.1f}"
    return pd.DataFrame(gains).T.rename_axis("Method")


def _render_block(block: re.Match[str]) -> str:
    name, *arguments = block[2].split()
    table = globals()[f"make_{name}_table"](*arguments)
    table = table.map(lambda value: f"{value:.3f}" if isinstance(value, float) else str(value))
    return f"{block[1]}{tabulate(table, 'keys', 'github', disable_numparse=True)}\n{block[3]}"


def refresh_tables(text: str) -> str:
    return _BLOCK.sub(_render_block, text)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(refresh_tables(page.read_text()))
    draw_overview()
