"""Wrong answers that learners give, each with the hint that it earns."""

import numpy as np
from stochastic_descent import minibatch_epoch, sgd_epoch

from grader import mistake


@mistake(
    "sgd_epoch",
    id="divides_by_m",
    hint="Each of your steps is m times too short. The 1/m in batch descent averages m examples; a step "
    "from one example has nothing to average.",
)
def example_over_m(X, y, theta, alpha):
    return sgd_epoch(X, y, theta, alpha / len(y))


@mistake(
    "sgd_epoch",
    hint="You take a step for the first row only. An epoch visits every row: check that you loop over them, "
    "and that your `return` is outside the loop.",
)
def one_example(X, y, theta, alpha):
    return sgd_epoch(X[:1], y[:1], theta, alpha)


@mistake(
    "sgd_epoch",
    hint="Only the last row's step survives. Make the update inside the loop, each time from the theta that "
    "the previous row produced.",
)
def last_example(X, y, theta, alpha):
    return sgd_epoch(X[-1:], y[-1:], theta, alpha)


@mistake(
    "sgd_epoch",
    hint="All your errors come from the starting theta, which makes this one long batch step. Each row's "
    "error must use the theta that the previous row left.",
)
def stale_errors(X, y, theta, alpha):
    return theta - alpha * X.T @ (X @ theta - y)


@mistake(
    "sgd_epoch",
    hint="This is one step of batch descent. Stochastic descent updates theta after every single row.",
)
def batch_step(X, y, theta, alpha):
    return theta - alpha * X.T @ (X @ theta - y) / len(y)


@mistake(
    "sgd_epoch",
    hint="You recompute a row's error after changing each parameter. Compute it once, then use it for all of "
    "them.",
)
def not_simultaneous(X, y, theta, alpha):
    theta = theta.copy()
    for i, j in np.ndindex(X.shape):
        theta[j] -= alpha * (X[i] @ theta - y[i]) * X[i, j]
    return theta


@mistake(
    "sgd_epoch",
    hint="Your steps go uphill. With the error taken as prediction minus target, the step is subtracted.",
)
def wrong_sign(X, y, theta, alpha):
    return sgd_epoch(X, y, theta, -alpha)


@mistake("sgd_epoch", hint="You skip the first row. The lesson counts examples from 1, but Python from 0.")
def skips_first_row(X, y, theta, alpha):
    return sgd_epoch(X[1:], y[1:], theta, alpha)


@mistake(
    "sgd_epoch",
    id="changes_theta",
    hint="Your result is right, but the caller's theta is overwritten on the way. `-=` changes an array in "
    "place: work on a copy, or build a new array at each step.",
)
def epoch_in_place(X, y, theta, alpha):
    theta[:] = sgd_epoch(X, y, theta, alpha)
    return theta


@mistake(
    "minibatch_epoch",
    hint="You are right when the batch size divides m, but otherwise you leave out the remaining rows. They "
    "form a last, shorter batch.",
)
def drops_last_batch(X, y, theta, alpha, batch_size):
    kept = len(y) // batch_size * batch_size
    return minibatch_epoch(X[:kept], y[:kept], theta, alpha, batch_size)


@mistake(
    "minibatch_epoch",
    hint="You divide a short last batch by the full batch size, so its step is too small. Divide by the "
    "number of rows that it really has.",
)
def divides_by_batch_size(X, y, theta, alpha, batch_size):
    for start in range(0, len(y), batch_size):
        rows, targets = X[start : start + batch_size], y[start : start + batch_size]
        theta = theta - alpha * rows.T @ (rows @ theta - targets) / batch_size
    return theta


@mistake(
    "minibatch_epoch",
    id="divides_by_m",
    hint="You divide each batch's gradient by the size of the whole data set. Average over the batch alone.",
)
def batch_over_m(X, y, theta, alpha, batch_size):
    for start in range(0, len(y), batch_size):
        rows, targets = X[start : start + batch_size], y[start : start + batch_size]
        theta = theta - alpha * rows.T @ (rows @ theta - targets) / len(y)
    return theta


@mistake(
    "minibatch_epoch",
    hint="You sum the gradient over a batch without averaging, so that larger batches take longer steps.",
)
def missing_mean(X, y, theta, alpha, batch_size):
    for start in range(0, len(y), batch_size):
        rows, targets = X[start : start + batch_size], y[start : start + batch_size]
        theta = theta - alpha * rows.T @ (rows @ theta - targets)
    return theta


@mistake(
    "minibatch_epoch",
    hint="Your batches overlap: each starts one row after the last. Move on by a whole batch, so that every "
    "row is used once.",
)
def overlapping_batches(X, y, theta, alpha, batch_size):
    for start in range(len(y)):
        batch = slice(start, start + batch_size)
        theta = minibatch_epoch(X[batch], y[batch], theta, alpha, batch_size)
    return theta


@mistake(
    "minibatch_epoch",
    hint="You take a step for the first batch only. An epoch goes through all of them: check that your "
    "`return` is outside the loop.",
)
def one_batch(X, y, theta, alpha, batch_size):
    return minibatch_epoch(X[:batch_size], y[:batch_size], theta, alpha, batch_size)


@mistake(
    "minibatch_epoch",
    id="changes_theta",
    hint="Your result is right, but the caller's theta is overwritten on the way. Work on a copy, or build a "
    "new array at each step.",
)
def batches_in_place(X, y, theta, alpha, batch_size):
    theta[:] = minibatch_epoch(X, y, theta, alpha, batch_size)
    return theta


@mistake(
    "minibatch_epoch",
    hint="You update theta after every row of a batch. Work out all of a batch's errors with the same theta, "
    "and take one step.",
)
def steps_inside_the_batch(X, y, theta, alpha, batch_size):
    for start in range(0, len(y), batch_size):
        rows = slice(start, start + batch_size)
        theta = sgd_epoch(X[rows], y[rows], theta, alpha / len(y[rows]))
    return theta


@mistake(
    "minibatch_epoch",
    hint="Every batch starts from the first theta, and you average the results. Each batch must start from the "
    "theta that the batch before it left.",
)
def averages_the_steps(X, y, theta, alpha, batch_size):
    batches = [slice(start, start + batch_size) for start in range(0, len(y), batch_size)]
    return np.mean([minibatch_epoch(X[each], y[each], theta, alpha, batch_size) for each in batches], axis=0)


@mistake(
    "minibatch_epoch",
    hint="You average a batch's rows into one example, and step on that. It is the gradients of its examples "
    "that must be averaged.",
)
def averages_the_rows(X, y, theta, alpha, batch_size):
    batches = [slice(start, start + batch_size) for start in range(0, len(y), batch_size)]
    rows, labels = (np.array([data[each].mean(axis=0) for each in batches]) for data in (X, y))
    return sgd_epoch(rows, labels, theta, alpha)
