"""Other right answers, which must earn full marks."""

import numpy as np

from grader import alternative


@alternative("sgd_epoch")
def epoch_with_lists(X, y, theta, alpha):
    theta = list(theta)
    for row, target in zip(X, y, strict=True):
        error = sum(weight * x for weight, x in zip(theta, row, strict=True)) - target
        for j, x in enumerate(row):
            theta[j] -= alpha * error * x
    return theta


@alternative("sgd_epoch")
def epoch_on_a_copy(X, y, theta, alpha):
    theta = theta.copy()
    for row, target in zip(X, y, strict=True):
        theta += alpha * (target - np.dot(theta, row)) * row
    return theta


@alternative("minibatch_epoch")
def batches_by_splitting(X, y, theta, alpha, batch_size):
    cuts = np.arange(batch_size, len(y), batch_size)
    for rows, targets in zip(np.split(X, cuts), np.split(y, cuts), strict=True):
        theta = theta - alpha * np.mean((rows @ theta - targets)[:, None] * rows, axis=0)
    return theta


@alternative("minibatch_epoch")
def batches_by_collecting(X, y, theta, alpha, batch_size):
    waiting = []
    for i, row in enumerate(X):
        waiting.append((row @ theta - y[i]) * row)
        if len(waiting) == batch_size or i == len(X) - 1:
            theta = theta - alpha * sum(waiting) / len(waiting)
            waiting = []
    return theta
