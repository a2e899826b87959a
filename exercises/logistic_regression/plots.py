"""Pictures of logistic regression on made-up exam results."""

import numpy as np

from grader import plot


def exam_results():
    """Hours of revision and of sleep, each measured from the class's average, and who passed."""
    rng = np.random.default_rng(4)
    X = np.column_stack([np.ones(80), rng.normal(0, 1.5, (80, 2))])
    return X, (X @ [1.0, 1.8, 1.1] + rng.logistic(size=80) > 0).astype(float)


def grid():
    return np.meshgrid(np.linspace(-5, 5, 90), np.linspace(-5, 5, 90))


def draw_sigmoid(ax, data):
    ax.plot(data["z"], data["g"], label="sigmoid")
    ax.plot(data["z"], data["slope"], linestyle="--", label="its derivative")
    ax.set(xlabel="z")
    ax.grid(alpha=0.3)
    ax.legend()


@plot("The sigmoid and its derivative", draw=draw_sigmoid)
def sigmoid(work):
    z = np.linspace(-6, 6, 121)
    return {"z": z, "g": np.ravel(work.sigmoid(z)), "slope": np.ravel(work.sigmoid_derivative(z))}


def draw_boundary(ax, classes):
    X, y = exam_results()
    ax.pcolormesh(*grid(), classes, cmap="RdBu", vmin=-2, vmax=3)
    ax.scatter(*X[y == 1, 1:].T, s=18, color="C0", label="passed")
    ax.scatter(*X[y == 0, 1:].T, s=22, color="C3", marker="x", label="failed")
    ax.set(xlabel="revision (hours above average)", ylabel="sleep (hours above average)")
    ax.legend(loc="upper right")


@plot("The decision boundary", draw=draw_boundary)
def decision_boundary(work):
    theta = np.ravel(work.fit_logistic(*exam_results(), np.zeros(3), 1.0, 200))
    revision, sleep = grid()
    points = np.column_stack([np.ones(revision.size), revision.ravel(), sleep.ravel()])
    return np.asarray(work.classify(points, theta), dtype=float).reshape(revision.shape)


def draw_costs(ax, data):
    for label, costs in data.items():
        ax.plot(costs, marker=".", label=label)
    ax.set(xlabel="step", ylabel="cost")
    ax.legend()


@plot("Cost against step for three learning rates", draw=draw_costs)
def costs(work):
    X, y = exam_results()
    curves = {}
    for alpha in (0.1, 0.5, 2.0):
        path = [np.zeros(3)]
        for _ in range(25):
            path.append(np.ravel(work.fit_logistic(X, y, path[-1], alpha, 1)))
        curves[f"alpha = {alpha}"] = np.ravel([work.logistic_cost(X, y, theta) for theta in path])
    return curves
