# The blind batch of docs/performance.md, in the form of development.yaml. It is model-written too.
- exercise: arrays
  function: squared_distance
  bug: Takes a square root, so it returns the distance and not the squared distance.
  line: 7
  code: |
    import numpy as np


    def squared_distance(a, b):
        # two survey points, like in the traverse lab
        offsets = b - a
        chord = np.sqrt(np.sum(offsets**2))
        return chord
- exercise: arrays
  function: squared_distance
  bug: Uses only the first two entries, as if every vector were a point on a plan.
  line: null
  code: |
    import numpy as np


    def squared_distance(a, b):
        d_east = a[0] - b[0]
        d_north = a[1] - b[1]
        return d_east**2 + d_north**2
- exercise: arrays
  function: get_column
  bug: Counts columns from 1, so it returns the column before the one asked for.
  line: 7
  code: |
    import numpy as np


    def get_column(X, j):
        gridline = []
        for storey in X:
            gridline.append(storey[j - 1])
        return np.array(gridline)
- exercise: arrays
  function: get_column
  bug: Slices with j:j+1, which gives shape (m, 1) and not (m,).
  line: 6
  code: |
    import numpy as np


    def get_column(X: np.ndarray, j: int) -> np.ndarray:
        """Return column j of X as a vector, shape (m,)."""
        col = X[:, j:j+1]
        return col
- exercise: arrays
  function: column_means
  bug: Divides the column totals by the number of columns and not of rows.
  line: 7
  code: |
    import numpy as np


    def column_means(X):
        nRows, nCols = X.shape
        SUM = np.sum(X, axis=0)
        AVERAGE = SUM / nCols
        return AVERAGE
- exercise: arrays
  function: column_means
  bug: The running total is not reset between columns, so each mean includes the earlier columns.
  line: 7
  code: |
    import numpy as np


    def column_means(X):
        m, n = X.shape
        avg = np.zeros(n)
        tally = 0
        for c in range(n):
            for r in range(m):
                tally += X[r, c]
            avg[c] = tally / m
        return avg
- exercise: arrays
  function: subtract_means
  bug: Subtracts the mean of the whole table and not each column's own mean.
  line: 6
  code: |
    import numpy as np


    def subtract_means(X):
        # reduce the levels to a datum
        datum = X.mean()
        reduced_levels = X - datum
        return reduced_levels
- exercise: arrays
  function: subtract_means
  bug: The result is only a second name for X, so the caller's table is overwritten.
  line: 5
  code: |
    import numpy as np


    def subtract_means(X):
        tracing = X
        centres = np.mean(X, axis=0)
        for k in range(X.shape[1]):
            tracing[:, k] = tracing[:, k] - centres[k]
        return tracing
- exercise: arrays
  function: row_shares
  bug: The row totals are not reshaped to a column, so they broadcast across the columns or raise.
  line: 7
  code: |
    import numpy as np


    def row_shares(X):
        # like cement : sand : gravel in a mix
        batch_mass = np.sum(X, axis=1)
        return X / batch_mass
- exercise: arrays
  function: row_shares
  bug: Returns percentages, so each row adds up to 100 and not 1.
  line: 8
  code: |
    import numpy as np


    def row_shares(X):
        schedule = []
        for floor in X:
            gross_area = sum(floor)
            schedule.append([room / gross_area * 100 for room in floor])
        return np.array(schedule)
- exercise: arrays
  function: bills
  bug: Adds up all customers' bills into one number because the sum has no axis.
  line: 7
  code: |
    import numpy as np


    def bills(X, prices):
        # bill of quantities: qty x rate
        line_items = X * prices
        amount = np.sum(line_items)
        return amount
- exercise: arrays
  function: bills
  bug: Indexes the prices by the customer and not by the product.
  line: 8
  code: |
    import numpy as np


    def bills(X, prices):
        due = np.zeros(len(X))
        for client in range(len(X)):
            for item in range(len(prices)):
                due[client] += X[client][item] * prices[client]
        return due
- exercise: cost_and_slope
  function: line_errors
  bug: Computes label minus prediction, so every error has the wrong sign.
  line: 7
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        observed = y
        computed = theta * x
        misclosure = observed - computed
        return misclosure
- exercise: cost_and_slope
  function: line_errors
  bug: Takes absolute values, which loses the sign of each error.
  line: 7
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        dev = []
        for size, price in zip(x, y):
            dev.append(abs(theta * size - price))
        return np.array(dev)
- exercise: cost_and_slope
  function: line_cost
  bug: Without brackets, it divides by 2 and then multiplies by m.
  line: 12
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta*x - y


    def line_cost(x, y, theta):
        m = len(x)
        v = line_errors(x, y, theta)
        vv = np.sum(v*v)
        return vv / 2*m
- exercise: cost_and_slope
  function: line_cost
  bug: Uses ^ for the square, which raises a TypeError on floats.
  line: 7
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        N = len(y);
        delta = theta * x - y;
        U = np.sum(delta^2) / (2 * N);
        return U
- exercise: cost_and_slope
  function: cost_curve
  bug: Loops over the number of examples and not the number of thetas.
  line: 10
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return np.mean((theta * x - y) ** 2) / 2


    def cost_curve(x, y, thetas):
        profile = []
        for station in range(len(x)):
            profile.append(line_cost(x, y, thetas[station]))
        return profile
- exercise: cost_and_slope
  function: cost_curve
  bug: Passes the loop index as theta and not the value at that index.
  line: 13
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        gap = x * theta - y
        return gap @ gap / (2 * len(gap))


    def cost_curve(x, y, thetas):
        # one ordinate per design option
        ordinates = np.zeros(len(thetas))
        for t in range(len(thetas)):
            ordinates[t] = line_cost(x, y, t)
        return ordinates
- exercise: cost_and_slope
  function: measured_slope
  bug: Divides the run by the rise, giving the reciprocal of the slope.
  line: 11
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return np.sum((theta * x - y) ** 2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        rise = line_cost(x, y, theta + epsilon) - line_cost(x, y, theta)
        run = epsilon
        pitch = run / rise
        return pitch
- exercise: cost_and_slope
  function: measured_slope
  bug: Subtracts the new cost from the old, so the slope has the wrong sign.
  line: 14
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        s = 0
        for i in range(len(x)):
            s += (theta * x[i] - y[i]) ** 2
        return s / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        backsight = line_cost(x, y, theta)
        foresight = line_cost(x, y, theta + epsilon)
        return (backsight - foresight) / epsilon
- exercise: cost_and_slope
  function: exact_slope
  bug: Multiplies the mean error by the mean x, in place of taking the mean of the products.
  line: 7
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        force = theta * x - y
        lever_arm = x
        moment = np.mean(force) * np.mean(lever_arm)
        return moment
- exercise: cost_and_slope
  function: exact_slope
  bug: Divides by 2m as the cost does, so the slope is half of the right one.
  line: 9
  code: |
    import numpy as np


    def exact_slope(x: np.ndarray, y: np.ndarray, theta: float) -> float:
        m = x.size
        sigma_ex = 0.0
        for xi, yi in zip(x, y):
            sigma_ex += (theta * xi - yi) * xi
        return sigma_ex / (2 * m)
- exercise: cost_and_slope
  function: step_downhill
  bug: Subtracts the size of the slope, so theta falls even when the slope is negative.
  line: 10
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        return np.mean((theta * x - y) * x)


    def step_downhill(x, y, theta, alpha):
        grade = exact_slope(x, y, theta)
        fall = alpha * abs(grade)
        return theta - fall
- exercise: cost_and_slope
  function: step_downhill
  bug: Steps with the cost in place of the slope, and also adds the step where it should subtract.
  line: null
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return ((theta * x - y) ** 2).mean() / 2


    def step_downhill(x, y, theta, alpha):
        J = line_cost(x, y, theta)
        theta_rev_b = theta + alpha * J
        return theta_rev_b
- exercise: linear_regression
  function: predict
  bug: Adds theta[0] again although the column of ones already supplies the intercept.
  line: 6
  code: |
    import numpy as np


    def predict(X, theta):
        site_cost = theta[0]
        estimate = site_cost + X @ theta
        return estimate
- exercise: linear_regression
  function: predict
  bug: Uses only the intercept and the first feature, ignoring any other columns.
  line: 6
  code: |
    import numpy as np


    def predict(X, theta):
        # y = mx + c
        price = theta[1] * X[:, 1] + theta[0]
        return price
- exercise: linear_regression
  function: predict
  bug: Turns theta into a column, so the predictions have shape (m, 1).
  line: 6
  code: |
    import numpy as np


    def predict(X, theta):
        # same layout as {F} = [K]{u}
        u = theta.reshape(-1, 1)
        F = np.matmul(X, u)
        return F
- exercise: linear_regression
  function: compute_cost
  bug: Squares the sum of the errors and not each error.
  line: 10
  code: |
    import numpy as np


    def predict(X, theta):
        return X.dot(theta)


    def compute_cost(X, y, theta):
        overrun = predict(X, theta) - y
        total = np.sum(overrun) ** 2
        return total / (2 * len(y))
- exercise: linear_regression
  function: compute_cost
  bug: Takes m from X.size, which counts every entry and not the rows.
  line: 5
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        n_houses = X.size
        resid = X @ theta - y
        return float(resid @ resid) / (2 * n_houses)
- exercise: linear_regression
  function: compute_cost
  bug: Overwrites the total in each pass, so only the last example counts.
  line: 9
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(y)
        energy = 0
        for node in range(m):
            deflection = np.dot(X[node], theta) - y[node]
            energy = 0.5 * deflection**2
        return energy / m
- exercise: linear_regression
  function: gradient_step
  bug: Recomputes the errors from the partly updated theta, so the update is not simultaneous.
  line: 7
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        revised = theta.copy()
        for dof in range(len(theta)):
            out_of_balance = X @ revised - y
            revised[dof] -= alpha * np.mean(out_of_balance * X[:, dof])
        return revised
- exercise: linear_regression
  function: gradient_step
  bug: Never divides the gradient by m.
  line: 7
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        A = X
        v = A @ theta - y
        correction = A.T @ v
        return theta - alpha * correction
- exercise: linear_regression
  function: gradient_step
  bug: The mean has no axis, so every parameter gets the same single slope.
  line: 7
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        miss = (X @ theta - y).reshape(-1, 1)
        contributions = miss * X
        steepness = contributions.mean()
        return theta - alpha * steepness
- exercise: linear_regression
  function: gradient_descent
  bug: Records the cost before each step and not after it.
  line: 15
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        return np.mean((X @ theta - y) ** 2) / 2


    def gradient_step(X, y, theta, alpha):
        return theta - alpha * X.T @ (X @ theta - y) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        site_diary = np.zeros(steps)
        for day in range(steps):
            site_diary[day] = compute_cost(X, y, theta)
            theta = gradient_step(X, y, theta, alpha)
        return theta, site_diary
- exercise: linear_regression
  function: gradient_descent
  bug: Every step starts again from the original theta, so only one step is ever made.
  line: 17
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        e = X @ theta - y
        return np.sum(e**2) / (2 * len(e))


    def gradient_step(X, y, theta, alpha):
        e = X @ theta - y
        return theta - (alpha / len(e)) * (X.T @ e)


    def gradient_descent(X, y, theta, alpha, steps):
        history = []
        for revision in range(steps):
            scheme = gradient_step(X, y, theta, alpha)
            history.append(compute_cost(X, y, scheme))
        return scheme, np.array(history)
- exercise: linear_regression
  function: gradient_descent
  bug: Takes one step too few, and updates the caller's theta in place.
  line: null
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        m = X.shape[0]
        Jhist = []
        for it in range(1, steps):
            R = X @ theta - y
            theta -= alpha / m * (X.T @ R)
            R = X @ theta - y
            Jhist.append(R @ R / (2 * m))
        return theta, np.array(Jhist)
- exercise: convergence
  function: cost_surface
  bug: meshgrid's default indexing puts slopes on the rows, so the grid is transposed.
  line: 6
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        # terrain model of the cost
        E, N = np.meshgrid(intercepts, slopes)
        Z = np.zeros(E.shape)
        for k in range(len(y)):
            Z += (E + N * X[k, 1] - y[k]) ** 2
        return Z / (2 * len(y))
- exercise: convergence
  function: cost_surface
  bug: Builds theta as (slope, intercept), in the wrong order.
  line: 8
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        spot_heights = np.empty((len(intercepts), len(slopes)))
        for i, c in enumerate(intercepts):
            for j, grad in enumerate(slopes):
                line = np.array([grad, c])
                spot_heights[i, j] = np.mean((X @ line - y) ** 2) / 2
        return spot_heights
- exercise: convergence
  function: numerical_gradient
  bug: Lowers the raised copy by only EPSILON, so the second point is theta itself and the result is about half.
  line: 12
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        g = np.zeros(len(theta))
        for j in range(len(theta)):
            probe = theta.copy()
            probe[j] += EPSILON
            upstream = f(probe)
            probe[j] -= EPSILON
            downstream = f(probe)
            g[j] = (upstream - downstream) / (2 * EPSILON)
        return g
- exercise: convergence
  function: numerical_gradient
  bug: Nudges all entries at once, so every entry of the result is the same.
  line: 10
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        n = len(theta)
        sensitivities = []
        for j in range(n):
            virtual_disp = np.ones(n) * EPSILON
            dW = f(theta + virtual_disp) - f(theta - virtual_disp)
            sensitivities.append(dW / (2 * EPSILON))
        return np.array(sensitivities)
- exercise: convergence
  function: theta_converged
  bug: Tests the largest single change and not the Euclidean distance.
  line: 5
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        movement = np.max(np.abs(new - old))
        if movement < tolerance:
            return True
        return False
- exercise: convergence
  function: theta_converged
  bug: Compares the lengths of the two vectors and not the length of their difference.
  line: 5
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        drift = abs(np.linalg.norm(new) - np.linalg.norm(old))
        return bool(drift < tolerance)
- exercise: convergence
  function: cost_converged
  bug: Uses <=, so a change equal to the tolerance gives True.
  line: 7
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        actual = abs(new - old)
        allowable = tolerance
        check_ok = actual <= allowable
        return check_ok
- exercise: convergence
  function: cost_converged
  bug: Uses the relative change and not the plain difference.
  line: 5
  code: |
    import numpy as np


    def cost_converged(old: float, new: float, tolerance: float) -> bool:
        strain = (new - old) / old
        return abs(strain) < tolerance
- exercise: convergence
  function: minimize
  bug: Returns the zero-based loop index on convergence, one less than the steps taken.
  line: 13
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return np.linalg.norm(new - old) < tolerance


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        # keep cycling, like Hardy Cross
        for cycle in range(max_steps):
            trial = theta - alpha * gradient(theta)
            if theta_converged(theta, trial, tolerance):
                return trial, cycle
            theta = trial
        return theta, max_steps
- exercise: convergence
  function: minimize
  bug: The old position is the same array as the one updated in place, so it always stops after one step.
  line: 12
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return np.sqrt(np.sum((old - new) ** 2)) < tolerance


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        position = theta.copy()
        count = 0
        while count < max_steps:
            benchmark = position
            position -= alpha * gradient(position)
            count += 1
            if theta_converged(benchmark, position, tolerance):
                break
        return position, count
- exercise: convergence
  function: diagnose_rate
  bug: Tests for NaN with ==, which is never true, so a NaN history is not called diverging.
  line: 6
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        for reading in history:
            if reading == np.inf or reading == np.nan:
                return "diverging"
        for k in range(1, len(history)):
            if history[k] - history[k - 1] >= tolerance:
                return "diverging"
        if abs(history[-1] - history[-2]) < tolerance:
            return "converged"
        return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: Compares only the last cost with the first, so a rise in the middle is missed.
  line: 7
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        if not np.isfinite(history).all():
            status = "diverging"
        elif history[-1] - history[0] >= tolerance:
            status = "diverging"
        elif abs(history[-1] - history[-2]) < tolerance:
            status = "converged"
        else:
            status = "slow"
        return status
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Divides each single-example step by m.
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        n_cubes = len(y)
        for cube in range(n_cubes):
            diff = X[cube] @ theta - y[cube]
            theta = theta - alpha * diff * X[cube] / n_cubes
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Computes every error from the starting theta and not the updated one.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        as_built = np.array(theta)
        for row, target in zip(X, y):
            snag = np.dot(row, theta) - target
            as_built = as_built - alpha * snag * row
        return as_built
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Starts at row 1, so the first example is skipped.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        [m, n] = X.shape
        T = theta.copy()
        for i in range(1, m):
            e = X[i, :] @ T - y[i]
            T = T - alpha * e * X[i, :]
        return T
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The return is inside the loop, so only the first row is used.
  line: 9
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        # walk down the street one house at a time
        for house, price in zip(X, y):
            valuation = house @ theta
            theta = theta - alpha * (valuation - price) * house
            return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: A slice is a view and not a copy, so the in-place steps change the caller's theta.
  line: 5
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        coeffs = theta[:]
        for i in range(X.shape[0]):
            residual = coeffs @ X[i] - y[i]
            coeffs -= alpha * residual * X[i]
        return coeffs
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Divides by batch_size even when the last batch has fewer rows.
  line: 9
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for start in range(0, len(y), batch_size):
            truck_X = X[start:start + batch_size]
            truck_y = y[start:start + batch_size]
            err = truck_X @ theta - truck_y
            theta = theta - alpha * (truck_X.T @ err) / batch_size
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Rounds the number of batches to the nearest whole number, so a small last batch is dropped.
  line: 5
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        pours = round(len(X) / batch_size)
        for p in range(pours):
            bay = slice(p * batch_size, (p + 1) * batch_size)
            r = X[bay] @ theta - y[bay]
            theta = theta - alpha * X[bay].T @ r / len(r)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Treats the slice's end as inclusive, so each full batch loses its last row.
  line: 7
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        ch_from = 0
        while ch_from < len(y):
            ch_to = ch_from + batch_size - 1
            Xs, ys = X[ch_from:ch_to], y[ch_from:ch_to]
            theta = theta - alpha * (Xs.T @ (Xs @ theta - ys)) / len(ys)
            ch_from += batch_size
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: array_split makes batches of nearly equal size, not full batches and a remainder.
  line: 7
  code: |
    import numpy as np
    import math


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = len(y)
        panels = np.array_split(np.arange(m), math.ceil(m / batch_size))
        for idx in panels:
            e = X[idx] @ theta - y[idx]
            theta = theta - alpha * (e @ X[idx]) / len(idx)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The accumulated gradient is never reset, so each batch includes the earlier batches' terms.
  line: 6
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m, n = X.shape
        resultant = np.zeros(n)
        for first in range(0, m, batch_size):
            last = min(first + batch_size, m)
            for i in range(first, last):
                resultant += (X[i] @ theta - y[i]) * X[i]
            theta = theta - alpha * resultant / (last - first)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Slides the window by one row at a time, and sums the batch's terms without taking their mean.
  line: null
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        w = theta.copy()
        for k in range(len(X)):
            block = X[k:k+batch_size]
            prices = y[k:k+batch_size]
            w = w - alpha * block.T.dot(block.dot(w) - prices)
        return w
- exercise: normal_equation
  function: add_intercept
  bug: Puts the column of ones last and not first.
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        extension = np.ones((X.shape[0], 1))
        plan = np.hstack([X, extension])
        return plan
- exercise: normal_equation
  function: add_intercept
  bug: Builds an integer array, so the features lose their decimals.
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        m, n = X.shape
        A = np.full((m, n + 1), 1)
        A[:, 1:] = X
        return A
- exercise: normal_equation
  function: add_intercept
  bug: Concatenates a flat vector of ones with a table, which raises an error.
  line: 5
  code: |
    import numpy as np


    def add_intercept(X):
        first_bay = np.ones(len(X))
        return np.concatenate((first_bay, X), axis=1)
- exercise: normal_equation
  function: normal_equation
  bug: Takes the reciprocal of each entry in place of the matrix inverse.
  line: 8
  code: |
    import numpy as np


    def normal_equation(X, y):
        # K u = F, as in the stiffness method
        K = X.T @ X
        F = X.T @ y
        flexibility = K ** -1
        return flexibility @ F
- exercise: normal_equation
  function: normal_equation
  bug: Multiplies the inverse entry by entry with the right-hand side, giving an (n, n) table.
  line: 7
  code: |
    import numpy as np


    def normal_equation(X, y):
        N = np.transpose(X) @ X
        t = np.transpose(X) @ y
        x_hat = np.linalg.inv(N) * t
        return x_hat
- exercise: normal_equation
  function: normal_equation
  bug: Uses the one-feature slope and intercept formulas, which is wrong for any other number of columns.
  line: null
  code: |
    import numpy as np


    def normal_equation(X, y):
        # trendline from the materials lab sheet
        area = X[:, 1]
        Sxy = np.sum((area - area.mean()) * (y - y.mean()))
        Sxx = np.sum((area - area.mean()) ** 2)
        b = Sxy / Sxx
        a = y.mean() - b * area.mean()
        return np.array([a, b])
- exercise: normal_equation
  function: standardize
  bug: Uses the sample standard deviation, dividing by m - 1.
  line: 12
  code: |
    import numpy as np
    import statistics


    def standardize(X):
        Z = np.zeros(X.shape)
        for j in range(X.shape[1]):
            results = X[:, j].tolist()
            if max(results) == min(results):
                continue
            f_mean = statistics.mean(results)
            s = statistics.stdev(results)
            Z[:, j] = (X[:, j] - f_mean) / s
        return Z
- exercise: normal_equation
  function: standardize
  bug: A constant column is left as it was and does not become zeros.
  line: 5
  code: |
    import numpy as np


    def standardize(X):
        rescaled = X.copy()
        for c in range(X.shape[1]):
            col = X[:, c]
            if np.ptp(col) > 0:
                rescaled[:, c] = (col - col.mean()) / col.std()
        return rescaled
- exercise: normal_equation
  function: standardize
  bug: Scales each column to the range 0 to 1 and not to mean 0 and standard deviation 1.
  line: null
  code: |
    import numpy as np


    def standardize(X):
        # same as Remap Numbers in Grasshopper
        low = X.min(axis=0)
        span = X.max(axis=0) - low
        span[span == 0] = 1
        return (X - low) / span
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Takes the log of the product of the densities, which underflows to minus infinity.
  line: 7
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        z = (y - X @ theta) / sigma
        bell = np.exp(-z**2 / 2) / (sigma * np.sqrt(2 * np.pi))
        return np.log(np.prod(bell))
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Puts sigma inside the square root in the constant term.
  line: 7
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = len(y)
        SSE = np.sum((y - X @ theta) ** 2)
        term1 = -m * np.log(np.sqrt(2 * np.pi * sigma))
        term2 = -SSE / (2 * sigma**2)
        return term1 + term2
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Uses the base-10 logarithm for the constant term.
  line: 9
  code: |
    import numpy as np
    import math


    def gaussian_log_likelihood(X, y, theta, sigma):
        ll = 0.0
        for row, measured in zip(X, y):
            v = measured - row @ theta
            ll -= math.log10(math.sqrt(2 * math.pi) * sigma)
            ll -= v * v / (2 * sigma * sigma)
        return ll
- exercise: locally_weighted
  function: lwr_weights
  bug: Uses the plain distance and not its square.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        # distance from each borehole to the point we want
        d = np.linalg.norm(X - x, axis=1)
        return np.exp(-d / (2 * tau**2))
- exercise: locally_weighted
  function: lwr_weights
  bug: Squares 2 tau as a whole, so it divides by 4 tau squared.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        r2 = ((X - x) ** 2).sum(axis=1)
        zone_of_influence = (2 * tau) ** 2
        return np.exp(-r2 / zone_of_influence)
- exercise: locally_weighted
  function: lwr_weights
  bug: Scales the weights to add up to 1.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        stiffness = np.array([np.exp(-np.sum((p - x)**2) / (2*tau**2)) for p in X])
        distribution_factors = stiffness / stiffness.sum()
        return distribution_factors
- exercise: locally_weighted
  function: lwr_weights
  bug: Measures distance along column 1 only, ignoring the other features.
  line: 8
  code: |
    import numpy as np
    import math


    def lwr_weights(X, x, tau):
        w = []
        for peg in X:
            dist_sq = (peg[1] - x[1]) ** 2
            w.append(math.exp(-dist_sq / (2 * tau * tau)))
        return np.array(w)
- exercise: locally_weighted
  function: lwr_weights
  bug: Leaves out the minus sign in the exponent and returns a diagonal matrix in place of a vector.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        m = X.shape[0]
        P = np.zeros((m, m))
        for i in range(m):
            vec = X[i] - x
            P[i, i] = np.exp(vec @ vec / (2 * tau**2))
        return P
- exercise: locally_weighted
  function: lwr_predict
  bug: Leaves the weights out of the right-hand side.
  line: 15
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        w = np.zeros(len(X))
        for i in range(len(X)):
            offset = X[i] - x
            w[i] = np.exp(-(offset @ offset) / (2 * tau * tau))
        return w


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        K = X.T @ W @ X
        loads = X.T @ y
        u = np.linalg.solve(K, loads)
        return float(x @ u)
- exercise: locally_weighted
  function: lwr_predict
  bug: Multiplies rows and targets by the weights and not their square roots, so the weights are squared.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        factor = lwr_weights(X, x, tau)
        X_factored = X * factor[:, None]
        y_factored = y * factor
        theta = np.linalg.lstsq(X_factored, y_factored, rcond=None)[0]
        return theta @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: Returns the weighted mean of the targets and fits no line.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        w = np.zeros(len(X))
        for i in range(len(X)):
            offset = X[i] - x
            w[i] = np.exp(-(offset @ offset) / (2 * tau * tau))
        return w


    def lwr_predict(X, y, x, tau):
        # areal rainfall from nearby gauges
        w = lwr_weights(X, x, tau)
        top = 0
        for i in range(len(y)):
            top += w[i] * y[i]
        return top / sum(w)
- exercise: locally_weighted
  function: lwr_predict
  bug: Predicts for all the training rows and not for the query.
  line: 12
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        XtW = X.T * lwr_weights(X, x, tau)
        tangent = np.linalg.solve(XtW @ X, XtW @ y)
        level = X @ tangent
        return level
- exercise: locally_weighted
  function: lwr_predict
  bug: Uses the weight vector as W without np.diag, so the matrix products fail.
  line: 13
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        w = np.zeros(len(X))
        for i in range(len(X)):
            offset = X[i] - x
            w[i] = np.exp(-(offset @ offset) / (2 * tau * tau))
        return w


    def lwr_predict(X, y, x, tau):
        W = lwr_weights(X, x, tau)
        ATWA = X.T @ W @ X
        ATWL = X.T @ W @ y
        params = np.linalg.inv(ATWA) @ ATWL
        return params @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: The loop variable overwrites the query, so it predicts at the last training row.
  line: 15
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        n = len(x)
        K_global = np.zeros((n, n))
        F_global = np.zeros(n)
        # assemble element by element
        for e, x in enumerate(X):
            K_global += w[e] * np.outer(x, x)
            F_global += w[e] * y[e] * x
        return np.linalg.solve(K_global, F_global) @ x
- exercise: model_fit
  function: polynomial_features
  bug: Stops one power short, so the highest power is missing.
  line: 5
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        shape_functions = [x**p for p in range(degree)]
        return np.array(shape_functions).T
- exercise: model_fit
  function: polynomial_features
  bug: Squares the previous column in place of multiplying it by x, so every column is ones.
  line: 8
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        table = np.ones((len(x), degree + 1))
        # each course is laid on the one before
        for course in range(1, degree + 1):
            table[:, course] = table[:, course - 1] ** 2
        return table
- exercise: model_fit
  function: polynomial_features
  bug: Stacks the powers as rows, so the result is transposed.
  line: 8
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        layers = []
        for k in range(degree + 1):
            layers.append(np.power(x, k))
        return np.vstack(layers)
- exercise: model_fit
  function: fit_polynomial
  bug: np.polyfit returns the highest power first, and the order is not reversed.
  line: 6
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        # we used this for the compaction curve in soils
        trendline = np.polyfit(x, y, degree)
        return trendline
- exercise: model_fit
  function: fit_polynomial
  bug: Returns lstsq's whole tuple and not only theta.
  line: 10
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.vander(x, degree + 1, increasing=True)


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        arch = np.linalg.lstsq(A, y, rcond=None)
        return arch
- exercise: model_fit
  function: polynomial_cost
  bug: Takes the degree to be len(theta), one too many, so the shapes do not match.
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**j for j in range(degree + 1)])


    def polynomial_cost(x, y, theta):
        order = len(theta)
        curve = polynomial_features(x, order) @ theta
        return np.sum((curve - y) ** 2) / (2 * len(x))
- exercise: model_fit
  function: polynomial_cost
  bug: Raises the coefficient to the power together with x.
  line: 7
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        sag = np.zeros(len(x))
        for p, a in enumerate(theta):
            sag += (a * x) ** p
        return 0.5 * np.mean((sag - y) ** 2)
- exercise: model_fit
  function: choose_degree
  bug: Returns the position in the list and not the degree at that position.
  line: 18
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        return np.polyfit(x, y, degree)[::-1]


    def polynomial_cost(x, y, theta):
        fitted = np.polyval(theta[::-1], x)
        return np.mean((fitted - y) ** 2) / 2


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        tenders = []
        for d in degrees:
            theta = fit_polynomial(x_train, y_train, d)
            tenders.append(polynomial_cost(x_val, y_val, theta))
        winner = tenders.index(min(tenders))
        return winner
- exercise: model_fit
  function: choose_degree
  bug: Never updates the lowest cost, so it always returns the last degree.
  line: 24
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return x.reshape(-1, 1) ** np.arange(degree + 1)


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        v = polynomial_features(x, len(theta) - 1) @ theta - y
        return v @ v / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        cheapest = float("inf")
        preferred_option = degrees[0]
        for option in degrees:
            J = polynomial_cost(x_val, y_val, fit_polynomial(x_train, y_train, option))
            if J < cheapest:
                preferred_option = option
        return preferred_option
- exercise: model_fit
  function: learning_curve
  bug: Measures the training cost on the whole training set and not the first s examples.
  line: 18
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        return np.polyfit(x, y, degree)[::-1]


    def polynomial_cost(x, y, theta):
        fitted = np.polyval(theta[::-1], x)
        return np.mean((fitted - y) ** 2) / 2


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        lab = np.zeros(len(sizes))
        field = np.zeros(len(sizes))
        for k, s in enumerate(sizes):
            theta = fit_polynomial(x_train[:s], y_train[:s], degree)
            lab[k] = polynomial_cost(x_train, y_train, theta)
            field[k] = polynomial_cost(x_val, y_val, theta)
        return lab, field
- exercise: model_fit
  function: learning_curve
  bug: Fits once on all the training data, and also cuts the validation set to the first s examples.
  line: null
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return x.reshape(-1, 1) ** np.arange(degree + 1)


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        v = polynomial_features(x, len(theta) - 1) @ theta - y
        return v @ v / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        model = fit_polynomial(x_train, y_train, degree)
        series_a = [polynomial_cost(x_train[:s], y_train[:s], model) for s in sizes]
        series_b = [polynomial_cost(x_val[:s], y_val[:s], model) for s in sizes]
        return np.array(series_a), np.array(series_b)
- exercise: logistic_regression
  function: sigmoid
  bug: Missing brackets make it 1 plus exp(-z).
  line: 6
  code: |
    import numpy as np


    def sigmoid(z):
        # the S-curve from project planning
        s_curve = 1 / 1 + np.exp(-z)
        return s_curve
- exercise: logistic_regression
  function: sigmoid
  bug: Uses math.exp, which raises on arrays.
  line: 6
  code: |
    import numpy as np
    import math


    def sigmoid(z):
        decay = math.exp(-z)
        return 1.0 / (1.0 + decay)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Does not square the denominator, so it returns 1 - g(z).
  line: 6
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        numerator = np.exp(-z)
        denominator = 1 + np.exp(-z)
        return numerator / denominator
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Computes g(z) times g(1 - z) and not g(z) times (1 - g(z)).
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        bottom = 1.0 + np.exp(-z)
        return 1.0 / bottom


    def sigmoid_derivative(z):
        ramp = sigmoid(z) * sigmoid(1 - z)
        return ramp
- exercise: logistic_regression
  function: log_likelihood
  bug: Writes 1 - log(h) where log(1 - h) is needed.
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        Pf = sigmoid(X @ theta)
        failed = y * np.log(Pf)
        survived = (1 - y) * (1 - np.log(Pf))
        return np.sum(failed + survived)
- exercise: logistic_regression
  function: log_likelihood
  bug: Returns the mean and not the sum.
  line: 14
  code: |
    import numpy as np


    def sigmoid(z):
        bottom = 1.0 + np.exp(-z)
        return 1.0 / bottom


    def log_likelihood(X, y, theta):
        logs = []
        for pile, passed in zip(X, y):
            h = sigmoid(pile @ theta)
            logs.append(np.log(h) if passed == 1 else np.log(1 - h))
        return np.average(logs)
- exercise: logistic_regression
  function: logistic_cost
  bug: Divides by 2m as in linear regression, and not by m.
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        return y @ np.log(h) + (1 - y) @ np.log(1 - h)


    def logistic_cost(X, y, theta):
        specimens = X.shape[0]
        return -log_likelihood(X, y, theta) / (2 * specimens)
- exercise: logistic_regression
  function: logistic_gradient
  bug: Leaves out the sigmoid, so it is linear regression's gradient.
  line: 6
  code: |
    import numpy as np


    def logistic_gradient(X, y, theta):
        m, n = X.shape
        h = np.dot(X, theta)
        dJ = np.zeros(n)
        for j in range(n):
            dJ[j] = np.sum((h - y) * X[:, j]) / m
        return dJ
- exercise: logistic_regression
  function: logistic_gradient
  bug: 'Returns the gradient of the log-likelihood: the sign is reversed and there is no division by m.'
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        bottom = 1.0 + np.exp(-z)
        return 1.0 / bottom


    def logistic_gradient(X, y, theta):
        demand = y
        capacity = sigmoid(X @ theta)
        shortfall = demand - capacity
        resultant = X.T @ shortfall
        return resultant
- exercise: logistic_regression
  function: fit_logistic
  bug: Computes the gradient once before the loop and reuses it at every step.
  line: 13
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return X.T @ (sigmoid(X @ theta) - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        bearing = logistic_gradient(X, y, theta)
        for leg in range(steps):
            theta = theta - alpha * bearing
        return theta
- exercise: logistic_regression
  function: classify
  bug: Compares the raw score, and not h, with 0.5.
  line: 7
  code: |
    import numpy as np


    def classify(X, theta):
        # 1 = pass, 0 = fail
        utilisation = X @ theta
        return np.where(utilisation >= 0.5, 1, 0)
- exercise: logistic_regression
  function: classify
  bug: np.round sends exactly 0.5 to 0, so a row on the boundary gets class 0.
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        bottom = 1.0 + np.exp(-z)
        return 1.0 / bottom


    def classify(X, theta):
        chance_of_approval = sigmoid(X.dot(theta))
        decision = np.round(chance_of_approval)
        return decision.astype(int)
- exercise: perceptron
  function: Perceptron
  bug: predict uses > 0, so a score of exactly 0 gives class 0.
  line: 12
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            margin = X @ self.theta
            return (margin > 0).astype(int)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for beam, label in zip(X, y):
                    h = 1 if beam @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (label - h) * beam
            return self
- exercise: perceptron
  function: Perceptron
  bug: predict returns -1 and not 0 for a negative score.
  line: 12
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            stress = np.dot(X, self.theta)
            return np.where(stress >= 0, 1, -1)

        def fit(self, X, y):
            m, n = X.shape
            w = np.zeros(n) if self.theta is None else self.theta.copy()
            for ep in range(self.epochs):
                for i in range(m):
                    w += self.alpha * (y[i] - int(X[i] @ w >= 0)) * X[i]
            self.theta = w
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit always starts from zeros and ignores a given starting theta.
  line: 14
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.array([1 if plot @ self.theta >= 0 else 0 for plot in X])

        def fit(self, X, y):
            self.theta = np.zeros(len(X[0]))
            for crit in range(self.epochs):
                for k in range(len(X)):
                    zone = self.predict(X[k:k + 1])[0]
                    self.theta += self.alpha * (y[k] - zone) * X[k]
            return self
- exercise: perceptron
  function: Perceptron
  bug: Updates with alpha times y times x, so mistakes on label 0 change nothing.
  line: 20
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = np.dot(X, self.theta)
            return np.where(scores >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for roller_pass in range(self.epochs):
                for i in range(len(y)):
                    if self.predict(X)[i] != y[i]:
                        self.theta = self.theta + self.alpha * y[i] * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit returns theta and not the perceptron itself.
  line: 24
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            answers = np.zeros(len(X), dtype=int)
            answers[X.dot(self.theta) >= 0] = 1
            return answers

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            lap = 0
            while lap < self.epochs:
                for sample, truth in zip(X, y):
                    guess = float(sample @ self.theta >= 0)
                    self.theta += self.alpha * (truth - guess) * sample
                lap += 1
            return self.theta
- exercise: perceptron
  function: Perceptron
  bug: Subtracts alpha (y - h) x, so each update goes the wrong way.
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
                self.theta = np.zeros(X.shape[1])
            for e in range(self.epochs):
                for r in range(X.shape[0]):
                    h = 0 if X[r].dot(self.theta) < 0 else 1
                    adjustment = self.alpha * (y[r] - h) * X[r]
                    self.theta = self.theta - adjustment
            return self
- exercise: perceptron
  function: Perceptron
  bug: Makes one batch update for each epoch in place of updating after every row.
  line: null
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = np.dot(X, self.theta)
            return np.where(scores >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for load_step in range(self.epochs):
                unbalanced = y - self.predict(X)
                self.theta = self.theta + self.alpha * (X.T @ unbalanced)
            return self
- exercise: perceptron
  function: Perceptron
  bug: Tests the array with == None, which raises when a starting theta is given.
  line: 17
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            answers = np.zeros(len(X), dtype=int)
            answers[X.dot(self.theta) >= 0] = 1
            return answers

        def fit(self, X, y):
            rows, cols = X.shape
            if self.theta == None:
                self.theta = np.zeros(cols)
            for inspection in range(self.epochs):
                for i in range(rows):
                    defect = y[i] - self.predict(X)[i]
                    self.theta = self.theta + self.alpha * defect * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: The update leaves out the learning rate.
  line: 18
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
            wall = self.theta if self.theta is not None else np.zeros(X.shape[1])
            for draft in range(self.epochs):
                for point, side in zip(X, y):
                    drawn_side = 1 if point @ wall >= 0 else 0
                    wall = wall + (side - drawn_side) * point
            self.theta = wall
            return self
- exercise: perceptron
  function: Perceptron
  bug: Swaps the loops, so it repeats each row for all the epochs before it moves on.
  line: null
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = np.dot(X, self.theta)
            return np.where(scores >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for joint in range(len(X)):
                for cycle in range(self.epochs):
                    h = int(np.sum(self.theta * X[joint]) >= 0)
                    self.theta += self.alpha * (y[joint] - h) * X[joint]
            return self
- exercise: perceptron
  function: Perceptron
  bug: Uses the raw score in the update and not the 0 or 1 prediction.
  line: 20
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            answers = np.zeros(len(X), dtype=int)
            answers[X.dot(self.theta) >= 0] = 1
            return answers

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for n_pass in range(self.epochs):
                for x_i, y_i in zip(X, y):
                    response = x_i @ self.theta
                    self.theta = self.theta + self.alpha * (y_i - response) * x_i
            return self
- exercise: tumour_classifier
  function: fit_predict
  bug: Picks the farther centroid and not the nearer one.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        # centroid of each group, as for a composite section
        cg = np.array([X_train[y_train == c].mean(axis=0) for c in (0, 1)])
        r2 = ((X_test[:, None, :] - cg) ** 2).sum(axis=2)
        return np.argmax(r2, axis=1)
- exercise: tumour_classifier
  function: fit_predict
  bug: Uses a fixed threshold on the mean score and learns nothing from the training rows.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        # condition rating, like a bridge inspection
        LIMIT = 3.2
        ratings = X_test.mean(axis=1)
        return np.array([1 if r > LIMIT else 0 for r in ratings])
- exercise: tumour_classifier
  function: fit_predict
  bug: Standardizes the test rows with their own mean and spread, which fails when they are all of one class.
  line: 6
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        A = (X_train - X_train.mean(axis=0)) / X_train.std(axis=0)
        B = (X_test - X_test.mean(axis=0)) / X_test.std(axis=0)
        A = np.column_stack([np.ones(len(A)), A])
        B = np.column_stack([np.ones(len(B)), B])
        theta = np.zeros(A.shape[1])
        for it in range(400):
            p = 1 / (1 + np.exp(-A @ theta))
            theta -= 0.3 * A.T @ (p - y_train) / len(A)
        return (B @ theta >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: Uses sort and not argsort, so distances are used as indices and it raises.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        verdicts = []
        for site in X_test:
            walk = np.sqrt(((X_train - site) ** 2).sum(axis=1))
            precedents = np.sort(walk)[:5]
            verdicts.append(int(y_train[precedents].mean() > 0.5))
        return np.array(verdicts)
- exercise: tumour_classifier
  function: fit_predict
  bug: Compares the count of votes, and not their share, with 0.5, so one vote for class 1 is enough.
  line: 10
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        K = 151
        out = np.zeros(len(X_test))
        for i in range(len(X_test)):
            d = np.linalg.norm(X_train - X_test[i], axis=1)
            catchment = np.argsort(d)[:K]
            if y_train[catchment].sum() > 0.5:
                out[i] = 1
        return out
- exercise: tumour_classifier
  function: fit_predict
  bug: Returns probabilities and not classes.
  line: 15
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        mu, sd = X_train.mean(0), X_train.std(0) + 1e-9

        def prepare(M):
            return np.c_[np.ones(len(M)), (M - mu) / sd]

        D = prepare(X_train)
        beta = np.zeros(D.shape[1])
        for _ in range(500):
            beta = beta - 0.2 * D.T @ (1 / (1 + np.exp(-D @ beta)) - y_train) / len(D)
        risk = 1 / (1 + np.exp(-prepare(X_test) @ beta))
        return risk
- exercise: tumour_classifier
  function: fit_predict
  bug: Classifies the training rows and not the test rows.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        sound = np.mean(X_train[y_train == 0], axis=0)
        cracked = np.mean(X_train[y_train == 1], axis=0)
        report = []
        for core in X_train:
            if np.sum((core - cracked) ** 2) < np.sum((core - sound) ** 2):
                report.append(1)
            else:
                report.append(0)
        return np.array(report)
- exercise: tumour_classifier
  function: fit_predict
  bug: The class means have no axis, so each centroid is one number and reversed columns defeat it.
  line: 5
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        typologies = [np.mean(X_train[y_train == label]) for label in (0, 1)]
        to_first = np.sum((X_test - typologies[0]) ** 2, axis=1)
        to_second = np.sum((X_test - typologies[1]) ** 2, axis=1)
        return (to_second < to_first) * 1
- exercise: tumour_classifier
  function: fit_predict
  bug: Thresholds a least-squares fit of 0 and 1 labels at 0 and not 0.5, so most rows become class 1.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        A = np.hstack((np.ones((len(X_train), 1)), X_train))
        coef = np.linalg.solve(A.T @ A, A.T @ y_train)
        index = coef[0] + X_test @ coef[1:]
        return np.where(index >= 0, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: Returns the row number of the nearest training example and not its label.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        # Thiessen polygons in nine dimensions
        result = np.zeros(X_test.shape[0], dtype=int)
        for t, pt in enumerate(X_test):
            nearest_gauge = np.argmin(np.sum((X_train - pt) ** 2, axis=1))
            result[t] = nearest_gauge
        return result
- exercise: tumour_classifier
  function: fit_predict
  bug: Standardizes the training rows but compares raw test rows with the resulting centroids.
  line: 10
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        datum = X_train.mean(axis=0)
        scale = X_train.std(axis=0)
        model = (X_train - datum) / scale
        c0 = model[y_train == 0].mean(axis=0)
        c1 = model[y_train == 1].mean(axis=0)
        new_cases = np.array(X_test)
        d0 = np.linalg.norm(new_cases - c0, axis=1)
        d1 = np.linalg.norm(new_cases - c1, axis=1)
        return (d1 < d0).astype(int)
- exercise: clustering
  function: assign_clusters
  bug: Uses Manhattan distance and not Euclidean distance.
  line: 8
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        # send every dwelling to its closest station
        catchments = []
        for dwelling in X:
            trips = [np.sum(np.abs(dwelling - stn)) for stn in centroids]
            catchments.append(np.argmin(trips))
        return np.array(catchments)
- exercise: clustering
  function: assign_clusters
  bug: Uses <=, so a tie goes to the highest-numbered centroid.
  line: 10
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        crane_for = np.zeros(len(X), dtype=int)
        for i in range(len(X)):
            shortest = np.inf
            for j in range(len(centroids)):
                reach = np.sum((X[i] - centroids[j]) ** 2)
                if reach <= shortest:
                    shortest = reach
                    crane_for[i] = j
        return crane_for
- exercise: clustering
  function: assign_clusters
  bug: Takes argmin down the examples, giving the nearest example for each centroid.
  line: 8
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        OD = np.zeros((len(X), len(centroids)))
        for z in range(len(centroids)):
            OD[:, z] = np.linalg.norm(X - centroids[z], axis=1)
        return OD.argmin(axis=0)
- exercise: clustering
  function: assign_clusters
  bug: Numbers the clusters from 1 and not from 0.
  line: 8
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        zones = []
        for parcel in X:
            d = list(((centroids - parcel) ** 2).sum(axis=1))
            zones.append(d.index(min(d)) + 1)
        return np.array(zones)
- exercise: clustering
  function: update_centroids
  bug: Starts from zeros, so an empty cluster's centroid moves to the origin.
  line: 5
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        pile_caps = np.zeros_like(centroids)
        for j in range(len(centroids)):
            piles = X[clusters == j]
            if len(piles) > 0:
                pile_caps[j] = piles.mean(axis=0)
        return pile_caps
- exercise: clustering
  function: update_centroids
  bug: Divides each cluster's sum by the number of all examples and not by the cluster's size.
  line: 10
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        x_bar = centroids.copy()
        for part in range(centroids.shape[0]):
            inside = clusters == part
            if inside.any():
                first_moment = X[inside].sum(axis=0)
                area = len(inside)
                x_bar[part] = first_moment / area
        return x_bar
- exercise: clustering
  function: update_centroids
  bug: Uses the middle of each cluster's bounding box and not its mean.
  line: 11
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        hubs = []
        for j, old_hub in enumerate(centroids):
            block = X[clusters == j]
            if block.size == 0:
                hubs.append(old_hub)
            else:
                hubs.append((block.min(axis=0) + block.max(axis=0)) / 2)
        return np.array(hubs)
- exercise: clustering
  function: update_centroids
  bug: Writes into the caller's centroids, and does not guard an empty cluster, which becomes NaN.
  line: null
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        k = centroids.shape[0]
        for district in range(k):
            buildings = X[clusters == district]
            centroids[district, :] = np.mean(buildings, axis=0)
        return centroids
- exercise: clustering
  function: kmeans
  bug: Returns the clusters from before the last update, without assigning once more.
  line: 21
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(((centroids - p) ** 2).sum(axis=1)) for p in X])


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(new)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        depots = centroids
        for phase in range(steps):
            served_by = assign_clusters(X, depots)
            depots = update_centroids(X, served_by, depots)
        return depots, served_by
- exercise: clustering
  function: kmeans
  bug: Stops as soon as any one coordinate is unchanged, and not when all are.
  line: 19
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(((centroids - p) ** 2).sum(axis=1)) for p in X])


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(new)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        for trial in range(steps):
            moved = update_centroids(X, assign_clusters(X, centroids), centroids)
            settled = (moved == centroids).any()
            centroids = moved
            if settled:
                break
        return centroids, assign_clusters(X, centroids)
- exercise: clustering
  function: kmeans
  bug: Returns (clusters, centroids), in the wrong order.
  line: 22
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(((centroids - p) ** 2).sum(axis=1)) for p in X])


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(new)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        plazas = np.copy(centroids)
        quarters = assign_clusters(X, plazas)
        for i in range(steps):
            plazas = update_centroids(X, quarters, plazas)
            quarters = assign_clusters(X, plazas)
        return quarters, plazas
- exercise: cocktail_party
  function: whiten
  bug: Divides by the variances and not by their square roots.
  line: 9
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        # like principal axes of a section
        inertia = Xc.T @ Xc / len(X)
        axes, I_principal, _ = np.linalg.svd(inertia)
        return Xc @ axes / I_principal
- exercise: cocktail_party
  function: whiten
  bug: np.cov divides by m - 1, so the result is not white by the lesson's definition.
  line: 6
  code: |
    import numpy as np


    def whiten(X):
        signals = X - np.mean(X, axis=0)
        C = np.cov(signals, rowvar=False)
        U, S, Vt = np.linalg.svd(C)
        return (signals @ U) / np.sqrt(S)
- exercise: cocktail_party
  function: whiten
  bug: Projects the raw data and not the centred data, so the means are not 0.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        m = X.shape[0]
        dynamic = X - X.mean(axis=0)
        modes, power, _ = np.linalg.svd(dynamic.T @ dynamic / m)
        modal = X @ modes
        return modal / power**0.5
- exercise: cocktail_party
  function: whiten
  bug: Only standardizes each column, so the covariances remain.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        Z = np.zeros(X.shape)
        for mic in range(X.shape[1]):
            track = X[:, mic] - np.mean(X[:, mic])
            rms = np.sqrt(np.mean(track**2))
            Z[:, mic] = track / rms
        return Z
- exercise: cocktail_party
  function: whiten
  bug: Projects on the transposed directions, which is wrong unless that matrix is symmetric.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        global_coords = X - X.mean(axis=0)
        C = global_coords.T @ global_coords / len(X)
        T, spreads, _ = np.linalg.svd(C)
        local_coords = global_coords @ T.T
        return local_coords / np.sqrt(spreads)
- exercise: cocktail_party
  function: whiten
  bug: Unpacks the SVD's three results into two names, which raises a ValueError.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        m, n = X.shape
        centred = X - X.sum(axis=0) / m
        tensor = centred.T.dot(centred) / m
        directions, principal = np.linalg.svd(tensor)
        return centred.dot(directions) / np.sqrt(principal)
- exercise: cocktail_party
  function: unmix
  bug: Uses z @ z.T, which is one number, in place of the outer product.
  line: 18
  code: |
    import numpy as np


    def whiten(X):
        m = X.shape[0]
        centred = X - np.mean(X, axis=0)
        C = centred.T @ centred / m
        U, S, _ = np.linalg.svd(C)
        return (centred @ U) / S**0.5


    def unmix(X):
        Z = whiten(X)
        m, n = Z.shape
        Q = np.zeros((n, n))
        for z in Z:
            L2 = np.sum(z**2)
            Q += L2 * (z @ z.T)
        rotation, _, _ = np.linalg.svd(Q / m)
        return Z @ rotation
- exercise: cocktail_party
  function: unmix
  bug: Applies the final rotation to the raw recordings and not the whitened data.
  line: 16
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        # two speakers in a lecture hall
        Z = whiten(X)
        loudness = (Z**2).sum(axis=1, keepdims=True)
        Q = (loudness * Z).T @ Z / len(Z)
        turn = np.linalg.svd(Q)[0]
        voices = X @ turn
        return voices
- exercise: cocktail_party
  function: unmix
  bug: The squared length has no axis, so every sample has the same weight and Q is a multiple of the identity.
  line: 14
  code: |
    import numpy as np


    def whiten(X):
        m = X.shape[0]
        centred = X - np.mean(X, axis=0)
        C = centred.T @ centred / m
        U, S, _ = np.linalg.svd(C)
        return (centred @ U) / S**0.5


    def unmix(X):
        Z = whiten(X)
        r_squared = np.sum(Z * Z)
        Q = (Z.T * r_squared) @ Z / Z.shape[0]
        mode_shapes, values, _ = np.linalg.svd(Q)
        return Z @ mode_shapes
- exercise: cocktail_party
  function: unmix
  bug: Overwrites Q in each pass, so only the last sample counts.
  line: 16
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        accel = whiten(X)
        N = len(accel)
        Q = 0
        for t in range(N):
            a = accel[t]
            Q = (a @ a) * np.outer(a, a) / N
        phi, lam, _ = np.linalg.svd(Q)
        return accel @ phi
- exercise: cocktail_party
  function: unmix
  bug: Turns the whitened data by a fixed 45 degrees and does not find the rotation from Q.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        m = X.shape[0]
        centred = X - np.mean(X, axis=0)
        C = centred.T @ centred / m
        U, S, _ = np.linalg.svd(C)
        return (centred @ U) / S**0.5


    def unmix(X):
        Z = whiten(X)
        # rotate the plan back onto the grid
        angle = np.radians(45)
        R = np.array([[np.cos(angle), -np.sin(angle)],
                      [np.sin(angle), np.cos(angle)]])
        return Z @ R
- exercise: cocktail_party
  function: unmix
  bug: Leaves the squared-length weights out of Q, and returns the unmixing directions in place of the sources.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        white = whiten(X)
        Q = sum(np.outer(sample, sample) for sample in white) / len(white)
        orientation, strengths, _ = np.linalg.svd(Q)
        return orientation
- exercise: arrays
  function: squared_distance
  bug: Squares the total of the differences instead of totalling the squared differences.
  line: 7
  code: |
    import numpy as np


    def squared_distance(a, b):
        expected, actual = a, b
        drift = actual - expected
        return float(drift.sum() ** 2)
- exercise: arrays
  function: squared_distance
  bug: Returns from inside the loop, so only the first pair of entries counts.
  line: 9
  code: |
    import numpy as np


    def squared_distance(a, b):
        # walk both lists side by side, like diff -y
        total = 0.0
        for left, right in zip(a, b):
            total += (left - right) ** 2
            return total
- exercise: arrays
  function: get_column
  bug: Counts columns from 1 as awk does, and so returns the column before j.
  line: 7
  code: |
    import numpy as np


    def get_column(X, j):
        out = []
        for record in X:
            field = record[j - 1]
            out.append(field)
        return np.array(out)
- exercise: arrays
  function: get_column
  bug: The bounds check uses the number of rows, so valid columns of a wide table raise.
  line: 6
  code: |
    import numpy as np


    def get_column(X, j):
        # validate input first
        if j < 0 or j >= len(X):
            raise IndexError(f"no such column: {j}")
        return X[:, j].copy()
- exercise: arrays
  function: column_means
  bug: Divides the column totals by the number of all entries instead of the number of rows.
  line: 6
  code: |
    import numpy as np


    def column_means(X):
        totals = X.sum(axis=0)
        sample_count = X.size
        return totals / sample_count
- exercise: arrays
  function: column_means
  bug: Skips the first row as if it were a header.
  line: 5
  code: |
    import numpy as np


    def column_means(X):
        records = X[1:]
        nfields = X.shape[1]
        avg = np.zeros(nfields)
        for rec in records:
            avg += rec
        return avg / len(records)
- exercise: arrays
  function: subtract_means
  bug: Takes the absolute value of the deviations, so entries below the mean lose their sign.
  line: 10
  code: |
    import numpy as np


    def column_means(X):
        return X.mean(axis=0)


    def subtract_means(X):
        baseline = column_means(X)
        deviation = np.abs(X - baseline)
        assert deviation.shape == X.shape
        return deviation
- exercise: arrays
  function: subtract_means
  bug: Works directly on the caller's array and recomputes each column mean after entries have already changed.
  line: null
  code: |
    import numpy as np


    def subtract_means(X):
        ROWS, COLS = X.shape
        for r in range(ROWS):
            for c in range(COLS):
                X[r, c] = X[r, c] - X[:, c].mean()
        return X
- exercise: arrays
  function: row_shares
  bug: Returns percentages, so each row adds up to 100 and not 1.
  line: 7
  code: |
    import numpy as np


    def row_shares(X):
        """Usage per row, like df."""
        capacity = X.sum(axis=1).reshape(-1, 1)
        usage = 100 * X / capacity
        return usage
- exercise: arrays
  function: row_shares
  bug: The row total is never reset, so later rows are divided by a running total of all rows so far.
  line: 8
  code: |
    import numpy as np


    def row_shares(X):
        result = np.zeros(X.shape)
        total = 0.0
        for idx, row in enumerate(X):
            total += row.sum()
            result[idx] = row / total
        return result
- exercise: arrays
  function: bills
  bug: Indexes the prices by the customer number instead of the product number.
  line: 9
  code: |
    import numpy as np


    def bills(X, prices):
        invoices = []
        for user in range(X.shape[0]):
            due = 0.0
            for item in range(X.shape[1]):
                due += X[user, item] * prices[user]
            invoices.append(due)
        return np.array(invoices)
- exercise: arrays
  function: bills
  bug: Multiplies each customer's total quantity by the average price instead of pricing each product.
  line: null
  code: |
    import numpy as np


    def bills(X, prices):
        # Given a basket, when it is priced, then one amount per customer
        quantity = np.sum(X, axis=1)
        unit_price = np.mean(prices)
        return quantity * unit_price
- exercise: cost_and_slope
  function: line_errors
  bug: Computes label minus prediction, so every sign is reversed.
  line: 7
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        expected = y
        actual = theta * x
        return expected - actual
- exercise: cost_and_slope
  function: line_errors
  bug: Drops the examples whose error is zero, so the result can be shorter than m.
  line: 8
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        report = []
        for size, price in zip(x, y):
            delta = theta * size - price
            if delta != 0:
                report.append(delta)
        return np.array(report)
- exercise: cost_and_slope
  function: line_cost
  bug: Divides by 2 + m instead of 2 times m.
  line: 11
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        errs = line_errors(x, y, theta)
        n_cases = len(errs)
        return np.sum(errs**2) / (2 + n_cases)
- exercise: cost_and_slope
  function: line_cost
  bug: Rounds the cost to two decimals.
  line: 7
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        sq = (theta * x - y) ** 2
        cost = sq.sum() / (2 * len(x))
        return float("%.2f" % cost)
- exercise: cost_and_slope
  function: cost_curve
  bug: Sorts the thetas, so the costs are not in the order given.
  line: 16
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        errs = line_errors(x, y, theta)
        return np.sum(errs**2) / (2 * len(x))


    def cost_curve(x, y, thetas):
        # one run per parameter value
        results = []
        for case in sorted(thetas):
            results.append(line_cost(x, y, case))
        return results
- exercise: cost_and_slope
  function: cost_curve
  bug: Returns a dictionary from theta to cost instead of a sequence of costs.
  line: 15
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        errs = line_errors(x, y, theta)
        return np.sum(errs**2) / (2 * len(x))


    def cost_curve(x, y, thetas):
        lookup = {t: line_cost(x, y, t) for t in thetas}
        return lookup
- exercise: cost_and_slope
  function: measured_slope
  bug: Caps epsilon at 0.001 instead of using the epsilon given.
  line: 15
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        errs = line_errors(x, y, theta)
        return np.sum(errs**2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        MAX_STEP = 0.001
        step = min(epsilon, MAX_STEP)
        before = line_cost(x, y, theta)
        after = line_cost(x, y, theta + step)
        return (after - before) / step
- exercise: cost_and_slope
  function: measured_slope
  bug: Divides the change in cost by the baseline cost instead of by epsilon.
  line: 17
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        errs = line_errors(x, y, theta)
        return np.sum(errs**2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        baseline = line_cost(x, y, theta)
        candidate = line_cost(x, y, theta + epsilon)
        change = candidate - baseline
        return change / baseline
- exercise: cost_and_slope
  function: exact_slope
  bug: Multiplies the errors by the labels instead of x and also sums instead of averaging.
  line: null
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        errs = line_errors(x, y, theta)
        weighted = errs * y
        slope = weighted.sum()
        return slope
- exercise: cost_and_slope
  function: exact_slope
  bug: The loop counter starts at 1, so the first example is left out of the sum.
  line: 7
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        COUNT = len(x)
        SUM = 0.0
        i = 1
        while i < COUNT:
            SUM += (theta * x[i] - y[i]) * x[i]
            i += 1
        return SUM / COUNT
- exercise: cost_and_slope
  function: step_downhill
  bug: Rolls back to the old theta when the cost rises, though the step must always be taken.
  line: 21
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        errs = line_errors(x, y, theta)
        return np.sum(errs**2) / (2 * len(x))


    def exact_slope(x, y, theta):
        return np.mean(line_errors(x, y, theta) * x)


    def step_downhill(x, y, theta, alpha):
        current = line_cost(x, y, theta)
        staged = theta - alpha * exact_slope(x, y, theta)
        after = line_cost(x, y, staged)
        return staged if after <= current else theta
- exercise: cost_and_slope
  function: step_downhill
  bug: Moves by a fixed alpha against the sign of the slope instead of by alpha times the slope.
  line: null
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        return np.mean(line_errors(x, y, theta) * x)


    def step_downhill(x, y, theta, alpha):
        slope = exact_slope(x, y, theta)
        # three partitions: negative, zero, positive
        if slope < 0:
            return theta + alpha
        elif slope == 0:
            return theta
        else:
            return theta - alpha
- exercise: linear_regression
  function: predict
  bug: Adds the intercept a second time although X already has its column of ones.
  line: 6
  code: |
    import numpy as np


    def predict(X, theta):
        base_load = theta[0]
        forecast = base_load + X @ theta
        return forecast
- exercise: linear_regression
  function: predict
  bug: Uses only the first two columns, so any further features are ignored.
  line: 8
  code: |
    import numpy as np


    def predict(X, theta):
        assert X.shape[1] == len(theta), "shape mismatch"
        actual = []
        for row in X:
            actual.append(theta[0] * row[0] + theta[1] * row[1])
        return np.array(actual)
- exercise: linear_regression
  function: predict
  bug: Clips negative predictions to zero.
  line: 6
  code: |
    import numpy as np


    def predict(X, theta):
        raw = np.dot(X, theta)
        sanitized = np.clip(raw, 0, None)
        return sanitized
- exercise: linear_regression
  function: compute_cost
  bug: Unpacks the shape the wrong way round, so it divides by twice the number of columns.
  line: 9
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        nfields, nrecords = X.shape
        resid = predict(X, theta) - y
        return float(resid @ resid) / (2 * nrecords)
- exercise: linear_regression
  function: compute_cost
  bug: Reshapes y to a column, so the errors broadcast to an m by m table.
  line: 10
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        actual = predict(X, theta)
        expected = y.reshape(-1, 1)
        diff = actual - expected
        return np.sum(diff**2) / (2 * len(y))
- exercise: linear_regression
  function: compute_cost
  bug: Adds up absolute errors instead of squares and divides by m instead of 2m.
  line: null
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        total = 0
        for got, want in zip(predict(X, theta), y):
            total += abs(got - want)
        return total / len(y)
- exercise: linear_regression
  function: gradient_step
  bug: Takes a slice as the copy, which is a view, so the caller's theta is changed.
  line: 7
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        grad = X.T @ (X @ theta - y) / len(y)
        # stage the new values
        staged = theta[:]
        for j in range(len(staged)):
            staged[j] -= alpha * grad[j]
        return staged
- exercise: linear_regression
  function: gradient_step
  bug: Computes the errors from the partly updated theta, so the update is not simultaneous.
  line: 11
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        patched = theta.copy()
        for slot in range(theta.size):
            errs = predict(X, patched) - y
            patched[slot] = theta[slot] - alpha * np.mean(errs * X[:, slot])
        return patched
- exercise: linear_regression
  function: gradient_step
  bug: Takes the mean with no axis, so every parameter moves by the same amount.
  line: 12
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        # Arrange
        errors = (predict(X, theta) - y).reshape(-1, 1)
        # Act
        grad = np.mean(errors * X)
        new_theta = theta - alpha * grad
        # Assert
        assert new_theta.shape == theta.shape
        return new_theta
- exercise: linear_regression
  function: gradient_descent
  bug: Keeps only the last 100 costs, so the history of a longer run is too short.
  line: 21
  code: |
    from collections import deque

    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        diff = predict(X, theta) - y
        return np.sum(diff**2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        diff = predict(X, theta) - y
        return theta - alpha * X.T @ diff / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        log = deque(maxlen=100)
        for _ in range(steps):
            theta = gradient_step(X, y, theta, alpha)
            log.append(compute_cost(X, y, theta))
        return theta, np.array(log)
- exercise: linear_regression
  function: gradient_descent
  bug: Asserts that the cost never rises, so a diverging run raises instead of taking all its steps.
  line: 24
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        diff = predict(X, theta) - y
        return np.sum(diff**2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        diff = predict(X, theta) - y
        return theta - alpha * X.T @ diff / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        history = []
        previous = compute_cost(X, y, theta)
        for run in range(steps):
            theta = gradient_step(X, y, theta, alpha)
            cost = compute_cost(X, y, theta)
            assert cost <= previous + 1e-9, f"regression in run {run}"
            history.append(cost)
            previous = cost
        return theta, np.array(history)
- exercise: linear_regression
  function: gradient_descent
  bug: Records the cost before each step and returns history and theta in the wrong order.
  line: null
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        diff = predict(X, theta) - y
        return np.sum(diff**2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        diff = predict(X, theta) - y
        return theta - alpha * X.T @ diff / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        journal = np.zeros(steps)
        state = theta.copy()
        for tick in range(steps):
            journal[tick] = compute_cost(X, y, state)
            state = gradient_step(X, y, state, alpha)
        return journal, state
- exercise: convergence
  function: cost_surface
  bug: Builds the grid from one list repeated, so every row ends up holding the last intercept's costs.
  line: 6
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        # full matrix, every combination
        matrix = [[0.0] * len(slopes)] * len(intercepts)
        for i, b in enumerate(intercepts):
            for j, w in enumerate(slopes):
                err = X @ np.array([b, w]) - y
                matrix[i][j] = np.sum(err**2) / (2 * len(y))
        return np.array(matrix)
- exercise: convergence
  function: cost_surface
  bug: Reshapes the flat list of costs with the two lengths swapped.
  line: 11
  code: |
    from itertools import product

    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        results = []
        for combo in product(intercepts, slopes):
            err = X @ np.array(combo) - y
            results.append(np.mean(err**2) / 2)
        return np.array(results).reshape(len(slopes), len(intercepts))
- exercise: convergence
  function: numerical_gradient
  bug: Lowers the already raised entry by only one EPSILON, so the estimate is about half the gradient.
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
  bug: Nudges all entries at once and repeats that one slope for every entry.
  line: null
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        upper_bound = f(theta + EPSILON)
        lower_bound = f(theta - EPSILON)
        rate = (upper_bound - lower_bound) / (2 * EPSILON)
        return np.full(theta.shape, rate)
- exercise: convergence
  function: theta_converged
  bug: Uses allclose, which tests each entry on its own instead of the Euclidean distance.
  line: 5
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        passed = np.allclose(new, old, rtol=0, atol=tolerance)
        return bool(passed)
- exercise: convergence
  function: theta_converged
  bug: Returns shell-style status codes, 0 for converged and 1 otherwise, so the truth value is reversed.
  line: 6
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        drift = np.linalg.norm(new - old)
        rc = 0 if drift < tolerance else 1
        return rc
- exercise: convergence
  function: cost_converged
  bug: Passes the tolerance as a relative one instead of comparing the plain difference.
  line: 5
  code: |
    import math


    def cost_converged(old, new, tolerance):
        return math.isclose(old, new, rel_tol=tolerance)
- exercise: convergence
  function: cost_converged
  bug: Includes the ends of the band, so a change equal to the tolerance gives True.
  line: 7
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        low_mark = old - tolerance
        high_mark = old + tolerance
        return low_mark <= new <= high_mark
- exercise: convergence
  function: minimize
  bug: Raises TimeoutError at max_steps instead of returning the last theta and the count.
  line: 14
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        for attempt in range(1, max_steps + 1):
            nxt = theta - alpha * gradient(theta)
            if theta_converged(theta, nxt, tolerance):
                return nxt, attempt
            theta = nxt
        raise TimeoutError(f"gave up after {max_steps} attempts")
- exercise: convergence
  function: minimize
  bug: Uses <= on the step count, so a run that does not converge takes max_steps + 1 steps.
  line: 11
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        retries = 0
        settled = False
        while not settled and retries <= max_steps:
            prev = theta
            theta = prev - alpha * gradient(prev)
            retries += 1
            settled = theta_converged(prev, theta, tolerance)
        return theta, retries
- exercise: convergence
  function: diagnose_rate
  bug: Compares only the last cost with the first, missing rises in between, and never checks for NaN.
  line: null
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return abs(new - old) < tolerance


    def diagnose_rate(history, tolerance):
        # CRITICAL / OK / WARNING
        if history[-1] - history[0] >= tolerance:
            return "diverging"
        if cost_converged(history[-2], history[-1], tolerance):
            return "converged"
        return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: Uses any instead of all on isfinite, so a history with some NaN costs is not called diverging.
  line: 9
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return abs(new - old) < tolerance


    def diagnose_rate(history, tolerance):
        healthy = np.isfinite(history).any()
        spikes = np.diff(history) >= tolerance
        if not healthy or spikes.any():
            verdict = "diverging"
        elif cost_converged(history[-2], history[-1], tolerance):
            verdict = "converged"
        else:
            verdict = "slow"
        return verdict
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Shuffles the rows with a fixed seed instead of taking them in order.
  line: 6
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        rng = np.random.default_rng(1234)  # repeatable runs
        for case in rng.permutation(len(y)):
            miss = X[case] @ theta - y[case]
            theta = theta - alpha * miss * X[case]
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Pops from the end of the queue, so the rows are processed last to first.
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        queue = list(zip(X, y))
        state = theta.copy()
        while queue:
            row, target = queue.pop()
            state -= alpha * (row @ state - target) * row
        return state
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Computes each error from the starting theta instead of the updated one.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        working_copy = np.array(theta)
        for lineno in range(len(X)):
            actual = np.dot(X[lineno], theta)
            expected = y[lineno]
            working_copy = working_copy - alpha * (actual - expected) * X[lineno]
        return working_copy
- exercise: stochastic_descent
  function: sgd_epoch
  bug: asarray makes no copy, so the in-place updates change the caller's theta.
  line: 5
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        params = np.asarray(theta, dtype=float)
        for rec, want in zip(X, y):
            err = rec.dot(params) - want
            params -= alpha * err * rec
        return params
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Leaves the row out of the update and also divides the step by m.
  line: null
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        total_cases = len(y)
        rate = alpha / total_cases
        for i in range(total_cases):
            gap = X[i] @ theta - y[i]
            theta = theta - rate * gap
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Only steps when the buffer is full, so the last short batch is never used.
  line: 8
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        buf = []
        for i in range(len(y)):
            buf.append(i)
            if len(buf) == batch_size:
                # flush
                err = X[buf] @ theta - y[buf]
                theta = theta - alpha * X[buf].T @ err / len(buf)
                buf = []
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Splits the rows into batch_size parts instead of parts of batch_size rows.
  line: 5
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        shards = np.array_split(np.arange(len(y)), batch_size)
        for shard in shards:
            if shard.size == 0:
                continue
            err = X[shard] @ theta - y[shard]
            theta = theta - alpha * (err @ X[shard]) / shard.size
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Rejects a batch_size above m, which should make one batch.
  line: 6
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = len(y)
        if not 1 <= batch_size <= m:
            raise ValueError("batch_size out of range")
        for start in range(0, m, batch_size):
            xb = X[start:start + batch_size]
            yb = y[start:start + batch_size]
            theta = theta - alpha * xb.T @ (xb @ theta - yb) / len(yb)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Divides by the nominal batch size even when the last batch is shorter.
  line: 10
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        BS = batch_size
        offset = 0
        while offset < len(X):
            block = slice(offset, offset + BS)
            resid = X[block] @ theta - y[block]
            grad = X[block].T @ resid / BS
            theta = theta - alpha * grad
            offset += BS
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Deals the rows out round-robin instead of cutting them into consecutive batches.
  line: 9
  code: |
    import math

    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        workers = math.ceil(len(y) / batch_size)
        for w in range(workers):
            xs, ys = X[w::workers], y[w::workers]
            theta = theta - alpha * np.mean((xs @ theta - ys)[:, None] * xs, axis=0)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Computes every batch's gradient at the starting theta and takes just one averaged step.
  line: null
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        pending = []
        for first in range(0, len(y), batch_size):
            suite_x = X[first:first + batch_size]
            suite_y = y[first:first + batch_size]
            pending.append(suite_x.T @ (suite_x @ theta - suite_y) / len(suite_y))
        # commit
        return theta - alpha * np.mean(pending, axis=0)
- exercise: normal_equation
  function: add_intercept
  bug: Skips adding the ones when the first raw column happens to be all ones.
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        # safe to run twice
        if np.all(X[:, 0] == 1):
            return X.copy()
        return np.column_stack([np.ones(len(X)), X])
- exercise: normal_equation
  function: add_intercept
  bug: Calls np.insert without an axis, which flattens the table.
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        assert X.ndim == 2, "expected a table"
        design = np.insert(X, 0, 1.0)
        return design
- exercise: normal_equation
  function: add_intercept
  bug: Allocates an integer table, so the features are truncated.
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        rows, cols = X.shape
        table = np.full((rows, cols + 1), 1)
        table[:, 1:] = X
        return table
- exercise: normal_equation
  function: normal_equation
  bug: Takes the entrywise reciprocal of X.T @ X instead of its matrix inverse.
  line: 8
  code: |
    import numpy as np


    def normal_equation(X, y):
        # step 1: left side
        lhs = X.T @ X
        # step 2: invert
        inverse = lhs ** -1
        # step 3: result
        return inverse @ X.T @ y
- exercise: normal_equation
  function: normal_equation
  bug: Returns the whole tuple from lstsq instead of just theta.
  line: 5
  code: |
    import numpy as np


    def normal_equation(X, y):
        output = np.linalg.lstsq(X, y, rcond=None)
        return output
- exercise: normal_equation
  function: normal_equation
  bug: Solves exactly on the first n rows instead of fitting all rows by least squares.
  line: null
  code: |
    import numpy as np


    def normal_equation(X, y):
        unknowns = X.shape[1]
        head_x = X[:unknowns]
        head_y = y[:unknowns]
        return np.linalg.solve(head_x, head_y)
- exercise: normal_equation
  function: standardize
  bug: Uses statistics.stdev, which divides by m - 1.
  line: 12
  code: |
    import statistics

    import numpy as np


    def standardize(X):
        out = np.zeros(X.shape)
        for c in range(X.shape[1]):
            metric = X[:, c].tolist()
            if min(metric) == max(metric):
                continue
            spread = statistics.stdev(metric)
            out[:, c] = (X[:, c] - statistics.mean(metric)) / spread
        return out
- exercise: normal_equation
  function: standardize
  bug: Relies on ZeroDivisionError, which numpy never raises, so a constant column becomes NaN.
  line: 9
  code: |
    import numpy as np


    def standardize(X):
        cols = []
        for col in X.T:
            try:
                cols.append((col - col.mean()) / col.std())
            except ZeroDivisionError:
                cols.append(np.zeros(len(col)))
        return np.array(cols).T
- exercise: normal_equation
  function: standardize
  bug: Scales each column to the range 0 to 1 instead of to mean 0 and standard deviation 1.
  line: null
  code: |
    import numpy as np


    def standardize(X):
        floor = X.min(axis=0)
        ceiling = X.max(axis=0)
        span = ceiling - floor
        span[span == 0] = 1
        return (X - floor) / span
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Counts the constant term once instead of once for each example.
  line: 6
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        jitter = y - X @ theta
        overhead = -np.log(np.sqrt(2 * np.pi) * sigma)
        penalty = np.sum(jitter**2) / (2 * sigma**2)
        return overhead - penalty
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Takes the log of floored densities instead of working in logs, so far-off targets give the wrong value.
  line: 7
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        diff = y - X @ theta
        density = np.exp(-diff**2 / (2 * sigma**2)) / (np.sqrt(2 * np.pi) * sigma)
        logs = np.log(np.maximum(density, 1e-12))
        return float(logs.sum())
- exercise: model_fit
  function: polynomial_features
  bug: The range stops one short, so the highest power is missing and the last column stays all ones.
  line: 6
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        table = np.ones((len(x), degree + 1))
        for power in range(1, degree):
            table[:, power] = x**power
        assert table.shape == (len(x), degree + 1)
        return table
- exercise: model_fit
  function: polynomial_features
  bug: Multiplies the same array in place, so every stored column is the highest power.
  line: 8
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        level = np.ones(len(x))
        snapshots = [level]
        for _ in range(degree):
            level *= x
            snapshots.append(level)
        return np.column_stack(snapshots)
- exercise: model_fit
  function: fit_polynomial
  bug: Sorts the polyfit coefficients by value instead of reversing them.
  line: 7
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        coeffs = np.polyfit(x, y, degree)
        # lowest first
        return np.sort(coeffs)
- exercise: model_fit
  function: fit_polynomial
  bug: Removes examples with repeated x values before fitting, so the fit is not least squares on all the data.
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        keep = np.unique(x, return_index=True)[1]
        A = polynomial_features(x[keep], degree)
        return np.linalg.solve(A.T @ A, A.T @ y[keep])
- exercise: model_fit
  function: polynomial_cost
  bug: Takes the degree to be len(theta), one too high, so the product raises.
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def polynomial_cost(x, y, theta):
        degree = len(theta)
        actual = polynomial_features(x, degree) @ theta
        return np.sum((actual - y) ** 2) / (2 * len(y))
- exercise: model_fit
  function: polynomial_cost
  bug: Passes theta to polyval without reversing it and leaves out the factor of one half.
  line: null
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        observed = np.polyval(theta, x)
        delta = observed - y
        return float(np.mean(delta * delta))
- exercise: model_fit
  function: choose_degree
  bug: Stops at the first degree that does not improve instead of trying every member.
  line: 24
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.lstsq(A, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        diff = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(diff**2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        last_good, last_cost = None, float("inf")
        for version in degrees:
            theta = fit_polynomial(x_train, y_train, version)
            cost = polynomial_cost(x_val, y_val, theta)
            if cost >= last_cost:
                break
            last_good, last_cost = version, cost
        return last_good
- exercise: model_fit
  function: choose_degree
  bug: Takes the smallest key of the results instead of the key with the smallest cost.
  line: 23
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.lstsq(A, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        diff = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(diff**2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        benchmark = {}
        for d in degrees:
            model = fit_polynomial(x_train, y_train, d)
            benchmark[d] = polynomial_cost(x_val, y_val, model)
        return min(benchmark)
- exercise: model_fit
  function: choose_degree
  bug: Picks the smallest gap between training and validation cost instead of the lowest validation cost.
  line: 24
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.lstsq(A, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        diff = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(diff**2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        gaps = []
        for d in degrees:
            theta = fit_polynomial(x_train, y_train, d)
            staging = polynomial_cost(x_train, y_train, theta)
            prod = polynomial_cost(x_val, y_val, theta)
            gaps.append(abs(prod - staging))
        return degrees[int(np.argmin(gaps))]
- exercise: model_fit
  function: learning_curve
  bug: Takes the last s training examples instead of the first s.
  line: 21
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.lstsq(A, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        diff = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(diff**2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        train_log, val_log = [], []
        for s in sizes:
            xs, ys = x_train[-s:], y_train[-s:]
            theta = fit_polynomial(xs, ys, degree)
            train_log.append(polynomial_cost(xs, ys, theta))
            val_log.append(polynomial_cost(x_val, y_val, theta))
        return np.array(train_log), np.array(val_log)
- exercise: model_fit
  function: learning_curve
  bug: Both result names refer to one array, so the validation costs overwrite the training costs.
  line: 19
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.lstsq(A, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        diff = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(diff**2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        train_costs = val_costs = np.zeros(len(sizes))
        for run, load in enumerate(sizes):
            theta = fit_polynomial(x_train[:load], y_train[:load], degree)
            train_costs[run] = polynomial_cost(x_train[:load], y_train[:load], theta)
            val_costs[run] = polynomial_cost(x_val, y_val, theta)
        return train_costs, val_costs
- exercise: model_fit
  function: learning_curve
  bug: Fits once on the whole training set and also cuts the validation set to s examples.
  line: null
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.lstsq(A, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        diff = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(diff**2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        # setup
        fixture = fit_polynomial(x_train, y_train, degree)
        # runs
        seen = [polynomial_cost(x_train[:s], y_train[:s], fixture) for s in sizes]
        unseen = [polynomial_cost(x_val[:s], y_val[:s], fixture) for s in sizes]
        return np.array(seen), np.array(unseen)
- exercise: locally_weighted
  function: lwr_weights
  bug: Uses the plain distance instead of the squared distance.
  line: 5
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        hops = np.linalg.norm(X - x, axis=1)
        priority = np.exp(-hops / (2 * tau**2))
        return priority
- exercise: locally_weighted
  function: lwr_weights
  bug: Scales the weights to add up to 1.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        """Weight for each member of the pool."""
        pool = []
        for member in X:
            d = np.sum((member - x) ** 2)
            pool.append(np.exp(-d / (2 * tau * tau)))
        return np.array(pool) / sum(pool)
- exercise: locally_weighted
  function: lwr_weights
  bug: Squares the whole of 2 tau, so the denominator is 4 tau squared.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        assert tau > 0, "bandwidth must be positive"
        window = (2 * tau) ** 2
        dist_sq = ((X - x) ** 2).sum(axis=1)
        return np.exp(-dist_sq / window)
- exercise: locally_weighted
  function: lwr_weights
  bug: Measures the distance on column 1 only, ignoring any further features.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        # field 0 is always 1
        offset = X[:, 1] - x[1]
        return np.exp(-(offset**2) / (2 * tau**2))
- exercise: locally_weighted
  function: lwr_weights
  bug: Squares the negated differences, which loses the minus sign, so far rows get the largest weights.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        delta = X - x
        exponent = np.sum((-delta) ** 2, axis=1) / (2 * tau**2)
        result = np.exp(exponent)
        assert result.shape == (len(X),)
        return result
- exercise: locally_weighted
  function: lwr_weights
  bug: Uses a hard cut-off at distance tau with weights of 1 or 0 instead of the bell curve.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        allow = np.zeros(len(X))
        for i, entry in enumerate(X):
            if np.linalg.norm(entry - x) <= tau:
                allow[i] = 1.0
        return allow
- exercise: locally_weighted
  function: lwr_predict
  bug: Caches theta by tau alone, so later queries reuse the first query's fit.
  line: 12
  code: |
    import numpy as np

    _CACHE = {}


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        key = (X.shape, tau)
        if key not in _CACHE:
            W = np.diag(lwr_weights(X, x, tau))
            _CACHE[key] = np.linalg.solve(X.T @ W @ X, X.T @ W @ y)
        return float(x @ _CACHE[key])
- exercise: locally_weighted
  function: lwr_predict
  bug: Leaves the weights out of the right-hand side of the equation.
  line: 12
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        LHS = X.T @ W @ X
        RHS = X.T @ y
        THETA = np.linalg.solve(LHS, RHS)
        return THETA @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: Scales rows and targets by the weights instead of their square roots, so the weights are squared.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        importance = lwr_weights(X, x, tau)
        scaled_inputs = X * importance[:, None]
        scaled_expected = y * importance
        theta, *_ = np.linalg.lstsq(scaled_inputs, scaled_expected, rcond=None)
        return float(theta @ x)
- exercise: locally_weighted
  function: lwr_predict
  bug: Returns the weighted average of the targets instead of fitting a local line.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        # smooth it, like a load average
        w = lwr_weights(X, x, tau)
        acc = 0.0
        for weight, reading in zip(w, y):
            acc += weight * reading
        return acc / w.sum()
- exercise: locally_weighted
  function: lwr_predict
  bug: The loop variable overwrites the query, so it predicts at the last training row.
  line: 13
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        weights = lwr_weights(X, x, tau)
        n = X.shape[1]
        A, b = np.zeros((n, n)), np.zeros(n)
        for x, label, w in zip(X, y, weights):
            A += w * np.outer(x, x)
            b += w * label * x
        theta = np.linalg.solve(A, b)
        return theta @ x
- exercise: logistic_regression
  function: sigmoid
  bug: Branches on z with a plain if, which raises for an array.
  line: 6
  code: |
    import numpy as np


    def sigmoid(z):
        # cover both sides of the boundary
        if z >= 0:
            return 1 / (1 + np.exp(-z))
        e = np.exp(z)
        return e / (1 + e)
- exercise: logistic_regression
  function: sigmoid
  bug: Flattens its input, so tables lose their shape and numbers come back as arrays.
  line: 5
  code: |
    import numpy as np


    def sigmoid(z):
        values = np.ravel(z)
        return 1.0 / (1.0 + np.exp(-values))
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Computes g(1 - z) in place of 1 - g(z).
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def sigmoid_derivative(z):
        p_up = sigmoid(z)
        p_down = sigmoid(1 - z)
        return p_up * p_down
- exercise: logistic_regression
  function: log_likelihood
  bug: Uses base-10 logarithms instead of natural ones.
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        p_correct = np.where(y == 1, h, 1 - h)
        entries = np.log10(p_correct)
        return entries.sum()
- exercise: logistic_regression
  function: log_likelihood
  bug: For label 0 it adds 1 - log(h) instead of log(1 - h).
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        score = 0.0
        for case, passed in zip(X, y):
            h = sigmoid(case @ theta)
            if passed:
                score += np.log(h)
            else:
                score += 1 - np.log(h)
        return score
- exercise: logistic_regression
  function: logistic_cost
  bug: Returns the share of misclassified rows instead of minus the mean log-likelihood.
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_cost(X, y, theta):
        actual = sigmoid(X @ theta) >= 0.5
        failures = np.count_nonzero(actual != y)
        return failures / len(y)
- exercise: logistic_regression
  function: logistic_cost
  bug: Uses floor division, so the cost is rounded down to a whole number.
  line: 16
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        return np.sum(y * np.log(h) + (1 - y) * np.log(1 - h))


    def logistic_cost(X, y, theta):
        nlines = X.shape[0]
        total = -log_likelihood(X, y, theta)
        return total // nlines
- exercise: logistic_regression
  function: logistic_gradient
  bug: Uses label minus h, which gives the gradient with the opposite sign.
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        expected = y
        actual = sigmoid(X @ theta)
        mismatch = expected - actual
        return X.T @ mismatch / len(y)
- exercise: logistic_regression
  function: logistic_gradient
  bug: Rounds the probabilities to 0 or 1 before taking the errors.
  line: 9
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        status = np.round(sigmoid(X @ theta))
        out = []
        for field in X.T:
            out.append(np.mean((status - y) * field))
        return np.array(out)
- exercise: logistic_regression
  function: fit_logistic
  bug: Resets theta to zeros instead of starting from the given one and takes one step too few.
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return X.T @ (sigmoid(X @ theta) - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        # clean environment for each run
        theta = np.zeros(X.shape[1])
        for iteration in range(1, steps):
            theta = theta - alpha * logistic_gradient(X, y, theta)
        return theta
- exercise: logistic_regression
  function: fit_logistic
  bug: Evaluates the gradient at the starting theta on every step.
  line: 16
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return X.T @ (sigmoid(X @ theta) - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        running = theta.copy()
        remaining = steps
        while remaining > 0:
            running -= alpha * logistic_gradient(X, y, theta)
            remaining -= 1
        return running
- exercise: logistic_regression
  function: classify
  bug: Compares the raw score, not its sigmoid, with 0.5.
  line: 7
  code: |
    import numpy as np

    ALERT_THRESHOLD = 0.5


    def classify(X, theta):
        level = X @ theta
        return np.where(level >= ALERT_THRESHOLD, 1, 0)
- exercise: perceptron
  function: Perceptron
  bug: predict gives 0 for a score of exactly 0.
  line: 13
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            verdicts = []
            for case in X:
                verdicts.append(1 if case @ self.theta > 0 else 0)
            return np.array(verdicts)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for row, label in zip(X, y):
                    guess = int(row @ self.theta >= 0)
                    self.theta = self.theta + self.alpha * (label - guess) * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: predict returns -1 and 1 instead of 0 and 1.
  line: 13
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = X.dot(self.theta)
            # accept or drop
            return np.where(scores >= 0, 1, -1)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for row, label in zip(X, y):
                    guess = int(row @ self.theta >= 0)
                    self.theta = self.theta + self.alpha * (label - guess) * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: predict collapses all rows into one answer with all().
  line: 12
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            checks = X @ self.theta >= 0
            return int(checks.all())

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for row, label in zip(X, y):
                    guess = int(row @ self.theta >= 0)
                    self.theta = self.theta + self.alpha * (label - guess) * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit always resets theta to zeros, ignoring the starting theta.
  line: 15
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
            # setUp
            self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for case, expected in zip(X, y):
                    actual = int(case @ self.theta >= 0)
                    self.theta += self.alpha * (expected - actual) * case
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit returns the status 0 instead of self.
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
                self.theta = np.zeros(X.shape[1])
            for sweep in range(self.epochs):
                for n in range(len(y)):
                    got = self.predict(X[n:n + 1])[0]
                    self.theta = self.theta + self.alpha * (y[n] - got) * X[n]
            return 0
- exercise: perceptron
  function: Perceptron
  bug: Creates the zip once, so it is exhausted after the first epoch.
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
            stream = zip(X, y)
            for rotation in range(self.epochs):
                for rec, label in stream:
                    out = 1 if rec @ self.theta >= 0 else 0
                    self.theta += self.alpha * (label - out) * rec
            return self
- exercise: perceptron
  function: Perceptron
  bug: Ends each epoch at the first mistake instead of going on through the rows.
  line: 21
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
            for cycle in range(self.epochs):
                for inputs, expected in zip(X, y):
                    actual = int(inputs @ self.theta >= 0)
                    if actual != expected:
                        self.theta += self.alpha * (expected - actual) * inputs
                        break
            return self
- exercise: perceptron
  function: Perceptron
  bug: Tests the truth of the theta array instead of comparing it with None, which raises when a start is given.
  line: 15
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
            # fall back to defaults
            if not self.theta:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for i, row in enumerate(X):
                    flag = float(row @ self.theta >= 0)
                    self.theta = self.theta + self.alpha * (y[i] - flag) * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: Collects a whole epoch's mistakes with one theta and applies them together instead of updating after each row.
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
            for build in range(self.epochs):
                results = self.predict(X)
                failed = np.flatnonzero(results != y)
                for i in failed:
                    self.theta += self.alpha * (y[i] - results[i]) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: Leaves alpha out of the update for false positives.
  line: 21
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
                for event, truth in zip(X, y):
                    alert = event @ w >= 0
                    if truth == 1 and not alert:
                        w = w + self.alpha * event
                    elif truth == 0 and alert:
                        w = w - event
            self.theta = w
            return self
- exercise: perceptron
  function: Perceptron
  bug: Uses the alpha y x update, which does nothing for label 0, and makes one epoch too many.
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
            passno = 0
            while passno <= self.epochs:
                for row, label in zip(X, y):
                    if int(row @ self.theta >= 0) != label:
                        self.theta += self.alpha * label * row
                passno += 1
            return self
- exercise: tumour_classifier
  function: fit_predict
  bug: Picks the farthest class centroid instead of the nearest.
  line: 7
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        profiles = [X_train[y_train == c].mean(axis=0) for c in (0, 1)]
        match = np.array([((X_test - p) ** 2).sum(axis=1) for p in profiles])
        return match.argmax(axis=0)
- exercise: tumour_classifier
  function: fit_predict
  bug: Uses a fixed threshold on the mean score and learns nothing from the training rows.
  line: null
  code: |
    import numpy as np

    CRIT = 3.5


    def fit_predict(X_train, y_train, X_test):
        alerts = []
        for sample in X_test:
            load = sample.mean()
            alerts.append(1 if load > CRIT else 0)
        return np.array(alerts)
- exercise: tumour_classifier
  function: fit_predict
  bug: Standardizes the test rows with their own statistics, which fails when they are all of one class.
  line: 6
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        train = (X_train - X_train.mean(axis=0)) / (X_train.std(axis=0) + 1e-9)
        test = (X_test - X_test.mean(axis=0)) / (X_test.std(axis=0) + 1e-9)
        good = train[y_train == 0].mean(axis=0)
        bad = train[y_train == 1].mean(axis=0)
        to_good = np.linalg.norm(test - good, axis=1)
        to_bad = np.linalg.norm(test - bad, axis=1)
        return (to_bad < to_good).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: Sorts the distances before argsort, so the first five training rows always vote.
  line: 9
  code: |
    import numpy as np

    QUORUM = 3


    def fit_predict(X_train, y_train, X_test):
        out = []
        for probe in X_test:
            dist = np.sort(((X_train - probe) ** 2).sum(axis=1))
            peers = np.argsort(dist)[:5]
            out.append(int(y_train[peers].sum() >= QUORUM))
        return np.array(out)
- exercise: tumour_classifier
  function: fit_predict
  bug: Looks up exact matches in a table of training rows and answers 0 for every unseen row.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        known_issues = {}
        for row, label in zip(X_train, y_train):
            known_issues[tuple(row)] = int(label)
        return np.array([known_issues.get(tuple(row), 0) for row in X_test])
- exercise: tumour_classifier
  function: fit_predict
  bug: Returns the probabilities instead of the classes 0 and 1.
  line: 16
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        mu, sd = X_train.mean(axis=0), X_train.std(axis=0) + 1e-9

        def prepare(data):
            return np.c_[np.ones(len(data)), (data - mu) / sd]

        A = prepare(X_train)
        theta = np.zeros(A.shape[1])
        for _ in range(400):
            h = 1 / (1 + np.exp(-A @ theta))
            theta -= 0.3 * A.T @ (h - y_train) / len(A)
        risk = 1 / (1 + np.exp(-prepare(X_test) @ theta))
        return risk
- exercise: tumour_classifier
  function: fit_predict
  bug: Predicts for the training rows instead of the test rows.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        ref_pass = X_train[y_train == 0].mean(axis=0)
        ref_fail = X_train[y_train == 1].mean(axis=0)
        verdicts = []
        for case in X_train:
            d_pass = np.sum((case - ref_pass) ** 2)
            d_fail = np.sum((case - ref_fail) ** 2)
            verdicts.append(0 if d_pass <= d_fail else 1)
        return np.array(verdicts)
- exercise: tumour_classifier
  function: fit_predict
  bug: Returns the row number of the nearest neighbour instead of its label.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        answers = np.zeros(len(X_test))
        for n, query in enumerate(X_test):
            metric = np.linalg.norm(X_train - query, axis=1)
            nearest = int(np.argmin(metric))
            answers[n] = nearest
        return answers
- exercise: tumour_classifier
  function: fit_predict
  bug: Averages each class over all its entries, so the centroids are single numbers and reversed columns cancel out.
  line: 5
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        baseline = {c: X_train[y_train == c].mean() for c in (0, 1)}
        drift0 = ((X_test - baseline[0]) ** 2).sum(axis=1)
        drift1 = ((X_test - baseline[1]) ** 2).sum(axis=1)
        return np.where(drift1 < drift0, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: Truncates the share of votes with int, so it answers 1 only when all 25 neighbours are class 1.
  line: 11
  code: |
    import numpy as np

    NEIGHBOURS = 25


    def fit_predict(X_train, y_train, X_test):
        results = []
        for item in X_test:
            ranking = np.argsort(np.linalg.norm(X_train - item, axis=1))
            votes = y_train[ranking[:NEIGHBOURS]]
            results.append(int(votes.mean()))
        assert len(results) == len(X_test)
        return np.array(results)
- exercise: tumour_classifier
  function: fit_predict
  bug: Trains on standardized rows but scores the raw test rows.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        RATE, LOOPS = 0.2, 500
        avg = X_train.mean(axis=0)
        dev = X_train.std(axis=0) + 1e-9
        staging = np.column_stack([np.ones(len(X_train)), (X_train - avg) / dev])
        live = np.column_stack([np.ones(len(X_test)), X_test])
        w = np.zeros(staging.shape[1])
        for _ in range(LOOPS):
            p = 1 / (1 + np.exp(-staging @ w))
            w -= RATE * staging.T @ (p - y_train) / len(p)
        return (live @ w >= 0).astype(int)
- exercise: clustering
  function: assign_clusters
  bug: Uses <=, so a tie goes to the highest-numbered centroid.
  line: 10
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        routes = []
        for client in X:
            best, best_cost = -1, float("inf")
            for node, site in enumerate(centroids):
                cost = np.sum((client - site) ** 2)
                if cost <= best_cost:
                    best, best_cost = node, cost
            routes.append(best)
        return np.array(routes)
- exercise: clustering
  function: assign_clusters
  bug: Adds absolute differences, which is Manhattan and not Euclidean distance.
  line: 6
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        diff = X[:, None, :] - centroids[None, :, :]
        mismatch = np.abs(diff).sum(axis=2)
        return mismatch.argmin(axis=1)
- exercise: clustering
  function: assign_clusters
  bug: Numbers the clusters from 1 instead of 0.
  line: 8
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        buckets = []
        for defect in X:
            ranked = []
            for bucket_id, centre in enumerate(centroids, start=1):
                ranked.append((np.sum((defect - centre) ** 2), bucket_id))
            buckets.append(min(ranked)[1])
        return np.array(buckets)
- exercise: clustering
  function: assign_clusters
  bug: Adds up signed differences without squaring them and takes the argmin over the examples instead of the centroids.
  line: null
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        table = np.zeros((len(X), len(centroids)))
        for k in range(len(centroids)):
            table[:, k] = (X - centroids[k]).sum(axis=1)
        return np.argmin(table, axis=0)
- exercise: clustering
  function: update_centroids
  bug: Starts from zeros, so an empty cluster's centroid moves to the origin.
  line: 5
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        fresh = np.zeros_like(centroids)
        for gid in range(len(centroids)):
            members = X[clusters == gid]
            if len(members):
                fresh[gid] = members.mean(axis=0)
        return fresh
- exercise: clustering
  function: update_centroids
  bug: Groups only consecutive rows, so each centroid is the mean of its cluster's last run of rows.
  line: 8
  code: |
    from itertools import groupby

    import numpy as np


    def update_centroids(X, clusters, centroids):
        out = centroids.copy()
        records = list(zip(clusters, X))
        for cid, group in groupby(records, key=lambda rec: rec[0]):
            out[cid] = np.mean([rec[1] for rec in group], axis=0)
        return out
- exercise: clustering
  function: update_centroids
  bug: Checks the length of the mask instead of its number of members, so an empty cluster becomes NaN.
  line: 9
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        updated = np.copy(centroids)
        for j in range(centroids.shape[0]):
            selected = clusters == j
            # edge case: nothing assigned
            if len(selected) == 0:
                continue
            updated[j] = X[selected].mean(axis=0)
        return updated
- exercise: clustering
  function: update_centroids
  bug: Writes the new means into the caller's centroids.
  line: 5
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        config = centroids
        for node in np.unique(clusters):
            config[node] = np.mean(X[clusters == node], axis=0)
        return config
- exercise: clustering
  function: kmeans
  bug: Returns the clusters from before the last update instead of assigning once more.
  line: 20
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        dist = ((X[:, None, :] - centroids) ** 2).sum(axis=2)
        return dist.argmin(axis=1)


    def update_centroids(X, clusters, centroids):
        out = centroids.copy()
        for j in np.unique(clusters):
            out[j] = X[clusters == j].mean(axis=0)
        return out


    def kmeans(X, centroids, steps):
        for rebalance in range(steps):
            placement = assign_clusters(X, centroids)
            centroids = update_centroids(X, placement, centroids)
        return centroids, placement
- exercise: clustering
  function: kmeans
  bug: Stops as soon as any coordinate is unchanged instead of all of them.
  line: 20
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        dist = ((X[:, None, :] - centroids) ** 2).sum(axis=2)
        return dist.argmin(axis=1)


    def update_centroids(X, clusters, centroids):
        out = centroids.copy()
        for j in np.unique(clusters):
            out[j] = X[clusters == j].mean(axis=0)
        return out


    def kmeans(X, centroids, steps):
        for _ in range(steps):
            before = centroids
            centroids = update_centroids(X, assign_clusters(X, before), before)
            stable = (centroids == before).any()
            if stable:
                break
        return centroids, assign_clusters(X, centroids)
- exercise: clustering
  function: kmeans
  bug: Ignores the given centroids in favour of the first k rows and assigns only once, outside the loop.
  line: null
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        dist = ((X[:, None, :] - centroids) ** 2).sum(axis=2)
        return dist.argmin(axis=1)


    def update_centroids(X, clusters, centroids):
        out = centroids.copy()
        for j in np.unique(clusters):
            out[j] = X[clusters == j].mean(axis=0)
        return out


    def kmeans(X, centroids, steps):
        nodes = X[:len(centroids)].copy()
        membership = assign_clusters(X, nodes)
        for _ in range(steps):
            nodes = update_centroids(X, membership, nodes)
        return nodes, membership
- exercise: cocktail_party
  function: whiten
  bug: Uses np.cov's default of m - 1, so Z.T @ Z / m is not the identity for small m.
  line: 6
  code: |
    import numpy as np


    def whiten(X):
        centred = X - X.mean(axis=0)
        C = np.cov(centred, rowvar=False)
        dirs, spreads, _ = np.linalg.svd(C)
        return centred @ dirs / np.sqrt(spreads)
- exercise: cocktail_party
  function: whiten
  bug: Divides by the variances instead of their square roots.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        # remove DC offset
        sig = X - X.mean(axis=0)
        U, power, _ = np.linalg.svd(sig.T @ sig / len(sig))
        gain = 1 / power
        return (sig @ U) * gain
- exercise: cocktail_party
  function: whiten
  bug: Projects the raw X instead of the centred data.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        m = X.shape[0]
        cleaned = X - np.mean(X, axis=0)
        directions, spreads, _ = np.linalg.svd(cleaned.T @ cleaned / m)
        projected = X @ directions
        assert projected.shape == X.shape
        return projected / np.sqrt(spreads)
- exercise: cocktail_party
  function: whiten
  bug: Only standardizes each channel and never removes the covariance between channels.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        out = np.empty(X.shape)
        for ch in range(X.shape[1]):
            track = X[:, ch]
            out[:, ch] = (track - track.mean()) / track.std()
        return out
- exercise: cocktail_party
  function: whiten
  bug: Centres X in place, changing the caller's array.
  line: 6
  code: |
    import numpy as np


    def whiten(X):
        NSAMPLES = len(X)
        X -= X.mean(axis=0)
        COV = X.T @ X / NSAMPLES
        U, S, _ = np.linalg.svd(COV)
        return X @ U / np.sqrt(S)
- exercise: cocktail_party
  function: whiten
  bug: Projects on the rows of the direction matrix instead of its columns.
  line: 9
  code: |
    import numpy as np


    def whiten(X):
        data = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(data.T @ data / len(data))
        channels = []
        for idx in range(X.shape[1]):
            axis = directions[idx]
            channels.append(data @ axis / np.sqrt(spreads[idx]))
        return np.column_stack(channels)
- exercise: cocktail_party
  function: unmix
  bug: Uses z @ z.T, a single number, instead of the outer product.
  line: 15
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        U, S, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ U / np.sqrt(S)


    def unmix(X):
        Z = whiten(X)
        m, n = Z.shape
        Q = np.zeros((n, n))
        for frame in Z:
            Q += np.sum(frame**2) * (frame @ frame.T)
        turn, _, _ = np.linalg.svd(Q / m)
        return Z @ turn
- exercise: cocktail_party
  function: unmix
  bug: Applies the final rotation to the raw recordings instead of the whitened data.
  line: 17
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        U, S, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ U / np.sqrt(S)


    def unmix(X):
        # stage 1
        Z = whiten(X)
        # stage 2
        loudness = (Z**2).sum(axis=1, keepdims=True)
        U = np.linalg.svd((Z * loudness).T @ Z / len(Z))[0]
        # stage 3
        return X @ U
- exercise: cocktail_party
  function: unmix
  bug: Overwrites Q on each sample instead of adding to it.
  line: 14
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        U, S, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ U / np.sqrt(S)


    def unmix(X):
        samples = whiten(X)
        Q = np.zeros((X.shape[1], X.shape[1]))
        for s in samples:
            Q = (s @ s) * np.outer(s, s) / len(samples)
        directions, _, _ = np.linalg.svd(Q)
        return samples @ directions
- exercise: cocktail_party
  function: unmix
  bug: Returns one source to a row, shape (n, m), instead of one to a column.
  line: 16
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        U, S, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ U / np.sqrt(S)


    def unmix(X):
        Z = whiten(X)
        energy = np.sum(Z * Z, axis=1)
        Q = Z.T @ (Z * energy[:, None]) / len(Z)
        U, _, _ = np.linalg.svd(Q)
        streams = [Z @ U[:, ch] for ch in range(U.shape[1])]
        return np.array(streams)
- exercise: cocktail_party
  function: unmix
  bug: Takes one SVD of the raw covariance and projects on it, which is PCA and does not separate the sources.
  line: null
  code: |
    import numpy as np


    def unmix(X):
        capture = X - X.mean(axis=0)
        cov = capture.T @ capture / len(capture)
        axes, _, _ = np.linalg.svd(cov)
        return capture @ axes
- exercise: cocktail_party
  function: unmix
  bug: Weights each sample by the square of its sum instead of the sum of its squares.
  line: 12
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        U, S, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ U / np.sqrt(S)


    def unmix(X):
        white = whiten(X)
        weights = white.sum(axis=1) ** 2
        Q = sum(w * np.outer(z, z) for w, z in zip(weights, white)) / len(white)
        rotation = np.linalg.svd(Q)[0]
        actual = white @ rotation
        assert actual.shape == X.shape
        return actual
- exercise: arrays
  function: squared_distance
  bug: Sums the differences first and squares the total, instead of summing the squares.
  line: 7
  code: |
    import numpy as np


    def squared_distance(a, b):
        # like comparing pre and post test scores
        change = b - a
        total_change = sum(change) ** 2
        return total_change
- exercise: arrays
  function: squared_distance
  bug: Assigns each square to the total instead of adding it, so only the last pair counts.
  line: 8
  code: |
    import numpy as np


    def squared_distance(a, b):
        ss = 0
        for dose_a, dose_b in zip(a, b):
            gap = dose_a - dose_b
            ss =+ gap * gap
        return ss
- exercise: arrays
  function: get_column
  bug: Slices with j:j+1, which gives shape (m, 1) instead of a vector.
  line: 6
  code: |
    import numpy as np


    def get_column(X: np.ndarray, j: int) -> np.ndarray:
        """Return column j of X as a vector, shape (m,)."""
        return X[0:len(X), j:j + 1]
- exercise: arrays
  function: get_column
  bug: Loops over the number of columns instead of the number of rows.
  line: 7
  code: |
    import numpy as np


    def get_column(X, j):
        athletes, tests = X.shape
        scores = []
        for a in range(tests):
            scores.append(X[a][j])
        return np.array(scores)
- exercise: arrays
  function: column_means
  bug: Divides the column totals by the number of all entries instead of the number of rows.
  line: 6
  code: |
    import numpy as np


    def column_means(X):
        totals = X.sum(axis=0)
        N = X.size
        return totals / N
- exercise: arrays
  function: column_means
  bug: The running total is not reset for each column, so later columns include the earlier ones.
  line: 7
  code: |
    import numpy as np


    def column_means(X):
        m, n = X.shape
        averages = np.zeros(n)
        running = 0
        for col in range(n):
            for patient in range(m):
                running += X[patient, col]
            averages[col] = running / m
        return averages
- exercise: arrays
  function: subtract_means
  bug: Recomputes the column mean from the table that is being changed, so the mean drifts from row to row.
  line: 8
  code: |
    import numpy as np


    def subtract_means(X):
        dev = X.copy()
        for i in range(dev.shape[0]):
            for j in range(dev.shape[1]):
                dev[i, j] = dev[i, j] - dev[:, j].mean()
        return dev
- exercise: arrays
  function: subtract_means
  bug: Subtracts in place through a second name, changing the caller's table.
  line: 10
  code: |
    import numpy as np


    def column_means(X):
        return np.mean(X, axis=0)


    def subtract_means(X):
        baseline = column_means(X)
        corrected = X
        corrected -= baseline
        return corrected
- exercise: arrays
  function: row_shares
  bug: Divides by the column totals instead of the row totals, and returns percentages rather than shares.
  line: null
  code: |
    import numpy as np


    def row_shares(X):
        # each row = one tablet, each column = one ingredient
        tablet_mass = np.sum(X, axis=0)
        w_w = X / tablet_mass * 100
        return w_w
- exercise: arrays
  function: row_shares
  bug: Uses .T on the flat vector of row totals, which does nothing, so it does not broadcast by row.
  line: 6
  code: |
    import numpy as np


    def row_shares(X):
        kcal = X.sum(axis=1)
        kcal_down = kcal.T
        return X / kcal_down
- exercise: arrays
  function: bills
  bug: Indexes the price by the customer instead of by the product.
  line: 9
  code: |
    import numpy as np


    def bills(X, prices):
        to_pay = []
        for script in range(len(X)):
            charge = 0.0
            for item in range(len(prices)):
                charge += X[script, item] * prices[script]
            to_pay.append(charge)
        return np.array(to_pay)
- exercise: arrays
  function: bills
  bug: Multiplies each customer's total amount by the mean price instead of taking a weighted sum.
  line: null
  code: |
    import numpy as np


    def bills(X, prices):
        units = np.sum(X, axis=1)
        unit_price = np.mean(prices)
        return units * unit_price
- exercise: cost_and_slope
  function: line_errors
  bug: Returns label minus prediction, the statistics residual, so the sign is flipped.
  line: 7
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        expected = theta * x
        observed = y
        residuals = observed - expected
        return residuals
- exercise: cost_and_slope
  function: line_errors
  bug: Takes the absolute value of each error, and also divides it by the label.
  line: null
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        errs = np.zeros(len(x))
        for k in range(len(x)):
            est = x[k] * theta
            errs[k] = abs(est - y[k]) / y[k]
        return errs
- exercise: cost_and_slope
  function: line_cost
  bug: Divides by 2(m - 1), as for a sample variance, instead of 2m.
  line: 10
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        SSE = np.sum(line_errors(x, y, theta) ** 2)
        df = len(x) - 1
        return SSE / (2 * df)
- exercise: cost_and_slope
  function: line_cost
  bug: Takes the mean of the squares and then divides by 2m as well, so m is divided out twice.
  line: 7
  code: |
    import numpy as np


    def line_cost(x: np.ndarray, y: np.ndarray, theta: float) -> float:
        m = x.shape[0]
        sq = np.square(x * theta - y)
        J = sq.mean() / (2 * m)
        return float(J)
- exercise: cost_and_slope
  function: cost_curve
  bug: Passes the loop index as theta instead of the entry of thetas.
  line: 11
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return np.sum((theta * x - y) ** 2) / (2 * len(y))


    def cost_curve(x, y, thetas):
        curve = []
        for t in range(len(thetas)):
            curve.append(line_cost(x, y, t))
        return curve
- exercise: cost_and_slope
  function: cost_curve
  bug: Throws away the result of np.append, so the returned array is empty.
  line: 13
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        e = theta * x - y
        return (e @ e) / (2 * len(e))


    def cost_curve(x, y, thetas):
        readings = np.array([])
        for trial in thetas:
            J = line_cost(x, y, trial)
            np.append(readings, J)
        return readings
- exercise: cost_and_slope
  function: measured_slope
  bug: Divides the change in cost by theta + epsilon instead of by epsilon.
  line: 13
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return 0.5 * np.mean((theta * x - y) ** 2)


    def measured_slope(x, y, theta, epsilon):
        # rise over run
        theta2 = theta + epsilon
        pre = line_cost(x, y, theta)
        post = line_cost(x, y, theta2)
        return (post - pre) / theta2
- exercise: cost_and_slope
  function: measured_slope
  bug: Missing brackets mean that only the cost at theta is divided by epsilon.
  line: 15
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return x * theta - y


    def line_cost(x, y, theta):
        return sum(line_errors(x, y, theta) ** 2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        C0 = line_cost(x, y, theta)
        C1 = line_cost(x, y, theta + epsilon)
        rate = C1 - C0 / epsilon
        return rate
- exercise: cost_and_slope
  function: exact_slope
  bug: Multiplies the mean error by the mean x instead of taking the mean of the products.
  line: 6
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        bias = theta * x - y
        return np.mean(bias) * np.mean(x)
- exercise: cost_and_slope
  function: exact_slope
  bug: Returns the regression slope of the data instead of the slope of the cost at theta.
  line: null
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        # same as for a calibration curve
        Sxy = np.sum((x - x.mean()) * (y - y.mean()))
        Sxx = np.sum((x - x.mean()) ** 2)
        return Sxy / Sxx
- exercise: cost_and_slope
  function: step_downhill
  bug: Adds the step when the slope is negative, so theta falls in both cases.
  line: 11
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        return np.mean((theta * x - y) * x)


    def step_downhill(x, y, theta, alpha):
        incline = exact_slope(x, y, theta)
        if incline < 0:
            nxt = theta + alpha * incline
        else:
            nxt = theta - alpha * incline
        return nxt
- exercise: cost_and_slope
  function: step_downhill
  bug: Passes y and x to exact_slope in the wrong order.
  line: 13
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        return np.sum(line_errors(x, y, theta) * x) / len(x)


    def step_downhill(x, y, theta, alpha):
        adjustment = alpha * exact_slope(y, x, theta)
        return theta - adjustment
- exercise: linear_regression
  function: predict
  bug: Uses only the intercept and the first feature, ignoring any other columns.
  line: 6
  code: |
    import numpy as np


    def predict(X, theta):
        # y = mx + c
        response = theta[1] * X[:, 1] + theta[0]
        return response
- exercise: linear_regression
  function: predict
  bug: Adds the intercept again although the column of ones already includes it.
  line: 7
  code: |
    import numpy as np


    def predict(X, theta):
        out = []
        for subject in X:
            value = theta[0]
            for j in range(len(theta)):
                value = value + subject[j] * theta[j]
            out.append(value)
        return np.array(out)
- exercise: linear_regression
  function: compute_cost
  bug: Takes m from the number of parameters rather than the number of examples.
  line: 9
  code: |
    import numpy as np


    def predict(X, theta):
        return np.dot(X, theta)


    def compute_cost(X, y, theta):
        sample_size = len(theta)
        resid = predict(X, theta) - y
        return np.dot(resid, resid) / (2 * sample_size)
- exercise: linear_regression
  function: compute_cost
  bug: Squares only the target instead of the whole error.
  line: 8
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        fitted = X @ theta
        ss_res = 0
        for i in range(len(y)):
            ss_res += fitted[i] - y[i] ** 2
        return ss_res / (2 * len(y))
- exercise: linear_regression
  function: compute_cost
  bug: 'Returns the root mean squared error: it omits the 2 and takes a square root.'
  line: null
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        diff = X.dot(theta) - y
        mse = np.mean(diff ** 2)
        typical_error = np.sqrt(mse)
        return typical_error
- exercise: linear_regression
  function: gradient_step
  bug: Recomputes the errors from the partly updated theta, so the update is not simultaneous.
  line: 11
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        coeffs = np.array(theta)
        for j, column in enumerate(X.T):
            miss = predict(X, coeffs) - y
            coeffs[j] -= alpha * np.mean(miss * column)
        return coeffs
- exercise: linear_regression
  function: gradient_step
  bug: Takes the mean with no axis, so every parameter moves by the same amount.
  line: 7
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        err = (X @ theta - y).reshape(-1, 1)
        contributions = err * X
        avg = np.mean(contributions)
        return theta - alpha * avg
- exercise: linear_regression
  function: gradient_step
  bug: Carries the 2m of the cost into the gradient, so the step is half as long.
  line: 7
  code: |
    import numpy as np


    def gradient_step(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float) -> np.ndarray:
        n_patients = X.shape[0]
        err = np.matmul(X, theta) - y
        grad = np.matmul(X.T, err) / (2 * n_patients)
        new_theta = theta - alpha * grad
        return new_theta
- exercise: linear_regression
  function: gradient_descent
  bug: Always steps from the starting theta, so every step gives the same result.
  line: 16
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        return np.mean((X @ theta - y) ** 2) / 2


    def gradient_step(X, y, theta, alpha):
        return theta - alpha * X.T @ (X @ theta - y) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        training_log = np.zeros(steps)
        current = theta.copy()
        for session in range(steps):
            current = gradient_step(X, y, theta, alpha)
            training_log[session] = compute_cost(X, y, current)
        return current, training_log
- exercise: linear_regression
  function: gradient_descent
  bug: Starts the history with the baseline cost, so it has steps + 1 entries.
  line: 18
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        return np.sum((predict(X, theta) - y) ** 2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        g = X.T @ (predict(X, theta) - y) / len(y)
        return theta - alpha * g


    def gradient_descent(X, y, theta, alpha, steps):
        profile = [compute_cost(X, y, theta)]
        for _ in range(steps):
            theta = gradient_step(X, y, theta, alpha)
            profile.append(compute_cost(X, y, theta))
        return theta, np.array(profile)
- exercise: linear_regression
  function: gradient_descent
  bug: The counter starts at 1 with a strict test, so one step too few is taken.
  line: 7
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        m = len(y)
        hist = []
        lap = 1
        while lap < steps:
            theta = theta - (alpha / m) * (X.T @ (X @ theta - y))
            hist.append(((X @ theta - y) ** 2).sum() / (2 * m))
            lap += 1
        return theta, np.array(hist)
- exercise: linear_regression
  function: gradient_descent
  bug: Records the cost before each step instead of after, and updates the caller's theta in place.
  line: null
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        n_obs = len(X)
        history = np.empty(steps)
        for s in range(steps):
            e = X @ theta - y
            history[s] = sum(e ** 2) / (2 * n_obs)
            theta -= alpha * (e @ X) / n_obs
        return theta, history
- exercise: convergence
  function: cost_surface
  bug: Takes column 0, the ones, as the feature instead of column 1.
  line: 5
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        conc = X[:, 0]
        plate = np.zeros((len(intercepts), len(slopes)))
        for r, c0 in enumerate(intercepts):
            for w, grad in enumerate(slopes):
                plate[r, w] = np.mean((c0 + grad * conc - y) ** 2) / 2
        return plate
- exercise: convergence
  function: cost_surface
  bug: Builds the grid by repeating one list, so all rows are the same list and end as the last row.
  line: 5
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        table = [[0.0] * len(slopes)] * len(intercepts)
        for i in range(len(intercepts)):
            for j in range(len(slopes)):
                e = X @ np.array([intercepts[i], slopes[j]]) - y
                table[i][j] = e @ e / (2 * len(y))
        return np.array(table)
- exercise: convergence
  function: numerical_gradient
  bug: Lowers the raised copy by only one EPSILON, which returns to theta, yet still divides by 2 EPSILON.
  line: 12
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        sensitivity = []
        for j in range(len(theta)):
            trial = theta.copy()
            trial[j] += EPSILON
            high_dose = f(trial)
            trial[j] -= EPSILON
            low_dose = f(trial)
            sensitivity.append((high_dose - low_dose) / (2 * EPSILON))
        return np.array(sensitivity)
- exercise: convergence
  function: numerical_gradient
  bug: Divides by 2 and then multiplies by EPSILON, because of missing brackets.
  line: 12
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        n = theta.size
        nudges = np.eye(n) * EPSILON
        g = np.zeros(n)
        for k in range(n):
            delta = f(theta + nudges[k]) - f(theta - nudges[k])
            g[k] = delta / 2 * EPSILON
        return g
- exercise: convergence
  function: theta_converged
  bug: Uses the root mean square instead of the Euclidean distance, and accepts a value equal to the tolerance.
  line: null
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        shift = new - old
        rms = np.sqrt(np.mean(shift ** 2))
        return bool(rms <= tolerance)
- exercise: convergence
  function: theta_converged
  bug: Compares the lengths of the two vectors instead of the distance between them.
  line: 5
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        displacement = abs(np.linalg.norm(new) - np.linalg.norm(old))
        if displacement < tolerance:
            return True
        else:
            return False
- exercise: convergence
  function: cost_converged
  bug: Counts a change equal to the tolerance as converged.
  line: 7
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        lower_limit = old - tolerance
        upper_limit = old + tolerance
        in_spec = lower_limit <= new <= upper_limit
        return in_spec
- exercise: convergence
  function: cost_converged
  bug: Puts the comparison inside abs, so any rise in the cost counts as converged.
  line: 5
  code: |
    import numpy as np


    def cost_converged(old: float, new: float, tolerance: float) -> bool:
        plateau = abs(old - new < tolerance)
        return bool(plateau)
- exercise: convergence
  function: minimize
  bug: On convergence it returns the theta from before the last step.
  line: 12
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return np.linalg.norm(new - old) < tolerance


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        for rep in range(1, max_steps + 1):
            after = theta - alpha * gradient(theta)
            if theta_converged(theta, after, tolerance):
                return theta, rep
            theta = after
        return theta, max_steps
- exercise: convergence
  function: minimize
  bug: The previous theta is only a second name for the array updated in place, so it always stops after one step.
  line: 13
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return np.sqrt(np.sum((new - old) ** 2)) < tolerance


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        level = theta.copy()
        doses = 0
        steady_state = False
        while doses < max_steps and not steady_state:
            previous = level
            level -= alpha * gradient(level)
            doses += 1
            steady_state = theta_converged(previous, level, tolerance)
        return level, doses
- exercise: convergence
  function: diagnose_rate
  bug: Starts the loop at 0, so the first cost is compared with the last and a falling run is called diverging.
  line: 11
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return abs(new - old) < tolerance


    def diagnose_rate(history, tolerance):
        if not np.all(np.isfinite(history)):
            return "diverging"
        for week in range(len(history)):
            if history[week] - history[week - 1] >= tolerance:
                return "diverging"
        if cost_converged(history[-2], history[-1], tolerance):
            return "converged"
        return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: Tests for NaN with ==, which is always false, so a NaN cost is missed.
  line: 6
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        changes = np.diff(history)
        blown_up = np.any(history == np.inf) or np.any(history == np.nan)
        if blown_up or np.any(changes >= tolerance):
            diagnosis = "diverging"
        elif abs(changes[-1]) < tolerance:
            diagnosis = "converged"
        else:
            diagnosis = "slow"
        return diagnosis
- exercise: normal_equation
  function: add_intercept
  bug: Inserts the ones at position 1 instead of position 0.
  line: 5
  code: |
    import numpy as np


    def add_intercept(X):
        design = np.insert(X, 1, 1.0, axis=1)
        return design
- exercise: normal_equation
  function: add_intercept
  bug: Gives hstack a flat vector of ones with a 2-D table, which raises.
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        n_players = X.shape[0]
        constant = np.ones(n_players)
        return np.hstack((constant, X))
- exercise: normal_equation
  function: add_intercept
  bug: Builds the result as an integer array, so the features lose their decimals.
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        rows, cols = X.shape
        sheet = np.full((rows, cols + 1), 1)
        sheet[:, 1:] = X
        return sheet
- exercise: normal_equation
  function: normal_equation
  bug: Takes the reciprocal of each entry with ** -1 instead of the matrix inverse.
  line: 7
  code: |
    import numpy as np


    def normal_equation(X, y):
        XtX = X.T @ X
        XtY = X.T @ y
        beta = XtX ** -1 @ XtY
        return beta
- exercise: normal_equation
  function: normal_equation
  bug: Returns the whole tuple from lstsq rather than its first item.
  line: 5
  code: |
    import numpy as np


    def normal_equation(X, y):
        line_of_best_fit = np.linalg.lstsq(X, y, rcond=None)
        return line_of_best_fit
- exercise: normal_equation
  function: normal_equation
  bug: Fits a separate simple regression for each feature, which is wrong when features are correlated.
  line: null
  code: |
    import numpy as np


    def normal_equation(X, y):
        b = np.zeros(X.shape[1])
        for j in range(1, X.shape[1]):
            dx = X[:, j] - X[:, j].mean()
            b[j] = np.sum(dx * (y - y.mean())) / np.sum(dx ** 2)
        b[0] = y.mean() - np.sum(b[1:] * X[:, 1:].mean(axis=0))
        return b
- exercise: normal_equation
  function: standardize
  bug: Uses the sample standard deviation, which divides by m - 1.
  line: 11
  code: |
    import statistics

    import numpy as np


    def standardize(X):
        z_scores = np.zeros(X.shape)
        for j in range(X.shape[1]):
            values = X[:, j].tolist()
            if max(values) != min(values):
                SD = statistics.stdev(values)
                z_scores[:, j] = (X[:, j] - statistics.mean(values)) / SD
        return z_scores
- exercise: normal_equation
  function: standardize
  bug: Skips a constant column in a copy of X, so it keeps its values instead of becoming zeros.
  line: 9
  code: |
    import numpy as np


    def standardize(X):
        Z = X.copy()
        for test in range(X.shape[1]):
            results = X[:, test]
            if np.all(results == results[0]):
                continue
            Z[:, test] = (results - results.mean()) / results.std()
        return Z
- exercise: normal_equation
  function: standardize
  bug: Divides by the standard error instead of the standard deviation, and subtracts the grand mean instead of the column means.
  line: null
  code: |
    import numpy as np


    def standardize(X):
        centred = X - np.mean(X)
        spread = np.std(X, axis=0) / np.sqrt(len(X))
        flat = np.ptp(X, axis=0) == 0
        spread[flat] = 1
        centred[:, flat] = 0
        return centred / spread
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Uses the base-10 logarithm in the constant term.
  line: 7
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = len(y)
        rss = np.sum((y - X @ theta) ** 2)
        part1 = -m * np.log10(np.sqrt(2 * np.pi) * sigma)
        part2 = -rss / (2 * sigma ** 2)
        return part1 + part2
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Puts sigma inside the square root without squaring it.
  line: 10
  code: |
    import math

    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        LL = 0.0
        for row, measured in zip(X, y):
            z = (measured - np.dot(row, theta)) / sigma
            LL -= math.log(math.sqrt(2 * math.pi * sigma))
            LL -= z * z / 2
        return LL
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Multiplies the densities and then takes the log, which underflows to minus infinity.
  line: 7
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        ipred = X @ theta
        bell = np.exp(-(y - ipred) ** 2 / (2 * sigma ** 2)) / (sigma * np.sqrt(2 * np.pi))
        return np.log(np.prod(bell))
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Computes each error from the starting theta instead of the updated one.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        w = theta.copy()
        for athlete, result in zip(X, y):
            miss = athlete @ theta - result
            w = w - alpha * miss * athlete
        return w
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Divides each step by the number of examples.
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        N = len(y)
        for pt in range(N):
            error = np.dot(X[pt], theta) - y[pt]
            titration = alpha * error * X[pt] / N
            theta = theta - titration
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The return is inside the loop, so only the first row is used.
  line: 9
  code: |
    import numpy as np


    def sgd_epoch(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float) -> np.ndarray:
        params = np.copy(theta)
        for i in range(X.shape[0]):
            h = np.sum(params * X[i, :])
            params -= alpha * (h - y[i]) * X[i, :]
            return params
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Leaves out the sum in the prediction, so the error is a vector of separate products.
  line: 6
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for k, sample in enumerate(X):
            estimate = sample * theta
            theta = theta - alpha * (estimate - y[k]) * sample
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Shuffles the rows, and also uses target minus prediction while still subtracting the step.
  line: null
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        # randomise the order like in a trial
        order = np.random.default_rng(1).permutation(len(y))
        b = theta.copy()
        for i in order:
            resid = y[i] - X[i] @ b
            b = b - alpha * resid * X[i]
        return b
- exercise: stochastic_descent
  function: sgd_epoch
  bug: A slice of theta is a view rather than a copy, so the caller's array is changed.
  line: 5
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        working = theta[:]
        for rep in range(len(X)):
            off_by = X[rep].dot(working) - y[rep]
            for j in range(len(working)):
                working[j] -= alpha * off_by * X[rep][j]
        return working
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Divides by batch_size even when the last batch is smaller.
  line: 9
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for first in range(0, len(y), batch_size):
            lot_X = X[first:first + batch_size]
            lot_y = y[first:first + batch_size]
            total = lot_X.T @ (lot_X @ theta - lot_y)
            theta = theta - alpha * total / batch_size
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Rounds the number of batches to the nearest whole number, so a small last batch is dropped.
  line: 5
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        n_sets = max(1, round(len(y) / batch_size))
        for s in range(n_sets):
            reps = slice(s * batch_size, (s + 1) * batch_size)
            err = X[reps] @ theta - y[reps]
            theta = theta - alpha * (err @ X[reps]) / len(err)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Treats the slice end as inclusive, so each batch loses its last row.
  line: 7
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        start = 0
        while start < len(X):
            end = start + batch_size - 1
            Xb, yb = X[start:end], y[start:end]
            theta = theta - alpha * Xb.T.dot(Xb.dot(theta) - yb) / len(yb)
            start = start + batch_size
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Uses array_split, which makes batches of nearly equal size rather than full batches and a remainder.
  line: 8
  code: |
    import math

    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        n_heats = math.ceil(len(y) / batch_size)
        heats = np.array_split(np.arange(len(y)), n_heats)
        for heat in heats:
            e = X[heat] @ theta - y[heat]
            theta = theta - alpha * np.mean(e[:, None] * X[heat], axis=0)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The gradient total is not reset between batches, so earlier batches are counted again.
  line: 6
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m, n = X.shape
        pooled = np.zeros(n)
        for lo in range(0, m, batch_size):
            hi = min(lo + batch_size, m)
            for i in range(lo, hi):
                pooled = pooled + (X[i] @ theta - y[i]) * X[i]
            theta = theta - alpha * pooled / (hi - lo)
        return theta
- exercise: locally_weighted
  function: lwr_weights
  bug: Uses the plain distance instead of the squared distance.
  line: 5
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.linalg.norm(X - x, axis=1)
        decay = np.exp(-d / (2 * tau ** 2))
        return decay
- exercise: locally_weighted
  function: lwr_weights
  bug: Squares 2 tau as a whole, giving 4 tau squared in the denominator.
  line: 7
  code: |
    import math

    import numpy as np


    def lwr_weights(X, x, tau):
        window = (2 * tau) ** 2
        w = []
        for runner in X:
            d = sum((runner - x) ** 2)
            w.append(math.exp(-d / window))
        return np.array(w)
- exercise: locally_weighted
  function: lwr_weights
  bug: Multiplies by the normal density's constant, so the weight at the query is not 1.
  line: 7
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        dsq = ((X - x) ** 2).sum(axis=1)
        bell = np.exp(-0.5 * dsq / tau ** 2)
        return bell / (tau * np.sqrt(2 * np.pi))
- exercise: locally_weighted
  function: lwr_weights
  bug: Measures distance only in column 1, and does not square tau.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X: np.ndarray, x: np.ndarray, tau: float) -> np.ndarray:
        # the ones make no difference to the distance
        time_gap = (X[:, 1] - x[1]) ** 2
        return np.exp(-time_gap / (2 * tau))
- exercise: locally_weighted
  function: lwr_weights
  bug: Squares the negated differences, so the minus sign is lost and the weights grow with distance.
  line: 7
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        weights = np.empty(len(X))
        for i in range(len(X)):
            exponent = np.sum((-(X[i] - x)) ** 2) / (2 * tau ** 2)
            weights[i] = np.exp(exponent)
        return weights
- exercise: locally_weighted
  function: lwr_predict
  bug: Leaves the weights out of the right-hand side of the equation.
  line: 11
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        return np.exp(-np.sum((X - x) ** 2, axis=1) / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        LHS = X.T @ W @ X
        RHS = X.T @ y
        coef = np.linalg.solve(LHS, RHS)
        return float(coef @ x)
- exercise: locally_weighted
  function: lwr_predict
  bug: Returns a weighted average of the targets instead of fitting a local line.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.square(X - x).sum(1)
        return np.exp(-d / (2 * tau * tau))


    def lwr_predict(X, y, x, tau):
        # smoothing, as for a heart rate trace
        w = lwr_weights(X, x, tau)
        smoothed = np.sum(w * y) / np.sum(w)
        return smoothed
- exercise: locally_weighted
  function: lwr_predict
  bug: Scales the rows by the weights rather than their square roots before least squares, so the weights are squared.
  line: 9
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        return np.array([np.exp(-np.sum((r - x) ** 2) / (2 * tau ** 2)) for r in X])


    def lwr_predict(X, y, x, tau):
        factor = lwr_weights(X, x, tau)
        Xw = X * factor.reshape(-1, 1)
        yw = y * factor
        b = np.linalg.lstsq(Xw, yw, rcond=None)[0]
        return np.dot(x, b)
- exercise: locally_weighted
  function: lwr_predict
  bug: Predicts for every training row instead of for the query.
  line: 12
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        diff = X - x
        return np.exp(-(diff * diff).sum(axis=1) / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        theta = np.linalg.inv(X.T @ W @ X) @ X.T @ W @ y
        plasma_conc = X @ theta
        return plasma_conc
- exercise: locally_weighted
  function: lwr_predict
  bug: Uses the vector of weights as if it were the diagonal matrix, so the product raises.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        sq = np.sum(np.power(X - x, 2), axis=1)
        return np.exp(-sq / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        W = lwr_weights(X, x, tau)
        A = X.T @ W @ X
        b = X.T @ W @ y
        return np.linalg.solve(A, b) @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: The loop variable x overwrites the query, so the prediction is made at the last training row.
  line: 13
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        return np.exp(-((X - x) ** 2).sum(axis=1) / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        n = X.shape[1]
        A = np.zeros((n, n))
        b = np.zeros(n)
        for i, x in enumerate(X):
            A += w[i] * np.outer(x, x)
            b += w[i] * y[i] * x
        theta = np.linalg.solve(A, b)
        return theta @ x
- exercise: model_fit
  function: polynomial_features
  bug: Swaps base and exponent, raising j to the power x.
  line: 7
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        table = np.ones((len(x), degree + 1))
        for p in range(1, degree + 1):
            table[:, p] = np.power(p, x)
        return table
- exercise: model_fit
  function: polynomial_features
  bug: Squares the previous column each time, giving powers 1, 2, 4, 8 rather than 1, 2, 3, 4.
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        cols = [np.ones(len(x))]
        term = x
        for _ in range(degree):
            cols.append(term)
            term = term * term
        return np.column_stack(cols)
- exercise: model_fit
  function: polynomial_features
  bug: Stacks the powers as rows, so the result is transposed.
  line: 6
  code: |
    import numpy as np


    def polynomial_features(x: np.ndarray, degree: int) -> np.ndarray:
        dose_terms = [x ** order for order in range(degree + 1)]
        return np.array(dose_terms)
- exercise: model_fit
  function: fit_polynomial
  bug: Returns np.polyfit's coefficients, with the highest power first.
  line: 6
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        # lactate curve fit, same as the Excel trendline
        trendline = np.polyfit(x, y, deg=degree)
        return trendline
- exercise: model_fit
  function: fit_polynomial
  bug: Adds another column of ones to features that already have one.
  line: 10
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return x.reshape(-1, 1) ** np.arange(degree + 1)


    def fit_polynomial(x, y, degree):
        P = polynomial_features(x, degree)
        design = np.column_stack([np.ones(len(x)), P])
        return np.linalg.solve(design.T @ design, design.T @ y)
- exercise: model_fit
  function: polynomial_cost
  bug: Takes the degree to be len(theta), so the features have one column too many and the product raises.
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.vander(x, degree + 1, increasing=True)


    def polynomial_cost(x, y, theta):
        order = len(theta)
        curve = polynomial_features(x, order) @ theta
        return np.sum((curve - y) ** 2) / (2 * len(y))
- exercise: model_fit
  function: polynomial_cost
  bug: Raises the coefficient times x to the power, rather than x alone.
  line: 7
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        power_output = np.zeros(len(x))
        for j, b in enumerate(theta):
            power_output += (b * x) ** j
        resid = power_output - y
        return 0.5 * np.mean(resid ** 2)
- exercise: model_fit
  function: choose_degree
  bug: Returns the position of the best degree in the list rather than the degree.
  line: 23
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        resid = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(resid ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        scores = []
        for d in degrees:
            model = fit_polynomial(x_train, y_train, d)
            scores.append(polynomial_cost(x_val, y_val, model))
        winner = scores.index(min(scores))
        return winner
- exercise: model_fit
  function: choose_degree
  bug: Stops at the first degree that does not improve, so a later, better degree is missed.
  line: 19
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        return np.polyfit(x, y, degree)[::-1]


    def polynomial_cost(x, y, theta):
        fitted = np.polyval(theta[::-1], x)
        return np.mean((fitted - y) ** 2) / 2


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        personal_best = np.inf
        chosen = degrees[0]
        for deg in degrees:
            J = polynomial_cost(x_val, y_val, fit_polynomial(x_train, y_train, deg))
            if J >= personal_best:
                break
            personal_best = J
            chosen = deg
        return chosen
- exercise: model_fit
  function: choose_degree
  bug: Fits on the training and validation sets pooled together, so the validation data leaks into the fit.
  line: 21
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        resid = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(resid ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        results = {}
        for d in degrees:
            b = fit_polynomial(np.append(x_train, x_val), np.append(y_train, y_val), d)
            results[d] = polynomial_cost(x_val, y_val, b)
        return min(results, key=results.get)
- exercise: model_fit
  function: learning_curve
  bug: Measures the training cost on the whole training set instead of the first s examples.
  line: 18
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        return np.polyfit(x, y, degree)[::-1]


    def polynomial_cost(x, y, theta):
        fitted = np.polyval(theta[::-1], x)
        return np.mean((fitted - y) ** 2) / 2


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        internal = np.zeros(len(sizes))
        external = np.zeros(len(sizes))
        for k, n_recruited in enumerate(sizes):
            fit = fit_polynomial(x_train[:n_recruited], y_train[:n_recruited], degree)
            internal[k] = polynomial_cost(x_train, y_train, fit)
            external[k] = polynomial_cost(x_val, y_val, fit)
        return internal, external
- exercise: model_fit
  function: learning_curve
  bug: Fits once on all the training data, and also cuts the validation set to the first s examples.
  line: null
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        resid = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(resid ** 2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        theta = fit_polynomial(x_train, y_train, degree)
        tr = [polynomial_cost(x_train[:s], y_train[:s], theta) for s in sizes]
        va = [polynomial_cost(x_val[:s], y_val[:s], theta) for s in sizes]
        return np.array(tr), np.array(va)
- exercise: logistic_regression
  function: sigmoid
  bug: Uses powers of 10, as in the Henderson-Hasselbalch equation, instead of e.
  line: 5
  code: |
    import numpy as np


    def sigmoid(z):
        fraction = 1 / (1 + 10.0 ** (-z))
        return fraction
- exercise: logistic_regression
  function: sigmoid
  bug: Uses math.exp, which raises for an array.
  line: 5
  code: |
    import math


    def sigmoid(z):
        odds_against = math.exp(-z)
        return 1 / (1 + odds_against)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Takes the sigmoid of 1 - z instead of 1 minus the sigmoid.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def sigmoid_derivative(z):
        bound = sigmoid(z)
        free = sigmoid(1 - z)
        return bound * free
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Squares only the exponential rather than the whole denominator.
  line: 6
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        top = np.exp(-z)
        bottom = 1 + np.exp(-z) ** 2
        return top / bottom
- exercise: logistic_regression
  function: log_likelihood
  bug: Uses 1 - log(h) instead of log(1 - h) for the label 0.
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1.0 / (1.0 + np.exp(-z))


    def log_likelihood(X, y, theta):
        risk = sigmoid(X @ theta)
        total = 0
        for i in range(len(y)):
            if y[i] == 1:
                total += np.log(risk[i])
            else:
                total += 1 - np.log(risk[i])
        return total
- exercise: logistic_regression
  function: log_likelihood
  bug: Indexes with the float labels as if they were a mask, which raises.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        p = sigmoid(np.dot(X, theta))
        injured = np.log(p[y]).sum()
        uninjured = np.log(1 - p[y == 0]).sum()
        return injured + uninjured
- exercise: logistic_regression
  function: logistic_cost
  bug: Divides by 2m, as in linear regression, instead of by m.
  line: 16
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        return np.sum(y * np.log(h) + (1 - y) * np.log(1 - h))


    def logistic_cost(X, y, theta):
        cohort = len(y)
        LL = log_likelihood(X, y, theta)
        return -LL / (2 * cohort)
- exercise: logistic_regression
  function: logistic_cost
  bug: The minus sign applies only to the first of the two terms.
  line: 8
  code: |
    import numpy as np


    def logistic_cost(X, y, theta):
        p = 1 / (1 + np.exp(-(X @ theta)))
        responders = y * np.log(p)
        non_responders = (1 - y) * np.log(1 - p)
        return np.mean(-responders + non_responders)
- exercise: logistic_regression
  function: logistic_gradient
  bug: Subtracts the label inside the sigmoid instead of after it.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        logit = X.dot(theta)
        error = sigmoid(logit - y)
        return X.T.dot(error) / len(y)
- exercise: logistic_regression
  function: fit_logistic
  bug: Computes the gradient once before the loop and reuses it for every step.
  line: 14
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return X.T @ (sigmoid(X @ theta) - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        betas = theta.copy()
        direction = logistic_gradient(X, y, betas)
        for _ in range(steps):
            betas = betas - alpha * direction
        return betas
- exercise: logistic_regression
  function: fit_logistic
  bug: Starts from zeros instead of the given theta, and does not divide the gradient by m.
  line: null
  code: |
    import numpy as np


    def fit_logistic(X, y, theta, alpha, steps):
        m, n = X.shape
        b = np.zeros(n)
        for cycle in range(steps):
            p_adr = 1 / (1 + np.exp(-X @ b))
            b -= alpha * ((p_adr - y) @ X)
        return b
- exercise: logistic_regression
  function: classify
  bug: Rounds h, and numpy rounds exactly 0.5 down to 0.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def classify(X, theta):
        chance_selected = sigmoid(X @ theta)
        squad = np.round(chance_selected)
        return squad.astype(int)
- exercise: perceptron
  function: Perceptron
  bug: predict gives 0 for a score of exactly 0.
  line: 12
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            signal = X @ self.theta
            return np.heaviside(signal, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for row, label in zip(X, y):
                    fires = 1 if row @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (label - fires) * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: predict uses a cut-off of 0.5 on the raw score instead of 0.
  line: 13
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            calls = []
            for urine_sample in X:
                if np.dot(urine_sample, self.theta) >= 0.5:
                    calls.append(1)
                else:
                    calls.append(0)
            return np.array(calls)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(len(X[0]))
            for e in range(self.epochs):
                for i in range(len(X)):
                    h = int(np.dot(X[i], self.theta) >= 0)
                    self.theta += self.alpha * (y[i] - h) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: predict sets the non-negative scores to 1 and leaves the negative scores as they are.
  line: 12
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            score = X.dot(self.theta)
            return np.where(score >= 0, 1, score)

        def fit(self, X, y):
            w = np.zeros(X.shape[1]) if self.theta is None else self.theta
            for season in range(self.epochs):
                for match in range(len(y)):
                    win = float(X[match].dot(w) >= 0)
                    w = w + self.alpha * (y[match] - win) * X[match]
            self.theta = w
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit always resets theta to zeros, ignoring a starting theta.
  line: 15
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
            n_patients, n_markers = X.shape
            self.theta = np.zeros(n_markers)
            for _ in range(self.epochs):
                for p in range(n_patients):
                    guess = self.predict(X[p:p + 1])[0]
                    self.theta += self.alpha * (y[p] - guess) * X[p]
            return self
- exercise: perceptron
  function: Perceptron
  bug: Tests the theta array for truth instead of comparing it with None, which raises once theta is set.
  line: 15
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = np.dot(X, self.theta)
            return np.where(scores >= 0, 1, 0)

        def fit(self, X, y):
            if not self.theta:
                self.theta = np.zeros(X.shape[1])
            for epoch in range(self.epochs):
                for xi, yi in zip(X, y):
                    wrong_by = yi - self.predict(xi)
                    self.theta = self.theta + self.alpha * wrong_by * xi
            return self
- exercise: perceptron
  function: Perceptron
  bug: Updates with alpha times y times x, so mistakes on the label 0 change nothing.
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
            for drill in range(self.epochs):
                for i in range(len(y)):
                    if self.predict(X[[i]])[0] != y[i]:
                        self.theta = self.theta + self.alpha * y[i] * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: Predicts all rows once at the start of each epoch, so updates use stale predictions.
  line: 18
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = np.dot(X, self.theta)
            return np.where(scores >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for ward_round in range(self.epochs):
                flagged = self.predict(X)
                for k in range(X.shape[0]):
                    self.theta += self.alpha * (y[k] - flagged[k]) * X[k]
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit makes one epoch too many, and returns theta instead of self.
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
            done = 0
            while done <= self.epochs:
                for features, outcome in zip(X, y):
                    h = 1 if features @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (outcome - h) * features
                done += 1
            return self.theta
- exercise: perceptron
  function: Perceptron
  bug: The false-positive branch leaves out the learning rate.
  line: 25
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = np.dot(X, self.theta)
            return np.where(scores >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for x, truth in zip(X, y):
                    positive = np.dot(self.theta, x) >= 0
                    if truth == 1 and not positive:
                        # false negative
                        self.theta = self.theta + self.alpha * x
                    elif truth == 0 and positive:
                        # false positive
                        self.theta = self.theta - x
            return self
- exercise: perceptron
  function: Perceptron
  bug: Uses break instead of continue on a correct row, which ends the epoch early.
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
                self.theta = np.zeros(X.shape[1])
            for circuit in range(self.epochs):
                for station in range(len(X)):
                    diff = y[station] - int(X[station] @ self.theta >= 0)
                    if diff == 0:
                        break
                    self.theta += self.alpha * diff * X[station]
            return self
- exercise: perceptron
  function: Perceptron
  bug: Updates from the raw score rather than the 0/1 prediction, and makes only one pass whatever the epochs.
  line: null
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = np.dot(X, self.theta)
            return np.where(scores >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for i in range(len(y)):
                response = X[i] @ self.theta
                self.theta = self.theta + self.alpha * (y[i] - response) * X[i]
            return self
- exercise: tumour_classifier
  function: fit_predict
  bug: Picks the farther class mean, because the comparison is the wrong way round.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        control = X_train[y_train == 0].mean(axis=0)
        case = X_train[y_train == 1].mean(axis=0)
        d_control = ((X_test - control) ** 2).sum(axis=1)
        d_case = ((X_test - case) ** 2).sum(axis=1)
        return (d_case > d_control).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: Takes each class mean over all entries, giving one number rather than a mean for each column.
  line: 5
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        profiles = [np.mean(X_train[y_train == g]) for g in (0, 1)]
        verdicts = []
        for biopsy in X_test:
            gaps = [np.sum((biopsy - p) ** 2) for p in profiles]
            verdicts.append(np.argmin(gaps))
        return np.array(verdicts)
- exercise: tumour_classifier
  function: fit_predict
  bug: Standardizes the test rows with their own mean and SD, which fails when they are all of one class.
  line: 7
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        mean, sd = X_train.mean(axis=0), X_train.std(axis=0) + 1e-9
        z_train = (X_train - mean) / sd
        z_test = (X_test - X_test.mean(axis=0)) / (X_test.std(axis=0) + 1e-9)
        A = np.column_stack([np.ones(len(z_train)), z_train])
        B = np.column_stack([np.ones(len(z_test)), z_test])
        beta = np.zeros(A.shape[1])
        for _ in range(500):
            p = 1 / (1 + np.exp(-A @ beta))
            beta -= 0.3 * A.T @ (p - y_train) / len(A)
        return (B @ beta >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: Uses a fixed cut-off on the total score and learns nothing from the training rows.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        # add the nine items up like a clinical risk score
        CUT_OFF = 24
        risk_score = X_test.sum(axis=1)
        return np.where(risk_score >= CUT_OFF, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: Sorts the distances and labels separately, so the vote uses the five smallest labels rather than the nearest.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k = 5
        out = np.zeros(len(X_test))
        for i, patient in enumerate(X_test):
            dist = np.sqrt(((X_train - patient) ** 2).sum(axis=1))
            dist, labels = np.sort(dist), np.sort(y_train)
            if labels[:k].sum() > k / 2:
                out[i] = 1
        return out
- exercise: tumour_classifier
  function: fit_predict
  bug: Takes the 25 farthest rows instead of the nearest, and truncates the mean vote with int.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        judges = 25
        decisions = []
        for row in X_test:
            d = np.linalg.norm(X_train - row, axis=1)
            panel = y_train[np.argsort(d)[-judges:]]
            decisions.append(int(np.mean(panel)))
        return np.array(decisions)
- exercise: tumour_classifier
  function: fit_predict
  bug: Returns probabilities instead of classes.
  line: 19
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def fit_predict(X_train, y_train, X_test):
        mu = np.mean(X_train, axis=0)
        s = np.std(X_train, axis=0) + 1e-9

        def prep(data):
            return np.hstack([np.ones((len(data), 1)), (data - mu) / s])

        X = prep(X_train)
        theta = np.zeros(X.shape[1])
        for step in range(800):
            theta = theta - 0.1 * X.T @ (sigmoid(X @ theta) - y_train) / len(X)
        return sigmoid(prep(X_test) @ theta)
- exercise: tumour_classifier
  function: fit_predict
  bug: Trains on standardized scores but predicts from the raw test scores.
  line: 14
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        norm_mean = X_train.mean(0)
        norm_sd = X_train.std(0) + 1e-9
        Z = (X_train - norm_mean) / norm_sd
        w = np.zeros(Z.shape[1])
        b = 0.0
        for it in range(600):
            err = 1 / (1 + np.exp(-(Z @ w + b))) - y_train
            w -= 0.2 * Z.T @ err / len(Z)
            b -= 0.2 * err.mean()
        log_odds = X_test @ w + b
        return (log_odds >= 0) * 1
- exercise: tumour_classifier
  function: fit_predict
  bug: Returns the row number of the nearest training example instead of its label.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        matched = []
        for t in range(X_test.shape[0]):
            mismatch = np.abs(X_train - X_test[t]).sum(axis=1)
            closest = np.argmin(mismatch)
            matched.append(closest)
        return np.array(matched)
- exercise: tumour_classifier
  function: fit_predict
  bug: Classifies the training rows instead of the test rows, so the result has the wrong length.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray) -> np.ndarray:
        group0 = np.mean(X_train[y_train == 0], axis=0)
        group1 = np.mean(X_train[y_train == 1], axis=0)
        result = []
        for slide in X_train:
            if np.linalg.norm(slide - group1) < np.linalg.norm(slide - group0):
                result.append(1)
            else:
                result.append(0)
        return np.array(result)
- exercise: tumour_classifier
  function: fit_predict
  bug: Builds a reference range from class 0 and calls any value above it class 1, assuming that high is bad and 0 is benign.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        healthy = X_train[y_train == 0]
        # upper limit of normal = mean + 2 SD
        ULN = healthy.mean(axis=0) + 2 * healthy.std(axis=0)
        n_abnormal = (X_test > ULN).sum(axis=1)
        return (n_abnormal >= 1).astype(int)
- exercise: clustering
  function: assign_clusters
  bug: Uses the sum of absolute differences rather than the Euclidean distance.
  line: 7
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        groups = np.zeros(len(X), dtype=int)
        for i, player in enumerate(X):
            how_far = np.sum(np.sqrt((centroids - player) ** 2), axis=1)
            groups[i] = np.argmin(how_far)
        return groups
- exercise: clustering
  function: assign_clusters
  bug: Compares with <=, so a tie goes to the highest-numbered centroid.
  line: 10
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        arms = []
        for patient in X:
            best, best_d = 0, float("inf")
            for j in range(len(centroids)):
                d = sum((patient - centroids[j]) ** 2)
                if d <= best_d:
                    best, best_d = j, d
            arms.append(best)
        return np.array(arms)
- exercise: clustering
  function: assign_clusters
  bug: Takes argmin over the examples, returning the nearest example for each centroid.
  line: 6
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        D = np.array([np.linalg.norm(X - c, axis=1) for c in centroids])
        return D.argmin(axis=1)
- exercise: clustering
  function: assign_clusters
  bug: Never updates the best distance, so it picks the last centroid that beats centroid 0.
  line: 12
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        m = X.shape[0]
        zone = np.zeros(m, dtype=int)
        for i in range(m):
            record = np.sum((X[i] - centroids[0]) ** 2)
            for j in range(1, centroids.shape[0]):
                attempt = np.sum((X[i] - centroids[j]) ** 2)
                if attempt < record:
                    zone[i] = j
        return zone
- exercise: clustering
  function: update_centroids
  bug: Starts from zeros, so an empty cluster's centroid moves to the origin.
  line: 5
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        group_means = np.zeros_like(centroids)
        for g in np.unique(clusters):
            group_means[g] = X[clusters == g].mean(axis=0)
        return group_means
- exercise: clustering
  function: update_centroids
  bug: Uses the median of each cluster instead of the mean.
  line: 11
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        updated = []
        for j, old in enumerate(centroids):
            squad = X[clusters == j]
            if len(squad) == 0:
                updated.append(old)
            else:
                updated.append(np.median(squad, axis=0))
        return np.array(updated)
- exercise: clustering
  function: update_centroids
  bug: Divides by the length of the mask, which is m, rather than by the number of members.
  line: 9
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            in_class = clusters == j
            if in_class.any():
                new[j] = X[in_class].sum(axis=0) / len(in_class)
        return new
- exercise: clustering
  function: update_centroids
  bug: Writes into the caller's centroids, and does not handle an empty cluster, which becomes NaN.
  line: null
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        k = centroids.shape[0]
        for c in range(k):
            drugs = X[clusters == c, :]
            centroids[c, :] = np.mean(drugs, axis=0)
        return centroids
- exercise: clustering
  function: kmeans
  bug: Returns the clusters from before the last update instead of assigning once more.
  line: 21
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(((centroids - row) ** 2).sum(axis=1)) for row in X])


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        centres = centroids
        for block in range(steps):
            teams = assign_clusters(X, centres)
            centres = update_centroids(X, teams, centres)
        return centres, teams
- exercise: clustering
  function: kmeans
  bug: Stops as soon as any one coordinate is unchanged, rather than all of them.
  line: 21
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        d = np.sum((X[:, None, :] - centroids) ** 2, axis=2)
        return np.argmin(d, axis=1)


    def update_centroids(X, clusters, centroids):
        rows = []
        for j, old in enumerate(centroids):
            members = X[clusters == j]
            rows.append(members.mean(axis=0) if len(members) else old)
        return np.array(rows)


    def kmeans(X, centroids, steps):
        for _ in range(steps):
            labels = assign_clusters(X, centroids)
            moved = update_centroids(X, labels, centroids)
            equilibrium = (moved == centroids).any()
            centroids = moved
            if equilibrium:
                break
        return centroids, assign_clusters(X, centroids)
- exercise: clustering
  function: kmeans
  bug: Assigns with the starting centroids on every step, so it never gets past the first step.
  line: 20
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(((centroids - row) ** 2).sum(axis=1)) for row in X])


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        mu = centroids.copy()
        count = 0
        while count < steps:
            phenotype = assign_clusters(X, centroids)
            mu = update_centroids(X, phenotype, mu)
            count += 1
        return mu, assign_clusters(X, mu)
- exercise: cocktail_party
  function: whiten
  bug: Divides by the variances instead of their square roots.
  line: 9
  code: |
    import numpy as np


    def whiten(X):
        emg = X - X.mean(axis=0)
        C = emg.T @ emg / len(emg)
        directions, spreads, _ = np.linalg.svd(C)
        components = emg @ directions
        return components / spreads
- exercise: cocktail_party
  function: whiten
  bug: Only z-scores each column, leaving the covariances between columns.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        Z = np.zeros(X.shape)
        for channel in range(X.shape[1]):
            trace = X[:, channel]
            Z[:, channel] = (trace - np.mean(trace)) / np.std(trace)
        return Z
- exercise: cocktail_party
  function: whiten
  bug: Uses np.cov's default division by m - 1.
  line: 6
  code: |
    import numpy as np


    def whiten(X):
        blanked = X - np.mean(X, axis=0)
        cov = np.cov(blanked, rowvar=False)
        U, S, Vt = np.linalg.svd(cov)
        return blanked.dot(U) / np.sqrt(S)
- exercise: cocktail_party
  function: whiten
  bug: Projects the raw data rather than the centred data, so the means are not 0.
  line: 8
  code: |
    import numpy as np


    def whiten(X: np.ndarray) -> np.ndarray:
        m = X.shape[0]
        Xc = X - X.sum(axis=0) / m
        loadings, variances, _ = np.linalg.svd(Xc.T @ Xc / m)
        scores = X @ loadings
        return scores / variances ** 0.5
- exercise: cocktail_party
  function: whiten
  bug: Uses the correlation matrix in place of the covariance matrix on unscaled data.
  line: 6
  code: |
    import numpy as np


    def whiten(X):
        dev = X - X.mean(0)
        R = np.corrcoef(dev.T)
        axes, var, _ = np.linalg.svd(R)
        sd = np.sqrt(var)
        return (dev @ axes) / sd
- exercise: cocktail_party
  function: whiten
  bug: Scales the columns before projecting instead of after.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        signal = X - np.average(X, axis=0)
        C = np.matmul(signal.T, signal) / signal.shape[0]
        directions, spreads, _ = np.linalg.svd(C)
        Z = (signal / np.sqrt(spreads)) @ directions
        return Z
- exercise: cocktail_party
  function: unmix
  bug: Uses z @ z.T, one number, instead of the outer product.
  line: 16
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - np.mean(X, axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        m, n = Z.shape
        Q = np.zeros((n, n))
        for z in Z:
            loudness = np.sum(z ** 2)
            Q += loudness * (z @ z.T)
        turn, _, _ = np.linalg.svd(Q / m)
        return Z @ turn
- exercise: cocktail_party
  function: unmix
  bug: Projects the raw recordings, not the whitened ones, on the directions of Q.
  line: 16
  code: |
    import numpy as np


    def whiten(X):
        centred = X - X.mean(axis=0)
        C = np.cov(centred.T, bias=True)
        U, var, _ = np.linalg.svd(C)
        return (centred @ U) / var ** 0.5


    def unmix(X):
        white = whiten(X)
        wt = (white ** 2).sum(axis=1, keepdims=True)
        Q = (wt * white).T @ white / len(white)
        U = np.linalg.svd(Q)[0]
        pure_compounds = X @ U
        return pure_compounds
- exercise: cocktail_party
  function: unmix
  bug: Sums the squares down the columns, so the weights belong to columns and Q has no main direction.
  line: 12
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - np.mean(X, axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        magnitude = np.sum(Z * Z, axis=0)
        Q = (Z * magnitude).T @ Z / Z.shape[0]
        directions, spreads, _ = np.linalg.svd(Q)
        muscles = Z @ directions
        return muscles
- exercise: cocktail_party
  function: unmix
  bug: Overwrites Q on each row instead of adding, so only the last sample counts.
  line: 16
  code: |
    import numpy as np


    def whiten(X):
        centred = X - X.mean(axis=0)
        C = np.cov(centred.T, bias=True)
        U, var, _ = np.linalg.svd(C)
        return (centred @ U) / var ** 0.5


    def unmix(X):
        Z = whiten(X)
        frames = len(Z)
        Q = 0
        for t in range(frames):
            Q = np.dot(Z[t], Z[t]) * np.outer(Z[t], Z[t]) / frames
        rotation, s, vt = np.linalg.svd(Q)
        return np.dot(Z, rotation)
- exercise: cocktail_party
  function: unmix
  bug: Does one principal component analysis of the centred data, with no whitening and no second turn.
  line: null
  code: |
    import numpy as np


    def unmix(X):
        # PCA, like separating overlapping spectra
        centred = X - X.mean(axis=0)
        C = centred.T @ centred / len(X)
        pcs, explained, _ = np.linalg.svd(C)
        return centred @ pcs
- exercise: arrays
  function: squared_distance
  bug: Squares the total of the differences instead of each difference; it also takes a square root.
  line: null
  code: |
    import numpy as np


    def squared_distance(a, b):
        gap = a - b
        answer = gap.sum() ** 2
        return np.sqrt(answer)
- exercise: arrays
  function: squared_distance
  bug: The running total is overwritten on each pass, so only the last squared difference is returned.
  line: 7
  code: |
    import numpy as np


    def squared_distance(a, b):
        tot = 0
        for p, q in zip(a, b):
            tot =+ (p - q) ** 2
        return tot
- exercise: arrays
  function: get_column
  bug: X[:][j] is row j, not column j.
  line: 6
  code: |
    import numpy as np


    def get_column(X: np.ndarray, j: int) -> np.ndarray:
        # all the rows, then j
        col = X[:][j]
        return col
- exercise: arrays
  function: get_column
  bug: Loops over the number of columns instead of the number of rows.
  line: 6
  code: |
    import numpy as np


    def get_column(X, j):
        values = []
        for r in range(len(X[0])):
            values.append(X[r][j])
        return np.array(values)
- exercise: arrays
  function: column_means
  bug: Divides the column totals by the number of all entries instead of the number of rows.
  line: 6
  code: |
    import numpy as np


    def column_means(X):
        col_totals = np.sum(X, axis=0)
        count = X.size
        return col_totals / count
- exercise: arrays
  function: column_means
  bug: The total is not reset for each column, so earlier columns are added into later means.
  line: 7
  code: |
    import numpy as np


    def column_means(X):
        rows, cols = X.shape
        means = np.zeros(cols)
        s = 0
        for c in range(cols):
            for r in range(rows):
                s += X[r, c]
            means[c] = s / rows
        return means
- exercise: arrays
  function: subtract_means
  bug: Recomputes the mean from the partly changed copy, so later rows get a different mean subtracted.
  line: 8
  code: |
    import numpy as np


    def subtract_means(X):
        out = X.copy()
        for i in range(X.shape[0]):
            for j in range(X.shape[1]):
                out[i, j] = out[i, j] - np.mean(out[:, j])
        return out
- exercise: arrays
  function: subtract_means
  bug: X[:] is a view and not a copy, so the caller's table is changed.
  line: 9
  code: |
    import numpy as np


    def column_means(X):
        return X.mean(axis=0)


    def subtract_means(X):
        table = X[:]
        table -= column_means(X)
        return table
- exercise: arrays
  function: row_shares
  bug: Reshapes the row totals into a row instead of a column.
  line: 6
  code: |
    import numpy as np


    def row_shares(X):
        basket = np.sum(X, axis=1)
        basket = basket.reshape(1, -1)
        return X / basket
- exercise: arrays
  function: row_shares
  bug: Rounds the shares to two decimals, so they are inexact and rows need not add up to 1.
  line: 8
  code: |
    import numpy as np


    def row_shares(X):
        shares = []
        for customer in X:
            kg = sum(customer)
            shares.append([round(v / kg, 2) for v in customer])
        return np.array(shares)
- exercise: arrays
  function: bills
  bug: Indexes the prices by the customer instead of by the product.
  line: 9
  code: |
    import numpy as np


    def bills(X, prices):
        m, n = X.shape
        pay = np.zeros(m)
        for i in range(m):
            for j in range(n):
                pay[i] += X[i, j] * prices[i]
        return pay
- exercise: arrays
  function: bills
  bug: Multiplies each customer's total amount by the average price instead of taking a weighted sum.
  line: null
  code: |
    import numpy as np


    def bills(X, prices):
        kilos = X.sum(axis=1)
        price_per_kilo = prices.mean()
        return kilos * price_per_kilo
- exercise: cost_and_slope
  function: line_errors
  bug: Multiplies theta by the difference x - y instead of by x alone.
  line: 5
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * (x - y)
- exercise: cost_and_slope
  function: line_errors
  bug: Stores the errors in an integer array, which cuts off their fractions.
  line: 5
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        errs = np.array([0] * len(x))
        for k in range(len(x)):
            errs[k] = theta * x[k] - y[k]
        return errs
- exercise: cost_and_slope
  function: line_cost
  bug: Divides by 2 to the power m instead of 2 times m.
  line: 12
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        predictions = x * theta
        return predictions - y


    def line_cost(x, y, theta):
        m = len(y)
        sse = np.sum(line_errors(x, y, theta) ** 2)
        return sse / (2 ** m)
- exercise: cost_and_slope
  function: line_cost
  bug: Starts the loop at 1 as in the formula, so the first example is skipped.
  line: 8
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        m = len(x)
        J = 0
        # sum from i = 1 to m
        for i in range(1, m):
            J = J + (theta * x[i] - y[i]) ** 2
        return J / (2 * m)
- exercise: cost_and_slope
  function: cost_curve
  bug: Passes the loop index as theta instead of the value thetas[k].
  line: 12
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        err = theta * x - y
        return np.mean(err ** 2) / 2


    def cost_curve(x, y, thetas):
        curve = []
        for k in range(len(thetas)):
            curve.append(line_cost(x, y, k))
        return curve
- exercise: cost_and_slope
  function: cost_curve
  bug: Takes m from the number of thetas instead of the number of examples; it also divides by m instead of 2m.
  line: null
  code: |
    import numpy as np


    def cost_curve(x, y, thetas):
        m = len(thetas)
        preds = np.outer(thetas, x)
        sq = (preds - y) ** 2
        return sq.sum(axis=1) / m
- exercise: cost_and_slope
  function: measured_slope
  bug: Divides by the new theta instead of by the change epsilon.
  line: 10
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return np.sum((theta * x - y) ** 2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        rise = line_cost(x, y, theta + epsilon) - line_cost(x, y, theta)
        run = theta + epsilon
        return rise / run
- exercise: cost_and_slope
  function: measured_slope
  bug: Adds epsilon to the cost instead of to theta, so the slope is always 1.
  line: 11
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        err = theta * x - y
        return np.mean(err ** 2) / 2


    def measured_slope(x, y, theta, epsilon):
        j_before = line_cost(x, y, theta)
        j_after = line_cost(x, y, theta) + epsilon
        return (j_after - j_before) / epsilon
- exercise: cost_and_slope
  function: exact_slope
  bug: Multiplies the mean error by the mean x instead of taking the mean of their products.
  line: 10
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        e = line_errors(x, y, theta)
        return float(e.mean() * x.mean())
- exercise: cost_and_slope
  function: exact_slope
  bug: Uses label minus prediction and also divides by 2m instead of m.
  line: null
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        total = 0.0
        for size, price in zip(x, y):
            miss = price - theta * size
            total += miss * size
        return total / (2 * len(x))
- exercise: cost_and_slope
  function: step_downhill
  bug: Adds the step when the slope is negative, so theta falls in both cases.
  line: 11
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        return np.mean((theta * x - y) * x)


    def step_downhill(x, y, theta, alpha):
        s = exact_slope(x, y, theta)
        if s < 0:
            new_theta = theta + alpha * s
        else:
            new_theta = theta - alpha * s
        return new_theta
- exercise: cost_and_slope
  function: step_downhill
  bug: Keeps the old theta when the step would raise the cost, although the step must always be taken.
  line: 15
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return np.sum((theta * x - y) ** 2) / (2 * len(x))


    def exact_slope(x, y, theta):
        return np.mean((theta * x - y) * x)


    def step_downhill(x, y, theta, alpha):
        candidate = theta - alpha * exact_slope(x, y, theta)
        better = line_cost(x, y, candidate) < line_cost(x, y, theta)
        return candidate if better else theta
- exercise: linear_regression
  function: predict
  bug: Adds the intercept a second time although X already has its column of ones.
  line: 6
  code: |
    import numpy as np


    def predict(X, theta):
        intercept = theta[0]
        y_hat = intercept + np.dot(X, theta)
        return y_hat
- exercise: linear_regression
  function: predict
  bug: Uses only the first two columns, so it fails for any other number of features.
  line: 7
  code: |
    import numpy as np


    def predict(X, theta):
        prices = []
        for house in X:
            prices.append(theta[0] + theta[1] * house[1])
        return np.array(prices)
- exercise: linear_regression
  function: predict
  bug: Takes the mean of each row's products instead of their sum.
  line: 7
  code: |
    import numpy as np


    def predict(X: np.ndarray, theta: np.ndarray) -> np.ndarray:
        """Return the prediction for every row of X, shape (m,)."""
        weighted = X * theta
        return np.mean(weighted, axis=1)
- exercise: linear_regression
  function: compute_cost
  bug: Unpacks the shape in the wrong order, so it divides by twice the number of columns.
  line: 9
  code: |
    import numpy as np


    def predict(X, theta):
        return np.dot(X, theta)


    def compute_cost(X, y, theta):
        n, m = X.shape
        resid = predict(X, theta) - y
        return (resid @ resid) / (2 * m)
- exercise: linear_regression
  function: compute_cost
  bug: Uses the norm of the errors without squaring it.
  line: 6
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = y.shape[0]
        sq_err = np.linalg.norm(X.dot(theta) - y)
        return sq_err / (2 * m)
- exercise: linear_regression
  function: compute_cost
  bug: Squares only the target instead of the whole error.
  line: 12
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        h = predict(X, theta)
        cost = 0
        for i in range(len(y)):
            cost += (h[i] - y[i] ** 2)
        cost = cost / (2 * len(y))
        return cost
- exercise: linear_regression
  function: gradient_step
  bug: Sums error times X over all entries, so every parameter gets the same step.
  line: 6
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        err = (X @ theta - y).reshape(-1, 1)
        grad = np.sum(err * X) / len(y)
        return theta - alpha * grad
- exercise: linear_regression
  function: gradient_step
  bug: Computes the errors from the partly updated theta, so the update is not simultaneous.
  line: 11
  code: |
    import numpy as np


    def predict(X, theta):
        return np.dot(X, theta)


    def gradient_step(X, y, theta, alpha):
        w = theta.copy()
        for j, column in enumerate(X.T):
            errors = predict(X, w) - y
            w[j] = theta[j] - alpha * np.mean(errors * column)
        return w
- exercise: linear_regression
  function: gradient_step
  bug: Skips column 0, so the intercept is never updated; it also adds the step instead of subtracting it.
  line: null
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        diff = X @ theta - y
        partials = np.zeros(n)
        for j in range(1, n):
            partials[j] = diff @ X[:, j] / m
        return theta + alpha * partials
- exercise: linear_regression
  function: gradient_descent
  bug: Every step starts from the original theta, so it never gets past the first step.
  line: 16
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        return np.sum((X @ theta - y) ** 2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        return theta - alpha * X.T @ (X @ theta - y) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        history = np.zeros(steps)
        current = theta.copy()
        for t in range(steps):
            current = gradient_step(X, y, theta, alpha)
            history[t] = compute_cost(X, y, current)
        return current, history
- exercise: linear_regression
  function: gradient_descent
  bug: Throws away the result of np.append, so the history stays empty.
  line: 16
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        return np.sum((X @ theta - y) ** 2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        return theta - alpha * X.T @ (X @ theta - y) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        costs = np.array([])
        for _ in range(steps):
            theta = gradient_step(X, y, theta, alpha)
            np.append(costs, compute_cost(X, y, theta))
        return theta, costs
- exercise: linear_regression
  function: gradient_descent
  bug: Records the cost before each step and also changes the caller's theta in place.
  line: null
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        m = len(y)
        J_hist = []
        for epoch in range(steps):
            e = X @ theta - y
            J_hist.append(np.sum(e ** 2) / (2 * m))
            theta -= alpha / m * (X.T @ e)
        return theta, np.array(J_hist)
- exercise: convergence
  function: cost_surface
  bug: Reshapes the flat list of costs with the two lengths swapped.
  line: 10
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        flat = []
        for b in intercepts:
            for w in slopes:
                e = b + w * X[:, 1] - y
                flat.append(np.mean(e ** 2) / 2)
        return np.array(flat).reshape(len(slopes), len(intercepts))
- exercise: convergence
  function: cost_surface
  bug: Builds the grid from one repeated list, so all rows end up equal to the last.
  line: 5
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        grid = [[0.0] * len(slopes)] * len(intercepts)
        for i in range(len(intercepts)):
            for j in range(len(slopes)):
                th = np.array([intercepts[i], slopes[j]])
                grid[i][j] = np.sum((X @ th - y) ** 2) / (2 * len(y))
        return np.array(grid)
- exercise: convergence
  function: numerical_gradient
  bug: Lowers the raised copy by only EPSILON, which returns to theta and gives half the slope.
  line: 12
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        g = np.zeros(len(theta))
        for j in range(len(theta)):
            t = theta.copy()
            t[j] += EPSILON
            high = f(t)
            t[j] -= EPSILON
            low = f(t)
            g[j] = (high - low) / (2 * EPSILON)
        return g
- exercise: convergence
  function: numerical_gradient
  bug: Makes the nudge vector only once, so the nudges of earlier entries stay in it.
  line: 8
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        slopes = []
        e_j = np.zeros_like(theta)
        for j in range(theta.size):
            e_j[j] = 1
            change = f(theta + EPSILON * e_j) - f(theta - EPSILON * e_j)
            slopes.append(change / (2 * EPSILON))
        return np.array(slopes)
- exercise: convergence
  function: theta_converged
  bug: Compares the lengths of the two vectors instead of the distance between them.
  line: 5
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        moved = abs(np.linalg.norm(new) - np.linalg.norm(old))
        return bool(moved < tolerance)
- exercise: convergence
  function: theta_converged
  bug: Takes the square root before summing, which gives the sum of absolute differences; it also accepts a distance equal to the tolerance.
  line: null
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        dist = np.sum(np.sqrt((new - old) ** 2))
        if dist <= tolerance:
            return True
        else:
            return False
- exercise: convergence
  function: cost_converged
  bug: The bracket of abs encloses the comparison, so any fall in cost counts as converged.
  line: 5
  code: |
    import numpy as np


    def cost_converged(old: float, new: float, tolerance: float) -> bool:
        return bool(abs(new - old < tolerance))
- exercise: convergence
  function: cost_converged
  bug: A change exactly equal to the tolerance counts as converged.
  line: 6
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        delta = max(old, new) - min(old, new)
        if delta > tolerance:
            return False
        return True
- exercise: convergence
  function: minimize
  bug: Measures the move from the starting theta instead of from the previous one; it also starts the step count at 1.
  line: null
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return np.linalg.norm(new - old) < tolerance


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        pos = theta.copy()
        n_steps = 1
        while n_steps < max_steps:
            pos = pos - alpha * gradient(pos)
            n_steps += 1
            if theta_converged(theta, pos, tolerance):
                break
        return pos, n_steps
- exercise: convergence
  function: minimize
  bug: On convergence returns the theta from before the last step.
  line: 12
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return np.linalg.norm(new - old) < tolerance


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        for k in range(1, max_steps + 1):
            nxt = theta - alpha * gradient(theta)
            if theta_converged(theta, nxt, tolerance):
                return theta, k
            theta = nxt
        return theta, max_steps
- exercise: convergence
  function: diagnose_rate
  bug: Starts at index 0, so the first cost is compared with the last and a falling run is called diverging.
  line: 7
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        if not np.isfinite(history).all():
            return "diverging"
        for i in range(len(history)):
            if history[i] - history[i - 1] >= tolerance:
                return "diverging"
        if abs(history[-1] - history[-2]) < tolerance:
            return "converged"
        return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: Tests for NaN with ==, which is always false, so a NaN history is not called diverging.
  line: 9
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return abs(new - old) < tolerance


    def diagnose_rate(history, tolerance):
        broken = any(c == np.nan or np.isinf(c) for c in history)
        went_up = np.any(np.diff(history) >= tolerance)
        if broken or went_up:
            return "diverging"
        elif cost_converged(history[-2], history[-1], tolerance):
            return "converged"
        else:
            return "slow"
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Leaves the row out of the update, so all parameters move by the same amount.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for row, target in zip(X, y):
            miss = row @ theta - target
            theta = theta - alpha * miss
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Predicts with the starting theta instead of the updated one; it also divides each step by m.
  line: null
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        params = np.copy(theta)
        for idx in range(X.shape[0]):
            guess = np.dot(theta, X[idx])
            params -= alpha * (guess - y[idx]) * X[idx] / len(y)
        return params
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Multiplies the row by theta without adding up, so the error is a vector.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        th = theta.copy()
        for i, x_i in enumerate(X):
            h = th.T * x_i
            th = th - alpha * (h - y[i]) * x_i
        return th
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Shrinks the learning rate from row to row although it must stay fixed.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        w = np.array(theta)
        for i in range(len(y)):
            lr = alpha / (i + 1)
            error = X[i] @ w - y[i]
            w = w - lr * error * X[i]
        return w
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The return is inside the loop, so only the first row is used.
  line: 10
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        m = len(X)
        for i in range(m):
            err = np.sum(X[i, :] * theta) - y[i]
            step = alpha * err * X[i, :]
            theta = theta - step
            return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Cuts the rows into evenly sized batches instead of full batches and a remainder.
  line: 7
  code: |
    import numpy as np
    import math


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        how_many = math.ceil(len(y) / batch_size)
        groups = np.array_split(np.arange(len(y)), how_many)
        for rows in groups:
            err = X[rows] @ theta - y[rows]
            theta = theta - alpha * X[rows].T @ err / len(rows)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The range has no stride, so a batch starts at every row and the batches overlap.
  line: 5
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for start in range(0, len(X)):
            Xb = X[start:start + batch_size]
            yb = y[start:start + batch_size]
            grad = Xb.T @ (Xb @ theta - yb) / len(yb)
            theta = theta - alpha * grad
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Caps the end of the slice at m - 1, so the last row is never used.
  line: 8
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = X.shape[0]
        lo = 0
        while lo < m:
            hi = min(lo + batch_size, m - 1)
            e = X[lo:hi] @ theta - y[lo:hi]
            theta = theta - alpha * (e @ X[lo:hi]) / len(e)
            lo += batch_size
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Runs stochastic descent inside each batch instead of taking one averaged step.
  line: 13
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for xi, yi in zip(X, y):
            theta = theta - alpha * (xi @ theta - yi) * xi
        return theta


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for s in range(0, len(y), batch_size):
            part = slice(s, s + batch_size)
            theta = sgd_epoch(X[part], y[part], theta, alpha)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Divides by the size of the whole batch table instead of its number of rows.
  line: 8
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        new_theta = theta.copy()
        for k in range(0, y.size, batch_size):
            X_batch, y_batch = X[k:k + batch_size], y[k:k + batch_size]
            B = X_batch.size
            errors = X_batch.dot(new_theta) - y_batch
            new_theta -= (alpha / B) * X_batch.T.dot(errors)
        return new_theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Drops the last short batch and sums the gradient instead of averaging it.
  line: null
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        n_batches = int(len(y) / batch_size)
        for b in range(n_batches):
            xs = X[b * batch_size:(b + 1) * batch_size]
            ys = y[b * batch_size:(b + 1) * batch_size]
            g = xs.T @ (xs @ theta - ys)
            theta = theta - alpha * g
        return theta
- exercise: normal_equation
  function: add_intercept
  bug: Passes np.insert the value and the position in the wrong order, so zeros go in at column 1.
  line: 5
  code: |
    import numpy as np


    def add_intercept(X):
        design = np.insert(X, 1, 0, axis=1)
        return design
- exercise: normal_equation
  function: add_intercept
  bug: Stacks a flat vector of ones with a table, which raises an error.
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        m = X.shape[0]
        ones = np.ones(m)
        return np.hstack((ones, X))
- exercise: normal_equation
  function: add_intercept
  bug: Adds the list [1] to a numpy row, which adds 1 to each entry instead of putting a 1 in front.
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        rows = []
        for r in X:
            rows.append([1] + r)
        return np.array(rows)
- exercise: normal_equation
  function: normal_equation
  bug: Takes the reciprocal of each entry instead of the matrix inverse.
  line: 6
  code: |
    import numpy as np


    def normal_equation(X, y):
        XtX = X.T @ X
        XtX_inv = XtX ** -1
        return XtX_inv @ X.T @ y
- exercise: normal_equation
  function: normal_equation
  bug: Returns the whole tuple from lstsq instead of only theta.
  line: 5
  code: |
    import numpy as np


    def normal_equation(X: np.ndarray, y: np.ndarray) -> np.ndarray:
        theta = np.linalg.lstsq(X, y, rcond=None)
        return theta
- exercise: normal_equation
  function: normal_equation
  bug: Divides only the left side of the equation by m, so theta is m times too large.
  line: 6
  code: |
    import numpy as np


    def normal_equation(X, y):
        m = len(y)
        left = (1 / m) * X.T @ X
        right = X.T @ y
        return np.linalg.solve(left, right)
- exercise: normal_equation
  function: standardize
  bug: Without brackets only the mean is divided by the standard deviation.
  line: 8
  code: |
    import numpy as np


    def standardize(X):
        mu = X.mean(axis=0)
        sd = X.std(axis=0)
        sd[np.ptp(X, axis=0) == 0] = 1
        Z = X - mu / sd
        return Z
- exercise: normal_equation
  function: standardize
  bug: Leaves a constant column as it was instead of turning it into zeros.
  line: 9
  code: |
    import numpy as np


    def standardize(X):
        Z = X.copy()
        for j in range(X.shape[1]):
            col = X[:, j]
            if col.max() == col.min():
                continue
            Z[:, j] = (col - np.mean(col)) / np.std(col)
        return Z
- exercise: normal_equation
  function: standardize
  bug: Uses the sample standard deviation and has no guard for a constant column.
  line: null
  code: |
    import numpy as np


    def standardize(X):
        m = len(X)
        centred = X - X.sum(axis=0) / m
        variance = (centred ** 2).sum(axis=0) / (m - 1)
        return centred / np.sqrt(variance)
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Puts sigma under the square root in the constant term.
  line: 7
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = len(y)
        rss = np.sum((y - X @ theta) ** 2)
        first = -m * np.log(np.sqrt(2 * np.pi * sigma))
        second = rss / (2 * sigma ** 2)
        return first - second
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Computes each density before taking its log, so a tiny density gives minus infinity.
  line: 9
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        ll = 0.0
        front = 1 / (np.sqrt(2 * np.pi) * sigma)
        for xi, yi in zip(X, y):
            r = yi - xi @ theta
            ll += np.log(front * np.exp(-r ** 2 / (2 * sigma ** 2)))
        return ll
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Without brackets the squared errors are multiplied by the variance instead of divided by it.
  line: 9
  code: |
    import numpy as np
    import math


    def gaussian_log_likelihood(X, y, theta, sigma):
        noise = y - X.dot(theta)
        var = sigma * sigma
        const = -0.5 * len(y) * math.log(2 * math.pi * var)
        return const - noise.dot(noise) / 2 * var
- exercise: model_fit
  function: polynomial_features
  bug: Multiplies x by the power instead of raising it to the power.
  line: 7
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        P = np.ones((len(x), degree + 1))
        for p in range(1, degree + 1):
            P[:, p] = x * p
        return P
- exercise: model_fit
  function: polynomial_features
  bug: Uses reshape where a transpose is needed, which scrambles the entries.
  line: 6
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        powers = np.array([x ** d for d in range(degree + 1)])
        return powers.reshape(len(x), degree + 1)
- exercise: model_fit
  function: polynomial_features
  bug: Squares the previous column instead of multiplying it by x, so the powers go 1, 2, 4, 8.
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        cols = [np.ones(len(x))]
        term = x
        for _ in range(degree):
            cols.append(term)
            term = term * term
        return np.column_stack(cols)
- exercise: model_fit
  function: fit_polynomial
  bug: Sorts the coefficients of np.polyfit by value instead of reversing them.
  line: 7
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        coefs = np.polyfit(x, y, degree)
        # constant term has to come first
        return np.sort(coefs)
- exercise: model_fit
  function: fit_polynomial
  bug: Asks for degree + 1, so it fits a polynomial of one degree too many.
  line: 10
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        n = degree + 1
        A = polynomial_features(x, n)
        return np.linalg.solve(A.T @ A, A.T @ y)
- exercise: model_fit
  function: polynomial_cost
  bug: np.poly1d reads theta with the highest power first.
  line: 5
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        curve = np.poly1d(theta)
        residuals = curve(x) - y
        return np.mean(residuals ** 2) / 2
- exercise: model_fit
  function: polynomial_cost
  bug: Raises coefficient times x to the power instead of x alone; it also divides by m instead of 2m.
  line: null
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        fitted = np.zeros(len(x))
        for power, c in enumerate(theta):
            fitted += (c * x) ** power
        return np.sum((fitted - y) ** 2) / len(x)
- exercise: model_fit
  function: choose_degree
  bug: Takes the smallest key of the dictionary instead of the key with the smallest cost.
  line: 22
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.vander(x, degree + 1, increasing=True)


    def fit_polynomial(x, y, degree):
        return np.linalg.lstsq(polynomial_features(x, degree), y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        err = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.mean(err ** 2) / 2


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        scores = {}
        for d in degrees:
            model = fit_polynomial(x_train, y_train, d)
            scores[d] = polynomial_cost(x_val, y_val, model)
        return min(scores)
- exercise: model_fit
  function: choose_degree
  bug: Stops at the first degree that is no better, so a later and better degree is missed.
  line: 24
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
        lowest = float("inf")
        winner = degrees[0]
        for deg in degrees:
            c = polynomial_cost(x_val, y_val, fit_polynomial(x_train, y_train, deg))
            if c >= lowest:
                break
            lowest = c
            winner = deg
        return winner
- exercise: model_fit
  function: choose_degree
  bug: Fits on the validation set and returns the position in the list instead of the degree.
  line: null
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.vander(x, degree + 1, increasing=True)


    def fit_polynomial(x, y, degree):
        return np.linalg.lstsq(polynomial_features(x, degree), y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        err = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.mean(err ** 2) / 2


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        thetas = [fit_polynomial(x_val, y_val, d) for d in degrees]
        errs = [polynomial_cost(x_val, y_val, t) for t in thetas]
        return errs.index(min(errs))
- exercise: model_fit
  function: learning_curve
  bug: Overwrites the training set with its slice, so later sizes cannot get more examples.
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
        tr, va = [], []
        for s in sizes:
            x_train, y_train = x_train[:s], y_train[:s]
            theta = fit_polynomial(x_train, y_train, degree)
            tr.append(polynomial_cost(x_train, y_train, theta))
            va.append(polynomial_cost(x_val, y_val, theta))
        return np.array(tr), np.array(va)
- exercise: model_fit
  function: learning_curve
  bug: Makes both results the same array, so validation costs overwrite the training costs.
  line: 18
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.vander(x, degree + 1, increasing=True)


    def fit_polynomial(x, y, degree):
        return np.linalg.lstsq(polynomial_features(x, degree), y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        err = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.mean(err ** 2) / 2


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        train_costs = val_costs = np.zeros(len(sizes))
        for i, size in enumerate(sizes):
            xs = x_train[:size]
            ys = y_train[:size]
            fit = fit_polynomial(xs, ys, degree)
            train_costs[i] = polynomial_cost(xs, ys, fit)
            val_costs[i] = polynomial_cost(x_val, y_val, fit)
        return train_costs, val_costs
- exercise: locally_weighted
  function: lwr_weights
  bug: Squares 2 tau as a whole, so it divides by 4 tau squared.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        width = (2 * tau) ** 2
        return np.exp(-d / width)
- exercise: locally_weighted
  function: lwr_weights
  bug: Squares a distance that is already squared.
  line: 8
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        w = []
        for row in X:
            dist = np.dot(row - x, row - x)
            w.append(np.exp(-dist ** 2 / (2 * tau ** 2)))
        return np.array(w)
- exercise: locally_weighted
  function: lwr_weights
  bug: Measures the distance in the first feature only.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        # the ones do not matter for the distance
        sq = (X[:, 1] - x[1]) ** 2
        return np.exp(-0.5 * sq / tau ** 2)
- exercise: locally_weighted
  function: lwr_weights
  bug: Divides by 2 tau squared outside the exponential.
  line: 7
  code: |
    import numpy as np


    def lwr_weights(X: np.ndarray, x: np.ndarray, tau: float) -> np.ndarray:
        offsets = X - x
        d2 = np.square(offsets).sum(axis=1)
        weights = np.exp(-d2) / (2 * tau ** 2)
        return weights
- exercise: locally_weighted
  function: lwr_weights
  bug: Returns the diagonal matrix W instead of the vector of weights.
  line: 9
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        m = len(X)
        bell = np.zeros(m)
        for i in range(m):
            bell[i] = np.exp(-np.sum((X[i] - x) ** 2) / (2 * tau * tau))
        return np.diag(bell)
- exercise: locally_weighted
  function: lwr_weights
  bug: Uses the plain distance instead of its square and scales the weights to add up to 1.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        how_far = np.linalg.norm(X - x, axis=1)
        k = np.exp(-how_far / (2 * tau ** 2))
        return k / k.sum()
- exercise: locally_weighted
  function: lwr_predict
  bug: Scales the rows and targets by the weights before least squares, which squares the weights.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        return np.array([np.exp(-np.sum((r - x) ** 2) / (2 * tau ** 2)) for r in X])


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        theta = np.linalg.lstsq(W @ X, W @ y, rcond=None)[0]
        return float(x @ theta)
- exercise: locally_weighted
  function: lwr_predict
  bug: Leaves the weights out of the right side of the equation.
  line: 16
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
            A += w[i] * np.outer(X[i], X[i])
            b += y[i] * X[i]
        return np.linalg.solve(A, b) @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: Returns the weighted average of the targets instead of fitting a local line.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        return np.array([np.exp(-np.sum((r - x) ** 2) / (2 * tau ** 2)) for r in X])


    def lwr_predict(X, y, x, tau):
        closeness = lwr_weights(X, x, tau)
        top = np.sum(closeness * y)
        bottom = np.sum(closeness)
        return top / bottom
- exercise: locally_weighted
  function: lwr_predict
  bug: Predicts for all training rows instead of for the query.
  line: 12
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        XtW = X.T * lwr_weights(X, x, tau)
        local_theta = np.linalg.inv(XtW @ X) @ (XtW @ y)
        prediction = X @ local_theta
        return prediction
- exercise: locally_weighted
  function: lwr_predict
  bug: Passes y instead of the query to lwr_weights.
  line: 9
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        return np.array([np.exp(-np.sum((r - x) ** 2) / (2 * tau ** 2)) for r in X])


    def lwr_predict(X, y, x, tau):
        wts = lwr_weights(X, y, tau)
        W = np.diag(wts)
        lhs = X.T @ W @ X
        rhs = X.T @ W @ y
        return np.dot(np.linalg.solve(lhs, rhs), x)
- exercise: logistic_regression
  function: sigmoid
  bug: Without brackets it computes 1 plus e to the minus z.
  line: 6
  code: |
    import numpy as np


    def sigmoid(z):
        e = np.exp(-z)
        return 1 / 1 + e
- exercise: logistic_regression
  function: sigmoid
  bug: Uses math.exp, which does not work on arrays.
  line: 6
  code: |
    import numpy as np
    from math import exp


    def sigmoid(z):
        bottom = 1.0 + exp(-z)
        return 1.0 / bottom
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Takes the sigmoid of 1 - z instead of 1 minus the sigmoid of z.
  line: 9
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def sigmoid_derivative(z):
        return sigmoid(z) * sigmoid(1 - z)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Squares only the exponential in the denominator instead of the whole sum.
  line: 6
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        top = np.exp(-z)
        bottom = 1 + np.exp(-z) ** 2
        return top / bottom
- exercise: logistic_regression
  function: log_likelihood
  bug: Uses 1 - log(h) instead of log(1 - h) for the label 0.
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        total = 0
        for features, label in zip(X, y):
            p = sigmoid(features @ theta)
            if label == 1:
                total += np.log(p)
            else:
                total += 1 - np.log(p)
        return total
- exercise: logistic_regression
  function: log_likelihood
  bug: Takes the log of the sum of the probabilities instead of the sum of their logs.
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
  bug: Divides by 2m as in linear regression instead of by m.
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        return y @ np.log(h) + (1 - y) @ np.log(1 - h)


    def logistic_cost(X, y, theta):
        ell = log_likelihood(X, y, theta)
        scale = 1 / (2 * len(y))
        return -scale * ell
- exercise: logistic_regression
  function: logistic_gradient
  bug: Subtracts the labels inside the sigmoid.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        m = X.shape[0]
        error = sigmoid(np.dot(X, theta) - y)
        return np.dot(X.T, error) / m
- exercise: logistic_regression
  function: logistic_gradient
  bug: Multiplies the error by the sigmoid's slope, which gives the gradient of the squared error.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        h = sigmoid(X @ theta)
        delta = (h - y) * h * (1 - h)
        return np.array([np.mean(delta * X[:, j]) for j in range(len(theta))])
- exercise: logistic_regression
  function: fit_logistic
  bug: Starts from zeros instead of the given theta; it also takes one step too few.
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return X.T @ (sigmoid(X @ theta) - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        weights = np.zeros_like(theta)
        for it in range(1, steps):
            weights = weights - alpha * logistic_gradient(X, y, weights)
        return weights
- exercise: logistic_regression
  function: fit_logistic
  bug: Divides by m again although the gradient is already a mean.
  line: 17
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return X.T @ (sigmoid(X @ theta) - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        m = len(y)
        done = 0
        while done < steps:
            g = logistic_gradient(X, y, theta)
            theta = theta - (alpha / m) * g
            done += 1
        return theta
- exercise: logistic_regression
  function: classify
  bug: np.round sends exactly 0.5 to 0, so a row on the boundary gets class 0.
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
  bug: predict uses the threshold 0.5 on the raw score instead of 0.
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
            return np.where(scores >= 0.5, 1, 0)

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
  bug: predict first sets the negative scores to 0 and then turns those zeros into ones too.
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
            for _ in range(self.epochs):
                for row, label in zip(X, y):
                    h = 1 if row @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (label - h) * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: predict uses an if on the whole array of scores, which raises for more than one row.
  line: 12
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            z = np.dot(X, self.theta)
            return 1 if z >= 0 else 0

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
  bug: fit updates with label times row, so a mistake on a label of 0 changes nothing; it also predicts 0 for a score of exactly 0 while training.
  line: null
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.where(np.dot(X, self.theta) >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(len(X[0]))
            for ep in range(self.epochs):
                for point, label in zip(X, y):
                    guess = int(point @ self.theta > 0)
                    if guess != label:
                        self.theta = self.theta + self.alpha * label * point
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit tests the truth of the theta array, which raises when a starting theta is given.
  line: 15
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
            if not self.theta:
                self.theta = np.zeros(n)
            for _ in range(self.epochs):
                for i in range(m):
                    h = self.predict(X[i:i + 1])[0]
                    self.theta += self.alpha * (y[i] - h) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: The loops are swapped, so each row is repeated for all epochs before the next row.
  line: 15
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.where(np.dot(X, self.theta) >= 0, 1, 0)

        def fit(self, X, y):
            w = np.zeros(X.shape[1]) if self.theta is None else self.theta
            for i in range(len(y)):
                for epoch in range(self.epochs):
                    fired = 1 if np.dot(w, X[i]) >= 0 else 0
                    w = w + self.alpha * (y[i] - fired) * X[i]
            self.theta = w
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit uses the raw score in the update instead of the 0 or 1 prediction.
  line: 18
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
            for e in range(self.epochs):
                for k, row in enumerate(X):
                    h = self.theta @ row
                    bracket = y[k] - h
                    self.theta = self.theta + self.alpha * bracket * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit leaves the epoch at the first row that is predicted correctly instead of going on to the next row.
  line: 20
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.where(np.dot(X, self.theta) >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for xi, yi in zip(X, y):
                    y_hat = 0 if xi @ self.theta < 0 else 1
                    if y_hat == yi:
                        break
                    self.theta += self.alpha * (yi - y_hat) * xi
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit returns the theta array instead of the perceptron itself.
  line: 21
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
            n_rows, n_cols = X.shape
            if self.theta is None:
                self.theta = np.zeros(n_cols)
            for rnd in range(self.epochs):
                for r in range(n_rows):
                    wrong_by = y[r] - float(X[r] @ self.theta >= 0)
                    self.theta = self.theta + self.alpha * wrong_by * X[r]
            return self.theta
- exercise: perceptron
  function: Perceptron
  bug: fit leaves the learning rate out of the update of the intercept.
  line: 19
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.where(np.dot(X, self.theta) >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for sample, target in zip(X, y):
                    err = target - int(sample @ self.theta >= 0)
                    self.theta[0] += err
                    self.theta[1:] += self.alpha * err * sample[1:]
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit ignores the starting theta and makes one batch update per epoch instead of one per row.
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
            self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                mistakes = y - self.predict(X)
                self.theta = self.theta + self.alpha * (X.T @ mistakes)
            return self
- exercise: tumour_classifier
  function: fit_predict
  bug: The class means have no axis, so each centroid is one number and the columns are not told apart.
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
  bug: Standardizes the test rows with their own mean and deviation, which fails when they are all of one class.
  line: 14
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def scale(A):
        return (A - A.mean(axis=0)) / A.std(axis=0)


    def fit_predict(X_train, y_train, X_test):
        A = np.c_[np.ones(len(X_train)), scale(X_train)]
        B = np.c_[np.ones(len(X_test)), scale(X_test)]
        theta = np.zeros(A.shape[1])
        for _ in range(500):
            theta -= 0.1 * A.T @ (sigmoid(A @ theta) - y_train) / len(A)
        return (B @ theta >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: Takes the last five of the sorted distances, so the farthest rows vote.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k = 5
        answers = []
        for patient in X_test:
            dist = np.linalg.norm(X_train - patient, axis=1)
            neighbours = np.argsort(dist)[-k:]
            answers.append(1 if y_train[neighbours].sum() > k / 2 else 0)
        return np.array(answers)
- exercise: tumour_classifier
  function: fit_predict
  bug: np.bincount is given float labels, which raises a TypeError.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        y_pred = np.zeros(len(X_test))
        for i in range(len(X_test)):
            d = np.sum((X_train - X_test[i]) ** 2, axis=1)
            closest = d.argsort()[:7]
            votes = np.bincount(y_train[closest])
            y_pred[i] = votes.argmax()
        return y_pred
- exercise: tumour_classifier
  function: fit_predict
  bug: Returns the probabilities instead of the classes 0 and 1.
  line: 12
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        mu, sd = X_train.mean(axis=0), X_train.std(axis=0)
        train = np.insert((X_train - mu) / sd, 0, 1, axis=1)
        test = np.insert((X_test - mu) / sd, 0, 1, axis=1)
        w = np.zeros(train.shape[1])
        for step in range(300):
            h = 1 / (1 + np.exp(-train @ w))
            w = w - 0.3 * train.T @ (h - y_train) / len(h)
        return 1 / (1 + np.exp(-test @ w))
- exercise: tumour_classifier
  function: fit_predict
  bug: Uses a fixed rule that high scores mean class 1 instead of learning from the labels.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        # malignant tumours have higher scores in the plots
        average_score = X_test.mean(axis=1)
        cutoff = 3.2
        return np.where(average_score > cutoff, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: Loops over the training rows instead of the test rows when it predicts.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        benign = np.mean(X_train[y_train == 0], axis=0)
        malignant = np.mean(X_train[y_train == 1], axis=0)
        result = []
        for tumour in X_train:
            if np.sum((tumour - benign) ** 2) <= np.sum((tumour - malignant) ** 2):
                result.append(0)
            else:
                result.append(1)
        return np.array(result)
- exercise: tumour_classifier
  function: fit_predict
  bug: Sorts the distances before argmin, so every test row gets the label of the first training row.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        preds = []
        for t in X_test:
            distances = [np.sum((t - row) ** 2) for row in X_train]
            distances.sort()
            nearest = np.argmin(distances)
            preds.append(y_train[nearest])
        return np.array(preds)
- exercise: tumour_classifier
  function: fit_predict
  bug: Trains on standardized rows but predicts on the raw test rows.
  line: 16
  code: |
    import numpy as np


    def with_ones(M):
        return np.hstack([np.ones((M.shape[0], 1)), M])


    def fit_predict(X_train, y_train, X_test):
        means = np.mean(X_train, axis=0)
        stds = np.std(X_train, axis=0)
        D = with_ones((X_train - means) / stds)
        beta = np.zeros(D.shape[1])
        for i in range(1000):
            p = 1 / (1 + np.exp(-D.dot(beta)))
            beta -= 0.1 * D.T.dot(p - y_train) / len(p)
        scores = with_ones(X_test).dot(beta)
        return np.where(scores >= 0, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: Compares the share of votes with K / 2 as if it were a count, so it always predicts 0.
  line: 10
  code: |
    import numpy as np

    K = 15


    def fit_predict(X_train, y_train, X_test):
        gaps = X_test[:, None, :] - X_train[None, :, :]
        order = np.argsort((gaps ** 2).sum(axis=2), axis=1)
        share = y_train[order[:, :K]].mean(axis=1)
        return (share > K / 2).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: Uses the labels as row numbers instead of as a mask, so the centroids come from the first two rows.
  line: 5
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        is_one = y_train.astype(int)
        mu1 = X_train[is_one].mean(axis=0)
        mu0 = X_train[1 - is_one].mean(axis=0)
        to0 = np.linalg.norm(X_test - mu0, axis=1)
        to1 = np.linalg.norm(X_test - mu1, axis=1)
        return np.where(to1 < to0, 1, 0)
- exercise: clustering
  function: assign_clusters
  bug: Uses <=, so a tie goes to the highest-numbered centroid.
  line: 10
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        groups = []
        for point in X:
            best, best_d = 0, np.inf
            for j, mu in enumerate(centroids):
                d = np.sum((point - mu) ** 2)
                if d <= best_d:
                    best, best_d = j, d
            groups.append(best)
        return np.array(groups)
- exercise: clustering
  function: assign_clusters
  bug: Takes argmin along the wrong axis, giving the nearest example for each centroid.
  line: 6
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        table = np.array([np.linalg.norm(X - c, axis=1) for c in centroids])
        return table.argmin(axis=1)
- exercise: clustering
  function: assign_clusters
  bug: Squares the sum of the differences, so differences of opposite sign cancel.
  line: 8
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        m, k = len(X), len(centroids)
        D = np.empty((m, k))
        for j in range(k):
            D[:, j] = np.sum(X - centroids[j], axis=1) ** 2
        return np.argmin(D, axis=1)
- exercise: clustering
  function: assign_clusters
  bug: Never stores the smallest distance, so it picks the last centroid that is nearer than centroid 0.
  line: 11
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        labels = np.zeros(len(X), dtype=int)
        for i in range(len(X)):
            smallest = np.linalg.norm(X[i] - centroids[0])
            for c in range(1, len(centroids)):
                dist = np.linalg.norm(X[i] - centroids[c])
                if dist < smallest:
                    labels[i] = c
        return labels
- exercise: clustering
  function: update_centroids
  bug: Starts from zeros, so a centroid with no examples jumps to the origin.
  line: 5
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        moved = np.zeros(centroids.shape)
        for label in np.unique(clusters):
            moved[label] = X[clusters == label].mean(axis=0)
        return moved
- exercise: clustering
  function: update_centroids
  bug: Tests the length of the mask, which is never 0, so an empty cluster becomes NaN.
  line: 8
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            members = clusters == j
            if len(members) > 0:
                new[j] = np.mean(X[members], axis=0)
        return new
- exercise: clustering
  function: update_centroids
  bug: Starts the sums from the old centroids instead of from zeros.
  line: 6
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        k = centroids.shape[0]
        sums = centroids.copy()
        counts = [0] * k
        for row, c in zip(X, clusters):
            sums[c] += row
            counts[c] += 1
        return np.array([sums[j] / counts[j] if counts[j] else centroids[j] for j in range(k)])
- exercise: clustering
  function: update_centroids
  bug: Writes into the caller's centroids and takes each mean over all entries instead of down the columns.
  line: null
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        for j in range(len(centroids)):
            pts = X[clusters == j]
            if pts.size != 0:
                centroids[j] = np.mean(pts)
        return centroids
- exercise: clustering
  function: kmeans
  bug: Returns the clusters from before the last update instead of assigning once more.
  line: 21
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(np.sum((centroids - p) ** 2, axis=1)) for p in X])


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        mus = centroids
        for s in range(steps):
            which = assign_clusters(X, mus)
            mus = update_centroids(X, which, mus)
        return mus, which
- exercise: clustering
  function: kmeans
  bug: Stops as soon as any one coordinate is unchanged instead of when all are.
  line: 20
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(np.sum((centroids - p) ** 2, axis=1)) for p in X])


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        for _ in range(steps):
            before = centroids
            centroids = update_centroids(X, assign_clusters(X, before), before)
            if (centroids == before).any():
                break
        return centroids, assign_clusters(X, centroids)
- exercise: clustering
  function: kmeans
  bug: Assigns with the starting centroids in every step, so nothing changes after the first.
  line: 19
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(np.sum((centroids - p) ** 2, axis=1)) for p in X])


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        cur = centroids.copy()
        for i in range(steps):
            labels = assign_clusters(X, centroids)
            cur = update_centroids(X, labels, cur)
        labels = assign_clusters(X, cur)
        return cur, labels
- exercise: cocktail_party
  function: whiten
  bug: np.cov divides by m - 1, so the result is not white with m.
  line: 6
  code: |
    import numpy as np


    def whiten(X):
        centred = X - np.mean(X, axis=0)
        cov = np.cov(centred, rowvar=False)
        U, S, Vt = np.linalg.svd(cov)
        return centred @ U / np.sqrt(S)
- exercise: cocktail_party
  function: whiten
  bug: Projects the raw recordings instead of the centred ones; it also divides by the variances instead of their square roots.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        m = X.shape[0]
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / m)
        turned = X @ directions
        return turned / spreads
- exercise: cocktail_party
  function: whiten
  bug: Writes the square root as ** 1/2, which halves the variances instead.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        A = X - X.mean(0)
        C = A.T.dot(A) / len(A)
        dirs, var, _ = np.linalg.svd(C)
        std = var ** 1/2
        return A.dot(dirs) / std
- exercise: cocktail_party
  function: whiten
  bug: Only standardizes each column, which leaves the covariances between them.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        Z = np.zeros(X.shape)
        for mic in range(X.shape[1]):
            signal = X[:, mic]
            Z[:, mic] = (signal - signal.mean()) / signal.std()
        return Z
- exercise: cocktail_party
  function: whiten
  bug: Scales the columns before projecting instead of after.
  line: 9
  code: |
    import numpy as np


    def whiten(X: np.ndarray) -> np.ndarray:
        m, n = X.shape
        X_c = X - X.sum(axis=0) / m
        C = (X_c.T @ X_c) / m
        directions, spreads, _ = np.linalg.svd(C)
        Z = (X_c / np.sqrt(spreads)) @ directions
        return Z
- exercise: cocktail_party
  function: whiten
  bug: Subtracts the mean of all entries instead of each column's own mean.
  line: 5
  code: |
    import numpy as np


    def whiten(X):
        data = X - np.average(X)
        covariance = np.matmul(data.T, data) / len(data)
        u, s, vh = np.linalg.svd(covariance)
        W = u @ np.diag(1 / np.sqrt(s))
        return data @ W
- exercise: cocktail_party
  function: unmix
  bug: z @ z.T is one number and not the outer product, so all entries of Q are equal.
  line: 15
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
            Q += np.sum(z ** 2) * (z @ z.T)
        directions, _, _ = np.linalg.svd(Q / m)
        return Z @ directions
- exercise: cocktail_party
  function: unmix
  bug: Projects the raw recordings instead of the whitened ones.
  line: 15
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        white = whiten(X)
        sq_len = (white ** 2).sum(axis=1).reshape(-1, 1)
        Q = (white * sq_len).T @ white / len(white)
        rot = np.linalg.svd(Q)[0]
        voices = X @ rot
        return voices
- exercise: cocktail_party
  function: unmix
  bug: Overwrites Q on each pass, so only the last sample counts.
  line: 15
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        Q = 0
        for i in range(len(Z)):
            weight = Z[i] @ Z[i]
            Q = weight * np.outer(Z[i], Z[i])
        Q = Q / len(Z)
        U, S, V = np.linalg.svd(Q)
        return np.dot(Z, U)
- exercise: cocktail_party
  function: unmix
  bug: Sums the squares down the columns instead of across the rows, so Q is a multiple of the identity.
  line: 12
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        lengths = np.sum(Z * Z, axis=0)
        weighted = Z * lengths
        Q = weighted.T @ Z / Z.shape[0]
        directions, spreads, _ = np.linalg.svd(Q)
        return Z @ directions
- exercise: cocktail_party
  function: unmix
  bug: Projects on the third result of the SVD, which is the transpose of the directions.
  line: 14
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        terms = [np.dot(z, z) * np.outer(z, z) for z in Z]
        Q = np.mean(terms, axis=0)
        _, _, axes = np.linalg.svd(Q)
        sources = Z @ axes
        return sources
- exercise: arrays
  function: squared_distance
  bug: Squares the total of the differences instead of each difference.
  line: 7
  code: |
    import numpy as np


    def squared_distance(a, b):
        # like the ideological distance between two parties
        issue_gaps = a - b
        return np.sum(issue_gaps) ** 2
- exercise: arrays
  function: squared_distance
  bug: The running total is overwritten, so only the last squared difference is returned.
  line: 9
  code: |
    import numpy as np


    def squared_distance(a, b):
        disagreement = 0
        for issue in range(len(a)):
            voter = a[issue]
            candidate = b[issue]
            disagreement = (voter - candidate) ** 2
        return disagreement
- exercise: arrays
  function: get_column
  bug: Subtracts 1 from j as if columns counted from 1.
  line: 6
  code: |
    import numpy as np


    def get_column(X, j):
        """Pull one survey question out for all respondents."""
        question = j - 1
        responses = X[:, question]
        return responses
- exercise: arrays
  function: get_column
  bug: Leaves the row index empty as in R, giving X[j,], which is row j.
  line: 5
  code: |
    import numpy as np


    def get_column(X, j):
        indicator = X[j,]
        return indicator
- exercise: arrays
  function: column_means
  bug: Divides the column totals by the number of columns, not of rows.
  line: 7
  code: |
    import numpy as np


    def column_means(X):
        n_countries, n_indicators = X.shape
        totals = X.sum(axis=0)
        oecd_average = totals / n_indicators
        return oecd_average
- exercise: arrays
  function: column_means
  bug: Uses axis=2 as with R's apply, and that axis does not exist.
  line: 6
  code: |
    import numpy as np


    def column_means(X):
        # poll of polls
        return np.mean(X, axis=2)
- exercise: arrays
  function: subtract_means
  bug: Writes the centred columns into the caller's array, because no copy is made.
  line: 5
  code: |
    import numpy as np


    def subtract_means(X):
        demeaned = X
        for var in range(X.shape[1]):
            national_avg = np.mean(X[:, var])
            demeaned[:, var] = X[:, var] - national_avg
        return demeaned
- exercise: arrays
  function: subtract_means
  bug: Recomputes the column mean from the partly centred copy for every entry.
  line: 8
  code: |
    import numpy as np


    def subtract_means(X):
        panel = X.copy()
        for state in range(len(panel)):
            for v in range(len(panel[0])):
                benchmark = panel[:, v].mean()
                panel[state, v] = panel[state, v] - benchmark
        return panel
- exercise: arrays
  function: row_shares
  bug: Returns percentages, so each row adds up to 100 instead of 1.
  line: 7
  code: |
    import numpy as np


    def row_shares(X):
        # votes -> vote share in each constituency
        valid_votes = X.sum(axis=1).reshape(-1, 1)
        vote_share = 100 * X / valid_votes
        return vote_share
- exercise: arrays
  function: row_shares
  bug: Divides by column totals instead of row totals, and rounds the shares to two places.
  line: null
  code: |
    import numpy as np


    def row_shares(X):
        budget = np.sum(X, axis=0)
        shares = X / budget
        return np.round(shares, 2)
- exercise: arrays
  function: bills
  bug: The subtotal is never reset, so each bill includes those of all earlier customers.
  line: 6
  code: |
    import numpy as np


    def bills(X, prices):
        household_spend = []
        owed = 0
        for basket in X:
            for qty, price in zip(basket, prices):
                owed += qty * price
            household_spend.append(owed)
        return np.array(household_spend)
- exercise: arrays
  function: bills
  bug: Multiplies each customer's total quantity by the average price instead of taking a weighted sum.
  line: null
  code: |
    import numpy as np


    def bills(X, prices):
        # same idea as the CPI basket
        price_level = np.mean(prices)
        consumption = np.sum(X, axis=1)
        return consumption * price_level
- exercise: cost_and_slope
  function: line_errors
  bug: Returns the residual, label minus prediction, so the sign is reversed.
  line: 6
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        y_hat = theta * x
        resid = y - y_hat
        return resid
- exercise: cost_and_slope
  function: line_errors
  bug: Takes absolute values, so the errors lose their sign.
  line: 8
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        polling_miss = []
        for poll, result in zip(x, y):
            forecast = poll * theta
            polling_miss.append(abs(forecast - result))
        return np.array(polling_miss)
- exercise: cost_and_slope
  function: line_cost
  bug: Divides by 2(m - 1) instead of 2m.
  line: 11
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        ssr = np.sum(line_errors(x, y, theta) ** 2)
        N = len(y)
        return ssr / (2 * (N - 1))
- exercise: cost_and_slope
  function: line_cost
  bug: 'Missing brackets: divides by 2 and then multiplies by m.'
  line: 9
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        n_districts = len(x)
        rss = 0
        for d in range(n_districts):
            rss += (theta * x[d] - y[d]) ** 2
        return rss / 2 * n_districts
- exercise: cost_and_slope
  function: cost_curve
  bug: Uses the loop index as theta rather than the value in thetas.
  line: 17
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        errors = line_errors(x, y, theta)
        return np.sum(errors**2) / (2 * len(x))


    def cost_curve(x, y, thetas):
        # one cost for each scenario
        appraisal = np.zeros(len(thetas))
        for scenario in range(len(thetas)):
            appraisal[scenario] = line_cost(x, y, scenario)
        return appraisal
- exercise: cost_and_slope
  function: cost_curve
  bug: Sorts the costs, so they are no longer in the order of thetas.
  line: 9
  code: |
    import numpy as np


    def cost_curve(x, y, thetas):
        options = []
        for option in thetas:
            gap = option * x - y
            options.append(np.mean(gap**2) / 2)
        return sorted(options)
- exercise: cost_and_slope
  function: measured_slope
  bug: Without brackets only the cost at theta is divided by epsilon.
  line: 16
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        errors = line_errors(x, y, theta)
        return np.sum(errors**2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        status_quo = line_cost(x, y, theta)
        reform = line_cost(x, y, theta + epsilon)
        return reform - status_quo / epsilon
- exercise: cost_and_slope
  function: measured_slope
  bug: Computes an elasticity, the ratio of percentage changes, instead of the change in cost over epsilon.
  line: null
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return np.mean((theta * x - y) ** 2) / 2


    def measured_slope(x, y, theta, epsilon):
        pre = line_cost(x, y, theta)
        post = line_cost(x, y, theta + epsilon)
        pct_cost = (post - pre) / pre
        pct_theta = epsilon / theta
        return pct_cost / pct_theta
- exercise: cost_and_slope
  function: exact_slope
  bug: Returns the OLS slope of y on x instead of the derivative of the cost at theta.
  line: null
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        # formula from Quant Methods I
        dx = x - x.mean()
        dy = y - y.mean()
        beta = np.sum(dx * dy) / np.sum(dx**2)
        return beta
- exercise: cost_and_slope
  function: exact_slope
  bug: Multiplies the mean error by the mean of x instead of averaging the products.
  line: 10
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        u = line_errors(x, y, theta)
        marginal_cost = np.mean(u) * np.mean(x)
        return marginal_cost
- exercise: cost_and_slope
  function: step_downhill
  bug: Returns only the adjustment, never applying it to theta.
  line: 11
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        return np.mean((theta * x - y) * x)


    def step_downhill(x, y, theta, alpha):
        """Muddling through, one increment at a time."""
        increment = -alpha * exact_slope(x, y, theta)
        return increment
- exercise: cost_and_slope
  function: step_downhill
  bug: Passes y and x to exact_slope in swapped order.
  line: 9
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        return np.mean((theta * x - y) * x)


    def step_downhill(x, y, theta, alpha):
        direction = exact_slope(y, x, theta)
        amended = theta - alpha * direction
        return amended
- exercise: linear_regression
  function: predict
  bug: Adds the intercept again although X already has the column of ones.
  line: 6
  code: |
    import numpy as np


    def predict(X, theta):
        _cons = theta[0]
        turnout_hat = _cons + X @ theta
        return turnout_hat
- exercise: linear_regression
  function: predict
  bug: The inner loop starts at 1, so the intercept is left out.
  line: 8
  code: |
    import numpy as np


    def predict(X, theta):
        fitted = []
        for county in X:
            xb = 0.0
            for k in range(1, len(theta)):
                xb += county[k] * theta[k]
            fitted.append(xb)
        return np.array(fitted)
- exercise: linear_regression
  function: predict
  bug: Uses only the first two columns, so it fails for any n other than 2.
  line: 6
  code: |
    import numpy as np


    def predict(X, theta):
        # bread and peace model
        incumbent_vote = theta[0] + theta[1] * X[:, 1]
        return incumbent_vote
- exercise: linear_regression
  function: compute_cost
  bug: Divides by twice the residual degrees of freedom, m - n, instead of 2m.
  line: 11
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        obs, params = X.shape
        e = predict(X, theta) - y
        denom = 2 * (obs - params)
        return (e @ e) / denom
- exercise: linear_regression
  function: compute_cost
  bug: Squares with ^, which raises a TypeError on floats.
  line: 6
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        overrun = X.dot(theta) - y
        SSE = sum(overrun ^ 2)
        return SSE / (2 * len(y))
- exercise: linear_regression
  function: compute_cost
  bug: Returns the root mean squared error, with a square root and without the half.
  line: null
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        seats_forecast = X @ theta
        misses = seats_forecast - y
        mse = np.mean(misses**2)
        root_mse = np.sqrt(mse)
        return root_mse
- exercise: linear_regression
  function: gradient_step
  bug: Computes errors from the partly updated parameters, so the update is not simultaneous.
  line: 11
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        betas = theta.copy()
        for covariate in range(len(betas)):
            err = predict(X, betas) - y
            betas[covariate] -= alpha * np.mean(err * X[:, covariate])
        return betas
- exercise: linear_regression
  function: gradient_step
  bug: Takes the mean of the gradient vector, so every parameter moves by the same amount.
  line: 6
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        shortfall = X @ theta - y
        adjustment = np.mean(X.T @ shortfall)
        return theta - alpha * adjustment
- exercise: linear_regression
  function: gradient_step
  bug: Uses target minus prediction while still subtracting, and does not divide by m.
  line: null
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        depvar = y
        residuals = depvar - np.dot(X, theta)
        score = np.dot(X.T, residuals)
        coefs = theta - alpha * score
        return coefs
- exercise: linear_regression
  function: gradient_descent
  bug: Records the cost before each step rather than after it.
  line: 16
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        resid = X @ theta - y
        return np.sum(resid**2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        return theta - alpha * X.T @ (X @ theta - y) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        audit_trail = []
        for _ in range(steps):
            audit_trail.append(compute_cost(X, y, theta))
            theta = gradient_step(X, y, theta, alpha)
        return theta, np.array(audit_trail)
- exercise: linear_regression
  function: gradient_descent
  bug: Every step starts from the original theta, so descent never gets past one step.
  line: 16
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        resid = X @ theta - y
        return np.sum(resid**2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        return theta - alpha * X.T @ (X @ theta - y) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        hansard = np.zeros(steps)
        for reading in range(steps):
            draft = gradient_step(X, y, theta, alpha)
            hansard[reading] = compute_cost(X, y, draft)
        return draft, hansard
- exercise: linear_regression
  function: gradient_descent
  bug: The while condition uses <=, so one step too many is taken.
  line: 9
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        N = len(y)
        b = np.array(theta)
        costs = []
        year = 0
        while year <= steps:
            b = b - alpha / N * X.T @ (X @ b - y)
            costs.append(((X @ b - y) ** 2).sum() / (2 * N))
            year += 1
        return b, np.array(costs)
- exercise: convergence
  function: cost_surface
  bug: meshgrid's default indexing gives the transposed grid, with slopes down the rows.
  line: 6
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        # sensitivity table
        base, effect = np.meshgrid(intercepts, slopes)
        table = np.zeros(base.shape)
        for spending, outcome in zip(X[:, 1], y):
            table += (base + effect * spending - outcome) ** 2
        return table / (2 * len(y))
- exercise: convergence
  function: cost_surface
  bug: Takes the column of ones as the feature.
  line: 5
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        gdp = X[:, 0]
        crosstab = np.empty((len(intercepts), len(slopes)))
        for r, a in enumerate(intercepts):
            for c, b in enumerate(slopes):
                crosstab[r, c] = np.mean((a + b * gdp - y) ** 2) / 2
        return crosstab
- exercise: convergence
  function: numerical_gradient
  bug: The lowered point is the same array as the raised one, so every difference is zero.
  line: 11
  code: |
    import numpy as np


    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        effects = np.zeros(len(theta))
        for j in range(len(theta)):
            treated = theta.copy()
            control = treated
            treated[j] += EPSILON
            control[j] -= EPSILON
            effects[j] = (f(treated) - f(control)) / (2 * EPSILON)
        return effects
- exercise: convergence
  function: numerical_gradient
  bug: Divides the central difference by EPSILON instead of 2 * EPSILON.
  line: 13
  code: |
    import numpy as np


    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        # move one lever at a time, ceteris paribus
        margins = []
        for lever in np.eye(len(theta)):
            high = f(theta + EPSILON * lever)
            low = f(theta - EPSILON * lever)
            margins.append((high - low) / EPSILON)
        return np.array(margins)
- exercise: convergence
  function: theta_converged
  bug: Compares the squared distance with the tolerance, with no square root.
  line: 6
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        swing = new - old
        distance = np.sum(swing**2)
        return bool(distance < tolerance)
- exercise: convergence
  function: theta_converged
  bug: Uses half the sum of absolute changes instead of the Euclidean distance.
  line: null
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        volatility = 0
        for last_time, this_time in zip(old, new):
            volatility += abs(this_time - last_time)
        volatility = volatility / 2
        if volatility < tolerance:
            return True
        return False
- exercise: convergence
  function: cost_converged
  bug: Uses the relative change rather than the plain difference.
  line: 5
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        year_on_year = (new - old) / old
        return abs(year_on_year) < tolerance
- exercise: convergence
  function: cost_converged
  bug: No absolute value, so any rise in the cost counts as converged.
  line: 5
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        savings = old - new
        if savings < tolerance:
            return True
        else:
            return False
- exercise: convergence
  function: minimize
  bug: On convergence it returns the theta from before the last step.
  line: 13
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        incumbent = theta
        for term in range(1, max_steps + 1):
            challenger = incumbent - alpha * gradient(incumbent)
            if theta_converged(incumbent, challenger, tolerance):
                return incumbent, term
            incumbent = challenger
        return incumbent, max_steps
- exercise: convergence
  function: minimize
  bug: Counts steps from 0 and returns None when the step limit is reached.
  line: null
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        # keep negotiating until nobody moves
        for talks in range(max_steps):
            previous = theta
            theta = theta - alpha * gradient(theta)
            if theta_converged(previous, theta, tolerance):
                return theta, talks
- exercise: convergence
  function: diagnose_rate
  bug: Compares only the last cost with the first, so a rise in the middle of the run is missed.
  line: 12
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return abs(new - old) < tolerance


    def diagnose_rate(history, tolerance):
        if not np.isfinite(history).all():
            return "diverging"
        baseline, endline = history[0], history[-1]
        if endline - baseline >= tolerance:
            return "diverging"
        if cost_converged(history[-2], endline, tolerance):
            return "converged"
        return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: Tests for NaN with ==, which is never true, so a NaN cost is not reported as diverging.
  line: 6
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        for deficit in history:
            if deficit == np.nan or deficit == np.inf:
                return "diverging"
        changes = np.diff(history)
        if (changes >= tolerance).any():
            verdict = "diverging"
        elif abs(changes[-1]) < tolerance:
            verdict = "converged"
        else:
            verdict = "slow"
        return verdict
- exercise: normal_equation
  function: add_intercept
  bug: Puts the column of ones last instead of first.
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        # Stata adds _cons by itself, here we have to
        cons = np.ones(len(X))
        return np.column_stack([X, cons])
- exercise: normal_equation
  function: add_intercept
  bug: The ones are a flat vector, so hstack raises on the mismatched dimensions.
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        n_respondents = X.shape[0]
        constant = np.ones(n_respondents)
        design = np.hstack((constant, X))
        return design
- exercise: normal_equation
  function: add_intercept
  bug: Starts from zeros, so the first column is zeros and not ones.
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        councils, controls = X.shape
        rhs = np.zeros((councils, controls + 1))
        rhs[:, 1:] = X
        return rhs
- exercise: normal_equation
  function: normal_equation
  bug: '** -1 takes the reciprocal of each entry, not the matrix inverse.'
  line: 7
  code: |
    import numpy as np


    def normal_equation(X, y):
        """OLS, as in Wooldridge appendix E."""
        XtX = X.T @ X
        XtX_inv = XtX ** -1
        beta_hat = XtX_inv @ X.T @ y
        return beta_hat
- exercise: normal_equation
  function: normal_equation
  bug: Inverts X'X and then also solves with it, so it multiplies by X'X instead of its inverse.
  line: 7
  code: |
    import numpy as np


    def normal_equation(X, y):
        bread = np.linalg.inv(X.T @ X)
        moments = X.T @ y
        return np.linalg.solve(bread, moments)
- exercise: normal_equation
  function: normal_equation
  bug: Runs a separate one-variable regression for each column, ignoring correlation between the features.
  line: null
  code: |
    import numpy as np


    def normal_equation(X, y):
        coefs = np.zeros(X.shape[1])
        for k in range(1, X.shape[1]):
            iv = X[:, k]
            coefs[k] = np.cov(iv, y)[0, 1] / np.var(iv, ddof=1)
        coefs[0] = y.mean() - X.mean(axis=0) @ coefs
        return coefs
- exercise: normal_equation
  function: standardize
  bug: Uses the sample standard deviation, dividing by m - 1.
  line: 10
  code: |
    import numpy as np


    def standardize(X):
        # z-scores for the governance index
        z = np.zeros(X.shape)
        for k in range(X.shape[1]):
            item = X[:, k]
            if item.max() > item.min():
                sd = item.std(ddof=1)
                z[:, k] = (item - item.mean()) / sd
        return z
- exercise: normal_equation
  function: standardize
  bug: Rescales each column to the range 0 to 1 instead of to mean 0 and standard deviation 1.
  line: null
  code: |
    import numpy as np


    def standardize(X):
        # put the indicators on one scale, like the HDI
        worst = X.min(axis=0)
        best = X.max(axis=0)
        goalposts = np.where(best > worst, best - worst, 1.0)
        return (X - worst) / goalposts
- exercise: normal_equation
  function: standardize
  bug: Constant columns are not handled, so they become NaN.
  line: 7
  code: |
    import numpy as np


    def standardize(X):
        eu_mean = np.mean(X, axis=0)
        eu_sd = np.std(X, axis=0)
        scoreboard = (X - eu_mean) / eu_sd
        return scoreboard
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: The constant term is counted once instead of once for each example.
  line: 6
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        uhat = y - X @ theta
        const = -np.log(np.sqrt(2 * np.pi) * sigma)
        fit = np.sum(uhat**2) / (2 * sigma**2)
        return const - fit
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Uses sigma where the variance belongs in the constant term.
  line: 10
  code: |
    import math

    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        llf = 0.0
        for person, wage in zip(X, y):
            shock = wage - person @ theta
            llf -= 0.5 * math.log(2 * math.pi * sigma)
            llf -= shock**2 / (2 * sigma**2)
        return llf
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Takes the log of the product of the densities, which underflows to minus infinity.
  line: 7
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        z = (y - X @ theta) / sigma
        dnorm = np.exp(-z**2 / 2) / (sigma * np.sqrt(2 * np.pi))
        logLik = np.log(np.prod(dnorm))
        return logLik
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Divides each step by the number of examples.
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        electorate = len(y)
        for voter in range(electorate):
            miss = X[voter] @ theta - y[voter]
            theta = theta - alpha * miss * X[voter] / electorate
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Computes all errors once at the starting theta instead of from the updated one.
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        exit_poll = X @ theta
        belief = theta.copy()
        for i, precinct in enumerate(X):
            surprise = exit_poll[i] - y[i]
            belief -= alpha * surprise * precinct
        return belief
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Updates the caller's theta in place.
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        """Update after every doorstep conversation."""
        for household, support in zip(X, y):
            err = np.dot(household, theta) - support
            theta -= alpha * err * household
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Visits the rows in a random order instead of the order given.
  line: 6
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        rng = np.random.default_rng(1997)
        lottery = rng.permutation(len(y))
        b = theta.copy()
        for citizen in lottery:
            b = b - alpha * (X[citizen] @ b - y[citizen]) * X[citizen]
        return b
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The return is inside the loop, so only the first row is used.
  line: 10
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        policy = theta
        for case in range(X.shape[0]):
            expected = np.sum(X[case] * policy)
            feedback = expected - y[case]
            policy = policy - alpha * feedback * X[case]
            return policy
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Skips row 0 and leaves the row out of the update, so all parameters move alike.
  line: null
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        est = theta.copy()
        for obs in range(1, len(y)):
            yhat = X[obs, :] @ est
            est = est - alpha * (yhat - y[obs])
        return est
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Divides by batch_size even when the last batch is smaller.
  line: 8
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for first in range(0, len(y), batch_size):
            wave_X = X[first:first + batch_size]
            wave_y = y[first:first + batch_size]
            grad = wave_X.T @ (wave_X @ theta - wave_y) / batch_size
            theta = theta - alpha * grad
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Floor division drops the last, smaller batch.
  line: 5
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        n_committees = len(y) // batch_size
        position = theta.copy()
        for c in range(n_committees):
            members = slice(c * batch_size, (c + 1) * batch_size)
            gaps = X[members] @ position - y[members]
            position -= alpha * (gaps @ X[members]) / len(gaps)
        return position
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Treats the end of a slice as included, so each full batch loses its last row.
  line: 8
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        beta = theta
        start = 0
        while start < len(y):
            stop = start + batch_size - 1
            cohort, outcomes = X[start:stop], y[start:stop]
            beta = beta - alpha * cohort.T @ (cohort @ beta - outcomes) / len(outcomes)
            start += batch_size
        return beta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Steps from the starting theta on each batch separately and averages the results instead of stepping in sequence.
  line: null
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        regional = []
        for lo in range(0, len(X), batch_size):
            Xr = X[lo:lo + batch_size]
            yr = y[lo:lo + batch_size]
            regional.append(theta - alpha * Xr.T @ (Xr @ theta - yr) / len(yr))
        federal = np.mean(regional, axis=0)
        return federal
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The mean has no axis, so the batch gradient collapses to one number.
  line: 9
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        w = np.copy(theta)
        for s in range(0, X.shape[0], batch_size):
            focus_group = X[s:s + batch_size]
            errors = focus_group @ w - y[s:s + batch_size]
            consensus = np.mean(errors.reshape(-1, 1) * focus_group)
            w = w - alpha * consensus
        return w
- exercise: locally_weighted
  function: lwr_weights
  bug: Scales the weights to add up to 1.
  line: 7
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        dist2 = ((X - x) ** 2).sum(axis=1)
        pweight = np.exp(-dist2 / (2 * tau**2))
        return pweight / pweight.sum()
- exercise: locally_weighted
  function: lwr_weights
  bug: Uses the distance rather than the squared distance.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        # closer neighbours matter more, as in policy diffusion
        km = np.linalg.norm(X - x, axis=1)
        influence = np.exp(-km / (2 * tau**2))
        return influence
- exercise: locally_weighted
  function: lwr_weights
  bug: Uses a triangular kernel instead of the bell-shaped one.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        # kernel weights around the cutoff, like in our RDD seminar
        running = np.sqrt(np.sum((X - x) ** 2, axis=1))
        inside = running < tau
        kernel = 1 - running / tau
        return np.where(inside, kernel, 0.0)
- exercise: locally_weighted
  function: lwr_weights
  bug: Squares 2 * tau as a whole, so the denominator is 4 tau squared.
  line: 10
  code: |
    import math

    import numpy as np


    def lwr_weights(X, x, tau):
        similarity = []
        for country in X:
            d = sum((country - x) ** 2)
            similarity.append(math.exp(-d / (2 * tau) ** 2))
        return np.array(similarity)
- exercise: locally_weighted
  function: lwr_weights
  bug: Measures distance on column 1 only and ignores any further features.
  line: 5
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        left_right = (X[:, 1] - x[1]) ** 2
        h = 2 * tau * tau
        return np.exp(-left_right / h)
- exercise: locally_weighted
  function: lwr_weights
  bug: The minus sign is missing, so far examples get the largest weights.
  line: 9
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        n_wards = X.shape[0]
        w = np.zeros(n_wards)
        for ward in range(n_wards):
            diff = X[ward] - x
            w[ward] = np.exp(diff @ diff / (2 * tau**2))
        return w
- exercise: locally_weighted
  function: lwr_predict
  bug: Leaves the weights out of the right-hand side of the equation.
  line: 12
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        lhs = X.T @ W @ X
        rhs = X.T @ y
        b_wls = np.linalg.solve(lhs, rhs)
        return x @ b_wls
- exercise: locally_weighted
  function: lwr_predict
  bug: Returns the weighted average of the targets instead of fitting a local line.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        # build the estimate from similar donor regions
        donors = lwr_weights(X, x, tau)
        synthetic = np.sum(donors * y)
        return synthetic / np.sum(donors)
- exercise: locally_weighted
  function: lwr_predict
  bug: Scales rows by the weights instead of their square roots, so the fit uses squared weights.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        aweight = lwr_weights(X, x, tau)
        X_star = X * aweight[:, None]
        y_star = y * aweight
        coef = np.linalg.lstsq(X_star, y_star, rcond=None)[0]
        return float(coef @ x)
- exercise: locally_weighted
  function: lwr_predict
  bug: Returns the local intercept although the features were not centred on the query.
  line: 12
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        K = np.diag(lwr_weights(X, x, tau))
        local_fit = np.linalg.inv(X.T @ K @ X) @ X.T @ K @ y
        at_cutoff = local_fit[0]
        return at_cutoff
- exercise: locally_weighted
  function: lwr_predict
  bug: Predicts for every training row instead of for the query.
  line: 8
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        closeness = np.exp(-np.sum((X - x) ** 2, axis=1) / (2 * tau**2))
        XtW = X.T * closeness
        theta = np.linalg.solve(XtW @ X, XtW @ y)
        approval = X @ theta
        return approval
- exercise: model_fit
  function: polynomial_features
  bug: range(degree) leaves out the highest power.
  line: 6
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        # age, age squared and so on
        terms = [x**p for p in range(degree)]
        return np.array(terms).T
- exercise: model_fit
  function: polynomial_features
  bug: Squares the previous column each time, giving powers 1, 2, 4, 8 instead of 1, 2, 3, 4.
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        regressors = np.ones((len(x), degree + 1))
        income = x
        for p in range(1, degree + 1):
            regressors[:, p] = income
            income = income * income
        return regressors
- exercise: model_fit
  function: fit_polynomial
  bug: np.polyfit puts the highest power first and the result is not reversed.
  line: 6
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        """Fit something like a Kuznets curve."""
        kuznets = np.polyfit(x, y, degree)
        return kuznets
- exercise: model_fit
  function: fit_polynomial
  bug: Centres x before fitting, so the coefficients belong to powers of x minus its mean.
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        tax_rate = x - np.mean(x)
        D = polynomial_features(tax_rate, degree)
        laffer = np.linalg.solve(D.T @ D, D.T @ y)
        return laffer
- exercise: model_fit
  function: polynomial_cost
  bug: Takes the degree to be len(theta), so there is one column too many and @ raises.
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def polynomial_cost(x, y, theta):
        order = len(theta)
        trend = polynomial_features(x, order) @ theta
        return np.sum((trend - y) ** 2) / (2 * len(y))
- exercise: model_fit
  function: polynomial_cost
  bug: Gives np.polyval the coefficients in the wrong order and also omits the half.
  line: null
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        projected = np.polyval(theta, x)
        forecast_error = projected - y
        return np.mean(forecast_error**2)
- exercise: model_fit
  function: choose_degree
  bug: Returns the position in the list rather than the degree.
  line: 23
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.lstsq(X, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        fitted = polynomial_features(x, len(theta) - 1) @ theta
        return np.mean((fitted - y) ** 2) / 2


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        bids = []
        for spec in degrees:
            b = fit_polynomial(x_train, y_train, spec)
            bids.append(polynomial_cost(x_val, y_val, b))
        return int(np.argmin(bids))
- exercise: model_fit
  function: choose_degree
  bug: Never updates the best cost, so the last degree always wins.
  line: 25
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.lstsq(X, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        fitted = polynomial_features(x, len(theta) - 1) @ theta
        return np.mean((fitted - y) ** 2) / 2


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        # first past the post
        winner, to_beat = None, np.inf
        for candidate in degrees:
            theta = fit_polynomial(x_train, y_train, candidate)
            result = polynomial_cost(x_val, y_val, theta)
            if result < to_beat:
                winner = candidate
        return winner
- exercise: model_fit
  function: choose_degree
  bug: Chooses by AIC on the training set and never uses the validation set.
  line: null
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.lstsq(X, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        fitted = polynomial_features(x, len(theta) - 1) @ theta
        return np.mean((fitted - y) ** 2) / 2


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        N = len(y_train)
        aic = {}
        for d in degrees:
            model = fit_polynomial(x_train, y_train, d)
            mse = 2 * polynomial_cost(x_train, y_train, model)
            aic[d] = N * np.log(mse) + 2 * (d + 1)
        return min(aic, key=aic.get)
- exercise: model_fit
  function: learning_curve
  bug: Measures the training cost on the whole training set instead of the first s examples.
  line: 22
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.lstsq(X, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        fitted = polynomial_features(x, len(theta) - 1) @ theta
        return np.mean((fitted - y) ** 2) / 2


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        internal, external = [], []
        for pilot in sizes:
            b = fit_polynomial(x_train[:pilot], y_train[:pilot], degree)
            internal.append(polynomial_cost(x_train, y_train, b))
            external.append(polynomial_cost(x_val, y_val, b))
        return np.array(internal), np.array(external)
- exercise: model_fit
  function: learning_curve
  bug: Cuts the validation set to its first s examples too.
  line: 25
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.lstsq(X, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        fitted = polynomial_features(x, len(theta) - 1) @ theta
        return np.mean((fitted - y) ** 2) / 2


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        in_sample = np.zeros(len(sizes))
        out_of_sample = np.zeros(len(sizes))
        for i, N in enumerate(sizes):
            xs, ys = x_train[:N], y_train[:N]
            est = fit_polynomial(xs, ys, degree)
            in_sample[i] = polynomial_cost(xs, ys, est)
            out_of_sample[i] = polynomial_cost(x_val[:N], y_val[:N], est)
        return in_sample, out_of_sample
- exercise: logistic_regression
  function: sigmoid
  bug: Uses exp(z) in the denominator, which mirrors the curve.
  line: 6
  code: |
    import numpy as np


    def sigmoid(z):
        odds = np.exp(z)
        pr_vote = 1 / (1 + odds)
        return pr_vote
- exercise: logistic_regression
  function: sigmoid
  bug: math.exp does not accept arrays.
  line: 8
  code: |
    import math

    import numpy as np


    def sigmoid(z):
        """Inverse logit."""
        return 1 / (1 + math.exp(-z))
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Treats z as the sigmoid's output instead of its input.
  line: 6
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        # marginal effect in a logit
        p = z
        return p * (1 - p)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Averages the slopes, so an array gives one number.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def sigmoid_derivative(z):
        pr = sigmoid(z)
        dydx = np.mean(pr * (1 - pr))
        return dydx
- exercise: logistic_regression
  function: log_likelihood
  bug: Uses 1 - log(h) instead of log(1 - h) for label 0.
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        ll = 0
        for mp, rebelled in zip(X, y):
            p = sigmoid(mp @ theta)
            if rebelled == 1:
                ll += np.log(p)
            else:
                ll += 1 - np.log(p)
        return ll
- exercise: logistic_regression
  function: log_likelihood
  bug: Uses base-10 logarithms.
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        p_war = sigmoid(X @ theta)
        p_observed = np.where(y == 1, p_war, 1 - p_war)
        return np.log10(p_observed).sum()
- exercise: logistic_regression
  function: logistic_cost
  bug: Returns the mean deviance, twice the cost.
  line: 14
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        p = sigmoid(X @ theta)
        return np.sum(y * np.log(p) + (1 - y) * np.log(1 - p))


    def logistic_cost(X, y, theta):
        deviance = -2 * log_likelihood(X, y, theta)
        return deviance / len(y)
- exercise: logistic_regression
  function: logistic_gradient
  bug: Leaves out the sigmoid, so it is the gradient of linear regression.
  line: 5
  code: |
    import numpy as np


    def logistic_gradient(X, y, theta):
        pr_takeup = X @ theta
        claimants = X.shape[0]
        return X.T @ (pr_takeup - y) / claimants
- exercise: logistic_regression
  function: logistic_gradient
  bug: 'Returns the gradient of the log-likelihood: the sign is reversed and it is not divided by m.'
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        score = np.zeros(len(theta))
        for i in range(len(y)):
            pi = sigmoid(X[i] @ theta)
            score += (y[i] - pi) * X[i]
        return score
- exercise: logistic_regression
  function: fit_logistic
  bug: Adds the gradient of the cost, so it climbs instead of descending.
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return X.T @ (sigmoid(X @ theta) - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        mle = theta.copy()
        for iteration in range(steps):
            mle = mle + alpha * logistic_gradient(X, y, mle)
        return mle
- exercise: logistic_regression
  function: fit_logistic
  bug: Starts from zeros and ignores the given theta.
  line: 9
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def fit_logistic(X, y, theta, alpha, steps):
        log_odds = np.zeros_like(theta)
        for _ in range(steps):
            propensity = sigmoid(X @ log_odds)
            log_odds -= alpha * X.T @ (propensity - y) / len(y)
        return log_odds
- exercise: logistic_regression
  function: classify
  bug: A strict > puts rows with h exactly 0.5 in class 0.
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def classify(X, theta):
        support = sigmoid(X @ theta)
        # does the motion carry?
        carried = support > 0.5
        return carried.astype(int)
- exercise: perceptron
  function: Perceptron
  bug: predict compares the score with 0.5 instead of 0.
  line: 11
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            ayes = X @ self.theta >= 0.5
            return ayes.astype(int)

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
  bug: predict returns -1 instead of 0 for negative scores.
  line: 12
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            lean = np.dot(X, self.theta)
            return np.where(lean >= 0, 1, -1)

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
  bug: predict uses a strict >, so a score of exactly 0 gives 0.
  line: 13
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            roll_call = []
            for senator in X:
                if senator @ self.theta > 0:
                    roll_call.append(1)
                else:
                    roll_call.append(0)
            return np.array(roll_call)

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
  bug: The update uses prediction minus label but adds it, so theta moves the wrong way.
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
            for cycle in range(self.epochs):
                for seat, result in zip(X, y):
                    call = int(seat @ self.theta >= 0)
                    self.theta = self.theta + self.alpha * (call - result) * seat
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit always resets theta to zeros, ignoring a starting theta.
  line: 15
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
            cases, criteria = X.shape
            self.theta = np.zeros(criteria)
            for review in range(self.epochs):
                for c in range(cases):
                    eligible = self.predict(X[c:c + 1])[0]
                    self.theta += self.alpha * (y[c] - eligible) * X[c]
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit returns theta instead of self.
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
            w = np.zeros(X.shape[1]) if self.theta is None else self.theta
            for session in range(self.epochs):
                for bill, passed in zip(X, y):
                    whip_count = 1 if bill @ w >= 0 else 0
                    w = w + self.alpha * (passed - whip_count) * bill
            self.theta = w
            return self.theta
- exercise: perceptron
  function: Perceptron
  bug: Uses the update alpha * y * x, which does nothing for mistakes on label 0.
  line: 21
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
                for i in range(len(X)):
                    democracy = 1 if np.dot(self.theta, X[i]) >= 0 else 0
                    # only learn from miscoded regimes
                    if democracy != y[i]:
                        self.theta = self.theta + self.alpha * y[i] * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: Makes one batch update per epoch instead of updating after each row.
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
            for parliament in range(self.epochs):
                projection = self.predict(X)
                upsets = y - projection
                self.theta = self.theta + self.alpha * (X.T @ upsets)
            return self
- exercise: perceptron
  function: Perceptron
  bug: Tests the array's truth value instead of "is None", which raises when a starting theta is given.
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
                for applicant, granted in zip(X, y):
                    ruling = float(applicant @ self.theta >= 0)
                    self.theta += self.alpha * (granted - ruling) * applicant
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit makes one epoch too few and leaves out the learning rate.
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
            for ballot in range(1, self.epochs):
                for delegate, vote in zip(X, y):
                    guess = 1 if delegate @ self.theta >= 0 else 0
                    self.theta = self.theta + (vote - guess) * delegate
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit uses the raw score in the update instead of the 0 or 1 prediction.
  line: 18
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
            for sweep in range(self.epochs):
                for r in range(X.shape[0]):
                    brexit_hat = X[r] @ self.theta
                    correction = self.alpha * (y[r] - brexit_hat)
                    self.theta = self.theta + correction * X[r]
            return self
- exercise: tumour_classifier
  function: fit_predict
  bug: Predicts the class of the farther centroid.
  line: 10
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        # Downs: everyone picks between two platforms
        platform0 = X_train[y_train == 0].mean(axis=0)
        platform1 = X_train[y_train == 1].mean(axis=0)
        d0 = ((X_test - platform0) ** 2).sum(axis=1)
        d1 = ((X_test - platform1) ** 2).sum(axis=1)
        return (d1 > d0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: Standardizes the test rows with their own mean and spread, which fails when they are all of one class.
  line: 6
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        Z = (X_train - X_train.mean(axis=0)) / X_train.std(axis=0)
        Z_new = (X_test - X_test.mean(axis=0)) / X_test.std(axis=0)
        Z = np.column_stack([np.ones(len(Z)), Z])
        Z_new = np.column_stack([np.ones(len(Z_new)), Z_new])
        logit = np.zeros(Z.shape[1])
        for _ in range(400):
            risk = 1 / (1 + np.exp(-Z @ logit))
            logit -= 0.3 * Z.T @ (risk - y_train) / len(Z)
        return (Z_new @ logit >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: Applies a fixed threshold to the average score and learns nothing from the training rows.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        """A transparent screening guideline that a GP could apply."""
        risk_index = X_test.mean(axis=1)
        referral_line = 3.2
        return np.where(risk_index >= referral_line, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: Averages the neighbours' row numbers instead of their labels.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        outcomes = []
        for patient in X_test:
            d = np.sum((X_train - patient) ** 2, axis=1)
            jury = np.argsort(d)[:7]
            yes_share = np.mean(jury)
            outcomes.append(1 if yes_share > 0.5 else 0)
        return np.array(outcomes)
- exercise: tumour_classifier
  function: fit_predict
  bug: Returns the fitted values of a linear probability model instead of classes.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        # linear probability model, Angrist and Pischke would approve
        A = np.c_[np.ones(len(X_train)), X_train]
        B = np.c_[np.ones(len(X_test)), X_test]
        lpm = np.linalg.solve(A.T @ A, A.T @ y_train)
        return B @ lpm
- exercise: tumour_classifier
  function: fit_predict
  bug: Predicts for the training rows instead of the test rows.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        control = np.mean(X_train[y_train == 0], axis=0)
        cases = np.mean(X_train[y_train == 1], axis=0)
        flagged = []
        for record in X_train:
            nearer = np.linalg.norm(record - cases) < np.linalg.norm(record - control)
            flagged.append(int(nearer))
        return np.array(flagged)
- exercise: tumour_classifier
  function: fit_predict
  bug: Splits the test rows at their own median risk, so half are always called class 1.
  line: 7
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        diff_in_means = X_train[y_train == 1].mean(axis=0) - X_train[y_train == 0].mean(axis=0)
        need = X_test @ diff_in_means
        threshold = np.median(need)
        return (need > threshold).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: Compares the probability with 0, so every row is class 1.
  line: 16
  code: |
    import numpy as np


    def invlogit(xb):
        return 1 / (1 + np.exp(-xb))


    def fit_predict(X_train, y_train, X_test):
        mu, sd = X_train.mean(axis=0), X_train.std(axis=0)
        sample = np.c_[np.ones(len(X_train)), (X_train - mu) / sd]
        holdout = np.c_[np.ones(len(X_test)), (X_test - mu) / sd]
        b = np.zeros(sample.shape[1])
        for it in range(300):
            b = b - 0.5 * sample.T @ (invlogit(sample @ b) - y_train) / len(y_train)
        phat = invlogit(holdout @ b)
        return (phat >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: np.bincount is given float labels and raises a TypeError.
  line: 10
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        # the five closest cases hold an election
        elected = np.zeros(len(X_test))
        for i in range(len(X_test)):
            distance = np.linalg.norm(X_train - X_test[i], axis=1)
            ballots = y_train[distance.argsort()[:5]]
            tally = np.bincount(ballots)
            elected[i] = tally.argmax()
        return elected
- exercise: tumour_classifier
  function: fit_predict
  bug: Sums the signed differences with no square or absolute value, so the same training row is always the match.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        # one-to-one matching with replacement
        matched = []
        for unit in X_test:
            imbalance = np.sum(X_train - unit, axis=1)
            twin = np.argmin(imbalance)
            matched.append(y_train[twin])
        return np.array(matched)
- exercise: tumour_classifier
  function: fit_predict
  bug: Gives every test row the most common training label and ignores the features.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        prevalence = np.mean(y_train)
        if prevalence > 0.5:
            plurality = 1
        else:
            plurality = 0
        return np.full(len(X_test), plurality)
- exercise: clustering
  function: assign_clusters
  bug: Numbers the clusters from 1 instead of 0.
  line: 8
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        party_id = []
        for voter in X:
            distances = [np.sum((voter - party) ** 2) for party in centroids]
            party_id.append(np.argmin(distances) + 1)
        return np.array(party_id)
- exercise: clustering
  function: assign_clusters
  bug: Uses city-block distance instead of Euclidean distance.
  line: 8
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        # same as a voting advice app
        mismatch = np.zeros((len(X), len(centroids)))
        for p, manifesto in enumerate(centroids):
            mismatch[:, p] = np.abs(X - manifesto).sum(axis=1)
        return mismatch.argmin(axis=1)
- exercise: clustering
  function: assign_clusters
  bug: <= sends ties to the highest-numbered centroid.
  line: 10
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        catchment = np.zeros(len(X), dtype=int)
        for home in range(len(X)):
            shortest = float("inf")
            for school in range(len(centroids)):
                trip = np.linalg.norm(X[home] - centroids[school])
                if trip <= shortest:
                    shortest = trip
                    catchment[home] = school
        return catchment
- exercise: clustering
  function: assign_clusters
  bug: Takes argmin down the examples, giving each centroid's nearest example.
  line: 7
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        gaps = X[:, None, :] - centroids[None, :, :]
        proximity = (gaps**2).sum(axis=2)
        blocs = np.argmin(proximity, axis=0)
        return blocs
- exercise: clustering
  function: update_centroids
  bug: Uses the median of each cluster instead of its mean.
  line: 9
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        platforms = centroids.copy()
        for party in range(len(centroids)):
            base = X[clusters == party]
            if len(base) > 0:
                platforms[party] = np.median(base, axis=0)
        return platforms
- exercise: clustering
  function: update_centroids
  bug: An empty cluster's centroid becomes zeros instead of staying where it was.
  line: 5
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        ideal_types = np.zeros(centroids.shape)
        for regime in np.unique(clusters):
            ideal_types[regime] = X[clusters == regime].mean(axis=0)
        return ideal_types
- exercise: clustering
  function: update_centroids
  bug: Divides each cluster's total by the number of all examples instead of the cluster's size.
  line: 11
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        seats = []
        for district, old_seat in enumerate(centroids):
            residents = X[clusters == district]
            if residents.size == 0:
                seats.append(old_seat)
            else:
                seats.append(residents.sum(axis=0) / len(X))
        return np.array(seats)
- exercise: clustering
  function: update_centroids
  bug: Overwrites the caller's centroids, and takes the mean with no axis so all coordinates become equal.
  line: null
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        for faction in range(centroids.shape[0]):
            members = X[clusters == faction]
            if len(members):
                centroids[faction] = np.mean(members)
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
        moved = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                moved[j] = X[clusters == j].mean(axis=0)
        return moved


    def kmeans(X, centroids, steps):
        for election in range(steps):
            coalitions = assign_clusters(X, centroids)
            centroids = update_centroids(X, coalitions, centroids)
        return centroids, coalitions
- exercise: clustering
  function: kmeans
  bug: Always assigns to the starting centroids, so nothing changes after the first step.
  line: 19
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(((centroids - row) ** 2).sum(axis=1)) for row in X])


    def update_centroids(X, clusters, centroids):
        moved = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                moved[j] = X[clusters == j].mean(axis=0)
        return moved


    def kmeans(X, centroids, steps):
        centres = centroids.copy()
        for boundary_review in range(steps):
            districts = assign_clusters(X, centroids)
            centres = update_centroids(X, districts, centres)
        return centres, assign_clusters(X, centres)
- exercise: clustering
  function: kmeans
  bug: Stops as soon as any one coordinate is unchanged, rather than all of them.
  line: 21
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(((centroids - row) ** 2).sum(axis=1)) for row in X])


    def update_centroids(X, clusters, centroids):
        moved = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                moved[j] = X[clusters == j].mean(axis=0)
        return moved


    def kmeans(X, centroids, steps):
        current = centroids
        for _ in range(steps):
            proposal = update_centroids(X, assign_clusters(X, current), current)
            # equilibrium reached
            if (proposal == current).any():
                break
            current = proposal
        return current, assign_clusters(X, current)
- exercise: clustering
  function: kmeans
  bug: Returns the clusters and centroids in swapped order.
  line: 23
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(((centroids - row) ** 2).sum(axis=1)) for row in X])


    def update_centroids(X, clusters, centroids):
        moved = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                moved[j] = X[clusters == j].mean(axis=0)
        return moved


    def kmeans(X, centroids, steps):
        """Sort welfare states into families."""
        profiles = centroids
        families = assign_clusters(X, profiles)
        for t in range(steps):
            profiles = update_centroids(X, families, profiles)
            families = assign_clusters(X, profiles)
        return families, profiles
- exercise: cocktail_party
  function: whiten
  bug: np.cov divides by m - 1, so the result is not white by the definition with m.
  line: 6
  code: |
    import numpy as np


    def whiten(X):
        centred = X - X.mean(axis=0)
        vcov = np.cov(centred, rowvar=False)
        loadings, eigenvalues, _ = np.linalg.svd(vcov)
        return centred @ loadings / np.sqrt(eigenvalues)
- exercise: cocktail_party
  function: whiten
  bug: Divides by the variances instead of their square roots.
  line: 9
  code: |
    import numpy as np


    def whiten(X):
        N = X.shape[0]
        items = X - np.mean(X, axis=0)
        axes, explained, _ = np.linalg.svd(items.T @ items / N)
        factor_scores = items @ axes
        return factor_scores / explained
- exercise: cocktail_party
  function: whiten
  bug: Only standardizes each column, leaving the columns correlated.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        z_scores = np.zeros(X.shape)
        for mic in range(X.shape[1]):
            testimony = X[:, mic]
            z_scores[:, mic] = (testimony - testimony.mean()) / testimony.std()
        return z_scores
- exercise: cocktail_party
  function: whiten
  bug: Projects the raw data rather than the centred data.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        debate = X - X.mean(axis=0)
        C = debate.T @ debate / len(X)
        directions, spreads, _ = np.linalg.svd(C)
        projected = X @ directions
        return projected / spreads**0.5
- exercise: cocktail_party
  function: whiten
  bug: Takes the SVD of the correlation matrix but projects the unscaled data.
  line: 7
  code: |
    import numpy as np


    def whiten(X):
        # like the PCA for our trust-in-government index
        deviations = X - X.mean(axis=0)
        R = np.corrcoef(deviations.T)
        components, variances, _ = np.linalg.svd(R)
        return (deviations @ components) / np.sqrt(variances)
- exercise: cocktail_party
  function: whiten
  bug: Unpacks the three results of the SVD into two names, which raises a ValueError.
  line: 7
  code: |
    import numpy as np


    def whiten(X):
        m = len(X)
        Xc = X - X.sum(axis=0) / m
        cleavages, salience = np.linalg.svd(Xc.T @ Xc / m)
        return Xc @ cleavages / np.sqrt(salience)
- exercise: cocktail_party
  function: unmix
  bug: z @ z.T on a vector is one number, not the outer product.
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
        for moment in Z:
            loudness = np.sum(moment**2)
            Q += loudness * (moment @ moment.T) / m
        turn, _, _ = np.linalg.svd(Q)
        return Z @ turn
- exercise: cocktail_party
  function: unmix
  bug: Applies the final turn to the raw recordings instead of the whitened ones.
  line: 16
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        # separate the PM from the Leader of the Opposition
        Z = whiten(X)
        heckle = (Z**2).sum(axis=1).reshape(-1, 1)
        Q = (heckle * Z).T @ Z / len(Z)
        benches = np.linalg.svd(Q)[0]
        return X @ benches
- exercise: cocktail_party
  function: unmix
  bug: Returns the principal components, with no fourth-moment step to turn them back.
  line: null
  code: |
    import numpy as np


    def unmix(X):
        """Recover the latent dimensions, as with roll-call data."""
        centred = X - X.mean(axis=0)
        cov = centred.T @ centred / len(X)
        dimensions, _, _ = np.linalg.svd(cov)
        ideal_points = centred @ dimensions
        return ideal_points
- exercise: cocktail_party
  function: unmix
  bug: Q is overwritten in the loop, so it holds only the last sample.
  line: 16
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        white = whiten(X)
        T = len(white)
        Q = 0
        for t in range(T):
            z = white[t]
            Q = (z @ z) * np.outer(z, z)
        rotation, kurt, _ = np.linalg.svd(Q / T)
        speakers = white @ rotation
        return speakers
- exercise: cocktail_party
  function: unmix
  bug: Sums the squares down the columns, so the samples get no weights of their own and Q is a multiple of the identity.
  line: 12
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        extremism = np.sum(Z**2, axis=0)
        Q = (Z * extremism).T @ Z / Z.shape[0]
        U, _, _ = np.linalg.svd(Q)
        delegates = Z @ U
        return delegates
- exercise: arrays
  function: squared_distance
  bug: It squares the sum of the absolute differences instead of summing the squares.
  line: 7
  code: |
    import numpy as np


    def squared_distance(a, b):
        # My first program since Fortran in 1974.
        gaps = np.abs(a - b)
        return gaps.sum() ** 2
- exercise: arrays
  function: squared_distance
  bug: The running total is overwritten by =+ on each pass, so only the last square is returned.
  line: 7
  code: |
    import numpy as np


    def squared_distance(a, b):
        tally = 0.0
        for mine, yours in zip(a, b):
            tally =+ (mine - yours) ** 2
        return tally
- exercise: arrays
  function: get_column
  bug: The loop runs over the number of columns instead of the number of rows.
  line: 6
  code: |
    import numpy as np


    def get_column(X, j):
        ledger = []
        for line in range(len(X[0])):
            ledger.append(X[line][j])
        return np.array(ledger)
- exercise: arrays
  function: get_column
  bug: It slices all the columns before j instead of taking column j.
  line: 6
  code: |
    import numpy as np


    def get_column(X, j):
        """Pull one column out, as I would in Lotus 1-2-3."""
        wanted = X[:, :j]
        return wanted.flatten()
- exercise: arrays
  function: column_means
  bug: The column totals are divided by the number of all entries, not by the number of rows.
  line: 6
  code: |
    import numpy as np


    def column_means(X):
        footings = np.sum(X, axis=0)
        how_many = X.size
        return footings / how_many
- exercise: arrays
  function: column_means
  bug: The total is not reset between columns, so each mean includes the earlier columns.
  line: null
  code: |
    import numpy as np


    def column_means(X):
        M, N = X.shape
        AVG = np.zeros(N)
        S = 0.0
        for J in range(N):
            for I in range(M):
                S = S + X[I, J]
            AVG[J] = S / M
        return AVG
- exercise: arrays
  function: subtract_means
  bug: The mean is recomputed from the partly changed copy for each entry.
  line: 8
  code: |
    import numpy as np


    def subtract_means(X):
        sheet = X.copy()
        for r in range(sheet.shape[0]):
            for c in range(sheet.shape[1]):
                sheet[r, c] = sheet[r, c] - sheet[:, c].mean()
        return sheet
- exercise: arrays
  function: subtract_means
  bug: X[:] is a view and not a copy, so the caller's table is changed.
  line: 11
  code: |
    import numpy as np


    def column_means(X):
        return X.sum(axis=0) / len(X)


    def subtract_means(X):
        # Tried on my rain gauge readings.
        averages = column_means(X)
        fair_copy = X[:]
        for i in range(len(fair_copy)):
            fair_copy[i] = fair_copy[i] - averages
        return fair_copy
- exercise: arrays
  function: row_shares
  bug: Transposing a flat vector does nothing, so the row totals are broadcast along the columns.
  line: 6
  code: |
    import numpy as np


    def row_shares(X):
        basket_totals = X.sum(axis=1)
        upright = basket_totals.T
        return X / upright
- exercise: arrays
  function: row_shares
  bug: It returns percentages, so each row adds up to 100 and not 1.
  line: 8
  code: |
    import numpy as np


    def row_shares(X):
        portions = []
        for recipe in X:
            whole = sum(recipe)
            portions.append([100 * part / whole for part in recipe])
        return np.array(portions)
- exercise: arrays
  function: bills
  bug: The price is looked up by the customer's number instead of the product's.
  line: 9
  code: |
    import numpy as np


    def bills(X, prices):
        customers, goods = X.shape
        till = np.zeros(customers)
        for c in range(customers):
            for g in range(goods):
                till[c] += X[c, g] * prices[c]
        return till
- exercise: arrays
  function: bills
  bug: It multiplies each customer's total weight by the average price instead of taking a weighted sum.
  line: null
  code: |
    import numpy as np


    def bills(X, prices):
        # Thirty years behind the counter at the greengrocer's.
        kilos = np.sum(X, axis=1)
        going_rate = np.mean(prices)
        return kilos * going_rate
- exercise: cost_and_slope
  function: line_errors
  bug: Brackets make theta multiply the label as well as the size.
  line: 7
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        misses = []
        for size, price in zip(x, y):
            misses.append(theta * (size - price))
        return np.array(misses)
- exercise: cost_and_slope
  function: line_errors
  bug: The errors are divided by the labels, giving relative errors.
  line: 7
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        valuation = theta * x
        sold_for = y
        return (valuation - sold_for) / sold_for
- exercise: cost_and_slope
  function: line_cost
  bug: The number of houses is fixed at 3, as in the lesson's example.
  line: 11
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        predicted = theta * x
        return predicted - y


    def line_cost(x, y, theta):
        # Agrees with my pencil working.
        houses = 3
        squares = line_errors(x, y, theta) ** 2
        return squares.sum() / (2 * houses)
- exercise: cost_and_slope
  function: line_cost
  bug: The loop starts at 1, so the first example is left out of the sum.
  line: 7
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        M = len(x)
        SIGMA = 0.0
        for I in range(1, M):
            E = theta * x[I] - y[I]
            SIGMA = SIGMA + E * E
        return SIGMA / (2 * M)
- exercise: cost_and_slope
  function: cost_curve
  bug: The thetas are sorted first, so the costs do not come back in the given order.
  line: 10
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return np.sum((theta * x - y) ** 2) / (2 * len(x))


    def cost_curve(x, y, thetas):
        points_for_graph_paper = []
        for t in sorted(thetas):
            points_for_graph_paper.append(line_cost(x, y, t))
        return points_for_graph_paper
- exercise: cost_and_slope
  function: cost_curve
  bug: The loop index is passed as theta instead of thetas[k].
  line: 11
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return np.sum((theta * x - y) ** 2) / (2 * len(x))


    def cost_curve(x, y, thetas):
        readings = np.empty(len(thetas))
        for k in range(len(thetas)):
            readings[k] = line_cost(x, y, k)
        return readings
- exercise: cost_and_slope
  function: measured_slope
  bug: It divides the rise by theta + epsilon instead of by epsilon.
  line: 12
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return np.sum((theta * x - y) ** 2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        # Rise over run, as on the railway.
        further_on = theta + epsilon
        rise = line_cost(x, y, further_on) - line_cost(x, y, theta)
        run = further_on
        return rise / run
- exercise: cost_and_slope
  function: measured_slope
  bug: It replaces the given epsilon with its own and also steps backwards instead of forwards.
  line: null
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return np.sum((theta * x - y) ** 2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        epsilon = 0.01
        foresight = line_cost(x, y, theta)
        backsight = line_cost(x, y, theta - epsilon)
        return (foresight - backsight) / epsilon
- exercise: cost_and_slope
  function: exact_slope
  bug: It multiplies the mean error by the mean size instead of averaging the products.
  line: 11
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        predicted = theta * x
        return predicted - y


    def exact_slope(x, y, theta):
        err = line_errors(x, y, theta)
        return np.average(err) * np.average(x)
- exercise: cost_and_slope
  function: exact_slope
  bug: Missing brackets mean that only the label is multiplied by x.
  line: 6
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        """The derivative. I last met one of these at grammar school."""
        terms = [theta * s - p * s for s, p in zip(x, y)]
        return sum(terms) / len(terms)
- exercise: cost_and_slope
  function: step_downhill
  bug: For a negative slope it adds alpha times the slope, so theta falls when it should rise.
  line: 11
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        return np.mean((theta * x - y) * x)


    def step_downhill(x, y, theta, alpha):
        incline = exact_slope(x, y, theta)
        if incline < 0:
            return theta + alpha * incline
        else:
            return theta - alpha * incline
- exercise: cost_and_slope
  function: step_downhill
  bug: It tries a fixed step of alpha each way and keeps the cheaper, instead of using the slope.
  line: null
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return np.sum((theta * x - y) ** 2) / (2 * len(x))


    def step_downhill(x, y, theta, alpha):
        port = theta - alpha
        starboard = theta + alpha
        if line_cost(x, y, port) < line_cost(x, y, starboard):
            return port
        return starboard
- exercise: linear_regression
  function: predict
  bug: The intercept is added again although the column of ones already includes it.
  line: 6
  code: |
    import numpy as np


    def predict(X, theta):
        standing_charge = theta[0]
        return standing_charge + X.dot(theta)
- exercise: linear_regression
  function: predict
  bug: It averages each row's products instead of summing them.
  line: 6
  code: |
    import numpy as np


    def predict(X, theta):
        weighted = X * theta
        estimates = weighted.mean(axis=1)
        return estimates
- exercise: linear_regression
  function: predict
  bug: It uses only the first two columns, so it fails for any n other than 2.
  line: 8
  code: |
    import numpy as np


    def predict(X, theta):
        # y = mx + c, which I taught for 31 years
        out = []
        for house in X:
            out.append(theta[1] * house[1] + theta[0])
        return np.array(out)
- exercise: linear_regression
  function: compute_cost
  bug: It uses the norm of the errors without squaring it.
  line: 10
  code: |
    import numpy as np


    def predict(X, theta):
        return np.dot(X, theta)


    def compute_cost(X, y, theta):
        residual = predict(X, theta) - y
        power = np.linalg.norm(residual)
        return power / (2 * y.size)
- exercise: linear_regression
  function: compute_cost
  bug: It takes the difference of the squares instead of the square of the difference.
  line: 12
  code: |
    import numpy as np


    def predict(X, theta):
        return np.dot(X, theta)


    def compute_cost(X, y, theta):
        budget = predict(X, theta)
        total = 0
        for i, actual in enumerate(y):
            total += budget[i] ** 2 - actual ** 2
        return total / (2 * len(y))
- exercise: linear_regression
  function: compute_cost
  bug: It sums absolute errors rather than squares, and divides by 2 then multiplies by m.
  line: null
  code: |
    import numpy as np


    def predict(X, theta):
        return np.dot(X, theta)


    def compute_cost(X, y, theta):
        m = len(y)
        out_by = abs(predict(X, theta) - y)
        altogether = sum(out_by)
        return altogether / 2 * m
- exercise: linear_regression
  function: gradient_step
  bug: The loop starts at column 1, so the intercept is never updated.
  line: 11
  code: |
    import numpy as np


    def predict(X, theta):
        return np.dot(X, theta)


    def gradient_step(X, y, theta, alpha):
        err = predict(X, theta) - y
        dials = theta.copy()
        for j in range(1, X.shape[1]):
            dials[j] -= alpha * np.mean(err * X[:, j])
        return dials
- exercise: linear_regression
  function: gradient_step
  bug: X is reshaped instead of transposed, which scrambles its entries.
  line: 7
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        # Maureen showed me how to get the shapes to agree.
        sideways = X.reshape(n, m)
        slopes = sideways @ (X @ theta - y) / m
        return theta - alpha * slopes
- exercise: linear_regression
  function: gradient_step
  bug: The mean has no axis, so every parameter moves by the same amount.
  line: 6
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        error = (X @ theta - y).reshape(-1, 1)
        correction = np.mean(error * X)
        return theta - alpha * correction
- exercise: linear_regression
  function: gradient_descent
  bug: Every step starts from the original theta, so it never gets beyond one step.
  line: 18
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        errors = X @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        errors = X @ theta - y
        return theta - alpha * (X.T @ errors) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        logbook = []
        position = theta
        for leg in range(steps):
            position = gradient_step(X, y, theta, alpha)
            logbook.append(compute_cost(X, y, position))
        return position, np.array(logbook)
- exercise: linear_regression
  function: gradient_descent
  bug: The result of np.append is thrown away, so the history stays empty.
  line: 18
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        errors = X @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        errors = X @ theta - y
        return theta - alpha * (X.T @ errors) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        diary = np.array([])
        for day in range(steps):
            theta = gradient_step(X, y, theta, alpha)
            np.append(diary, compute_cost(X, y, theta))
        return theta, diary
- exercise: linear_regression
  function: gradient_descent
  bug: It records the cost before each step, and it takes one step too few.
  line: null
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        errors = X @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        errors = X @ theta - y
        return theta - alpha * (X.T @ errors) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        history = np.zeros(steps)
        count = 1
        while count < steps:
            history[count - 1] = compute_cost(X, y, theta)
            theta = gradient_step(X, y, theta, alpha)
            count = count + 1
        return theta, history
- exercise: convergence
  function: cost_surface
  bug: Multiplying the list repeats one row object, so all rows end up equal to the last.
  line: 6
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        # Like the contours on an Ordnance Survey sheet.
        heights = [[0.0] * len(slopes)] * len(intercepts)
        for i, a in enumerate(intercepts):
            for j, b in enumerate(slopes):
                heights[i][j] = np.mean((a + b * X[:, 1] - y) ** 2) / 2
        return np.array(heights)
- exercise: convergence
  function: cost_surface
  bug: It takes the column of ones as the feature.
  line: 5
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        sizes = X[:, 0]
        quilt = np.zeros((len(intercepts), len(slopes)))
        for row in range(len(intercepts)):
            for col in range(len(slopes)):
                miss = intercepts[row] + slopes[col] * sizes - y
                quilt[row, col] = miss @ miss / (2 * len(y))
        return quilt
- exercise: convergence
  function: numerical_gradient
  bug: Lowering the raised copy by one EPSILON only returns it to the start, so the estimate is halved.
  line: 12
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        grad = np.zeros(len(theta))
        for j in range(len(theta)):
            knob = theta.copy()
            knob[j] += EPSILON
            high_reading = f(knob)
            knob[j] -= EPSILON
            low_reading = f(knob)
            grad[j] = (high_reading - low_reading) / (2 * EPSILON)
        return grad
- exercise: convergence
  function: numerical_gradient
  bug: It passes f only the single nudged entry instead of the whole vector.
  line: 9
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        answers = []
        for value in theta:
            change = f(value + EPSILON) - f(value - EPSILON)
            answers.append(change / (2 * EPSILON))
        return np.array(answers)
- exercise: convergence
  function: theta_converged
  bug: It compares the lengths of the two vectors instead of the distance between them.
  line: 5
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        drift = abs(np.linalg.norm(new) - np.linalg.norm(old))
        return bool(drift < tolerance)
- exercise: convergence
  function: theta_converged
  bug: It checks each entry on its own instead of the Euclidean distance, and accepts a change equal to the tolerance.
  line: null
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        # Go / no-go gauge, as we had in the toolroom.
        for before, after in zip(old, new):
            if abs(after - before) > tolerance:
                return False
        return True
- exercise: convergence
  function: cost_converged
  bug: abs is wrapped round the comparison, so any fall in the cost counts as converged.
  line: 5
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        settled = abs(new - old < tolerance)
        return bool(settled)
- exercise: convergence
  function: cost_converged
  bug: The two bounds are joined by or, so the test is always true.
  line: 6
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        swing = new - old
        if swing < tolerance or swing > -tolerance:
            return True
        return False
- exercise: convergence
  function: minimize
  bug: On convergence it returns the theta from before the last step.
  line: 13
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        here = theta
        for paces in range(1, max_steps + 1):
            there = here - alpha * gradient(here)
            if theta_converged(here, there, tolerance):
                return here, paces
            here = there
        return here, max_steps
- exercise: convergence
  function: minimize
  bug: before is the same array as the one updated in place, so it always stops after one step.
  line: 12
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        current = theta.copy()
        turns = 0
        while turns < max_steps:
            before = current
            current -= alpha * gradient(current)
            turns += 1
            if theta_converged(before, current, tolerance):
                break
        return current, turns
- exercise: convergence
  function: diagnose_rate
  bug: It reports diverging only if every cost is non-finite, so a run that turns to NaN is missed.
  line: 10
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return abs(new - old) < tolerance


    def diagnose_rate(history, tolerance):
        """Ward round for the cost chart."""
        if not np.isfinite(history).any():
            return "diverging"
        if (np.diff(history) >= tolerance).any():
            return "diverging"
        if cost_converged(history[-2], history[-1], tolerance):
            return "converged"
        return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: At i = 0 the first cost is compared with the last, so a falling run is called diverging.
  line: 11
  code: |
    import numpy as np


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
- exercise: normal_equation
  function: add_intercept
  bug: The position and value given to np.insert are swapped, so zeros go in at column 1.
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        # Found np.insert in a library book.
        design = np.insert(X, 1, 0, axis=1)
        return design
- exercise: normal_equation
  function: add_intercept
  bug: Adding a list to a numpy row adds 1 to each entry instead of putting a 1 in front.
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        train = []
        for carriages in X:
            train.append([1.0] + carriages)
        return np.array(train)
- exercise: normal_equation
  function: add_intercept
  bug: The new table is of integers, so the features lose their fractions.
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        rows, cols = X.shape
        wider = np.full((rows, cols + 1), 1)
        wider[:, 1:] = X
        return wider
- exercise: normal_equation
  function: normal_equation
  bug: The power -1 takes the reciprocal of each entry, not the matrix inverse.
  line: 6
  code: |
    import numpy as np


    def normal_equation(X, y):
        gram = X.T @ X
        undo = gram ** -1
        return undo @ X.T @ y
- exercise: normal_equation
  function: normal_equation
  bug: Only the left side is divided by m, so theta is m times too large.
  line: 6
  code: |
    import numpy as np


    def normal_equation(X, y):
        m = len(y)
        lhs = X.T @ X / m
        rhs = X.T @ y
        return np.linalg.solve(lhs, rhs)
- exercise: normal_equation
  function: normal_equation
  bug: It fits each column separately instead of solving the equations together.
  line: null
  code: |
    import numpy as np


    def normal_equation(X, y):
        coefficients = []
        for column in X.T:
            Sxy = sum(column * y)
            Sxx = sum(column * column)
            coefficients.append(Sxy / Sxx)
        return np.array(coefficients)
- exercise: normal_equation
  function: standardize
  bug: statistics.stdev divides by m - 1 instead of m.
  line: 11
  code: |
    import statistics

    import numpy as np


    def standardize(X):
        marks = np.zeros(X.shape)
        for j in range(X.shape[1]):
            paper = X[:, j].tolist()
            if max(paper) != min(paper):
                spread = statistics.stdev(paper)
                marks[:, j] = (X[:, j] - statistics.mean(paper)) / spread
        return marks
- exercise: normal_equation
  function: standardize
  bug: A constant column is skipped and keeps its values instead of becoming zeros.
  line: 8
  code: |
    import numpy as np


    def standardize(X):
        Z = X.copy()
        for j, series in enumerate(X.T):
            if np.ptp(series) == 0:
                continue
            Z[:, j] = (series - series.mean()) / series.std()
        return Z
- exercise: normal_equation
  function: standardize
  bug: It divides by the variance and has no guard for a constant column.
  line: null
  code: |
    import numpy as np


    def standardize(X):
        deviations = X - np.mean(X, axis=0)
        s = np.mean(deviations ** 2, axis=0)
        z_scores = deviations / s
        return z_scores
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: The constant term uses the base-10 logarithm.
  line: 7
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        # We used tables for this sort of thing at the Prudential.
        m = len(y)
        fixed_part = -m * np.log10(np.sqrt(2 * np.pi) * sigma)
        fit_part = np.sum((y - X @ theta) ** 2) / (2 * sigma ** 2)
        return fixed_part - fit_part
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: sigma is inside the square root in the constant term.
  line: 10
  code: |
    import math

    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        ell = 0.0
        for row, target in zip(X, y):
            noise = target - row @ theta
            ell -= math.log(math.sqrt(2 * math.pi * sigma))
            ell -= 0.5 * (noise / sigma) ** 2
        return ell
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: It takes logs of the densities themselves, which underflow to 0 for a distant target.
  line: 7
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        z = (y - X @ theta) / sigma
        height = 1 / (np.sqrt(2 * np.pi) * sigma)
        return np.sum(np.log(height * np.exp(-z * z / 2)))
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The rows are visited from last to first.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        in_tray = list(zip(X, y))
        while in_tray:
            row, target = in_tray.pop()
            theta = theta - alpha * (row @ theta - target) * row
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The prediction uses * instead of @, so each parameter gets an error of its own.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        trim = theta.copy()
        for i in range(len(X)):
            guess = X[i] * trim
            trim = trim - alpha * (guess - y[i]) * X[i]
        return trim
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The row counter is never advanced, so every row is compared with the first target.
  line: 10
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        # One stitch at a time.
        stitch = 0
        for row in X:
            slip = np.dot(row, theta) - y[stitch]
            theta = theta - alpha * slip * row
            stitch + 1
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The rate shrinks with each row although it should stay fixed.
  line: 6
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for number, house in enumerate(X):
            rate = alpha / (number + 1)
            error = house @ theta - y[number]
            theta = theta - rate * error * house
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: np.asarray does not copy, so the in-place steps change the caller's theta.
  line: 5
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        my_theta = np.asarray(theta, dtype=float)
        for features, price in zip(X, y):
            my_theta -= alpha * (features @ my_theta - price) * features
        return my_theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: All the errors are computed once from the starting theta, and each step is also divided by m.
  line: null
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        M = len(y)
        ERRS = X @ theta - y
        for I in range(M):
            theta = theta - alpha * ERRS[I] * X[I] / M
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The slice end is treated as inclusive, so each batch loses its last row.
  line: 6
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for first in range(0, len(y), batch_size):
            last = first + batch_size - 1
            tray, wanted = X[first:last], y[first:last]
            theta = theta - alpha * tray.T @ (tray @ theta - wanted) / len(wanted)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: array_split is given batch_size as the number of batches.
  line: 6
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        # Deal the rows out into hands, as at bridge club.
        hands = np.array_split(np.arange(len(y)), batch_size)
        for hand in hands:
            errors = X[hand] @ theta - y[hand]
            theta = theta - alpha * (errors @ X[hand]) / len(hand)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: A step is taken only when a batch is full, so the leftover rows are never used.
  line: 8
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        crate = []
        for i in range(len(y)):
            crate.append((X[i] @ theta - y[i]) * X[i])
            if len(crate) == batch_size:
                theta = theta - alpha * np.mean(crate, axis=0)
                crate = []
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The start moves on by 1 instead of by batch_size, so the batches overlap.
  line: 10
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        bookmark = 0
        while bookmark < len(X):
            pages = slice(bookmark, bookmark + batch_size)
            err = X[pages] @ theta - y[pages]
            theta = theta - alpha / len(err) * (X[pages].T @ err)
            bookmark += 1
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Each batch steps from the starting theta and the results are averaged, instead of stepping in sequence.
  line: null
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        opinions = []
        for s in range(0, len(y), batch_size):
            Xb = X[s:s + batch_size]
            yb = y[s:s + batch_size]
            opinions.append(theta - alpha * Xb.T @ (Xb @ theta - yb) / len(yb))
        return np.mean(opinions, axis=0)
- exercise: model_fit
  function: polynomial_features
  bug: Each column is the square of the one before, so the powers go 1, 2, 4, 8.
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        table = np.ones((len(x), degree + 1))
        rung = x
        for j in range(1, degree + 1):
            table[:, j] = rung
            rung = rung * rung
        return table
- exercise: model_fit
  function: polynomial_features
  bug: The base and the exponent are swapped.
  line: 6
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        indices = range(degree + 1)
        rows = [[pow(p, value) for p in indices] for value in x]
        return np.array(rows)
- exercise: model_fit
  function: polynomial_features
  bug: It always starts with the columns 1 and x, so degree 0 gives two columns.
  line: 5
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        shelves = [np.ones(len(x)), x]
        for power in range(2, degree + 1):
            shelves.append(x ** power)
        return np.array(shelves).T
- exercise: model_fit
  function: fit_polynomial
  bug: The coefficients from polyfit are sorted by value instead of reversed.
  line: 7
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        # My grandson says polyfit saves a lot of bother.
        coeffs = np.polyfit(x, y, degree)
        return np.array(sorted(coeffs, reverse=True))
- exercise: model_fit
  function: fit_polynomial
  bug: It returns the whole tuple from lstsq instead of just theta.
  line: 10
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        design = polynomial_features(x, degree)
        best_curve = np.linalg.lstsq(design, y, rcond=None)
        return best_curve
- exercise: model_fit
  function: polynomial_cost
  bug: Horner's rule is run from the constant term, so the coefficients are used in reverse.
  line: 7
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        # Horner's method, from my HP-35 days.
        acc = np.zeros(len(x))
        for c in theta:
            acc = acc * x + c
        return np.sum((acc - y) ** 2) / (2 * len(x))
- exercise: model_fit
  function: polynomial_cost
  bug: It refits the polynomial to the data instead of scoring the given theta, and omits the 2 in the divisor.
  line: null
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        degree = len(theta) - 1
        fit = fit_polynomial(x, y, degree)
        curve = polynomial_features(x, degree) @ fit
        return np.mean((curve - y) ** 2)
- exercise: model_fit
  function: choose_degree
  bug: The best score is never updated, so the last degree always wins.
  line: 26
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        fitted = polynomial_features(x, len(theta) - 1) @ theta
        return np.sum((fitted - y) ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        best_in_show = None
        score_to_beat = float("inf")
        for entrant in degrees:
            theta = fit_polynomial(x_train, y_train, entrant)
            score = polynomial_cost(x_val, y_val, theta)
            if score < score_to_beat:
                best_in_show = entrant
                score = score_to_beat
        return best_in_show
- exercise: model_fit
  function: choose_degree
  bug: min over the dictionary gives the smallest degree, not the degree with the smallest cost.
  line: 22
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        fitted = polynomial_features(x, len(theta) - 1) @ theta
        return np.sum((fitted - y) ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        scorecard = {}
        for d in degrees:
            scorecard[d] = polynomial_cost(x_val, y_val, fit_polynomial(x_train, y_train, d))
        return min(scorecard)
- exercise: model_fit
  function: learning_curve
  bug: Both names refer to one array, so the validation costs overwrite the training costs.
  line: 19
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        fitted = polynomial_features(x, len(theta) - 1) @ theta
        return np.sum((fitted - y) ** 2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        homework = exam = np.zeros(len(sizes))
        for k, s in enumerate(sizes):
            theta = fit_polynomial(x_train[:s], y_train[:s], degree)
            homework[k] = polynomial_cost(x_train[:s], y_train[:s], theta)
            exam[k] = polynomial_cost(x_val, y_val, theta)
        return homework, exam
- exercise: model_fit
  function: learning_curve
  bug: The training arrays are overwritten by their first s rows, so later sizes cannot grow.
  line: 21
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        fitted = polynomial_features(x, len(theta) - 1) @ theta
        return np.sum((fitted - y) ** 2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        seen, unseen = [], []
        for s in sizes:
            x_train, y_train = x_train[:s], y_train[:s]
            theta = fit_polynomial(x_train, y_train, degree)
            seen.append(polynomial_cost(x_train, y_train, theta))
            unseen.append(polynomial_cost(x_val, y_val, theta))
        return np.array(seen), np.array(unseen)
- exercise: model_fit
  function: learning_curve
  bug: It fits once on all the training data, and it also cuts the validation set to s examples.
  line: null
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        fitted = polynomial_features(x, len(theta) - 1) @ theta
        return np.sum((fitted - y) ** 2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        theta = fit_polynomial(x_train, y_train, degree)
        blue_line = [polynomial_cost(x_train[:s], y_train[:s], theta) for s in sizes]
        red_line = [polynomial_cost(x_val[:s], y_val[:s], theta) for s in sizes]
        return np.array(blue_line), np.array(red_line)
- exercise: locally_weighted
  function: lwr_weights
  bug: The 2 is squared along with tau.
  line: 7
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        # Much like the passband on my old receiver.
        off_tune = ((X - x) ** 2).sum(axis=1)
        width = (2 * tau) ** 2
        return np.exp(-off_tune / width)
- exercise: locally_weighted
  function: lwr_weights
  bug: The division by 2 tau squared is outside the exponential.
  line: 10
  code: |
    import math

    import numpy as np


    def lwr_weights(X, x, tau):
        w = []
        for neighbour in X:
            d = sum((neighbour - x) ** 2)
            w.append(math.exp(-d) / (2 * tau * tau))
        return np.array(w)
- exercise: locally_weighted
  function: lwr_weights
  bug: The distance uses only the first feature and ignores any others.
  line: 5
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        miles_away = X[:, 1] - x[1]
        return np.exp(-miles_away ** 2 / (2 * tau ** 2))
- exercise: locally_weighted
  function: lwr_weights
  bug: The differences are added up before squaring, so they can cancel.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        offsets = X - x
        d = np.square(np.sum(offsets, axis=1))
        return np.exp(-0.5 * d / tau ** 2)
- exercise: locally_weighted
  function: lwr_weights
  bug: The minus sign is inside the square, so distant rows get the largest weights.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        r = np.linalg.norm(X - x, axis=1)
        exponent = (-r / tau) ** 2 / 2
        return np.exp(exponent)
- exercise: locally_weighted
  function: lwr_weights
  bug: It uses the full Gaussian density with its constant factor, and an unsquared distance.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        # The bell curve.
        distance = np.sqrt(np.sum((X - x) ** 2, axis=1))
        peak = 1 / (tau * np.sqrt(2 * np.pi))
        return peak * np.exp(-distance / (2 * tau ** 2))
- exercise: locally_weighted
  function: lwr_predict
  bug: Rows and targets are both scaled by the weights, so least squares uses the weights squared.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        pull = lwr_weights(X, x, tau)
        A = X * pull[:, None]
        b = y * pull
        theta = np.linalg.lstsq(A, b, rcond=None)[0]
        return float(x @ theta)
- exercise: locally_weighted
  function: lwr_predict
  bug: It returns the fitted value at the nearest training row instead of at the query.
  line: 13
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        W = np.diag(w)
        local_line = np.linalg.solve(X.T @ W @ X, X.T @ W @ y)
        return X[np.argmax(w)] @ local_line
- exercise: locally_weighted
  function: lwr_predict
  bug: The loop reuses the name x, so the prediction is made at the last row instead of the query.
  line: 14
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        weights = lwr_weights(X, x, tau)
        n = X.shape[1]
        left = np.zeros((n, n))
        right = np.zeros(n)
        for x, target, w in zip(X, y, weights):
            left += w * np.outer(x, x)
            right += w * target * x
        return np.linalg.solve(left, right) @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: The weights are spread over a full matrix by np.outer instead of being put on a diagonal.
  line: 11
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        W = np.outer(w, np.ones(len(w)))
        theta = np.linalg.pinv(X.T @ W @ X) @ (X.T @ W @ y)
        return np.dot(theta, x)
- exercise: locally_weighted
  function: lwr_predict
  bug: It returns a weighted average of the targets and fits no line.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        """Value a house from the comparables, as we did at the agency."""
        relevance = lwr_weights(X, x, tau)
        total = 0.0
        for r, price in zip(relevance, y):
            total += r * price
        return total / relevance.sum()
- exercise: logistic_regression
  function: sigmoid
  bug: Missing brackets make it 1 plus e to the minus z.
  line: 6
  code: |
    import numpy as np


    def sigmoid(z):
        decay = np.exp(-z)
        return 1 / 1 + decay
- exercise: logistic_regression
  function: sigmoid
  bug: The tanh form lacks the halving of z, so the curve is twice as steep.
  line: 6
  code: |
    import numpy as np


    def sigmoid(z):
        # An identity I remember from the degree.
        return 0.5 * (1 + np.tanh(z))
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: It computes g(z) times g(1 - z) instead of g(z) times 1 - g(z).
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1.0 / (1.0 + np.exp(-z))


    def sigmoid_derivative(z):
        first_factor = sigmoid(z)
        second_factor = sigmoid(1 - z)
        return first_factor * second_factor
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Only the exponential is squared in the denominator, not the whole bracket.
  line: 6
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        top = np.exp(-z)
        bottom = 1 + np.exp(-z) ** 2
        return top / bottom
- exercise: logistic_regression
  function: log_likelihood
  bug: For label 0 it adds 1 - log(h) instead of log(1 - h).
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1.0 / (1.0 + np.exp(-z))


    def log_likelihood(X, y, theta):
        book = 0.0
        for runner, won in zip(X, y):
            chance = sigmoid(runner @ theta)
            if won == 1:
                book += np.log(chance)
            else:
                book += 1 - np.log(chance)
        return book
- exercise: logistic_regression
  function: log_likelihood
  bug: It takes the log of the sum of the probabilities instead of the sum of their logs.
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        return 1.0 / (1.0 + np.exp(-z))


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        p_true = np.where(y == 1, h, 1 - h)
        return np.log(np.sum(p_true))
- exercise: logistic_regression
  function: logistic_cost
  bug: It divides by 2m, as in linear regression, instead of m.
  line: 16
  code: |
    import numpy as np


    def sigmoid(z):
        return 1.0 / (1.0 + np.exp(-z))


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        return np.sum(y * np.log(h) + (1 - y) * np.log(1 - h))


    def logistic_cost(X, y, theta):
        pupils = X.shape[0]
        ell = log_likelihood(X, y, theta)
        return -ell / (2 * pupils)
- exercise: logistic_regression
  function: logistic_gradient
  bug: The label is subtracted inside the sigmoid.
  line: 9
  code: |
    import numpy as np


    def sigmoid(z):
        return 1.0 / (1.0 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        discrepancy = sigmoid(X @ theta - y)
        return np.array([np.mean(discrepancy * col) for col in X.T])
- exercise: logistic_regression
  function: logistic_gradient
  bug: It uses y - h and never divides by m, giving the gradient of the log-likelihood.
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        return 1.0 / (1.0 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        G = np.zeros(len(theta))
        for K in range(len(y)):
            H = sigmoid(np.dot(X[K], theta))
            G = G + (y[K] - H) * X[K]
        return G
- exercise: logistic_regression
  function: fit_logistic
  bug: The gradient, already a mean, is divided by m a second time.
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1.0 / (1.0 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return X.T @ (sigmoid(X @ theta) - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        m = len(y)
        for lap in range(steps):
            nudge = alpha / m * logistic_gradient(X, y, theta)
            theta = theta - nudge
        return theta
- exercise: logistic_regression
  function: classify
  bug: Rounding sends an h of exactly 0.5 to class 0.
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        return 1.0 / (1.0 + np.exp(-z))


    def classify(X, theta):
        # Pass or fail, no appeals.
        chances = sigmoid(X @ theta)
        return np.array([round(c) for c in chances])
- exercise: logistic_regression
  function: classify
  bug: The probability is compared with 0, so every row is class 1.
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        return 1.0 / (1.0 + np.exp(-z))


    def classify(X, theta):
        verdicts = np.zeros(len(X), dtype=int)
        h = sigmoid(X.dot(theta))
        verdicts[h >= 0] = 1
        return verdicts
- exercise: perceptron
  function: Perceptron
  bug: predict gives 0.5 for a score of exactly 0 instead of 1.
  line: 13
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            # A relay: either it pulls in or it does not.
            volts = X @ self.theta
            return (np.sign(volts) + 1) / 2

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
  bug: predict leaves the intercept out of the score.
  line: 11
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            signal = X[:, 1:] @ self.theta[1:]
            return np.where(signal >= 0, 1, 0)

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
  bug: predict zeroes the negative scores first, and the next line then turns them into 1 too.
  line: 13
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            lamps = X @ self.theta
            lamps[lamps < 0] = 0
            lamps[lamps >= 0] = 1
            return lamps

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
  bug: predict truncates the score to an integer first, so scores between -1 and 0 count as class 1.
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
                points = int(np.dot(row, self.theta))
                answers.append(1 if points >= 0 else 0)
            return np.array(answers)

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
  bug: fit leaves each epoch at the first correct row instead of moving on to the next row.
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
                self.theta = np.zeros(X.shape[1])
            for lesson in range(self.epochs):
                for card, answer in zip(X, y):
                    said = 1 if card @ self.theta >= 0 else 0
                    if said == answer:
                        break
                    self.theta = self.theta + self.alpha * (answer - said) * card
            return self
- exercise: perceptron
  function: Perceptron
  bug: The zip is used up in the first epoch, so later epochs do nothing.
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
            specimens = zip(X, y)
            for season in range(self.epochs):
                for bird, species in specimens:
                    call = int(bird @ self.theta >= 0)
                    self.theta = self.theta + self.alpha * (species - call) * bird
            return self
- exercise: perceptron
  function: Perceptron
  bug: The default theta is an integer array, so fractional updates are truncated.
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
            M, N = X.shape
            if self.theta is None:
                self.theta = np.array([0] * N)
            for E in range(self.epochs):
                for I in range(M):
                    D = y[I] - self.predict(X[I:I + 1])[0]
                    for J in range(N):
                        self.theta[J] = self.theta[J] + self.alpha * D * X[I, J]
            return self
- exercise: perceptron
  function: Perceptron
  bug: The rate is missing from the update for a false 1.
  line: 23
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
            # Reward and correction, like training a collie.
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for i, x in enumerate(X):
                    fired = x @ self.theta >= 0
                    if y[i] == 1 and not fired:
                        self.theta = self.theta + self.alpha * x
                    elif y[i] == 0 and fired:
                        self.theta = self.theta - x
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit predicts with the stale self.theta while updating a separate vector.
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
            draft = self.theta.copy()
            for rehearsal in range(self.epochs):
                for i in range(len(y)):
                    h = self.predict(X)[i]
                    draft += self.alpha * (y[i] - h) * X[i]
            self.theta = draft
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit runs each row for all the epochs before moving on, instead of making passes over the rows.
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
            for bar, note in zip(X, y):
                for practice in range(self.epochs):
                    played = float(bar @ self.theta >= 0)
                    self.theta = self.theta + self.alpha * (note - played) * bar
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit always restarts from zeros, and it returns theta instead of self.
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
            self.theta = np.zeros(X.shape[1])
            for circuit in range(self.epochs):
                for k in range(X.shape[0]):
                    bracket = y[k] - self.predict(X[[k]])[0]
                    self.theta += self.alpha * bracket * X[k]
            return self.theta
- exercise: clustering
  function: assign_clusters
  bug: It numbers the clusters from 1 instead of 0.
  line: 9
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        # Each house goes to its nearest sorting office.
        rounds = []
        for house in X:
            walks = [np.sum((house - office) ** 2) for office in centroids]
            rounds.append(walks.index(min(walks)) + 1)
        return np.array(rounds)
- exercise: clustering
  function: assign_clusters
  bug: The starting best distance is 999, so examples farther than that from every centroid go to cluster 0.
  line: 7
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        GROUP = np.zeros(len(X), dtype=int)
        for I in range(len(X)):
            BEST = 999
            for J in range(len(centroids)):
                D = np.sum((X[I] - centroids[J]) ** 2)
                if D < BEST:
                    BEST = D
                    GROUP[I] = J
        return GROUP
- exercise: clustering
  function: assign_clusters
  bug: Distances are used as dictionary keys, so a tie goes to the highest-numbered centroid.
  line: 7
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        homes = []
        for bee in X:
            flights = {np.linalg.norm(bee - hive): j for j, hive in enumerate(centroids)}
            homes.append(flights[min(flights)])
        return np.array(homes)
- exercise: clustering
  function: assign_clusters
  bug: It picks the centroid with the largest dot product instead of the smallest distance.
  line: null
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        likeness = X @ centroids.T
        families = np.argmax(likeness, axis=1)
        return families
- exercise: clustering
  function: update_centroids
  bug: The counts start at 1, so each mean is divided by one too many.
  line: 7
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        k = len(centroids)
        totals = np.zeros(centroids.shape)
        heads = [1] * k
        for row, pen in zip(X, clusters):
            totals[pen] += row
            heads[pen] += 1
        result = centroids.copy()
        for j in set(clusters):
            result[j] = totals[j] / heads[j]
        return result
- exercise: clustering
  function: update_centroids
  bug: A cluster with exactly one member is treated as empty and does not move.
  line: 8
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        centres = []
        for parish in range(len(centroids)):
            flock = X[clusters == parish]
            if len(flock) > 1:
                centres.append(flock.mean(axis=0))
            else:
                centres.append(centroids[parish])
        return np.array(centres)
- exercise: clustering
  function: update_centroids
  bug: It takes the midpoint of each cluster's extremes instead of its mean.
  line: 8
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        pegs = np.array(centroids)
        for bed in np.unique(clusters):
            plants = X[clusters == bed]
            pegs[bed] = (plants.min(axis=0) + plants.max(axis=0)) / 2
        return pegs
- exercise: clustering
  function: update_centroids
  bug: It writes into the caller's centroids and gives NaN for an empty cluster.
  line: null
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        for j in range(centroids.shape[0]):
            stars = X[clusters == j]
            centroids[j] = np.sum(stars, axis=0) / len(stars)
        return centroids
- exercise: clustering
  function: kmeans
  bug: It stops as soon as any one coordinate is unchanged, instead of all of them.
  line: 21
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        nearest = [np.argmin(np.sum((centroids - row) ** 2, axis=1)) for row in X]
        return np.array(nearest)


    def update_centroids(X, clusters, centroids):
        moved = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                moved[j] = X[clusters == j].mean(axis=0)
        return moved


    def kmeans(X, centroids, steps):
        for meeting in range(steps):
            tables = assign_clusters(X, centroids)
            moved = update_centroids(X, tables, centroids)
            finished = (moved == centroids).any()
            centroids = moved
            if finished:
                break
        return centroids, assign_clusters(X, centroids)
- exercise: clustering
  function: kmeans
  bug: The final assignment uses the starting centroids instead of the final ones.
  line: 21
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        nearest = [np.argmin(np.sum((centroids - row) ** 2, axis=1)) for row in X]
        return np.array(nearest)


    def update_centroids(X, clusters, centroids):
        moved = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                moved[j] = X[clusters == j].mean(axis=0)
        return moved


    def kmeans(X, centroids, steps):
        buoys = centroids.copy()
        for tide in range(steps):
            buoys = update_centroids(X, assign_clusters(X, buoys), buoys)
        moorings = assign_clusters(X, centroids)
        return buoys, moorings
- exercise: clustering
  function: kmeans
  bug: It ignores steps and runs until nothing changes.
  line: 20
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        nearest = [np.argmin(np.sum((centroids - row) ** 2, axis=1)) for row in X]
        return np.array(nearest)


    def update_centroids(X, clusters, centroids):
        moved = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                moved[j] = X[clusters == j].mean(axis=0)
        return moved


    def kmeans(X, centroids, steps):
        # Sorting the stamp collection.
        piles = assign_clusters(X, centroids)
        while True:
            centroids = update_centroids(X, piles, centroids)
            again = assign_clusters(X, centroids)
            if np.array_equal(again, piles):
                break
            piles = again
        return centroids, again
- exercise: cocktail_party
  function: whiten
  bug: The square root is written ** 1 / 2, which halves the variances instead.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        tape = X - X.mean(axis=0)
        C = tape.T @ tape / len(tape)
        directions, spreads, _ = np.linalg.svd(C)
        levels = spreads ** 1 / 2
        return (tape @ directions) / levels
- exercise: cocktail_party
  function: whiten
  bug: The covariance is divided by the number of microphones instead of the number of samples.
  line: 7
  code: |
    import numpy as np


    def whiten(X):
        samples, mics = X.shape
        Xc = X - np.mean(X, axis=0)
        C = np.dot(Xc.T, Xc) / mics
        U, S, V = np.linalg.svd(C)
        return np.dot(Xc, U) / np.sqrt(S)
- exercise: cocktail_party
  function: whiten
  bug: The columns are scaled before they are projected instead of after.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        # Take off the DC first.
        ac = X - X.mean(axis=0)
        axes, power, _ = np.linalg.svd(ac.T @ ac / len(X))
        return (ac / np.sqrt(power)) @ axes
- exercise: cocktail_party
  function: whiten
  bug: The two results of eigh are unpacked in the wrong order.
  line: 7
  code: |
    import numpy as np


    def whiten(X):
        centred = X - X.mean(axis=0)
        C = np.cov(centred, rowvar=False, bias=True)
        directions, spreads = np.linalg.eigh(C)
        return centred @ (directions / np.sqrt(spreads))
- exercise: cocktail_party
  function: whiten
  bug: It takes the SVD of the correlation matrix but applies it to unscaled data.
  line: 6
  code: |
    import numpy as np


    def whiten(X):
        voices = X - X.mean(axis=0)
        C = np.corrcoef(voices.T)
        directions, spreads, unused = np.linalg.svd(C)
        turned = voices @ directions
        return turned / spreads ** 0.5
- exercise: cocktail_party
  function: whiten
  bug: It only standardizes each column, so the covariance between columns remains.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        # Forty years on the mixing desk.
        channels = []
        for track in X.T:
            track = track - track.mean()
            rms = np.sqrt(np.mean(track ** 2))
            channels.append(track / rms)
        return np.column_stack(channels)
- exercise: cocktail_party
  function: unmix
  bug: The weight is the square of the row's sum instead of the sum of its squares.
  line: 15
  code: |
    import numpy as np


    def whiten(X):
        centred = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(centred.T @ centred / len(X))
        return centred @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        m, n = Z.shape
        Q = np.zeros((n, n))
        for z in Z:
            loudness = sum(z) ** 2
            Q += loudness * np.outer(z, z)
        turn, _, _ = np.linalg.svd(Q / m)
        return Z @ turn
- exercise: cocktail_party
  function: unmix
  bug: Q is overwritten on each pass, so only the last sample counts.
  line: 13
  code: |
    import numpy as np


    def whiten(X):
        centred = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(centred.T @ centred / len(X))
        return centred @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        for moment in Z:
            Q = (moment @ moment) * np.outer(moment, moment)
        Q = Q / len(Z)
        singers = np.linalg.svd(Q)[0]
        return Z @ singers
- exercise: cocktail_party
  function: unmix
  bug: The weights are the squared lengths of the raw rows instead of the whitened rows.
  line: 12
  code: |
    import numpy as np


    def whiten(X):
        centred = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(centred.T @ centred / len(X))
        return centred @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        heft = np.sum(X ** 2, axis=1)
        Q = (Z.T * heft) @ Z / len(Z)
        bearings, sizes, _ = np.linalg.svd(Q)
        return Z @ bearings
- exercise: cocktail_party
  function: unmix
  bug: It keeps only two directions, so it loses sources when there are more than two microphones.
  line: 16
  code: |
    import numpy as np


    def whiten(X):
        centred = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(centred.T @ centred / len(X))
        return centred @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        lengths = (Z * Z).sum(axis=1, keepdims=True)
        U = np.linalg.svd((lengths * Z).T @ Z / len(Z))[0]
        soprano = Z @ U[:, 0]
        tenor = Z @ U[:, 1]
        return np.column_stack([soprano, tenor])
- exercise: cocktail_party
  function: unmix
  bug: It finds the directions of Q but then multiplies Z by Q itself.
  line: 15
  code: |
    import numpy as np


    def whiten(X):
        centred = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(centred.T @ centred / len(X))
        return centred @ directions / np.sqrt(spreads)


    def unmix(X):
        """Separate the chatter. Would that my hearing aid could."""
        Z = whiten(X)
        Q = np.mean([np.dot(z, z) * np.outer(z, z) for z in Z], axis=0)
        directions, spreads, _ = np.linalg.svd(Q)
        return Z @ Q
- exercise: tumour_classifier
  function: fit_predict
  bug: The class means have no axis, so each centroid is one number and reversed columns defeat it.
  line: 6
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        # Nearest centroid. I was a lab technician, so this one interests me.
        typical = [X_train[y_train == c].mean() for c in (0, 1)]
        d0 = np.sum((X_test - typical[0]) ** 2, axis=1)
        d1 = np.sum((X_test - typical[1]) ** 2, axis=1)
        return (d1 < d0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: The distances are sorted before the labels are looked up, so the first five training rows always vote.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        calls = []
        for slide in X_test:
            d = np.linalg.norm(X_train - slide, axis=1)
            d.sort()
            panel = y_train[np.argsort(d)[:5]]
            calls.append(int(panel.mean() > 0.5))
        return np.array(calls)
- exercise: tumour_classifier
  function: fit_predict
  bug: The test rows are standardized with their own mean and spread, which fails when they are all of one class.
  line: 10
  code: |
    import numpy as np


    def scale(table):
        return (table - table.mean(axis=0)) / (table.std(axis=0) + 1e-9)


    def fit_predict(X_train, y_train, X_test):
        old_cases = scale(X_train)
        new_cases = scale(X_test)
        a = old_cases[y_train == 0].mean(axis=0)
        b = old_cases[y_train == 1].mean(axis=0)
        return np.array([int(np.sum((r - b) ** 2) < np.sum((r - a) ** 2)) for r in new_cases])
- exercise: tumour_classifier
  function: fit_predict
  bug: The share of votes is compared with k / 2, so it always answers 0.
  line: 10
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k = 11  # a cricket team
        result = np.zeros(len(X_test))
        for i, case in enumerate(X_test):
            order = np.argsort(((X_train - case) ** 2).sum(axis=1))
            ayes = np.mean(y_train[order[:k]])
            if ayes > k / 2:
                result[i] = 1
        return result
- exercise: tumour_classifier
  function: fit_predict
  bug: The model is trained on standardized rows but applied to raw test rows.
  line: 12
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        mu = X_train.mean(axis=0)
        sd = X_train.std(axis=0) + 1e-9
        A = np.c_[np.ones(len(X_train)), (X_train - mu) / sd]
        theta = np.zeros(A.shape[1])
        for _ in range(500):
            h = 1 / (1 + np.exp(-A @ theta))
            theta -= 0.3 * A.T @ (h - y_train) / len(A)
        B = np.c_[np.ones(len(X_test)), X_test]
        return (B @ theta >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: It applies a fixed rule that high totals are class 1 and learns nothing from the training rows.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        # Like the early warning score we kept on the ward.
        flags = []
        for patient in X_test:
            points = sum(patient)
            flags.append(1 if points > 24 else 0)
        return np.array(flags)
- exercise: tumour_classifier
  function: fit_predict
  bug: The class totals are never divided by the counts, so the centroids are sums and not means.
  line: 7
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        centres = np.zeros((2, X_train.shape[1]))
        for c in range(2):
            centres[c] = np.sum(X_train[y_train == c], axis=0)
        gaps = np.linalg.norm(X_test[:, None, :] - centres, axis=2)
        return gaps.argmin(axis=1)
- exercise: tumour_classifier
  function: fit_predict
  bug: np.bincount is given float labels and raises a TypeError.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        declared = []
        for row in X_test:
            ward = np.argsort(np.sum((X_train - row) ** 2, axis=1))[:7]
            ballot = np.bincount(y_train[ward])
            declared.append(ballot.argmax())
        return np.array(declared)
- exercise: tumour_classifier
  function: fit_predict
  bug: A least-squares fit to 0/1 labels is cut at 0 instead of 0.5, so nearly everything is class 1.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        A = np.column_stack([np.ones(len(X_train)), X_train])
        B = np.column_stack([np.ones(len(X_test)), X_test])
        rating_factors = np.linalg.lstsq(A, y_train, rcond=None)[0]
        risk = B @ rating_factors
        return np.where(risk >= 0, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: The training rows are shuffled without their labels.
  line: 6
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        rng = np.random.default_rng(1948)
        pack = rng.permutation(X_train)
        answers = []
        for card in X_test:
            closest = np.argsort(np.abs(pack - card).sum(axis=1))[:5]
            answers.append(1 if y_train[closest].sum() >= 3 else 0)
        return np.array(answers)
- exercise: tumour_classifier
  function: fit_predict
  bug: It classifies the training rows instead of the test rows, and it picks the farther centroid.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        harmless = X_train[y_train == 0].mean(axis=0)
        nasty = X_train[y_train == 1].mean(axis=0)
        report = []
        for sample in X_train:
            pair = [np.linalg.norm(sample - harmless), np.linalg.norm(sample - nasty)]
            report.append(np.argmax(pair))
        return np.array(report)
- exercise: arrays
  function: squared_distance
  bug: The inner loop pairs every entry of a with every entry of b instead of only matching entries.
  line: null
  code: |
    import numpy as np


    def squared_distance(a, b):
        total = 0
        for ours in a:
            for theirs in b:
                gap = ours - theirs
                total += gap * gap
        return total
- exercise: arrays
  function: squared_distance
  bug: The partner entry is looked up by value with list.index, so repeated values in a are all paired with the first one's partner.
  line: 9
  code: |
    import numpy as np


    def squared_distance(a, b):
        first = list(a)
        second = list(b)
        squares = []
        for value in first:
            partner = second[first.index(value)]
            squares.append((value - partner) ** 2)
        return sum(squares)
- exercise: arrays
  function: get_column
  bug: The loop runs over the number of columns rather than rows, so the result is cut short or the index runs out.
  line: 5
  code: |
    import numpy as np


    def get_column(X, j):
        how_many = len(X[0])
        picked = []
        for r in range(how_many):
            picked.append(X[r][j])
        return np.array(picked)
- exercise: arrays
  function: get_column
  bug: The result of np.append is thrown away, so the empty array is returned.
  line: 8
  code: |
    import numpy as np


    def get_column(X: np.ndarray, j: int) -> np.ndarray:
        # go down the table and collect one number per row
        col = np.array([])
        for row in X:
            np.append(col, row[j])
        return col
- exercise: arrays
  function: column_means
  bug: The list of values is made once outside the loop, so each mean also includes all earlier columns.
  line: 7
  code: |
    import numpy as np


    def column_means(X):
        m, n = X.shape
        answer = np.zeros(n)
        values = []
        for c in range(n):
            for r in range(m):
                values.append(X[r, c])
            answer[c] = sum(values) / len(values)
        return answer
- exercise: arrays
  function: column_means
  bug: Averages the running value with each new row, which weights later rows more heavily than earlier ones.
  line: 7
  code: |
    import numpy as np


    def column_means(X):
        avg = X[0]
        for customer in X[1:]:
            avg = (avg + customer) / 2
        return avg
- exercise: arrays
  function: subtract_means
  bug: The column mean is recomputed from the table being changed, so it drifts after each entry.
  line: 9
  code: |
    import numpy as np


    def subtract_means(X):
        table = X.copy()
        rows, cols = table.shape
        for j in range(cols):
            for i in range(rows):
                mean_here = np.mean(table[:, j])
                table[i, j] = table[i, j] - mean_here
        return table
- exercise: arrays
  function: subtract_means
  bug: The centred columns are collected as rows and reshaped instead of transposed, which scrambles the entries.
  line: 14
  code: |
    import numpy as np


    def column_means(X):
        return X.mean(axis=0)


    def subtract_means(X):
        m, n = X.shape
        means = column_means(X)
        new_columns = []
        for j in range(n):
            new_columns.append(X[:, j] - means[j])
        return np.array(new_columns).reshape(m, n)
- exercise: arrays
  function: row_shares
  bug: Rebinding the loop variable does not change the table, so an unchanged copy is returned.
  line: 8
  code: |
    import numpy as np


    def row_shares(X):
        shares = X.copy()
        for basket in shares:
            weight = basket.sum()
            basket = basket / weight
        return shares
- exercise: arrays
  function: row_shares
  bug: List multiplication makes every row the same list, so all rows end up holding the last row's shares.
  line: 7
  code: |
    import numpy as np


    def row_shares(X):
        m = len(X)
        n = len(X[0])
        out = [[0.0] * n] * m
        for i in range(m):
            row_total = sum(X[i])
            for j in range(n):
                out[i][j] = X[i][j] / row_total
        return np.array(out)
- exercise: arrays
  function: bills
  bug: The result array holds integers, so every addition is truncated.
  line: 5
  code: |
    import numpy as np


    def bills(X, prices):
        to_pay = np.array([0] * len(X))
        for person in range(len(X)):
            for item in range(len(prices)):
                to_pay[person] += X[person, item] * prices[item]
        return to_pay
- exercise: arrays
  function: bills
  bug: Multiplies each customer's total amount by the average price instead of pricing each product.
  line: null
  code: |
    import numpy as np


    def bills(X, prices):
        kilos = np.sum(X, axis=1)
        price_per_kilo = np.mean(prices)
        return kilos * price_per_kilo
- exercise: cost_and_slope
  function: line_errors
  bug: The list is reset inside the loop, so only the last error is returned.
  line: 6
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        for size, price in zip(x, y):
            errs = []
            guess = theta * size
            errs.append(guess - price)
        return np.array(errs)
- exercise: cost_and_slope
  function: line_errors
  bug: Uses the loop position as the size instead of x at that position.
  line: 8
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        m = len(x)
        errors = np.zeros(m)
        for i in range(1, m + 1):
            prediction = theta * i
            errors[i - 1] = prediction - y[i - 1]
        return errors
- exercise: cost_and_slope
  function: line_cost
  bug: The division by 2m is inside the loop, so earlier squared errors are divided again and again.
  line: 13
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        m = len(y)
        J = 0
        for e in line_errors(x, y, theta):
            J = J + e ** 2
            J = J / (2 * m)
        return J
- exercise: cost_and_slope
  function: line_cost
  bug: Passes the predictions as x to line_errors, so theta is applied twice.
  line: 10
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        predicted = theta * x
        errs = line_errors(predicted, y, theta)
        squared = errs * errs
        return squared.sum() / (2 * len(x))
- exercise: cost_and_slope
  function: cost_curve
  bug: The running total is not reset for each theta, so the costs accumulate.
  line: 6
  code: |
    import numpy as np


    def cost_curve(x, y, thetas):
        costs = []
        total = 0
        for t in thetas:
            for k in range(len(x)):
                total += (t * x[k] - y[k]) ** 2
            costs.append(total / (2 * len(x)))
        return costs
- exercise: cost_and_slope
  function: cost_curve
  bug: The inner loop reuses the name i, so every cost is stored at the position of the last example.
  line: 9
  code: |
    import numpy as np


    def cost_curve(x, y, thetas):
        curve = np.zeros(len(thetas))
        for i in range(len(thetas)):
            t = thetas[i]
            s = 0.0
            for i in range(len(x)):
                s += (t * x[i] - y[i]) ** 2
            curve[i] = s / (2 * len(x))
        return curve
- exercise: cost_and_slope
  function: measured_slope
  bug: Theta is moved before the first cost is measured, so the slope is measured from theta + epsilon.
  line: 14
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        errors = line_errors(x, y, theta)
        return np.sum(errors ** 2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        theta = theta + epsilon
        before = line_cost(x, y, theta)
        after = line_cost(x, y, theta + epsilon)
        rise = after - before
        return rise / epsilon
- exercise: cost_and_slope
  function: measured_slope
  bug: Both costs are rounded to three decimals before subtracting, which ruins the slope for a small epsilon.
  line: 14
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        errors = line_errors(x, y, theta)
        return np.sum(errors ** 2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        two_costs = [round(line_cost(x, y, t), 3) for t in (theta, theta + epsilon)]
        change = two_costs[1] - two_costs[0]
        return change / epsilon
- exercise: cost_and_slope
  function: exact_slope
  bug: Uses =+ for +=, so only the last example's term is kept.
  line: 12
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        err = line_errors(x, y, theta)
        added_up = 0
        for i in range(len(err)):
            added_up =+ err[i] * x[i]
        return added_up / len(err)
- exercise: cost_and_slope
  function: exact_slope
  bug: Computes the rise over run between the first and last errors, which is not the slope of the cost.
  line: null
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        errors = line_errors(x, y, theta)
        rise = errors[-1] - errors[0]
        run = x[-1] - x[0]
        return rise / run
- exercise: cost_and_slope
  function: step_downhill
  bug: Steps by alpha in the downhill direction without using the size of the slope.
  line: null
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        return np.mean(line_errors(x, y, theta) * x)


    def step_downhill(x, y, theta, alpha):
        slope = exact_slope(x, y, theta)
        # negative slope: raise theta, positive slope: lower it
        if slope < 0:
            return theta + alpha
        elif slope > 0:
            return theta - alpha
        return theta
- exercise: cost_and_slope
  function: step_downhill
  bug: Keeps the old theta when the step would raise the cost, though the step must always be taken.
  line: 21
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        errors = line_errors(x, y, theta)
        return np.sum(errors ** 2) / (2 * len(x))


    def exact_slope(x, y, theta):
        return np.mean(line_errors(x, y, theta) * x)


    def step_downhill(x, y, theta, alpha):
        candidate = theta - alpha * exact_slope(x, y, theta)
        old_cost = line_cost(x, y, theta)
        new_cost = line_cost(x, y, candidate)
        return candidate if new_cost <= old_cost else theta
- exercise: linear_regression
  function: predict
  bug: Starts from the intercept and then also loops over column 0, so the intercept is counted twice.
  line: 8
  code: |
    import numpy as np


    def predict(X, theta):
        preds = []
        for house in X:
            price = theta[0]
            for j in range(len(theta)):
                price = price + theta[j] * house[j]
            preds.append(price)
        return np.array(preds)
- exercise: linear_regression
  function: predict
  bug: Pairs the slopes with the whole row, so each slope multiplies the column before its own.
  line: 9
  code: |
    import numpy as np


    def predict(X, theta):
        intercept = theta[0]
        slopes = theta[1:]
        h = np.zeros(len(X))
        for i, row in enumerate(X):
            h[i] = intercept + sum(s * v for s, v in zip(slopes, row))
        return h
- exercise: linear_regression
  function: predict
  bug: The append is inside the inner loop, so every partial sum is returned and the result has m times n entries.
  line: 11
  code: |
    import numpy as np


    def predict(X: np.ndarray, theta: np.ndarray) -> np.ndarray:
        m, n = X.shape
        result = []
        for i in range(m):
            s = 0
            for j in range(n):
                s += X[i][j] * theta[j]
                result.append(s)
        return np.array(result)
- exercise: linear_regression
  function: compute_cost
  bug: The target is subtracted once for every column instead of once for each example.
  line: 8
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m, n = X.shape
        sse = 0
        for i in range(m):
            error = sum(theta[j] * X[i, j] - y[i] for j in range(n))
            sse += error ** 2
        return sse / (2 * m)
- exercise: linear_regression
  function: compute_cost
  bug: The example counter is never advanced, so every prediction is compared with the first target.
  line: 14
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        position = 0
        squares = []
        for guess in predict(X, theta):
            miss = guess - y[position]
            squares.append(miss ** 2)
            position + 1
        return sum(squares) / (2 * len(squares))
- exercise: linear_regression
  function: compute_cost
  bug: The loop starts at 1 as in the formula, skipping the first example, and m is taken from X.size.
  line: null
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        m = X.size
        h = predict(X, theta)
        J = 0
        for i in range(1, len(y)):
            J += (h[i] - y[i]) ** 2
        return J / (2 * m)
- exercise: linear_regression
  function: gradient_step
  bug: The slope total is not reset for each parameter, so later parameters include earlier columns' sums.
  line: 12
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        errors = predict(X, theta) - y
        new_theta = np.zeros(n)
        slope = 0
        for j in range(n):
            for i in range(m):
                slope += errors[i] * X[i, j]
            new_theta[j] = theta[j] - alpha * slope / m
        return new_theta
- exercise: linear_regression
  function: gradient_step
  bug: Each new entry is subtracted from the zero-filled result instead of from the old theta.
  line: 9
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        err = X @ theta - y
        updated = np.zeros_like(theta)
        for j in range(len(theta)):
            partial = np.mean(err * X[:, j])
            updated[j] -= alpha * partial
        return updated
- exercise: linear_regression
  function: gradient_step
  bug: The errors array is multiplied in place by each column in turn, so later slopes use a product of columns.
  line: 12
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        errors = predict(X, theta) - y
        grad = []
        for column in X.T:
            weighted = errors
            weighted *= column
            grad.append(weighted.mean())
        return theta - alpha * np.array(grad)
- exercise: linear_regression
  function: gradient_descent
  bug: The theta returned is from before the last step, because the loop only copies it over at the start of a pass.
  line: 25
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        errors = predict(X, theta) - y
        return np.sum(errors ** 2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        errors = predict(X, theta) - y
        return theta - alpha * (X.T @ errors) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        history = np.zeros(steps)
        next_theta = theta
        for k in range(steps):
            current = next_theta
            next_theta = gradient_step(X, y, current, alpha)
            history[k] = compute_cost(X, y, next_theta)
        return current, history
- exercise: linear_regression
  function: gradient_descent
  bug: gradient_step is called a second time to get the cost, so the history is one step ahead.
  line: 23
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        errors = predict(X, theta) - y
        return np.sum(errors ** 2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        errors = predict(X, theta) - y
        return theta - alpha * (X.T @ errors) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        costs = []
        done = 0
        while done < steps:
            theta = gradient_step(X, y, theta, alpha)
            costs.append(compute_cost(X, y, gradient_step(X, y, theta, alpha)))
            done += 1
        return theta, np.array(costs)
- exercise: linear_regression
  function: gradient_descent
  bug: The arguments of np.append are swapped, so the history comes out in reverse order.
  line: 24
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        errors = predict(X, theta) - y
        return np.sum(errors ** 2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        errors = predict(X, theta) - y
        return theta - alpha * (X.T @ errors) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        history = np.array([])
        t = theta.copy()
        for _ in range(steps):
            t = gradient_step(X, y, t, alpha)
            J = compute_cost(X, y, t)
            history = np.append(J, history)
        return t, history
- exercise: convergence
  function: cost_surface
  bug: One row list is shared by all intercepts and keeps growing, so the grid has the wrong shape and repeated rows.
  line: 8
  code: |
    import numpy as np

    EPSILON = 1e-4


    def cost_surface(X, y, intercepts, slopes):
        grid = []
        row = []
        for b in intercepts:
            for w in slopes:
                errors = X @ np.array([b, w]) - y
                row.append(np.sum(errors ** 2) / (2 * len(y)))
            grid.append(row)
        return np.array(grid)
- exercise: convergence
  function: cost_surface
  bug: The two lists are walked together with zip, so only the diagonal of the grid is filled.
  line: 8
  code: |
    import numpy as np

    EPSILON = 1e-4


    def cost_surface(X, y, intercepts, slopes):
        J = np.zeros((len(intercepts), len(slopes)))
        for i, j in zip(range(len(intercepts)), range(len(slopes))):
            line = intercepts[i] + slopes[j] * X[:, 1]
            J[i, j] = np.mean((line - y) ** 2) / 2
        return J
- exercise: convergence
  function: numerical_gradient
  bug: The nudge vector is never cleared, so earlier entries stay nudged and the slopes accumulate.
  line: 9
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        n = len(theta)
        grad = np.zeros(n)
        e = np.zeros(n)
        for j in range(n):
            e[j] = 1
            grad[j] = (f(theta + EPSILON * e) - f(theta - EPSILON * e)) / (2 * EPSILON)
        return grad
- exercise: convergence
  function: numerical_gradient
  bug: A chained assignment makes up and down the same array, so the nudges cancel and the gradient is zero.
  line: 9
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        slopes = []
        for j in range(theta.size):
            up = down = theta.copy()
            up[j] += EPSILON
            down[j] -= EPSILON
            slopes.append((f(up) - f(down)) / (2 * EPSILON))
        return np.array(slopes)
- exercise: convergence
  function: theta_converged
  bug: Compares the lengths of the two vectors rather than measuring the distance between them.
  line: null
  code: |
    import numpy as np

    EPSILON = 1e-4


    def theta_converged(old, new, tolerance):
        length_old = np.sqrt(np.sum(old ** 2))
        length_new = np.sqrt(np.sum(new ** 2))
        moved = abs(length_new - length_old)
        return bool(moved < tolerance)
- exercise: convergence
  function: theta_converged
  bug: The square root is taken inside the loop, on the running total at every entry.
  line: 10
  code: |
    import numpy as np

    EPSILON = 1e-4


    def theta_converged(old, new, tolerance):
        dist = 0
        for a, b in zip(old, new):
            dist += (b - a) ** 2
            dist = dist ** 0.5
        if dist < tolerance:
            return True
        return False
- exercise: convergence
  function: cost_converged
  bug: The two bounds are joined by or, so the test is always true.
  line: 9
  code: |
    import numpy as np

    EPSILON = 1e-4


    def cost_converged(old, new, tolerance):
        change = new - old
        # it can go up or down
        if change < tolerance or change > -tolerance:
            return True
        else:
            return False
- exercise: convergence
  function: cost_converged
  bug: The bracket of abs encloses the comparison, so any fall in cost counts as converged.
  line: 7
  code: |
    import numpy as np

    EPSILON = 1e-4


    def cost_converged(old: float, new: float, tolerance: float) -> bool:
        small_change = abs(new - old < tolerance)
        return bool(small_change)
- exercise: convergence
  function: minimize
  bug: The previous theta is saved once before the loop, so convergence is tested against the starting point.
  line: 12
  code: |
    import numpy as np

    EPSILON = 1e-4


    def theta_converged(old, new, tolerance):
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        count = 0
        before = theta.copy()
        while count < max_steps:
            theta = theta - alpha * gradient(theta)
            count += 1
            if theta_converged(before, theta, tolerance):
                break
        return theta, count
- exercise: convergence
  function: minimize
  bug: The loop continues while either condition holds, so it never stops early at convergence and can run past max_steps.
  line: 13
  code: |
    import numpy as np

    EPSILON = 1e-4


    def theta_converged(old, new, tolerance):
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        taken = 0
        finished = False
        while not finished or taken < max_steps:
            after = theta - alpha * gradient(theta)
            finished = theta_converged(theta, after, tolerance)
            theta = after
            taken = taken + 1
        return theta, taken
- exercise: convergence
  function: diagnose_rate
  bug: At i = 0 the first cost is compared with the last one, so a falling history looks like a rise.
  line: 14
  code: |
    import numpy as np

    EPSILON = 1e-4


    def cost_converged(old, new, tolerance):
        return bool(abs(new - old) < tolerance)


    def diagnose_rate(history, tolerance):
        for i in range(len(history)):
            if not np.isfinite(history[i]):
                return "diverging"
            if history[i] - history[i - 1] >= tolerance:
                return "diverging"
        if cost_converged(history[-2], history[-1], tolerance):
            return "converged"
        return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: The flag is overwritten at every step, so only a rise in the last step is noticed.
  line: 14
  code: |
    import numpy as np

    EPSILON = 1e-4


    def cost_converged(old, new, tolerance):
        return bool(abs(new - old) < tolerance)


    def diagnose_rate(history, tolerance):
        broken = not np.isfinite(history).all()
        went_up = False
        for earlier, later in zip(history, history[1:]):
            went_up = later - earlier >= tolerance
        if broken or went_up:
            verdict = "diverging"
        elif cost_converged(history[-2], history[-1], tolerance):
            verdict = "converged"
        else:
            verdict = "slow"
        return verdict
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Each update starts again from the original theta, so earlier steps are lost except through the error.
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        current = theta.copy()
        for row, target in zip(X, y):
            error = row @ current - target
            current = theta - alpha * error * row
        return current
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The prediction total is not reset for each row, so it carries earlier rows' predictions.
  line: 6
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        t = list(theta)
        h = 0
        for i in range(len(X)):
            for j in range(len(t)):
                h += t[j] * X[i][j]
            err = h - y[i]
            for j in range(len(t)):
                t[j] -= alpha * err * X[i][j]
        return np.array(t)
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Uses * for the prediction, so each parameter gets its own error from just its own term.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for i in range(X.shape[0]):
            house = X[i, :]
            prediction = theta.T * house
            theta = theta - alpha * (prediction - y[i]) * house
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The intercept is updated with a separate line and then again with the whole row, so it moves twice as far.
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        w = np.array(theta)
        for x_i, y_i in zip(X, y):
            delta = alpha * (np.dot(w, x_i) - y_i)
            w[0] = w[0] - delta
            w = w - delta * x_i
        return w
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Lowers the rate after every row and also updates the caller's theta in place.
  line: null
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for i, row in enumerate(X):
            rate = alpha / (i + 1)
            error = row @ theta - y[i]
            theta -= rate * error * row
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The batch number is used as the start row, so the batches overlap and later rows are never used.
  line: 7
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        n_batches = int(np.ceil(len(y) / batch_size))
        for b in range(n_batches):
            rows = slice(b, b + batch_size)
            Xb, yb = X[rows], y[rows]
            theta = theta - alpha * Xb.T @ (Xb @ theta - yb) / len(yb)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: np.array_split makes batches of nearly equal size rather than full batches and a remainder.
  line: 7
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = len(X)
        pieces = (m + batch_size - 1) // batch_size
        for idx in np.array_split(np.arange(m), pieces):
            errors = X[idx] @ theta - y[idx]
            gradient = errors @ X[idx] / len(idx)
            theta = theta - alpha * gradient
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: A step is taken when i is a multiple of the batch size, so the first batch has one row and all others are shifted.
  line: 8
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        waiting = []
        for i in range(len(y)):
            waiting.append((X[i] @ theta - y[i]) * X[i])
            if i % batch_size == 0 or i == len(y) - 1:
                theta = theta - alpha * np.mean(waiting, axis=0)
                waiting = []
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The end of the slice is capped at m - 1, so the last row is never used.
  line: 8
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = X.shape[0]
        start = 0
        while start < m:
            stop = min(start + batch_size, m - 1)
            some_X = X[start:stop]
            some_y = y[start:stop]
            if len(some_y) > 0:
                grad = some_X.T @ (some_X @ theta - some_y) / len(some_y)
                theta = theta - alpha * grad
            start += batch_size
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The targets are indexed by position within the batch, so every batch is compared with the first targets.
  line: 9
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for first in range(0, len(X), batch_size):
            batch = X[first:first + batch_size]
            total = np.zeros(len(theta))
            for k, row in enumerate(batch):
                total += (row @ theta - y[k]) * row
            theta = theta - alpha * total / len(batch)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Runs stochastic descent inside each batch with a smaller rate instead of taking one step on the batch's mean gradient.
  line: null
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for row, target in zip(X, y):
            theta = theta - alpha * (row @ theta - target) * row
        return theta


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for s in range(0, len(y), batch_size):
            part_X = X[s:s + batch_size]
            part_y = y[s:s + batch_size]
            # reuse our function from above
            theta = sgd_epoch(part_X, part_y, theta, alpha / len(part_y))
        return theta
- exercise: normal_equation
  function: add_intercept
  bug: The copy loop starts at 1 and reads the same column number, so the first feature is lost and the last column stays ones.
  line: null
  code: |
    import numpy as np


    def add_intercept(X):
        m, n = X.shape
        design = np.ones((m, n + 1))
        for j in range(1, n):
            design[:, j] = X[:, j]
        return design
- exercise: normal_equation
  function: add_intercept
  bug: Adding a list to a numpy row adds 1 to each entry instead of putting a 1 in front.
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        new_rows = []
        for row in X:
            longer = [1.0] + row
            new_rows.append(longer)
        return np.array(new_rows)
- exercise: normal_equation
  function: add_intercept
  bug: np.append without an axis flattens, and the reshape then puts all the ones in the first rows.
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        m, n = X.shape
        ones = np.ones((m, 1))
        together = np.append(ones, X).reshape(m, n + 1)
        return together
- exercise: normal_equation
  function: normal_equation
  bug: Only the upper triangle of X transpose X is filled, so the wrong system is solved.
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
  bug: Passes the inverse to solve, which undoes the inversion.
  line: 8
  code: |
    import numpy as np


    def normal_equation(X, y):
        left = X.T @ X
        right = X.T @ y
        left_inverse = np.linalg.inv(left)
        theta = np.linalg.solve(left_inverse, right)
        return theta
- exercise: normal_equation
  function: normal_equation
  bug: Fits each column on its own, which ignores how the columns overlap.
  line: null
  code: |
    import numpy as np


    def normal_equation(X, y):
        theta = []
        for col in X.T:
            top = np.sum(col * y)
            bottom = np.sum(col * col)
            theta.append(top / bottom)
        return np.array(theta)
- exercise: normal_equation
  function: standardize
  bug: Uses break for a constant column, so all the columns after it stay zero too.
  line: 9
  code: |
    import numpy as np


    def standardize(X):
        Z = np.zeros(X.shape)
        for j in range(X.shape[1]):
            feature = X[:, j]
            if feature.max() == feature.min():
                break
            Z[:, j] = (feature - feature.mean()) / feature.std()
        return Z
- exercise: normal_equation
  function: standardize
  bug: Decides that a column is constant when only its first and last entries are equal.
  line: 7
  code: |
    import numpy as np


    def standardize(X):
        columns = []
        for values in X.T:
            if values[0] == values[-1]:
                columns.append(np.zeros(len(values)))
            else:
                columns.append((values - np.mean(values)) / np.std(values))
        return np.column_stack(columns)
- exercise: normal_equation
  function: standardize
  bug: The exponent is written **1/2, which halves the variance instead of taking its square root.
  line: 8
  code: |
    import numpy as np


    def standardize(X):
        m = len(X)
        mu = X.sum(axis=0) / m
        variance = ((X - mu) ** 2).sum(axis=0) / m
        s = variance ** 1/2
        s[s < 1e-12] = 1
        return (X - mu) / s
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: The constant already includes m but is added once for every example.
  line: 6
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = len(y)
        constant = -m * np.log(np.sqrt(2 * np.pi) * sigma)
        ll = 0.0
        for i in range(m):
            noise = y[i] - X[i] @ theta
            ll += constant - noise ** 2 / (2 * sigma ** 2)
        return ll
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: The second term is on a line of its own with no continuation, so it is never subtracted.
  line: 8
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = X.shape[0]
        residuals = y - X @ theta
        ell = -m * np.log(np.sqrt(2 * np.pi) * sigma)
        - np.sum(residuals ** 2) / (2 * sigma ** 2)
        return ell
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Multiplies the log of the front factor by the exponent instead of adding them.
  line: 8
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        front = 1 / (np.sqrt(2 * np.pi) * sigma)
        exponent = -((y - X @ theta) ** 2) / (2 * sigma ** 2)
        # log cancels exp
        logs = np.log(front) * exponent
        return float(logs.sum())
- exercise: locally_weighted
  function: lwr_weights
  bug: The comprehension reuses the name x, so each row is compared with itself and every weight is 1.
  line: 5
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = [np.sum((X[i] - x) ** 2) for i, x in enumerate(X)]
        d = np.array(d)
        return np.exp(-d / (2 * tau ** 2))
- exercise: locally_weighted
  function: lwr_weights
  bug: The squared difference overwrites d instead of adding to it, so only the last column counts.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        m, n = X.shape
        w = np.empty(m)
        for i in range(m):
            d = 0
            for j in range(n):
                d = (X[i, j] - x[j]) ** 2
            w[i] = np.exp(-d / (2 * tau * tau))
        return w
- exercise: locally_weighted
  function: lwr_weights
  bug: Drops the column of ones from X but takes the start of the query, so the features are compared with the wrong entries.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        features = X[:, 1:]
        query = x[:features.shape[1]]
        dist2 = ((features - query) ** 2).sum(axis=1)
        return np.exp(-dist2 / (2 * tau ** 2))
- exercise: locally_weighted
  function: lwr_weights
  bug: Computes a bell for each column and adds them, where they should be multiplied.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        weights = np.zeros(len(X))
        for j in range(1, len(x)):
            gap = X[:, j] - x[j]
            weights += np.exp(-gap ** 2 / (2 * tau ** 2))
        return weights
- exercise: locally_weighted
  function: lwr_weights
  bug: The minus sign is inside the square, so it vanishes and the weights grow with distance.
  line: 8
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        out = []
        for example in X:
            distance = np.linalg.norm(example - x)
            power = (-distance / tau) ** 2 / 2
            out.append(np.exp(power))
        return np.array(out)
- exercise: locally_weighted
  function: lwr_predict
  bug: The loop variable x overwrites the query, so the prediction is made at the last training row.
  line: 14
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        weights = lwr_weights(X, x, tau)
        n = X.shape[1]
        A = np.zeros((n, n))
        b = np.zeros(n)
        for x, target, w in zip(X, y, weights):
            A += w * np.outer(x, x)
            b += w * target * x
        theta = np.linalg.solve(A, b)
        return theta @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: Fills whole rows of W with each weight instead of only the diagonal.
  line: 13
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        W = np.zeros((len(w), len(w)))
        for i in range(len(w)):
            W[i] = w[i]
        theta = np.linalg.solve(X.T @ W @ X, X.T @ W @ y)
        return float(x @ theta)
- exercise: locally_weighted
  function: lwr_predict
  bug: Fits one ordinary line to all the data and then takes the weighted mean of its predictions.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        theta = np.linalg.solve(X.T @ X, X.T @ y)
        fitted = X @ theta
        w = lwr_weights(X, x, tau)
        return np.sum(w * fitted) / np.sum(w)
- exercise: locally_weighted
  function: lwr_predict
  bug: Uses the weights only to select near rows, and then fits those rows without weights.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        near = w > 0.01
        X_near = X[near]
        y_near = y[near]
        theta = np.linalg.lstsq(X_near, y_near, rcond=None)[0]
        return theta @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: On a vector row.T @ row is one number, so every entry of A gets the same value and A is singular.
  line: 14
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        A = np.zeros((len(x), len(x)))
        rhs = np.zeros(len(x))
        for i, row in enumerate(X):
            A = A + w[i] * (row.T @ row)
            rhs = rhs + w[i] * y[i] * row
        theta = np.linalg.solve(A, rhs)
        return np.dot(theta, x)
- exercise: locally_weighted
  function: lwr_predict
  bug: The final prediction multiplies the slope by the query's leading 1 rather than by its feature.
  line: 14
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        XtW = X.T @ W
        theta = np.linalg.solve(XtW @ X, XtW @ y)
        answer = theta[0]
        for j, slope in enumerate(theta[1:]):
            answer += slope * x[j]
        return answer
- exercise: model_fit
  function: polynomial_features
  bug: The same array is appended each time and multiplied in place, so every column holds the same too-high power.
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        power = np.ones(len(x))
        cols = []
        for _ in range(degree + 1):
            cols.append(power)
            power *= x
        return np.column_stack(cols)
- exercise: model_fit
  function: polynomial_features
  bug: Each column is the previous column times column 1, which is still zero when it is first needed, so all powers are zero.
  line: 8
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        F = np.zeros((len(x), degree + 1))
        F[:, 0] = 1
        for j in range(1, degree + 1):
            F[:, j] = F[:, j - 1] * F[:, 1]
        return F
- exercise: model_fit
  function: polynomial_features
  bug: Uses the row number as the exponent instead of the column number.
  line: 7
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        table = []
        for i in range(len(x)):
            table.append([x[i] ** i for j in range(degree + 1)])
        return np.array(table)
- exercise: model_fit
  function: fit_polynomial
  bug: Sorts the polyfit coefficients by value instead of reversing their order.
  line: 7
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        highest_first = np.polyfit(x, y, degree)
        # we need the lowest one first
        theta = np.sort(highest_first)
        return theta
- exercise: model_fit
  function: fit_polynomial
  bug: Standardizes x before fitting, so theta belongs to the scaled input and not to x.
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        z = (x - x.mean()) / x.std()
        P = polynomial_features(z, degree)
        return np.linalg.solve(P.T @ P, P.T @ y)
- exercise: model_fit
  function: polynomial_cost
  bug: The exponent applies to the coefficient as well as to x.
  line: 7
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        h = np.zeros(len(x))
        for power, coeff in enumerate(theta):
            h = h + (coeff * x) ** power
        return np.sum((h - y) ** 2) / (2 * len(x))
- exercise: model_fit
  function: polynomial_cost
  bug: Refits the polynomial to the given data and scores that instead of the theta passed in.
  line: 16
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        d = len(theta) - 1
        X = polynomial_features(x, d)
        theta = fit_polynomial(x, y, d)
        diff = X @ theta - y
        return diff @ diff / (2 * len(y))
- exercise: model_fit
  function: choose_degree
  bug: The best cost is updated on every pass, so each degree is only compared with the one before it.
  line: 26
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        best_cost = float("inf")
        best = None
        for d in degrees:
            theta = fit_polynomial(x_train, y_train, d)
            cost = polynomial_cost(x_val, y_val, theta)
            if cost < best_cost:
                best = d
            best_cost = cost
        return best
- exercise: model_fit
  function: choose_degree
  bug: min of the dictionary gives the smallest key rather than the key with the lowest cost.
  line: 23
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        scores = {}
        for degree in degrees:
            model = fit_polynomial(x_train, y_train, degree)
            scores[degree] = polynomial_cost(x_val, y_val, model)
        return min(scores)
- exercise: model_fit
  function: choose_degree
  bug: Chooses the smallest gap between training and validation cost rather than the lowest validation cost.
  line: 24
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        gaps = []
        for d in degrees:
            th = fit_polynomial(x_train, y_train, d)
            train_error = polynomial_cost(x_train, y_train, th)
            val_error = polynomial_cost(x_val, y_val, th)
            gaps.append(abs(val_error - train_error))
        return degrees[int(np.argmin(gaps))]
- exercise: model_fit
  function: learning_curve
  bug: The training arrays are overwritten by their slices, so they never grow past the first size.
  line: 21
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))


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
  bug: Both names refer to one array, so the validation costs overwrite the training costs.
  line: 19
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        on_train = on_val = np.zeros(len(sizes))
        for k in range(len(sizes)):
            xs = x_train[:sizes[k]]
            ys = y_train[:sizes[k]]
            fit = fit_polynomial(xs, ys, degree)
            on_train[k] = polynomial_cost(xs, ys, fit)
            on_val[k] = polynomial_cost(x_val, y_val, fit)
        return on_train, on_val
- exercise: logistic_regression
  function: sigmoid
  bug: The branch for negative z uses exp(-z) as well, so negative inputs give 1 minus the sigmoid.
  line: 7
  code: |
    import numpy as np


    def sigmoid(z):
        e = np.exp(-z)
        positive_side = 1 / (1 + e)
        negative_side = e / (1 + e)
        return np.where(z >= 0, positive_side, negative_side)[()]
- exercise: logistic_regression
  function: sigmoid
  bug: Loops over the input, so a plain number raises a TypeError.
  line: 6
  code: |
    import numpy as np


    def sigmoid(z):
        values = []
        for entry in z:
            bottom = 1 + np.exp(-entry)
            values.append(1 / bottom)
        return np.array(values)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Reads g(z)(1 - g(z)) as a function call, so the number or array is called and raises a TypeError.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def sigmoid_derivative(z):
        g = sigmoid(z)
        slope = g(1 - g)
        return slope
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Squares only the exponential in the denominator rather than the whole bracket.
  line: 6
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        top = np.exp(-z)
        bottom = 1 + top ** 2
        return top / bottom
- exercise: logistic_regression
  function: log_likelihood
  bug: Chooses the branch by the predicted class rather than by the true label.
  line: 12
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        total = 0
        for i in range(len(y)):
            h = sigmoid(X[i] @ theta)
            if h >= 0.5:
                total += np.log(h)
            else:
                total += np.log(1 - h)
        return total
- exercise: logistic_regression
  function: log_likelihood
  bug: Computes the probability of class 0 as the sigmoid of 1 minus the score.
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        scores = X @ theta
        p_pass = sigmoid(scores)
        p_fail = sigmoid(1 - scores)
        return np.log(p_pass[y == 1]).sum() + np.log(p_fail[y == 0]).sum()
- exercise: logistic_regression
  function: logistic_cost
  bug: Averages each class separately and adds the two means instead of averaging over all examples.
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_cost(X, y, theta):
        h = sigmoid(X @ theta)
        cost_ones = -np.mean(np.log(h[y == 1]))
        cost_zeros = -np.mean(np.log(1 - h[y == 0]))
        return cost_ones + cost_zeros
- exercise: logistic_regression
  function: logistic_gradient
  bug: Applies the sigmoid to each term before adding them rather than to the score.
  line: 12
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        m, n = X.shape
        grad = np.zeros(n)
        for i in range(m):
            h = np.sum(sigmoid(X[i] * theta))
            grad += (h - y[i]) * X[i]
        return grad / m
- exercise: logistic_regression
  function: logistic_gradient
  bug: The second loop uses the h left over from the last row for every example.
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        hs = []
        for row in X:
            h = sigmoid(np.dot(row, theta))
            hs.append(h)
        slopes = []
        for j in range(len(theta)):
            terms = [(h - y[i]) * X[i, j] for i in range(len(hs))]
            slopes.append(sum(terms) / len(terms))
        return np.array(slopes)
- exercise: logistic_regression
  function: fit_logistic
  bug: The loop over the entries reuses the step counter's name, so the while loop stops at the wrong time or never.
  line: 17
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return X.T @ (sigmoid(X @ theta) - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        params = theta.copy()
        i = 0
        while i < steps:
            g = logistic_gradient(X, y, params)
            for i in range(len(params)):
                params[i] = params[i] - alpha * g[i]
            i += 1
        return params
- exercise: logistic_regression
  function: fit_logistic
  bug: The gradient is always taken at the starting theta instead of at the current one.
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return X.T @ (sigmoid(X @ theta) - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        path = [theta]
        for step in range(steps):
            direction = logistic_gradient(X, y, path[0])
            path.append(path[-1] - alpha * direction)
        return path[-1]
- exercise: logistic_regression
  function: classify
  bug: The scores are overwritten in two passes, and the zeros written by the first pass are turned into ones by the second.
  line: 7
  code: |
    import numpy as np


    def classify(X, theta):
        labels = X @ theta
        labels[labels < 0] = 0
        labels[labels >= 0] = 1
        return labels
- exercise: perceptron
  function: Perceptron
  bug: The mistake counter is reset for every row, so training stops as soon as the last row of an epoch is right.
  line: 18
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
            for epoch in range(self.epochs):
                for row, label in zip(X, y):
                    mistakes = 0
                    guess = 1 if row @ self.theta >= 0 else 0
                    if guess != label:
                        mistakes += 1
                        self.theta = self.theta + self.alpha * (label - guess) * row
                if mistakes == 0:
                    break
            return self
- exercise: perceptron
  function: Perceptron
  bug: The row counter is not reset for each epoch, so only the first epoch does anything.
  line: 17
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
                self.theta = np.zeros(n)
            i = 0
            for _ in range(self.epochs):
                while i < m:
                    h = self.predict(X[i:i + 1])[0]
                    self.theta = self.theta + self.alpha * (y[i] - h) * X[i]
                    i += 1
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit learns in a local variable while predict reads self.theta, so all predictions come from the starting theta.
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
                self.theta = np.zeros(len(X[0]))
            w = self.theta.copy()
            for e in range(self.epochs):
                for i in range(len(X)):
                    h = self.predict(X)[i]
                    w = w + self.alpha * (y[i] - h) * X[i]
            self.theta = w
            return self
- exercise: perceptron
  function: Perceptron
  bug: The two loops are swapped, so each row is repeated epochs times before moving to the next.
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
            for x_i, y_i in zip(X, y):
                for repeat in range(self.epochs):
                    out = int(np.dot(x_i, self.theta) >= 0)
                    self.theta += self.alpha * (y_i - out) * x_i
            return self
- exercise: perceptron
  function: Perceptron
  bug: Without brackets the score is subtracted from the label before the comparison, so the bracket is a True/False test and not y minus h.
  line: 17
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
            theta = np.zeros(X.shape[1]) if self.theta is None else self.theta
            for _ in range(self.epochs):
                for k, x in enumerate(X):
                    bracket = y[k] - x @ theta >= 0
                    theta = theta + self.alpha * bracket * x
            self.theta = theta
            return self
- exercise: perceptron
  function: Perceptron
  bug: The starting zeros are integers, so each entry-by-entry update is truncated.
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
            rows, cols = X.shape
            if self.theta is None:
                self.theta = np.full(cols, 0)
            for epoch in range(self.epochs):
                for r in range(rows):
                    wrong_by = y[r] - self.predict(X[[r]])[0]
                    for c in range(cols):
                        self.theta[c] = self.theta[c] + self.alpha * wrong_by * X[r, c]
            return self
- exercise: perceptron
  function: Perceptron
  bug: The else also catches correct predictions, so the row is subtracted whenever it was not a missed 1.
  line: 21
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
                for point, truth in zip(X, y):
                    said = 1 if point @ self.theta >= 0 else 0
                    if truth == 1 and said == 0:
                        self.theta = self.theta + self.alpha * point
                    else:
                        self.theta = self.theta - self.alpha * point
            return self
- exercise: perceptron
  function: Perceptron
  bug: A break after the first mistake ends the epoch, so each epoch makes at most one update.
  line: 21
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
            for epoch in range(self.epochs):
                for i in range(len(y)):
                    diff = y[i] - self.predict(X[i].reshape(1, -1))[0]
                    if diff != 0:
                        self.theta = self.theta + self.alpha * diff * X[i]
                        break
            return self
- exercise: perceptron
  function: Perceptron
  bug: In predict the score is not reset for each row, so it accumulates over the rows.
  line: 12
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            answers = []
            score = 0
            for row in X:
                for value, weight in zip(row, self.theta):
                    score += value * weight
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
  bug: predict casts the scores to int before comparing, so scores between -1 and 0 become class 1.
  line: 11
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = (X @ self.theta).astype(int)
            return np.where(scores >= 0, 1, 0)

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
  bug: fit tests the starting theta for truth, which raises for an array, and it returns theta rather than self.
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
            if not self.theta:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for features, label in zip(X, y):
                    h = 1 if features @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (label - h) * features
            return self.theta
- exercise: tumour_classifier
  function: fit_predict
  bug: Sorting the distances before argsort loses the row numbers, so the first five training rows always vote.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k = 5
        predictions = []
        for tumour in X_test:
            distances = np.sum((X_train - tumour) ** 2, axis=1)
            distances.sort()
            nearest = np.argsort(distances)[:k]
            predictions.append(1 if y_train[nearest].mean() > 0.5 else 0)
        return np.array(predictions)
- exercise: tumour_classifier
  function: fit_predict
  bug: The vote counts are not reset for each test row, so earlier rows' votes decide later ones.
  line: 6
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        result = np.zeros(len(X_test))
        votes = {0: 0, 1: 0}
        for i in range(len(X_test)):
            d = np.linalg.norm(X_train - X_test[i], axis=1)
            for neighbour in np.argsort(d)[:7]:
                votes[int(y_train[neighbour])] += 1
            if votes[1] > votes[0]:
                result[i] = 1
        return result
- exercise: tumour_classifier
  function: fit_predict
  bug: The labels are used as row numbers rather than as a mask, so the centroids are mixtures of only the first two rows.
  line: 6
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        labels = y_train.astype(int)
        sick, healthy = X_train[labels], X_train[1 - labels]
        centre_1 = sick.mean(axis=0)
        centre_0 = healthy.mean(axis=0)
        to_1 = ((X_test - centre_1) ** 2).sum(axis=1)
        to_0 = ((X_test - centre_0) ** 2).sum(axis=1)
        return (to_1 < to_0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: The two class totals are the same array, so both centroids are built from all the rows.
  line: 5
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        totals = [np.zeros(X_train.shape[1])] * 2
        counts = [0, 0]
        for row, label in zip(X_train, y_train):
            totals[int(label)] += row
            counts[int(label)] += 1
        mu = [totals[c] / counts[c] for c in (0, 1)]
        out = []
        for row in X_test:
            out.append(np.argmin([np.sum((row - mu[c]) ** 2) for c in (0, 1)]))
        return np.array(out)
- exercise: tumour_classifier
  function: fit_predict
  bug: The test rows are scaled with the statistics of the already standardized training rows, so they stay raw.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def fit_predict(X_train, y_train, X_test):
        X_train = (X_train - X_train.mean(axis=0)) / X_train.std(axis=0)
        X_test = (X_test - X_train.mean(axis=0)) / X_train.std(axis=0)
        A = np.column_stack([np.ones(len(X_train)), X_train])
        B = np.column_stack([np.ones(len(X_test)), X_test])
        theta = np.zeros(A.shape[1])
        for _ in range(500):
            theta = theta - 0.3 * A.T @ (sigmoid(A @ theta) - y_train) / len(A)
        return (B @ theta >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: The column of ones is first in the training table but last in the test table, so the weights meet the wrong columns.
  line: 7
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        m = len(X_train)
        train = np.hstack([np.ones((m, 1)), X_train])
        test = np.hstack([X_test, np.ones((len(X_test), 1))])
        theta = np.linalg.solve(train.T @ train, train.T @ y_train)
        scores = test @ theta
        return np.where(scores >= 0.5, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: The pairs are sorted by label instead of by distance, so the vote uses the five lowest labels and not the nearest rows.
  line: 10
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        guesses = []
        for new in X_test:
            pairs = []
            for old, label in zip(X_train, y_train):
                pairs.append((np.sum((old - new) ** 2), label))
            pairs.sort(key=lambda pair: pair[1])
            ones = sum(label for dist, label in pairs[:5])
            guesses.append(1 if ones >= 3 else 0)
        return np.array(guesses)
- exercise: tumour_classifier
  function: fit_predict
  bug: Reduces each tumour to its total score and calls high totals class 1, which fails when columns are reversed or labels swapped.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        totals = X_train.sum(axis=1)
        typical_benign = totals[y_train == 0].mean()
        typical_malignant = totals[y_train == 1].mean()
        cut = (typical_benign + typical_malignant) / 2
        return (X_test.sum(axis=1) > cut).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: The slice has its colon on the wrong side, so every training row except the K nearest votes.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        K = 9
        y_pred = np.zeros(X_test.shape[0])
        for i, x in enumerate(X_test):
            order = np.argsort(((X_train - x) ** 2).sum(axis=1))
            share = np.mean(y_train[order[K:]])
            y_pred[i] = round(share)
        return y_pred
- exercise: tumour_classifier
  function: fit_predict
  bug: The best distance is never updated, so the label of the last training row always wins.
  line: 12
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        answers = []
        for case in X_test:
            closest = np.inf
            label = 0
            for i in range(len(X_train)):
                d = np.sum((X_train[i] - case) ** 2)
                if d < closest:
                    closest == d
                    label = y_train[i]
            answers.append(label)
        return np.array(answers)
- exercise: tumour_classifier
  function: fit_predict
  bug: Cuts the test scores at their own median, so half of any test set is called class 1.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        mean0 = X_train[y_train == 0].mean(axis=0)
        mean1 = X_train[y_train == 1].mean(axis=0)
        direction = mean1 - mean0
        risk = X_test @ direction
        threshold = np.median(risk)
        return (risk > threshold).astype(float)
- exercise: clustering
  function: assign_clusters
  bug: The smallest distance is not reset for each example, so later examples keep an earlier example's cluster.
  line: 6
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        clusters = np.zeros(len(X), dtype=int)
        smallest = np.inf
        winner = 0
        for i, point in enumerate(X):
            for j, centre in enumerate(centroids):
                d = np.sum((point - centre) ** 2)
                if d < smallest:
                    smallest = d
                    winner = j
            clusters[i] = winner
        return clusters
- exercise: clustering
  function: assign_clusters
  bug: Distances are used as dictionary keys, so on a tie the highest-numbered centroid overwrites the lowest.
  line: 9
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        groups = []
        for customer in X:
            by_distance = {}
            for number, mu in enumerate(centroids):
                by_distance[np.sum((customer - mu) ** 2)] = number
            groups.append(by_distance[min(by_distance)])
        return np.array(groups)
- exercise: clustering
  function: assign_clusters
  bug: The flat list of distances is in centroid order but is reshaped as if it were in example order.
  line: 9
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        all_d = []
        for c in centroids:
            for p in X:
                all_d.append(np.linalg.norm(p - c))
        table = np.array(all_d).reshape(len(X), len(centroids))
        return table.argmin(axis=1)
- exercise: clustering
  function: assign_clusters
  bug: Each centroid is compared only with the one before it, not with the best so far.
  line: 10
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        labels = []
        for x in X:
            dists = [np.sum((x - c) ** 2) for c in centroids]
            best = 0
            for j in range(1, len(dists)):
                if dists[j] < dists[j - 1]:
                    best = j
            labels.append(best)
        return np.array(labels)
- exercise: clustering
  function: update_centroids
  bug: The sums start from the old centroids instead of zeros, so the old centroid is added into each mean.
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
        for j in range(len(new)):
            if counts[j] > 0:
                new[j] = sums[j] / counts[j]
        return new
- exercise: clustering
  function: update_centroids
  bug: Tests the row numbers with any(), so a cluster whose only member is row 0 is treated as empty.
  line: 8
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        moved = []
        for j in range(len(centroids)):
            members = np.where(clusters == j)[0]
            if members.any():
                moved.append(X[members].mean(axis=0))
            else:
                moved.append(centroids[j])
        return np.array(moved)
- exercise: clustering
  function: update_centroids
  bug: Fancy-index += adds only one row for each repeated cluster number, so the totals miss most rows.
  line: 7
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        k = len(centroids)
        totals = np.zeros(centroids.shape)
        totals[clusters] += X
        sizes = np.bincount(clusters, minlength=k)
        result = centroids.copy()
        used = sizes > 0
        result[used] = totals[used] / sizes[used].reshape(-1, 1)
        return result
- exercise: clustering
  function: update_centroids
  bug: Takes k from the number of distinct clusters used, and writes into the caller's centroids.
  line: null
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        k = len(set(clusters))
        new_centroids = centroids
        for j in range(k):
            points = X[clusters == j]
            if len(points) > 0:
                new_centroids[j] = np.mean(points, axis=0)
        return new_centroids
- exercise: clustering
  function: kmeans
  bug: Stops as soon as any one coordinate of any centroid is unchanged.
  line: 20
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(np.sum((centroids - x) ** 2, axis=1)) for x in X])


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        for step in range(steps):
            clusters = assign_clusters(X, centroids)
            new = update_centroids(X, clusters, centroids)
            settled = (new == centroids).any()
            centroids = new
            if settled:
                break
        return centroids, assign_clusters(X, centroids)
- exercise: clustering
  function: kmeans
  bug: Compares the .all() of each array instead of the arrays, so it nearly always stops after one step.
  line: 21
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(np.sum((centroids - x) ** 2, axis=1)) for x in X])


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        now = centroids.copy()
        for _ in range(steps):
            previous = now
            now = update_centroids(X, assign_clusters(X, previous), previous)
            if now.all() == previous.all():
                break
        final_clusters = assign_clusters(X, now)
        return now, final_clusters
- exercise: clustering
  function: kmeans
  bug: The starting centroids are passed to the update, so a cluster that becomes empty jumps back to its starting place.
  line: 20
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(np.sum((centroids - x) ** 2, axis=1)) for x in X])


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        mu = centroids
        c = assign_clusters(X, mu)
        for t in range(steps):
            mu = update_centroids(X, c, centroids)
            c = assign_clusters(X, mu)
        return mu, c
- exercise: cocktail_party
  function: whiten
  bug: The loop divides row j by the root of the spread instead of column j.
  line: 10
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = Xc.T @ Xc / len(X)
        directions, spreads, _ = np.linalg.svd(C)
        Z = Xc @ directions
        for j in range(len(spreads)):
            Z[j] = Z[j] / np.sqrt(spreads[j])
        return Z
- exercise: cocktail_party
  function: whiten
  bug: Divides by the spread of the original microphones instead of the spread along the directions.
  line: 9
  code: |
    import numpy as np


    def whiten(X):
        centred = X - np.mean(X, axis=0)
        cov = centred.T @ centred / X.shape[0]
        U, S, _ = np.linalg.svd(cov)
        turned = centred @ U
        variances = np.diag(cov)
        return turned / np.sqrt(variances)
- exercise: cocktail_party
  function: whiten
  bug: Takes the reciprocal of the whole diagonal matrix, so the zeros off the diagonal become infinite.
  line: 9
  code: |
    import numpy as np


    def whiten(X):
        m = X.shape[0]
        Xc = X - X.sum(axis=0) / m
        U, d, _ = np.linalg.svd(Xc.T @ Xc / m)
        D = np.diag(d)
        D_minus_half = 1 / np.sqrt(D)
        return Xc @ U @ D_minus_half
- exercise: cocktail_party
  function: whiten
  bug: The covariance loop multiplies column j by itself, so each row of C just repeats a variance.
  line: 10
  code: |
    import numpy as np


    def whiten(X):
        m, n = X.shape
        Xc = X - X.mean(axis=0)
        C = np.zeros((n, n))
        for j in range(n):
            for k in range(n):
                C[j, k] = np.mean(Xc[:, j] * Xc[:, j])
        directions, spreads, _ = np.linalg.svd(C)
        return (Xc @ directions) / np.sqrt(spreads)
- exercise: cocktail_party
  function: whiten
  bug: The spreads are sorted largest first without reordering the directions, so each column is divided by another's spread.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        data = X - X.mean(axis=0)
        C = np.cov(data, rowvar=False, bias=True)
        spreads, directions = np.linalg.eigh(C)
        spreads = np.sort(spreads)[::-1]
        projected = data @ directions
        return projected / spreads ** 0.5
- exercise: cocktail_party
  function: whiten
  bug: Takes the square root of each entry of C and inverts that, which is not the matrix square root.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = (Xc.T @ Xc) / len(Xc)
        root = np.sqrt(np.abs(C))
        undo = np.linalg.inv(root)
        return Xc @ undo
- exercise: cocktail_party
  function: unmix
  bug: Q is overwritten in the loop rather than added to, so only the last sample counts.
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
            weight = np.sum(z ** 2)
            Q = weight * np.outer(z, z) / m
        directions, _, _ = np.linalg.svd(Q)
        return Z @ directions
- exercise: cocktail_party
  function: unmix
  bug: The squared length is computed from the whole table, so all samples have the same weight and Q has no main direction.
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
        for z in Z:
            length2 = np.sum(Z * Z)
            pieces.append(length2 * np.outer(z, z))
        Q = sum(pieces) / len(pieces)
        turn = np.linalg.svd(Q)[0]
        return Z @ turn
- exercise: cocktail_party
  function: unmix
  bug: The rows of Z are scaled in place to build Q, so the scaled rows are what is projected at the end.
  line: 13
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        lengths = np.sqrt((Z ** 2).sum(axis=1))
        weighted = Z
        for i in range(len(Z)):
            weighted[i] = weighted[i] * lengths[i]
        Q = weighted.T @ weighted / len(Z)
        U, s, Vt = np.linalg.svd(Q)
        return Z @ U
- exercise: cocktail_party
  function: unmix
  bug: The recovered voices are collected as rows and reshaped rather than transposed, which scrambles the samples.
  line: 18
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        w = np.sum(Z ** 2, axis=1)
        Q = (Z * w.reshape(-1, 1)).T @ Z / len(Z)
        directions, spreads, _ = np.linalg.svd(Q)
        voices = []
        for j in range(Z.shape[1]):
            voices.append(Z @ directions[:, j])
        return np.array(voices).reshape(X.shape)
- exercise: cocktail_party
  function: unmix
  bug: The loop runs over only the first n samples, and the raw recordings are projected instead of Z.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        white = whiten(X)
        m, n = white.shape
        Q = np.zeros((n, n))
        for i in range(n):
            sample = white[i]
            Q += (sample @ sample) * np.outer(sample, sample)
        axes, sizes, _ = np.linalg.svd(Q / m)
        return X @ axes
- exercise: arrays
  function: squared_distance
  bug: The differences are paired with zip, but the second loop uses each difference as if it were a position in the list, which raises a TypeError.
  line: 10
  code: |
    import numpy as np


    def squared_distance(a, b):
        gaps = []
        for p, q in zip(a, b):
            gaps.append(p - q)
        total = 0
        for i in gaps:
            total += gaps[i] ** 2
        return total
- exercise: arrays
  function: squared_distance
  bug: The running total is inside the bracket that gets squared, so earlier terms are squared again on every pass.
  line: 7
  code: |
    import numpy as np


    def squared_distance(a, b):
        runningTotal = 0
        for i in range(len(a)):
            runningTotal = (runningTotal + a[i] - b[i]) ** 2
        return runningTotal
- exercise: arrays
  function: get_column
  bug: It takes every m-th entry of the flattened table when a column is every n-th entry, so only square tables work.
  line: 7
  code: |
    import numpy as np


    def get_column(X, j):
        rows, cols = X.shape
        all_cells = X.flatten()
        wanted = all_cells[j::rows]
        return wanted
- exercise: arrays
  function: get_column
  bug: The loop starts at row 1 as if row 0 were a header, so the first entry of the column is missing.
  line: 7
  code: |
    import numpy as np


    def get_column(X, j):
        values = []
        # copy the cells down the sheet
        for r in range(1, X.shape[0]):
            cell = X[r][j]
            values.append(cell)
        return np.array(values)
- exercise: arrays
  function: column_means
  bug: The count is not reset for each column, so later columns are divided by 2m, 3m and so on.
  line: 6
  code: |
    import numpy as np


    def column_means(X):
        averages = []
        count = 0
        for col in X.T:
            subtotal = 0
            for amount in col:
                subtotal += amount
                count += 1
            averages.append(subtotal / count)
        return np.array(averages)
- exercise: arrays
  function: column_means
  bug: It keeps averaging the result so far with the next row, which gives the last rows far more weight than a mean does.
  line: 7
  code: |
    import numpy as np


    def column_means(X: np.ndarray) -> np.ndarray:
        avg = X[0].copy()
        for row in X[1:]:
            avg = (avg + row) / 2
        return avg
- exercise: arrays
  function: subtract_means
  bug: The column mean is recomputed from the table that is being changed, so every row after the first gets a different mean.
  line: 9
  code: |
    import numpy as np


    def subtract_means(X):
        out = X.copy()
        m, n = X.shape
        for j in range(n):
            for i in range(m):
                out[i, j] = out[i, j] - np.mean(out[:, j])
        return out
- exercise: arrays
  function: subtract_means
  bug: The list of rows is made by repeating one list, so all rows are the same object and end up holding the last row's values.
  line: 11
  code: |
    import numpy as np


    def column_means(X):
        return np.mean(X, axis=0)


    def subtract_means(X):
        m, n = X.shape
        mu = column_means(X)
        table = [[0.0] * n] * m
        for i in range(m):
            for j in range(n):
                table[i][j] = X[i, j] - mu[j]
        return np.array(table)
- exercise: arrays
  function: row_shares
  bug: The shares are rounded to two decimals, so they are inexact and a row need not add up to 1.
  line: 8
  code: |
    import numpy as np


    def row_shares(X):
        report = []
        for customer in X:
            basket = sum(customer)
            pct = [round(kg / basket, 2) for kg in customer]
            report.append(pct)
        return np.array(report)
- exercise: arrays
  function: row_shares
  bug: The divided row is bound to the loop variable and never stored, so an unchanged copy of X is returned.
  line: 8
  code: |
    import numpy as np


    def row_shares(X):
        shares = np.copy(X)
        for row in shares:
            row_total = row.sum()
            row = row / row_total
        return shares
- exercise: arrays
  function: bills
  bug: The append is inside the product loop, so it returns all m times n running subtotals and not one bill for each customer.
  line: 10
  code: |
    import numpy as np


    def bills(X, prices):
        invoices = []
        for order in X:
            due = 0.0
            for qty, unit_price in zip(order, prices):
                due += qty * unit_price
                invoices.append(due)
        return np.array(invoices)
- exercise: arrays
  function: bills
  bug: The result array is made of integers, so the fractional part of each bill is cut off.
  line: 6
  code: |
    import numpy as np


    def bills(X, prices):
        n_customers = len(X)
        to_pay = np.array([0] * n_customers)
        for c in range(n_customers):
            to_pay[c] = np.sum(X[c] * prices)
        return to_pay
- exercise: cost_and_slope
  function: line_errors
  bug: The label is looked up by the first position of the size, so repeated sizes all get the first one's label.
  line: 8
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        sizes = list(x)
        errs = []
        for size in sizes:
            price = y[sizes.index(size)]
            errs.append(theta * size - price)
        return np.array(errs)
- exercise: cost_and_slope
  function: line_errors
  bug: The result of np.append is thrown away, so an empty array is returned.
  line: 8
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        result = np.array([])
        for k in range(len(x)):
            forecast = x[k] * theta
            np.append(result, forecast - y[k])
        return result
- exercise: cost_and_slope
  function: line_cost
  bug: It uses the last loop index as the number of examples, so it divides by 2(m - 1).
  line: 12
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        sse = 0
        for i, e in enumerate(line_errors(x, y, theta)):
            sse += e * e
        m = i
        return sse / (2 * m)
- exercise: cost_and_slope
  function: line_cost
  bug: The division by 2m is inside the loop, so the earlier squared errors are divided again and again.
  line: 10
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        m = len(y)
        J = 0
        for i in range(m):
            miss = theta * x[i] - y[i]
            J = J + miss ** 2
            J = J / (2 * m)
        return J
- exercise: cost_and_slope
  function: cost_curve
  bug: The costs are collected in a dictionary keyed by theta, so a repeated theta gives only one entry.
  line: 17
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        errors = line_errors(x, y, theta)
        return np.sum(errors ** 2) / (2 * len(x))


    def cost_curve(x, y, thetas):
        lookup = {}
        for t in thetas:
            lookup[t] = line_cost(x, y, t)
        return list(lookup.values())
- exercise: cost_and_slope
  function: cost_curve
  bug: The labels are overwritten by the errors inside the loop, so every theta after the first is scored against the wrong labels.
  line: 7
  code: |
    import numpy as np


    def cost_curve(x, y, thetas):
        curve = []
        for t in thetas:
            y = t * x - y
            curve.append(np.mean(y ** 2) / 2)
        return np.array(curve)
- exercise: cost_and_slope
  function: measured_slope
  bug: The nudged prediction lacks brackets, so epsilon times x is added to theta alone and theta is never multiplied by x.
  line: 7
  code: |
    import numpy as np


    def measured_slope(x, y, theta, epsilon):
        m = len(x)
        pred_before = theta * x
        pred_after = theta + epsilon * x
        before = np.sum((pred_before - y) ** 2) / (2 * m)
        after = np.sum((pred_after - y) ** 2) / (2 * m)
        return (after - before) / epsilon
- exercise: cost_and_slope
  function: measured_slope
  bug: The change in the cost is divided by the new theta and not by the change in theta.
  line: 17
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        errors = line_errors(x, y, theta)
        return np.sum(errors ** 2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        t1 = theta
        t2 = theta + epsilon
        rise = line_cost(x, y, t2) - line_cost(x, y, t1)
        run = t2
        return rise / run
- exercise: cost_and_slope
  function: exact_slope
  bug: Two nested loops multiply every error by every size, and not each error by its own size.
  line: 10
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        errors = line_errors(x, y, theta)
        products = [e * size for e in errors for size in x]
        return sum(products) / len(products)
- exercise: cost_and_slope
  function: exact_slope
  bug: Examples with a size of 0 or less are skipped as if they were bad data, although they are allowed.
  line: 7
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        acc = 0.0
        for xi, yi in zip(x, y):
            if xi > 0:
                acc += (theta * xi - yi) * xi
        return acc / len(x)
- exercise: cost_and_slope
  function: step_downhill
  bug: For a negative slope it adds alpha times the slope, which lowers theta, so that branch goes uphill.
  line: 16
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        return np.mean(line_errors(x, y, theta) * x)


    def step_downhill(x, y, theta, alpha):
        s = exact_slope(x, y, theta)
        if s < 0:
            # negative slope: raise theta
            new_theta = theta + alpha * s
        else:
            new_theta = theta - alpha * s
        return new_theta
- exercise: cost_and_slope
  function: step_downhill
  bug: It refuses the step when the cost would rise, although the docstring says to take it anyway.
  line: 21
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        errors = line_errors(x, y, theta)
        return np.sum(errors ** 2) / (2 * len(x))


    def exact_slope(x, y, theta):
        return np.mean(line_errors(x, y, theta) * x)


    def step_downhill(x, y, theta, alpha):
        proposal = theta - alpha * exact_slope(x, y, theta)
        cost_now = line_cost(x, y, theta)
        cost_next = line_cost(x, y, proposal)
        return proposal if cost_next <= cost_now else theta
- exercise: linear_regression
  function: predict
  bug: It starts each prediction at theta[0] and then also loops over the column of ones, so the intercept is counted twice.
  line: 7
  code: |
    import numpy as np


    def predict(X, theta):
        estimates = []
        for house in X:
            price = theta[0]
            for j in range(len(theta)):
                price = price + theta[j] * house[j]
            estimates.append(price)
        return np.array(estimates)
- exercise: linear_regression
  function: predict
  bug: The features without the column of ones are paired with theta from its start, so each feature gets the previous column's parameter.
  line: 9
  code: |
    import numpy as np


    def predict(X, theta):
        base = theta[0]
        out = np.zeros(len(X))
        for i in range(len(X)):
            features = X[i, 1:]
            out[i] = base + sum(f * t for f, t in zip(features, theta))
        return out
- exercise: linear_regression
  function: compute_cost
  bug: The error is squared and added inside the column loop, so partial predictions are scored too.
  line: 11
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m, n = X.shape
        total = 0
        for i in range(m):
            h = 0
            for j in range(n):
                h += X[i, j] * theta[j]
                total += (h - y[i]) ** 2
        return total / (2 * m)
- exercise: linear_regression
  function: compute_cost
  bug: The prediction for one row has the whole target vector subtracted from it, so every prediction is compared with every target.
  line: 12
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        preds = predict(X, theta)
        squares = []
        for i in range(len(preds)):
            squares.append((preds[i] - y) ** 2)
        return float(np.sum(squares) / (2 * len(y)))
- exercise: linear_regression
  function: gradient_step
  bug: The partial derivative's total is not reset for each parameter, so later entries include the earlier columns' sums.
  line: 12
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        resid = predict(X, theta) - y
        updated = np.zeros(n)
        partial = 0
        for j in range(n):
            for i in range(m):
                partial += resid[i] * X[i, j]
            updated[j] = theta[j] - alpha * partial / m
        return updated
- exercise: linear_regression
  function: gradient_step
  bug: Each pass starts again from a fresh copy of theta, so only the last parameter's change survives.
  line: 7
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        errors = X.dot(theta) - y
        for j in range(len(theta)):
            nextTheta = theta.copy()
            slope_j = (errors * X[:, j]).mean()
            nextTheta[j] -= alpha * slope_j
        return nextTheta
- exercise: linear_regression
  function: gradient_step
  bug: The slopes of all features are summed into one number, so with two or more features they all take the same step.
  line: 12
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        m = len(y)
        e = predict(X, theta) - y
        d_intercept = np.sum(e) / m
        d_weights = np.sum(X[:, 1:].T * e) / m
        b = theta[0] - alpha * d_intercept
        w = theta[1:] - alpha * d_weights
        return np.concatenate([[b], w])
- exercise: linear_regression
  function: gradient_descent
  bug: The history is preallocated with zeros and then appended to, so it is twice as long and starts with zeros.
  line: 19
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
        for _ in range(steps):
            theta = gradient_step(X, y, theta, alpha)
            J = compute_cost(X, y, theta)
            history = np.append(history, J)
        return theta, history
- exercise: linear_regression
  function: gradient_descent
  bug: One array is updated in place and stored again and again, so every cost in the history is the final cost.
  line: 18
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        err = predict(X, theta) - y
        return np.sum(err ** 2) / (2 * len(y))


    def gradient_descent(X, y, theta, alpha, steps):
        w = theta.copy()
        path = []
        for it in range(steps):
            w -= alpha * X.T @ (X @ w - y) / len(y)
            path.append(w)
        history = np.array([compute_cost(X, y, p) for p in path])
        return w, history
- exercise: linear_regression
  function: gradient_descent
  bug: Steps are counted from 1 and used as positions in the history, so the last one raises an IndexError.
  line: 24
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
        log = np.empty(steps)
        step_no = 0
        while step_no < steps:
            step_no += 1
            theta = gradient_step(X, y, theta, alpha)
            log[step_no] = compute_cost(X, y, theta)
        return theta, log
- exercise: linear_regression
  function: gradient_descent
  bug: It throws away the given theta for zeros, and it stops early once the cost hardly changes.
  line: null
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
        params = np.zeros(X.shape[1])
        costs = []
        for k in range(steps):
            params = gradient_step(X, y, params, alpha)
            costs.append(compute_cost(X, y, params))
            if k > 0 and abs(costs[-1] - costs[-2]) < 0.0001:
                break
        return params, np.array(costs)
- exercise: convergence
  function: cost_surface
  bug: The costs are listed with slopes in the outer loop but reshaped as if intercepts were, so the grid is scrambled.
  line: 8
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        def cost(a, b):
            return np.mean((a + b * X[:, 1] - y) ** 2) / 2

        flat = [cost(a, b) for b in slopes for a in intercepts]
        return np.array(flat).reshape(len(intercepts), len(slopes))
- exercise: convergence
  function: cost_surface
  bug: The theta array is created from integers, so fractional intercepts and slopes are cut to whole numbers.
  line: 6
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        grid = np.zeros((len(intercepts), len(slopes)))
        theta = np.array([0, 0])
        for i in range(len(intercepts)):
            theta[0] = intercepts[i]
            for j in range(len(slopes)):
                theta[1] = slopes[j]
                grid[i, j] = np.sum((X @ theta - y) ** 2) / (2 * len(y))
        return grid
- exercise: convergence
  function: numerical_gradient
  bug: The same copy is raised and then lowered by only EPSILON, so the second point is theta itself and the estimate is about half the slope.
  line: 13
  code: |
    import numpy as np


    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        grad = []
        for j in range(len(theta)):
            probe = theta.copy()
            probe[j] += EPSILON
            high = f(probe)
            probe[j] -= EPSILON
            low = f(probe)
            grad.append((high - low) / (2 * EPSILON))
        return np.array(grad)
- exercise: convergence
  function: numerical_gradient
  bug: The nudge vector is made once and never cleared, so entry j moves all the earlier entries as well.
  line: 10
  code: |
    import numpy as np


    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        n = theta.size
        g = np.zeros(n)
        e_j = np.zeros(n)
        for j in range(n):
            e_j[j] = 1
            g[j] = (f(theta + EPSILON * e_j) - f(theta - EPSILON * e_j)) / (2 * EPSILON)
        return g
- exercise: convergence
  function: theta_converged
  bug: The square root is taken of each term inside the loop, which gives the sum of absolute differences and not the Euclidean distance.
  line: 9
  code: |
    import math

    import numpy as np


    def theta_converged(old, new, tolerance):
        moved = 0.0
        for before, after in zip(old, new):
            moved += math.sqrt((after - before) ** 2)
        if moved < tolerance:
            return True
        return False
- exercise: convergence
  function: theta_converged
  bug: Without brackets the power of one half is read as the power 1 and then a division by 2, so it compares half the squared distance.
  line: 7
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        delta = new - old
        sum_sq = (delta * delta).sum()
        distance = sum_sq ** 1 / 2
        return bool(distance < tolerance)
- exercise: convergence
  function: cost_converged
  bug: The two bounds are joined with or, so every finite change counts as converged.
  line: 7
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        upper_limit = old + tolerance
        lower_limit = old - tolerance
        if new < upper_limit or new > lower_limit:
            return True
        else:
            return False
- exercise: convergence
  function: minimize
  bug: The previous theta is set once before the loop, so convergence is judged by the distance from the start.
  line: 9
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return np.sqrt(np.sum((new - old) ** 2)) < tolerance


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        previous = theta.copy()
        taken = 0
        while taken < max_steps:
            theta = theta - alpha * gradient(theta)
            taken += 1
            if theta_converged(previous, theta, tolerance):
                break
        return theta, taken
- exercise: convergence
  function: minimize
  bug: The loop runs while not converged or under the limit, so it keeps stepping to max_steps after converging.
  line: 11
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return np.sqrt(np.sum((new - old) ** 2)) < tolerance


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        n_steps = 0
        finished = False
        while not finished or n_steps < max_steps:
            candidate = theta - alpha * gradient(theta)
            n_steps += 1
            finished = theta_converged(theta, candidate, tolerance) or n_steps >= max_steps
            theta = candidate
        return theta, n_steps
- exercise: convergence
  function: diagnose_rate
  bug: At i = 0 the previous cost wraps round to the last one, so any run that fell overall is called diverging.
  line: 12
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return abs(new - old) < tolerance


    def diagnose_rate(history, tolerance):
        for i in range(len(history)):
            if not np.isfinite(history[i]):
                return "diverging"
            if history[i] - history[i - 1] >= tolerance:
                return "diverging"
        if cost_converged(history[-2], history[-1], tolerance):
            return "converged"
        return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: The flag is overwritten on every step, so a rise is noticed only when it is the last step.
  line: 13
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return abs(new - old) < tolerance


    def diagnose_rate(history, tolerance):
        if not np.all(np.isfinite(history)):
            return "diverging"
        went_up = False
        for a, b in zip(history, history[1:]):
            went_up = b - a >= tolerance
        if went_up:
            status = "diverging"
        elif cost_converged(history[-2], history[-1], tolerance):
            status = "converged"
        else:
            status = "slow"
        return status
- exercise: convergence
  function: diagnose_rate
  bug: It calls any() on the changes before comparing, so a boolean is compared with the tolerance and any change at all counts as diverging.
  line: 8
  code: |
    import numpy as np


    def diagnose_rate(history: np.ndarray, tolerance: float) -> str:
        if not np.isfinite(history).all():
            return "diverging"
        changes = np.diff(history)
        if changes.any() >= tolerance:
            return "diverging"
        return "converged" if abs(changes[-1]) < tolerance else "slow"
- exercise: normal_equation
  function: add_intercept
  bug: The ones are joined to the flattened data and reshaped row by row, so they fill the first rows and not the first column.
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        m, n = X.shape
        ones = np.ones(m)
        joined = np.append(ones, X)
        return joined.reshape(m, n + 1)
- exercise: normal_equation
  function: add_intercept
  bug: A list plus a numpy row adds 1 to every entry and does not put a 1 in front, so the shape stays (m, n).
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        design = []
        for record in X:
            new_record = [1.0] + record
            design.append(new_record)
        return np.array(design)
- exercise: normal_equation
  function: add_intercept
  bug: The copy loop runs to n and not n + 1, so the last feature column is left as ones.
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        nrow, ncol = X.shape
        D = np.ones((nrow, ncol + 1))
        for c in range(1, ncol):
            D[:, c] = X[:, c - 1]
        return D
- exercise: normal_equation
  function: normal_equation
  bug: The inner loop fills only the upper triangle of X^T X and never mirrors it, so the wrong system is solved.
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
  bug: It fits each feature alone with the spreadsheet slope formula, which is wrong when the features are correlated.
  line: null
  code: |
    import numpy as np


    def normal_equation(X, y):
        coefs = []
        intercept = y.mean()
        for j in range(1, X.shape[1]):
            col = X[:, j]
            slope = np.sum((col - col.mean()) * (y - y.mean())) / np.sum((col - col.mean()) ** 2)
            coefs.append(slope)
            intercept -= slope * col.mean()
        return np.array([intercept] + coefs)
- exercise: normal_equation
  function: normal_equation
  bug: The matrix is inverted and then also handed to solve, so the inverse is undone and the result is X^T X times X^T y.
  line: 6
  code: |
    import numpy as np


    def normal_equation(X, y):
        Xt = np.transpose(X)
        lhs = np.linalg.inv(np.dot(Xt, X))
        rhs = np.dot(Xt, y)
        theta = np.linalg.solve(lhs, rhs)
        return theta
- exercise: normal_equation
  function: standardize
  bug: A constant column ends the loop with break, so every column after it stays zero.
  line: 9
  code: |
    import numpy as np


    def standardize(X):
        Z = np.zeros(X.shape)
        for j in range(X.shape[1]):
            feature = X[:, j]
            if feature.max() == feature.min():
                break
            Z[:, j] = (feature - feature.mean()) / feature.std()
        return Z
- exercise: normal_equation
  function: standardize
  bug: The finished columns are reshaped to (m, n) where they need transposing, so the values land in the wrong places.
  line: 11
  code: |
    import numpy as np


    def standardize(X):
        done = []
        for col in X.T:
            if len(set(col)) == 1:
                done.append(np.zeros(len(col)))
            else:
                done.append((col - np.mean(col)) / np.std(col))
        return np.array(done).reshape(X.shape)
- exercise: normal_equation
  function: standardize
  bug: A constant column is skipped in a copy of X, so it keeps its raw values and does not become zeros.
  line: 10
  code: |
    import numpy as np


    def standardize(X):
        scaled = X.copy()
        means = X.mean(axis=0)
        sds = X.std(axis=0)
        for k in range(len(means)):
            if sds[k] < 1e-12:
                continue
            scaled[:, k] = (X[:, k] - means[k]) / sds[k]
        return scaled
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: The total starts at 1, as it would for a product, so the sum of logs is too high by 1.
  line: 5
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        L = 1.0
        for row, actual in zip(X, y):
            z = (actual - row @ theta) / sigma
            L += -np.log(np.sqrt(2 * np.pi) * sigma) - z ** 2 / 2
        return L
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: The formula's second term is on its own line with no brackets, so it is a separate statement and only the constant is returned.
  line: 8
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = len(y)
        residuals = y - X @ theta
        ll = -m * np.log(np.sqrt(2 * np.pi) * sigma)
        - np.sum(residuals ** 2) / (2 * sigma ** 2)
        return ll
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: The constant already has the factor m and is then added once for each example, so it is counted m times too often.
  line: 8
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = X.shape[0]
        const = -m / 2 * np.log(2 * np.pi * sigma ** 2)
        misfit = (y - X @ theta) ** 2 / (2 * sigma ** 2)
        return float(np.sum(const - misfit))
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The prediction is not reset for each row, so each one includes all the earlier predictions.
  line: 6
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        w = theta.copy()
        guess = 0.0
        for i in range(len(X)):
            for j in range(len(w)):
                guess += w[j] * X[i][j]
            w = w - alpha * (guess - y[i]) * X[i]
        return w
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The error uses the running theta but each step is subtracted from the starting theta, so the earlier steps are lost.
  line: 9
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        current = theta
        for features, target in zip(X, y):
            miss = np.dot(features, current) - target
            adjustment = alpha * miss * features
            current = theta - adjustment
        return current
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The row is a view of X and is scaled in place, so the caller's X is changed.
  line: 9
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        t = np.array(theta)
        for i in range(X.shape[0]):
            step = X[i]
            err = step @ t - y[i]
            step *= alpha * err
            t -= step
        return t
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Taking the rows off the list with pop() goes from the last row to the first.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        queue = list(zip(X, y))
        while queue:
            row, label = queue.pop()
            error = row @ theta - label
            theta = theta - alpha * error * row
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The intercept is updated separately and then again in the loop over all columns, so it takes a double step.
  line: 10
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        coef = theta.copy()
        m, n = X.shape
        for i in range(m):
            e = X[i] @ coef - y[i]
            coef[0] = coef[0] - alpha * e
            for j in range(n):
                coef[j] = coef[j] - alpha * e * X[i, j]
        return coef
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: array_split evens out the batch sizes, so the batches are not batch_size rows followed by the remainder.
  line: 8
  code: |
    import math

    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        n_batches = math.ceil(len(y) / batch_size)
        groups = np.array_split(np.arange(len(y)), n_batches)
        for idx in groups:
            errs = X[idx] @ theta - y[idx]
            theta = theta - alpha * (X[idx].T @ errs) / len(idx)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The batch's end is capped at m - 1 although a slice excludes its end, so the last row is never used.
  line: 7
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = len(y)
        for first in range(0, m, batch_size):
            last = min(first + batch_size, m - 1)
            Xb = X[first:last]
            yb = y[first:last]
            if len(yb) > 0:
                theta = theta - alpha * Xb.T @ (Xb @ theta - yb) / len(yb)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The batch is closed when the zero-based index divides by batch_size, so the first batch has one row and the rest are shifted.
  line: 8
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        pending = []
        for i in range(len(y)):
            pending.append((X[i] @ theta - y[i]) * X[i])
            if i % batch_size == 0 or i == len(y) - 1:
                theta = theta - alpha * np.mean(pending, axis=0)
                pending = []
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Inside a batch the target is read from the full y with the batch's own index, so later batches use the first batch's targets.
  line: 9
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for start in range(0, len(X), batch_size):
            chunk = X[start:start + batch_size]
            total = np.zeros(len(theta))
            for k, row in enumerate(chunk):
                total += (row @ theta - y[k]) * row
            theta = theta - alpha * total / len(chunk)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The rate itself is divided by the batch length on every pass, so it shrinks from one batch to the next.
  line: 9
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        pos = 0
        while pos < len(y):
            xs = X[pos:pos + batch_size]
            ys = y[pos:pos + batch_size]
            alpha = alpha / len(ys)
            theta = theta - alpha * (xs.T @ (xs @ theta - ys))
            pos += batch_size
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: It runs a stochastic epoch on each batch at a smaller rate, so theta changes within a batch and no mean step is taken.
  line: 14
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for i in range(len(y)):
            error = X[i] @ theta - y[i]
            theta = theta - alpha * error * X[i]
        return theta


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for s in range(0, len(y), batch_size):
            part_X, part_y = X[s:s + batch_size], y[s:s + batch_size]
            theta = sgd_epoch(part_X, part_y, theta, alpha / len(part_y))
        return theta
- exercise: locally_weighted
  function: lwr_weights
  bug: The loop variable x hides the query, so each row is compared with itself and all weights are 1.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        weights = np.zeros(len(X))
        for i, x in enumerate(X):
            d = np.sum((X[i] - x) ** 2)
            weights[i] = np.exp(-d / (2 * tau ** 2))
        return weights
- exercise: locally_weighted
  function: lwr_weights
  bug: The distance is overwritten for each column, so only the last feature counts.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        m, n = X.shape
        w = []
        for i in range(m):
            dist2 = 0
            for j in range(1, n):
                dist2 = (X[i, j] - x[j]) ** 2
            w.append(np.exp(-dist2 / (2 * tau * tau)))
        return np.array(w)
- exercise: locally_weighted
  function: lwr_weights
  bug: The column of ones is dropped from X but the query loses its last entry, so features are compared with the wrong entries.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        feats = X[:, 1:]
        query = x[:-1]
        sq = np.square(feats - query).sum(axis=1)
        return np.exp(-0.5 * sq / tau ** 2)
- exercise: locally_weighted
  function: lwr_weights
  bug: The per-column bells are added where they should be multiplied, because the sum is outside the exponential.
  line: 7
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        offsets = X - x
        spread = 2 * tau ** 2
        closeness = np.exp(-offsets ** 2 / spread).sum(axis=1)
        return closeness
- exercise: locally_weighted
  function: lwr_weights
  bug: Rows further than three bandwidths away get a weight of exactly 0, which the formula does not do.
  line: 11
  code: |
    import math

    import numpy as np


    def lwr_weights(X, x, tau):
        result = []
        for example in X:
            r = math.dist(example, x)
            bell = math.exp(-r * r / (2 * tau * tau))
            result.append(bell if r <= 3 * tau else 0.0)
        return np.array(result)
- exercise: locally_weighted
  function: lwr_predict
  bug: Both X and y are multiplied by the weights before least squares, so the errors are weighted by the squares of the weights.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        Xw = X * w.reshape(-1, 1)
        yw = y * w
        theta = np.linalg.lstsq(Xw, yw, rcond=None)[0]
        return float(x @ theta)
- exercise: locally_weighted
  function: lwr_predict
  bug: The weights are put in W with a single index, which fills whole rows and not the diagonal.
  line: 14
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        m = len(y)
        weights = lwr_weights(X, x, tau)
        W = np.zeros((m, m))
        for i in range(m):
            W[i] = weights[i]
        theta = np.linalg.pinv(X.T @ W @ X) @ (X.T @ W @ y)
        return theta @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: The loop reuses the name x for each row, so the prediction is made at the last training row and not at the query.
  line: 14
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
        for x, target, wi in zip(X, y, w):
            A += wi * np.outer(x, x)
            b += wi * target * x
        theta = np.linalg.solve(A, b)
        return theta @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: It returns the local line's value at the nearest training row and not at the query.
  line: 14
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        W = np.diag(w)
        theta = np.linalg.solve(X.T @ W @ X, X.T @ W @ y)
        fitted = X @ theta
        return fitted[np.argmax(w)]
- exercise: locally_weighted
  function: lwr_predict
  bug: It keeps the better-weighted half of the rows and fits them with ordinary least squares, so the weights never enter the fit.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        local = w >= np.median(w)
        X_local = X[local]
        y_local = y[local]
        beta = np.linalg.solve(X_local.T @ X_local, X_local.T @ y_local)
        return np.dot(beta, x)
- exercise: locally_weighted
  function: lwr_predict
  bug: np.diag is applied a second time, which turns W back into a vector, and the matrix products raise a ValueError.
  line: 12
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        weights = np.diag(lwr_weights(X, x, tau))
        # weighted normal equation
        W = np.diag(weights)
        left = X.T @ W @ X
        right = X.T @ W @ y
        return np.linalg.solve(left, right) @ x
- exercise: model_fit
  function: polynomial_features
  bug: Each new column squares the previous one, so the powers are 1, 2, 4, 8 and not 1, 2, 3, 4.
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        cols = [np.ones(len(x))]
        term = x
        for _ in range(degree):
            cols.append(term)
            term = term * term
        return np.column_stack(cols)
- exercise: model_fit
  function: polynomial_features
  bug: One array is multiplied in place and appended each time, so every column ends up as the same highest power.
  line: 8
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        power = np.ones(len(x))
        columns = [power]
        for d in range(degree):
            power *= x
            columns.append(power)
        return np.array(columns).T
- exercise: model_fit
  function: polynomial_features
  bug: It always fills column 1 with x, which raises an IndexError for degree 0.
  line: 7
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        table = np.empty((len(x), degree + 1))
        table[:, 0] = 1
        table[:, 1] = x
        for p in range(2, degree + 1):
            table[:, p] = x ** p
        return table
- exercise: model_fit
  function: fit_polynomial
  bug: It sorts polyfit's coefficients by value in order to reverse them, so they no longer match their powers.
  line: 7
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        highest_first = np.polyfit(x, y, degree)
        # constant term has to come first
        theta = sorted(highest_first, reverse=True)
        return np.array(theta)
- exercise: model_fit
  function: fit_polynomial
  bug: The inputs are sorted but the targets are not, so the pairs no longer match.
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        xs = np.sort(x)
        P = polynomial_features(xs, degree)
        coeffs, *_ = np.linalg.lstsq(P, y, rcond=None)
        return coeffs
- exercise: model_fit
  function: polynomial_cost
  bug: Horner's rule is run over theta from the constant term, so the coefficients are used highest power first.
  line: 6
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        y_hat = np.zeros(len(x))
        for c in theta:
            y_hat = y_hat * x + c
        return np.sum((y_hat - y) ** 2) / (2 * len(x))
- exercise: model_fit
  function: polynomial_cost
  bug: It refits the polynomial on the given data and ignores the values in theta.
  line: 15
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        deg = len(theta) - 1
        model = fit_polynomial(x, y, deg)
        gap = polynomial_features(x, deg) @ model - y
        return gap @ gap / (2 * len(y))
- exercise: model_fit
  function: choose_degree
  bug: Each cost is compared with the previous degree's cost and not the best so far, so it returns the last degree that improved on its neighbour.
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
        winner = degrees[0]
        to_beat = float("inf")
        for d in degrees:
            score = polynomial_cost(x_val, y_val, fit_polynomial(x_train, y_train, d))
            if score < to_beat:
                winner = d
            to_beat = score
        return winner
- exercise: model_fit
  function: choose_degree
  bug: The pairs have the degree first, so min picks the smallest degree whatever its cost.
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
        results = {}
        for deg in degrees:
            th = fit_polynomial(x_train, y_train, deg)
            results[deg] = polynomial_cost(x_val, y_val, th)
        best_degree, best_cost = min(results.items())
        return best_degree
- exercise: model_fit
  function: learning_curve
  bug: Both result names refer to one array, so the validation costs overwrite the training costs.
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
        train_costs = val_costs = np.zeros(len(sizes))
        for i, s in enumerate(sizes):
            theta = fit_polynomial(x_train[:s], y_train[:s], degree)
            train_costs[i] = polynomial_cost(x_train[:s], y_train[:s], theta)
            val_costs[i] = polynomial_cost(x_val, y_val, theta)
        return train_costs, val_costs
- exercise: model_fit
  function: learning_curve
  bug: The training arrays are overwritten by their slices, so they can never grow past the first size.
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
        tr, va = [], []
        for size in sizes:
            x_train, y_train = x_train[:size], y_train[:size]
            fit = fit_polynomial(x_train, y_train, degree)
            tr.append(polynomial_cost(x_train, y_train, fit))
            va.append(polynomial_cost(x_val, y_val, fit))
        return np.array(tr), np.array(va)
- exercise: model_fit
  function: learning_curve
  bug: It fits on the last s examples and not the first, and it scores on only s of the validation examples.
  line: null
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
        rows = []
        for s in sizes:
            xs, ys = x_train[-s:], y_train[-s:]
            theta = fit_polynomial(xs, ys, degree)
            rows.append([polynomial_cost(xs, ys, theta), polynomial_cost(x_val[:s], y_val[:s], theta)])
        rows = np.array(rows)
        return rows[:, 0], rows[:, 1]
- exercise: logistic_regression
  function: sigmoid
  bug: For negative scores the stable form still uses exp(-z), so it returns g(-z), which is above one half.
  line: 7
  code: |
    import numpy as np


    def sigmoid(z):
        z = np.asarray(z, dtype=float)
        pos = 1 / (1 + np.exp(-z))
        neg = np.exp(-z) / (1 + np.exp(-z))
        return np.where(z >= 0, pos, neg)[()]
- exercise: logistic_regression
  function: sigmoid
  bug: The entries are computed from the flattened array and never put back in shape, so a table comes back as a vector.
  line: 12
  code: |
    import math

    import numpy as np


    def sigmoid(z):
        if np.isscalar(z):
            return 1 / (1 + math.exp(-z))
        probs = []
        for value in z.flatten():
            probs.append(1 / (1 + math.exp(-value)))
        return np.array(probs)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: The bracket is misplaced, so the second factor is the sigmoid of 1 - z and not 1 minus the sigmoid.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def sigmoid_derivative(z):
        p = sigmoid(z)
        q = sigmoid(1 - z)
        return p * q
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Only the exponential is squared in the denominator, and not the whole of 1 + e^(-z).
  line: 6
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        top = np.exp(-z)
        bottom = 1 + top ** 2
        slope = top / bottom
        return slope
- exercise: logistic_regression
  function: log_likelihood
  bug: The label 0 term sits outside any else, so log(1 - h) is added for the positive examples too.
  line: 14
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        ll = 0.0
        for row, passed in zip(X, y):
            h = sigmoid(row @ theta)
            if passed == 1:
                ll += np.log(h)
            ll += np.log(1 - h)
        return ll
- exercise: logistic_regression
  function: log_likelihood
  bug: The labels are turned into integers and used as positions and not as a mask, so it picks only h[0] and h[1].
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        is_one = y.astype(int)
        ones_part = np.log(h[is_one]).sum()
        zeros_part = np.log(1 - h[np.logical_not(is_one)]).sum()
        return ones_part + zeros_part
- exercise: logistic_regression
  function: logistic_cost
  bug: It averages the two classes' mean losses, which is not the mean over all examples unless the classes are equal in size.
  line: 12
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_cost(X, y, theta):
        prob = sigmoid(X @ theta)
        loss_yes = -np.log(prob[y == 1])
        loss_no = -np.log(1 - prob[y == 0])
        return (loss_yes.mean() + loss_no.mean()) / 2
- exercise: logistic_regression
  function: logistic_gradient
  bug: The probabilities are rounded to classes before the error is taken, so correctly classified rows add nothing.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        m, n = X.shape
        predicted = np.round(sigmoid(X @ theta))
        grad = np.zeros(n)
        for j in range(n):
            grad[j] = np.sum((predicted - y) * X[:, j]) / m
        return grad
- exercise: logistic_regression
  function: logistic_gradient
  bug: The sigmoid is applied to each product before summing, so h is a sum of sigmoids and not the sigmoid of the score.
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        contributions = []
        for xi, yi in zip(X, y):
            h = sum(sigmoid(xi * theta))
            contributions.append((h - yi) * xi)
        return np.mean(contributions, axis=0)
- exercise: logistic_regression
  function: fit_logistic
  bug: The probabilities are computed once before the loop, so every step uses the starting gradient.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def fit_logistic(X, y, theta, alpha, steps):
        weights = theta.copy()
        h = sigmoid(X @ weights)
        for epoch in range(steps):
            grad = X.T @ (h - y) / len(y)
            weights = weights - alpha * grad
        return weights
- exercise: logistic_regression
  function: fit_logistic
  bug: The list of thetas includes the start, so position steps - 1 is one step short of the end.
  line: 18
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        h = sigmoid(X @ theta)
        return X.T @ (h - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        versions = [theta]
        for k in range(steps):
            latest = versions[k]
            versions.append(latest - alpha * logistic_gradient(X, y, latest))
        return versions[steps - 1]
- exercise: logistic_regression
  function: classify
  bug: Scores of 0 or more are set to 1 only after the negative ones were set to 0, so every row becomes class 1.
  line: 7
  code: |
    import numpy as np


    def classify(X, theta):
        flags = X @ theta
        flags[flags < 0] = 0
        flags[flags >= 0] = 1
        return flags.astype(int)
- exercise: perceptron
  function: Perceptron
  bug: In fit, testing a given starting theta with `not` raises a ValueError, because it is an array.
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
                for row, label in zip(X, y):
                    guess = 1 if row @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (label - guess) * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, the zip is made once and used up by the first epoch, so the later epochs do nothing.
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
            for epoch in range(self.epochs):
                for features, answer in examples:
                    out = int(np.dot(features, self.theta) >= 0)
                    self.theta += self.alpha * (answer - out) * features
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, the row counter is not reset for each epoch, so only one pass is made.
  line: 18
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
                self.theta = np.zeros(n)
            rounds = 0
            i = 0
            while rounds < self.epochs:
                while i < m:
                    h = self.predict(X[i:i + 1])[0]
                    self.theta = self.theta + self.alpha * (y[i] - h) * X[i]
                    i += 1
                rounds += 1
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, a correct prediction breaks out of the epoch where it should go on to the next row.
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
                for i in range(len(X)):
                    decision = 1 if X[i] @ self.theta >= 0 else 0
                    if decision == y[i]:
                        break
                    self.theta = self.theta + self.alpha * (y[i] - decision) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, the updates go to a local array while predict keeps using the starting self.theta.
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
            w = self.theta.copy()
            for _ in range(self.epochs):
                for k in range(len(y)):
                    y_hat = self.predict(X[[k]])[0]
                    w += self.alpha * (y[k] - y_hat) * X[k]
            self.theta = w
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, the early stop looks only at the last row's error, so training ends while other rows are still wrong.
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
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for xi, yi in zip(X, y):
                    error = yi - (1 if xi @ self.theta >= 0 else 0)
                    self.theta = self.theta + self.alpha * error * xi
                if error == 0:
                    break
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, the conditional expression has no brackets, so for a negative score the bracket is 0 and missed ones are never corrected.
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
            for n_pass in range(self.epochs):
                for i, row in enumerate(X):
                    score = row.dot(self.theta)
                    bracket = y[i] - 1 if score >= 0 else 0
                    self.theta = self.theta + self.alpha * bracket * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, the loops are nested the wrong way, so each row is repeated for all the epochs before the next is seen.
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
            for case, outcome in zip(X, y):
                for repeat in range(self.epochs):
                    fired = float(case @ self.theta >= 0)
                    self.theta = self.theta + self.alpha * (outcome - fired) * case
            return self
- exercise: perceptron
  function: Perceptron
  bug: In predict, the threshold is tested after every column and the 1 is never taken back, so any partial score of 0 or more gives class 1.
  line: 16
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            labels = np.zeros(len(X), dtype=int)
            for i in range(len(X)):
                score = 0
                for j in range(len(self.theta)):
                    score += X[i, j] * self.theta[j]
                    if score >= 0:
                        labels[i] = 1
            return labels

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
  bug: In predict, the scores are cut to whole numbers first, so scores between -1 and 0 become 0 and predict 1.
  line: 11
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = np.zeros(X.shape[0], dtype=int)
            for r, row in enumerate(X):
                scores[r] = np.dot(row, self.theta)
            return np.where(scores >= 0, 1, 0)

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
  bug: predict thresholds the raw score at 0.5, and fit always restarts from zeros even when a starting theta was given.
  line: null
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            activation = X @ self.theta
            return np.array([1 if a >= 0.5 else 0 for a in activation])

        def fit(self, X, y):
            self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for i in range(len(y)):
                    p = self.predict(X[i].reshape(1, -1))[0]
                    self.theta += self.alpha * (y[i] - p) * X[i]
            return self
- exercise: tumour_classifier
  function: fit_predict
  bug: The distances are sorted before argsort, so the neighbours are always the first five training rows.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        K = 5
        diagnoses = []
        for patient in X_test:
            dists = np.sqrt(((X_train - patient) ** 2).sum(axis=1))
            dists.sort()
            closest = np.argsort(dists)[:K]
            diagnoses.append(1 if y_train[closest].sum() > K / 2 else 0)
        return np.array(diagnoses)
- exercise: tumour_classifier
  function: fit_predict
  bug: The list of distances is not cleared between test rows, so later rows vote with the neighbours of earlier ones.
  line: 6
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        answers = []
        pairs = []
        for t in X_test:
            d = np.sum((X_train - t) ** 2, axis=1)
            pairs.extend(zip(d.tolist(), y_train.tolist()))
            pairs = sorted(pairs)[:7]
            votes = [label for _, label in pairs]
            answers.append(int(sum(votes) >= 4))
        return np.array(answers)
- exercise: tumour_classifier
  function: fit_predict
  bug: The slice is on the wrong side, so all but the k nearest rows vote and the majority class always wins.
  line: 11
  code: |
    from collections import Counter

    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k = 9
        out = np.zeros(len(X_test))
        for i in range(len(X_test)):
            ranking = np.argsort(np.linalg.norm(X_train - X_test[i], axis=1))
            neighbours = ranking[k:]
            out[i] = Counter(y_train[neighbours]).most_common(1)[0][0]
        return out
- exercise: tumour_classifier
  function: fit_predict
  bug: It takes the vote count from most_common and not the label, so the predictions are 3, 4 or 5.
  line: 8
  code: |
    from collections import Counter

    import numpy as np


    def vote(labels):
        tally = Counter(labels)
        return tally.most_common(1)[0][1]


    def fit_predict(X_train, y_train, X_test):
        preds = []
        for sample in X_test:
            order = np.argsort(((X_train - sample) ** 2).sum(axis=1))
            preds.append(vote(y_train[order[:5]]))
        return np.array(preds)
- exercise: tumour_classifier
  function: fit_predict
  bug: The training mean and deviation are taken after X_train was standardized, so they are 0 and 1 and the test rows stay raw.
  line: 6
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        X_train = (X_train - X_train.mean(axis=0)) / X_train.std(axis=0)
        X_test = (X_test - X_train.mean(axis=0)) / X_train.std(axis=0)
        A = np.c_[np.ones(len(X_train)), X_train]
        B = np.c_[np.ones(len(X_test)), X_test]
        theta = np.zeros(A.shape[1])
        for _ in range(500):
            h = 1 / (1 + np.exp(-A @ theta))
            theta -= 0.1 * A.T @ (h - y_train) / len(A)
        return (B @ theta >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: The ones go in front for training but at the end for testing, so every parameter meets the wrong column.
  line: 6
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        train = np.hstack([np.ones((len(X_train), 1)), X_train])
        test = np.hstack([X_test, np.ones((len(X_test), 1))])
        w = np.zeros(train.shape[1])
        for it in range(3000):
            p = 1 / (1 + np.exp(-(train @ w)))
            w = w - 0.05 * train.T @ (p - y_train) / len(y_train)
        risk = 1 / (1 + np.exp(-(test @ w)))
        return np.where(risk >= 0.5, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: Both class totals are the same array, so the two centroids are built from the sum of all the rows.
  line: 5
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        totals = [np.zeros(X_train.shape[1])] * 2
        counts = [0, 0]
        for row, label in zip(X_train, y_train):
            totals[int(label)] += row
            counts[int(label)] += 1
        centre0 = totals[0] / counts[0]
        centre1 = totals[1] / counts[1]
        d0 = ((X_test - centre0) ** 2).sum(axis=1)
        d1 = ((X_test - centre1) ** 2).sum(axis=1)
        return (d1 < d0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: The loop counts the test rows but reads the training rows, so it classifies the wrong tumours.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        benign = X_train[y_train == 0].mean(axis=0)
        malignant = X_train[y_train == 1].mean(axis=0)
        result = []
        for i in range(len(X_test)):
            case = X_train[i]
            if np.sum((case - benign) ** 2) <= np.sum((case - malignant) ** 2):
                result.append(0)
            else:
                result.append(1)
        return np.array(result)
- exercise: tumour_classifier
  function: fit_predict
  bug: The training rows are shuffled but their labels are not, so the centroids are learned from random labels.
  line: 6
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        rng = np.random.default_rng(42)
        data = rng.permutation(X_train)
        profiles = np.array([data[y_train == c].mean(axis=0) for c in (0, 1)])
        predictions = []
        for row in X_test:
            predictions.append(np.argmin(((profiles - row) ** 2).sum(axis=1)))
        return np.array(predictions)
- exercise: tumour_classifier
  function: fit_predict
  bug: The cut-off is the median of the test scores, so half of the test rows are always called 1, even when all are of one class.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        avg0 = X_train[y_train == 0].mean(axis=0)
        avg1 = X_train[y_train == 1].mean(axis=0)
        importance = avg1 - avg0
        scorecard = X_test @ importance
        cutoff = np.median(scorecard)
        return (scorecard > cutoff).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: It uses a traffic-light rule that high scores mean class 1, which fails when columns are reversed or the labels swapped.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        normal_level = X_train.mean(axis=0)
        verdicts = []
        for biopsy in X_test:
            red_flags = 0
            for score, level in zip(biopsy, normal_level):
                if score > level:
                    red_flags += 1
            verdicts.append(1 if red_flags >= 4 else 0)
        return np.array(verdicts)
- exercise: clustering
  function: assign_clusters
  bug: The best distance is not reset for each row, so a row changes cluster only if it beats every earlier row's distance.
  line: 6
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        segment = np.zeros(len(X), dtype=int)
        shortest = np.inf
        for i, customer in enumerate(X):
            for j, centre in enumerate(centroids):
                d = np.sum((customer - centre) ** 2)
                if d < shortest:
                    shortest = d
                    segment[i] = j
        return segment
- exercise: clustering
  function: assign_clusters
  bug: The best distance is never updated, so it picks the last centroid that is nearer than centroid 0.
  line: 11
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        labels = []
        for p in X:
            best = 0
            best_d = np.linalg.norm(p - centroids[0])
            for j in range(1, len(centroids)):
                if np.linalg.norm(p - centroids[j]) < best_d:
                    best = j
            labels.append(best)
        return np.array(labels)
- exercise: clustering
  function: assign_clusters
  bug: Centroid numbers are stored under their distance as the key, so on a tie the highest number overwrites the lowest.
  line: 9
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        groups = []
        for point in X:
            by_distance = {}
            for number, c in enumerate(centroids):
                by_distance[float(((point - c) ** 2).sum())] = number
            groups.append(by_distance[min(by_distance)])
        return np.array(groups)
- exercise: clustering
  function: assign_clusters
  bug: The (k, m) table of distances is reshaped to (m, k) where it needs transposing, so distances belong to the wrong rows.
  line: 7
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        m, k = len(X), len(centroids)
        per_centroid = [np.sum((X - c) ** 2, axis=1) for c in centroids]
        D = np.array(per_centroid).reshape(m, k)
        return D.argmin(axis=1)
- exercise: clustering
  function: update_centroids
  bug: The sums start from the old centroids and not from zero, so each old centroid is added to its members' total.
  line: 5
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        sums = centroids.copy()
        sizes = np.zeros(len(centroids))
        for row, c in zip(X, clusters):
            sums[c] += row
            sizes[c] += 1
        for j in range(len(centroids)):
            sums[j] = sums[j] / sizes[j] if sizes[j] > 0 else centroids[j]
        return sums
- exercise: clustering
  function: update_centroids
  bug: It tests the length of the tuple from np.where, which is always 1, so an empty cluster becomes NaN.
  line: 8
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        moved = []
        for j in range(centroids.shape[0]):
            members = np.where(clusters == j)
            if len(members) == 0:
                moved.append(centroids[j])
            else:
                moved.append(X[members].mean(axis=0))
        return np.array(moved)
- exercise: clustering
  function: update_centroids
  bug: Adding with a repeated fancy index keeps only one row for each cluster, so the totals are wrong.
  line: 7
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        k = len(centroids)
        totals = np.zeros_like(centroids)
        totals[clusters] += X
        counts = np.bincount(clusters, minlength=k)
        used = counts > 0
        new = centroids.copy()
        new[used] = totals[used] / counts[used].reshape(-1, 1)
        return new
- exercise: clustering
  function: update_centroids
  bug: The means are written at their position among the clusters that occur, so after an empty cluster they go to the wrong rows.
  line: 8
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        result = np.array(centroids)
        for pos, cluster_id in enumerate(np.unique(clusters)):
            rows = X[clusters == cluster_id]
            result[pos] = np.mean(rows, axis=0)
        return result
- exercise: clustering
  function: kmeans
  bug: It stops as soon as any one coordinate is unchanged, and not when all are.
  line: 23
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        nearest = []
        for row in X:
            nearest.append(np.argmin(np.sum((centroids - row) ** 2, axis=1)))
        return np.array(nearest)


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        for step in range(steps):
            labels = assign_clusters(X, centroids)
            newer = update_centroids(X, labels, centroids)
            settled = (newer == centroids).any()
            centroids = newer
            if settled:
                break
        return centroids, assign_clusters(X, centroids)
- exercise: clustering
  function: kmeans
  bug: The centroids are replaced before the comparison, so they always equal themselves and it stops after one step.
  line: 24
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        nearest = []
        for row in X:
            nearest.append(np.argmin(np.sum((centroids - row) ** 2, axis=1)))
        return np.array(nearest)


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        for _ in range(steps):
            membership = assign_clusters(X, centroids)
            new_centroids = update_centroids(X, membership, centroids)
            centroids = new_centroids
            if np.allclose(centroids, new_centroids):
                break
        membership = assign_clusters(X, centroids)
        return centroids, membership
- exercise: clustering
  function: kmeans
  bug: The final assignment uses the starting centroids, so the clusters do not agree with the centroids returned.
  line: 25
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        nearest = []
        for row in X:
            nearest.append(np.argmin(np.sum((centroids - row) ** 2, axis=1)))
        return np.array(nearest)


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        mu = centroids.copy()
        remaining = steps
        while remaining > 0:
            mu = update_centroids(X, assign_clusters(X, mu), mu)
            remaining -= 1
        final_clusters = assign_clusters(X, centroids)
        return mu, final_clusters
- exercise: cocktail_party
  function: whiten
  bug: The loop takes the rows of the SVD's first result as directions, when the directions are its columns.
  line: 9
  code: |
    import numpy as np


    def whiten(X):
        centred = X - np.mean(X, axis=0)
        C = centred.T @ centred / len(X)
        directions, spreads, _ = np.linalg.svd(C)
        channels = []
        for d, s in zip(directions, spreads):
            channels.append(centred @ d / np.sqrt(s))
        return np.column_stack(channels)
- exercise: cocktail_party
  function: whiten
  bug: The projected columns are divided by the microphones' own standard deviations and not by those along the directions.
  line: 10
  code: |
    import numpy as np


    def whiten(X):
        m = X.shape[0]
        Xc = X - X.mean(axis=0)
        cov = (Xc.T @ Xc) / m
        U, S, Vt = np.linalg.svd(cov)
        turned = Xc @ U
        variances = np.diag(cov)
        return turned / np.sqrt(variances)
- exercise: cocktail_party
  function: whiten
  bug: The reciprocal is taken of the whole diagonal matrix, so its zeros become infinities.
  line: 7
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        U, D, _ = np.linalg.svd(Xc.T @ Xc / len(Xc))
        D_inv_half = 1 / np.sqrt(np.diag(D))
        Z = Xc @ U @ D_inv_half
        return Z
- exercise: cocktail_party
  function: whiten
  bug: The projection overwrites the centred table column by column, so later columns are projected from data that is already changed.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        sound = X - X.mean(axis=0)
        m, n = sound.shape
        dirs, var, _ = np.linalg.svd(sound.T @ sound / m)
        Z = sound
        for j in range(n):
            Z[:, j] = sound @ dirs[:, j] / np.sqrt(var[j])
        return Z
- exercise: cocktail_party
  function: whiten
  bug: The eigenvalues are sorted from high to low but their vectors are not, so each direction is scaled by another's variance.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = np.cov(Xc, rowvar=False, bias=True)
        vals, vecs = np.linalg.eigh(C)
        vals = np.sort(vals)[::-1]
        return (Xc @ vecs) / vals ** 0.5
- exercise: cocktail_party
  function: whiten
  bug: It uses the correlation matrix in place of the covariance, and it projects X without centring it.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        C = np.corrcoef(X.T)
        directions, spreads, _ = np.linalg.svd(C)
        projected = X @ directions
        white = projected / np.sqrt(spreads)
        return white
- exercise: cocktail_party
  function: unmix
  bug: Q is overwritten for each sample and not added to, so only the last sample decides the turn.
  line: 17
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
            weight = z @ z
            Q = weight * np.outer(z, z) / m
        turn, _, _ = np.linalg.svd(Q)
        return Z @ turn
- exercise: cocktail_party
  function: unmix
  bug: The weights are the squared lengths of the raw recordings and not of the whitened rows.
  line: 13
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = Xc.T @ Xc / len(X)
        directions, spreads, _ = np.linalg.svd(C)
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        white = whiten(X)
        loudness = np.array([sum(v * v for v in sample) for sample in X])
        Q = (white * loudness[:, None]).T @ white / len(white)
        axes = np.linalg.svd(Q)[0]
        voices = white @ axes
        return voices
- exercise: cocktail_party
  function: unmix
  bug: The inner loop fills only the lower triangle of Q, so the SVD is of a matrix that is not symmetric.
  line: 17
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = Xc.T @ Xc / len(X)
        directions, spreads, _ = np.linalg.svd(C)
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        n = Z.shape[1]
        len2 = (Z ** 2).sum(axis=1)
        Q = np.zeros((n, n))
        for a in range(n):
            for b in range(a + 1):
                Q[a, b] = np.mean(len2 * Z[:, a] * Z[:, b])
        U, s, Vh = np.linalg.svd(Q)
        return Z @ U
- exercise: cocktail_party
  function: unmix
  bug: Z is replaced by its weighted version, so the voices returned are multiplied by each sample's length.
  line: 14
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = Xc.T @ Xc / len(X)
        directions, spreads, _ = np.linalg.svd(C)
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        lengths = np.linalg.norm(Z, axis=1, keepdims=True)
        Z = Z * lengths
        Q = Z.T @ Z / Z.shape[0]
        directions, spreads, _ = np.linalg.svd(Q)
        return Z @ directions
- exercise: cocktail_party
  function: unmix
  bug: The squared length is a running total that is never reset, so each sample is weighted by all those before it.
  line: 14
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = Xc.T @ Xc / len(X)
        directions, spreads, _ = np.linalg.svd(C)
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        terms = []
        sq_len = 0
        for moment in Z:
            for entry in moment:
                sq_len += entry ** 2
            terms.append(sq_len * np.outer(moment, moment))
        Q = np.mean(terms, axis=0)
        rotation, _, _ = np.linalg.svd(Q)
        return np.dot(Z, rotation)
