"""Pictures of descent on a bowl and on a curve with two valleys."""

import numpy as np

from grader import plot

X = np.array([[1.0, -0.5], [1.0, 0.5], [1.0, 1.0], [1.0, 2.0], [1.0, 2.5]])
Y = np.array([0.4, 1.7, 3.2, 5.3, 5.7])
START = (-1.5, -1.0)


def cost(theta):
    return float(np.mean((X @ theta - Y) ** 2) / 2)


def cost_gradient(theta):
    return X.T @ (X @ theta - Y) / len(Y)


def two_valleys(theta):
    return theta**4 / 4 - theta**3 / 3 - theta**2


def two_valleys_slope(theta):
    return theta * (theta + 1) * (theta - 2)


def path_of(work, gradient, start, alpha, max_steps):
    """The points at which `minimize` asks for the gradient, then the one that it returns."""
    path = []

    def recording(theta):
        path.append(np.array(theta, dtype=float).ravel())
        return gradient(path[-1])

    end, _ = work.minimize(recording, np.array(start), alpha, 0.005, max_steps)
    return np.array([*path, np.ravel(end)])


def draw_contours(ax, data):
    ax.contour(data["intercepts"], data["slopes"], np.transpose(data["surface"]), 2.0 ** np.arange(-3, 6))
    ax.plot(*np.transpose(data["path"]), marker=".", color="C3", label="descent")
    ax.set(xlabel=r"intercept $\theta_0$", ylabel=r"slope $\theta_1$", aspect="equal")
    ax.legend(loc="upper right")


@plot("The path of descent on the contours of the cost", draw=draw_contours)
def contours(work):
    intercepts, slopes = np.linspace(-2.5, 5, 50), np.linspace(-1.5, 5, 44)
    return {
        "intercepts": intercepts,
        "slopes": slopes,
        "surface": work.cost_surface(X, Y, intercepts, slopes),
        "path": path_of(work, cost_gradient, START, 0.2, 60),
    }


def draw_histories(ax, data):
    for label, history in data.items():
        ax.plot(history, marker=".", label=label)
    ax.set(xlabel="step", ylabel="cost", yscale="log")
    ax.legend()


@plot("Cost against step for three rates, each with its diagnosis", draw=draw_histories)
def rates(work):
    curves = {}
    for alpha in (0.01, 0.4, 0.68):
        history = np.array([cost(theta) for theta in path_of(work, cost_gradient, START, alpha, 30)])
        curves[f"alpha = {alpha}: {work.diagnose_rate(history, 0.001)}"] = history
    return curves


def draw_valleys(ax, paths):
    theta = np.linspace(-2.1, 3.1, 200)
    ax.plot(theta, two_valleys(theta), color="0.7")
    for label, path in paths.items():
        (line,) = ax.plot(path, two_valleys(np.asarray(path)), ".", label=label)
        ax.plot(path[-1], two_valleys(path[-1]), "*", color=line.get_color(), markersize=14)
    ax.set(xlabel=r"$\theta$", ylabel=r"$f(\theta)$")
    ax.legend(loc="upper center")


@plot("Three starts, three ends", draw=draw_valleys)
def valleys(work):
    return {
        f"from {start}": path_of(work, two_valleys_slope, [start], 0.04, 40).ravel()
        for start in (-1.9, 0.0, 0.4)
    }
