"""Pictures of gradient descent on the Sacramento house prices."""

from pathlib import Path

import numpy as np

from grader import plot

START = (60.0, 10.0)


def houses():
    """Sizes in thousands of square feet and prices in thousands of dollars, so that one rate suits both."""
    table = np.loadtxt(Path(__file__).parent / "data" / "sacramento.csv", delimiter=",", skiprows=1)
    return np.column_stack([np.ones(len(table)), table[:, 0] / 1000]), table[:, 3] / 1000


def draw_line(ax, data):
    X, y = houses()
    ax.scatter(X[:, 1], y, s=6, alpha=0.4, label="homes sold")
    ax.plot(data["sizes"], data["prices"], color="C3", linewidth=2, label="fitted line")
    ax.set(xlabel="size (1000 square feet)", ylabel="price (1000 dollars)")
    ax.legend(loc="upper left")


@plot("The fitted line", draw=draw_line)
def fitted_line(work):
    theta, _ = work.gradient_descent(*houses(), np.array(START), 0.3, 150)
    sizes = np.array([0.4, 2.0, 5.0])
    prices = work.predict(np.column_stack([np.ones(3), sizes]), np.ravel(theta))
    return {"sizes": sizes, "prices": np.ravel(prices)}


def draw_histories(ax, data):
    for label, history in data.items():
        ax.plot(np.arange(1, len(history) + 1), history, marker=".", label=label)
    ax.set(xlabel="step", ylabel="cost", yscale="log")
    ax.legend()


@plot("Cost against step for four learning rates", draw=draw_histories)
def histories(work):
    X, y = houses()
    return {
        f"alpha = {alpha}": np.ravel(work.gradient_descent(X, y, np.array(START), alpha, 25)[1])
        for alpha in (0.01, 0.03, 0.2, 0.48)
    }


def draw_path(ax, path):
    X, y = houses()
    intercepts, slopes = np.linspace(-120, 150, 60), np.linspace(0, 260, 60)
    costs = [[np.mean((X @ [a, b] - y) ** 2) / 2 for a in intercepts] for b in slopes]
    ax.contour(intercepts, slopes, costs, np.min(costs) + np.geomspace(60, 6e4, 9), colors="0.7")
    ax.plot(*np.transpose(path), marker=".", color="C3", label="descent")
    ax.plot(*np.linalg.lstsq(X, y, rcond=None)[0], "k*", markersize=10, label="lowest cost")
    ax.set(xlabel=r"intercept $\theta_0$", ylabel=r"slope $\theta_1$")
    ax.legend(loc="upper right")


@plot("The path of descent on the contours of the cost", draw=draw_path)
def descent_path(work):
    X, y = houses()
    path = [np.array(START)]
    for _ in range(150):
        path.append(np.ravel(work.gradient_step(X, y, path[-1], 0.17)))
    return np.array(path)
