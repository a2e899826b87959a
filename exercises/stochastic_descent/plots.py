"""Pictures of three kinds of descent on made-up data."""

import numpy as np

from grader import plot

M = 120
ALPHA = 0.08
START = (-1.5, -1.0)


def examples():
    rng = np.random.default_rng(6)
    X = np.column_stack([np.ones(M), rng.normal(0.5, 1, M)])
    return X, X @ [1.0, 2.0] + rng.normal(0, 0.7, M)


def cost(X, y, theta):
    return np.mean((X @ theta - y) ** 2) / 2


def path_of(update, rows, epochs):
    """Theta at the start and after each update, when the data is fed to `update` so many rows at a time."""
    X, y = examples()
    path = [np.array(START)]
    for start in [*range(0, M, rows)] * epochs:
        path.append(np.ravel(update(X[start : start + rows], y[start : start + rows], path[-1])))
    return np.array(path)


def draw_race(ax, paths):
    X, y = examples()
    for label, path in paths.items():
        ax.plot(np.linspace(0, 4, len(path)), [cost(X, y, theta) for theta in path], marker=".", label=label)
    ax.set(xlabel="epochs", ylabel="cost on all the data", yscale="log")
    ax.legend()


@plot("Cost against data read, at one learning rate", draw=draw_race)
def race(work):
    return {
        "stochastic": path_of(lambda *data: work.sgd_epoch(*data, ALPHA), 10, 4),
        "batches of 10": path_of(lambda *data: work.minibatch_epoch(*data, ALPHA, 10), 20, 4),
        "one batch": path_of(lambda *data: work.minibatch_epoch(*data, ALPHA, M), M, 4),
    }


def draw_paths(ax, paths):
    X, y = examples()
    intercepts, slopes = np.linspace(-2, 3, 50), np.linspace(-1.5, 3.5, 50)
    costs = [[cost(X, y, [a, b]) for a in intercepts] for b in slopes]
    ax.contour(intercepts, slopes, costs, np.min(costs) + 2.0 ** np.arange(-3, 5), colors="0.8")
    for label, path in paths.items():
        ax.plot(*np.transpose(path), marker=".", markersize=4, linewidth=1, label=label)
    ax.set(xlabel=r"intercept $\theta_0$", ylabel=r"slope $\theta_1$")
    ax.legend(loc="lower right")


@plot("Where one epoch gets each method", draw=draw_paths)
def paths(work):
    return {
        "stochastic": path_of(lambda *data: work.sgd_epoch(*data, ALPHA), 2, 1),
        "batches of 10": path_of(lambda *data: work.minibatch_epoch(*data, ALPHA, 10), 10, 1),
        "one batch": path_of(lambda *data: work.minibatch_epoch(*data, ALPHA, M), M, 1),
    }
