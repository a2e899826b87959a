import numpy as np


def sigmoid(z):
    return 1.0 / (1.0 + np.exp(-z))


def sigmoid_derivative(z):
    return sigmoid(z) * (1 - sigmoid(z))


def log_likelihood(X, y, theta):
    p = sigmoid(X.dot(theta))
    return y.dot(np.log(p)) + (1 - y).dot(np.log(1 - p))


def logistic_cost(X, y, theta):
    return -log_likelihood(X, y, theta) / len(y)


def logistic_gradient(X, y, theta):
    return (sigmoid(X.dot(theta)) - y).dot(X) / len(y)


def fit_logistic(X, y, theta, alpha, steps):
    for _ in range(steps):
        theta = theta - alpha * logistic_gradient(X, y, theta)
    return theta


def classify(X, theta):
    return (sigmoid(X.dot(theta)) >= 0.5).astype(int)
