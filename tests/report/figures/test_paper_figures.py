from pathlib import Path

import numpy as np
import pytest

from ssl_bench.experiment.record.run_record import RunRecord
from ssl_bench.report.figures.registry import draw_experiment_figure


@pytest.fixture
def draw_panels(cli, fake):
    def run_and_draw(*overrides):
        assert cli("run", *overrides, "--out", "run", "--jobs", "0").status == 0
        assert Path("run/figure.pdf").exists()
        [titled] = draw_experiment_figure(fake.make_data(RunRecord.read(Path("run"))))
        return titled.figure.axes

    return run_and_draw


def test_only_the_capped_loss_is_bounded(draw_panels):
    panels = draw_panels("experiment=capped_fig1")
    assert [axes.lines[0].get_ydata().max() for axes in panels] == [4, 2, 1]


def test_the_boundary_separates_the_predicted_classes(draw_panels):
    _, predicted = draw_panels("experiment=capped_fig2")
    start, end = predicted.lines[-1].get_xydata()
    points = predicted.collections[0]
    sides = (np.array(points.get_offsets()) - start) @ ((end - start)[::-1] * [1, -1]) > 0
    is_first_class = (points.get_facecolors() == points.get_facecolors()[0]).all(axis=1)
    assert ((sides == sides[0]) == is_first_class).mean() > 0.95  # labeled rows keep their labels


def test_each_method_has_an_image_of_its_codes(draw_panels):
    panels = draw_panels("experiment=ssgsr_fig2", "dataset=outliers", "method=gsr,ssgsr_1")
    assert [axes.get_title() for axes in panels] == ["gsr", "ssgsr_1"]
    assert all(axes.images[0].get_array().max() > 0 for axes in panels)
