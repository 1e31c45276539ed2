from pathlib import Path

import pytest

from ssl_bench.config.config_files import BUILT_IN_DIRECTORY, list_config_names
from ssl_bench.config.resolve import resolve_experiment
from ssl_bench.report.figures.registry import draw_experiment_figure
from ssl_bench.report.run_output import validate_report_settings


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("figure: {kind: swep, x: method.p}", "Did you mean 'sweep'"),
        ("figure: {x: method.p}", "needs a `kind`"),
        ("figure: {kind: sweep}", "needs `x`"),
        ("figure: {kind: sweep, x: method.p, xlable: p}", "Did you mean 'xlabel'"),
        ("figure: {kind: sweep, x: method.lam}", "not swept. Swept keys: method.p"),
        ("figure: {kind: sweep, x: method.eps}", "not swept"),
        ("figure: {kind: sweep, x: method.p, y: secs}", "Did you mean 'seconds'"),
        ("figure: {kind: heatmap, x: method.p, y: method.p}", "two different keys"),
        ("figure: {kind: labels, metrics: [f1]}", "Unknown metric 'f1'"),
        ("figure: {kind: losses, p: one, eps: 1}", "must be a number"),
        ("figure: {kind: codes}", "needs probe=codes"),
        ("published: caped", "Did you mean 'capped'"),
    ],
)
def test_an_invalid_experiment_file_is_rejected_before_any_trial(cli, line, message):
    Path("configs/experiment").mkdir(parents=True)
    overrides = 'overrides: [method=capped_l2p, "method.p=1,2", method.eps=1]'
    Path("configs/experiment/e.yaml").write_text(f"{line}\n{overrides}\n")
    result = cli("run", "experiment=e", "--config-dir", "configs", "--out", "run")
    assert (result.status, Path("run").exists()) == (2, False)
    assert message in result.err


def test_built_in_figures_are_valid_even_with_a_sweep_narrowed_to_one_value():
    names = [
        name for name in list_config_names(BUILT_IN_DIRECTORY / "experiment") if "_fig" in name
    ]
    assert len(names) >= 12
    for name in names:
        validate_report_settings(resolve_experiment([f"experiment={name}"]))
    validate_report_settings(resolve_experiment(["experiment=capped_fig4", "corruption.times=2"]))


def test_the_figure_follows_its_keys(fake):
    jobs = [fake.make_job("a", "x", 0.9, {"method.p": p}, seconds=p / 10) for p in (1, 2)]
    spec = {"kind": "sweep", "x": "method.x.p", "xlabel": "Power", "y": "seconds"}
    [titled] = draw_experiment_figure(fake.make_data(fake.make_record(jobs, figure=spec)))
    [axes] = titled.figure.axes
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("Power", "Seconds")
    assert axes.lines[0].get_xydata().ravel() == pytest.approx([1, 0.1, 2, 0.2])
