"""Draws the quizzes' figures beside this file: python quizzes/figures/draw.py"""

from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from PIL import Image

BLUE, ORANGE, GREEN = "#0072b2", "#d55e00", "#007a5a"
RINGS = np.arange(1, 6)


def panel(x_label: str, y_label: str, size: tuple[float, float] = (5, 3.4)) -> tuple[Figure, Axes]:
    figure, ax = plt.subplots(figsize=size, layout="constrained")
    ax.set(xlabel=x_label, ylabel=y_label)
    return figure, ax


def on_ring(ring: float, degrees: np.ndarray | float, tilt: float) -> np.ndarray:
    """Points of one contour of a quadratic cost whose minimum is at (2, 1)."""
    angle, turn = np.radians(degrees), np.radians(tilt)
    along, across = ring * np.cos(angle), 0.35 * ring * np.sin(angle)
    return np.array(
        [2 + along * np.cos(turn) - across * np.sin(turn), 1 + along * np.sin(turn) + across * np.cos(turn)]
    )


def contour_plot(tilt: float, points: dict[str, np.ndarray], grid: bool = False) -> Figure:
    figure, ax = panel(r"$\theta_0$", r"$\theta_1$", (5.6, 3.6 if tilt else 2.8))
    for ring in RINGS:
        ax.plot(*on_ring(ring, np.linspace(0, 360, 200), tilt), color=BLUE, linewidth=1)
    for name, point in points.items():
        ax.plot(*point, "o", color=ORANGE)
        box = {"facecolor": "white", "edgecolor": "none", "pad": 0.5}
        ax.annotate(name, tuple(point), xytext=(6, 3), textcoords="offset points", weight="bold", bbox=box)
    ax.set_aspect("equal")
    ax.margins(0.05, 0.12)
    if grid:
        ax.set_xticks(range(-3, 8))
        ax.grid(color="0.88")
    return figure


def cost_curve() -> Figure:
    figure, ax = panel(r"$\theta_1$", r"$J(\theta_1)$")
    slope = np.linspace(-0.3, 4.3, 200)
    ax.plot(slope, 1 + (slope - 2) ** 2, color=BLUE)
    ax.set_ylim(0, 6)
    ax.grid(color="0.88")
    return figure


def learning_rates() -> Figure:
    figure, ax = panel("step", "cost")
    steps = np.arange(21)
    # On a parabola of curvature 1, each step multiplies the distance to the minimum by 1 - rate.
    for name, rate, color in (("P", 0.015, BLUE), ("Q", 2.02, ORANGE), ("R", 0.3, GREEN)):
        cost = 0.5 + 3.5 * (1 - rate) ** (2 * steps)
        ax.plot(steps, cost, ".-", color=color)
        ax.text(20.5, cost[-1], name, weight="bold", va="center")
    ax.set(xlim=(0, 22), ylim=(0, 9), xticks=range(0, 21, 5))
    return figure


def three_fits() -> Figure:
    figure, axes = plt.subplots(1, 3, figsize=(7, 2.5), sharey=True, layout="constrained")
    x, dense = np.linspace(0, 1, 10), np.linspace(0, 1, 300)
    y = 1 - (1 - 1.15 * x) ** 2 + np.array([2, -5, 6, -4, 7, -6, 5, 4, -6, 3]) / 100
    for ax, (name, degree) in zip(axes, {"P": 9, "Q": 1, "R": 2}.items(), strict=True):
        ax.plot(dense, np.polynomial.Polynomial.fit(x, y, degree)(dense), color=BLUE)
        ax.plot(x, y, "o", color=ORANGE, markersize=4)
        ax.set(title=name, xlabel="$x$", xticks=[], yticks=[])
    axes[0].set_ylabel("$y$")
    return figure


def main() -> None:
    tilted = {"P": (3, 180), "Q": (3, 10), "R": (0, 0), "S": (5, 90)}
    level = {"K": (3, 180), "L": (5, 90), "M": (2, 0), "N": (3, 270)}
    figures = {
        "cost_curve": cost_curve(),
        "contours": contour_plot(-25, {name: on_ring(*place, -25) for name, place in tilted.items()}),
        "contour_point": contour_plot(-25, {"T": np.array([4, -1])}, grid=True),
        "valley": contour_plot(0, {name: on_ring(*place, 0) for name, place in level.items()}),
        "learning_rates": learning_rates(),
        "three_fits": three_fits(),
    }
    for name, figure in figures.items():
        path = Path(__file__).with_name(f"{name}.png")
        figure.savefig(path, dpi=110)
        Image.open(path).convert("RGB").quantize(64, Image.Quantize.FASTOCTREE).save(path, optimize=True)


if __name__ == "__main__":
    main()
