import numpy as np


def predict(X, theta):
    return X.dot(theta)


def compute_cost(X, y, theta):
    errors = predict(X, theta) - y
    return errors.dot(errors) / len(y)


def gradient_step(X, y, theta, alpha):
    errors = predict(X, theta) - y
    return theta - alpha * X.T.dot(errors) / len(y)


def gradient_descent(X, y, theta, alpha, steps):
    history = np.zeros(steps)
    for step in range(steps):
        theta = gradient_step(X, y, theta, alpha)
        history[step] = compute_cost(X, y, theta)
    return theta, history
