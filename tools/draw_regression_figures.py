"""Redraw the lesson figures of the five regression exercises: python tools/draw_regression_figures.py

Where an exercise's plots.py already draws a panel, it is reused with the reference solution, so that the
lesson shows what a student's finished work will show.
"""

import io
import runpy
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent


def load(exercise: str) -> tuple[SimpleNamespace, SimpleNamespace]:
    """An exercise's plots and its reference solution."""
    plots = runpy.run_path(str(ROOT / "exercises" / exercise / "plots.py"))
    reference = runpy.run_path(str(ROOT / "solutions" / exercise / f"{exercise}.py"))
    return SimpleNamespace(**plots), SimpleNamespace(**reference)


@contextmanager
def panels(
    exercise: str, name: str, *titles: str, first_in_3d: bool = False, height: float = 3.7
) -> Iterator[list[Axes]]:
    """One row of titled panels, saved with a small palette to keep the file small."""
    figure = Figure(figsize=(9.6, height), dpi=90, layout="constrained")
    yield [
        figure.add_subplot(
            1, len(titles), i + 1, title=title, projection="3d" if first_in_3d and i == 0 else None
        )
        for i, title in enumerate(titles)
    ]
    png = io.BytesIO()
    figure.savefig(png, format="png")
    small = Image.open(png).convert("RGB").quantize(128, method=Image.Quantize.MAXCOVERAGE)
    small.save(ROOT / "exercises" / exercise / "figures" / f"{name}.png", optimize=True)


def linear_regression() -> None:
    plots, reference = load("linear_regression")
    with panels(
        "linear_regression", "houses", "The line to be learned", "Descent on the cost's contours"
    ) as axes:
        plots.draw_line(axes[0], plots.fitted_line(reference))
        plots.draw_path(axes[1], plots.descent_path(reference))
    titles = "Three lines and the three houses", "The cost of every line, as contours"
    with panels("linear_regression", "contours", *titles) as (lines, rings):
        draw_lines_as_points(lines, rings, reference)


def draw_lines_as_points(lines: Axes, rings: Axes, reference: SimpleNamespace) -> None:
    X = np.array([[1.0, 1.0], [1.0, 2.0], [1.0, 3.0]])
    y = np.array([2.0, 3.0, 7.0])
    intercepts = np.linspace(-8, 6, 120)
    slopes = np.linspace(-1, 6, 120)
    costs = [[reference.compute_cost(X, y, np.array([a, b])) for a in intercepts] for b in slopes]
    contours = rings.contour(intercepts, slopes, costs, [1, 3, 10, 30], colors="0.55")
    rings.clabel(contours, fmt="%g", colors="black")
    rings.set(xlabel=r"intercept $\theta_0$", ylabel=r"slope $\theta_1$")
    ends = np.array([[1.0, 0.0], [1.0, 3.3]])
    for name, theta, colour in [("A", (0, 1), "C0"), ("B", (-2, 4), "C1"), ("C", (-1, 2.5), "C2")]:
        prices = reference.predict(ends, np.array(theta))
        lines.plot(ends[:, 1], prices, color=colour)
        lines.text(3.35, prices[1], name, color=colour, va="center", weight="bold")
        rings.plot(*theta, "o", color=colour)
        rings.annotate(name, theta, (5, 0), textcoords="offset points", color=colour, weight="bold")
    lines.plot(X[:, 1], y, "ks")
    lines.set(xlabel="size", ylabel="price", xlim=(0, 3.6), xticks=range(4))


def logistic_regression() -> None:
    plots, reference = load("logistic_regression")
    titles = "The sigmoid", "A decision boundary (made-up data)"
    with panels("logistic_regression", "sigmoid_and_boundary", *titles) as axes:
        plots.draw_sigmoid(axes[0], plots.sigmoid(reference))
        plots.draw_boundary(axes[1], plots.decision_boundary(reference))


def convergence() -> None:
    plots, reference = load("convergence")
    data = plots.contours(reference)
    with panels("convergence", "bowl", "The bowl", "The bowl from above", first_in_3d=True) as (bowl, above):
        grid = np.meshgrid(data["intercepts"], data["slopes"], indexing="ij")
        bowl.plot_surface(*grid, data["surface"], cmap="viridis", rcount=25, ccount=25)
        bowl.set(xlabel=r"$\theta_0$", ylabel=r"$\theta_1$", zlabel="cost")
        bowl.view_init(25, -50)
        plots.draw_contours(above, data)
    with panels(
        "convergence", "rates_and_valleys", "Three rates", "Three starts (stars mark the ends)"
    ) as axes:
        plots.draw_histories(axes[0], plots.rates(reference))
        plots.draw_valleys(axes[1], plots.valleys(reference))


def stochastic_descent() -> None:
    plots, reference = load("stochastic_descent")
    titles = "120 made-up examples, one learning rate", "The first epoch"
    with panels("stochastic_descent", "three_descents", *titles) as axes:
        plots.draw_race(axes[0], plots.race(reference))
        plots.draw_paths(axes[1], plots.paths(reference))


def normal_equation() -> None:
    plots, reference = load("normal_equation")
    features, y = plots.houses()
    sizes = features[:, :1] / 1000
    titles = "Cost, sizes in 1000 sq ft", "Cost, sizes standardized", "Gaussian noise around a line"
    with panels("normal_equation", "scaling_and_noise", *titles) as (raw, scaled, noise):
        for ax, column in [(raw, sizes), (scaled, reference.standardize(sizes))]:
            X = reference.add_intercept(column)
            draw_rings(ax, X, y, reference.normal_equation(X, y))
        draw_noise(noise)


def draw_rings(ax: Axes, X: np.ndarray, y: np.ndarray, best: np.ndarray) -> None:
    intercepts, slopes = (np.linspace(-150, 150, 80) + centre for centre in best)
    costs = [[np.mean((X @ [a, b] - y) ** 2) / 2 for a in intercepts] for b in slopes]
    ax.contour(intercepts, slopes, costs, np.min(costs) + np.linspace(20, 140, 5) ** 2 / 2, colors="C0")
    ax.plot(*best, "k*")
    ax.set(xlabel=r"intercept $\theta_0$", ylabel=r"slope $\theta_1$", aspect="equal")


def draw_noise(ax: Axes) -> None:
    rng = np.random.default_rng(8)
    x = rng.uniform(0, 4, 70)
    ax.scatter(x, 1 + x + rng.normal(0, 0.5, 70), s=8, color="C0", alpha=0.6)
    ax.plot([0, 4], [1, 5], color="k")
    offsets = np.linspace(-1.5, 1.5, 60)
    for at in (0.5, 1.9, 3.3):
        ax.fill_betweenx(1 + at + offsets, at, at + 0.6 * np.exp(-2 * offsets**2), color="C3", alpha=0.35)
    ax.set(xlabel="$x$", ylabel="$y$", box_aspect=1)


if __name__ == "__main__":
    for draw in (linear_regression, logistic_regression, convergence, stochastic_descent, normal_equation):
        draw()
