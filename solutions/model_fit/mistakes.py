import numpy as np
from model_fit import fit_polynomial, learning_curve, polynomial_cost, polynomial_features

from grader import mistake


@mistake("polynomial_features", hint="The column of ones is missing. The powers start at 0, not at 1.")
def no_ones(x, degree):
    return polynomial_features(x, degree)[:, 1:]


@mistake(
    "polynomial_features",
    hint="The highest power is missing. Counting from 0 up to and including the degree makes degree + "
    "1 columns.",
)
def one_power_short(x, degree):
    return polynomial_features(x, degree)[:, :-1]


@mistake(
    "polynomial_features", hint="In Python `^` is not a power but an operation on bits. A power is `**`."
)
def caret_for_power(x, degree):
    return np.column_stack([x ^ j for j in range(degree + 1)])


@mistake("polynomial_features", hint="Your columns are in reverse order. The power 0 comes first.")
def highest_power_first(x, degree):
    return np.vander(x, degree + 1)


@mistake("polynomial_features", hint="Your result is transposed. Each example is a row, each power a column.")
def transposed(x, degree):
    return np.array([x**j for j in range(degree + 1)])


@mistake(
    "polynomial_features",
    hint="Your exponents double: 1, 2, 4 and so on. Each column is the one before times x, not times itself.",
)
def repeated_squaring(x, degree):
    return np.column_stack([x**0] + [x ** (2**j) for j in range(degree)])


@mistake(
    "fit_polynomial",
    hint="Your coefficients are right but reversed. Here the constant term is first; np.polyfit puts "
    "it last.",
)
def reversed_coefficients(x, y, degree):
    return np.polyfit(x, y, degree)


@mistake(
    "fit_polynomial",
    hint="You fit one degree too low. A polynomial of degree d has d + 1 coefficients, counting the "
    "constant.",
)
def one_degree_low(x, y, degree):
    return np.linalg.lstsq(np.vander(x, degree, increasing=True), y, rcond=None)[0]


@mistake("fit_polynomial", hint="You return the fitted value at each x. Return the coefficients themselves.")
def returns_predictions(x, y, degree):
    return polynomial_features(x, degree) @ fit_polynomial(x, y, degree)


@mistake("polynomial_cost", hint="Your cost is exactly twice the expected one. J divides by 2m, not m.")
def missing_half(x, y, theta):
    return 2 * polynomial_cost(x, y, theta)


@mistake(
    "polynomial_cost",
    hint="Your cost is m times the expected one. Divide by m too, so that sets of any size can be compared.",
)
def missing_mean(x, y, theta):
    return len(y) * polynomial_cost(x, y, theta)


@mistake(
    "polynomial_cost",
    hint="You read theta backwards. Here theta[0] is the constant term; np.polyval expects it last.",
)
def theta_reversed(x, y, theta):
    return np.mean((np.polyval(theta, x) - y) ** 2) / 2


@mistake(
    "choose_degree",
    hint="You return the highest degree even when it overfits. That happens when each fit is scored on the "
    "examples it was fitted to: fit on the training set, and score on the validation set.",
)
def scores_on_training_set(x_train, y_train, x_val, y_val, degrees):
    return min(degrees, key=lambda d: polynomial_cost(x_train, y_train, fit_polynomial(x_train, y_train, d)))


@mistake(
    "choose_degree",
    hint="You return the highest degree every time. Check that theta is fitted on the training set alone, "
    "and that you return the best degree rather than the last one tried.",
)
def fits_on_validation_set(x_train, y_train, x_val, y_val, degrees):
    return scores_on_training_set(x_val, y_val, x_val, y_val, degrees)


def validation_costs(x_train, y_train, x_val, y_val, degrees):
    return [polynomial_cost(x_val, y_val, fit_polynomial(x_train, y_train, d)) for d in degrees]


@mistake(
    "choose_degree",
    hint="You return the winner's position in the list. The list may skip numbers: return the degree itself.",
)
def returns_position(x_train, y_train, x_val, y_val, degrees):
    return np.argmin(validation_costs(x_train, y_train, x_val, y_val, degrees))


@mistake("choose_degree", hint="You pick the degree with the highest validation cost. Lower is better.")
def highest_cost(x_train, y_train, x_val, y_val, degrees):
    return degrees[np.argmax(validation_costs(x_train, y_train, x_val, y_val, degrees))]


@mistake("choose_degree", hint="You return the lowest validation cost. Return the degree that achieved it.")
def returns_cost(x_train, y_train, x_val, y_val, degrees):
    return min(validation_costs(x_train, y_train, x_val, y_val, degrees))


@mistake(
    "choose_degree",
    hint="When degrees tie you keep the largest. Replace the best so far only with a strictly lower cost.",
)
def tie_to_largest(x_train, y_train, x_val, y_val, degrees):
    costs = validation_costs(x_train, y_train, x_val, y_val, degrees)
    return degrees[::-1][np.argmin(costs[::-1])]


@mistake(
    "choose_degree",
    hint="You stop as soon as the validation cost fails to fall. It can rise and fall again: try every "
    "degree.",
)
def stops_at_first_rise(x_train, y_train, x_val, y_val, degrees):
    costs = validation_costs(x_train, y_train, x_val, y_val, degrees)
    i = 0
    while i + 1 < len(costs) and costs[i + 1] < costs[i]:
        i += 1
    return degrees[i]


def curves(x, y, x_val, y_val, degree, sizes, fit_on=None, train_on=None, validate_on=None):
    """A learning curve; each option gives, for a size s, how many examples that step really uses."""
    train, val = [], []
    for s in sizes:
        a, b, c = (
            use(s) if use else usual for use, usual in [(fit_on, s), (train_on, s), (validate_on, None)]
        )
        theta = np.linalg.pinv(polynomial_features(x[:a], degree)) @ y[:a]
        train.append(polynomial_cost(x[:b], y[:b], theta))
        val.append(polynomial_cost(x_val[:c], y_val[:c], theta))
    return np.array(train), np.array(val)


@mistake(
    "learning_curve",
    hint="Your training cost covers the whole training set. Measure it on just the s examples that "
    "were fitted.",
)
def training_cost_on_everything(x_train, y_train, x_val, y_val, degree, sizes):
    return curves(x_train, y_train, x_val, y_val, degree, sizes, train_on=lambda s: len(x_train))


@mistake(
    "learning_curve",
    hint="You cut the validation set down to s examples too. Only the training set changes size.",
)
def validation_set_cut(x_train, y_train, x_val, y_val, degree, sizes):
    return curves(x_train, y_train, x_val, y_val, degree, sizes, validate_on=lambda s: s)


@mistake(
    "learning_curve",
    hint="Your validation cost never changes, because theta always comes from the whole training set. "
    "Fit afresh on the first s examples for each size.",
)
def fitted_once(x_train, y_train, x_val, y_val, degree, sizes):
    return curves(x_train, y_train, x_val, y_val, degree, sizes, fit_on=lambda s: len(x_train))


@mistake(
    "learning_curve",
    hint="Each fit uses s + 1 examples. A slice stops before its end, so there is no need to add one.",
)
def one_example_too_many(x_train, y_train, x_val, y_val, degree, sizes):
    return curves(x_train, y_train, x_val, y_val, degree, [s + 1 for s in sizes])


@mistake("learning_curve", hint="Both curves are right, but swapped. Return the training costs first.")
def curves_swapped(x_train, y_train, x_val, y_val, degree, sizes):
    return curves(x_train, y_train, x_val, y_val, degree, sizes)[::-1]


@mistake(
    "fit_polynomial",
    hint="You fit each power of x to y on its own. The powers overlap, so all the coefficients must be solved "
    "for together.",
)
def each_power_alone(x, y, degree):
    features = polynomial_features(x, degree)
    return features.T @ y / np.sum(features**2, axis=0)


@mistake(
    "fit_polynomial",
    hint="Your coefficients are for x rescaled to run from -1 to 1, as `Polynomial.fit` keeps them. They must "
    "be for x itself.",
)
def rescaled_x(x, y, degree):
    return np.polynomial.Polynomial.fit(x, y, degree).coef


@mistake(
    "learning_curve",
    hint="You fit on the last examples of the training set. Each size takes the first ones.",
)
def last_examples(x_train, y_train, x_val, y_val, degree, sizes):
    return learning_curve(x_train[::-1], y_train[::-1], x_val, y_val, degree, sizes)
