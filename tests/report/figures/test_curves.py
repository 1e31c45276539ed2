import numpy as np
import pytest

from ssl_bench.data.split import LabelBudget
from ssl_bench.report.figures import curves, heat_maps, overview, registry
from ssl_bench.report.figures.layout import FOCUS_COLOR


def get_lines(axes):
    return {line.get_label(): line.get_xydata() for line in axes.lines}


def get_tick_labels(axes):
    return [label.get_text() for label in axes.get_xticklabels()]


def test_a_swept_parameter_is_a_curve_and_other_methods_are_horizontal(fake):
    points = {1.0: 0.7, 0.01: 0.5, 0.1: 0.9}
    jobs = [fake.make_job("a", "x", score, {"method.lam": lam}) for lam, score in points.items()]
    jobs.append(fake.make_job("a", "y", 0.6, {"method.lam": 5}))  # its lam is fixed
    [titled] = curves.draw_sweep_curves(fake.make_data(fake.make_record(jobs)))
    [axes] = titled.figure.axes
    assert (titled.stem, axes.get_xlabel(), axes.get_xscale()) == ("sweep-method_lam", "lam", "log")
    assert get_lines(axes)["x"] == pytest.approx(np.array(sorted(points.items())), abs=0.002)
    assert get_lines(axes)["y"][:, 1] == pytest.approx([0.6, 0.6], abs=0.002)


@pytest.mark.parametrize(
    ("values", "scale", "labels"),
    [
        ([0.0, 0.2, 0.4], "linear", ["0", "0.2", "0.4"]),
        ([100, 1000, 10000], "log", ["100", "1,000", "10,000"]),
        ([0, 10, 100, 1000], "symlog", ["0", "10", "100", "1,000"]),
        ([1, 2, 3], "linear", ["1", "2", "3"]),
        (["rbf", None, True], "linear", ["rbf", "None", "true"]),
    ],
)
def test_the_axis_scale_follows_the_values(fake, values, scale, labels):
    jobs = [fake.make_job("a", "x", 0.9, {"corruption.share": value}) for value in values]
    [titled] = curves.draw_sweep_curves(fake.make_data(fake.make_record(jobs, n_splits=2)))
    [axes] = titled.figure.axes
    assert (axes.get_xscale(), get_tick_labels(axes)) == (scale, labels)


@pytest.mark.parametrize("metric", ["accuracy", "error"])
def test_two_swept_values_make_a_heat_map_in_which_darker_is_better(fake, metric):
    jobs = [
        fake.make_job("a", "x", p / 10 + noise, {"corruption.share": noise, "method.p": p})
        for noise in (0.5, 0.0)
        for p in (1, 2, 3)
    ]
    [titled] = heat_maps.draw_heat_maps(fake.make_data(fake.make_record(jobs), metric=metric))
    axes = titled.figure.axes[0]
    assert (axes.get_xlabel(), get_tick_labels(axes)) == ("p", ["1", "2", "3"])
    accuracies, values = np.array([[0.1, 0.2, 0.3], [0.6, 0.7, 0.8]]), axes.images[0].get_array()
    expected = accuracies if metric == "accuracy" else 1 - accuracies
    assert np.array(values) == pytest.approx(expected, abs=0.002)
    assert axes.images[0].to_rgba(values).sum(axis=2).argmin() == accuracies.argmax()


@pytest.mark.parametrize(
    ("budgets", "x_label", "x"),
    [
        ([LabelBudget(0.1), LabelBudget(0.2)], "Training rows labeled (%)", [10, 20]),
        ([LabelBudget(per_class=5), LabelBudget(per_class=1)], "Labels per class", [1, 5]),
        ([LabelBudget(per_class=5), LabelBudget(0.1)], "Labeled rows", [15, 39]),
        ([LabelBudget(0.001), LabelBudget(0.1)], "Labeled rows", [3, 39]),
    ],
)
def test_the_budget_axis_uses_counts_unless_all_fractions_are_accurate(fake, budgets, x_label, x):
    record = fake.make_record([fake.make_job("a", "x", 0.9)], budgets)
    [titled] = curves.draw_budget_curves(fake.make_data(record))
    [axes] = titled.figure.axes
    assert (axes.get_xlabel(), get_lines(axes)["x"][:, 0].tolist()) == (x_label, x)


def test_curves_follow_percent_and_focus(fake):
    jobs = [fake.make_job("a", "x", 0.9), fake.make_job("a", "y", 0.8)]
    record = fake.make_record(jobs, [LabelBudget(0.1), LabelBudget(0.2)])
    [titled] = curves.draw_budget_curves(fake.make_data(record, percent=True, focus="y"))
    [axes] = titled.figure.axes
    assert get_lines(axes)["y"][:, 1] == pytest.approx([80, 80], abs=0.2)
    assert [line.get_label() for line in axes.lines if line.get_color() == FOCUS_COLOR] == ["y"]


def test_overview_figures_show_times_with_tuning_and_gains_and_ranks(fake):
    methods = {"sup": (0.7, 0.01), "x": (0.9, 2.0), "y": (0.6, 0.3)}
    jobs = [fake.make_job(d, m, a, seconds=s) for d in "ab" for m, (a, s) in methods.items()]
    record = fake.make_record(jobs)
    record.trials.loc[record.trials.method == "y", "tuning_seconds"] = 1.2
    data = fake.make_data(record)
    [time], [gain] = overview.draw_time_against_score(data), overview.draw_gains(data)
    points = {method: line[0].tolist() for method, line in get_lines(time.figure.axes[0]).items()}
    expected = {"sup": [0.01, 0.7], "x": [2.0, 0.9], "y": [1.5, 0.6]}
    assert points == {method: pytest.approx(p, abs=0.002) for method, p in expected.items()}
    bar_widths = [bar.get_width() for bar in gain.figure.axes[0].patches]
    assert bar_widths == pytest.approx([0.2, -0.1], abs=0.003)
    [ranks] = overview.draw_rank_diagrams(data)
    names = [text.get_text().strip() for text in ranks.figure.axes[0].texts]
    assert names == ["x (1.00)", "sup (2.00)", "y (3.00)"]
    assert "critical difference" not in ranks.figure.get_suptitle()  # two datasets are too few


@pytest.mark.parametrize(("columns", "width"), [(1, 3.25), (2, 6.75)])
def test_figures_have_the_column_width_and_contain_all_their_text(fake, columns, width):
    methods = {"sup": "Labeled-only ridge", "x": "Capped l2,p (variant)", "y": "GFHF"}
    jobs = [fake.make_job(d, m, 0.8, title=title) for d in "abc" for m, title in methods.items()]
    data = fake.make_data(fake.make_record(jobs), use_titles=True, columns=columns, focus="x")
    drawers = overview.draw_rank_diagrams, overview.draw_gains, overview.draw_time_against_score
    with registry.rc_context(registry.STYLE):
        for draw in (*drawers, registry.draw_score_figures):
            [titled] = draw(data)
            content, page = titled.figure.get_tightbbox(), titled.figure.bbox_inches.padded(0.01)
            assert titled.figure.get_figwidth() == width, titled.stem
            assert page.contains(*content.min) and page.contains(*content.max), titled.stem
