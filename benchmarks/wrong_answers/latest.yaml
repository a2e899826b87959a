# The blind batch of docs/performance.md, in the form of development.yaml. It is model-written too.
- exercise: arrays
  function: squared_distance
  bug: The loop overwrites the total instead of adding to it, so only the last squared difference is returned.
  line: 8
  code: |
    import numpy as np


    def squared_distance(a, b):
        total = 0
        for first, second in zip(a, b):
            gap = first - second
            total =+ gap * gap
        return total
- exercise: arrays
  function: squared_distance
  bug: It squares each vector and then subtracts, instead of squaring the differences.
  line: 5
  code: |
    import numpy as np


    def squared_distance(a: np.ndarray, b: np.ndarray) -> float:
        squares = np.abs(a**2 - b**2)
        return float(squares.sum())
- exercise: arrays
  function: get_column
  bug: Slicing with j:j+1 keeps the second axis, so the result has shape (m, 1).
  line: 5
  code: |
    import numpy as np


    def get_column(X, j):
        col = X[:, j:j + 1]
        return col.copy()
- exercise: arrays
  function: get_column
  bug: The loop runs over the number of columns instead of the number of rows.
  line: 6
  code: |
    import numpy as np


    def get_column(X, j):
        values = []
        for i in range(len(X[0])):
            values.append(X[i][j])
        return np.array(values)
- exercise: arrays
  function: column_means
  bug: The column totals are divided by the number of all entries instead of the number of rows.
  line: 6
  code: |
    import numpy as np


    def column_means(X):
        totals = np.sum(X, axis=0)
        count = X.size
        return totals / count
- exercise: arrays
  function: column_means
  bug: The running total is never reset between columns, so later means include earlier columns.
  line: 7
  code: |
    import numpy as np


    def column_means(X):
        m, n = X.shape
        means = np.zeros(n)
        s = 0
        for j in range(n):
            for i in range(m):
                s += X[i, j]
            means[j] = s / m
        return means
- exercise: arrays
  function: subtract_means
  bug: X[:] is a view and not a copy, so the caller's table is changed.
  line: 10
  code: |
    import numpy as np


    def column_means(X):
        return np.mean(X, axis=0)


    def subtract_means(X):
        means = column_means(X)
        table = X[:]
        for j in range(X.shape[1]):
            table[:, j] = table[:, j] - means[j]
        return table
- exercise: arrays
  function: subtract_means
  bug: The column mean is recomputed from the partly changed copy for every entry.
  line: 9
  code: |
    import numpy as np


    def subtract_means(X):
        out = X.copy()
        rows, cols = out.shape
        for r in range(rows):
            for c in range(cols):
                out[r, c] = X[r, c] - np.mean(out[:, c])
        return out
- exercise: arrays
  function: row_shares
  bug: The result of reshape is thrown away, so the flat totals are broadcast along the wrong axis.
  line: 6
  code: |
    import numpy as np


    def row_shares(X):
        totals = X.sum(axis=1)
        totals.reshape(-1, 1)
        return X / totals
- exercise: arrays
  function: row_shares
  bug: It divides by the column totals and also turns the shares into percentages.
  line: null
  code: |
    import numpy as np


    def row_shares(X):
        totals = np.sum(X, axis=0)
        shares = X / totals
        return shares * 100
- exercise: arrays
  function: bills
  bug: The price is looked up with the customer's index instead of the product's.
  line: 8
  code: |
    import numpy as np


    def bills(X, prices):
        pay = np.zeros(len(X))
        for customer in range(len(X)):
            for product in range(len(prices)):
                pay[customer] += X[customer, product] * prices[customer]
        return pay
- exercise: arrays
  function: bills
  bug: It multiplies each customer's total amount by the mean price instead of forming a weighted sum.
  line: null
  code: |
    import numpy as np


    def bills(X, prices):
        kilos = np.sum(X, axis=1)
        price_per_kilo = np.mean(prices)
        return kilos * price_per_kilo
- exercise: cost_and_slope
  function: line_errors
  bug: The brackets make theta multiply the label as well as the feature.
  line: 5
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        errs = [theta * (size - price) for size, price in zip(x, y)]
        return np.array(errs)
- exercise: cost_and_slope
  function: line_errors
  bug: It returns the sizes of the errors and loses their signs.
  line: 6
  code: |
    import numpy as np


    def line_errors(x: np.ndarray, y: np.ndarray, theta: float) -> np.ndarray:
        guess = x * theta
        how_far = abs(guess - y)
        return how_far
- exercise: cost_and_slope
  function: line_cost
  bug: It takes the mean of the squares and then divides by 2m, so it divides by m twice.
  line: 11
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        m = len(x)
        squared = line_errors(x, y, theta) ** 2
        return squared.mean() / (2 * m)
- exercise: cost_and_slope
  function: line_cost
  bug: The power applies only to the label, because the error has no brackets round it.
  line: 8
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        m = len(y)
        total = 0.0
        for i in range(m):
            total += theta * x[i] - y[i] ** 2
        return total / (2 * m)
- exercise: cost_and_slope
  function: cost_curve
  bug: The loop index is passed as theta instead of the value thetas[k].
  line: 16
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        errors = line_errors(x, y, theta)
        return np.sum(errors ** 2) / (2 * len(x))


    def cost_curve(x, y, thetas):
        J = np.zeros(len(thetas))
        for k in range(len(thetas)):
            J[k] = line_cost(x, y, k)
        return J
- exercise: cost_and_slope
  function: cost_curve
  bug: The list is replaced by the None that append returns.
  line: 16
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        errors = line_errors(x, y, theta)
        return np.sum(errors ** 2) / (2 * len(x))


    def cost_curve(x, y, thetas):
        costs = []
        for t in thetas:
            costs = costs.append(line_cost(x, y, t))
        return costs
- exercise: cost_and_slope
  function: measured_slope
  bug: It divides by the new theta instead of by the change in theta.
  line: 16
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        errors = line_errors(x, y, theta)
        return np.sum(errors ** 2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        theta2 = theta + epsilon
        rise = line_cost(x, y, theta2) - line_cost(x, y, theta)
        return rise / theta2
- exercise: cost_and_slope
  function: measured_slope
  bug: It ignores the given epsilon and uses a central difference instead of a forward one.
  line: null
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        errors = line_errors(x, y, theta)
        return np.sum(errors ** 2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        h = 0.0001
        right = line_cost(x, y, theta + h)
        left = line_cost(x, y, theta - h)
        return (right - left) / (2 * h)
- exercise: cost_and_slope
  function: exact_slope
  bug: The @ already sums, so np.mean of that one number never divides by m.
  line: 10
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        err = line_errors(x, y, theta)
        slope = np.mean(err @ x)
        return float(slope)
- exercise: cost_and_slope
  function: exact_slope
  bug: The loop starts at 1, as in the formula, and skips the first example.
  line: 7
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        m = len(x)
        acc = 0
        for i in range(1, m):
            err = theta * x[i] - y[i]
            acc = acc + err * x[i]
        return acc / m
- exercise: cost_and_slope
  function: step_downhill
  bug: It moves by alpha in the downhill direction, whatever the size of the slope.
  line: null
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        return np.mean(line_errors(x, y, theta) * x)


    def step_downhill(x, y, theta, alpha):
        slope = exact_slope(x, y, theta)
        if slope > 0:
            return theta - alpha
        elif slope < 0:
            return theta + alpha
        return theta
- exercise: cost_and_slope
  function: step_downhill
  bug: The slope is measured with alpha as epsilon instead of being the exact slope.
  line: 18
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        errors = line_errors(x, y, theta)
        return np.sum(errors ** 2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        return (line_cost(x, y, theta + epsilon) - line_cost(x, y, theta)) / epsilon


    def step_downhill(x, y, theta, alpha):
        slope = measured_slope(x, y, theta, alpha)
        new_theta = theta - alpha * slope
        return new_theta
- exercise: linear_regression
  function: predict
  bug: The intercept is added a second time, although the column of ones already includes it.
  line: 6
  code: |
    import numpy as np


    def predict(X, theta):
        intercept = theta[0]
        return intercept + np.dot(X, theta)
- exercise: linear_regression
  function: predict
  bug: It uses only the first two parameters, so it works only for n = 2.
  line: 7
  code: |
    import numpy as np


    def predict(X, theta):
        preds = []
        for row in X:
            preds.append(theta[0] + theta[1] * row[1])
        return np.array(preds)
- exercise: linear_regression
  function: compute_cost
  bug: The shape is unpacked in the wrong order, so it divides by twice the number of columns.
  line: 9
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        n, m = X.shape
        residual = predict(X, theta) - y
        return residual @ residual / (2 * m)
- exercise: linear_regression
  function: compute_cost
  bug: The norm of the errors is not squared.
  line: 6
  code: |
    import numpy as np


    def compute_cost(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        m = X.shape[0]
        sse = np.linalg.norm(X @ theta - y)
        return 0.5 * sse / m
- exercise: linear_regression
  function: compute_cost
  bug: The targets are made a column, so the errors broadcast to an (m, m) table.
  line: 10
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        m = len(y)
        target = y.reshape(m, 1)
        h = predict(X, theta)
        J = np.sum(np.square(h - target)) / (2 * m)
        return J
- exercise: linear_regression
  function: gradient_step
  bug: np.mean has no axis, so all parameters move by one shared number.
  line: 11
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        errors = predict(X, theta) - y
        terms = X * errors[:, None]
        grad = np.mean(terms)
        return theta - alpha * grad
- exercise: linear_regression
  function: gradient_step
  bug: The loop starts at 1, so the intercept is never updated.
  line: 11
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        errors = predict(X, theta) - y
        updated = theta.copy()
        for j in range(1, len(theta)):
            updated[j] -= alpha * np.mean(errors * X[:, j])
        return updated
- exercise: linear_regression
  function: gradient_step
  bug: It changes the caller's theta and recomputes the errors after each parameter, so the update is not simultaneous.
  line: null
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        for j in range(n):
            slope = 0
            for i in range(m):
                slope += (X[i] @ theta - y[i]) * X[i, j]
            theta[j] = theta[j] - alpha * slope / m
        return theta
- exercise: linear_regression
  function: gradient_step
  bug: The error is target minus prediction while the step is still subtracted, so it goes uphill.
  line: 10
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        m = len(X)
        miss = y - predict(X, theta)
        gradient = miss.dot(X) / m
        return theta - alpha * gradient
- exercise: linear_regression
  function: gradient_descent
  bug: Every step starts from the original theta, so it never gets beyond one step.
  line: 22
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        err = predict(X, theta) - y
        return np.sum(err ** 2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        err = predict(X, theta) - y
        return theta - alpha * (X.T @ err) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        history = np.zeros(steps)
        current = theta.copy()
        for s in range(steps):
            current = gradient_step(X, y, theta, alpha)
            history[s] = compute_cost(X, y, current)
        return current, history
- exercise: linear_regression
  function: gradient_descent
  bug: The history records the cost of the starting theta every time.
  line: 23
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        err = predict(X, theta) - y
        return np.sum(err ** 2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        err = predict(X, theta) - y
        return theta - alpha * (X.T @ err) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        w = np.array(theta)
        costs = []
        while len(costs) < steps:
            w = gradient_step(X, y, w, alpha)
            costs.append(compute_cost(X, y, theta))
        return w, np.array(costs)
- exercise: linear_regression
  function: gradient_descent
  bug: The results of np.append are discarded, so the history stays empty.
  line: 23
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        err = predict(X, theta) - y
        return np.sum(err ** 2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        err = predict(X, theta) - y
        return theta - alpha * (X.T @ err) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        history = np.array([])
        for _ in range(steps):
            theta = gradient_step(X, y, theta, alpha)
            cost = compute_cost(X, y, theta)
            np.append(history, cost)
        return theta, history
- exercise: convergence
  function: cost_surface
  bug: The costs are collected with the slopes in the outer loop and then reshaped as if the intercepts were, which scrambles the grid.
  line: 10
  code: |
    import numpy as np

    EPSILON = 1e-4


    def cost_surface(X, y, intercepts, slopes):
        def cost(b, w):
            return np.mean((X @ np.array([b, w]) - y) ** 2) / 2

        flat = [cost(b, w) for w in slopes for b in intercepts]
        return np.array(flat).reshape(len(intercepts), len(slopes))
- exercise: convergence
  function: cost_surface
  bug: It takes the column of ones as the feature.
  line: 7
  code: |
    import numpy as np

    EPSILON = 1e-4


    def cost_surface(X, y, intercepts, slopes):
        size = X[:, 0]
        grid = np.empty((len(intercepts), len(slopes)))
        for i, a in enumerate(intercepts):
            for j, b in enumerate(slopes):
                grid[i, j] = np.sum((a + b * size - y) ** 2) / (2 * len(y))
        return grid
- exercise: convergence
  function: numerical_gradient
  bug: Lowering the raised copy by one EPSILON only brings it back to theta, so the result is about half the gradient.
  line: 12
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        grad = np.zeros(len(theta))
        for j in range(len(theta)):
            t = theta.copy()
            t[j] += EPSILON
            high = f(t)
            t[j] -= EPSILON
            low = f(t)
            grad[j] = (high - low) / (2 * EPSILON)
        return grad
- exercise: convergence
  function: numerical_gradient
  bug: Both names refer to the same copy, so the two nudges cancel and the gradient is zero.
  line: 9
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        result = []
        for j in range(theta.size):
            plus = minus = theta.copy()
            plus[j] += EPSILON
            minus[j] -= EPSILON
            result.append((f(plus) - f(minus)) / (2 * EPSILON))
        return np.array(result)
- exercise: convergence
  function: theta_converged
  bug: It compares the lengths of the two vectors instead of the length of their difference.
  line: 7
  code: |
    import numpy as np

    EPSILON = 1e-4


    def theta_converged(old, new, tolerance):
        moved = abs(np.linalg.norm(new) - np.linalg.norm(old))
        return bool(moved < tolerance)
- exercise: convergence
  function: theta_converged
  bug: It tests each entry on its own instead of the Euclidean distance, and accepts a change equal to the tolerance.
  line: null
  code: |
    import numpy as np

    EPSILON = 1e-4


    def theta_converged(old, new, tolerance):
        for before, after in zip(old, new):
            if abs(after - before) > tolerance:
                return False
        return True
- exercise: convergence
  function: cost_converged
  bug: The comparison is inside abs, so any rise in the cost counts as converged.
  line: 7
  code: |
    import numpy as np

    EPSILON = 1e-4


    def cost_converged(old, new, tolerance):
        if abs(old - new < tolerance):
            return True
        else:
            return False
- exercise: convergence
  function: minimize
  bug: On convergence it returns the theta from before the last step.
  line: 14
  code: |
    import numpy as np

    EPSILON = 1e-4


    def theta_converged(old, new, tolerance):
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        for count in range(1, max_steps + 1):
            after = theta - alpha * gradient(theta)
            if theta_converged(theta, after, tolerance):
                return theta, count
            theta = after
        return theta, max_steps
- exercise: convergence
  function: minimize
  bug: The loop condition allows one step more than max_steps.
  line: 13
  code: |
    import numpy as np

    EPSILON = 1e-4


    def theta_converged(old, new, tolerance):
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        taken = 0
        done = False
        while not done and taken <= max_steps:
            previous = theta
            theta = previous - alpha * gradient(previous)
            taken += 1
            done = theta_converged(previous, theta, tolerance)
        return theta, taken
- exercise: convergence
  function: minimize
  bug: Each new point is compared with the start rather than with the previous point, so it does not stop when it converges.
  line: 14
  code: |
    import numpy as np

    EPSILON = 1e-4


    def theta_converged(old, new, tolerance):
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        point = theta.copy()
        for k in range(max_steps):
            nxt = point - alpha * gradient(point)
            stop = theta_converged(theta, nxt, tolerance)
            point = nxt
            if stop:
                break
        return point, k + 1
- exercise: convergence
  function: diagnose_rate
  bug: The loop starts at 0, so the first cost is compared with the last and a falling run is called diverging.
  line: 13
  code: |
    import numpy as np

    EPSILON = 1e-4


    def cost_converged(old, new, tolerance):
        return abs(new - old) < tolerance


    def diagnose_rate(history, tolerance):
        if not np.all(np.isfinite(history)):
            return "diverging"
        for i in range(len(history)):
            if history[i] - history[i - 1] >= tolerance:
                return "diverging"
        if cost_converged(history[-2], history[-1], tolerance):
            return "converged"
        return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: It uses any instead of all, so non-finite costs are noticed only if every cost is non-finite.
  line: 11
  code: |
    import numpy as np

    EPSILON = 1e-4


    def cost_converged(old, new, tolerance):
        return abs(new - old) < tolerance


    def diagnose_rate(history, tolerance):
        finite = np.isfinite(history).any()
        went_up = (np.diff(history) >= tolerance).any()
        if not finite or went_up:
            verdict = "diverging"
        elif cost_converged(history[-2], history[-1], tolerance):
            verdict = "converged"
        else:
            verdict = "slow"
        return verdict
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The return is inside the loop, so only the first row is used.
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for row, target in zip(X, y):
            error = np.dot(row, theta) - target
            theta = theta - alpha * error * row
            return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The prediction is not summed, so each parameter gets its own wrong error.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        w = theta.copy()
        for i in range(X.shape[0]):
            h = w * X[i]
            w -= alpha * (h - y[i]) * X[i]
        return w
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Each update starts from the original theta, so the earlier steps are lost.
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        new_theta = theta.copy()
        for i, xi in enumerate(X):
            err = xi @ new_theta - y[i]
            new_theta = theta - alpha * err * xi
        return new_theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: np.asarray does not copy, so the in-place steps change the caller's theta.
  line: 5
  code: |
    import numpy as np


    def sgd_epoch(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float) -> np.ndarray:
        params = np.asarray(theta, dtype=float)
        m, n = X.shape
        for i in range(m):
            e = X[i].dot(params) - y[i]
            for j in range(n):
                params[j] -= alpha * e * X[i, j]
        return params
- exercise: stochastic_descent
  function: sgd_epoch
  bug: It shuffles the rows and also divides every step by m.
  line: null
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        m = len(y)
        order = np.random.default_rng(0).permutation(m)
        for i in order:
            error = X[i] @ theta - y[i]
            theta = theta - alpha / m * error * X[i]
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The slice ends one row early, so the last row of each full batch is left out.
  line: 6
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for first in range(0, len(y), batch_size):
            last = first + batch_size - 1
            Xb, yb = X[first:last], y[first:last]
            theta = theta - alpha * Xb.T @ (Xb @ theta - yb) / len(yb)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The batch number is used as the starting row, so the batches overlap and later rows are missed.
  line: 9
  code: |
    import math

    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        n_batches = math.ceil(len(y) / batch_size)
        for b in range(n_batches):
            rows = slice(b, b + batch_size)
            errors = X[rows] @ theta - y[rows]
            theta = theta - alpha * (errors @ X[rows]) / len(errors)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The end is not limited to m, so the last, smaller batch is divided by the full batch size.
  line: 7
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        start = 0
        while start < len(X):
            end = start + batch_size
            diff = X[start:end] @ theta - y[start:end]
            grad = X[start:end].T @ diff / (end - start)
            theta = theta - alpha * grad
            start = end
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: array_split is given the batch size as the number of batches.
  line: 5
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        batches = np.array_split(np.arange(len(y)), batch_size)
        for idx in batches:
            if len(idx) == 0:
                continue
            err = X[idx] @ theta - y[idx]
            theta = theta - alpha * X[idx].T @ err / len(idx)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: It runs stochastic descent inside each batch with a smaller rate instead of taking one averaged step.
  line: null
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for i in range(len(y)):
            theta = theta - alpha * (X[i] @ theta - y[i]) * X[i]
        return theta


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for s in range(0, len(y), batch_size):
            X_part = X[s:s + batch_size]
            y_part = y[s:s + batch_size]
            theta = sgd_epoch(X_part, y_part, theta, alpha / len(y_part))
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The gradient sum is not reset between batches, so earlier batches count again.
  line: 6
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m, n = X.shape
        total = np.zeros(n)
        for lo in range(0, m, batch_size):
            hi = min(lo + batch_size, m)
            for i in range(lo, hi):
                total += (X[i] @ theta - y[i]) * X[i]
            theta = theta - alpha * total / (hi - lo)
        return theta
- exercise: normal_equation
  function: add_intercept
  bug: The arguments of np.insert are swapped, so a column of zeros goes in at position 1.
  line: 5
  code: |
    import numpy as np


    def add_intercept(X):
        design = np.insert(X, 1, 0, axis=1)
        return design
- exercise: normal_equation
  function: add_intercept
  bug: The ones are a flat vector, which cannot be concatenated with a table.
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        m = X.shape[0]
        ones = np.ones(m)
        return np.concatenate((ones, X), axis=1)
- exercise: normal_equation
  function: add_intercept
  bug: The block of ones has as many columns as X instead of one.
  line: 5
  code: |
    import numpy as np


    def add_intercept(X: np.ndarray) -> np.ndarray:
        bias = np.ones_like(X)
        return np.hstack([bias, X])
- exercise: normal_equation
  function: normal_equation
  bug: The power -1 takes the reciprocal of each entry and not the matrix inverse.
  line: 6
  code: |
    import numpy as np


    def normal_equation(X, y):
        gram = X.T @ X
        inverse = gram ** -1
        return inverse @ X.T @ y
- exercise: normal_equation
  function: normal_equation
  bug: It returns the whole tuple from lstsq instead of only theta.
  line: 5
  code: |
    import numpy as np


    def normal_equation(X, y):
        theta = np.linalg.lstsq(X, y, rcond=None)
        return theta
- exercise: normal_equation
  function: normal_equation
  bug: The inverse is multiplied entry by entry with the right-hand side, which gives an (n, n) table.
  line: 7
  code: |
    import numpy as np


    def normal_equation(X, y):
        A = np.dot(X.T, X)
        b = np.dot(X.T, y)
        theta = np.linalg.inv(A) * b
        return theta
- exercise: normal_equation
  function: standardize
  bug: A constant column is left as it was instead of becoming zeros.
  line: 5
  code: |
    import numpy as np


    def standardize(X):
        Z = X.copy()
        for j in range(X.shape[1]):
            column = X[:, j]
            if column.max() != column.min():
                Z[:, j] = (column - column.mean()) / column.std()
        return Z
- exercise: normal_equation
  function: standardize
  bug: One constant column makes the whole result zeros.
  line: 8
  code: |
    import numpy as np


    def standardize(X):
        mu = X.mean(axis=0)
        s = X.std(axis=0)
        if np.any(s < 1e-12):
            return np.zeros(X.shape)
        return (X - mu) / s
- exercise: normal_equation
  function: standardize
  bug: It divides by the variance and has no guard for a constant column.
  line: null
  code: |
    import numpy as np


    def standardize(X):
        m = len(X)
        centred = X - np.sum(X, axis=0) / m
        spread = np.sum(centred ** 2, axis=0) / m
        return centred / spread
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Sigma is inside the square root in the constant term.
  line: 7
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = len(y)
        r = y - X @ theta
        const = -m * np.log(np.sqrt(2 * np.pi * sigma))
        fit = np.sum(r ** 2) / (2 * sigma ** 2)
        return const - fit
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Missing brackets multiply the squared error by sigma squared instead of dividing by it.
  line: 11
  code: |
    import math

    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        ll = 0.0
        for row, target in zip(X, y):
            noise = target - row @ theta
            ll -= math.log(math.sqrt(2 * math.pi) * sigma)
            ll -= noise ** 2 / 2 * sigma ** 2
        return ll
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: It computes each density before taking its log, so a large error underflows to minus infinity.
  line: 7
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        z = (y - X @ theta) / sigma
        scale = np.sqrt(2 * np.pi) * sigma
        logs = np.log(np.exp(-0.5 * z ** 2) / scale)
        return float(logs.sum())
- exercise: model_fit
  function: polynomial_features
  bug: The base and the exponent are swapped.
  line: 6
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        powers = np.arange(degree + 1)
        return np.power(powers, x.reshape(-1, 1))
- exercise: model_fit
  function: polynomial_features
  bug: The list of powers is reshaped instead of transposed, which scrambles the entries.
  line: 8
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        cols = []
        for p in range(degree + 1):
            cols.append(x ** p)
        return np.array(cols).reshape(len(x), degree + 1)
- exercise: model_fit
  function: polynomial_features
  bug: The loop stops one short, so the highest power's column stays all ones.
  line: 6
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        F = np.ones((len(x), degree + 1))
        for j in range(1, degree):
            F[:, j] = F[:, j - 1] * x
        return F
- exercise: model_fit
  function: fit_polynomial
  bug: It solves X theta = y directly, which works only when the table is square.
  line: 10
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        design = polynomial_features(x, degree)
        coeffs = np.linalg.solve(design, y)
        return coeffs
- exercise: model_fit
  function: fit_polynomial
  bug: The slice drops the last coefficient instead of reversing the order from np.polyfit.
  line: 6
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        highest_first = np.polyfit(x, y, degree)
        theta = highest_first[:-1]
        return theta
- exercise: model_fit
  function: polynomial_cost
  bug: The power applies to the coefficient times x instead of to x alone.
  line: 7
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        pred = np.zeros(len(x))
        for j, coef in enumerate(theta):
            pred += (coef * x) ** j
        return np.mean((pred - y) ** 2) / 2
- exercise: model_fit
  function: polynomial_cost
  bug: It refits the polynomial to the data instead of using the given theta, and leaves out the factor 2.
  line: null
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        degree = len(theta) - 1
        best = fit_polynomial(x, y, degree)
        errors = polynomial_features(x, degree) @ best - y
        return np.sum(errors ** 2) / len(y)
- exercise: model_fit
  function: choose_degree
  bug: The best cost is never updated, so the last degree always wins.
  line: 25
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        X = polynomial_features(x, len(theta) - 1)
        return np.sum((X @ theta - y) ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        best_degree = None
        best_cost = float("inf")
        for d in degrees:
            theta = fit_polynomial(x_train, y_train, d)
            cost = polynomial_cost(x_val, y_val, theta)
            if cost < best_cost:
                best_degree, lowest_cost = d, cost
        return best_degree
- exercise: model_fit
  function: choose_degree
  bug: min of the dictionary returns the smallest degree and not the one with the smallest cost.
  line: 23
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        X = polynomial_features(x, len(theta) - 1)
        return np.sum((X @ theta - y) ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        scores = {}
        for deg in degrees:
            fitted = fit_polynomial(x_train, y_train, deg)
            scores[deg] = polynomial_cost(x_val, y_val, fitted)
        return min(scores)
- exercise: model_fit
  function: choose_degree
  bug: It stops at the first degree that is no better instead of trying every one.
  line: 23
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        X = polynomial_features(x, len(theta) - 1)
        return np.sum((X @ theta - y) ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        winner, lowest = degrees[0], np.inf
        for d in degrees:
            J = polynomial_cost(x_val, y_val, fit_polynomial(x_train, y_train, d))
            if J >= lowest:
                break
            winner, lowest = d, J
        return winner
- exercise: model_fit
  function: learning_curve
  bug: The training arrays are overwritten by their slices, so later, larger sizes still get only the first few examples.
  line: 21
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        X = polynomial_features(x, len(theta) - 1)
        return np.sum((X @ theta - y) ** 2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        train_costs, val_costs = [], []
        for s in sizes:
            x_train, y_train = x_train[:s], y_train[:s]
            theta = fit_polynomial(x_train, y_train, degree)
            train_costs.append(polynomial_cost(x_train, y_train, theta))
            val_costs.append(polynomial_cost(x_val, y_val, theta))
        return np.array(train_costs), np.array(val_costs)
- exercise: model_fit
  function: learning_curve
  bug: zeros_like of the integer sizes makes integer arrays, so the costs are cut to whole numbers.
  line: 19
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        X = polynomial_features(x, len(theta) - 1)
        return np.sum((X @ theta - y) ** 2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        tr, va = np.zeros_like(sizes), np.zeros_like(sizes)
        for k, s in enumerate(sizes):
            xs, ys = x_train[:s], y_train[:s]
            theta = fit_polynomial(xs, ys, degree)
            tr[k] = polynomial_cost(xs, ys, theta)
            va[k] = polynomial_cost(x_val, y_val, theta)
        return tr, va
- exercise: locally_weighted
  function: lwr_weights
  bug: The denominator squares the 2 as well as tau.
  line: 5
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        width = (2 * tau) ** 2
        dist2 = np.square(X - x).sum(axis=1)
        return np.exp(-dist2 / width)
- exercise: locally_weighted
  function: lwr_weights
  bug: The differences are summed before they are squared.
  line: 7
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        w = []
        for row in X:
            d = sum(row - x) ** 2
            w.append(np.exp(-d / (2 * tau * tau)))
        return np.array(w)
- exercise: locally_weighted
  function: lwr_weights
  bug: The division by 2 tau squared is outside the exponential.
  line: 7
  code: |
    import numpy as np


    def lwr_weights(X: np.ndarray, x: np.ndarray, tau: float) -> np.ndarray:
        offsets = X - x
        d = np.sum(offsets * offsets, axis=1)
        weights = np.exp(-d) / (2 * tau**2)
        return weights
- exercise: locally_weighted
  function: lwr_weights
  bug: Only the first feature is used for the distance, so further columns are ignored.
  line: 5
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = (X[:, 1] - x[1]) ** 2
        exponent = -0.5 * d / tau ** 2
        return np.exp(exponent)
- exercise: locally_weighted
  function: lwr_weights
  bug: It uses the unsquared distance and also scales the weights to add up to 1.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        distances = np.linalg.norm(X - x, axis=1)
        bell = np.exp(-distances / (2 * tau ** 2))
        return bell / bell.sum()
- exercise: locally_weighted
  function: lwr_weights
  bug: The product of the differences with their transpose gives an (m, m) table instead of one squared distance for each row.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        diff = X - x
        sq = diff @ diff.T
        return np.exp(-sq / (2 * tau ** 2))
- exercise: locally_weighted
  function: lwr_predict
  bug: Rows and targets are scaled by the weights rather than their square roots, so the fit uses squared weights.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        scale = lwr_weights(X, x, tau)
        Xw = X * scale[:, None]
        yw = y * scale
        theta = np.linalg.lstsq(Xw, yw, rcond=None)[0]
        return float(x @ theta)
- exercise: locally_weighted
  function: lwr_predict
  bug: The inner product is used in place of the outer product when the matrix is built.
  line: 15
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        n = X.shape[1]
        A = np.zeros((n, n))
        b = np.zeros(n)
        for i in range(len(y)):
            A += w[i] * (X[i] @ X[i].T)
            b += w[i] * y[i] * X[i]
        return np.linalg.solve(A, b) @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: The prediction leaves out the intercept.
  line: 13
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        XtW = X.T @ W
        theta = np.linalg.solve(XtW @ X, XtW @ y)
        return np.dot(theta[1:], x[1:])
- exercise: locally_weighted
  function: lwr_predict
  bug: It returns the weighted mean of the targets instead of fitting a local line.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        weights = lwr_weights(X, x, tau)
        top = 0
        bottom = 0
        for wi, yi in zip(weights, y):
            top += wi * yi
            bottom += wi
        return top / bottom
- exercise: locally_weighted
  function: lwr_predict
  bug: The weights are missing from the left side of the equation.
  line: 11
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        left = X.T @ X
        right = X.T @ (w * y)
        local_theta = np.linalg.inv(left) @ right
        return local_theta @ x
- exercise: logistic_regression
  function: sigmoid
  bug: math.exp does not work on arrays.
  line: 7
  code: |
    import math

    import numpy as np


    def sigmoid(z):
        bottom = 1 + math.exp(-z)
        return 1 / bottom
- exercise: logistic_regression
  function: sigmoid
  bug: The numerator is e to the minus z, which gives 1 minus the sigmoid.
  line: 6
  code: |
    import numpy as np


    def sigmoid(z):
        e = np.exp(-z)
        return e / (1 + e)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: The square applies only to the exponential and not to the whole denominator.
  line: 6
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        top = np.exp(-z)
        bottom = 1 + np.exp(-z) ** 2
        return top / bottom
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: It uses g(1 - z) in place of 1 - g(z).
  line: 9
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def sigmoid_derivative(z):
        return sigmoid(z) * sigmoid(1 - z)
- exercise: logistic_regression
  function: log_likelihood
  bug: For label 0 it adds 1 - log(h) instead of log(1 - h).
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        total = 0.0
        for i in range(len(y)):
            h = sigmoid(X[i] @ theta)
            if y[i] == 1:
                total += np.log(h)
            else:
                total += 1 - np.log(h)
        return total
- exercise: logistic_regression
  function: log_likelihood
  bug: It takes the log of the sum of the probabilities instead of the sum of their logs.
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        p_true = np.where(y == 1, h, 1 - h)
        return np.log(np.sum(p_true))
- exercise: logistic_regression
  function: logistic_cost
  bug: It divides by 2m, as in linear regression, instead of by m.
  line: 16
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        return np.sum(y * np.log(h) + (1 - y) * np.log(1 - h))


    def logistic_cost(X, y, theta):
        m = X.shape[0]
        ell = log_likelihood(X, y, theta)
        return -1 / (2 * m) * ell
- exercise: logistic_regression
  function: logistic_gradient
  bug: The label is subtracted inside the sigmoid.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        scores = X.dot(theta)
        error = sigmoid(scores - y)
        return np.array([np.mean(error * X[:, j]) for j in range(len(theta))])
- exercise: logistic_regression
  function: logistic_gradient
  bug: 'It returns the gradient of the log-likelihood: the sign is reversed and it is a sum instead of a mean.'
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        grad = np.zeros_like(theta)
        for row, label in zip(X, y):
            miss = label - sigmoid(row @ theta)
            grad += miss * row
        return grad
- exercise: logistic_regression
  function: fit_logistic
  bug: The gradient is always taken at the starting theta.
  line: 16
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        h = sigmoid(X @ theta)
        return X.T @ (h - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        weights = theta.copy()
        for step in range(steps):
            g = logistic_gradient(X, y, theta)
            weights = weights - alpha * g
        return weights
- exercise: logistic_regression
  function: fit_logistic
  bug: It starts from zeros instead of the given theta.
  line: 14
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        h = sigmoid(X @ theta)
        return X.T @ (h - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        t = np.zeros(theta.shape)
        for _ in range(steps):
            t -= alpha * logistic_gradient(X, y, t)
        return t
- exercise: logistic_regression
  function: classify
  bug: Rounding sends an h of exactly 0.5 to class 0.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def classify(X, theta):
        probs = sigmoid(X @ theta)
        labels = np.round(probs)
        return labels.astype(int)
- exercise: perceptron
  function: Perceptron
  bug: predict uses np.sign, which gives -1, 0 or 1 instead of 0 or 1.
  line: 12
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = X.dot(self.theta)
            return np.sign(scores).astype(int)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for xi, yi in zip(X, y):
                    guess = 1 if xi @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (yi - guess) * xi
            return self
- exercise: perceptron
  function: Perceptron
  bug: predict first sets negative scores to 0 and then turns those zeros into 1 as well, so every prediction is 1.
  line: 13
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            out = X @ self.theta
            out[out < 0] = 0
            out[out >= 0] = 1
            return out

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for epoch in range(self.epochs):
                for i in range(len(y)):
                    h = int(X[i] @ self.theta >= 0)
                    self.theta += self.alpha * (y[i] - h) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit tests the truth of the theta array instead of testing for None, which raises when a starting theta is given.
  line: 15
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.where(X @ self.theta >= 0, 1, 0)

        def fit(self, X, y):
            m, n = X.shape
            if not self.theta:
                self.theta = np.zeros(n)
            for _ in range(self.epochs):
                for i in range(m):
                    bracket = y[i] - self.predict(X[i:i + 1])[0]
                    self.theta = self.theta + self.alpha * bracket * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: The zip is made once and used up in the first epoch, so later epochs do nothing.
  line: 16
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(len(X[0]))
            examples = zip(X, y)
            for _ in range(self.epochs):
                for row, label in examples:
                    h = 1 if row @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (label - h) * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit uses the raw score instead of the thresholded prediction in the update.
  line: 17
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.array([1 if row @ self.theta >= 0 else 0 for row in X])

        def fit(self, X, y):
            w = np.zeros(X.shape[1]) if self.theta is None else self.theta.copy()
            for e in range(self.epochs):
                for i in range(X.shape[0]):
                    h = np.dot(w, X[i])
                    w = w + self.alpha * (y[i] - h) * X[i]
            self.theta = w
            return self
- exercise: perceptron
  function: Perceptron
  bug: A correct prediction breaks out of the epoch instead of going on to the next row.
  line: 20
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return 1 * (X @ self.theta >= 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for x, target in zip(X, y):
                    answer = 1 * (x @ self.theta >= 0)
                    if answer == target:
                        break
                    self.theta = self.theta + self.alpha * (target - answer) * x
            return self
- exercise: perceptron
  function: Perceptron
  bug: The update for a false positive leaves out the learning rate.
  line: 23
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            z = np.matmul(X, self.theta)
            return np.where(z < 0, 0, 1)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for k in range(len(X)):
                    score = X[k] @ self.theta
                    if y[k] == 1 and score < 0:
                        self.theta = self.theta + self.alpha * X[k]
                    elif y[k] == 0 and score >= 0:
                        self.theta = self.theta - X[k]
            return self
- exercise: perceptron
  function: Perceptron
  bug: It makes one batch update for each epoch instead of updating after every row.
  line: null
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return (X @ self.theta >= 0).astype(float)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                mistakes = y - self.predict(X)
                self.theta = self.theta + self.alpha * (X.T @ mistakes)
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit learns in a local array but predicts with self.theta, which does not move until the end.
  line: 19
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return (np.dot(X, self.theta) >= 0).astype(int)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            theta = self.theta.copy()
            for _ in range(self.epochs):
                for i in range(len(y)):
                    y_hat = self.predict(X)[i]
                    theta += self.alpha * (y[i] - y_hat) * X[i]
            self.theta = theta
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit always restarts from zeros and returns theta instead of self.
  line: null
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.where(X @ self.theta >= 0, 1, 0)

        def fit(self, X, y):
            self.theta = np.zeros(X.shape[1])
            for epoch in range(self.epochs):
                for features, label in zip(X, y):
                    h = 1 if features @ self.theta >= 0 else 0
                    self.theta += self.alpha * (label - h) * features
            return self.theta
- exercise: perceptron
  function: Perceptron
  bug: The starting theta is an integer array, so fractional updates are truncated.
  line: 16
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)

        def fit(self, X, y):
            m, n = X.shape
            if self.theta is None:
                self.theta = np.array([0] * n)
            for _ in range(self.epochs):
                for i in range(m):
                    delta = y[i] - (1 if X[i] @ self.theta >= 0 else 0)
                    for j in range(n):
                        self.theta[j] += self.alpha * delta * X[i, j]
            return self
- exercise: clustering
  function: assign_clusters
  bug: It adds absolute differences, which is the Manhattan distance and not the Euclidean one.
  line: 6
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        gaps = X[:, None, :] - centroids[None, :, :]
        dist = np.sqrt(gaps ** 2).sum(axis=2)
        return dist.argmin(axis=1)
- exercise: clustering
  function: assign_clusters
  bug: The best distance is not reset for each example, so later examples are compared with earlier ones' distances.
  line: 6
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        labels = np.zeros(len(X), dtype=int)
        smallest = np.inf
        for i, point in enumerate(X):
            for j, mu in enumerate(centroids):
                d = np.sum((point - mu) ** 2)
                if d < smallest:
                    smallest = d
                    labels[i] = j
        return labels
- exercise: clustering
  function: assign_clusters
  bug: argmin runs along the examples, giving each centroid's nearest example instead.
  line: 6
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        table = np.array([np.linalg.norm(X - c, axis=1) for c in centroids])
        nearest = np.argmin(table, axis=1)
        return nearest
- exercise: clustering
  function: assign_clusters
  bug: Distances are the dictionary's keys, so a tie goes to the highest-numbered centroid.
  line: 7
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        result = []
        for p in X:
            by_distance = {np.sum((p - c) ** 2): j for j, c in enumerate(centroids)}
            result.append(by_distance[min(by_distance)])
        return np.array(result)
- exercise: clustering
  function: update_centroids
  bug: The members' sum is divided by the length of the mask, which is m, instead of by the cluster's size.
  line: 9
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        moved = np.copy(centroids)
        for j in range(centroids.shape[0]):
            mask = clusters == j
            if mask.any():
                moved[j] = X[mask].sum(axis=0) / len(mask)
        return moved
- exercise: clustering
  function: update_centroids
  bug: It counts only the clusters that occur, so with an empty cluster the highest-numbered centroid is not updated.
  line: 5
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        k = len(np.unique(clusters))
        result = centroids.copy()
        for j in range(k):
            members = X[clusters == j]
            if len(members) > 0:
                result[j] = np.mean(members, axis=0)
        return result
- exercise: clustering
  function: update_centroids
  bug: It takes the mean over all entries with no axis, and an empty cluster's centroid becomes zeros.
  line: null
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        new_centroids = np.zeros(centroids.shape)
        for c in range(len(centroids)):
            points = [X[i] for i in range(len(X)) if clusters[i] == c]
            if points:
                new_centroids[c] = np.mean(points)
        return new_centroids
- exercise: clustering
  function: update_centroids
  bug: Multiplying the list makes every cluster share one list, so all centroids move to the overall mean.
  line: 5
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        groups = [[]] * len(centroids)
        for row, c in zip(X, clusters):
            groups[c].append(row)
        out = []
        for old, group in zip(centroids, groups):
            out.append(np.mean(group, axis=0) if group else old)
        return np.array(out)
- exercise: clustering
  function: kmeans
  bug: It stops as soon as any one coordinate is unchanged, instead of all of them.
  line: 23
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        clusters = np.zeros(len(X), dtype=int)
        for i in range(len(X)):
            clusters[i] = np.argmin(np.sum((centroids - X[i]) ** 2, axis=1))
        return clusters


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        for _ in range(steps):
            clusters = assign_clusters(X, centroids)
            new = update_centroids(X, clusters, centroids)
            if (new == centroids).any():
                break
            centroids = new
        return centroids, assign_clusters(X, centroids)
- exercise: clustering
  function: kmeans
  bug: The final clusters are assigned with the starting centroids instead of the final ones.
  line: 24
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        clusters = np.zeros(len(X), dtype=int)
        for i in range(len(X)):
            clusters[i] = np.argmin(np.sum((centroids - X[i]) ** 2, axis=1))
        return clusters


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        mu = centroids.copy()
        for step in range(steps):
            c = assign_clusters(X, mu)
            mu = update_centroids(X, c, mu)
        final = assign_clusters(X, centroids)
        return mu, final
- exercise: clustering
  function: kmeans
  bug: The counter starts at 1, so it takes one step too few.
  line: 22
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        clusters = np.zeros(len(X), dtype=int)
        for i in range(len(X)):
            clusters[i] = np.argmin(np.sum((centroids - X[i]) ** 2, axis=1))
        return clusters


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        centres = np.array(centroids)
        groups = assign_clusters(X, centres)
        step = 1
        while step < steps:
            centres = update_centroids(X, groups, centres)
            groups = assign_clusters(X, centres)
            step += 1
        return centres, groups
- exercise: cocktail_party
  function: whiten
  bug: It projects the raw X instead of the centred data, so the result does not have mean 0.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        centred = X - np.mean(X, axis=0)
        cov = centred.T @ centred / X.shape[0]
        U, S, _ = np.linalg.svd(cov)
        turned = X @ U
        return turned / np.sqrt(S)
- exercise: cocktail_party
  function: whiten
  bug: It scales the columns before projecting instead of after.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        m = len(X)
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / m)
        Z = (Xc / np.sqrt(spreads)) @ directions
        return Z
- exercise: cocktail_party
  function: whiten
  bug: np.cov divides by m - 1, so the variances of the result are slightly below 1.
  line: 6
  code: |
    import numpy as np


    def whiten(X: np.ndarray) -> np.ndarray:
        data = X - X.mean(axis=0)
        C = np.cov(data, rowvar=False)
        values, vectors = np.linalg.eigh(C)
        return data @ vectors @ np.diag(values ** -0.5)
- exercise: cocktail_party
  function: whiten
  bug: Raising to the power 1 and dividing by 2 halves the variances instead of taking their square roots.
  line: 10
  code: |
    import numpy as np


    def whiten(X):
        m, n = X.shape
        Xc = X - np.sum(X, axis=0) / m
        dirs, var, _ = np.linalg.svd(np.dot(Xc.T, Xc) / m)
        Z = np.dot(Xc, dirs)
        for j in range(n):
            Z[:, j] = Z[:, j] / (var[j] ** 1 / 2)
        return Z
- exercise: cocktail_party
  function: whiten
  bug: It only standardizes each column, which leaves the columns correlated.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = Xc.T @ Xc / len(Xc)
        variances = np.diag(C)
        return Xc / np.sqrt(variances)
- exercise: cocktail_party
  function: whiten
  bug: It takes the rows of the SVD's first result as the directions instead of its columns.
  line: 9
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        signals = []
        for j in range(len(spreads)):
            axis = directions[j]
            signals.append(Xc @ axis / np.sqrt(spreads[j]))
        return np.column_stack(signals)
- exercise: cocktail_party
  function: unmix
  bug: The squared length is summed over the whole table, so all samples get the same weight and Q has no main direction.
  line: 16
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = Xc.T @ Xc / len(X)
        directions, spreads, _ = np.linalg.svd(C)
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        m, n = Z.shape
        Q = np.zeros((n, n))
        for z in Z:
            weight = np.sum(Z ** 2)
            Q += weight * np.outer(z, z)
        U, _, _ = np.linalg.svd(Q / m)
        return Z @ U
- exercise: cocktail_party
  function: unmix
  bug: Q is overwritten in the loop, so only the last sample counts.
  line: 16
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = Xc.T @ Xc / len(X)
        directions, spreads, _ = np.linalg.svd(C)
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        white = whiten(X)
        lengths = (white ** 2).sum(axis=1)
        Q = 0
        for i in range(len(white)):
            Q = lengths[i] * np.outer(white[i], white[i])
        Q = Q / len(white)
        turn = np.linalg.svd(Q)[0]
        return white @ turn
- exercise: cocktail_party
  function: unmix
  bug: The weights are the squared lengths of the raw rows instead of the whitened ones.
  line: 13
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = Xc.T @ Xc / len(X)
        directions, spreads, _ = np.linalg.svd(C)
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        r2 = np.sum(X ** 2, axis=1)
        Q = (Z.T * r2) @ Z / len(Z)
        directions, _, _ = np.linalg.svd(Q)
        sources = Z @ directions
        return sources
- exercise: cocktail_party
  function: unmix
  bug: It projects the weighted samples instead of the whitened ones.
  line: 16
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = Xc.T @ Xc / len(X)
        directions, spreads, _ = np.linalg.svd(C)
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        weighted = Z * np.sum(Z * Z, axis=1, keepdims=True)
        Q = weighted.T @ Z / Z.shape[0]
        u, s, vt = np.linalg.svd(Q)
        return weighted @ u
- exercise: cocktail_party
  function: unmix
  bug: It uses the inner product in place of the outer product, and projects the raw X instead of Z.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = Xc.T @ Xc / len(X)
        directions, spreads, _ = np.linalg.svd(C)
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        n = X.shape[1]
        Q = np.zeros((n, n))
        for z in Z:
            Q = Q + np.sum(z ** 2) * (z @ z.T)
        directions, spreads, _ = np.linalg.svd(Q / len(Z))
        return X @ directions
- exercise: tumour_classifier
  function: fit_predict
  bug: The class means have no axis, so each centroid is one number and reversed columns cancel the others.
  line: 5
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        centres = [X_train[y_train == c].mean() for c in (0, 1)]
        d0 = ((X_test - centres[0]) ** 2).sum(axis=1)
        d1 = ((X_test - centres[1]) ** 2).sum(axis=1)
        return (d1 < d0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: The test rows are standardized with their own mean and spread, which fails when they are all of one class.
  line: 10
  code: |
    import numpy as np


    def scale(A):
        return (A - A.mean(axis=0)) / (A.std(axis=0) + 1e-9)


    def fit_predict(X_train, y_train, X_test):
        A = np.c_[np.ones(len(X_train)), scale(X_train)]
        B = np.c_[np.ones(len(X_test)), scale(X_test)]
        theta = np.zeros(A.shape[1])
        for _ in range(400):
            h = 1 / (1 + np.exp(-A @ theta))
            theta -= 0.5 * A.T @ (h - y_train) / len(A)
        return (B @ theta >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: The last k of the sorted distances are the farthest neighbours, not the nearest.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k = 7
        answers = []
        for tumour in X_test:
            dist = np.linalg.norm(X_train - tumour, axis=1)
            neighbours = np.argsort(dist)[-k:]
            answers.append(1 if y_train[neighbours].sum() > k / 2 else 0)
        return np.array(answers)
- exercise: tumour_classifier
  function: fit_predict
  bug: The mean vote is compared with k / 2, which it can never exceed, so it always predicts 0.
  line: 11
  code: |
    import numpy as np


    K = 5


    def fit_predict(X_train, y_train, X_test):
        D = ((X_test[:, None, :] - X_train[None, :, :]) ** 2).sum(axis=2)
        closest = np.argsort(D, axis=1)[:, :K]
        votes = y_train[closest].mean(axis=1)
        return np.where(votes > K / 2, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: The column of ones goes last for the test rows but first for the training rows.
  line: 16
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        h = sigmoid(X @ theta)
        return X.T @ (h - y) / len(y)


    def fit_predict(X_train, y_train, X_test):
        mu, sd = X_train.mean(axis=0), X_train.std(axis=0)
        train = np.column_stack([np.ones(len(X_train)), (X_train - mu) / sd])
        test = np.column_stack([(X_test - mu) / sd, np.ones(len(X_test))])
        theta = np.zeros(train.shape[1])
        for i in range(500):
            theta = theta - 0.3 * logistic_gradient(train, y_train, theta)
        return (sigmoid(test @ theta) >= 0.5).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: It uses a fixed rule on the total score and learns nothing from the training rows.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        predictions = np.zeros(len(X_test))
        for i, scores in enumerate(X_test):
            if np.sum(scores) > 25:
                predictions[i] = 1
        return predictions
- exercise: tumour_classifier
  function: fit_predict
  bug: It returns the probabilities instead of the classes 0 and 1.
  line: 18
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def fit_predict(X_train, y_train, X_test):
        mean = np.mean(X_train, axis=0)
        std = np.std(X_train, axis=0)
        Z = (X_train - mean) / std
        w = np.zeros(Z.shape[1])
        b = 0.0
        for epoch in range(300):
            err = sigmoid(Z @ w + b) - y_train
            w -= 0.2 * Z.T @ err / len(err)
            b -= 0.2 * err.mean()
        return sigmoid((X_test - mean) / std @ w + b)
- exercise: tumour_classifier
  function: fit_predict
  bug: The loop measures the training rows' distances instead of the test rows'.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        benign = X_train[y_train == 0].mean(axis=0)
        malignant = X_train[y_train == 1].mean(axis=0)
        y_pred = np.zeros(len(X_test), dtype=int)
        for i in range(len(X_test)):
            row = X_train[i]
            if np.sum((row - malignant) ** 2) < np.sum((row - benign) ** 2):
                y_pred[i] = 1
        return y_pred
- exercise: tumour_classifier
  function: fit_predict
  bug: The labels are floats, which np.bincount refuses.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        out = []
        for x in X_test:
            order = np.sum((X_train - x) ** 2, axis=1).argsort()
            counts = np.bincount(y_train[order[:5]])
            out.append(counts.argmax())
        return np.array(out)
- exercise: tumour_classifier
  function: fit_predict
  bug: The least-squares fit to the labels 0 and 1 is thresholded at 0 instead of 0.5.
  line: 12
  code: |
    import numpy as np


    def with_ones(X):
        return np.hstack([np.ones((X.shape[0], 1)), X])


    def fit_predict(X_train, y_train, X_test):
        A = with_ones(X_train)
        theta = np.linalg.solve(A.T @ A, A.T @ y_train)
        fitted = with_ones(X_test) @ theta
        return (fitted >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: The centroids are standardized while the test rows stay raw, and it picks the farther centroid.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        Z = (X_train - X_train.mean(axis=0)) / X_train.std(axis=0)
        means = np.array([Z[y_train == 0].mean(axis=0), Z[y_train == 1].mean(axis=0)])
        labels = []
        for row in X_test:
            distances = np.sum((means - row) ** 2, axis=1)
            labels.append(np.argmax(distances))
        return np.array(labels)
- exercise: arrays
  function: squared_distance
  bug: Uses ^ for the square, which is XOR and raises on floats.
  line: 6
  code: |
    import numpy as np


    def squared_distance(a, b):
        d = a - b
        S = np.sum(d^2)
        return S
- exercise: arrays
  function: squared_distance
  bug: Expands the square as a.a - 2a.b + b.b but takes the cross term with *, so the result is a vector.
  line: 8
  code: |
    import numpy as np


    def squared_distance(a, b):
        # |a-b|^2 = |a|^2 - 2a.b + |b|^2
        A = np.sum(a**2)
        B = np.sum(b**2)
        C = a*b
        return A - 2*C + B
- exercise: arrays
  function: squared_distance
  bug: The loop counts from 1, so the first pair of entries is left out.
  line: 7
  code: |
    import numpy as np


    def squared_distance(a, b):
        n = len(a)
        S = 0
        for k in range(1, n):
            S = S + (a[k] - b[k])**2
        return S
- exercise: arrays
  function: get_column
  bug: Multiplies by the unit vector with * instead of @, giving an (m, n) table that is zero outside column j.
  line: 8
  code: |
    import numpy as np


    def get_column(X, j):
        m, n = X.shape
        e = np.zeros(n)
        e[j] = 1
        return X*e
- exercise: arrays
  function: get_column
  bug: Counts columns from 1, so it returns column j - 1.
  line: 7
  code: |
    import numpy as np


    def get_column(X, j):
        v = []
        for row in X:
            v.append(row[j-1])
        return np.array(v)
- exercise: arrays
  function: column_means
  bug: The running total is set to zero only once, so each column's sum includes the earlier columns.
  line: 7
  code: |
    import numpy as np


    def column_means(X):
        m, n = X.shape
        mu = np.zeros(n)
        S = 0
        for j in range(n):
            for i in range(m):
                S = S + X[i, j]
            mu[j] = S/m
        return mu
- exercise: arrays
  function: column_means
  bug: Divides the column sums by the number of all entries instead of the number of rows.
  line: 6
  code: |
    import numpy as np


    def column_means(X):
        sigma_x = np.sum(X, axis=0)
        N = X.size
        x_bar = sigma_x/N
        return x_bar
- exercise: arrays
  function: subtract_means
  bug: Recomputes the column mean from the partly changed table, so later rows subtract a different mean.
  line: 9
  code: |
    import numpy as np


    def subtract_means(X):
        Y = X.copy()
        m, n = Y.shape
        for i in range(m):
            for j in range(n):
                Y[i, j] = Y[i, j] - np.mean(Y[:, j])
        return Y
- exercise: arrays
  function: row_shares
  bug: Reshapes the row totals into a row instead of a column, so they broadcast along the wrong axis.
  line: 6
  code: |
    import numpy as np


    def row_shares(X):
        T = np.sum(X, axis=1)
        T = T.reshape(1, -1)
        return X/T
- exercise: arrays
  function: row_shares
  bug: Writes the shares into the caller's table, and recomputes the row total after each entry has changed.
  line: null
  code: |
    import numpy as np


    def row_shares(X):
        for i in range(len(X)):
            for j in range(len(X[i])):
                X[i][j] = X[i][j]/sum(X[i])
        return X
- exercise: arrays
  function: bills
  bug: Treats the sum of products as the product of the sums.
  line: 7
  code: |
    import numpy as np


    def bills(X, prices):
        pay = []
        for i in range(len(X)):
            pay.append(np.sum(X[i])*np.sum(prices))
        return np.array(pay)
- exercise: arrays
  function: bills
  bug: Writes =+ instead of +=, so each bill holds only the last product.
  line: 9
  code: |
    import numpy as np


    def bills(X, prices):
        m, n = X.shape
        b = np.zeros(m)
        for i in range(m):
            for j in range(n):
                b[i] =+ X[i, j]*prices[j]
        return b
- exercise: cost_and_slope
  function: line_errors
  bug: Writes the product as theta(x), which calls a number.
  line: 5
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        y_hat = theta(x)
        return y_hat - y
- exercise: cost_and_slope
  function: line_errors
  bug: Returns the size of each error, which loses its sign.
  line: 7
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        e = np.zeros(len(x))
        for i in range(len(x)):
            e[i] = abs(theta*x[i] - y[i])
        return e
- exercise: cost_and_slope
  function: line_cost
  bug: Writes 1/2*m, which multiplies by m instead of dividing by it.
  line: 10
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta*x - y


    def line_cost(x, y, theta):
        m = len(x)
        k = 1/2*m
        J = k*np.sum(line_errors(x, y, theta)**2)
        return J
- exercise: cost_and_slope
  function: line_cost
  bug: Expands the cost as a quadratic in theta but drops the 2 of the cross term.
  line: 7
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        m = len(x)
        a = np.sum(x**2)
        b = -np.sum(x*y)
        c = np.sum(y**2)
        return (a*theta**2 + b*theta + c)/(2*m)
- exercise: cost_and_slope
  function: cost_curve
  bug: Passes the loop index as theta instead of the value at that index.
  line: 16
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta*x - y


    def line_cost(x, y, theta):
        m = len(x)
        return np.sum(line_errors(x, y, theta)**2)/(2*m)


    def cost_curve(x, y, thetas):
        J = []
        for t in range(len(thetas)):
            J.append(line_cost(x, y, t))
        return J
- exercise: cost_and_slope
  function: cost_curve
  bug: Assigns by index into an empty list, which raises an IndexError.
  line: 16
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta*x - y


    def line_cost(x, y, theta):
        m = len(x)
        return np.sum(line_errors(x, y, theta)**2)/(2*m)


    def cost_curve(x, y, thetas):
        J = []
        for k in range(len(thetas)):
            J[k] = line_cost(x, y, thetas[k])
        return J
- exercise: cost_and_slope
  function: measured_slope
  bug: Leaves out the brackets round the numerator, so only the second cost is divided by epsilon.
  line: 16
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta*x - y


    def line_cost(x, y, theta):
        m = len(x)
        return np.sum(line_errors(x, y, theta)**2)/(2*m)


    def measured_slope(x, y, theta, epsilon):
        def J(t):
            return line_cost(x, y, t)
        return J(theta+epsilon)-J(theta) / epsilon
- exercise: cost_and_slope
  function: measured_slope
  bug: Uses its own tiny step to take the limit and ignores the given epsilon.
  line: 14
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta*x - y


    def line_cost(x, y, theta):
        m = len(x)
        return np.sum(line_errors(x, y, theta)**2)/(2*m)


    def measured_slope(x, y, theta, epsilon):
        h = 10**-8
        dJ = line_cost(x, y, theta + h) - line_cost(x, y, theta)
        return dJ/h
- exercise: cost_and_slope
  function: exact_slope
  bug: Keeps the 2 from the chain rule but divides by m and not 2m, so the slope is doubled.
  line: 9
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        m = len(x)
        S = 0
        for i in range(m):
            u = theta*x[i] - y[i]
            S += 2*u*x[i]
        return S/m
- exercise: cost_and_slope
  function: exact_slope
  bug: Uses theta as the inner derivative instead of x.
  line: 10
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta*x - y


    def exact_slope(x, y, theta):
        u = line_errors(x, y, theta)
        du = theta
        return np.mean(u*du)
- exercise: cost_and_slope
  function: step_downhill
  bug: Takes a Newton-Raphson step, cost over slope, instead of a step along the slope.
  line: 20
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta*x - y


    def line_cost(x, y, theta):
        m = len(x)
        return np.sum(line_errors(x, y, theta)**2)/(2*m)


    def exact_slope(x, y, theta):
        return np.mean(line_errors(x, y, theta)*x)


    def step_downhill(x, y, theta, alpha):
        f = line_cost(x, y, theta)
        f_dash = exact_slope(x, y, theta)
        return theta - alpha*f/f_dash
- exercise: cost_and_slope
  function: step_downhill
  bug: Handles the two signs apart and adds a negative slope, so theta goes uphill when the slope is negative.
  line: 15
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta*x - y


    def exact_slope(x, y, theta):
        return np.mean(line_errors(x, y, theta)*x)


    def step_downhill(x, y, theta, alpha):
        s = exact_slope(x, y, theta)
        if s < 0:
            theta_1 = theta + alpha*s
        else:
            theta_1 = theta - alpha*s
        return theta_1
- exercise: linear_regression
  function: predict
  bug: Copies theta-transpose-x from the formula with the whole table, so the shapes do not match.
  line: 5
  code: |
    import numpy as np


    def predict(X, theta):
        h = theta.T @ X
        return h
- exercise: linear_regression
  function: predict
  bug: Uses only the intercept and the first feature, so it is wrong unless n is 2.
  line: 7
  code: |
    import numpy as np


    def predict(X, theta):
        # y = mx + c
        c = theta[0]
        return theta[1]*X[:, 1] + c
- exercise: linear_regression
  function: predict
  bug: Starts from theta[0] and then also sums over column 0, so the intercept is counted twice.
  line: 8
  code: |
    import numpy as np


    def predict(X, theta):
        m, n = X.shape
        h = np.zeros(m)
        for i in range(m):
            h[i] = theta[0]
            for j in range(n):
                h[i] = h[i] + theta[j]*X[i, j]
        return h
- exercise: linear_regression
  function: compute_cost
  bug: Writes 2(m) for 2 times m, which calls an integer.
  line: 12
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        m = len(y)
        r = predict(X, theta) - y
        SSE = r @ r
        return SSE/(2(m))
- exercise: linear_regression
  function: compute_cost
  bug: Takes e.T * e for the dot product, so it returns a vector of halved squares and not one number.
  line: 7
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = X.shape[0]
        e = X @ theta - y
        J = (e.T*e)/(2*m)
        return J
- exercise: linear_regression
  function: compute_cost
  bug: Sums from 1 to m inclusive, so it skips row 0 and runs past the last row.
  line: 12
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        m = len(y)
        h = predict(X, theta)
        S = 0
        for i in range(1, m+1):
            S = S + (h[i] - y[i])**2
        return S/(2*m)
- exercise: linear_regression
  function: gradient_step
  bug: Computes the errors from the partly updated theta, so the update is not simultaneous.
  line: 12
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        t = theta.copy()
        for j in range(n):
            dJ = np.sum((predict(X, t) - y)*X[:, j])/m
            t[j] = t[j] - alpha*dJ
        return t
- exercise: linear_regression
  function: gradient_step
  bug: Multiplies out the bracket but the 1/m reaches only the first term.
  line: 8
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m = len(X)
        A = X.T @ X
        b = X.T @ y
        nabla = 1/m * A @ theta - b
        return theta - alpha*nabla
- exercise: linear_regression
  function: gradient_step
  bug: Adds all the partial derivatives into one number without dividing by m, and subtracts it in place from the caller's theta.
  line: null
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        dJ = 0
        for j in range(n):
            for i in range(m):
                dJ += (X[i] @ theta - y[i])*X[i, j]
        theta -= alpha*dJ
        return theta
- exercise: linear_regression
  function: gradient_descent
  bug: Records the cost of term k of the sequence instead of term k + 1, so history holds the cost before each step.
  line: 23
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        e = predict(X, theta) - y
        return (e @ e)/(2*len(y))


    def gradient_step(X, y, theta, alpha):
        nabla = X.T @ (predict(X, theta) - y)/len(y)
        return theta - alpha*nabla


    def gradient_descent(X, y, theta, alpha, steps):
        u = [theta]
        J = np.zeros(steps)
        for k in range(steps):
            u.append(gradient_step(X, y, u[k], alpha))
            J[k] = compute_cost(X, y, u[k])
        return u[steps], J
- exercise: linear_regression
  function: gradient_descent
  bug: Every step starts again from the first theta, so only one step is ever taken.
  line: 22
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        e = predict(X, theta) - y
        return (e @ e)/(2*len(y))


    def gradient_step(X, y, theta, alpha):
        nabla = X.T @ (predict(X, theta) - y)/len(y)
        return theta - alpha*nabla


    def gradient_descent(X, y, theta, alpha, steps):
        theta_0 = theta
        history = []
        for n in range(steps):
            theta_n = gradient_step(X, y, theta_0, alpha)
            history.append(compute_cost(X, y, theta_n))
        return theta_n, np.array(history)
- exercise: linear_regression
  function: gradient_descent
  bug: Starts the history as an array and appends with np.append without keeping the result, so it stays empty.
  line: 23
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        e = predict(X, theta) - y
        return (e @ e)/(2*len(y))


    def gradient_step(X, y, theta, alpha):
        nabla = X.T @ (predict(X, theta) - y)/len(y)
        return theta - alpha*nabla


    def gradient_descent(X, y, theta, alpha, steps):
        history = np.array([])
        k = 1
        while k <= steps:
            theta = gradient_step(X, y, theta, alpha)
            np.append(history, compute_cost(X, y, theta))
            k = k + 1
        return (theta, history)
- exercise: convergence
  function: cost_surface
  bug: Reads the line as ax + b, so the intercept multiplies x and the slope is the constant.
  line: 10
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        x = X[:, 1]
        m = len(y)
        J = np.zeros((len(intercepts), len(slopes)))
        for i, a in enumerate(intercepts):
            for j, b in enumerate(slopes):
                line = a*x + b
                J[i, j] = np.sum((line - y)**2)/(2*m)
        return J
- exercise: convergence
  function: cost_surface
  bug: Builds the grid by repeating one list, so all rows are the same list and hold the last intercept's costs.
  line: 7
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        p = len(intercepts)
        q = len(slopes)
        J = [[0]*q]*p
        for i in range(p):
            for j in range(q):
                e = intercepts[i] + slopes[j]*X[:, 1] - y
                J[i][j] = (e @ e)/(2*len(y))
        return np.array(J)
- exercise: convergence
  function: numerical_gradient
  bug: Writes /2*EPSILON, which multiplies by EPSILON instead of dividing by it.
  line: 12
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        n = len(theta)
        I = np.eye(n)
        grad = np.zeros(n)
        for j in range(n):
            df = f(theta + EPSILON*I[j]) - f(theta - EPSILON*I[j])
            grad[j] = df/2*EPSILON
        return grad
- exercise: convergence
  function: numerical_gradient
  bug: Makes the unit vector once and never clears it, so the earlier entries are nudged as well.
  line: 8
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        h = EPSILON
        e = np.zeros(len(theta))
        partials = []
        for j in range(len(theta)):
            e[j] = 1
            partials.append((f(theta + h*e) - f(theta - h*e))/(2*h))
        return np.array(partials)
- exercise: convergence
  function: theta_converged
  bug: Writes the square root as **1/2, which halves the squared distance.
  line: 6
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        S = np.sum((new - old)**2)
        d = S**1/2
        return d < tolerance
- exercise: convergence
  function: theta_converged
  bug: Reads the vector modulus as abs, so it compares entry by entry and the if raises.
  line: 5
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        d = abs(new - old)
        if d < tolerance:
            return True
        else:
            return False
- exercise: convergence
  function: cost_converged
  bug: Joins the two sides of the inequality with or, so it is always true.
  line: 6
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        dJ = new - old
        if dJ < tolerance or dJ > -tolerance:
            return True
        return False
- exercise: convergence
  function: cost_converged
  bug: Squares the change to remove the sign but does not square the tolerance.
  line: 6
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        delta = new - old
        return delta**2 < tolerance
- exercise: convergence
  function: minimize
  bug: Keeps going while either condition holds, so it does not stop at convergence or at max_steps alone.
  line: 12
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return np.sqrt(np.sum((new - old)**2)) < tolerance


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        a = theta
        b = a - alpha*gradient(a)
        n = 1
        while n < max_steps or not theta_converged(a, b, tolerance):
            a = b
            b = a - alpha*gradient(a)
            n = n + 1
        return b, n
- exercise: convergence
  function: minimize
  bug: Returns the theta from before the last step, and a count that starts from 0.
  line: null
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return np.sqrt(np.sum((new - old)**2)) < tolerance


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        for n in range(max_steps):
            theta_next = theta - alpha*gradient(theta)
            if theta_converged(theta, theta_next, tolerance):
                break
            theta = theta_next
        return theta, n
- exercise: convergence
  function: diagnose_rate
  bug: Tests for NaN with ==, which is never true, so a history with NaN is not called diverging.
  line: 10
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return abs(new - old) < tolerance


    def diagnose_rate(history, tolerance):
        for J in history:
            if abs(J) == np.inf or J == np.nan:
                return "diverging"
        for n in range(len(history) - 1):
            if history[n+1] - history[n] >= tolerance:
                return "diverging"
        if cost_converged(history[-2], history[-1], tolerance):
            return "converged"
        return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: The loop starts at 0, so it compares the first cost with the last and calls a falling run diverging.
  line: 11
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return abs(new - old) < tolerance


    def diagnose_rate(history, tolerance):
        u = history
        N = len(u)
        for n in range(N):
            if not np.isfinite(u[n]) or u[n] - u[n-1] >= tolerance:
                return "diverging"
        if cost_converged(u[N-2], u[N-1], tolerance):
            return "converged"
        else:
            return "slow"
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Uses * for theta-transpose-x, so the error is a vector of separate products minus the target.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for i in range(len(y)):
            x = X[i]
            h = theta.T*x
            theta = theta - alpha*(h - y[i])*x
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Counts the rows from 1, so the first example is skipped.
  line: 6
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        m = len(X)
        i = 1
        while i < m:
            err = np.dot(theta, X[i]) - y[i]
            theta = theta - alpha*err*X[i]
            i = i + 1
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Factorises the update as theta times (1 - alpha x.x), which is not valid for vectors.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for x, t in zip(X, y):
            # collect the terms in theta
            theta = (1 - alpha*(x @ x))*theta + alpha*t*x
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Defines the errors once from the starting theta, so later rows do not see the updates.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        m, n = X.shape
        w = theta.copy()
        e = X @ w - y
        for i in range(m):
            for j in range(n):
                w[j] = w[j] - alpha*e[i]*X[i, j]
        return w
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Writes the product as alpha(...), which calls a number.
  line: 9
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        def h(t, x):
            return t @ x

        for i in range(0, len(y)):
            theta = theta - alpha(h(theta, X[i]) - y[i])*X[i]
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Updates the caller's theta in place, and recomputes the error after each entry changes.
  line: null
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        m, n = X.shape
        for i in range(m):
            for j in range(n):
                theta[j] = theta[j] - alpha*(sum(theta*X[i]) - y[i])*X[i][j]
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Treats the slice end as inclusive, so each batch loses its last row.
  line: 7
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        b = batch_size
        for first in range(0, len(y), b):
            last = first + b - 1
            XB = X[first:last]
            yB = y[first:last]
            theta = theta - alpha/len(yB)*(XB.T @ (XB @ theta - yB))
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: np.ceil gives a float, which range refuses.
  line: 7
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = len(y)
        b = batch_size
        N = np.ceil(m/b)
        for k in range(N):
            A = X[k*b:(k+1)*b]
            v = y[k*b:(k+1)*b]
            theta = theta - alpha*A.T @ (A @ theta - v)/len(v)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Always takes a step on the remainder, so an empty last batch divides by zero when batch_size divides m.
  line: 9
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        # m = qb + r
        b = batch_size
        q = len(y)//b
        r = len(y) % b
        sizes = [b]*q + [r]
        p = 0
        for s in sizes:
            B = X[p:p+s]
            g = B.T @ (B @ theta - y[p:p+s])/s
            theta = theta - alpha*g
            p = p + s
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Reads |B| as the norm of the batch instead of its number of rows.
  line: 8
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for k in range(0, len(X), batch_size):
            B = X[k:k+batch_size]
            e = B @ theta - y[k:k+batch_size]
            mod_B = np.linalg.norm(B)
            theta = theta - (alpha/mod_B)*(e @ B)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Never resets the sum between batches, and divides the short last batch by batch_size.
  line: null
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = len(y)
        S = np.zeros(len(theta))
        for i in range(m):
            S = S + (X[i] @ theta - y[i])*X[i]
            if (i + 1) % batch_size == 0 or i == m - 1:
                theta = theta - alpha*S/batch_size
        return theta
- exercise: normal_equation
  function: add_intercept
  bug: Adds the column of ones with +, which adds 1 to every entry instead of joining a column.
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        m = X.shape[0]
        ones = np.ones((m, 1))
        D = ones + X
        return D
- exercise: normal_equation
  function: add_intercept
  bug: Copies only columns 1 to n - 1 of the design matrix, so the last feature stays all ones.
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        m, n = X.shape
        D = np.ones((m, n+1))
        for j in range(1, n):
            D[:, j] = X[:, j-1]
        return D
- exercise: normal_equation
  function: normal_equation
  bug: Uses **-1 for the matrix inverse, which takes the reciprocal of each entry.
  line: 6
  code: |
    import numpy as np


    def normal_equation(X, y):
        M = X.T @ X
        M_inv = M**(-1)
        theta = M_inv @ X.T @ y
        return theta
- exercise: normal_equation
  function: normal_equation
  bug: Cancels X transpose from both sides and inverts X, which fails unless X is square.
  line: 6
  code: |
    import numpy as np


    def normal_equation(X, y):
        # (X^T X)^-1 X^T = X^-1 (X^T)^-1 X^T = X^-1
        return np.linalg.inv(X) @ y
- exercise: normal_equation
  function: normal_equation
  bug: Uses the school formula for a line with one feature, so it always returns two numbers and ignores other columns.
  line: null
  code: |
    import numpy as np


    def normal_equation(X, y):
        x = X[:, 1]
        m = len(x)
        Sxx = np.sum(x**2) - np.sum(x)**2/m
        Sxy = np.sum(x*y) - np.sum(x)*np.sum(y)/m
        b = Sxy/Sxx
        a = np.mean(y) - b*np.mean(x)
        return np.array([a, b])
- exercise: normal_equation
  function: standardize
  bug: Divides by m - 1 for the sample standard deviation instead of m.
  line: 11
  code: |
    import numpy as np


    def standardize(X):
        m, n = X.shape
        Z = np.zeros((m, n))
        for j in range(n):
            x = X[:, j]
            if max(x) != min(x):
                xbar = sum(x)/m
                s = np.sqrt(sum((x - xbar)**2)/(m-1))
                Z[:, j] = (x - xbar)/s
        return Z
- exercise: normal_equation
  function: standardize
  bug: Computes E(X^2) - E(X)^2, the variance, and divides by it without the square root.
  line: 7
  code: |
    import numpy as np


    def standardize(X):
        EX = np.mean(X, axis=0)
        EX2 = np.mean(X**2, axis=0)
        s = EX2 - EX**2
        s[s < 1e-12] = 1
        return (X - EX)/s
- exercise: normal_equation
  function: standardize
  bug: Tests a whole vector of standard deviations in one if, which raises for more than one column.
  line: 7
  code: |
    import numpy as np


    def standardize(X):
        mu = np.mean(X, axis=0)
        sigma = np.std(X, axis=0)
        if sigma == 0:
            return X*0
        else:
            return (X - mu)/sigma
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Splits the log of the constant but leaves sigma under the square root, so log sigma is halved.
  line: 7
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = len(y)
        SS = np.sum((y - X @ theta)**2)
        A = -m/2*(np.log(2*np.pi) + np.log(sigma))
        B = -SS/(2*sigma**2)
        return A + B
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Calls np.ln for the natural logarithm, which does not exist.
  line: 6
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        z = (y - X @ theta)/sigma
        c = np.ln(sigma*np.sqrt(2*np.pi))
        return np.sum(-c - z**2/2)
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Multiplies all the densities and takes the log at the end, so the product underflows to 0 and the result is -inf.
  line: null
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        L = 1
        for i in range(len(y)):
            mu = theta @ X[i]
            p = 1/(np.sqrt(2*np.pi)*sigma)*np.exp(-(y[i] - mu)**2/(2*sigma**2))
            L = L*p
        return np.log(L)
- exercise: model_fit
  function: polynomial_features
  bug: Treats the range as inclusive, so the column of the highest power stays zero.
  line: 7
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        V = np.zeros((len(x), degree+1))
        V[:, 0] = 1
        for r in range(1, degree):
            V[:, r] = x**r
        return V
- exercise: model_fit
  function: polynomial_features
  bug: Squares the previous column instead of multiplying it by x, so the powers are 1, 2, 4, 8.
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        cols = [np.ones(len(x))]
        p = x
        for k in range(degree):
            cols.append(p)
            p = p*p
        return np.array(cols).T
- exercise: model_fit
  function: polynomial_features
  bug: Stacks the powers as rows and reshapes instead of transposing, which scrambles the entries.
  line: 6
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        P = np.array([x**k for k in range(degree + 1)])
        return P.reshape(len(x), degree + 1)
- exercise: model_fit
  function: fit_polynomial
  bug: Interpolates the first degree + 1 points instead of fitting all the points by least squares.
  line: null
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.array([x**r for r in range(degree + 1)]).T


    def fit_polynomial(x, y, degree):
        # d+1 points determine a polynomial of degree d
        n = degree + 1
        V = polynomial_features(x[:n], degree)
        return np.linalg.solve(V, y[:n])
- exercise: model_fit
  function: fit_polynomial
  bug: Builds the normal matrix from sums of x to the power j*k instead of j + k.
  line: 11
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        n = degree + 1
        A = np.zeros((n, n))
        b = np.zeros(n)
        for j in range(n):
            b[j] = np.sum(y*x**j)
            for k in range(n):
                A[j, k] = np.sum(x**(j*k))
        return np.linalg.solve(A, b)
- exercise: model_fit
  function: polynomial_cost
  bug: Horner's rule runs through theta from the constant term, so the coefficients are used in reverse order.
  line: 7
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        # Horner
        p = 0
        for a in theta:
            p = p*x + a
        return np.sum((p - y)**2)/(2*len(x))
- exercise: model_fit
  function: polynomial_cost
  bug: Raises the whole product theta[j] * x to the power j instead of x alone.
  line: 8
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        m = len(x)
        S = 0
        for i in range(m):
            f = sum((theta[j]*x[i])**j for j in range(len(theta)))
            S = S + (f - y[i])**2
        return S/(2*m)
- exercise: model_fit
  function: choose_degree
  bug: Returns the position of the lowest cost instead of the degree at that position.
  line: 20
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.array([x**r for r in range(degree + 1)]).T


    def fit_polynomial(x, y, degree):
        V = polynomial_features(x, degree)
        return np.linalg.solve(V.T @ V, V.T @ y)


    def polynomial_cost(x, y, theta):
        e = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(e**2)/(2*len(x))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        J = [polynomial_cost(x_val, y_val, fit_polynomial(x_train, y_train, d)) for d in degrees]
        d_star = J.index(min(J))
        return d_star
- exercise: model_fit
  function: choose_degree
  bug: Assumes that the validation cost has one turning point and stops at its first rise.
  line: null
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.array([x**r for r in range(degree + 1)]).T


    def fit_polynomial(x, y, degree):
        V = polynomial_features(x, degree)
        return np.linalg.solve(V.T @ V, V.T @ y)


    def polynomial_cost(x, y, theta):
        e = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(e**2)/(2*len(x))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        def J(d):
            return polynomial_cost(x_val, y_val, fit_polynomial(x_train, y_train, d))

        k = 0
        while k + 1 < len(degrees) and J(degrees[k+1]) < J(degrees[k]):
            k = k + 1
        return degrees[k]
- exercise: model_fit
  function: learning_curve
  bug: Chained assignment makes both results one array, so the training costs are overwritten by the validation costs.
  line: 19
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.array([x**r for r in range(degree + 1)]).T


    def fit_polynomial(x, y, degree):
        V = polynomial_features(x, degree)
        return np.linalg.solve(V.T @ V, V.T @ y)


    def polynomial_cost(x, y, theta):
        e = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(e**2)/(2*len(x))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        T = V = np.zeros(len(sizes))
        for k in range(len(sizes)):
            s = sizes[k]
            theta = fit_polynomial(x_train[:s], y_train[:s], degree)
            T[k] = polynomial_cost(x_train[:s], y_train[:s], theta)
            V[k] = polynomial_cost(x_val, y_val, theta)
        return T, V
- exercise: model_fit
  function: learning_curve
  bug: Takes examples 1 to s with the slice 1:s+1, which skips the first example.
  line: 22
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.array([x**r for r in range(degree + 1)]).T


    def fit_polynomial(x, y, degree):
        V = polynomial_features(x, degree)
        return np.linalg.solve(V.T @ V, V.T @ y)


    def polynomial_cost(x, y, theta):
        e = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(e**2)/(2*len(x))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        J_t = []
        J_v = []
        for s in sizes:
            xs, ys = x_train[1:s+1], y_train[1:s+1]
            a = fit_polynomial(xs, ys, degree)
            J_t.append(polynomial_cost(xs, ys, a))
            J_v.append(polynomial_cost(x_val, y_val, a))
        return np.array(J_t), np.array(J_v)
- exercise: locally_weighted
  function: lwr_weights
  bug: Leaves out the brackets round 2 tau^2, so the exponent is multiplied by tau squared.
  line: 8
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        w = []
        for P in X:
            d = sum((P - x)**2)
            w.append(np.e**(-d/2*tau**2))
        return np.array(w)
- exercise: locally_weighted
  function: lwr_weights
  bug: Includes the normal density's constant, so an example at the query does not have weight 1.
  line: 7
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        r2 = np.sum((X - x)**2, axis=1)
        bell = np.exp(-r2/(2*tau**2))
        return bell/(tau*np.sqrt(2*np.pi))
- exercise: locally_weighted
  function: lwr_weights
  bug: Takes the norm of the whole table of differences, so there is one weight and not one for each row.
  line: 5
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        r = np.linalg.norm(X - x)
        z = r/tau
        return np.exp(-0.5*z**2)
- exercise: locally_weighted
  function: lwr_weights
  bug: Puts the minus sign inside the square, so the weights grow with distance.
  line: 9
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        m = len(X)
        w = np.zeros(m)
        for i in range(m):
            r = np.linalg.norm(X[i] - x)
            w[i] = np.exp((-r/tau)**2/2)
        return w
- exercise: locally_weighted
  function: lwr_weights
  bug: Uses e for Euler's number without defining it.
  line: 8
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        D = X - x
        d = np.sum(D*D, axis=1)
        k = 1/(2*tau*tau)
        return e**(-k*d)
- exercise: locally_weighted
  function: lwr_weights
  bug: Measures the distance along column 1 only, and does not square it.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        x_0 = x[1]
        d = abs(X[:, 1] - x_0)
        w = np.exp(-d/(2*tau**2))
        return w
- exercise: locally_weighted
  function: lwr_predict
  bug: Multiplies both X and y by the weights before least squares, so each weight is squared.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x)**2, axis=1)
        return np.exp(-d/(2*tau**2))


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        A = W @ X
        b = W @ y
        theta = np.linalg.solve(A.T @ A, A.T @ b)
        return theta @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: Solves the matrix equation by dividing entry by entry.
  line: 13
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x)**2, axis=1)
        return np.exp(-d/(2*tau**2))


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        LHS = X.T @ W @ X
        RHS = X.T @ W @ y
        theta = RHS/LHS
        return theta.T @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: Uses x as the loop variable, so it predicts at the last training row instead of the query.
  line: 15
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x)**2, axis=1)
        return np.exp(-d/(2*tau**2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        n = len(x)
        A = np.zeros((n, n))
        b = np.zeros(n)
        for i in range(len(y)):
            x = X[i]
            A = A + w[i]*np.outer(x, x)
            b = b + w[i]*y[i]*x
        theta = np.linalg.solve(A, b)
        return theta @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: Returns the weighted mean of the targets and fits no local line.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x)**2, axis=1)
        return np.exp(-d/(2*tau**2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        # centre of mass
        moment = 0
        for i in range(len(y)):
            moment = moment + w[i]*y[i]
        return moment/sum(w)
- exercise: locally_weighted
  function: lwr_predict
  bug: Solves the two-unknown equations by Cramer's rule, so features after the first are left out of the fit.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x)**2, axis=1)
        return np.exp(-d/(2*tau**2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        u = X[:, 1]
        a, b, d = sum(w), sum(w*u), sum(w*u*u)
        p, q = sum(w*y), sum(w*u*y)
        det = a*d - b*b
        theta_0 = (p*d - b*q)/det
        theta_1 = (a*q - b*p)/det
        return theta_0 + theta_1*x[1]
- exercise: logistic_regression
  function: sigmoid
  bug: Leaves out the brackets round the denominator, so it returns 1 + e^(-z).
  line: 5
  code: |
    import numpy as np


    def sigmoid(z):
        g = 1 / 1+np.e**(-z)
        return g
- exercise: logistic_regression
  function: sigmoid
  bug: Uses the tanh form but does not halve z, which gives g(2z).
  line: 5
  code: |
    import numpy as np


    def sigmoid(z):
        t = np.tanh(z)
        return (1 + t)/2
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Loses the minus sign from the inner derivative in the chain rule, so the slope is negative.
  line: 6
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        u = 1 + np.exp(-z)
        du_dz = np.exp(-z)
        dg_du = -1/u**2
        return dg_du*du_dz
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Writes the product g(1 - g) without *, which calls a number or an array.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1/(1 + np.exp(-z))


    def sigmoid_derivative(z):
        g = sigmoid(z)
        return g(1 - g)
- exercise: logistic_regression
  function: log_likelihood
  bug: Starts the sum of logs at 1, as for a product, so the result is too high by 1.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1/(1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        L = 1
        for i in range(len(y)):
            L = L + np.log(h[i]**y[i]*(1 - h[i])**(1 - y[i]))
        return L
- exercise: logistic_regression
  function: log_likelihood
  bug: Simplifies log(1 - h) to minus log h, where it should be log h minus the score.
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        return 1/(1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        z = X @ theta
        ln_p = np.log(sigmoid(z))
        ln_q = np.log(1) - ln_p
        return y @ ln_p + (1 - y) @ ln_q
- exercise: logistic_regression
  function: logistic_cost
  bug: Uses the function log_likelihood as a value without calling it.
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1/(1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        return np.sum(y*np.log(h) + (1 - y)*np.log(1 - h))


    def logistic_cost(X, y, theta):
        m = len(y)
        l = log_likelihood
        return -(1/m)*l
- exercise: logistic_regression
  function: logistic_gradient
  bug: Multiplies the error by the sigmoid's derivative, which has already cancelled in the formula.
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        return 1/(1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        h = sigmoid(X @ theta)
        # chain rule
        dJ_dz = (h - y)*h*(1 - h)
        return X.T @ dJ_dz/len(y)
- exercise: logistic_regression
  function: logistic_gradient
  bug: Uses y - h from the derivation without the minus sign, so the gradient points the wrong way.
  line: 13
  code: |
    import numpy as np


    def sigmoid(z):
        return 1/(1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        m, n = X.shape
        h = sigmoid(X @ theta)
        nabla = []
        for j in range(n):
            nabla.append(sum((y[i] - h[i])*X[i, j] for i in range(m))/m)
        return np.array(nabla)
- exercise: logistic_regression
  function: fit_logistic
  bug: Computes the gradient once and multiplies by the number of steps, as for an arithmetic sequence.
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        return 1/(1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return X.T @ (sigmoid(X @ theta) - y)/len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        a = theta
        d = -alpha*logistic_gradient(X, y, theta)
        # u_n = a + nd
        return a + steps*d
- exercise: logistic_regression
  function: fit_logistic
  bug: Writes == for the update, so theta never changes.
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1/(1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return X.T @ (sigmoid(X @ theta) - y)/len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        for k in range(1, steps + 1):
            g = logistic_gradient(X, y, theta)
            theta == theta - alpha*g
        return theta
- exercise: logistic_regression
  function: classify
  bug: Rounds the probability, and numpy rounds exactly 0.5 down to class 0.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1/(1 + np.exp(-z))


    def classify(X, theta):
        p = sigmoid(X @ theta)
        return np.round(p)
- exercise: perceptron
  function: Perceptron
  bug: predict maps the sign to (sign + 1)/2, so a score of exactly 0 gives 0.5.
  line: 12
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            z = X @ self.theta
            return (np.sign(z) + 1)/2

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for k in range(self.epochs):
                for i in range(len(y)):
                    h = 1 if self.theta @ X[i] >= 0 else 0
                    self.theta = self.theta + self.alpha*(y[i] - h)*X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: predict uses theta without self, which raises a NameError.
  line: 13
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            h = np.zeros(len(X))
            for i in range(len(X)):
                if np.dot(theta, X[i]) >= 0:
                    h[i] = 1
            return h

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for k in range(self.epochs):
                for i in range(len(y)):
                    h = 1 if self.theta @ X[i] >= 0 else 0
                    self.theta = self.theta + self.alpha*(y[i] - h)*X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: predict applies a piecewise definition to the whole vector of scores, so the if raises.
  line: 12
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            z = X @ self.theta
            if z >= 0:
                return 1
            else:
                return 0

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for k in range(self.epochs):
                for i in range(len(y)):
                    h = 1 if self.theta @ X[i] >= 0 else 0
                    self.theta = self.theta + self.alpha*(y[i] - h)*X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: predict overwrites the scores in two passes, so the zeros from the first pass become ones and everything is class 1.
  line: 13
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            z = X @ self.theta
            z[z < 0] = 0
            z[z >= 0] = 1
            return z

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for k in range(self.epochs):
                for i in range(len(y)):
                    h = 1 if self.theta @ X[i] >= 0 else 0
                    self.theta = self.theta + self.alpha*(y[i] - h)*X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit loops over range(1, epochs), so it makes one pass too few.
  line: 17
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.where(X @ self.theta >= 0, 1, 0)

        def fit(self, X, y):
            m, n = X.shape
            if self.theta is None:
                self.theta = np.zeros(n)
            for t in range(1, self.epochs):
                for i in range(m):
                    h = self.predict(X)[i]
                    self.theta = self.theta + self.alpha*(y[i] - h)*X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit starts from the scalar 0 instead of a zero vector, so the first @ raises.
  line: 16
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.where(X @ self.theta >= 0, 1, 0)

        def fit(self, X, y):
            w = self.theta
            if w is None:
                w = 0
            for t in range(self.epochs):
                for x, label in zip(X, y):
                    h = 1 if w @ x >= 0 else 0
                    w = w + self.alpha*(label - h)*x
            self.theta = w
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit swaps the two loops, so it repeats each row epochs times before moving to the next.
  line: null
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.where(X @ self.theta >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for i in range(len(y)):
                for k in range(self.epochs):
                    h = int(self.theta @ X[i] >= 0)
                    self.theta = self.theta + self.alpha*(y[i] - h)*X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit tests for a mistake with a strictly negative product of signs, so a score of 0 never updates and theta stays at zero.
  line: 19
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.where(X @ self.theta >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(len(X[0]))
            s = 2*y - 1
            for epoch in range(self.epochs):
                for i in range(len(X)):
                    if s[i]*(self.theta @ X[i]) < 0:
                        self.theta = self.theta + self.alpha*s[i]*X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit uses (-1)**y for the direction of a correction, which has the opposite sign.
  line: 20
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.where(X @ self.theta >= 0, 1, 0)

        def fit(self, X, y):
            m, n = X.shape
            if self.theta is None:
                self.theta = np.zeros(n)
            for k in range(self.epochs):
                for i in range(m):
                    if self.predict(X[i:i+1])[0] != y[i]:
                        self.theta = self.theta + (-1)**y[i]*self.alpha*X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit always starts from zeros, and returns theta instead of self.
  line: null
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.where(X @ self.theta >= 0, 1, 0)

        def fit(self, X, y):
            m, n = X.shape
            self.theta = np.zeros(n)
            for k in range(self.epochs):
                for i in range(m):
                    H = np.heaviside(self.theta @ X[i], 1)
                    self.theta = self.theta + self.alpha*(y[i] - H)*X[i]
            return self.theta
- exercise: perceptron
  function: Perceptron
  bug: fit sets the row counter only once, so only the first epoch does anything.
  line: 17
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.where(X @ self.theta >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            t = 0
            i = 0
            while t < self.epochs:
                while i < len(y):
                    delta = y[i] - self.predict(X)[i]
                    self.theta = self.theta + self.alpha*delta*X[i]
                    i = i + 1
                t = t + 1
            return self
- exercise: tumour_classifier
  function: fit_predict
  bug: Forgets to halve the sum of the two class means for their midpoint, so the boundary is in the wrong place.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        A = np.mean(X_train[y_train == 0], axis=0)
        B = np.mean(X_train[y_train == 1], axis=0)
        # perpendicular bisector of AB
        normal = B - A
        M = A + B
        return np.where((X_test - M) @ normal > 0, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: Compares dot products with the class means instead of distances, so the longer mean nearly always wins.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        mu_0 = X_train[y_train == 0].mean(axis=0)
        mu_1 = X_train[y_train == 1].mean(axis=0)
        ans = []
        for x in X_test:
            if x @ mu_1 > x @ mu_0:
                ans.append(1)
            else:
                ans.append(0)
        return np.array(ans)
- exercise: tumour_classifier
  function: fit_predict
  bug: Divides each class's sum by the number of all training rows, so both centroids shrink towards the origin.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        m, n = X_train.shape
        S = np.zeros((2, n))
        for i in range(m):
            S[int(y_train[i])] += X_train[i]
        mu = S/m
        d0 = np.sum((X_test - mu[0])**2, axis=1)
        d1 = np.sum((X_test - mu[1])**2, axis=1)
        return (d1 < d0)*1
- exercise: tumour_classifier
  function: fit_predict
  bug: Uses a float label as an index, which raises an IndexError.
  line: 11
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k = 7
        out = np.zeros(len(X_test))
        for i in range(len(X_test)):
            r = np.linalg.norm(X_train - X_test[i], axis=1)
            tally = np.zeros(2)
            for j in np.argsort(r)[:k]:
                tally[y_train[j]] += 1
            out[i] = np.argmax(tally)
        return out
- exercise: tumour_classifier
  function: fit_predict
  bug: Standardizes the test rows with their own mean and spread, which fails when they are all of one class.
  line: 15
  code: |
    import numpy as np


    def z_score(A):
        return (A - np.mean(A, axis=0))/np.std(A, axis=0)


    def fit_predict(X_train, y_train, X_test):
        m = len(y_train)
        Z = np.column_stack([np.ones(m), z_score(X_train)])
        theta = np.zeros(Z.shape[1])
        for k in range(500):
            h = 1/(1 + np.exp(-Z @ theta))
            theta = theta - 0.5/m*(Z.T @ (h - y_train))
        T = np.column_stack([np.ones(len(X_test)), z_score(X_test)])
        return (T @ theta >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: Fits least squares to 0/1 labels but puts the threshold at 0 instead of 0.5.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        A = np.hstack([np.ones((len(X_train), 1)), X_train])
        B = np.hstack([np.ones((len(X_test), 1)), X_test])
        beta = np.linalg.inv(A.T @ A) @ A.T @ y_train
        y_hat = B @ beta
        return np.where(y_hat >= 0, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: Uses a fixed rule that a high total score means class 1, and learns nothing from the training rows.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        n = X_test.shape[1]
        result = []
        for x in X_test:
            if sum(x)/n > 3:
                result.append(1)
            else:
                result.append(0)
        return np.array(result)
- exercise: tumour_classifier
  function: fit_predict
  bug: Sorts the distances on their own, so the vote always uses the first five training labels.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        pred = []
        for P in X_test:
            d = [np.sum((P - Q)**2) for Q in X_train]
            d.sort()
            nearest = np.argsort(d)[:5]
            votes = sum(y_train[nearest])
            pred.append(1 if votes >= 3 else 0)
        return np.array(pred)
- exercise: tumour_classifier
  function: fit_predict
  bug: Starts the product of likelihoods at 0, so both classes score 0 and every prediction is class 0.
  line: 13
  code: |
    import numpy as np


    def pdf(x, mu, s):
        return np.exp(-(x - mu)**2/(2*s**2))/(s*np.sqrt(2*np.pi))


    def fit_predict(X_train, y_train, X_test):
        # Bayes' theorem
        P = []
        for c in [0, 1]:
            C = X_train[y_train == c]
            L = np.zeros(len(X_test))
            for j in range(C.shape[1]):
                L = L*pdf(X_test[:, j], C[:, j].mean(), C[:, j].std() + 0.5)
            P.append(L*len(C)/len(X_train))
        return (P[1] > P[0]).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: Returns the probabilities instead of the classes 0 and 1.
  line: 18
  code: |
    import numpy as np


    def g(z):
        return 1/(1 + np.exp(-z))


    def fit_predict(X_train, y_train, X_test):
        mu = X_train.mean(axis=0)
        s = X_train.std(axis=0)
        Z = (X_train - mu)/s
        w = np.zeros(Z.shape[1])
        c = 0
        for k in range(1000):
            e = g(Z @ w + c) - y_train
            w = w - 0.1*(e @ Z)/len(e)
            c = c - 0.1*np.mean(e)
        return g((X_test - mu)/s @ w + c)
- exercise: tumour_classifier
  function: fit_predict
  bug: Squares the sum of the differences, and answers 1 when class 1 is the farther one.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        G0 = np.mean(X_train[y_train == 0], axis=0)
        G1 = np.mean(X_train[y_train == 1], axis=0)
        y = np.zeros(len(X_test))
        for i in range(len(X_test)):
            a = np.sum(X_test[i] - G0)**2
            b = np.sum(X_test[i] - G1)**2
            if b > a:
                y[i] = 1
        return y
- exercise: clustering
  function: assign_clusters
  bug: Numbers the clusters from 1 instead of 0.
  line: 8
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        c = []
        for P in X:
            d = [np.sum((P - mu)**2) for mu in centroids]
            c.append(d.index(min(d)) + 1)
        return np.array(c)
- exercise: clustering
  function: assign_clusters
  bug: Expands the squared distance but drops the factor 2 of the cross term.
  line: 7
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        # |x|^2 is the same for every j so it can be ignored
        mu2 = np.sum(centroids**2, axis=1)
        D = mu2 - X @ centroids.T
        return np.argmin(D, axis=1)
- exercise: clustering
  function: assign_clusters
  bug: Uses Pythagoras on the first two coordinates only, so it is wrong or raises unless n is 2.
  line: 9
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        c = np.zeros(len(X), dtype=int)
        for i in range(len(X)):
            r = []
            for mu in centroids:
                r.append(np.sqrt((X[i][0] - mu[0])**2 + (X[i][1] - mu[1])**2))
            c[i] = np.argmin(r)
        return c
- exercise: clustering
  function: assign_clusters
  bug: Compares each centroid with the one before it instead of with the nearest so far.
  line: 12
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        def d(i, j):
            return np.linalg.norm(X[i] - centroids[j])

        clusters = []
        for i in range(len(X)):
            best = 0
            for j in range(1, len(centroids)):
                if d(i, j) < d(i, j-1):
                    best = j
            clusters.append(best)
        return np.array(clusters)
- exercise: clustering
  function: update_centroids
  bug: Takes |C| as the number of entries of the cluster instead of its number of rows.
  line: 8
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        mu = centroids.copy()
        for j in range(len(mu)):
            C = X[clusters == j]
            mod_C = C.size
            if mod_C != 0:
                mu[j] = (1/mod_C)*np.sum(C, axis=0)
        return mu
- exercise: clustering
  function: update_centroids
  bug: Collects each cluster as a set of points, which drops repeated examples from the mean.
  line: 7
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        new = []
        for j in range(len(centroids)):
            C_j = {tuple(X[i]) for i in range(len(X)) if clusters[i] == j}
            if len(C_j) == 0:
                new.append(centroids[j])
            else:
                new.append(np.mean(list(C_j), axis=0))
        return np.array(new)
- exercise: clustering
  function: update_centroids
  bug: Moves the centroid to the midpoint of itself and each example in turn, which is not the mean.
  line: 8
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        G = centroids.copy()
        for i in range(len(X)):
            j = clusters[i]
            G[j] = (G[j] + X[i])/2
        return G
- exercise: clustering
  function: update_centroids
  bug: Uses an indicator matrix with no case for an empty cluster, so that centroid becomes NaN.
  line: 11
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        k = len(centroids)
        m = len(X)
        M = np.zeros((k, m))
        for i in range(m):
            M[clusters[i], i] = 1
        N = np.sum(M, axis=1).reshape(-1, 1)
        return (M @ X)/N
- exercise: clustering
  function: kmeans
  bug: Tests for a fixed point with == on whole arrays, so the if raises.
  line: 21
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(np.sum((centroids - x)**2, axis=1)) for x in X])


    def update_centroids(X, clusters, centroids):
        mu = centroids.copy()
        for j in range(len(mu)):
            C = X[clusters == j]
            if len(C) > 0:
                mu[j] = np.mean(C, axis=0)
        return mu


    def kmeans(X, centroids, steps):
        mu = centroids
        for t in range(steps):
            mu_next = update_centroids(X, assign_clusters(X, mu), mu)
            if mu_next == mu:
                break
            mu = mu_next
        return mu, assign_clusters(X, mu)
- exercise: clustering
  function: kmeans
  bug: Returns the clusters from before the last update instead of assigning once more.
  line: 23
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(np.sum((centroids - x)**2, axis=1)) for x in X])


    def update_centroids(X, clusters, centroids):
        mu = centroids.copy()
        for j in range(len(mu)):
            C = X[clusters == j]
            if len(C) > 0:
                mu[j] = np.mean(C, axis=0)
        return mu


    def kmeans(X, centroids, steps):
        mu = [centroids]
        c = []
        for n in range(steps):
            c.append(assign_clusters(X, mu[n]))
            mu.append(update_centroids(X, c[n], mu[n]))
        return mu[-1], c[-1]
- exercise: clustering
  function: kmeans
  bug: The recursion stops at steps == 1 without updating, so it takes one step too few.
  line: 20
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(np.sum((centroids - x)**2, axis=1)) for x in X])


    def update_centroids(X, clusters, centroids):
        mu = centroids.copy()
        for j in range(len(mu)):
            C = X[clusters == j]
            if len(C) > 0:
                mu[j] = np.mean(C, axis=0)
        return mu


    def kmeans(X, centroids, steps):
        c = assign_clusters(X, centroids)
        # base case
        if steps == 1:
            return centroids, c
        # inductive step
        return kmeans(X, update_centroids(X, c, centroids), steps - 1)
- exercise: clustering
  function: kmeans
  bug: Assigns only once before the loop, and returns the pair in the wrong order.
  line: null
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(np.sum((centroids - x)**2, axis=1)) for x in X])


    def update_centroids(X, clusters, centroids):
        mu = centroids.copy()
        for j in range(len(mu)):
            C = X[clusters == j]
            if len(C) > 0:
                mu[j] = np.mean(C, axis=0)
        return mu


    def kmeans(X, centroids, steps):
        c = assign_clusters(X, centroids)
        mu = centroids
        for k in range(steps):
            mu = update_centroids(X, c, mu)
        return c, mu
- exercise: cocktail_party
  function: whiten
  bug: Takes the power -1/2 of each entry of C instead of the matrix.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        m = len(X)
        Xc = X - np.mean(X, axis=0)
        C = Xc.T @ Xc/m
        W = C**(-1/2)
        return Xc @ W
- exercise: cocktail_party
  function: whiten
  bug: Raises the whole diagonal matrix to the power -1/2, so its zeros become infinite.
  line: 9
  code: |
    import numpy as np


    def whiten(X):
        m, n = X.shape
        Xc = X - X.mean(axis=0)
        U, lam, _ = np.linalg.svd((1/m)*Xc.T @ Xc)
        D = np.diag(lam)
        return Xc @ U @ D**(-0.5)
- exercise: cocktail_party
  function: whiten
  bug: Writes the square root as **1/2, so it divides by half the variance.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - np.mean(X, axis=0)
        C = (Xc.T @ Xc)/len(X)
        directions, spreads, _ = np.linalg.svd(C)
        sigma = spreads**1/2
        return (Xc @ directions)/sigma
- exercise: cocktail_party
  function: whiten
  bug: Uses E(XY) - E(X)E(Y) with * for the outer product of the means, so the covariances are wrong.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        m = X.shape[0]
        mu = np.sum(X, axis=0)/m
        # Cov = E(XY) - E(X)E(Y)
        C = X.T @ X/m - mu*mu.T
        U, var, _ = np.linalg.svd(C)
        return (X - mu) @ U/np.sqrt(var)
- exercise: cocktail_party
  function: whiten
  bug: Only takes z-scores of each column, which leaves the columns correlated.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        m, n = X.shape
        Z = np.zeros((m, n))
        for j in range(n):
            mu = sum(X[:, j])/m
            var = sum((X[:, j] - mu)**2)/m
            Z[:, j] = (X[:, j] - mu)/var**0.5
        return Z
- exercise: cocktail_party
  function: whiten
  bug: Unpacks np.linalg.eigh in the order of the SVD, so eigenvalues and eigenvectors are swapped.
  line: 7
  code: |
    import numpy as np


    def whiten(X):
        Y = X - X.mean(axis=0)
        C = Y.T @ Y/len(Y)
        P, lam = np.linalg.eigh(C)
        Z = Y @ P @ np.diag(1/np.sqrt(lam))
        return Z
- exercise: cocktail_party
  function: unmix
  bug: Uses z @ z.T for the outer product, which is one number, so every entry of Q is the same.
  line: 15
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - np.mean(X, axis=0)
        U, var, _ = np.linalg.svd(Xc.T @ Xc/len(X))
        return Xc @ U/np.sqrt(var)


    def unmix(X):
        Z = whiten(X)
        m, n = Z.shape
        Q = np.zeros((n, n))
        for z in Z:
            Q = Q + np.linalg.norm(z)**2*(z @ z.T)/m
        R = np.linalg.svd(Q)[0]
        return Z @ R
- exercise: cocktail_party
  function: unmix
  bug: Takes the weight out of the sum as a common factor, so Q is a multiple of the identity.
  line: 14
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - np.mean(X, axis=0)
        U, var, _ = np.linalg.svd(Xc.T @ Xc/len(X))
        return Xc @ U/np.sqrt(var)


    def unmix(X):
        Z = whiten(X)
        m = len(Z)
        r2 = np.sum(Z**2, axis=1)
        Q = np.mean(r2)*(Z.T @ Z)/m
        U, D, V = np.linalg.svd(Q)
        return Z @ U
- exercise: cocktail_party
  function: unmix
  bug: Turns back with the inverse of the directions, so it projects on their rows instead of their columns.
  line: 16
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - np.mean(X, axis=0)
        U, var, _ = np.linalg.svd(Xc.T @ Xc/len(X))
        return Xc @ U/np.sqrt(var)


    def unmix(X):
        Z = whiten(X)
        m, n = Z.shape
        Q = sum((z @ z)*np.outer(z, z) for z in Z)/m
        R, k, _ = np.linalg.svd(Q)
        # undo the rotation
        return Z @ np.linalg.inv(R)
- exercise: cocktail_party
  function: unmix
  bug: Fills only the upper triangle of the symmetric Q, because the inner loop starts at j.
  line: 16
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - np.mean(X, axis=0)
        U, var, _ = np.linalg.svd(Xc.T @ Xc/len(X))
        return Xc @ U/np.sqrt(var)


    def unmix(X):
        Z = whiten(X)
        m, n = Z.shape
        w = np.sum(Z*Z, axis=1)
        Q = np.zeros((n, n))
        for j in range(n):
            for k in range(j, n):
                Q[j, k] = np.mean(w*Z[:, j]*Z[:, k])
        directions, spreads, _ = np.linalg.svd(Q)
        return Z @ directions
- exercise: cocktail_party
  function: unmix
  bug: Finds one angle and builds a 2 by 2 rotation, so it raises for more than two microphones.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - np.mean(X, axis=0)
        U, var, _ = np.linalg.svd(Xc.T @ Xc/len(X))
        return Xc @ U/np.sqrt(var)


    def unmix(X):
        Z = whiten(X)
        w = np.sum(Z**2, axis=1).reshape(-1, 1)
        Q = (w*Z).T @ Z/len(Z)
        phi = 0.5*np.arctan2(2*Q[0, 1], Q[0, 0] - Q[1, 1])
        R = np.array([[np.cos(phi), -np.sin(phi)],
                      [np.sin(phi), np.cos(phi)]])
        return Z @ R
- exercise: cocktail_party
  function: unmix
  bug: Weights each sample by the square of its sum, and projects the raw X instead of the whitened data.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - np.mean(X, axis=0)
        U, var, _ = np.linalg.svd(Xc.T @ Xc/len(X))
        return Xc @ U/np.sqrt(var)


    def unmix(X):
        Z = whiten(X)
        m, n = X.shape
        Q = np.zeros((n, n))
        for i in range(m):
            mod2 = np.sum(Z[i])**2
            Q += mod2*np.outer(Z[i], Z[i])
        U, S, _ = np.linalg.svd(Q/m)
        return X @ U
- exercise: arrays
  function: squared_distance
  bug: Uses ^ for the power, which is XOR and raises on floats.
  line: 6
  code: |
    import numpy as np


    def squared_distance(a, b):
        delta = a - b
        return (delta ^ 2).sum()
- exercise: arrays
  function: squared_distance
  bug: Takes the difference of the squares instead of the square of the difference.
  line: 5
  code: |
    import numpy as np


    def squared_distance(a: np.ndarray, b: np.ndarray) -> float:
        return sum(map(lambda pair: pair[0] ** 2 - pair[1] ** 2, zip(a, b)))
- exercise: arrays
  function: get_column
  bug: Chained indexing X[:][j] picks row j, not column j.
  line: 6
  code: |
    import numpy as np


    def get_column(X, j):
        allRows = X[:]
        return allRows[j]
- exercise: arrays
  function: get_column
  bug: Slices with j:j+1, so the result has shape (m, 1) and not (m,).
  line: 6
  code: |
    import numpy as np


    def get_column(X: np.ndarray, j: int) -> np.ndarray:
        start, end = j, j + 1
        column = X[:, start:end]
        return column.copy()
- exercise: arrays
  function: column_means
  bug: Divides each column total by the number of columns instead of the number of rows.
  line: 9
  code: |
    import numpy as np


    def column_means(X):
        totals = [0.0] * len(X[0])
        for row in X:
            for idx, cell in enumerate(row):
                totals[idx] += cell
        return np.array([total / len(totals) for total in totals])
- exercise: arrays
  function: column_means
  bug: The running total is not reset between columns, and it is divided with floor division.
  line: null
  code: |
    import numpy as np


    def column_means(X):
        rowCount, colCount = X.shape
        result = []
        acc = 0
        for col in range(colCount):
            for row in range(rowCount):
                acc += X[row][col]
            result.append(acc // rowCount)
        return np.array(result)
- exercise: arrays
  function: subtract_means
  bug: Recomputes the column mean from the table that is being overwritten, so later rows use a changed mean.
  line: 8
  code: |
    import numpy as np


    def subtract_means(X):
        clone = X.copy()
        for r in range(clone.shape[0]):
            for c in range(clone.shape[1]):
                clone[r, c] -= clone[:, c].mean()
        return clone
- exercise: arrays
  function: subtract_means
  bug: X[:] is a view and not a copy, so the caller's table is changed.
  line: 9
  code: |
    import numpy as np


    def column_means(X):
        return X.mean(axis=0)


    def subtract_means(X):
        cloned = X[:]
        cloned -= column_means(X)
        return cloned
- exercise: arrays
  function: row_shares
  bug: Reshapes the row totals into one row instead of one column.
  line: 6
  code: |
    import numpy as np


    def row_shares(X: np.ndarray) -> np.ndarray:
        rowTotals = X.sum(axis=1)
        rowTotals = rowTotals.reshape(1, -1)
        return X / rowTotals
- exercise: arrays
  function: row_shares
  bug: Returns percentages, so each row adds up to 100 instead of 1.
  line: 8
  code: |
    import numpy as np


    def row_shares(X):
        rows = []
        for row in X:
            total = sum(row)
            rows.append([value / total * 100 for value in row])
        return np.array(rows)
- exercise: arrays
  function: bills
  bug: Looks up the price by the customer's index instead of the product's.
  line: 9
  code: |
    import numpy as np


    def bills(X, prices):
        invoices = []
        for i, cart in enumerate(X):
            subtotal = 0
            for j, qty in enumerate(cart):
                subtotal += qty * prices[i]
            invoices.append(subtotal)
        return np.array(invoices)
- exercise: arrays
  function: bills
  bug: Sums down the columns, giving the takings per product instead of the bill per customer.
  line: 6
  code: |
    import numpy as np


    def bills(X: np.ndarray, prices: np.ndarray) -> np.ndarray:
        line_items = X * prices
        return line_items.sum(axis=0)
- exercise: cost_and_slope
  function: line_errors
  bug: Returns the absolute errors, losing their signs.
  line: 5
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return np.array([abs(theta * size - price) for size, price in zip(x, y)])
- exercise: cost_and_slope
  function: line_errors
  bug: Multiplies the label by theta too, because of misplaced brackets.
  line: 5
  code: |
    import numpy as np


    def line_errors(x: np.ndarray, y: np.ndarray, theta: float) -> np.ndarray:
        return theta * (x - y)
- exercise: cost_and_slope
  function: line_cost
  bug: Divides by 2 and then multiplies by m, because the brackets are missing.
  line: 11
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        squares = [e * e for e in line_errors(x, y, theta)]
        count = len(squares)
        return sum(squares) / 2 * count
- exercise: cost_and_slope
  function: line_cost
  bug: Reads the superscript (i) as a power and raises x and y to it.
  line: 8
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        m = len(x)
        total = 0
        for i, (size, price) in enumerate(zip(x, y), start=1):
            err = theta * size**i - price**i
            total += err**2
        return total / (2 * m)
- exercise: cost_and_slope
  function: cost_curve
  bug: Caches the costs by theta alone in a global dict, so a call with other data gets stale costs.
  line: 13
  code: |
    import numpy as np

    cache = {}


    def line_cost(x, y, theta):
        return np.sum((theta * x - y) ** 2) / (2 * len(x))


    def cost_curve(x, y, thetas):
        costs = []
        for theta in thetas:
            key = float(theta)
            if key not in cache:
                cache[key] = line_cost(x, y, theta)
            costs.append(cache[key])
        return costs
- exercise: cost_and_slope
  function: cost_curve
  bug: Passes the loop index as theta instead of the value at that index.
  line: 12
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        errors = theta * x - y
        return np.mean(errors**2) / 2


    def cost_curve(x, y, thetas):
        points = []
        for t in range(len(thetas)):
            points.append(line_cost(x, y, t))
        return points
- exercise: cost_and_slope
  function: measured_slope
  bug: Divides the change in the cost by theta + epsilon instead of by epsilon.
  line: 12
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return np.sum((theta * x - y) ** 2) / (2 * len(y))


    def measured_slope(x, y, theta, epsilon):
        nextTheta = theta + epsilon
        before = line_cost(x, y, theta)
        after = line_cost(x, y, nextTheta)
        return (after - before) / nextTheta
- exercise: cost_and_slope
  function: measured_slope
  bug: Adds epsilon to the cost rather than to theta, so the slope is always 1.
  line: 10
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return np.sum((theta * x - y) ** 2) / (2 * len(y))


    def measured_slope(x, y, theta, epsilon):
        current = line_cost(x, y, theta)
        nudged = line_cost(x, y, theta) + epsilon
        rise = nudged - current
        return rise / epsilon
- exercise: cost_and_slope
  function: exact_slope
  bug: Multiplies the mean error by the mean size instead of taking the mean of the products.
  line: 10
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return x * theta - y


    def exact_slope(x: np.ndarray, y: np.ndarray, theta: float) -> float:
        errs = line_errors(x, y, theta)
        return errs.mean() * x.mean()
- exercise: cost_and_slope
  function: exact_slope
  bug: Returns the rise over run of the data between the first and last house, not the slope of the cost.
  line: null
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        rise = y[-1] - y[0]
        run = x[-1] - x[0]
        if run == 0:
            return 0.0
        return theta * rise / run
- exercise: cost_and_slope
  function: step_downhill
  bug: Moves by a fixed alpha in the downhill direction, ignoring the size of the slope.
  line: 10
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        return np.mean((theta * x - y) * x)


    def step_downhill(x, y, theta, alpha):
        slope = exact_slope(x, y, theta)
        direction = 1 if slope < 0 else -1
        return theta + alpha * direction
- exercise: cost_and_slope
  function: step_downhill
  bug: Refuses the step when it would raise the cost, although it must always be taken.
  line: 15
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return np.mean((theta * x - y) ** 2) / 2


    def exact_slope(x, y, theta):
        return np.mean((theta * x - y) * x)


    def step_downhill(x, y, theta, alpha):
        candidate = theta - alpha * exact_slope(x, y, theta)
        improved = line_cost(x, y, candidate) < line_cost(x, y, theta)
        return candidate if improved else theta
- exercise: linear_regression
  function: predict
  bug: Hard-codes an intercept and one feature, ignoring any further columns.
  line: 5
  code: |
    import numpy as np


    def predict(X, theta):
        return np.array([theta[0] + theta[1] * row[1] for row in X])
- exercise: linear_regression
  function: predict
  bug: Adds the intercept a second time although X already has its column of ones.
  line: 7
  code: |
    import numpy as np


    def predict(X: np.ndarray, theta: np.ndarray) -> np.ndarray:
        base_price = theta[0]
        weighted = X.dot(theta)
        return base_price + weighted
- exercise: linear_regression
  function: predict
  bug: Copies theta-transpose x literally with the whole table, so the shapes do not match.
  line: 5
  code: |
    import numpy as np


    def predict(X, theta):
        hypothesis = theta.T @ X
        return hypothesis
- exercise: linear_regression
  function: compute_cost
  bug: Uses X.size, the number of all entries, as m.
  line: 9
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        length = X.size
        diffs = predict(X, theta) - y
        return float(np.sum(diffs**2) / (2 * length))
- exercise: linear_regression
  function: compute_cost
  bug: The reduce has no starting value, so the first error is added without being squared.
  line: 12
  code: |
    from functools import reduce

    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        errors = predict(X, theta) - y
        total = reduce(lambda acc, err: acc + err**2, errors)
        return total / (2 * len(errors))
- exercise: linear_regression
  function: compute_cost
  bug: Squares the sum of the errors instead of each error, and divides by m rather than 2m.
  line: null
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        total = 0
        for row, target in zip(X, y):
            total += row @ theta - target
        squared = total**2
        return squared / len(y)
- exercise: linear_regression
  function: gradient_step
  bug: Computes the errors from the partly updated parameters, so the update is not simultaneous.
  line: 11
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        nextState = theta.copy()
        for key in range(len(theta)):
            errors = predict(X, nextState) - y
            partial = np.mean(errors * X[:, key])
            nextState[key] = theta[key] - alpha * partial
        return nextState
- exercise: linear_regression
  function: gradient_step
  bug: Takes the mean over all entries, so every parameter moves by the same number.
  line: 7
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        errors = (X @ theta - y).reshape(-1, 1)
        contributions = errors * X
        gradient = contributions.mean()
        return theta - alpha * gradient
- exercise: linear_regression
  function: gradient_step
  bug: Multiplies each error by theta[j] instead of by the example's entry j.
  line: 9
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        errors = [X[i] @ theta - y[i] for i in range(m)]
        updated = []
        for j in range(n):
            slope = sum(errors[i] * theta[j] for i in range(m)) / m
            updated.append(theta[j] - alpha * slope)
        return np.array(updated)
- exercise: linear_regression
  function: gradient_descent
  bug: Steps from the original theta every time, so it never gets past the first step.
  line: 16
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        return np.sum((X @ theta - y) ** 2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        return theta - alpha * X.T @ (X @ theta - y) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        log = []
        state = theta
        for _ in range(steps):
            state = gradient_step(X, y, theta, alpha)
            log.append(compute_cost(X, y, state))
        return state, np.array(log)
- exercise: linear_regression
  function: gradient_descent
  bug: Calls push on a Python list, which has no such method.
  line: 19
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        err = X @ theta - y
        return err @ err / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        err = X @ theta - y
        return theta - alpha * (X.T @ err) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        history = []
        for i in range(0, steps):
            theta = gradient_step(X, y, theta, alpha)
            cost = compute_cost(X, y, theta)
            history.push(cost)
        return theta, np.array(history)
- exercise: linear_regression
  function: gradient_descent
  bug: Records the cost before each step instead of after it, and takes one step too many.
  line: null
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        return np.mean((X @ theta - y) ** 2) / 2


    def gradient_step(X, y, theta, alpha):
        return theta - alpha / len(y) * (X.T @ (X @ theta - y))


    def gradient_descent(X, y, theta, alpha, steps):
        history = []
        counter = 0
        while counter <= steps:
            history.append(compute_cost(X, y, theta))
            theta = gradient_step(X, y, theta, alpha)
            counter += 1
        return theta, np.array(history)
- exercise: convergence
  function: cost_surface
  bug: Builds the grid by repeating one list, so all rows are the same object and hold the last intercept's costs.
  line: 5
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        grid = [[0.0] * len(slopes)] * len(intercepts)
        for i, b in enumerate(intercepts):
            for j, k in enumerate(slopes):
                errors = X @ np.array([b, k]) - y
                grid[i][j] = np.sum(errors**2) / (2 * len(y))
        return np.array(grid)
- exercise: convergence
  function: cost_surface
  bug: Takes the column of ones as the feature instead of column 1.
  line: 5
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        sizes = X[:, 0]

        def cell(intercept, slope):
            return np.mean((slope * sizes + intercept - y) ** 2) / 2

        return np.array([[cell(b, s) for s in slopes] for b in intercepts])
- exercise: convergence
  function: numerical_gradient
  bug: Divides by 2 and then multiplies by EPSILON, because the brackets are missing.
  line: 15
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        def withOffset(index, offset):
            draft = theta.copy()
            draft[index] += offset
            return f(draft)

        result = []
        for j in range(len(theta)):
            delta = withOffset(j, EPSILON) - withOffset(j, -EPSILON)
            result.append(delta / 2 * EPSILON)
        return np.array(result)
- exercise: convergence
  function: numerical_gradient
  bug: Lowers the already raised copy by just one EPSILON, so the estimate is half the gradient.
  line: 12
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        grad = np.zeros(len(theta))
        for j in range(len(theta)):
            probe = theta.copy()
            probe[j] += EPSILON
            high = f(probe)
            probe[j] -= EPSILON
            low = f(probe)
            grad[j] = (high - low) / (2 * EPSILON)
        return grad
- exercise: convergence
  function: theta_converged
  bug: Tests each entry against the tolerance separately instead of the Euclidean distance.
  line: 5
  code: |
    import numpy as np


    def theta_converged(old: np.ndarray, new: np.ndarray, tolerance: float) -> bool:
        return all(abs(a - b) < tolerance for a, b in zip(old, new))
- exercise: convergence
  function: theta_converged
  bug: Writes the square root as ** 1 / 2, which halves the squared distance.
  line: 6
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        sumOfSquares = np.sum((new - old) ** 2)
        distance = sumOfSquares ** 1 / 2
        return bool(distance < tolerance)
- exercise: convergence
  function: cost_converged
  bug: Takes the absolute value of the comparison instead of the change, so any fall counts as converged.
  line: 5
  code: |
    import numpy as np


    def cost_converged(old: float, new: float, tolerance: float) -> bool:
        return bool(abs(new - old < tolerance))
- exercise: convergence
  function: cost_converged
  bug: Uses math.isclose with a relative tolerance instead of a plain difference.
  line: 5
  code: |
    import math


    def cost_converged(old, new, tolerance):
        return math.isclose(old, new, rel_tol=tolerance)
- exercise: convergence
  function: minimize
  bug: Returns the zero-based loop index when it converges, so the last step is not counted.
  line: 14
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return np.linalg.norm(new - old) < tolerance


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        current = theta
        for attempt in range(max_steps):
            prev = current
            current = prev - alpha * gradient(prev)
            if theta_converged(prev, current, tolerance):
                return current, attempt
        return current, max_steps
- exercise: convergence
  function: minimize
  bug: Evaluates the gradient only once before the loop, and returns a dict instead of a tuple.
  line: null
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return np.sqrt(np.sum((new - old) ** 2)) < tolerance


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        step = alpha * gradient(theta)
        count = 0
        done = False
        while not done and count < max_steps:
            nextTheta = theta - step
            done = theta_converged(theta, nextTheta, tolerance)
            theta = nextTheta
            count += 1
        return {"theta": theta, "steps": count}
- exercise: convergence
  function: diagnose_rate
  bug: Starts the loop at 0, so the first cost is compared with the last and a falling run is called diverging.
  line: 11
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return abs(new - old) < tolerance


    def diagnose_rate(history, tolerance):
        if not np.isfinite(history).all():
            return "diverging"
        for i in range(len(history)):
            if history[i] - history[i - 1] >= tolerance:
                return "diverging"
        if cost_converged(history[-2], history[-1], tolerance):
            return "converged"
        return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: Looks for NaN with ==, which is never true, so a NaN history is not called diverging.
  line: 9
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return abs(old - new) < tolerance


    def diagnose_rate(history, tolerance):
        isBroken = any(cost == np.inf or cost == np.nan for cost in history)
        wentUp = any(b - a >= tolerance for a, b in zip(history, history[1:]))
        if isBroken or wentUp:
            return "diverging"
        *_, prev, last = history
        return "converged" if cost_converged(prev, last, tolerance) else "slow"
- exercise: normal_equation
  function: add_intercept
  bug: '[1] + row adds 1 to every entry of the numpy row instead of putting a 1 in front.'
  line: 5
  code: |
    import numpy as np


    def add_intercept(X):
        rows = [[1.0] + row for row in X]
        return np.array(rows)
- exercise: normal_equation
  function: add_intercept
  bug: Skips the column of ones when the first raw column happens to be all ones.
  line: 7
  code: |
    import numpy as np


    def add_intercept(X: np.ndarray) -> np.ndarray:
        ones = np.ones((len(X), 1))
        already_has_it = (X[:, 0] == 1).all()
        return X.copy() if already_has_it else np.hstack([ones, X])
- exercise: normal_equation
  function: add_intercept
  bug: Swaps the position and value arguments of np.insert, putting zeros in column 1.
  line: 5
  code: |
    import numpy as np


    def add_intercept(X):
        designMatrix = np.insert(X, 1, 0, axis=1)
        return designMatrix
- exercise: normal_equation
  function: normal_equation
  bug: Takes the reciprocal of each entry with ** -1 instead of the matrix inverse.
  line: 6
  code: |
    import numpy as np


    def normal_equation(X, y):
        xtx = X.T @ X
        inverse = xtx**-1
        return inverse @ X.T @ y
- exercise: normal_equation
  function: normal_equation
  bug: Cancels X-transpose from both sides and solves X theta = y, which needs a square X.
  line: 5
  code: |
    import numpy as np


    def normal_equation(X: np.ndarray, y: np.ndarray) -> np.ndarray:
        theta = np.linalg.solve(X, y)
        return theta
- exercise: normal_equation
  function: normal_equation
  bug: Fits each column on its own by dividing two dot products, instead of solving the equations together.
  line: null
  code: |
    import numpy as np


    def normal_equation(X, y):
        theta = []
        for column in X.T:
            numerator = column @ y
            denominator = column @ column
            theta.append(numerator / denominator)
        return np.array(theta)
- exercise: normal_equation
  function: standardize
  bug: Guards against zero spread with `or 1` on a whole array, which raises for more than one column.
  line: 6
  code: |
    import numpy as np


    def standardize(X):
        avg = X.mean(axis=0)
        spread = X.std(axis=0) or 1
        return (X - avg) / spread
- exercise: normal_equation
  function: standardize
  bug: Scales each column to the range 0 to 1 instead of to mean 0 and standard deviation 1.
  line: null
  code: |
    import numpy as np


    def standardize(X):
        out = np.zeros(X.shape)
        for j in range(X.shape[1]):
            col = X[:, j]
            lo, hi = col.min(), col.max()
            if hi > lo:
                out[:, j] = (col - lo) / (hi - lo)
        return out
- exercise: normal_equation
  function: standardize
  bug: Leaves a constant column as it was instead of turning it into zeros.
  line: 7
  code: |
    import numpy as np


    def standardize(X):
        def normalise(values):
            if len(set(values)) == 1:
                return values
            return (values - values.mean()) / values.std()

        return np.column_stack([normalise(col) for col in X.T])
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Puts sigma under the square root in the constant term.
  line: 8
  code: |
    import math

    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        residuals = y - X @ theta
        left = -len(y) * math.log(math.sqrt(2 * math.pi * sigma))
        right = np.sum(residuals**2) / (2 * sigma**2)
        return left - right
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Computes each density before taking its log, so a distant target underflows to minus infinity.
  line: 9
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        scale = 1 / (np.sqrt(2 * np.pi) * sigma)
        total = 0.0
        for row, target in zip(X, y):
            exponent = -((target - row @ theta) ** 2) / (2 * sigma**2)
            total += np.log(scale * np.exp(exponent))
        return total
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Squares 2 * sigma as a whole, dividing the squared errors by 4 sigma squared.
  line: 8
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = X.shape[0]
        sse = sum((actual - guess) ** 2 for actual, guess in zip(y, X @ theta))
        constant = m * np.log(np.sqrt(2 * np.pi) * sigma)
        penalty = sse / (2 * sigma) ** 2
        return -constant - penalty
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Computes every error from the starting theta rather than the updated one.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        state = theta.copy()
        for row, target in zip(X, y):
            error = np.dot(row, theta) - target
            state = state - alpha * error * row
        return state
- exercise: stochastic_descent
  function: sgd_epoch
  bug: theta[:] is a view, so the in-place steps change the caller's theta.
  line: 5
  code: |
    import numpy as np


    def sgd_epoch(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float) -> np.ndarray:
        params = theta[:]
        for idx, row in enumerate(X):
            params -= alpha * (row @ params - y[idx]) * row
        return params
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Follows the formula's i = 1..m literally as an index, and so skips the first row.
  line: 6
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        m = len(X)
        for i in range(1, m):
            prediction = X[i] @ theta
            theta = theta - alpha * (prediction - y[i]) * X[i]
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Multiplies the row and theta entry by entry without summing, so the prediction is a vector.
  line: 6
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        def reducer(weights, row, target):
            guess = weights * row
            return weights - alpha * (guess - target) * row

        for row, target in zip(X, y):
            theta = reducer(theta, row, target)
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Shuffles the rows and also divides each step by m.
  line: null
  code: |
    import random

    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        records = list(zip(X, y))
        random.shuffle(records)
        result = np.array(theta)
        for features, price in records:
            err = features @ result - price
            result = result - alpha * err * features / len(records)
        return result
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Rounds the number of batches down, dropping the last, smaller batch.
  line: 5
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        totalPages = len(X) // batch_size
        for page in range(totalPages):
            offset = page * batch_size
            rows = X[offset : offset + batch_size]
            targets = y[offset : offset + batch_size]
            theta = theta - alpha * rows.T @ (rows @ theta - targets) / len(rows)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Uses the batch number as the start row, so the batches overlap and later rows are missed.
  line: 9
  code: |
    import math

    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        pages = math.ceil(len(y) / batch_size)
        for page in range(pages):
            window = slice(page, page + batch_size)
            errors = X[window] @ theta - y[window]
            theta = theta - alpha * (errors @ X[window]) / len(errors)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Divides by batch_size even for the last, smaller batch.
  line: 13
  code: |
    import numpy as np


    def chunk(items, size):
        return [items[i : i + size] for i in range(0, len(items), size)]


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for rows, targets in zip(chunk(X, batch_size), chunk(y, batch_size)):
            total = np.zeros(len(theta))
            for row, target in zip(rows, targets):
                total += (row @ theta - target) * row
            theta = theta - alpha * total / batch_size
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Treats batch_size as the number of batches when splitting the rows.
  line: 5
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        groups = np.array_split(np.arange(len(y)), batch_size)
        for ids in groups:
            if len(ids) == 0:
                continue
            errors = X[ids] @ theta - y[ids]
            theta = theta - alpha * X[ids].T @ errors / len(ids)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Runs stochastic descent inside each batch instead of taking one averaged step.
  line: 14
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for row, target in zip(X, y):
            theta = theta - alpha * (row @ theta - target) * row
        return theta


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        cursor = 0
        while cursor < len(X):
            end = cursor + batch_size
            theta = sgd_epoch(X[cursor:end], y[cursor:end], theta, alpha)
            cursor = end
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Reads |B| as the absolute value of the batch and divides by that instead of its number of rows.
  line: 9
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for start in range(0, len(X), batch_size):
            B = X[start : start + batch_size]
            labels = y[start : start + batch_size]
            summed = B.T @ (B @ theta - labels)
            theta = theta - alpha / np.abs(B).sum() * summed
        return theta
- exercise: model_fit
  function: polynomial_features
  bug: Swaps base and exponent, computing j to the power x.
  line: 5
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.array([[pow(j, value) for j in range(degree + 1)] for value in x])
- exercise: model_fit
  function: polynomial_features
  bug: Squares the previous column each time, giving powers 1, 2, 4, 8 instead of 1, 2, 3, 4.
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        columns = [np.ones(len(x))]
        current = x
        for _ in range(degree):
            columns.append(current)
            current = current * current
        return np.column_stack(columns)
- exercise: model_fit
  function: fit_polynomial
  bug: Calls reverse() on the list of coefficients and returns its result, which is None.
  line: 6
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        coefficients = np.polyfit(x, y, degree).tolist()
        return coefficients.reverse()
- exercise: model_fit
  function: fit_polynomial
  bug: Returns the whole tuple from lstsq rather than just theta.
  line: 10
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.vander(x, degree + 1, increasing=True)


    def fit_polynomial(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
        table = polynomial_features(x, degree)
        response = np.linalg.lstsq(table, y, rcond=None)
        return response
- exercise: model_fit
  function: polynomial_cost
  bug: Raises theta[j] * x to the power j instead of raising only x.
  line: 6
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        def evaluate(value):
            return sum((coef * value) ** power for power, coef in enumerate(theta))

        errors = [evaluate(value) - target for value, target in zip(x, y)]
        return sum(e**2 for e in errors) / (2 * len(errors))
- exercise: model_fit
  function: polynomial_cost
  bug: Passes theta to np.polyval, which wants the highest power first, and leaves out the 2 in 2m.
  line: null
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        predicted = np.polyval(theta, x)
        squaredErrors = (predicted - y) ** 2
        return float(squaredErrors.mean())
- exercise: model_fit
  function: choose_degree
  bug: Takes min of the dict, which gives the smallest degree instead of the one with the lowest cost.
  line: 23
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**power for power in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors**2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        costByDegree = {}
        for degree in degrees:
            theta = fit_polynomial(x_train, y_train, degree)
            costByDegree[degree] = polynomial_cost(x_val, y_val, theta)
        return min(costByDegree)
- exercise: model_fit
  function: choose_degree
  bug: Returns the position of the best degree in the list rather than the degree.
  line: 21
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**power for power in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors**2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        models = [fit_polynomial(x_train, y_train, d) for d in degrees]
        scores = [polynomial_cost(x_val, y_val, model) for model in models]
        return scores.index(min(scores))
- exercise: model_fit
  function: choose_degree
  bug: Stops at the first degree that does not improve, instead of trying every one.
  line: 23
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**power for power in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors**2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        best = {"degree": None, "cost": float("inf")}
        for d in degrees:
            cost = polynomial_cost(x_val, y_val, fit_polynomial(x_train, y_train, d))
            if cost >= best["cost"]:
                break
            best = {"degree": d, "cost": cost}
        return best["degree"]
- exercise: model_fit
  function: learning_curve
  bug: Both names refer to one list, so training and validation costs are interleaved in both results.
  line: 19
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**power for power in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors**2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        trainSeries = valSeries = []
        for limit in sizes:
            xs, ys = x_train[:limit], y_train[:limit]
            theta = fit_polynomial(xs, ys, degree)
            trainSeries.append(polynomial_cost(xs, ys, theta))
            valSeries.append(polynomial_cost(x_val, y_val, theta))
        return np.array(trainSeries), np.array(valSeries)
- exercise: model_fit
  function: learning_curve
  bug: Fits once on the whole training set instead of once per size, and slices the validation set too.
  line: null
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**power for power in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors**2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        model = fit_polynomial(x_train, y_train, degree)
        train_costs = [polynomial_cost(x_train[:s], y_train[:s], model) for s in sizes]
        val_costs = [polynomial_cost(x_val[:s], y_val[:s], model) for s in sizes]
        return np.array(train_costs), np.array(val_costs)
- exercise: locally_weighted
  function: lwr_weights
  bug: Divides by 2 and then multiplies by tau squared, because the brackets are missing.
  line: 7
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        def weightFor(row):
            d = sum((a - b) ** 2 for a, b in zip(row, x))
            return np.exp(-d / 2 * tau**2)

        return np.array(list(map(weightFor, X)))
- exercise: locally_weighted
  function: lwr_weights
  bug: Reads the double bars as an absolute value and squares the sum of the absolute differences.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X: np.ndarray, x: np.ndarray, tau: float) -> np.ndarray:
        gaps = X - x
        d = np.abs(gaps).sum(axis=1) ** 2
        return np.exp(-d / (2 * tau * tau))
- exercise: locally_weighted
  function: lwr_weights
  bug: Calls math.exp on a whole array, which raises.
  line: 9
  code: |
    import math

    import numpy as np


    def lwr_weights(X, x, tau):
        distances = np.sum((X - x) ** 2, axis=1)
        denominator = 2 * math.pow(tau, 2)
        return math.exp(-distances / denominator)
- exercise: locally_weighted
  function: lwr_weights
  bug: Closes the bracket of exp too early, dividing the weight instead of the exponent by 2 tau squared.
  line: 8
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        weights = np.empty(len(X))
        for index, row in enumerate(X):
            delta = row - x
            weights[index] = np.exp(-(delta @ delta)) / (2 * tau**2)
        return weights
- exercise: locally_weighted
  function: lwr_weights
  bug: Measures the distance only in column 1, and scales the weights to add up to 1.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        positions = X[:, 1]
        d = (positions - x[1]) ** 2
        raw = np.exp(-d / (2 * tau**2))
        return raw / raw.sum()
- exercise: locally_weighted
  function: lwr_predict
  bug: Returns the weighted average of the targets instead of fitting a local line.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        distances = np.sum((X - x) ** 2, axis=1)
        return np.exp(-distances / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        relevance = lwr_weights(X, x, tau)
        score = 0
        for weight, target in zip(relevance, y):
            score += weight * target
        return score / sum(relevance)
- exercise: locally_weighted
  function: lwr_predict
  bug: Leaves the weights out of the right-hand side of the equation.
  line: 12
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        distances = np.sum((X - x) ** 2, axis=1)
        return np.exp(-distances / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        lhs = X.T @ W @ X
        rhs = X.T @ y
        theta = np.linalg.solve(lhs, rhs)
        return float(theta @ x)
- exercise: locally_weighted
  function: lwr_predict
  bug: Scales the rows and targets by the weights before least squares, which squares the weights.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        distances = np.sum((X - x) ** 2, axis=1)
        return np.exp(-distances / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        factors = lwr_weights(X, x, tau)
        scaledRows = X * factors.reshape(-1, 1)
        scaledTargets = y * factors
        theta, *rest = np.linalg.lstsq(scaledRows, scaledTargets, rcond=None)
        return theta.dot(x)
- exercise: locally_weighted
  function: lwr_predict
  bug: The loop variable x overwrites the query, so the prediction is made at the last training row.
  line: 14
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        distances = np.sum((X - x) ** 2, axis=1)
        return np.exp(-distances / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        weights = lwr_weights(X, x, tau)
        n = X.shape[1]
        A = np.zeros((n, n))
        b = np.zeros(n)
        for x, target, w in zip(X, y, weights):
            A += w * np.outer(x, x)
            b += w * target * x
        return np.linalg.solve(A, b) @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: Divides the right side by the matrix entry by entry instead of solving the equation.
  line: 13
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        distances = np.sum((X - x) ** 2, axis=1)
        return np.exp(-distances / (2 * tau**2))


    def lwr_predict(X: np.ndarray, y: np.ndarray, x: np.ndarray, tau: float) -> float:
        W = np.diag(lwr_weights(X, x, tau))
        left = X.T @ W @ X
        right = X.T @ W @ y
        theta = right / left
        return float(np.sum(theta * x))
- exercise: locally_weighted
  function: lwr_predict
  bug: Predicts for every training row instead of at the query.
  line: 12
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        distances = np.sum((X - x) ** 2, axis=1)
        return np.exp(-distances / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        weightedT = X.T * lwr_weights(X, x, tau)
        theta = np.linalg.inv(weightedT @ X) @ (weightedT @ y)
        prediction = X @ theta
        return prediction
- exercise: logistic_regression
  function: sigmoid
  bug: Leaves out the brackets around the denominator, giving 1 + e^(-z).
  line: 5
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / 1 + np.e ** (-z)
- exercise: logistic_regression
  function: sigmoid
  bug: Uses math.pow, which raises for an array.
  line: 5
  code: |
    import math


    def sigmoid(z):
        decay = math.pow(math.e, -z)
        return 1 / (1 + decay)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Computes g(z) * g(1 - z) instead of g(z) * (1 - g(z)).
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def sigmoid_derivative(z):
        g = sigmoid
        return g(z) * g(1 - z)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Squares only the exponential in the denominator rather than the whole bracket.
  line: 6
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        top = np.exp(-z)
        bottom = 1 + top**2
        return top / bottom
- exercise: logistic_regression
  function: log_likelihood
  bug: Uses the base-10 logarithm instead of the natural one.
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        probs = sigmoid(X @ theta)
        chances = [h if label else 1 - h for h, label in zip(probs, y)]
        return sum(np.log10(p) for p in chances)
- exercise: logistic_regression
  function: log_likelihood
  bug: Writes 1 - log(h) where it should be log(1 - h).
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        total = 0.0
        for row, label in zip(X, y):
            h = sigmoid(row @ theta)
            if label == 1:
                total += np.log(h)
            else:
                total += 1 - np.log(h)
        return total
- exercise: logistic_regression
  function: logistic_cost
  bug: Returns the halved mean squared error of the probabilities instead of minus the mean log-likelihood.
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_cost(X, y, theta):
        predictions = sigmoid(X @ theta)
        errors = predictions - y
        return np.sum(errors**2) / (2 * len(y))
- exercise: logistic_regression
  function: logistic_cost
  bug: Subtracts 1/m from the log-likelihood instead of multiplying by -1/m.
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        return np.sum(y * np.log(h) + (1 - y) * np.log(1 - h))


    def logistic_cost(X, y, theta):
        factor = -1 / len(y)
        return factor + log_likelihood(X, y, theta)
- exercise: logistic_regression
  function: logistic_gradient
  bug: Rounds the probabilities to classes before taking the errors.
  line: 9
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        predicted = np.round(sigmoid(X @ theta))
        errors = predicted - y
        return np.array([np.mean(errors * column) for column in X.T])
- exercise: logistic_regression
  function: logistic_gradient
  bug: Uses y - h, the log-likelihood's sign, and never divides by m.
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        grad = np.zeros(len(theta))
        for row, label in zip(X, y):
            miss = label - sigmoid(row @ theta)
            grad += miss * row
        return grad
- exercise: logistic_regression
  function: fit_logistic
  bug: Divides the gradient by m again although it is already a mean.
  line: 16
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return X.T @ (sigmoid(X @ theta) - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        weights = theta.copy()
        remaining = steps
        while remaining > 0:
            weights -= alpha / len(X) * logistic_gradient(X, y, weights)
            remaining -= 1
        return weights
- exercise: logistic_regression
  function: classify
  bug: Rounds h, and Python rounds exactly 0.5 down to 0 instead of up to class 1.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def classify(X, theta):
        probabilities = sigmoid(X @ theta)
        return np.array([round(p) for p in probabilities])
- exercise: perceptron
  function: Perceptron
  bug: predict uses a ternary on the whole array of scores, which raises.
  line: 12
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = X @ self.theta
            return 1 if scores >= 0 else 0

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for row, label in zip(X, y):
                    guess = 1 if row @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (label - guess) * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit tests the truthiness of self.theta, which raises when a starting array is given.
  line: 14
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)

        def fit(self, X, y):
            if not self.theta:
                self.theta = np.zeros(len(X[0]))
            for epoch in range(self.epochs):
                for i in range(len(X)):
                    delta = y[i] - self.predict(X[i : i + 1])[0]
                    self.theta += self.alpha * delta * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: The zip iterator is made once and is used up after the first epoch.
  line: 16
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.where(X @ self.theta >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            records = zip(X, y)
            for _ in range(self.epochs):
                for features, expected in records:
                    actual = int(features @ self.theta >= 0)
                    self.theta = self.theta + self.alpha * (expected - actual) * features
            return self
- exercise: perceptron
  function: Perceptron
  bug: The threshold is 0.5 on the raw score instead of 0.
  line: 11
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def _activate(self, row):
            return 1 if np.dot(row, self.theta) >= 0.5 else 0

        def predict(self, X):
            return np.array([self._activate(row) for row in X])

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for row, label in zip(X, y):
                    self.theta += self.alpha * (label - self._activate(row)) * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: The update lacks brackets, so alpha multiplies only the label and the row only the prediction.
  line: 19
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return (X.dot(self.theta) >= 0) * 1

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for x, label in zip(X, y):
                    h = self.predict(np.array([x]))[0]
                    self.theta = self.theta + self.alpha * label - h * x
            return self
- exercise: perceptron
  function: Perceptron
  bug: Moves on to the next epoch at the first correct example, using break instead of continue.
  line: 20
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.array([int(row @ self.theta >= 0) for row in X])

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for row, label in zip(X, y):
                    [guess] = self.predict([row])
                    if guess == label:
                        break
                    self.theta = self.theta + self.alpha * (label - guess) * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: Predicts all rows once per epoch and applies one summed batch update instead of updating after each row.
  line: null
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                mistakes = y - self.predict(X)
                patch = X.T @ mistakes
                self.theta = self.theta + self.alpha * patch
            return self
- exercise: perceptron
  function: Perceptron
  bug: The default theta is an integer array, so fractional updates are truncated when stored.
  line: 16
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.where(X @ self.theta < 0, 0, 1)

        def fit(self, X, y):
            rows, cols = X.shape
            if self.theta is None:
                self.theta = np.array([0] * cols)
            for _ in range(self.epochs):
                for i in range(rows):
                    error = y[i] - (1 if X[i] @ self.theta >= 0 else 0)
                    for j in range(cols):
                        self.theta[j] += self.alpha * error * X[i, j]
            return self
- exercise: perceptron
  function: Perceptron
  bug: Adds the row on every mistake, even when the label is 0 and it should be subtracted.
  line: 19
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return (X @ self.theta >= 0).astype(float)

        def fit(self, X, y):
            weights = np.zeros(X.shape[1]) if self.theta is None else self.theta
            for _ in range(self.epochs):
                for row, label in zip(X, y):
                    guess = 1 if row @ weights >= 0 else 0
                    if guess != label:
                        weights = weights + self.alpha * row
            self.theta = weights
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit always resets theta to zeros, ignoring a given start, and returns theta instead of self.
  line: null
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            isPositive = X @ self.theta >= 0
            return isPositive.astype(int)

        def fit(self, X, y):
            self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for idx, row in enumerate(X):
                    diff = y[idx] - int(row @ self.theta >= 0)
                    self.theta += self.alpha * diff * row
            return self.theta
- exercise: perceptron
  function: Perceptron
  bug: predict filters the scores instead of mapping them, so the rows of class 0 are missing.
  line: 12
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = X @ self.theta
            return np.array([1 for score in scores if score >= 0])

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for row, label in zip(X, y):
                    fired = float(row @ self.theta >= 0)
                    self.theta = self.theta + self.alpha * (label - fired) * row
            return self
- exercise: tumour_classifier
  function: fit_predict
  bug: Sorts the neighbours from farthest to nearest, so the farthest rows vote.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        LIMIT = 5
        results = []
        for query in X_test:
            distances = ((X_train - query) ** 2).sum(axis=1)
            ranked = sorted(zip(distances, y_train), key=lambda hit: hit[0], reverse=True)
            votes = [label for _, label in ranked[:LIMIT]]
            results.append(1 if sum(votes) > LIMIT / 2 else 0)
        return np.array(results)
- exercise: tumour_classifier
  function: fit_predict
  bug: Uses a fixed rule on the average score and learns nothing from the training rows.
  line: null
  code: |
    import numpy as np

    THRESHOLD = 3.5


    def fit_predict(X_train, y_train, X_test):
        def isMalignant(biopsy):
            return sum(biopsy) / len(biopsy) > THRESHOLD

        return np.array([1 if isMalignant(row) else 0 for row in X_test])
- exercise: tumour_classifier
  function: fit_predict
  bug: Standardizes the test rows with their own mean and deviation, which fails when they are all of one class.
  line: 11
  code: |
    import numpy as np


    def prepare(rows, reference):
        scaled = (rows - reference.mean(axis=0)) / (reference.std(axis=0) + 1e-9)
        return np.hstack([np.ones((len(rows), 1)), scaled])


    def fit_predict(X_train, y_train, X_test):
        train = prepare(X_train, X_train)
        test = prepare(X_test, X_test)
        theta = np.zeros(train.shape[1])
        for _ in range(500):
            h = 1 / (1 + np.exp(-train @ theta))
            theta = theta - 0.3 * train.T @ (h - y_train) / len(train)
        return (test @ theta >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: Sums the differences before squaring, so differences in reversed columns cancel.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        profiles = {label: X_train[y_train == label].mean(axis=0) for label in (0, 1)}

        def distance(a, b):
            return np.sum(a - b) ** 2

        return np.array([min(profiles, key=lambda label: distance(row, profiles[label])) for row in X_test])
- exercise: tumour_classifier
  function: fit_predict
  bug: Uses the float labels as list indices, which raises.
  line: 7
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        buckets = [[], []]
        for row, label in zip(X_train, y_train):
            buckets[label].append(row)
        centres = np.array([np.mean(bucket, axis=0) for bucket in buckets])
        return np.array([np.argmin(((centres - row) ** 2).sum(axis=1)) for row in X_test])
- exercise: tumour_classifier
  function: fit_predict
  bug: Looks up each test row in a table of exact training rows and otherwise answers the majority class.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        lookup = {tuple(row): int(label) for row, label in zip(X_train, y_train)}
        fallback = int(y_train.mean() >= 0.5)
        return np.array([lookup.get(tuple(row), fallback) for row in X_test])
- exercise: tumour_classifier
  function: fit_predict
  bug: Averages the row numbers of the neighbours instead of their labels, so it always answers 1.
  line: 10
  code: |
    import numpy as np


    def fit_predict(X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray) -> np.ndarray:
        k = 25
        output = []
        for patient in X_test:
            gaps = np.linalg.norm(X_train - patient, axis=1)
            nearestIds = np.argsort(gaps)[:k]
            output.append(int(nearestIds.mean() > 0.5))
        return np.array(output)
- exercise: tumour_classifier
  function: fit_predict
  bug: Returns the probabilities instead of classes 0 and 1.
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def fit_predict(X_train, y_train, X_test):
        mu, sd = X_train.mean(axis=0), X_train.std(axis=0)
        A = np.insert((X_train - mu) / sd, 0, 1, axis=1)
        B = np.insert((X_test - mu) / sd, 0, 1, axis=1)
        theta = np.zeros(A.shape[1])
        for _ in range(300):
            theta -= 0.2 * A.T @ (sigmoid(A @ theta) - y_train) / len(A)
        return sigmoid(B @ theta)
- exercise: tumour_classifier
  function: fit_predict
  bug: Divides each class's total by the number of all training rows, so the centroids shrink towards zero.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        centres = []
        for label in (0, 1):
            matches = X_train[y_train == label]
            centres.append(matches.sum(axis=0) / len(X_train))
        toZero = ((X_test - centres[0]) ** 2).sum(axis=1)
        toOne = ((X_test - centres[1]) ** 2).sum(axis=1)
        return np.where(toOne < toZero, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: Sorts the distances before finding the smallest, so the first training row's label is always returned.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        answers = []
        for item in X_test:
            dists = np.sum((X_train - item) ** 2, axis=1).tolist()
            dists.sort()
            closest = dists.index(min(dists))
            answers.append(y_train[closest])
        return np.array(answers)
- exercise: tumour_classifier
  function: fit_predict
  bug: Adds the gradient instead of subtracting it, and predicts for the training rows instead of the test rows.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        mean = X_train.mean(axis=0)
        std = X_train.std(axis=0)
        data = np.column_stack([np.ones(len(X_train)), (X_train - mean) / std])
        weights = np.zeros(data.shape[1])
        for i in range(100):
            h = 1 / (1 + np.exp(-data @ weights))
            weights += 0.1 * data.T @ (h - y_train) / len(data)
        return (data @ weights >= 0).astype(int)
- exercise: clustering
  function: assign_clusters
  bug: '`not bestDist` is also true for a distance of 0, so an example on a centroid is given to the next one.'
  line: 10
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        ids = []
        for point in X:
            bestId, bestDist = None, None
            for idx, centre in enumerate(centroids):
                dist = np.sum((point - centre) ** 2)
                if not bestDist or dist < bestDist:
                    bestId, bestDist = idx, dist
            ids.append(bestId)
        return np.array(ids)
- exercise: clustering
  function: assign_clusters
  bug: Adds absolute differences, the Manhattan distance, instead of the Euclidean distance.
  line: 6
  code: |
    import numpy as np


    def assign_clusters(X: np.ndarray, centroids: np.ndarray) -> np.ndarray:
        def nearest(point):
            distances = [np.abs(point - c).sum() for c in centroids]
            return distances.index(min(distances))

        return np.array([nearest(point) for point in X])
- exercise: clustering
  function: assign_clusters
  bug: Keys a dict by distance, so on a tie the highest-numbered centroid overwrites the lowest.
  line: 7
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        result = np.zeros(len(X), dtype=int)
        for i, row in enumerate(X):
            byDistance = {np.sum((row - c) ** 2): j for j, c in enumerate(centroids)}
            result[i] = byDistance[min(byDistance)]
        return result
- exercise: clustering
  function: assign_clusters
  bug: Takes argmin along the wrong axis, giving the nearest example for each centroid.
  line: 6
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        table = np.array([((X - centre) ** 2).sum(axis=1) for centre in centroids])
        return table.argmin(axis=1)
- exercise: clustering
  function: update_centroids
  bug: Loops only over the groups that occur, so empty clusters are dropped and the rows come in order of first appearance.
  line: 10
  code: |
    from collections import defaultdict

    import numpy as np


    def update_centroids(X, clusters, centroids):
        groups = defaultdict(list)
        for row, clusterId in zip(X, clusters):
            groups[clusterId].append(row)
        return np.array([np.mean(rows, axis=0) for rows in groups.values()])
- exercise: clustering
  function: update_centroids
  bug: Takes the mean of all entries of the members, so every coordinate gets the same number.
  line: 9
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        updated = centroids.copy()
        for j in range(len(centroids)):
            members = X[clusters == j]
            if len(members) > 0:
                updated[j] = members.mean()
        return updated
- exercise: clustering
  function: update_centroids
  bug: The sums start from the old centroids instead of zeros, so the old position is added into each mean.
  line: 5
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        sums = np.array(centroids)
        counts = [0] * len(centroids)
        for point, key in zip(X, clusters):
            sums[key] += point
            counts[key] += 1
        return np.array([sums[j] / n if n else centroids[j] for j, n in enumerate(counts)])
- exercise: clustering
  function: update_centroids
  bug: Writes into the caller's centroids, and gives an empty cluster NaN instead of leaving it.
  line: null
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        for j, _ in enumerate(centroids):
            members = X[clusters == j]
            centroids[j] = members.sum(axis=0) / len(members)
        return centroids
- exercise: clustering
  function: kmeans
  bug: Returns the clusters from before the last update instead of assigning once more.
  line: 20
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(((centroids - row) ** 2).sum(axis=1)) for row in X])


    def update_centroids(X, clusters, centroids):
        updated = centroids.copy()
        for j in set(clusters):
            updated[j] = X[clusters == j].mean(axis=0)
        return updated


    def kmeans(X, centroids, steps):
        state = {"centroids": centroids, "clusters": None}
        for _ in range(steps):
            state["clusters"] = assign_clusters(X, state["centroids"])
            state["centroids"] = update_centroids(X, state["clusters"], state["centroids"])
        return state["centroids"], state["clusters"]
- exercise: clustering
  function: kmeans
  bug: Stops as soon as any one coordinate is unchanged, rather than all of them.
  line: 19
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(((centroids - row) ** 2).sum(axis=1)) for row in X])


    def update_centroids(X, clusters, centroids):
        updated = centroids.copy()
        for j in set(clusters):
            updated[j] = X[clusters == j].mean(axis=0)
        return updated


    def kmeans(X, centroids, steps):
        for _ in range(steps):
            prev = centroids
            centroids = update_centroids(X, assign_clusters(X, prev), prev)
            if (centroids == prev).any():
                break
        return centroids, assign_clusters(X, centroids)
- exercise: clustering
  function: kmeans
  bug: Compares two arrays with == in an if, which raises.
  line: 20
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(((centroids - row) ** 2).sum(axis=1)) for row in X])


    def update_centroids(X, clusters, centroids):
        updated = centroids.copy()
        for j in set(clusters):
            updated[j] = X[clusters == j].mean(axis=0)
        return updated


    def kmeans(X, centroids, steps):
        current = centroids.copy()
        for tick in range(steps):
            labels = assign_clusters(X, current)
            nextCentroids = update_centroids(X, labels, current)
            if nextCentroids == current:
                break
            current = nextCentroids
        return current, assign_clusters(X, current)
- exercise: clustering
  function: kmeans
  bug: Assigns to the starting centroids in every step, so it never gets past the first update.
  line: 18
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(((centroids - row) ** 2).sum(axis=1)) for row in X])


    def update_centroids(X, clusters, centroids):
        updated = centroids.copy()
        for j in set(clusters):
            updated[j] = X[clusters == j].mean(axis=0)
        return updated


    def kmeans(X: np.ndarray, centroids: np.ndarray, steps: int):
        latest = centroids
        for _ in range(steps):
            groups = assign_clusters(X, centroids)
            latest = update_centroids(X, groups, latest)
        return latest, assign_clusters(X, latest)
- exercise: cocktail_party
  function: whiten
  bug: Divides by the variances instead of their square roots.
  line: 9
  code: |
    import numpy as np


    def whiten(X):
        centered = X - X.mean(axis=0)
        cov = centered.T @ centered / len(X)
        directions, spreads, _ = np.linalg.svd(cov)
        projected = centered @ directions
        channels = [projected[:, i] / spread for i, spread in enumerate(spreads)]
        return np.column_stack(channels)
- exercise: cocktail_party
  function: whiten
  bug: Only standardizes each column, which leaves the covariances between columns.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        tracks = []
        for mic in X.T:
            shifted = mic - mic.mean()
            tracks.append(shifted / shifted.std())
        return np.array(tracks).T
- exercise: cocktail_party
  function: whiten
  bug: np.cov divides by m - 1, so the result's variance is not 1.
  line: 6
  code: |
    import numpy as np


    def whiten(X: np.ndarray) -> np.ndarray:
        Xc = X - np.mean(X, axis=0)
        C = np.cov(Xc, rowvar=False)
        result = np.linalg.svd(C)
        return Xc @ result[0] / np.sqrt(result[1])
- exercise: cocktail_party
  function: whiten
  bug: Unpacks only two of the three results of the SVD, which raises.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        sampleCount = X.shape[0]
        centered = X - X.mean(axis=0)
        covMatrix = (centered.T @ centered) / sampleCount
        [directions, spreads] = np.linalg.svd(covMatrix)
        return (centered @ directions) / spreads**0.5
- exercise: cocktail_party
  function: whiten
  bug: Takes the directions from the rows of the SVD's first result instead of its columns.
  line: 10
  code: |
    import numpy as np


    def whiten(X):
        m, n = X.shape
        data = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(data.T @ data / m)
        out = np.zeros((m, n))
        for j in range(n):
            direction = directions[j]
            out[:, j] = data @ direction / np.sqrt(spreads[j])
        return out
- exercise: cocktail_party
  function: whiten
  bug: Projects the raw X instead of the centred data, so the means are not 0.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        means = X.mean(axis=0)
        C = (X - means).T @ (X - means) / len(X)
        directions, spreads, _ = np.linalg.svd(C)
        rotated = X @ directions
        return rotated / np.sqrt(spreads)
- exercise: cocktail_party
  function: unmix
  bug: Uses z @ z.T, one number, instead of the outer product.
  line: 16
  code: |
    import numpy as np


    def whiten(X):
        centered = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(centered.T @ centered / len(X))
        return centered @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        size = Z.shape[1]
        Q = np.zeros((size, size))
        for z in Z:
            weight = sum(value**2 for value in z)
            Q += weight * (z @ z.T)
        directions, _, _ = np.linalg.svd(Q / len(Z))
        return Z @ directions
- exercise: cocktail_party
  function: unmix
  bug: Squares the sum of each row instead of summing its squares.
  line: 12
  code: |
    import numpy as np


    def whiten(X):
        centered = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(centered.T @ centered / len(X))
        return centered @ directions / np.sqrt(spreads)


    def unmix(X):
        samples = whiten(X)
        lengths = [sum(z) ** 2 for z in samples]
        parts = [w * np.outer(z, z) for w, z in zip(lengths, samples)]
        Q = sum(parts) / len(parts)
        return samples @ np.linalg.svd(Q)[0]
- exercise: cocktail_party
  function: unmix
  bug: Projects the raw recordings on the directions instead of the whitened data.
  line: 15
  code: |
    import numpy as np


    def whiten(X):
        centered = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(centered.T @ centered / len(X))
        return centered @ directions / np.sqrt(spreads)


    def unmix(X: np.ndarray) -> np.ndarray:
        cleaned = whiten(X)
        loudness = (cleaned**2).sum(axis=1, keepdims=True)
        Q = (cleaned * loudness).T @ cleaned / len(X)
        directions, spreads, _ = np.linalg.svd(Q)
        voices = X @ directions
        return voices
- exercise: cocktail_party
  function: unmix
  bug: Overwrites Q for each sample instead of adding to it, so only the last sample counts.
  line: 16
  code: |
    import numpy as np


    def whiten(X):
        centered = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(centered.T @ centered / len(X))
        return centered @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        m, n = Z.shape
        acc = np.zeros((n, n))
        for i in range(m):
            frame = Z[i]
            acc = frame.dot(frame) * np.outer(frame, frame) / m
        rotation, *_ = np.linalg.svd(acc)
        return Z.dot(rotation)
- exercise: cocktail_party
  function: unmix
  bug: Inverts the lesson's example mixing weights instead of learning them from the data.
  line: null
  code: |
    import numpy as np

    MIX_WEIGHTS = np.array([[7.0, 1.0], [1.0, 3.0]])
    OFFSET = 10


    def unmix(X):
        voices = []
        for sample in X:
            voices.append(np.linalg.solve(MIX_WEIGHTS, sample - OFFSET))
        return np.array(voices)
- exercise: arrays
  function: squared_distance
  bug: The differences are added up first and the total is squared, so they cancel and cross terms appear.
  line: 8
  code: |
    import numpy as np


    def squared_distance(a, b):
        gaps = []
        for first, second in zip(a, b):
            gaps.append(first - second)
        result = sum(gaps) ** 2
        return float(result)
- exercise: arrays
  function: squared_distance
  bug: Nested loops compare every entry of a with every entry of b instead of matching entries.
  line: null
  code: |
    import numpy as np


    def squared_distance(a, b):
        total = 0.0
        for p in a:
            for q in b:
                total += (p - q) ** 2
        return total
- exercise: arrays
  function: get_column
  bug: The result array is made with an integer type, so the copied values lose their decimals.
  line: 6
  code: |
    import numpy as np


    def get_column(X, j):
        rows = X.shape[0]
        col = np.array([0] * rows)
        for r in range(rows):
            col[r] = X[r][j]
        return col
- exercise: arrays
  function: get_column
  bug: The inner loop variable overwrites the argument j, so the last column is always returned.
  line: 6
  code: |
    import numpy as np


    def get_column(X, j):
        columns = []
        for j in range(X.shape[1]):
            columns.append([row[len(columns)] for row in X])
        return np.array(columns[j])
- exercise: arrays
  function: column_means
  bug: The running total is not reset for each column, so later means include the earlier columns.
  line: null
  code: |
    import numpy as np


    def column_means(X):
        m, n = X.shape
        means = []
        total = 0
        for j in range(n):
            for i in range(m):
                total = total + X[i, j]
            means.append(total / m)
        return np.array(means)
- exercise: arrays
  function: column_means
  bug: The accumulator is a view of the first row, so adding to it overwrites the caller's X.
  line: 5
  code: |
    import numpy as np


    def column_means(X):
        running = X[0]
        for row in X[1:]:
            running += row
        return running / len(X)
- exercise: arrays
  function: subtract_means
  bug: The mean is recomputed from the copy while it is being changed, so later rows subtract a different mean.
  line: 9
  code: |
    import numpy as np


    def subtract_means(X):
        out = X.copy()
        m, n = out.shape
        for j in range(n):
            for i in range(m):
                out[i, j] = out[i, j] - np.mean(out[:, j])
        return out
- exercise: arrays
  function: subtract_means
  bug: The list of centred columns is reshaped instead of transposed, which scrambles the entries.
  line: 10
  code: |
    import numpy as np


    def subtract_means(X):
        m, n = X.shape
        cols = []
        for j in range(n):
            c = X[:, j]
            cols.append(c - c.mean())
        return np.array(cols).reshape(m, n)
- exercise: arrays
  function: row_shares
  bug: The list of rows repeats one inner list, so every row ends up holding the last row's shares.
  line: 6
  code: |
    import numpy as np


    def row_shares(X):
        m, n = X.shape
        shares = [[0.0] * n] * m
        for i in range(m):
            whole = sum(X[i])
            for j in range(n):
                shares[i][j] = X[i][j] / whole
        return np.array(shares)
- exercise: arrays
  function: row_shares
  bug: The shares are rounded to two decimals, like the numbers in the lesson's table.
  line: 8
  code: |
    import numpy as np


    def row_shares(X):
        totals = X.sum(axis=1)
        result = []
        for row, t in zip(X, totals):
            result.append([round(v / t, 2) for v in row])
        return np.array(result)
- exercise: arrays
  function: bills
  bug: It writes =+ instead of +=, so each bill holds only the last product.
  line: 8
  code: |
    import numpy as np


    def bills(X, prices):
        to_pay = np.zeros(len(X))
        for customer in range(len(X)):
            for product in range(len(prices)):
                to_pay[customer] =+ X[customer, product] * prices[product]
        return to_pay
- exercise: arrays
  function: bills
  bug: The price is looked up with list.index on the amount, so two equal amounts in a row both get the first one's price.
  line: null
  code: |
    import numpy as np


    def bills(X, prices):
        answer = []
        for basket in X.tolist():
            pay = 0
            for amount in basket:
                pay += amount * prices[basket.index(amount)]
            answer.append(pay)
        return np.array(answer)
- exercise: cost_and_slope
  function: line_errors
  bug: The result of np.append is thrown away, so an empty array is returned.
  line: 8
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        errs = np.array([])
        for size, price in zip(x, y):
            guess = theta * size
            np.append(errs, guess - price)
        return errs
- exercise: cost_and_slope
  function: line_errors
  bug: The loop starts at 1 as in the formula, so the first example's error stays 0.
  line: 7
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        m = len(x)
        err = np.zeros(m)
        for i in range(1, m):
            prediction = theta * x[i]
            err[i] = prediction - y[i]
        return err
- exercise: cost_and_slope
  function: line_cost
  bug: The division by 2m is inside the loop, so earlier terms are divided again and again.
  line: 9
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        m = len(y)
        J = 0
        for i in range(m):
            e = theta * x[i] - y[i]
            J = (J + e * e) / (2 * m)
        return J
- exercise: cost_and_slope
  function: line_cost
  bug: The predictions are passed to line_errors as x, so theta is applied twice.
  line: 10
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        predicted = theta * x
        misses = line_errors(predicted, y, theta)
        squares = misses**2
        return squares.sum() / (2 * len(x))
- exercise: cost_and_slope
  function: cost_curve
  bug: The loop index is used as theta instead of the value in thetas.
  line: 15
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        return np.sum(line_errors(x, y, theta) ** 2) / (2 * len(x))


    def cost_curve(x, y, thetas):
        curve = np.zeros(len(thetas))
        for t in range(len(thetas)):
            curve[t] = line_cost(x, y, t)
        return curve
- exercise: cost_and_slope
  function: cost_curve
  bug: m is taken from the number of thetas rather than the number of examples.
  line: 5
  code: |
    import numpy as np


    def cost_curve(x, y, thetas):
        m = len(thetas)
        all_costs = []
        for th in thetas:
            residual = th * x - y
            all_costs.append(np.dot(residual, residual) / (2 * m))
        return all_costs
- exercise: cost_and_slope
  function: measured_slope
  bug: In the moved cost, epsilon is added to the predictions instead of to theta.
  line: 7
  code: |
    import numpy as np


    def measured_slope(x, y, theta, epsilon):
        m = len(x)
        before = np.sum((theta * x - y) ** 2) / (2 * m)
        after = np.sum((theta * x + epsilon - y) ** 2) / (2 * m)
        rise = after - before
        return rise / epsilon
- exercise: cost_and_slope
  function: measured_slope
  bug: The change in cost is divided by the new theta rather than by the change in theta.
  line: 16
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        return np.sum(line_errors(x, y, theta) ** 2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        nudged = theta + epsilon
        j_old = line_cost(x, y, theta)
        j_new = line_cost(x, y, nudged)
        return (j_new - j_old) / nudged
- exercise: cost_and_slope
  function: exact_slope
  bug: Each error is multiplied by the prediction instead of by x.
  line: 9
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        terms = []
        for xi, yi in zip(x, y):
            px = theta * xi
            err = px - yi
            terms.append(err * px)
        return sum(terms) / len(terms)
- exercise: cost_and_slope
  function: exact_slope
  bug: The stale index i from the first loop is used in the second, so every error is multiplied by the last x.
  line: 11
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        m = len(x)
        errors = []
        for i in range(m):
            errors.append(theta * x[i] - y[i])
        total = 0
        for k in range(m):
            total += errors[k] * x[i]
        return total / m
- exercise: cost_and_slope
  function: step_downhill
  bug: It uses a measured slope with alpha as epsilon instead of the exact slope.
  line: 21
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        return np.sum(line_errors(x, y, theta) ** 2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        return (line_cost(x, y, theta + epsilon) - line_cost(x, y, theta)) / epsilon


    def exact_slope(x, y, theta):
        return np.mean(line_errors(x, y, theta) * x)


    def step_downhill(x, y, theta, alpha):
        slope = measured_slope(x, y, theta, alpha)
        move = alpha * slope
        return theta - move
- exercise: cost_and_slope
  function: step_downhill
  bug: It steps by a fixed alpha in the downhill direction and ignores the size of the slope.
  line: null
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        return np.mean(line_errors(x, y, theta) * x)


    def step_downhill(x, y, theta, alpha):
        s = exact_slope(x, y, theta)
        if s < 0:
            new_theta = theta + alpha
        elif s > 0:
            new_theta = theta - alpha
        else:
            new_theta = theta
        return new_theta
- exercise: linear_regression
  function: predict
  bug: Each prediction starts at theta[0] and the loop also covers the column of ones, so the intercept counts twice.
  line: 7
  code: |
    import numpy as np


    def predict(X, theta):
        preds = []
        for house in X:
            value = theta[0]
            for j in range(len(theta)):
                value += theta[j] * house[j]
            preds.append(value)
        return np.array(preds)
- exercise: linear_regression
  function: predict
  bug: The feature weights are paired with all but the last column rather than all but the first.
  line: 7
  code: |
    import numpy as np


    def predict(X, theta):
        intercept = theta[0]
        weights = theta[1:]
        features = X[:, :-1]
        return intercept + features @ weights
- exercise: linear_regression
  function: predict
  bug: The append is inside the inner loop, so all m*n partial sums are returned.
  line: 11
  code: |
    import numpy as np


    def predict(X, theta):
        m, n = X.shape
        h = []
        for i in range(m):
            s = 0.0
            for j in range(n):
                s += X[i, j] * theta[j]
                h.append(s)
        return np.array(h)
- exercise: linear_regression
  function: compute_cost
  bug: m is X.size, the number of entries, instead of the number of rows.
  line: 9
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        m = X.size
        diff = predict(X, theta) - y
        sse = diff @ diff
        return float(sse / (2 * m))
- exercise: linear_regression
  function: compute_cost
  bug: The target is subtracted inside the loop over the columns, so it is taken off n times.
  line: 10
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m, n = X.shape
        total = 0.0
        for i in range(m):
            error = 0.0
            for j in range(n):
                error += X[i, j] * theta[j] - y[i]
            total += error**2
        return total / (2 * m)
- exercise: linear_regression
  function: compute_cost
  bug: It squares the predictions and targets separately and subtracts them, instead of squaring the errors.
  line: 11
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        guesses = predict(X, theta)
        count = len(y)
        squared = np.abs(np.square(guesses) - np.square(y))
        return np.sum(squared) / (2 * count)
- exercise: linear_regression
  function: gradient_step
  bug: The new theta starts from zeros, so only the step is returned and the old theta is lost.
  line: 10
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        errors = predict(X, theta) - y
        updated = np.zeros(len(theta))
        for j in range(len(theta)):
            slope = np.mean(errors * X[:, j])
            updated[j] -= alpha * slope
        return updated
- exercise: linear_regression
  function: gradient_step
  bug: It multiplies the mean error by the mean of the column instead of taking the mean of their products.
  line: 9
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        err = X @ theta - y
        new = []
        for j, old in enumerate(theta):
            column = X[:, j]
            partial = err.mean() * column.mean()
            new.append(old - alpha * partial)
        return np.array(new)
- exercise: linear_regression
  function: gradient_step
  bug: The slice theta[:] is a view and not a copy, so the caller's theta is changed.
  line: 7
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        residuals = X.dot(theta) - y
        temp = theta[:]
        for j in range(n):
            temp[j] = temp[j] - alpha * residuals.dot(X[:, j]) / m
        return temp
- exercise: linear_regression
  function: gradient_descent
  bug: Every step starts from the original theta, so it never gets beyond one step.
  line: 22
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        errors = predict(X, theta) - y
        return np.sum(errors**2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        errors = predict(X, theta) - y
        return theta - alpha * (X.T @ errors) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        current = theta.copy()
        log = np.zeros(steps)
        for s in range(steps):
            current = gradient_step(X, y, theta, alpha)
            log[s] = compute_cost(X, y, current)
        return current, log
- exercise: linear_regression
  function: gradient_descent
  bug: The same array is stored at every step and then changed in place, so the history is the final cost repeated.
  line: 19
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        errors = predict(X, theta) - y
        return np.sum(errors**2) / (2 * len(y))


    def gradient_descent(X, y, theta, alpha, steps):
        w = theta.copy()
        path = []
        for _ in range(steps):
            grad = X.T @ (predict(X, w) - y) / len(y)
            w -= alpha * grad
            path.append(w)
        history = np.array([compute_cost(X, y, p) for p in path])
        return w, history
- exercise: linear_regression
  function: gradient_descent
  bug: The errors are computed once before the loop, so the gradient never changes, and the loop also runs one step too few.
  line: null
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        errors = predict(X, theta) - y
        return np.sum(errors**2) / (2 * len(y))


    def gradient_descent(X, y, theta, alpha, steps):
        m = len(y)
        errors = predict(X, theta) - y
        history = np.zeros(steps)
        for step in range(1, steps):
            theta = theta - alpha / m * (X.T @ errors)
            history[step] = compute_cost(X, y, theta)
        return theta, history
- exercise: convergence
  function: cost_surface
  bug: The flat list is filled slope by slope but reshaped as if intercept by intercept, which scrambles the grid.
  line: 10
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        values = []
        for b in slopes:
            for a in intercepts:
                err = X @ np.array([a, b]) - y
                values.append(np.mean(err**2) / 2)
        return np.array(values).reshape(len(intercepts), len(slopes))
- exercise: convergence
  function: cost_surface
  bug: The slope multiplies the column of ones instead of the feature column.
  line: 5
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        size = X[:, 0]
        m = len(y)
        grid = np.empty((len(intercepts), len(slopes)))
        for i, t0 in enumerate(intercepts):
            for j, t1 in enumerate(slopes):
                line = t0 + t1 * size
                grid[i, j] = np.sum((line - y) ** 2) / (2 * m)
        return grid
- exercise: convergence
  function: numerical_gradient
  bug: The copy is lowered by only one EPSILON after being raised, so the second value is at theta itself and the result is about half.
  line: 12
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        grad = np.zeros(len(theta))
        for j in range(len(theta)):
            probe = theta.copy()
            probe[j] += EPSILON
            high = f(probe)
            probe[j] -= EPSILON
            low = f(probe)
            grad[j] = (high - low) / (2 * EPSILON)
        return grad
- exercise: convergence
  function: numerical_gradient
  bug: The nudge vector is never cleared, so entry j moves all the earlier entries too.
  line: 11
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        n = theta.shape[0]
        nudge = np.zeros(n)
        slopes = []
        for j in range(n):
            nudge[j] = EPSILON
            change = f(theta + nudge) - f(theta - nudge)
            slopes.append(change / (2 * EPSILON))
        return np.array(slopes)
- exercise: convergence
  function: theta_converged
  bug: It compares the lengths of the two vectors instead of measuring the distance between them.
  line: 7
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        len_old = np.sqrt(np.sum(old**2))
        len_new = np.sqrt(np.sum(new**2))
        moved = abs(len_new - len_old)
        return bool(moved < tolerance)
- exercise: convergence
  function: theta_converged
  bug: Operator precedence makes **1/2 halve the squared distance instead of taking its root.
  line: 8
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        total = 0
        for a, b in zip(old, new):
            total += (b - a) ** 2
        distance = total ** 1 / 2
        if distance < tolerance:
            return True
        return False
- exercise: convergence
  function: cost_converged
  bug: The two-sided test is joined with or, so it is true for any change.
  line: 6
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        change = new - old
        if change < tolerance or change > -tolerance:
            return True
        else:
            return False
- exercise: convergence
  function: minimize
  bug: before is the same array as the one updated in place, so the distance is always 0 and it stops after one step.
  line: 12
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        point = np.array(theta, dtype=float)
        taken = 0
        while taken < max_steps:
            before = point
            point -= alpha * gradient(point)
            taken += 1
            if theta_converged(before, point, tolerance):
                break
        return point, taken
- exercise: convergence
  function: minimize
  bug: Convergence is tested against the starting theta instead of the previous one, so it normally runs to max_steps.
  line: 12
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        here = theta
        for count in range(1, max_steps + 1):
            there = here - alpha * gradient(here)
            if theta_converged(theta, there, tolerance):
                return there, count
            here = there
        return here, max_steps
- exercise: convergence
  function: diagnose_rate
  bug: The loop starts at 0, so the first cost is compared with the last one and any run that fell overall is called diverging.
  line: 11
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return bool(abs(new - old) < tolerance)


    def diagnose_rate(history, tolerance):
        if not np.all(np.isfinite(history)):
            return "diverging"
        for i in range(len(history)):
            if history[i] - history[i - 1] >= tolerance:
                return "diverging"
        if cost_converged(history[-2], history[-1], tolerance):
            return "converged"
        return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: The rising flag is overwritten at each step, so only a rise in the last step counts.
  line: 12
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return bool(abs(new - old) < tolerance)


    def diagnose_rate(history, tolerance):
        broken = any(not np.isfinite(c) for c in history)
        rose = False
        for earlier, later in zip(history[:-1], history[1:]):
            rose = later - earlier >= tolerance
        if broken or rose:
            return "diverging"
        elif cost_converged(history[-2], history[-1], tolerance):
            return "converged"
        else:
            return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: any() is applied before the comparison, so a boolean is compared with the tolerance and any change at all counts as diverging.
  line: 8
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        changes = np.diff(history)
        if np.isnan(history).any() or np.isinf(history).any():
            return "diverging"
        if changes.any() >= tolerance:
            return "diverging"
        if abs(changes[-1]) < tolerance:
            return "converged"
        return "slow"
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The error is recomputed for each parameter, so the update within one example is not simultaneous.
  line: 10
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        w = theta.copy()
        m, n = X.shape
        for i in range(m):
            start = w.copy()
            for j in range(n):
                w[j] = start[j] - alpha * (np.dot(X[i], w) - y[i]) * X[i, j]
        return w
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Each update is taken from the original theta, so earlier steps are discarded.
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        latest = theta.copy()
        for row, target in zip(X, y):
            miss = row @ latest - target
            latest = theta - alpha * miss * row
        return latest
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The row is scaled in place to make the step, which overwrites the caller's X.
  line: 9
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        params = np.array(theta)
        for i in range(len(y)):
            step = X[i]
            error = step @ params - y[i]
            step *= alpha * error
            params = params - step
        return params
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The prediction is never reset between rows, so it carries over the earlier rows' predictions.
  line: null
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        t = list(theta)
        pred = 0.0
        for i in range(len(X)):
            for j in range(len(t)):
                pred += t[j] * X[i][j]
            err = pred - y[i]
            t = [t[j] - alpha * err * X[i][j] for j in range(len(t))]
        return np.array(t)
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The loop over the weights stops one short, so the last parameter is never updated.
  line: 10
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        coef = theta.copy()
        n_features = X.shape[1] - 1
        for row, label in zip(X, y):
            e = np.sum(row * coef) - label
            coef[0] -= alpha * e
            for j in range(1, n_features):
                coef[j] -= alpha * e * row[j]
        return coef
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: np.array_split makes batches of nearly equal size instead of full batches and a remainder.
  line: 9
  code: |
    import math

    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = len(y)
        how_many = math.ceil(m / batch_size)
        groups = np.array_split(np.arange(m), how_many)
        for idx in groups:
            errors = X[idx] @ theta - y[idx]
            theta = theta - alpha * X[idx].T @ errors / len(idx)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The batch number is used as the starting row, so the batches overlap and later rows are never read.
  line: 8
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        n_batches = int(np.ceil(len(X) / batch_size))
        w = theta.copy()
        for b in range(n_batches):
            lo = b
            hi = lo + batch_size
            Xb, yb = X[lo:hi], y[lo:hi]
            w = w - alpha * (Xb.T @ (Xb @ w - yb)) / len(yb)
        return w
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The end of a batch is capped at m - 1, so the last row is never used.
  line: 7
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = X.shape[0]
        for first in range(0, m, batch_size):
            last = min(first + batch_size, m - 1)
            rows = X[first:last]
            if len(rows) == 0:
                break
            err = rows @ theta - y[first:last]
            theta = theta - alpha * (err @ rows) / len(rows)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The gradient accumulator is not cleared after a batch, so each step includes the sums of earlier batches.
  line: null
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        w = theta.copy()
        acc = np.zeros(len(w))
        seen = 0
        for i in range(len(y)):
            acc += (X[i] @ w - y[i]) * X[i]
            seen += 1
            if seen == batch_size or i == len(y) - 1:
                w = w - alpha * acc / seen
                seen = 0
        return w
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The targets are indexed by position in the batch, so every batch uses the first targets of y.
  line: 10
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        result = theta.copy()
        for start in range(0, len(X), batch_size):
            chunk = X[start : start + batch_size]
            grads = []
            for k, row in enumerate(chunk):
                grads.append((row @ result - y[k]) * row)
            result = result - alpha * np.mean(grads, axis=0)
        return result
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: It runs stochastic descent inside each batch with a smaller rate instead of taking one step on the batch's mean gradient.
  line: null
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for row, target in zip(X, y):
            theta = theta - alpha * (row @ theta - target) * row
        return theta


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        pos = 0
        while pos < len(y):
            part_X = X[pos : pos + batch_size]
            part_y = y[pos : pos + batch_size]
            theta = sgd_epoch(part_X, part_y, theta, alpha / len(part_y))
            pos += batch_size
        return theta
- exercise: normal_equation
  function: add_intercept
  bug: The ones are skipped when the first column already holds ones, although they must be added whatever X holds.
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        ones = np.ones((X.shape[0], 1))
        if np.all(X[:, 0] == 1):
            return X.copy()
        design = np.hstack([ones, X])
        return design
- exercise: normal_equation
  function: add_intercept
  bug: Adding a list to a numpy row adds 1 to each entry instead of putting a 1 in front.
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        rows = []
        for example in X:
            rows.append([1.0] + example)
        return np.array(rows)
- exercise: normal_equation
  function: add_intercept
  bug: np.full with the integer 1 makes an integer table, so the features are truncated.
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        m, n = X.shape
        design = np.full((m, n + 1), 1)
        for j in range(n):
            design[:, j + 1] = X[:, j]
        return design
- exercise: normal_equation
  function: normal_equation
  bug: The power -1 takes the reciprocal of each entry rather than the matrix inverse.
  line: 6
  code: |
    import numpy as np


    def normal_equation(X, y):
        gram = X.T @ X
        inverse = gram ** -1
        right = X.T @ y
        return inverse @ right
- exercise: normal_equation
  function: normal_equation
  bug: Only the upper triangle of X.T @ X is filled in before solving.
  line: 10
  code: |
    import numpy as np


    def normal_equation(X, y):
        n = X.shape[1]
        A = np.zeros((n, n))
        b = np.zeros(n)
        for j in range(n):
            b[j] = X[:, j] @ y
            for k in range(j, n):
                A[j, k] = X[:, j] @ X[:, k]
        return np.linalg.solve(A, b)
- exercise: normal_equation
  function: normal_equation
  bug: It fits each feature's slope on its own with the one-feature formula, which is wrong when features are correlated.
  line: null
  code: |
    import numpy as np


    def normal_equation(X, y):
        theta = np.zeros(X.shape[1])
        for j in range(1, X.shape[1]):
            dx = X[:, j] - X[:, j].mean()
            theta[j] = np.sum(dx * (y - y.mean())) / np.sum(dx**2)
        theta[0] = y.mean() - np.sum(theta[1:] * X[:, 1:].mean(axis=0))
        return theta
- exercise: normal_equation
  function: standardize
  bug: break is used instead of continue at a constant column, so all later columns stay zero.
  line: 9
  code: |
    import numpy as np


    def standardize(X):
        Z = np.zeros(X.shape)
        for j in range(X.shape[1]):
            col = X[:, j]
            if col.max() == col.min():
                break
            Z[:, j] = (col - col.mean()) / col.std()
        return Z
- exercise: normal_equation
  function: standardize
  bug: The spread is the root mean square of the raw values, not of the centred ones.
  line: 8
  code: |
    import numpy as np


    def standardize(X):
        m = len(X)
        mu = X.sum(axis=0) / m
        centred = X - mu
        s = np.sqrt((X**2).sum(axis=0) / m)
        constant = np.ptp(X, axis=0) == 0
        s[constant] = 1.0
        centred[:, constant] = 0.0
        return centred / s
- exercise: normal_equation
  function: standardize
  bug: A column is taken as constant when its first and last entries match, so some varying columns become zeros.
  line: 7
  code: |
    import numpy as np


    def standardize(X):
        columns = []
        for feature in X.T:
            if feature[0] == feature[-1]:
                columns.append(np.zeros(len(feature)))
            else:
                columns.append((feature - np.mean(feature)) / np.std(feature))
        return np.column_stack(columns)
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Sigma is inside the square root in the constant term without being squared.
  line: 8
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        total = 0.0
        for row, target in zip(X, y):
            noise = target - row @ theta
            norm = np.log(np.sqrt(2 * np.pi * sigma))
            total += -norm - noise**2 / (2 * sigma**2)
        return total
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: The constant, already multiplied by m, is broadcast to every example before summing, so it counts m times too often.
  line: 8
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = len(y)
        constant = -m * np.log(np.sqrt(2 * np.pi) * sigma)
        penalty = (y - X @ theta) ** 2 / (2 * sigma**2)
        return float(np.sum(constant - penalty))
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: It computes the densities and floors them before the log, so far-off targets give a capped, wrong value.
  line: null
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        mean = X @ theta
        height = 1 / (np.sqrt(2 * np.pi) * sigma)
        density = height * np.exp(-((y - mean) ** 2) / (2 * sigma**2))
        density = np.maximum(density, 1e-300)
        return np.log(density).sum()
- exercise: model_fit
  function: polynomial_features
  bug: Each column is the previous one squared, so the powers go 1, 2, 4, 8 instead of 1, 2, 3, 4.
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        cols = [np.ones(len(x))]
        power = x
        for _ in range(degree):
            cols.append(power)
            power = power * power
        return np.column_stack(cols)
- exercise: model_fit
  function: polynomial_features
  bug: The running power is changed in place, so every stored column is the same final array.
  line: 8
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        term = np.ones_like(x)
        stack = [term]
        for j in range(degree):
            term *= x
            stack.append(term)
        return np.array(stack).T
- exercise: model_fit
  function: fit_polynomial
  bug: np.flip is called without keeping its result, so the highest power stays first.
  line: 6
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        coefficients = np.polyfit(x, y, degree)
        np.flip(coefficients)
        return coefficients
- exercise: model_fit
  function: fit_polynomial
  bug: x is sorted but y is not, so inputs and targets no longer match.
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        xs = np.sort(x)
        design = polynomial_features(xs, degree)
        left = design.T @ design
        right = design.T @ y
        return np.linalg.solve(left, right)
- exercise: model_fit
  function: polynomial_cost
  bug: The coefficient is raised to the power along with x.
  line: 7
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        fitted = np.zeros(len(x))
        for power, c in enumerate(theta):
            fitted += (c * x) ** power
        return np.sum((fitted - y) ** 2) / (2 * len(x))
- exercise: model_fit
  function: polynomial_cost
  bug: Horner's rule runs over theta from the constant term first, so the coefficients are used in reverse.
  line: 8
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        sse = 0.0
        for xi, yi in zip(x, y):
            value = 0.0
            for c in theta:
                value = value * xi + c
            sse += (value - yi) ** 2
        return sse / (2 * len(y))
- exercise: model_fit
  function: choose_degree
  bug: The best cost is overwritten on every pass, so each degree is compared only with the one before it.
  line: 26
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        P = polynomial_features(x, degree)
        return np.linalg.lstsq(P, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors**2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        winner = degrees[0]
        lowest = float("inf")
        for d in degrees:
            theta = fit_polynomial(x_train, y_train, d)
            score = polynomial_cost(x_val, y_val, theta)
            if score < lowest:
                winner = d
            lowest = score
        return winner
- exercise: model_fit
  function: choose_degree
  bug: The position of the best cost is added to the first degree, which is wrong when the list skips numbers.
  line: 22
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        P = polynomial_features(x, degree)
        return np.linalg.lstsq(P, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors**2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        fits = [fit_polynomial(x_train, y_train, d) for d in degrees]
        val_errors = [polynomial_cost(x_val, y_val, t) for t in fits]
        position = val_errors.index(min(val_errors))
        return degrees[0] + position
- exercise: model_fit
  function: choose_degree
  bug: The test 'not best' treats degree 0 as no choice yet, so degree 0 is always replaced by the next one.
  line: 24
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        P = polynomial_features(x, degree)
        return np.linalg.lstsq(P, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors**2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        best = None
        best_cost = None
        for degree in degrees:
            model = fit_polynomial(x_train, y_train, degree)
            cost = polynomial_cost(x_val, y_val, model)
            if not best or cost < best_cost:
                best, best_cost = degree, cost
        return best
- exercise: model_fit
  function: learning_curve
  bug: The training arrays are overwritten by their slices, so later sizes can never use more rows than the first.
  line: 21
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        P = polynomial_features(x, degree)
        return np.linalg.lstsq(P, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors**2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        tr, va = [], []
        for s in sizes:
            x_train, y_train = x_train[:s], y_train[:s]
            theta = fit_polynomial(x_train, y_train, degree)
            tr.append(polynomial_cost(x_train, y_train, theta))
            va.append(polynomial_cost(x_val, y_val, theta))
        return np.array(tr), np.array(va)
- exercise: model_fit
  function: learning_curve
  bug: Both names refer to one array, so the validation costs overwrite the training costs.
  line: 19
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        P = polynomial_features(x, degree)
        return np.linalg.lstsq(P, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors**2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        train_costs = val_costs = np.zeros(len(sizes))
        for i, size in enumerate(sizes):
            xs = x_train[:size]
            ys = y_train[:size]
            fit = fit_polynomial(xs, ys, degree)
            train_costs[i] = polynomial_cost(xs, ys, fit)
            val_costs[i] = polynomial_cost(x_val, y_val, fit)
        return train_costs, val_costs
- exercise: model_fit
  function: learning_curve
  bug: zeros_like on the list of sizes makes integer arrays, so the costs are truncated.
  line: 19
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        P = polynomial_features(x, degree)
        return np.linalg.lstsq(P, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors**2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        on_train, on_val = np.zeros_like(sizes), np.zeros_like(sizes)
        for k in range(len(sizes)):
            s = sizes[k]
            theta = fit_polynomial(x_train[:s], y_train[:s], degree)
            on_train[k] = polynomial_cost(x_train[:s], y_train[:s], theta)
            on_val[k] = polynomial_cost(x_val, y_val, theta)
        return on_train, on_val
- exercise: locally_weighted
  function: lwr_weights
  bug: The minus sign is inside the square, so the exponent is positive and far rows get the largest weights.
  line: 8
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        out = []
        for row in X:
            dist = np.linalg.norm(row - x)
            out.append(np.exp((-dist / tau) ** 2 / 2))
        return np.array(out)
- exercise: locally_weighted
  function: lwr_weights
  bug: The squared distance is overwritten for each column, so only the last feature counts.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        m, n = X.shape
        w = np.zeros(m)
        for i in range(m):
            d = 0.0
            for j in range(1, n):
                d = (X[i, j] - x[j]) ** 2
            w[i] = np.exp(-d / (2 * tau * tau))
        return w
- exercise: locally_weighted
  function: lwr_weights
  bug: The ones column is dropped from X but the query keeps its leading 1, so the shapes broadcast wrongly or raise.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        features = X[:, 1:]
        offsets = features - x
        d2 = (offsets * offsets).sum(axis=1)
        return np.exp(-d2 / (2 * tau**2))
- exercise: locally_weighted
  function: lwr_weights
  bug: The expanded squared distance leaves out the factor 2 on the cross term.
  line: 7
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        row_norms = np.sum(X**2, axis=1)
        query_norm = x @ x
        d = row_norms - X @ x + query_norm
        width = 2 * tau**2
        return np.exp(-d / width)
- exercise: locally_weighted
  function: lwr_weights
  bug: The division by 2 tau^2 is applied after the exponential instead of inside it.
  line: 11
  code: |
    import math

    import numpy as np


    def lwr_weights(X, x, tau):
        weights = np.empty(len(X))
        bottom = 2 * tau**2
        for i, example in enumerate(X):
            top = sum((a - b) ** 2 for a, b in zip(example, x))
            weights[i] = math.exp(-top) / bottom
        return weights
- exercise: locally_weighted
  function: lwr_predict
  bug: Rows and targets are both scaled by the weights before least squares, so the weights are in effect squared.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        scale = lwr_weights(X, x, tau)
        Xw = X * scale.reshape(-1, 1)
        yw = y * scale
        theta = np.linalg.lstsq(Xw, yw, rcond=None)[0]
        return float(x @ theta)
- exercise: locally_weighted
  function: lwr_predict
  bug: The loop variable x overwrites the query, so the prediction is made at the last training row.
  line: 14
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        n = X.shape[1]
        A = np.zeros((n, n))
        b = np.zeros(n)
        for i, x in enumerate(X):
            A += w[i] * np.outer(X[i], X[i])
            b += w[i] * y[i] * X[i]
        theta = np.linalg.solve(A, b)
        return float(theta @ x)
- exercise: locally_weighted
  function: lwr_predict
  bug: W starts as all ones instead of zeros, so its off-diagonal entries are 1.
  line: 12
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        m = len(y)
        weights = lwr_weights(X, x, tau)
        W = np.ones((m, m))
        for i in range(m):
            W[i, i] = weights[i]
        theta = np.linalg.inv(X.T @ W @ X) @ X.T @ W @ y
        return theta @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: The final prediction uses only the intercept and the first feature, so it is wrong with more than two columns.
  line: 14
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        lhs = X.T @ W @ X
        rhs = X.T @ W @ y
        t = np.linalg.solve(lhs, rhs)
        answer = t[0] + t[1] * x[1]
        return answer
- exercise: locally_weighted
  function: lwr_predict
  bug: It fits an ordinary line and takes a weighted mean of its fitted values instead of making a weighted fit.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        theta = np.linalg.solve(X.T @ X, X.T @ y)
        fitted = X @ theta
        closeness = lwr_weights(X, x, tau)
        return np.sum(closeness * fitted) / np.sum(closeness)
- exercise: locally_weighted
  function: lwr_predict
  bug: np.diag is applied twice, turning W back into a vector, so the products collapse and it raises.
  line: 11
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        w = np.diag(lwr_weights(X, x, tau))
        W = np.diag(w)
        XtW = X.T @ W
        theta = np.linalg.solve(XtW @ X, XtW @ y)
        return float(np.dot(theta, x))
- exercise: logistic_regression
  function: sigmoid
  bug: The branch for negative z uses exp(-z) where it needs exp(z), so negative inputs give g(-z).
  line: 7
  code: |
    import numpy as np


    def sigmoid(z):
        z = np.asarray(z, dtype=float)
        positive = 1 / (1 + np.exp(-z))
        negative = np.exp(-z) / (1 + np.exp(-z))
        g = np.where(z >= 0, positive, negative)
        return float(g) if g.ndim == 0 else g
- exercise: logistic_regression
  function: sigmoid
  bug: The array is flattened for the loop and never given its shape back, so a table comes out as a vector.
  line: 12
  code: |
    import math

    import numpy as np


    def sigmoid(z):
        if np.ndim(z) == 0:
            return 1 / (1 + math.exp(-z))
        values = []
        for v in z.flatten():
            values.append(1 / (1 + math.exp(-v)))
        return np.array(values)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: The bracket is misplaced, giving g(z) times g(1 - z) rather than g(z) times 1 - g(z).
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def sigmoid_derivative(z):
        first = sigmoid(z)
        second = sigmoid(1 - z)
        return first * second
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Only the exponential in the denominator is squared, not the whole bracket.
  line: 7
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        e = np.exp(-z)
        numerator = e
        denominator = 1 + e**2
        return numerator / denominator
- exercise: logistic_regression
  function: log_likelihood
  bug: The branch is chosen by the predicted class instead of the true label.
  line: 12
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        ll = 0.0
        for i in range(len(y)):
            h = sigmoid(X[i] @ theta)
            if h >= 0.5:
                ll += np.log(h)
            else:
                ll += np.log(1 - h)
        return ll
- exercise: logistic_regression
  function: log_likelihood
  bug: For label 0 it uses 1 - log(h) instead of log(1 - h).
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        probs = sigmoid(np.dot(X, theta))
        ones_part = np.log(probs[y == 1])
        zeros_part = 1 - np.log(probs[y == 0])
        return ones_part.sum() + zeros_part.sum()
- exercise: logistic_regression
  function: logistic_cost
  bug: The minus sign applies only to the first term, so the label-0 term has the wrong sign.
  line: 12
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_cost(X, y, theta):
        h = sigmoid(X @ theta)
        when_one = y * np.log(h)
        when_zero = (1 - y) * np.log(1 - h)
        losses = -when_one + when_zero
        return float(losses.mean())
- exercise: logistic_regression
  function: logistic_gradient
  bug: The sigmoid is applied to the score minus the label instead of to the score alone.
  line: 13
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        m, n = X.shape
        grad = np.zeros(n)
        for i in range(m):
            score = np.dot(X[i], theta)
            err = sigmoid(score - y[i])
            grad = grad + err * X[i]
        return grad / m
- exercise: logistic_regression
  function: logistic_gradient
  bug: The errors use the 0/1 classes from classify rather than the probabilities.
  line: 13
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def classify(X, theta):
        return (sigmoid(X @ theta) >= 0.5).astype(int)


    def logistic_gradient(X, y, theta):
        h = classify(X, theta)
        wrong_by = h - y
        partials = [np.mean(wrong_by * column) for column in X.T]
        return np.array(partials)
- exercise: logistic_regression
  function: fit_logistic
  bug: The scores are computed from the starting theta at every step, so the gradient never changes.
  line: 12
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def fit_logistic(X, y, theta, alpha, steps):
        weights = theta.copy()
        done = 0
        while done < steps:
            p = sigmoid(X @ theta)
            weights -= alpha * X.T @ (p - y) / len(y)
            done += 1
        return weights
- exercise: logistic_regression
  function: classify
  bug: Rounding sends a probability of exactly 0.5 to class 0.
  line: 12
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def classify(X, theta):
        labels = []
        for row in X:
            chance = sigmoid(row @ theta)
            labels.append(round(chance))
        return np.array(labels)
- exercise: logistic_regression
  function: classify
  bug: The scores are overwritten in two passes, so the zeros written first are turned into ones by the second.
  line: 7
  code: |
    import numpy as np


    def classify(X, theta):
        result = X @ theta
        result[result < 0] = 0
        result[result >= 0] = 1
        return result.astype(int)
- exercise: perceptron
  function: Perceptron
  bug: predict uses np.sign and maps -1 to 0, so a score of exactly 0 predicts 0.
  line: 12
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            signs = np.sign(X @ self.theta)
            return np.where(signs == 1, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for row, label in zip(X, y):
                    h = 1 if row @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (label - h) * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: predict truncates the score to an integer first, so scores between -1 and 0 predict 1.
  line: 13
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            answers = []
            for row in X:
                score = int(np.dot(row, self.theta))
                answers.append(1 if score >= 0 else 0)
            return np.array(answers)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for row, label in zip(X, y):
                    h = 1 if row @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (label - h) * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: predict adds theta[0] as a bias although the column of ones already supplies it.
  line: 12
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            bias = self.theta[0]
            activation = X.dot(self.theta) + bias
            return (activation >= 0).astype(int)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for row, label in zip(X, y):
                    h = 1 if row @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (label - h) * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: The row counter is not reset for each epoch, so only the first pass happens.
  line: null
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            i = 0
            for epoch in range(self.epochs):
                while i < len(X):
                    guess = 1 if X[i] @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (y[i] - guess) * X[i]
                    i += 1
            return self
- exercise: perceptron
  function: Perceptron
  bug: The starting theta is an integer array, so each entry's update is truncated.
  line: 16
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)

        def fit(self, X, y):
            m, n = X.shape
            if self.theta is None:
                self.theta = np.array([0] * n)
            for _ in range(self.epochs):
                for i in range(m):
                    delta = y[i] - self.predict(X[i : i + 1])[0]
                    for j in range(n):
                        self.theta[j] += self.alpha * delta * X[i, j]
            return self
- exercise: perceptron
  function: Perceptron
  bug: Signed errors are summed for the early stop, so opposite mistakes cancel and training ends too soon.
  line: 20
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)

        def fit(self, X, y):
            w = np.zeros(X.shape[1]) if self.theta is None else self.theta.copy()
            for _ in range(self.epochs):
                mistakes = 0
                for row, label in zip(X, y):
                    diff = label - int(row @ w >= 0)
                    w = w + self.alpha * diff * row
                    mistakes += diff
                if mistakes == 0:
                    break
            self.theta = w
            return self
- exercise: perceptron
  function: Perceptron
  bug: A correct prediction breaks out of the pass instead of moving on to the next row.
  line: 20
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(len(X[0]))
            for e in range(self.epochs):
                for k in range(len(y)):
                    out = self.predict(X)[k]
                    if out == y[k]:
                        break
                    self.theta = self.theta + self.alpha * (y[k] - out) * X[k]
            return self
- exercise: perceptron
  function: Perceptron
  bug: The truth of the theta array is tested instead of 'is None', which raises when a starting theta is given.
  line: 14
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)

        def fit(self, X, y):
            if not self.theta:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for features, target in zip(X, y):
                    fired = float(features @ self.theta >= 0)
                    self.theta += self.alpha * (target - fired) * features
            return self
- exercise: perceptron
  function: Perceptron
  bug: The loops are nested the wrong way, so each row is repeated for all the epochs before the next row.
  line: null
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for xi, yi in zip(X, y):
                for _ in range(self.epochs):
                    h = 1 if np.dot(self.theta, xi) >= 0 else 0
                    self.theta = self.theta + self.alpha * (yi - h) * xi
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit updates a local copy but predicts with self.theta, which stays at its starting value until the end.
  line: 19
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            learned = self.theta.copy()
            for _ in range(self.epochs):
                for i in range(X.shape[0]):
                    y_hat = self.predict(X[[i]])[0]
                    learned += self.alpha * (y[i] - y_hat) * X[i]
            self.theta = learned
            return self
- exercise: perceptron
  function: Perceptron
  bug: The zip iterator is made once and used up in the first epoch, so later epochs do nothing.
  line: 16
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            examples = zip(X, y)
            for _ in range(self.epochs):
                for point, truth in examples:
                    said = int(point @ self.theta >= 0)
                    if said != truth:
                        self.theta = self.theta + self.alpha * (truth - said) * point
            return self
- exercise: clustering
  function: assign_clusters
  bug: The smallest distance is not updated when a nearer centroid is found, so the last one nearer than centroid 0 wins.
  line: null
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        labels = np.zeros(len(X), dtype=int)
        for i, point in enumerate(X):
            nearest = np.sum((point - centroids[0]) ** 2)
            for j in range(1, len(centroids)):
                d = np.sum((point - centroids[j]) ** 2)
                if d < nearest:
                    labels[i] = j
        return labels
- exercise: clustering
  function: assign_clusters
  bug: Distances are used as dictionary keys, so on a tie the highest-numbered centroid overwrites the lowest.
  line: 9
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        chosen = []
        for p in X:
            by_distance = {}
            for number, c in enumerate(centroids):
                by_distance[float(np.sum((p - c) ** 2))] = number
            chosen.append(by_distance[min(by_distance)])
        return np.array(chosen)
- exercise: clustering
  function: assign_clusters
  bug: The search starts from a best distance of 1000, so points further than that from every centroid all go to cluster 0.
  line: 8
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        result = []
        for i in range(X.shape[0]):
            best_j = 0
            best_d = 1000
            for j in range(centroids.shape[0]):
                gap = X[i] - centroids[j]
                if gap @ gap < best_d:
                    best_d = gap @ gap
                    best_j = j
            result.append(best_j)
        return np.array(result)
- exercise: clustering
  function: assign_clusters
  bug: The root is taken of each squared difference before summing, which gives the Manhattan distance.
  line: 8
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        table = np.zeros((len(X), len(centroids)))
        for j, mu in enumerate(centroids):
            squares = (X - mu) ** 2
            table[:, j] = np.sum(np.sqrt(squares), axis=1)
        return table.argmin(axis=1)
- exercise: clustering
  function: update_centroids
  bug: Adding with a fancy index does not accumulate repeated clusters, so each sum holds only one member.
  line: 6
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        sums = np.zeros(centroids.shape)
        sums[clusters] += X
        counts = np.bincount(clusters, minlength=len(centroids))
        moved = centroids.copy()
        used = counts > 0
        moved[used] = sums[used] / counts[used].reshape(-1, 1)
        return moved
- exercise: clustering
  function: update_centroids
  bug: The emptiness test looks at the row numbers' values, so a cluster whose only member is row 0 is treated as empty.
  line: 8
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        fresh = centroids.copy()
        for j in range(len(centroids)):
            members = np.where(clusters == j)[0]
            if members.any():
                fresh[j] = X[members].mean(axis=0)
        return fresh
- exercise: clustering
  function: update_centroids
  bug: The sums start from the old centroids instead of zeros, so the old position is added into each mean.
  line: 6
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        k = len(centroids)
        totals = centroids.copy()
        sizes = [0] * k
        for row, c in zip(X, clusters):
            totals[c] += row
            sizes[c] += 1
        for j in range(k):
            totals[j] = totals[j] / sizes[j] if sizes[j] else centroids[j]
        return totals
- exercise: clustering
  function: update_centroids
  bug: k is counted from the clusters that occur, so with an empty cluster the last centroids are not updated.
  line: 5
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        k = len(set(clusters))
        out = np.array(centroids)
        for j in range(k):
            group = [X[i] for i in range(len(X)) if clusters[i] == j]
            if len(group) > 0:
                out[j] = sum(group) / len(group)
        return out
- exercise: clustering
  function: kmeans
  bug: It stops as soon as any one coordinate is unchanged, rather than all of them.
  line: 22
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        distances = [np.sum((X - c) ** 2, axis=1) for c in centroids]
        return np.argmin(distances, axis=0)


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        centres = centroids
        for _ in range(steps):
            groups = assign_clusters(X, centres)
            moved = update_centroids(X, groups, centres)
            if not (moved != centres).all():
                break
            centres = moved
        return centres, assign_clusters(X, centres)
- exercise: clustering
  function: kmeans
  bug: The early stop compares a.all() with b.all(), two booleans, so it nearly always stops after one step.
  line: 22
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        distances = [np.sum((X - c) ** 2, axis=1) for c in centroids]
        return np.argmin(distances, axis=0)


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        mu = centroids.copy()
        for step in range(steps):
            previous = mu
            mu = update_centroids(X, assign_clusters(X, previous), previous)
            if mu.all() == previous.all():
                break
        labels = assign_clusters(X, mu)
        return mu, labels
- exercise: clustering
  function: kmeans
  bug: The previous labels start as zeros, so if every example first goes to cluster 0 it stops without any update.
  line: 19
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        distances = [np.sum((X - c) ** 2, axis=1) for c in centroids]
        return np.argmin(distances, axis=0)


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        current = centroids.copy()
        last = np.zeros(len(X), dtype=int)
        for _ in range(steps):
            labels = assign_clusters(X, current)
            if np.array_equal(labels, last):
                break
            current = update_centroids(X, labels, current)
            last = labels
        return current, assign_clusters(X, current)
- exercise: cocktail_party
  function: whiten
  bug: The variances are used as a (n, n) diagonal matrix and inverted entry by entry, so the zeros become infinities.
  line: 9
  code: |
    import numpy as np


    def whiten(X):
        centred = X - X.mean(axis=0)
        cov = centred.T @ centred / len(X)
        U, spreads, _ = np.linalg.svd(cov)
        D = np.diag(spreads)
        shrink = 1 / np.sqrt(D)
        return centred @ U @ shrink
- exercise: cocktail_party
  function: whiten
  bug: The columns are scaled before the projection instead of after it.
  line: 9
  code: |
    import numpy as np


    def whiten(X):
        m = X.shape[0]
        Xc = X - np.mean(X, axis=0)
        C = (Xc.T @ Xc) / m
        directions, spreads, _ = np.linalg.svd(C)
        Z = (Xc / np.sqrt(spreads)) @ directions
        return Z
- exercise: cocktail_party
  function: whiten
  bug: The eigenvalues are sorted into falling order but the eigenvectors are not, so columns get the wrong scale.
  line: 7
  code: |
    import numpy as np


    def whiten(X):
        data = X - X.mean(axis=0)
        values, vectors = np.linalg.eigh(np.cov(data, rowvar=False, bias=True))
        values = np.sort(values)[::-1]
        turned = data @ vectors
        return turned / np.sqrt(values)
- exercise: cocktail_party
  function: whiten
  bug: Each projected column is divided by the spread of the original microphone rather than of its own direction.
  line: 11
  code: |
    import numpy as np


    def whiten(X):
        m, n = X.shape
        Xc = X - X.mean(axis=0)
        C = Xc.T @ Xc / m
        dirs, variances, _ = np.linalg.svd(C)
        Z = Xc @ dirs
        for j in range(n):
            Z[:, j] = Z[:, j] / np.sqrt(C[j, j])
        return Z
- exercise: cocktail_party
  function: whiten
  bug: The projection is written back into the table column by column, so later columns are computed from changed data.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        Z = X - X.mean(axis=0)
        C = Z.T @ Z / Z.shape[0]
        axes, var, _ = np.linalg.svd(C)
        out = Z
        for k in range(len(var)):
            out[:, k] = Z @ axes[:, k] / var[k] ** 0.5
        return out
- exercise: cocktail_party
  function: whiten
  bug: It uses the correlation matrix instead of the covariance matrix on data that was only centred.
  line: 6
  code: |
    import numpy as np


    def whiten(X):
        signals = X - np.average(X, axis=0)
        C = np.corrcoef(signals.T)
        u, s, vt = np.linalg.svd(C)
        transform = u / np.sqrt(s)
        return signals @ transform
- exercise: cocktail_party
  function: unmix
  bug: Q is overwritten at each sample instead of added to, so only the last sample counts.
  line: 16
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        m, n = Z.shape
        Q = np.zeros((n, n))
        for z in Z:
            weight = np.sum(z**2)
            Q = weight * np.outer(z, z) / m
        turn, _, _ = np.linalg.svd(Q)
        return Z @ turn
- exercise: cocktail_party
  function: unmix
  bug: The weights are the squared lengths of the raw rows, not of the whitened rows.
  line: 12
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        white = whiten(X)
        lengths = np.array([row @ row for row in X])
        Q = (white * lengths[:, None]).T @ white / len(white)
        directions = np.linalg.svd(Q)[0]
        sources = white @ directions
        return sources
- exercise: cocktail_party
  function: unmix
  bug: The weight is the square of the sum of a row's entries instead of the sum of their squares.
  line: 14
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        pieces = []
        for i in range(len(Z)):
            size = sum(Z[i]) ** 2
            pieces.append(size * np.outer(Z[i], Z[i]))
        Q = np.mean(pieces, axis=0)
        U, S, Vt = np.linalg.svd(Q)
        return np.dot(Z, U)
- exercise: cocktail_party
  function: unmix
  bug: Z is weighted in place, so the final projection uses the weighted samples rather than the white ones.
  line: 12
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        weighted = Z
        weighted *= np.linalg.norm(Z, axis=1, keepdims=True)
        Q = weighted.T @ weighted / Z.shape[0]
        main_dirs, _, _ = np.linalg.svd(Q)
        return Z @ main_dirs
- exercise: cocktail_party
  function: unmix
  bug: The sum for each entry of Q runs over the first n samples instead of all m.
  line: 17
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        m, n = Z.shape
        sq = (Z**2).sum(axis=1)
        Q = np.zeros((n, n))
        for a in range(n):
            for b in range(n):
                for i in range(n):
                    Q[a, b] += sq[i] * Z[i, a] * Z[i, b] / m
        rotation, _, _ = np.linalg.svd(Q)
        return Z @ rotation
- exercise: tumour_classifier
  function: fit_predict
  bug: The neighbours' row numbers are averaged instead of their labels, so nearly everything is class 1.
  line: 10
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k = 7
        guesses = []
        for tumour in X_test:
            dist = np.sum((X_train - tumour) ** 2, axis=1)
            closest = np.argsort(dist)[:k]
            share = np.mean(closest)
            guesses.append(1 if share > 0.5 else 0)
        return np.array(guesses)
- exercise: tumour_classifier
  function: fit_predict
  bug: The distances are sorted before argsort, so the first five training rows always vote.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        out = np.zeros(len(X_test))
        for i in range(len(X_test)):
            d = np.linalg.norm(X_train - X_test[i], axis=1)
            d.sort()
            voters = y_train[d.argsort()[:5]]
            if voters.sum() >= 3:
                out[i] = 1
        return out
- exercise: tumour_classifier
  function: fit_predict
  bug: X_train is replaced by its standardized version before the test rows are scaled, so they are left in effect unscaled.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        X_train = (X_train - X_train.mean(axis=0)) / X_train.std(axis=0)
        X_test = (X_test - X_train.mean(axis=0)) / X_train.std(axis=0)
        A = np.c_[np.ones(len(X_train)), X_train]
        B = np.c_[np.ones(len(X_test)), X_test]
        theta = np.zeros(A.shape[1])
        for _ in range(400):
            h = 1 / (1 + np.exp(-A @ theta))
            theta -= 0.3 * A.T @ (h - y_train) / len(A)
        return (B @ theta >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: The ones go in front of the training rows but behind the test rows, so the weights meet the wrong columns.
  line: 6
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        train = np.column_stack([np.ones(len(X_train)), X_train])
        test = np.column_stack([X_test, np.ones(len(X_test))])
        signed = 2 * y_train - 1
        w = np.linalg.solve(train.T @ train, train.T @ signed)
        return np.where(test @ w >= 0, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: The labels are used as row numbers instead of a mask, so both centroids are mixes of the first two rows.
  line: 5
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        is_one = y_train.astype(int)
        centre1 = X_train[is_one].mean(axis=0)
        centre0 = X_train[~is_one].mean(axis=0)
        to1 = ((X_test - centre1) ** 2).sum(axis=1)
        to0 = ((X_test - centre0) ** 2).sum(axis=1)
        return (to1 < to0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: The vote counts are not reset for each test row, so earlier rows' votes decide later predictions.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        votes = {0: 0, 1: 0}
        predictions = []
        for case in X_test:
            distances = ((X_train - case) ** 2).sum(axis=1)
            for idx in np.argsort(distances)[:9]:
                votes[int(y_train[idx])] += 1
            predictions.append(max(votes, key=votes.get))
        return np.array(predictions)
- exercise: tumour_classifier
  function: fit_predict
  bug: It returns the position of the commonest label among those present, so a unanimous vote for 1 gives 0.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        def vote(point):
            order = np.argsort(np.linalg.norm(X_train - point, axis=1))
            classes, counts = np.unique(y_train[order[:5]], return_counts=True)
            return np.argmax(counts)

        return np.array([vote(p) for p in X_test])
- exercise: tumour_classifier
  function: fit_predict
  bug: The threshold is the median of the test scores, so half of the test rows are always called class 1.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        mean0 = X_train[y_train == 0].mean(axis=0)
        mean1 = X_train[y_train == 1].mean(axis=0)
        direction = mean1 - mean0
        scores = X_test @ direction
        cut = np.median(scores)
        return (scores > cut).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: The training rows are shuffled without their labels, so the model learns from mismatched pairs.
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def fit_predict(X_train, y_train, X_test):
        mu, sd = X_train.mean(axis=0), X_train.std(axis=0)
        data = np.insert((X_train - mu) / sd, 0, 1, axis=1)
        new = np.insert((X_test - mu) / sd, 0, 1, axis=1)
        rng = np.random.default_rng(0)
        theta = np.zeros(data.shape[1])
        for epoch in range(10):
            rng.shuffle(data)
            for row, label in zip(data, y_train):
                theta -= 0.02 * (sigmoid(row @ theta) - label) * row
        return (sigmoid(new @ theta) >= 0.5).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: It thresholds the total of the scores, which assumes that all columns point the same way and that high means class 1.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        totals = X_train.sum(axis=1)
        best_cut, best_acc = 0, 0
        for cut in range(9, 91):
            acc = np.mean((totals > cut) == y_train)
            if acc > best_acc:
                best_cut, best_acc = cut, acc
        return (X_test.sum(axis=1) > best_cut).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: The loop runs over the number of training rows, so it indexes past the end of X_test and raises.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        m = len(X_train)
        means = [X_train[y_train == c].mean(axis=0) for c in (0, 1)]
        y_pred = []
        for i in range(m):
            d0 = np.sum((X_test[i] - means[0]) ** 2)
            d1 = np.sum((X_test[i] - means[1]) ** 2)
            y_pred.append(0 if d0 <= d1 else 1)
        return np.array(y_pred)
