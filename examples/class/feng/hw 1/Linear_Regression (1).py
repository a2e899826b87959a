import matplotlib.pyplot as plt
import numpy as np


def predict(X, theta):
    return X.dot(theta)


def compute_cost(X, y, theta):
    errors = predict(X, theta) - y
    return errors.dot(errors) / (2 * len(y))


def gradient_step(X, y, theta, alpha):
    errors = predict(X, theta) - y
    return theta - alpha * X.T.dot(errors) / len(y)


def gradient_descent(X, y, theta, alpha, steps):
    history = np.zeros(steps)
    for step in range(steps):
        theta = gradient_step(X, y, theta, alpha)
        history[step] = compute_cost(X, y, theta)
    return theta, history


# 读取数据并画图
data = np.loadtxt("C:/Users/feng/Desktop/houses.txt", delimiter=",")
plt.scatter(data[:, 0], data[:, 1])
plt.show()
rate = float(input("Learning rate? "))
