def predict(X, theta):
    return [sum(x * t for x, t in zip(row, theta)) for row in X]


def compute_cost(X, y, theta):
    total = 0
    for guess, target in zip(predict(X, theta), y):
        total += (guess - target) ** 2
    print("cost so far", total)
    return total / 2 / len(y)


def gradient_step(X, y, theta, alpha):
    errors = [guess - target for guess, target in zip(predict(X, theta), y)]
    slopes = [sum(e * row[j] for e, row in zip(errors, X)) / len(y) for j in range(len(theta))]
    return [t - alpha * slope for t, slope in zip(theta, slopes)]


def gradient_descent(X, y, theta, alpha, steps):
    costs = []
    while len(costs) < steps:
        theta = gradient_step(X, y, theta, alpha)
        costs.append(compute_cost(X, y, theta))
    return theta, costs
