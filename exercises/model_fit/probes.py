import numpy as np

from grader import probes

X_TRAIN, Y_TRAIN = np.array([0.0, 1.0, 2.0]), np.array([0.0, 2.0, 1.0])
X_VAL, Y_VAL = np.array([0.5, 3.0]), np.array([1.0, 2.0])


def wave(rng, m):
    x = rng.permutation(np.linspace(-1.4, 1.5, m)) + rng.uniform(-0.05, 0.05, m)
    return x.round(2), (1 + np.sin(2.5 * x) + rng.normal(0, 0.4, m)).round(2)


@probes("polynomial_features")
def feature_inputs():
    yield np.array([2.0, 3.0]), 3
    yield np.array([0.7, -1.3, 2.1, 1.6, -0.4]), 2
    yield np.array([1.9, -0.6, 1.2]), 4
    yield np.array([-1.1, 0.3, 2.4, 0.8, 1.7, -2.2, 0.5]), 5


@probes("fit_polynomial", tolerance=1e-5)
def fit_inputs():
    yield np.array([0.0, 1.0, 2.0]), np.array([1.0, 5.0, 5.0]), 1
    rng = np.random.default_rng(1)
    for m, degree in [(7, 2), (9, 3), (11, 4)]:
        yield *wave(rng, m), degree


@probes("polynomial_cost")
def cost_inputs():
    yield X_TRAIN, Y_TRAIN, np.array([1.0, 2.0])
    rng = np.random.default_rng(2)
    for m, n in [(5, 3), (7, 4), (11, 5)]:
        yield *wave(rng, m), rng.normal(size=n).round(2)


@probes("choose_degree")
def choice_inputs():
    yield X_TRAIN, Y_TRAIN, np.array([0.5, 1.5, 3.0]), np.array([1.0, 1.0, 2.0]), [0, 1, 2]
    rng = np.random.default_rng(3)
    # With training targets of zero, every degree gives the same fit: a tie.
    yield np.arange(5.0), np.zeros(5), *wave(rng, 6), [1, 2, 3]
    yield np.arange(6.0), np.zeros(6), *wave(rng, 7), [2, 4]
    # One whole number says little, so it takes more inputs than usual to tell the mistakes apart.
    for degrees in [[1, 2, 3], [0, 1, 2, 3, 4, 5, 6], [1, 3, 5, 6], [2, 3, 4, 6], [0, 1, 2, 4]] * 2:
        yield *wave(rng, 8), *wave(rng, 7), degrees


@probes("learning_curve", tolerance=1e-5)
def curve_inputs():
    yield np.arange(4.0), np.array([0.0, 2.0, 1.0, 5.0]), X_VAL, Y_VAL, 1, [3, 4]
    rng = np.random.default_rng(4)
    for m, m_val, degree, sizes in [(9, 7, 1, [3, 5, 8]), (13, 8, 2, [5, 7, 10, 13]), (12, 11, 3, [7, 9])]:
        yield *wave(rng, m), *wave(rng, m_val), degree, sizes
