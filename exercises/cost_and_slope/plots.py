"""Pictures of the cost of a line through the lesson's three houses."""

import numpy as np

from grader import plot

THETAS = np.linspace(0, 4, 41)


def houses():
    return np.array([1.0, 2.0, 3.0]), np.array([2.0, 3.0, 7.0])


def draw_curve(ax, costs):
    ax.plot(THETAS, costs, color="0.4", label="cost")
    ax.set(xlabel=r"parameter $\theta$", ylabel=r"cost $J(\theta)$")


@plot("The cost curve", draw=draw_curve)
def curve(work):
    return np.ravel(work.cost_curve(*houses(), THETAS.copy()))


def draw_slopes(ax, data):
    draw_curve(ax, data["costs"])
    reach = np.array([-0.4, 0.4])
    for theta, cost, slope in data["points"]:
        ax.plot(theta + reach, cost + slope * reach, linewidth=2.5, label=f"slope {slope:.2f}")
        ax.plot(theta, cost, "k.")
    ax.legend(loc="upper center")


@plot("Each exact slope should touch the curve", draw=draw_slopes)
def slopes(work):
    x, y = houses()
    points = [
        np.hstack([theta, work.line_cost(x, y, theta), work.exact_slope(x, y, theta)])
        for theta in (1.0, 2.0, 3.0)
    ]
    return {"costs": curve(work), "points": np.array(points)}


def draw_steps(ax, data):
    draw_curve(ax, data["costs"])
    ax.plot(data["path"], data["path_costs"], "o--", color="C3", markersize=5, label="steps")
    ax.annotate("start", (data["path"][0], data["path_costs"][0]), (6, 4), textcoords="offset points")
    ax.legend(loc="upper center")


@plot("Six steps downhill", draw=draw_steps)
def steps(work):
    x, y = houses()
    path = [1.0]
    for _ in range(6):
        path.append(np.asarray(work.step_downhill(x, y, path[-1], 0.1)).item())
    return {"costs": curve(work), "path": path, "path_costs": np.ravel(work.cost_curve(x, y, np.array(path)))}
