from pathlib import Path

import numpy as np

from grader import plot

AXIS = np.linspace(0.5, 10.5, 40)


def biopsies():
    table = np.genfromtxt(Path(__file__).parent / "data" / "biopsies.csv", delimiter=",", skip_header=1)
    return table[:, :-1], table[:, -1]


def draw_regions(ax, predictions):
    X, y = biopsies()
    ax.pcolormesh(
        AXIS, AXIS, np.reshape(predictions, (len(AXIS), -1)), cmap="coolwarm", vmin=0, vmax=1, alpha=0.2
    )
    # The scores are whole numbers, so points are nudged apart to show how many there are.
    shown = X[:, :2] + np.random.default_rng(0).uniform(-0.3, 0.3, (len(X), 2))
    ax.scatter(*shown[y == 0].T, s=8, color="tab:blue", label="benign")
    ax.scatter(*shown[y == 1].T, s=10, color="tab:red", marker="^", label="malignant")
    ax.set(xlabel="clump thickness", ylabel="cell size")
    ax.set_ylim(0.5, 11.7)
    ax.legend(loc="upper center", ncols=2, fontsize="small")


@plot("Decision regions, learnt from two of the nine scores", draw=draw_regions)
def regions(work):
    X, y = biopsies()
    return work.fit_predict(X[:, :2], y, np.column_stack([a.ravel() for a in np.meshgrid(AXIS, AXIS)]))


def draw_errors(ax, predictions):
    X, y = biopsies()
    right = predictions == y
    heights = y + np.random.default_rng(0).uniform(-0.3, 0.3, len(y))
    for rows, name, style in [
        (right, "right", {"color": "silver", "s": 8}),
        (~right & (y == 1), "missed cancers", {"color": "tab:red", "marker": "x"}),
        (~right & (y == 0), "false alarms", {"color": "tab:blue", "marker": "+", "s": 60}),
    ]:
        ax.scatter(X.mean(axis=1)[rows], heights[rows], label=f"{rows.sum()} {name}", **style)
    ax.set_yticks([0, 1], ["benign", "malignant"])
    ax.set(xlabel=f"mean of the nine scores (accuracy {right.mean():.1%})")
    ax.legend(loc="lower right")


@plot("Which held-out tumours are predicted wrongly", draw=draw_errors)
def errors(work):
    X, y = biopsies()
    predictions = np.zeros(len(y))
    for fold in range(4):
        test = np.arange(len(y)) % 4 == fold
        predictions[test] = np.ravel(work.fit_predict(X[~test], y[~test], X[test]))
    return predictions
