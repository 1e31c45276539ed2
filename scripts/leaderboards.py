"""Read the recorded leaderboards, and draw their overview figure for the README."""

from functools import cache
from pathlib import Path

import pandas as pd
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from ssl_bench.experiment.record.run_record import RunRecord
from ssl_bench.regression_check import RECORDED_RUNS_DIRECTORY
from ssl_bench.report.figures.layout import STYLE
from ssl_bench.report.statistics import Ranking
from ssl_bench.utils.memoization import compute_fingerprint

FIGURE_PATH = Path(__file__).parents[1] / "docs" / "leaderboards.png"
# Each leaderboard's experiment, its label count if the experiment has several, and its title.
LEADERBOARDS = {
    "papers": ("leaderboard", None, "The papers' 11 sets\n10% labels"),
    "uci": ("leaderboard_uci", None, "20 UCI tables\n10% labels"),
    "book_100": ("leaderboard_ssl_book", 100, "The book's 7 sets\n100 labels"),
    "book_10": ("leaderboard_ssl_book", 10, "The book's 7 sets\n10 labels"),
    "citation": ("leaderboard_citation", None, "2 citation graphs\n20 labels a class"),
}
BASELINES = ("forest", "boosting", "svm_rbf")  # the strongest labeled-only methods on tables
MIN_ERROR = 0.001  # an error of zero would make any geometric mean zero
_COLORS = {"Semi-supervised": "#1f6fb4", "Labeled rows only": "#e08214"}


@cache
def load_recorded_run(experiment: str) -> RunRecord:
    return RunRecord.read(RECORDED_RUNS_DIRECTORY / experiment)


def load_accuracies(leaderboard: str) -> pd.DataFrame:
    """Return methods x datasets: the mean accuracy on the unlabeled rows."""
    experiment, label_count, _ = LEADERBOARDS[leaderboard]
    record = load_recorded_run(experiment)
    keys = [cell.key for cell in record.cells if label_count in (None, cell.level.total)]
    trials = record.trials.query("subset == 'unlabeled'")
    mask = pd.MultiIndex.from_frame(trials[["dataset", "method", "labeled"]]).isin(keys)
    return trials[mask].pivot_table("accuracy", "method", "dataset", sort=False)


def compute_mean_ranks(leaderboard: str) -> pd.Series:
    return Ranking.from_scores(load_accuracies(leaderboard).T).mean_ranks


def compute_overview() -> pd.DataFrame:
    """Return methods x leaderboards: the mean accuracy of each method that is on all of them."""
    ranks = pd.concat(map(compute_mean_ranks, LEADERBOARDS), axis=1).dropna().mean(axis=1)
    means = {
        title: load_accuracies(name).mean(axis=1) for name, (*_, title) in LEADERBOARDS.items()
    }
    return pd.DataFrame(means).loc[ranks.sort_values(kind="stable").index]


def compute_overview_fingerprint() -> str:
    """The figure's metadata holds this hash, so that a test can detect a stale figure."""
    return compute_fingerprint(compute_overview().round(4).to_csv(lineterminator="\n"))


def draw_overview() -> None:
    means = compute_overview()
    rows = range(len(means))
    is_labeled_only = {c.method: c.labeled_only for c in load_recorded_run("leaderboard").cells}
    colors = [list(_COLORS.values())[is_labeled_only[method]] for method in means.index]
    with rc_context(STYLE | {"font.size": 9, "axes.titlesize": 9.5}):
        figure = Figure((10, 6.4), layout="constrained")
        panels = figure.subplots(1, len(LEADERBOARDS), sharey=True)
        for axes, title in zip(panels, means, strict=True):
            axes.scatter(means[title], rows, 22, colors, zorder=2)
            axes.set(title=title, xlabel="Mean accuracy", ylim=(len(rows) - 0.4, -0.6))
            axes.set_yticks(rows, means.index)
            axes.locator_params(axis="x", nbins=4)
            axes.grid(alpha=0.25)
        handles = [Line2D([], [], linestyle="", marker="o", color=c) for c in _COLORS.values()]
        figure.legend(handles, _COLORS, loc="outside lower center", ncols=2, frameon=False)
        figure.savefig(FIGURE_PATH, dpi=110, metadata={"Comment": compute_overview_fingerprint()})
