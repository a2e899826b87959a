"""Pictures of least squares on the Sacramento house prices."""

from pathlib import Path

import numpy as np

from grader import plot


def houses():
    """Square feet, bedrooms and bathrooms, and prices in thousands of dollars."""
    table = np.loadtxt(Path(__file__).parent / "data" / "sacramento.csv", delimiter=",", skiprows=1)
    return table[:, :3], table[:, 3] / 1000


def fit(work, features, y):
    X = np.asarray(work.add_intercept(features))
    return X, np.ravel(work.normal_equation(X, y))


def draw_line(ax, predictions):
    features, y = houses()
    order = np.argsort(features[:, 0])
    ax.scatter(features[:, 0], y, s=6, alpha=0.4, label="homes sold")
    ax.plot(features[order, 0], predictions[order], color="C3", linewidth=2, label="fitted line")
    ax.set(xlabel="size (square feet)", ylabel="price (1000 dollars)")
    ax.legend(loc="upper left")


@plot("The fitted line, with no rate and no steps", draw=draw_line)
def fitted_line(work):
    features, y = houses()
    X, theta = fit(work, features[:, :1], y)
    return X @ theta


def draw_errors(ax, predictions):
    ax.scatter(predictions, predictions - houses()[1], s=6, alpha=0.4)
    ax.axhline(0, color="C3")
    ax.set(xlabel="predicted price (1000 dollars)", ylabel="error (1000 dollars)")


@plot("Errors of a fit to size, bedrooms and bathrooms", draw=draw_errors)
def errors(work):
    X, theta = fit(work, *houses())
    return X @ theta


def draw_columns(ax, scaled):
    ax.boxplot(np.asarray(scaled), flierprops={"markersize": 3})
    ax.set_xticks([1, 2, 3], ["size", "bedrooms", "bathrooms"])
    ax.set(ylabel="standard deviations from the mean")


@plot("The three features after standardizing", draw=draw_columns)
def standardized(work):
    return work.standardize(houses()[0])


def draw_likelihoods(ax, data):
    for label, curve in data["curves"].items():
        ax.plot(data["slopes"], curve, label=label)
    ax.axvline(data["best"], color="0.5", linestyle="--", label="normal equation")
    ax.set(xlabel="slope (dollars a square foot)", ylabel="log-likelihood")
    ax.legend(loc="lower center")


@plot("For any sigma, the likelihood peaks at the least-squares slope", draw=draw_likelihoods)
def likelihoods(work):
    features, y = houses()
    X, (intercept, best) = fit(work, features[:, :1] / 1000, y)
    slopes = np.linspace(90, 190, 21)
    curves = {
        f"sigma = {sigma:.0f}": np.ravel(
            [work.gaussian_log_likelihood(X, y, np.array([intercept, slope]), sigma) for slope in slopes]
        )
        for sigma in (60.0, 85.0, 150.0)
    }
    return {"slopes": slopes, "curves": curves, "best": best}
