import numpy as np

from grader import plot

INPUTS = np.linspace(0, 10, 40)
TARGETS = np.sin(INPUTS) + 0.3 * INPUTS + np.random.default_rng(2).normal(0, 0.3, 40)
X = np.column_stack([np.ones(40), INPUTS])
BANDWIDTHS = [0.12, 0.6, 5.0]


def draw_fits(ax, data):
    ax.scatter(INPUTS, TARGETS, color="black", s=14, zorder=3)
    for tau, curve in zip(BANDWIDTHS, data["curves"], strict=True):
        ax.plot(data["queries"], curve, label=f"tau = {tau}")
    ax.set(xlabel="x", ylabel="y")
    ax.legend()


@plot("Local fits for three bandwidths", draw=draw_fits)
def local_fits(work):
    queries = np.linspace(0, 10, 118)
    curves = [[work.lwr_predict(X, TARGETS, np.array([1, q]), tau) for q in queries] for tau in BANDWIDTHS]
    return {"queries": queries, "curves": [np.ravel(curve) for curve in curves]}


def draw_weights(ax, data):
    for tau, weights in zip(BANDWIDTHS, data, strict=True):
        ax.plot(INPUTS, weights, ".-", label=f"tau = {tau}")
    ax.set(xlabel="x of the example", ylabel="weight")
    ax.legend()


@plot("The weights for one query", draw=draw_weights)
def weights(work):
    return [work.lwr_weights(X, X[15], tau) for tau in BANDWIDTHS]
