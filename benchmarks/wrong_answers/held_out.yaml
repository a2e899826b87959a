# Model-written wrong answers, the last batch. Only its first run was blind: see docs/performance.md.
# `line` is the faulty line, counted in `code`, or null where there is no single one.
- exercise: arrays
  function: squared_distance
  bug: "The return is indented inside the loop, so only the first pair of entries is counted."
  line: 9
  code: |
    import numpy as np


    def squared_distance(a, b):
        total = 0
        for i in range(len(a)):
            diff = a[i] - b[i]
            total = total + diff * diff
            return total

- exercise: arrays
  function: squared_distance
  bug: "Two nested loops compare every entry of a with every entry of b instead of matching entries."
  line: null
  code: |
    import numpy as np


    def squared_distance(a, b):
        s = 0.0
        for p in a:
            for q in b:
                s += (p - q) ** 2
        return s

- exercise: arrays
  function: squared_distance
  bug: "Without brackets the power applies only to b, not to the difference."
  line: 5
  code: |
    import numpy as np


    def squared_distance(a: np.ndarray, b: np.ndarray) -> float:
        squares = a - b**2
        return float(np.sum(squares))

- exercise: arrays
  function: get_column
  bug: "X[:][j] is row j, because X[:] is just the whole table again."
  line: 6
  code: |
    import numpy as np


    def get_column(X, j):
        # all rows, then column j
        col = X[:][j]
        return np.array(col)

- exercise: arrays
  function: get_column
  bug: "The loop runs over the number of columns instead of the number of rows."
  line: 6
  code: |
    import numpy as np


    def get_column(X, j):
        out = []
        for i in range(len(X[0])):
            out.append(X[i][j])
        return np.array(out)

- exercise: arrays
  function: column_means
  bug: "The running total is not reset between columns, so each mean includes the earlier columns."
  line: null
  code: |
    import numpy as np


    def column_means(X):
        rows, cols = X.shape
        means = np.zeros(cols)
        total = 0
        for c in range(cols):
            for r in range(rows):
                total += X[r, c]
            means[c] = total / rows
        return means

- exercise: arrays
  function: column_means
  bug: "The column sums are divided by X.size, the number of all entries, rather than the number of rows."
  line: 6
  code: |
    import numpy as np


    def column_means(X):
        sums = X.sum(axis=0)
        count = X.size
        return sums / count

- exercise: arrays
  function: subtract_means
  bug: "The column mean is recomputed from the partly changed copy for every entry."
  line: 8
  code: |
    import numpy as np


    def subtract_means(X):
        result = X.copy()
        for j in range(X.shape[1]):
            for i in range(X.shape[0]):
                result[i, j] = result[i, j] - np.mean(result[:, j])
        return result

- exercise: arrays
  function: subtract_means
  bug: "Multiplying the outer list makes every row the same list, so all rows end up equal to the last."
  line: 7
  code: |
    import numpy as np


    def subtract_means(X):
        m, n = X.shape
        mu = column_means(X)
        table = [[0.0] * n] * m
        for i in range(m):
            for j in range(n):
                table[i][j] = X[i][j] - mu[j]
        return np.array(table)

- exercise: arrays
  function: row_shares
  bug: "The table is transposed so that broadcasting works but is never transposed back."
  line: 7
  code: |
    import numpy as np


    def row_shares(X):
        totals = np.sum(X, axis=1)
        # X / totals gave a broadcast error
        return X.T / totals

- exercise: arrays
  function: row_shares
  bug: "The result of reshape is thrown away, so the totals stay a flat vector."
  line: 6
  code: |
    import numpy as np


    def row_shares(X):
        row_totals = np.sum(X, axis=1)
        row_totals.reshape(-1, 1)
        shares = X / row_totals
        return shares

- exercise: arrays
  function: bills
  bug: "The price is indexed by the customer instead of the product."
  line: 8
  code: |
    import numpy as np


    def bills(X, prices):
        pay = np.zeros(len(X))
        for i in range(len(X)):
            for j in range(len(prices)):
                pay[i] += X[i, j] * prices[i]
        return pay

- exercise: arrays
  function: bills
  bug: "np.append returns a new array that is discarded, so the result stays empty."
  line: 8
  code: |
    import numpy as np


    def bills(X, prices):
        all_bills = np.array([])
        for basket in X:
            amount = basket @ prices
            np.append(all_bills, amount)
        return all_bills

- exercise: cost_and_slope
  function: line_errors
  bug: "It returns the size of each error and loses its sign."
  line: 7
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        guess = theta * x
        # how far off each guess is
        return np.abs(guess - y)

- exercise: cost_and_slope
  function: line_errors
  bug: "The loop starts at 1, as in the formula, so the first error stays 0."
  line: 7
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        m = len(x)
        err = np.zeros(m)
        for i in range(1, m):
            err[i] = theta * x[i] - y[i]
        return err

- exercise: cost_and_slope
  function: line_cost
  bug: "It writes =+ for +=, so only the last squared error is kept."
  line: 7
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        total = 0
        for e in line_errors(x, y, theta):
            total =+ e ** 2
        return total / (2 * len(x))

- exercise: cost_and_slope
  function: line_cost
  bug: "The errors are multiplied by 2 rather than squared."
  line: 7
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        m = len(y)
        errors = line_errors(x, y, theta)
        squared = errors * 2
        return np.sum(squared) / (2 * m)

- exercise: cost_and_slope
  function: line_cost
  bug: "m is the whole shape tuple, so 2 * m repeats the tuple and the result is an array of two numbers."
  line: 5
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        m = x.shape
        sse = np.sum((theta * x - y) ** 2)
        J = sse / (2 * m)
        return J

- exercise: cost_and_slope
  function: cost_curve
  bug: "The loop index is passed as theta instead of the value at that index."
  line: 7
  code: |
    import numpy as np


    def cost_curve(x, y, thetas):
        costs = []
        for t in range(len(thetas)):
            costs.append(line_cost(x, y, t))
        return costs

- exercise: cost_and_slope
  function: cost_curve
  bug: "The list is reassigned to the result of append, which is None."
  line: 8
  code: |
    import numpy as np


    def cost_curve(x, y, thetas):
        curve = []
        for theta in thetas:
            J = line_cost(x, y, theta)
            curve = curve.append(J)
        return curve

- exercise: cost_and_slope
  function: measured_slope
  bug: "Epsilon is added to the cost instead of to theta, so the slope is always 1."
  line: 6
  code: |
    import numpy as np


    def measured_slope(x, y, theta, epsilon):
        before = line_cost(x, y, theta)
        after = line_cost(x, y, theta) + epsilon
        return (after - before) / epsilon

- exercise: cost_and_slope
  function: measured_slope
  bug: "The rise is divided by the new theta rather than by the change in theta."
  line: 8
  code: |
    import numpy as np


    def measured_slope(x, y, theta, epsilon):
        theta2 = theta + epsilon
        rise = line_cost(x, y, theta2) - line_cost(x, y, theta)
        print("rise", rise)
        return rise / theta2

- exercise: cost_and_slope
  function: exact_slope
  bug: "The mean error is multiplied by the mean of x instead of taking the mean of the products."
  line: 7
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        err = line_errors(x, y, theta)
        # mean of error times size
        return np.mean(err) * np.mean(x)

- exercise: cost_and_slope
  function: exact_slope
  bug: "The dot product has already summed, so np.mean of that one number never divides by m."
  line: 6
  code: |
    import numpy as np


    def exact_slope(x: np.ndarray, y: np.ndarray, theta: float) -> float:
        errors = line_errors(x, y, theta)
        slope = np.mean(errors @ x)
        return float(slope)

- exercise: cost_and_slope
  function: step_downhill
  bug: "The sign is handled twice, so with a negative slope the step goes uphill."
  line: 8
  code: |
    import numpy as np


    def step_downhill(x, y, theta, alpha):
        slope = exact_slope(x, y, theta)
        if slope < 0:
            # negative slope -> raise theta
            new_theta = theta + alpha * slope
        else:
            new_theta = theta - alpha * slope
        return new_theta

- exercise: cost_and_slope
  function: step_downhill
  bug: "The slope function is multiplied by alpha without being called."
  line: 5
  code: |
    import numpy as np


    def step_downhill(x, y, theta, alpha):
        step = alpha * exact_slope
        return theta - step

- exercise: linear_regression
  function: predict
  bug: "The intercept is added on top of a product that already includes it through the column of ones."
  line: 6
  code: |
    import numpy as np


    def predict(X, theta):
        intercept = theta[0]
        return intercept + X @ theta

- exercise: linear_regression
  function: predict
  bug: "The formula for one feature is hard-coded, so further columns are ignored."
  line: 7
  code: |
    import numpy as np


    def predict(X, theta):
        preds = []
        for row in X:
            preds.append(theta[0] + theta[1] * row[1])
        return np.array(preds)

- exercise: linear_regression
  function: predict
  bug: "The built-in sum adds down the rows, giving one number for each column."
  line: 6
  code: |
    import numpy as np


    def predict(X, theta):
        weighted = X * theta
        return sum(weighted)

- exercise: linear_regression
  function: compute_cost
  bug: "m is taken from the length of theta rather than the number of examples."
  line: 5
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(theta)
        h = predict(X, theta)
        J = 1 / (2 * m) * np.sum((h - y) ** 2)
        return J

- exercise: linear_regression
  function: compute_cost
  bug: "MATLAB's e'*e is copied with *, which multiplies entry by entry and gives a vector."
  line: 7
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(y);
        e = X @ theta - y;
        J = (e.T * e) / (2 * m);
        return J

- exercise: linear_regression
  function: compute_cost
  bug: "The norm of the errors is used without being squared."
  line: 6
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        residuals = predict(X, theta) - y
        sse = np.linalg.norm(residuals)
        return sse / (2 * len(y))

- exercise: linear_regression
  function: gradient_step
  bug: "The sum has no axis, so all the partial derivatives are added into one number used for every parameter."
  line: 7
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m = X.shape[0]
        err = predict(X, theta) - y
        grad = np.sum(X * err.reshape(-1, 1)) / m
        return theta - alpha * grad

- exercise: linear_regression
  function: gradient_step
  bug: "The new theta is created as an integer array, so the updated values are truncated."
  line: 6
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        n = len(theta)
        temp = np.array([0] * n)
        errors = predict(X, theta) - y
        for j in range(n):
            temp[j] = theta[j] - alpha * np.mean(errors * X[:, j])
        return temp

- exercise: linear_regression
  function: gradient_step
  bug: "The division by m is inside the loop over examples, so earlier terms are divided again and again."
  line: 10
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        grad = np.zeros(n)
        for i in range(m):
            error = X[i] @ theta - y[i]
            grad = grad + error * X[i]
            grad = grad / m
        return theta - alpha * grad

- exercise: linear_regression
  function: gradient_step
  bug: "The loop skips column 0, so the intercept is never updated."
  line: 8
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        new = theta.copy()
        diff = predict(X, theta) - y
        # column 0 is only ones, so start with the features
        for j in range(1, X.shape[1]):
            new[j] -= alpha * (diff @ X[:, j]) / len(y)
        return new

- exercise: linear_regression
  function: gradient_descent
  bug: "Every step starts from the original theta, so the descent never gets beyond one step."
  line: 8
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        history = np.zeros(steps)
        current = theta.copy()
        for k in range(steps):
            current = gradient_step(X, y, theta, alpha)
            history[k] = compute_cost(X, y, current)
        return current, history

- exercise: linear_regression
  function: gradient_descent
  bug: "The result of gradient_step is treated as a gradient although it is already the new theta."
  line: 7
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        costs = []
        for _ in range(steps):
            theta = theta - alpha * gradient_step(X, y, theta, alpha)
            costs.append(compute_cost(X, y, theta))
        return theta, np.array(costs)

- exercise: linear_regression
  function: gradient_descent
  bug: "The history is preallocated with zeros and then appended to, so it has twice the length."
  line: null
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        J_history = np.zeros(steps)
        for it in range(steps):
            theta = gradient_step(X, y, theta, alpha)
            J = compute_cost(X, y, theta)
            J_history = np.append(J_history, J)
        return theta, J_history

- exercise: convergence
  function: cost_surface
  bug: "zip walks only the diagonal of the grid instead of every pair."
  line: null
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        J = np.zeros((len(intercepts), len(slopes)))
        for i, j in zip(range(len(intercepts)), range(len(slopes))):
            err = X @ np.array([intercepts[i], slopes[j]]) - y
            J[i, j] = err @ err / (2 * len(y))
        return J

- exercise: convergence
  function: cost_surface
  bug: "The feature is read from column 0, which is the column of ones."
  line: 5
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        size = X[:, 0]
        grid = []
        for b in intercepts:
            row = []
            for w in slopes:
                row.append(np.mean((b + w * size - y) ** 2) / 2)
            grid.append(row)
        return np.array(grid)

- exercise: convergence
  function: cost_surface
  bug: "The shape is passed to np.zeros as two arguments, as in MATLAB."
  line: 6
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        m = len(y)
        J_vals = np.zeros(len(intercepts), len(slopes))
        for i in range(len(intercepts)):
            for j in range(len(slopes)):
                t = np.array([intercepts[i], slopes[j]])
                J_vals[i, j] = np.sum((X @ t - y) ** 2) / (2 * m)
        return J_vals

- exercise: convergence
  function: numerical_gradient
  bug: "The chained assignment makes up and down the same array, so the nudges cancel and the gradient is zero."
  line: 10
  code: |
    import numpy as np


    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        grad = np.zeros(len(theta))
        for j in range(len(theta)):
            up = down = theta.copy()
            up[j] += EPSILON
            down[j] -= EPSILON
            grad[j] = (f(up) - f(down)) / (2 * EPSILON)
        return grad

- exercise: convergence
  function: numerical_gradient
  bug: "The copy is lowered by only one EPSILON after being raised, so it is back at theta and the slope is halved."
  line: 13
  code: |
    import numpy as np


    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        result = []
        for j in range(theta.size):
            t = theta.copy()
            t[j] += EPSILON
            high = f(t)
            t[j] -= EPSILON
            low = f(t)
            result.append((high - low) / (2 * EPSILON))
        return np.array(result)

- exercise: convergence
  function: theta_converged
  bug: "It compares the lengths of the two vectors instead of taking the length of their difference."
  line: 5
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        moved = abs(np.linalg.norm(new) - np.linalg.norm(old))
        return bool(moved < tolerance)

- exercise: convergence
  function: theta_converged
  bug: "The square root is taken of each term before summing, which gives the Manhattan distance."
  line: 5
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        dist = np.sum(np.sqrt((new - old) ** 2))
        if dist < tolerance:
            return True
        return False

- exercise: convergence
  function: cost_converged
  bug: "The closing bracket is misplaced, so abs is applied to the comparison and not to the change."
  line: 5
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        if abs(new - old < tolerance):
            return True
        else:
            return False

- exercise: convergence
  function: minimize
  bug: "The old theta is saved only once, so the test measures the distance from the start rather than the last step."
  line: null
  code: |
    import numpy as np


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        before = theta.copy()
        count = 0
        while count < max_steps:
            theta = theta - alpha * gradient(theta)
            count += 1
            if theta_converged(before, theta, tolerance):
                break
        return theta, count

- exercise: convergence
  function: minimize
  bug: "The loop condition uses or instead of and, so it goes on until it has both converged and reached max_steps."
  line: 7
  code: |
    import numpy as np


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        steps = 0
        done = False
        while not done or steps < max_steps:
            new_theta = theta - alpha * gradient(theta)
            done = theta_converged(theta, new_theta, tolerance)
            theta = new_theta
            steps = steps + 1
        return theta, steps

- exercise: convergence
  function: minimize
  bug: "There is no return after the loop, so it returns None when max_steps is reached."
  line: null
  code: |
    import numpy as np


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        for step in range(1, max_steps + 1):
            nxt = theta - alpha * gradient(theta)
            if theta_converged(theta, nxt, tolerance):
                return nxt, step
            theta = nxt

- exercise: convergence
  function: diagnose_rate
  bug: "The loop starts at 0, so the first cost is compared with the last one and a falling run looks diverging."
  line: 7
  code: |
    import numpy as np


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
  bug: "any() is applied before the comparison, so any change at all counts as a rise."
  line: 7
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        changes = np.diff(history)
        broken = not np.isfinite(history).all()
        rose = changes.any() >= tolerance
        if broken or rose:
            return "diverging"
        elif cost_converged(history[-2], history[-1], tolerance):
            return "converged"
        else:
            return "slow"

- exercise: normal_equation
  function: add_intercept
  bug: "The position and the value are swapped in np.insert, so a column of zeros goes in at position 1."
  line: 5
  code: |
    import numpy as np


    def add_intercept(X):
        design = np.insert(X, 1, 0, axis=1)
        return design

- exercise: normal_equation
  function: add_intercept
  bug: "ones_like makes as many columns of ones as X has columns."
  line: 5
  code: |
    import numpy as np


    def add_intercept(X):
        ones = np.ones_like(X)
        return np.hstack((ones, X))

- exercise: normal_equation
  function: add_intercept
  bug: "The copy loop starts at column 1 and does not shift, so the first feature is lost and the last column stays ones."
  line: null
  code: |
    import numpy as np


    def add_intercept(X):
        m, n = X.shape
        D = np.ones((m, n + 1))
        for i in range(m):
            for j in range(1, n):
                D[i][j] = X[i][j]
        return D

- exercise: normal_equation
  function: normal_equation
  bug: "The power -1 takes the reciprocal of each entry, not the matrix inverse."
  line: 6
  code: |
    import numpy as np


    def normal_equation(X, y):
        XtX = X.T @ X
        XtX_inv = XtX ** -1
        return XtX_inv @ X.T @ y

- exercise: normal_equation
  function: normal_equation
  bug: "lstsq returns a tuple of four things, and the whole tuple is returned as theta."
  line: 6
  code: |
    import numpy as np


    def normal_equation(X, y):
        # like X \ y in Octave
        theta = np.linalg.lstsq(X, y, rcond=None)
        return theta

- exercise: normal_equation
  function: normal_equation
  bug: "Only one side of the equation is divided by m, so theta is m times too large."
  line: 6
  code: |
    import numpy as np


    def normal_equation(X, y):
        m = len(y)
        A = X.T @ X / m
        b = X.T @ y
        return np.linalg.solve(A, b)

- exercise: normal_equation
  function: standardize
  bug: "Missing brackets mean that only the mean is divided by the standard deviation."
  line: 9
  code: |
    import numpy as np


    def standardize(X):
        Z = np.zeros(X.shape)
        for j in range(X.shape[1]):
            col = X[:, j]
            if col.max() != col.min():
                Z[:, j] = col - col.mean() / col.std()
        return Z

- exercise: normal_equation
  function: standardize
  bug: "It uses break instead of continue at a constant column, so all later columns stay zero."
  line: 9
  code: |
    import numpy as np


    def standardize(X):
        out = np.zeros_like(X)
        for j in range(X.shape[1]):
            feature = X[:, j]
            if np.all(feature == feature[0]):
                break  # nothing to do for this one
            out[:, j] = (feature - np.mean(feature)) / np.std(feature)
        return out

- exercise: normal_equation
  function: standardize
  bug: "The whole vector of standard deviations is tested in an if, which raises an error with several columns."
  line: null
  code: |
    import numpy as np


    def standardize(X):
        mu = np.mean(X, axis=0)
        sd = np.std(X, axis=0)
        if sd == 0:
            sd = 1
        return (X - mu) / sd

- exercise: normal_equation
  function: standardize
  bug: "The 1/m is outside the square root in the hand-written standard deviation."
  line: 7
  code: |
    import numpy as np


    def standardize(X):
        m = X.shape[0]
        centred = X - X.mean(axis=0)
        s = np.sqrt(np.sum(centred ** 2, axis=0)) / m
        s[s < 1e-12] = np.inf
        return centred / s

- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: "Sigma is put under the square root in the constant term."
  line: 7
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = len(y)
        r = y - X @ theta
        first = -m * np.log(np.sqrt(2 * np.pi * sigma))
        second = np.sum(r ** 2) / (2 * sigma ** 2)
        return first - second

- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: "The second term stands on its own line with no continuation, so it is computed and discarded."
  line: null
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = X.shape[0]
        sse = np.sum((y - X @ theta) ** 2)
        ll = -m * np.log(np.sqrt(2 * np.pi) * sigma)
        - sse / (2 * sigma ** 2)
        return ll

- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: "The sum of logs starts at 1, left over from a version that multiplied densities."
  line: 7
  code: |
    import math

    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        L = 1
        for row, target in zip(X, y):
            mean = np.dot(row, theta)
            # L *= density   (underflowed)
            L += -math.log(math.sqrt(2 * math.pi) * sigma) - (target - mean) ** 2 / (2 * sigma ** 2)
        return L

- exercise: stochastic_descent
  function: sgd_epoch
  bug: "The error is computed from the theta passed in, not from the running copy."
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        w = theta.copy()
        for xi, yi in zip(X, y):
            error = np.dot(theta, xi) - yi
            w -= alpha * error * xi
        return w

- exercise: stochastic_descent
  function: sgd_epoch
  bug: "The update is outside the loop, so only the last row makes a step."
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for i in range(len(y)):
            row = X[i]
            err = row @ theta - y[i]
        theta = theta - alpha * err * row
        return theta

- exercise: stochastic_descent
  function: sgd_epoch
  bug: "The prediction is an entry-by-entry product that is never summed."
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        m = X.shape[0]
        for i in range(m):
            x = X[i, :]
            h = theta.T * x
            theta = theta - alpha * (h - y[i]) * x
        return theta

- exercise: stochastic_descent
  function: sgd_epoch
  bug: "The loop stops at m - 1, so the last row is never used."
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        m = len(X)
        t = np.array(theta)
        for i in range(0, m - 1):  # rows 0 to m-1
            t = t - alpha * (X[i].dot(t) - y[i]) * X[i]
        return t

- exercise: stochastic_descent
  function: sgd_epoch
  bug: "The prediction is not reset for each row, so it accumulates across examples."
  line: null
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        newTheta = list(theta)
        prediction = 0.0
        for i in range(len(X)):
            for j in range(len(newTheta)):
                prediction += newTheta[j] * X[i][j]
            error = prediction - y[i]
            for j in range(len(newTheta)):
                newTheta[j] -= alpha * error * X[i][j]
        return np.array(newTheta)

- exercise: stochastic_descent
  function: sgd_epoch
  bug: "A slice of a numpy array is a view and not a copy, so the caller's theta is changed."
  line: 5
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        params = theta[:]  # make a copy
        for i, row in enumerate(X):
            params -= alpha * (row @ params - y[i]) * row
        return params

- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "The end of the slice is treated as inclusive, so each full batch loses its last row."
  line: 6
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for first in range(0, len(y), batch_size):
            last = first + batch_size - 1
            Xb = X[first:last]
            yb = y[first:last]
            theta = theta - alpha * Xb.T @ (Xb @ theta - yb) / len(yb)
        return theta

- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "The batch number is used as the starting row, so batches overlap and later rows are never reached."
  line: 9
  code: |
    import math

    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        n_batches = math.ceil(len(X) / batch_size)
        for b in range(n_batches):
            rows = slice(b, b + batch_size)
            errors = X[rows] @ theta - y[rows]
            theta = theta - alpha * (errors @ X[rows]) / len(errors)
        return theta

- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "array_split is given the batch size although it expects the number of batches."
  line: 5
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        batches = np.array_split(np.arange(len(y)), batch_size)
        for idx in batches:
            grad = X[idx].T @ (X[idx] @ theta - y[idx]) / len(idx)
            theta = theta - alpha * grad
        return theta

- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "The gradient sum is not reset after a step, so earlier batches leak into later ones."
  line: null
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        total = np.zeros(len(theta))
        count = 0
        for i in range(len(y)):
            total += (X[i] @ theta - y[i]) * X[i]
            count += 1
            if count == batch_size or i == len(y) - 1:
                theta = theta - alpha * total / count
                count = 0
        return theta

- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "The targets are always taken from the start of y rather than from the batch's rows."
  line: 8
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        start = 0
        while start < len(X):
            X_batch = X[start:start + batch_size]
            y_batch = y[:len(X_batch)]
            err = X_batch @ theta - y_batch
            theta = theta - alpha / len(X_batch) * (X_batch.T @ err)
            start += batch_size
        return theta

- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "Each batch is handed to sgd_epoch, which steps after every row instead of once on the batch's mean."
  line: null
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for s in range(0, X.shape[0], batch_size):
            xs, ys = X[s:s + batch_size], y[s:s + batch_size]
            theta = sgd_epoch(xs, ys, theta, alpha / len(ys))
        return theta

- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "np.ceil gives a float, which range does not accept."
  line: 6
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = len(y)
        num_batches = np.ceil(m / batch_size)
        for k in range(num_batches):
            lo = k * batch_size
            hi = min(lo + batch_size, m)
            e = X[lo:hi] @ theta - y[lo:hi]
            theta = theta - alpha * X[lo:hi].T @ e / (hi - lo)
        return theta

- exercise: model_fit
  function: polynomial_features
  bug: "Each column is the square of the one before, so the powers go 1, 2, 4, 8."
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        cols = [np.ones(len(x))]
        power = x
        for d in range(degree):
            cols.append(power)
            power = power * power
        return np.column_stack(cols)

- exercise: model_fit
  function: polynomial_features
  bug: "reshape is used instead of a transpose, which scrambles the entries."
  line: 6
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        powers = np.array([x ** j for j in range(degree + 1)])
        return powers.reshape(len(x), degree + 1)

- exercise: model_fit
  function: polynomial_features
  bug: "Every column is raised to the top degree instead of its own power."
  line: 7
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        P = np.ones((x.size, degree + 1))
        for p in range(1, degree + 1):
            P[:, p] = np.power(x, degree)
        return P

- exercise: model_fit
  function: fit_polynomial
  bug: "The features are built with degree + 1, which gives one coefficient too many."
  line: 6
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        n = degree + 1
        X = polynomial_features(x, n)
        return np.linalg.solve(X.T @ X, X.T @ y)

- exercise: model_fit
  function: fit_polynomial
  bug: "The right-hand side uses the raw vector x rather than the design matrix X."
  line: 7
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        left = X.T @ X
        right = x.T @ y
        theta = np.linalg.solve(left, right)
        return theta

- exercise: model_fit
  function: polynomial_cost
  bug: "It refits the polynomial on the given data instead of scoring the given theta."
  line: 7
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        degree = len(theta) - 1
        X = polynomial_features(x, degree)
        y_hat = X @ fit_polynomial(x, y, degree)
        return np.mean((y_hat - y) ** 2) / 2

- exercise: model_fit
  function: polynomial_cost
  bug: "The power is applied to the coefficient as well as to x."
  line: 7
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        h = np.zeros(len(x))
        for j, coef in enumerate(theta):
            h += (coef * x) ** j
        return np.sum((h - y) ** 2) / (2 * len(x))

- exercise: model_fit
  function: choose_degree
  bug: "The best cost is never updated, so the last degree always wins."
  line: null
  code: |
    import numpy as np


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        best_cost = float("inf")
        best_degree = None
        for d in degrees:
            theta = fit_polynomial(x_train, y_train, d)
            cost = polynomial_cost(x_val, y_val, theta)
            if cost < best_cost:
                best_degree = d
        return best_degree

- exercise: model_fit
  function: choose_degree
  bug: "min of a dictionary gives its smallest key, not the key with the smallest value."
  line: 10
  code: |
    import numpy as np


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        scores = {}
        for deg in degrees:
            model = fit_polynomial(x_train, y_train, deg)
            scores[deg] = polynomial_cost(x_val, y_val, model)
        # print(scores)
        return min(scores)

- exercise: model_fit
  function: choose_degree
  bug: "The lowest cost starts at 0, so no degree ever beats it and the first is returned."
  line: 6
  code: |
    import numpy as np


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        winner = degrees[0]
        lowest = 0
        for degree in degrees:
            J = polynomial_cost(x_val, y_val, fit_polynomial(x_train, y_train, degree))
            if J < lowest:
                lowest = J
                winner = degree
        return winner

- exercise: model_fit
  function: learning_curve
  bug: "The training set is overwritten by its first slice, so it never grows for the later sizes."
  line: null
  code: |
    import numpy as np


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
  bug: "Both names refer to one array, so the validation costs overwrite the training costs."
  line: 5
  code: |
    import numpy as np


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        train_costs = val_costs = np.zeros(len(sizes))
        for i, s in enumerate(sizes):
            th = fit_polynomial(x_train[:s], y_train[:s], degree)
            train_costs[i] = polynomial_cost(x_train[:s], y_train[:s], th)
            val_costs[i] = polynomial_cost(x_val, y_val, th)
        return train_costs, val_costs

- exercise: model_fit
  function: learning_curve
  bug: "The results are stored at the size rather than at its position in the list."
  line: null
  code: |
    import numpy as np


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        error_train = np.zeros(len(sizes))
        error_val = np.zeros(len(sizes))
        for s in sizes:
            xs = x_train[0:s]
            ys = y_train[0:s]
            theta = fit_polynomial(xs, ys, degree)
            error_train[s] = polynomial_cost(xs, ys, theta)
            error_val[s] = polynomial_cost(x_val, y_val, theta)
        return error_train, error_val

- exercise: locally_weighted
  function: lwr_weights
  bug: "Only column 1 enters the distance, so further features are ignored."
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        # column 0 is all ones so it adds nothing
        d = (X[:, 1] - x[1]) ** 2
        return np.exp(-d / (2 * tau ** 2))

- exercise: locally_weighted
  function: lwr_weights
  bug: "The 2 is squared together with tau."
  line: 8
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        w = []
        for row in X:
            dist2 = np.sum((row - x) ** 2)
            w.append(np.exp(-dist2 / (2 * tau) ** 2))
        return np.array(w)

- exercise: locally_weighted
  function: lwr_weights
  bug: "The division is outside the exponential."
  line: 7
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        diff = X - x
        d = (diff * diff).sum(axis=1)
        weights = np.exp(-d) / (2 * tau * tau)
        return weights

- exercise: locally_weighted
  function: lwr_weights
  bug: "The loop variable hides the query, so every row is compared with itself and all weights are 1."
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        w = np.zeros(len(X))
        for i, x in enumerate(X):
            delta = X[i] - x
            w[i] = np.exp(-(delta @ delta) / (2 * tau ** 2))
        return w

- exercise: locally_weighted
  function: lwr_weights
  bug: "The one-row formula is applied to the whole table, giving an m by m matrix instead of its diagonal."
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        D = X - x
        sq_dist = D @ D.T
        return np.exp(sq_dist / (-2.0 * tau ** 2))

- exercise: locally_weighted
  function: lwr_weights
  bug: "The distance is already squared and is squared a second time."
  line: 10
  code: |
    import numpy as np


    def _sqdist(a, b):
        return np.sum((a - b) ** 2)


    def lwr_weights(X, x, tau):
        dist = np.array([_sqdist(r, x) for r in X])
        return np.exp(-dist ** 2 / (2 * tau ** 2))

- exercise: locally_weighted
  function: lwr_predict
  bug: "Both X and y are scaled by the weights before least squares, so the weights are in effect squared."
  line: null
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        Xw = X * w[:, None]
        yw = y * w
        theta = np.linalg.solve(Xw.T @ Xw, Xw.T @ yw)
        return float(x @ theta)

- exercise: locally_weighted
  function: lwr_predict
  bug: "The prediction uses the last training row left from the loop instead of the query."
  line: 14
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        n = len(x)
        A = np.zeros((n, n))
        b = np.zeros(n)
        for i in range(len(y)):
            xi = X[i]
            A += w[i] * np.outer(xi, xi)
            b += w[i] * y[i] * xi
        theta = np.linalg.solve(A, b)
        return theta @ xi

- exercise: locally_weighted
  function: lwr_predict
  bug: "W is filled one whole row at a time instead of only on its diagonal."
  line: 9
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        m = X.shape[0]
        weights = lwr_weights(X, x, tau)
        W = np.eye(m)
        for i in range(m):
            W[i] = weights[i]
        theta = np.linalg.pinv(X.T @ W @ X) @ X.T @ W @ y
        return x @ theta

- exercise: locally_weighted
  function: lwr_predict
  bug: "It returns the intercept of the local fit, although the data was not centred on the query."
  line: 8
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        beta = np.linalg.solve(X.T @ W @ X, X.T @ W @ y)
        print("coefficients:", beta)
        return beta[0]  # need one number

- exercise: locally_weighted
  function: lwr_predict
  bug: "The two arguments of np.linalg.solve are in the wrong order."
  line: 9
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        lhs = X.T.dot(W).dot(X)
        rhs = X.T.dot(W).dot(y)
        # theta = rhs / lhs
        theta = np.linalg.solve(rhs, lhs)
        return theta.dot(x)

- exercise: locally_weighted
  function: lwr_predict
  bug: "The inverse is multiplied entry by entry with the right-hand side, and the final sum hides the wrong shape."
  line: 7
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        inverse = np.linalg.inv(X.T @ W @ X)
        theta = inverse * (X.T @ W @ y)
        return np.sum(theta * x)

- exercise: locally_weighted
  function: lwr_predict
  bug: "It fits one unweighted line and then takes a weighted average of its fitted values."
  line: null
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        theta = np.linalg.solve(X.T @ X, X.T @ y)
        fitted = X @ theta
        w = lwr_weights(X, x, tau)
        # near points count the most
        return np.sum(w * fitted) / np.sum(w)

- exercise: logistic_regression
  function: sigmoid
  bug: "The denominator has no brackets, so it computes 1 plus e to the minus z."
  line: 6
  code: |
    import numpy as np


    def sigmoid(z):
        e = np.exp(-z)
        return 1 / 1 + e

- exercise: logistic_regression
  function: sigmoid
  bug: "The minus sign is outside the exponential."
  line: 5
  code: |
    import numpy as np


    def sigmoid(z):
        denominator = 1.0 + -np.exp(z)
        g = 1.0 / denominator
        return g

- exercise: logistic_regression
  function: sigmoid_derivative
  bug: "The multiplication sign is left out as in the formula, so g is called like a function."
  line: 6
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        g = sigmoid(z)
        return g(1 - g)

- exercise: logistic_regression
  function: sigmoid_derivative
  bug: "It takes the sigmoid of 1 - z instead of 1 minus the sigmoid of z."
  line: 6
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        left = sigmoid(z)
        right = sigmoid(1 - z)
        return left * right

- exercise: logistic_regression
  function: log_likelihood
  bug: "It uses 1 - log(h) in place of log(1 - h)."
  line: 7
  code: |
    import numpy as np


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        pos = y * np.log(h)
        neg = (1 - y) * (1 - np.log(h))
        return np.sum(pos + neg)

- exercise: logistic_regression
  function: log_likelihood
  bug: "It chooses the branch by the predicted class rather than the true label."
  line: 8
  code: |
    import numpy as np


    def log_likelihood(X, y, theta):
        ll = 0
        for i in range(len(y)):
            p = sigmoid(np.dot(X[i], theta))
            if p >= 0.5:
                ll += np.log(p)
            else:
                ll += np.log(1 - p)
        return ll

- exercise: logistic_regression
  function: logistic_cost
  bug: "The minus sign applies only to the first of the two terms."
  line: 7
  code: |
    import numpy as np


    def logistic_cost(X, y, theta):
        m = len(y)
        h = sigmoid(X.dot(theta))
        total = -y.dot(np.log(h)) + (1 - y).dot(np.log(1 - h))
        return total / m

- exercise: logistic_regression
  function: logistic_gradient
  bug: "The label is subtracted inside the sigmoid."
  line: 6
  code: |
    import numpy as np


    def logistic_gradient(X, y, theta):
        m = X.shape[0]
        error = sigmoid(X @ theta - y)
        return (1 / m) * X.T @ error

- exercise: logistic_regression
  function: logistic_gradient
  bug: "It uses the hard classes instead of the probabilities as h."
  line: 5
  code: |
    import numpy as np


    def logistic_gradient(X, y, theta):
        h = classify(X, theta)
        grad = []
        for j in range(len(theta)):
            grad.append(np.mean((h - y) * X[:, j]))
        return np.array(grad)

- exercise: logistic_regression
  function: fit_logistic
  bug: "The gradient is computed once before the loop and reused for every step."
  line: null
  code: |
    import numpy as np


    def fit_logistic(X, y, theta, alpha, steps):
        w = np.copy(theta)
        grad = logistic_gradient(X, y, w)
        for epoch in range(steps):
            w = w - alpha * grad
        return w

- exercise: logistic_regression
  function: fit_logistic
  bug: "The gradient is already a mean and is divided by m again."
  line: 8
  code: |
    import numpy as np


    def fit_logistic(X, y, theta, alpha, steps):
        m = len(y)
        i = 0
        while i < steps:
            theta = theta - (alpha / m) * logistic_gradient(X, y, theta)
            i += 1
        return theta

- exercise: logistic_regression
  function: classify
  bug: "The probabilities are cast to int before the comparison, so nearly every row is class 0."
  line: 5
  code: |
    import numpy as np


    def classify(X, theta):
        probs = sigmoid(X @ theta).astype(int)
        return np.where(probs >= 0.5, 1, 0)

- exercise: logistic_regression
  function: classify
  bug: "np.where with only a condition returns the positions of the positive rows, not a class for each row."
  line: 6
  code: |
    import numpy as np


    def classify(X, theta):
        h = sigmoid(np.matmul(X, theta))
        labels = np.where(h >= 0.5)[0]
        return labels

- exercise: perceptron
  function: Perceptron
  bug: "predict overwrites the scores in two passes, so the zeros of the first pass become ones in the second."
  line: null
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            s = X @ self.theta
            s[s < 0] = 0
            s[s >= 0] = 1
            return s

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for xi, yi in zip(X, y):
                    h = 1 if xi @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (yi - h) * xi
            return self

- exercise: perceptron
  function: Perceptron
  bug: "fit learns in a local variable and never stores the result in self.theta."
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
            w = self.theta
            for epoch in range(self.epochs):
                for i in range(len(X)):
                    guess = int(np.dot(w, X[i]) >= 0)
                    w = w + self.alpha * (y[i] - guess) * X[i]
            return self

- exercise: perceptron
  function: Perceptron
  bug: "The zip iterator is made once and is used up after the first epoch."
  line: null
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.where(X.dot(self.theta) >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(len(X[0]))
            data = zip(X, y)
            for e in range(self.epochs):
                for features, label in data:
                    self.theta += self.alpha * (label - self.predict(features)) * features
            return self

- exercise: perceptron
  function: Perceptron
  bug: "The starting theta is compared with == None, which gives an array and raises an error when a theta was given."
  line: 16
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = X @ self.theta
            return np.array([1 if s >= 0 else 0 for s in scores])

        def fit(self, X, y):
            m, n = X.shape
            if self.theta == None:
                self.theta = np.zeros(n)
            for _ in range(self.epochs):
                for i in range(m):
                    h = self.predict(X[i:i + 1])[0]
                    self.theta = self.theta + self.alpha * (y[i] - h) * X[i]
            return self

- exercise: perceptron
  function: Perceptron
  bug: "The loops are nested the wrong way round, so each row is repeated for all epochs before the next row."
  line: null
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
            for row, target in zip(X, y):
                for _ in range(self.epochs):
                    mistake = target - self.predict(row)
                    self.theta = self.theta + self.alpha * mistake * row
            return self

- exercise: perceptron
  function: Perceptron
  bug: "A correct row breaks out of the epoch instead of going on to the next row."
  line: 20
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return (np.dot(X, self.theta) >= 0).astype(float)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for ep in range(self.epochs):
                for i in range(X.shape[0]):
                    pred = self.predict(X)[i]
                    if pred == y[i]:
                        break  # right, nothing changes
                    self.theta += self.alpha * (y[i] - pred) * X[i]
            return self

- exercise: perceptron
  function: Perceptron
  bug: "The intercept is updated on its own and then again as part of the whole vector."
  line: 20
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.where(X @ self.theta >= 0.0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for xi, target in zip(X, y):
                    update = self.alpha * (target - self.predict(xi))
                    self.theta += update * xi
                    self.theta[0] += update  # bias
            return self

- exercise: perceptron
  function: Perceptron
  bug: "The helper method has no self parameter, so calling it raises a TypeError."
  line: 10
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def _step(z):
            if z >= 0:
                return 1
            return 0

        def predict(self, X):
            return np.array([self._step(row @ self.theta) for row in X])

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for i in range(len(y)):
                    out = self._step(X[i] @ self.theta)
                    self.theta = self.theta + self.alpha * (y[i] - out) * X[i]
            return self

- exercise: perceptron
  function: Perceptron
  bug: "The row counter is not reset for each epoch, so only the first epoch does anything."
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
            epoch = 0
            i = 0
            while epoch < self.epochs:
                while i < len(y):
                    yHat = self.predict(X[i])
                    self.theta = self.theta + self.alpha * (y[i] - yHat) * X[i]
                    i += 1
                epoch += 1
            return self

- exercise: perceptron
  function: Perceptron
  bug: "The early stop looks only at the last row's error, so training ends while other rows are still wrong."
  line: null
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            z = X @ self.theta
            return np.where(z < 0, 0, 1)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for epoch in range(self.epochs):
                for x, label in zip(X, y):
                    error = label - self.predict(x)
                    self.theta = self.theta + self.alpha * error * x
                if error == 0:  # no more mistakes
                    break
            return self

- exercise: perceptron
  function: Perceptron
  bug: "The zero start is an integer array, so fractional updates are truncated."
  line: 19
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            result = []
            for row in X:
                result.append(1 if np.dot(row, self.theta) >= 0 else 0)
            return np.array(result)

        def fit(self, X, y):
            m, n = X.shape
            if self.theta is None:
                self.theta = np.full(n, 0)
            for _ in range(self.epochs):
                for i in range(m):
                    d = y[i] - self.predict(X[[i]])[0]
                    for j in range(n):
                        self.theta[j] = self.theta[j] + self.alpha * d * X[i, j]
            return self

- exercise: perceptron
  function: Perceptron
  bug: "Missing brackets in the update mean that only the prediction is multiplied by the row."
  line: 19
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.heaviside(X @ self.theta, 1)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for t in range(self.epochs):
                for i in range(len(X)):
                    h = self.predict(X[i])
                    self.theta = self.theta + self.alpha * (y[i] - h * X[i])
                # print(t, self.theta)
            return self

- exercise: perceptron
  function: Perceptron
  bug: "return self is inside the epoch loop, so fit stops after one epoch."
  line: 24
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            activation = np.sum(X * self.theta, axis=1)
            return (activation >= 0).astype(int)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for k in range(len(y)):
                    score = X[k] @ self.theta
                    if score >= 0 and y[k] == 0:
                        self.theta = self.theta - self.alpha * X[k]
                    elif score < 0 and y[k] == 1:
                        self.theta = self.theta + self.alpha * X[k]
                return self

- exercise: tumour_classifier
  function: fit_predict
  bug: "The nearest neighbours' row numbers are averaged instead of their labels."
  line: 10
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k = 5
        preds = []
        for t in X_test:
            d = np.sum((X_train - t) ** 2, axis=1)
            nearest = np.argsort(d)[:k]
            vote = np.mean(nearest)
            preds.append(1 if vote > 0.5 else 0)
        return np.array(preds)

- exercise: tumour_classifier
  function: fit_predict
  bug: "The class means have no axis, so each centroid is one number, which fails when some columns are reversed."
  line: 5
  code: |
    import numpy as np


    def _centre(rows):
        return np.mean(rows)


    def fit_predict(X_train, y_train, X_test):
        c0 = _centre(X_train[y_train == 0])
        c1 = _centre(X_train[y_train == 1])
        d0 = ((X_test - c0) ** 2).sum(axis=1)
        d1 = ((X_test - c1) ** 2).sum(axis=1)
        return (d1 < d0).astype(int)

- exercise: tumour_classifier
  function: fit_predict
  bug: "The model is trained on standardized rows but applied to raw test rows."
  line: 11
  code: |
    import numpy as np


    def _sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def fit_predict(X_train, y_train, X_test):
        mu, sd = X_train.mean(axis=0), X_train.std(axis=0)
        A = np.c_[np.ones(len(X_train)), (X_train - mu) / sd]
        B = np.c_[np.ones(len(X_test)), X_test]
        theta = np.zeros(A.shape[1])
        for _ in range(500):
            theta -= 0.3 * A.T @ (_sigmoid(A @ theta) - y_train) / len(A)
        return (_sigmoid(B @ theta) >= 0.5).astype(int)

- exercise: tumour_classifier
  function: fit_predict
  bug: "The column of ones is first in training but last in the test rows, so the weights meet the wrong columns."
  line: 7
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        m = len(X_train)
        Xtr = np.hstack([np.ones((m, 1)), X_train])
        Xte = np.hstack([X_test, np.ones((len(X_test), 1))])
        # least squares on the labels, then cut at one half
        w = np.linalg.solve(Xtr.T @ Xtr, Xtr.T @ y_train)
        return np.where(Xte @ w >= 0.5, 1, 0)

- exercise: tumour_classifier
  function: fit_predict
  bug: "The list of distances is not cleared for each test row, so neighbours of earlier rows keep voting."
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        answers = []
        pairs = []
        for tumour in X_test:
            dist = np.linalg.norm(X_train - tumour, axis=1)
            for i in np.argsort(dist)[:7]:
                pairs.append((dist[i], y_train[i]))
            pairs.sort()
            votes = [label for _, label in pairs[:7]]
            answers.append(1 if sum(votes) >= 4 else 0)
        return np.array(answers)

- exercise: tumour_classifier
  function: fit_predict
  bug: "np.bincount is given float labels and raises a TypeError."
  line: 10
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        K = 9
        y_pred = np.zeros(len(X_test))
        for i in range(len(X_test)):
            distances = np.sqrt(((X_train - X_test[i]) ** 2).sum(1))
            idx = distances.argsort()[:K]
            y_pred[i] = np.bincount(y_train[idx]).argmax()
        return y_pred

- exercise: tumour_classifier
  function: fit_predict
  bug: "The sums of both classes are divided by the number of all training rows, not by each class's own count."
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        m, n = X_train.shape
        sums = np.zeros((2, n))
        for i in range(m):
            sums[int(y_train[i])] += X_train[i]
        centroids = sums / m
        out = []
        for row in X_test:
            out.append(np.argmin(np.sum((centroids - row) ** 2, axis=1)))
        return np.array(out)

- exercise: tumour_classifier
  function: fit_predict
  bug: "The distances are sorted before argsort, so the neighbours are always the first training rows."
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        result = np.empty(X_test.shape[0], dtype=int)
        for i, q in enumerate(X_test):
            d = np.sum(np.square(X_train - q), axis=1)
            d = np.sort(d)
            closest = np.argsort(d)[:5]
            result[i] = round(y_train[closest].mean())
        return result

- exercise: tumour_classifier
  function: fit_predict
  bug: "The distances are laid out with a column for each training row, but argmin runs down the test rows."
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        # 1 nearest neighbour
        diff = X_test[:, None, :] - X_train[None, :, :]
        D = (diff ** 2).sum(axis=2)
        best = D.argmin(axis=0)
        return y_train[best]

- exercise: tumour_classifier
  function: fit_predict
  bug: "The probability is compared with 0 instead of 0.5, so every tumour is class 1."
  line: 17
  code: |
    import numpy as np


    def _prep(X, mean, std):
        return np.column_stack((np.ones(len(X)), (X - mean) / std))


    def fit_predict(X_train, y_train, X_test):
        mean = np.mean(X_train, axis=0)
        std = np.std(X_train, axis=0)
        X = _prep(X_train, mean, std)
        theta = np.zeros(X.shape[1])
        for step in range(1000):
            h = 1 / (1 + np.exp(-X @ theta))
            theta = theta - 0.1 * X.T @ (h - y_train) / len(X)
        p = 1 / (1 + np.exp(-_prep(X_test, mean, std) @ theta))
        return (p >= 0).astype(int)

- exercise: tumour_classifier
  function: fit_predict
  bug: "The column of ones is added before standardizing, so it is divided by zero and everything becomes NaN."
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        train = np.insert(X_train, 0, 1, axis=1)
        test = np.insert(X_test, 0, 1, axis=1)
        mu = train.mean(0)
        sigma = train.std(0)
        train = (train - mu) / sigma
        test = (test - mu) / sigma
        w = np.zeros(train.shape[1])
        for i in range(400):
            p = 1 / (1 + np.exp(-(train @ w)))
            w = w - 0.5 * (train.T @ (p - y_train)) / len(p)
        return (test @ w >= 0) * 1

- exercise: tumour_classifier
  function: fit_predict
  bug: "The loop reads its rows from the training set, so it predicts the first training rows and not the test rows."
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        benign = X_train[y_train == 0].mean(axis=0)
        malignant = X_train[y_train == 1].mean(axis=0)
        predictions = np.zeros(len(X_test))
        for i in range(len(X_test)):
            sample = X_train[i]
            if np.linalg.norm(sample - malignant) < np.linalg.norm(sample - benign):
                predictions[i] = 1
        return predictions

- exercise: tumour_classifier
  function: fit_predict
  bug: "most_common gives a (label, count) pair and the whole pair is stored as the prediction."
  line: 11
  code: |
    from collections import Counter

    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        labels = []
        for point in X_test:
            order = np.argsort(np.abs(X_train - point).sum(axis=1))
            tally = Counter(y_train[order[:5]])
            labels.append(tally.most_common(1)[0])
        return np.array(labels)

- exercise: clustering
  function: assign_clusters
  bug: "The best distance is set once and not reset for each example."
  line: null
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        clusters = np.zeros(len(X), dtype=int)
        best = np.inf
        for i in range(len(X)):
            for j in range(len(centroids)):
                d = np.sum((X[i] - centroids[j]) ** 2)
                if d < best:
                    best = d
                    clusters[i] = j
        return clusters

- exercise: clustering
  function: assign_clusters
  bug: "The differences are summed before squaring, so opposite signs cancel."
  line: 7
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        labels = []
        for point in X:
            dists = [np.sum(point - c) ** 2 for c in centroids]
            labels.append(dists.index(min(dists)))
        return np.array(labels)

- exercise: clustering
  function: assign_clusters
  bug: "The number of clusters is read from the number of columns of centroids."
  line: 6
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        m = X.shape[0]
        K = centroids.shape[1]
        D = np.zeros((m, K))
        for j in range(K):
            D[:, j] = np.linalg.norm(X - centroids[j], axis=1)
        return np.argmin(D, axis=1)

- exercise: clustering
  function: assign_clusters
  bug: "The running sum is overwritten, so only the last feature decides the distance."
  line: 7
  code: |
    import numpy as np


    def _distance(p, q):
        total = 0
        for f in range(len(p)):
            total = (p[f] - q[f]) ** 2
        return total ** 0.5


    def assign_clusters(X, centroids):
        return np.array([np.argmin([_distance(x, mu) for mu in centroids]) for x in X])

- exercise: clustering
  function: assign_clusters
  bug: "Each centroid is compared with the first one's distance, because the smallest distance is never updated."
  line: null
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        idx = []
        for x in X:
            nearest = 0
            minDist = np.linalg.norm(x - centroids[0])
            for j in range(1, len(centroids)):
                if np.linalg.norm(x - centroids[j]) < minDist:
                    nearest = j
            idx.append(nearest)
        return np.array(idx)

- exercise: clustering
  function: update_centroids
  bug: "The sums start from the old centroids instead of from zero."
  line: 5
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        sums = centroids.copy()
        counts = np.zeros(len(centroids))
        for row, c in zip(X, clusters):
            sums[c] += row
            counts[c] += 1
        new = centroids.copy()
        for j in range(len(centroids)):
            if counts[j] > 0:
                new[j] = sums[j] / counts[j]
        return new

- exercise: clustering
  function: update_centroids
  bug: "The length of the boolean mask is used as the cluster's size, which is always m."
  line: 9
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        result = np.array(centroids)
        for j in range(centroids.shape[0]):
            mask = clusters == j
            if mask.any():
                result[j] = X[mask].sum(axis=0) / len(mask)
        return result

- exercise: clustering
  function: update_centroids
  bug: "The emptiness test calls any() on row numbers, so a cluster holding only row 0 counts as empty."
  line: 8
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        mu = centroids.copy()
        for k in range(len(mu)):
            members = np.where(clusters == k)[0]
            if members.any():
                mu[k, :] = np.mean(X[members, :], axis=0)
        return mu

- exercise: clustering
  function: update_centroids
  bug: "All the groups are the same list, so every centroid becomes the mean of all the data."
  line: 5
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        groups = [[]] * len(centroids)
        for i in range(len(X)):
            groups[clusters[i]].append(X[i])
        new_centroids = []
        for j, g in enumerate(groups):
            if len(g) == 0:
                new_centroids.append(centroids[j])
            else:
                new_centroids.append(np.mean(g, axis=0))
        return np.array(new_centroids)

- exercise: clustering
  function: update_centroids
  bug: "The mean has no axis, as with a pandas frame or MATLAB, so each centroid gets one number in every column."
  line: 8
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        moved = np.copy(centroids)
        for label in np.unique(clusters):
            group = X[clusters == label]
            moved[label] = group.mean()
        return moved

- exercise: clustering
  function: kmeans
  bug: "The convergence test comes after the centroids are overwritten, so it always stops after one step."
  line: null
  code: |
    import numpy as np


    def kmeans(X, centroids, steps):
        for _ in range(steps):
            clusters = assign_clusters(X, centroids)
            new_centroids = update_centroids(X, clusters, centroids)
            centroids = new_centroids
            if np.array_equal(new_centroids, centroids):
                break
        return centroids, assign_clusters(X, centroids)

- exercise: clustering
  function: kmeans
  bug: "It stops as soon as any one coordinate is unchanged rather than all of them."
  line: 9
  code: |
    import numpy as np


    def kmeans(X, centroids, steps):
        mu = centroids
        for step in range(steps):
            old = mu
            mu = update_centroids(X, assign_clusters(X, old), old)
            if not (mu != old).all():
                print("converged after", step + 1)
                break
        return mu, assign_clusters(X, mu)

- exercise: clustering
  function: kmeans
  bug: "The result of update_centroids is discarded, so the centroids never move."
  line: 8
  code: |
    import numpy as np


    def kmeans(X, centroids, steps):
        centres = centroids.copy()
        for i in range(steps):
            labels = assign_clusters(X, centres)
            update_centroids(X, labels, centres)
        labels = assign_clusters(X, centres)
        return centres, labels

- exercise: clustering
  function: kmeans
  bug: "The assignment in the loop uses the starting centroids rather than the current ones."
  line: 7
  code: |
    import numpy as np


    def kmeans(X, centroids, steps):
        current = centroids
        for it in range(steps):
            idx = assign_clusters(X, centroids)
            current = update_centroids(X, idx, current)
        idx = assign_clusters(X, current)
        return (current, idx)

- exercise: cocktail_party
  function: whiten
  bug: "The covariance comes from the centred data but the raw X is projected."
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = Xc.T @ Xc / len(X)
        directions, spreads, _ = np.linalg.svd(C)
        projected = X @ directions
        return projected / np.sqrt(spreads)

- exercise: cocktail_party
  function: whiten
  bug: "The columns are scaled before the projection instead of after it."
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        m = X.shape[0]
        centred = X - np.mean(X, axis=0)
        U, S, V = np.linalg.svd(centred.T @ centred / m)
        Z = (centred / np.sqrt(S)) @ U
        return Z

- exercise: cocktail_party
  function: whiten
  bug: "The projected columns are divided by the original microphones' standard deviations."
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(0)
        cov = np.cov(Xc, rowvar=False, bias=True)
        dirs, spreads, _ = np.linalg.svd(cov)
        variances = np.diag(cov)
        return Xc @ dirs / np.sqrt(variances)

- exercise: cocktail_party
  function: whiten
  bug: "The reciprocal is taken of the whole diagonal matrix, so its zeros become infinities."
  line: 9
  code: |
    import numpy as np


    def whiten(X):
        m, n = X.shape
        X0 = X - X.mean(axis=0)
        Sigma = (1 / m) * X0.T @ X0
        [U, S, V] = np.linalg.svd(Sigma)
        D = 1 / np.sqrt(np.diag(S))
        return X0 @ U @ D

- exercise: cocktail_party
  function: whiten
  bug: "The eigenvalues and eigenvectors are unpacked in MATLAB's order, which is the reverse of numpy's."
  line: 7
  code: |
    import numpy as np


    def whiten(X):
        A = X - np.mean(X, axis=0)
        C = np.dot(A.T, A) / A.shape[0]
        V, D = np.linalg.eigh(C)
        return np.dot(A, V) / np.sqrt(D)

- exercise: cocktail_party
  function: whiten
  bug: "The power 1/2 has no brackets, so it divides by half the variance instead of its square root."
  line: 10
  code: |
    import numpy as np


    def whiten(X):
        data = X - X.mean(axis=0)
        C = data.T @ data / len(data)
        directions, spreads, _ = np.linalg.svd(C)
        Z = data @ directions
        for j in range(Z.shape[1]):
            sd = spreads[j] ** 1/2
            Z[:, j] = Z[:, j] / sd
        return Z

- exercise: cocktail_party
  function: whiten
  bug: "It uses the correlation matrix where the covariance matrix is needed."
  line: 6
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = np.corrcoef(Xc.T)
        u, s, vh = np.linalg.svd(C)
        print(s)
        return (Xc @ u) / s ** 0.5

- exercise: cocktail_party
  function: unmix
  bug: "Q is overwritten on each pass of the loop, so it holds only the last sample."
  line: 9
  code: |
    import numpy as np


    def unmix(X):
        Z = whiten(X)
        m, n = Z.shape
        Q = np.zeros((n, n))
        for z in Z:
            Q = np.sum(z ** 2) * np.outer(z, z)
        Q = Q / m
        directions, _, _ = np.linalg.svd(Q)
        return Z @ directions

- exercise: cocktail_party
  function: unmix
  bug: "The squared lengths have no axis, so every sample gets the same weight and Q has no main direction."
  line: 6
  code: |
    import numpy as np


    def unmix(X):
        Z = whiten(X)
        lengths = np.linalg.norm(Z) ** 2
        Q = (lengths * Z.T) @ Z / len(Z)
        U = np.linalg.svd(Q)[0]
        return Z @ U

- exercise: cocktail_party
  function: unmix
  bug: "The squared length is computed as the square of the row's sum."
  line: 8
  code: |
    import numpy as np


    def unmix(X):
        white = whiten(X)
        terms = []
        for i in range(len(white)):
            weight = sum(white[i]) ** 2
            terms.append(weight * np.outer(white[i], white[i]))
        Q = np.mean(terms, axis=0)
        directions, spreads, _ = np.linalg.svd(Q)
        return white @ directions

- exercise: cocktail_party
  function: unmix
  bug: "It projects the white data on Q itself rather than on Q's directions."
  line: 9
  code: |
    import numpy as np


    def unmix(X):
        Z = whiten(X)
        r2 = (Z ** 2).sum(axis=1).reshape(-1, 1)
        Q = (r2 * Z).T @ Z / Z.shape[0]
        directions, spreads, _ = np.linalg.svd(Q)
        sources = Z @ Q
        return sources

- exercise: cocktail_party
  function: unmix
  bug: "The loop over samples runs over the number of columns, so Q uses only the first n rows."
  line: 8
  code: |
    import numpy as np


    def unmix(X):
        Z = whiten(X)
        m, n = Z.shape
        Q = np.zeros((n, n))
        for i in range(n):
            z = Z[i, :]
            Q += (z @ z) * np.outer(z, z) / m
        U, S, Vt = np.linalg.svd(Q)
        return Z.dot(U)

- exercise: cocktail_party
  function: unmix
  bug: "Q is hard-coded as 2 by 2, so it fails with three or more microphones."
  line: 6
  code: |
    import numpy as np


    def unmix(X):
        Z = whiten(X)
        Q = np.array([[0.0, 0.0], [0.0, 0.0]])
        for sample in Z:
            sq_len = np.dot(sample, sample)
            Q = Q + sq_len * np.outer(sample, sample)
        turn, _, _ = np.linalg.svd(Q / len(Z))
        voices = Z @ turn
        return voices
