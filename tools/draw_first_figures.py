"""Redraw the lesson figures of the first two exercises: python tools/draw_first_figures.py"""

import numpy as np
from draw_regression_figures import load, panels
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

FRUIT = np.array([[1, 3], [2, 8], [6, 4]])


def draw_table(ax: Axes, left: float, values: np.ndarray, colour: str) -> None:
    """Draw the values, broadcast to the fruit table's shape. The repeated entries are faint."""
    rows, columns = np.atleast_2d(values).shape
    for (row, column), value in np.ndenumerate(np.broadcast_to(values, FRUIT.shape)):
        cell = Rectangle((left + column, row), 1, 1, facecolor=colour, edgecolor="black")
        text = ax.text(left + column + 0.5, row + 0.5, str(value), ha="center", va="center", size=12)
        if row >= rows or column >= columns:
            cell.set(facecolor="none", edgecolor="0.5", linestyle="--", zorder=0)
            text.set_color("0.45")
        ax.add_patch(cell)
    ax.text(left + 1, 3.45, str(values.shape), ha="center", va="center", family="monospace", size=12)


def broadcasting() -> None:
    titles = "Each column gets its own number", "Each row gets its own number"
    with panels("arrays", "broadcasting", *titles, height=2.5) as axes:
        for ax, extra in zip(axes, [np.array([10, 20]), np.array([[10], [20], [30]])], strict=True):
            draw_table(ax, 0, FRUIT, "#d6e6f4")
            draw_table(ax, 3, extra, "#ffd9b0")
            draw_table(ax, 6, FRUIT + extra, "#d9efd3")
            for at, sign in [(2.5, "+"), (5.5, "=")]:
                ax.text(at, 1.5, sign, ha="center", va="center", size=16)
            ax.set(xlim=(-0.6, 8.6), ylim=(3.8, -0.2), aspect="equal")
            ax.set_axis_off()


def lines_and_costs() -> None:
    plots, reference = load("cost_and_slope")
    x, y = plots.houses()
    titles = r"Three lines, and the errors of $\theta = 1$ (dotted)", "The cost of every line"
    with panels("cost_and_slope", "lines_and_costs", *titles) as (lines, costs):
        plots.draw_curve(costs, plots.curve(reference))
        for theta, colour, offset in [(1, "C0", (26, 2)), (2, "C1", (0, 14)), (3, "C2", (-26, 2))]:
            name = rf"$\theta = {theta}$"
            lines.plot([0, 3.3], [0, 3.3 * theta], color=colour)
            lines.text(3.35, 3.3 * theta, name, color=colour, va="center")
            point = theta, reference.line_cost(x, y, theta)
            costs.plot(*point, "o", color=colour, markersize=8)
            costs.annotate(
                name, point, offset, textcoords="offset points", color=colour, ha="center", size=11
            )
        lines.vlines(x, x, y, color="C0", linestyle=":")
        lines.plot(x, y, "ks", label="houses")
        lines.set(xlabel="size $x$", ylabel="price $y$", xlim=(0, 3.9), ylim=(0, 10.5), xticks=range(4))
        lines.legend(loc="upper left")


def slope_and_steps() -> None:
    plots, reference = load("cost_and_slope")
    x, y = plots.houses()
    titles = r"Measuring the slope at $\theta = 1$", r"Steps downhill, with $\alpha = 0.1$"
    with panels("cost_and_slope", "slope_and_steps", *titles) as (slopes, steps):
        plots.draw_curve(slopes, plots.curve(reference))
        reach = np.array([-0.6, 1.3])
        for epsilon, colour in [(1, "C0"), (0.5, "C1")]:
            slope = reference.measured_slope(x, y, 1, epsilon)
            name = rf"$\epsilon = {epsilon}$: slope {slope:.2f}"
            slopes.plot(1 + reach, 3 + slope * reach, "--", color=colour, label=name)
            slopes.plot(1 + epsilon, 3 + slope * epsilon, "o", color=colour)
        exact = reference.exact_slope(x, y, 1)
        slopes.plot(1 + reach, 3 + exact * reach, color="C3", label=f"exact slope {exact:.0f}")
        slopes.plot(1, 3, "ko")
        slopes.legend(loc="upper right")
        plots.draw_steps(steps, plots.steps(reference))
        for ax in (slopes, steps):
            ax.set(xlim=(0.4, 2.8), ylim=(-0.5, 6))


if __name__ == "__main__":
    broadcasting()
    lines_and_costs()
    slope_and_steps()
