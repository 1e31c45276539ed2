"""The papers' figures that show something other than scores."""

import numpy as np
from matplotlib.figure import Figure

from ssl_bench.report.figures.layout import LineStyle, PanelSize, create_panels
from ssl_bench.report.figures.spec import FigureSpec
from ssl_bench.report.report_data import ReportData


def plot_losses(data: ReportData, spec: FigureSpec, heading: str) -> Figure:
    """The capped paper's Fig. 1."""
    residual, p, eps = np.linspace(-2, 2, 401), spec.p, spec.eps
    losses = {
        "Squared l2": residual**2,
        f"l2,p (p = {p:g})": abs(residual) ** p,
        f"Capped l2,p (p = {p:g}, eps = {eps:g})": np.minimum(abs(residual) ** p, eps),
    }
    figure, all_axes = create_panels(data, list(losses), heading=heading, size=PanelSize(left=0.45))
    for axes, loss in zip(all_axes, losses.values(), strict=True):
        axes.plot(residual, loss)
        axes.set(xlabel="Residual", ylabel="Loss", ylim=(0, 4))
    return figure


def plot_boundary(data: ReportData, spec: FigureSpec, heading: str) -> Figure:
    """The capped paper's Fig. 2, from the output of ``probe=boundary``."""
    probe = {name: np.array(value) for name, value in data.results[0].cell.details[0].items()}
    points, (weight_x, weight_y, intercept) = probe["points"], probe["line"]
    dot: LineStyle = {"linestyle": "", "marker": "o", "markersize": 4}
    labeled: LineStyle = dot | {"markersize": 8, "color": "black", "fillstyle": "none"}
    capped: LineStyle = dot | {
        "markersize": 6,
        "color": "red",
        "marker": "x",
        "markeredgewidth": 0.8,
    }
    legend: dict[str, LineStyle] = {
        "Outlier": dot | {"color": "gray"},
        "Labeled": labeled,
        f"Loss above the cap ({probe['capped'].sum()})": capped,
        "Boundary": {"color": "black"},
    }
    size = PanelSize(min_width=2.2, height=2.2, left=0.55)
    figure, (left, right) = create_panels(
        data, ["True classes", "Predicted"], legend, heading, size
    )
    for axes, classes in ((left, "truth"), (right, "assigned")):
        colors = np.array(["C0", "C1", "gray"])[probe[classes]]
        axes.scatter(points[:, 0], points[:, 1], s=12, c=colors)
        axes.plot(*points[probe["given"] >= 0].T, **labeled)
        axes.set(xlabel="Feature 1", ylabel="Feature 2")
    right.plot(*points[probe["capped"]].T, **capped)
    y = np.array(right.get_ylim())
    right.plot(-(weight_y * y + intercept) / weight_x, y, "k", scaley=False)
    return figure


def plot_codes(data: ReportData, spec: FigureSpec, heading: str) -> Figure:
    """The GSR paper's Fig. 2, from the output of ``probe=codes``, which is in thousandths."""
    images = [np.array(result.cell.details[0]["picture"]) / 1000 for result in data.results]
    max_value = np.quantile(np.concatenate(images, axis=None), 0.99)
    titles = [data.format_method(result.method) for result in data.results]
    size = PanelSize(min_width=1.3, height=1.7, left=0.25, right=0.68)
    figure, all_axes = create_panels(data, titles, heading=heading, size=size)
    for axes, values in zip(all_axes, images, strict=True):
        image = axes.imshow(values, cmap="Greys", vmin=0, vmax=max_value, aspect="auto")
        axes.set(xticks=[], yticks=[])
        axes.set(xlabel="Unlabeled rows, by class", ylabel="Labeled rows, by class")
    bar_axes = all_axes[-1].inset_axes((1.03, 0, 0.04, 1))
    figure.colorbar(image, cax=bar_axes, label="Absolute coefficient")
    return figure


PLOTTERS = {"losses": plot_losses, "boundary": plot_boundary, "codes": plot_codes}
