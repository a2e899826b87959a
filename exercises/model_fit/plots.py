import numpy as np

from grader import plot


def noisy_wave(x, seed):
    return x, np.sin(3 * x) + np.random.default_rng(seed).normal(0, 0.25, len(x))


TRAIN = noisy_wave(np.linspace(-1, 1, 10), seed=3)
VALIDATION = noisy_wave(np.linspace(-0.97, 0.97, 60), seed=1)


def draw_fits(ax, data):
    ax.scatter(*TRAIN, color="black", zorder=3, label="training examples")
    for degree, curve in zip(data["degrees"], data["curves"], strict=True):
        ax.plot(data["grid"], curve, label=f"degree {degree}")
    ax.set(xlabel="x", ylabel="y", ylim=(-2.5, 2.5))
    ax.legend()


@plot("Underfitting and overfitting", draw=draw_fits)
def fits(work):
    grid, degrees = np.linspace(-1, 1, 200), [1, 3, 9]
    curves = [np.asarray(work.polynomial_features(grid, d)) @ work.fit_polynomial(*TRAIN, d) for d in degrees]
    return {"grid": grid, "degrees": degrees, "curves": curves}


def draw_costs(ax, data):
    ax.plot(data["at"], data["train"], "o-", label="training")
    ax.plot(data["at"], data["validation"], "s-", label="validation")
    if "chosen" in data:
        ax.axvline(data["chosen"], color="grey", linestyle="--", label="chosen degree")
    ax.set(xlabel=data["axis"], ylabel="cost J")
    ax.legend()


@plot("Cost against degree", draw=draw_costs)
def cost_by_degree(work):
    degrees = list(range(10))
    thetas = [np.asarray(work.fit_polynomial(*TRAIN, d)) for d in degrees]
    return {
        "axis": "degree",
        "at": degrees,
        "train": [work.polynomial_cost(*TRAIN, theta) for theta in thetas],
        "validation": [work.polynomial_cost(*VALIDATION, theta) for theta in thetas],
        "chosen": work.choose_degree(*TRAIN, *VALIDATION, degrees),
    }


@plot("The learning curve for degree 6", draw=draw_costs)
def learning_curve(work):
    # Steps of the golden ratio cover the range evenly, however few of the examples are used.
    x, y = noisy_wave(np.arange(1, 81) * 0.618034 % 1 * 2 - 1, seed=5)
    sizes = [9, 12, 16, 20, 30, 40, 60, 80]
    train, validation = work.learning_curve(x, y, *VALIDATION, 6, sizes)
    return {"axis": "training examples", "at": sizes, "train": train, "validation": validation}
