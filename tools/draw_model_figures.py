"""Draw the figures of six lessons from their reference solutions: python tools/draw_model_figures.py"""

import io
from pathlib import Path
from runpy import run_path
from types import SimpleNamespace

import numpy as np
from matplotlib.figure import Figure
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent


def load(exercise: str) -> tuple[SimpleNamespace, SimpleNamespace]:
    """The reference solution, and the plots module, whose data the lesson shares."""
    paths = ROOT / "solutions" / exercise / f"{exercise}.py", ROOT / "exercises" / exercise / "plots.py"
    reference, plots = (SimpleNamespace(**run_path(str(path))) for path in paths)
    return reference, plots


def panels(columns: int, rows: int = 1, height: float = 3.1, **options: bool) -> tuple[Figure, np.ndarray]:
    figure = Figure(figsize=(9, height), layout="constrained")
    return figure, figure.subplots(rows, columns, **options)


def save(figure: Figure, exercise: str, name: str) -> None:
    full_colour = io.BytesIO()
    figure.savefig(full_colour, dpi=100)
    # A palette makes the file a third of the size.
    small = Image.open(full_colour).convert("RGB").quantize(128, method=Image.Quantize.MAXCOVERAGE)
    small.save(ROOT / "exercises" / exercise / "figures" / f"{name}.png", optimize=True)


def polynomial_fits() -> None:
    work, data = load("model_fit")
    figure, axes = panels(3, sharey=True)
    grid = np.linspace(-1, 1, 300)
    for ax, degree, verdict in zip(axes, [1, 3, 9], ["underfits", "about right", "overfits"], strict=True):
        theta = work.fit_polynomial(*data.TRAIN, degree)
        ax.scatter(*data.VALIDATION, s=8, color="silver", label="new examples")
        ax.scatter(*data.TRAIN, color="black", zorder=3, label="training examples")
        ax.plot(grid, work.polynomial_features(grid, degree) @ theta)
        ax.set(title=f"Degree {degree}: {verdict}", xlabel="x", ylim=(-2.5, 2.5))
    axes[0].set_ylabel("y")
    axes[0].legend(loc="upper left")
    save(figure, "model_fit", "fits")


def learning_curves() -> None:
    work, data = load("model_fit")
    figure, axes = panels(2, sharey=True)
    sizes = [9, 12, 16, 20, 30, 40, 60, 80]
    titles = {1: "Degree 1: more data hardly helps", 6: "Degree 6: more data closes the gap"}
    for ax, (degree, title) in zip(axes, titles.items(), strict=True):
        # One data set gives a ragged curve, so this is the median of many.
        runs = []
        for seed in range(0, 400, 2):
            x, x_val = np.random.default_rng(seed).uniform(-1, 1, (2, 80))
            sets = *data.noisy_wave(x, seed), *data.noisy_wave(x_val, seed + 1)
            runs.append(work.learning_curve(*sets, degree, sizes))
        train, validation = np.median(runs, axis=0)
        data.draw_costs(
            ax, {"axis": "training examples", "at": sizes, "train": train, "validation": validation}
        )
        ax.set(title=title, ylim=(0, 0.25))
    save(figure, "model_fit", "learning_curves")


def bandwidths() -> None:
    work, data = load("locally_weighted")
    figure, axes = panels(3, sharey=True)
    fits = data.local_fits(work)
    verdicts = ["overfits", "about right", "underfits"]
    for ax, tau, curve, verdict in zip(axes, data.BANDWIDTHS, fits["curves"], verdicts, strict=True):
        ax.scatter(data.INPUTS, data.TARGETS, color="black", s=12, zorder=3)
        ax.plot(fits["queries"], curve)
        ax.set(title=f"$\\tau$ = {tau:g}: {verdict}", xlabel="x")
    axes[0].set_ylabel("y")
    save(figure, "locally_weighted", "bandwidths")


def perceptron_boundary() -> None:
    work, data = load("perceptron")
    figure, (left, right) = panels(2, height=3.8)
    data.draw_boundary(left, data.boundary(work))
    left.set_title("Separable: the boundary settles")
    right.scatter([0, 1], [0, 1], color="tab:blue", s=120)
    right.scatter([0, 1], [1, 0], color="tab:red", marker="^", s=120)
    right.set(
        title="Exclusive or: no line will do", xlabel="$x_1$", ylabel="$x_2$", xticks=[0, 1], yticks=[0, 1]
    )
    right.margins(0.4)
    save(figure, "perceptron", "boundary")


def kmeans_steps() -> None:
    work, data = load("clustering")
    figure, axes = panels(3, sharey=True, sharex=True)
    path = data.good_start(work)["path"]
    for ax, step, title in zip(axes, [0, 1, -1], ["The start", "After one step", "Settled"], strict=True):
        labels = work.assign_clusters(data.CUSTOMERS, path[step])
        ax.scatter(*data.CUSTOMERS.T, c=labels, cmap="tab10", vmin=0, vmax=9, s=10)
        ax.scatter(
            *path[step].T, c=range(3), cmap="tab10", vmin=0, vmax=9, marker="X", s=170, edgecolor="black"
        )
        ax.set(title=title, xlabel="visits in a month")
    axes[0].set_ylabel("items in a basket")
    save(figure, "clustering", "steps")


def unmixing_stages() -> None:
    work, data = load("cocktail_party")
    figure, axes = panels(4, rows=2, height=4.4)
    X = data.RECORDINGS
    stages = {"Sources": data.SOURCES, "Recordings": X, "Whitened": work.whiten(X), "Unmixed": work.unmix(X)}
    for (top, bottom), (title, signals) in zip(axes.T, stages.items(), strict=True):
        top.plot(signals[:120] + [2.5, -2.5])
        top.set(title=title, xlabel="time", xticks=[], yticks=[], ylim=(-5, 5.5))
        bottom.scatter(*signals.T, s=6, color="black")
        bottom.set(xlim=(-2.5, 2.5), ylim=(-2.5, 2.5), aspect="equal", xlabel="upper signal")
    axes[1, 0].set_ylabel("lower signal")
    save(figure, "cocktail_party", "stages")


def biopsy_scores() -> None:
    X, y = load("tumour_classifier")[1].biopsies()
    figure, axes = panels(2, height=3.8)
    X = X + np.random.default_rng(0).uniform(-0.3, 0.3, X.shape)
    names = ["clump thickness", "cell size", "cell shape"]
    for first, ax in enumerate(axes):
        pair = X[:, first : first + 2]
        ax.scatter(*pair[y == 0].T, s=8, color="tab:blue", label="benign")
        ax.scatter(*pair[y == 1].T, s=10, color="tab:red", marker="^", label="malignant")
        ax.set(xlabel=names[first], ylabel=names[first + 1])
    axes[1].legend(loc="lower right")
    figure.suptitle("683 biopsies (the scores are whole numbers, nudged apart here)")
    save(figure, "tumour_classifier", "biopsies")


if __name__ == "__main__":
    polynomial_fits()
    learning_curves()
    bandwidths()
    perceptron_boundary()
    kmeans_steps()
    unmixing_stages()
    biopsy_scores()
