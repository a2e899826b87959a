from pathlib import Path

import numpy as np

from grader import plot

AXIS = np.linspace(0.5, 10.5, 30)
SIZES = [4, 8, 16, 32, 64, 128, 256, 480]


def biopsies():
    table = np.genfromtxt(Path(__file__).parent / "data" / "biopsies.csv", delimiter=",", skip_header=1)
    return table[:, :-1], table[:, -1]


def draw_regions(ax, labels):
    X, y = biopsies()
    ax.pcolormesh(AXIS, AXIS, np.reshape(labels, (len(AXIS), -1)), cmap="coolwarm", vmin=0, vmax=1, alpha=0.2)
    # The scores are whole numbers, so points are nudged apart to show how many there are.
    shown = X[:, :2] + np.random.default_rng(0).uniform(-0.3, 0.3, (len(X), 2))
    ax.scatter(*shown[y == 0].T, s=8, color="tab:blue", label="benign")
    ax.scatter(*shown[y == 1].T, s=10, color="tab:red", marker="^", label="malignant")
    ax.set(xlabel="clump thickness", ylabel="cell size")
    ax.legend(loc="upper left")


@plot("Decision regions, learnt from two of the nine scores", draw=draw_regions)
def regions(work):
    X, y = biopsies()
    return work.fit_predict(X[:, :2], y, np.column_stack([a.ravel() for a in np.meshgrid(AXIS, AXIS)]))


def draw_experience(ax, data):
    ax.plot(SIZES, data["accuracy"], "o-", label="accuracy")
    ax.plot(SIZES, data["recall"], "s-", label="recall: malignant tumours found")
    ax.axhline(444 / 683, color="grey", linestyle="--", label="accuracy of always saying benign")
    ax.set(xscale="log", xlabel="training examples (experience E)", ylabel="on held-out tumours (P)")
    ax.set_ylim(top=1.01)
    ax.set_xticks(SIZES, SIZES)
    ax.minorticks_off()
    ax.legend(loc="center right", fontsize="small")


@plot("Performance grows with experience", draw=draw_experience)
def experience(work):
    X, y = biopsies()
    rng = np.random.default_rng(0)
    scores = np.zeros((3, len(SIZES), 2))
    for split in scores:
        order = rng.permutation(len(y))
        while len(set(y[order[: SIZES[0]]])) < 2:
            order = rng.permutation(len(y))
        test = order[SIZES[-1] :]
        for i, size in enumerate(SIZES):
            right = np.ravel(work.fit_predict(X[order[:size]], y[order[:size]], X[test])) == y[test]
            split[i] = right.mean(), right[y[test] == 1].mean()
    accuracy, recall = scores.mean(axis=0).T
    return {"accuracy": accuracy, "recall": recall}
