# Model-written wrong answers. Diagnosis was mended after each batch of these, so they flatter it.
# `line`, where given, is the faulty line, counted in `code`, or null where there is no single one.
- exercise: linear_regression
  function: predict
  bug: The running total is set to zero once, outside the row loop, so each prediction includes all earlier ones.
  code: |
    import numpy as np


    def predict(X, theta):
        preds = []
        total = 0
        for row in X:
            for j in range(len(theta)):
                total += row[j] * theta[j]
            preds.append(total)
        return np.array(preds)
- exercise: linear_regression
  function: predict
  bug: Hard-codes intercept plus slope times size, ignoring any further columns.
  code: |
    import numpy as np


    def predict(X, theta):
        b = theta[0]
        slope = theta[1]
        size = X[:, 1]
        return slope * size + b
- exercise: linear_regression
  function: predict
  bug: Adds theta[0] on top of X @ theta, so the intercept is counted twice.
  code: |
    import numpy as np


    def predict(X, theta):
        # y = wx + b
        bias = theta[0]
        return np.dot(X, theta) + bias
- exercise: linear_regression
  function: predict
  bug: Reads the subscript of x_j as a power and raises feature j to the power j.
  code: |
    import numpy as np


    def predict(X, theta):
        m, n = X.shape
        h = np.zeros(m)
        for j in range(n):
            h = h + theta[j] * X[:, j] ** j
        return h
- exercise: linear_regression
  function: compute_cost
  bug: Types =+ for +=, so only the last example's squared error survives.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(y)
        sse = 0.0
        for i in range(m):
            guess = np.dot(X[i], theta)
            sse =+ (guess - y[i]) ** 2
        return sse / (2 * m)
- exercise: linear_regression
  function: compute_cost
  bug: A misplaced bracket squares only the target rather than the error.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = X.shape[0]
        J = np.sum((X @ theta - y ** 2)) / (2 * m)
        return float(J)
- exercise: linear_regression
  function: compute_cost
  bug: Uses the norm of the errors without squaring it.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        residuals = X.dot(theta) - y
        return np.linalg.norm(residuals) / (2 * len(residuals))
- exercise: linear_regression
  function: compute_cost
  bug: Takes m from X.size, so divides by 2mn.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = X.size
        diff = np.matmul(X, theta) - y
        return (diff @ diff) / (2 * m)
- exercise: linear_regression
  function: compute_cost
  bug: The loop starts at 1 as in the formula and skips the first example, and the result is rounded to three decimals.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(X)
        s = 0
        for i in range(1, m):
            h = sum(X[i] * theta)
            s = s + (h - y[i]) ** 2
        return round(s / (2 * m), 3)
- exercise: linear_regression
  function: gradient_step
  bug: The return is indented inside the loop over parameters, so only theta[0] is updated.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        err = X @ theta - y
        new_theta = theta.copy()
        for j in range(n):
            slope = np.sum(err * X[:, j]) / m
            new_theta[j] = theta[j] - alpha * slope
            return new_theta
- exercise: linear_regression
  function: gradient_step
  bug: Multiplies the mean error by the mean of each column instead of averaging their products.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        avg_error = np.mean(X @ theta - y)
        avg_x = np.mean(X, axis=0)
        return theta - alpha * avg_error * avg_x
- exercise: linear_regression
  function: gradient_step
  bug: np.sum has no axis, so every parameter moves by the total of all the slopes.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m = len(y)
        e = X @ theta - y
        grad = np.sum(X.T * e) / m
        return theta - alpha * grad
- exercise: linear_regression
  function: gradient_step
  bug: The new array starts as zeros and the step is subtracted from that, so the old theta is lost.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m = len(y)
        temp = np.zeros(len(theta))
        for j in range(len(theta)):
            d = 0
            for i in range(m):
                d += (np.dot(theta, X[i]) - y[i]) * X[i][j]
            temp[j] -= alpha * d / m
        return temp
- exercise: linear_regression
  function: gradient_step
  bug: The intercept's step lacks alpha, and every other slope uses column 1 rather than column j.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        errors = X.dot(theta) - y
        out = [theta[0] - errors.mean()]
        for j in range(1, len(theta)):
            out.append(theta[j] - alpha * (errors * X[:, 1]).mean())
        return np.array(out)
- exercise: linear_regression
  function: gradient_step
  bug: Uses the squared errors in the gradient, copied from the cost.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m = X.shape[0]
        errors = (X @ theta - y) ** 2
        gradient = (1 / m) * X.T @ errors
        return theta - alpha * gradient
- exercise: linear_regression
  function: gradient_descent
  bug: The errors are computed once before the loop, so every step uses the starting gradient.
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        m = len(y)
        history = np.zeros(steps)
        error = X @ theta - y
        for k in range(steps):
            theta = theta - alpha / m * (X.T @ error)
            history[k] = np.sum((X @ theta - y) ** 2) / (2 * m)
        return theta, history
- exercise: linear_regression
  function: gradient_descent
  bug: The history list is a module-level variable, so it keeps the costs of earlier calls.
  code: |
    import numpy as np


    costs = []


    def J(X, y, t):
        return np.mean((X @ t - y) ** 2) / 2


    def gradient_descent(X, y, theta, alpha, steps):
        for _ in range(steps):
            theta = theta - alpha * X.T @ (X @ theta - y) / len(y)
            costs.append(J(X, y, theta))
        return theta, np.array(costs)
- exercise: linear_regression
  function: gradient_descent
  bug: Does not pass alpha to its helper, which uses a default of 0.01, and discards the result of np.append so the history is empty.
  code: |
    import numpy as np


    def one_step(X, y, theta, lr=0.01):
        return theta - lr * (X.T @ (X @ theta - y)) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        hist = np.array([])
        for s in range(steps):
            theta = one_step(X, y, theta)
            np.append(hist, ((X @ theta - y) ** 2).mean() / 2)
        return theta, hist
- exercise: logistic_regression
  function: sigmoid
  bug: Missing brackets give 1/1 + exp(-z).
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / 1 + np.exp(-z)
- exercise: logistic_regression
  function: sigmoid
  bug: Multiplies e by -z instead of raising it to that power.
  code: |
    import numpy as np


    def sigmoid(z):
        denominator = 1 + np.e * (-z)
        return 1 / denominator
- exercise: logistic_regression
  function: sigmoid
  bug: Loops over the flattened input and never restores the shape, so numbers and matrices come back as vectors.
  code: |
    import math
    import numpy as np


    def sigmoid(z):
        answer = []
        for v in np.array(z).flatten():
            answer.append(1 / (1 + math.exp(-v)))
        return np.array(answer)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: The denominator of the quotient form is not squared.
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        top = np.exp(-z)
        bottom = 1 + np.exp(-z)
        return top / bottom
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Computes g(z) * g(1 - z) instead of g(z) * (1 - g(z)).
  code: |
    import numpy as np


    def g(z):
        return 1 / (1 + np.exp(-z))


    def sigmoid_derivative(z):
        return g(z) * g(1 - z)
- exercise: logistic_regression
  function: log_likelihood
  bug: Writes 1 - log(h) for log(1 - h).
  code: |
    import numpy as np


    def log_likelihood(X, y, theta):
        h = 1 / (1 + np.exp(-(X @ theta)))
        return np.sum(y * np.log(h) + (1 - y) * (1 - np.log(h)))
- exercise: logistic_regression
  function: log_likelihood
  bug: Adds up the probabilities of the true labels and takes one log at the end.
  code: |
    import math
    import numpy as np


    def log_likelihood(X, y, theta):
        total = 0
        for xi, yi in zip(X, y):
            h = 1 / (1 + math.exp(-np.dot(xi, theta)))
            total += h ** yi * (1 - h) ** (1 - yi)
        return math.log(total)
- exercise: logistic_regression
  function: log_likelihood
  bug: Picks the branch by the predicted class rather than by the true label.
  code: |
    import numpy as np


    def log_likelihood(X, y, theta):
        ll = 0.0
        for i in range(len(y)):
            p = 1 / (1 + np.exp(-X[i].dot(theta)))
            if p >= 0.5:
                ll += np.log(p)
            else:
                ll += np.log(1 - p)
        return ll
- exercise: logistic_regression
  function: logistic_cost
  bug: The leading minus applies only to the y = 1 term.
  code: |
    import numpy as np


    def logistic_cost(X, y, theta):
        m = len(y)
        h = 1 / (1 + np.exp(-X @ theta))
        cost = -y @ np.log(h) + (1 - y) @ np.log(1 - h)
        return cost / m
- exercise: logistic_regression
  function: logistic_cost
  bug: Divides by 2m as in linear regression, and clips the probabilities to between 0.1 and 0.9.
  code: |
    import numpy as np


    def logistic_cost(X, y, theta):
        p = 1 / (1 + np.exp(-np.dot(X, theta)))
        p = np.clip(p, 0.1, 0.9)  # avoid log(0)
        ll = np.sum(y * np.log(p) + (1 - y) * np.log(1 - p))
        return -ll / (2 * len(y))
- exercise: logistic_regression
  function: logistic_gradient
  bug: Subtracts y inside the sigmoid.
  code: |
    import numpy as np


    def sig(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return X.T @ sig(X @ theta - y) / len(y)
- exercise: logistic_regression
  function: logistic_gradient
  bug: The accumulator is not reset between parameters, so each slope includes the earlier ones.
  code: |
    import numpy as np


    def logistic_gradient(X, y, theta):
        m, n = X.shape
        grad = np.zeros(n)
        acc = 0
        for j in range(n):
            for i in range(m):
                h = 1 / (1 + np.exp(-np.dot(X[i], theta)))
                acc += (h - y[i]) * X[i, j]
            grad[j] = acc / m
        return grad
- exercise: logistic_regression
  function: logistic_gradient
  bug: Rounds h to a class before subtracting y, and divides by the number of columns instead of rows.
  code: |
    import numpy as np


    def logistic_gradient(X, y, theta):
        n, m = X.shape
        y_hat = np.round(1 / (1 + np.exp(-X.dot(theta))))
        return X.T.dot(y_hat - y) / m
- exercise: logistic_regression
  function: fit_logistic
  bug: Each step starts again from the original theta, so the result is a single step.
  code: |
    import numpy as np


    def grad(X, y, t):
        return X.T @ (1 / (1 + np.exp(-X @ t)) - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        for i in range(steps):
            new_theta = theta - alpha * grad(X, y, theta)
        return new_theta
- exercise: logistic_regression
  function: fit_logistic
  bug: The gradient is never reset between steps, and the while loop's <= takes one step too many.
  code: |
    import numpy as np


    def fit_logistic(X, y, theta, alpha, steps):
        m = len(y)
        g = np.zeros(len(theta))
        count = 0
        while count <= steps:
            for i in range(m):
                h = 1 / (1 + np.exp(-X[i] @ theta))
                g += (h - y[i]) * X[i] / m
            theta = theta - alpha * g
            count += 1
        return theta
- exercise: logistic_regression
  function: classify
  bug: Builds the result with np.zeros_like(theta) and loops over that, so only the first n rows are classified.
  code: |
    import numpy as np


    def classify(X, theta):
        labels = np.zeros_like(theta)
        for i in range(len(labels)):
            h = 1 / (1 + np.exp(-np.dot(X[i], theta)))
            if h >= 0.5:
                labels[i] = 1
        return labels
- exercise: logistic_regression
  function: classify
  bug: Casts the probabilities to int, which truncates them all to 0.
  code: |
    import numpy as np


    def classify(X, theta):
        probs = 1.0 / (1.0 + np.exp(-X @ theta))
        return probs.astype(int)
- exercise: clustering
  function: assign_clusters
  bug: Sums the differences before squaring, so they cancel across columns.
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        labels = []
        for p in X:
            d = [np.sum(p - c) ** 2 for c in centroids]
            labels.append(d.index(min(d)))
        return np.array(labels)
- exercise: clustering
  function: update_centroids
  bug: The mean has no axis, so every coordinate of a centroid gets the same number.
  code: |
    import numpy as np


    def update_centroids(X, labels, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            members = X[labels == j]
            if len(members) > 0:
                new[j] = members.mean()
        return new
- exercise: clustering
  function: kmeans
  bug: The old centroids are an alias of the array being updated, so the convergence test stops it after one step.
  code: |
    import numpy as np


    def nearest(X, C):
        return ((X[:, None] - C) ** 2).sum(axis=2).argmin(axis=1)


    def kmeans(X, centroids, steps):
        C = centroids.copy()
        for _ in range(steps):
            old = C
            lab = nearest(X, C)
            for j in range(len(C)):
                if np.any(lab == j):
                    C[j] = X[lab == j].mean(axis=0)
            if np.array_equal(old, C):
                break
        return C, nearest(X, C)
- exercise: cocktail_party
  function: whiten
  bug: Takes the SVD of the centred data and then treats its singular values as variances.
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        U, D, Vt = np.linalg.svd(Xc, full_matrices=False)
        return Xc @ Vt.T @ np.diag(D ** -0.5)
- exercise: cocktail_party
  function: unmix
  bug: Applies the final rotation to the centred recordings instead of the whitened ones.
  code: |
    import numpy as np


    def unmix(X):
        m = len(X)
        Xc = X - X.mean(0)
        U, d, _ = np.linalg.svd(Xc.T @ Xc / m)
        Z = Xc @ U / np.sqrt(d)
        Q = np.zeros((X.shape[1], X.shape[1]))
        for z in Z:
            Q += (z @ z) * np.outer(z, z) / m
        V, e, _ = np.linalg.svd(Q)
        return Xc @ V
- exercise: convergence
  function: cost_surface
  bug: Builds the grid by multiplying a list, so all rows are the same list and hold the last intercept's costs.
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        grid = [[0.0] * len(slopes)] * len(intercepts)
        for i, a in enumerate(intercepts):
            for j, b in enumerate(slopes):
                grid[i][j] = np.sum((a + b * X[:, 1] - y) ** 2) / (2 * len(y))
        return np.array(grid)
- exercise: convergence
  function: numerical_gradient
  bug: The nudged copies are made once so nudges pile up, and it divides by 2 then multiplies by EPSILON.
  code: |
    import numpy as np


    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        up = theta.copy()
        down = theta.copy()
        g = np.zeros(len(theta))
        for j in range(len(theta)):
            up[j] += EPSILON
            down[j] -= EPSILON
            g[j] = (f(up) - f(down)) / 2 * EPSILON
        return g
- exercise: convergence
  function: theta_converged
  bug: Compares the lengths of the two vectors instead of measuring the distance between them.
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return bool(abs(np.linalg.norm(new) - np.linalg.norm(old)) < tolerance)
- exercise: convergence
  function: diagnose_rate
  bug: The loop starts at 0, so history[-1] is compared with the first cost and every falling run is called diverging.
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        for i in range(len(history)):
            if not np.isfinite(history[i]):
                return "diverging"
            if history[i] - history[i - 1] >= tolerance:
                return "diverging"
        if abs(history[-1] - history[-2]) < tolerance:
            return "converged"
        return "slow"
- exercise: locally_weighted
  function: lwr_weights
  bug: Missing brackets multiply by tau squared instead of dividing by it.
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / 2 * tau ** 2)
- exercise: locally_weighted
  function: lwr_predict
  bug: The loop variable overwrites the query x, so it predicts at the last training row.
  code: |
    import math
    import numpy as np


    def lwr_predict(X, y, x, tau):
        query = x
        w = []
        for x in X:
            w.append(math.exp(-sum((x - query) ** 2) / (2 * tau * tau)))
        W = np.diag(w)
        theta = np.linalg.solve(X.T @ W @ X, X.T @ W @ y)
        return float(theta @ x)
- exercise: locally_weighted
  function: lwr_predict
  bug: Leaves the weights off the right-hand side, and uses 2 tau rather than 2 tau squared in the weights.
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        W = np.diag(np.exp(-((X - x) ** 2).sum(1) / (2 * tau)))
        A = X.T @ W @ X
        b = X.T @ y
        return np.linalg.solve(A, b).dot(x)
- exercise: model_fit
  function: polynomial_features
  bug: Squares the previous column each time, giving powers 0, 1, 2, 4, 8.
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        cols = [np.ones(len(x))]
        current = x
        for d in range(degree):
            cols.append(current)
            current = current * current
        return np.column_stack(cols)
- exercise: model_fit
  function: choose_degree
  bug: Never updates the best cost, so the last degree always wins.
  code: |
    import numpy as np


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        best_cost = float("inf")
        best = None
        for d in degrees:
            p = np.polyfit(x_train, y_train, d)
            cost = np.mean((np.polyval(p, x_val) - y_val) ** 2) / 2
            if cost < best_cost:
                best = d
        return best
- exercise: model_fit
  function: learning_curve
  bug: Divides both costs by the size of the whole training set, and returns them in the order validation, training.
  code: |
    import numpy as np


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        m = len(x_train)
        tr, va = [], []
        for s in sizes:
            p = np.poly1d(np.polyfit(x_train[:s], y_train[:s], degree))
            tr.append(sum((p(x_train[:s]) - y_train[:s]) ** 2) / (2 * m))
            va.append(sum((p(x_val) - y_val) ** 2) / (2 * m))
        return np.array(va), np.array(tr)
- exercise: normal_equation
  function: add_intercept
  bug: Overwrites the first column of a copy with ones instead of adding a column.
  code: |
    import numpy as np


    def add_intercept(X):
        design = np.array(X)
        design[:, 0] = 1
        return design
- exercise: normal_equation
  function: normal_equation
  bug: Takes the entrywise reciprocal of X.T @ X for its inverse.
  code: |
    import numpy as np


    def normal_equation(X, y):
        return (X.T @ X) ** -1 @ X.T @ y
- exercise: normal_equation
  function: standardize
  bug: Missing brackets divide only the mean by the standard deviation.
  code: |
    import numpy as np


    def standardize(X):
        Z = np.zeros(X.shape)
        for c in range(X.shape[1]):
            col = X[:, c]
            if col.max() != col.min():
                Z[:, c] = col - col.mean() / col.std()
        return Z
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Puts sigma under the square root in the constant, and counts that constant once instead of m times.
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        r = y - X @ theta
        const = -np.log(np.sqrt(2 * np.pi * sigma))
        return const - np.sum(r ** 2) / (2 * sigma ** 2)
- exercise: perceptron
  function: Perceptron
  bug: fit leaves the row loop with break at the first correctly classified example, where continue was meant.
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
            for epoch in range(self.epochs):
                for row, label in zip(X, y):
                    guess = 1 if row @ self.theta >= 0 else 0
                    if guess == label:
                        break
                    self.theta = self.theta + self.alpha * (label - guess) * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit starts from an integer array of zeros and assigns entry by entry, so updates are truncated.
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.array([int(np.dot(r, self.theta) >= 0) for r in X])

        def fit(self, X, y):
            m, n = X.shape
            if self.theta is None:
                self.theta = np.array([0] * n)
            for e in range(self.epochs):
                for i in range(m):
                    miss = y[i] - int(np.dot(X[i], self.theta) >= 0)
                    for j in range(n):
                        self.theta[j] = self.theta[j] + self.alpha * miss * X[i][j]
            return self
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The update is dedented out of the loop, so only the last row is used.
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        w = theta.copy()
        for i in range(len(y)):
            err = X[i] @ w - y[i]
        w = w - alpha * err * X[i]
        return w
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Uses the batch number as the first row, so the batches overlap and slide by one row.
  code: |
    import math
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        n_batches = math.ceil(len(y) / batch_size)
        for b in range(n_batches):
            Xb = X[b:b + batch_size]
            yb = y[b:b + batch_size]
            theta = theta - alpha * Xb.T @ (Xb @ theta - yb) / len(yb)
        return theta
- exercise: tumour_classifier
  function: fit_predict
  bug: Nearest neighbours sorts the distances themselves before argsort, so the first five training rows always vote.
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        out = []
        for t in X_test:
            dist = np.sqrt(((X_train - t) ** 2).sum(axis=1))
            dist.sort()
            idx = np.argsort(dist)[:5]
            out.append(1 if y_train[idx].mean() > 0.5 else 0)
        return np.array(out)
- exercise: tumour_classifier
  function: fit_predict
  bug: Nearest centroid divides both class sums by the total number of rows, and does not square the differences.
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        m = len(y_train)
        mu0 = X_train[y_train == 0].sum(axis=0) / m
        mu1 = X_train[y_train == 1].sum(axis=0) / m
        d0 = (X_test - mu0).sum(axis=1)
        d1 = (X_test - mu1).sum(axis=1)
        return (d1 < d0).astype(int)
- exercise: linear_regression
  function: predict
  bug: Averages each row's products instead of summing them.
  code: |
    import numpy as np


    def predict(X, theta):
        weighted = X * theta
        return weighted.mean(axis=1)
- exercise: linear_regression
  function: predict
  bug: Drops the column of ones and theta[0] and never adds the intercept back.
  code: |
    import numpy as np


    def predict(X, theta):
        features = X[:, 1:]
        weights = theta[1:]
        return features @ weights
- exercise: linear_regression
  function: predict
  bug: The append sits inside the inner loop, so all m times n partial sums are returned.
  code: |
    import numpy as np


    def predict(X, theta):
        result = []
        for i in range(len(X)):
            val = 0
            for j in range(len(X[i])):
                val = val + X[i][j] * theta[j]
                result.append(val)
        return np.array(result)
- exercise: linear_regression
  function: predict
  bug: Stores the predictions in an integer array, which truncates them.
  code: |
    import numpy as np


    def predict(X, theta):
        yhat = np.full(X.shape[0], 0)
        for i, house in enumerate(X):
            yhat[i] = house.dot(theta)
        return yhat
- exercise: linear_regression
  function: compute_cost
  bug: Doubles the errors with * 2 instead of squaring them.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        errs = X @ theta - y
        sq = errs * 2
        return sq.sum() / (2 * len(y))
- exercise: linear_regression
  function: compute_cost
  bug: Divides the running total by 2m inside the loop, so earlier examples are divided many times.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(y)
        cost = 0
        for i in range(m):
            cost += (np.dot(X[i], theta) - y[i]) ** 2
            cost = cost / (2 * m)
        return cost
- exercise: linear_regression
  function: compute_cost
  bug: Takes the difference of the squares instead of the square of the difference.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        h = np.dot(X, theta)
        return 0.5 * np.mean(np.square(h) - np.square(y))
- exercise: linear_regression
  function: compute_cost
  bug: Nested loops compare every prediction with every target.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        predictions = X @ theta
        tot = 0.0
        for p in predictions:
            for actual in y:
                tot += (p - actual) ** 2
        return tot / (2 * len(y))
- exercise: linear_regression
  function: compute_cost
  bug: Takes the error inside the loop over features, one term at a time, and divides by 2(m - 1).
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        rows, cols = X.shape
        J = 0
        for r in range(rows):
            for c in range(cols):
                J += (theta[c] * X[r, c] - y[r]) ** 2
        return J / (2 * (rows - 1))
- exercise: linear_regression
  function: gradient_step
  bug: Multiplies the errors by theta[j] instead of by feature j.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        error = X @ theta - y
        updated = np.empty(len(theta))
        for j in range(len(theta)):
            updated[j] = theta[j] - alpha * np.mean(error * theta[j])
        return updated
- exercise: linear_regression
  function: gradient_step
  bug: A misplaced bracket divides the whole new theta by m, not just the step.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m = len(y)
        return (theta - alpha * X.T.dot(X.dot(theta) - y)) / m
- exercise: linear_regression
  function: gradient_step
  bug: Uses reshape in place of a transpose, which scrambles the entries of X.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        Xt = X.reshape(n, m)  # so the shapes line up
        dJ = Xt @ (X @ theta - y) / m
        return theta - alpha * dJ
- exercise: linear_regression
  function: gradient_step
  bug: Missing brackets multiply only the target by the feature, not the whole error.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        h = X @ theta
        slopes = [np.mean(h - y * X[:, j]) for j in range(X.shape[1])]
        return theta - alpha * np.array(slopes)
- exercise: linear_regression
  function: gradient_step
  bug: Takes absolute errors, and applies alpha both in the gradient and in the update.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        how_wrong = np.abs(X @ theta - y)
        step = alpha / len(y) * (how_wrong @ X)
        return theta - alpha * step
- exercise: linear_regression
  function: gradient_descent
  bug: Updates a working copy but records the cost of the original theta, so the history is constant.
  code: |
    import numpy as np


    def cost(X, y, theta):
        return np.sum((X @ theta - y) ** 2) / (2 * len(y))


    def gradient_descent(X, y, theta, alpha, steps):
        current = theta.copy()
        history = []
        for _ in range(steps):
            current = current - alpha * X.T @ (X @ current - y) / len(y)
            history.append(cost(X, y, theta))
        return current, np.array(history)
- exercise: linear_regression
  function: gradient_descent
  bug: The inner loop reuses the step index i, so every cost is written to the same slot of the history.
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        m, n = X.shape
        history = np.zeros(steps)
        for i in range(steps):
            e = X @ theta - y
            nxt = np.zeros(n)
            for i in range(n):
                nxt[i] = theta[i] - alpha * np.dot(e, X[:, i]) / m
            theta = nxt
            history[i] = np.mean((X @ theta - y) ** 2) / 2
        return theta, history
- exercise: linear_regression
  function: gradient_descent
  bug: Calls the step helper twice per pass, once for the cost and once for theta, so the history runs one step ahead.
  code: |
    import numpy as np


    def take_step(X, y, th, a):
        return th - a * (X @ th - y) @ X / len(y)


    def score(X, y, th):
        return ((X @ th - y) ** 2).sum() / (2 * len(y))


    def gradient_descent(X, y, theta, alpha, steps):
        log = []
        for _ in range(steps):
            theta = take_step(X, y, theta, alpha)
            log.append(score(X, y, take_step(X, y, theta, alpha)))
        return theta, np.array(log)
- exercise: linear_regression
  function: gradient_descent
  bug: Shrinks alpha by a tenth after every step, and records the root mean squared error as the cost.
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        history = np.empty(steps)
        for t in range(steps):
            theta = theta - alpha * np.dot(X.T, np.dot(X, theta) - y) / y.size
            history[t] = np.sqrt(np.mean((np.dot(X, theta) - y) ** 2))
            alpha *= 0.9  # smaller steps near the minimum
        return theta, history
- exercise: logistic_regression
  function: sigmoid
  bug: 'Has a minus in the denominator: 1 / (1 - exp(-z)).'
  code: |
    import numpy as np


    def sigmoid(z):
        ez = np.exp(-z)
        return 1.0 / (1.0 - ez)
- exercise: logistic_regression
  function: sigmoid
  bug: Types e by hand as 2.7.
  code: |
    import numpy as np


    def sigmoid(z):
        e = 2.7
        return 1 / (1 + e ** (-z))
- exercise: logistic_regression
  function: sigmoid
  bug: A copied stable version uses the same formula on both branches, so negative inputs give g(|z|).
  code: |
    import numpy as np


    def sigmoid(z):
        t = np.exp(-np.abs(z))
        out = np.where(z >= 0, 1 / (1 + t), 1 / (t + 1))
        return out if np.ndim(z) else float(out)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Keeps a stray minus from the chain rule, and squares only the exponential in the denominator.
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        u = np.exp(-z)
        return -u / (1 + u ** 2)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Missing brackets give s * 1 - s, which is always zero.
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        s = 1 / (1 + np.exp(-z))
        return s * 1 - s
- exercise: logistic_regression
  function: log_likelihood
  bug: The y = 0 term lacks its (1 - y) factor, so log(1 - h) is added for every example.
  code: |
    import math
    import numpy as np


    def log_likelihood(X, y, theta):
        total = 0
        for i in range(X.shape[0]):
            h = 1 / (1 + math.exp(-sum(X[i] * theta)))
            if y[i] == 1:
                total += math.log(h)
            total += math.log(1 - h)
        return total
- exercise: logistic_regression
  function: log_likelihood
  bug: Multiplies the logs together, mixing up the likelihood's product with the log-likelihood's sum.
  code: |
    import numpy as np


    def log_likelihood(X, y, theta):
        h = 1 / (1 + np.exp(-X.dot(theta)))
        p_true = np.where(y == 1, h, 1 - h)
        return float(np.prod(np.log(p_true)))
- exercise: logistic_regression
  function: log_likelihood
  bug: Uses np.log1p(1 - h) for log(1 - h), which is log(2 - h).
  code: |
    import numpy as np


    def log_likelihood(X, y, theta):
        prob = 1 / (1 + np.exp(-(X @ theta)))
        pos = np.log(prob[y == 1]).sum()
        neg = np.log1p(1 - prob[y == 0]).sum()
        return pos + neg
- exercise: logistic_regression
  function: logistic_cost
  bug: Averages each class's losses separately and adds the two means.
  code: |
    import numpy as np


    def logistic_cost(X, y, theta):
        h = 1 / (1 + np.exp(-X @ theta))
        ones = [-np.log(p) for p, t in zip(h, y) if t == 1]
        zeros = [-np.log(1 - p) for p, t in zip(h, y) if t == 0]
        J = 0.0
        if ones:
            J += np.mean(ones)
        if zeros:
            J += np.mean(zeros)
        return J
- exercise: logistic_regression
  function: logistic_cost
  bug: Applies the sigmoid again to a helper's output that is already a probability.
  code: |
    import numpy as np


    def squash(z):
        return 1 / (1 + np.exp(-z))


    def hypothesis(X, theta):
        return squash(X @ theta)


    def logistic_cost(X, y, theta):
        h = squash(hypothesis(X, theta))
        return -np.mean(y * np.log(h) + (1 - y) * np.log(1 - h))
- exercise: logistic_regression
  function: logistic_cost
  bug: Uses floor division by m, and takes logs to base 2.
  code: |
    import numpy as np


    def logistic_cost(X, y, theta):
        m = len(y)
        a = 1 / (1 + np.exp(-np.dot(X, theta)))
        loss = -np.sum(y * np.log2(a) + (1 - y) * np.log2(1 - a))
        return loss // m
- exercise: logistic_regression
  function: logistic_gradient
  bug: Applies the sigmoid to X before multiplying by theta.
  code: |
    import numpy as np


    def logistic(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        h = logistic(X) @ theta
        return (h - y) @ X / X.shape[0]
- exercise: logistic_regression
  function: logistic_gradient
  bug: Averages over the wrong axis, returning one number per example.
  code: |
    import numpy as np


    def logistic_gradient(X, y, theta):
        h = 1 / (1 + np.exp(-X @ theta))
        terms = (h - y)[:, np.newaxis] * X
        return np.mean(terms, axis=1)
- exercise: logistic_regression
  function: logistic_gradient
  bug: Indexes the label with j instead of i, and its loop over parameters leaves out the last one.
  code: |
    import math
    import numpy as np


    def logistic_gradient(X, y, theta):
        m = len(y)
        n = len(theta)
        slopes = np.zeros(n)
        for j in range(n - 1):
            for i in range(m):
                h = 1 / (1 + math.exp(-np.dot(theta, X[i])))
                slopes[j] += (h - y[j]) * X[i][j]
        return slopes / m
- exercise: logistic_regression
  function: fit_logistic
  bug: Loops over the number of examples rather than over steps.
  code: |
    import numpy as np


    def fit_logistic(X, y, theta, alpha, steps):
        m = len(y)
        w = np.copy(theta)
        for it in range(m):
            h = 1 / (1 + np.exp(-X @ w))
            w -= alpha * (X.T @ (h - y)) / m
        return w
- exercise: logistic_regression
  function: fit_logistic
  bug: Writes -= together with theta - ..., so each step replaces theta by alpha times the gradient.
  code: |
    import numpy as np


    def slope(X, y, b):
        p = 1 / (1 + np.exp(-X.dot(b)))
        return X.T.dot(p - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        b = np.array(theta)
        for _ in range(steps):
            b -= b - alpha * slope(X, y, b)
        return b
- exercise: logistic_regression
  function: classify
  bug: Compares the probability with 0 instead of 0.5, so every row is class 1.
  code: |
    import numpy as np


    def classify(X, theta):
        h = 1 / (1 + np.exp(-np.dot(X, theta)))
        return np.array([1 if v >= 0 else 0 for v in h])
- exercise: clustering
  function: assign_clusters
  bug: The best distance is not reset for each example, so later examples keep an earlier one's label.
  code: |
    import math
    import numpy as np


    def assign_clusters(X, centroids):
        labels = np.zeros(len(X), dtype=int)
        closest = math.inf
        who = 0
        for i in range(len(X)):
            for j in range(len(centroids)):
                d = math.dist(X[i], centroids[j])
                if d < closest:
                    closest = d
                    who = j
            labels[i] = who
        return labels
- exercise: clustering
  function: update_centroids
  bug: Sums start from the old centroids and counts from one, so each old centroid is averaged in as an extra member.
  code: |
    import numpy as np


    def update_centroids(X, labels, centroids):
        sums = centroids.copy()
        counts = np.ones(len(centroids))
        for point, lab in zip(X, labels):
            sums[lab] += point
            counts[lab] += 1
        return sums / counts[:, None]
- exercise: clustering
  function: kmeans
  bug: Stops as soon as any one coordinate of any centroid is unchanged.
  code: |
    import numpy as np


    def label_points(X, mu):
        return np.array([np.argmin(np.linalg.norm(mu - p, axis=1)) for p in X])


    def kmeans(X, centroids, steps):
        mu = centroids
        for s in range(steps):
            c = label_points(X, mu)
            new = np.array([X[c == j].mean(0) if (c == j).any() else mu[j] for j in range(len(mu))])
            done = (new == mu).any()
            mu = new
            if done:
                break
        return mu, label_points(X, mu)
- exercise: cocktail_party
  function: whiten
  bug: Scales the columns before projecting on U rather than after.
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - np.mean(X, axis=0)
        C = np.cov(Xc, rowvar=False, bias=True)
        U, D, _ = np.linalg.svd(C)
        return Xc @ np.diag(1 / np.sqrt(D)) @ U
- exercise: cocktail_party
  function: unmix
  bug: Uses z @ z.T on a 1-D sample for the outer product, so the same number is added to every entry of Q.
  code: |
    import numpy as np


    def make_white(X):
        A = X - X.mean(axis=0)
        vals, vecs = np.linalg.eigh(A.T @ A / len(A))
        return A @ vecs / np.sqrt(vals)


    def unmix(X):
        Z = make_white(X)
        m, n = Z.shape
        Q = np.zeros((n, n))
        for z in Z:
            Q += np.sum(z ** 2) * (z @ z.T)
        V = np.linalg.svd(Q / m)[0]
        return Z @ V
- exercise: convergence
  function: cost_surface
  bug: Puts the loop indices into theta instead of the intercept and slope values.
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        J = np.zeros((len(intercepts), len(slopes)))
        for i in range(len(intercepts)):
            for j in range(len(slopes)):
                theta = np.array([i, j])
                J[i, j] = np.mean((X @ theta - y) ** 2) / 2
        return J
- exercise: convergence
  function: cost_converged
  bug: The bracket of abs closes after the comparison, so any fall in cost counts as converged.
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        if abs(new - old < tolerance):
            return True
        else:
            return False
- exercise: convergence
  function: minimize
  bug: Tests the length of the gradient rather than of the step, and returns the zero-based loop index as the count.
  code: |
    import numpy as np


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        for k in range(max_steps):
            g = gradient(theta)
            theta = theta - alpha * g
            if np.linalg.norm(g) < tolerance:
                break
        return theta, k
- exercise: convergence
  function: diagnose_rate
  bug: Returns from the first pass of the loop, so only the first two costs are ever compared.
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        if np.isnan(history).any() or np.isinf(history).any():
            return "diverging"
        for a, b in zip(history, history[1:]):
            if b - a >= tolerance:
                return "diverging"
            elif abs(b - a) < tolerance:
                return "converged"
            else:
                return "slow"
- exercise: locally_weighted
  function: lwr_weights
  bug: Divides by 2 tau squared outside the exponential.
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        w = np.zeros(len(X))
        for i in range(len(X)):
            gap = X[i] - x
            w[i] = np.exp(-np.dot(gap, gap)) / (2 * tau ** 2)
        return w
- exercise: locally_weighted
  function: lwr_predict
  bug: Scales X and y by the weights before least squares, which squares the weights, and returns only the local intercept.
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        w = np.exp(-np.linalg.norm(X - x, axis=1) ** 2 / (2 * tau ** 2))
        coef = np.linalg.lstsq(X * w[:, None], y * w, rcond=None)[0]
        return float(coef[0])
- exercise: model_fit
  function: fit_polynomial
  bug: Sorts x but not y before fitting, which breaks up the pairs.
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        xs = np.sort(x)
        A = np.vander(xs, degree + 1, increasing=True)
        return np.linalg.solve(A.T @ A, A.T @ y)
- exercise: model_fit
  function: polynomial_cost
  bug: Raises theta[j] * x to the power j, so the coefficient is raised too.
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        pred = np.zeros(len(x))
        for j, c in enumerate(theta):
            pred += (c * x) ** j
        return np.sum((pred - y) ** 2) / (2 * len(x))
- exercise: model_fit
  function: learning_curve
  bug: Overwrites the training arrays with each slice, so they never grow beyond the first size.
  code: |
    import numpy as np


    def half_mse(p, a, b):
        return np.mean((np.polyval(p, a) - b) ** 2) / 2


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        train_costs = []
        val_costs = []
        for s in sizes:
            x_train = x_train[:s]
            y_train = y_train[:s]
            p = np.polyfit(x_train, y_train, degree)
            train_costs.append(half_mse(p, x_train, y_train))
            val_costs.append(half_mse(p, x_val, y_val))
        return np.array(train_costs), np.array(val_costs)
- exercise: normal_equation
  function: add_intercept
  bug: Swaps the position and value arguments of np.insert, putting zeros in column 1.
  code: |
    import numpy as np


    def add_intercept(X):
        return np.insert(X, 1, 0, axis=1)
- exercise: normal_equation
  function: normal_equation
  bug: Inverts X.T @ X and then also passes the inverse to solve.
  code: |
    import numpy as np


    def normal_equation(X, y):
        A = np.linalg.inv(np.dot(X.T, X))
        b = np.dot(X.T, y)
        theta = np.linalg.solve(A, b)
        return theta
- exercise: normal_equation
  function: standardize
  bug: Recomputes the column's mean and deviation while overwriting it entry by entry.
  code: |
    import numpy as np


    def standardize(X):
        out = X.copy()
        m, k = out.shape
        for j in range(k):
            if len(set(X[:, j])) == 1:
                out[:, j] = 0
                continue
            for i in range(m):
                out[i, j] = (out[i, j] - np.mean(out[:, j])) / np.std(out[:, j])
        return out
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Squares 2 sigma as a whole, and measures the targets from their own mean instead of from the predictions.
  code: |
    import math
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        mu = np.mean(y)
        ll = 0
        for target in y:
            ll += -math.log(math.sqrt(2 * math.pi) * sigma) - (target - mu) ** 2 / (2 * sigma) ** 2
        return ll
- exercise: perceptron
  function: Perceptron
  bug: The epoch and row loops are nested the wrong way round, so each row is repeated before the next is seen.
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
                self.theta = np.zeros(len(X[0]))
            for i in range(len(X)):
                for _ in range(self.epochs):
                    h = self.predict(X[i:i + 1])[0]
                    self.theta = self.theta + self.alpha * (y[i] - h) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit updates the intercept separately and again through the column of ones, so it moves twice as far.
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = X @ self.theta
            return 1 * (scores >= 0)

        def fit(self, X, y):
            w = np.zeros(X.shape[1]) if self.theta is None else self.theta.copy()
            for ep in range(self.epochs):
                for xi, target in zip(X, y):
                    update = self.alpha * (target - (1 if xi @ w >= 0 else 0))
                    w += update * xi
                    w[0] += update  # bias
            self.theta = w
            return self
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Takes a full batch step once for every row instead of a step on that row.
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        m = X.shape[0]
        for i in range(m):
            errors = X @ theta - y
            theta = theta - alpha * (X.T @ errors) / m
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Treats the slice's end as inclusive and so drops each batch's last row, and divides by m rather than by the batch's size.
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = len(y)
        th = np.array(theta)
        start = 0
        while start < m:
            end = start + batch_size - 1
            xs, ys = X[start:end], y[start:end]
            th = th - alpha / m * xs.T.dot(xs.dot(th) - ys)
            start = end + 1
        return th
- exercise: tumour_classifier
  function: fit_predict
  bug: Trains logistic regression on standardized features but predicts on the raw test rows.
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        Z = (X_train - X_train.mean(axis=0)) / X_train.std(axis=0)
        A = np.c_[np.ones(len(Z)), Z]
        w = np.zeros(A.shape[1])
        for _ in range(500):
            h = 1 / (1 + np.exp(-A @ w))
            w -= 0.1 * A.T @ (h - y_train) / len(A)
        B = np.c_[np.ones(len(X_test)), X_test]
        return (B @ w >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: Takes the last k of argsort, so the farthest neighbours vote.
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k = 7
        answers = np.zeros(len(X_test), dtype=int)
        for i, tumour in enumerate(X_test):
            d = np.linalg.norm(X_train - tumour, axis=1)
            top_k = np.argsort(d)[-k:]
            answers[i] = np.bincount(y_train[top_k].astype(int)).argmax()
        return answers
- exercise: locally_weighted
  function: lwr_weights
  bug: Measures distance from the mean of the rows instead of from the query, and takes the square root of tau instead of its square.
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        centre = X.mean(axis=0)
        sq = np.square(X - centre).sum(axis=1)
        return np.exp(-sq / (2 * np.sqrt(tau)))
- exercise: linear_regression
  function: predict
  bug: "The running total is set to zero once, outside the row loop, so each prediction includes all the earlier ones."
  code: |
    import numpy as np

    def predict(X, theta):
        preds = []
        total = 0
        for row in X:
            for j in range(len(theta)):
                total += row[j] * theta[j]
            preds.append(total)
        return np.array(preds)
- exercise: linear_regression
  function: predict
  bug: "It hard-codes the one-feature line, so every column after the second is ignored."
  code: |
    import numpy as np

    def predict(X, theta):
        # y = mx + b
        b = theta[0]
        if len(theta) == 1:
            return np.ones(len(X)) * b
        slope = theta[1]
        size = X[:, 1]
        return slope * size + b
- exercise: linear_regression
  function: predict
  bug: "The output array is built from integer zeros, so every prediction is truncated to a whole number."
  code: |
    import numpy as np

    def predict(X, theta):
        m = X.shape[0]
        y_hat = np.array([0] * m)
        for i in range(m):
            y_hat[i] = np.dot(X[i], theta)
        return y_hat
- exercise: linear_regression
  function: predict
  bug: "It starts from theta[0] and then also loops over the column of ones, so the intercept is counted twice."
  code: |
    import numpy as np

    def predict(X, theta):
        out = np.zeros(len(X))
        for i, house in enumerate(X):
            price = theta[0]  # intercept
            for feature, weight in zip(house, theta):
                price = price + feature * weight
            out[i] = price
        return out
- exercise: linear_regression
  function: compute_cost
  bug: "The loop assigns with =+ rather than adding with +=, so only the last example's squared error is kept."
  code: |
    import numpy as np

    def compute_cost(X, y, theta):
        m = len(y)
        J = 0
        for i in range(m):
            h = X[i] @ theta
            J =+ (h - y[i]) ** 2
        return J / (2 * m)
- exercise: linear_regression
  function: compute_cost
  bug: "The division by 2m is indented inside the loop, so earlier terms are divided again and again."
  code: |
    import numpy as np

    def compute_cost(X, y, theta):
        m, n = X.shape
        cost = 0.0
        for i in range(m):
            f_wb = np.dot(X[i], theta)
            cost = cost + (f_wb - y[i]) ** 2
            cost = cost / (2 * m)
        return cost
- exercise: linear_regression
  function: compute_cost
  bug: "It takes m from X.size, the number of entries, so the cost is n times too small."
  code: |
    import numpy as np

    def compute_cost(X, y, theta):
        m = X.size
        residuals = X.dot(theta) - y
        return float(residuals.dot(residuals) / (2 * m))
- exercise: linear_regression
  function: compute_cost
  bug: "It uses the norm of the errors as if that were the sum of their squares, so a square root is left in."
  code: |
    import numpy as np

    def compute_cost(X, y, theta):
        sse = np.linalg.norm(X @ theta - y)
        return sse / (2 * y.shape[0])
- exercise: linear_regression
  function: compute_cost
  bug: "Two nested loops compare every prediction with every target, not each with its own."
  code: |
    import numpy as np

    def compute_cost(X, y, theta):
        guesses = X @ theta
        s = 0
        for guess in guesses:
            for actual in y:
                s += (guess - actual) ** 2
        return s / (2 * len(y))
- exercise: linear_regression
  function: compute_cost
  bug: "Two bugs: the loop starts at 1 as the formula does and skips the first example, and the error is multiplied by 2 instead of squared."
  code: |
    import numpy as np

    def compute_cost(X, y, theta):
        m = len(X)
        sigma = 0
        for i in range(1, m):
            err = sum(X[i] * theta) - y[i]
            sigma += err * 2
        return (1 / (2 * m)) * sigma
- exercise: linear_regression
  function: gradient_step
  bug: "The slope accumulator is not reset between parameters, so each slope includes the sums of those before it."
  code: |
    import numpy as np

    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        errors = X @ theta - y
        new_theta = np.zeros(n)
        slope = 0
        for j in range(n):
            for i in range(m):
                slope += errors[i] * X[i][j]
            new_theta[j] = theta[j] - alpha * slope / m
        return new_theta
- exercise: linear_regression
  function: gradient_step
  bug: "np.mean has no axis, so all the slopes are averaged into one number that is taken from every parameter."
  code: |
    import numpy as np

    def gradient_step(X, y, theta, alpha):
        err = X @ theta - y
        grad = np.mean(err[:, None] * X)
        return theta - alpha * grad
- exercise: linear_regression
  function: gradient_step
  bug: "The error for parameter j uses only that feature's term, theta[j] * X[i, j], not the whole prediction."
  code: |
    import numpy as np

    def gradient_step(X, y, theta, alpha):
        m = len(y)
        temp = []
        for j in range(len(theta)):
            d = 0
            for i in range(m):
                h = theta[j] * X[i, j]
                d += (h - y[i]) * X[i, j]
            temp.append(theta[j] - alpha * (1 / m) * d)
        return np.array(temp)
- exercise: linear_regression
  function: gradient_step
  bug: "It multiplies the mean error by each column's mean rather than taking the mean of the products."
  code: |
    import numpy as np

    def gradient_step(X, y, theta, alpha):
        avg_error = (np.matmul(X, theta) - y).mean()
        avg_x = X.mean(axis=0)
        return theta - alpha * avg_error * avg_x
- exercise: linear_regression
  function: gradient_step
  bug: "A misplaced bracket divides the whole updated theta by m, not just the step."
  code: |
    import numpy as np

    def gradient_step(X, y, theta, alpha):
        m = X.shape[0]
        diff = np.dot(X, theta) - y
        thetaNew = (theta - alpha * np.dot(X.T, diff)) / m
        return thetaNew
- exercise: linear_regression
  function: gradient_step
  bug: "Two bugs: the loop over parameters stops one short so the last never moves, and missing brackets multiply only the target by the feature."
  code: |
    import numpy as np

    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        p = X @ theta
        t = theta.copy()
        for j in range(0, n - 1):
            t[j] = theta[j] - alpha * np.sum(p - y * X[:, j]) / m
        return t
- exercise: linear_regression
  function: gradient_descent
  bug: "Every step starts from the original theta because the result is never fed back, so only one step is really taken."
  code: |
    import numpy as np

    def my_step(X, y, theta, alpha):
        return theta - alpha / len(y) * X.T @ (X @ theta - y)

    def my_cost(X, y, theta):
        return np.mean((X @ theta - y) ** 2) / 2

    def gradient_descent(X, y, theta, alpha, steps):
        history = np.zeros(steps)
        for k in range(steps):
            new_theta = my_step(X, y, theta, alpha)
            history[k] = my_cost(X, y, new_theta)
        return new_theta, history
- exercise: linear_regression
  function: gradient_descent
  bug: "The history is preallocated with zeros and then appended to, so it is twice as long and begins with zeros."
  code: |
    import numpy as np

    def gradient_descent(X, y, theta, alpha, steps):
        m = len(y)
        J_history = np.zeros(steps)
        for it in range(steps):
            theta = theta - (alpha / m) * (X.T @ (X @ theta - y))
            J = np.sum((X @ theta - y) ** 2) / (2 * m)
            J_history = np.append(J_history, J)
        return theta, J_history
- exercise: linear_regression
  function: gradient_descent
  bug: "The inner loop reuses the step counter i, so every cost is written to one slot of the history and the rest stay zero."
  code: |
    import numpy as np

    def gradient_descent(X, y, theta, alpha, steps):
        m, n = X.shape
        w = theta.copy()
        costs = {}
        for i in range(steps):
            e = X @ w - y
            for i in range(n):
                w[i] = w[i] - alpha * np.mean(e * X[:, i])
            costs[i] = np.sum((X @ w - y) ** 2) / (2 * m)
        history = np.array([costs.get(k, 0.0) for k in range(steps)])
        return w, history
- exercise: linear_regression
  function: gradient_descent
  bug: "The gradient array is created once before the loop and never cleared, so each step carries over part of the previous gradient."
  code: |
    import numpy as np

    def gradient_descent(X, y, theta, alpha, steps):
        m, n = X.shape
        grad = np.zeros(n)
        hist = []
        count = 0
        while count < steps:
            for i in range(m):
                grad += (X[i] @ theta - y[i]) * X[i]
            grad = grad / m
            theta = theta - alpha * grad
            hist.append(((X @ theta - y) ** 2).sum() / (2 * m))
            count += 1
        return theta, np.array(hist)
- exercise: logistic_regression
  function: sigmoid
  bug: "It types e as 2.718, so every value away from zero is slightly off."
  code: |
    import numpy as np

    def sigmoid(z):
        e = 2.718
        return 1 / (1 + e ** (-z))
- exercise: logistic_regression
  function: sigmoid
  bug: "In a copied overflow-safe version, the branch for negative z keeps exp(-z), so it returns g of the absolute value."
  code: |
    import numpy as np

    def sigmoid(z):
        # numerically stable version
        pos = 1 / (1 + np.exp(-z))
        neg = np.exp(-z) / (1 + np.exp(-z))
        result = np.where(z >= 0, pos, neg)
        if np.isscalar(z):
            return float(result)
        return result
- exercise: logistic_regression
  function: sigmoid
  bug: "It flattens the array in order to loop with math.exp and never restores the shape, so a 2-D input comes back as a vector."
  code: |
    import numpy as np
    import math

    def sigmoid(z):
        if isinstance(z, (int, float)):
            return 1 / (1 + math.exp(-z))
        answers = []
        for value in np.array(z).flatten():
            answers.append(1 / (1 + math.exp(-value)))
        return np.array(answers)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: "A misplaced bracket computes g(z) * g(1 - z) in place of g(z) * (1 - g(z))."
  code: |
    import numpy as np

    def g(z):
        return 1 / (1 + np.exp(-z))

    def sigmoid_derivative(z):
        return g(z) * (g(1 - z))
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: "The square is applied to the exponential alone and not to the whole denominator."
  code: |
    import numpy as np

    def sigmoid_derivative(z):
        top = np.exp(-z)
        bottom = (1 + np.exp(-z) ** 2)
        return top / bottom
- exercise: logistic_regression
  function: log_likelihood
  bug: "It writes 1 - log(h) for log(1 - h) on the examples labelled 0."
  code: |
    import numpy as np

    def log_likelihood(X, y, theta):
        h = 1 / (1 + np.exp(-(X @ theta)))
        part1 = y * np.log(h)
        part2 = (1 - y) * (1 - np.log(h))
        return np.sum(part1 + part2)
- exercise: logistic_regression
  function: log_likelihood
  bug: "It branches on the predicted class rather than on the true label, so y is never used."
  code: |
    import numpy as np
    import math

    def log_likelihood(X, y, theta):
        ll = 0
        for i in range(len(y)):
            h = 1 / (1 + math.exp(-np.dot(theta, X[i])))
            if h >= 0.5:
                ll += math.log(h)
            else:
                ll += math.log(1 - h)
        return ll
- exercise: logistic_regression
  function: log_likelihood
  bug: "It takes the log of the sum of the probabilities rather than the sum of their logs."
  code: |
    import numpy as np

    def log_likelihood(X, y, theta):
        z = X.dot(theta)
        h = 1 / (1 + np.exp(-z))
        p = h ** y * (1 - h) ** (1 - y)
        return float(np.log(p.sum()))
- exercise: logistic_regression
  function: log_likelihood
  bug: "The return is indented inside the loop, so only the first example counts."
  code: |
    import numpy as np

    def sig(t):
        return 1.0 / (1.0 + np.exp(-t))

    def log_likelihood(X, y, theta):
        total = 0.0
        for xi, yi in zip(X, y):
            prob = sig(xi @ theta)
            if yi == 1:
                total += np.log(prob)
            else:
                total += np.log(1 - prob)
            return total
- exercise: logistic_regression
  function: logistic_cost
  bug: "The factor -1/m multiplies only the first of the two sums, because the brackets round both are missing."
  code: |
    import numpy as np

    def logistic_cost(X, y, theta):
        m = len(y)
        h = 1 / (1 + np.exp(-X @ theta))
        J = -1 / m * np.dot(y, np.log(h)) + np.dot(1 - y, np.log(1 - h))
        return J
- exercise: logistic_regression
  function: logistic_cost
  bug: "The second term is written 1 - y * log(1 - h), without the brackets round 1 - y."
  code: |
    import numpy as np

    def logistic_cost(X, y, theta):
        a = 1 / (1 + np.exp(-np.dot(X, theta)))
        losses = y * np.log(a) + (1 - y * np.log(1 - a))
        return -np.mean(losses)
- exercise: logistic_regression
  function: logistic_cost
  bug: "Two bugs: a guard against log(0) adds a large 0.01 inside each log, and the shape is unpacked backwards so it divides by the number of columns."
  code: |
    import numpy as np

    def logistic_cost(X, y, theta):
        n, m = X.shape
        eps = 0.01  # so log doesnt blow up
        yhat = 1 / (1 + np.exp(-(X @ theta)))
        L = np.sum(y * np.log(yhat + eps) + (1 - y) * np.log(1 - yhat + eps))
        return -L / m
- exercise: logistic_regression
  function: logistic_gradient
  bug: "The label is subtracted inside the sigmoid, giving g(score - y) in place of g(score) - y."
  code: |
    import numpy as np

    def squash(z):
        return 1 / (1 + np.exp(-z))

    def logistic_gradient(X, y, theta):
        error = squash(np.dot(X, theta) - y)
        return np.dot(X.T, error) / len(y)
- exercise: logistic_regression
  function: logistic_gradient
  bug: "The error is multiplied by theta[j] rather than by the example's entry j."
  code: |
    import numpy as np

    def logistic_gradient(X, y, theta):
        m, n = X.shape
        grads = np.zeros(n)
        for j in range(n):
            for i in range(m):
                h = 1 / (1 + np.exp(-X[i].dot(theta)))
                grads[j] += (h - y[i]) * theta[j]
        return grads / m
- exercise: logistic_regression
  function: logistic_gradient
  bug: "The second loop uses the h left over from the first loop, so every example gets the last example's probability."
  code: |
    import numpy as np
    import math

    def logistic_gradient(X, y, theta):
        m = len(X)
        hs = []
        for i in range(m):
            h = 1 / (1 + math.exp(-sum(X[i] * theta)))
            hs.append(h)
        gradient = []
        for j in range(len(theta)):
            gradient.append(sum((h - y[i]) * X[i][j] for i in range(m)) / m)
        return np.array(gradient)
- exercise: logistic_regression
  function: fit_logistic
  bug: "The probabilities are computed once before the loop, so every step reuses the starting gradient."
  code: |
    import numpy as np

    def fit_logistic(X, y, theta, alpha, steps):
        m = y.size
        z = X @ theta
        h = 1 / (1 + np.exp(-z))
        for _ in range(steps):
            gradient = X.T @ (h - y) / m
            theta = theta - alpha * gradient
        return theta
- exercise: logistic_regression
  function: fit_logistic
  bug: "The call to the gradient helper passes the original theta while a copy is updated, and the loop also runs one step too few (two bugs)."
  code: |
    import numpy as np

    def grad_J(X, y, theta):
        return ((1 / (1 + np.exp(-X @ theta))) - y) @ X / len(y)

    def fit_logistic(X, y, theta, alpha, steps):
        current = np.copy(theta)
        step = 1
        while step < steps:
            current -= alpha * grad_J(X, y, theta)
            step += 1
        return current
- exercise: logistic_regression
  function: fit_logistic
  bug: "The sigmoid is applied twice, once in the hypothesis helper and again in the loop."
  code: |
    import numpy as np

    def logistic(v):
        return 1 / (1 + np.exp(-v))

    def hypothesis(X, theta):
        return logistic(X @ theta)

    def fit_logistic(X, y, theta, alpha, steps):
        weights = theta
        for epoch in range(steps):
            scores = hypothesis(X, weights)
            probs = logistic(scores)
            weights = weights - alpha * (X.T @ (probs - y)) / X.shape[0]
        return weights
- exercise: logistic_regression
  function: classify
  bug: "It casts the probabilities to int, which truncates them, so every row is class 0."
  code: |
    import numpy as np

    def classify(X, theta):
        probability = 1 / (1 + np.exp(-X @ theta))
        # turn into 0s and 1s
        return probability.astype(int)
- exercise: logistic_regression
  function: classify
  bug: "It thresholds the scores in place in two passes, and the second pass turns the zeros written by the first into ones."
  code: |
    import numpy as np

    def classify(X, theta):
        z = np.dot(X, theta)
        z[z < 0] = 0
        z[z >= 0] = 1
        return z
- exercise: clustering
  function: assign_clusters
  bug: "The best distance is never updated, so it picks the last centroid that is nearer than centroid 0."
  code: |
    import numpy as np

    def assign_clusters(X, centroids):
        labels = []
        for point in X:
            best = 0
            best_dist = np.linalg.norm(point - centroids[0])
            for j in range(1, len(centroids)):
                if np.linalg.norm(point - centroids[j]) < best_dist:
                    best = j
            labels.append(best)
        return np.array(labels)
- exercise: clustering
  function: assign_clusters
  bug: "The differences are summed before squaring, so those in different columns cancel."
  code: |
    import numpy as np

    def assign_clusters(X, centroids):
        D = np.zeros((len(X), len(centroids)))
        for j, mu in enumerate(centroids):
            D[:, j] = np.sqrt(np.sum(X - mu, axis=1) ** 2)
        return D.argmin(axis=1)
- exercise: clustering
  function: update_centroids
  bug: "The sums start from the old centroids rather than from zero, so the old centroid is added into each mean."
  code: |
    import numpy as np

    def update_centroids(X, labels, centroids):
        new_c = centroids.copy()
        counts = [0] * len(centroids)
        for i in range(len(X)):
            new_c[labels[i]] += X[i]
            counts[labels[i]] += 1
        for j in range(len(centroids)):
            if counts[j] > 0:
                new_c[j] /= counts[j]
        return new_c
- exercise: clustering
  function: kmeans
  bug: "The old centroids are an alias of the array being updated, so the convergence test always passes and it stops after one step."
  code: |
    import numpy as np

    def nearest(X, C):
        return np.array([np.argmin(((C - p) ** 2).sum(axis=1)) for p in X])

    def kmeans(X, centroids, steps):
        C = centroids.copy()
        for s in range(steps):
            old = C
            lab = nearest(X, C)
            for j in range(len(C)):
                if np.any(lab == j):
                    C[j] = X[lab == j].mean(axis=0)
            if np.allclose(old, C):
                break
        return C, nearest(X, C)
- exercise: cocktail_party
  function: whiten
  bug: "The inverse square root is taken entry by entry on the inverse covariance (with abs to silence the NaNs), not as a matrix."
  code: |
    import numpy as np

    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = Xc.T @ Xc / len(X)
        W = np.sqrt(np.abs(np.linalg.inv(C)))  # abs because i got nan
        return Xc @ W
- exercise: cocktail_party
  function: whiten
  bug: "It sorts the eigenvalues into descending order but leaves the eigenvectors unsorted, so each direction gets another's scale."
  code: |
    import numpy as np

    def whiten(X):
        centered = X - np.mean(X, axis=0)
        cov = np.cov(centered, rowvar=False, bias=True)
        vals, vecs = np.linalg.eigh(cov)
        vals = np.sort(vals)[::-1]
        return centered @ vecs @ np.diag(vals ** -0.5)
- exercise: cocktail_party
  function: unmix
  bug: "Q is built from np.dot(z, z.T), a scalar for a 1-D row, in place of the outer product, so all its entries are equal."
  code: |
    import numpy as np

    def unmix(X):
        m, n = X.shape
        Xc = X - X.mean(0)
        U, D, Ut = np.linalg.svd(Xc.T @ Xc / m)
        Z = Xc @ U / np.sqrt(D)
        Q = np.zeros((n, n))
        for z in Z:
            Q += np.linalg.norm(z) ** 2 * np.dot(z, z.T)
        V, E, Vt = np.linalg.svd(Q / m)
        return Z @ V
- exercise: convergence
  function: cost_surface
  bug: "The grid is made by repeating one list, so all rows are the same object and hold the last intercept's costs."
  code: |
    import numpy as np

    def cost_surface(X, y, intercepts, slopes):
        grid = [[0.0] * len(slopes)] * len(intercepts)
        for i in range(len(intercepts)):
            for j in range(len(slopes)):
                line = intercepts[i] + slopes[j] * X[:, 1]
                grid[i][j] = np.sum((line - y) ** 2) / (2 * len(y))
        return np.array(grid)
- exercise: convergence
  function: numerical_gradient
  bug: "One copy is raised by EPSILON and then lowered by only EPSILON, so the lower point is theta itself and the estimate is about half the slope."
  code: |
    import numpy as np

    EPSILON = 1e-4

    def numerical_gradient(f, theta):
        g = np.zeros(len(theta))
        for j in range(len(theta)):
            t = theta.copy()
            t[j] += EPSILON
            up = f(t)
            t[j] -= EPSILON
            down = f(t)
            g[j] = (up - down) / (2 * EPSILON)
        return g
- exercise: convergence
  function: theta_converged
  bug: "It compares the lengths of the two vectors rather than measuring the distance between them."
  code: |
    import numpy as np

    def theta_converged(old, new, tolerance):
        distance = abs(np.linalg.norm(new) - np.linalg.norm(old))
        if distance < tolerance:
            return True
        else:
            return False
- exercise: convergence
  function: diagnose_rate
  bug: "Two bugs: the loop starts at 0 so the first cost is compared with the last, and NaN is tested with == and never found."
  code: |
    import numpy as np

    def diagnose_rate(history, tolerance):
        for i in range(len(history)):
            if history[i] == np.inf or history[i] == np.nan:
                return "diverging"
            if history[i] - history[i - 1] >= tolerance:
                return "diverging"
        if abs(history[-1] - history[-2]) < tolerance:
            return "converged"
        return "slow"
- exercise: locally_weighted
  function: lwr_weights
  bug: "Without brackets round 2 tau^2, the distance is halved and then multiplied by tau squared."
  code: |
    import numpy as np

    def lwr_weights(X, x, tau):
        w = []
        for row in X:
            d = sum((row - x) ** 2)
            w.append(np.exp(-d / 2 * tau ** 2))
        return np.array(w)
- exercise: locally_weighted
  function: lwr_predict
  bug: "The loop variable x overwrites the query, so the fitted line is evaluated at the last training row."
  code: |
    import numpy as np

    def lwr_predict(X, y, x, tau):
        w = np.exp(-np.sum((X - x) ** 2, axis=1) / (2 * tau * tau))
        n = X.shape[1]
        A = np.zeros((n, n))
        b = np.zeros(n)
        for x, target, weight in zip(X, y, w):
            A += weight * np.outer(x, x)
            b += weight * target * x
        theta = np.linalg.solve(A, b)
        return float(theta @ x)
- exercise: locally_weighted
  function: lwr_predict
  bug: "The exponential is taken after building the diagonal matrix, so every off-diagonal entry of W is 1."
  code: |
    import numpy as np

    def lwr_predict(X, y, x, tau):
        dist2 = ((X - x) ** 2).sum(axis=1)
        W = np.exp(-np.diag(dist2) / (2 * tau ** 2))
        th = np.linalg.pinv(X.T @ W @ X) @ X.T @ W @ y
        return x.dot(th)
- exercise: model_fit
  function: polynomial_features
  bug: "Each new column squares the one before, giving the powers 0, 1, 2, 4, 8 and so on."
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
  function: polynomial_cost
  bug: "The coefficient is raised to the power along with x, giving (theta[j] * x) ** j."
  code: |
    import numpy as np

    def polynomial_cost(x, y, theta):
        yhat = np.full(len(x), theta[0])
        for j in range(1, len(theta)):
            yhat = yhat + (theta[j] * x) ** j
        return np.sum((yhat - y) ** 2) / (2 * len(x))
- exercise: model_fit
  function: choose_degree
  bug: "Each cost is compared with the previous degree's and not with the best so far, so it returns the last degree that improved on its neighbour."
  code: |
    import numpy as np

    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        winner = degrees[0]
        last = float("inf")
        for d in degrees:
            coeffs = np.polyfit(x_train, y_train, d)
            c = np.mean((np.polyval(coeffs, x_val) - y_val) ** 2) / 2
            if c < last:
                winner = d
            last = c
        return winner
- exercise: model_fit
  function: learning_curve
  bug: "The two result arrays are one object through a chained assignment, so both hold the validation costs."
  code: |
    import numpy as np

    def score(p, xs, ys):
        return ((np.polyval(p, xs) - ys) ** 2).sum() / (2 * len(xs))

    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        train_costs = val_costs = np.zeros(len(sizes))
        for k, s in enumerate(sizes):
            p = np.polyfit(x_train[:s], y_train[:s], degree)
            train_costs[k] = score(p, x_train[:s], y_train[:s])
            val_costs[k] = score(p, x_val, y_val)
        return train_costs, val_costs
- exercise: normal_equation
  function: add_intercept
  bug: "It writes ones over the first feature instead of adding a new column."
  code: |
    import numpy as np

    def add_intercept(X):
        design = np.array(X)
        design[:, 0] = 1
        return design
- exercise: normal_equation
  function: normal_equation
  bug: "It takes ** -1 for the matrix inverse, which gives the reciprocal of each entry."
  code: |
    import numpy as np

    def normal_equation(X, y):
        Xt = np.transpose(X)
        inverse = (Xt @ X) ** -1
        return inverse @ Xt @ y
- exercise: normal_equation
  function: standardize
  bug: "The mean and standard deviation are recomputed inside the row loop from the column that is being overwritten."
  code: |
    import numpy as np

    def standardize(X):
        Z = X.copy()
        rows, cols = Z.shape
        for c in range(cols):
            for r in range(rows):
                if np.std(Z[:, c]) == 0:
                    Z[r, c] = 0
                else:
                    Z[r, c] = (Z[r, c] - np.mean(Z[:, c])) / np.std(Z[:, c])
        return Z
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: "Two bugs: sigma is put under the square root in the constant, and missing brackets multiply the squared errors by sigma squared instead of dividing."
  code: |
    import numpy as np
    import math

    def gaussian_log_likelihood(X, y, theta, sigma):
        m = len(y)
        const = -m * math.log(math.sqrt(2 * math.pi * sigma))
        sq = np.sum((y - X @ theta) ** 2)
        return const - 1 / 2 * sigma ** 2 * sq
- exercise: perceptron
  function: Perceptron
  bug: "The early stop looks only at the last row's error, so training ends after any epoch whose last example was right."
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
            for e in range(self.epochs):
                for xi, yi in zip(X, y):
                    mistake = yi - (1 if xi @ self.theta >= 0 else 0)
                    self.theta = self.theta + self.alpha * mistake * xi
                if mistake == 0:
                    break  # converged
            return self
- exercise: perceptron
  function: Perceptron
  bug: "It updates the bias separately and then again through the column of ones, so theta[0] moves twice as far."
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
                self.theta = np.zeros(len(X[0]))
            for _ in range(self.epochs):
                for i in range(len(X)):
                    update = self.alpha * (y[i] - self.predict(X[i:i + 1])[0])
                    self.theta += update * X[i]   # weights
                    self.theta[0] += update       # bias
            return self
- exercise: perceptron
  function: Perceptron
  bug: "The row counter is not reset between epochs, so only the first epoch does anything."
  code: |
    import numpy as np

    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.array([1 if row.dot(self.theta) >= 0 else 0 for row in X])

        def fit(self, X, y):
            m, n = X.shape
            if self.theta is None:
                self.theta = np.zeros(n)
            epoch = 0
            i = 0
            while epoch < self.epochs:
                while i < m:
                    guess = int(X[i].dot(self.theta) >= 0)
                    self.theta = self.theta + self.alpha * (y[i] - guess) * X[i]
                    i += 1
                epoch += 1
            return self
- exercise: stochastic_descent
  function: sgd_epoch
  bug: "The update is dedented out of the loop, so only the last row makes a step."
  code: |
    import numpy as np

    def sgd_epoch(X, y, theta, alpha):
        th = theta.copy()
        for i in range(X.shape[0]):
            xi = X[i]
            err = np.dot(xi, th) - y[i]
        th = th - alpha * err * xi
        return th
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "The batch number is used as the starting row, so the batches overlap and later rows are never read."
  code: |
    import numpy as np
    import math

    def minibatch_epoch(X, y, theta, alpha, batch_size):
        num_batches = math.ceil(len(y) / batch_size)
        for b in range(num_batches):
            Xb = X[b:b + batch_size]
            yb = y[b:b + batch_size]
            theta = theta - alpha * Xb.T @ (Xb @ theta - yb) / len(yb)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "Two bugs: the gradient sum is never cleared between batches, and a short last batch is never applied."
  code: |
    import numpy as np

    def minibatch_epoch(X, y, theta, alpha, batch_size):
        params = np.array(theta)
        acc = np.zeros(len(theta))
        for i in range(len(X)):
            acc += (X[i] @ params - y[i]) * X[i]
            if (i + 1) % batch_size == 0:
                params = params - alpha * acc / batch_size
        return params
- exercise: tumour_classifier
  function: fit_predict
  bug: "The distances are sorted with np.sort before argsort, so the neighbours are always the first five training rows."
  code: |
    import numpy as np

    def fit_predict(X_train, y_train, X_test):
        k = 5
        answers = []
        for tumour in X_test:
            dists = np.sqrt(((X_train - tumour) ** 2).sum(axis=1))
            dists = np.sort(dists)
            closest = np.argsort(dists)[:k]
            votes = y_train[closest]
            answers.append(1 if votes.sum() > k / 2 else 0)
        return np.array(answers)
- exercise: tumour_classifier
  function: fit_predict
  bug: "The model is trained on standardized features but applied to the raw test rows."
  code: |
    import numpy as np

    def fit_predict(X_train, y_train, X_test):
        mu = X_train.mean(axis=0)
        sd = X_train.std(axis=0)
        A = np.c_[np.ones(len(X_train)), (X_train - mu) / sd]
        theta = np.zeros(A.shape[1])
        for _ in range(500):
            h = 1 / (1 + np.exp(-A @ theta))
            theta -= 0.1 * A.T @ (h - y_train) / len(A)
        B = np.c_[np.ones(len(X_test)), X_test]
        return (B @ theta >= 0).astype(int)
- exercise: linear_regression
  function: predict
  bug: The running total is set to zero once, outside the row loop, so each prediction includes all the earlier ones.
  code: |
    import numpy as np


    def predict(X, theta):
        preds = []
        total = 0
        for row in X:
            for j in range(len(theta)):
                total += row[j] * theta[j]
            preds.append(total)
        return np.array(preds)
- exercise: linear_regression
  function: predict
  bug: It hard-codes an intercept and one slope, ignoring every column after the second.
  code: |
    def predict(X, theta):
        b = theta[0]
        if len(theta) == 1:
            return b * X[:, 0]
        size = X[:, 1]
        return b + theta[1] * size
- exercise: linear_regression
  function: predict
  bug: The output array is made with np.array([0] * m), so predictions are truncated to integers.
  code: |
    import numpy as np


    def predict(X, theta):
        m = X.shape[0]
        out = np.array([0] * m)
        for i in range(m):
            out[i] = np.dot(X[i], theta)
        return out
- exercise: linear_regression
  function: predict
  bug: The sum starts at theta[0] and the loop also covers column 0, so the intercept is counted twice.
  code: |
    import numpy as np


    def predict(X, theta):
        yhat = np.zeros(len(X))
        for i, house in enumerate(X):
            price = theta[0]  # intercept
            for w, feat in zip(theta, house):
                price = price + w * feat
            yhat[i] = price
        return yhat
- exercise: linear_regression
  function: compute_cost
  bug: The divisor is written / 2 * m, which multiplies by m instead of dividing.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(y)
        diff = X.dot(theta) - y
        return np.sum(diff ** 2) / 2 * m
- exercise: linear_regression
  function: compute_cost
  bug: The loop assigns instead of accumulating (=+ for +=), so only the last example's error counts.
  code: |
    def compute_cost(X, y, theta):
        m = len(X)
        J = 0.0
        for i in range(m):
            e = X[i] @ theta - y[i]
            J =+ e * e
        return J / (2 * m)
- exercise: linear_regression
  function: compute_cost
  bug: Missing brackets square only the target rather than the error.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        h = np.matmul(X, theta)
        return 1 / (2 * len(y)) * sum(h - y ** 2)
- exercise: linear_regression
  function: compute_cost
  bug: The division by 2m is indented into the loop, so the running total is divided again on every example.
  code: |
    def compute_cost(X, y, theta):
        m, n = X.shape
        cost = 0
        for i in range(m):
            guess = 0
            for j in range(n):
                guess += X[i][j] * theta[j]
            cost += (guess - y[i]) ** 2
            cost = cost / (2 * m)
        return cost
- exercise: linear_regression
  function: compute_cost
  bug: It uses the norm of the errors without squaring it.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        residual = y - X @ theta
        return float(np.linalg.norm(residual) / (2 * y.size))
- exercise: linear_regression
  function: compute_cost
  bug: 'Two bugs: the loop starts at 1 as in the formula and skips the first example, and the result is rounded to two decimals.'
  code: |
    import math
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(y)
        sq = []
        for i in range(1, m):
            sq.append(math.pow(np.dot(theta, X[i]) - y[i], 2))
        return round(sum(sq) / (2 * m), 2)
- exercise: linear_regression
  function: gradient_step
  bug: The slope accumulator is not reset between parameters, so each slope includes the sums for the earlier ones.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        errs = X @ theta - y
        new_theta = np.zeros(n)
        s = 0
        for j in range(n):
            for i in range(m):
                s += errs[i] * X[i, j]
            new_theta[j] = theta[j] - alpha * s / m
        return new_theta
- exercise: linear_regression
  function: gradient_step
  bug: np.mean has no axis, so one scalar averaged over all entries is subtracted from every parameter.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        error = (X @ theta - y).reshape(-1, 1)
        grad = np.mean(error * X)
        return theta - alpha * grad
- exercise: linear_regression
  function: gradient_step
  bug: It multiplies the mean error by each column's mean instead of averaging the products.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        avg_err = np.mean(X @ theta - y)
        return np.array([theta[j] - alpha * avg_err * X[:, j].mean() for j in range(len(theta))])
- exercise: linear_regression
  function: gradient_step
  bug: The error is multiplied by theta[j] instead of the example's feature j.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m = len(y)
        temp = []
        for j in range(len(theta)):
            dJ = 0
            for i in range(m):
                dJ += (np.dot(X[i], theta) - y[i]) * theta[j]
            temp.append(theta[j] - alpha * dJ / m)
        return np.array(temp)
- exercise: linear_regression
  function: gradient_step
  bug: The return is indented inside the loop over parameters, so only theta[0] is updated.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        t = theta.copy()
        err = np.dot(X, theta) - y
        for j in range(X.shape[1]):
            t[j] = theta[j] - alpha * np.mean(err * X[:, j])
            return t
- exercise: linear_regression
  function: gradient_step
  bug: 'Two bugs: m is taken from the number of columns, and the update loop starts at 1 so the intercept never moves.'
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        n, m = X.shape
        delta = X.T.dot(X.dot(theta) - y) / m
        result = np.copy(theta)
        # column 0 is just the ones
        for k in range(1, len(theta)):
            result[k] -= alpha * delta[k]
        return result
- exercise: linear_regression
  function: gradient_descent
  bug: The errors are computed once before the loop, so every step reuses the starting gradient.
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        m = len(y)
        errors = X @ theta - y
        history = np.zeros(steps)
        for s in range(steps):
            theta = theta - alpha / m * (X.T @ errors)
            history[s] = np.sum((X @ theta - y) ** 2) / (2 * m)
        return theta, history
- exercise: linear_regression
  function: gradient_descent
  bug: The result of np.append is thrown away, so history stays empty.
  code: |
    import numpy as np


    def cost_of(X, y, t):
        return np.mean((X @ t - y) ** 2) / 2


    def gradient_descent(X, y, theta, alpha, steps):
        history = np.array([])
        for _ in range(steps):
            theta = theta - alpha * X.T @ (X @ theta - y) / len(y)
            np.append(history, cost_of(X, y, theta))
        return theta, history
- exercise: linear_regression
  function: gradient_descent
  bug: The gradient vector is zeroed only once, so gradients from earlier steps pile up.
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        m, n = X.shape
        w = np.array(theta)
        grad = np.zeros(n)
        costs = []
        for step in range(steps):
            for i in range(m):
                grad += (X[i] @ w - y[i]) * X[i] / m
            w = w - alpha * grad
            costs.append(((X @ w - y) ** 2).sum() / (2 * m))
        return w, np.array(costs)
- exercise: linear_regression
  function: gradient_descent
  bug: The step function is called once for the history and again for the update on the stepped value, so each iteration takes two steps.
  code: |
    import numpy as np


    def one_step(X, y, th, a):
        return th - a * (X.T @ (X @ th - y)) / len(y)


    def J(X, y, th):
        e = X @ th - y
        return e @ e / (2 * len(y))


    def gradient_descent(X, y, theta, alpha, steps):
        hist = []
        count = 0
        while count < steps:
            nxt = one_step(X, y, theta, alpha)
            hist.append(J(X, y, nxt))
            theta = one_step(X, y, nxt, alpha)
            count += 1
        return theta, np.array(hist)
- exercise: logistic_regression
  function: sigmoid
  bug: Missing brackets make it 1/1 + exp(-z).
  code: |
    import numpy as np


    def sigmoid(z):
        g = 1 / 1 + np.exp(-z)
        return g
- exercise: logistic_regression
  function: sigmoid
  bug: It types e as 2.718, so values are off in the fifth decimal place.
  code: |
    def sigmoid(z):
        e = 2.718
        return 1 / (1 + e ** (-z))
- exercise: logistic_regression
  function: sigmoid
  bug: The 'stable' branch for negative z has 1 instead of exp(z) on top, so it returns g(|z|).
  code: |
    import numpy as np


    def sigmoid(z):
        # numerically stable version
        t = np.exp(-np.abs(z))
        out = np.where(z >= 0, 1 / (1 + t), 1 / (t + 1))
        if np.ndim(z) == 0:
            return float(out)
        return out
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: The square is applied to the exponential rather than the whole denominator.
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        top = np.exp(-z)
        bottom = (1 + np.exp(-z) ** 2)
        return top / bottom
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: It computes g(z) * g(1 - z) instead of g(z) * (1 - g(z)).
  code: |
    import numpy as np


    def g(z):
        return 1.0 / (1.0 + np.exp(-z))


    def sigmoid_derivative(z):
        return g(z) * g(1 - z)
- exercise: logistic_regression
  function: log_likelihood
  bug: The second term is 1 - log(h) instead of log(1 - h).
  code: |
    import numpy as np


    def log_likelihood(X, y, theta):
        h = 1 / (1 + np.exp(-X.dot(theta)))
        return np.sum(y * np.log(h) + (1 - y) * (1 - np.log(h)))
- exercise: logistic_regression
  function: log_likelihood
  bug: The sum's bracket closes after the first term, so it returns an array of that sum plus each example's second term.
  code: |
    import numpy as np


    def log_likelihood(X, y, theta):
        p = 1 / (1 + np.exp(-(X @ theta)))
        ll = np.sum(y * np.log(p)) + (1 - y) * np.log(1 - p)
        return ll
- exercise: logistic_regression
  function: log_likelihood
  bug: The total starts at 1, left over from a product version, so the result is 1 too high.
  code: |
    import math
    import numpy as np


    def log_likelihood(X, y, theta):
        L = 1
        for xi, yi in zip(X, y):
            h = 1 / (1 + math.exp(-np.dot(xi, theta)))
            # L *= h**yi * (1-h)**(1-yi)
            L += math.log(h ** yi * (1 - h) ** (1 - yi))
        return L
- exercise: logistic_regression
  function: log_likelihood
  bug: The score is not reset for each row, so it carries over from earlier examples.
  code: |
    import numpy as np


    def log_likelihood(X, y, theta):
        answer = 0
        z = 0
        for i in range(len(X)):
            for j in range(len(theta)):
                z += X[i][j] * theta[j]
            h = 1 / (1 + np.exp(-z))
            if y[i] == 1:
                answer += np.log(h)
            else:
                answer += np.log(1 - h)
        return answer
- exercise: logistic_regression
  function: logistic_cost
  bug: The -1/m factor multiplies only the positive-class sum because brackets are missing.
  code: |
    import numpy as np


    def logistic_cost(X, y, theta):
        m = X.shape[0]
        a = 1 / (1 + np.exp(-np.dot(X, theta)))
        return -1 / m * np.dot(y, np.log(a)) + np.dot(1 - y, np.log(1 - a))
- exercise: logistic_regression
  function: logistic_cost
  bug: It averages each class's losses separately and adds the two means.
  code: |
    import numpy as np


    def logistic_cost(X, y, theta):
        probs = 1 / (1 + np.exp(-X @ theta))
        cost = 0.0
        if (y == 1).any():
            cost += -np.log(probs[y == 1]).mean()
        if (y == 0).any():
            cost += -np.log(1 - probs[y == 0]).mean()
        return cost
- exercise: logistic_regression
  function: logistic_cost
  bug: 'Two bugs: it uses base-10 logarithms and divides by X.size (m times n) instead of m.'
  code: |
    import math


    def logistic_cost(X, y, theta):
        m = X.size
        tot = 0
        for i in range(len(y)):
            h = 1 / (1 + math.exp(-(X[i] @ theta)))
            tot += y[i] * math.log10(h) + (1 - y[i]) * math.log10(1 - h)
        return -tot / m
- exercise: logistic_regression
  function: logistic_gradient
  bug: A misplaced bracket subtracts y inside the sigmoid.
  code: |
    import numpy as np


    def sig(t):
        return 1 / (1 + np.exp(-t))


    def logistic_gradient(X, y, theta):
        return np.dot(X.T, sig(np.dot(X, theta) - y)) / len(y)
- exercise: logistic_regression
  function: logistic_gradient
  bug: Missing brackets give h - y * x instead of (h - y) * x.
  code: |
    import numpy as np


    def logistic_gradient(X, y, theta):
        m, n = X.shape
        h = 1 / (1 + np.exp(-X @ theta))
        grads = np.zeros(n)
        for j in range(n):
            grads[j] = sum(h[i] - y[i] * X[i, j] for i in range(m)) / m
        return grads
- exercise: logistic_regression
  function: logistic_gradient
  bug: The h for entry j is computed from that one feature's term rather than the whole score.
  code: |
    import numpy as np


    def logistic_gradient(X, y, theta):
        slopes = []
        for j in range(len(theta)):
            col = X[:, j]
            h = 1 / (1 + np.exp(-theta[j] * col))
            slopes.append(np.mean((h - y) * col))
        return np.array(slopes)
- exercise: logistic_regression
  function: fit_logistic
  bug: The inner loop over examples reuses the while loop's counter i, so the number of steps depends on m (it stops after one step when m is at least steps), with a safety cap.
  code: |
    import numpy as np


    def fit_logistic(X, y, theta, alpha, steps):
        m = len(y)
        i = 0
        safety = 0
        while i < steps and safety < 1000:  # kept hanging without this
            g = np.zeros(len(theta))
            for i in range(m):
                g += (1 / (1 + np.exp(-X[i] @ theta)) - y[i]) * X[i]
            theta = theta - alpha * g / m
            i += 1
            safety += 1
        return theta
- exercise: logistic_regression
  function: fit_logistic
  bug: The gradient is always evaluated at the starting theta while a separate copy is updated.
  code: |
    import numpy as np


    def grad_J(X, y, w):
        return X.T @ (1 / (1 + np.exp(-X @ w)) - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        new_theta = theta.copy()
        for it in range(steps):
            new_theta -= alpha * grad_J(X, y, theta)
        return new_theta
- exercise: logistic_regression
  function: fit_logistic
  bug: 'Two bugs: it starts from zeros instead of the given theta, and range(1, steps) takes one step too few.'
  code: |
    import numpy as np


    def fit_logistic(X, y, theta, alpha, steps):
        rows, cols = X.shape
        theta = np.zeros(cols)  # initialise weights
        for epoch in range(1, steps):
            y_hat = 1 / (1 + np.exp(-np.dot(X, theta)))
            dw = (1 / rows) * np.dot(X.T, y_hat - y)
            theta -= alpha * dw
        return theta
- exercise: logistic_regression
  function: classify
  bug: It casts the probabilities to int, which truncates them all to 0.
  code: |
    import numpy as np


    def classify(X, theta):
        probability = 1 / (1 + np.exp(-(X @ theta)))
        return probability.astype(int)
- exercise: logistic_regression
  function: classify
  bug: It overwrites the scores in place, first setting negatives to 0 and then everything at least 0 to 1, so all rows become 1.
  code: |
    def classify(X, theta):
        z = X.dot(theta)
        z[z < 0] = 0
        z[z >= 0] = 1
        return z
- exercise: clustering
  function: assign_clusters
  bug: The best distance is never updated in the loop, so it picks the last centroid that is nearer than centroid 0.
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
  bug: It sums the differences before squaring, so differences in different columns cancel.
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        D = np.zeros((len(X), len(centroids)))
        for k, c in enumerate(centroids):
            D[:, k] = np.sqrt(np.sum(X - c, axis=1) ** 2)
        return D.argmin(axis=1)
- exercise: clustering
  function: update_centroids
  bug: The sums start from the old centroids instead of zero, so the old centroid is added to each cluster's total.
  code: |
    def update_centroids(X, labels, centroids):
        new = centroids.copy()
        counts = [0] * len(centroids)
        for x, lab in zip(X, labels):
            new[lab] += x
            counts[lab] += 1
        for j, c in enumerate(counts):
            if c > 0:
                new[j] /= c
        return new
- exercise: clustering
  function: kmeans
  bug: old is an alias of the array updated in place, so the convergence test always stops it after one step.
  code: |
    import numpy as np


    def nearest(X, C):
        return np.argmin(((X[:, None] - C[None]) ** 2).sum(axis=2), axis=1)


    def kmeans(X, centroids, steps):
        mu = centroids.copy()
        for _ in range(steps):
            old = mu
            c = nearest(X, mu)
            for j in range(len(mu)):
                if np.any(c == j):
                    mu[j] = X[c == j].mean(axis=0)
            if np.allclose(old, mu):
                break
        return mu, nearest(X, mu)
- exercise: cocktail_party
  function: whiten
  bug: It treats the third output of the SVD as U, so it projects on the transposed directions.
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        cov = Xc.T @ Xc / len(X)
        _, d, V = np.linalg.svd(cov)
        return Xc @ V @ np.diag(1 / np.sqrt(d))
- exercise: cocktail_party
  function: whiten
  bug: It takes the covariance of the centred data but projects the raw, uncentred X.
  code: |
    import numpy as np


    def whiten(X):
        m = X.shape[0]
        centred = X - np.mean(X, axis=0)
        U, S, Ut = np.linalg.svd(np.dot(centred.T, centred) / m)
        W = U / S ** 0.5
        return np.dot(X, W)
- exercise: cocktail_party
  function: unmix
  bug: z @ z.T on a 1-D sample is a scalar rather than an outer product, so Q is constant and the rotation is arbitrary.
  code: |
    import numpy as np


    def unmix(X):
        m, n = X.shape
        Xc = X - X.mean(0)
        U, D, _ = np.linalg.svd(Xc.T @ Xc / m)
        Z = Xc @ U / np.sqrt(D)
        Q = np.zeros((n, n))
        for z in Z:
            Q += np.linalg.norm(z) ** 2 * (z @ z.T)
        V, E, _ = np.linalg.svd(Q / m)
        return Z @ V
- exercise: convergence
  function: cost_surface
  bug: The grid is built with [[0] * b] * a, so all rows are the same list and hold the last intercept's costs.
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        grid = [[0] * len(slopes)] * len(intercepts)
        for i, a in enumerate(intercepts):
            for j, b in enumerate(slopes):
                grid[i][j] = np.sum((a + b * X[:, 1] - y) ** 2) / (2 * len(y))
        return np.array(grid)
- exercise: convergence
  function: numerical_gradient
  bug: 'Two bugs: the same copy is raised and then lowered by only EPSILON (back to theta), and the divisor is written / 2 * EPSILON.'
  code: |
    import numpy as np


    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        out = np.zeros(len(theta))
        for j in range(len(theta)):
            t = theta.copy()
            t[j] += EPSILON
            up = f(t)
            t[j] -= EPSILON
            down = f(t)
            out[j] = (up - down) / 2 * EPSILON
        return out
- exercise: convergence
  function: theta_converged
  bug: It compares the lengths of the two vectors instead of taking the length of their difference.
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        dist = abs(np.linalg.norm(new) - np.linalg.norm(old))
        if dist < tolerance:
            return True
        return False
- exercise: convergence
  function: diagnose_rate
  bug: The whole if/elif/else is inside the loop and always returns, so only the first pair of costs is read.
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        if not np.all(np.isfinite(history)):
            return "diverging"
        for i in range(1, len(history)):
            change = history[i] - history[i - 1]
            if change >= tolerance:
                return "diverging"
            elif abs(change) < tolerance:
                return "converged"
            else:
                return "slow"
- exercise: locally_weighted
  function: lwr_weights
  bug: The denominator is (2 tau) squared instead of 2 tau squared.
  code: |
    import math
    import numpy as np


    def lwr_weights(X, x, tau):
        w = []
        for row in X:
            d = sum((row - x) ** 2)
            w.append(math.exp(-d / (2 * tau) ** 2))
        return np.array(w)
- exercise: locally_weighted
  function: lwr_predict
  bug: The loop variable x shadows the query, so the final prediction is made at the last training row.
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        w = np.exp(-((X - x) ** 2).sum(axis=1) / (2 * tau ** 2))
        n = X.shape[1]
        A = np.zeros((n, n))
        b = np.zeros(n)
        for x, target, wi in zip(X, y, w):
            A += wi * np.outer(x, x)
            b += wi * target * x
        theta = np.linalg.solve(A, b)
        return float(theta @ x)
- exercise: locally_weighted
  function: lwr_predict
  bug: It scales both X and y by the weights before least squares, which squares the weights.
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        dists = np.linalg.norm(X - x, axis=1)
        W = np.diag(np.exp(-dists ** 2 / (2 * tau * tau)))
        coef = np.linalg.lstsq(W @ X, W @ y, rcond=None)[0]
        return x.dot(coef)
- exercise: model_fit
  function: polynomial_features
  bug: Each column is the previous one squared, giving powers 0, 1, 2, 4, 8.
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
  function: polynomial_cost
  bug: The coefficient is raised to the power along with x.
  code: |
    def polynomial_cost(x, y, theta):
        sse = 0
        for xi, yi in zip(x, y):
            pred = theta[0]
            for j in range(1, len(theta)):
                pred += (theta[j] * xi) ** j
            sse += (pred - yi) ** 2
        return sse / (2 * len(x))
- exercise: model_fit
  function: choose_degree
  bug: It compares each cost with the previous degree's instead of the best so far, so it returns the last degree that improved on its neighbour.
  code: |
    import numpy as np


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        prev = float("inf")
        winner = degrees[0]
        for d in degrees:
            p = np.polyfit(x_train, y_train, d)
            c = np.mean((np.polyval(p, x_val) - y_val) ** 2) / 2
            if c < prev:
                winner = d
            prev = c
        return winner
- exercise: model_fit
  function: learning_curve
  bug: 'Two bugs: the training arrays are overwritten by their slices so they never grow again, and the validation cost is divided by 2s instead of twice the validation size.'
  code: |
    import numpy as np


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        tr, va = [], []
        for s in sizes:
            x_train = x_train[:s]
            y_train = y_train[:s]
            model = np.poly1d(np.polyfit(x_train, y_train, degree))
            m = len(x_train)
            tr.append(sum((model(x_train) - y_train) ** 2) / (2 * m))
            va.append(sum((model(x_val) - y_val) ** 2) / (2 * m))
        return np.array(tr), np.array(va)
- exercise: normal_equation
  function: add_intercept
  bug: np.insert has its index and value swapped, so it puts a column of zeros at position 1.
  code: |
    import numpy as np


    def add_intercept(X):
        return np.insert(X, 1, 0, axis=1)
- exercise: normal_equation
  function: normal_equation
  bug: It inverts X.T @ X with ** -1, which takes the reciprocal of each entry.
  code: |
    def normal_equation(X, y):
        Xt = X.transpose()
        inverse = (Xt @ X) ** -1
        return inverse @ Xt @ y
- exercise: normal_equation
  function: standardize
  bug: Missing brackets divide only the mean by the standard deviation.
  code: |
    import numpy as np


    def standardize(X):
        Z = np.zeros(X.shape)
        for c in range(X.shape[1]):
            col = X[:, c]
            if col.max() != col.min():
                Z[:, c] = col - col.mean() / col.std()
        return Z
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: 'Two bugs: sigma is inside the square root in the constant, and / 2 * sigma ** 2 multiplies by the variance.'
  code: |
    import math
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = len(y)
        part1 = -m * math.log(math.sqrt(2 * math.pi * sigma))
        part2 = np.sum((y - X @ theta) ** 2) / 2 * sigma ** 2
        return part1 - part2
- exercise: perceptron
  function: Perceptron
  bug: fit predicts all rows once at the start of each epoch, so updates within the epoch use stale predictions.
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
            for e in range(self.epochs):
                guesses = self.predict(X)
                for i in range(len(y)):
                    self.theta = self.theta + self.alpha * (y[i] - guesses[i]) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: The early stop is inside the row loop, so each epoch ends at the first correctly classified row.
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.array([1 if np.dot(r, self.theta) >= 0 else 0 for r in X])

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(len(X[0]))
            for _ in range(self.epochs):
                for row, label in zip(X, y):
                    out = self.predict([row])[0]
                    if out == label:
                        break  # nothing to do
                    self.theta += self.alpha * (label - out) * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit updates the bias separately and then again through the column of ones, so theta[0] moves twice as far.
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return (X.dot(self.theta) >= 0).astype(int)

        def fit(self, X, y):
            w = np.zeros(X.shape[1]) if self.theta is None else self.theta
            for _ in range(self.epochs):
                for xi, target in zip(X, y):
                    update = self.alpha * (target - int(xi.dot(w) >= 0))
                    w += update * xi
                    w[0] += update  # bias
            self.theta = w
            return self
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Each step starts from the original theta, so only the last row's update survives.
  code: |
    def sgd_epoch(X, y, theta, alpha):
        updated = theta.copy()
        for i in range(X.shape[0]):
            err = X[i] @ theta - y[i]
            updated = theta - alpha * err * X[i]
        return updated
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The batch number is used as the start row, so the batches are overlapping windows near the top.
  code: |
    import math


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        num_batches = math.ceil(len(y) / batch_size)
        for b in range(num_batches):
            Xb = X[b:b + batch_size]
            yb = y[b:b + batch_size]
            theta = theta - alpha * Xb.T @ (Xb @ theta - yb) / len(yb)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: 'Two bugs: targets are indexed by position within the batch so every batch uses the first batch''s targets, and the short last batch is divided by batch_size.'
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        th = np.array(theta)
        start = 0
        while start < len(X):
            chunk = X[start:start + batch_size]
            g = np.zeros_like(th)
            for k, row in enumerate(chunk):
                g += (row @ th - y[k]) * row
            th -= alpha * g / batch_size
            start += batch_size
        return th
- exercise: tumour_classifier
  function: fit_predict
  bug: The training rows are standardized but the test rows are left raw.
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        mu, sd = X_train.mean(axis=0), X_train.std(axis=0)
        A = np.c_[np.ones(len(X_train)), (X_train - mu) / sd]
        w = np.zeros(A.shape[1])
        for _ in range(500):
            w -= 0.1 * A.T @ (1 / (1 + np.exp(-A @ w)) - y_train) / len(A)
        B = np.c_[np.ones(len(X_test)), X_test]
        return (B @ w >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: The distances are sorted before argsort, so the 'neighbours' are always the first five training rows.
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        K = 5
        answers = []
        for t in X_test:
            d = np.sqrt(((X_train - t) ** 2).sum(axis=1))
            d.sort()
            closest = np.argsort(d)[:K]
            answers.append(1 if y_train[closest].sum() > K / 2 else 0)
        return np.array(answers)
- exercise: linear_regression
  function: predict
  bug: The running total is set to zero once, outside the row loop, so each prediction includes all the earlier ones.
  code: |
    import numpy as np


    def predict(X, theta):
        preds = []
        total = 0
        for row in X:
            for j in range(len(theta)):
                total += row[j] * theta[j]
            preds.append(total)
        return np.array(preds)
- exercise: linear_regression
  function: predict
  bug: Starts from the intercept and then loops over every column including column 0, so the intercept is counted twice.
  code: |
    import numpy as np


    def predict(X, theta):
        m, n = X.shape
        h = np.zeros(m)
        for i in range(m):
            h[i] = theta[0]  # intercept
            for j in range(n):
                h[i] = h[i] + theta[j] * X[i][j]
        return h
- exercise: linear_regression
  function: predict
  bug: The output array is made from integer zeros, so every prediction is truncated to a whole number.
  code: |
    import numpy as np


    def predict(X, theta):
        answer = np.array([0] * len(X))
        for k, house in enumerate(X):
            answer[k] = np.dot(house, theta)
        return answer
- exercise: linear_regression
  function: predict
  bug: Reads the hypothesis as a polynomial and raises feature j to the power j, which only shows with three or more columns.
  code: |
    import numpy as np


    def predict(X, theta):
        return np.array([sum(theta[j] * x[j] ** j for j in range(len(theta))) for x in X])
- exercise: linear_regression
  function: compute_cost
  bug: Uses =+ instead of +=, so only the last example's squared error is kept.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(y)
        sq = 0
        for i in range(m):
            guess = X[i] @ theta
            sq =+ (guess - y[i]) ** 2
        return sq / (2 * m)
- exercise: linear_regression
  function: compute_cost
  bug: The division by 2m is indented into the loop, so earlier examples are divided again and again.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = X.shape[0]
        J = 0.0
        for i in range(m):
            diff = np.dot(theta, X[i]) - y[i]
            J += diff * diff
            J = J / (2 * m)
        return J
- exercise: linear_regression
  function: compute_cost
  bug: Nested loops compare every prediction with every target instead of pairing them.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        predictions = X.dot(theta)
        errors = []
        for p in predictions:
            for actual in y:
                errors.append((p - actual) ** 2)
        return sum(errors) / (2 * len(y))
- exercise: linear_regression
  function: compute_cost
  bug: Missing brackets square only the target, giving the sum of prediction minus target squared.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(X)
        return float(np.sum(X @ theta - y ** 2) / (2 * m))
- exercise: linear_regression
  function: compute_cost
  bug: The squared error is added inside the feature loop, so partial predictions are scored too.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        rows, cols = X.shape
        cost = 0
        for r in range(rows):
            yhat = 0
            for c in range(cols):
                yhat += X[r, c] * theta[c]
                cost += (yhat - y[r]) ** 2
        return cost / (2 * rows)
- exercise: linear_regression
  function: compute_cost
  bug: 'Two bugs: the loop starts at 1 as in the formula and skips the first example, and the result is rounded to three decimals like the lesson''s numbers.'
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(y)
        s = 0
        for i in range(1, m):
            s = s + pow(np.dot(X[i], theta) - y[i], 2)
        return round(s / (2 * m), 3)
- exercise: linear_regression
  function: gradient_step
  bug: The slope accumulator is not reset between parameters, so each slope also holds the sums of the earlier ones.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        err = X @ theta - y
        new_theta = np.zeros(n)
        slope = 0
        for j in range(n):
            for i in range(m):
                slope += err[i] * X[i, j]
            new_theta[j] = theta[j] - alpha * slope / m
        return new_theta
- exercise: linear_regression
  function: gradient_step
  bug: Multiplies the mean error by each column's mean instead of taking the mean of the products.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        avg_error = np.mean(X @ theta - y)
        avg_x = np.mean(X, axis=0)
        return theta - alpha * avg_error * avg_x
- exercise: linear_regression
  function: gradient_step
  bug: The error for parameter j uses only that feature's term theta[j]*x[j] as the prediction.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        out = []
        for j in range(len(theta)):
            col = X[:, j]
            d = ((theta[j] * col - y) * col).mean()
            out.append(theta[j] - alpha * d)
        return np.array(out)
- exercise: linear_regression
  function: gradient_step
  bug: Uses reshape in place of a transpose, which scrambles the entries of X in the gradient.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        residual = np.matmul(X, theta) - y
        Xt = X.reshape(n, m)  # so the shapes line up
        return theta - (alpha / m) * np.matmul(Xt, residual)
- exercise: linear_regression
  function: gradient_step
  bug: The return is inside the parameter loop, so only theta[0] is updated.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        temp = theta.copy()
        e = np.dot(X, theta) - y
        for j in range(X.shape[1]):
            temp[j] = theta[j] - alpha * np.sum(e * X[:, j]) / len(y)
            return temp
- exercise: linear_regression
  function: gradient_step
  bug: 'Two bugs: the row is multiplied by the absolute error, and m is taken from the number of columns.'
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m = len(X[0])
        G = np.zeros(len(theta))
        for features, price in zip(X, y):
            how_far_off = abs(features @ theta - price)
            G += how_far_off * features
        return theta - alpha * G / m
- exercise: linear_regression
  function: gradient_descent
  bug: The gradient array is zeroed only before the step loop, so each step's gradient is added to the previous averaged one.
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        m, n = X.shape
        t = theta.copy()
        grad = np.zeros(n)
        history = np.zeros(steps)
        for s in range(steps):
            for i in range(m):
                grad += (X[i] @ t - y[i]) * X[i]
            grad /= m
            t = t - alpha * grad
            history[s] = np.sum((X @ t - y) ** 2) / (2 * m)
        return t, history
- exercise: linear_regression
  function: gradient_descent
  bug: Takes one step to record the cost and then another from that result, so theta moves twice per iteration.
  code: |
    import numpy as np


    def one_step(X, y, th, a):
        return th - a * X.T @ (X @ th - y) / len(y)


    def J(X, y, th):
        return np.mean((X @ th - y) ** 2) / 2


    def gradient_descent(X, y, theta, alpha, steps):
        costs = []
        for _ in range(steps):
            new_theta = one_step(X, y, theta, alpha)
            costs.append(J(X, y, new_theta))
            theta = one_step(X, y, new_theta, alpha)
        return theta, np.array(costs)
- exercise: linear_regression
  function: gradient_descent
  bug: The inner loop reuses the step counter i, so every cost is written to one slot of history and the rest stay zero.
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        history = np.zeros(steps)
        m = len(y)
        w = np.copy(theta)
        for i in range(steps):
            errors = X @ w - y
            for i in range(len(w)):
                w[i] -= alpha * np.dot(errors, X[:, i]) / m
            history[min(i, steps - 1)] = np.sum((X @ w - y) ** 2) / (2 * m)  # was getting IndexError
        return w, history
- exercise: linear_regression
  function: gradient_descent
  bug: The result of np.append is thrown away, so the history comes back empty.
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        hist = np.array([])
        count = 0
        while count < steps:
            theta = theta - alpha / y.size * (X.T @ (X @ theta - y))
            e = X @ theta - y
            np.append(hist, e @ e / (2 * y.size))
            count += 1
        return theta, hist
- exercise: logistic_regression
  function: sigmoid
  bug: Types e as 2.718, so values are off in about the fifth decimal place.
  code: |
    import numpy as np


    def sigmoid(z):
        e = 2.718
        return 1 / (1 + e ** (-z))
- exercise: logistic_regression
  function: sigmoid
  bug: Writes e * -z for e to the power -z, multiplying where it should exponentiate.
  code: |
    import numpy as np


    def sigmoid(z):
        bottom = 1 + np.e * (-z)
        return 1 / bottom
- exercise: logistic_regression
  function: sigmoid
  bug: Takes the absolute value to avoid overflow but never mirrors the negative side, so the result is sigmoid(|z|).
  code: |
    import numpy as np


    def sigmoid(z):
        # stable version
        return 1 / (1 + np.exp(-np.abs(z)))
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: The square is put on the exponential only instead of on the whole denominator.
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        return np.exp(-z) / (1 + np.exp(-z) ** 2)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: A misplaced bracket computes g(z) times g(1 - z) instead of g(z) times (1 - g(z)).
  code: |
    import numpy as np


    def g(z):
        return 1 / (1 + np.exp(-z))


    def sigmoid_derivative(z):
        return g(z) * (g(1 - z))
- exercise: logistic_regression
  function: log_likelihood
  bug: Uses 1 - log(h) in place of log(1 - h) for the examples labelled 0.
  code: |
    import numpy as np


    def log_likelihood(X, y, theta):
        h = 1 / (1 + np.exp(-X.dot(theta)))
        ones_part = y * np.log(h)
        zeros_part = (1 - y) * (1 - np.log(h))
        return np.sum(ones_part + zeros_part)
- exercise: logistic_regression
  function: log_likelihood
  bug: Branches on the predicted class rather than the true label, so y is never used.
  code: |
    import math
    import numpy as np


    def log_likelihood(X, y, theta):
        ll = 0
        for i in range(len(y)):
            prob = 1 / (1 + math.exp(-np.dot(X[i], theta)))
            if prob >= 0.5:
                ll += math.log(prob)
            else:
                ll += math.log(1 - prob)
        return ll
- exercise: logistic_regression
  function: log_likelihood
  bug: Adds up the probabilities of the true labels and takes one log at the end, the log of a sum instead of a sum of logs.
  code: |
    import numpy as np


    def log_likelihood(X, y, theta):
        h = 1.0 / (1.0 + np.exp(-(X @ theta)))
        p = h ** y * (1 - h) ** (1 - y)
        return float(np.log(p.sum()))
- exercise: logistic_regression
  function: log_likelihood
  bug: The second term is on its own line with no continuation, so it is discarded and examples labelled 0 add nothing.
  code: |
    import numpy as np


    def log_likelihood(X, y, theta):
        scores = X @ theta
        h = 1 / (1 + np.exp(-scores))
        total = np.dot(y, np.log(h))
        + np.dot(1 - y, np.log(1 - h))
        return total
- exercise: logistic_regression
  function: logistic_cost
  bug: Missing brackets round 1 - y make the second term 1 - y*log(1 - h).
  code: |
    import numpy as np


    def logistic_cost(X, y, theta):
        m = len(y)
        h = 1 / (1 + np.exp(-np.dot(X, theta)))
        return -1 / m * np.sum(y * np.log(h) + 1 - y * np.log(1 - h))
- exercise: logistic_regression
  function: logistic_cost
  bug: Divides by m inside the log-likelihood helper and again in the cost.
  code: |
    import numpy as np


    def loglik(X, y, theta):
        p = 1 / (1 + np.exp(-X @ theta))
        return np.mean(np.where(y == 1, np.log(p), np.log(1 - p)))


    def logistic_cost(X, y, theta):
        return -loglik(X, y, theta) / X.shape[0]
- exercise: logistic_regression
  function: logistic_cost
  bug: 'Two bugs: the sigmoid is applied to the features before the dot product and again afterwards, and the logs are base 10.'
  code: |
    import math
    import numpy as np


    def squash(v):
        return 1 / (1 + np.exp(-v))


    def logistic_cost(X, y, theta):
        Xs = squash(X)
        tot = 0
        for row, label in zip(Xs, y):
            h = squash(row @ theta)
            tot -= math.log(h if label == 1 else 1 - h, 10)
        return tot / len(y)
- exercise: logistic_regression
  function: logistic_gradient
  bug: A misplaced bracket subtracts y inside the sigmoid, giving g(score - y) as the error.
  code: |
    import numpy as np


    def sig(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return np.dot(X.T, sig(np.dot(X, theta) - y)) / len(y)
- exercise: logistic_regression
  function: logistic_gradient
  bug: Missing brackets compute h - y*x instead of (h - y)*x.
  code: |
    import numpy as np


    def logistic_gradient(X, y, theta):
        m, n = X.shape
        grad = np.zeros(n)
        for i in range(m):
            h = 1 / (1 + np.exp(-sum(X[i] * theta)))
            for j in range(n):
                grad[j] += h - y[i] * X[i][j]
        return grad / m
- exercise: logistic_regression
  function: logistic_gradient
  bug: The second loop uses the leftover h of the last example for every example.
  code: |
    import numpy as np


    def logistic_gradient(X, y, theta):
        hs = []
        for x in X:
            h = 1 / (1 + np.exp(-x.dot(theta)))
            hs.append(h)
        slopes = []
        for j in range(len(theta)):
            terms = [(h - y[i]) * X[i, j] for i in range(len(hs))]
            slopes.append(sum(terms) / len(terms))
        return np.array(slopes)
- exercise: logistic_regression
  function: logistic_gradient
  bug: 'Two bugs: the error is multiplied by theta[j] rather than by the feature, and the parameter loop starts at 1 so the intercept''s slope stays 0.'
  code: |
    import numpy as np


    def logistic_gradient(X, y, theta):
        h = 1 / (1 + np.exp(-X @ theta))
        dJ = np.zeros_like(theta)
        for j in range(1, len(theta)):
            dJ[j] = np.mean((h - y) * theta[j])
        return dJ
- exercise: logistic_regression
  function: fit_logistic
  bug: The scores are computed once before the loop, so every step reuses the starting gradient.
  code: |
    import numpy as np


    def fit_logistic(X, y, theta, alpha, steps):
        m = len(y)
        z = X @ theta
        for step in range(steps):
            h = 1 / (1 + np.exp(-z))
            gradient = X.T @ (h - y) / m
            theta = theta - alpha * gradient
        return theta
- exercise: logistic_regression
  function: fit_logistic
  bug: Divides alpha by m inside the loop and keeps the result, so the rate shrinks by a factor of m at each step.
  code: |
    import numpy as np


    def fit_logistic(X, y, theta, alpha, steps):
        weights = np.array(theta)
        for it in range(steps):
            p = 1 / (1 + np.exp(-X.dot(weights)))
            alpha = alpha / len(X)
            weights -= alpha * X.T.dot(p - y)
        return weights
- exercise: logistic_regression
  function: classify
  bug: Casts the probabilities to int, which truncates them all to 0 instead of thresholding at 0.5.
  code: |
    import numpy as np


    def classify(X, theta):
        probs = 1 / (1 + np.exp(-(X @ theta)))
        return probs.astype(int)
- exercise: logistic_regression
  function: classify
  bug: Overwrites the scores in place in two passes, so negatives first become 0 and then all rows become class 1.
  code: |
    import numpy as np


    def classify(X, theta):
        z = np.dot(X, theta)
        z[z < 0] = 0
        z[z >= 0] = 1
        return z
- exercise: clustering
  function: assign_clusters
  bug: The best distance is never updated, so each row goes to the last centroid that is nearer than centroid 0.
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        labels = []
        for p in X:
            best = 0
            best_d = np.linalg.norm(p - centroids[0])
            for j in range(1, len(centroids)):
                d = np.linalg.norm(p - centroids[j])
                if d < best_d:
                    best = j
            labels.append(best)
        return np.array(labels)
- exercise: clustering
  function: assign_clusters
  bug: The smallest distance so far is not reset for each row, so most rows inherit the previous row's label.
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        out = np.zeros(len(X), dtype=int)
        smallest = float("inf")
        winner = 0
        for i in range(len(X)):
            for c in range(len(centroids)):
                dist = sum((X[i] - centroids[c]) ** 2)
                if dist < smallest:
                    smallest = dist
                    winner = c
            out[i] = winner
        return out
- exercise: clustering
  function: update_centroids
  bug: The sums start from a copy of the old centroids instead of zeros, so the old centroid is added into each mean's numerator.
  code: |
    import numpy as np


    def update_centroids(X, labels, centroids):
        new = centroids.copy()
        counts = np.zeros(len(centroids))
        for x, lab in zip(X, labels):
            new[lab] += x
            counts[lab] += 1
        for j in range(len(new)):
            if counts[j] > 0:
                new[j] /= counts[j]
        return new
- exercise: clustering
  function: kmeans
  bug: The old centroids are an alias of the array updated in place, so the convergence test passes at once and only one step is taken.
  code: |
    import numpy as np


    def nearest(X, C):
        return ((X[:, None, :] - C[None, :, :]) ** 2).sum(axis=2).argmin(axis=1)


    def kmeans(X, centroids, steps):
        mu = centroids.copy()
        for _ in range(steps):
            old = mu
            lab = nearest(X, mu)
            for j in range(len(mu)):
                if np.any(lab == j):
                    mu[j] = X[lab == j].mean(axis=0)
            if np.array_equal(old, mu):
                break
        return mu, nearest(X, mu)
- exercise: cocktail_party
  function: whiten
  bug: Takes the third output of svd as the directions without transposing it, so it projects on rows instead of columns.
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - np.mean(X, axis=0)
        C = np.cov(Xc, rowvar=False, bias=True)
        _, D, V = np.linalg.svd(C)
        return Xc @ V @ np.diag(1 / np.sqrt(D))
- exercise: cocktail_party
  function: unmix
  bug: 'Two bugs: the weight is applied to both factors of Q, giving the fourth power of length, and the centred rather than the whitened data is projected.'
  code: |
    import numpy as np


    def unmix(X):
        m = len(X)
        centred = X - X.mean(0)
        U, d, _ = np.linalg.svd(centred.T @ centred / m)
        Z = centred @ U / d ** 0.5
        ZZ = Z * (Z ** 2).sum(1, keepdims=True)
        Q = ZZ.T @ ZZ / m
        V = np.linalg.svd(Q)[0]
        return centred @ V
- exercise: cocktail_party
  function: unmix
  bug: Q is assigned rather than accumulated in the loop, so it comes from the last sample alone.
  code: |
    import numpy as np


    def unmix(X):
        m, n = X.shape
        A = X - X.mean(axis=0)
        u, s, vt = np.linalg.svd(np.dot(A.T, A) / m)
        white = np.dot(A, u) / np.sqrt(s)
        Q = np.zeros((n, n))
        for z in white:
            Q = np.dot(z, z) * np.outer(z, z)
        V, E, Vt = np.linalg.svd(Q / m)
        return np.dot(white, V)
- exercise: convergence
  function: cost_surface
  bug: Builds the grid by repeating one list, so all rows are the same object and hold the last intercept's costs.
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        grid = [[0.0] * len(slopes)] * len(intercepts)
        for i, b in enumerate(intercepts):
            for j, w in enumerate(slopes):
                grid[i][j] = np.sum((b + w * X[:, 1] - y) ** 2) / (2 * len(y))
        return np.array(grid)
- exercise: convergence
  function: numerical_gradient
  bug: The two copies are made once outside the loop, so the nudges pile up and entry j is the sum of the first j + 1 slopes.
  code: |
    import numpy as np


    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        up = theta.copy()
        down = theta.copy()
        result = []
        for j in range(len(theta)):
            up[j] += EPSILON
            down[j] -= EPSILON
            result.append((f(up) - f(down)) / (2 * EPSILON))
        return np.array(result)
- exercise: convergence
  function: theta_converged
  bug: Compares the lengths of the two vectors instead of taking the length of their difference.
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        moved = abs(np.linalg.norm(new) - np.linalg.norm(old))
        return bool(moved < tolerance)
- exercise: convergence
  function: minimize
  bug: Measures the distance from the starting theta, which is never refreshed, so it runs to max_steps unless the first step is tiny.
  code: |
    import numpy as np


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        before = theta.copy()
        n_steps = 0
        while n_steps < max_steps:
            theta = theta - alpha * gradient(theta)
            n_steps += 1
            if np.sqrt(np.sum((theta - before) ** 2)) < tolerance:
                break
        return theta, n_steps
- exercise: convergence
  function: diagnose_rate
  bug: The loop starts at 0, so history[-1] is compared with history[0] and any run that fell overall is called diverging.
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        for i in range(len(history)):
            if not np.isfinite(history[i]):
                return "diverging"
            if history[i] - history[i - 1] >= tolerance:
                return "diverging"
        if abs(history[-1] - history[-2]) < tolerance:
            return "converged"
        return "slow"
- exercise: locally_weighted
  function: lwr_weights
  bug: The division by 2 tau^2 is outside the exponential.
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        w = []
        for row in X:
            d = np.sum((row - x) ** 2)
            w.append(np.exp(-d) / (2 * tau ** 2))
        return np.array(w)
- exercise: locally_weighted
  function: lwr_predict
  bug: The loop variable shadows the query x, so the local line is evaluated at the last training row.
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        diffs = X - x
        w = np.exp(-np.sum(diffs * diffs, axis=1) / (2 * tau * tau))
        n = X.shape[1]
        A = np.zeros((n, n))
        b = np.zeros(n)
        for x, target, weight in zip(X, y, w):
            A += weight * np.outer(x, x)
            b += weight * target * x
        theta = np.linalg.solve(A, b)
        return float(theta @ x)
- exercise: locally_weighted
  function: lwr_predict
  bug: 'Two bugs: the weights use the unsquared distance, and W is left off the right-hand side of the normal equation.'
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        dist = np.linalg.norm(X - x, axis=1)
        W = np.diag(np.exp(-dist / (2 * tau ** 2)))
        th = np.linalg.inv(X.T @ W @ X) @ X.T @ y
        return x @ th
- exercise: model_fit
  function: polynomial_features
  bug: Squares the running column each time instead of multiplying by x, giving powers 0, 1, 2, 4, 8.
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
  function: polynomial_cost
  bug: Raises the product of coefficient and x to the power, (theta[j]*x)**j, instead of x alone.
  code: |
    import math
    import numpy as np


    def polynomial_cost(x, y, theta):
        sse = 0
        for xi, yi in zip(x, y):
            pred = theta[0]
            for j in range(1, len(theta)):
                pred += math.pow(theta[j] * xi, j)
            sse += (pred - yi) ** 2
        return sse / (2 * len(x))
- exercise: model_fit
  function: choose_degree
  bug: Compares each degree with the previous one rather than the best so far, so it returns the last degree that improved on its neighbour.
  code: |
    import numpy as np


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        best = degrees[0]
        last_cost = np.inf
        for d in degrees:
            coeffs = np.polyfit(x_train, y_train, d)
            cost = np.mean((np.polyval(coeffs, x_val) - y_val) ** 2) / 2
            if cost < last_cost:
                best = d
            last_cost = cost
        return best
- exercise: model_fit
  function: learning_curve
  bug: A chained assignment makes both results the same array, so the training costs are overwritten by the validation costs.
  code: |
    import numpy as np


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        train_costs = val_costs = np.zeros(len(sizes))
        for k, s in enumerate(sizes):
            p = np.poly1d(np.polyfit(x_train[:s], y_train[:s], degree))
            train_costs[k] = np.sum((p(x_train[:s]) - y_train[:s]) ** 2) / (2 * s)
            val_costs[k] = np.sum((p(x_val) - y_val) ** 2) / (2 * len(y_val))
        return train_costs, val_costs
- exercise: normal_equation
  function: add_intercept
  bug: Copies column j to position j instead of j + 1 starting from 1, so the first feature is lost and the last column stays ones.
  code: |
    import numpy as np


    def add_intercept(X):
        m, k = X.shape
        design = np.ones((m, k + 1))
        for j in range(1, k):
            design[:, j] = X[:, j]
        return design
- exercise: normal_equation
  function: normal_equation
  bug: Uses ** -1 for the matrix inverse, which takes the reciprocal of each entry.
  code: |
    import numpy as np


    def normal_equation(X, y):
        XtX = X.T @ X
        return XtX ** -1 @ X.T @ y
- exercise: normal_equation
  function: standardize
  bug: Recomputes the column's mean and standard deviation for each entry while overwriting that same column.
  code: |
    import numpy as np


    def standardize(X):
        Z = X.copy()
        for j in range(Z.shape[1]):
            if Z[:, j].max() == Z[:, j].min():
                Z[:, j] = 0
                continue
            for i in range(Z.shape[0]):
                Z[i, j] = (Z[i, j] - Z[:, j].mean()) / Z[:, j].std()
        return Z
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: 'Two bugs: sigma is put under the square root in the constant, and missing brackets multiply the squared errors by sigma^2 instead of dividing.'
  code: |
    import math
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = len(y)
        first = -m * math.log(math.sqrt(2 * math.pi * sigma))
        second = 1 / 2 * sigma ** 2 * sum((y - X @ theta) ** 2)
        return first - second
- exercise: perceptron
  function: Perceptron
  bug: Stops training as soon as the last row of an epoch is right, because the mistake flag is overwritten for each row.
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
            for epoch in range(self.epochs):
                for xi, yi in zip(X, y):
                    guess = 1 if xi @ self.theta >= 0 else 0
                    mistake = guess != yi
                    self.theta = self.theta + self.alpha * (yi - guess) * xi
                if not mistake:
                    break
            return self
- exercise: perceptron
  function: Perceptron
  bug: The row counter is not reset between epochs, so only the first epoch does anything.
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.array([int(np.dot(r, self.theta) >= 0) for r in X])

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(len(X[0]))
            e = 0
            i = 0
            while e < self.epochs:
                while i < len(X):
                    h = self.predict(X[i:i + 1])[0]
                    self.theta += self.alpha * (y[i] - h) * X[i]
                    i += 1
                e += 1
            return self
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The update is dedented out of the loop, so only the last row causes a step.
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        th = np.array(theta)
        for i in range(X.shape[0]):
            xi = X[i]
            error = xi.dot(th) - y[i]
        th = th - alpha * error * xi
        return th
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Uses the batch number as the starting row, so the batches overlap and the later rows are never read.
  code: |
    import math
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        num_batches = math.ceil(len(y) / batch_size)
        for b in range(num_batches):
            Xb = X[b:b + batch_size]
            yb = y[b:b + batch_size]
            theta = theta - alpha * Xb.T @ (Xb @ theta - yb) / len(yb)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Treats the slice end as inclusive, so the last row of every full batch is dropped.
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        t = theta.copy()
        for first in range(0, len(X), batch_size):
            last = first + batch_size - 1
            rows, targets = X[first:last], y[first:last]
            if len(rows) == 0:
                continue
            t -= alpha * np.mean((rows @ t - targets)[:, None] * rows, axis=0)
        return t
- exercise: tumour_classifier
  function: fit_predict
  bug: Sorts the distances before taking their indices, so the vote always comes from the first five training rows.
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k = 5
        answers = []
        for t in X_test:
            d = np.sqrt(((X_train - t) ** 2).sum(axis=1))
            d.sort()
            closest = np.argsort(d)[:k]
            answers.append(1 if y_train[closest].sum() > k / 2 else 0)
        return np.array(answers)
- exercise: tumour_classifier
  function: fit_predict
  bug: Each class's sum is divided by the size of the whole training set rather than of the class, so both centroids are pulled towards the origin.
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        m = len(y_train)
        benign = X_train[y_train == 0].sum(axis=0) / m
        malig = X_train[y_train == 1].sum(axis=0) / m
        d0 = np.linalg.norm(X_test - benign, axis=1)
        d1 = np.linalg.norm(X_test - malig, axis=1)
        return (d1 < d0).astype(int)
- exercise: linear_regression
  function: gradient_descent
  bug: The 1-based loop counter is used as the index into history with a guard, so history[0] stays zero, every cost is one slot late and the last is lost.
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        m = len(y)
        J_history = np.zeros(steps)
        for iter in range(1, steps + 1):
            theta = theta - (alpha / m) * (X.T @ (X @ theta - y))
            if iter < steps:  # index out of bounds otherwise
                J_history[iter] = (1 / (2 * m)) * np.sum((X @ theta - y) ** 2)
        return theta, J_history
- exercise: linear_regression
  function: compute_cost
  bug: MATLAB's e' * e is copied as e.T * e, which is elementwise, and taking element [0] of it keeps only the first example's squared error.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = np.size(y)
        e = X @ theta - y
        J = (1 / (2 * m)) * (e.T * e)
        return float(J[0])  # 1x1 -> scalar
- exercise: logistic_regression
  function: logistic_gradient
  bug: np.sum is used like MATLAB's column-wise sum, so the total over all columns is broadcast into every entry of the gradient.
  code: |
    import numpy as np


    def logistic_gradient(X, y, theta):
        m, n = X.shape
        grad = np.zeros(n)
        h = 1. / (1. + np.exp(-X @ theta))
        E = np.tile((h - y).reshape(m, 1), (1, n))  # repmat
        grad[:] = np.sum(E * X) / m
        return grad
- exercise: logistic_regression
  function: logistic_cost
  bug: m is taken as np.size(X, 1), which in numpy is the number of columns.
  code: |
    import numpy as np


    def logistic_cost(X, y, theta):
        m = np.size(X, 1)
        h = 1. / (1. + np.exp(-X @ theta))
        J = (1 / m) * (-y.T @ np.log(h) - (1 - y).T @ np.log(1 - h))
        return J
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The slice end is treated as inclusive, so every batch loses its last row.
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = X.shape[0]
        for first in range(0, m, batch_size):
            last = min(first + batch_size - 1, m)
            Xb = X[first:last, :]
            yb = y[first:last]
            theta = theta - alpha * (Xb.T @ (Xb @ theta - yb)) / max(len(yb), 1)
        return theta
- exercise: cocktail_party
  function: whiten
  bug: The inverse square root of the covariance is taken as the entrywise square root of its inverse, with abs to stop the NaNs.
  code: |
    import numpy as np


    def whiten(X):
        m = X.shape[0]
        Xc = X - np.tile(np.mean(X, 0), (m, 1))
        C = Xc.T @ Xc / m
        W = np.sqrt(np.abs(np.linalg.inv(C)))  # sqrtm(inv(C))
        return Xc @ W
- exercise: model_fit
  function: polynomial_features
  bug: The powers are laid end to end and reshaped as if numpy were column-major, which scrambles the table.
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        m = len(x)
        P = np.array([])
        for p in range(degree + 1):
            P = np.hstack([P, x ** p])
        return np.reshape(P, (m, degree + 1))
- exercise: linear_regression
  function: predict
  bug: The accumulator is declared outside the row loop and never reset, so each prediction includes all the earlier ones.
  code: |
    import numpy as np


    def predict(X, theta):
        numRows = len(X)
        numCols = len(X[0])
        result = [0.0] * numRows
        rowSum = 0.0
        for i in range(0, numRows):
            for j in range(0, numCols):
                rowSum += X[i][j] * theta[j]
            result[i] = rowSum
        return np.array(result)
- exercise: linear_regression
  function: gradient_step
  bug: The sum for the partial derivative is not reset between parameters, so each slope includes the earlier ones.
  code: |
    import numpy as np


    def computeError(row, target, theta):
        value = 0.0
        for k in range(len(theta)):
            value += row[k] * theta[k]
        return value - target


    def gradient_step(X, y, theta, alpha):
        newTheta = np.zeros(len(theta))
        total = 0.0
        for j in range(len(theta)):
            for i in range(len(y)):
                total += computeError(X[i], y[i], theta) * X[i][j]
            newTheta[j] = theta[j] - alpha * total / len(y)
        return newTheta
- exercise: logistic_regression
  function: classify
  bug: The probability is cast with int(), which truncates, so every row is class 0.
  code: |
    import numpy as np
    import math


    def classify(X, theta):
        labels = []
        for i in range(len(X)):
            score = 0.0
            for j in range(len(theta)):
                score += X[i][j] * theta[j]
            probability = 1.0 / (1.0 + math.exp(-score))
            labels.append(int(probability))  # cast to nearest class
        return np.array(labels)
- exercise: logistic_regression
  function: fit_logistic
  bug: The gradient buffer is allocated once and never cleared, so each step carries over the previous gradient divided by m.
  code: |
    import numpy as np
    import math


    def fit_logistic(X, y, theta, alpha, steps):
        m = len(X)
        n = len(theta)
        weights = [float(t) for t in theta]
        gradient = [0.0] * n
        for step in range(steps):
            for i in range(m):
                z = 0.0
                for j in range(n):
                    z += weights[j] * X[i][j]
                h = 1.0 / (1.0 + math.exp(-z))
                for j in range(n):
                    gradient[j] += (h - y[i]) * X[i][j]
            for j in range(n):
                gradient[j] /= m
                weights[j] -= alpha * gradient[j]
        return np.array(weights)
- exercise: clustering
  function: assign_clusters
  bug: The best distance is never updated inside the loop, so the last centroid that beats centroid 0 wins.
  code: |
    import numpy as np
    import math


    def getDistance(a, b):
        s = 0.0
        for i in range(len(a)):
            s += math.pow(a[i] - b[i], 2)
        return math.sqrt(s)


    def assign_clusters(X, centroids):
        labels = np.zeros(len(X), dtype=int)
        for i in range(len(X)):
            minIndex = 0
            minDistance = getDistance(X[i], centroids[0])
            for j in range(1, len(centroids)):
                if getDistance(X[i], centroids[j]) < minDistance:
                    minIndex = j
            labels[i] = minIndex
        return labels
- exercise: convergence
  function: cost_surface
  bug: The grid is built with [[0]*n]*m, so all rows are one list and hold the last intercept's costs.
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        grid = [[0.0] * len(slopes)] * len(intercepts)
        for i in range(len(intercepts)):
            for j in range(len(slopes)):
                total = 0.0
                for k in range(len(y)):
                    diff = intercepts[i] + slopes[j] * X[k][1] - y[k]
                    total += diff * diff
                grid[i][j] = total / (2 * len(y))
        return np.array(grid)
- exercise: perceptron
  function: Perceptron
  bug: The 'done' flag is overwritten by each row, so training stops after any epoch whose last row was right.
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.array([1 if np.dot(row, self.theta) >= 0 else 0 for row in X])

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(len(X[0]))
            isDone = False
            epoch = 0
            while epoch < self.epochs and not isDone:
                for i in range(len(X)):
                    guess = 1 if np.dot(X[i], self.theta) >= 0 else 0
                    if guess != y[i]:
                        self.theta = self.theta + self.alpha * (y[i] - guess) * X[i]
                        isDone = False
                    else:
                        isDone = True
                epoch += 1
            return self
- exercise: linear_regression
  function: gradient_descent
  bug: A copied snippet standardizes the features first, so theta and the costs belong to rescaled data.
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        # always normalise before gradient descent or it blows up
        data = X.copy()
        data[:, 1:] = (data[:, 1:] - data[:, 1:].mean(axis=0)) / (data[:, 1:].std(axis=0) + 1e-12)
        xTrans = data.transpose()
        m = len(y)
        costs = []
        for i in range(0, steps):
            loss = np.dot(data, theta) - y
            theta = theta - alpha * np.dot(xTrans, loss) / m
            costs.append(np.sum((np.dot(data, theta) - y) ** 2) / (2 * m))
        return theta, np.array(costs)
- exercise: linear_regression
  function: gradient_step
  bug: A weights-and-bias snippet updates theta[0] both as a weight on the ones column and as a bias, so the intercept moves twice as far.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        n_samples = X.shape[0]
        y_predicted = np.dot(X, theta)
        dw = (1 / n_samples) * np.dot(X.T, (y_predicted - y))
        db = (1 / n_samples) * np.sum(y_predicted - y)
        weights = theta - alpha * dw
        weights[0] -= alpha * db
        return weights
- exercise: logistic_regression
  function: sigmoid
  bug: The negative branch of the copied stable sigmoid has exp(-z) in the denominator, so negative inputs give too small a value.
  code: |
    import numpy as np


    def sigmoid(z):
        # numerically stable version
        z = np.asarray(z, dtype=float)
        out = np.where(z >= 0, 1 / (1 + np.exp(-z)), np.exp(z) / (1 + np.exp(-z)))
        return out if out.ndim else float(out)
- exercise: logistic_regression
  function: log_likelihood
  bug: The log(1 + exp(-y z)) form for labels -1 and 1 is used with 0/1 labels, so each negative example adds -log 2.
  code: |
    import numpy as np


    def log_likelihood(X, y, theta):
        margins = y * X.dot(theta)
        return -np.sum(np.logaddexp(0, -margins))
- exercise: normal_equation
  function: standardize
  bug: The copied code divides each centred column by its Euclidean norm, so the standard deviation is 1/sqrt(m).
  code: |
    import numpy as np


    def standardize(X):
        centered = X - X.mean(axis=0)
        norms = np.linalg.norm(centered, axis=0)
        norms[norms < 1e-12] = 1
        return centered / norms
- exercise: tumour_classifier
  function: fit_predict
  bug: The k farthest rows are taken instead of the nearest, and the vote counts row numbers instead of labels.
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k = 5
        preds = []
        for q in X_test:
            dists = np.linalg.norm(X_train - q, axis=1)
            top_k = dists.argsort()[-k:][::-1]  # top k
            most_common = np.bincount(top_k).argmax()
            preds.append(y_train[most_common])
        return np.array(preds)
- exercise: clustering
  function: update_centroids
  bug: Fancy-indexed += does not accumulate repeated labels, so each sum holds only the cluster's last row before it is divided by the count.
  code: |
    import numpy as np


    def update_centroids(X, labels, centroids):
        sums = np.zeros_like(centroids)
        sums[labels] += X
        counts = np.bincount(labels, minlength=len(centroids))[:, None]
        return np.where(counts > 0, sums / np.maximum(counts, 1), centroids)
- exercise: linear_regression
  function: compute_cost
  bug: Each squared error is rounded to two decimals before it is added.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        col_C = [sum(row * theta) for row in X]
        col_D = [c - b for c, b in zip(col_C, y)]
        col_E = [round(d ** 2, 2) for d in col_D]
        return sum(col_E) / (2 * len(col_E))
- exercise: linear_regression
  function: gradient_step
  bug: The slope multiplies the average error by the column's average instead of averaging the products.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        predicted = X @ theta
        average_error = np.average(predicted - y)
        new_values = []
        for column in range(X.shape[1]):
            average_x = np.average(X[:, column])
            new_values.append(theta[column] - alpha * average_error * average_x)
        return np.array(new_values)
- exercise: logistic_regression
  function: log_likelihood
  bug: Row 0 is skipped as if it were a header, and the logarithm is base 10 as in a spreadsheet's LOG.
  code: |
    import numpy as np
    import math


    def log_likelihood(X, y, theta):
        total = 0
        for row in range(1, len(X)):
            score = sum(X[row] * theta)
            prob = 1 / (1 + math.exp(-score))
            total = total + math.log10(prob if y[row] == 1 else 1 - prob)
        return total
- exercise: logistic_regression
  function: logistic_cost
  bug: The log losses are averaged within each class and the two averages are averaged, which is wrong when the classes differ in size.
  code: |
    import numpy as np


    def logistic_cost(X, y, theta):
        p = 1 / (1 + np.exp(-(X @ theta)))
        passed = -np.log(p[y == 1])
        failed = -np.log(1 - p[y == 0])
        subtotals = [np.average(g) for g in (passed, failed) if len(g) > 0]
        return float(np.average(subtotals))
- exercise: normal_equation
  function: normal_equation
  bug: Each slope is fitted on its own column as cov/var, ignoring correlation between features.
  code: |
    import numpy as np


    def normal_equation(X, y):
        slopes = []
        for c in range(1, X.shape[1]):
            dx = X[:, c] - X[:, c].mean()
            slopes.append(sum(dx * (y - y.mean())) / sum(dx ** 2))  # SLOPE()
        intercept = y.mean() - sum(s * X[:, c + 1].mean() for c, s in enumerate(slopes))
        return np.array([intercept] + slopes)
- exercise: convergence
  function: diagnose_rate
  bug: The change column is made with np.roll, so the wrap-around from the last cost to the first counts as a rise and falling runs are called diverging.
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        if not np.isfinite(history).all():
            return "diverging"
        row_above = np.roll(history, 1)
        change = history - row_above
        if max(change) >= tolerance:
            return "diverging"
        if abs(change[-1]) < tolerance:
            return "converged"
        return "slow"
- exercise: model_fit
  function: learning_curve
  bug: Each fit uses only the new rows since the previous size instead of the first s rows.
  code: |
    import numpy as np


    def table_of(x, degree):
        return np.column_stack([x ** p for p in range(degree + 1)])


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        train_col, val_col = [], []
        top = 0
        for bottom in sizes:
            if top >= bottom:
                top = 0
            A, b = table_of(x_train[top:bottom], degree), y_train[top:bottom]
            coef = np.linalg.lstsq(A, b, rcond=None)[0]
            train_col.append(np.average((A @ coef - b) ** 2) / 2)
            val_col.append(np.average((table_of(x_val, degree) @ coef - y_val) ** 2) / 2)
            top = bottom
        return np.array(train_col), np.array(val_col)
- exercise: linear_regression
  function: compute_cost
  bug: The division by 2m is indented into the loop, so earlier errors are divided again and again.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        cost = 0
        m = len(y)
        for i in range(m):
            guess = np.dot(X[i], theta)
            cost = cost + (guess - y[i]) ** 2
            cost = cost / (2 * m)
        return cost
- exercise: linear_regression
  function: gradient_descent
  bug: The step's result goes to new_theta and is never fed back, so every step starts from the original theta.
  code: |
    import numpy as np


    def one_step(X, y, t, a):
        return t - a * X.T.dot(X.dot(t) - y) / len(y)


    def my_cost(X, y, t):
        return sum((X.dot(t) - y) ** 2) / (2 * len(y))


    def gradient_descent(X, y, theta, alpha, steps):
        history = []
        for s in range(steps):
            new_theta = one_step(X, y, theta, alpha)
            history.append(my_cost(X, y, new_theta))
        return new_theta, np.array(history)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: 'The denominator squares only the exponential: e^-z / (1 + (e^-z)^2).'
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        top = np.exp(-z)
        bottom = (1 + np.exp(-z) ** 2)
        return top / bottom
- exercise: logistic_regression
  function: classify
  bug: There is no else before the append of 0, so a positive row appends both 1 and 0, and the list is cut to length m.
  code: |
    import numpy as np


    def classify(X, theta):
        answers = []
        for row in X:
            h = 1 / (1 + np.exp(-np.dot(row, theta)))
            if h >= 0.5:
                answers.append(1)
            answers.append(0)
        return np.array(answers[:len(X)])  # shape (m,)
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The target is looked up with a counter that is never advanced, because 'i + 1' is not assigned.
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        i = 0
        t = theta.copy()
        for house in X:
            mistake = np.dot(house, t) - y[i]
            t = t - alpha * mistake * house
            i + 1
        return t
- exercise: locally_weighted
  function: lwr_weights
  bug: '''=+'' is typed for ''+='', so only the last column counts in the distance.'
  code: |
    import numpy as np
    import math


    def lwr_weights(X, x, tau):
        ws = []
        for row in X:
            d = 0
            for j in range(len(x)):
                d =+ (row[j] - x[j]) ** 2
            ws.append(math.exp(-d / (2 * tau ** 2)))
        return np.array(ws)
- exercise: model_fit
  function: choose_degree
  bug: The best cost is updated outside the if, so each degree is compared only with the one before it.
  code: |
    import numpy as np


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        best = degrees[0]
        lowest = 999999999
        for d in degrees:
            p = np.polyfit(x_train, y_train, d)
            c = np.mean((np.polyval(p, x_val) - y_val) ** 2) / 2
            if c < lowest:
                best = d
            lowest = c
        return best
- exercise: linear_regression
  function: predict
  bug: R-style recycling is imitated down the columns, so entries are multiplied by the wrong entries of theta.
  code: |
    import numpy as np


    def predict(X, theta):
        # rowSums(X * theta)
        coefs = np.resize(theta, X.size).reshape(X.shape, order="F")
        return (X * coefs).sum(axis=1)
- exercise: linear_regression
  function: compute_cost
  bug: The mean squared error is taken as the variance of the residuals, which removes their mean.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        fitted = X @ theta
        resid = y - fitted
        mse = np.var(resid)
        return mse / 2
- exercise: logistic_regression
  function: logistic_gradient
  bug: X[:, -1] is meant to drop the first column as in R, but it picks the last, so all slopes other than the intercept's use the last feature.
  code: |
    import numpy as np


    def logistic_gradient(X, y, theta):
        eta = X @ theta
        mu = np.exp(eta) / (1 + np.exp(eta))
        resid = mu - y
        score = np.zeros(len(theta))
        score[0] = resid.mean()
        score[1:] = np.mean(resid * X[:, -1])  # everything but the intercept
        return score
- exercise: logistic_regression
  function: classify
  bug: The odds exp(score), not the probability, are compared with 0.5.
  code: |
    import numpy as np


    def classify(X, theta):
        log_odds = X @ theta
        p_hat = np.exp(log_odds)
        return np.where(p_hat >= 0.5, 1, 0)
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: The closed form at the maximum-likelihood variance is used, so the given sigma is ignored.
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        n = len(y)
        rss = np.sum((y - X @ theta) ** 2)
        sigma2 = rss / n
        return float(-n / 2 * (np.log(2 * np.pi) + np.log(sigma2) + 1))
- exercise: cocktail_party
  function: whiten
  bug: The centred data is multiplied by the inverse Cholesky factor without transposing it.
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        Sigma = np.cov(Xc, rowvar=False, bias=True)
        R = np.linalg.cholesky(Sigma)  # chol(Sigma)
        return Xc @ np.linalg.inv(R)
- exercise: locally_weighted
  function: lwr_predict
  bug: The local slope is weighted, but the line is centred on the unweighted means.
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        w = np.exp(-((X - x) ** 2).sum(axis=1) / (2 * tau ** 2))
        xbar = X[:, 1:].mean(axis=0)
        ybar = y.mean()
        D = X[:, 1:] - xbar
        beta = np.linalg.solve(D.T @ np.diag(w) @ D, D.T @ np.diag(w) @ (y - ybar))
        return float(ybar + (x[1:] - xbar) @ beta)
- exercise: linear_regression
  function: predict
  bug: The hypothesis is read as a polynomial, so entry j of a row is raised to the power j.
  code: |
    import numpy as np


    def predict(X, theta):
        m, n = X.shape
        h = np.zeros(m)
        for j in range(n):
            h = h + theta[j] * X[:, j] ** j
        return h
- exercise: linear_regression
  function: gradient_step
  bug: The gradient is scaled to unit length, so every step has length alpha.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        nabla = X.T @ (X @ theta - y) / len(y)
        magnitude = np.linalg.norm(nabla)
        if magnitude == 0:
            return theta.copy()
        direction = -nabla / magnitude
        return theta + alpha * direction
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: The quotient rule is applied with the derivative of the numerator 1 taken as 1, which adds g(z) to the answer.
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        u, du = 1, 1
        v, dv = 1 + np.exp(-z), -np.exp(-z)
        return (du * v - u * dv) / v ** 2
- exercise: logistic_regression
  function: log_likelihood
  bug: In the simplified form y z - log(1 + e^z) the exponent has the wrong sign.
  code: |
    import numpy as np


    def log_likelihood(X, y, theta):
        # y log g + (1-y) log(1-g) simplifies, see my notes
        z = X @ theta
        ell = y * z - np.log(1 + np.exp(-z))
        return float(ell.sum())
- exercise: convergence
  function: numerical_gradient
  bug: The unit vector is never cleared, so entry j nudges all of entries 0 to j at once.
  code: |
    import numpy as np


    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        n = len(theta)
        e = np.zeros(n)
        df = np.zeros(n)
        for j in range(n):
            e[j] = 1
            df[j] = (f(theta + EPSILON * e) - f(theta - EPSILON * e)) / (2 * EPSILON)
        return df
- exercise: cocktail_party
  function: unmix
  bug: Q is built from the centred recordings rather than the whitened data, and its directions are applied to Z.
  code: |
    import numpy as np


    def unmix(X):
        m, n = X.shape
        Xc = X - X.mean(axis=0)
        U, D, _ = np.linalg.svd(Xc.T @ Xc / m)
        Z = Xc @ U / np.sqrt(D)
        Q = np.zeros((n, n))
        for z in Xc:
            Q += (z @ z) * np.outer(z, z) / m
        V, E, _ = np.linalg.svd(Q)
        return Z @ V
- exercise: clustering
  function: assign_clusters
  bug: The expanded squared distance lacks the factor 2 on the cross term.
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        # |x - mu|^2 = |x|^2 - x.mu + |mu|^2
        xx = (X ** 2).sum(axis=1)[:, None]
        mm = (centroids ** 2).sum(axis=1)[None, :]
        return np.argmin(xx - X @ centroids.T + mm, axis=1)
- exercise: linear_regression
  function: gradient_descent
  bug: The inner loop reuses the while loop's counter i, so when m >= steps it stops after one step and leaves zeros in history.
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        m = len(y); n = len(theta)
        t = theta.copy()
        hist = np.zeros(steps)
        k = 0
        i = 0
        while i < steps and k < steps:
            g = np.zeros(n)
            for i in range(m):
                g += (X[i] @ t - y[i]) * X[i]
            t = t - alpha * g / m
            hist[k] = ((X @ t - y) ** 2).sum() / (2 * m)
            k += 1
            i += 1
        return t, hist
- exercise: linear_regression
  function: gradient_step
  bug: The row-major flattened matrix is indexed as if column-major, so errors are paired with the wrong entries.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        buf = X.ravel()
        err = X @ theta - y
        out = np.empty(n)
        for j in range(n):
            acc = 0.0
            for i in range(m):
                acc += err[i] * buf[j * m + i]
            out[j] = theta[j] - alpha * acc / m
        return out
- exercise: logistic_regression
  function: logistic_gradient
  bug: The score's loop stops one column short, and the slopes are stored in an integer array, which truncates them.
  code: |
    import numpy as np
    from math import exp


    def logistic_gradient(X, y, theta):
        m = len(y); n = len(theta)
        g = np.array([0] * n)
        for j in range(n):
            acc = 0.0
            for i in range(m):
                z = 0.0
                for k in range(0, n - 1):  # k = 0 .. n-1
                    z += X[i][k] * theta[k]
                acc += (1.0 / (1.0 + exp(-z)) - y[i]) * X[i][j]
            g[j] = acc
        return g / m
- exercise: logistic_regression
  function: sigmoid
  bug: The exponential is a five-term Taylor series, which is far off beyond small inputs.
  code: |
    import numpy as np


    def my_exp(x):
        term = 1.0
        s = 1.0
        for k in range(1, 5):
            term = term * x / k
            s = s + term
        return s


    def sigmoid(z):
        return 1.0 / (1.0 + my_exp(-z))
- exercise: convergence
  function: minimize
  bug: prev = cur[:] is a view of the array that is updated in place, so the distance is always 0 and it stops after one step.
  code: |
    import numpy as np


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        cur = theta.copy()
        cnt = 0
        while True:
            prev = cur[:]
            cur -= alpha * gradient(cur)
            cnt += 1
            if np.linalg.norm(cur - prev) < tolerance or cnt == max_steps:
                break
        return cur, cnt
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Batch b starts at row b instead of row b * batch_size, so the batches overlap and the later rows are never read.
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = len(y)
        nb = (m + batch_size - 1) // batch_size
        t = theta.copy()
        for b in range(nb):
            g = np.zeros(len(t))
            cnt = 0
            for k in range(batch_size):
                if b + k < m:
                    g += (X[b + k] @ t - y[b + k]) * X[b + k]
                    cnt += 1
            t = t - alpha * g / cnt
        return t
- exercise: clustering
  function: kmeans
  bug: The sums and counts are not cleared between steps, so centroids average over the assignments of all steps so far.
  code: |
    import numpy as np


    def closest(p, c):
        return int(np.argmin(((c - p) ** 2).sum(axis=1)))


    def kmeans(X, centroids, steps):
        c = centroids.copy()
        acc = np.zeros(c.shape)
        cnt = np.zeros(len(c))
        for it in range(steps):
            for p in X:
                j = closest(p, c)
                acc[j] += p
                cnt[j] += 1
            for j in range(len(c)):
                if cnt[j] > 0:
                    c[j] = acc[j] / cnt[j]
        return c, np.array([closest(p, c) for p in X])
- exercise: linear_regression
  function: compute_cost
  bug: The squared errors are gathered in a set comprehension, so equal ones count only once.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        squares = {(row @ theta - target) ** 2 for row, target in zip(X, y)}
        return sum(squares) / (2 * len(y))
- exercise: linear_regression
  function: gradient_step
  bug: The errors are a generator that the first column exhausts, so only theta[0] moves.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        errors = (row @ theta - target for row, target in zip(X, y))
        slopes = [sum(e * v for e, v in zip(errors, col)) / len(y) for col in X.T]
        return np.array([t - alpha * s for t, s in zip(theta, slopes)])
- exercise: logistic_regression
  function: logistic_cost
  bug: The conditional expression binds so that the minus sign applies only to the positive examples.
  code: |
    import numpy as np
    import math


    def logistic_cost(X, y, theta):
        hs = [1 / (1 + math.exp(-row @ theta)) for row in X]
        return sum(-math.log(h) if label else math.log(1 - h) for h, label in zip(hs, y)) / len(y)
- exercise: logistic_regression
  function: fit_logistic
  bug: The inner gradient function reads the outer starting theta instead of its argument, so every step uses the first gradient.
  code: |
    import numpy as np


    def fit_logistic(X, y, theta, alpha, steps):
        g = lambda z: 1 / (1 + np.exp(-z))
        grad = lambda w: X.T @ (g(X @ theta) - y) / len(y)
        w = theta
        for _ in range(steps):
            w = w - alpha * grad(w)
        return w
- exercise: convergence
  function: theta_converged
  bug: The largest signed difference is used in place of the Euclidean distance.
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return bool(max(b - a for a, b in zip(old, new)) < tolerance)
- exercise: model_fit
  function: polynomial_cost
  bug: Horner's rule multiplies after adding, so the whole polynomial is multiplied by an extra x.
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        acc = np.zeros_like(x)
        for coef in reversed(theta):
            acc = (acc + coef) * x
        return float(((acc - y) ** 2).mean() / 2)
- exercise: tumour_classifier
  function: fit_predict
  bug: The training rows are shuffled without their labels before the class means are computed.
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        rng = np.random.default_rng(42)
        rows, labels = rng.permutation(X_train), rng.permutation(y_train)
        means = {c: rows[labels == c].mean(axis=0) for c in (0, 1)}
        return np.array([min(means, key=lambda c: np.linalg.norm(r - means[c])) for r in X_test])
- exercise: linear_regression
  function: predict
  bug: Predictions are floored at zero because a price cannot be negative.
  code: |
    import numpy as np


    def predict(X, theta):
        prices = X.dot(theta)
        prices[prices < 0] = 0  # a house can't cost less than nothing
        return prices
- exercise: linear_regression
  function: gradient_descent
  bug: alpha is applied both in the helper and in the loop, and history holds the running average of the costs.
  code: |
    import numpy as np


    def get_update(X, y, w, lr):
        return lr * X.T @ (X @ w - y) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        w = theta.copy()
        running_loss = 0.0
        losses = []
        for epoch in range(steps):
            w = w - alpha * get_update(X, y, w, alpha)
            running_loss += 0.5 * np.mean((X @ w - y) ** 2)
            losses.append(running_loss / (epoch + 1))
        return w, np.array(losses)
- exercise: logistic_regression
  function: log_likelihood
  bug: The clip meant to keep probabilities off 0 and 1 is applied to the scores, so every score is forced between 0 and 1.
  code: |
    import numpy as np


    def log_likelihood(X, y, theta):
        logits = X @ theta
        logits = np.clip(logits, 1e-7, 1 - 1e-7)  # avoid log(0)
        probs = 1 / (1 + np.exp(-logits))
        return np.sum(y * np.log(probs) + (1 - y) * np.log(1 - probs))
- exercise: logistic_regression
  function: classify
  bug: The helper already returns probabilities and the sigmoid is applied again, so every row is class 1.
  code: |
    import numpy as np


    def act(z):
        return 1 / (1 + np.exp(-z))


    def forward(X, w):
        return act(X @ w)


    def classify(X, theta):
        logits = forward(X, theta)
        probs = act(logits)
        return (probs >= 0.5).astype(int)
- exercise: perceptron
  function: Perceptron
  bug: The bias is treated as separate although X has its ones column, so theta[0] counts twice in the training score, and predict uses a strict inequality.
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.heaviside(X @ self.theta, 0).astype(int)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for epoch in range(self.epochs):
                for inputs, label in zip(X, y):
                    activation = np.dot(inputs, self.theta) + self.theta[0]
                    out = 1 if activation >= 0 else 0
                    self.theta = self.theta + self.alpha * (label - out) * inputs
            return self
- exercise: tumour_classifier
  function: fit_predict
  bug: The column of ones goes first in the training matrix but last in the test matrix.
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        mu, sd = X_train.mean(0), X_train.std(0) + 1e-9
        A = np.c_[np.ones(len(X_train)), (X_train - mu) / sd]
        B = np.c_[(X_test - mu) / sd, np.ones(len(X_test))]
        w = np.zeros(A.shape[1])
        for epoch in range(500):
            w -= 0.1 * A.T @ (1 / (1 + np.exp(-A @ w)) - y_train) / len(A)
        return (B @ w >= 0).astype(int)
- exercise: normal_equation
  function: add_intercept
  bug: np.pad with a single pair pads rows as well, and the extra row is cut from the wrong end, so the rows shift down and the last is lost.
  code: |
    import numpy as np


    def add_intercept(X):
        padded = np.pad(X, (1, 0), constant_values=1)
        return padded[:len(X)]
- exercise: linear_regression
  function: compute_cost
  bug: Takes half the variance of the residuals, which removes their mean, so a constant offset in the predictions costs nothing.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        # <r^2> / 2
        r = y - X @ theta
        sigma2 = np.var(r)
        return 0.5 * sigma2
- exercise: linear_regression
  function: gradient_step
  bug: Normalises the gradient to a unit vector, so every step has length alpha whatever the slope.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        N = len(y)
        F = -np.einsum("ij,i->j", X, X @ theta - y) / N  # force = -grad J
        F_abs = np.linalg.norm(F)
        if F_abs > 0:
            F = F / F_abs
        return theta + alpha * F
- exercise: logistic_regression
  function: sigmoid
  bug: Uses the tanh identity without halving the argument, which gives g(2z).
  code: |
    import numpy as np


    def sigmoid(z):
        # Fermi function, tanh form does not overflow
        return 0.5 * (1.0 + np.tanh(z))
- exercise: logistic_regression
  function: log_likelihood
  bug: Uses the spin form -log(1 + exp(-s z)), valid for labels -1 and 1, with the 0/1 labels, so each negative example adds -log 2.
  code: |
    import numpy as np


    def log_likelihood(X, y, theta):
        E = -y * (X @ theta)
        return float(-np.sum(np.log1p(np.exp(E))))
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Puts sigma unsquared under the square root of the normalising constant.
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        chi2 = np.sum(((y - X @ theta) / sigma) ** 2)
        N = y.size
        return -N * np.log(np.sqrt(2 * np.pi * sigma)) - chi2 / 2
- exercise: cocktail_party
  function: whiten
  bug: Scales the original columns by the eigenvalues before rotating (D^-1/2 U in place of U D^-1/2).
  code: |
    import numpy as np


    def whiten(X):
        dX = X - X.mean(axis=0)
        C = dX.T @ dX / len(X)
        lam, U = np.linalg.eigh(C)
        W = np.diag(lam ** -0.5) @ U
        return dX @ W
- exercise: convergence
  function: numerical_gradient
  bug: Makes the nudge relative to the entry but still divides by 2 * EPSILON, so each slope is multiplied by theta[j].
  code: |
    import numpy as np


    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        df = np.zeros(theta.size)
        for k, e_k in enumerate(np.eye(theta.size)):
            df[k] = (f(theta * (1 + EPSILON * e_k)) - f(theta * (1 - EPSILON * e_k))) / (2 * EPSILON)
        return df
- exercise: linear_regression
  function: predict
  bug: Adds the intercept separately but pairs the slopes theta[1:] with the columns X[:, :-1], so each slope multiplies the column before its own.
  code: |
    import numpy as np


    def predict(X, theta):
        const = theta[0]
        betas = theta[1:]
        k = len(betas)
        regressors = X[:, :k]
        y_hat = const + regressors @ betas
        return y_hat
- exercise: linear_regression
  function: compute_cost
  bug: Divides by twice the residual degrees of freedom, m - n, instead of 2m.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        nobs, k = X.shape
        resid = y - X.dot(theta)
        SSR = resid.dot(resid)
        df = max(nobs - k, 1)
        return SSR / (2 * df)
- exercise: logistic_regression
  function: logistic_gradient
  bug: Computes the covariance of each column with the error, so the mean error is removed and the intercept's slope is always zero.
  code: |
    import numpy as np


    def logistic_gradient(X, y, theta):
        odds = np.exp(X @ theta)
        p_hat = odds / (1 + odds)
        u = p_hat - y
        # moment condition E[x u]
        return np.array([np.mean((x - x.mean()) * (u - u.mean())) for x in X.T])
- exercise: logistic_regression
  function: classify
  bug: Compares the odds exp(score), not the probability, with 0.5, so the cut falls at h = 1/3.
  code: |
    import numpy as np


    def classify(X, theta):
        xb = X @ theta
        prob = np.exp(xb)  # undo the log in the logit
        dummy = np.where(prob >= 0.5, 1, 0)
        return dummy
- exercise: model_fit
  function: choose_degree
  bug: Picks the degree with the smallest gap between validation and training cost instead of the smallest validation cost.
  code: |
    import numpy as np


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        overfit = {}
        for d in degrees:
            b = np.polyfit(x_train, y_train, d)
            in_sample = np.mean((np.polyval(b, x_train) - y_train) ** 2) / 2
            out_sample = np.mean((np.polyval(b, x_val) - y_val) ** 2) / 2
            overfit[d] = abs(out_sample - in_sample)
        return min(overfit, key=overfit.get)
- exercise: locally_weighted
  function: lwr_predict
  bug: Transforms the data by the root weights for WLS but leaves the constant column unweighted.
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        w = np.exp(-((X - x) ** 2).sum(axis=1) / (2 * tau ** 2))
        # WLS = OLS on transformed variables
        X_star = X.copy()
        X_star[:, 1:] = X[:, 1:] * np.sqrt(w)[:, None]
        y_star = y * np.sqrt(w)
        beta = np.linalg.lstsq(X_star, y_star, rcond=None)[0]
        return float(x @ beta)
- exercise: tumour_classifier
  function: fit_predict
  bug: Labels as 1 the top share of test scores equal to the training base rate, so it fails when the test rows have another class mix.
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        # linear probability model, cutoff calibrated to the base rate
        A = np.column_stack([np.ones(len(X_train)), X_train])
        beta = np.linalg.lstsq(A, y_train, rcond=None)[0]
        fitted = beta[0] + X_test @ beta[1:]
        cutoff = np.quantile(fitted, 1 - y_train.mean())
        return (fitted >= cutoff).astype(int)
- exercise: linear_regression
  function: predict
  bug: Finds the matching theta with list.index(value), so a repeated value in a row uses the weight of its first occurrence.
  code: |
    import numpy as np


    def predict(X, theta):
        def predictRow(row):
            return sum(map(lambda value: value * theta[row.index(value)], row))

        return np.array(list(map(predictRow, X.tolist())))
- exercise: linear_regression
  function: gradient_descent
  bug: Copies theta with [:], which is a view, so the saved snapshots all alias the final theta (history is the last cost repeated) and the caller's array changes.
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        getCost = lambda t: np.sum((X @ t - y) ** 2) / (2 * len(y))
        state = theta[:]  # like .slice()
        snapshots = []
        for i in range(steps):
            state -= alpha * X.T @ (X @ state - y) / len(y)
            snapshots.append(state[:])
        return state, np.array(list(map(getCost, snapshots)))
- exercise: logistic_regression
  function: log_likelihood
  bug: Tests the label with `is` against the integer 1, which a float label never passes, so every example adds log(1 - h).
  code: |
    import math

    import numpy as np


    POSITIVE = 1


    def log_likelihood(X, y, theta):
        totalLog = 0
        for row, label in zip(X, y):
            prob = 1 / (1 + math.exp(-np.dot(row, theta)))
            isPositive = label is POSITIVE  # ===
            totalLog += math.log(isPositive and prob or 1 - prob)
        return totalLog
- exercise: logistic_regression
  function: fit_logistic
  bug: Builds one lambda for each partial derivative in a comprehension, and late binding makes all of them use the last column.
  code: |
    import numpy as np


    def fit_logistic(X, y, theta, alpha, steps):
        getErrors = lambda t: 1 / (1 + np.exp(-X.dot(t))) - y
        partials = [lambda t: np.mean(getErrors(t) * X[:, j]) for j in range(len(theta))]
        params = list(theta)
        for _ in range(steps):
            params = [p - alpha * fn(params) for p, fn in zip(params, partials)]
        return np.array(params)
- exercise: clustering
  function: update_centroids
  bug: Creates the buckets with [[]] * k, so all clusters share one list and every centroid becomes the overall mean.
  code: |
    import numpy as np


    def update_centroids(X, labels, centroids):
        buckets = [[]] * len(centroids)
        for idx, point in enumerate(X):
            buckets[labels[idx]].append(point)
        newCentroids = []
        for idx, bucket in enumerate(buckets):
            newCentroids.append(np.mean(bucket, axis=0) if len(bucket) else centroids[idx])
        return np.array(newCentroids)
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Slices [start:batch_size] as though the second number were a length, so every batch after the first is empty and skipped.
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        result = theta.copy()
        for offset in range(0, len(X), batch_size):
            chunkX = X[offset:batch_size]
            chunkY = y[offset:batch_size]
            if not len(chunkX):
                continue
            result = result - alpha * chunkX.T.dot(chunkX.dot(result) - chunkY) / len(chunkX)
        return result
- exercise: convergence
  function: diagnose_rate
  bug: Starts the scan for rises at index 0, so history[-1] wraps round and the first cost is compared with the last, making any falling run diverging.
  code: |
    import math

    import numpy as np


    def diagnose_rate(history, tolerance):
        for i, cost in enumerate(history):
            if not math.isfinite(cost):
                return "diverging"
            prevCost = history[i - 1]
            if cost - prevCost >= tolerance:
                return "diverging"
        isFlat = abs(history[-1] - history[-2]) < tolerance
        return "converged" if isFlat else "slow"
- exercise: linear_regression
  function: compute_cost
  bug: The second loop indexes y with i from the first loop, so every prediction is compared with the last target.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(y)
        p = []
        for i in range(m):
            p.append(X[i] @ theta)
        s = 0
        for k in range(m):
            s += (p[k] - y[i]) ** 2
        return s / (2 * m)
- exercise: linear_regression
  function: gradient_step
  bug: Silences a shape error by computing X.T @ X @ theta minus the scalar mean of y instead of weighting y by each column.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        g = X.T @ (X @ theta) / len(y) - y.mean()  # shapes finally work
        return theta - alpha * g
- exercise: logistic_regression
  function: logistic_cost
  bug: The minus sign and the division by m reach only the first of the two sums, because the outer brackets are missing.
  code: |
    import numpy as np


    def logistic_cost(X, y, theta):
        h = 1/(1+np.exp(-X@theta))
        m = len(y)
        return -1/m * np.sum(y*np.log(h)) + np.sum((1-y)*np.log(1-h))
- exercise: logistic_regression
  function: fit_logistic
  bug: Recomputes h from the new theta but assigns each update from the starting theta, so the steps never accumulate.
  code: |
    import numpy as np


    def fit_logistic(X, y, theta, alpha, steps):
        t = theta.copy()
        for _ in range(steps):
            h = 1/(1+np.exp(-X@t))
            g = X.T@(h-y)/len(y)
            t = theta - alpha*g
        return t
- exercise: model_fit
  function: learning_curve
  bug: Overwrites the training arrays with their slice inside the loop, so later and larger sizes reuse the smallest subset.
  code: |
    import numpy as np


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        a, b = [], []
        for s in sizes:
            x_train, y_train = x_train[:s], y_train[:s]
            p = np.polyfit(x_train, y_train, degree)
            a.append(np.mean((np.polyval(p, x_train)-y_train)**2)/2)
            b.append(np.mean((np.polyval(p, x_val)-y_val)**2)/2)
        return np.array(a), np.array(b)
- exercise: perceptron
  function: Perceptron
  bug: The update is dedented out of the row loop, so only the last row of each epoch is learnt from.
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return (X @ self.theta >= 0) * 1

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for e in range(self.epochs):
                for i in range(len(y)):
                    p = 1 if X[i] @ self.theta >= 0 else 0
                    d = y[i] - p
                self.theta = self.theta + self.alpha * d * X[i]
            return self
- exercise: normal_equation
  function: standardize
  bug: Misses the brackets round the numerator, returning X - mean / std.
  code: |
    import numpy as np


    def standardize(X):
        mu = X.mean(axis=0)
        sd = X.std(axis=0)
        ok = np.ptp(X, axis=0) > 0
        Z = np.zeros(X.shape)
        Z[:, ok] = X[:, ok] - mu[ok] / sd[ok]
        return Z
- exercise: linear_regression
  function: gradient_step
  bug: Multiplies the error by the parameter theta[j] instead of by the feature x_j.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        errors = np.dot(X, theta) - y
        temp = np.zeros(len(theta))
        for j in range(len(theta)):
            # chain rule: outside derivative times the inside
            derivative = np.mean(errors * theta[j])
            temp[j] = theta[j] - alpha * derivative
        return temp
- exercise: linear_regression
  function: gradient_descent
  bug: Shrinks the rate as alpha / step, although batch descent should keep it fixed.
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        m = len(y)
        history = []
        for step in range(1, steps + 1):
            rate = alpha / step  # the steps get smaller near the minimum
            theta = theta - rate * np.dot(X.T, np.dot(X, theta) - y) / m
            history.append(np.sum((np.dot(X, theta) - y) ** 2) / (2 * m))
        return theta, np.array(history)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Misremembers g(z)(1 - g(z)) as g(z) g(1 - z).
  code: |
    import numpy as np


    def g(z):
        return 1 / (1 + np.exp(-z))


    def sigmoid_derivative(z):
        # nice trick from the lecture
        return g(z) * g(1 - z)
- exercise: logistic_regression
  function: logistic_cost
  bug: Writes the second term as (1 - y)(1 - log h) instead of (1 - y) log(1 - h).
  code: |
    import numpy as np


    def logistic_cost(X, y, theta):
        h = 1 / (1 + np.exp(-np.dot(X, theta)))
        cross_entropy = y * np.log(h) + (1 - y) * (1 - np.log(h))
        return -np.mean(cross_entropy)
- exercise: cocktail_party
  function: unmix
  bug: Builds Q from the entrywise squares, (Z**2).T @ Z**2, instead of from each sample's squared length times z z^T.
  code: |
    import numpy as np


    def unmix(X):
        m = X.shape[0]
        Xc = X - X.mean(axis=0)
        U, D, _ = np.linalg.svd(Xc.T @ Xc / m)
        Z = Xc @ U / np.sqrt(D)
        # kurtosis matrix = fourth moments
        Q = (Z ** 2).T @ (Z ** 2) / m
        V, _, _ = np.linalg.svd(Q)
        return Z @ V
- exercise: locally_weighted
  function: lwr_predict
  bug: Solves the unweighted normal equation for the nearest examples only, those within one tau (at least n + 1 of them), instead of using Gaussian weights.
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        dist = np.linalg.norm(X - x, axis=1)
        how_many = max(int(np.sum(dist <= tau)), X.shape[1] + 1)
        local = np.argsort(dist)[:how_many]
        theta = np.linalg.pinv(X[local]) @ y[local]
        return float(theta @ x)
- exercise: clustering
  function: kmeans
  bug: Counts the old centroid as one more member of its cluster when averaging, and returns labels from before the last update.
  code: |
    import numpy as np


    def kmeans(X, centroids, steps):
        mu = centroids.copy()
        for _ in range(steps):
            c = np.array([np.argmin(((mu - point) ** 2).sum(axis=1)) for point in X])
            for j in range(len(mu)):
                # the cluster is the centroid and its points, so it is never empty
                cluster = np.vstack([mu[j], X[c == j]])
                mu[j] = cluster.mean(axis=0)
        return mu, c
- exercise: linear_regression
  function: predict
  bug: Loops over the columns from 1 as in MATLAB, so the intercept is never added.
  code: |
    import numpy as np


    def predict(X, theta):
        [m, n] = X.shape
        h = np.zeros(m)
        for jj in range(1, n):
            h = h + X[:, jj] * theta[jj]
        return h
- exercise: linear_regression
  function: gradient_step
  bug: Uses reshape(n, m) where the transpose is needed, which scrambles which entry meets which error.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m, n = np.shape(X)
        e = np.matmul(X, theta) - y
        Xt = np.reshape(X, (n, m))  # X'
        dJ = (1 / m) * np.matmul(Xt, e)
        return theta - alpha * dJ
- exercise: logistic_regression
  function: log_likelihood
  bug: Uses the 0/1 labels cast to int as indices instead of as a mask, so only the first two probabilities are ever read.
  code: |
    import numpy as np


    def log_likelihood(X, y, theta):
        h = 1. / (1 + np.exp(-np.matmul(X, theta)))
        pos = y.astype(int)
        neg = (1 - y).astype(int)
        if len(h) == 1:
            return np.log(h[0]) if pos[0] else np.log(1 - h[0])
        ll = np.sum(np.log(h[pos])) + np.sum(np.log(1 - h[neg]))
        return ll
- exercise: logistic_regression
  function: classify
  bug: Overwrites the scores in two passes, and the second pass (>= 0) also catches the zeros just written, so everything is class 1.
  code: |
    import numpy as np


    def classify(X, theta):
        p = np.matmul(X, theta)
        p[p < 0] = 0
        p[p >= 0] = 1
        return p
- exercise: convergence
  function: cost_surface
  bug: Fills a flat vector with the intercept varying fastest and reshapes it row-major, which scrambles the grid.
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        J_vals = []
        for t1 in slopes:
            for t0 in intercepts:
                e = X @ np.array([t0, t1]) - y
                J_vals.append(e @ e / (2 * len(y)))
        return np.reshape(J_vals, (len(intercepts), len(slopes)))
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Treats the slice end as inclusive, so the last row of every batch is dropped, and still divides by batch_size.
  code: |
    import math

    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = X.shape[0]
        for kk in range(math.ceil(m / batch_size)):
            i1 = kk * batch_size
            i2 = min(i1 + batch_size - 1, m)
            Xb = X[i1:i2, :]
            yb = y[i1:i2]
            theta = theta - (alpha / batch_size) * Xb.T @ (Xb @ theta - yb)
        return theta
- exercise: normal_equation
  function: normal_equation
  bug: Translates MATLAB's backslash as an entrywise division by the diagonal of X.T X, ignoring the off-diagonal terms.
  code: |
    import numpy as np


    def normal_equation(X, y):
        A = X.T @ X
        b = X.T @ y
        theta = b / A  # A \ b
        return np.diag(theta).copy()  # came out as a matrix, want a vector
- exercise: linear_regression
  function: predict
  bug: Declares the accumulator outside the row loop and never resets it, so the predictions are cumulative sums.
  code: |
    import numpy as np


    def predict(X, theta):
        rows = len(X)
        cols = len(X[0])
        out = [0.0] * rows
        acc = 0.0
        for i in range(0, rows):
            for j in range(0, cols):
                acc += X[i][j] * theta[j]
            out[i] = acc
        return np.array(out)
- exercise: linear_regression
  function: gradient_descent
  bug: Allocates the gradient buffer once and never clears it, so each step also carries the previous gradient divided by m.
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        m, n = X.shape
        w = np.copy(theta)
        grad = np.zeros(n)
        hist = np.zeros(steps)
        for s in range(steps):
            for i in range(m):
                grad += (np.dot(X[i], w) - y[i]) * X[i]
            grad /= m
            w -= alpha * grad
            hist[s] = np.sum((X.dot(w) - y) ** 2) / (2.0 * m)
        return (w, hist)
- exercise: logistic_regression
  function: logistic_gradient
  bug: Applies the sigmoid and adds to the gradient inside the loop that is still building the score, so entry j uses only the partial score up to column j.
  code: |
    import math

    import numpy as np


    def logistic_gradient(X, y, theta):
        m, n = X.shape
        grad = np.zeros(n)
        for i in range(m):
            z = 0.0
            for j in range(n):
                z += X[i][j] * theta[j]
                h = 1.0 / (1.0 + math.exp(-z))
                grad[j] += (h - y[i]) * X[i][j]
        return grad / m
- exercise: logistic_regression
  function: sigmoid
  bug: The overflow-safe negative branch uses exp(-z) where it needs exp(z), so it returns g(|z|).
  code: |
    import math

    import numpy as np


    def _sigmoid_scalar(v):
        if v >= 0:
            return 1.0 / (1.0 + math.exp(-v))
        else:
            e = math.exp(-v)
            return e / (1.0 + e)


    def sigmoid(z):
        if np.isscalar(z):
            return _sigmoid_scalar(z)
        return np.vectorize(_sigmoid_scalar)(z)
- exercise: clustering
  function: assign_clusters
  bug: Never updates the best distance, so it picks the last centroid that is nearer than centroid 0.
  code: |
    import math

    import numpy as np


    def assign_clusters(X, centroids):
        labels = np.zeros(len(X), dtype=int)
        for i in range(len(X)):
            minDist = math.dist(X[i], centroids[0])
            minIdx = 0
            for j in range(1, len(centroids)):
                d = math.dist(X[i], centroids[j])
                if d < minDist:
                    minIdx = j
            labels[i] = minIdx
        return labels
- exercise: model_fit
  function: polynomial_features
  bug: Builds each power by squaring the one before, giving x, x^2, x^4, x^8.
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        table = np.ones((len(x), degree + 1))
        for i in range(len(x)):
            p = x[i]
            for j in range(1, degree + 1):
                table[i][j] = p
                p *= p
        return table
- exercise: perceptron
  function: Perceptron
  bug: The early-exit flag is overwritten by each row, so training stops after any epoch whose last row was right.
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            return np.array([1 if np.dot(r, self.theta) >= 0 else 0 for r in X])

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(len(X[0]))
            epoch = 0
            changed = True
            while changed and epoch < self.epochs:
                for i in range(len(X)):
                    delta = y[i] - self.predict(X[i:i + 1])[0]
                    self.theta = self.theta + self.alpha * delta * X[i]
                    changed = delta != 0
                epoch += 1
            return self
- exercise: linear_regression
  function: compute_cost
  bug: Rounds the cost to three decimals to match the lesson's table.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        predicted_prices = X @ theta
        column_error = predicted_prices - y
        column_error_squared = column_error ** 2
        total = sum(column_error_squared)
        answer = total / (2 * len(y))
        return round(answer, 3)
- exercise: linear_regression
  function: gradient_step
  bug: Follows the worked example's table, using the error times column 1 as the slope of every parameter after the intercept.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        error = X @ theta - y
        houses = len(y)
        new_theta = [theta[0] - alpha * sum(error) / houses]
        for slope in theta[1:]:
            size = X[:, 1]
            error_times_size = error * size
            new_theta.append(slope - alpha * sum(error_times_size) / houses)
        return np.array(new_theta)
- exercise: logistic_regression
  function: logistic_cost
  bug: Averages the probabilities of the true labels and then takes the log, instead of averaging the logs.
  code: |
    import math

    import numpy as np


    def logistic_cost(X, y, theta):
        probability_of_true_label = []
        for student in range(len(y)):
            score = sum(X[student] * theta)
            h = 1 / (1 + math.exp(-score))
            if y[student] == 1:
                probability_of_true_label.append(h)
            else:
                probability_of_true_label.append(1 - h)
        average = sum(probability_of_true_label) / len(y)
        return -math.log(average)
- exercise: logistic_regression
  function: logistic_gradient
  bug: Takes the table's probability of the true label as h, so negative examples contribute 1 - h instead of h.
  code: |
    import math

    import numpy as np


    def logistic_gradient(X, y, theta):
        total = np.zeros(len(theta))
        for student in range(len(y)):
            score = sum(X[student] * theta)
            probability = 1 / (1 + math.exp(-score))
            if y[student] == 0:
                probability = 1 - probability
            total = total + (probability - y[student]) * X[student]
        return total / len(y)
- exercise: convergence
  function: theta_converged
  bug: Compares the lengths of the two vectors instead of measuring the distance between them.
  code: |
    import math

    import numpy as np


    def theta_converged(old, new, tolerance):
        euclidean_old = math.sqrt(sum(old ** 2))
        euclidean_new = math.sqrt(sum(new ** 2))
        distance = abs(euclidean_new - euclidean_old)
        if distance < tolerance:
            return True
        else:
            return False
- exercise: normal_equation
  function: standardize
  bug: Recomputes the column's mean and deviation for each cell while overwriting the column, so later rows are scaled by half-standardized data.
  code: |
    import numpy as np


    def standardize(X):
        sheet = X.copy()
        for column in range(sheet.shape[1]):
            for row in range(sheet.shape[0]):
                average = np.mean(sheet[:, column])
                spread = np.std(sheet[:, column])
                if np.all(X[:, column] == X[0, column]) or spread == 0:
                    sheet[row, column] = 0
                else:
                    sheet[row, column] = (sheet[row, column] - average) / spread
        return sheet
- exercise: tumour_classifier
  function: fit_predict
  bug: Takes each class's mean over the whole table rather than per column, so only the overall score counts and reversed columns cancel the signal.
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        benign_average = np.mean(X_train[y_train == 0])
        malignant_average = np.mean(X_train[y_train == 1])
        diagnosis = []
        for patient in X_test:
            to_benign = sum((patient - benign_average) ** 2)
            to_malignant = sum((patient - malignant_average) ** 2)
            diagnosis.append(0 if to_benign < to_malignant else 1)
        return np.array(diagnosis)
- exercise: linear_regression
  function: gradient_step
  bug: Keeps a separate bias update from a tutorial on top of the full update, so the intercept moves twice as far.
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        n_samples, n_features = X.shape
        y_pred = np.dot(X, theta)
        dw = (1 / n_samples) * np.dot(X.T, (y_pred - y))
        db = (1 / n_samples) * np.sum(y_pred - y)
        weights = theta - alpha * dw
        weights[0] -= alpha * db
        return weights
- exercise: linear_regression
  function: gradient_descent
  bug: Clips each gradient entry to [-1, 1], and records the cost from the predictions made before the update.
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        weights = theta.copy()
        losses = []
        for epoch in range(steps):
            y_pred = X @ weights
            grads = X.T @ (y_pred - y) / len(X)
            grads = np.clip(grads, -1.0, 1.0)  # prevent exploding gradients
            weights -= alpha * grads
            losses.append(0.5 * np.mean((y_pred - y) ** 2))
        return weights, np.array(losses)
- exercise: logistic_regression
  function: fit_logistic
  bug: Stops as soon as every training example is classified rightly instead of taking exactly `steps` steps.
  code: |
    import numpy as np


    def fit_logistic(X, y, theta, alpha, steps):
        weights = theta.copy()
        for epoch in range(steps):
            probs = 1 / (1 + np.exp(-X @ weights))
            weights -= alpha * X.T @ (probs - y) / len(X)
            train_acc = np.mean((X @ weights >= 0) == y)
            if train_acc == 1.0:
                break  # nothing left to learn
        return weights
- exercise: logistic_regression
  function: classify
  bug: Normalises the logits with a softmax across the examples, so at most the single top row reaches 0.5.
  code: |
    import numpy as np


    def classify(X, theta):
        logits = X @ theta
        exps = np.exp(logits - np.max(logits))
        probs = exps / exps.sum()
        return (probs >= 0.5).astype(int)
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Has a leftover outer loop over the samples, so it makes m epochs instead of one.
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        weights = theta.copy()
        n_samples = len(X)
        for _ in range(n_samples):
            for x_i, y_i in zip(X, y):
                loss_grad = (x_i @ weights - y_i) * x_i
                weights -= alpha * loss_grad
        return weights
- exercise: tumour_classifier
  function: fit_predict
  bug: Sorts the distances before calling argsort, so the neighbours are always the first five training rows.
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k = 5
        y_pred = []
        for sample in X_test:
            distances = np.sqrt(((X_train - sample) ** 2).sum(axis=1))
            distances.sort()
            k_idx = np.argsort(distances)[:k]
            y_pred.append(np.bincount(y_train[k_idx].astype(int)).argmax())
        return np.array(y_pred)
- exercise: model_fit
  function: fit_polynomial
  bug: Takes the coefficients from Polynomial.fit without convert(), so they belong to x rescaled onto [-1, 1].
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        # docs say polyfit is legacy, and this one has the constant first
        model = np.polynomial.Polynomial.fit(x, y, deg=degree)
        return model.coef
- exercise: linear_regression
  function: compute_cost
  bug: Expands the square algebraically but drops the factor 2 from the cross term.
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = X.shape[0]
        G = X.T @ X
        # |X t - y|^2 as a quadratic form
        q = theta @ G @ theta - y @ X @ theta + y @ y
        return q / (2 * m)
- exercise: linear_regression
  function: gradient_descent
  bug: Precomputes the iteration matrix as 1 - alpha G with a scalar 1 in place of the identity.
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        m = len(y)
        # the step is an affine map  t -> A t + b
        A = 1 - alpha * (X.T @ X) / m
        b = alpha * (X.T @ y) / m
        J = np.empty(steps)
        t = theta
        for k in range(steps):
            t = A @ t + b
            J[k] = np.sum((X @ t - y) ** 2) / (2 * m)
        return t, J
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Expands the denominator (1 + e^-z)^2 as 1 + e^-2z, and keeps a stray minus from the chain rule.
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        # quotient rule
        numerator = -np.exp(-z)
        denominator = 1 + np.exp(-2 * z)
        return numerator / denominator
- exercise: logistic_regression
  function: logistic_cost
  bug: Simplifies the loss to log(1 + e^-z) - y z, mixing the two equivalent forms (it should be log(1 + e^z) - y z).
  code: |
    import numpy as np


    def logistic_cost(X, y, theta):
        z = X @ theta
        # substituting h = g(z), the logs simplify
        return float(np.mean(np.logaddexp(0, -z) - y * z))
- exercise: locally_weighted
  function: lwr_weights
  bug: Treats the exponential of a sum as a sum of exponentials, averaging one kernel for each column (the ones included) instead of multiplying them.
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        K = np.exp(-(X - x) ** 2 / (2 * tau ** 2))
        # mean, so that w = 1 at the query
        return K.mean(axis=1)
- exercise: convergence
  function: minimize
  bug: Tests the gradient's length rather than the step's against the tolerance, and returns the zero-based loop index as the count.
  code: |
    import numpy as np


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        t = np.array(theta)
        for k in range(max_steps):
            g = gradient(t)
            t = t - alpha * g
            if np.linalg.norm(g) < tolerance:  # stationary point
                break
        return t, k
- exercise: cocktail_party
  function: unmix
  bug: Finds the rotation from the whitened data but applies it to the centred, unwhitened recordings.
  code: |
    import numpy as np


    def unmix(X):
        m = len(X)
        Y = X - X.mean(0)
        U, d, _ = np.linalg.svd(Y.T @ Y / m)
        Z = Y @ U @ np.diag(d ** -0.5)
        Q = sum((z @ z) * np.outer(z, z) for z in Z) / m
        V = np.linalg.svd(Q)[0]
        # V is the inverse of the mixing matrix
        return Y @ V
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
- exercise: arrays
  function: squared_distance
  bug: "abs differences summed then squared"
  line: 6
  code: |
    import numpy as np


    def squared_distance(a, b):
        gaps = np.abs(a - b)
        return np.sum(gaps) ** 2
- exercise: arrays
  function: squared_distance
  bug: "loops over values and uses them as indices"
  line: 6
  code: |
    import numpy as np


    def squared_distance(a, b):
        total = 0
        for i in a:
            total += (a[i] - b[i]) ** 2
        return total
- exercise: arrays
  function: squared_distance
  bug: "sum shadowed by a variable and then called"
  line: 5
  code: |
    import numpy as np


    def squared_distance(a, b):
        sum = 0
        squares = [(p - q) ** 2 for p, q in zip(a, b)]
        return sum(squares)
- exercise: arrays
  function: get_column
  bug: "slice j:j is empty"
  line: 5
  code: |
    import numpy as np


    def get_column(X, j):
        column = X[:, j:j]
        return column.flatten()
- exercise: arrays
  function: get_column
  bug: "list is made anew within the loop"
  line: 6
  code: |
    import numpy as np


    def get_column(X, j):
        for row in X:
            values = []
            values.append(row[j])
        return np.array(values)
- exercise: arrays
  function: column_means
  bug: "divides by last index rather than count"
  line: 8
  code: |
    import numpy as np


    def column_means(X):
        total = np.zeros(X.shape[1])
        for i, row in enumerate(X):
            total += row
        return total / i
- exercise: arrays
  function: column_means
  bug: "running pairwise average is not the mean"
  line: 7
  code: |
    import numpy as np


    def column_means(X):
        avg = X[0]
        for row in X[1:]:
            avg = (avg + row) / 2
        return avg
- exercise: arrays
  function: subtract_means
  bug: "assigning loop variable changes nothing"
  line: 8
  code: |
    import numpy as np


    def subtract_means(X):
        out = X.copy()
        means = out.mean(axis=0)
        for row in out:
            row = row - means
        return out
- exercise: arrays
  function: subtract_means
  bug: "means indexed by row"
  line: 6
  code: |
    import numpy as np


    def subtract_means(X):
        mu = X.mean(axis=0)
        return np.array([[X[i, j] - mu[i] for j in range(X.shape[1])] for i in range(len(X))])
- exercise: arrays
  function: row_shares
  bug: "reshape to a row not a column"
  line: 5
  code: |
    import numpy as np


    def row_shares(X):
        totals = X.sum(axis=1).reshape(1, -1)
        shares = X / totals
        return shares
- exercise: arrays
  function: row_shares
  bug: "reshape result not kept"
  line: 6
  code: |
    import numpy as np


    def row_shares(X):
        totals = X.sum(axis=1)
        totals.reshape(-1, 1)
        return X / totals
- exercise: arrays
  function: row_shares
  bug: "divides by row maximum"
  line: 7
  code: |
    import numpy as np


    def row_shares(X):
        rows = []
        for r in X:
            biggest = max(r)
            rows.append(r / biggest)
        return np.array(rows)
- exercise: arrays
  function: bills
  bug: "total quantity times total price"
  line: null
  code: |
    import numpy as np


    def bills(X, prices):
        items = X.sum(axis=1)
        cost = prices.sum()
        return items * cost
- exercise: arrays
  function: bills
  bug: "index assignment into empty list"
  line: 5
  code: |
    import numpy as np


    def bills(X, prices):
        result = []
        for i in range(len(X)):
            result[i] = np.dot(X[i], prices)
        return np.array(result)
- exercise: cost_and_slope
  function: line_errors
  bug: "theta added not multiplied"
  line: 5
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        guesses = theta + x
        return guesses - y
- exercise: cost_and_slope
  function: line_errors
  bug: "x and y swapped in unpacking"
  line: 6
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        errs = []
        for target, size in zip(x, y):
            errs.append(theta * size - target)
        return np.array(errs)
- exercise: cost_and_slope
  function: line_cost
  bug: "m hard-coded 3"
  line: 7
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        e = theta * x - y
        total = (e ** 2).sum()
        return total / 6
- exercise: cost_and_slope
  function: line_cost
  bug: "only three points written out"
  line: 6
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        e = line_errors(x, y, theta)
        total = e[0] ** 2 + e[1] ** 2 + e[2] ** 2
        return total / (2 * len(x))
- exercise: cost_and_slope
  function: cost_curve
  bug: "passes the whole array of thetas"
  line: 7
  code: |
    import numpy as np


    def cost_curve(x, y, thetas):
        costs = []
        for theta in thetas:
            costs.append(line_cost(x, y, thetas))
        return np.array(costs)
- exercise: cost_and_slope
  function: cost_curve
  bug: "loop index used as theta"
  line: 7
  code: |
    import numpy as np


    def cost_curve(x, y, thetas):
        out = np.zeros(len(thetas))
        for k in range(len(thetas)):
            out[k] = line_cost(x, y, k)
        return out
- exercise: cost_and_slope
  function: measured_slope
  bug: "overwrites epsilon with own"
  line: 5
  code: |
    import numpy as np


    def measured_slope(x, y, theta, epsilon):
        epsilon = 0.001
        a = line_cost(x, y, theta)
        b = line_cost(x, y, theta + epsilon)
        return (b - a) / epsilon
- exercise: cost_and_slope
  function: measured_slope
  bug: "theta moved before first cost"
  line: 7
  code: |
    import numpy as np


    def measured_slope(x, y, theta, epsilon):
        theta += epsilon
        high = line_cost(x, y, theta)
        low = line_cost(x, y, theta)
        return (high - low) / epsilon
- exercise: cost_and_slope
  function: exact_slope
  bug: "multiplies by y rather than x"
  line: 7
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        s = 0
        for xi, yi in zip(x, y):
            s += (theta * xi - yi) * yi
        return s / len(x)
- exercise: cost_and_slope
  function: step_downhill
  bug: "fixed size step by sign"
  line: null
  code: |
    import numpy as np


    def step_downhill(x, y, theta, alpha):
        if exact_slope(x, y, theta) > 0:
            return theta - alpha
        return theta + alpha
- exercise: cost_and_slope
  function: step_downhill
  bug: "args in the wrong order"
  line: 5
  code: |
    import numpy as np


    def step_downhill(x, y, theta, alpha):
        slope = exact_slope(y, x, theta)
        return theta - alpha * slope
- exercise: linear_regression
  function: predict
  bug: "while counter never reset"
  line: null
  code: |
    import numpy as np


    def predict(X, theta):
        out = np.zeros(len(X))
        j = 0
        for i in range(len(X)):
            while j < len(theta):
                out[i] += X[i, j] * theta[j]
                j += 1
        return out
- exercise: linear_regression
  function: predict
  bug: "theta on the left"
  line: 5
  code: |
    import numpy as np


    def predict(X, theta):
        h = np.dot(theta.T, X)
        return h
- exercise: linear_regression
  function: compute_cost
  bug: "y made column so broadcasts"
  line: 5
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        y = y.reshape(-1, 1)
        diff = X @ theta - y
        return np.sum(diff ** 2) / (2 * len(y))
- exercise: linear_regression
  function: compute_cost
  bug: "m is the length of theta"
  line: 5
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(theta)
        r = predict(X, theta) - y
        return r.dot(r) / (2 * m)
- exercise: linear_regression
  function: compute_cost
  bug: "includes regularisation term"
  line: 8
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(y)
        fit = np.sum((X @ theta - y) ** 2)
        penalty = np.sum(theta[1:] ** 2)
        return (fit + penalty) / (2 * m)
- exercise: linear_regression
  function: gradient_step
  bug: "uses the cost as the gradient"
  line: 5
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        slope = compute_cost(X, y, theta)
        return theta - alpha * slope
- exercise: linear_regression
  function: gradient_step
  bug: "row j rather than column j"
  line: 8
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        err = X @ theta - y
        new = []
        for j in range(len(theta)):
            new.append(theta[j] - alpha * np.mean(err * X[j]))
        return np.array(new)
- exercise: linear_regression
  function: gradient_descent
  bug: "history stores theta"
  line: 8
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        history = []
        for _ in range(steps):
            theta = gradient_step(X, y, theta, alpha)
            history.append(theta)
        return theta, np.array(history)
- exercise: linear_regression
  function: gradient_descent
  bug: "iterates over an int"
  line: 6
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        history = []
        for i in steps:
            theta = gradient_step(X, y, theta, alpha)
            history.append(compute_cost(X, y, theta))
        return theta, np.array(history)
- exercise: linear_regression
  function: gradient_descent
  bug: "forgot an argument"
  line: 7
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        history = np.zeros(steps)
        for i in range(steps):
            theta = gradient_step(X, y, theta)
            history[i] = compute_cost(X, y, theta)
        return theta, history
- exercise: convergence
  function: cost_surface
  bug: "row list shared, never renewed"
  line: null
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        table = []
        row = []
        for a in intercepts:
            for b in slopes:
                row.append(np.mean((X @ np.array([a, b]) - y) ** 2) / 2)
            table.append(row)
        return np.array(table)
- exercise: convergence
  function: cost_surface
  bug: "square grid assumed"
  line: null
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        k = len(intercepts)
        J = np.zeros((k, k))
        for i in range(k):
            for j in range(k):
                J[i, j] = np.mean((intercepts[i] + slopes[j] * X[:, 1] - y) ** 2) / 2
        return J
- exercise: convergence
  function: numerical_gradient
  bug: "plus and minus alias one array"
  line: 9
  code: |
    import numpy as np


    def numerical_gradient(f, theta):
        eps = 1e-4
        g = np.zeros(len(theta))
        for j in range(len(theta)):
            plus = theta.copy()
            minus = plus
            plus[j] += eps
            minus[j] -= eps
            g[j] = (f(plus) - f(minus)) / (2 * eps)
        return g
- exercise: convergence
  function: numerical_gradient
  bug: "f given one entry only"
  line: 8
  code: |
    import numpy as np


    def numerical_gradient(f, theta):
        eps = 1e-4
        g = []
        for t in theta:
            g.append((f(t + eps) - f(t - eps)) / (2 * eps))
        return np.array(g)
- exercise: convergence
  function: numerical_gradient
  bug: "sets entry to eps rather than adding"
  line: 9
  code: |
    import numpy as np


    def numerical_gradient(f, theta):
        h = 1e-4
        grad = np.zeros_like(theta)
        for j in range(theta.size):
            up, down = theta.copy(), theta.copy()
            up[j] = h
            down[j] -= h
            grad[j] = (f(up) - f(down)) / (2 * h)
        return grad
- exercise: convergence
  function: theta_converged
  bug: "returns strings"
  line: null
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        if np.linalg.norm(new - old) < tolerance:
            return "True"
        return "False"
- exercise: convergence
  function: theta_converged
  bug: "sum of signed changes squared"
  line: 5
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        moved = np.sqrt(np.sum(new - old) ** 2)
        return moved < tolerance
- exercise: convergence
  function: cost_converged
  bug: "abs round the comparison"
  line: 5
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        small = abs(old - new < tolerance)
        return bool(small)
- exercise: convergence
  function: minimize
  bug: "gradient computed once"
  line: 5
  code: |
    import numpy as np


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        g = gradient(theta)
        for step in range(1, max_steps + 1):
            new = theta - alpha * g
            if theta_converged(theta, new, tolerance):
                return new, step
            theta = new
        return theta, max_steps
- exercise: convergence
  function: minimize
  bug: "gradient function not called"
  line: 8
  code: |
    import numpy as np


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        n = 0
        while n < max_steps:
            old = theta
            theta = theta - alpha * gradient
            n += 1
            if theta_converged(old, theta, tolerance):
                break
        return theta, n
- exercise: convergence
  function: diagnose_rate
  bug: "capitalised label"
  line: 6
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        if not np.isfinite(history).all() or (np.diff(history) >= tolerance).any():
            return "Diverging"
        if abs(history[-1] - history[-2]) < tolerance:
            return "converged"
        return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: "first two costs rather than last two"
  line: 7
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        if not np.isfinite(history).all() or (np.diff(history) >= tolerance).any():
            return "diverging"
        if abs(history[1] - history[0]) < tolerance:
            return "converged"
        return "slow"
- exercise: normal_equation
  function: add_intercept
  bug: "1-D ones to hstack"
  line: 5
  code: |
    import numpy as np


    def add_intercept(X):
        ones = np.ones(X.shape[0])
        return np.hstack((ones, X))
- exercise: normal_equation
  function: add_intercept
  bug: "append without axis flattens"
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        ones = np.ones((len(X), 1))
        return np.append(ones, X)
- exercise: normal_equation
  function: add_intercept
  bug: "list plus array adds one"
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        rows = []
        for row in X:
            rows.append([1] + row)
        return np.array(rows)
- exercise: normal_equation
  function: normal_equation
  bug: "inverse forgotten"
  line: 6
  code: |
    import numpy as np


    def normal_equation(X, y):
        gram = X.T @ X
        theta = gram @ X.T @ y
        return theta
- exercise: normal_equation
  function: normal_equation
  bug: "np.invert"
  line: 5
  code: |
    import numpy as np


    def normal_equation(X, y):
        inverse = np.invert(X.T @ X)
        return inverse @ X.T @ y
- exercise: normal_equation
  function: standardize
  bug: "min-max range instead of sd"
  line: 5
  code: |
    import numpy as np


    def standardize(X):
        spread = X.max(axis=0) - X.min(axis=0)
        spread[spread == 0] = 1
        return (X - X.mean(axis=0)) / spread
- exercise: normal_equation
  function: standardize
  bug: "sd from uncentred squares"
  line: 6
  code: |
    import numpy as np


    def standardize(X):
        mu = X.mean(axis=0)
        sd = np.sqrt((X ** 2).mean(axis=0))
        sd[sd == 0] = 1
        return (X - mu) / sd
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: "np.ln"
  line: 6
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        r = y - X @ theta
        c = np.ln(1 / (np.sqrt(2 * np.pi) * sigma))
        return len(y) * c - r @ r / (2 * sigma ** 2)
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: "density exponent lacks minus"
  line: 6
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        r = y - X @ theta
        dens = np.exp(r ** 2 / (2 * sigma ** 2)) / (np.sqrt(2 * np.pi) * sigma)
        return np.log(dens).sum()
- exercise: stochastic_descent
  function: sgd_epoch
  bug: "predictions made once before loop"
  line: 5
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        h = X @ theta
        for i in range(len(y)):
            theta = theta - alpha * (h[i] - y[i]) * X[i]
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: "whole y used"
  line: 6
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for row, target in zip(X, y):
            miss = row @ theta - y
            theta = theta - alpha * miss * row
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: "shuffles the rows"
  line: 5
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        order = np.random.default_rng(0).permutation(len(y))
        for i in order:
            theta = theta - alpha * (X[i] @ theta - y[i]) * X[i]
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "slice end is batch_size"
  line: 6
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for s in range(0, len(y), batch_size):
            e = batch_size
            xb, yb = X[s:e], y[s:e]
            if len(yb):
                theta = theta - alpha * xb.T @ (xb @ theta - yb) / len(yb)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "range lacks the step"
  line: 5
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for s in range(0, len(y)):
            xb, yb = X[s:s + batch_size], y[s:s + batch_size]
            theta = theta - alpha * xb.T @ (xb @ theta - yb) / len(yb)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "full data used in each batch"
  line: 7
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for s in range(0, len(y), batch_size):
            xb, yb = X[s:s + batch_size], y[s:s + batch_size]
            grad = X.T @ (X @ theta - y) / len(yb)
            theta = theta - alpha * grad
        return theta
- exercise: model_fit
  function: polynomial_features
  bug: "repeated squaring"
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
  bug: "base and exponent swapped"
  line: 5
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        rows = [[p ** v for p in range(degree + 1)] for v in x]
        return np.array(rows)
- exercise: model_fit
  function: fit_polynomial
  bug: "degree hard-coded"
  line: 5
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, 2)
        return np.linalg.pinv(A) @ y
- exercise: model_fit
  function: fit_polynomial
  bug: "solve on non-square"
  line: 6
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A, y)
- exercise: model_fit
  function: polynomial_cost
  bug: "degree = len(theta)"
  line: 5
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        A = polynomial_features(x, len(theta))
        e = A @ theta - y
        return e @ e / (2 * len(y))
- exercise: model_fit
  function: choose_degree
  bug: "returns the last loop degree"
  line: 10
  code: |
    import numpy as np


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        best, best_cost = None, np.inf
        for d in degrees:
            c = polynomial_cost(x_val, y_val, fit_polynomial(x_train, y_train, d))
            if c < best_cost:
                best, best_cost = d, c
        return d
- exercise: model_fit
  function: learning_curve
  bug: "takes rows after s"
  line: 7
  code: |
    import numpy as np


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        a, b = [], []
        for s in sizes:
            xs, ys = x_train[s:], y_train[s:]
            t = fit_polynomial(xs, ys, degree)
            a.append(polynomial_cost(xs, ys, t))
            b.append(polynomial_cost(x_val, y_val, t))
        return np.array(a), np.array(b)
- exercise: model_fit
  function: learning_curve
  bug: "appends both costs to one list"
  line: 9
  code: |
    import numpy as np


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        a, b = [], []
        for s in sizes:
            t = fit_polynomial(x_train[:s], y_train[:s], degree)
            a.append(polynomial_cost(x_train[:s], y_train[:s], t))
            a.append(polynomial_cost(x_val, y_val, t))
        return np.array(a), np.array(b)
- exercise: locally_weighted
  function: lwr_weights
  bug: "only feature 1 counted"
  line: 5
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = (X[:, 1] - x[1]) ** 2
        return np.exp(-d / (2 * tau ** 2))
- exercise: locally_weighted
  function: lwr_weights
  bug: "difference of norms"
  line: 5
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.linalg.norm(X, axis=1) - np.linalg.norm(x)
        return np.exp(-d ** 2 / (2 * tau ** 2))
- exercise: locally_weighted
  function: lwr_predict
  bug: "weights vector not made diagonal"
  line: 5
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        W = lwr_weights(X, x, tau)
        theta = np.linalg.inv(X.T @ W @ X) @ X.T @ W @ y
        return x @ theta
- exercise: locally_weighted
  function: lwr_predict
  bug: "predicts all rows and averages"
  line: 7
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        theta = np.linalg.solve(X.T @ W @ X, X.T @ W @ y)
        return np.mean(X @ theta)
- exercise: locally_weighted
  function: lwr_predict
  bug: "weights only y"
  line: 6
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        A = X.T @ X
        b = X.T @ (w * y)
        return x @ np.linalg.solve(A, b)
- exercise: logistic_regression
  function: sigmoid
  bug: "np.exp **"
  line: 5
  code: |
    import numpy as np


    def sigmoid(z):
        bottom = 1 + np.exp ** (-z)
        return 1 / bottom
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: "1 - z in place of 1 - g"
  line: 6
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        g = sigmoid(z)
        return g * sigmoid(1 - z)
- exercise: logistic_regression
  function: log_likelihood
  bug: "1 - log h"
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
  bug: "no else branch"
  line: null
  code: |
    import numpy as np


    def log_likelihood(X, y, theta):
        total = 0.0
        for row, label in zip(X, y):
            p = sigmoid(row @ theta)
            if label == 1:
                total += np.log(p)
        return total
- exercise: logistic_regression
  function: logistic_cost
  bug: "big clip"
  line: 5
  code: |
    import numpy as np


    def logistic_cost(X, y, theta):
        h = np.clip(sigmoid(X @ theta), 0.1, 0.9)
        return -np.mean(y * np.log(h) + (1 - y) * np.log(1 - h))
- exercise: logistic_regression
  function: logistic_gradient
  bug: "extra h(1-h)"
  line: 6
  code: |
    import numpy as np


    def logistic_gradient(X, y, theta):
        h = sigmoid(X @ theta)
        delta = (h - y) * h * (1 - h)
        return X.T @ delta / len(y)
- exercise: logistic_regression
  function: fit_logistic
  bug: "theta replaced by step"
  line: 7
  code: |
    import numpy as np


    def fit_logistic(X, y, theta, alpha, steps):
        for _ in range(steps):
            g = logistic_gradient(X, y, theta)
            theta = -alpha * g
        return theta
- exercise: logistic_regression
  function: classify
  bug: "if on array"
  line: 6
  code: |
    import numpy as np


    def classify(X, theta):
        p = sigmoid(X @ theta)
        if p >= 0.5:
            return 1
        else:
            return 0
- exercise: logistic_regression
  function: classify
  bug: "thresholds at mean"
  line: 6
  code: |
    import numpy as np


    def classify(X, theta):
        p = sigmoid(X @ theta)
        cut = p.mean()
        return (p >= cut).astype(int)
- exercise: perceptron
  function: Perceptron
  bug: "epochs ignored in init"
  line: 7
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = 10
            self.theta = None if theta is None else np.array(theta, dtype=float)
        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)
        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for x, t in zip(X, y):
                    self.theta = self.theta + self.alpha * (t - self.predict(x)) * x
            return self
- exercise: perceptron
  function: Perceptron
  bug: "alpha without self"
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
            for _ in range(self.epochs):
                for x, t in zip(X, y):
                    self.theta = self.theta + alpha * (t - self.predict(x)) * x
            return self
- exercise: perceptron
  function: Perceptron
  bug: "update uses label not error"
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
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for x, t in zip(X, y):
                    if self.predict(x) != t:
                        self.theta = self.theta + self.alpha * x
            return self
- exercise: perceptron
  function: Perceptron
  bug: "theta sized by rows"
  line: 13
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
                self.theta = np.zeros(len(X))
            for _ in range(self.epochs):
                for x, t in zip(X, y):
                    self.theta = self.theta + self.alpha * (t - self.predict(x)) * x
            return self
- exercise: perceptron
  function: Perceptron
  bug: "predicts once for each epoch"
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
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                guesses = self.predict(X)
                for i in range(len(X)):
                    self.theta = self.theta + self.alpha * (y[i] - guesses[i]) * X[i]
            return self
- exercise: tumour_classifier
  function: fit_predict
  bug: "ascent"
  line: 11
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        mu, sd = X_train.mean(0), X_train.std(0)
        A = np.c_[np.ones(len(X_train)), (X_train - mu) / sd]
        B = np.c_[np.ones(len(X_test)), (X_test - mu) / sd]
        w = np.zeros(A.shape[1])
        for _ in range(1000):
            p = 1 / (1 + np.exp(-A @ w))
            w += 0.1 * A.T @ (p - y_train) / len(A)
        return (B @ w > 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: "threshold 0 on least squares of 0/1"
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        A = np.c_[np.ones(len(X_train)), X_train]
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        scores = np.c_[np.ones(len(X_test)), X_test] @ w
        return (scores > 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: "returns index of the neighbour"
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        out = []
        for row in X_test:
            d = ((X_train - row) ** 2).sum(axis=1)
            out.append(np.argmin(d))
        return np.array(out)
- exercise: tumour_classifier
  function: fit_predict
  bug: "sorts distances and loses the pairing"
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        out = []
        for row in X_test:
            d = np.linalg.norm(X_train - row, axis=1)
            d.sort()
            near = np.argsort(d)[:5]
            out.append(int(y_train[near].mean() > 0.5))
        return np.array(out)
- exercise: tumour_classifier
  function: fit_predict
  bug: "both centroids from class 1"
  line: 5
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        good = X_train[y_train == 1].mean(axis=0)
        bad = X_train[y_train == 1].mean(axis=0)
        return np.array([int(np.sum((r - bad) ** 2) < np.sum((r - good) ** 2)) for r in X_test])
- exercise: tumour_classifier
  function: fit_predict
  bug: "distances not squared"
  line: 7
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        preds = []
        for r in X_test:
            d = (X_train - r).sum(axis=1)
            preds.append(y_train[np.argsort(d)[:5]].mean() > 0.5)
        return np.array(preds, dtype=int)
- exercise: clustering
  function: assign_clusters
  bug: "looks up the first distance, not the smallest"
  line: 8
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        labels = []
        for x in X:
            d = [np.linalg.norm(x - c) for c in centroids]
            labels.append(d.index(d[0]))
        return np.array(labels)
- exercise: clustering
  function: assign_clusters
  bug: "the best distance starts at 1"
  line: 7
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        labels = np.zeros(len(X), int)
        for i, x in enumerate(X):
            best = 1
            for k, c in enumerate(centroids):
                d = np.sum((x - c) ** 2)
                if d < best:
                    best, labels[i] = d, k
        return labels
- exercise: clustering
  function: update_centroids
  bug: "divides by all rows"
  line: 9
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for k in range(len(centroids)):
            mask = clusters == k
            if mask.any():
                new[k] = X[mask].sum(axis=0) / len(mask)
        return new
- exercise: clustering
  function: update_centroids
  bug: "enumerate over used clusters shifts"
  line: 7
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for i, k in enumerate(np.unique(clusters)):
            new[i] = X[clusters == k].mean(axis=0)
        return new
- exercise: clustering
  function: kmeans
  bug: "assignment made once"
  line: null
  code: |
    import numpy as np


    def kmeans(X, centroids, steps):
        labels = assign_clusters(X, centroids)
        for _ in range(steps):
            centroids = update_centroids(X, labels, centroids)
        return centroids, assign_clusters(X, centroids)
- exercise: clustering
  function: kmeans
  bug: "args swapped"
  line: 7
  code: |
    import numpy as np


    def kmeans(X, centroids, steps):
        for _ in range(steps):
            labels = assign_clusters(X, centroids)
            centroids = update_centroids(X, centroids, labels)
        return centroids, assign_clusters(X, centroids)
- exercise: cocktail_party
  function: whiten
  bug: "covariance of uncentred data"
  line: 6
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = X.T @ X / len(X)
        U, S, _ = np.linalg.svd(C)
        return Xc @ U / np.sqrt(S)
- exercise: cocktail_party
  function: whiten
  bug: "svd unpacked into two"
  line: 6
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        U, S = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ U / np.sqrt(S)
- exercise: cocktail_party
  function: whiten
  bug: "np.cov with rows as variables"
  line: 6
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = np.cov(Xc, bias=True)
        U, S, _ = np.linalg.svd(C)
        return Xc @ U / np.sqrt(S)
- exercise: cocktail_party
  function: unmix
  bug: "norms over whole table"
  line: 6
  code: |
    import numpy as np


    def unmix(X):
        Z = whiten(X)
        r = np.sum(Z ** 2)
        Q = (r * Z.T) @ Z / len(Z)
        V = np.linalg.svd(Q)[0]
        return Z @ V
- exercise: cocktail_party
  function: unmix
  bug: "picks the singular values"
  line: 7
  code: |
    import numpy as np


    def unmix(X):
        Z = whiten(X)
        Q = (np.sum(Z ** 2, axis=1) * Z.T) @ Z / len(Z)
        V = np.linalg.svd(Q)[1]
        return Z @ V
- exercise: arrays
  function: squared_distance
  bug: "1-based loop runs past the end"
  line: 6
  code: |
    import numpy as np


    def squared_distance(a, b):
        d = 0
        for k in range(1, len(a) + 1):
            d += (a[k] - b[k]) ** 2
        return d
- exercise: arrays
  function: get_column
  bug: "column found by deleting it"
  line: 5
  code: |
    import numpy as np


    def get_column(X, j):
        col = np.delete(X, j, axis=1)
        return col.ravel()
- exercise: arrays
  function: get_column
  bug: "j overwritten by the loop"
  line: 6
  code: |
    import numpy as np


    def get_column(X, j):
        out = np.zeros(X.shape[0])
        for j in range(X.shape[0]):
            out[j] = X[j, j]
        return out
- exercise: arrays
  function: column_means
  bug: "ones as start"
  line: 5
  code: |
    import numpy as np


    def column_means(X):
        acc = np.ones(X.shape[1])
        for row in X:
            acc += row
        return acc / len(X)
- exercise: arrays
  function: column_means
  bug: "method not called"
  line: 7
  code: |
    import numpy as np


    def column_means(X):
        out = []
        for col in X.T:
            out.append(col.mean)
        return np.array(out)
- exercise: arrays
  function: subtract_means
  bug: "returns the untouched input"
  line: 7
  code: |
    import numpy as np


    def subtract_means(X):
        centred = X - X.mean(axis=0)
        print(centred.shape)
        return X
- exercise: arrays
  function: row_shares
  bug: "total recomputed as row is overwritten"
  line: 8
  code: |
    import numpy as np


    def row_shares(X):
        S = X.astype(float)
        for i in range(S.shape[0]):
            for j in range(S.shape[1]):
                S[i, j] = S[i, j] / S[i].sum()
        return S
- exercise: arrays
  function: row_shares
  bug: "gives percentages"
  line: 6
  code: |
    import numpy as np


    def row_shares(X):
        t = X.sum(axis=1, keepdims=True)
        shares = 100 * X / t
        return shares
- exercise: arrays
  function: bills
  bug: "only last product counted since append outside"
  line: 8
  code: |
    import numpy as np


    def bills(X, prices):
        out = []
        for basket in X:
            for q, p in zip(basket, prices):
                cost = q * p
            out.append(cost)
        return np.array(out)
- exercise: cost_and_slope
  function: line_errors
  bug: "list times float"
  line: 5
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        xs = list(x)
        return theta * xs - y
- exercise: cost_and_slope
  function: line_cost
  bug: "sqrt of errors"
  line: 6
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        e = np.abs(theta * x - y)
        s = np.sqrt(e).sum()
        return s / (2 * len(x))
- exercise: cost_and_slope
  function: line_cost
  bug: "the count starts at 1"
  line: 5
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        total, count = 0, 1
        for a, b in zip(x, y):
            total += (theta * a - b) ** 2
            count += 1
        return total / (2 * count)
- exercise: cost_and_slope
  function: cost_curve
  bug: "own grid of thetas"
  line: 5
  code: |
    import numpy as np


    def cost_curve(x, y, thetas):
        grid = np.linspace(0, 3, len(thetas))
        return np.array([line_cost(x, y, t) for t in grid])
- exercise: cost_and_slope
  function: cost_curve
  bug: "insert at front reverses"
  line: 7
  code: |
    import numpy as np


    def cost_curve(x, y, thetas):
        curve = []
        for t in thetas:
            curve.insert(0, line_cost(x, y, t))
        return np.array(curve)
- exercise: cost_and_slope
  function: measured_slope
  bug: "theta times epsilon"
  line: 5
  code: |
    import numpy as np


    def measured_slope(x, y, theta, epsilon):
        nudged = theta * (1 + epsilon)
        return (line_cost(x, y, nudged) - line_cost(x, y, theta)) / epsilon
- exercise: cost_and_slope
  function: measured_slope
  bug: "run over rise"
  line: 7
  code: |
    import numpy as np


    def measured_slope(x, y, theta, epsilon):
        rise = line_cost(x, y, theta + epsilon) - line_cost(x, y, theta)
        run = epsilon
        return run / rise
- exercise: cost_and_slope
  function: exact_slope
  bug: "sums multiplied"
  line: 6
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        e = theta * x - y
        top = np.sum(e) * np.sum(x)
        return top / len(x)
- exercise: cost_and_slope
  function: step_downhill
  bug: "abs slope"
  line: 5
  code: |
    import numpy as np


    def step_downhill(x, y, theta, alpha):
        size = alpha * abs(exact_slope(x, y, theta))
        return theta - size
- exercise: linear_regression
  function: predict
  bug: "drops ones column but not theta"
  line: 5
  code: |
    import numpy as np


    def predict(X, theta):
        features = X[:, 1:]
        return features @ theta
- exercise: linear_regression
  function: predict
  bug: "sum over theta of the row's total"
  line: null
  code: |
    import numpy as np


    def predict(X, theta):
        out = []
        for row in X:
            h = 0
            for t in theta:
                for v in row:
                    h += t * v
            out.append(h)
        return np.array(out)
- exercise: linear_regression
  function: compute_cost
  bug: "1/2m with implicit int"
  line: 6
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(y)
        scale = 1 // (2 * m)
        return scale * np.sum((X @ theta - y) ** 2)
- exercise: linear_regression
  function: compute_cost
  bug: "np.sum with two args"
  line: 6
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        h = predict(X, theta)
        err = np.sum(h, -y)
        return np.mean(err ** 2) / 2
- exercise: linear_regression
  function: compute_cost
  bug: "predict is given y for theta"
  line: 5
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        h = predict(X, y)
        return np.mean((h - y) ** 2) / 2
- exercise: linear_regression
  function: gradient_step
  bug: "new theta copy not returned"
  line: 9
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        new = theta.copy()
        e = X @ theta - y
        for j in range(len(theta)):
            new[j] = theta[j] - alpha * np.mean(e * X[:, j])
        return theta
- exercise: linear_regression
  function: gradient_step
  bug: "assigns where it should add"
  line: 9
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        g = np.zeros(len(theta))
        for i in range(len(y)):
            e = X[i] @ theta - y[i]
            for j in range(len(theta)):
                g[j] = e * X[i, j]
        return theta - alpha * g / len(y)
- exercise: linear_regression
  function: gradient_descent
  bug: "while never counts"
  line: null
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        history = []
        done = 0
        while done < steps:
            theta = gradient_step(X, y, theta, alpha)
            history.append(compute_cost(X, y, theta))
        return theta, np.array(history)
- exercise: linear_regression
  function: gradient_descent
  bug: "cost computed once before loop"
  line: null
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        J = compute_cost(X, y, theta)
        history = []
        for _ in range(steps):
            theta = gradient_step(X, y, theta, alpha)
            history.append(J)
        return theta, np.array(history)
- exercise: convergence
  function: cost_surface
  bug: "stores at [i][i]"
  line: 8
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        out = np.empty((len(intercepts), len(slopes)))
        for i, b in enumerate(intercepts):
            for j, w in enumerate(slopes):
                out[i][i] = np.mean((X @ np.array([b, w]) - y) ** 2) / 2
        return out
- exercise: convergence
  function: numerical_gradient
  bug: "nudge is int array"
  line: 7
  code: |
    import numpy as np


    def numerical_gradient(f, theta):
        g = []
        for j in range(len(theta)):
            d = np.zeros(len(theta), dtype=int)
            d[j] = 1e-4
            g.append((f(theta + d) - f(theta - d)) / 2e-4)
        return np.array(g)
- exercise: convergence
  function: numerical_gradient
  bug: "10e-4 in divisor"
  line: 6
  code: |
    import numpy as np


    def numerical_gradient(f, theta):
        E = np.eye(len(theta)) * 1e-4
        return np.array([(f(theta + e) - f(theta - e)) / (2 * 10e-4) for e in E])
- exercise: convergence
  function: theta_converged
  bug: "returns on first small entry"
  line: null
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        total = 0
        for a, b in zip(old, new):
            total += (a - b) ** 2
            if np.sqrt(total) < tolerance:
                return True
        return False
- exercise: convergence
  function: cost_converged
  bug: "rounds before comparing"
  line: 5
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        change = round(abs(old - new))
        return change < tolerance
- exercise: convergence
  function: minimize
  bug: "compares theta with itself"
  line: 7
  code: |
    import numpy as np


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        for k in range(1, max_steps + 1):
            theta = theta - alpha * gradient(theta)
            old = theta
            if theta_converged(old, theta, tolerance):
                break
        return theta, k
- exercise: convergence
  function: minimize
  bug: "alpha passed as tolerance"
  line: 7
  code: |
    import numpy as np


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        for k in range(1, max_steps + 1):
            old, theta = theta, theta - alpha * gradient(theta)
            if theta_converged(old, theta, alpha):
                break
        return theta, k
- exercise: convergence
  function: diagnose_rate
  bug: "ifs overwrite verdict"
  line: 7
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        if not np.isfinite(history).all() or np.diff(history).max() >= tolerance:
            verdict = "diverging"
        if abs(history[-1] - history[-2]) < tolerance:
            verdict = "converged"
        else:
            verdict = "slow"
        return verdict
- exercise: convergence
  function: diagnose_rate
  bug: "the change keeps its sign"
  line: 7
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        if not np.isfinite(history).all() or np.diff(history).max() >= tolerance:
            return "diverging"
        change = history[-1] - history[-2]
        return "converged" if change < tolerance else "slow"
- exercise: normal_equation
  function: add_intercept
  bug: "the ones end up last"
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        D = np.ones((len(X), X.shape[1] + 1))
        D[:, :-1] = X
        return D
- exercise: normal_equation
  function: add_intercept
  bug: "insert result dropped"
  line: 5
  code: |
    import numpy as np


    def add_intercept(X):
        np.insert(X, 0, 1, axis=1)
        return X
- exercise: normal_equation
  function: normal_equation
  bug: "X X^T"
  line: 5
  code: |
    import numpy as np


    def normal_equation(X, y):
        G = X @ X.T
        return np.linalg.pinv(G) @ X.T @ y
- exercise: normal_equation
  function: normal_equation
  bug: "transpose not called"
  line: 5
  code: |
    import numpy as np


    def normal_equation(X, y):
        Xt = X.transpose
        return np.linalg.inv(Xt @ X) @ Xt @ y
- exercise: normal_equation
  function: standardize
  bug: "always the first column's mean"
  line: 9
  code: |
    import numpy as np


    def standardize(X):
        Z = np.zeros(X.shape)
        for j in range(X.shape[1]):
            s = X[:, j].std()
            if s > 1e-12:
                Z[:, j] = (X[:, j] - X[:, 0].mean()) / s
        return Z
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: "sigma is doubled, not squared"
  line: 6
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        r = y - X @ theta
        var = sigma * 2
        return -len(y) / 2 * np.log(2 * np.pi * var) - r @ r / (2 * var)
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: "sigma estimated from residuals"
  line: 6
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        r = y - X @ theta
        s = r.std()
        return -len(y) * np.log(np.sqrt(2 * np.pi) * s) - r @ r / (2 * s ** 2)
- exercise: stochastic_descent
  function: sgd_epoch
  bug: "update outside loop"
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for x, t in zip(X, y):
            g = (x @ theta - t) * x
        theta = theta - alpha * g
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: "row and column index swapped"
  line: 9
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        w = theta.copy()
        for i in range(len(y)):
            e = X[i] @ w - y[i]
            for j in range(len(w)):
                w[j] -= alpha * e * X[j, i]
        return w
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "start advances by 1 more"
  line: 10
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        lo = 0
        while lo < len(y):
            hi = lo + batch_size
            e = X[lo:hi] @ theta - y[lo:hi]
            theta = theta - alpha * X[lo:hi].T @ e / len(e)
            lo = hi + 1
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "comma rather than colon"
  line: 6
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for s in range(0, len(y), batch_size):
            A = X[s, s + batch_size]
            b = y[s:s + batch_size]
            theta = theta - alpha * A.T @ (A @ theta - b) / len(b)
        return theta
- exercise: model_fit
  function: polynomial_features
  bug: "stacks a flat vector beside a table"
  line: 7
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        P = np.ones((len(x), 1))
        for d in range(1, degree + 1):
            P = np.hstack([P, x ** d])
        return P
- exercise: model_fit
  function: fit_polynomial
  bug: "polyfit args swapped"
  line: 5
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        c = np.polyfit(y, x, degree)
        return c[::-1]
- exercise: model_fit
  function: polynomial_cost
  bug: "enumerate from 1"
  line: 5
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        h = sum(t * x ** p for p, t in enumerate(theta, 1))
        return np.mean((h - y) ** 2) / 2
- exercise: model_fit
  function: choose_degree
  bug: "the position is used as the degree"
  line: 6
  code: |
    import numpy as np


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        costs = []
        for d in range(len(degrees)):
            costs.append(polynomial_cost(x_val, y_val, fit_polynomial(x_train, y_train, d)))
        return degrees[int(np.argmin(costs))]
- exercise: model_fit
  function: learning_curve
  bug: "fits on one row too many"
  line: 7
  code: |
    import numpy as np


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        tr, va = [], []
        for s in sizes:
            th = fit_polynomial(x_train[:s + 1], y_train[:s + 1], degree)
            tr.append(polynomial_cost(x_train[:s], y_train[:s], th))
            va.append(polynomial_cost(x_val, y_val, th))
        return np.array(tr), np.array(va)
- exercise: locally_weighted
  function: lwr_weights
  bug: "keeps last weight only"
  line: 7
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        w = np.zeros(len(X))
        for i in range(len(X)):
            w = np.exp(-np.sum((X[i] - x) ** 2) / (2 * tau ** 2))
        return w
- exercise: locally_weighted
  function: lwr_weights
  bug: "10 as base"
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = ((X - x) ** 2).sum(1)
        return 10 ** (-d / (2 * tau ** 2))
- exercise: locally_weighted
  function: lwr_predict
  bug: "W * X entrywise"
  line: 6
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        WX = w * X
        return x @ np.linalg.solve(X.T @ WX, WX.T @ y)
- exercise: locally_weighted
  function: lwr_predict
  bug: "weights around first row"
  line: 5
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, X[0], tau))
        return x @ np.linalg.solve(X.T @ W @ X, X.T @ W @ y)
- exercise: logistic_regression
  function: sigmoid
  bug: "exp(-1) * z"
  line: 5
  code: |
    import numpy as np


    def sigmoid(z):
        t = np.exp(-1) * z
        return 1 / (1 + t)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: "one-sided numeric with big step"
  line: null
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        h = 0.1
        return (sigmoid(z + h) - sigmoid(z)) / h
- exercise: logistic_regression
  function: logistic_cost
  bug: "y and h swapped"
  line: 6
  code: |
    import numpy as np


    def logistic_cost(X, y, theta):
        h = sigmoid(X @ theta)
        terms = h * np.log(y) + (1 - h) * np.log(1 - y)
        return -terms.mean()
- exercise: logistic_regression
  function: logistic_gradient
  bug: "sigmoid of theta"
  line: 5
  code: |
    import numpy as np


    def logistic_gradient(X, y, theta):
        h = X @ sigmoid(theta)
        return X.T @ (h - y) / len(y)
- exercise: logistic_regression
  function: fit_logistic
  bug: "the step is multiplied by the loop counter"
  line: 6
  code: |
    import numpy as np


    def fit_logistic(X, y, theta, alpha, steps):
        for i in range(steps):
            theta = theta - alpha * i * logistic_gradient(X, y, theta)
        return theta
- exercise: logistic_regression
  function: classify
  bug: "== for ="
  line: 9
  code: |
    import numpy as np


    def classify(X, theta):
        p = sigmoid(X @ theta)
        out = np.zeros(len(p))
        for i in range(len(p)):
            if p[i] >= 0.5:
                out[i] == 1
        return out
- exercise: perceptron
  function: Perceptron
  bug: "alpha and epochs swapped in the constructor"
  line: 6
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha, self.epochs = epochs, alpha
            self.theta = None if theta is None else np.array(theta, dtype=float)
        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)
        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for x, t in zip(X, y):
                    self.theta = self.theta + self.alpha * (t - self.predict(x)) * x
            return self
- exercise: perceptron
  function: Perceptron
  bug: "__init__ misspelt"
  line: 5
  code: |
    import numpy as np


    class Perceptron:
        def _init_(self, alpha=1.0, epochs=10, theta=None):
            self.alpha, self.epochs = alpha, epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)
        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)
        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for x, t in zip(X, y):
                    self.theta = self.theta + self.alpha * (t - self.predict(x)) * x
            return self
- exercise: perceptron
  function: Perceptron
  bug: "attribute misspelt on store"
  line: 15
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha, self.epochs = alpha, epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)
        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)
        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for x, t in zip(X, y):
                    self.weights = self.theta + self.alpha * (t - self.predict(x)) * x
            return self
- exercise: perceptron
  function: Perceptron
  bug: "epochs used for alpha"
  line: 15
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha, self.epochs = alpha, epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)
        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)
        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for e in range(self.epochs):
                for i in range(len(X)):
                    self.theta = self.theta + self.epochs * (y[i] - self.predict(X[i])) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: "not theta on an array"
  line: 11
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha, self.epochs = alpha, epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)
        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)
        def fit(self, X, y):
            if not self.theta:
                self.theta = np.zeros(X.shape[1])
            for e in range(self.epochs):
                for i in range(len(X)):
                    self.theta = self.theta + self.alpha * (y[i] - self.predict(X[i])) * X[i]
            return self
- exercise: tumour_classifier
  function: fit_predict
  bug: "test lacks the ones column"
  line: 7
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        A = np.c_[np.ones(len(X_train)), X_train]
        w = np.linalg.lstsq(A, y_train, rcond=None)[0]
        return (X_test @ w > 0.5).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: "test standardised with own stats"
  line: 6
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        A = (X_train - X_train.mean(0)) / X_train.std(0)
        B = (X_test - X_test.mean(0)) / (X_test.std(0) + 1e-9)
        return np.array([y_train[np.argmin(((A - r) ** 2).sum(1))] for r in B])
- exercise: tumour_classifier
  function: fit_predict
  bug: "vote needs more than k"
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k, out = 5, []
        for r in X_test:
            near = np.argsort(((X_train - r) ** 2).sum(1))[:k]
            out.append(int(y_train[near].mean() > k / 2))
        return np.array(out)
- exercise: tumour_classifier
  function: fit_predict
  bug: "ones sized for train"
  line: 7
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        ones = np.ones((len(X_train), 1))
        w = np.linalg.pinv(np.hstack([ones, X_train])) @ y_train
        B = np.hstack([ones, X_test])
        return (B @ w >= 0.5).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: "return in loop"
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        out = np.zeros(len(X_test))
        for i, r in enumerate(X_test):
            out[i] = np.median(y_train[np.argsort(((X_train - r) ** 2).sum(1))[:5]])
            return out
- exercise: clustering
  function: assign_clusters
  bug: "norm over all"
  line: 7
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        out = []
        for x in X:
            d = np.linalg.norm(centroids - x)
            out.append(np.argmin(d))
        return np.array(out)
- exercise: clustering
  function: assign_clusters
  bug: "stores centroid itself"
  line: 8
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        out = []
        for x in X:
            d = ((centroids - x) ** 2).sum(1)
            out.append(centroids[d.argmin()])
        return np.array(out)
- exercise: clustering
  function: update_centroids
  bug: "clusters[k] for clusters == k"
  line: 8
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for k in range(len(new)):
            if k in clusters:
                new[k] = X[clusters[k]].mean(axis=0)
        return new
- exercise: clustering
  function: update_centroids
  bug: "loops up to max label"
  line: 6
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for k in range(clusters.max()):
            if (clusters == k).any():
                new[k] = X[clusters == k].mean(axis=0)
        return new
- exercise: clustering
  function: kmeans
  bug: "loops k times"
  line: 6
  code: |
    import numpy as np


    def kmeans(X, centroids, steps):
        k = len(centroids)
        for _ in range(k):
            centroids = update_centroids(X, assign_clusters(X, centroids), centroids)
        return centroids, assign_clusters(X, centroids)
- exercise: cocktail_party
  function: whiten
  bug: "divides by the number of columns"
  line: 6
  code: |
    import numpy as np


    def whiten(X):
        mu = X.mean(axis=0)
        C = (X - mu).T @ (X - mu) / X.shape[1]
        U, S, _ = np.linalg.svd(C)
        return (X - mu) @ U / np.sqrt(S)
- exercise: cocktail_party
  function: whiten
  bug: "first eigenvalue only"
  line: 7
  code: |
    import numpy as np


    def whiten(X):
        A = X - X.mean(axis=0)
        vals, vecs = np.linalg.eigh(A.T @ A / len(A))
        scale = np.sqrt(vals[0])
        return A @ vecs / scale
- exercise: cocktail_party
  function: unmix
  bug: "lengths taken along the wrong axis"
  line: 6
  code: |
    import numpy as np


    def unmix(X):
        Z = whiten(X)
        r = (Z ** 2).sum(axis=0)
        V = np.linalg.svd((Z.T * r) @ Z / len(Z))[0]
        return Z @ V
- exercise: arrays
  function: squared_distance
  bug: "the sum is outside the loop"
  line: 8
  code: |
    import numpy as np


    def squared_distance(a, b):
        total = 0.0
        for i in range(len(a)):
            d = a[i] - b[i]
        total += d * d
        return total
- exercise: arrays
  function: squared_distance
  bug: "the cross term lacks its factor 2"
  line: 6
  code: |
    import numpy as np


    def squared_distance(a, b):
        aa, bb = a @ a, b @ b
        return aa + bb - a @ b
- exercise: arrays
  function: get_column
  bug: "<= takes every column up to j"
  line: 8
  code: |
    import numpy as np


    def get_column(X, j):
        picked = []
        for row in X:
            for k, v in enumerate(row):
                if k <= j:
                    picked.append(v)
        return np.array(picked)
- exercise: arrays
  function: column_means
  bug: "list += extends"
  line: 7
  code: |
    import numpy as np


    def column_means(X):
        sums = [0] * X.shape[1]
        for row in X:
            sums += list(row)
        return np.array(sums) / len(X)
- exercise: arrays
  function: subtract_means
  bug: "the loop stops one column early"
  line: 7
  code: |
    import numpy as np


    def subtract_means(X):
        out = np.empty(X.shape)
        j = 0
        while j < X.shape[1] - 1:
            out[:, j] = X[:, j] - X[:, j].mean()
            j += 1
        return out
- exercise: arrays
  function: row_shares
  bug: "cumsum for sum"
  line: 5
  code: |
    import numpy as np


    def row_shares(X):
        totals = np.cumsum(X, axis=1)
        return X / totals
- exercise: arrays
  function: bills
  bug: "prices sorted"
  line: 5
  code: |
    import numpy as np


    def bills(X, prices):
        p = sorted(prices)
        return np.array([np.dot(r, p) for r in X])
- exercise: cost_and_slope
  function: line_errors
  bug: "always the first label"
  line: 7
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        out = []
        for xi in x:
            out.append(theta * xi - y[0])
        return np.array(out)
- exercise: cost_and_slope
  function: line_cost
  bug: "skips negative errors"
  line: 7
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        t = 0
        for e in theta * x - y:
            if e > 0:
                t += e * e
        return t / (2 * len(x))
- exercise: cost_and_slope
  function: cost_curve
  bug: "sized by x, not by thetas"
  line: 5
  code: |
    import numpy as np


    def cost_curve(x, y, thetas):
        J = np.zeros(len(x))
        for i, t in enumerate(thetas):
            J[i] = line_cost(x, y, t)
        return J
- exercise: cost_and_slope
  function: measured_slope
  bug: "nudges x"
  line: 5
  code: |
    import numpy as np


    def measured_slope(x, y, theta, epsilon):
        after = line_cost(x + epsilon, y, theta)
        return (after - line_cost(x, y, theta)) / epsilon
- exercise: cost_and_slope
  function: exact_slope
  bug: "x multiplies only the prediction"
  line: 5
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        terms = theta * x ** 2 - y
        return terms.mean()
- exercise: cost_and_slope
  function: step_downhill
  bug: "alpha subtracted"
  line: 6
  code: |
    import numpy as np


    def step_downhill(x, y, theta, alpha):
        g = exact_slope(x, y, theta)
        new = (theta - alpha) * g
        return new
- exercise: linear_regression
  function: predict
  bug: "appends inside with extend of scalar"
  line: 7
  code: |
    import numpy as np


    def predict(X, theta):
        h = []
        for r in X:
            h.extend(r * theta)
        return np.array(h)
- exercise: linear_regression
  function: compute_cost
  bug: "len of 2*y"
  line: 6
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        sq = (X @ theta - y) ** 2
        return sq.sum() / len(2 * y)
- exercise: linear_regression
  function: compute_cost
  bug: "relative errors"
  line: 5
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        e = (X @ theta - y) / y
        return np.mean(e ** 2) / 2
- exercise: linear_regression
  function: gradient_step
  bug: "loops over rows, not columns"
  line: 6
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        e = X @ theta - y
        grad = np.array([e @ col for col in X]) / len(y)
        return theta - alpha * grad
- exercise: linear_regression
  function: gradient_descent
  bug: "history overwritten"
  line: 8
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        history = []
        for s in range(steps):
            theta = gradient_step(X, y, theta, alpha)
            history = [compute_cost(X, y, theta)]
        return theta, np.array(history)
- exercise: linear_regression
  function: gradient_descent
  bug: "stores one place too early"
  line: 8
  code: |
    import numpy as np


    def gradient_descent(X, y, theta, alpha, steps):
        h = np.zeros(steps)
        for s in range(steps):
            theta = gradient_step(X, y, theta, alpha)
            h[s - 1] = compute_cost(X, y, theta)
        return theta, h
- exercise: convergence
  function: cost_surface
  bug: "slope and intercept swapped"
  line: 6
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        def J(a, b):
            return np.mean((a * X[:, 1] + b - y) ** 2) / 2
        return np.array([[J(a, b) for b in slopes] for a in intercepts])
- exercise: convergence
  function: numerical_gradient
  bug: "lowered by only one epsilon"
  line: 10
  code: |
    import numpy as np


    def numerical_gradient(f, theta):
        t = theta.astype(float)
        g = np.zeros(len(t))
        for j in range(len(t)):
            t[j] += 1e-4
            hi = f(t)
            t[j] -= 1e-4
            lo = f(t)
            g[j] = (hi - lo) / 2e-4
        return g
- exercise: convergence
  function: theta_converged
  bug: "compares with tolerance squared the wrong way"
  line: 6
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        d2 = np.sum((new - old) ** 2)
        return bool(d2 < np.sqrt(tolerance))
- exercise: convergence
  function: cost_converged
  bug: "isclose takes tolerance as rtol"
  line: 5
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        same = np.isclose(old, new, tolerance)
        return bool(same)
- exercise: convergence
  function: minimize
  bug: "while condition inverted"
  line: 6
  code: |
    import numpy as np


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        n, done = 0, False
        while done and n < max_steps:
            old, theta = theta, theta - alpha * gradient(theta)
            done = theta_converged(old, theta, tolerance)
            n += 1
        return theta, n
- exercise: convergence
  function: diagnose_rate
  bug: "a fall is taken for a rise"
  line: 8
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        if not np.isfinite(history).all():
            return "diverging"
        for a, b in zip(history, history[1:]):
            if a - b >= tolerance:
                return "diverging"
        return "converged" if abs(history[-1] - history[-2]) < tolerance else "slow"
- exercise: normal_equation
  function: add_intercept
  bug: "arange for ones"
  line: 5
  code: |
    import numpy as np


    def add_intercept(X):
        first = np.arange(len(X))
        return np.column_stack([first, X])
- exercise: normal_equation
  function: normal_equation
  bug: "inverse bracket takes in too much"
  line: 5
  code: |
    import numpy as np


    def normal_equation(X, y):
        return np.linalg.inv(X.T @ X @ X.T) @ y
- exercise: normal_equation
  function: standardize
  bug: "zero sd replaced after the division"
  line: 7
  code: |
    import numpy as np


    def standardize(X):
        sd = X.std(axis=0)
        Z = (X - X.mean(axis=0)) / sd
        sd[sd == 0] = 1
        return Z
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: "n for m"
  line: 7
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        rows, cols = X.shape
        r = y - X @ theta
        return -cols * np.log(np.sqrt(2 * np.pi) * sigma) - r @ r / (2 * sigma ** 2)
- exercise: stochastic_descent
  function: sgd_epoch
  bug: "enumerate starts at 1"
  line: 5
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for i, x in enumerate(X, 1):
            theta = theta - alpha * (x @ theta - y[i]) * x
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: "skips when error is negative"
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for x, t in zip(X, y):
            e = x @ theta - t
            if e < 1e-9:
                continue
            theta = theta - alpha * e * x
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "strided batches"
  line: 6
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for s in range(0, len(y), batch_size):
            A, b = X[s::batch_size], y[s::batch_size]
            theta = theta - alpha * A.T @ (A @ theta - b) / len(b)
        return theta
- exercise: model_fit
  function: polynomial_features
  bug: "fills rows, not columns"
  line: 7
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        P = np.zeros((len(x), degree + 1))
        for p in range(degree + 1):
            P[p] = x ** p
        return P
- exercise: model_fit
  function: fit_polynomial
  bug: "features made from y"
  line: 5
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        A = polynomial_features(y, degree)
        return np.linalg.lstsq(A, y, rcond=None)[0]
- exercise: model_fit
  function: polynomial_cost
  bug: "degree from x"
  line: 5
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        d = len(x) - 1
        return np.mean((polynomial_features(x, d) @ theta - y) ** 2) / 2
- exercise: model_fit
  function: choose_degree
  bug: "the smallest cost is used as a position"
  line: 6
  code: |
    import numpy as np


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        c = [polynomial_cost(x_val, y_val, fit_polynomial(x_train, y_train, d)) for d in degrees]
        return degrees[int(min(c))]
- exercise: model_fit
  function: learning_curve
  bug: "the validation cost is appended outside the loop"
  line: 9
  code: |
    import numpy as np


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        a, b = [], []
        for s in sizes:
            t = fit_polynomial(x_train[:s], y_train[:s], degree)
            a.append(polynomial_cost(x_train[:s], y_train[:s], t))
        b.append(polynomial_cost(x_val, y_val, t))
        return np.array(a), np.array(b)
- exercise: locally_weighted
  function: lwr_weights
  bug: "tau as exponent"
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        width = 2 * 2 ** tau
        return np.exp(-d / width)
- exercise: locally_weighted
  function: lwr_predict
  bug: "one minus the weights"
  line: 5
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        w = 1 - lwr_weights(X, x, tau)
        A = X.T * w
        return x @ np.linalg.solve(A @ X, A @ y)
- exercise: locally_weighted
  function: lwr_predict
  bug: "the slope meets the leading 1"
  line: 7
  code: |
    import numpy as np


    def lwr_predict(X, y, x, tau):
        A = X.T * lwr_weights(X, x, tau)
        t = np.linalg.solve(A @ X, A @ y)
        return t[0] + t[1] * x[0]
- exercise: logistic_regression
  function: sigmoid
  bug: "np.power(-z, e)"
  line: 5
  code: |
    import numpy as np


    def sigmoid(z):
        t = np.power(-z, np.e)
        return 1 / (1 + t)
- exercise: logistic_regression
  function: log_likelihood
  bug: "y - 1 for 1 - y"
  line: 7
  code: |
    import numpy as np


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        a = y @ np.log(h)
        b = (y - 1) @ np.log(1 - h)
        return a + b
- exercise: logistic_regression
  function: logistic_gradient
  bug: "loops over the parameters, not the rows"
  line: 7
  code: |
    import numpy as np


    def logistic_gradient(X, y, theta):
        e = sigmoid(X @ theta) - y
        g = np.zeros(len(theta))
        for i in range(len(theta)):
            g += e[i] * X[i]
        return g / len(y)
- exercise: logistic_regression
  function: fit_logistic
  bug: "returns gradient"
  line: 9
  code: |
    import numpy as np


    def fit_logistic(X, y, theta, alpha, steps):
        g = theta
        for _ in range(steps):
            g = logistic_gradient(X, y, theta)
            theta = theta - alpha * g
        return g
- exercise: logistic_regression
  function: classify
  bug: "negative rows keep their probability"
  line: 6
  code: |
    import numpy as np


    def classify(X, theta):
        p = sigmoid(X @ theta)
        return np.where(p >= 0.5, 1, p)
- exercise: perceptron
  function: Perceptron
  bug: "always the first row's prediction"
  line: 15
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha, self.epochs = alpha, epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)
        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)
        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for e in range(self.epochs):
                for i in range(len(X)):
                    self.theta = self.theta + self.alpha * (y[i] - self.predict(X)[0]) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: "counts rows as epochs"
  line: 17
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha, self.epochs = alpha, epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)
        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)
        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            e = 0
            while e < self.epochs:
                for x, t in zip(X, y):
                    self.theta = self.theta + self.alpha * (t - self.predict(x)) * x
                    e += 1
            return self
- exercise: perceptron
  function: Perceptron
  bug: "updates only for missed positives"
  line: 16
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha, self.epochs = alpha, epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)
        def predict(self, X):
            return (X @ self.theta >= 0).astype(int)
        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for e in range(self.epochs):
                for x, t in zip(X, y):
                    err = t - self.predict(x)
                    if err > 0:
                        self.theta = self.theta + self.alpha * err * x
            return self
- exercise: tumour_classifier
  function: fit_predict
  bug: "distances along the wrong axis"
  line: 7
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        out = []
        for r in X_test:
            order = np.argsort(np.linalg.norm(X_train - r, axis=0))
            out.append(round(y_train[order[:5]].mean()))
        return np.array(out)
- exercise: tumour_classifier
  function: fit_predict
  bug: "the step is never stored"
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        mu, sd = X_train.mean(0), X_train.std(0) + 1e-9
        A = np.c_[np.ones(len(X_train)), (X_train - mu) / sd]
        w = np.zeros(A.shape[1])
        for _ in range(200):
            w - 0.5 * A.T @ (1 / (1 + np.exp(-A @ w)) - y_train) / len(A)
        return (np.c_[np.ones(len(X_test)), (X_test - mu) / sd] @ w >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: "labels 2 and 4 assumed"
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        a = X_train[y_train == 2].mean(0)
        b = X_train[y_train == 4].mean(0)
        return (((X_test - b) ** 2).sum(1) < ((X_test - a) ** 2).sum(1)).astype(int)
- exercise: clustering
  function: assign_clusters
  bug: "stores i not k"
  line: 11
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        out = np.zeros(len(X), int)
        for i, x in enumerate(X):
            best = np.inf
            for k, c in enumerate(centroids):
                if np.sum((x - c) ** 2) < best:
                    best = np.sum((x - c) ** 2)
                    out[k] = i
        return out
- exercise: clustering
  function: update_centroids
  bug: "adds the mean to the old centroid"
  line: 7
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for k in set(clusters):
            new[k] += X[clusters == k].mean(0)
        return new
- exercise: clustering
  function: kmeans
  bug: "stores the centroids in X"
  line: 7
  code: |
    import numpy as np


    def kmeans(X, centroids, steps):
        for _ in range(steps):
            c = assign_clusters(X, centroids)
            X = update_centroids(X, c, centroids)
        return centroids, assign_clusters(X, centroids)
- exercise: cocktail_party
  function: whiten
  bug: "two square roots"
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        A = X - X.mean(0)
        U, S, _ = np.linalg.svd(A.T @ A / len(A))
        sd = np.sqrt(S)
        return A @ U / np.sqrt(sd)
- exercise: cocktail_party
  function: unmix
  bug: "the product is the wrong way round"
  line: 8
  code: |
    import numpy as np


    def unmix(X):
        Z = whiten(X)
        Q = sum((z @ z) * np.outer(z, z) for z in Z) / len(Z)
        U, S, _ = np.linalg.svd(Q)
        return U @ Z
- exercise: arrays
  function: squared_distance
  bug: "The running total is doubled on each pass, because += is combined with adding the total again."
  line: 8
  code: |
    import numpy as np


    def squared_distance(a, b):
        total = 0
        for i in range(len(a)):
            d = a[i] - b[i]
            total += total + d * d
        return total
- exercise: arrays
  function: squared_distance
  bug: "Nested loops compare every entry of a with every entry of b, not only matching ones."
  line: null
  code: |
    import numpy as np


    def squared_distance(a, b):
        result = 0.0
        for p in a:
            for q in b:
                result += (p - q) ** 2
        return result
- exercise: arrays
  function: squared_distance
  bug: "Without brackets only b is squared."
  line: 5
  code: |
    import numpy as np


    def squared_distance(a: np.ndarray, b: np.ndarray) -> float:
        squares = a - b ** 2
        return np.sum(squares)
- exercise: arrays
  function: squared_distance
  bug: "A local variable named sum hides the built-in, which is then called."
  line: 6
  code: |
    import numpy as np


    def squared_distance(a, b):
        diff = a - b
        sum = sum(diff * diff)
        return sum
- exercise: arrays
  function: get_column
  bug: "The slice takes all the columns before j instead of column j."
  line: 5
  code: |
    import numpy as np


    def get_column(X, j):
        return X[:, :j]
- exercise: arrays
  function: get_column
  bug: "The loop runs over the number of columns instead of the number of rows."
  line: 6
  code: |
    import numpy as np


    def get_column(X, j):
        col = []
        for i in range(len(X[0])):
            col.append(X[i][j])
        return np.array(col)
- exercise: arrays
  function: get_column
  bug: "The result array holds integers, so the entries lose their fractions."
  line: 6
  code: |
    import numpy as np


    def get_column(X: np.ndarray, j: int) -> np.ndarray:
        m = X.shape[0]
        out = np.array([0] * m)
        for i in range(m):
            out[i] = X[i, j]
        return out
- exercise: arrays
  function: column_means
  bug: "The total is not reset between columns."
  line: null
  code: |
    import numpy as np


    def column_means(X):
        m, n = X.shape
        means = []
        s = 0
        for j in range(n):
            for i in range(m):
                s += X[i, j]
            means.append(s / m)
        return np.array(means)
- exercise: arrays
  function: column_means
  bug: "The column sums are divided by the number of all entries, not of rows."
  line: 6
  code: |
    import numpy as np


    def column_means(X):
        sums = X.sum(axis=0)
        count = X.size
        return sums / count
- exercise: arrays
  function: column_means
  bug: "The first row is used as the accumulator without a copy, so the caller's X is changed."
  line: 5
  code: |
    import numpy as np


    def column_means(X):
        total = X[0]
        for row in X[1:]:
            total += row
        return total / len(X)
- exercise: arrays
  function: subtract_means
  bug: "The mean is recomputed from the copy while its entries are being changed."
  line: 8
  code: |
    import numpy as np


    def subtract_means(X):
        new = X.copy()
        for i in range(new.shape[0]):
            for j in range(new.shape[1]):
                new[i, j] = new[i, j] - np.mean(new[:, j])
        return new
- exercise: arrays
  function: subtract_means
  bug: "The function column_means is named but never called."
  line: 9
  code: |
    import numpy as np


    def column_means(X):
        return X.mean(axis=0)


    def subtract_means(X: np.ndarray) -> np.ndarray:
        return X - column_means
- exercise: arrays
  function: subtract_means
  bug: "Only the two columns of the lesson's table are handled."
  line: null
  code: |
    import numpy as np


    def subtract_means(X):
        apples = X[:, 0] - np.mean(X[:, 0])
        pears = X[:, 1] - np.mean(X[:, 1])
        return np.array([apples, pears]).T
- exercise: arrays
  function: row_shares
  bug: "The result is left transposed after dividing the transpose by the row totals."
  line: 7
  code: |
    import numpy as np


    def row_shares(X):
        totals = np.sum(X, axis=1)
        shares = X.T / totals
        return shares
- exercise: arrays
  function: row_shares
  bug: "The result of reshape is thrown away, so the totals stay a flat vector."
  line: 6
  code: |
    import numpy as np


    def row_shares(X: np.ndarray) -> np.ndarray:
        row_total = np.sum(X, axis=1)
        row_total.reshape(-1, 1)
        return X / row_total
- exercise: arrays
  function: row_shares
  bug: "Assigning to the loop variable does not change the table, so an unchanged copy is returned."
  line: 7
  code: |
    import numpy as np


    def row_shares(X):
        result = X.copy()
        for row in result:
            row = row / row.sum()
        return result
- exercise: arrays
  function: bills
  bug: "The prices are indexed by customer instead of by product."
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
  bug: "The append is inside the inner loop, so every partial sum is returned."
  line: 10
  code: |
    import numpy as np


    def bills(X, prices):
        out = []
        for customer in X:
            bill = 0
            for amount, price in zip(customer, prices):
                bill += amount * price
                out.append(bill)
        return np.array(out)
- exercise: cost_and_slope
  function: line_errors
  bug: "The result of np.append is discarded, so an empty array is returned."
  line: 7
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        errors = np.array([])
        for i in range(len(x)):
            np.append(errors, theta * x[i] - y[i])
        return errors
- exercise: cost_and_slope
  function: line_errors
  bug: "The whole label vector is subtracted from each prediction."
  line: 8
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        errs = []
        for i in range(len(x)):
            guess = theta * x[i]
            errs.append(guess - y)
        return np.array(errs)
- exercise: cost_and_slope
  function: line_errors
  bug: "The size and the label have changed places."
  line: 5
  code: |
    import numpy as np


    def line_errors(x: np.ndarray, y: np.ndarray, theta: float) -> np.ndarray:
        return np.array([theta * size - price for price, size in zip(x, y)])
- exercise: cost_and_slope
  function: line_cost
  bug: "The sum runs from 1 as in the formula, so the first example is skipped."
  line: 7
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        m = len(x)
        J = 0
        for i in range(1, m):
            J += (theta * x[i] - y[i]) ** 2
        return J / (2 * m)
- exercise: cost_and_slope
  function: line_cost
  bug: "The division is inside the loop, so earlier terms are divided again and again."
  line: 13
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        e = line_errors(x, y, theta)
        cost = 0.0
        for err in e:
            cost = cost + err ** 2
            cost = cost / (2 * len(e))
        return cost
- exercise: cost_and_slope
  function: line_cost
  bug: "The errors are doubled instead of squared, and the total is multiplied by m for want of brackets."
  line: null
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        predictions = x * theta
        return predictions - y


    def line_cost(x, y, theta):
        m = len(y)
        squared = line_errors(x, y, theta) * 2
        total = np.sum(squared)
        return total / 2 * m
- exercise: cost_and_slope
  function: cost_curve
  bug: "The loop's index is passed as theta instead of the value in thetas."
  line: 15
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        return np.sum(line_errors(x, y, theta) ** 2) / (2 * len(x))


    def cost_curve(x, y, thetas):
        costs = np.zeros(len(thetas))
        for t in range(len(thetas)):
            costs[t] = line_cost(x, y, t)
        return costs
- exercise: cost_and_slope
  function: cost_curve
  bug: "The result of list.append, None, replaces the list."
  line: 11
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return np.mean((theta * x - y) ** 2) / 2


    def cost_curve(x, y, thetas):
        curve = []
        for theta in thetas:
            curve = curve.append(line_cost(x, y, theta))
        return curve
- exercise: cost_and_slope
  function: cost_curve
  bug: "m is taken to be the number of thetas instead of the number of examples."
  line: 5
  code: |
    import numpy as np


    def cost_curve(x: np.ndarray, y: np.ndarray, thetas: np.ndarray) -> np.ndarray:
        m = len(thetas)
        errors = thetas.reshape(-1, 1) * x - y
        return np.sum(errors ** 2, axis=1) / (2 * m)
- exercise: cost_and_slope
  function: measured_slope
  bug: "Epsilon is added to the cost instead of to theta, so the slope is always 1."
  line: 10
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return np.mean((theta * x - y) ** 2) / 2


    def measured_slope(x, y, theta, epsilon):
        before = line_cost(x, y, theta)
        after = line_cost(x, y, theta) + epsilon
        return (after - before) / epsilon
- exercise: cost_and_slope
  function: measured_slope
  bug: "The change in cost is divided by the new theta instead of by epsilon."
  line: 16
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        return np.sum(line_errors(x, y, theta) ** 2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        theta2 = theta + epsilon
        J1 = line_cost(x, y, theta)
        J2 = line_cost(x, y, theta2)
        return (J2 - J1) / theta2
- exercise: cost_and_slope
  function: measured_slope
  bug: "Theta is raised before the old cost is measured, so the two costs are equal and the slope is 0."
  line: null
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return np.mean((theta * x - y) ** 2) / 2


    def measured_slope(x, y, theta, epsilon):
        theta += epsilon
        new_cost = line_cost(x, y, theta)
        old_cost = line_cost(x, y, theta)
        return (new_cost - old_cost) / epsilon
- exercise: cost_and_slope
  function: exact_slope
  bug: "Without brackets round the error, only y is multiplied by x."
  line: 5
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        terms = theta * x - y * x
        return np.mean(terms)
- exercise: cost_and_slope
  function: exact_slope
  bug: "The mean of a dot product, which is already one number, never divides by m."
  line: 11
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        predictions = x * theta
        return predictions - y


    def exact_slope(x: np.ndarray, y: np.ndarray, theta: float) -> float:
        err = line_errors(x, y, theta)
        return float(np.mean(err @ x))
- exercise: cost_and_slope
  function: exact_slope
  bug: "The typo =+ keeps only the last term of the sum."
  line: 7
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        s = 0
        for xi, yi in zip(x, y):
            s =+ (theta * xi - yi) * xi
        return s / len(x)
- exercise: cost_and_slope
  function: step_downhill
  bug: "Alpha is passed to exact_slope where theta belongs."
  line: 14
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        predictions = x * theta
        return predictions - y


    def exact_slope(x, y, theta):
        return np.mean(line_errors(x, y, theta) * x)


    def step_downhill(x, y, theta, alpha):
        slope = exact_slope(x, y, alpha)
        new_theta = theta - alpha * slope
        return new_theta
- exercise: cost_and_slope
  function: step_downhill
  bug: "The sign is handled twice with an if, so theta falls whatever the slope is."
  line: 15
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        return np.mean(line_errors(x, y, theta) * x)


    def step_downhill(x, y, theta, alpha):
        slope = exact_slope(x, y, theta)
        if slope < 0:
            theta = theta + alpha * slope
        else:
            theta = theta - alpha * slope
        return theta
- exercise: linear_regression
  function: predict
  bug: "The intercept is counted twice, once by itself and once through the column of ones."
  line: 6
  code: |
    import numpy as np


    def predict(X, theta):
        intercept = theta[0]
        return intercept + X @ theta
- exercise: linear_regression
  function: predict
  bug: "The accumulator is not reset for each row."
  line: null
  code: |
    import numpy as np


    def predict(X, theta):
        preds = []
        h = 0
        for row in X:
            for j in range(len(theta)):
                h += row[j] * theta[j]
            preds.append(h)
        return np.array(preds)
- exercise: linear_regression
  function: predict
  bug: "The predictions start at ones instead of zeros, so each is 1 too high."
  line: 6
  code: |
    import numpy as np


    def predict(X: np.ndarray, theta: np.ndarray) -> np.ndarray:
        m, n = X.shape
        h = np.ones(m)
        for j in range(n):
            h = h + theta[j] * X[:, j]
        return h
- exercise: linear_regression
  function: compute_cost
  bug: "The arguments of predict are in the wrong order."
  line: 9
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        h = predict(theta, X)
        return np.sum((h - y) ** 2) / (2 * len(y))
- exercise: linear_regression
  function: compute_cost
  bug: "The shape is unpacked in the wrong order, so the sum is divided by 2n."
  line: 5
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        n, m = X.shape
        residual = X.dot(theta) - y
        J = residual.dot(residual) / (2 * m)
        return J
- exercise: linear_regression
  function: compute_cost
  bug: "The norm of the errors is not squared."
  line: 10
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        m = X.shape[0]
        sse = np.linalg.norm(predict(X, theta) - y)
        return float(sse / (2 * m))
- exercise: linear_regression
  function: compute_cost
  bug: "The total is overwritten on each pass, and it is divided by m instead of 2m."
  line: null
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        total = 0
        for i in range(len(y)):
            error = X[i] @ theta - y[i]
            total = error ** 2
        return total / len(y)
- exercise: linear_regression
  function: gradient_step
  bug: "np.mean has no axis, so every parameter takes the same step."
  line: 6
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        err = (X @ theta - y).reshape(-1, 1)
        grad = np.mean(err * X)
        return theta - alpha * grad
- exercise: linear_regression
  function: gradient_step
  bug: "The update is outside the loop over j, so only the last parameter moves."
  line: 13
  code: |
    import numpy as np


    def predict(X, theta):
        return np.dot(X, theta)


    def gradient_step(X, y, theta, alpha):
        errors = predict(X, theta) - y
        new_theta = theta.copy()
        for j in range(len(theta)):
            slope = np.mean(errors * X[:, j])
        new_theta[j] = theta[j] - alpha * slope
        return new_theta
- exercise: linear_regression
  function: gradient_step
  bug: "The division by m applies to theta as well as to the step."
  line: 7
  code: |
    import numpy as np


    def gradient_step(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float) -> np.ndarray:
        m = len(y)
        g = X.T @ (X @ theta - y)
        return (theta - alpha * g) / m
- exercise: linear_regression
  function: gradient_step
  bug: "A slice of theta is a view and not a copy, so the caller's theta is changed."
  line: 9
  code: |
    import numpy as np


    def predict(X, theta):
        return np.dot(X, theta)


    def gradient_step(X, y, theta, alpha):
        updated = theta[:]
        errors = predict(X, theta) - y
        for j in range(X.shape[1]):
            updated[j] -= alpha * (errors @ X[:, j]) / len(y)
        return updated
- exercise: linear_regression
  function: gradient_step
  bug: "The new theta starts at zeros, so the old theta is lost and only the step is returned."
  line: 6
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        result = np.zeros(n)
        for i in range(m):
            e = np.dot(X[i], theta) - y[i]
            for j in range(n):
                result[j] -= alpha * e * X[i, j] / m
        return result
- exercise: linear_regression
  function: gradient_descent
  bug: "The history is emptied on each pass, so it holds only the last cost."
  line: 14
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        return np.mean((X @ theta - y) ** 2) / 2


    def gradient_step(X, y, theta, alpha):
        return theta - alpha * X.T @ (X @ theta - y) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        for step in range(steps):
            history = []
            theta = gradient_step(X, y, theta, alpha)
            history.append(compute_cost(X, y, theta))
        return theta, np.array(history)
- exercise: linear_regression
  function: gradient_descent
  bug: "The costs are measured at the starting theta instead of the current one."
  line: 22
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        errors = predict(X, theta) - y
        return np.sum(errors ** 2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        return theta - alpha * X.T @ (X @ theta - y) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        current = theta.copy()
        costs = np.zeros(steps)
        for k in range(steps):
            current = gradient_step(X, y, current, alpha)
            costs[k] = compute_cost(X, y, theta)
        return current, costs
- exercise: linear_regression
  function: gradient_descent
  bug: "The costs are appended to an array that already holds zeros, so the history is twice as long."
  line: 13
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        return np.mean((X @ theta - y) ** 2) / 2


    def gradient_step(X, y, theta, alpha):
        return theta - alpha * X.T @ (X @ theta - y) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        history = np.zeros(steps)
        for _ in range(steps):
            theta = gradient_step(X, y, theta, alpha)
            history = np.append(history, compute_cost(X, y, theta))
        return theta, history
- exercise: linear_regression
  function: gradient_descent
  bug: "The loop takes one step too few, and the cost is recorded before each step."
  line: null
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        errors = predict(X, theta) - y
        return np.sum(errors ** 2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        return theta - alpha * X.T @ (X @ theta - y) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        history = []
        count = 1
        while count < steps:
            history.append(compute_cost(X, y, theta))
            theta = gradient_step(X, y, theta, alpha)
            count += 1
        return theta, np.array(history)
- exercise: linear_regression
  function: gradient_descent
  bug: "The gradient uses the errors from before the loop, which are never recomputed."
  line: null
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        return np.mean((X @ theta - y) ** 2) / 2


    def gradient_descent(X, y, theta, alpha, steps):
        m = len(y)
        errors = X @ theta - y
        J = []
        for i in range(steps):
            theta = theta - alpha / m * (X.T @ errors)
            J.append(compute_cost(X, y, theta))
        return theta, np.array(J)
- exercise: convergence
  function: cost_surface
  bug: "Every row of the grid is the same list, so all rows end up equal to the last."
  line: 5
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        grid = [[0.0] * len(slopes)] * len(intercepts)
        for i, a in enumerate(intercepts):
            for j, b in enumerate(slopes):
                err = X @ np.array([a, b]) - y
                grid[i][j] = np.sum(err ** 2) / (2 * len(y))
        return np.array(grid)
- exercise: convergence
  function: cost_surface
  bug: "The slope multiplies the column of ones instead of the feature."
  line: 5
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        x = X[:, 0]
        J = np.zeros((len(intercepts), len(slopes)))
        for i in range(len(intercepts)):
            for j in range(len(slopes)):
                J[i, j] = np.mean((intercepts[i] + slopes[j] * x - y) ** 2) / 2
        return J
- exercise: convergence
  function: cost_surface
  bug: "The shape is given to np.zeros as two arguments and not as a tuple."
  line: 6
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        rows, cols = len(intercepts), len(slopes)
        surface = np.zeros(rows, cols)
        for r in range(rows):
            for c in range(cols):
                e = X @ np.array([intercepts[r], slopes[c]]) - y
                surface[r, c] = e @ e / (2 * len(y))
        return surface
- exercise: convergence
  function: cost_surface
  bug: "The costs are listed slope by slope but reshaped as if listed intercept by intercept."
  line: null
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        costs = []
        for b in slopes:
            for a in intercepts:
                costs.append(np.mean((a + b * X[:, 1] - y) ** 2) / 2)
        return np.array(costs).reshape(len(intercepts), len(slopes))
- exercise: convergence
  function: numerical_gradient
  bug: "The unit vector is never cleared, so earlier entries stay nudged."
  line: null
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
  bug: "Lowering the raised copy by one EPSILON only returns it to the start, so the result is about half the gradient."
  line: 12
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        slopes = []
        for j in range(len(theta)):
            t = theta.copy()
            t[j] += EPSILON
            high = f(t)
            t[j] -= EPSILON
            low = f(t)
            slopes.append((high - low) / (2 * EPSILON))
        return np.array(slopes)
- exercise: convergence
  function: numerical_gradient
  bug: "Both names point to one copy, so the nudges cancel and the gradient is zero."
  line: 9
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        g = np.zeros_like(theta)
        for j in range(theta.size):
            plus = minus = theta.copy()
            plus[j] += EPSILON
            minus[j] -= EPSILON
            g[j] = (f(plus) - f(minus)) / (2 * EPSILON)
        return g
- exercise: convergence
  function: numerical_gradient
  bug: "f is given a single entry instead of the whole nudged vector."
  line: 9
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        out = np.empty(len(theta))
        for j, value in enumerate(theta):
            rise = f(value + EPSILON) - f(value - EPSILON)
            out[j] = rise / (2 * EPSILON)
        return out
- exercise: convergence
  function: theta_converged
  bug: "It compares the lengths of the two vectors instead of the distance between them."
  line: 5
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        distance = abs(np.linalg.norm(new) - np.linalg.norm(old))
        return bool(distance < tolerance)
- exercise: convergence
  function: theta_converged
  bug: "The power 1/2 has no brackets, so the squared distance is halved instead of rooted."
  line: 6
  code: |
    import numpy as np


    def theta_converged(old: np.ndarray, new: np.ndarray, tolerance: float) -> bool:
        squares = (new - old) ** 2
        dist = np.sum(squares) ** 1 / 2
        return dist < tolerance
- exercise: convergence
  function: theta_converged
  bug: "The differences are summed before they are squared, so opposite moves cancel."
  line: 5
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        moved = np.sqrt(np.sum(new - old) ** 2)
        if moved < tolerance:
            return True
        return False
- exercise: convergence
  function: cost_converged
  bug: "The bracket of abs encloses the comparison, so any fall in cost counts as converged."
  line: 5
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return bool(abs(new - old < tolerance))
- exercise: convergence
  function: cost_converged
  bug: "The two bounds are joined with or, so the test is always true."
  line: 6
  code: |
    import numpy as np


    def cost_converged(old: float, new: float, tolerance: float) -> bool:
        change = new - old
        if change < tolerance or change > -tolerance:
            return True
        else:
            return False
- exercise: convergence
  function: minimize
  bug: "The previous theta is never updated, so each step is compared with the start."
  line: null
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return bool(np.sqrt(np.sum((new - old) ** 2)) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        before = theta
        steps = 0
        while steps < max_steps:
            theta = theta - alpha * gradient(theta)
            steps += 1
            if theta_converged(before, theta, tolerance):
                break
        return theta, steps
- exercise: convergence
  function: minimize
  bug: "Nothing is returned when max_steps is reached without convergence."
  line: null
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return bool(np.sqrt(np.sum((new - old) ** 2)) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        for k in range(1, max_steps + 1):
            new = theta - alpha * gradient(theta)
            if theta_converged(theta, new, tolerance):
                return new, k
            theta = new
- exercise: convergence
  function: minimize
  bug: "The loop condition uses or, so it goes on until both the limit and convergence are reached."
  line: 11
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return bool(np.sqrt(np.sum((new - old) ** 2)) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        done = False
        n_steps = 0
        while not done or n_steps < max_steps:
            nxt = theta - alpha * gradient(theta)
            done = theta_converged(theta, nxt, tolerance)
            theta = nxt
            n_steps += 1
        return theta, n_steps
- exercise: convergence
  function: minimize
  bug: "Alpha is passed to theta_converged in place of the tolerance."
  line: 14
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return bool(np.sqrt(np.sum((new - old) ** 2)) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        taken = 0
        for _ in range(max_steps):
            previous = theta
            theta = previous - alpha * gradient(previous)
            taken += 1
            if theta_converged(previous, theta, alpha):
                break
        return theta, taken
- exercise: convergence
  function: diagnose_rate
  bug: "The loop starts at 0, so the first cost is compared with the last one."
  line: 11
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return bool(abs(new - old) < tolerance)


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
  bug: "An array of booleans is used as a condition without np.all."
  line: 5
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        if not np.isfinite(history):
            return "diverging"
        changes = np.diff(history)
        if changes.max() >= tolerance:
            return "diverging"
        return "converged" if abs(changes[-1]) < tolerance else "slow"
- exercise: convergence
  function: diagnose_rate
  bug: "All three verdicts are inside the loop, so only the first two costs are ever looked at."
  line: null
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return bool(abs(new - old) < tolerance)


    def diagnose_rate(history, tolerance):
        for a, b in zip(history, history[1:]):
            if not np.isfinite(a) or not np.isfinite(b) or b - a >= tolerance:
                return "diverging"
            elif cost_converged(a, b, tolerance):
                return "converged"
            else:
                return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: "np.any is taken before the comparison, so a boolean is compared with the tolerance."
  line: 10
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return bool(abs(new - old) < tolerance)


    def diagnose_rate(history: np.ndarray, tolerance: float) -> str:
        broken = not np.all(np.isfinite(history))
        rose = np.any(history[1:] - history[:-1]) >= tolerance
        if broken or rose:
            return "diverging"
        if cost_converged(history[-2], history[-1], tolerance):
            return "converged"
        return "slow"
- exercise: normal_equation
  function: add_intercept
  bug: "np.insert has no axis, so the table is flattened and gets a single 1."
  line: 5
  code: |
    import numpy as np


    def add_intercept(X):
        design = np.insert(X, 0, 1.0)
        return design
- exercise: normal_equation
  function: add_intercept
  bug: "Adding a list to an array row adds 1 to each entry instead of putting a 1 in front."
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        rows = []
        for row in X:
            rows.append([1.0] + row)
        return np.array(rows)
- exercise: normal_equation
  function: add_intercept
  bug: "The block of ones has the shape of X, so n columns of ones are added."
  line: 5
  code: |
    import numpy as np


    def add_intercept(X: np.ndarray) -> np.ndarray:
        ones = np.ones(X.shape)
        return np.hstack((ones, X))
- exercise: normal_equation
  function: add_intercept
  bug: "The copying loop stops one column early, leaving ones in the last column."
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        m, n = X.shape
        D = np.ones((m, n + 1))
        for j in range(1, n):
            D[:, j] = X[:, j - 1]
        return D
- exercise: normal_equation
  function: normal_equation
  bug: "The power -1 inverts each entry instead of the matrix."
  line: 6
  code: |
    import numpy as np


    def normal_equation(X, y):
        A = X.T @ X
        A_inv = A ** -1
        return A_inv @ X.T @ y
- exercise: normal_equation
  function: normal_equation
  bug: "The matrix is inverted and then also passed to solve."
  line: 5
  code: |
    import numpy as np


    def normal_equation(X, y):
        left = np.linalg.inv(X.T @ X)
        right = X.T @ y
        theta = np.linalg.solve(left, right)
        return theta
- exercise: normal_equation
  function: normal_equation
  bug: "The whole tuple from lstsq is returned instead of its first item."
  line: 5
  code: |
    import numpy as np


    def normal_equation(X: np.ndarray, y: np.ndarray) -> np.ndarray:
        theta = np.linalg.lstsq(X, y, rcond=None)
        return theta
- exercise: normal_equation
  function: normal_equation
  bug: "Only one side of the equation is divided by m."
  line: null
  code: |
    import numpy as np


    def normal_equation(X, y):
        m = len(y)
        XtX = X.T @ X / m
        Xty = X.T @ y
        return np.linalg.solve(XtX, Xty)
- exercise: normal_equation
  function: standardize
  bug: "Without brackets only the mean is divided by the standard deviation."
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
  bug: "A constant column ends the loop with break, so later columns stay zero."
  line: 9
  code: |
    import numpy as np


    def standardize(X):
        out = np.zeros_like(X)
        for j in range(X.shape[1]):
            c = X[:, j]
            if np.all(c == c[0]):
                break
            out[:, j] = (c - np.mean(c)) / np.std(c)
        return out
- exercise: normal_equation
  function: standardize
  bug: "The division by m is outside the square root."
  line: 7
  code: |
    import numpy as np


    def standardize(X: np.ndarray) -> np.ndarray:
        m = X.shape[0]
        centred = X - X.mean(axis=0)
        s = np.sqrt(np.sum(centred ** 2, axis=0)) / m
        flat = X.max(axis=0) == X.min(axis=0)
        s[flat] = np.inf
        return centred / s
- exercise: normal_equation
  function: standardize
  bug: "It divides by the variance, and does nothing about constant columns."
  line: null
  code: |
    import numpy as np


    def standardize(X):
        mu = np.mean(X, axis=0)
        s = np.mean((X - mu) ** 2, axis=0)
        Z = (X - mu) / s
        return Z
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: "Sigma is inside the square root of the constant term."
  line: 7
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = len(y)
        r = y - X @ theta
        const = -m * np.log(np.sqrt(2 * np.pi * sigma))
        return const - np.sum(r ** 2) / (2 * sigma ** 2)
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: "The constant already has its factor m but is added once for every example."
  line: 8
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = X.shape[0]
        first = -m * np.log(np.sqrt(2 * np.pi) * sigma)
        second = (y - X @ theta) ** 2 / (2 * sigma ** 2)
        return float(np.sum(first - second))
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: "The logs are multiplied together instead of added."
  line: 11
  code: |
    import math

    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        logs = []
        for row, target in zip(X, y):
            err = target - row @ theta
            logs.append(-math.log(math.sqrt(2 * math.pi) * sigma) - err ** 2 / (2 * sigma ** 2))
        return np.prod(logs)
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: "The whole of 2 times sigma is squared in the denominator."
  line: 6
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        errors = X @ theta - y
        penalty = errors @ errors / (2 * sigma) ** 2
        return -len(y) * 0.5 * np.log(2 * np.pi * sigma ** 2) - penalty
- exercise: stochastic_descent
  function: sgd_epoch
  bug: "Each step starts from the original theta, so only the last row's step survives."
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        w = theta.copy()
        for i in range(len(X)):
            err = X[i] @ w - y[i]
            w = theta - alpha * err * X[i]
        return w
- exercise: stochastic_descent
  function: sgd_epoch
  bug: "The prediction multiplies entry by entry and is never summed."
  line: 6
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for row, target in zip(X, y):
            prediction = row * theta
            theta = theta - alpha * (prediction - target) * row
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: "The loop counts the parameters instead of the rows."
  line: 6
  code: |
    import numpy as np


    def sgd_epoch(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float) -> np.ndarray:
        t = np.array(theta)
        for i in range(len(t)):
            t -= alpha * (np.dot(X[i, :], t) - y[i]) * X[i, :]
        return t
- exercise: stochastic_descent
  function: sgd_epoch
  bug: "The row is scaled in place to make the step, which changes the caller's X."
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for i, x in enumerate(X):
            error = x @ theta - y[i]
            x *= alpha * error
            theta = theta - x
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: "The error has the wrong sign and the caller's theta is updated in place."
  line: null
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        m, n = X.shape
        for i in range(m):
            error = y[i] - X[i] @ theta
            for j in range(n):
                theta[j] -= alpha * error * X[i, j]
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "The batch number is used as the first row, so the batches overlap."
  line: 9
  code: |
    import math

    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        n_batches = math.ceil(len(y) / batch_size)
        for b in range(n_batches):
            first = b
            Xb = X[first:first + batch_size]
            yb = y[first:first + batch_size]
            theta = theta - alpha * Xb.T @ (Xb @ theta - yb) / len(yb)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "The end of the slice is capped at m - 1, so the last row is never used."
  line: 7
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = len(y)
        for start in range(0, m, batch_size):
            end = min(start + batch_size, m - 1)
            rows, targets = X[start:end], y[start:end]
            grad = rows.T @ (rows @ theta - targets) / len(targets)
            theta = theta - alpha * grad
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "batch_size is used as the number of batches."
  line: 5
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for idx in np.array_split(np.arange(len(y)), batch_size):
            errors = X[idx] @ theta - y[idx]
            theta = theta - alpha * (errors @ X[idx]) / len(idx)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "The gradient accumulator is not reset between batches."
  line: null
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m, n = X.shape
        grad = np.zeros(n)
        for start in range(0, m, batch_size):
            stop = min(start + batch_size, m)
            for i in range(start, stop):
                grad += (X[i] @ theta - y[i]) * X[i]
            theta = theta - alpha * grad / (stop - start)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "The number of batches is a float, which range refuses."
  line: 5
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        count = np.ceil(len(X) / batch_size)
        for k in range(count):
            A = X[k * batch_size:(k + 1) * batch_size]
            b = y[k * batch_size:(k + 1) * batch_size]
            theta = theta - alpha * A.T @ (A @ theta - b) / len(b)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "The targets are always taken from the top of y instead of from the batch's rows."
  line: 8
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        pos = 0
        while pos < len(X):
            X_batch = X[pos:pos + batch_size]
            y_batch = y[:len(X_batch)]
            errors = X_batch @ theta - y_batch
            theta = theta - alpha * np.mean(X_batch * errors[:, None], axis=0)
            pos += batch_size
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "The last short batch is dropped, and each step divides by m instead of the batch's size."
  line: null
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = X.shape[0]
        for k in range(m // batch_size):
            s = slice(k * batch_size, (k + 1) * batch_size)
            gradient = X[s].T @ (X[s] @ theta - y[s]) / m
            theta = theta - alpha * gradient
        return theta
- exercise: logistic_regression
  function: sigmoid
  bug: "The minus sign is outside the exponential."
  line: 5
  code: |
    import numpy as np


    def sigmoid(z):
        denominator = 1 - np.exp(z)
        return 1 / denominator
- exercise: logistic_regression
  function: sigmoid
  bug: "e is multiplied by -z instead of raised to that power."
  line: 5
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.e * (-z))
- exercise: logistic_regression
  function: sigmoid
  bug: "It loops over z with math.exp, which works only for flat vectors and not for numbers or tables."
  line: null
  code: |
    import math

    import numpy as np


    def sigmoid(z):
        values = []
        for v in z:
            values.append(1 / (1 + math.exp(-v)))
        return np.array(values)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: "The second factor is the sigmoid of 1 - z instead of 1 minus the sigmoid."
  line: 9
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def sigmoid_derivative(z):
        return sigmoid(z) * sigmoid(1 - z)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: "Only the exponential is squared, not the whole denominator."
  line: 6
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        t = np.exp(-z)
        bottom = 1 + t ** 2
        return t / bottom
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: "The multiplication sign is missing, so g is called like a function."
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def sigmoid_derivative(z: float | np.ndarray) -> float | np.ndarray:
        g = sigmoid(z)
        return g(1 - g)
- exercise: logistic_regression
  function: log_likelihood
  bug: "The second term uses 1 - log(h) instead of log(1 - h)."
  line: 12
  code: |
    import numpy as np


    def sigmoid(z):
        e = np.exp(-z)
        return 1.0 / (1.0 + e)


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        ones = y * np.log(h)
        zeros = (1 - y) * (1 - np.log(h))
        return float(np.sum(ones + zeros))
- exercise: logistic_regression
  function: log_likelihood
  bug: "The else is missing, so log(1 - h) is added for every example."
  line: 14
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        ll = 0.0
        for i in range(len(y)):
            p = sigmoid(X[i] @ theta)
            if y[i] == 1:
                ll += np.log(p)
            ll += np.log(1 - p)
        return ll
- exercise: logistic_regression
  function: log_likelihood
  bug: "It takes the log of the sum of the probabilities instead of the sum of their logs."
  line: 12
  code: |
    import numpy as np


    def sigmoid(z):
        e = np.exp(-z)
        return 1.0 / (1.0 + e)


    def log_likelihood(X, y, theta):
        h = sigmoid(X.dot(theta))
        p_true = np.where(y == 1, h, 1 - h)
        return np.log(np.sum(p_true))
- exercise: logistic_regression
  function: log_likelihood
  bug: "It uses base-10 logarithms and returns a mean instead of a sum."
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        probs = sigmoid(X @ theta)
        terms = y * np.log10(probs) + (1 - y) * np.log10(1 - probs)
        return terms.mean()
- exercise: logistic_regression
  function: logistic_cost
  bug: "The minus sign applies only to the first of the two terms."
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        e = np.exp(-z)
        return 1.0 / (1.0 + e)


    def logistic_cost(X, y, theta):
        h = sigmoid(X @ theta)
        losses = -y * np.log(h) + (1 - y) * np.log(1 - h)
        return np.mean(losses)
- exercise: logistic_regression
  function: logistic_cost
  bug: "Floor division rounds the cost down to a whole number."
  line: 16
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        return np.sum(y * np.log(h) + (1 - y) * np.log(1 - h))


    def logistic_cost(X, y, theta):
        m = len(y)
        ell = log_likelihood(X, y, theta)
        return -ell // m
- exercise: logistic_regression
  function: logistic_gradient
  bug: "The label is subtracted inside the sigmoid."
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        e = np.exp(-z)
        return 1.0 / (1.0 + e)


    def logistic_gradient(X, y, theta):
        m = X.shape[0]
        error = sigmoid(X @ theta - y)
        return X.T @ error / m
- exercise: logistic_regression
  function: logistic_gradient
  bug: "The errors are multiplied by row j instead of column j."
  line: 12
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        diff = sigmoid(X @ theta) - y
        grad = np.zeros(len(theta))
        for j in range(len(theta)):
            grad[j] = np.mean(diff * X[j])
        return grad
- exercise: logistic_regression
  function: logistic_gradient
  bug: "The probabilities are rounded to classes before the error is taken."
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        e = np.exp(-z)
        return 1.0 / (1.0 + e)


    def logistic_gradient(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> np.ndarray:
        scores = X @ theta
        predicted = np.round(sigmoid(scores))
        return (predicted - y) @ X / len(y)
- exercise: logistic_regression
  function: fit_logistic
  bug: "A misspelt name receives the update, so theta never moves."
  line: 16
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        h = sigmoid(X @ theta)
        return X.T @ (h - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        for i in range(steps):
            grad = logistic_gradient(X, y, theta)
            theat = theta - alpha * grad
        return theta
- exercise: logistic_regression
  function: fit_logistic
  bug: "The gradient, already a mean, is divided by m again."
  line: 16
  code: |
    import numpy as np


    def sigmoid(z):
        e = np.exp(-z)
        return 1.0 / (1.0 + e)


    def logistic_gradient(X, y, theta):
        h = sigmoid(X @ theta)
        return X.T @ (h - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        params = theta.copy()
        rate = alpha / len(y)
        for _ in range(steps):
            params -= rate * logistic_gradient(X, y, params)
        return params
- exercise: logistic_regression
  function: fit_logistic
  bug: "It ignores the given theta and climbs the cost instead of descending it."
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        h = sigmoid(X @ theta)
        return X.T @ (h - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        w = np.zeros(X.shape[1])
        for step in range(steps):
            w = w + alpha * logistic_gradient(X, y, w)
        return w
- exercise: logistic_regression
  function: classify
  bug: "The probability is cut to an integer, which makes it 0."
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        e = np.exp(-z)
        return 1.0 / (1.0 + e)


    def classify(X, theta):
        h = sigmoid(X @ theta)
        return h.astype(int)
- exercise: logistic_regression
  function: classify
  bug: "A comparison == stands where an assignment was meant, so every class stays 0."
  line: 13
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def classify(X, theta):
        h = sigmoid(X @ theta)
        labels = np.zeros(len(X), dtype=int)
        for i in range(len(X)):
            if h[i] >= 0.5:
                labels[i] == 1
        return labels
- exercise: perceptron
  function: Perceptron
  bug: "predict uses theta without self."
  line: 11
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = X @ theta
            return (scores >= 0).astype(int)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for x, label in zip(X, y):
                    h = 1 if x @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (label - h) * x
            return self
- exercise: perceptron
  function: Perceptron
  bug: "predict sets non-negative scores to 1 and then zeroes all positive entries, leaving the negative scores as they were."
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
            out[out >= 0] = 1
            out[out > 0] = 0
            return out

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for x, label in zip(X, y):
                    h = 1 if x @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (label - h) * x
            return self
- exercise: perceptron
  function: Perceptron
  bug: "predict returns from inside its loop, after the first row."
  line: 14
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
                answers.append(1 if row @ self.theta >= 0 else 0)
                return np.array(answers)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for x, label in zip(X, y):
                    h = 1 if x @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (label - h) * x
            return self
- exercise: perceptron
  function: Perceptron
  bug: "predict leaves the intercept out of the score."
  line: 11
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            score = X[:, 1:] @ self.theta[1:]
            return np.where(score < 0, 0, 1)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for x, label in zip(X, y):
                    h = 1 if x @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (label - h) * x
            return self
- exercise: perceptron
  function: Perceptron
  bug: "fit tests the starting theta with not, which raises for an array."
  line: 14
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
            if not self.theta:
                self.theta = np.zeros(X.shape[1])
            for epoch in range(self.epochs):
                for i in range(len(y)):
                    guess = int(X[i] @ self.theta >= 0)
                    self.theta = self.theta + self.alpha * (y[i] - guess) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: "fit has its loops nested the wrong way round, so each row is repeated for all the epochs before the next."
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
            for row, label in zip(X, y):
                for _ in range(self.epochs):
                    h = 1 if row @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (label - h) * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: "fit makes the zip once, so it is used up after the first epoch."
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
                self.theta = np.zeros(len(X[0]))
            examples = zip(X, y)
            for _ in range(self.epochs):
                for x, target in examples:
                    output = 1 if np.dot(self.theta, x) >= 0 else 0
                    self.theta = self.theta + self.alpha * (target - output) * x
            return self
- exercise: perceptron
  function: Perceptron
  bug: "fit starts from integer zeros, so updates of single entries are cut to whole numbers."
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
            m, n = X.shape
            if self.theta is None:
                self.theta = np.array([0] * n)
            for e in range(self.epochs):
                for i in range(m):
                    h = 1 if X[i] @ self.theta >= 0 else 0
                    for j in range(n):
                        self.theta[j] = self.theta[j] + self.alpha * (y[i] - h) * X[i, j]
            return self
- exercise: perceptron
  function: Perceptron
  bug: "fit leaves the epoch at the first correctly classified row, with break in place of continue."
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
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for i, x in enumerate(X):
                    pred = 1 if x @ self.theta >= 0 else 0
                    if pred == y[i]:
                        break
                    self.theta = self.theta + self.alpha * (y[i] - pred) * x
            return self
- exercise: perceptron
  function: Perceptron
  bug: "The training loop is indented under the if, so a perceptron with a starting theta never learns."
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
                for _ in range(self.epochs):
                    for x, label in zip(X, y):
                        h = 1 if x @ self.theta >= 0 else 0
                        self.theta = self.theta + self.alpha * (label - h) * x
            return self
- exercise: perceptron
  function: Perceptron
  bug: "fit takes the label at the epoch's number instead of the row's."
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
                self.theta = np.zeros(X.shape[1])
            for i in range(self.epochs):
                for j in range(X.shape[0]):
                    h = self.predict(X[j:j + 1])[0]
                    miss = y[i] - h
                    self.theta = self.theta + self.alpha * miss * X[j]
            return self
- exercise: perceptron
  function: Perceptron
  bug: "fit leaves alpha out of the update and returns theta instead of self."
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
            w = np.zeros(X.shape[1]) if self.theta is None else self.theta
            for _ in range(self.epochs):
                for x, label in zip(X, y):
                    h = 1 if w @ x >= 0 else 0
                    w = w + (label - h) * x
            self.theta = w
            return w
- exercise: model_fit
  function: polynomial_features
  bug: "Every column after the first is raised to the full degree instead of to its own power."
  line: 7
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        X = np.ones((len(x), degree + 1))
        for j in range(1, degree + 1):
            X[:, j] = x ** degree
        return X
- exercise: model_fit
  function: polynomial_features
  bug: "reshape is used where a transpose is needed, which scrambles the entries."
  line: 6
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        powers = np.array([x ** p for p in range(degree + 1)])
        return powers.reshape(len(x), degree + 1)
- exercise: model_fit
  function: polynomial_features
  bug: "The running power is multiplied in place, so every column in the list is the same array."
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        col = np.ones(len(x))
        columns = []
        for _ in range(degree + 1):
            columns.append(col)
            col *= x
        return np.column_stack(columns)
- exercise: model_fit
  function: polynomial_features
  bug: "The base and the exponent are swapped."
  line: 6
  code: |
    import numpy as np


    def polynomial_features(x: np.ndarray, degree: int) -> np.ndarray:
        exponents = np.arange(degree + 1)
        return np.power(exponents, x.reshape(-1, 1))
- exercise: model_fit
  function: fit_polynomial
  bug: "The right side uses the raw x instead of the feature matrix."
  line: 11
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return x.reshape(-1, 1) ** np.arange(degree + 1)


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        A = X.T @ X
        b = x.T @ y
        return np.linalg.solve(A, b)
- exercise: model_fit
  function: fit_polynomial
  bug: "The slice meant to reverse polyfit's coefficients drops the last one instead."
  line: 6
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        coeffs = np.polyfit(x, y, degree)
        return coeffs[:-1]
- exercise: model_fit
  function: fit_polynomial
  bug: "A second column of ones is added to features that already have one."
  line: 10
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return x.reshape(-1, 1) ** np.arange(degree + 1)


    def fit_polynomial(x, y, degree):
        features = polynomial_features(x, degree)
        features = np.column_stack([np.ones(len(x)), features])
        return np.linalg.pinv(features) @ y
- exercise: model_fit
  function: polynomial_cost
  bug: "The power applies to the product of the coefficient and x."
  line: 7
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        pred = np.zeros(len(x))
        for j in range(len(theta)):
            pred += (theta[j] * x) ** j
        return np.sum((pred - y) ** 2) / (2 * len(x))
- exercise: model_fit
  function: polynomial_cost
  bug: "The given theta is replaced by a new fit to the data being scored."
  line: 15
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return x.reshape(-1, 1) ** np.arange(degree + 1)


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        degree = len(theta) - 1
        theta = fit_polynomial(x, y, degree)
        errors = polynomial_features(x, degree) @ theta - y
        return float(np.mean(errors ** 2) / 2)
- exercise: model_fit
  function: polynomial_cost
  bug: "polyval reads theta with the highest power first, and the mean is not halved."
  line: null
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        y_hat = np.polyval(theta, x)
        squared = (y_hat - y) ** 2
        return squared.mean()
- exercise: model_fit
  function: choose_degree
  bug: "The best cost is never updated, so the last degree always wins."
  line: null
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return x.reshape(-1, 1) ** np.arange(degree + 1)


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
        return best
- exercise: model_fit
  function: choose_degree
  bug: "The best cost starts at 0, so no degree ever beats it."
  line: 19
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.array([x ** j for j in range(degree + 1)]).T


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        winner, lowest = degrees[0], 0
        for degree in degrees:
            J = polynomial_cost(x_val, y_val, fit_polynomial(x_train, y_train, degree))
            if J < lowest:
                winner, lowest = degree, J
        return winner
- exercise: model_fit
  function: choose_degree
  bug: "min of the dictionary gives the smallest key, not the key with the smallest cost."
  line: 23
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return x.reshape(-1, 1) ** np.arange(degree + 1)


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        scores = {}
        for d in degrees:
            fitted = fit_polynomial(x_train, y_train, d)
            scores[d] = polynomial_cost(x_val, y_val, fitted)
        return min(scores)
- exercise: model_fit
  function: choose_degree
  bug: "The position in the list is fitted as the degree."
  line: 21
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.array([x ** j for j in range(degree + 1)]).T


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        val_costs = []
        for i in range(len(degrees)):
            theta = fit_polynomial(x_train, y_train, i)
            val_costs.append(polynomial_cost(x_val, y_val, theta))
        return degrees[int(np.argmin(val_costs))]
- exercise: model_fit
  function: learning_curve
  bug: "Both results are the same array, so the validation costs overwrite the training costs."
  line: 19
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return x.reshape(-1, 1) ** np.arange(degree + 1)


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        train = val = np.zeros(len(sizes))
        for k, s in enumerate(sizes):
            theta = fit_polynomial(x_train[:s], y_train[:s], degree)
            train[k] = polynomial_cost(x_train[:s], y_train[:s], theta)
            val[k] = polynomial_cost(x_val, y_val, theta)
        return train, val
- exercise: model_fit
  function: learning_curve
  bug: "The training set is overwritten by its first slice, so it can never grow again."
  line: 22
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.array([x ** j for j in range(degree + 1)]).T


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        train_costs = []
        val_costs = []
        for s in sizes:
            x_train, y_train = x_train[:s], y_train[:s]
            theta = fit_polynomial(x_train, y_train, degree)
            train_costs.append(polynomial_cost(x_train, y_train, theta))
            val_costs.append(polynomial_cost(x_val, y_val, theta))
        return np.array(train_costs), np.array(val_costs)
- exercise: model_fit
  function: learning_curve
  bug: "It returns one pair for each size instead of two arrays."
  line: 24
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return x.reshape(-1, 1) ** np.arange(degree + 1)


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        results = []
        for size in sizes:
            xs, ys = x_train[:size], y_train[:size]
            t = fit_polynomial(xs, ys, degree)
            results.append((polynomial_cost(xs, ys, t), polynomial_cost(x_val, y_val, t)))
        return np.array(results)
- exercise: locally_weighted
  function: lwr_weights
  bug: "The division by 2 tau squared is outside the exponential."
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d) / (2 * tau ** 2)
- exercise: locally_weighted
  function: lwr_weights
  bug: "The loop variable hides the query, so each row is compared with itself."
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        w = np.zeros(len(X))
        for i, x in enumerate(X):
            diff = X[i] - x
            w[i] = np.exp(-(diff @ diff) / (2 * tau * tau))
        return w
- exercise: locally_weighted
  function: lwr_weights
  bug: "The minus sign is squared away with the distance, so far examples weigh most."
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X: np.ndarray, x: np.ndarray, tau: float) -> np.ndarray:
        dist = np.linalg.norm(X - x, axis=1)
        exponent = (-dist / tau) ** 2 / 2
        return np.exp(exponent)
- exercise: locally_weighted
  function: lwr_weights
  bug: "It subtracts the squares instead of squaring the differences."
  line: 7
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        weights = []
        for row in X:
            d = sum(row ** 2 - x ** 2)
            weights.append(np.exp(-d / (2 * tau ** 2)))
        return np.array(weights)
- exercise: locally_weighted
  function: lwr_weights
  bug: "The distance is not squared, and neither is tau."
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        distance = np.sqrt(((X - x) ** 2).sum(axis=1))
        width = 2 * tau
        return np.exp(-distance / width)
- exercise: locally_weighted
  function: lwr_predict
  bug: "Both X and y are scaled by the weights before least squares, which squares the weights."
  line: 13
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        Xw = X * w.reshape(-1, 1)
        yw = y * w
        theta = np.linalg.solve(Xw.T @ Xw, Xw.T @ yw)
        return float(x @ theta)
- exercise: locally_weighted
  function: lwr_predict
  bug: "np.diag is applied twice, which turns W back into a vector."
  line: 11
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        weights = np.diag(lwr_weights(X, x, tau))
        W = np.diag(weights)
        theta = np.linalg.solve(X.T @ W @ X, X.T @ W @ y)
        return theta @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: "The prediction uses only the first feature of the query."
  line: 12
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        theta = np.linalg.inv(X.T @ W @ X) @ X.T @ W @ y
        prediction = theta[0] + theta[1] * x[1]
        return float(prediction)
- exercise: locally_weighted
  function: lwr_predict
  bug: "A dot product stands where the outer product is needed, so the matrix is singular."
  line: 15
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        m, n = X.shape
        w = lwr_weights(X, x, tau)
        A = np.zeros((n, n))
        b = np.zeros(n)
        for i in range(m):
            A += w[i] * (X[i] @ X[i].T)
            b += w[i] * y[i] * X[i]
        return float(np.linalg.solve(A, b) @ x)
- exercise: locally_weighted
  function: lwr_predict
  bug: "W is built on a table of ones, so its other entries are not zero."
  line: 11
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        W = np.ones((len(w), len(w)))
        for i in range(len(w)):
            W[i, i] = w[i]
        lhs = X.T @ W @ X
        rhs = X.T @ W @ y
        return np.dot(np.linalg.solve(lhs, rhs), x)
- exercise: clustering
  function: assign_clusters
  bug: "The best distance is not reset for each example."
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
  bug: "The number of clusters is read from the centroids' columns."
  line: 5
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        k = centroids.shape[1]
        D = np.zeros((X.shape[0], k))
        for j in range(k):
            D[:, j] = np.linalg.norm(X - centroids[j], axis=1)
        return D.argmin(axis=1)
- exercise: clustering
  function: assign_clusters
  bug: "The squared differences are summed over the centroids instead of over the features."
  line: 6
  code: |
    import numpy as np


    def assign_clusters(X: np.ndarray, centroids: np.ndarray) -> np.ndarray:
        diff = X[:, None, :] - centroids[None, :, :]
        d2 = (diff ** 2).sum(axis=1)
        return np.argmin(d2, axis=1)
- exercise: clustering
  function: assign_clusters
  bug: "The loop's last index is appended instead of the nearest centroid's."
  line: 12
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        result = []
        for point in X:
            nearest, smallest = 0, float("inf")
            for j, mu in enumerate(centroids):
                dist = np.sum((point - mu) ** 2)
                if dist < smallest:
                    nearest, smallest = j, dist
            result.append(j)
        return np.array(result)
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
  bug: "The length of the mask is m, not the number of members."
  line: 9
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        moved = np.array(centroids)
        for j in range(len(centroids)):
            mask = clusters == j
            if mask.any():
                moved[j] = X[mask].sum(axis=0) / len(mask)
        return moved
- exercise: clustering
  function: update_centroids
  bug: "A cluster with exactly one member is treated as empty."
  line: 8
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        rows = []
        for j, old in enumerate(centroids):
            members = X[clusters == j]
            if len(members) > 1:
                rows.append(members.mean(axis=0))
            else:
                rows.append(old)
        return np.array(rows)
- exercise: clustering
  function: update_centroids
  bug: "Fancy-index += adds only one row to each cluster's sum."
  line: 7
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        k = len(centroids)
        totals = np.zeros_like(centroids)
        totals[clusters] += X
        sizes = np.bincount(clusters, minlength=k).reshape(-1, 1)
        return np.where(sizes > 0, totals / np.maximum(sizes, 1), centroids)
- exercise: clustering
  function: update_centroids
  bug: "The mean has no axis, and the caller's centroids are overwritten."
  line: null
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        for j in range(centroids.shape[0]):
            points = X[clusters == j]
            if len(points) != 0:
                centroids[j] = np.mean(points)
        return centroids
- exercise: clustering
  function: kmeans
  bug: "It stops as soon as any one coordinate is unchanged."
  line: 20
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(np.sum((centroids - row) ** 2, axis=1)) for row in X])


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        for _ in range(steps):
            labels = assign_clusters(X, centroids)
            new = update_centroids(X, labels, centroids)
            same = (new == centroids).any()
            centroids = new
            if same:
                break
        return centroids, assign_clusters(X, centroids)
- exercise: clustering
  function: kmeans
  bug: "Two arrays are compared with == in an if, which raises."
  line: 20
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(np.sum((centroids - row) ** 2, axis=1)) for row in X])


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        for step in range(steps):
            clusters = assign_clusters(X, centroids)
            updated = update_centroids(X, clusters, centroids)
            if updated == centroids:
                break
            centroids = updated
        return centroids, assign_clusters(X, centroids)
- exercise: clustering
  function: kmeans
  bug: "Each step assigns with the starting centroids, so it never gets past the first step."
  line: 19
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(np.sum((centroids - row) ** 2, axis=1)) for row in X])


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        mu = centroids.copy()
        for t in range(steps):
            c = assign_clusters(X, centroids)
            mu = update_centroids(X, c, mu)
        c = assign_clusters(X, mu)
        return mu, c
- exercise: clustering
  function: kmeans
  bug: "The clusters are not assigned again at the end, and the two results are swapped."
  line: null
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(np.sum((centroids - row) ** 2, axis=1)) for row in X])


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                new[j] = X[clusters == j].mean(axis=0)
        return new


    def kmeans(X, centroids, steps):
        for i in range(steps):
            groups = assign_clusters(X, centroids)
            centroids = update_centroids(X, groups, centroids)
        return groups, centroids
- exercise: cocktail_party
  function: whiten
  bug: "The covariance is made with the transpose on the wrong side, so it is m by m."
  line: 6
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = Xc @ Xc.T / len(X)
        U, S, _ = np.linalg.svd(C)
        return Xc @ U / np.sqrt(S)
- exercise: cocktail_party
  function: whiten
  bug: "The columns are scaled before the projection instead of after it."
  line: null
  code: |
    import numpy as np


    def whiten(X):
        m = X.shape[0]
        centred = X - np.mean(X, axis=0)
        directions, spreads, _ = np.linalg.svd(centred.T @ centred / m)
        scaled = centred / np.sqrt(spreads)
        Z = scaled @ directions
        return Z
- exercise: cocktail_party
  function: whiten
  bug: "The SVD is taken of the correlation matrix instead of the covariance matrix."
  line: 6
  code: |
    import numpy as np


    def whiten(X: np.ndarray) -> np.ndarray:
        Xc = X - X.mean(axis=0)
        C = np.corrcoef(Xc.T)
        vecs, vals, _ = np.linalg.svd(C)
        return (Xc @ vecs) / vals ** 0.5
- exercise: cocktail_party
  function: whiten
  bug: "Only the first two columns are scaled."
  line: 9
  code: |
    import numpy as np


    def whiten(X):
        A = X - X.mean(axis=0)
        cov = A.T @ A / len(A)
        directions, spreads, _ = np.linalg.svd(cov)
        Z = A @ directions
        for j in range(2):
            Z[:, j] = Z[:, j] / np.sqrt(spreads[j])
        return Z
- exercise: cocktail_party
  function: whiten
  bug: "The raw X is projected, and it is divided by the variances instead of their roots."
  line: null
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        C = Xc.T @ Xc / len(X)
        U, D, _ = np.linalg.svd(C)
        projected = X @ U
        return projected / D
- exercise: cocktail_party
  function: unmix
  bug: "Q is overwritten on each pass, so only the last sample counts."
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
            Q = np.sum(z ** 2) * np.outer(z, z)
        directions, _, _ = np.linalg.svd(Q / m)
        return Z @ directions
- exercise: cocktail_party
  function: unmix
  bug: "The weights are the squared lengths of the raw rows instead of the whitened ones."
  line: 12
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        lengths = np.sum(X ** 2, axis=1)
        Q = (Z * lengths.reshape(-1, 1)).T @ Z / len(Z)
        V = np.linalg.svd(Q)[0]
        return Z @ V
- exercise: cocktail_party
  function: unmix
  bug: "Each row is summed before squaring, which is not its squared length."
  line: 12
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X: np.ndarray) -> np.ndarray:
        white = whiten(X)
        weight = np.sum(white, axis=1) ** 2
        Q = sum(w * np.outer(z, z) for w, z in zip(weight, white)) / len(white)
        turn, _, _ = np.linalg.svd(Q)
        return white @ turn
- exercise: cocktail_party
  function: unmix
  bug: "The data is multiplied by Q itself instead of by its directions."
  line: 15
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        directions, spreads, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ directions / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        sq = (Z * Z).sum(axis=1, keepdims=True)
        Q = Z.T @ (sq * Z) / Z.shape[0]
        directions, spreads, _ = np.linalg.svd(Q)
        sources = Z @ Q
        return sources
- exercise: tumour_classifier
  function: fit_predict
  bug: "The class means have no axis, so each centroid is a single number."
  line: 5
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        mu0, mu1 = [X_train[y_train == c].mean() for c in (0, 1)]
        d0 = ((X_test - mu0) ** 2).sum(axis=1)
        d1 = ((X_test - mu1) ** 2).sum(axis=1)
        return np.where(d1 < d0, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: "The neighbours' row numbers vote instead of their labels."
  line: 10
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k = 5
        out = []
        for row in X_test:
            dist = np.sum((X_train - row) ** 2, axis=1)
            nearest = np.argsort(dist)[:k]
            votes = np.sum(nearest)
            out.append(1 if votes > k / 2 else 0)
        return np.array(out)
- exercise: tumour_classifier
  function: fit_predict
  bug: "The farthest training rows vote instead of the nearest."
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        preds = np.zeros(len(X_test))
        for i in range(len(X_test)):
            order = np.argsort(np.linalg.norm(X_train - X_test[i], axis=1))
            neighbours = order[-7:]
            preds[i] = round(y_train[neighbours].mean())
        return preds
- exercise: tumour_classifier
  function: fit_predict
  bug: "The training data is standardized but the test data is left raw."
  line: 13
  code: |
    import numpy as np


    def sigmoid(z):
        e = np.exp(-z)
        return 1.0 / (1.0 + e)


    def fit_predict(X_train, y_train, X_test):
        mu = X_train.mean(axis=0)
        sd = X_train.std(axis=0)
        A = np.column_stack([np.ones(len(X_train)), (X_train - mu) / sd])
        B = np.column_stack([np.ones(len(X_test)), X_test])
        theta = np.zeros(A.shape[1])
        for _ in range(300):
            theta = theta - 0.3 * A.T @ (sigmoid(A @ theta) - y_train) / len(A)
        return (sigmoid(B @ theta) >= 0.5).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: "The probability is compared with 0 instead of 0.5, so every row is class 1."
  line: 19
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def fit_predict(X_train, y_train, X_test):
        mean, std = X_train.mean(axis=0), X_train.std(axis=0)

        def prepare(X):
            return np.hstack([np.ones((len(X), 1)), (X - mean) / std])

        X = prepare(X_train)
        w = np.zeros(X.shape[1])
        for step in range(200):
            w -= 0.5 * X.T @ (sigmoid(X @ w) - y_train) / len(X)
        p = sigmoid(prepare(X_test) @ w)
        return np.where(p >= 0, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: "The float labels are used as array indices."
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        sums = np.zeros((2, X_train.shape[1]))
        counts = np.zeros(2)
        for row, label in zip(X_train, y_train):
            c = label
            sums[c] += row
            counts[c] += 1
        centres = sums / counts.reshape(-1, 1)
        return np.array([np.argmin(np.sum((centres - t) ** 2, axis=1)) for t in X_test])
- exercise: tumour_classifier
  function: fit_predict
  bug: "It learns only a threshold on the total score, and assumes that a high total always means class 1."
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        totals = X_train.sum(axis=1)
        benign = totals[y_train == 0].mean()
        malignant = totals[y_train == 1].mean()
        cut = (benign + malignant) / 2
        return (X_test.sum(axis=1) > cut).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: "The loop classifies the first training rows instead of the test rows."
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        c0 = np.mean(X_train[y_train == 0], axis=0)
        c1 = np.mean(X_train[y_train == 1], axis=0)
        answers = []
        for i in range(X_test.shape[0]):
            tumour = X_train[i]
            if np.sum((tumour - c0) ** 2) <= np.sum((tumour - c1) ** 2):
                answers.append(0)
            else:
                answers.append(1)
        return np.array(answers)

- exercise: arrays
  function: squared_distance
  bug: "The total is overwritten by =+ instead of being added to, so only the last squared difference is returned."
  line: 7
  code: |
    import numpy as np


    def squared_distance(a: np.ndarray, b: np.ndarray) -> float:
        total = 0
        for i in range(len(a)):
            total =+ (a[i] - b[i]) ** 2
        return total
- exercise: arrays
  function: squared_distance
  bug: "Two nested loops compare every entry of a with every entry of b, not only the matching ones."
  line: null
  code: |
    import numpy as np


    def squared_distance(a: np.ndarray, b: np.ndarray) -> float:
        result = 0.0
        for p in a:
            for q in b:
                result += (p - q) ** 2
        return result
- exercise: arrays
  function: squared_distance
  bug: "The differences are multiplied by 2 instead of being squared."
  line: 6
  code: |
    import numpy as np


    def squared_distance(a, b):
        diff = a - b
        squares = diff * 2
        return np.sum(squares)
- exercise: arrays
  function: squared_distance
  bug: "Only the first two entries are used, as in the docstring's example."
  line: 10
  code: |
    import numpy as np


    def squared_distance(a: np.ndarray, b: np.ndarray) -> float:
        """Return one number: the sum of the squared differences between matching entries of a and b.

        a and b both have shape (n,). Take no square root.
        For [1, 2] and [4, 0], the differences are -3 and 2, so the result is 9 + 4 = 13.
        """
        return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2
- exercise: arrays
  function: get_column
  bug: "X[:][j] copies all the rows and then picks row j, not column j."
  line: 5
  code: |
    import numpy as np


    def get_column(X, j):
        column = X[:][j]
        return column
- exercise: arrays
  function: get_column
  bug: "The loop runs over the number of columns instead of the number of rows."
  line: 6
  code: |
    import numpy as np


    def get_column(X, j):
        values = []
        for i in range(len(X[0])):
            values.append(X[i][j])
        return np.array(values)
- exercise: arrays
  function: get_column
  bug: "The comma is missing, so X[:j] gives the first j rows."
  line: 5
  code: |
    import numpy as np


    def get_column(X, j):
        return X[:j]
- exercise: arrays
  function: column_means
  bug: "The running total is not reset for each column, so later columns include the earlier ones."
  line: null
  code: |
    import numpy as np


    def column_means(X):
        m, n = X.shape
        means = np.zeros(n)
        s = 0
        for j in range(n):
            for i in range(m):
                s = s + X[i, j]
            means[j] = s / m
        return means
- exercise: arrays
  function: column_means
  bug: "The column sums are divided by the number of all entries instead of the number of rows."
  line: 6
  code: |
    import numpy as np


    def column_means(X: np.ndarray) -> np.ndarray:
        sums = np.sum(X, axis=0)
        count = X.size
        return sums / count
- exercise: arrays
  function: column_means
  bug: "The running total starts as a view of the first row, so adding to it changes the caller's X."
  line: 6
  code: |
    import numpy as np


    def column_means(X: np.ndarray) -> np.ndarray:
        """Return the mean of each column of X, shape (n,)."""
        total = X[0]
        for row in X[1:]:
            total += row
        return total / len(X)
- exercise: arrays
  function: subtract_means
  bug: "The column mean is recomputed inside the loop from the partly changed copy."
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
  bug: "The function column_means is subtracted without being called."
  line: 10
  code: |
    import numpy as np


    def column_means(X: np.ndarray) -> np.ndarray:
        return np.mean(X, axis=0)


    def subtract_means(X: np.ndarray) -> np.ndarray:
        """Return a new table, shape (m, n): each entry of X minus the mean of its own column."""
        return X - column_means
- exercise: arrays
  function: subtract_means
  bug: "It takes the means of the rows, and also subtracts them from the caller's array in place."
  line: null
  code: |
    import numpy as np


    def subtract_means(X):
        avg = np.mean(X, axis=1)
        X -= avg.reshape(-1, 1)
        return X
- exercise: arrays
  function: row_shares
  bug: "The totals are reshaped to a row instead of a column."
  line: 6
  code: |
    import numpy as np


    def row_shares(X):
        totals = np.sum(X, axis=1)
        totals = totals.reshape(1, -1)
        return X / totals
- exercise: arrays
  function: row_shares
  bug: "The result of reshape is thrown away, so the totals stay a flat vector."
  line: 6
  code: |
    import numpy as np


    def row_shares(X):
        row_sum = X.sum(axis=1)
        row_sum.reshape(-1, 1)
        shares = X / row_sum
        return shares
- exercise: arrays
  function: row_shares
  bug: "The loop only rebinds its own variable, so the copy is returned unchanged."
  line: 7
  code: |
    import numpy as np


    def row_shares(X):
        table = X.copy()
        for row in table:
            row = row / np.sum(row)
        return table
- exercise: arrays
  function: bills
  bug: "The price is looked up with the customer's index instead of the product's."
  line: 14
  code: |
    import numpy as np


    def bills(X: np.ndarray, prices: np.ndarray) -> np.ndarray:
        """Return what each customer pays, shape (m,).

        X[i, j] is how much of product j customer i buys. prices has shape (n,), and prices[j] is the price of
        one unit of product j. A customer pays the sum, over all the products, of the amount times the price.
        """
        m, n = X.shape
        pay = np.zeros(m)
        for i in range(m):
            for j in range(n):
                pay[i] += X[i, j] * prices[i]
        return pay
- exercise: arrays
  function: bills
  bug: "The append is inside the inner loop, so every partial sum is returned."
  line: 10
  code: |
    import numpy as np


    def bills(X: np.ndarray, prices: np.ndarray) -> np.ndarray:
        answer = []
        for customer in X:
            bill = 0
            for amount, price in zip(customer, prices):
                bill += amount * price
                answer.append(bill)
        return np.array(answer)
- exercise: cost_and_slope
  function: line_errors
  bug: "It returns the size of each error and loses the sign."
  line: 6
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        prediction = theta * x
        return np.abs(prediction - y)
- exercise: cost_and_slope
  function: line_errors
  bug: "The loop counts from 1 as the formula does, so the first error stays 0."
  line: 8
  code: |
    import numpy as np


    def line_errors(x: np.ndarray, y: np.ndarray, theta: float) -> np.ndarray:
        """Return the error on each example, shape (m,): its prediction minus its label."""
        m = len(x)
        err = np.zeros(m)
        for i in range(1, m):
            err[i] = theta * x[i] - y[i]
        return err
- exercise: cost_and_slope
  function: line_errors
  bug: "np.append returns a new array that is thrown away, so the result is empty."
  line: 7
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        errors = np.array([])
        for size, price in zip(x, y):
            np.append(errors, theta * size - price)
        return errors
- exercise: cost_and_slope
  function: line_cost
  bug: "Python reads 2(m) as calling the number 2, since the multiplication sign is missing."
  line: 11
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        m = len(y)
        squared = line_errors(x, y, theta) ** 2
        return np.sum(squared) / 2(m)
- exercise: cost_and_slope
  function: line_cost
  bug: "The division by 2m is inside the loop, so earlier terms are divided again and again."
  line: 9
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        m = len(x)
        J = 0
        for i in range(m):
            J += (theta * x[i] - y[i]) ** 2
            J = J / (2 * m)
        return J
- exercise: cost_and_slope
  function: line_cost
  bug: "The errors are not squared, and the sum is multiplied by m for lack of brackets."
  line: null
  code: |
    import numpy as np


    def line_errors(x: np.ndarray, y: np.ndarray, theta: float) -> np.ndarray:
        return theta * x - y


    def line_cost(x: np.ndarray, y: np.ndarray, theta: float) -> float:
        """Return the cost J(theta), one number: the sum of the squared errors, divided by 2m."""
        e = line_errors(x, y, theta)
        total = np.sum(e)
        m = len(e)
        return total / 2 * m
- exercise: cost_and_slope
  function: line_cost
  bug: "The cost is rounded to three decimals like the lesson's table."
  line: 7
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        errs = theta * x - y
        cost = np.mean(errs ** 2) / 2
        return round(cost, 3)
- exercise: cost_and_slope
  function: cost_curve
  bug: "The loop passes the index as theta instead of the value at that index."
  line: 16
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        m = len(x)
        return float(np.sum(line_errors(x, y, theta) ** 2) / (2 * m))


    def cost_curve(x, y, thetas):
        costs = []
        for t in range(len(thetas)):
            costs.append(line_cost(x, y, t))
        return costs
- exercise: cost_and_slope
  function: cost_curve
  bug: "The list is replaced by the None that append returns."
  line: 16
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        m = len(x)
        return float(np.sum(line_errors(x, y, theta) ** 2) / (2 * m))


    def cost_curve(x, y, thetas):
        curve = []
        for theta in thetas:
            curve = curve.append(line_cost(x, y, theta))
        return curve
- exercise: cost_and_slope
  function: cost_curve
  bug: "The sum of squares is divided by twice the number of thetas instead of twice the number of examples."
  line: 5
  code: |
    import numpy as np


    def cost_curve(x, y, thetas):
        m = len(thetas)
        out = np.zeros(len(thetas))
        for k, t in enumerate(thetas):
            out[k] = np.sum((t * x - y) ** 2) / (2 * m)
        return out
- exercise: cost_and_slope
  function: measured_slope
  bug: "Epsilon is added to the cost instead of to theta, so the result is always 1."
  line: 15
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        m = len(x)
        return float(np.sum(line_errors(x, y, theta) ** 2) / (2 * m))


    def measured_slope(x, y, theta, epsilon):
        before = line_cost(x, y, theta)
        after = line_cost(x, y, theta) + epsilon
        return (after - before) / epsilon
- exercise: cost_and_slope
  function: measured_slope
  bug: "The rise is divided by the new theta instead of by the change in theta."
  line: 17
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        m = len(x)
        return float(np.sum(line_errors(x, y, theta) ** 2) / (2 * m))


    def measured_slope(x, y, theta, epsilon):
        theta2 = theta + epsilon
        j1 = line_cost(x, y, theta)
        j2 = line_cost(x, y, theta2)
        return (j2 - j1) / theta2
- exercise: cost_and_slope
  function: measured_slope
  bug: "Theta is moved before the first cost is taken, so both costs are the same and the slope is 0."
  line: null
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        m = len(x)
        return float(np.sum(line_errors(x, y, theta) ** 2) / (2 * m))


    def measured_slope(x, y, theta, epsilon):
        theta += epsilon
        old_cost = line_cost(x, y, theta)
        new_cost = line_cost(x, y, theta)
        return (new_cost - old_cost) / epsilon
- exercise: cost_and_slope
  function: exact_slope
  bug: "Without brackets only the label is multiplied by x."
  line: 5
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        terms = theta * x - y * x
        return np.mean(terms)
- exercise: cost_and_slope
  function: exact_slope
  bug: "The @ already adds up, so taking the mean of its one number never divides by m."
  line: 10
  code: |
    import numpy as np


    def line_errors(x: np.ndarray, y: np.ndarray, theta: float) -> np.ndarray:
        return theta * x - y


    def exact_slope(x: np.ndarray, y: np.ndarray, theta: float) -> float:
        err = line_errors(x, y, theta)
        slope = np.mean(err @ x)
        return slope
- exercise: cost_and_slope
  function: step_downhill
  bug: "For a negative slope it adds alpha times the slope, so theta always goes down."
  line: 15
  code: |
    import numpy as np


    def line_errors(x: np.ndarray, y: np.ndarray, theta: float) -> np.ndarray:
        return theta * x - y


    def exact_slope(x: np.ndarray, y: np.ndarray, theta: float) -> float:
        return float(np.mean(line_errors(x, y, theta) * x))


    def step_downhill(x: np.ndarray, y: np.ndarray, theta: float, alpha: float) -> float:
        slope = exact_slope(x, y, theta)
        if slope < 0:
            new_theta = theta + alpha * slope
        else:
            new_theta = theta - alpha * slope
        return new_theta
- exercise: cost_and_slope
  function: step_downhill
  bug: "x and y are passed to exact_slope in the wrong order."
  line: 13
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        return float(np.mean(line_errors(x, y, theta) * x))


    def step_downhill(x, y, theta, alpha):
        d = exact_slope(y, x, theta)
        return theta - alpha * d
- exercise: linear_regression
  function: predict
  bug: "The intercept is added once more although the column of ones already includes it."
  line: 6
  code: |
    import numpy as np


    def predict(X, theta):
        intercept = theta[0]
        return intercept + X @ theta
- exercise: linear_regression
  function: predict
  bug: "The features are paired with the wrong parameters, because the slice of X is not matched by a slice of theta."
  line: 8
  code: |
    import numpy as np


    def predict(X, theta):
        preds = []
        for row in X:
            h = theta[0]
            for j, value in enumerate(row[1:]):
                h += theta[j] * value
            preds.append(h)
        return np.array(preds)
- exercise: linear_regression
  function: predict
  bug: "The numbers of rows and columns are unpacked in the wrong order."
  line: 5
  code: |
    import numpy as np


    def predict(X, theta):
        n, m = X.shape
        h = np.zeros(m)
        for i in range(m):
            for j in range(n):
                h[i] += X[i][j] * theta[j]
        return h
- exercise: linear_regression
  function: compute_cost
  bug: "Each single target is subtracted from all the predictions, as the index on h is missing."
  line: 17
  code: |
    import numpy as np


    def predict(X: np.ndarray, theta: np.ndarray) -> np.ndarray:
        return X @ theta


    def compute_cost(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        """Return J(theta), one number: the sum of the squared errors, divided by 2m.

        An example's error is its prediction minus its target.
        """
        h = predict(X, theta)
        m = len(y)
        total = 0
        for i in range(m):
            total += (h - y[i]) ** 2
        return total / (2 * m)
- exercise: linear_regression
  function: compute_cost
  bug: "The norm of the errors is used without squaring it."
  line: 6
  code: |
    import numpy as np


    def compute_cost(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        residual = X @ theta - y
        size = np.linalg.norm(residual)
        return size / (2 * len(y))
- exercise: linear_regression
  function: compute_cost
  bug: "Floor division rounds the cost down to a whole number."
  line: 11
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        m = X.shape[0]
        sse = sum((predict(X, theta) - y) ** 2)
        return sse // (2 * m)
- exercise: linear_regression
  function: compute_cost
  bug: "m is the number of columns, and the errors are summed before they are squared."
  line: null
  code: |
    import numpy as np


    def predict(X: np.ndarray, theta: np.ndarray) -> np.ndarray:
        return X @ theta


    def compute_cost(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        m = X.shape[1]
        error = predict(X, theta) - y
        J = np.sum(error) ** 2
        return J / (2 * m)
- exercise: linear_regression
  function: gradient_step
  bug: "The sum has no axis, so every parameter moves by the same number."
  line: 16
  code: |
    import numpy as np


    def predict(X: np.ndarray, theta: np.ndarray) -> np.ndarray:
        return X @ theta


    def gradient_step(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float) -> np.ndarray:
        """Return theta after one step of batch gradient descent on J, as a new array of shape (n,).

        Entry j falls by alpha times the mean, over all examples, of the error times the example's entry j.
        The update is simultaneous: every error is computed from the theta that was passed in.
        """
        errors = predict(X, theta) - y
        weighted = X * errors.reshape(-1, 1)
        grad = np.sum(weighted) / len(y)
        return theta - alpha * grad
- exercise: linear_regression
  function: gradient_step
  bug: "theta[:] is a view and not a copy, so the caller's theta is changed."
  line: 6
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        errors = X @ theta - y
        new_theta = theta[:]
        for j in range(len(theta)):
            new_theta[j] = theta[j] - alpha * np.mean(errors * X[:, j])
        return new_theta
- exercise: linear_regression
  function: gradient_step
  bug: "The update is outside the loop over j, so only the last parameter moves."
  line: 16
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        result = theta.copy()
        err = predict(X, theta) - y
        for j in range(n):
            partial = 0
            for i in range(m):
                partial += err[i] * X[i, j]
        result[j] = theta[j] - alpha * partial / m
        return result
- exercise: linear_regression
  function: gradient_step
  bug: "The brackets divide the whole new theta by m, not only the step."
  line: 7
  code: |
    import numpy as np


    def gradient_step(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float) -> np.ndarray:
        m = len(y)
        g = X.T @ (X @ theta - y)
        return (theta - alpha * g) / m
- exercise: linear_regression
  function: gradient_step
  bug: "It handles only two parameters, and computes the second from the already updated first."
  line: null
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        size = X[:, 1]
        t0, t1 = theta[0], theta[1]
        t0 = t0 - alpha * np.mean(t0 + t1 * size - y)
        t1 = t1 - alpha * np.mean((t0 + t1 * size - y) * size)
        return np.array([t0, t1])
- exercise: linear_regression
  function: gradient_descent
  bug: "The history records the cost of the starting theta every time, not of the current one."
  line: 27
  code: |
    import numpy as np


    def predict(X: np.ndarray, theta: np.ndarray) -> np.ndarray:
        return X @ theta


    def compute_cost(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        m = len(y)
        errors = predict(X, theta) - y
        return float(np.sum(errors**2) / (2 * m))


    def gradient_step(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float) -> np.ndarray:
        m = len(y)
        gradient = X.T @ (predict(X, theta) - y) / m
        return theta - alpha * gradient


    def gradient_descent(
        X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, steps: int
    ) -> tuple[np.ndarray, np.ndarray]:
        current = theta.copy()
        history = np.zeros(steps)
        for k in range(steps):
            current = gradient_step(X, y, current, alpha)
            history[k] = compute_cost(X, y, theta)
        return current, history
- exercise: linear_regression
  function: gradient_descent
  bug: "gradient_step returns the new theta, but it is used as if it were the gradient."
  line: 25
  code: |
    import numpy as np


    def predict(X: np.ndarray, theta: np.ndarray) -> np.ndarray:
        return X @ theta


    def compute_cost(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        m = len(y)
        errors = predict(X, theta) - y
        return float(np.sum(errors**2) / (2 * m))


    def gradient_step(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float) -> np.ndarray:
        m = len(y)
        gradient = X.T @ (predict(X, theta) - y) / m
        return theta - alpha * gradient


    def gradient_descent(
        X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, steps: int
    ) -> tuple[np.ndarray, np.ndarray]:
        costs = []
        for _ in range(steps):
            theta = theta - alpha * gradient_step(X, y, theta, alpha)
            costs.append(compute_cost(X, y, theta))
        return theta, np.array(costs)
- exercise: linear_regression
  function: gradient_descent
  bug: "The history is an array of integers, so each cost is cut to a whole number."
  line: 21
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        m = len(y)
        errors = predict(X, theta) - y
        return float(np.sum(errors**2) / (2 * m))


    def gradient_step(X, y, theta, alpha):
        m = len(y)
        gradient = X.T @ (predict(X, theta) - y) / m
        return theta - alpha * gradient


    def gradient_descent(X, y, theta, alpha, steps):
        history = np.array([0] * steps)
        for i in range(steps):
            theta = gradient_step(X, y, theta, alpha)
            history[i] = compute_cost(X, y, theta)
        return theta, history
- exercise: linear_regression
  function: gradient_descent
  bug: "The errors are computed once before the loop, so every step uses the first gradient."
  line: null
  code: |
    import numpy as np


    def predict(X: np.ndarray, theta: np.ndarray) -> np.ndarray:
        return X @ theta


    def compute_cost(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        m = len(y)
        errors = predict(X, theta) - y
        return float(np.sum(errors**2) / (2 * m))


    def gradient_descent(
        X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, steps: int
    ) -> tuple[np.ndarray, np.ndarray]:
        m = len(y)
        history = []
        errors = predict(X, theta) - y
        for step in range(steps):
            gradient = X.T @ errors / m
            theta = theta - alpha * gradient
            history.append(compute_cost(X, y, theta))
        return theta, np.array(history)
- exercise: linear_regression
  function: gradient_descent
  bug: "The loop runs over the integer steps itself, without range."
  line: 22
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        m = len(y)
        errors = predict(X, theta) - y
        return float(np.sum(errors**2) / (2 * m))


    def gradient_step(X, y, theta, alpha):
        m = len(y)
        gradient = X.T @ (predict(X, theta) - y) / m
        return theta - alpha * gradient


    def gradient_descent(X, y, theta, alpha, steps):
        J_history = []
        for i in steps:
            theta = gradient_step(X, y, theta, alpha)
            J_history.append(compute_cost(X, y, theta))
        return theta, np.array(J_history)
- exercise: convergence
  function: cost_surface
  bug: "Multiplying the outer list repeats one row object, so every row ends up equal to the last."
  line: 5
  code: |
    import numpy as np


    def cost_surface(X: np.ndarray, y: np.ndarray, intercepts: np.ndarray, slopes: np.ndarray) -> np.ndarray:
        grid = [[0.0] * len(slopes)] * len(intercepts)
        for i, a in enumerate(intercepts):
            for j, b in enumerate(slopes):
                errors = a + b * X[:, 1] - y
                grid[i][j] = np.sum(errors ** 2) / (2 * len(y))
        return np.array(grid)
- exercise: convergence
  function: cost_surface
  bug: "The slope multiplies the column of ones instead of the feature."
  line: 5
  code: |
    import numpy as np


    def cost_surface(X: np.ndarray, y: np.ndarray, intercepts: np.ndarray, slopes: np.ndarray) -> np.ndarray:
        x = X[:, 0]
        J = np.zeros((len(intercepts), len(slopes)))
        for i in range(len(intercepts)):
            for j in range(len(slopes)):
                J[i, j] = np.mean((intercepts[i] + slopes[j] * x - y) ** 2) / 2
        return J
- exercise: convergence
  function: cost_surface
  bug: "The shape is passed to np.zeros as two arguments instead of one tuple."
  line: 5
  code: |
    import numpy as np


    def cost_surface(X: np.ndarray, y: np.ndarray, intercepts: np.ndarray, slopes: np.ndarray) -> np.ndarray:
        surface = np.zeros(len(intercepts), len(slopes))
        for i, t0 in enumerate(intercepts):
            for j, t1 in enumerate(slopes):
                e = X @ np.array([t0, t1]) - y
                surface[i, j] = e @ e / (2 * len(y))
        return surface
- exercise: convergence
  function: cost_surface
  bug: "The costs are collected slope by slope but reshaped as if intercept by intercept, which scrambles the grid."
  line: null
  code: |
    import numpy as np


    def cost_surface(X: np.ndarray, y: np.ndarray, intercepts: np.ndarray, slopes: np.ndarray) -> np.ndarray:
        """Return the cost of linear regression on a grid of lines, shape (len(intercepts), len(slopes)).

        X has shape (m, 2) with a first column of ones, and y has shape (m,). Entry [i, j] is the sum of the
        squared errors over 2m, at theta = (intercepts[i], slopes[j]). The two lengths may differ.
        """
        values = []
        for b in slopes:
            for a in intercepts:
                values.append(np.mean((X @ np.array([a, b]) - y) ** 2) / 2)
        return np.array(values).reshape(len(intercepts), len(slopes))
- exercise: convergence
  function: numerical_gradient
  bug: "up and down are two names for the same copy, so the nudges cancel and the gradient is 0."
  line: 11
  code: |
    from collections.abc import Callable

    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f: Callable[[np.ndarray], float], theta: np.ndarray) -> np.ndarray:
        grad = np.zeros(len(theta))
        for j in range(len(theta)):
            up = down = theta.copy()
            up[j] += EPSILON
            down[j] -= EPSILON
            grad[j] = (f(up) - f(down)) / (2 * EPSILON)
        return grad
- exercise: convergence
  function: numerical_gradient
  bug: "The unit vector is made once and never cleared, so earlier entries stay nudged."
  line: null
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        n = len(theta)
        e = np.zeros(n)
        slopes = []
        for j in range(n):
            e[j] = 1
            slopes.append((f(theta + EPSILON * e) - f(theta - EPSILON * e)) / (2 * EPSILON))
        return np.array(slopes)
- exercise: convergence
  function: numerical_gradient
  bug: "Subtracting EPSILON once only returns to theta, so a one-sided difference is divided by 2 EPSILON."
  line: 20
  code: |
    from collections.abc import Callable

    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f: Callable[[np.ndarray], float], theta: np.ndarray) -> np.ndarray:
        """Estimate the gradient of f at theta by central differences. Return shape (n,), like theta.

        f takes an array of shape (n,) and returns a number. For entry j, evaluate f with theta[j] raised by
        EPSILON and with it lowered by EPSILON, the other entries as given, and divide the difference by
        2 * EPSILON. Nudge a copy: theta itself must stay exactly as it is.
        """
        result = np.zeros_like(theta)
        for j in range(theta.size):
            t = theta.copy()
            t[j] += EPSILON
            high = f(t)
            t[j] -= EPSILON
            low = f(t)
            result[j] = (high - low) / (2 * EPSILON)
        return result
- exercise: convergence
  function: numerical_gradient
  bug: "f is called with the single nudged entry instead of the whole vector."
  line: 17
  code: |
    from collections.abc import Callable

    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f: Callable[[np.ndarray], float], theta: np.ndarray) -> np.ndarray:
        """Estimate the gradient of f at theta by central differences. Return shape (n,), like theta.

        f takes an array of shape (n,) and returns a number. For entry j, evaluate f with theta[j] raised by
        EPSILON and with it lowered by EPSILON, the other entries as given, and divide the difference by
        2 * EPSILON. Nudge a copy: theta itself must stay exactly as it is.
        """
        out = []
        for value in theta:
            rise = f(value + EPSILON) - f(value - EPSILON)
            out.append(rise / (2 * EPSILON))
        return np.array(out)
- exercise: convergence
  function: theta_converged
  bug: "It compares the lengths of the two vectors instead of measuring the distance between them."
  line: 5
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        distance = abs(np.linalg.norm(new) - np.linalg.norm(old))
        return distance < tolerance
- exercise: convergence
  function: theta_converged
  bug: "The power 1/2 has no brackets, so the sum of squares is halved instead of rooted."
  line: 6
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        squares = np.sum((new - old) ** 2)
        dist = squares ** 1/2
        return bool(dist < tolerance)
- exercise: convergence
  function: theta_converged
  bug: "It returns the strings \"True\" and \"False\" instead of booleans."
  line: null
  code: |
    import numpy as np


    def theta_converged(old: np.ndarray, new: np.ndarray, tolerance: float) -> bool:
        d = np.sqrt(np.sum((old - new) ** 2))
        if d < tolerance:
            return "True"
        else:
            return "False"
- exercise: convergence
  function: cost_converged
  bug: "The bracket of abs closes after the comparison, so any fall in the cost counts as converged."
  line: 5
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return bool(abs(new - old < tolerance))
- exercise: convergence
  function: cost_converged
  bug: "With or instead of and, one of the two bounds always holds."
  line: 6
  code: |
    import numpy as np


    def cost_converged(old: float, new: float, tolerance: float) -> bool:
        change = new - old
        if change < tolerance or change > -tolerance:
            return True
        return False
- exercise: convergence
  function: minimize
  bug: "The old theta is saved only before the loop, so the test measures the distance from the start."
  line: null
  code: |
    from collections.abc import Callable

    import numpy as np


    def theta_converged(old: np.ndarray, new: np.ndarray, tolerance: float) -> bool:
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(
        gradient: Callable[[np.ndarray], np.ndarray],
        theta: np.ndarray,
        alpha: float,
        tolerance: float,
        max_steps: int,
    ) -> tuple[np.ndarray, int]:
        """Run gradient descent from theta, shape (n,). Return (the final theta, the number of steps taken).

        gradient takes an array of shape (n,) and returns one. A step subtracts alpha times the gradient at
        the current theta. Stop after the first step for which theta_converged(before, after, tolerance) holds,
        or after max_steps (at least 1) steps if that comes sooner. The last step is both taken and counted,
        so a start with zero slope gives (that start, 1).
        """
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
  bug: "There is no return after the loop, so a run that reaches max_steps gives None."
  line: null
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        for k in range(1, max_steps + 1):
            new = theta - alpha * gradient(theta)
            if theta_converged(theta, new, tolerance):
                return new, k
            theta = new
- exercise: convergence
  function: minimize
  bug: "The name gradient is overwritten by its own result, so the second step calls an array."
  line: 25
  code: |
    from collections.abc import Callable

    import numpy as np


    def theta_converged(old: np.ndarray, new: np.ndarray, tolerance: float) -> bool:
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(
        gradient: Callable[[np.ndarray], np.ndarray],
        theta: np.ndarray,
        alpha: float,
        tolerance: float,
        max_steps: int,
    ) -> tuple[np.ndarray, int]:
        """Run gradient descent from theta, shape (n,). Return (the final theta, the number of steps taken).

        gradient takes an array of shape (n,) and returns one. A step subtracts alpha times the gradient at
        the current theta. Stop after the first step for which theta_converged(before, after, tolerance) holds,
        or after max_steps (at least 1) steps if that comes sooner. The last step is both taken and counted,
        so a start with zero slope gives (that start, 1).
        """
        for step in range(max_steps):
            gradient = gradient(theta)
            previous = theta
            theta = theta - alpha * gradient
            if theta_converged(previous, theta, tolerance):
                break
        return theta, step + 1
- exercise: convergence
  function: minimize
  bug: "The while condition allows one step more than max_steps."
  line: 19
  code: |
    from collections.abc import Callable

    import numpy as np


    def theta_converged(old: np.ndarray, new: np.ndarray, tolerance: float) -> bool:
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(
        gradient: Callable[[np.ndarray], np.ndarray],
        theta: np.ndarray,
        alpha: float,
        tolerance: float,
        max_steps: int,
    ) -> tuple[np.ndarray, int]:
        taken = 0
        done = False
        while not done and taken <= max_steps:
            after = theta - alpha * gradient(theta)
            done = theta_converged(theta, after, tolerance)
            theta = after
            taken += 1
        return theta, taken
- exercise: convergence
  function: diagnose_rate
  bug: "The loop starts at 0, so the first cost is compared with the last one, and a falling run looks diverging."
  line: 19
  code: |
    import numpy as np


    def cost_converged(old: float, new: float, tolerance: float) -> bool:
        return bool(abs(new - old) < tolerance)


    def diagnose_rate(history: np.ndarray, tolerance: float) -> str:
        """Read a run of descent from its history: an array of two or more costs, one for each step.

        Return the first of these that applies:

        "diverging"  some cost is infinite or NaN, or any one step raised the cost by tolerance or more
        "converged"  the last two costs pass cost_converged
        "slow"       otherwise: the cost is still falling
        """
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
  bug: "It tests that no cost is finite instead of that some cost is not, so a NaN is missed."
  line: 5
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        if not np.any(np.isfinite(history)):
            return "diverging"
        changes = history[1:] - history[:-1]
        if np.any(changes >= tolerance):
            return "diverging"
        if abs(changes[-1]) < tolerance:
            return "converged"
        return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: "All three answers are decided inside the loop, so only the first step is checked for a rise."
  line: null
  code: |
    import numpy as np


    def cost_converged(old: float, new: float, tolerance: float) -> bool:
        return bool(abs(new - old) < tolerance)


    def diagnose_rate(history: np.ndarray, tolerance: float) -> str:
        """Read a run of descent from its history: an array of two or more costs, one for each step.

        Return the first of these that applies:

        "diverging"  some cost is infinite or NaN, or any one step raised the cost by tolerance or more
        "converged"  the last two costs pass cost_converged
        "slow"       otherwise: the cost is still falling
        """
        for i in range(1, len(history)):
            if not np.all(np.isfinite(history)) or history[i] - history[i - 1] >= tolerance:
                return "diverging"
            elif cost_converged(history[-2], history[-1], tolerance):
                return "converged"
            else:
                return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: "It returns \"converging\" instead of \"converged\"."
  line: 13
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return bool(abs(new - old) < tolerance)


    def diagnose_rate(history, tolerance):
        rises = np.diff(history)
        if np.isinf(history).any() or np.isnan(history).any() or (rises >= tolerance).any():
            label = "diverging"
        elif cost_converged(history[-2], history[-1], tolerance):
            label = "converging"
        else:
            label = "slow"
        return label
- exercise: stochastic_descent
  function: sgd_epoch
  bug: "The prediction uses * instead of @, so the error is a vector with one entry for each column."
  line: 6
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for row, target in zip(X, y):
            h = row * theta
            theta = theta - alpha * (h - target) * row
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: "Each step starts from the original theta instead of the running copy."
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        w = theta.copy()
        for i in range(X.shape[0]):
            err = np.dot(X[i], w) - y[i]
            w = theta - alpha * err * X[i]
        return w
- exercise: stochastic_descent
  function: sgd_epoch
  bug: "The loop over the parameters starts at 1, so the intercept is never updated."
  line: 9
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        t = theta.copy()
        m, n = X.shape
        for i in range(m):
            error = X[i] @ t - y[i]
            for j in range(1, n):
                t[j] -= alpha * error * X[i, j]
        return t
- exercise: stochastic_descent
  function: sgd_epoch
  bug: "The hand-kept counter is never raised, so every row is compared with the first target."
  line: null
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        i = 0
        for example in X:
            error = example @ theta - y[i]
            theta = theta - alpha * error * example
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: "The row is scaled in place to make the step, which overwrites the caller's X."
  line: 13
  code: |
    import numpy as np


    def sgd_epoch(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float) -> np.ndarray:
        """Return theta, shape (n,), after one step for each row of X, from the first row to the last.

        A step subtracts alpha times the example's error times its row, from all entries at once, with no
        division by m. The next row's error is computed from the updated theta.
        """
        for i in range(len(X)):
            step = X[i]
            error = step @ theta - y[i]
            step *= alpha * error
            theta = theta - step
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: "It divides each step by m, and also updates the caller's theta in place."
  line: null
  code: |
    import numpy as np


    def sgd_epoch(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float) -> np.ndarray:
        m = len(y)
        for i in range(m):
            gradient = (X[i] @ theta - y[i]) * X[i] / m
            theta -= alpha * gradient
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "The batch ends at batch_size instead of start + batch_size, so later batches are empty."
  line: 8
  code: |
    import numpy as np


    def minibatch_epoch(
        X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, batch_size: int
    ) -> np.ndarray:
        for start in range(0, len(y), batch_size):
            end = batch_size
            Xb, yb = X[start:end], y[start:end]
            theta = theta - alpha * Xb.T @ (Xb @ theta - yb) / len(yb)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "The number of batches is one too many when batch_size divides m, and the empty batch gives NaN."
  line: 7
  code: |
    import numpy as np


    def minibatch_epoch(
        X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, batch_size: int
    ) -> np.ndarray:
        n_batches = len(X) // batch_size + 1
        for b in range(n_batches):
            rows = X[b * batch_size:(b + 1) * batch_size]
            targets = y[b * batch_size:(b + 1) * batch_size]
            grad = rows.T @ (rows @ theta - targets) / len(rows)
            theta = theta - alpha * grad
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "np.array_split makes batches of nearly equal size instead of full batches and a remainder."
  line: 14
  code: |
    import numpy as np


    def minibatch_epoch(
        X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, batch_size: int
    ) -> np.ndarray:
        """Return theta, shape (n,), after one step for each batch of rows, from the first batch to the last.

        The batches are the first batch_size rows (batch_size >= 1), then the next batch_size, and so on. The
        last holds whatever rows remain, so a batch_size of m or more makes one batch. A step subtracts alpha
        times the mean, over the rows that are in the batch, of the error times the row.
        """
        count = int(np.ceil(len(y) / batch_size))
        for idx in np.array_split(np.arange(len(y)), count):
            errors = X[idx] @ theta - y[idx]
            theta = theta - alpha * (errors @ X[idx]) / len(idx)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "The gradient total is not reset between batches."
  line: null
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = len(y)
        total = np.zeros(len(theta))
        for first in range(0, m, batch_size):
            last = min(first + batch_size, m)
            for i in range(first, last):
                total = total + (X[i] @ theta - y[i]) * X[i]
            theta = theta - alpha * total / (last - first)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "The next batch starts at end + 1, so one row is skipped between batches."
  line: 13
  code: |
    import numpy as np


    def minibatch_epoch(
        X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, batch_size: int
    ) -> np.ndarray:
        start = 0
        while start < len(y):
            end = start + batch_size
            A = X[start:end]
            e = A @ theta - y[start:end]
            theta = theta - alpha * A.T @ e / len(e)
            start = end + 1
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: "The gradient multiplies the mean error by the mean row instead of taking the mean of the products."
  line: 11
  code: |
    import numpy as np


    def minibatch_epoch(
        X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, batch_size: int
    ) -> np.ndarray:
        for k in range(0, X.shape[0], batch_size):
            X_batch = X[k:k + batch_size]
            y_batch = y[k:k + batch_size]
            errors = X_batch @ theta - y_batch
            gradient = errors.mean() * X_batch.mean(axis=0)
            theta = theta - alpha * gradient
        return theta
- exercise: normal_equation
  function: add_intercept
  bug: "np.insert has no axis, so the table is flattened and gets a single 1."
  line: 5
  code: |
    import numpy as np


    def add_intercept(X):
        design = np.insert(X, 0, 1.0)
        return design
- exercise: normal_equation
  function: add_intercept
  bug: "The block of ones has the shape of X, so n columns of ones are added."
  line: 9
  code: |
    import numpy as np


    def add_intercept(X: np.ndarray) -> np.ndarray:
        """Return the design matrix, shape (m, n + 1), for raw features X of shape (m, n).

        Its first column is all ones, and the columns of X follow in order, whatever they hold.
        """
        ones = np.ones_like(X)
        return np.hstack((ones, X))
- exercise: normal_equation
  function: add_intercept
  bug: "Adding a list to a numpy row adds 1 to each entry instead of putting a 1 in front."
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        rows = []
        for row in X:
            rows.append([1.0] + row)
        return np.array(rows)
- exercise: normal_equation
  function: add_intercept
  bug: "The new table is made of integers, so the features are cut to whole numbers."
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        m, n = X.shape
        D = np.full((m, n + 1), 1)
        D[:, 1:] = X
        return D
- exercise: normal_equation
  function: normal_equation
  bug: "The power -1 inverts each entry, not the matrix."
  line: 6
  code: |
    import numpy as np


    def normal_equation(X: np.ndarray, y: np.ndarray) -> np.ndarray:
        A = X.T @ X
        A_inv = A ** -1
        return A_inv @ X.T @ y
- exercise: normal_equation
  function: normal_equation
  bug: "The matrix is inverted and then also passed to solve, which undoes the inverse."
  line: 5
  code: |
    import numpy as np


    def normal_equation(X: np.ndarray, y: np.ndarray) -> np.ndarray:
        left = np.linalg.inv(X.T @ X)
        right = X.T @ y
        theta = np.linalg.solve(left, right)
        return theta
- exercise: normal_equation
  function: normal_equation
  bug: "It returns the whole tuple from lstsq instead of its first item."
  line: 5
  code: |
    import numpy as np


    def normal_equation(X, y):
        theta = np.linalg.lstsq(X, y, rcond=None)
        return theta
- exercise: normal_equation
  function: normal_equation
  bug: "Only the left side of the equation is divided by m, so theta is m times too large."
  line: null
  code: |
    import numpy as np


    def normal_equation(X: np.ndarray, y: np.ndarray) -> np.ndarray:
        m = len(y)
        A = X.T @ X / m
        b = X.T @ y
        return np.linalg.solve(A, b)
- exercise: normal_equation
  function: standardize
  bug: "An array of standard deviations is tested with a plain if."
  line: 7
  code: |
    import numpy as np


    def standardize(X: np.ndarray) -> np.ndarray:
        mu = np.mean(X, axis=0)
        s = np.std(X, axis=0)
        if s == 0:
            return np.zeros(X.shape)
        return (X - mu) / s
- exercise: normal_equation
  function: standardize
  bug: "A constant column ends the loop with break, so all later columns stay zero."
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
  bug: "The guard uses == instead of =, so a constant column is still divided by 0."
  line: 7
  code: |
    import numpy as np


    def standardize(X: np.ndarray) -> np.ndarray:
        centred = X - X.mean(axis=0)
        sd = X.std(axis=0)
        sd[np.ptp(X, axis=0) == 0] == 1
        return centred / sd
- exercise: normal_equation
  function: standardize
  bug: "It divides by the variance, and has no guard for a constant column."
  line: null
  code: |
    import numpy as np


    def standardize(X: np.ndarray) -> np.ndarray:
        m = len(X)
        mean = X.sum(axis=0) / m
        spread = ((X - mean) ** 2).sum(axis=0) / m
        Z = (X - mean) / spread
        return Z
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: "Sigma is inside the square root without being squared."
  line: 7
  code: |
    import numpy as np


    def gaussian_log_likelihood(X: np.ndarray, y: np.ndarray, theta: np.ndarray, sigma: float) -> float:
        m = len(y)
        r = y - X @ theta
        constant = -m * np.log(np.sqrt(2 * np.pi * sigma))
        return constant - np.sum(r ** 2) / (2 * sigma ** 2)
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: "The constant, already multiplied by m, is added once for each example."
  line: 10
  code: |
    import math

    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = X.shape[0]
        total = 0.0
        for i in range(m):
            total -= m * math.log(math.sqrt(2 * math.pi) * sigma)
            total -= (y[i] - X[i] @ theta) ** 2 / (2 * sigma ** 2)
        return total
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: "The 2 is squared together with sigma."
  line: 7
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        errors = X @ theta - y
        first = -len(y) * np.log(np.sqrt(2 * np.pi) * sigma)
        second = errors @ errors / (2 * sigma) ** 2
        return first - second
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: "The running total starts at 1, as for a product, although logs are added."
  line: 5
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        ll = 1
        for row, target in zip(X, y):
            z = (target - row @ theta) / sigma
            ll += -0.5 * np.log(2 * np.pi) - np.log(sigma) - 0.5 * z ** 2
        return ll
- exercise: model_fit
  function: polynomial_features
  bug: "Base and exponent are swapped."
  line: 7
  code: |
    import numpy as np


    def polynomial_features(x: np.ndarray, degree: int) -> np.ndarray:
        X = np.zeros((len(x), degree + 1))
        for j in range(degree + 1):
            X[:, j] = j ** x
        return X
- exercise: model_fit
  function: polynomial_features
  bug: "reshape is used instead of a transpose, so the powers are scrambled."
  line: 10
  code: |
    import numpy as np


    def polynomial_features(x: np.ndarray, degree: int) -> np.ndarray:
        """Return the powers of x, shape (m,), as an array of shape (m, degree + 1).

        Column j holds x to the power j, so column 0 is all ones. The degree may be 0.
        """
        powers = np.array([x ** p for p in range(degree + 1)])
        return powers.reshape(len(x), degree + 1)
- exercise: model_fit
  function: polynomial_features
  bug: "The same array is multiplied in place and appended again, so every column holds the highest power."
  line: 8
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        col = np.ones(len(x))
        columns = [col]
        for _ in range(degree):
            col *= x
            columns.append(col)
        return np.column_stack(columns)
- exercise: model_fit
  function: polynomial_features
  bug: "It always starts with the columns 1 and x, so degree 0 gives two columns."
  line: 5
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        cols = [np.ones(len(x)), x]
        for d in range(2, degree + 1):
            cols.append(x ** d)
        return np.array(cols).T
- exercise: model_fit
  function: fit_polynomial
  bug: "The right side uses the raw x instead of the feature matrix."
  line: 11
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        A = X.T @ X
        b = x.T @ y
        return np.linalg.solve(A, b)
- exercise: model_fit
  function: fit_polynomial
  bug: "The coefficients are sorted by value instead of being reversed."
  line: 11
  code: |
    import numpy as np


    def fit_polynomial(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
        """Return theta, shape (degree + 1,), for the polynomial with the least squared error on x and y.

        x and y have shape (m,), and x holds at least degree + 1 different values.
        theta[j] multiplies x to the power j, so the constant term comes first.
        """
        coefficients = np.polyfit(x, y, degree)
        theta = np.sort(coefficients)
        return theta
- exercise: model_fit
  function: fit_polynomial
  bug: "It uses a thousand steps of gradient descent, which do not reach the least-squares fit."
  line: null
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        theta = np.zeros(degree + 1)
        for _ in range(1000):
            theta = theta - 0.01 * X.T @ (X @ theta - y) / len(y)
        return theta
- exercise: model_fit
  function: polynomial_cost
  bug: "The power applies to theta[j] times x instead of to x alone."
  line: 7
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        h = np.zeros(len(x))
        for j in range(len(theta)):
            h = h + (theta[j] * x) ** j
        return np.mean((h - y) ** 2) / 2
- exercise: model_fit
  function: polynomial_cost
  bug: "It fits a new theta to the data instead of scoring the one it was given."
  line: 15
  code: |
    import numpy as np


    def polynomial_features(x: np.ndarray, degree: int) -> np.ndarray:
        return np.column_stack([x**j for j in range(degree + 1)])


    def fit_polynomial(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        degree = len(theta) - 1
        theta = fit_polynomial(x, y, degree)
        errors = polynomial_features(x, degree) @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))
- exercise: model_fit
  function: polynomial_cost
  bug: "The bracket is misplaced, so 1 is subtracted from theta and the degree is one too high."
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x: np.ndarray, degree: int) -> np.ndarray:
        return np.column_stack([x**j for j in range(degree + 1)])


    def polynomial_cost(x: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        d = len(theta - 1)
        predictions = polynomial_features(x, d) @ theta
        return np.sum((predictions - y) ** 2) / (2 * len(x))
- exercise: model_fit
  function: choose_degree
  bug: "The best cost is never updated, so the last degree always wins."
  line: null
  code: |
    import numpy as np


    def polynomial_features(x: np.ndarray, degree: int) -> np.ndarray:
        return np.column_stack([x**j for j in range(degree + 1)])


    def fit_polynomial(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return float(errors @ errors / (2 * len(y)))


    def choose_degree(
        x_train: np.ndarray, y_train: np.ndarray, x_val: np.ndarray, y_val: np.ndarray, degrees: list[int]
    ) -> int:
        """Return the member of `degrees` whose fit to the training set has the lowest validation cost.

        Try every member. The list is in increasing order, and may skip numbers.
        If several share the lowest cost, return the smallest of them.
        The two sets may differ in size. The training set is large enough for every degree listed.
        """
        best_cost = float("inf")
        best = degrees[0]
        for d in degrees:
            theta = fit_polynomial(x_train, y_train, d)
            cost = polynomial_cost(x_val, y_val, theta)
            if cost < best_cost:
                best = d
        return best
- exercise: model_fit
  function: choose_degree
  bug: "min of the dictionary gives the smallest key, not the key with the smallest cost."
  line: 31
  code: |
    import numpy as np


    def polynomial_features(x: np.ndarray, degree: int) -> np.ndarray:
        return np.column_stack([x**j for j in range(degree + 1)])


    def fit_polynomial(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return float(errors @ errors / (2 * len(y)))


    def choose_degree(
        x_train: np.ndarray, y_train: np.ndarray, x_val: np.ndarray, y_val: np.ndarray, degrees: list[int]
    ) -> int:
        """Return the member of `degrees` whose fit to the training set has the lowest validation cost.

        Try every member. The list is in increasing order, and may skip numbers.
        If several share the lowest cost, return the smallest of them.
        The two sets may differ in size. The training set is large enough for every degree listed.
        """
        scores = {}
        for degree in degrees:
            fit = fit_polynomial(x_train, y_train, degree)
            scores[degree] = polynomial_cost(x_val, y_val, fit)
        return min(scores)
- exercise: model_fit
  function: choose_degree
  bug: "The lowest cost starts at 0, so no degree ever beats it."
  line: 19
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return float(errors @ errors / (2 * len(y)))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        lowest = 0
        winner = degrees[0]
        for d in degrees:
            J = polynomial_cost(x_val, y_val, fit_polynomial(x_train, y_train, d))
            if J < lowest:
                lowest, winner = J, d
        return winner
- exercise: model_fit
  function: choose_degree
  bug: "It scores on the training set, and returns the position in the list instead of the degree."
  line: null
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return float(errors @ errors / (2 * len(y)))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        costs = []
        for d in degrees:
            theta = fit_polynomial(x_train, y_train, d)
            costs.append(polynomial_cost(x_train, y_train, theta))
        return costs.index(min(costs))
- exercise: model_fit
  function: learning_curve
  bug: "The training arrays are overwritten by their slices, so they never grow past the first size."
  line: 21
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x, y, theta):
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return float(errors @ errors / (2 * len(y)))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        train, val = [], []
        for s in sizes:
            x_train, y_train = x_train[:s], y_train[:s]
            theta = fit_polynomial(x_train, y_train, degree)
            train.append(polynomial_cost(x_train, y_train, theta))
            val.append(polynomial_cost(x_val, y_val, theta))
        return np.array(train), np.array(val)
- exercise: model_fit
  function: learning_curve
  bug: "Both names refer to one array, so the validation costs overwrite the training costs."
  line: 32
  code: |
    import numpy as np


    def polynomial_features(x: np.ndarray, degree: int) -> np.ndarray:
        return np.column_stack([x**j for j in range(degree + 1)])


    def fit_polynomial(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return float(errors @ errors / (2 * len(y)))


    def learning_curve(
        x_train: np.ndarray,
        y_train: np.ndarray,
        x_val: np.ndarray,
        y_val: np.ndarray,
        degree: int,
        sizes: list[int],
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return (train_costs, val_costs), each of shape (len(sizes),), in the order of `sizes`.

        For each size s, fit a polynomial of the given degree to the first s training examples. Its training
        cost is measured on those s examples, and its validation cost on the whole validation set.
        Every s is large enough for the degree, and no larger than the training set.
        """
        train_costs = val_costs = np.zeros(len(sizes))
        for i, s in enumerate(sizes):
            xs, ys = x_train[:s], y_train[:s]
            theta = fit_polynomial(xs, ys, degree)
            train_costs[i] = polynomial_cost(xs, ys, theta)
            val_costs[i] = polynomial_cost(x_val, y_val, theta)
        return train_costs, val_costs
- exercise: model_fit
  function: learning_curve
  bug: "The results are stored at the index s, the size, instead of at its position in sizes."
  line: 30
  code: |
    import numpy as np


    def polynomial_features(x: np.ndarray, degree: int) -> np.ndarray:
        return np.column_stack([x**j for j in range(degree + 1)])


    def fit_polynomial(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
        X = polynomial_features(x, degree)
        return np.linalg.solve(X.T @ X, X.T @ y)


    def polynomial_cost(x: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        errors = polynomial_features(x, len(theta) - 1) @ theta - y
        return float(errors @ errors / (2 * len(y)))


    def learning_curve(
        x_train: np.ndarray,
        y_train: np.ndarray,
        x_val: np.ndarray,
        y_val: np.ndarray,
        degree: int,
        sizes: list[int],
    ) -> tuple[np.ndarray, np.ndarray]:
        J_train = np.zeros(len(sizes))
        J_val = np.zeros(len(sizes))
        for s in sizes:
            t = fit_polynomial(x_train[:s], y_train[:s], degree)
            J_train[s], J_val[s] = polynomial_cost(x_train[:s], y_train[:s], t), polynomial_cost(x_val, y_val, t)
        return J_train, J_val
- exercise: locally_weighted
  function: lwr_weights
  bug: "The division by 2 tau squared is outside the exponential."
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        w = np.exp(-d) / (2 * tau ** 2)
        return w
- exercise: locally_weighted
  function: lwr_weights
  bug: "The minus sign is inside the square, so it is lost and far rows get huge weights."
  line: 8
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        weights = []
        for row in X:
            dist = np.linalg.norm(row - x)
            weights.append(np.exp((-dist) ** 2 / (2 * tau ** 2)))
        return np.array(weights)
- exercise: locally_weighted
  function: lwr_weights
  bug: "The column of ones is dropped from X but not from the query."
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        features = X[:, 1:]
        diff = features - x
        d2 = (diff ** 2).sum(axis=1)
        return np.exp(-d2 / (2 * tau * tau))
- exercise: locally_weighted
  function: lwr_weights
  bug: "Tau is squared with ^, which fails for a float."
  line: 11
  code: |
    import numpy as np


    def lwr_weights(X: np.ndarray, x: np.ndarray, tau: float) -> np.ndarray:
        """Return the weight of each row of X for the query x, as a vector of shape (m,).

        A row's weight is exp(-d / (2 tau^2)), where d is its squared Euclidean distance from x.
        The weights are not scaled to add up to 1.
        """
        sq = np.sum(np.square(X - x), axis=1)
        bottom = 2 * (tau ^ 2)
        return np.exp(-sq / bottom)
- exercise: locally_weighted
  function: lwr_weights
  bug: "The loop variable x hides the query, so every distance is 0 and every weight is 1."
  line: 8
  code: |
    import math

    import numpy as np


    def lwr_weights(X, x, tau):
        w = np.zeros(len(X))
        for i, x in enumerate(X):
            gap = X[i] - x
            w[i] = math.exp(-(gap @ gap) / (2 * tau ** 2))
        return w
- exercise: locally_weighted
  function: lwr_weights
  bug: "The differences are added before squaring, and tau is not squared."
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        total = np.sum(X - x, axis=1)
        d = total ** 2
        scale = 2 * tau
        return np.exp(-d / scale)
- exercise: locally_weighted
  function: lwr_predict
  bug: "The matrix is multiplied entry by entry with * where @ was needed."
  line: 18
  code: |
    import numpy as np


    def lwr_weights(X: np.ndarray, x: np.ndarray, tau: float) -> np.ndarray:
        squared_distances = np.sum((X - x) ** 2, axis=1)
        return np.exp(-squared_distances / (2 * tau**2))


    def lwr_predict(X: np.ndarray, y: np.ndarray, x: np.ndarray, tau: float) -> float:
        """Return the prediction at the query x, one number.

        Use the theta that minimises the sum of each example's weight times its squared error, with the
        weights of lwr_weights. Enough examples lie near x for that theta to be unique.
        """
        W = np.diag(lwr_weights(X, x, tau))
        A = X.T @ W @ X
        b = X.T @ W @ y
        theta = np.linalg.inv(A) * b
        return np.sum(theta @ x)
- exercise: locally_weighted
  function: lwr_predict
  bug: "The loop reuses the name x, so the prediction is made at the last training row."
  line: 14
  code: |
    import numpy as np


    def lwr_weights(X: np.ndarray, x: np.ndarray, tau: float) -> np.ndarray:
        squared_distances = np.sum((X - x) ** 2, axis=1)
        return np.exp(-squared_distances / (2 * tau**2))


    def lwr_predict(X: np.ndarray, y: np.ndarray, x: np.ndarray, tau: float) -> float:
        w = lwr_weights(X, x, tau)
        n = X.shape[1]
        A = np.zeros((n, n))
        b = np.zeros(n)
        for x, target, weight in zip(X, y, w):
            A += weight * np.outer(x, x)
            b += weight * target * x
        theta = np.linalg.solve(A, b)
        return theta @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: "The weights are multiplied by the identity with @, which leaves a vector and not a diagonal matrix."
  line: 11
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        squared_distances = np.sum((X - x) ** 2, axis=1)
        return np.exp(-squared_distances / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        weights = lwr_weights(X, x, tau)
        W = np.eye(len(y)) @ weights
        theta = np.linalg.solve(X.T @ W @ X, X.T @ W @ y)
        return float(x @ theta)
- exercise: locally_weighted
  function: lwr_predict
  bug: "The prediction uses only the intercept and the first feature."
  line: 13
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        squared_distances = np.sum((X - x) ** 2, axis=1)
        return np.exp(-squared_distances / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        XtW = X.T * w
        theta = np.linalg.solve(XtW @ X, XtW @ y)
        return theta[0] + theta[1] * x[1]
- exercise: locally_weighted
  function: lwr_predict
  bug: "The bandwidth is not passed on to lwr_weights."
  line: 15
  code: |
    import numpy as np


    def lwr_weights(X: np.ndarray, x: np.ndarray, tau: float) -> np.ndarray:
        squared_distances = np.sum((X - x) ** 2, axis=1)
        return np.exp(-squared_distances / (2 * tau**2))


    def lwr_predict(X: np.ndarray, y: np.ndarray, x: np.ndarray, tau: float) -> float:
        """Return the prediction at the query x, one number.

        Use the theta that minimises the sum of each example's weight times its squared error, with the
        weights of lwr_weights. Enough examples lie near x for that theta to be unique.
        """
        W = np.diag(lwr_weights(X, x))
        left = X.T @ W @ X
        right = X.T @ W @ y
        return np.dot(np.linalg.solve(left, right), x)
- exercise: logistic_regression
  function: sigmoid
  bug: "The minus sign is outside the exponential."
  line: 5
  code: |
    import numpy as np


    def sigmoid(z: float | np.ndarray) -> float | np.ndarray:
        denominator = 1 + -np.exp(z)
        return 1 / denominator
- exercise: logistic_regression
  function: sigmoid
  bug: "It branches on z with a plain if, which fails for an array."
  line: 5
  code: |
    import numpy as np


    def sigmoid(z):
        if z >= 0:
            return 1 / (1 + np.exp(-z))
        return np.exp(z) / (1 + np.exp(z))
- exercise: logistic_regression
  function: sigmoid
  bug: "e is typed as 2.72, which is not accurate enough."
  line: 9
  code: |
    import numpy as np


    def sigmoid(z: float | np.ndarray) -> float | np.ndarray:
        """Return g(z) = 1 / (1 + e^(-z)).

        For a number, return a number. For an array of any shape, return g of each entry, in the same shape.
        """
        e = 2.72
        return 1 / (1 + e ** (-z))
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: "It takes the sigmoid of 1 - z instead of 1 minus the sigmoid."
  line: 9
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def sigmoid_derivative(z):
        return sigmoid(z) * sigmoid(1 - z)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: "Only the exponential is squared, not the whole denominator."
  line: 10
  code: |
    import numpy as np


    def sigmoid_derivative(z: float | np.ndarray) -> float | np.ndarray:
        """Return g'(z), the slope of the sigmoid at z, for a number or for each entry of an array of any shape.

        z is the sigmoid's input, not its output.
        """
        top = np.exp(-z)
        bottom = 1 + np.exp(-z) ** 2
        return top / bottom
- exercise: logistic_regression
  function: log_likelihood
  bug: "It uses 1 - log(h) instead of log(1 - h)."
  line: 15
  code: |
    import numpy as np


    def sigmoid(z: float | np.ndarray) -> float | np.ndarray:
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        """Return one number: the sum over the examples of log(h) where y is 1 and log(1 - h) where y is 0.

        Use the natural logarithm. It is a sum and not a mean, and it is never positive.
        """
        h = sigmoid(X @ theta)
        ones_part = y * np.log(h)
        zeros_part = (1 - y) * (1 - np.log(h))
        return np.sum(ones_part + zeros_part)
- exercise: logistic_regression
  function: log_likelihood
  bug: "It chooses the term by the predicted class instead of by the label."
  line: 12
  code: |
    import numpy as np


    def sigmoid(z: float | np.ndarray) -> float | np.ndarray:
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        total = 0.0
        for i in range(len(y)):
            p = sigmoid(X[i] @ theta)
            if p >= 0.5:
                total += np.log(p)
            else:
                total += np.log(1 - p)
        return total
- exercise: logistic_regression
  function: log_likelihood
  bug: "The second term is on a line of its own, so it is never added."
  line: 15
  code: |
    import numpy as np


    def sigmoid(z: float | np.ndarray) -> float | np.ndarray:
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        """Return one number: the sum over the examples of log(h) where y is 1 and log(1 - h) where y is 0.

        Use the natural logarithm. It is a sum and not a mean, and it is never positive.
        """
        h = sigmoid(np.dot(X, theta))
        ll = np.sum(y * np.log(h))
        + np.sum((1 - y) * np.log(1 - h))
        return ll
- exercise: logistic_regression
  function: log_likelihood
  bug: "It takes the log of the sum of the probabilities instead of the sum of their logs."
  line: 11
  code: |
    import numpy as np


    def sigmoid(z: float | np.ndarray) -> float | np.ndarray:
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        h = sigmoid(X @ theta)
        p_true = h ** y * (1 - h) ** (1 - y)
        return np.log(np.sum(p_true))
- exercise: logistic_regression
  function: logistic_cost
  bug: "The minus sign covers only the first of the two terms."
  line: 10
  code: |
    import numpy as np


    def sigmoid(z: float | np.ndarray) -> float | np.ndarray:
        return 1 / (1 + np.exp(-z))


    def logistic_cost(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        h = sigmoid(X @ theta)
        losses = -y * np.log(h) + (1 - y) * np.log(1 - h)
        return losses.mean()
- exercise: logistic_regression
  function: logistic_cost
  bug: "It divides by the number of parameters, and leaves out the minus sign."
  line: null
  code: |
    import numpy as np


    def sigmoid(z: float | np.ndarray) -> float | np.ndarray:
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        h = sigmoid(X @ theta)
        return float(np.sum(y * np.log(h) + (1 - y) * np.log(1 - h)))


    def logistic_cost(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
        """Return J(theta), one number: minus the log-likelihood, divided by m."""
        m = len(theta)
        ll = log_likelihood(X, y, theta)
        return ll / m
- exercise: logistic_regression
  function: logistic_gradient
  bug: "The label is subtracted inside the sigmoid."
  line: 14
  code: |
    import numpy as np


    def sigmoid(z: float | np.ndarray) -> float | np.ndarray:
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> np.ndarray:
        """Return the gradient of the cost J (not of the log-likelihood) at theta, shape (n,).

        Entry j is the mean, over all examples, of (h - y) times the example's entry j.
        """
        m = len(y)
        error = sigmoid(X @ theta - y)
        return X.T @ error / m
- exercise: logistic_regression
  function: logistic_gradient
  bug: "The errors use the predicted classes instead of the probabilities."
  line: 13
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def classify(X, theta):
        return np.where(sigmoid(X @ theta) >= 0.5, 1, 0)


    def logistic_gradient(X, y, theta):
        h = classify(X, theta)
        return (h - y) @ X / len(y)
- exercise: logistic_regression
  function: logistic_gradient
  bug: "Each example overwrites the entry instead of adding to it."
  line: 14
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        m, n = X.shape
        grad = np.zeros(n)
        for i in range(m):
            h = sigmoid(np.dot(theta, X[i]))
            for j in range(n):
                grad[j] = (h - y[i]) * X[i, j]
        return grad / m
- exercise: logistic_regression
  function: fit_logistic
  bug: "The gradient is already a mean, but it is divided by m again."
  line: 22
  code: |
    import numpy as np


    def sigmoid(z: float | np.ndarray) -> float | np.ndarray:
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> np.ndarray:
        m = len(y)
        return X.T @ (sigmoid(X @ theta) - y) / m


    def fit_logistic(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, steps: int) -> np.ndarray:
        """Take exactly `steps` (at least 1) steps of gradient descent on J from the given theta.

        Each step subtracts alpha times the gradient at the current theta, from all entries at once.
        Return only the final theta, shape (n,).
        """
        m = X.shape[0]
        for step in range(steps):
            g = logistic_gradient(X, y, theta)
            theta = theta - (alpha / m) * g
        return theta
- exercise: logistic_regression
  function: fit_logistic
  bug: "The gradient is always taken at the starting theta instead of at the running copy."
  line: 16
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        m = len(y)
        return X.T @ (sigmoid(X @ theta) - y) / m


    def fit_logistic(X, y, theta, alpha, steps):
        params = np.copy(theta)
        for _ in range(steps):
            slope = logistic_gradient(X, y, theta)
            params -= alpha * slope
        return params
- exercise: logistic_regression
  function: fit_logistic
  bug: "It ignores the given start, and takes one step too few."
  line: null
  code: |
    import numpy as np


    def sigmoid(z: float | np.ndarray) -> float | np.ndarray:
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> np.ndarray:
        m = len(y)
        return X.T @ (sigmoid(X @ theta) - y) / m


    def fit_logistic(X: np.ndarray, y: np.ndarray, theta: np.ndarray, alpha: float, steps: int) -> np.ndarray:
        """Take exactly `steps` (at least 1) steps of gradient descent on J from the given theta.

        Each step subtracts alpha times the gradient at the current theta, from all entries at once.
        Return only the final theta, shape (n,).
        """
        theta = np.zeros(X.shape[1])
        for i in range(1, steps):
            theta = theta - alpha * logistic_gradient(X, y, theta)
        return theta
- exercise: logistic_regression
  function: classify
  bug: "The scores are overwritten in two passes, and the zeros of the first pass become ones in the second."
  line: null
  code: |
    import numpy as np


    def classify(X: np.ndarray, theta: np.ndarray) -> np.ndarray:
        z = X @ theta
        z[z < 0] = 0
        z[z >= 0] = 1
        return z
- exercise: logistic_regression
  function: classify
  bug: "astype(int) cuts every probability down to 0 instead of comparing it with 0.5."
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def classify(X, theta):
        probabilities = sigmoid(X @ theta)
        return probabilities.astype(int)
- exercise: perceptron
  function: Perceptron
  bug: "predict uses np.sign and maps it to 0 and 1, so a score of exactly 0 gives 0.5."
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
            return (np.sign(scores) + 1) / 2

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for x, label in zip(X, y):
                    h = 1 if self.theta @ x >= 0 else 0
                    self.theta = self.theta + self.alpha * (label - h) * x
            return self
- exercise: perceptron
  function: Perceptron
  bug: "predict uses the bare name theta instead of self.theta."
  line: 13
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            labels = []
            for row in X:
                score = np.dot(row, theta)
                labels.append(1 if score >= 0 else 0)
            return np.array(labels)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for x, label in zip(X, y):
                    h = 1 if self.theta @ x >= 0 else 0
                    self.theta = self.theta + self.alpha * (label - h) * x
            return self
- exercise: perceptron
  function: Perceptron
  bug: "predict adds up the whole table without an axis, so it gives one answer for all the rows."
  line: 11
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            score = np.sum(X * self.theta)
            return np.where(score >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for x, label in zip(X, y):
                    h = 1 if self.theta @ x >= 0 else 0
                    self.theta = self.theta + self.alpha * (label - h) * x
            return self
- exercise: perceptron
  function: Perceptron
  bug: "fit updates a local theta but predicts with self.theta, which stays at the start until the end."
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
                self.theta = np.zeros(X.shape[1])
            theta = self.theta.copy()
            for epoch in range(self.epochs):
                for i in range(len(y)):
                    h = self.predict(X[i:i + 1])[0]
                    theta = theta + self.alpha * (y[i] - h) * X[i]
            self.theta = theta
            return self
- exercise: perceptron
  function: Perceptron
  bug: "fit tests the starting theta with == None, which fails for an array."
  line: 14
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
            if self.theta == None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for row, label in zip(X, y):
                    guess = int(row @ self.theta >= 0)
                    self.theta = self.theta + self.alpha * (label - guess) * row
            return self
- exercise: perceptron
  function: Perceptron
  bug: "A correct example ends the epoch with break instead of being skipped with continue."
  line: 21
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
            for _ in range(self.epochs):
                for i in range(m):
                    pred = 1 if X[i] @ self.theta >= 0 else 0
                    if pred == y[i]:
                        break
                    self.theta += self.alpha * (y[i] - pred) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: "The training loop is indented under the if, so nothing is learned when a starting theta is given."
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
                for e in range(self.epochs):
                    for x, target in zip(X, y):
                        h = 1 if np.dot(self.theta, x) >= 0 else 0
                        self.theta = self.theta + self.alpha * (target - h) * x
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
            return np.where(X @ self.theta >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(len(X[0]))
            i = 0
            for epoch in range(self.epochs):
                while i < len(X):
                    h = 1 if X[i] @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (y[i] - h) * X[i]
                    i += 1
            return self
- exercise: perceptron
  function: Perceptron
  bug: "The rate is left out of the branch that subtracts."
  line: 22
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
            for _ in range(self.epochs):
                for k in range(len(y)):
                    score = self.theta @ X[k]
                    if y[k] == 1 and score < 0:
                        self.theta = self.theta + self.alpha * X[k]
                    elif y[k] == 0 and score >= 0:
                        self.theta = self.theta - X[k]
            return self
- exercise: perceptron
  function: Perceptron
  bug: "The prediction is recomputed for each parameter, so the update is not simultaneous."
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
            for _ in range(self.epochs):
                for i in range(m):
                    for j in range(n):
                        h = 1 if X[i] @ self.theta >= 0 else 0
                        self.theta[j] += self.alpha * (y[i] - h) * X[i, j]
            return self
- exercise: perceptron
  function: Perceptron
  bug: "fit returns the class instead of self."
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
            w = np.zeros(X.shape[1]) if self.theta is None else self.theta.copy()
            for _ in range(self.epochs):
                for features, label in zip(X, y):
                    w = w + self.alpha * (label - (features @ w >= 0)) * features
            self.theta = w
            return Perceptron
- exercise: tumour_classifier
  function: fit_predict
  bug: "The class means have no axis, so each centroid is one number and reversed columns defeat it."
  line: 5
  code: |
    import numpy as np


    def fit_predict(X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray) -> np.ndarray:
        mu0, mu1 = X_train[y_train == 0].mean(), X_train[y_train == 1].mean()
        d0 = np.sum((X_test - mu0) ** 2, axis=1)
        d1 = np.sum((X_test - mu1) ** 2, axis=1)
        return np.where(d1 < d0, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: "The neighbours are taken from the far end of the sorted distances."
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray) -> np.ndarray:
        k = 5
        answers = []
        for row in X_test:
            dist = np.sum((X_train - row) ** 2, axis=1)
            nearest = np.argsort(dist)[-k:]
            answers.append(1 if y_train[nearest].mean() > 0.5 else 0)
        return np.array(answers)
- exercise: tumour_classifier
  function: fit_predict
  bug: "The distances are sorted before argsort, so the first training rows always vote."
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray) -> np.ndarray:
        out = np.zeros(len(X_test))
        for i in range(len(X_test)):
            distances = np.linalg.norm(X_train - X_test[i], axis=1)
            distances.sort()
            votes = y_train[np.argsort(distances)[:7]]
            out[i] = votes.sum() > 3
        return out
- exercise: tumour_classifier
  function: fit_predict
  bug: "np.bincount is given float labels, which it refuses."
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        predictions = []
        for x in X_test:
            order = np.argsort(((X_train - x) ** 2).sum(axis=1))
            counts = np.bincount(y_train[order[:5]])
            predictions.append(np.argmax(counts))
        return np.array(predictions)
- exercise: tumour_classifier
  function: fit_predict
  bug: "The mean and deviation for the test rows are taken from the already standardized training rows, so the test rows stay raw."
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
        for _ in range(300):
            theta = theta - 0.3 * A.T @ (sigmoid(A @ theta) - y_train) / len(A)
        return (B @ theta >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: "The column of ones goes first in the training rows but last in the test rows."
  line: 20
  code: |
    import numpy as np


    def fit_predict(X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray) -> np.ndarray:
        """Learn from the training rows, and predict a class, 0 or 1, for each test row: shape (m_test,).

            X_train  shape (m, n), raw scores of about 1 to 10; there is no column of ones
            y_train  shape (m,), the labels: floats, each 0 or 1; both occur
            X_test   shape (m_test, n), with the same columns as X_train; its rows may all be of one class

        Learn everything from the arguments. Which column is which, whether a high score is the bad sign, and
        which label means malignant can all differ from one call to the next. The marked calls have about 510
        training rows, up to 180 test rows and n = 9; the plots and hints use other sizes.

        Use numpy and the standard library, read no files, and take no more than about a second a call.
        Do not change the arrays that you are given.
        """
        mean, std = X_train.mean(axis=0), X_train.std(axis=0)
        train = np.c_[np.ones(len(X_train)), (X_train - mean) / std]
        test = np.c_[(X_test - mean) / std, np.ones(len(X_test))]
        w = np.zeros(train.shape[1])
        for _ in range(200):
            h = 1 / (1 + np.exp(-train @ w))
            w -= 0.5 * train.T @ (h - y_train) / len(train)
        return np.where(test @ w >= 0, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: "The probability is compared with 0, so every tumour gets class 1."
  line: 17
  code: |
    import numpy as np


    def sigmoid(z: float | np.ndarray) -> float | np.ndarray:
        return 1 / (1 + np.exp(-z))


    def fit_predict(X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray) -> np.ndarray:
        mu = np.mean(X_train, axis=0)
        s = np.std(X_train, axis=0)
        X = np.column_stack([np.ones(len(X_train)), (X_train - mu) / s])
        theta = np.zeros(X.shape[1])
        for step in range(500):
            theta = theta - 0.1 * X.T @ (sigmoid(X @ theta) - y_train) / len(X)
        T = np.column_stack([np.ones(len(X_test)), (X_test - mu) / s])
        p = sigmoid(T @ theta)
        return np.where(p >= 0, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: "It returns the row number of the nearest training example instead of that example's label."
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray) -> np.ndarray:
        result = []
        for tumour in X_test:
            d = np.sum((X_train - tumour) ** 2, axis=1)
            result.append(np.argmin(d))
        return np.array(result)
- exercise: tumour_classifier
  function: fit_predict
  bug: "It learns one threshold on the total score and assumes that a high total means class 1."
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray) -> np.ndarray:
        totals = X_train.sum(axis=1)
        low = totals[y_train == 0].mean()
        high = totals[y_train == 1].mean()
        cut = (low + high) / 2
        return (X_test.sum(axis=1) > cut).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: "Both class sums are divided by the number of all training rows instead of by the size of the class."
  line: 22
  code: |
    import numpy as np


    def fit_predict(X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray) -> np.ndarray:
        """Learn from the training rows, and predict a class, 0 or 1, for each test row: shape (m_test,).

            X_train  shape (m, n), raw scores of about 1 to 10; there is no column of ones
            y_train  shape (m,), the labels: floats, each 0 or 1; both occur
            X_test   shape (m_test, n), with the same columns as X_train; its rows may all be of one class

        Learn everything from the arguments. Which column is which, whether a high score is the bad sign, and
        which label means malignant can all differ from one call to the next. The marked calls have about 510
        training rows, up to 180 test rows and n = 9; the plots and hints use other sizes.

        Use numpy and the standard library, read no files, and take no more than about a second a call.
        Do not change the arrays that you are given.
        """
        m, n = X_train.shape
        sums = np.zeros((2, n))
        for row, label in zip(X_train, y_train):
            sums[int(label)] += row
        centres = sums / m
        guesses = [np.argmin(np.sum((centres - x) ** 2, axis=1)) for x in X_test]
        return np.array(guesses)
- exercise: clustering
  function: assign_clusters
  bug: "The best distance is not reset for each example."
  line: null
  code: |
    import numpy as np


    def assign_clusters(X: np.ndarray, centroids: np.ndarray) -> np.ndarray:
        labels = np.zeros(len(X), dtype=int)
        best = np.inf
        for i in range(len(X)):
            for j in range(len(centroids)):
                d = np.sum((X[i] - centroids[j]) ** 2)
                if d < best:
                    best = d
                    labels[i] = j
        return labels
- exercise: clustering
  function: assign_clusters
  bug: "The differences are summed before they are squared, so they can cancel."
  line: 6
  code: |
    import numpy as np


    def assign_clusters(X: np.ndarray, centroids: np.ndarray) -> np.ndarray:
        diff = X[:, None, :] - centroids[None, :, :]
        dist = np.sum(diff, axis=2) ** 2
        return dist.argmin(axis=1)
- exercise: clustering
  function: assign_clusters
  bug: "k is taken from the number of columns of centroids instead of its rows."
  line: 5
  code: |
    import numpy as np


    def assign_clusters(X: np.ndarray, centroids: np.ndarray) -> np.ndarray:
        k = centroids.shape[1]
        D = np.zeros((len(X), k))
        for j in range(k):
            D[:, j] = np.linalg.norm(X - centroids[j], axis=1)
        return np.argmin(D, axis=1)
- exercise: clustering
  function: assign_clusters
  bug: "The assignment is outside the if, so every example goes to the last centroid."
  line: 12
  code: |
    import numpy as np


    def assign_clusters(X: np.ndarray, centroids: np.ndarray) -> np.ndarray:
        clusters = []
        for point in X:
            smallest = float("inf")
            for number, centre in enumerate(centroids):
                distance = np.sum((point - centre) ** 2)
                if distance < smallest:
                    smallest = distance
                nearest = number
            clusters.append(nearest)
        return np.array(clusters)
- exercise: clustering
  function: update_centroids
  bug: "Emptiness is tested on the mask, whose length is always m, so an empty cluster gives NaN."
  line: 8
  code: |
    import numpy as np


    def update_centroids(X: np.ndarray, clusters: np.ndarray, centroids: np.ndarray) -> np.ndarray:
        new = centroids.copy()
        for j in range(len(centroids)):
            mask = clusters == j
            if len(mask) > 0:
                new[j] = X[mask].mean(axis=0)
        return new
- exercise: clustering
  function: update_centroids
  bug: "The sums start from the old centroids instead of from zero."
  line: 9
  code: |
    import numpy as np


    def update_centroids(X: np.ndarray, clusters: np.ndarray, centroids: np.ndarray) -> np.ndarray:
        """Return the new centroids, as a new array of shape (k, n).

        Row j is the mean of the rows of X that are in cluster j. If there are none, it is centroids[j] as it was.
        """
        sums = centroids.copy()
        counts = np.zeros(len(centroids))
        for row, c in zip(X, clusters):
            sums[c] += row
            counts[c] += 1
        result = centroids.copy()
        for j in range(len(centroids)):
            if counts[j] > 0:
                result[j] = sums[j] / counts[j]
        return result
- exercise: clustering
  function: update_centroids
  bug: "The loop runs over the number of clusters in use, so after an empty one the last centroid is not updated."
  line: 6
  code: |
    import numpy as np


    def update_centroids(X: np.ndarray, clusters: np.ndarray, centroids: np.ndarray) -> np.ndarray:
        moved = np.array(centroids)
        k = len(np.unique(clusters))
        for j in range(k):
            members = X[clusters == j]
            if len(members):
                moved[j] = np.mean(members, axis=0)
        return moved
- exercise: clustering
  function: update_centroids
  bug: "The mean has no axis, and the result is written into the caller's centroids."
  line: null
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        for j in range(centroids.shape[0]):
            points = X[clusters == j]
            if points.size > 0:
                centre = np.mean(points)
                centroids[j] = centre
        return centroids
- exercise: clustering
  function: update_centroids
  bug: "Adding with a repeated index counts only one row for each cluster."
  line: 11
  code: |
    import numpy as np


    def update_centroids(X: np.ndarray, clusters: np.ndarray, centroids: np.ndarray) -> np.ndarray:
        """Return the new centroids, as a new array of shape (k, n).

        Row j is the mean of the rows of X that are in cluster j. If there are none, it is centroids[j] as it was.
        """
        k = len(centroids)
        totals = np.zeros_like(centroids)
        totals[clusters] += X
        sizes = np.bincount(clusters, minlength=k).reshape(-1, 1)
        return np.where(sizes > 0, totals / np.maximum(sizes, 1), centroids)
- exercise: clustering
  function: kmeans
  bug: "It stops as soon as any one coordinate is unchanged, instead of all of them."
  line: 19
  code: |
    import numpy as np


    def assign_clusters(X: np.ndarray, centroids: np.ndarray) -> np.ndarray:
        squared_distances = [np.sum((X - mu) ** 2, axis=1) for mu in centroids]
        return np.argmin(squared_distances, axis=0)


    def update_centroids(X: np.ndarray, clusters: np.ndarray, centroids: np.ndarray) -> np.ndarray:
        return np.array(
            [X[clusters == j].mean(axis=0) if j in clusters else mu for j, mu in enumerate(centroids)]
        )


    def kmeans(X: np.ndarray, centroids: np.ndarray, steps: int) -> tuple[np.ndarray, np.ndarray]:
        for _ in range(steps):
            clusters = assign_clusters(X, centroids)
            new = update_centroids(X, clusters, centroids)
            same = (new == centroids).any()
            centroids = new
            if same:
                break
        return centroids, assign_clusters(X, centroids)
- exercise: clustering
  function: kmeans
  bug: "The examples are always assigned to the starting centroids instead of the current ones."
  line: 18
  code: |
    import numpy as np


    def assign_clusters(X: np.ndarray, centroids: np.ndarray) -> np.ndarray:
        squared_distances = [np.sum((X - mu) ** 2, axis=1) for mu in centroids]
        return np.argmin(squared_distances, axis=0)


    def update_centroids(X: np.ndarray, clusters: np.ndarray, centroids: np.ndarray) -> np.ndarray:
        return np.array(
            [X[clusters == j].mean(axis=0) if j in clusters else mu for j, mu in enumerate(centroids)]
        )


    def kmeans(X: np.ndarray, centroids: np.ndarray, steps: int) -> tuple[np.ndarray, np.ndarray]:
        mu = centroids.copy()
        for step in range(steps):
            c = assign_clusters(X, centroids)
            mu = update_centroids(X, c, mu)
        return mu, assign_clusters(X, mu)
- exercise: clustering
  function: kmeans
  bug: "The test for no change calls all() on each array before comparing, so it stops after the first step."
  line: 20
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        squared_distances = [np.sum((X - mu) ** 2, axis=1) for mu in centroids]
        return np.argmin(squared_distances, axis=0)


    def update_centroids(X, clusters, centroids):
        return np.array(
            [X[clusters == j].mean(axis=0) if j in clusters else mu for j, mu in enumerate(centroids)]
        )


    def kmeans(X, centroids, steps):
        for i in range(steps):
            old = centroids
            groups = assign_clusters(X, old)
            centroids = update_centroids(X, groups, old)
            if old.all() == centroids.all():
                break
        groups = assign_clusters(X, centroids)
        return centroids, groups
- exercise: clustering
  function: kmeans
  bug: "It does not assign again at the end, and returns the two results in the wrong order."
  line: null
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        squared_distances = [np.sum((X - mu) ** 2, axis=1) for mu in centroids]
        return np.argmin(squared_distances, axis=0)


    def update_centroids(X, clusters, centroids):
        return np.array(
            [X[clusters == j].mean(axis=0) if j in clusters else mu for j, mu in enumerate(centroids)]
        )


    def kmeans(X, centroids, steps):
        for _ in range(steps):
            labels = assign_clusters(X, centroids)
            centroids = update_centroids(X, labels, centroids)
        return labels, centroids
- exercise: cocktail_party
  function: whiten
  bug: "The raw X is projected instead of the centred data."
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - np.mean(X, axis=0)
        C = Xc.T @ Xc / len(X)
        directions, spreads, _ = np.linalg.svd(C)
        projected = X @ directions
        return projected / np.sqrt(spreads)
- exercise: cocktail_party
  function: whiten
  bug: "The columns are scaled before the projection instead of after it."
  line: 7
  code: |
    import numpy as np


    def whiten(X: np.ndarray) -> np.ndarray:
        centred = X - X.mean(axis=0)
        U, S, Vt = np.linalg.svd(centred.T @ centred / X.shape[0])
        Z = (centred / np.sqrt(S)) @ U
        return Z
- exercise: cocktail_party
  function: whiten
  bug: "The covariance is divided by the number of microphones instead of the number of samples."
  line: 12
  code: |
    import numpy as np


    def whiten(X: np.ndarray) -> np.ndarray:
        """Return Z, shape (m, n): X minus its column means, times an (n, n) matrix that makes it white.

        White means that Z.T @ Z / m is the identity matrix, to within 0.001. Note the m, and not m - 1.
        Many matrices do this, and any of them is right.
        """
        m, n = X.shape
        data = X - X.mean(axis=0)
        cov = data.T @ data / n
        vectors, variances, _ = np.linalg.svd(cov)
        return data @ vectors / variances ** 0.5
- exercise: cocktail_party
  function: whiten
  bug: "The three results of svd are unpacked into two names."
  line: 7
  code: |
    import numpy as np


    def whiten(X: np.ndarray) -> np.ndarray:
        Xc = X - X.mean(axis=0)
        C = np.dot(Xc.T, Xc) / len(Xc)
        directions, spreads = np.linalg.svd(C)
        return np.dot(Xc, directions) / np.sqrt(spreads)
- exercise: cocktail_party
  function: whiten
  bug: "It subtracts one overall mean, and divides by the variances instead of their square roots."
  line: null
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - np.mean(X)
        C = Xc.T @ Xc / len(X)
        U, D, _ = np.linalg.svd(C)
        Z = Xc @ U
        return Z / D
- exercise: cocktail_party
  function: unmix
  bug: "Q is overwritten for each row instead of being added to."
  line: 21
  code: |
    import numpy as np


    def whiten(X: np.ndarray) -> np.ndarray:
        centred = X - X.mean(axis=0)
        U, variances, _ = np.linalg.svd(centred.T @ centred / len(X))
        return centred @ U / np.sqrt(variances)


    def unmix(X: np.ndarray) -> np.ndarray:
        """Return the n sources that were mixed to make X, shape (m, n), one source to a column.

        Each column of X is a weighted sum of the sources plus a constant. The sources are independent, and no
        two have the same kurtosis. Any order, sign, scale and offset is right: each source must have a
        correlation of at least 0.999, or at most -0.999, with a column of the result.
        """
        Z = whiten(X)
        m, n = Z.shape
        Q = np.zeros((n, n))
        for z in Z:
            Q = np.sum(z ** 2) * np.outer(z, z)
        directions, _, _ = np.linalg.svd(Q / m)
        return Z @ directions
- exercise: cocktail_party
  function: unmix
  bug: "The weight is the square of the row's sum instead of the sum of its squares."
  line: 12
  code: |
    import numpy as np


    def whiten(X):
        centred = X - X.mean(axis=0)
        U, variances, _ = np.linalg.svd(centred.T @ centred / len(X))
        return centred @ U / np.sqrt(variances)


    def unmix(X):
        Z = whiten(X)
        lengths = np.sum(Z, axis=1) ** 2
        Q = (Z * lengths.reshape(-1, 1)).T @ Z / len(Z)
        U, s, Vt = np.linalg.svd(Q)
        return Z @ U
- exercise: cocktail_party
  function: unmix
  bug: "The squared length has no axis, so every row gets the same weight and Q has no main direction."
  line: 18
  code: |
    import numpy as np


    def whiten(X: np.ndarray) -> np.ndarray:
        centred = X - X.mean(axis=0)
        U, variances, _ = np.linalg.svd(centred.T @ centred / len(X))
        return centred @ U / np.sqrt(variances)


    def unmix(X: np.ndarray) -> np.ndarray:
        """Return the n sources that were mixed to make X, shape (m, n), one source to a column.

        Each column of X is a weighted sum of the sources plus a constant. The sources are independent, and no
        two have the same kurtosis. Any order, sign, scale and offset is right: each source must have a
        correlation of at least 0.999, or at most -0.999, with a column of the result.
        """
        white = whiten(X)
        weight = np.linalg.norm(white) ** 2
        Q = (weight * white.T) @ white / white.shape[0]
        turn = np.linalg.svd(Q)[0]
        return white @ turn
- exercise: cocktail_party
  function: unmix
  bug: "Q is created with a fixed shape of 2 by 2, so three microphones fail."
  line: null
  code: |
    import numpy as np


    def whiten(X: np.ndarray) -> np.ndarray:
        centred = X - X.mean(axis=0)
        U, variances, _ = np.linalg.svd(centred.T @ centred / len(X))
        return centred @ U / np.sqrt(variances)


    def unmix(X: np.ndarray) -> np.ndarray:
        Z = whiten(X)
        Q = np.zeros((2, 2))
        for i in range(len(Z)):
            for j in range(2):
                for k in range(2):
                    Q[j, k] += (Z[i] @ Z[i]) * Z[i, j] * Z[i, k]
        V, _, _ = np.linalg.svd(Q / len(Z))
        return Z @ V
- exercise: cocktail_party
  function: unmix
  bug: "The result of whiten is thrown away, so the turn is found from the raw recordings."
  line: 11
  code: |
    import numpy as np


    def whiten(X: np.ndarray) -> np.ndarray:
        centred = X - X.mean(axis=0)
        U, variances, _ = np.linalg.svd(centred.T @ centred / len(X))
        return centred @ U / np.sqrt(variances)


    def unmix(X: np.ndarray) -> np.ndarray:
        whiten(X)
        norms = (X ** 2).sum(axis=1)
        Q = sum(w * np.outer(row, row) for w, row in zip(norms, X)) / len(X)
        directions, spreads, _ = np.linalg.svd(Q)
        return X @ directions
- exercise: arrays
  function: squared_distance
  bug: Multiplies the difference by the sum of the two entries, so it adds up differences of squares.
  line: 9
  code: |
    import numpy as np


    def squared_distance(a, b):
        answer = 0
        for i in range(len(a)):
            first = a[i]
            second = b[i]
            square = (first - second) * (first + second)
            answer = answer + square
        return answer
- exercise: arrays
  function: squared_distance
  bug: Uses two nested loops, so every entry of a is compared with every entry of b instead of only its partner.
  line: null
  code: |
    import numpy as np


    def squared_distance(a, b):
        total = 0
        for p in a:
            for q in b:
                gap = p - q
                total += gap * gap
        return total
- exercise: arrays
  function: get_column
  bug: The loop runs over the number of columns instead of the number of rows, so a tall table gives too short a column.
  line: 5
  code: |
    import numpy as np


    def get_column(X, j):
        how_many = len(X[0])
        column = []
        for i in range(how_many):
            row = X[i]
            column.append(row[j])
        return np.array(column)
- exercise: arrays
  function: get_column
  bug: Assigns the result of list.append, which is None, back to the list.
  line: 8
  code: |
    import numpy as np


    def get_column(X, j):
        values = []
        for row in X:
            number = row[j]
            values = values.append(number)
        vector = np.array(values)
        return vector
- exercise: arrays
  function: column_means
  bug: Divides the running sum by m inside the loop over the rows, so earlier rows are divided many times.
  line: 11
  code: |
    import numpy as np


    def column_means(X):
        m, n = X.shape
        means = np.zeros(n)
        for col in range(n):
            s = 0
            for row in range(m):
                s = s + X[row][col]
                s = s / m
            means[col] = s
        return means
- exercise: arrays
  function: column_means
  bug: Starts the total from the first row and then adds every row, so the first row counts twice.
  line: 5
  code: |
    import numpy as np


    def column_means(X):
        totals = X[0].copy()
        count = 0
        for row in X:
            totals = totals + row
            count = count + 1
        averages = totals / count
        return averages
- exercise: arrays
  function: subtract_means
  bug: Recomputes the column mean from the table that it is already overwriting, so the mean shifts from row to row.
  line: 10
  code: |
    import numpy as np


    def subtract_means(X):
        table = X.copy()
        rows = table.shape[0]
        cols = table.shape[1]
        for j in range(cols):
            for i in range(rows):
                avg = np.mean(table[:, j])
                table[i, j] = table[i, j] - avg
        return table
- exercise: arrays
  function: subtract_means
  bug: Reshapes the column means into a column, which does not broadcast against the table.
  line: 5
  code: |
    import numpy as np


    def subtract_means(X):
        mu = X.mean(axis=0).reshape(-1, 1)
        return X - mu
- exercise: arrays
  function: row_shares
  bug: Builds the result with list multiplication, so all rows are one list and end up holding the last row's shares.
  line: 7
  code: |
    import numpy as np


    def row_shares(X):
        m = len(X)
        n = len(X[0])
        shares = [[0] * n] * m
        for i in range(m):
            row_total = sum(X[i])
            for j in range(n):
                shares[i][j] = X[i][j] / row_total
        return np.array(shares)
- exercise: arrays
  function: row_shares
  bug: Divides each row by its Euclidean length instead of by its total.
  line: 5
  code: |
    import numpy as np


    def row_shares(X):
        return X / np.linalg.norm(X, axis=1, keepdims=True)
- exercise: arrays
  function: bills
  bug: Writes =+ for +=, so each bill is only the cost of the last product.
  line: 11
  code: |
    import numpy as np


    def bills(X, prices):
        all_bills = []
        for customer in X:
            pay = 0
            for j in range(len(prices)):
                amount = customer[j]
                price = prices[j]
                pay =+ amount * price
            all_bills.append(pay)
        return np.array(all_bills)
- exercise: arrays
  function: bills
  bug: Skips product 0 by counting from 1, and adds the amount to the price instead of multiplying.
  line: null
  code: |
    import numpy as np


    def bills(X, prices):
        m, n = X.shape
        money = np.zeros(m)
        for i in range(m):
            for j in range(1, n):
                kilos = X[i, j]
                one_item = kilos + prices[j]
                money[i] = money[i] + one_item
        return money
- exercise: cost_and_slope
  function: line_errors
  bug: Stores the errors in an integer array, which cuts off their fractions.
  line: 6
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        m = len(x)
        errs = np.array([0] * m)
        for i in range(m):
            guess = theta * x[i]
            errs[i] = guess - y[i]
        return errs
- exercise: cost_and_slope
  function: line_errors
  bug: Loops over the values of x and uses them as indices.
  line: 6
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        result = []
        for i in x:
            size = x[i]
            price = y[i]
            prediction = theta * size
            result.append(prediction - price)
        return np.array(result)
- exercise: cost_and_slope
  function: line_cost
  bug: The addition is outside the loop, so only the last example's squared error is counted.
  line: 16
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        predictions = theta * x
        errors = predictions - y
        return errors


    def line_cost(x, y, theta):
        errors = line_errors(x, y, theta)
        m = len(errors)
        sum_sq = 0
        for e in errors:
            sq = e * e
        sum_sq = sum_sq + sq
        cost = sum_sq / (2 * m)
        return cost
- exercise: cost_and_slope
  function: line_cost
  bug: Missing brackets square only the label instead of the whole error.
  line: 5
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return np.sum(theta * x - y**2) / (2 * x.size)
- exercise: cost_and_slope
  function: cost_curve
  bug: Passes the loop index as theta instead of the value at that index.
  line: 16
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        m = len(x)
        total = 0
        for i in range(m):
            error = theta * x[i] - y[i]
            total = total + error ** 2
        return total / (2 * m)


    def cost_curve(x, y, thetas):
        costs = []
        for t in range(len(thetas)):
            one_cost = line_cost(x, y, t)
            costs.append(one_cost)
        return costs
- exercise: cost_and_slope
  function: cost_curve
  bug: Takes m from the number of thetas, so each cost is divided by the wrong count.
  line: 6
  code: |
    import numpy as np


    def cost_curve(x, y, thetas):
        E = np.outer(thetas, x) - y
        m = len(E)
        return (E**2).sum(axis=1) / (2 * m)
- exercise: cost_and_slope
  function: measured_slope
  bug: Divides by the new theta instead of by the change in theta.
  line: 18
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        m = len(x)
        total = 0
        for i in range(m):
            error = theta * x[i] - y[i]
            total = total + error ** 2
        return total / (2 * m)


    def measured_slope(x, y, theta, epsilon):
        theta2 = theta + epsilon
        cost1 = line_cost(x, y, theta)
        cost2 = line_cost(x, y, theta2)
        rise = cost2 - cost1
        run = theta2
        return rise / run
- exercise: cost_and_slope
  function: measured_slope
  bug: Adds epsilon to the cost instead of to theta, so the slope is always 1.
  line: 15
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        m = len(x)
        total = 0
        for i in range(m):
            error = theta * x[i] - y[i]
            total = total + error ** 2
        return total / (2 * m)


    def measured_slope(x, y, theta, epsilon):
        before = line_cost(x, y, theta)
        after = line_cost(x, y, theta) + epsilon
        change = after - before
        slope = change / epsilon
        return slope
- exercise: cost_and_slope
  function: exact_slope
  bug: Multiplies each error by the prediction rather than by x.
  line: 9
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        products = []
        for i in range(len(x)):
            pred = theta * x[i]
            err = pred - y[i]
            products.append(err * pred)
        mean = sum(products) / len(products)
        return mean
- exercise: cost_and_slope
  function: exact_slope
  bug: The dot product has already added everything up, so np.mean of that one number never divides by m.
  line: 12
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        predictions = theta * x
        errors = predictions - y
        return errors


    def exact_slope(x, y, theta):
        err = line_errors(x, y, theta)
        return np.mean(err @ x)
- exercise: cost_and_slope
  function: step_downhill
  bug: Adds the negative step when the slope is negative, so theta always falls whichever way is downhill.
  line: 16
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        total = 0
        for i in range(len(x)):
            err = theta * x[i] - y[i]
            total += err * x[i]
        return total / len(x)


    def step_downhill(x, y, theta, alpha):
        slope = exact_slope(x, y, theta)
        step = alpha * slope
        if slope < 0:
            new_theta = theta + step
        else:
            new_theta = theta - step
        return new_theta
- exercise: cost_and_slope
  function: step_downhill
  bug: Multiplies alpha by the function exact_slope itself without calling it.
  line: 13
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        total = 0
        for i in range(len(x)):
            err = theta * x[i] - y[i]
            total += err * x[i]
        return total / len(x)


    def step_downhill(x, y, theta, alpha):
        step_size = alpha * exact_slope
        new_theta = theta - step_size
        return new_theta
- exercise: linear_regression
  function: predict
  bug: Starts from theta[0] and then also loops over the column of ones, so the intercept is counted twice.
  line: 7
  code: |
    import numpy as np


    def predict(X, theta):
        predictions = []
        for house in X:
            price = theta[0]
            for j in range(len(theta)):
                price = price + theta[j] * house[j]
            predictions.append(price)
        return np.array(predictions)
- exercise: linear_regression
  function: predict
  bug: The append is inside the inner loop, so every partial sum is returned and the result has m times n entries.
  line: 12
  code: |
    import numpy as np


    def predict(X, theta):
        m, n = X.shape
        h = []
        for i in range(m):
            s = 0
            for j in range(n):
                term = X[i][j] * theta[j]
                s += term
                h.append(s)
        return np.array(h)
- exercise: linear_regression
  function: predict
  bug: Copies the formula theta transpose x literally, so the shapes of the product do not match.
  line: 5
  code: |
    import numpy as np


    def predict(X, theta):
        h = np.dot(theta.T, X)
        return h
- exercise: linear_regression
  function: compute_cost
  bug: Uses X.size, the number of all entries, as m.
  line: 5
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = X.size
        r = X @ theta - y
        return float(r @ r) / (2 * m)
- exercise: linear_regression
  function: compute_cost
  bug: Subtracts the whole vector y from each prediction, so the cost is an array.
  line: 17
  code: |
    import numpy as np


    def predict(X, theta):
        result = np.zeros(len(X))
        for i in range(len(X)):
            for j in range(len(theta)):
                result[i] += X[i][j] * theta[j]
        return result


    def compute_cost(X, y, theta):
        preds = predict(X, theta)
        m = len(preds)
        total = 0
        for i in range(m):
            diff = preds[i] - y
            total = total + diff ** 2
        J = total / (2 * m)
        return J
- exercise: linear_regression
  function: compute_cost
  bug: Doubles each error instead of squaring it, and divides by 2 + m instead of 2m.
  line: null
  code: |
    import numpy as np


    def predict(X, theta):
        result = np.zeros(len(X))
        for i in range(len(X)):
            for j in range(len(theta)):
                result[i] += X[i][j] * theta[j]
        return result


    def compute_cost(X, y, theta):
        guesses = predict(X, theta)
        squares = []
        for guess, real in zip(guesses, y):
            error = guess - real
            squares.append(error * 2)
        bottom = 2 + len(y)
        return sum(squares) / bottom
- exercise: linear_regression
  function: gradient_step
  bug: Picks the error with the column index j instead of the example index i.
  line: 19
  code: |
    import numpy as np


    def predict(X, theta):
        result = np.zeros(len(X))
        for i in range(len(X)):
            for j in range(len(theta)):
                result[i] += X[i][j] * theta[j]
        return result


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        errors = predict(X, theta) - y
        new_theta = np.zeros(n)
        for j in range(n):
            total = 0
            for i in range(m):
                total += errors[j] * X[i][j]
            slope = total / m
            new_theta[j] = theta[j] - alpha * slope
        return new_theta
- exercise: linear_regression
  function: gradient_step
  bug: Subtracts the step from the fresh array of zeros instead of from the old theta.
  line: 19
  code: |
    import numpy as np


    def predict(X, theta):
        result = np.zeros(len(X))
        for i in range(len(X)):
            for j in range(len(theta)):
                result[i] += X[i][j] * theta[j]
        return result


    def gradient_step(X, y, theta, alpha):
        h = predict(X, theta)
        error = h - y
        updated = np.zeros(len(theta))
        for j in range(len(theta)):
            column = X[:, j]
            partial = np.mean(error * column)
            updated[j] = updated[j] - alpha * partial
        return updated
- exercise: linear_regression
  function: gradient_step
  bug: np.mean has no axis, so the gradient collapses to one number that moves all parameters alike.
  line: 6
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        err = (X @ theta - y)[:, None]
        grad = np.mean(err * X)
        return theta - alpha * grad
- exercise: linear_regression
  function: gradient_descent
  bug: Records the cost of the starting theta every time instead of the current one.
  line: 22
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(y)
        errors = X @ theta - y
        return np.sum(errors ** 2) / (2 * m)


    def gradient_step(X, y, theta, alpha):
        m = len(y)
        errors = X @ theta - y
        gradient = X.T @ errors / m
        return theta - alpha * gradient


    def gradient_descent(X, y, theta, alpha, steps):
        current = theta.copy()
        history = []
        for k in range(steps):
            current = gradient_step(X, y, current, alpha)
            cost_now = compute_cost(X, y, theta)
            history.append(cost_now)
        return current, np.array(history)
- exercise: linear_regression
  function: gradient_descent
  bug: Throws away the result of np.append, so the history stays empty.
  line: 21
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(y)
        errors = X @ theta - y
        return np.sum(errors ** 2) / (2 * m)


    def gradient_step(X, y, theta, alpha):
        m = len(y)
        errors = X @ theta - y
        gradient = X.T @ errors / m
        return theta - alpha * gradient


    def gradient_descent(X, y, theta, alpha, steps):
        history = np.array([])
        for _ in range(steps):
            theta = gradient_step(X, y, theta, alpha)
            np.append(history, compute_cost(X, y, theta))
        return theta, history
- exercise: linear_regression
  function: gradient_descent
  bug: Raises the counter before using it as an index, so the last cost is written past the end of the history.
  line: 24
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(y)
        errors = X @ theta - y
        return np.sum(errors ** 2) / (2 * m)


    def gradient_step(X, y, theta, alpha):
        m = len(y)
        errors = X @ theta - y
        gradient = X.T @ errors / m
        return theta - alpha * gradient


    def gradient_descent(X, y, theta, alpha, steps):
        costs = np.zeros(steps)
        done = 0
        while done < steps:
            theta = gradient_step(X, y, theta, alpha)
            done = done + 1
            J = compute_cost(X, y, theta)
            costs[done] = J
        return theta, costs
- exercise: convergence
  function: cost_surface
  bug: Takes column 0, the ones, as the feature.
  line: 11
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        m = len(y)
        grid = np.zeros((len(intercepts), len(slopes)))
        for i in range(len(intercepts)):
            for j in range(len(slopes)):
                total = 0
                for k in range(m):
                    size = X[k][0]
                    pred = intercepts[i] + slopes[j] * size
                    total += (pred - y[k]) ** 2
                grid[i][j] = total / (2 * m)
        return grid
- exercise: convergence
  function: cost_surface
  bug: Gives np.zeros the two sizes as separate arguments instead of one tuple.
  line: 7
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        rows = len(intercepts)
        cols = len(slopes)
        surface = np.zeros(rows, cols)
        for a in range(rows):
            for b in range(cols):
                theta = np.array([intercepts[a], slopes[b]])
                errors = X @ theta - y
                surface[a, b] = np.sum(errors ** 2) / (2 * len(y))
        return surface
- exercise: convergence
  function: numerical_gradient
  bug: Lowers the already raised copy by one EPSILON, which only returns to theta, so the result is about half the gradient.
  line: 12
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        grad = []
        for j in range(len(theta)):
            nudged = theta.copy()
            nudged[j] = nudged[j] + EPSILON
            high = f(nudged)
            nudged[j] = nudged[j] - EPSILON
            low = f(nudged)
            grad.append((high - low) / (2 * EPSILON))
        return np.array(grad)
- exercise: convergence
  function: numerical_gradient
  bug: Makes the nudge vector once outside the loop and never clears it, so earlier entries are nudged too.
  line: null
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        g = np.zeros_like(theta)
        e = np.zeros_like(theta)
        for j in range(theta.size):
            e[j] = EPSILON
            g[j] = (f(theta + e) - f(theta - e)) / (2 * EPSILON)
        return g
- exercise: convergence
  function: theta_converged
  bug: Writes the square root as ** 1/2, which halves the sum instead of taking its root.
  line: 9
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        total = 0
        for j in range(len(old)):
            moved = new[j] - old[j]
            total = total + moved ** 2
        distance = total ** 1/2
        if distance < tolerance:
            return True
        else:
            return False
- exercise: convergence
  function: theta_converged
  bug: Compares the lengths of the two vectors instead of measuring the length of their difference.
  line: 5
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        dist = abs(np.linalg.norm(new) - np.linalg.norm(old))
        return bool(dist < tolerance)
- exercise: convergence
  function: cost_converged
  bug: Joins the two bounds with or instead of and, so it is always True.
  line: 6
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        change = new - old
        if change < tolerance or change > -tolerance:
            return True
        return False
- exercise: convergence
  function: cost_converged
  bug: The bracket of abs closes after the comparison, so any fall in the cost counts as converged.
  line: 6
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        difference = new - old
        small_enough = abs(difference < tolerance)
        return bool(small_enough)
- exercise: convergence
  function: minimize
  bug: Tests convergence against the starting theta instead of the previous one, so it runs to max_steps.
  line: 18
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        total = 0
        for j in range(len(old)):
            total += (new[j] - old[j]) ** 2
        return total ** 0.5 < tolerance


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        now = theta.copy()
        count = 0
        while count < max_steps:
            slope = gradient(now)
            after = now - alpha * slope
            count += 1
            finished = theta_converged(theta, after, tolerance)
            now = after
            if finished:
                break
        return now, count
- exercise: convergence
  function: minimize
  bug: Treats gradient as an array and multiplies by it instead of calling it.
  line: 14
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        total = 0
        for j in range(len(old)):
            total += (new[j] - old[j]) ** 2
        return total ** 0.5 < tolerance


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        for step in range(1, max_steps + 1):
            before = theta
            theta = before - alpha * gradient
            if theta_converged(before, theta, tolerance):
                return theta, step
        return theta, max_steps
- exercise: convergence
  function: diagnose_rate
  bug: The loop starts at 0, so history[-1] wraps round and the first cost is compared with the last, making falling runs diverging.
  line: 13
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        change = abs(new - old)
        return change < tolerance


    def diagnose_rate(history, tolerance):
        for cost in history:
            if not np.isfinite(cost):
                return "diverging"
        for i in range(len(history)):
            rise = history[i] - history[i - 1]
            if rise >= tolerance:
                return "diverging"
        if cost_converged(history[-2], history[-1], tolerance):
            return "converged"
        return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: Calls a run diverging only if every step rose, and tests the first two costs for convergence instead of the last two.
  line: null
  code: |
    import numpy as np


    def diagnose_rate(history, tolerance):
        if not np.isfinite(history).all():
            return "diverging"
        changes = np.diff(history)
        if np.all(changes >= tolerance):
            return "diverging"
        if abs(changes[0]) < tolerance:
            return "converged"
        return "slow"
- exercise: normal_equation
  function: add_intercept
  bug: Inserts the 1 at position 1 and not 0, so the ones become the second column.
  line: 8
  code: |
    import numpy as np


    def add_intercept(X):
        rows = []
        for i in range(len(X)):
            row = list(X[i])
            row.insert(1, 1.0)
            rows.append(row)
        design = np.array(rows)
        return design
- exercise: normal_equation
  function: add_intercept
  bug: Adds a list to a numpy row, which adds 1 to every entry instead of putting a 1 in front.
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        new_X = []
        for row in X:
            longer_row = [1.0] + row
            new_X.append(longer_row)
        return np.array(new_X)
- exercise: normal_equation
  function: add_intercept
  bug: Reads X at the same column index as the wider table, so it runs past the last column of X.
  line: 9
  code: |
    import numpy as np


    def add_intercept(X):
        m, n = X.shape
        big = np.ones((m, n + 1))
        for i in range(m):
            for j in range(1, n + 1):
                big[i][j] = X[i][j]
        return big
- exercise: normal_equation
  function: normal_equation
  bug: Uses ** -1 for the inverse, which takes the reciprocal of each entry.
  line: 7
  code: |
    import numpy as np


    def normal_equation(X, y):
        Xt = X.T
        XtX = Xt @ X
        inverse = XtX ** -1
        Xty = Xt @ y
        theta = inverse @ Xty
        return theta
- exercise: normal_equation
  function: normal_equation
  bug: Returns the whole tuple from lstsq instead of its first item.
  line: 5
  code: |
    import numpy as np


    def normal_equation(X, y):
        theta = np.linalg.lstsq(X, y, rcond=None)
        return theta
- exercise: normal_equation
  function: normal_equation
  bug: Fits each column to y on its own, ignoring the products between different columns, instead of solving the joint equations.
  line: null
  code: |
    import numpy as np


    def normal_equation(X, y):
        m, n = X.shape
        theta = np.zeros(n)
        for j in range(n):
            top = 0
            bottom = 0
            for i in range(m):
                top += X[i][j] * y[i]
                bottom += X[i][j] * X[i][j]
            theta[j] = top / bottom
        return theta
- exercise: normal_equation
  function: standardize
  bug: Divides by m after the square root instead of under it.
  line: 17
  code: |
    import math

    import numpy as np


    def standardize(X):
        m, n = X.shape
        Z = np.zeros((m, n))
        for j in range(n):
            col = X[:, j]
            if max(col) == min(col):
                continue
            mu = sum(col) / m
            squares = 0
            for value in col:
                squares += (value - mu) ** 2
            s = math.sqrt(squares) / m
            for i in range(m):
                Z[i, j] = (col[i] - mu) / s
        return Z
- exercise: normal_equation
  function: standardize
  bug: Missing brackets divide only the mean by the standard deviation.
  line: 11
  code: |
    import numpy as np


    def standardize(X):
        result = np.zeros(X.shape)
        for j in range(X.shape[1]):
            feature = X[:, j]
            mean = np.mean(feature)
            sd = np.std(feature)
            if np.max(feature) != np.min(feature):
                result[:, j] = feature - mean / sd
        return result
- exercise: normal_equation
  function: standardize
  bug: Uses a plain if on the whole vector of standard deviations, whose truth value is ambiguous.
  line: 7
  code: |
    import numpy as np


    def standardize(X):
        mu = X.mean(axis=0)
        sd = X.std(axis=0)
        sd = 1.0 if sd < 1e-12 else sd
        return (X - mu) / sd
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Puts sigma inside the square root of the constant term without squaring it.
  line: 11
  code: |
    import math

    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        total = 0
        for i in range(len(y)):
            mean = np.dot(X[i], theta)
            miss = y[i] - mean
            part1 = -math.log(math.sqrt(2 * math.pi * sigma))
            part2 = -miss ** 2 / (2 * sigma ** 2)
            total = total + part1 + part2
        return total
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Squares 2 sigma as a whole, so the squared errors are divided by 4 sigma squared.
  line: 8
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = y.shape[0]
        sse = np.sum((y - X @ theta) ** 2)
        const = -m * np.log(np.sqrt(2 * np.pi) * sigma)
        return const - sse / (2 * sigma) ** 2
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Keeps the m in the constant although it is added once for each example, and takes the logarithm to base 10.
  line: null
  code: |
    import math

    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = len(y)
        predictions = X @ theta
        log_term = math.log10(math.sqrt(2 * math.pi) * sigma)
        answer = 0
        for i in range(m):
            error = y[i] - predictions[i]
            answer -= m * log_term
            answer -= error * error / (2 * sigma * sigma)
        return answer
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Predicts with the starting theta rather than the working copy, so errors never see the updates.
  line: 10
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        m, n = X.shape
        t = theta.copy()
        for i in range(m):
            prediction = 0
            for j in range(n):
                prediction += theta[j] * X[i][j]
            error = prediction - y[i]
            for j in range(n):
                t[j] = t[j] - alpha * error * X[i][j]
        return t
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Multiplies the row by theta without adding up, so each parameter gets an error of its own.
  line: 6
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for row, target in zip(X, y):
            err = row * theta - target
            theta = theta - alpha * err * row
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The inner update loop starts at 1, so the intercept is never changed.
  line: 10
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        params = list(theta)
        for i in range(len(X)):
            example = X[i]
            guess = np.dot(example, params)
            wrong_by = guess - y[i]
            for j in range(1, len(params)):
                change = alpha * wrong_by * example[j]
                params[j] = params[j] - change
        return np.array(params)
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Turns the row into a list, which cannot be multiplied by a float.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        new_theta = theta.copy()
        for i in range(len(y)):
            row = list(X[i])
            h = 0
            for j in range(len(row)):
                h = h + row[j] * new_theta[j]
            error = h - y[i]
            step = alpha * error * row
            new_theta = new_theta - step
        return new_theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The prediction is set to 0 only once before the loop, so it carries over from each row to the next.
  line: null
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        w = np.array(theta)
        h = 0
        for i in range(X.shape[0]):
            for j in range(X.shape[1]):
                h = h + w[j] * X[i, j]
            e = h - y[i]
            w = w - alpha * e * X[i]
        return w
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Ends each batch one row early, as if a slice included its end, so the last row of each full batch is skipped.
  line: 8
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = len(y)
        start = 0
        while start < m:
            end = start + batch_size - 1
            X_part = X[start:end]
            y_part = y[start:end]
            errors = X_part @ theta - y_part
            gradient = X_part.T @ errors / len(y_part)
            theta = theta - alpha * gradient
            start = start + batch_size
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Indexes the targets by position within the batch, so every batch uses the first batch's targets.
  line: 11
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        current = theta.copy()
        for first in range(0, len(X), batch_size):
            batch = X[first:first + batch_size]
            total = np.zeros(len(theta))
            for k in range(len(batch)):
                prediction = batch[k] @ current
                error = prediction - y[k]
                total = total + error * batch[k]
            average = total / len(batch)
            current = current - alpha * average
        return current
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Passes batch_size to array_split, which takes it as the number of batches.
  line: 5
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        batches = np.array_split(np.arange(len(y)), batch_size)
        for idx in batches:
            Xb, yb = X[idx], y[idx]
            theta = theta - alpha * Xb.T @ (Xb @ theta - yb) / len(idx)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: np.ceil gives a float, which range does not accept as the number of batches.
  line: 5
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        n_batches = np.ceil(len(y) / batch_size)
        for b in range(n_batches):
            sl = slice(b * batch_size, (b + 1) * batch_size)
            resid = X[sl] @ theta - y[sl]
            theta = theta - alpha * (resid @ X[sl]) / resid.size
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Starts a batch at every row because the range has no step, so the batches overlap.
  line: 7
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m, n = X.shape
        result = theta.copy()
        for begin in range(0, m):
            stop = min(begin + batch_size, m)
            grad = np.zeros(n)
            for i in range(begin, stop):
                err = np.sum(X[i] * result) - y[i]
                grad += err * X[i]
            count = stop - begin
            result = result - alpha * grad / count
        return result
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Never clears the sum of gradients after a step, and never takes the step for a shorter last batch.
  line: null
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        total = np.zeros(len(theta))
        seen = 0
        for i in range(len(X)):
            error = X[i] @ theta - y[i]
            total = total + error * X[i]
            seen += 1
            if seen == batch_size:
                theta = theta - alpha * total / seen
                seen = 0
        return theta
- exercise: logistic_regression
  function: sigmoid
  bug: Calls np.exp(1) and multiplies it by -z instead of raising it to that power.
  line: 6
  code: |
    import numpy as np


    def sigmoid(z):
        e = np.exp(1)
        power = e * (-z)
        bottom = 1 + power
        return 1 / bottom
- exercise: logistic_regression
  function: sigmoid
  bug: Uses ^ for the power, which is not defined for floats.
  line: 8
  code: |
    import math

    import numpy as np


    def sigmoid(z):
        minus_z = -z
        denominator = 1 + math.e ^ minus_z
        g = 1 / denominator
        return g
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Computes g(1 - z) where it needs 1 - g(z).
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def sigmoid_derivative(z):
        left = sigmoid(z)
        right = sigmoid(1 - z)
        return left * right
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Squares only the exponential in the denominator instead of the whole bracket.
  line: 6
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        ez = np.exp(-z)
        return ez / (1 + ez**2)
- exercise: logistic_regression
  function: log_likelihood
  bug: For label 0 adds 1 - log(h) instead of log(1 - h).
  line: 18
  code: |
    import math

    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        ll = 0
        for i in range(len(y)):
            score = np.dot(X[i], theta)
            h = sigmoid(score)
            if y[i] == 1:
                ll = ll + math.log(h)
            else:
                ll = ll + 1 - math.log(h)
        return ll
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
        p = np.where(y == 1, h, 1 - h)
        return np.log(p.sum())
- exercise: logistic_regression
  function: logistic_cost
  bug: The minus sign covers only the term for label 1, so the term for label 0 has the wrong sign.
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_cost(X, y, theta):
        m = len(y)
        total = 0
        for i in range(m):
            h = sigmoid(X[i] @ theta)
            if_one = y[i] * np.log(h)
            if_zero = (1 - y[i]) * np.log(1 - h)
            total += -if_one + if_zero
        return total / m
- exercise: logistic_regression
  function: logistic_gradient
  bug: Applies the sigmoid to the score minus the label instead of subtracting the label afterwards.
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        m, n = X.shape
        grad = np.zeros(n)
        for i in range(m):
            z = 0
            for j in range(n):
                z += X[i][j] * theta[j]
            error = sigmoid(z - y[i])
            for j in range(n):
                grad[j] += error * X[i][j] / m
        return grad
- exercise: logistic_regression
  function: logistic_gradient
  bug: Multiplies the errors by row j of X instead of column j, and the lengths do not match.
  line: 14
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        scores = X @ theta
        h = sigmoid(scores)
        errors = h - y
        slopes = []
        for j in range(len(theta)):
            column = X[:][j]
            slopes.append(np.mean(errors * column))
        return np.array(slopes)
- exercise: logistic_regression
  function: fit_logistic
  bug: Every step starts again from the given theta instead of from the latest one.
  line: 19
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        h = sigmoid(X @ theta)
        errors = h - y
        return X.T @ errors / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        best = theta.copy()
        for s in range(steps):
            g = logistic_gradient(X, y, best)
            move = alpha * g
            best = theta - move
        return best
- exercise: logistic_regression
  function: fit_logistic
  bug: Takes one step too many, and divides by m again although the gradient is already a mean.
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        h = sigmoid(X @ theta)
        errors = h - y
        return X.T @ errors / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        m = len(y)
        counter = 0
        while counter <= steps:
            gradient = logistic_gradient(X, y, theta)
            theta = theta - alpha / m * gradient
            counter = counter + 1
        return theta
- exercise: logistic_regression
  function: classify
  bug: Writes == for = when setting class 1, so every row stays 0.
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def classify(X, theta):
        m = X.shape[0]
        labels = np.zeros(m)
        for i in range(m):
            score = np.sum(X[i] * theta)
            prob = sigmoid(score)
            if prob >= 0.5:
                labels[i] == 1
        return labels
- exercise: model_fit
  function: polynomial_features
  bug: Squares the running power each time instead of multiplying it by x, so it stays 1.
  line: 11
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        rows = []
        for value in x:
            row = []
            power = 1.0
            for j in range(degree + 1):
                row.append(power)
                power = power * power
            rows.append(row)
        return np.array(rows)
- exercise: model_fit
  function: polynomial_features
  bug: Uses reshape where it needs a transpose, which gives the right shape with scrambled entries.
  line: 6
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        powers = np.array([x**j for j in range(degree + 1)])
        return powers.reshape(len(x), degree + 1)
- exercise: model_fit
  function: polynomial_features
  bug: Swaps base and exponent, raising j to the power x.
  line: 10
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        m = len(x)
        columns = degree + 1
        features = np.ones((m, columns))
        for i in range(m):
            for j in range(1, columns):
                features[i][j] = pow(j, x[i])
        return features
- exercise: model_fit
  function: fit_polynomial
  bug: Builds the right-hand side from the raw vector x instead of the feature table X.
  line: 15
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        table = np.zeros((len(x), degree + 1))
        for i in range(len(x)):
            for j in range(degree + 1):
                table[i, j] = x[i] ** j
        return table


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        A = X.T @ X
        b = x.T @ y
        theta = np.linalg.solve(A, b)
        return theta
- exercise: model_fit
  function: fit_polynomial
  bug: Sorts the coefficients of polyfit instead of reversing them.
  line: 6
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        coeffs = np.polyfit(x, y, degree)
        return np.sort(coeffs)
- exercise: model_fit
  function: polynomial_cost
  bug: Raises theta[j] times x as a whole to the power j.
  line: 10
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        m = len(x)
        total = 0
        for i in range(m):
            h = 0
            for j in range(len(theta)):
                h = h + (theta[j] * x[i]) ** j
            error = h - y[i]
            total = total + error ** 2
        return total / (2 * m)
- exercise: model_fit
  function: polynomial_cost
  bug: Loops only up to the degree without including it, so the highest term is dropped.
  line: 7
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        degree = len(theta) - 1
        predictions = np.zeros(len(x))
        for p in range(degree):
            term = theta[p] * x ** p
            predictions = predictions + term
        squared = (predictions - y) ** 2
        return np.mean(squared) / 2
- exercise: model_fit
  function: choose_degree
  bug: Never updates the lowest cost, so every degree beats infinity and the last one is returned.
  line: null
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        table = np.zeros((len(x), degree + 1))
        for i in range(len(x)):
            for j in range(degree + 1):
                table[i, j] = x[i] ** j
        return table


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        left = X.T @ X
        right = X.T @ y
        return np.linalg.solve(left, right)


    def polynomial_cost(x, y, theta):
        X = polynomial_features(x, len(theta) - 1)
        errors = X @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        lowest = float("inf")
        winner = degrees[0]
        for d in degrees:
            theta = fit_polynomial(x_train, y_train, d)
            val_cost = polynomial_cost(x_val, y_val, theta)
            if val_cost < lowest:
                winner = d
        return winner
- exercise: model_fit
  function: choose_degree
  bug: Takes min of the dictionary, which gives the smallest degree rather than the degree with the smallest cost.
  line: 30
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        table = np.zeros((len(x), degree + 1))
        for i in range(len(x)):
            for j in range(degree + 1):
                table[i, j] = x[i] ** j
        return table


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        left = X.T @ X
        right = X.T @ y
        return np.linalg.solve(left, right)


    def polynomial_cost(x, y, theta):
        X = polynomial_features(x, len(theta) - 1)
        errors = X @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        scores = {}
        for deg in degrees:
            fitted = fit_polynomial(x_train, y_train, deg)
            scores[deg] = polynomial_cost(x_val, y_val, fitted)
        best = min(scores)
        return best
- exercise: model_fit
  function: choose_degree
  bug: Looks the lowest cost up in the list of degrees instead of the list of costs.
  line: 31
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        table = np.zeros((len(x), degree + 1))
        for i in range(len(x)):
            for j in range(degree + 1):
                table[i, j] = x[i] ** j
        return table


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        left = X.T @ X
        right = X.T @ y
        return np.linalg.solve(left, right)


    def polynomial_cost(x, y, theta):
        X = polynomial_features(x, len(theta) - 1)
        errors = X @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        costs = []
        for degree in degrees:
            theta = fit_polynomial(x_train, y_train, degree)
            costs.append(polynomial_cost(x_val, y_val, theta))
        smallest = min(costs)
        place = degrees.index(smallest)
        return degrees[place]
- exercise: model_fit
  function: learning_curve
  bug: Binds both names to one array, so the validation costs overwrite the training costs.
  line: 26
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        table = np.zeros((len(x), degree + 1))
        for i in range(len(x)):
            for j in range(degree + 1):
                table[i, j] = x[i] ** j
        return table


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        left = X.T @ X
        right = X.T @ y
        return np.linalg.solve(left, right)


    def polynomial_cost(x, y, theta):
        X = polynomial_features(x, len(theta) - 1)
        errors = X @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        tr = va = np.zeros(len(sizes))
        for k, s in enumerate(sizes):
            theta = fit_polynomial(x_train[:s], y_train[:s], degree)
            tr[k] = polynomial_cost(x_train[:s], y_train[:s], theta)
            va[k] = polynomial_cost(x_val, y_val, theta)
        return tr, va
- exercise: model_fit
  function: learning_curve
  bug: Slices from 1 and so skips the first training example, and fits a fresh polynomial to the validation set for its cost.
  line: null
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        table = np.zeros((len(x), degree + 1))
        for i in range(len(x)):
            for j in range(degree + 1):
                table[i, j] = x[i] ** j
        return table


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        left = X.T @ X
        right = X.T @ y
        return np.linalg.solve(left, right)


    def polynomial_cost(x, y, theta):
        X = polynomial_features(x, len(theta) - 1)
        errors = X @ theta - y
        return np.sum(errors ** 2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        train_list = []
        val_list = []
        for s in sizes:
            small_x, small_y = x_train[1:s + 1], y_train[1:s + 1]
            theta1 = fit_polynomial(small_x, small_y, degree)
            cost1 = polynomial_cost(small_x, small_y, theta1)
            theta2 = fit_polynomial(x_val, y_val, degree)
            cost2 = polynomial_cost(x_val, y_val, theta2)
            train_list.append(cost1)
            val_list.append(cost2)
        return np.array(train_list), np.array(val_list)
- exercise: locally_weighted
  function: lwr_weights
  bug: Squares d again although it is already the squared distance.
  line: 12
  code: |
    import math

    import numpy as np


    def lwr_weights(X, x, tau):
        weights = []
        for i in range(len(X)):
            d = 0
            for j in range(len(x)):
                d = d + (X[i][j] - x[j]) ** 2
            exponent = -(d ** 2) / (2 * tau ** 2)
            weights.append(math.exp(exponent))
        return np.array(weights)
- exercise: locally_weighted
  function: lwr_weights
  bug: Closes the bracket of exp too early, so the bandwidth divides the weight instead of the distance.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum(np.square(X - x), axis=1)
        return np.exp(-d) / (2 * tau**2)
- exercise: locally_weighted
  function: lwr_weights
  bug: Indexes the query with the row number i instead of the column number j.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        m, n = X.shape
        w = np.zeros(m)
        for i in range(m):
            dist = 0
            for j in range(n):
                diff = X[i, j] - x[i]
                dist += diff * diff
            w[i] = np.exp(-dist / (2 * tau * tau))
        return w
- exercise: locally_weighted
  function: lwr_weights
  bug: Drops the 1 from each row but not from the query, so the feature is also compared with the query's 1.
  line: 9
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        answer = []
        bottom = 2 * tau ** 2
        for row in X:
            features = row[1:]
            difference = features - x
            d = sum(difference ** 2)
            weight = np.exp(-d / bottom)
            answer.append(weight)
        return np.array(answer)
- exercise: locally_weighted
  function: lwr_weights
  bug: Adds up absolute differences instead of squares, and writes tau * 2 for tau squared.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        out = np.zeros(len(X))
        width = 2 * (tau * 2)
        for i in range(len(X)):
            d = 0
            for a, b in zip(X[i], x):
                d += abs(a - b)
            out[i] = np.exp(-d / width)
        return out
- exercise: locally_weighted
  function: lwr_predict
  bug: The loop variable x overwrites the query, so the prediction is made at the last training row.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        weights = []
        for row in X:
            d = np.sum((row - x) ** 2)
            weights.append(np.exp(-d / (2 * tau ** 2)))
        return np.array(weights)


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        n = len(x)
        A = np.zeros((n, n))
        b = np.zeros(n)
        for x, target, weight in zip(X, y, w):
            A = A + weight * np.outer(x, x)
            b = b + weight * target * x
        theta = np.linalg.solve(A, b)
        return theta @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: Fills a whole row of W with each weight instead of only the diagonal entry.
  line: 17
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        weights = []
        for row in X:
            d = np.sum((row - x) ** 2)
            weights.append(np.exp(-d / (2 * tau ** 2)))
        return np.array(weights)


    def lwr_predict(X, y, x, tau):
        weights = lwr_weights(X, x, tau)
        m = len(weights)
        W = np.zeros((m, m))
        for i in range(m):
            W[i] = weights[i]
        left_side = X.T @ W @ X
        right_side = X.T @ W @ y
        theta = np.linalg.solve(left_side, right_side)
        prediction = theta @ x
        return prediction
- exercise: locally_weighted
  function: lwr_predict
  bug: Multiplies X by the weight vector without making it a column, so the shapes do not broadcast.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        return np.exp(-((X - x) ** 2).sum(axis=1) / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        WX = w * X
        theta = np.linalg.solve(X.T @ WX, WX.T @ y)
        return float(x @ theta)
- exercise: locally_weighted
  function: lwr_predict
  bug: Assigns to the right-hand side instead of adding to it, so it holds only the last example.
  line: 19
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        weights = []
        for row in X:
            d = np.sum((row - x) ** 2)
            weights.append(np.exp(-d / (2 * tau ** 2)))
        return np.array(weights)


    def lwr_predict(X, y, x, tau):
        m, n = X.shape
        w = lwr_weights(X, x, tau)
        A = np.zeros((n, n))
        b = np.zeros(n)
        for i in range(m):
            for j in range(n):
                b[j] = w[i] * X[i][j] * y[i]
                for k in range(n):
                    A[j][k] += w[i] * X[i][j] * X[i][k]
        theta = np.linalg.solve(A, b)
        return np.dot(theta, x)
- exercise: locally_weighted
  function: lwr_predict
  bug: Starts the prediction at theta[0] and then includes the query's 1 as well, counting the intercept twice.
  line: 17
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        weights = []
        for row in X:
            d = np.sum((row - x) ** 2)
            weights.append(np.exp(-d / (2 * tau ** 2)))
        return np.array(weights)


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        XtW = X.T @ W
        theta = np.linalg.solve(XtW @ X, XtW @ y)
        guess = theta[0]
        for j in range(len(x)):
            guess = guess + theta[j] * x[j]
        return guess
- exercise: locally_weighted
  function: lwr_predict
  bug: Scales the rows by the root of the weights but the targets by the weights themselves.
  line: 11
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        return np.exp(-((X - x) ** 2).sum(axis=1) / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        A = X * np.sqrt(w)[:, None]
        b = y * w
        theta, *_ = np.linalg.lstsq(A, b, rcond=None)
        return x @ theta
- exercise: perceptron
  function: Perceptron
  bug: In predict, the else belongs to the for loop instead of the if, so rows with a negative score get no entry and one 0 is added at the end.
  line: null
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
                score = np.dot(row, self.theta)
                if score >= 0:
                    answers.append(1)
            else:
                answers.append(0)
            return np.array(answers)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for epoch in range(self.epochs):
                for i in range(len(X)):
                    h = 1 if X[i] @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (y[i] - h) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In predict, uses theta without self, which is not defined.
  line: 15
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            result = np.zeros(len(X))
            for i in range(len(X)):
                score = 0
                for j in range(len(X[i])):
                    score += X[i][j] * theta[j]
                if score >= 0:
                    result[i] = 1
            return result

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for epoch in range(self.epochs):
                for i in range(len(X)):
                    h = 1 if X[i] @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (y[i] - h) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In predict, first sets negative scores to 0 and then sets everything that is 0 or more to 1, so every row is class 1.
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
            for epoch in range(self.epochs):
                for i in range(len(X)):
                    h = 1 if X[i] @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (y[i] - h) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In predict, turns the score into an int before the test, so scores between -1 and 0 become 0 and predict 1.
  line: 14
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            labels = []
            for example in X:
                products = example * self.theta
                score = int(sum(products))
                if score < 0:
                    labels.append(0)
                else:
                    labels.append(1)
            return np.array(labels)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for epoch in range(self.epochs):
                for i in range(len(X)):
                    h = 1 if X[i] @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (y[i] - h) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, missing brackets make the update alpha * y minus h * x.
  line: 20
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = X @ self.theta
            return np.where(scores >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for xi, yi in zip(X, y):
                    h = int(xi @ self.theta >= 0)
                    self.theta += self.alpha * yi - h * xi
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, tests the starting theta with == None, which is ambiguous when theta is an array.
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
            return np.where(scores >= 0, 1, 0)

        def fit(self, X, y):
            m, n = X.shape
            if self.theta == None:
                self.theta = np.zeros(n)
            for e in range(self.epochs):
                for i in range(m):
                    score = np.dot(X[i], self.theta)
                    if score >= 0:
                        guess = 1
                    else:
                        guess = 0
                    mistake = y[i] - guess
                    self.theta = self.theta + self.alpha * mistake * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, uses break instead of continue on a correct row, so the rest of that epoch is skipped.
  line: 23
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = X @ self.theta
            return np.where(scores >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(len(X[0]))
            for epoch in range(self.epochs):
                for i in range(len(X)):
                    row = X[i]
                    score = row @ self.theta
                    predicted = 1 if score >= 0 else 0
                    if predicted == y[i]:
                        break
                    change = self.alpha * (y[i] - predicted) * row
                    self.theta = self.theta + change
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, leaves the learning rate out of the branch that subtracts.
  line: 24
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = X @ self.theta
            return np.where(scores >= 0, 1, 0)

        def fit(self, X, y):
            weights = self.theta
            if weights is None:
                weights = np.zeros(X.shape[1])
            for round_number in range(self.epochs):
                for i in range(len(y)):
                    score = sum(weights * X[i])
                    if y[i] == 1 and score < 0:
                        weights = weights + self.alpha * X[i]
                    elif y[i] == 0 and score >= 0:
                        weights = weights - X[i]
            self.theta = weights
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, the row counter is not set back to 0 for each epoch, so only the first epoch does anything.
  line: null
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = X @ self.theta
            return np.where(scores >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            epoch = 0
            i = 0
            while epoch < self.epochs:
                while i < len(X):
                    z = np.dot(self.theta, X[i])
                    h = 0
                    if z >= 0:
                        h = 1
                    self.theta = self.theta + self.alpha * (y[i] - h) * X[i]
                    i = i + 1
                epoch = epoch + 1
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, starts from an integer array, so each update of an entry is cut down to a whole number.
  line: 17
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = X @ self.theta
            return np.where(scores >= 0, 1, 0)

        def fit(self, X, y):
            m, n = X.shape
            if self.theta is None:
                self.theta = np.array([0] * n)
            for ep in range(self.epochs):
                for i in range(m):
                    total = 0
                    for j in range(n):
                        total = total + self.theta[j] * X[i][j]
                    output = 1 if total >= 0 else 0
                    bracket = y[i] - output
                    for j in range(n):
                        self.theta[j] = self.theta[j] + self.alpha * bracket * X[i][j]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, passes self to predict a second time.
  line: 19
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = X @ self.theta
            return np.where(scores >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for i in range(X.shape[0]):
                    pred = self.predict(self, X[i:i + 1])[0]
                    self.theta = self.theta + self.alpha * (y[i] - pred) * X[i]
            return self
- exercise: clustering
  function: assign_clusters
  bug: The assignment that should remember the best distance is written backwards, so the last centroid always wins.
  line: 11
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        clusters = np.zeros(len(X), dtype=int)
        for i in range(len(X)):
            best_distance = float("inf")
            for j in range(len(centroids)):
                distance = np.sum((X[i] - centroids[j]) ** 2)
                if distance < best_distance:
                    distance = best_distance
                    clusters[i] = j
        return clusters
- exercise: clustering
  function: assign_clusters
  bug: Squares the sum of the differences instead of summing their squares, so differences in different columns cancel.
  line: 6
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        diff = X[:, None, :] - centroids[None, :, :]
        d2 = diff.sum(axis=2) ** 2
        return d2.argmin(axis=1)
- exercise: clustering
  function: assign_clusters
  bug: Skips column 0 as if it were a column of ones.
  line: 11
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        m, n = X.shape
        labels = []
        for i in range(m):
            dists = []
            for c in range(len(centroids)):
                d = 0
                for j in range(1, n):
                    d += (X[i][j] - centroids[c][j]) ** 2
                dists.append(d)
            nearest = dists.index(min(dists))
            labels.append(nearest)
        return np.array(labels)
- exercise: clustering
  function: assign_clusters
  bug: Calls .index on a numpy array, which has no such method.
  line: 12
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        groups = []
        for point in X:
            distances = np.zeros(len(centroids))
            for j in range(len(centroids)):
                gap = point - centroids[j]
                distances[j] = gap @ gap
            shortest = min(distances)
            groups.append(distances.index(shortest))
        return np.array(groups)
- exercise: clustering
  function: update_centroids
  bug: Starts each sum from the old centroid instead of from zeros.
  line: 7
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        new_centroids = centroids.copy()
        for j in range(len(centroids)):
            total = centroids[j]
            count = 0
            for i in range(len(X)):
                if clusters[i] == j:
                    total = total + X[i]
                    count = count + 1
            if count > 0:
                new_centroids[j] = total / count
        return new_centroids
- exercise: clustering
  function: update_centroids
  bug: Uses the length of the mask, which is m, as the number of members.
  line: 9
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        out = centroids.copy()
        for j in range(centroids.shape[0]):
            mask = clusters == j
            if mask.any():
                out[j] = X[mask].sum(axis=0) / len(mask)
        return out
- exercise: clustering
  function: update_centroids
  bug: Makes the member lists by list multiplication, so they are all one list and every centroid becomes the overall mean.
  line: 6
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        k = len(centroids)
        members = [[]] * k
        for i in range(len(X)):
            number = clusters[i]
            members[number].append(X[i])
        result = []
        for j in range(k):
            if len(members[j]) == 0:
                result.append(centroids[j])
            else:
                middle = sum(members[j]) / len(members[j])
                result.append(middle)
        return np.array(result)
- exercise: clustering
  function: update_centroids
  bug: Takes k from the number of columns of the centroids, so further clusters are not updated.
  line: 5
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        k = centroids.shape[1]
        moved = np.array(centroids)
        for c in range(k):
            points = []
            for row, label in zip(X, clusters):
                if label == c:
                    points.append(row)
            if len(points) != 0:
                moved[c] = np.mean(points, axis=0)
        return moved
- exercise: clustering
  function: kmeans
  bug: Assigns with the starting centroids in every step, so nothing moves after the first step.
  line: 26
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        result = []
        for point in X:
            distances = []
            for c in centroids:
                distances.append(np.sum((point - c) ** 2))
            result.append(distances.index(min(distances)))
        return np.array(result)


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            members = X[clusters == j]
            if len(members) > 0:
                new[j] = np.mean(members, axis=0)
        return new


    def kmeans(X, centroids, steps):
        centres = centroids.copy()
        for step in range(steps):
            groups = assign_clusters(X, centroids)
            centres = update_centroids(X, groups, centres)
        final_groups = assign_clusters(X, centres)
        return centres, final_groups
- exercise: clustering
  function: kmeans
  bug: Compares .all() of each array instead of the arrays, so it stops at the first step.
  line: 27
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        result = []
        for point in X:
            distances = []
            for c in centroids:
                distances.append(np.sum((point - c) ** 2))
            result.append(distances.index(min(distances)))
        return np.array(result)


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            members = X[clusters == j]
            if len(members) > 0:
                new[j] = np.mean(members, axis=0)
        return new


    def kmeans(X, centroids, steps):
        for _ in range(steps):
            prev = centroids
            centroids = update_centroids(X, assign_clusters(X, prev), prev)
            if centroids.all() == prev.all():
                break
        return centroids, assign_clusters(X, centroids)
- exercise: clustering
  function: kmeans
  bug: Passes centroids and clusters to update_centroids in the wrong order.
  line: 27
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        result = []
        for point in X:
            distances = []
            for c in centroids:
                distances.append(np.sum((point - c) ** 2))
            result.append(distances.index(min(distances)))
        return np.array(result)


    def update_centroids(X, clusters, centroids):
        new = centroids.copy()
        for j in range(len(centroids)):
            members = X[clusters == j]
            if len(members) > 0:
                new[j] = np.mean(members, axis=0)
        return new


    def kmeans(X, centroids, steps):
        count = 0
        while count < steps:
            clusters = assign_clusters(X, centroids)
            centroids = update_centroids(X, centroids, clusters)
            count += 1
        last_clusters = assign_clusters(X, centroids)
        return centroids, last_clusters
- exercise: cocktail_party
  function: whiten
  bug: Divides the covariance sums by the number of columns instead of the number of samples.
  line: 13
  code: |
    import numpy as np


    def whiten(X):
        m, n = X.shape
        centred = X - np.mean(X, axis=0)
        C = np.zeros((n, n))
        for a in range(n):
            for b in range(n):
                total = 0
                for i in range(m):
                    total += centred[i][a] * centred[i][b]
                C[a][b] = total / n
        directions, spreads, _ = np.linalg.svd(C)
        turned = centred @ directions
        return turned / np.sqrt(spreads)
- exercise: cocktail_party
  function: whiten
  bug: Scales row j instead of column j by the root of its variance.
  line: 13
  code: |
    import numpy as np


    def whiten(X):
        m = len(X)
        means = np.mean(X, axis=0)
        Xc = X - means
        C = (Xc.T @ Xc) / m
        directions, spreads, _ = np.linalg.svd(C)
        Z = Xc @ directions
        for j in range(len(spreads)):
            size = np.sqrt(spreads[j])
            Z[j] = Z[j] / size
        return Z
- exercise: cocktail_party
  function: whiten
  bug: Unpacks the three results of the SVD into two names.
  line: 10
  code: |
    import numpy as np


    def whiten(X):
        rows = X.shape[0]
        centred = X.copy()
        for j in range(X.shape[1]):
            centred[:, j] = X[:, j] - np.mean(X[:, j])
        cov = centred.T @ centred / rows
        directions, spreads = np.linalg.svd(cov)
        projected = centred @ directions
        Z = projected / spreads ** 0.5
        return Z
- exercise: cocktail_party
  function: whiten
  bug: Scales the columns before projecting them instead of after.
  line: 7
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        U, S, _ = np.linalg.svd(np.cov(Xc, rowvar=False, bias=True))
        return Xc / np.sqrt(S) @ U
- exercise: cocktail_party
  function: whiten
  bug: Divides every column by the root of the first variance.
  line: 17
  code: |
    import math

    import numpy as np


    def whiten(X):
        m, n = X.shape
        Xc = X - np.sum(X, axis=0) / m
        C = Xc.T @ Xc / m
        result = np.linalg.svd(C)
        directions = result[0]
        spreads = result[1]
        P = Xc @ directions
        Z = np.zeros((m, n))
        for i in range(m):
            for j in range(n):
                Z[i][j] = P[i][j] / math.sqrt(spreads[0])
        return Z
- exercise: cocktail_party
  function: whiten
  bug: Builds the covariance from the uncentred rows, and writes ** 1/2 for the root, which halves the variances.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        m, n = X.shape
        Xc = X - X.mean(axis=0)
        C = np.zeros((n, n))
        for row in X:
            C = C + np.outer(row, row)
        C = C / m
        directions, spreads, _ = np.linalg.svd(C)
        roots = spreads ** 1/2
        projected = Xc @ directions
        return projected / roots
- exercise: cocktail_party
  function: unmix
  bug: Overwrites Q with each sample's term instead of adding to it.
  line: 21
  code: |
    import numpy as np


    def whiten(X):
        m = len(X)
        Xc = X - np.mean(X, axis=0)
        C = Xc.T @ Xc / m
        directions, spreads, _ = np.linalg.svd(C)
        projected = Xc @ directions
        return projected / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        m, n = Z.shape
        Q = np.zeros((n, n))
        for i in range(m):
            z = Z[i]
            length2 = np.sum(z ** 2)
            table = np.outer(z, z)
            Q = length2 * table / m
        directions, spreads, _ = np.linalg.svd(Q)
        return Z @ directions
- exercise: cocktail_party
  function: unmix
  bug: Weights each sample by the square of the sum of its entries instead of the sum of their squares.
  line: 18
  code: |
    import numpy as np


    def whiten(X):
        m = len(X)
        Xc = X - np.mean(X, axis=0)
        C = Xc.T @ Xc / m
        directions, spreads, _ = np.linalg.svd(C)
        projected = Xc @ directions
        return projected / np.sqrt(spreads)


    def unmix(X):
        white = whiten(X)
        n = white.shape[1]
        Q = np.zeros((n, n))
        for sample in white:
            weight = sum(sample) ** 2
            for j in range(n):
                for k in range(n):
                    Q[j][k] += weight * sample[j] * sample[k]
        Q = Q / len(white)
        dirs, sp, _ = np.linalg.svd(Q)
        voices = white @ dirs
        return voices
- exercise: cocktail_party
  function: unmix
  bug: Takes the squared lengths from the raw recordings instead of from the whitened rows.
  line: 15
  code: |
    import numpy as np


    def whiten(X):
        m = len(X)
        Xc = X - np.mean(X, axis=0)
        C = Xc.T @ Xc / m
        directions, spreads, _ = np.linalg.svd(C)
        projected = Xc @ directions
        return projected / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        r2 = np.sum(X**2, axis=1, keepdims=True)
        Q = (r2 * Z).T @ Z / len(Z)
        U = np.linalg.svd(Q)[0]
        return Z @ U
- exercise: cocktail_party
  function: unmix
  bug: Puts the directions on the left of the product, where the shapes do not fit.
  line: 22
  code: |
    import numpy as np


    def whiten(X):
        m = len(X)
        Xc = X - np.mean(X, axis=0)
        C = Xc.T @ Xc / m
        directions, spreads, _ = np.linalg.svd(C)
        projected = Xc @ directions
        return projected / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        m = Z.shape[0]
        pieces = []
        for i in range(m):
            squared_length = Z[i] @ Z[i]
            pieces.append(squared_length * np.outer(Z[i], Z[i]))
        Q = sum(pieces) / m
        directions, spreads, _ = np.linalg.svd(Q)
        sources = directions @ Z
        return sources
- exercise: cocktail_party
  function: unmix
  bug: Projects on Q itself instead of on its main directions.
  line: 24
  code: |
    import numpy as np


    def whiten(X):
        m = len(X)
        Xc = X - np.mean(X, axis=0)
        C = Xc.T @ Xc / m
        directions, spreads, _ = np.linalg.svd(C)
        projected = Xc @ directions
        return projected / np.sqrt(spreads)


    def unmix(X):
        Z = whiten(X)
        m, n = Z.shape
        lengths = []
        for row in Z:
            lengths.append(np.dot(row, row))
        Q = np.zeros((n, n))
        for i in range(m):
            Q += lengths[i] * np.outer(Z[i], Z[i])
        Q = Q / m
        directions, spreads, _ = np.linalg.svd(Q)
        answer = Z @ Q
        return answer
- exercise: tumour_classifier
  function: fit_predict
  bug: Nearest centroid that loops over the test rows but measures the training row with the same index.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        mean0 = np.mean(X_train[y_train == 0], axis=0)
        mean1 = np.mean(X_train[y_train == 1], axis=0)
        predictions = []
        for i in range(len(X_test)):
            tumour = X_train[i]
            d0 = np.sum((tumour - mean0) ** 2)
            d1 = np.sum((tumour - mean1) ** 2)
            if d0 <= d1:
                predictions.append(0)
            else:
                predictions.append(1)
        return np.array(predictions)
- exercise: tumour_classifier
  function: fit_predict
  bug: Divides both class sums by the total number of training rows instead of by each class's own count.
  line: 10
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        m, n = X_train.shape
        sums = np.zeros((2, n))
        for i in range(m):
            label = int(y_train[i])
            sums[label] = sums[label] + X_train[i]
        centres = sums / m
        result = np.zeros(len(X_test))
        for i in range(len(X_test)):
            to_benign = sum((X_test[i] - centres[0]) ** 2)
            to_malignant = sum((X_test[i] - centres[1]) ** 2)
            if to_malignant < to_benign:
                result[i] = 1
        return result
- exercise: tumour_classifier
  function: fit_predict
  bug: Uses a float label as an index into the list of votes.
  line: 11
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        answers = []
        for case in X_test:
            distances = np.sum((X_train - case) ** 2, axis=1)
            order = np.argsort(distances)
            votes = [0, 0]
            for i in order[:5]:
                label = y_train[i]
                votes[label] += 1
            if votes[1] > votes[0]:
                answers.append(1)
            else:
                answers.append(0)
        return np.array(answers)
- exercise: tumour_classifier
  function: fit_predict
  bug: Sorts the distances before argsort, so the neighbours are always the first training rows.
  line: 10
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k = 7
        out = []
        for row in X_test:
            dists = np.sum((X_train - row) ** 2, axis=1)
            in_order = sorted(dists)
            nearest = np.argsort(in_order)[:k]
            ones = 0
            for index in nearest:
                if y_train[index] == 1:
                    ones = ones + 1
            if ones > k / 2:
                out.append(1)
            else:
                out.append(0)
        return np.array(out)
- exercise: tumour_classifier
  function: fit_predict
  bug: Truncates the neighbours' mean vote with astype(int) and sorts along the wrong axis when finding them.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        D = ((X_test[:, None, :] - X_train[None, :, :]) ** 2).sum(axis=2)
        nn = np.argsort(D, axis=0)[:, :9]
        share = y_train[nn].mean(axis=1)
        return share.astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: Logistic regression that compares the probability with 0 instead of 0.5, so everything is class 1.
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def fit_predict(X_train, y_train, X_test):
        mu, sd = X_train.mean(axis=0), X_train.std(axis=0)
        A = np.c_[np.ones(len(X_train)), (X_train - mu) / sd]
        B = np.c_[np.ones(len(X_test)), (X_test - mu) / sd]
        theta = np.zeros(A.shape[1])
        for _ in range(400):
            theta -= 0.3 * A.T @ (sigmoid(A @ theta) - y_train) / len(A)
        return (sigmoid(B @ theta) >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: Puts the column of ones first for training but last for testing, so the parameters meet the wrong columns.
  line: 12
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        means = np.mean(X_train, axis=0)
        sds = np.std(X_train, axis=0)
        train_scaled = (X_train - means) / sds
        test_scaled = (X_test - means) / sds
        train_ones = np.ones((len(X_train), 1))
        test_ones = np.ones((len(X_test), 1))
        train = np.hstack([train_ones, train_scaled])
        test = np.hstack([test_scaled, test_ones])
        theta = np.zeros(train.shape[1])
        for step in range(500):
            h = 1 / (1 + np.exp(-(train @ theta)))
            gradient = train.T @ (h - y_train) / len(train)
            theta = theta - 0.2 * gradient
        scores = test @ theta
        return np.where(scores >= 0, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: Makes the test rows' column of ones with the training set's length, so they cannot be stacked.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        m, n = X_train.shape
        mu = X_train.mean(axis=0)
        s = X_train.std(axis=0)
        Xtr = np.column_stack((np.ones(m), (X_train - mu) / s))
        Xte = np.column_stack((np.ones(m), (X_test - mu) / s))
        w = np.zeros(n + 1)
        for it in range(300):
            p = 1 / (1 + np.exp(-Xtr @ w))
            w = w - 0.5 * Xtr.T @ (p - y_train) / m
        return (Xte @ w >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: Nearest neighbour that returns the row number of the nearest training example instead of its label.
  line: 15
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        guesses = []
        for new_case in X_test:
            best = None
            best_distance = 1000000
            for i in range(len(X_train)):
                gap = X_train[i] - new_case
                distance = gap @ gap
                if distance < best_distance:
                    best_distance = distance
                    best = i
            guesses.append(best)
        return np.array(guesses)
- exercise: tumour_classifier
  function: fit_predict
  bug: Uses a fixed rule that a total score above the training average is class 1, and never learns from the labels.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        totals = []
        for row in X_train:
            totals.append(sum(row))
        average = sum(totals) / len(totals)
        predictions = []
        for row in X_test:
            score = sum(row)
            if score > average:
                predictions.append(1)
            else:
                predictions.append(0)
        return np.array(predictions)
- exercise: tumour_classifier
  function: fit_predict
  bug: The return is inside the loop over the test rows, so only the first is classified and the rest stay 0.
  line: 20
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        good = []
        bad = []
        for i in range(len(y_train)):
            if y_train[i] == 0:
                good.append(X_train[i])
            else:
                bad.append(X_train[i])
        good_centre = sum(good) / len(good)
        bad_centre = sum(bad) / len(bad)
        y_test = np.zeros(len(X_test))
        for i in range(len(X_test)):
            dist_good = np.linalg.norm(X_test[i] - good_centre)
            dist_bad = np.linalg.norm(X_test[i] - bad_centre)
            if dist_bad < dist_good:
                y_test[i] = 1
            return y_test
- exercise: arrays
  function: squared_distance
  bug: The loop starts at 1, as in MATLAB, so the first pair of entries is left out.
  line: 7
  code: |
    import numpy as np


    def squared_distance(a, b):
        n = len(a)
        d = 0
        for k in range(1, n):
            d = d + (a[k] - b[k]) ** 2
        return d
- exercise: arrays
  function: squared_distance
  bug: The second factor is b - a rather than a - b, so the result is minus the squared distance.
  line: 5
  code: |
    import numpy as np


    def squared_distance(a, b):
        result = np.dot(a - b, b - a)
        return float(result)
- exercise: arrays
  function: get_column
  bug: It subtracts 1 from j as if columns counted from 1, so it returns the column before.
  line: 7
  code: |
    import numpy as np


    def get_column(X, j):
        col = []
        for row in X:
            col.append(row[j - 1])
        return np.array(col)
- exercise: arrays
  function: get_column
  bug: The result is allocated with the number of columns instead of the number of rows, so a tall table runs past its end.
  line: 6
  code: |
    import numpy as np


    def get_column(X, j):
        numRows, numCols = X.shape
        column = np.zeros(numCols)
        for i in range(numRows):
            column[i] = X[i][j]
        return column
- exercise: arrays
  function: column_means
  bug: It divides the column sums by X.size, the number of all entries, taking it for MATLAB's size(X, 1).
  line: 6
  code: |
    import numpy as np


    def column_means(X):
        colSums = X.sum(axis=0)
        nrow = X.size
        return colSums / nrow
- exercise: arrays
  function: column_means
  bug: The running sum is not reset between columns, and it is divided by the number of columns instead of rows.
  line: null
  code: |
    import numpy as np


    def column_means(X):
        m, n = X.shape
        means = []
        s = 0
        for j in range(n):
            for i in range(m):
                s += X[i, j]
            means.append(s / n)
        return np.array(means)
- exercise: arrays
  function: subtract_means
  bug: The column mean is recomputed from the partly centred copy for every entry, so it drifts as the entries change.
  line: 8
  code: |
    import numpy as np


    def subtract_means(X):
        out = X.copy()
        for c in range(out.shape[1]):
            for r in range(out.shape[0]):
                out[r, c] = out[r, c] - np.mean(out[:, c])
        return out
- exercise: arrays
  function: subtract_means
  bug: np.tile is used like repmat but with the counts swapped, making one long row that cannot be subtracted from X.
  line: 7
  code: |
    import numpy as np


    def subtract_means(X):
        m = X.shape[0]
        mu = np.mean(X, 0)
        M = np.tile(mu, (1, m))
        return X - M
- exercise: arrays
  function: row_shares
  bug: Multiplying the outer list makes every row the same list, so all rows end up as the shares of the last row.
  line: 7
  code: |
    import numpy as np


    def row_shares(X):
        rows = len(X)
        cols = len(X[0])
        shares = [[0.0] * cols] * rows
        for i in range(rows):
            rowTotal = sum(X[i])
            for j in range(cols):
                shares[i][j] = X[i][j] / rowTotal
        return np.array(shares)
- exercise: arrays
  function: row_shares
  bug: The result of reshape is thrown away, so the totals stay flat and do not broadcast against the rows.
  line: 6
  code: |
    import numpy as np


    def row_shares(X):
        totals = np.sum(X, axis=1)
        totals.reshape(-1, 1)
        return X / totals
- exercise: arrays
  function: bills
  bug: It types =+ for +=, so each bill holds only the last product.
  line: 8
  code: |
    import numpy as np


    def bills(X, prices):
        toPay = np.zeros(len(X))
        for customer in range(len(X)):
            for item in range(len(prices)):
                toPay[customer] =+ X[customer][item] * prices[item]
        return toPay
- exercise: arrays
  function: bills
  bug: It multiplies each customer's total amount by the average price instead of pricing each product separately.
  line: null
  code: |
    import numpy as np


    def bills(X, prices):
        kilos = X.sum(axis=1)
        price_per_kilo = prices.mean()
        return kilos * price_per_kilo
- exercise: cost_and_slope
  function: line_errors
  bug: The brackets make theta multiply the difference x - y instead of x alone.
  line: 5
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        e = [theta * (xi - yi) for xi, yi in zip(x, y)]
        return np.array(e)
- exercise: cost_and_slope
  function: line_errors
  bug: np.append returns a new array, which is thrown away, so the result is empty.
  line: 8
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        errs = np.array([])
        for i in range(len(x)):
            guess = theta * x[i]
            np.append(errs, guess - y[i])
        return errs
- exercise: cost_and_slope
  function: line_cost
  bug: It takes the mean of the squared errors and then divides by 2m, so it divides by m twice.
  line: 11
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        res = line_errors(x, y, theta)
        mse = np.mean(res ** 2)
        return mse / (2 * len(res))
- exercise: cost_and_slope
  function: line_cost
  bug: The multiplication sign is missing after 2, so Python tries to call the number.
  line: 6
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        sse = sum((theta * x - y) ** 2)
        J = sse / (2(len(x)))
        return J
- exercise: cost_and_slope
  function: cost_curve
  bug: It passes the loop index as theta instead of the value at that index.
  line: 15
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        return np.sum(line_errors(x, y, theta) ** 2) / (2 * len(x))


    def cost_curve(x, y, thetas):
        J_vals = np.zeros(len(thetas))
        for t in range(len(thetas)):
            J_vals[t] = line_cost(x, y, t)
        return J_vals
- exercise: cost_and_slope
  function: cost_curve
  bug: The sum of squares is never reset between thetas, and it is divided by twice the number of thetas instead of 2m.
  line: null
  code: |
    import numpy as np


    def cost_curve(x, y, thetas):
        curve = []
        acc = 0.0
        for th in thetas:
            for i in range(len(x)):
                acc += (th * x[i] - y[i]) ** 2
            curve.append(acc / (2 * len(thetas)))
        return curve
- exercise: cost_and_slope
  function: measured_slope
  bug: A misplaced bracket adds epsilon to the cost rather than to theta, so the slope is always 1.
  line: 14
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        return np.sum(line_errors(x, y, theta) ** 2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        j1 = line_cost(x, y, theta)
        j2 = line_cost(x, y, theta) + epsilon
        return (j2 - j1) / epsilon
- exercise: cost_and_slope
  function: measured_slope
  bug: It divides the rise by the new theta rather than by the change in theta.
  line: 15
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        return np.sum(line_errors(x, y, theta) ** 2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        newTheta = theta + epsilon
        rise = line_cost(x, y, newTheta) - line_cost(x, y, theta)
        run = newTheta
        return rise / run
- exercise: cost_and_slope
  function: exact_slope
  bug: The dot product is already one number, so np.mean does nothing and the sum is never divided by m.
  line: 10
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        err = line_errors(x, y, theta)
        return np.mean(np.dot(err, x))
- exercise: cost_and_slope
  function: exact_slope
  bug: Each error is multiplied by the prediction theta * x instead of by x.
  line: 9
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        total = 0
        count = 0
        for size, price in zip(x, y):
            pred = theta * size
            total += (pred - price) * pred
            count += 1
        return total / count
- exercise: cost_and_slope
  function: step_downhill
  bug: R's <- is used for assignment, which Python reads as a comparison, so theta comes back unchanged.
  line: 14
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        return np.mean(line_errors(x, y, theta) * x)


    def step_downhill(x, y, theta, alpha):
        g = exact_slope(x, y, theta)
        theta <- theta - alpha * g
        return theta
- exercise: cost_and_slope
  function: step_downhill
  bug: It multiplies alpha by the function exact_slope itself, without calling it.
  line: 13
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        return np.mean(line_errors(x, y, theta) * x)


    def step_downhill(x, y, theta, alpha):
        step = alpha * exact_slope
        new_theta = theta - step
        return new_theta
- exercise: linear_regression
  function: predict
  bug: It starts each prediction at theta[0] and then also includes column 0, so the intercept is counted twice.
  line: 9
  code: |
    import numpy as np


    def predict(X, theta):
        m, n = X.shape
        yhat = np.zeros(m)
        for i in range(m):
            h = theta[0]
            for j in range(n):
                h += theta[j] * X[i, j]
            yhat[i] = h
        return yhat
- exercise: linear_regression
  function: predict
  bug: The built-in sum is used like MATLAB's sum(A, 2), but its second argument is a start value, so it adds down the columns and adds 2.
  line: 6
  code: |
    import numpy as np


    def predict(X, theta):
        terms = X * theta
        h = sum(terms, 2)
        return h
- exercise: linear_regression
  function: predict
  bug: np.zeros is given the rows and columns as two arguments, as in MATLAB, so the 1 is taken for a dtype.
  line: 6
  code: |
    import numpy as np


    def predict(X, theta):
        m = X.shape[0]
        p = np.zeros(m, 1)
        for i in range(m):
            p[i] = X[i, :] @ theta
        return p
- exercise: linear_regression
  function: compute_cost
  bug: It uses the norm of the errors without squaring it, so it has the square root of the sum of squares.
  line: 7
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(y)
        r = X @ theta - y
        J = np.linalg.norm(r) / (2 * m)
        return J
- exercise: linear_regression
  function: compute_cost
  bug: MATLAB's e' * e is copied as e.T * e, which multiplies entry by entry and returns a vector instead of one number.
  line: 11
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        m = y.shape[0]
        e = predict(X, theta) - y
        J = 1 / (2 * m) * (e.T * e)
        return J
- exercise: linear_regression
  function: compute_cost
  bug: The loop stops one example early, and the errors are doubled with * 2 instead of squared.
  line: null
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        preds = predict(X, theta)
        m = len(preds)
        cost = 0
        for i in range(0, m - 1):
            cost += (preds[i] - y[i]) * 2
        return cost / (2 * m)
- exercise: linear_regression
  function: gradient_step
  bug: np.mean has no axis, so the gradient collapses to one number and every parameter moves by the same amount.
  line: 6
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        resid = X.dot(theta) - y
        grad = np.mean(X * resid[:, None])
        return theta - alpha * grad
- exercise: linear_regression
  function: gradient_step
  bug: Each new entry is computed from the zero-filled temp rather than from theta, so only the step is returned.
  line: 14
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        errors = predict(X, theta) - y
        temp = np.zeros(n)
        for j in range(n):
            dj = np.sum(errors * X[:, j]) / m
            temp[j] = temp[j] - alpha * dj
        return temp
- exercise: linear_regression
  function: gradient_step
  bug: The row and column indices of X are swapped, which runs off the table when there are more rows than columns.
  line: 14
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        h = predict(X, theta)
        newTheta = []
        for j in range(len(theta)):
            partial = 0.0
            for i in range(len(y)):
                partial += (h[i] - y[i]) * X[j][i]
            newTheta.append(theta[j] - alpha * partial / len(y))
        return np.array(newTheta)
- exercise: linear_regression
  function: gradient_descent
  bug: The history records the cost of the starting theta every time, not of the current one.
  line: 22
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        diff = predict(X, theta) - y
        return np.sum(diff ** 2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        return theta - alpha * X.T @ (predict(X, theta) - y) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        th = theta.copy()
        J_history = np.zeros(steps)
        for it in range(steps):
            th = gradient_step(X, y, th, alpha)
            J_history[it] = compute_cost(X, y, theta)
        return th, J_history
- exercise: linear_regression
  function: gradient_descent
  bug: The history is preallocated as an integer array, so every cost is cut down to a whole number.
  line: 18
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        diff = predict(X, theta) - y
        return np.sum(diff ** 2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        return theta - alpha * X.T @ (predict(X, theta) - y) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        history = np.array([0] * steps)
        i = 0
        while i < steps:
            theta = gradient_step(X, y, theta, alpha)
            history[i] = compute_cost(X, y, theta)
            i += 1
        return theta, history
- exercise: linear_regression
  function: gradient_descent
  bug: R's idiom of growing a vector with c() becomes list + number, which adds the cost to an empty list by broadcasting and leaves the history empty.
  line: 22
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        diff = predict(X, theta) - y
        return np.sum(diff ** 2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        return theta - alpha * X.T @ (predict(X, theta) - y) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        costs = []
        beta = theta
        for s in range(steps):
            beta = gradient_step(X, y, beta, alpha)
            costs = costs + compute_cost(X, y, beta)
        return beta, np.array(costs)
- exercise: convergence
  function: cost_surface
  bug: The slope multiplies column 0, the ones, instead of the feature column.
  line: 6
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        m = len(y)
        x = X[:, 0]
        J = np.zeros((len(intercepts), len(slopes)))
        for i, a in enumerate(intercepts):
            for j, b in enumerate(slopes):
                J[i, j] = np.sum((a + b * x - y) ** 2) / (2 * m)
        return J
- exercise: convergence
  function: cost_surface
  bug: The slope is picked with the intercept's index i, so every row of the grid is constant.
  line: 9
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        grid = []
        for i in range(len(intercepts)):
            line = []
            for j in range(len(slopes)):
                t = np.array([intercepts[i], slopes[i]])
                line.append(np.mean((X @ t - y) ** 2) / 2)
            grid.append(line)
        return np.array(grid)
- exercise: convergence
  function: numerical_gradient
  bug: The copy is raised by EPSILON and then lowered by only EPSILON, so the lower point is theta itself and the gradient comes out halved.
  line: 12
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        grad = np.zeros(len(theta))
        for j in range(len(theta)):
            t = theta.copy()
            t[j] += EPSILON
            up = f(t)
            t[j] -= EPSILON
            down = f(t)
            grad[j] = (up - down) / (2 * EPSILON)
        return grad
- exercise: convergence
  function: numerical_gradient
  bug: A chained assignment makes both names the same copy, so the two nudges cancel and the gradient is zero.
  line: 9
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        partials = []
        for k in range(theta.size):
            plus = minus = theta.copy()
            plus[k] = plus[k] + EPSILON
            minus[k] = minus[k] - EPSILON
            partials.append((f(plus) - f(minus)) / (2 * EPSILON))
        return np.array(partials)
- exercise: convergence
  function: theta_converged
  bug: It compares the lengths of the two vectors instead of measuring the distance between them.
  line: 5
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        moved = abs(np.linalg.norm(new) - np.linalg.norm(old))
        return bool(moved < tolerance)
- exercise: convergence
  function: theta_converged
  bug: It returns Java's lower-case true and false, which are not defined in Python.
  line: null
  code: |
    import math

    import numpy as np


    def theta_converged(old, new, tolerance):
        sumSq = 0.0
        for i in range(len(old)):
            sumSq += math.pow(new[i] - old[i], 2)
        if math.sqrt(sumSq) < tolerance:
            return true
        else:
            return false
- exercise: convergence
  function: cost_converged
  bug: The closing bracket of abs is after the comparison, so any fall in cost counts as converged.
  line: 5
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        if abs(new - old < tolerance):
            return True
        return False
- exercise: convergence
  function: cost_converged
  bug: The two bounds are joined with or instead of and, so every change passes.
  line: 6
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        delta = new - old
        return delta < tolerance or delta > -tolerance
- exercise: convergence
  function: minimize
  bug: The loop condition uses or, so it goes on until max_steps is reached and the run has also converged.
  line: 11
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        numSteps = 0
        done = False
        while not done or numSteps < max_steps:
            prev = theta
            theta = prev - alpha * gradient(prev)
            numSteps += 1
            done = theta_converged(prev, theta, tolerance)
        return theta, numSteps
- exercise: convergence
  function: minimize
  bug: The gradient is always evaluated at the starting theta, so every step is the same.
  line: 11
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        cur = np.copy(theta)
        for k in range(1, max_steps + 1):
            nxt = cur - alpha * gradient(theta)
            if theta_converged(cur, nxt, tolerance):
                return nxt, k
            cur = nxt
        return cur, max_steps
- exercise: convergence
  function: diagnose_rate
  bug: The loop starts at 0, so history[-1] wraps round and the first cost is compared with the last, which makes a falling run look diverging.
  line: 9
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return bool(abs(new - old) < tolerance)


    def diagnose_rate(history, tolerance):
        for i in range(len(history)):
            if not np.isfinite(history[i]) or not np.isfinite(history[i - 1]):
                return "diverging"
            if history[i] - history[i - 1] >= tolerance:
                return "diverging"
        if cost_converged(history[-2], history[-1], tolerance):
            return "converged"
        return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: It takes history[n] for the last cost, as in R, which is past the end of the array.
  line: 12
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return bool(abs(new - old) < tolerance)


    def diagnose_rate(history, tolerance):
        n = len(history)
        if not all(np.isfinite(history)) or any(np.diff(history) >= tolerance):
            status = "diverging"
        elif cost_converged(history[n - 1], history[n], tolerance):
            status = "converged"
        else:
            status = "slow"
        return status
- exercise: normal_equation
  function: add_intercept
  bug: np.insert has its position and value swapped, so it puts a column of zeros at position 1.
  line: 5
  code: |
    import numpy as np


    def add_intercept(X):
        design = np.insert(X, 1, 0, axis=1)
        return design
- exercise: normal_equation
  function: add_intercept
  bug: The two blocks are passed to np.hstack as separate arguments, like R's cbind, instead of in one tuple.
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        ones = np.ones((X.shape[0], 1))
        return np.hstack(ones, X)
- exercise: normal_equation
  function: add_intercept
  bug: Adding a list to a numpy row adds 1 to every entry instead of putting a 1 in front.
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        new_rows = []
        for row in X:
            new_rows.append([1.0] + row)
        return np.array(new_rows)
- exercise: normal_equation
  function: normal_equation
  bug: It uses ** -1 as in MATLAB, which takes the reciprocal of each entry instead of inverting the matrix.
  line: 6
  code: |
    import numpy as np


    def normal_equation(X, y):
        XtX = X.T @ X
        XtX_inv = XtX ** -1
        return XtX_inv @ X.T @ y
- exercise: normal_equation
  function: normal_equation
  bug: It inverts X.T @ X and then also hands the inverse to solve, so it ends up multiplying by X.T @ X.
  line: 5
  code: |
    import numpy as np


    def normal_equation(X, y):
        A = np.linalg.inv(np.dot(X.T, X))
        b = np.dot(X.T, y)
        beta = np.linalg.solve(A, b)
        return beta
- exercise: normal_equation
  function: normal_equation
  bug: It fits each feature by its own simple regression, cov / var as in a statistics class, which is wrong when there are several correlated features.
  line: null
  code: |
    import numpy as np


    def normal_equation(X, y):
        p = X.shape[1]
        coef = np.zeros(p)
        ybar = y.mean()
        coef[0] = ybar
        for j in range(1, p):
            xbar = X[:, j].mean()
            Sxy = np.sum((X[:, j] - xbar) * (y - ybar))
            Sxx = np.sum((X[:, j] - xbar) ** 2)
            coef[j] = Sxy / Sxx
            coef[0] -= coef[j] * xbar
        return coef
- exercise: normal_equation
  function: standardize
  bug: Missing brackets divide only the mean by the standard deviation.
  line: 8
  code: |
    import numpy as np


    def standardize(X):
        mu = np.mean(X, axis=0)
        sd = np.std(X, axis=0)
        sd[np.ptp(X, axis=0) == 0] = 1
        X_norm = X - mu / sd
        return X_norm
- exercise: normal_equation
  function: standardize
  bug: It tests the whole vector of standard deviations in one if, which raises when there is more than one column.
  line: null
  code: |
    import numpy as np


    def standardize(X):
        centred = X - X.mean(axis=0)
        s = X.std(axis=0)
        if s == 0:
            return np.zeros(X.shape)
        return centred / s
- exercise: normal_equation
  function: standardize
  bug: The square root is taken before dividing by m, so the standard deviation is too small by a factor of sqrt(m).
  line: 14
  code: |
    import math

    import numpy as np


    def standardize(X):
        m, n = X.shape
        Z = np.zeros((m, n))
        for j in range(n):
            col = X[:, j]
            if max(col) == min(col):
                continue
            avg = sum(col) / m
            stdDev = math.sqrt(sum((col - avg) ** 2)) / m
            Z[:, j] = (col - avg) / stdDev
        return Z
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: The constant term is subtracted inside the sum after already being multiplied by m, so it is counted m squared times.
  line: 6
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = len(y)
        const = m * np.log(np.sqrt(2 * np.pi) * sigma)
        r = y - X @ theta
        return np.sum(-const - r ** 2 / (2 * sigma ** 2))
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: The accumulator starts at 1, as for a product, although logs are added, so the result is 1 too high.
  line: 7
  code: |
    import math

    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        loglik = 1
        for i in range(len(y)):
            mu = np.dot(X[i], theta)
            z = (y[i] - mu) / sigma
            loglik += -0.5 * z * z - math.log(sigma * math.sqrt(2 * math.pi))
        return loglik
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: The 2 is squared together with sigma, so the squared errors are divided by 4 sigma^2.
  line: 8
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        n_obs = X.shape[0]
        rss = np.sum(np.square(y - X.dot(theta)))
        part1 = -n_obs / 2 * np.log(2 * np.pi * sigma ** 2)
        part2 = rss / (2 * sigma) ** 2
        return part1 - part2
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The error is recomputed for every parameter from the partly updated theta, so a step is not simultaneous.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        w = theta.copy()
        for i in range(len(X)):
            before = w
            for j in range(len(w)):
                w[j] = before[j] - alpha * (np.dot(X[i], before) - y[i]) * X[i][j]
        return w
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The prediction uses * instead of a dot product, so each parameter gets its own error from only its own term.
  line: 6
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for xi, yi in zip(X, y):
            h = theta.T * xi
            theta = theta - alpha * (h - yi) * xi
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The number of examples is taken from shape[1], as with MATLAB's size(X, 1), so only the first n rows are used.
  line: 5
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        m = X.shape[1]
        th = np.array(theta)
        for i in range(m):
            e = X[i, :] @ th - y[i]
            th = th - alpha * e * X[i, :]
        return th
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The targets are indexed with round brackets, as in MATLAB, so Python tries to call the array.
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        m = len(y)
        for k in range(m):
            xk = X[k, :]
            delta = np.dot(xk, theta) - y(k)
            theta = theta - alpha * delta * xk
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Missing brackets multiply only the target by the row, so the step is prediction - y * x.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        params = theta.copy()
        for idx, row in enumerate(X):
            grad = row @ params - y[idx] * row
            params -= alpha * grad
        return params
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The loop starts at row 1, and the inner loop starts at parameter 1, so the first example is skipped and the intercept never moves.
  line: null
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        m, n = X.shape
        b = list(theta)
        for i in range(1, m):
            resid = np.dot(X[i], b) - y[i]
            for j in range(1, n):
                b[j] = b[j] - alpha * resid * X[i, j]
        return np.array(b)
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The end of the batch is computed as if slices included their end, so each full batch loses its last row.
  line: 7
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m = len(y)
        for first in range(0, m, batch_size):
            last = min(first + batch_size - 1, m)
            Xb = X[first:last, :]
            yb = y[first:last]
            theta = theta - alpha / len(yb) * (Xb.T @ (Xb @ theta - yb))
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: np.ceil returns a float, which range does not accept as the number of batches.
  line: 5
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        n_batches = np.ceil(len(y) / batch_size)
        for b in range(n_batches):
            rows = slice(b * batch_size, (b + 1) * batch_size)
            err = X[rows] @ theta - y[rows]
            theta = theta - alpha * (err @ X[rows]) / len(err)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The batch number is used as the first row without multiplying by batch_size, so the batches overlap and the later rows are never read.
  line: 10
  code: |
    import math

    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        numBatches = math.ceil(len(X) / batch_size)
        result = theta.copy()
        for b in range(numBatches):
            start = b
            batchX = X[start:start + batch_size]
            batchY = y[start:start + batch_size]
            errors = batchX.dot(result) - batchY
            result = result - alpha * batchX.T.dot(errors) / len(batchY)
        return result
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: After a step only the counter is reset and not the summed gradient, so earlier batches leak into later steps.
  line: 11
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        seen, gsum = 0, np.zeros(len(theta))
        for i in range(len(y)):
            gsum = gsum + (X[i] @ theta - y[i]) * X[i]
            seen += 1
            if seen == batch_size or i == len(y) - 1:
                theta = theta - alpha * gsum / seen
                seen = 0
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: It uses np.array_split, which makes batches of nearly equal size rather than full batches followed by a smaller one.
  line: null
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        k = int(np.ceil(X.shape[0] / batch_size))
        X_parts = np.array_split(X, k)
        y_parts = np.array_split(y, k)
        for A, t in zip(X_parts, y_parts):
            theta = theta - alpha * A.T @ (A @ theta - t) / len(t)
        return theta
- exercise: model_fit
  function: polynomial_features
  bug: Each column is the square of the one before, so the powers go 0, 1, 2, 4, 8.
  line: 9
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        P = np.ones((len(x), degree + 1))
        if degree >= 1:
            P[:, 1] = x
        for j in range(2, degree + 1):
            P[:, j] = P[:, j - 1] * P[:, j - 1]
        return P
- exercise: model_fit
  function: polynomial_features
  bug: It uses reshape instead of a transpose to turn the rows of powers into columns, which scrambles the entries.
  line: 6
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        powers = np.array([x ** p for p in range(degree + 1)])
        return powers.reshape(len(x), degree + 1)
- exercise: model_fit
  function: polynomial_features
  bug: Every column after the first is raised to the full degree rather than to the loop's power.
  line: 7
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        out = np.ones((len(x), 1))
        for d in range(1, degree + 1):
            out = np.column_stack((out, np.power(x, degree)))
        return out
- exercise: model_fit
  function: fit_polynomial
  bug: It returns the whole tuple from lstsq instead of only its first item, the coefficients.
  line: 10
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        V = polynomial_features(x, degree)
        coeffs = np.linalg.lstsq(V, y, rcond=None)
        return coeffs
- exercise: model_fit
  function: fit_polynomial
  bug: The right-hand side uses the raw x rather than the feature matrix X, so it is one number and solve raises.
  line: 11
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        lhs = X.T @ X
        rhs = x.T @ y
        return np.linalg.solve(lhs, rhs)
- exercise: model_fit
  function: polynomial_cost
  bug: The coefficient is inside the power, so each term is (theta[j] * x) ** j.
  line: 9
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        total = 0.0
        for i in range(len(x)):
            value = 0.0
            for j in range(len(theta)):
                value += (theta[j] * x[i]) ** j
            total += (value - y[i]) ** 2
        return total / (2 * len(x))
- exercise: model_fit
  function: polynomial_cost
  bug: It gives np.polyval the coefficients lowest power first, and divides by twice the number of coefficients instead of 2m.
  line: null
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        fitted = np.polyval(theta, x)
        m = len(theta)
        return sum((fitted - y) ** 2) / (2 * m)
- exercise: model_fit
  function: choose_degree
  bug: The best cost is never updated, so every degree beats infinity and the last one is returned.
  line: 25
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        F = polynomial_features(x, degree)
        return np.linalg.lstsq(F, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        F = polynomial_features(x, len(theta) - 1)
        return np.mean((F @ theta - y) ** 2) / 2


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        bestCost = float("inf")
        bestDegree = degrees[0]
        for d in degrees:
            theta = fit_polynomial(x_train, y_train, d)
            cost = polynomial_cost(x_val, y_val, theta)
            if cost < bestCost:
                bestDegree = d
        return bestDegree
- exercise: model_fit
  function: choose_degree
  bug: min of a dictionary gives its smallest key, so the lowest degree is returned whatever the costs.
  line: 23
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        F = polynomial_features(x, degree)
        return np.linalg.lstsq(F, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        F = polynomial_features(x, len(theta) - 1)
        return np.mean((F @ theta - y) ** 2) / 2


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        scores = {}
        for deg in degrees:
            model = fit_polynomial(x_train, y_train, deg)
            scores[deg] = polynomial_cost(x_val, y_val, model)
        return min(scores)
- exercise: model_fit
  function: learning_curve
  bug: Both names are bound to the same list, so the training and validation costs are interleaved in each result.
  line: 19
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        F = polynomial_features(x, degree)
        return np.linalg.lstsq(F, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        F = polynomial_features(x, len(theta) - 1)
        return np.mean((F @ theta - y) ** 2) / 2


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        tr = va = []
        for s in sizes:
            th = fit_polynomial(x_train[:s], y_train[:s], degree)
            tr.append(polynomial_cost(x_train[:s], y_train[:s], th))
            va.append(polynomial_cost(x_val, y_val, th))
        return np.array(tr), np.array(va)
- exercise: model_fit
  function: learning_curve
  bug: The results are stored at position s, the size, rather than at the size's position in the list, which is out of range.
  line: 23
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        F = polynomial_features(x, degree)
        return np.linalg.lstsq(F, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        F = polynomial_features(x, len(theta) - 1)
        return np.mean((F @ theta - y) ** 2) / 2


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        errs = np.zeros((len(sizes), 2))
        for s in sizes:
            xs, ys = x_train[0:s], y_train[0:s]
            p = fit_polynomial(xs, ys, degree)
            errs[s, :] = [polynomial_cost(xs, ys, p), polynomial_cost(x_val, y_val, p)]
        return errs[:, 0], errs[:, 1]
- exercise: model_fit
  function: learning_curve
  bug: The row numbers run from 1, as in R's 1:s, so the first training example is left out and only s - 1 are used.
  line: 22
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x ** j for j in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        F = polynomial_features(x, degree)
        return np.linalg.lstsq(F, y, rcond=None)[0]


    def polynomial_cost(x, y, theta):
        F = polynomial_features(x, len(theta) - 1)
        return np.mean((F @ theta - y) ** 2) / 2


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        train_err = np.zeros(len(sizes))
        val_err = np.zeros(len(sizes))
        for k, s in enumerate(sizes):
            idx = np.arange(1, s)
            fit = fit_polynomial(x_train[idx], y_train[idx], degree)
            train_err[k] = polynomial_cost(x_train[idx], y_train[idx], fit)
            val_err[k] = polynomial_cost(x_val, y_val, fit)
        return train_err, val_err
- exercise: locally_weighted
  function: lwr_weights
  bug: The division by 2 tau^2 is outside the exponential.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d2 = ((X - x) ** 2).sum(axis=1)
        w = np.exp(-d2) / (2 * tau ** 2)
        return w
- exercise: locally_weighted
  function: lwr_weights
  bug: The query is indexed by the row i instead of the column j, which runs past its end.
  line: 11
  code: |
    import math

    import numpy as np


    def lwr_weights(X, x, tau):
        weights = []
        for i in range(len(X)):
            dist = 0.0
            for j in range(len(x)):
                dist += (X[i][j] - x[i]) ** 2
            weights.append(math.exp(-dist / (2 * tau * tau)))
        return np.array(weights)
- exercise: locally_weighted
  function: lwr_weights
  bug: The minus sign is inside the square, so it is lost and the weights grow with distance.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        r = np.linalg.norm(X - x, axis=1)
        return np.exp((-r) ** 2 / (2 * tau ** 2))
- exercise: locally_weighted
  function: lwr_weights
  bug: It takes the differences of the squares instead of the squares of the differences.
  line: 8
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        m = X.shape[0]
        w = np.zeros(m)
        for i in range(m):
            d = np.sum(X[i, :] ** 2 - x ** 2)
            w[i] = np.exp(-d / (2 * tau ** 2))
        return w
- exercise: locally_weighted
  function: lwr_weights
  bug: It sums the whole m by m table D @ D.T along its rows instead of taking its diagonal, so products between different examples get into the distances.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        D = X - np.tile(x, (X.shape[0], 1))
        sq = np.sum(D @ D.T, axis=1)
        return np.exp(-0.5 * sq / tau ** 2)
- exercise: locally_weighted
  function: lwr_weights
  bug: It uses only the first feature in the distance, and divides by 2 * tau rather than 2 * tau ** 2.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        w = []
        for example in X:
            gap = (example[1] - x[1]) ** 2
            w.append(np.exp(-gap / (2 * tau)))
        return np.array(w)
- exercise: locally_weighted
  function: lwr_predict
  bug: The loop variable x overwrites the query, so the prediction is made at the last training row.
  line: 14
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        sq_dist = np.sum((X - x) ** 2, axis=1)
        return np.exp(-sq_dist / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        n = X.shape[1]
        A = np.zeros((n, n))
        b = np.zeros(n)
        for i, x in enumerate(X):
            A += w[i] * np.outer(X[i], X[i])
            b += w[i] * y[i] * X[i]
        theta = np.linalg.solve(A, b)
        return theta @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: It scales both X and y by the weights before least squares, so each squared error is weighted by w squared.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        sq_dist = np.sum((X - x) ** 2, axis=1)
        return np.exp(-sq_dist / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        beta = np.linalg.lstsq(W @ X, W @ y, rcond=None)[0]
        return float(np.dot(x, beta))
- exercise: locally_weighted
  function: lwr_predict
  bug: np.dot is given three matrices, so the third is taken as the output array and the call raises.
  line: 11
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        sq_dist = np.sum((X - x) ** 2, axis=1)
        return np.exp(-sq_dist / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        left = np.dot(X.T, W, X)
        right = np.dot(X.T, np.dot(W, y))
        theta = np.linalg.solve(left, right)
        return np.dot(theta, x)
- exercise: locally_weighted
  function: lwr_predict
  bug: The final prediction is built from theta[0] plus all of theta times x, so the intercept is added twice.
  line: 13
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        sq_dist = np.sum((X - x) ** 2, axis=1)
        return np.exp(-sq_dist / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        wts = lwr_weights(X, x, tau)
        XtW = X.T * wts
        coefs = np.linalg.inv(XtW @ X) @ (XtW @ y)
        prediction = coefs[0]
        for j in range(len(x)):
            prediction += coefs[j] * x[j]
        return prediction
- exercise: locally_weighted
  function: lwr_predict
  bug: The weights are laid out by multiplying a table of ones instead of the identity, so W is not diagonal and the system is singular.
  line: 11
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        sq_dist = np.sum((X - x) ** 2, axis=1)
        return np.exp(-sq_dist / (2 * tau ** 2))


    def lwr_predict(X, y, x, tau):
        m = len(y)
        W = np.ones((m, m)) * lwr_weights(X, x, tau)
        theta = np.linalg.pinv(X.T @ W @ X) @ X.T @ W @ y
        yq = x @ theta
        return yq
- exercise: logistic_regression
  function: sigmoid
  bug: The 1 + is inside the exponential, so it computes 1 / exp(1 - z).
  line: 5
  code: |
    import numpy as np


    def sigmoid(z):
        g = 1.0 / np.exp(1.0 - z)
        return g
- exercise: logistic_regression
  function: sigmoid
  bug: It loops over len(z), so it raises for a plain number.
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        g = np.zeros(np.shape(z))
        for i in range(len(z)):
            g[i] = 1 / (1 + np.exp(-z[i]))
        return g
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: The second factor is the sigmoid of 1 - z rather than 1 minus the sigmoid of z.
  line: 9
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def sigmoid_derivative(z):
        return sigmoid(z) * sigmoid(1 - z)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Only the exponential in the denominator is squared, not the whole bracket.
  line: 6
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        ez = np.exp(-z)
        bottom = 1 + ez ** 2
        return ez / bottom
- exercise: logistic_regression
  function: log_likelihood
  bug: For a label of 0 it adds 1 - log(h) instead of log(1 - h).
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        ll = 0.0
        for i in range(len(y)):
            p = sigmoid(np.dot(X[i], theta))
            if y[i] == 1:
                ll += np.log(p)
            else:
                ll += 1 - np.log(p)
        return ll
- exercise: logistic_regression
  function: log_likelihood
  bug: It flips the float labels with ~, as in MATLAB, which numpy allows only for booleans and integers.
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        pos = y @ np.log(h)
        neg = (~y) @ np.log(1 - h)
        return pos + neg
- exercise: logistic_regression
  function: logistic_cost
  bug: The minus sign applies only to the first of the two terms.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_cost(X, y, theta):
        p = sigmoid(X.dot(theta))
        loss = -y * np.log(p) + (1 - y) * np.log(1 - p)
        return loss.mean()
- exercise: logistic_regression
  function: logistic_gradient
  bug: The label is subtracted inside the sigmoid instead of after it.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        m = len(y)
        delta = sigmoid(X @ theta - y)
        grad = (1 / m) * X.T @ delta
        return grad
- exercise: logistic_regression
  function: logistic_gradient
  bug: The division by m is inside the loop over the examples, so earlier examples are divided again and again.
  line: 13
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        m = X.shape[0]
        g = np.zeros(X.shape[1])
        for i in range(m):
            h = sigmoid(np.sum(theta * X[i]))
            g = (g + (h - y[i]) * X[i]) / m
        return g
- exercise: logistic_regression
  function: fit_logistic
  bug: The gradient is already a mean, but the update divides it by m again.
  line: 16
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return X.T @ (sigmoid(X @ theta) - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        m = len(y)
        for iteration in range(steps):
            grad = logistic_gradient(X, y, theta)
            theta = theta - (alpha / m) * grad
        return theta
- exercise: logistic_regression
  function: fit_logistic
  bug: It starts from zeros instead of the given theta, and the while loop with <= takes one step too many.
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return X.T @ (sigmoid(X @ theta) - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        weights = np.zeros(len(theta))
        counter = 0
        while counter <= steps:
            weights -= alpha * logistic_gradient(X, y, weights)
            counter += 1
        return weights
- exercise: logistic_regression
  function: classify
  bug: np.where with only a condition gives the positions of the positive rows, like R's which, instead of a class for every row.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def classify(X, theta):
        prob = sigmoid(X @ theta)
        labels = np.where(prob >= 0.5)[0]
        return labels
- exercise: perceptron
  function: Perceptron
  bug: In predict, the scores of 0 or more are set to 1 after the negative ones were set to 0, so every prediction becomes 1.
  line: 13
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
                for i in range(len(y)):
                    h = 1 if X[i] @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (y[i] - h) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In predict, the score is overwritten rather than accumulated, so only the last feature counts.
  line: 15
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            labels = []
            for i in range(len(X)):
                activation = 0.0
                for j in range(len(self.theta)):
                    activation = self.theta[j] * X[i][j]
                labels.append(1 if activation >= 0 else 0)
            return np.array(labels)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for i in range(len(y)):
                    h = 1 if X[i] @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (y[i] - h) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In predict, theta is used without self, as a field would be in Java, so the name is not defined.
  line: 11
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = np.dot(X, theta)
            return np.where(scores >= 0, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for i in range(len(y)):
                    h = 1 if X[i] @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (y[i] - h) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In predict, the scores are cut to integers before the comparison, so scores between -1 and 0 predict 1.
  line: 11
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            z = (X @ self.theta).astype(int)
            return 1 * (z >= 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for _ in range(self.epochs):
                for i in range(len(y)):
                    h = 1 if X[i] @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (y[i] - h) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, the starting theta is tested with == None, which compares every entry and raises when a theta was given.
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
            if self.theta == None:
                self.theta = np.zeros(X.shape[1])
            for ep in range(self.epochs):
                for xi, target in zip(X, y):
                    out = 1 if xi @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (target - out) * xi
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, the update goes to a local copy w while predict still uses the starting self.theta, so the mistakes are always those of the start.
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
            for epoch in range(self.epochs):
                for i in range(X.shape[0]):
                    guess = self.predict(X[i:i + 1])[0]
                    w = w + self.alpha * (y[i] - guess) * X[i]
            self.theta = w
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, the row counter is set to 0 only once, so every epoch after the first does nothing.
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
            numRows, numCols = X.shape
            if self.theta is None:
                self.theta = np.zeros(numCols)
            epoch, row = 0, 0
            while epoch < self.epochs:
                while row < numRows:
                    predicted = int(np.dot(self.theta, X[row]) >= 0)
                    self.theta += self.alpha * (y[row] - predicted) * X[row]
                    row += 1
                epoch += 1
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, missing brackets compare y - score with 0 instead of subtracting the thresholded score from y.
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
            for _ in range(self.epochs):
                for i in range(len(y)):
                    err = y[i] - X[i] @ self.theta >= 0
                    self.theta = self.theta + self.alpha * err * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, a correctly classified row breaks out of the epoch instead of moving on to the next row.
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
                for features, label in zip(X, y):
                    answer = 1 if np.dot(features, self.theta) >= 0 else 0
                    if answer == label:
                        break
                    self.theta = self.theta + self.alpha * (label - answer) * features
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, the loops are nested the wrong way round, so each row is repeated for all the epochs before the next row is seen.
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
            m, n = X.shape
            if self.theta is None:
                self.theta = np.zeros(n)
            for i in range(m):
                for t in range(self.epochs):
                    h = float(X[i, :] @ self.theta >= 0)
                    self.theta = self.theta + self.alpha * (y[i] - h) * X[i, :]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, the new theta is an integer array, so each entry is truncated whenever it is updated.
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
            n = X.shape[1]
            if self.theta is None:
                self.theta = np.repeat(0, n)
            for epoch in range(self.epochs):
                for i in range(len(y)):
                    miss = y[i] - int(sum(X[i] * self.theta) >= 0)
                    for j in range(n):
                        self.theta[j] = self.theta[j] + self.alpha * miss * X[i, j]
            return self
- exercise: tumour_classifier
  function: fit_predict
  bug: The class means have no axis, so each centroid is one number, the mean over all columns, which fails once some columns are reversed.
  line: 5
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        centres = [np.mean(X_train[y_train == c]) for c in (0, 1)]
        d0 = np.sum((X_test - centres[0]) ** 2, axis=1)
        d1 = np.sum((X_test - centres[1]) ** 2, axis=1)
        return (d1 < d0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: It takes the positions of the nearest rows from argsort of the already sorted distances, so the first k training rows always vote.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k = 5
        pred = np.zeros(len(X_test))
        for i in range(len(X_test)):
            d = np.sqrt(((X_train - X_test[i]) ** 2).sum(axis=1))
            d = np.sort(d)
            nearest = np.argsort(d)[:k]
            pred[i] = np.mean(y_train[nearest]) > 0.5
        return pred
- exercise: tumour_classifier
  function: fit_predict
  bug: np.bincount is given the float labels, which it refuses.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        answers = []
        for case in X_test:
            order = np.argsort(np.linalg.norm(X_train - case, axis=1))
            votes = np.bincount(y_train[order[:7]])
            answers.append(np.argmax(votes))
        return np.array(answers)
- exercise: tumour_classifier
  function: fit_predict
  bug: The sum of the neighbours' labels is compared with k instead of k / 2, so the class 1 is never predicted.
  line: 13
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        K = 9
        result = []
        for t in X_test:
            pairs = []
            for i in range(len(X_train)):
                pairs.append((np.sum((X_train[i] - t) ** 2), y_train[i]))
            pairs.sort()
            ones = sum(label for dist, label in pairs[:K])
            if ones > K:
                result.append(1)
            else:
                result.append(0)
        return np.array(result)
- exercise: tumour_classifier
  function: fit_predict
  bug: The labels are made a column, so p - y broadcasts to a square table, and averaging it compares each probability with the mean label instead of its own.
  line: 12
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        mu = X_train.mean(0)
        sd = X_train.std(0)
        A = np.c_[np.ones(len(X_train)), (X_train - mu) / sd]
        B = np.c_[np.ones(len(X_test)), (X_test - mu) / sd]
        w = np.zeros(A.shape[1])
        for it in range(500):
            p = 1 / (1 + np.exp(-A @ w))
            w = w - 0.5 * A.T @ (p - y_train.reshape(-1, 1)).mean(axis=0) / len(A)
        return (B @ w >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: X_train is overwritten by its standardized version first, so the test rows are scaled with mean 0 and deviation 1 and stay raw.
  line: 6
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        X_train = (X_train - X_train.mean(axis=0)) / X_train.std(axis=0)
        X_test = (X_test - X_train.mean(axis=0)) / X_train.std(axis=0)
        benign = X_train[y_train == 0].mean(axis=0)
        malignant = X_train[y_train == 1].mean(axis=0)
        out = []
        for row in X_test:
            out.append(int(np.linalg.norm(row - malignant) < np.linalg.norm(row - benign)))
        return np.array(out)
- exercise: tumour_classifier
  function: fit_predict
  bug: Both class sums are divided by the number of all training rows rather than by the size of their own class.
  line: 9
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        m, n = X_train.shape
        sums = np.zeros((2, n))
        for i in range(m):
            sums[int(y_train[i])] += X_train[i]
        means = sums / m
        predictions = np.zeros(len(X_test))
        for i in range(len(X_test)):
            predictions[i] = np.argmin(np.sum((means - X_test[i]) ** 2, axis=1))
        return predictions
- exercise: tumour_classifier
  function: fit_predict
  bug: The test table's column of ones is built with the number of training rows, so the stacking fails.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        m = X_train.shape[0]
        mu, sigma = np.mean(X_train, 0), np.std(X_train, 0)
        Xtr = np.hstack([np.ones((m, 1)), (X_train - mu) / sigma])
        Xte = np.hstack([np.ones((m, 1)), (X_test - mu) / sigma])
        theta = np.zeros(Xtr.shape[1])
        for k in range(400):
            h = 1 / (1 + np.exp(-Xtr @ theta))
            theta = theta - 0.3 / m * Xtr.T @ (h - y_train)
        return np.where(Xte @ theta >= 0, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: The best distance is never lowered, so the label of the last training row is always chosen.
  line: 13
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        y_pred = []
        for sample in X_test:
            minDist = float("inf")
            bestIndex = -1
            for j in range(len(X_train)):
                diff = sample - X_train[j]
                dist = diff.dot(diff)
                if dist < minDist:
                    bestIndex = j
            y_pred.append(y_train[bestIndex])
        return np.array(y_pred)
- exercise: tumour_classifier
  function: fit_predict
  bug: It fits least squares to the 0/1 labels but cuts the fitted values at 0 instead of 0.5, so most rows become class 1.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        D = np.column_stack((np.ones(len(X_train)), X_train))
        beta = np.linalg.solve(D.T @ D, D.T @ y_train)
        fitted = beta[0] + X_test @ beta[1:]
        return np.where(fitted >= 0, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: It ranks the test rows by a learned score and labels the same share of them 1 as in training, which fails when the test rows are all of one class.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        direction = X_train[y_train == 1].mean(axis=0) - X_train[y_train == 0].mean(axis=0)
        risk = X_test @ direction
        prevalence = y_train.mean()
        cutoff = np.quantile(risk, 1 - prevalence)
        return (risk > cutoff).astype(int)
- exercise: clustering
  function: assign_clusters
  bug: The differences are summed before they are squared, so positive and negative ones cancel.
  line: 7
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        idx = np.zeros(len(X), dtype=int)
        for i in range(len(X)):
            d = [np.sum(X[i] - c) ** 2 for c in centroids]
            idx[i] = d.index(min(d))
        return idx
- exercise: clustering
  function: assign_clusters
  bug: The smallest distance starts at 0, so no centroid ever beats it and every example goes to cluster 0.
  line: 8
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        assignment = []
        for point in X:
            closest = 0
            smallest = 0
            for j in range(len(centroids)):
                dist = sum((point - centroids[j]) ** 2)
                if dist < smallest:
                    smallest = dist
                    closest = j
            assignment.append(closest)
        return np.array(assignment)
- exercise: clustering
  function: assign_clusters
  bug: The squared differences are summed over the centroid axis instead of the feature axis, so argmin picks a feature.
  line: 6
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        diff = X[:, np.newaxis] - centroids
        dists = (diff ** 2).sum(axis=1)
        return dists.argmin(axis=1)
- exercise: clustering
  function: assign_clusters
  bug: It unpacks np.min into a value and an index, as with MATLAB's min, but it returns only the value.
  line: 9
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        m = X.shape[0]
        c = np.zeros(m, dtype=int)
        for i in range(m):
            D = np.sum((centroids - X[i, :]) ** 2, axis=1)
            _, c[i] = np.min(D)
        return c
- exercise: clustering
  function: update_centroids
  bug: The emptiness test uses the length of the boolean mask, which is always m, so an empty cluster becomes nan.
  line: 8
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        mu = centroids.copy()
        for j in range(len(mu)):
            members = clusters == j
            if len(members) > 0:
                mu[j] = X[members].mean(axis=0)
        return mu
- exercise: clustering
  function: update_centroids
  bug: The sums start from the old centroids instead of zeros, so each old centroid is added into its new mean.
  line: 6
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        k = len(centroids)
        totals = centroids.copy()
        counts = [0] * k
        for i in range(len(X)):
            totals[clusters[i]] += X[i]
            counts[clusters[i]] += 1
        newCentroids = centroids.copy()
        for j in range(k):
            if counts[j] != 0:
                newCentroids[j] = totals[j] / counts[j]
        return newCentroids
- exercise: clustering
  function: update_centroids
  bug: The clusters are numbered from 1, as in R, so row j gets the mean of cluster j + 1.
  line: 7
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        centers = np.array(centroids)
        for g in range(1, len(centroids) + 1):
            grp = X[clusters == g, :]
            if grp.shape[0] > 0:
                centers[g - 1, :] = np.mean(grp, axis=0)
        return centers
- exercise: clustering
  function: update_centroids
  bug: It averages each cluster with no axis, giving one number for all the coordinates, and starts from zeros, so an empty cluster moves to the origin.
  line: null
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        new = np.zeros_like(centroids)
        for label in np.unique(clusters):
            new[label] = np.mean(X[clusters == label])
        return new
- exercise: clustering
  function: kmeans
  bug: The early stop compares old.all() with new.all(), two truth values, so it nearly always stops after one step.
  line: 20
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(np.sum((centroids - p) ** 2, axis=1)) for p in X])


    def update_centroids(X, clusters, centroids):
        moved = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                moved[j] = X[clusters == j].mean(axis=0)
        return moved


    def kmeans(X, centroids, steps):
        for step in range(steps):
            old = centroids
            centroids = update_centroids(X, assign_clusters(X, old), old)
            if old.all() == centroids.all():
                break
        return centroids, assign_clusters(X, centroids)
- exercise: clustering
  function: kmeans
  bug: Every step assigns with the starting centroids rather than the current ones, so there is no progress after the first step.
  line: 19
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(np.sum((centroids - p) ** 2, axis=1)) for p in X])


    def update_centroids(X, clusters, centroids):
        moved = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                moved[j] = X[clusters == j].mean(axis=0)
        return moved


    def kmeans(X, centroids, steps):
        C = centroids.copy()
        for it in range(steps):
            idx = assign_clusters(X, centroids)
            C = update_centroids(X, idx, C)
        idx = assign_clusters(X, C)
        return C, idx
- exercise: clustering
  function: kmeans
  bug: update_centroids is called with the centroids and the clusters in the wrong order.
  line: 20
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        return np.array([np.argmin(np.sum((centroids - p) ** 2, axis=1)) for p in X])


    def update_centroids(X, clusters, centroids):
        moved = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                moved[j] = X[clusters == j].mean(axis=0)
        return moved


    def kmeans(X, centroids, steps):
        means = centroids
        groups = assign_clusters(X, means)
        for _ in range(steps):
            means = update_centroids(X, means, groups)
            groups = assign_clusters(X, means)
        return means, groups
- exercise: cocktail_party
  function: whiten
  bug: It unpacks eigh in MATLAB's order, vectors first, although numpy returns the values first.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        m = X.shape[0]
        Xc = X - np.mean(X, axis=0)
        C = Xc.T @ Xc / m
        V, D = np.linalg.eigh(C)
        return Xc @ V @ np.diag(1 / np.sqrt(D))
- exercise: cocktail_party
  function: whiten
  bug: It divides by the square roots of the variances before projecting, so the scales are applied to the microphones rather than to the directions.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        centred = X - X.mean(axis=0)
        cov = centred.T @ centred / len(X)
        directions, spreads, _ = np.linalg.svd(cov)
        Z = centred / np.sqrt(spreads) @ directions
        return Z
- exercise: cocktail_party
  function: whiten
  bug: The power -0.5 is applied to the whole diagonal matrix, so its zeros become infinite.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - np.mean(X, 0)
        Sigma = np.dot(Xc.T, Xc) / Xc.shape[0]
        U, S, V = np.linalg.svd(Sigma)
        W = U @ np.diag(S) ** -0.5
        return Xc @ W
- exercise: cocktail_party
  function: whiten
  bug: It treats the singular values as a diagonal matrix, as in MATLAB, and indexes the vector with two indices.
  line: 12
  code: |
    import math

    import numpy as np


    def whiten(X):
        m, n = X.shape
        X0 = X - X.mean(0)
        U, S, V = np.linalg.svd(X0.T @ X0 / m)
        Z = X0 @ U
        for k in range(n):
            Z[:, k] = Z[:, k] / math.sqrt(S[k, k])
        return Z
- exercise: cocktail_party
  function: whiten
  bug: Writing ** 1/2 raises to the power 1 and halves, instead of taking the square root of the variances.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        data = X - np.average(X, axis=0)
        C = np.cov(data, rowvar=False, bias=True)
        dirs, var, _ = np.linalg.svd(C)
        sdev = var ** 1/2
        return data.dot(dirs) / sdev
- exercise: cocktail_party
  function: whiten
  bug: It takes the entry-by-entry square root of the inverse covariance matrix for its matrix square root, which does not whiten.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        S = np.cov(Xc.T, ddof=0)
        Sinv = np.linalg.inv(S)
        root = np.sign(Sinv) * np.sqrt(np.abs(Sinv))
        return Xc @ root
- exercise: cocktail_party
  function: unmix
  bug: The weight is the square of the row's sum instead of the sum of its squares.
  line: 15
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        vecs, variances, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ vecs / np.sqrt(variances)


    def unmix(X):
        Z = whiten(X)
        m, n = Z.shape
        Q = np.zeros((n, n))
        for z in Z:
            weight = sum(z) ** 2
            Q += weight * np.outer(z, z)
        U = np.linalg.svd(Q / m)[0]
        return Z @ U
- exercise: cocktail_party
  function: unmix
  bug: Q is overwritten in the loop instead of accumulated, so it comes from the last sample alone.
  line: 16
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        vecs, variances, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ vecs / np.sqrt(variances)


    def unmix(X):
        white = whiten(X)
        numSamples = len(white)
        Q = 0
        for i in range(numSamples):
            lenSq = np.dot(white[i], white[i])
            Q = lenSq * np.outer(white[i], white[i]) / numSamples
        directions, spreads, _ = np.linalg.svd(Q)
        return np.matmul(white, directions)
- exercise: cocktail_party
  function: unmix
  bug: The flat vector of squared lengths is multiplied with Z without being made a column, so the shapes do not broadcast.
  line: 13
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        vecs, variances, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ vecs / np.sqrt(variances)


    def unmix(X):
        Z = whiten(X)
        r2 = np.sum(Z * Z, axis=1)
        Q = (r2 * Z).T @ Z / len(Z)
        u, s, vt = np.linalg.svd(Q)
        return Z @ u
- exercise: cocktail_party
  function: unmix
  bug: np.linalg.norm is called without an axis, so every sample gets the same weight and Q is a multiple of the identity.
  line: 12
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        vecs, variances, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ vecs / np.sqrt(variances)


    def unmix(X):
        Z = whiten(X)
        w = np.linalg.norm(Z) ** 2
        Q = (Z.T * w) @ Z / Z.shape[0]
        R, _, _ = np.linalg.svd(Q)
        sources = Z @ R
        return sources
- exercise: cocktail_party
  function: unmix
  bug: The entries of Q use column j twice instead of columns j and k, and the directions are applied to the raw X rather than to Z.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        vecs, variances, _ = np.linalg.svd(Xc.T @ Xc / len(X))
        return Xc @ vecs / np.sqrt(variances)


    def unmix(X):
        Z = whiten(X)
        n = Z.shape[1]
        lengths = (Z ** 2).sum(axis=1)
        Q = np.zeros((n, n))
        for j in range(n):
            for k in range(n):
                Q[j, k] = np.mean(lengths * Z[:, j] * Z[:, j])
        turn, d, rest = np.linalg.svd(Q)
        return X @ turn
- exercise: arrays
  function: squared_distance
  bug: Squares each entry and subtracts the squares, instead of squaring the difference.
  line: 7
  code: |
    import numpy as np


    def squared_distance(a, b):
        dist = 0
        for j in range(len(a)):
            dist += a[j]**2 - b[j]**2
        return dist
- exercise: arrays
  function: squared_distance
  bug: Multiplies the differences by 2 instead of raising them to the power 2 (one star is missing).
  line: 6
  code: |
    import numpy as np


    def squared_distance(a, b):
        diff = a - b
        sq = diff*2
        return np.sum(sq)
- exercise: arrays
  function: get_column
  bug: The loop runs over the number of columns instead of the number of rows, so a tall table's column is cut short.
  line: 6
  code: |
    import numpy as np


    def get_column(X, j):
        col = []
        for i in range(len(X[0])):
            col.append(X[i][j])
        return np.array(col)
- exercise: arrays
  function: get_column
  bug: A comma is missing, so the index is a slice of the first j rows rather than column j.
  line: 6
  code: |
    import numpy as np


    def get_column(X, j):
        # all rows, column j
        column = X[:j]
        return column
- exercise: arrays
  function: column_means
  bug: The running total is never reset between columns, and it is divided by the number of columns instead of rows.
  line: null
  code: |
    import numpy as np


    def column_means(X):
        rows, cols = X.shape
        means = []
        s = 0
        for c in range(cols):
            for r in range(rows):
                s = s + X[r, c]
            means.append(s / cols)
        return np.array(means)
- exercise: arrays
  function: column_means
  bug: Divides by the whole shape tuple instead of by the number of rows.
  line: 5
  code: |
    import numpy as np


    def column_means(X):
        m = X.shape
        totals = np.sum(X, axis=0)
        return totals / m
- exercise: arrays
  function: subtract_means
  bug: The mean is recomputed from the copy while it is being overwritten, so later rows subtract a mean of partly centred values.
  line: 8
  code: |
    import numpy as np


    def subtract_means(X):
        new = X.copy()
        for i in range(X.shape[0]):
            for j in range(X.shape[1]):
                avg = np.mean(new[:, j])
                new[i, j] = X[i, j] - avg
        return new
- exercise: arrays
  function: subtract_means
  bug: Subtracts the function column_means itself, without calling it.
  line: 9
  code: |
    import numpy as np


    def column_means(X):
        return np.mean(X, axis=0)


    def subtract_means(X):
        mu = column_means
        centered = X - mu
        return centered
- exercise: arrays
  function: row_shares
  bug: The result of reshape is thrown away, so the totals stay flat and do not line up with the rows.
  line: 6
  code: |
    import numpy as np


    def row_shares(X):
        totals = np.sum(X, axis=1)
        totals.reshape(-1, 1)
        return X / totals
- exercise: arrays
  function: row_shares
  bug: Multiplying the outer list makes every row the same list, so all rows end up holding the last row's shares.
  line: 7
  code: |
    import numpy as np


    def row_shares(X):
        m = len(X)
        n = len(X[0])
        shares = [[0] * n] * m
        for i in range(m):
            row_total = sum(X[i])
            for j in range(n):
                shares[i][j] = X[i][j] / row_total
        return np.array(shares)
- exercise: arrays
  function: bills
  bug: The result array is made of integers, so each bill loses its fractional part.
  line: 5
  code: |
    import numpy as np


    def bills(X, prices):
        pay = np.array([0] * len(X))
        for customer in range(len(X)):
            pay[customer] = sum(X[customer] * prices)
        return pay
- exercise: arrays
  function: bills
  bug: Adds up each customer's amounts first and multiplies by the average price, instead of pricing each product separately.
  line: null
  code: |
    import numpy as np


    def bills(X, prices):
        kilos = np.sum(X, axis=1)
        price_per_kilo = np.mean(prices)
        return kilos * price_per_kilo
- exercise: cost_and_slope
  function: line_errors
  bug: Brackets make theta multiply the label as well as the size.
  line: 7
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        errs = np.zeros(len(x))
        for i in range(len(x)):
            errs[i] = theta * (x[i] - y[i])
        return errs
- exercise: cost_and_slope
  function: line_errors
  bug: np.append returns a new array, which is thrown away, so the result stays empty.
  line: 8
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        errors = np.array([])
        for size, price in zip(x, y):
            guess = theta * size
            np.append(errors, guess - price)
        return errors
- exercise: cost_and_slope
  function: line_cost
  bug: Copies the formula's i = 1 to m into range, so the first example is skipped and the last index is out of bounds.
  line: 7
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        m = len(x)
        J = 0
        for i in range(1, m + 1):
            J = J + (theta * x[i] - y[i]) ** 2
        return J / (2 * m)
- exercise: cost_and_slope
  function: line_cost
  bug: Takes the mean of the squares and then also divides by 2m, so m is divided out twice.
  line: 11
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        m = len(y)
        e = line_errors(x, y, theta)
        return 1 / (2 * m) * np.mean(e ** 2)
- exercise: cost_and_slope
  function: cost_curve
  bug: Passes the loop index as theta instead of the value at that index.
  line: 14
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        s = 0
        for i in range(len(x)):
            s += (theta * x[i] - y[i]) ** 2
        return s / (2 * len(x))


    def cost_curve(x, y, thetas):
        costs = []
        for t in range(len(thetas)):
            costs.append(line_cost(x, y, t))
        return costs
- exercise: cost_and_slope
  function: cost_curve
  bug: Sums the table over the thetas instead of over the examples, and takes m from the number of thetas.
  line: null
  code: |
    import numpy as np


    def cost_curve(x, y, thetas):
        m = len(thetas)
        preds = thetas.reshape(-1, 1) * x
        sq = (preds - y) ** 2
        return np.sum(sq, axis=0) / (2 * m)
- exercise: cost_and_slope
  function: measured_slope
  bug: Adds epsilon to the cost instead of to theta, so the slope is always 1.
  line: 10
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        return np.sum((theta * x - y) ** 2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        J1 = line_cost(x, y, theta)
        J2 = line_cost(x, y, theta) + epsilon
        return (J2 - J1) / epsilon
- exercise: cost_and_slope
  function: measured_slope
  bug: In the nudged prediction only epsilon is multiplied by x, because theta + epsilon has no brackets.
  line: 10
  code: |
    import numpy as np


    def measured_slope(x, y, theta, epsilon):
        m = len(x)
        before = 0
        after = 0
        for i in range(m):
            before += (theta * x[i] - y[i]) ** 2
            after += (theta + epsilon * x[i] - y[i]) ** 2
        before = before / (2 * m)
        after = after / (2 * m)
        return (after - before) / epsilon
- exercise: cost_and_slope
  function: exact_slope
  bug: Reads 'the mean of error times size' as the mean error times the mean size.
  line: 10
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        err = line_errors(x, y, theta)
        slope = np.mean(err) * np.mean(x)
        return slope
- exercise: cost_and_slope
  function: exact_slope
  bug: Typed =+ for +=, so only the last example's term is kept.
  line: 8
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        tot = 0
        for i in range(len(x)):
            err = theta * x[i] - y[i]
            tot =+ err * x[i]
        return tot / len(x)
- exercise: cost_and_slope
  function: step_downhill
  bug: Reads J'(theta) as the slope times theta, so the step has an extra factor of theta.
  line: 10
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        return np.mean((theta * x - y) * x)


    def step_downhill(x, y, theta, alpha):
        J_prime = exact_slope(x, y, theta)
        new_theta = theta - alpha * J_prime * (theta)
        return new_theta
- exercise: cost_and_slope
  function: step_downhill
  bug: Leaves out the multiplication sign as the formula does, so Python tries to call alpha.
  line: 9
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        return np.mean((theta * x - y) * x)


    def step_downhill(x, y, theta, alpha):
        return theta - alpha(exact_slope(x, y, theta))
- exercise: linear_regression
  function: predict
  bug: Starts from the intercept and then loops over column 0 too, so theta[0] is counted twice.
  line: 8
  code: |
    import numpy as np


    def predict(X, theta):
        preds = []
        for row in X:
            h = theta[0]
            for j in range(len(theta)):
                h += theta[j] * row[j]
            preds.append(h)
        return np.array(preds)
- exercise: linear_regression
  function: predict
  bug: Copies theta transpose x literally with the whole table on the right, so the shapes do not match.
  line: 5
  code: |
    import numpy as np


    def predict(X, theta):
        h = theta.T @ X
        return h
- exercise: linear_regression
  function: predict
  bug: The append is inside the inner loop, so every partial sum is returned, m times n numbers.
  line: 11
  code: |
    import numpy as np


    def predict(X, theta):
        m, n = X.shape
        result = []
        for i in range(m):
            val = 0
            for j in range(n):
                val = val + X[i][j] * theta[j]
                result.append(val)
        return np.array(result)
- exercise: linear_regression
  function: compute_cost
  bug: Takes m as X.size, the number of entries, rather than the number of rows.
  line: 9
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        m = X.size
        errors = predict(X, theta) - y
        return (errors @ errors) / (2 * m)
- exercise: linear_regression
  function: compute_cost
  bug: Subtracts the target inside the loop over the columns, so it is subtracted n times.
  line: 10
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        m = len(y)
        cost = 0
        for i in range(m):
            error = 0
            for j in range(len(theta)):
                error += theta[j] * X[i, j] - y[i]
            cost += error ** 2
        return cost / (2 * m)
- exercise: linear_regression
  function: compute_cost
  bug: Squares only the targets rather than the errors, and multiplies by m because 1/2*m has no brackets.
  line: null
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        m = X.shape[0]
        h = predict(X, theta)
        total = np.sum(h - y ** 2)
        return 1/2*m * total
- exercise: linear_regression
  function: gradient_step
  bug: Reads x_j^(i) with the indices in the wrong order, X[j][i], which goes out of bounds when there are more rows than columns.
  line: 15
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        m, n = X.shape
        h = predict(X, theta)
        new_theta = np.zeros(n)
        for j in range(n):
            s = 0
            for i in range(m):
                s += (h[i] - y[i]) * X[j][i]
            new_theta[j] = theta[j] - alpha * s / m
        return new_theta
- exercise: linear_regression
  function: gradient_step
  bug: Sums the gradient vector into one number, so every parameter moves by the same amount.
  line: 7
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        m = len(y)
        err = X @ theta - y
        grad = (1 / m) * np.sum(X.T @ err)
        return theta - alpha * grad
- exercise: linear_regression
  function: gradient_step
  bug: The sum is not reset for each parameter, so each slope also contains the earlier columns' sums.
  line: 11
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        errors = predict(X, theta) - y
        updated = []
        total = 0
        for j in range(len(theta)):
            for i in range(len(y)):
                total += errors[i] * X[i, j]
            slope = total / len(y)
            updated.append(theta[j] - alpha * slope)
        return np.array(updated)
- exercise: linear_regression
  function: gradient_descent
  bug: Every step starts again from the original theta, so descent never gets beyond its first step.
  line: 18
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        err = X @ theta - y
        return np.sum(err**2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        grad = X.T @ (X @ theta - y) / len(y)
        return theta - alpha * grad


    def gradient_descent(X, y, theta, alpha, steps):
        history = np.zeros(steps)
        current = theta.copy()
        for k in range(steps):
            current = gradient_step(X, y, theta, alpha)
            history[k] = compute_cost(X, y, current)
        return current, history
- exercise: linear_regression
  function: gradient_descent
  bug: Treats the new theta from gradient_step as if it were the gradient, and subtracts alpha times it.
  line: 17
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        err = X @ theta - y
        return np.sum(err**2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        grad = X.T @ (X @ theta - y) / len(y)
        return theta - alpha * grad


    def gradient_descent(X, y, theta, alpha, steps):
        costs = []
        for _ in range(steps):
            theta = theta - alpha * gradient_step(X, y, theta, alpha)
            costs.append(compute_cost(X, y, theta))
        return theta, np.array(costs)
- exercise: linear_regression
  function: gradient_descent
  bug: Assigns the result of list.append back to the list, which turns history into None.
  line: 20
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        err = X @ theta - y
        return np.sum(err**2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        grad = X.T @ (X @ theta - y) / len(y)
        return theta - alpha * grad


    def gradient_descent(X, y, theta, alpha, steps):
        history = []
        count = 0
        while count < steps:
            theta = gradient_step(X, y, theta, alpha)
            J = compute_cost(X, y, theta)
            history = history.append(J)
            count += 1
        return theta, np.array(history)
- exercise: convergence
  function: cost_surface
  bug: Takes x from column 0, the ones, instead of column 1.
  line: 5
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        x = X[:, 0]
        m = len(y)
        grid = np.zeros((len(intercepts), len(slopes)))
        for i, t0 in enumerate(intercepts):
            for j, t1 in enumerate(slopes):
                grid[i, j] = np.sum((t0 + t1 * x - y) ** 2) / (2 * m)
        return grid
- exercise: convergence
  function: cost_surface
  bug: Gives np.zeros the two sizes as separate arguments instead of one tuple.
  line: 5
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        J = np.zeros(len(intercepts), len(slopes))
        for a in range(len(intercepts)):
            for b in range(len(slopes)):
                s = 0
                for i in range(len(y)):
                    s += (intercepts[a] + slopes[b] * X[i][1] - y[i]) ** 2
                J[a][b] = s / (2 * len(y))
        return J
- exercise: convergence
  function: numerical_gradient
  bug: Lowers the already raised copy by only one EPSILON, so the second point is theta itself and the result is about half the gradient.
  line: 13
  code: |
    import numpy as np


    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        grad = np.zeros(len(theta))
        for j in range(len(theta)):
            t = theta.copy()
            t[j] += EPSILON
            up = f(t)
            t[j] -= EPSILON
            down = f(t)
            grad[j] = (up - down) / (2 * EPSILON)
        return grad
- exercise: convergence
  function: numerical_gradient
  bug: The unit vector is never cleared, so it keeps its earlier ones, and the difference is multiplied by EPSILON / 2 for lack of brackets.
  line: null
  code: |
    import numpy as np


    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        n = len(theta)
        e = np.zeros(n)
        partials = []
        for j in range(n):
            e[j] = 1
            diff = f(theta + EPSILON * e) - f(theta - EPSILON * e)
            partials.append(diff / 2 * EPSILON)
        return np.array(partials)
- exercise: convergence
  function: theta_converged
  bug: Writes the square root as ** 1/2, which halves the squared distance instead.
  line: 8
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        s = 0
        for j in range(len(old)):
            s += (new[j] - old[j]) ** 2
        distance = s ** 1/2
        return distance < tolerance
- exercise: convergence
  function: theta_converged
  bug: Compares the lengths of the two vectors instead of measuring the distance between them.
  line: null
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        size_old = np.sqrt(np.sum(old ** 2))
        size_new = np.sqrt(np.sum(new ** 2))
        return bool(abs(size_new - size_old) < tolerance)
- exercise: convergence
  function: cost_converged
  bug: The bracket of abs closes after the comparison, so any fall in the cost counts as converged.
  line: 5
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        if abs(new - old < tolerance):
            return True
        else:
            return False
- exercise: convergence
  function: cost_converged
  bug: Joins the two bounds with or instead of and, so the test is always true.
  line: 6
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        change = new - old
        return change < tolerance or change > -tolerance
- exercise: convergence
  function: minimize
  bug: The loop condition lets one step more than max_steps be taken.
  line: 10
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return np.sqrt(np.sum((new - old) ** 2)) < tolerance


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        steps = 0
        while steps <= max_steps:
            before = theta
            theta = before - alpha * gradient(before)
            steps += 1
            if theta_converged(before, theta, tolerance):
                break
        return theta, steps
- exercise: convergence
  function: minimize
  bug: old is only a second name for the array that is then changed in place, so the test passes after the first step.
  line: 11
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return np.sqrt(np.sum((new - old) ** 2)) < tolerance


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        th = theta.copy()
        for n in range(1, max_steps + 1):
            old = th
            th -= alpha * gradient(th)
            if theta_converged(old, th, tolerance):
                return th, n
        return th, max_steps
- exercise: convergence
  function: diagnose_rate
  bug: The loop starts at 0, so the first cost is compared with the last one and any run that fell is called diverging.
  line: 12
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return abs(new - old) < tolerance


    def diagnose_rate(history, tolerance):
        for c in history:
            if not np.isfinite(c):
                return "diverging"
        for i in range(len(history)):
            if history[i] - history[i - 1] >= tolerance:
                return "diverging"
        if cost_converged(history[-2], history[-1], tolerance):
            return "converged"
        return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: Applies not to a whole array of booleans, which raises because its truth value is ambiguous.
  line: 9
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return abs(new - old) < tolerance


    def diagnose_rate(history, tolerance):
        if not np.isfinite(history):
            return "diverging"
        rises = history[1:] - history[:-1]
        if np.max(rises) >= tolerance:
            return "diverging"
        elif cost_converged(history[-2], history[-1], tolerance):
            return "converged"
        else:
            return "slow"
- exercise: normal_equation
  function: add_intercept
  bug: Starts the copy at column 1, so the first raw feature is lost and column 1 stays all ones.
  line: 8
  code: |
    import numpy as np


    def add_intercept(X):
        m, n = X.shape
        D = np.ones((m, n + 1))
        for i in range(m):
            for j in range(1, n):
                D[i][j + 1] = X[i][j]
        return D
- exercise: normal_equation
  function: add_intercept
  bug: Adds a list to a numpy row, which adds 1 to every entry instead of putting a 1 in front.
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        rows = []
        for r in X:
            rows.append([1.0] + r)
        return np.array(rows)
- exercise: normal_equation
  function: add_intercept
  bug: Calls np.append without an axis, which flattens everything into one vector.
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        ones = np.ones((X.shape[0], 1))
        design = np.append(ones, X)
        return design
- exercise: normal_equation
  function: normal_equation
  bug: Writes the inverse as ** -1, which takes the reciprocal of each entry.
  line: 6
  code: |
    import numpy as np


    def normal_equation(X, y):
        XtX = X.T @ X
        inverse = XtX ** -1
        theta = inverse @ X.T @ y
        return theta
- exercise: normal_equation
  function: normal_equation
  bug: Fills only the upper triangle of X^T X, leaving zeros below the diagonal.
  line: 9
  code: |
    import numpy as np


    def normal_equation(X, y):
        m, n = X.shape
        A = np.zeros((n, n))
        b = np.zeros(n)
        for j in range(n):
            for k in range(j, n):
                for i in range(m):
                    A[j, k] += X[i, j] * X[i, k]
            for i in range(m):
                b[j] += X[i, j] * y[i]
        return np.linalg.solve(A, b)
- exercise: normal_equation
  function: normal_equation
  bug: Gives np.linalg.solve its two arguments in the wrong order.
  line: 7
  code: |
    import numpy as np


    def normal_equation(X, y):
        left = X.T @ X
        right = X.T @ y
        return np.linalg.solve(right, left)
- exercise: normal_equation
  function: standardize
  bug: The 1/m is outside the square root, so the standard deviation is too small by a factor of the root of m.
  line: 14
  code: |
    import math

    import numpy as np


    def standardize(X):
        m, n = X.shape
        Z = np.zeros((m, n))
        for j in range(n):
            col = X[:, j]
            if max(col) == min(col):
                continue
            mu = sum(col) / m
            s = math.sqrt(sum((col - mu) ** 2)) / m
            for i in range(m):
                Z[i, j] = (col[i] - mu) / s
        return Z
- exercise: normal_equation
  function: standardize
  bug: Without brackets only the mean is divided by the standard deviation.
  line: 9
  code: |
    import numpy as np


    def standardize(X):
        mu = np.mean(X, axis=0)
        sd = np.std(X, axis=0)
        flat = np.max(X, axis=0) == np.min(X, axis=0)
        sd[flat] = 1
        Z = X - mu / sd
        Z[:, flat] = 0
        return Z
- exercise: normal_equation
  function: standardize
  bug: Divides by the variance rather than the standard deviation, and leaves a constant column as it is instead of making it zeros.
  line: null
  code: |
    import numpy as np


    def standardize(X):
        out = X.copy()
        for j in range(X.shape[1]):
            values = X[:, j]
            mean = sum(values) / len(values)
            s = sum((v - mean) ** 2 for v in values) / len(values)
            if len(set(values)) == 1:
                out[:, j] = values
            else:
                out[:, j] = (values - mean) / s
        return out
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Puts sigma under the square root in the constant term.
  line: 7
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = len(y)
        res = y - X @ theta
        first = -m * np.log(np.sqrt(2 * np.pi * sigma))
        second = np.sum(res ** 2) / (2 * sigma ** 2)
        return first - second
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Keeps the factor m on the constant term although it is added once per example, so it is counted m squared times.
  line: 11
  code: |
    import math

    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        m = len(y)
        ll = 0
        for i in range(m):
            pred = np.dot(theta, X[i])
            ll -= m * math.log(math.sqrt(2 * math.pi) * sigma)
            ll -= (y[i] - pred) ** 2 / (2 * sigma ** 2)
        return ll
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Squares 2 sigma as a whole, and adds the squared-error term instead of subtracting it.
  line: null
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        sse = np.sum((y - X @ theta) ** 2)
        const = -len(y) * np.log(np.sqrt(2 * np.pi) * sigma)
        part2 = sse / (2 * sigma) ** 2
        return const + part2
- exercise: logistic_regression
  function: sigmoid
  bug: The 1 + is inside the exponent instead of in front of it.
  line: 5
  code: |
    import numpy as np


    def sigmoid(z):
        bottom = np.exp(1 + -z)
        return 1 / bottom
- exercise: logistic_regression
  function: sigmoid
  bug: Loops over z with math.exp, so it raises for a plain number and for a table.
  line: null
  code: |
    import math

    import numpy as np


    def sigmoid(z):
        g = []
        for value in z:
            g.append(1 / (1 + math.exp(-value)))
        return np.array(g)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Computes g(z) times g(1 - z) instead of g(z) times 1 - g(z).
  line: 9
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def sigmoid_derivative(z):
        return sigmoid(z) * sigmoid(1 - z)
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Squares only the exponential in the denominator, not the whole of 1 + e^-z.
  line: 6
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        top = np.exp(-z)
        bottom = (1 + np.exp(-z) ** 2)
        return top / bottom
- exercise: logistic_regression
  function: log_likelihood
  bug: For a label of 0 it adds 1 - log(h) instead of log(1 - h).
  line: 15
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        ll = 0
        for i in range(len(y)):
            h = sigmoid(X[i] @ theta)
            if y[i] == 1:
                ll += np.log(h)
            else:
                ll += 1 - np.log(h)
        return ll
- exercise: logistic_regression
  function: log_likelihood
  bug: Starts the product of probabilities at 0, so it stays 0 and math.log raises.
  line: 11
  code: |
    import math

    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        L = 0
        for row, label in zip(X, y):
            h = sigmoid(sum(row * theta))
            L *= h ** label * (1 - h) ** (1 - label)
        return math.log(L)
- exercise: logistic_regression
  function: logistic_cost
  bug: The factor -1/m applies only to the first of the two sums.
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_cost(X, y, theta):
        m = len(y)
        h = sigmoid(X @ theta)
        J = -1 / m * y @ np.log(h) + (1 - y) @ np.log(1 - h)
        return J
- exercise: logistic_regression
  function: logistic_cost
  bug: Takes m from the length of theta instead of the number of examples.
  line: 14
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        return np.sum(y * np.log(h) + (1 - y) * np.log(1 - h))


    def logistic_cost(X, y, theta):
        m = len(theta)
        l = log_likelihood(X, y, theta)
        return -l / m
- exercise: logistic_regression
  function: logistic_gradient
  bug: Subtracts the label inside the sigmoid instead of from its result.
  line: 12
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        m, n = X.shape
        grad = np.zeros(n)
        for i in range(m):
            err = sigmoid(np.dot(X[i], theta) - y[i])
            for j in range(n):
                grad[j] += err * X[i][j]
        return grad / m
- exercise: logistic_regression
  function: fit_logistic
  bug: The probabilities are computed once before the loop and never refreshed, so every step uses the first gradient.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def fit_logistic(X, y, theta, alpha, steps):
        m = len(y)
        h = sigmoid(X @ theta)
        for step in range(steps):
            grad = X.T @ (h - y) / m
            theta = theta - alpha * grad
        return theta
- exercise: logistic_regression
  function: fit_logistic
  bug: Takes one step too few, and recomputes the gradient after each entry changes, so the update is not simultaneous.
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return X.T @ (sigmoid(X @ theta) - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        w = theta.copy()
        for s in range(1, steps):
            for j in range(len(w)):
                w[j] = w[j] - alpha * logistic_gradient(X, y, w)[j]
        return w
- exercise: logistic_regression
  function: classify
  bug: Uses int() as if it rounded, which cuts every probability down to 0.
  line: 12
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def classify(X, theta):
        classes = []
        for row in X:
            prob = sigmoid(row @ theta)
            classes.append(int(prob))
        return np.array(classes)
- exercise: model_fit
  function: polynomial_features
  bug: 'Base and exponent are swapped: it computes j to the power x.'
  line: 8
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        F = np.zeros((len(x), degree + 1))
        for i in range(len(x)):
            for j in range(degree + 1):
                F[i][j] = pow(j, x[i])
        return F
- exercise: model_fit
  function: polynomial_features
  bug: Uses reshape where a transpose is needed, so the shape is right but the entries are scrambled.
  line: 6
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        powers = np.array([x ** d for d in range(degree + 1)])
        return powers.reshape(len(x), degree + 1)
- exercise: model_fit
  function: polynomial_features
  bug: Squares the running power each time instead of multiplying it by x, giving x, x^2, x^4 and so on.
  line: 11
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        table = []
        for value in x:
            row = [1.0]
            p = value
            for k in range(degree):
                row.append(p)
                p = p * p
            table.append(row)
        return np.array(table)
- exercise: model_fit
  function: fit_polynomial
  bug: Uses the raw lower-case x instead of the feature table on the right-hand side, so solve gets a single number.
  line: 11
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.array([x**j for j in range(degree + 1)]).T


    def fit_polynomial(x, y, degree):
        X = polynomial_features(x, degree)
        A = X.T @ X
        b = x.T @ y
        return np.linalg.solve(A, b)
- exercise: model_fit
  function: fit_polynomial
  bug: Fits each power to y on its own instead of solving for all the coefficients together.
  line: null
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        theta = []
        for j in range(degree + 1):
            col = x ** j
            theta.append((col @ y) / (col @ col))
        return np.array(theta)
- exercise: model_fit
  function: polynomial_cost
  bug: Raises the coefficient to the power along with x.
  line: 9
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        total = 0
        for i in range(len(x)):
            h = 0
            for j in range(len(theta)):
                h += (theta[j] * x[i]) ** j
            total += (h - y[i]) ** 2
        return total / (2 * len(x))
- exercise: model_fit
  function: polynomial_cost
  bug: Refits a polynomial to the given data and scores that, ignoring the values in theta.
  line: 16
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.array([x**j for j in range(degree + 1)]).T


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        d = len(theta) - 1
        X = polynomial_features(x, d)
        h = X @ fit_polynomial(x, y, d)
        return np.mean((h - y) ** 2) / 2
- exercise: model_fit
  function: choose_degree
  bug: A misspelt name means the lowest cost is never updated, so the last degree always wins.
  line: 25
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.array([x**j for j in range(degree + 1)]).T


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        pred = polynomial_features(x, len(theta) - 1) @ theta
        return np.sum((pred - y) ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        best_cost = float("inf")
        best_degree = degrees[0]
        for d in degrees:
            th = fit_polynomial(x_train, y_train, d)
            c = polynomial_cost(x_val, y_val, th)
            if c < best_cost:
                bestcost = c
                best_degree = d
        return best_degree
- exercise: model_fit
  function: choose_degree
  bug: Takes the smallest key of the dictionary rather than the key with the smallest cost.
  line: 23
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.array([x**j for j in range(degree + 1)]).T


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        pred = polynomial_features(x, len(theta) - 1) @ theta
        return np.sum((pred - y) ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        scores = {}
        for deg in degrees:
            theta = fit_polynomial(x_train, y_train, deg)
            scores[deg] = polynomial_cost(x_val, y_val, theta)
        return min(scores)
- exercise: model_fit
  function: learning_curve
  bug: Both names refer to one array, so the validation costs overwrite the training costs.
  line: 19
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.array([x**j for j in range(degree + 1)]).T


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        pred = polynomial_features(x, len(theta) - 1) @ theta
        return np.sum((pred - y) ** 2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        train_costs = val_costs = np.zeros(len(sizes))
        for k, s in enumerate(sizes):
            theta = fit_polynomial(x_train[:s], y_train[:s], degree)
            train_costs[k] = polynomial_cost(x_train[:s], y_train[:s], theta)
            val_costs[k] = polynomial_cost(x_val, y_val, theta)
        return train_costs, val_costs
- exercise: model_fit
  function: learning_curve
  bug: Scores the first s inputs against all the training targets, so the lengths do not match.
  line: 25
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.array([x**j for j in range(degree + 1)]).T


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        pred = polynomial_features(x, len(theta) - 1) @ theta
        return np.sum((pred - y) ** 2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        tr = []
        va = []
        for s in sizes:
            xs = x_train[:s]
            ys = y_train[:s]
            t = fit_polynomial(xs, ys, degree)
            tr.append(polynomial_cost(xs, y_train, t))
            va.append(polynomial_cost(x_val, y_val, t))
        return np.array(tr), np.array(va)
- exercise: model_fit
  function: learning_curve
  bug: Takes the examples from s onwards rather than the first s, and returns the two curves in the wrong order.
  line: null
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.array([x**j for j in range(degree + 1)]).T


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        pred = polynomial_features(x, len(theta) - 1) @ theta
        return np.sum((pred - y) ** 2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        J_train, J_val = [], []
        for s in sizes:
            a, b = x_train[s:], y_train[s:]
            theta = fit_polynomial(a, b, degree)
            J_val.append(polynomial_cost(x_val, y_val, theta))
            J_train.append(polynomial_cost(a, b, theta))
        return np.array(J_val), np.array(J_train)
- exercise: locally_weighted
  function: lwr_weights
  bug: Squares the distance again although it is already a squared distance.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        w = np.exp(-d ** 2 / (2 * tau ** 2))
        return w
- exercise: locally_weighted
  function: lwr_weights
  bug: The loop over the columns stops one early, so the last feature is left out of the distance.
  line: 11
  code: |
    import math

    import numpy as np


    def lwr_weights(X, x, tau):
        m, n = X.shape
        weights = np.zeros(m)
        for i in range(m):
            dist = 0
            for j in range(n - 1):
                dist += (X[i][j] - x[j]) ** 2
            weights[i] = math.exp(-dist / (2 * tau ** 2))
        return weights
- exercise: locally_weighted
  function: lwr_weights
  bug: The division by 2 tau^2 is outside the exponential.
  line: 10
  code: |
    import math

    import numpy as np


    def lwr_weights(X, x, tau):
        w = []
        for example in X:
            d = sum((example - x) ** 2)
            w.append(math.exp(-d) / (2 * tau ** 2))
        return np.array(w)
- exercise: locally_weighted
  function: lwr_weights
  bug: Calls math.exp on a whole array, which accepts only one number.
  line: 9
  code: |
    import math

    import numpy as np


    def lwr_weights(X, x, tau):
        diff = X - x
        sq_dist = (diff * diff).sum(axis=1)
        return math.exp(-sq_dist / (2 * tau * tau))
- exercise: locally_weighted
  function: lwr_weights
  bug: 'The loop variable is also called x, so it hides the query: each row is compared with itself and every weight is 1.'
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        ws = []
        for i, x in enumerate(X):
            gap = X[i] - x
            ws.append(np.exp(-(gap @ gap) / (2 * tau ** 2)))
        return np.array(ws)
- exercise: locally_weighted
  function: lwr_weights
  bug: Squares the sum of the differences instead of summing their squares, and uses tau * 2 for tau squared.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum(X - x, axis=1) ** 2
        width = 2 * tau * 2
        return np.exp(-d / width)
- exercise: locally_weighted
  function: lwr_predict
  bug: Multiplies both X and y by the weights and then does ordinary least squares, which squares the weights.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        Xw = X * w.reshape(-1, 1)
        yw = y * w
        theta = np.linalg.solve(Xw.T @ Xw, Xw.T @ yw)
        return theta @ x
- exercise: locally_weighted
  function: lwr_predict
  bug: Builds W from ones instead of zeros, so the entries off the diagonal are 1.
  line: 14
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        out = []
        for row in X:
            out.append(np.exp(-sum((row - x) ** 2) / (2 * tau * tau)))
        return np.array(out)


    def lwr_predict(X, y, x, tau):
        m = len(y)
        weights = lwr_weights(X, x, tau)
        W = np.ones((m, m))
        for i in range(m):
            W[i][i] = weights[i]
        theta = np.linalg.solve(X.T @ W @ X, X.T @ W @ y)
        return float(theta @ x)
- exercise: locally_weighted
  function: lwr_predict
  bug: Passes the targets y to lwr_weights where the query x belongs.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, y, tau))
        A = X.T @ W @ X
        b = X.T @ W @ y
        th = np.linalg.solve(A, b)
        return x @ th
- exercise: locally_weighted
  function: lwr_predict
  bug: The final sum starts at column 1, so the intercept is left out of the prediction.
  line: 21
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        out = []
        for row in X:
            out.append(np.exp(-sum((row - x) ** 2) / (2 * tau * tau)))
        return np.array(out)


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        n = len(x)
        A = np.zeros((n, n))
        b = np.zeros(n)
        for i in range(len(X)):
            A += w[i] * np.outer(X[i], X[i])
            b += w[i] * y[i] * X[i]
        theta = np.linalg.solve(A, b)
        answer = 0
        for j in range(1, n):
            answer += theta[j] * x[j]
        return answer
- exercise: locally_weighted
  function: lwr_predict
  bug: Predicts with the whole table X instead of the query, so it returns m numbers.
  line: 13
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        d = np.sum((X - x) ** 2, axis=1)
        return np.exp(-d / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        XtW = X.T @ W
        theta = np.linalg.inv(XtW @ X) @ XtW @ y
        prediction = X @ theta
        return prediction
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Each step starts from the original theta instead of the running one, so the earlier steps are lost.
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        new = theta.copy()
        for i in range(len(y)):
            err = X[i] @ new - y[i]
            new = theta - alpha * err * X[i]
        return new
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Uses * instead of @ for the prediction, so the error is a vector with a different value for each parameter.
  line: 6
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for xi, yi in zip(X, y):
            h = theta.T * xi
            theta = theta - alpha * (h - yi) * xi
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: The prediction is set to 0 only once, before the loop, so it keeps adding up from row to row.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        t = list(theta)
        n = len(t)
        pred = 0
        for i in range(len(X)):
            for j in range(n):
                pred += t[j] * X[i][j]
            error = pred - y[i]
            for j in range(n):
                t[j] = t[j] - alpha * error * X[i][j]
        return np.array(t)
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Subtracts the whole vector y instead of this example's target, so the shapes do not fit.
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        m = X.shape[0]
        for i in range(m):
            row = X[i, :]
            e = row @ theta - y
            theta = theta - alpha * e * row
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Skips the first row by counting from 1, and without brackets multiplies only the target by the feature.
  line: null
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        params = np.array(theta)
        for i in range(1, len(y)):
            h = np.dot(params, X[i])
            for j in range(len(params)):
                params[j] -= alpha * (h - y[i] * X[i][j])
        return params
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Treats the end of a slice as included and subtracts 1, so each full batch loses its last row.
  line: 6
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for start in range(0, len(y), batch_size):
            end = start + batch_size - 1
            Xb = X[start:end]
            yb = y[start:end]
            theta = theta - alpha * Xb.T @ (Xb @ theta - yb) / len(yb)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The number of batches is a float from np.ceil, which range refuses.
  line: 5
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        num_batches = np.ceil(len(X) / batch_size)
        for b in range(num_batches):
            rows = X[b * batch_size:(b + 1) * batch_size]
            targets = y[b * batch_size:(b + 1) * batch_size]
            errors = rows @ theta - targets
            theta = theta - alpha / len(rows) * (rows.T @ errors)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Indexes y by the position within the batch, so every batch is compared with the first targets.
  line: 10
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        pos = 0
        while pos < len(X):
            batch = X[pos:pos + batch_size]
            g = np.zeros(len(theta))
            for i in range(len(batch)):
                g += (batch[i] @ theta - y[i]) * batch[i]
            theta = theta - alpha * g / len(batch)
            pos += batch_size
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Divides alpha itself in every batch, so the rate keeps shrinking from batch to batch.
  line: 9
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        rate = alpha
        for k in range(0, X.shape[0], batch_size):
            B = X[k:k + batch_size]
            err = B @ theta - y[k:k + batch_size]
            rate /= len(B)
            theta = theta - rate * (B.T @ err)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: The last batch is not cut off at m, so the loop runs past the last row when batch_size does not divide m.
  line: 10
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m, n = X.shape
        th = theta.copy()
        for first in range(0, m, batch_size):
            total = np.zeros(n)
            count = 0
            for i in range(first, first + batch_size):
                total += (np.dot(X[i], th) - y[i]) * X[i]
                count += 1
            th = th - alpha * total / count
        return th
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Splits the data into batch_size batches rather than into batches of batch_size rows.
  line: null
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        X_parts = np.array_split(X, batch_size)
        y_parts = np.array_split(y, batch_size)
        for Xb, yb in zip(X_parts, y_parts):
            if len(yb) > 0:
                grad = Xb.T @ (Xb @ theta - yb) / len(yb)
                theta = theta - alpha * grad
        return theta
- exercise: perceptron
  function: Perceptron
  bug: In predict, theta is used without self, so the name is not defined.
  line: 11
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            scores = X @ theta
            return (scores >= 0).astype(int)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for e in range(self.epochs):
                for r in range(len(X)):
                    guess = 1 if X[r] @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (y[r] - guess) * X[r]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In predict, the scores at or above 0 are set to 1 but the negative ones are compared with 0 instead of set to it, so they stay raw scores.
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
            out[out >= 0] = 1
            out[out < 0] == 0
            return out

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for e in range(self.epochs):
                for r in range(len(X)):
                    guess = 1 if X[r] @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (y[r] - guess) * X[r]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In predict, the score is overwritten for each column instead of added up, so only the last feature counts.
  line: 15
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            labels = []
            for row in X:
                score = 0
                for j in range(len(row)):
                    score = row[j] * self.theta[j]
                if score >= 0:
                    labels.append(1)
                else:
                    labels.append(0)
            return np.array(labels)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for e in range(self.epochs):
                for r in range(len(X)):
                    guess = 1 if X[r] @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (y[r] - guess) * X[r]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In predict, the return is inside the loop, so only the first row is classified and the rest stay 0.
  line: 15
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
                if np.dot(self.theta, X[i]) >= 0:
                    h[i] = 1
                return h

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for e in range(self.epochs):
                for r in range(len(X)):
                    guess = 1 if X[r] @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (y[r] - guess) * X[r]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In predict, the score is compared with 0.5 as if it were a probability, and the column of ones is left out of it.
  line: null
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            z = X[:, 1:] @ self.theta[1:]
            return np.where(z >= 0.5, 1, 0)

        def fit(self, X, y):
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for e in range(self.epochs):
                for r in range(len(X)):
                    guess = 1 if X[r] @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (y[r] - guess) * X[r]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, the starting zeros have one entry for each row instead of each column.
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
            if self.theta is None:
                self.theta = np.zeros(len(X))
            for epoch in range(self.epochs):
                for xi, yi in zip(X, y):
                    h = 1 if xi @ self.theta >= 0 else 0
                    self.theta = self.theta + self.alpha * (yi - h) * xi
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, a correct prediction breaks out of the epoch instead of going on to the next row.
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
            if self.theta is None:
                self.theta = np.zeros(X.shape[1])
            for ep in range(self.epochs):
                for i in range(len(y)):
                    guess = self.predict(X)[i]
                    if guess == y[i]:
                        break
                    self.theta = self.theta + self.alpha * (y[i] - guess) * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, the row counter is set to 0 only once, so all epochs after the first do nothing.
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
            i = 0
            for epoch in range(self.epochs):
                while i < m:
                    score = sum(self.theta[j] * X[i][j] for j in range(n))
                    h = 1 if score >= 0 else 0
                    for j in range(n):
                        self.theta[j] += self.alpha * (y[i] - h) * X[i][j]
                    i += 1
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, the prediction uses the stored starting theta while the updates go to a local copy.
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
                self.theta = np.zeros(X.shape[1])
            w = self.theta.copy()
            for _ in range(self.epochs):
                for x, label in zip(X, y):
                    h = int(x @ self.theta >= 0)
                    w = w + self.alpha * (label - h) * x
            self.theta = w
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, the loop runs over the integer self.epochs without range.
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
                self.theta = np.zeros(len(X[0]))
            for epoch in self.epochs:
                for i in range(len(X)):
                    p = self.predict(X[i:i + 1])[0]
                    if y[i] == 1 and p == 0:
                        self.theta = self.theta + self.alpha * X[i]
                    elif y[i] == 0 and p == 1:
                        self.theta = self.theta - self.alpha * X[i]
            return self
- exercise: perceptron
  function: Perceptron
  bug: In fit, all the rows are predicted at once and theta moves once per epoch, as in batch descent, instead of after each row.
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
            for e in range(self.epochs):
                mistakes = y - self.predict(X)
                self.theta = self.theta + self.alpha * (X.T @ mistakes)
            return self
- exercise: clustering
  function: assign_clusters
  bug: The best distance starts at 0, so no centroid ever beats it and every example goes to cluster 0.
  line: 8
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        clusters = []
        for point in X:
            nearest = 0
            smallest = 0
            for j in range(len(centroids)):
                d = sum((point - centroids[j]) ** 2)
                if d < smallest:
                    smallest = d
                    nearest = j
            clusters.append(nearest)
        return np.array(clusters)
- exercise: clustering
  function: assign_clusters
  bug: Squares the sum of the differences instead of summing their squares, so opposite differences cancel.
  line: 6
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        diffs = X[:, None, :] - centroids
        D = np.sum(diffs, axis=2) ** 2
        return np.argmin(D, axis=1)
- exercise: clustering
  function: assign_clusters
  bug: The list of distances is made only once, so it keeps the distances of earlier examples and the index is not a centroid number.
  line: 6
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        c = np.zeros(len(X), dtype=int)
        distances = []
        for i in range(len(X)):
            for mu in centroids:
                distances.append(np.sum((X[i] - mu) ** 2))
            c[i] = distances.index(min(distances))
        return c
- exercise: clustering
  function: assign_clusters
  bug: Takes k from the number of columns of centroids, and returns the smallest distances rather than where they are.
  line: null
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        k = centroids.shape[1]
        dist = np.array([np.sum((X - centroids[j]) ** 2, axis=1) for j in range(k)])
        return np.min(dist, axis=0)
- exercise: clustering
  function: update_centroids
  bug: The sums start from the old centroids instead of from zeros, so the old position is added into each mean.
  line: 6
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        k = len(centroids)
        sums = centroids.copy()
        counts = [0] * k
        for i in range(len(X)):
            sums[clusters[i]] += X[i]
            counts[clusters[i]] += 1
        new = []
        for j in range(k):
            if counts[j] == 0:
                new.append(centroids[j])
            else:
                new.append(sums[j] / counts[j])
        return np.array(new)
- exercise: clustering
  function: update_centroids
  bug: Counts a cluster with len of the mask, which is always m, instead of the number of True entries.
  line: 8
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        mu = centroids.copy()
        for j in range(centroids.shape[0]):
            mask = clusters == j
            size = len(mask)
            if size > 0:
                mu[j] = np.sum(X[mask], axis=0) / size
        return mu
- exercise: clustering
  function: update_centroids
  bug: Compares an array of members with an empty list to test for an empty cluster, which cannot be broadcast.
  line: 8
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        new_centroids = np.zeros(centroids.shape)
        for j in range(len(centroids)):
            members = X[clusters == j]
            if members == []:
                new_centroids[j] = centroids[j]
            else:
                new_centroids[j] = np.mean(members, axis=0)
        return new_centroids
- exercise: clustering
  function: kmeans
  bug: Overwrites the centroids before comparing them with the new ones, so it always stops after the first step.
  line: 23
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        out = []
        for row in X:
            out.append(np.argmin(np.sum((centroids - row) ** 2, axis=1)))
        return np.array(out)


    def update_centroids(X, clusters, centroids):
        result = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                result[j] = X[clusters == j].mean(axis=0)
        return result


    def kmeans(X, centroids, steps):
        for s in range(steps):
            clusters = assign_clusters(X, centroids)
            new = update_centroids(X, clusters, centroids)
            centroids = new
            if np.array_equal(new, centroids):
                break
        return centroids, assign_clusters(X, centroids)
- exercise: clustering
  function: kmeans
  bug: Inside the loop the examples are always assigned to the starting centroids, so nothing moves after the first step.
  line: 23
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        out = []
        for row in X:
            out.append(np.argmin(np.sum((centroids - row) ** 2, axis=1)))
        return np.array(out)


    def update_centroids(X, clusters, centroids):
        result = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                result[j] = X[clusters == j].mean(axis=0)
        return result


    def kmeans(X, centroids, steps):
        mu = centroids.copy()
        step = 0
        while step < steps:
            c = assign_clusters(X, centroids)
            mu = update_centroids(X, c, mu)
            step = step + 1
        c = assign_clusters(X, mu)
        return mu, c
- exercise: clustering
  function: kmeans
  bug: Passes centroids and clusters to update_centroids in the wrong order.
  line: 22
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        out = []
        for row in X:
            out.append(np.argmin(np.sum((centroids - row) ** 2, axis=1)))
        return np.array(out)


    def update_centroids(X, clusters, centroids):
        result = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                result[j] = X[clusters == j].mean(axis=0)
        return result


    def kmeans(X, centroids, steps):
        groups = assign_clusters(X, centroids)
        for _ in range(steps):
            centroids = update_centroids(X, centroids, groups)
            groups = assign_clusters(X, centroids)
        return centroids, groups
- exercise: clustering
  function: kmeans
  bug: Stops as soon as any one example keeps its cluster, instead of when all of them do.
  line: 25
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        out = []
        for row in X:
            out.append(np.argmin(np.sum((centroids - row) ** 2, axis=1)))
        return np.array(out)


    def update_centroids(X, clusters, centroids):
        result = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                result[j] = X[clusters == j].mean(axis=0)
        return result


    def kmeans(X, centroids, steps):
        labels = assign_clusters(X, centroids)
        for t in range(steps):
            centroids = update_centroids(X, labels, centroids)
            previous = labels
            labels = assign_clusters(X, centroids)
            if (labels == previous).any():
                break
        return centroids, labels
- exercise: cocktail_party
  function: whiten
  bug: Takes the square root of the whole projected table divided by the variances, rather than of the variances alone, giving nan.
  line: 9
  code: |
    import numpy as np


    def whiten(X):
        m = X.shape[0]
        Xc = X - X.mean(axis=0)
        C = Xc.T @ Xc / m
        directions, spreads, _ = np.linalg.svd(C)
        Z = np.sqrt(Xc @ directions / spreads)
        return Z
- exercise: cocktail_party
  function: whiten
  bug: Divides by the square roots of the diagonal of C, the microphones' variances, instead of the variances along the directions.
  line: 14
  code: |
    import math

    import numpy as np


    def whiten(X):
        m, n = X.shape
        Xc = X - np.mean(X, axis=0)
        C = (1 / m) * Xc.T @ Xc
        dirs, spreads, _ = np.linalg.svd(C)
        P = Xc @ dirs
        Z = np.zeros((m, n))
        for j in range(n):
            variance = C[j][j]
            for i in range(m):
                Z[i][j] = P[i][j] / math.sqrt(variance)
        return Z
- exercise: cocktail_party
  function: whiten
  bug: Unpacks the three results of the SVD into two names.
  line: 7
  code: |
    import numpy as np


    def whiten(X):
        centred = X - np.mean(X, axis=0)
        cov = centred.T @ centred / len(X)
        directions, spreads = np.linalg.svd(cov)
        projected = centred @ directions
        return projected / spreads ** 0.5
- exercise: cocktail_party
  function: whiten
  bug: The covariance loop multiplies column j by itself instead of by column k.
  line: 13
  code: |
    import numpy as np


    def whiten(X):
        m, n = X.shape
        Xc = X.copy()
        for j in range(n):
            Xc[:, j] = X[:, j] - sum(X[:, j]) / m
        C = np.zeros((n, n))
        for j in range(n):
            for k in range(n):
                for i in range(m):
                    C[j, k] += Xc[i, j] * Xc[i, j] / m
        U, S, _ = np.linalg.svd(C)
        return (Xc @ U) / np.sqrt(S)
- exercise: cocktail_party
  function: whiten
  bug: Scales the columns before projecting them on the directions instead of after.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - X.mean(axis=0)
        U, var, _ = np.linalg.svd(Xc.T @ Xc / len(Xc))
        sd = np.sqrt(var)
        Z = Xc / sd @ U
        return Z
- exercise: cocktail_party
  function: whiten
  bug: Divides the covariance by the number of columns, and projects the uncentred X.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        m, n = X.shape
        means = np.mean(X, axis=0)
        C = (X - means).T @ (X - means) / n
        d, s, _ = np.linalg.svd(C)
        turned = X @ d
        return turned / np.sqrt(s)
- exercise: cocktail_party
  function: unmix
  bug: Q is overwritten for each sample instead of added to, so only the last sample decides the turn.
  line: 17
  code: |
    import numpy as np


    def whiten(X):
        centred = X - np.mean(X, axis=0)
        cov = centred.T @ centred / len(X)
        u, s, _ = np.linalg.svd(cov)
        return centred @ u / np.sqrt(s)


    def unmix(X):
        Z = whiten(X)
        m, n = Z.shape
        Q = np.zeros((n, n))
        for i in range(m):
            length2 = sum(Z[i] ** 2)
            Q = length2 * np.outer(Z[i], Z[i])
        Q = Q / m
        directions, spreads, _ = np.linalg.svd(Q)
        return Z @ directions
- exercise: cocktail_party
  function: unmix
  bug: Multiplies the (m, n) table by the flat vector of m squared lengths without reshaping it, so they cannot be broadcast.
  line: 14
  code: |
    import numpy as np


    def whiten(X):
        centred = X - np.mean(X, axis=0)
        cov = centred.T @ centred / len(X)
        u, s, _ = np.linalg.svd(cov)
        return centred @ u / np.sqrt(s)


    def unmix(X):
        Z = whiten(X)
        lengths = np.sum(Z ** 2, axis=1)
        weighted = Z * lengths
        Q = weighted.T @ Z / len(Z)
        U, _, _ = np.linalg.svd(Q)
        return Z @ U
- exercise: cocktail_party
  function: unmix
  bug: Takes each sample's weight from the raw row of X instead of the whitened row.
  line: 18
  code: |
    import numpy as np


    def whiten(X):
        centred = X - np.mean(X, axis=0)
        cov = centred.T @ centred / len(X)
        u, s, _ = np.linalg.svd(cov)
        return centred @ u / np.sqrt(s)


    def unmix(X):
        Z = whiten(X)
        n = X.shape[1]
        Q = np.zeros((n, n))
        for i in range(len(X)):
            weight = 0
            for j in range(n):
                weight += X[i][j] ** 2
            Q += weight * np.outer(Z[i], Z[i])
        dirs, sp, _ = np.linalg.svd(Q / len(X))
        return Z @ dirs
- exercise: cocktail_party
  function: unmix
  bug: Projects Z on Q itself instead of on the directions of Q.
  line: 16
  code: |
    import numpy as np


    def whiten(X):
        centred = X - np.mean(X, axis=0)
        cov = centred.T @ centred / len(X)
        u, s, _ = np.linalg.svd(cov)
        return centred @ u / np.sqrt(s)


    def unmix(X):
        Z = whiten(X)
        sq = (Z * Z).sum(axis=1).reshape(-1, 1)
        Q = (sq * Z).T @ Z / Z.shape[0]
        directions, spreads, _ = np.linalg.svd(Q)
        voices = Z @ Q
        return voices
- exercise: cocktail_party
  function: unmix
  bug: Pulls the squared length out of the sum as one mean, so Q is only a multiple of the identity and holds no information about the turn.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        centred = X - np.mean(X, axis=0)
        cov = centred.T @ centred / len(X)
        u, s, _ = np.linalg.svd(cov)
        return centred @ u / np.sqrt(s)


    def unmix(X):
        Z = whiten(X)
        m = len(Z)
        mean_length = np.mean(np.sum(Z ** 2, axis=1))
        C = Z.T @ Z / m
        Q = mean_length * C
        U, S, _ = np.linalg.svd(Q)
        return Z @ U
- exercise: tumour_classifier
  function: fit_predict
  bug: 'Nearest centroid: the class means are taken without an axis, so each centroid is a single number, which fails once some columns are reversed.'
  line: 5
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        mu0, mu1 = np.mean(X_train[y_train == 0]), np.mean(X_train[y_train == 1])
        d0 = np.sum((X_test - mu0) ** 2, axis=1)
        d1 = np.sum((X_test - mu1) ** 2, axis=1)
        return np.where(d1 < d0, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: 'Nearest neighbours: sorts the distances before taking argsort, so the first five training rows always vote.'
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k = 5
        answers = []
        for t in X_test:
            dists = sorted(np.sum((X_train - t) ** 2, axis=1))
            closest = np.argsort(dists)[:k]
            votes = 0
            for i in closest:
                votes += y_train[i]
            answers.append(1 if votes > k / 2 else 0)
        return np.array(answers)
- exercise: tumour_classifier
  function: fit_predict
  bug: 'Nearest neighbours: the slice is the wrong way round, so all the training rows except the k nearest vote.'
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k = 7
        D = ((X_test[:, None, :] - X_train) ** 2).sum(axis=2)
        order = np.argsort(D, axis=1)
        neighbours = order[:, k:]
        share = y_train[neighbours].mean(axis=1)
        return (share > 0.5).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: 'Logistic regression: the column of ones for the test rows has the training set''s length.'
  line: 13
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def fit_predict(X_train, y_train, X_test):
        m = len(X_train)
        mu = X_train.mean(axis=0)
        s = X_train.std(axis=0)
        A = np.column_stack([np.ones(m), (X_train - mu) / s])
        B = np.column_stack([np.ones(m), (X_test - mu) / s])
        theta = np.zeros(A.shape[1])
        for i in range(500):
            theta = theta - 0.3 * A.T @ (sigmoid(A @ theta) - y_train) / m
        return (B @ theta >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: 'Nearest centroid: both class sums are divided by the whole number of training rows instead of by their own counts.'
  line: 12
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        m, n = X_train.shape
        sums = np.zeros((2, n))
        counts = [0, 0]
        for i in range(m):
            c = int(y_train[i])
            sums[c] += X_train[i]
            counts[c] += 1
        centres = [sums[c] / m for c in range(2)]
        result = []
        for row in X_test:
            if sum((row - centres[0]) ** 2) <= sum((row - centres[1]) ** 2):
                result.append(0)
            else:
                result.append(1)
        return np.array(result)
- exercise: tumour_classifier
  function: fit_predict
  bug: 'Nearest neighbours: uses a float label as a list index when counting the votes.'
  line: 14
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        preds = []
        for x in X_test:
            pairs = []
            for i in range(len(X_train)):
                diff = X_train[i] - x
                pairs.append((diff @ diff, y_train[i]))
            pairs.sort()
            votes = [0, 0]
            for d, label in pairs[:5]:
                votes[label] += 1
            preds.append(votes.index(max(votes)))
        return np.array(preds)
- exercise: tumour_classifier
  function: fit_predict
  bug: 'Logistic regression: X_train is overwritten by its standardized form first, so the test rows are scaled with mean 0 and deviation 1, that is, not at all.'
  line: 9
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def fit_predict(X_train, y_train, X_test):
        X_train = (X_train - X_train.mean(axis=0)) / X_train.std(axis=0)
        X_test = (X_test - X_train.mean(axis=0)) / X_train.std(axis=0)
        X1 = np.hstack([np.ones((len(X_train), 1)), X_train])
        X2 = np.hstack([np.ones((len(X_test), 1)), X_test])
        theta = np.zeros(X1.shape[1])
        for step in range(1000):
            h = sigmoid(X1 @ theta)
            theta -= 0.1 * X1.T @ (h - y_train) / len(y_train)
        return np.where(sigmoid(X2 @ theta) >= 0.5, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: 'Nearest neighbour: looks up the label with the test row''s index instead of the nearest training row''s.'
  line: 13
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        y_pred = np.zeros(len(X_test))
        for i in range(len(X_test)):
            best = float("inf")
            for j in range(len(X_train)):
                gap = X_test[i] - X_train[j]
                d = gap @ gap
                if d < best:
                    best = d
                    y_pred[i] = y_train[i]
        return y_pred
- exercise: tumour_classifier
  function: fit_predict
  bug: Adds up each row's scores and calls a high total class 1, which assumes that high scores are bad and that 1 means malignant.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        totals = X_train.sum(axis=1)
        avg_benign = totals[y_train == 0].mean()
        avg_malignant = totals[y_train == 1].mean()
        cutoff = (avg_benign + avg_malignant) / 2
        return (X_test.sum(axis=1) > cutoff).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: 'Logistic regression: steps up the cost instead of down, and compares the probability with 0 instead of 0.5.'
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def fit_predict(X_train, y_train, X_test):
        mean = np.mean(X_train, axis=0)
        std = np.std(X_train, axis=0)
        train = np.insert((X_train - mean) / std, 0, 1, axis=1)
        test = np.insert((X_test - mean) / std, 0, 1, axis=1)
        w = np.zeros(train.shape[1])
        for _ in range(200):
            grad = train.T @ (sigmoid(train @ w) - y_train) / len(train)
            w = w + 0.05 * grad
        probs = sigmoid(test @ w)
        return (probs >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: 'Nearest centroid: the differences are not squared, so the test row cancels out of the comparison and every row gets the same class.'
  line: 11
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        benign = np.mean([X_train[i] for i in range(len(y_train)) if y_train[i] == 0], axis=0)
        malignant = np.mean([X_train[i] for i in range(len(y_train)) if y_train[i] == 1], axis=0)

        def distance(a, b):
            total = 0
            for j in range(len(a)):
                total += (a[j] - b[j]) * 2
            return total

        out = []
        for tumour in X_test:
            if distance(tumour, benign) < distance(tumour, malignant):
                out.append(0)
            else:
                out.append(1)
        return np.array(out)
- exercise: arrays
  function: squared_distance
  bug: Subtracts the squares of the entries, as Excel's SUMX2MY2 does, instead of squaring the differences.
  line: 5
  code: |
    import numpy as np


    def squared_distance(a, b):
        helper_col = a**2 - b**2
        return float(helper_col.sum())
- exercise: arrays
  function: squared_distance
  bug: The loop starts at 1, like spreadsheet rows, so the first pair of entries is left out.
  line: 6
  code: |
    import numpy as np


    def squared_distance(a, b):
        subtotal = 0.0
        for r in range(1, len(a)):
            delta = a[r] - b[r]
            subtotal += delta * delta
        return subtotal
- exercise: arrays
  function: get_column
  bug: Treats j as a 1-based column number as in VLOOKUP, so it returns the column to the left.
  line: 5
  code: |
    import numpy as np


    def get_column(X, j):
        col_index = j - 1
        values = [record[col_index] for record in X]
        return np.array(values)
- exercise: arrays
  function: get_column
  bug: Uses pandas' iloc on a numpy array, which raises AttributeError.
  line: 6
  code: |
    import numpy as np


    def get_column(X, j):
        # all rows, one column
        series = X.iloc[:, j]
        return np.array(series)
- exercise: arrays
  function: column_means
  bug: The running total is not reset between columns, and it is divided by the number of columns instead of rows.
  line: null
  code: |
    import numpy as np


    def column_means(X):
        nrows, ncols = X.shape
        averages = []
        total = 0
        for c in range(ncols):
            for r in range(nrows):
                total += X[r, c]
            averages.append(total / ncols)
        return np.array(averages)
- exercise: arrays
  function: column_means
  bug: Divides the column totals by the number of cells in the whole table instead of the number of rows.
  line: 6
  code: |
    import numpy as np


    def column_means(X):
        totals_row = X.sum(axis=0)
        count = X.size
        return totals_row / count
- exercise: arrays
  function: subtract_means
  bug: The mean is recomputed from the table being overwritten, so it drifts as each cell is centred.
  line: 8
  code: |
    import numpy as np


    def subtract_means(X):
        sheet = X.copy()
        for c in range(sheet.shape[1]):
            for r in range(sheet.shape[0]):
                avg = np.mean(sheet[:, c])
                sheet[r, c] = sheet[r, c] - avg
        return sheet
- exercise: arrays
  function: subtract_means
  bug: Reshapes the column means into a column, copying the lesson's per-row example, so broadcasting fails.
  line: 10
  code: |
    import numpy as np


    def column_means(X):
        return X.mean(axis=0)


    def subtract_means(X):
        offsets = column_means(X)
        offsets = offsets.reshape(-1, 1)
        return X - offsets
- exercise: arrays
  function: row_shares
  bug: Returns percentages, so each row adds up to 100 instead of 1.
  line: 6
  code: |
    import numpy as np


    def row_shares(X):
        row_total = X.sum(axis=1).reshape(-1, 1)
        pct_of_row = 100 * X / row_total
        return pct_of_row
- exercise: arrays
  function: row_shares
  bug: Divides each row by its mean rather than its total, left over from subtract_means.
  line: 7
  code: |
    import numpy as np


    def row_shares(X):
        out = np.zeros(X.shape)
        for i, line in enumerate(X):
            base = np.mean(line)
            out[i] = line / base
        return out
- exercise: arrays
  function: bills
  bug: Charges each customer's total quantity at the average price instead of pricing each product separately.
  line: null
  code: |
    import numpy as np


    def bills(X, prices):
        total_qty = X.sum(axis=1)
        avg_price = prices.mean()
        return total_qty * avg_price
- exercise: arrays
  function: bills
  bug: Looks up the price with the customer's index instead of the product's, which runs off the end of prices.
  line: 9
  code: |
    import numpy as np


    def bills(X, prices):
        customers, products = X.shape
        invoice = np.zeros(customers)
        for c in range(customers):
            for p in range(products):
                invoice[c] += X[c, p] * prices[c]
        return invoice
- exercise: cost_and_slope
  function: line_errors
  bug: Returns the relative error, dividing by the label, instead of the plain difference.
  line: 7
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        forecast = theta * x
        actual = y
        deviation = (forecast - actual) / actual
        return deviation
- exercise: cost_and_slope
  function: line_errors
  bug: Throws away the result of np.append, so the returned array is empty.
  line: 7
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        errs = np.array([])
        for size, price in zip(x, y):
            np.append(errs, theta * size - price)
        return errs
- exercise: cost_and_slope
  function: line_cost
  bug: Uses the variance of the errors, which removes their mean, in place of the mean squared error.
  line: 10
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        resid = line_errors(x, y, theta)
        mse = np.var(resid)
        return mse / 2
- exercise: cost_and_slope
  function: line_cost
  bug: Squares only the label because of missing brackets, and divides by m - 1 as for a sample variance.
  line: null
  code: |
    import numpy as np


    def line_cost(x, y, theta):
        sse = 0
        for i in range(len(x)):
            sse += theta * x[i] - y[i] ** 2
        dof = len(x) - 1
        return sse / (2 * dof)
- exercise: cost_and_slope
  function: cost_curve
  bug: Passes the loop index as theta instead of the value at that index.
  line: 15
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        return np.sum(line_errors(x, y, theta) ** 2) / (2 * len(x))


    def cost_curve(x, y, thetas):
        J = np.zeros(len(thetas))
        for k in range(len(thetas)):
            J[k] = line_cost(x, y, k)
        return J
- exercise: cost_and_slope
  function: cost_curve
  bug: The result is preallocated with the length of x rather than the length of thetas.
  line: 13
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        return np.sum(line_errors(x, y, theta) ** 2) / (2 * len(x))


    def cost_curve(x, y, thetas):
        what_if = np.zeros_like(x)
        for row, scenario in enumerate(thetas):
            what_if[row] = line_cost(x, y, scenario)
        return what_if
- exercise: cost_and_slope
  function: measured_slope
  bug: Raises theta by a fraction epsilon of itself instead of adding epsilon.
  line: 14
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        return np.sum(line_errors(x, y, theta) ** 2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        base_case = line_cost(x, y, theta)
        bumped_theta = theta * (1 + epsilon)
        bumped_case = line_cost(x, y, bumped_theta)
        return (bumped_case - base_case) / epsilon
- exercise: cost_and_slope
  function: measured_slope
  bug: Divides the rise by the new theta rather than by the change in theta.
  line: 16
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def line_cost(x, y, theta):
        return np.sum(line_errors(x, y, theta) ** 2) / (2 * len(x))


    def measured_slope(x, y, theta, epsilon):
        t1 = theta
        t2 = theta + epsilon
        rise = line_cost(x, y, t2) - line_cost(x, y, t1)
        run = t2
        return rise / run
- exercise: cost_and_slope
  function: exact_slope
  bug: Computes the slope of the trend line through the data, like Excel's SLOPE, instead of the derivative of the cost.
  line: null
  code: |
    import numpy as np


    def exact_slope(x, y, theta):
        dx = x - x.mean()
        dy = y - y.mean()
        return np.sum(dx * dy) / np.sum(dx * dx)
- exercise: cost_and_slope
  function: exact_slope
  bug: Multiplies the mean error by the mean size instead of averaging the products.
  line: 10
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        e = line_errors(x, y, theta)
        dJ = np.average(e) * np.average(x)
        return dJ
- exercise: cost_and_slope
  function: step_downhill
  bug: Calls exact_slope without theta, which raises TypeError.
  line: 13
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        return np.mean(line_errors(x, y, theta) * x)


    def step_downhill(x, y, theta, alpha):
        dJ_dtheta = exact_slope(x, y)
        correction = alpha * dJ_dtheta
        return theta - correction
- exercise: cost_and_slope
  function: step_downhill
  bug: Applies the step as a percentage decrease of theta instead of subtracting it.
  line: 14
  code: |
    import numpy as np


    def line_errors(x, y, theta):
        return theta * x - y


    def exact_slope(x, y, theta):
        return np.mean(line_errors(x, y, theta) * x)


    def step_downhill(x, y, theta, alpha):
        change = alpha * exact_slope(x, y, theta)
        revised = theta * (1 - change)
        return revised
- exercise: linear_regression
  function: predict
  bug: Starts from the intercept and then also includes the column of ones, counting theta[0] twice.
  line: 6
  code: |
    import numpy as np


    def predict(X, theta):
        estimate = np.full(len(X), theta[0])
        for col in range(len(theta)):
            estimate = estimate + theta[col] * X[:, col]
        return estimate
- exercise: linear_regression
  function: predict
  bug: Prepends another column of ones as a tutorial does, so the shapes no longer match.
  line: 5
  code: |
    import numpy as np


    def predict(X, theta):
        X_b = np.c_[np.ones((len(X), 1)), X]
        y_pred = X_b.dot(theta)
        return y_pred
- exercise: linear_regression
  function: predict
  bug: Takes a weighted average, dividing by the sum of theta, instead of a weighted sum.
  line: 7
  code: |
    import numpy as np


    def predict(X, theta):
        prices = []
        for house in X:
            prices.append(np.average(house, weights=theta))
        return np.array(prices)
- exercise: linear_regression
  function: compute_cost
  bug: Uses the norm of the residuals without squaring it.
  line: 11
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        N = X.shape[0]
        r = predict(X, theta) - y
        sse = np.linalg.norm(r)
        return 0.5 * sse / N
- exercise: linear_regression
  function: compute_cost
  bug: Measures the predictions against the mean target, giving the regression sum of squares instead of the residual one.
  line: 10
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        y_hat = predict(X, theta)
        ss = np.sum((y_hat - y.mean()) ** 2)
        return ss / (2 * y.size)
- exercise: linear_regression
  function: compute_cost
  bug: Keeps the elementwise theta * X from the one-parameter exercise, so subtracting y fails to broadcast.
  line: 6
  code: |
    import numpy as np


    def compute_cost(X, y, theta):
        # same idea as line_cost
        errors = theta * X - y
        m = len(y)
        return np.sum(errors**2) / (2 * m)
- exercise: linear_regression
  function: gradient_step
  bug: Averages error times X over the whole table, so every parameter gets the same slope.
  line: 10
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        err = (predict(X, theta) - y).reshape(-1, 1)
        slope = np.mean(err * X)
        return theta - alpha * slope
- exercise: linear_regression
  function: gradient_step
  bug: Keeps a tutorial's factor of 2 for the plain MSE, and its loop from 1 never updates the intercept.
  line: null
  code: |
    import numpy as np


    def gradient_step(X, y, theta, alpha):
        n_samples, n_features = X.shape
        y_predicted = np.dot(X, theta)
        weights = theta.copy()
        for j in range(1, n_features):
            dw = (2 / n_samples) * np.dot(X[:, j], y_predicted - y)
            weights[j] -= alpha * dw
        return weights
- exercise: linear_regression
  function: gradient_step
  bug: Multiplies every error by column 1, the size, whichever parameter is being updated.
  line: 12
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def gradient_step(X, y, theta, alpha):
        diff = predict(X, theta) - y
        updated = []
        for j, coef in enumerate(theta):
            partial = np.mean(diff * X[:, 1])
            updated.append(coef - alpha * partial)
        return np.array(updated)
- exercise: linear_regression
  function: gradient_descent
  bug: Treats the result of gradient_step as a change and adds it to theta, though it is already the new theta.
  line: 21
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        residuals = predict(X, theta) - y
        return np.sum(residuals**2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        return theta - alpha * X.T @ (predict(X, theta) - y) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        log = np.empty(steps)
        state = theta.copy()
        for k in range(steps):
            state += gradient_step(X, y, state, alpha)
            log[k] = compute_cost(X, y, state)
        return state, log
- exercise: linear_regression
  function: gradient_descent
  bug: Records the cost only every 100th step, as a tutorial does, so the history is too short.
  line: 22
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        residuals = predict(X, theta) - y
        return np.sum(residuals**2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        return theta - alpha * X.T @ (predict(X, theta) - y) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        costs = []
        for epoch in range(steps):
            theta = gradient_step(X, y, theta, alpha)
            loss = compute_cost(X, y, theta)
            if epoch % 100 == 0:
                costs.append(loss)
        return theta, np.array(costs)
- exercise: linear_regression
  function: gradient_descent
  bug: Counts iterations from 1 as in MATLAB and uses that as the index, so the last write is out of bounds.
  line: 19
  code: |
    import numpy as np


    def predict(X, theta):
        return X @ theta


    def compute_cost(X, y, theta):
        residuals = predict(X, theta) - y
        return np.sum(residuals**2) / (2 * len(y))


    def gradient_step(X, y, theta, alpha):
        return theta - alpha * X.T @ (predict(X, theta) - y) / len(y)


    def gradient_descent(X, y, theta, alpha, steps):
        J_history = np.zeros(steps)
        for it in range(1, steps + 1):
            theta = gradient_step(X, y, theta, alpha)
            J_history[it] = compute_cost(X, y, theta)
        return theta, J_history
- exercise: convergence
  function: cost_surface
  bug: Takes the size from column 0, which is the column of ones.
  line: 5
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        size = X[:, 0]
        table = np.zeros((len(intercepts), len(slopes)))
        for r, b in enumerate(intercepts):
            for c, k in enumerate(slopes):
                table[r, c] = np.mean((b + k * size - y) ** 2) / 2
        return table
- exercise: convergence
  function: cost_surface
  bug: Builds the grid by repeating one list, so all rows are the same object and hold the last intercept's costs.
  line: 5
  code: |
    import numpy as np


    def cost_surface(X, y, intercepts, slopes):
        grid = [[0.0] * len(slopes)] * len(intercepts)
        for i in range(len(intercepts)):
            for j in range(len(slopes)):
                res = X @ np.array([intercepts[i], slopes[j]]) - y
                grid[i][j] = res @ res / (2 * len(y))
        return np.array(grid)
- exercise: convergence
  function: numerical_gradient
  bug: Lowers the already raised copy by only one EPSILON, so the second point is theta itself and the slope is halved.
  line: 12
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        sens = np.zeros(len(theta))
        for j in range(len(theta)):
            probe = theta.copy()
            probe[j] += EPSILON
            high = f(probe)
            probe[j] -= EPSILON
            low = f(probe)
            sens[j] = (high - low) / (2 * EPSILON)
        return sens
- exercise: convergence
  function: numerical_gradient
  bug: Uses np.gradient on three samples without giving their spacing, so the difference is never divided by EPSILON.
  line: 10
  code: |
    import numpy as np

    EPSILON = 1e-4


    def numerical_gradient(f, theta):
        result = []
        for unit in np.eye(theta.size):
            samples = [f(theta + k * EPSILON * unit) for k in (-1, 0, 1)]
            result.append(np.gradient(samples)[1])
        return np.array(result)
- exercise: convergence
  function: theta_converged
  bug: Uses the root mean square of the changes instead of the Euclidean distance.
  line: 6
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        delta = new - old
        movement = np.sqrt(np.mean(delta**2))
        return bool(movement < tolerance)
- exercise: convergence
  function: theta_converged
  bug: Compares the lengths of the two vectors instead of measuring the distance between them.
  line: 7
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        mag_before = np.linalg.norm(old)
        mag_after = np.linalg.norm(new)
        if abs(mag_after - mag_before) < tolerance:
            return True
        return False
- exercise: convergence
  function: cost_converged
  bug: Joins the two limits of the tolerance band with or, so any finite change passes.
  line: 7
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        lower_limit = old - tolerance
        upper_limit = old + tolerance
        in_spec = new > lower_limit or new < upper_limit
        return in_spec
- exercise: convergence
  function: cost_converged
  bug: Passes the two costs to abs as separate arguments, which raises TypeError.
  line: 5
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        gap = abs(new, old)
        return True if gap < tolerance else False
- exercise: convergence
  function: minimize
  bug: The loop condition uses or, so it goes on until both converged and max_steps are reached.
  line: 11
  code: |
    import numpy as np


    def theta_converged(old, new, tolerance):
        return bool(np.linalg.norm(new - old) < tolerance)


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        n_iter = 0
        done = False
        while not done or n_iter < max_steps:
            prev = theta
            theta = prev - alpha * gradient(prev)
            done = theta_converged(prev, theta, tolerance)
            n_iter += 1
            if not np.all(np.isfinite(theta)) and n_iter >= max_steps:
                break
        return theta, n_iter
- exercise: convergence
  function: minimize
  bug: Stops on the size of the gradient rather than of the step, and does so before taking and counting the last step.
  line: null
  code: |
    import numpy as np


    def minimize(gradient, theta, alpha, tolerance, max_steps):
        xk = np.array(theta)
        k = 0
        while k < max_steps:
            g = gradient(xk)
            if np.linalg.norm(g) < tolerance:
                break
            xk = xk - alpha * g
            k += 1
        return xk, k
- exercise: convergence
  function: diagnose_rate
  bug: The loop starts at 0, so the first cost is compared with the last one and any falling run is called diverging.
  line: 11
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return bool(abs(new - old) < tolerance)


    def diagnose_rate(history, tolerance):
        if not np.isfinite(history).all():
            return "diverging"
        for row in range(len(history)):
            this_row, row_above = history[row], history[row - 1]
            if this_row - row_above >= tolerance:
                return "diverging"
        if cost_converged(history[-2], history[-1], tolerance):
            return "converged"
        return "slow"
- exercise: convergence
  function: diagnose_rate
  bug: Takes the absolute value of the step changes, so a large fall also counts as diverging.
  line: 9
  code: |
    import numpy as np


    def cost_converged(old, new, tolerance):
        return bool(abs(new - old) < tolerance)


    def diagnose_rate(history, tolerance):
        swings = np.abs(np.diff(history))
        status = "slow"
        if not np.all(np.isfinite(history)) or swings.max() >= tolerance:
            status = "diverging"
        elif cost_converged(history[-2], history[-1], tolerance):
            status = "converged"
        return status
- exercise: normal_equation
  function: add_intercept
  bug: Swaps the position and value arguments of np.insert, so a column of zeros goes in at position 1.
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        # insert a new column on the left
        design = np.insert(X, 1, 0, axis=1)
        return design
- exercise: normal_equation
  function: add_intercept
  bug: Passes the shape to np.ones as two arguments, MATLAB style, which raises TypeError.
  line: 6
  code: |
    import numpy as np


    def add_intercept(X):
        m = X.shape[0]
        bias = np.ones(m, 1)
        return np.hstack([bias, X])
- exercise: normal_equation
  function: add_intercept
  bug: The copy loop starts at column 1 of X, so the first feature is replaced by ones.
  line: 7
  code: |
    import numpy as np


    def add_intercept(X):
        rows, cols = X.shape
        D = np.ones((rows, cols + 1))
        for c in range(1, cols):
            D[:, c + 1] = X[:, c]
        return D
- exercise: normal_equation
  function: normal_equation
  bug: Fits each feature on its own with the simple regression formula, which ignores correlation between features.
  line: null
  code: |
    import numpy as np


    def normal_equation(X, y):
        coefs = np.zeros(X.shape[1])
        for j in range(1, X.shape[1]):
            col = X[:, j]
            coefs[j] = np.cov(col, y)[0, 1] / np.var(col, ddof=1)
        coefs[0] = y.mean() - X[:, 1:].mean(axis=0) @ coefs[1:]
        return coefs
- exercise: normal_equation
  function: normal_equation
  bug: Returns the whole tuple from lstsq instead of just the solution.
  line: 6
  code: |
    import numpy as np


    def normal_equation(X, y):
        # equivalent of X \ y
        beta = np.linalg.lstsq(X, y, rcond=None)
        return beta
- exercise: normal_equation
  function: normal_equation
  bug: Inverts X.T @ X and then also passes that inverse to solve, so the inversion is undone.
  line: 7
  code: |
    import numpy as np


    def normal_equation(X, y):
        XtX = X.T @ X
        Xty = X.T @ y
        lhs = np.linalg.inv(XtX)
        return np.linalg.solve(lhs, Xty)
- exercise: normal_equation
  function: standardize
  bug: Missing brackets divide only the mean by the standard deviation.
  line: 9
  code: |
    import numpy as np


    def standardize(X):
        Z = np.zeros(X.shape)
        for c in range(X.shape[1]):
            col = X[:, c]
            if col.max() > col.min():
                Z[:, c] = col - col.mean() / col.std()
        return Z
- exercise: normal_equation
  function: standardize
  bug: Tests the whole vector of standard deviations in an if, which raises ValueError with more than one column.
  line: 7
  code: |
    import numpy as np


    def standardize(X):
        avg = X.mean(axis=0)
        stdev = X.std(axis=0)
        divisor = 1.0 if stdev < 1e-12 else stdev
        return (X - avg) / divisor
- exercise: normal_equation
  function: standardize
  bug: Does min-max scaling to the range 0 to 1 instead of making z-scores.
  line: null
  code: |
    import numpy as np


    def standardize(X):
        lo = X.min(axis=0)
        span = X.max(axis=0) - lo
        span[span == 0] = 1
        return (X - lo) / span
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Puts sigma inside the square root in the constant term without squaring it.
  line: 6
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        resid = y - X @ theta
        const = -len(y) * np.log(np.sqrt(2 * np.pi * sigma))
        misfit = np.sum(resid**2) / (2 * sigma**2)
        return const - misfit
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Uses the base-10 logarithm, like a spreadsheet's LOG, for the constant term.
  line: 10
  code: |
    import math

    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        LL = 0.0
        for obs, fitted in zip(y, X @ theta):
            z = (obs - fitted) / sigma
            LL -= math.log10(sigma * math.sqrt(2 * math.pi))
            LL -= z * z / 2
        return LL
- exercise: normal_equation
  function: gaussian_log_likelihood
  bug: Divides the residuals by sigma and then divides their squares by the variance again.
  line: 6
  code: |
    import numpy as np


    def gaussian_log_likelihood(X, y, theta, sigma):
        z_scores = (y - X.dot(theta)) / sigma
        exponent = -0.5 * z_scores**2 / sigma**2
        log_norm = np.log(sigma) + 0.5 * np.log(2 * np.pi)
        return float(np.sum(exponent - log_norm))
- exercise: logistic_regression
  function: sigmoid
  bug: Writes the power with a spreadsheet's ^, which raises TypeError on floats.
  line: 5
  code: |
    import numpy as np


    def sigmoid(z):
        decay = np.e ^ (-z)
        return 1 / (1 + decay)
- exercise: logistic_regression
  function: sigmoid
  bug: Mixes two forms of the sigmoid, with exp(z) on top and exp(-z) below.
  line: 6
  code: |
    import numpy as np


    def sigmoid(z):
        odds = np.exp(z)
        prob = odds / (1 + np.exp(-z))
        return prob
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Squares only the exponential in the denominator instead of the whole bracket.
  line: 6
  code: |
    import numpy as np


    def sigmoid_derivative(z):
        num = np.exp(-z)
        den = 1 + np.exp(-z) ** 2
        return num / den
- exercise: logistic_regression
  function: sigmoid_derivative
  bug: Leaves out the multiplication sign, so the sigmoid's value is called as a function.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def sigmoid_derivative(z):
        g = sigmoid(z)
        return g(1 - g)
- exercise: logistic_regression
  function: log_likelihood
  bug: Takes the log of the sum of the probabilities instead of the sum of their logs.
  line: 11
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        p = sigmoid(X @ theta)
        p_actual = np.where(y == 1, p, 1 - p)
        return np.log(p_actual.sum())
- exercise: logistic_regression
  function: log_likelihood
  bug: Picks the term by the predicted class rather than by the true label.
  line: 12
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        running = 0.0
        for i in range(len(y)):
            prob = sigmoid(np.dot(X[i], theta))
            if prob >= 0.5:
                running += np.log(prob)
            else:
                running += np.log(1 - prob)
        return running
- exercise: logistic_regression
  function: logistic_cost
  bug: Takes m from shape[1], as in a tutorial with examples in columns, and the minus sign covers only the first term.
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_cost(X, y, theta):
        m = X.shape[1]
        A = sigmoid(np.dot(X, theta))
        losses = -y * np.log(A) + (1 - y) * np.log(1 - A)
        return np.sum(losses) / m
- exercise: logistic_regression
  function: logistic_gradient
  bug: Subtracts y inside the sigmoid instead of after it.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        n_obs = len(y)
        error = sigmoid(X.dot(theta) - y)
        return X.T.dot(error) / n_obs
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
        miss = predicted - y
        return np.array([np.mean(miss * column) for column in X.T])
- exercise: logistic_regression
  function: fit_logistic
  bug: Divides by m again although logistic_gradient is already a mean.
  line: 17
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return X.T @ (sigmoid(X @ theta) - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        m = len(y)
        w = theta.copy()
        for _ in range(steps):
            grad = logistic_gradient(X, y, w)
            w = w - (alpha / m) * grad
        return w
- exercise: logistic_regression
  function: fit_logistic
  bug: Ignores the given theta and starts from zeros, and returns the cost history too as gradient_descent did.
  line: null
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def log_likelihood(X, y, theta):
        h = sigmoid(X @ theta)
        return np.sum(y * np.log(h) + (1 - y) * np.log(1 - h))


    def logistic_cost(X, y, theta):
        return -log_likelihood(X, y, theta) / len(y)


    def logistic_gradient(X, y, theta):
        return X.T @ (sigmoid(X @ theta) - y) / len(y)


    def fit_logistic(X, y, theta, alpha, steps):
        params = np.zeros(X.shape[1])
        history = []
        for i in range(steps):
            params = params - alpha * logistic_gradient(X, y, params)
            history.append(logistic_cost(X, y, params))
        return params, np.array(history)
- exercise: logistic_regression
  function: classify
  bug: Converts the probabilities with astype(int), which truncates them all to 0.
  line: 10
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def classify(X, theta):
        probability = sigmoid(X @ theta)
        flag = probability.astype(int)
        return flag
- exercise: model_fit
  function: polynomial_features
  bug: Multiplies the previous column by itself instead of by x, so every column stays at ones.
  line: 8
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        table = np.ones((len(x), degree + 1))
        for p in range(1, degree + 1):
            left = table[:, p - 1]
            table[:, p] = left * left
        return table
- exercise: model_fit
  function: polynomial_features
  bug: Reshapes the list of powers instead of transposing it, which scrambles the entries.
  line: 6
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        powers = np.array([x**d for d in range(degree + 1)])
        return powers.reshape(len(x), degree + 1)
- exercise: model_fit
  function: polynomial_features
  bug: Joins flat vectors along axis 1, which they do not have, so it raises AxisError.
  line: 8
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        cols = [np.ones(len(x))]
        for d in range(1, degree + 1):
            cols.append(np.power(x, d))
        return np.concatenate(cols, axis=1)
- exercise: model_fit
  function: fit_polynomial
  bug: Reads coef from Polynomial.fit without convert(), so the coefficients are for a rescaled x.
  line: 6
  code: |
    import numpy as np


    def fit_polynomial(x, y, degree):
        trendline = np.polynomial.Polynomial.fit(x, y, degree)
        return trendline.coef
- exercise: model_fit
  function: fit_polynomial
  bug: Adds a column of ones to features that already have one, so theta has an extra entry and the constant is split in two.
  line: 10
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        X_poly = polynomial_features(x, degree)
        X_design = np.column_stack([np.ones(len(x)), X_poly])
        return np.linalg.pinv(X_design) @ y
- exercise: model_fit
  function: polynomial_cost
  bug: Refits the polynomial on the data being scored instead of using the given theta.
  line: 15
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        order = len(theta) - 1
        coeffs = fit_polynomial(x, y, order)
        y_fit = polynomial_features(x, order) @ coeffs
        return np.mean((y_fit - y) ** 2) / 2
- exercise: model_fit
  function: polynomial_cost
  bug: Raises the coefficient to the power together with x.
  line: 7
  code: |
    import numpy as np


    def polynomial_cost(x, y, theta):
        model = np.zeros(len(x))
        for power, a in enumerate(theta):
            model += (a * x) ** power
        dev = model - y
        return dev @ dev / (2 * len(x))
- exercise: model_fit
  function: choose_degree
  bug: Takes the smallest key of the dictionary instead of the key with the smallest cost.
  line: 23
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        fitted = polynomial_features(x, len(theta) - 1) @ theta
        return np.sum((fitted - y) ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        scorecard = {}
        for d in degrees:
            coefs = fit_polynomial(x_train, y_train, d)
            scorecard[d] = polynomial_cost(x_val, y_val, coefs)
        return min(scorecard)
- exercise: model_fit
  function: choose_degree
  bug: Starts the best score at 0, as in an accuracy search, so no cost ever beats it and the first degree is returned.
  line: 20
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        fitted = polynomial_features(x, len(theta) - 1) @ theta
        return np.sum((fitted - y) ** 2) / (2 * len(y))


    def choose_degree(x_train, y_train, x_val, y_val, degrees):
        best_param = degrees[0]
        best_score = 0
        for param in degrees:
            model = fit_polynomial(x_train, y_train, param)
            score = polynomial_cost(x_val, y_val, model)
            if score < best_score:
                best_score, best_param = score, param
        return best_param
- exercise: model_fit
  function: learning_curve
  bug: Slices x but not y for the fit, so the lengths do not match.
  line: 21
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        fitted = polynomial_features(x, len(theta) - 1) @ theta
        return np.sum((fitted - y) ** 2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        in_sample, out_of_sample = [], []
        for s in sizes:
            fit = fit_polynomial(x_train[:s], y_train, degree)
            in_sample.append(polynomial_cost(x_train[:s], y_train[:s], fit))
            out_of_sample.append(polynomial_cost(x_val, y_val, fit))
        return np.array(in_sample), np.array(out_of_sample)
- exercise: model_fit
  function: learning_curve
  bug: A chained assignment makes both results the same array, so the training costs are overwritten.
  line: 19
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        fitted = polynomial_features(x, len(theta) - 1) @ theta
        return np.sum((fitted - y) ** 2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        err_train = err_val = np.zeros(len(sizes))
        for k, n in enumerate(sizes):
            xs, ys = x_train[:n], y_train[:n]
            th = fit_polynomial(xs, ys, degree)
            err_train[k] = polynomial_cost(xs, ys, th)
            err_val[k] = polynomial_cost(x_val, y_val, th)
        return err_train, err_val
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Skips row 0 as though it were a header row.
  line: 6
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        coef = theta.copy()
        for record, actual in zip(X[1:], y[1:]):
            miss = record @ coef - actual
            coef = coef - alpha * miss * record
        return coef
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Divides each step by len(xi) as if it were the number of examples, so steps are too small by the number of columns.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        for i in range(len(y)):
            xi = X[i]
            gradients = xi * (xi.dot(theta) - y[i]) / len(xi)
            theta = theta - alpha * gradients
        return theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Keeps @ from the batch formula between a row and a single error, which raises ValueError.
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        new_theta = np.array(theta)
        for i in range(X.shape[0]):
            error = X[i] @ new_theta - y[i]
            gradient = X[i].T @ error
            new_theta = new_theta - alpha * gradient
        return new_theta
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Uses a tutorial's decaying learning rate within the epoch instead of the fixed alpha.
  line: 7
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        w = theta.astype(float)
        for t, (features, target) in enumerate(zip(X, y)):
            eta = alpha / (1 + t)
            w -= eta * (features @ w - target) * features
        return w
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Updates the weights as in a tutorial with a separate bias, so each weight uses the column to its left.
  line: 10
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        coef = list(theta)
        for row, expected in zip(X, y):
            error = np.dot(row, coef) - expected
            coef[0] = coef[0] - alpha * error
            for i in range(len(row) - 1):
                coef[i + 1] = coef[i + 1] - alpha * error * row[i]
        return np.array(coef)
- exercise: stochastic_descent
  function: sgd_epoch
  bug: Samples rows at random with replacement instead of going through them in order.
  line: 8
  code: |
    import numpy as np


    def sgd_epoch(X, y, theta, alpha):
        m = len(y)
        rng = np.random.default_rng(42)
        for iteration in range(m):
            idx = rng.integers(m)
            xi, yi = X[idx], y[idx]
            theta = theta - alpha * (xi @ theta - yi) * xi
        return theta
- exercise: model_fit
  function: learning_curve
  bug: Reassigns the training set to its first s rows, so later sizes never get more rows than the first.
  line: 22
  code: |
    import numpy as np


    def polynomial_features(x, degree):
        return np.column_stack([x**p for p in range(degree + 1)])


    def fit_polynomial(x, y, degree):
        A = polynomial_features(x, degree)
        return np.linalg.solve(A.T @ A, A.T @ y)


    def polynomial_cost(x, y, theta):
        fitted = polynomial_features(x, len(theta) - 1) @ theta
        return np.sum((fitted - y) ** 2) / (2 * len(y))


    def learning_curve(x_train, y_train, x_val, y_val, degree, sizes):
        report = np.zeros((len(sizes), 2))
        xs, ys = x_train, y_train
        for row, s in enumerate(sizes):
            xs, ys = xs[:s], ys[:s]
            theta = fit_polynomial(xs, ys, degree)
            report[row] = polynomial_cost(xs, ys, theta), polynomial_cost(x_val, y_val, theta)
        return report[:, 0], report[:, 1]
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Treats the end of the slice as inclusive, like a cell range, so the last row of each full batch is dropped.
  line: 6
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for first in range(0, len(y), batch_size):
            last = first + batch_size - 1
            block, actuals = X[first:last], y[first:last]
            errors = block @ theta - actuals
            theta = theta - alpha * (block.T @ errors) / len(actuals)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: np.ceil gives a float, which range refuses with TypeError.
  line: 5
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        n_batches = np.ceil(len(X) / batch_size)
        w = theta.copy()
        for b in range(n_batches):
            rows = slice(b * batch_size, (b + 1) * batch_size)
            e = X[rows] @ w - y[rows]
            w -= alpha * X[rows].T @ e / len(e)
        return w
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Gives batch_size to array_split, which takes it as the number of batches.
  line: 5
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        chunks = np.array_split(np.arange(len(y)), batch_size)
        for idx in chunks:
            if len(idx) > 0:
                resid = X[idx] @ theta - y[idx]
                theta = theta - alpha * (resid @ X[idx]) / len(idx)
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Never clears the accumulated gradient between batches, and divides the short last batch by batch_size.
  line: null
  code: |
    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        m, n = X.shape
        accum = np.zeros(n)
        for start in range(0, m, batch_size):
            stop = min(start + batch_size, m)
            for i in range(start, stop):
                accum += (X[i] @ theta - y[i]) * X[i]
            theta = theta - alpha * accum / batch_size
        return theta
- exercise: stochastic_descent
  function: minibatch_epoch
  bug: Uses the batch number as the first row, so the batches overlap and later rows are never read.
  line: 8
  code: |
    import math

    import numpy as np


    def minibatch_epoch(X, y, theta, alpha, batch_size):
        for batch_no in range(math.ceil(len(y) / batch_size)):
            offset = batch_no
            X_mini = X[offset : offset + batch_size]
            y_mini = y[offset : offset + batch_size]
            theta = theta - alpha * X_mini.T @ (X_mini @ theta - y_mini) / len(y_mini)
        return theta
- exercise: locally_weighted
  function: lwr_weights
  bug: Includes the Gaussian density's normalising constant, so a row at the query does not get weight 1.
  line: 7
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        r = np.linalg.norm(X - x, axis=1)
        bell = np.exp(-0.5 * (r / tau) ** 2)
        return bell / (tau * np.sqrt(2 * np.pi))
- exercise: locally_weighted
  function: lwr_weights
  bug: Squares 2 tau as a whole, so the denominator is 4 tau^2.
  line: 5
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        width = (2 * tau) ** 2
        w = []
        for point in X:
            offset = point - x
            w.append(np.exp(-offset.dot(offset) / width))
        return np.array(w)
- exercise: locally_weighted
  function: lwr_weights
  bug: Applies math.exp to a whole vector, which raises TypeError.
  line: 9
  code: |
    import math

    import numpy as np


    def lwr_weights(X, x, tau):
        dist_sq = ((X - x) ** 2).sum(axis=1)
        exponent = -dist_sq / (2 * tau * tau)
        return math.exp(exponent)
- exercise: locally_weighted
  function: lwr_weights
  bug: Adds up one bell per column instead of multiplying them.
  line: 6
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        per_cell = np.exp(-((X - x) ** 2) / (2 * tau**2))
        per_row = per_cell.sum(axis=1)
        return per_row
- exercise: locally_weighted
  function: lwr_weights
  bug: Returns a tutorial's diagonal matrix instead of a vector, and does not square tau.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        m = X.shape[0]
        weights = np.eye(m)
        for j in range(m):
            diff = x - X[j]
            weights[j, j] = np.exp(diff @ diff / (-2.0 * tau))
        return weights
- exercise: locally_weighted
  function: lwr_predict
  bug: Scales the rows by the weights rather than their square roots before lstsq, so the weights are squared.
  line: 10
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        return np.exp(-np.sum((X - x) ** 2, axis=1) / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        scale = w
        beta = np.linalg.lstsq(X * scale[:, None], y * scale, rcond=None)[0]
        return float(beta @ x)
- exercise: locally_weighted
  function: lwr_predict
  bug: Returns the weighted average of the targets instead of fitting a local line.
  line: null
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        return np.exp(-np.sum((X - x) ** 2, axis=1) / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        wts = lwr_weights(X, x, tau)
        sumproduct = np.sum(wts * y)
        return sumproduct / np.sum(wts)
- exercise: locally_weighted
  function: lwr_predict
  bug: Prepends a 1 to a query that already has one, so the final product has mismatched lengths.
  line: 12
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        return np.exp(-np.sum((X - x) ** 2, axis=1) / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        W = np.diag(lwr_weights(X, x, tau))
        xw = X.T @ W
        theta = np.linalg.pinv(xw @ X) @ xw @ y
        x0 = np.r_[1, x]
        return x0 @ theta
- exercise: locally_weighted
  function: lwr_predict
  bug: Uses an elementwise product of two flat rows instead of the outer product, so the matrix is wrong.
  line: 13
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        return np.exp(-np.sum((X - x) ** 2, axis=1) / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        n = X.shape[1]
        K = np.zeros((n, n))
        F = np.zeros(n)
        for wi, xi, yi in zip(lwr_weights(X, x, tau), X, y):
            K += wi * xi * xi.T
            F += wi * yi * xi
        return x @ np.linalg.pinv(K) @ F
- exercise: locally_weighted
  function: lwr_predict
  bug: Evaluates the local line at the nearest training row instead of at the query.
  line: 12
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        return np.exp(-np.sum((X - x) ** 2, axis=1) / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        w = lwr_weights(X, x, tau)
        W = np.diag(w)
        local = np.linalg.solve(X.T @ W @ X, X.T @ W @ y)
        estimate = (X @ local)[np.argmax(w)]
        return estimate
- exercise: locally_weighted
  function: lwr_predict
  bug: Adds the intercept on top of a dot product that already includes it.
  line: 11
  code: |
    import numpy as np


    def lwr_weights(X, x, tau):
        return np.exp(-np.sum((X - x) ** 2, axis=1) / (2 * tau**2))


    def lwr_predict(X, y, x, tau):
        XtW = X.T * lwr_weights(X, x, tau)
        b = np.linalg.solve(XtW @ X, XtW @ y)
        forecast = b[0] + np.dot(b, x)
        return forecast
- exercise: perceptron
  function: Perceptron
  bug: predict thresholds the raw score at 0.5, carried over from logistic regression.
  line: 12
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            h = X.dot(self.theta)
            return (h >= 0.5).astype(int)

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
  bug: predict sets the non-negative scores to 1 and then tests the overwritten array with <= 1, so everything becomes 0.
  line: 13
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            flags = X @ self.theta
            flags[flags >= 0] = 1
            flags[flags <= 1] = 0
            return flags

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
  bug: predict uses a tutorial's separate bias, multiplying all of X by theta[1:], so the shapes do not match.
  line: 11
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def net_input(self, X):
            return np.dot(X, self.theta[1:]) + self.theta[0]

        def predict(self, X):
            return np.where(self.net_input(X) >= 0.0, 1, 0)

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
  bug: predict adds the scores down the columns instead of across the rows, giving one answer per feature.
  line: 12
  code: |
    import numpy as np


    class Perceptron:
        def __init__(self, alpha=1.0, epochs=10, theta=None):
            self.alpha = alpha
            self.epochs = epochs
            self.theta = None if theta is None else np.array(theta, dtype=float)

        def predict(self, X):
            weighted = X * self.theta
            totals = weighted.sum(axis=0)
            return np.array([1 if t >= 0 else 0 for t in totals])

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
  bug: fit builds the zip once outside the loop, so it is used up after the first epoch.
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
            training_data = zip(X, y)
            for epoch in range(self.epochs):
                for inputs, label in training_data:
                    output = int(inputs @ self.theta >= 0)
                    self.theta = self.theta + self.alpha * (label - output) * inputs
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit tests the starting theta with not, which raises ValueError when an array was given.
  line: 14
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
            if not self.theta:
                self.theta = np.zeros(len(X[0]))
            for _ in range(self.epochs):
                for k in range(len(X)):
                    e = y[k] - self.predict(X[k : k + 1])[0]
                    self.theta += self.alpha * e * X[k]
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit leaves the epoch at the first correctly classified row, using break where continue was meant.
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
            w = np.zeros(X.shape[1]) if self.theta is None else self.theta.copy()
            for sweep in range(self.epochs):
                for case, actual in zip(X, y):
                    call = 1 if case @ w >= 0 else 0
                    if call == actual:
                        break
                    w = w + self.alpha * (actual - call) * case
            self.theta = w
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit starts from integer zeros and assigns entry by entry, so fractional updates are truncated.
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
            m, n = X.shape
            if self.theta is None:
                self.theta = np.array([0] * n)
            for p in range(self.epochs):
                for i in range(m):
                    err = y[i] - int(np.dot(X[i], self.theta) >= 0)
                    for j in range(n):
                        self.theta[j] = self.theta[j] + self.alpha * err * X[i, j]
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit takes one averaged batch step per epoch, adapted from fit_logistic, instead of updating after each row.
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
            for step in range(self.epochs):
                h = self.predict(X)
                gradient = X.T @ (h - y) / len(y)
                self.theta = self.theta - self.alpha * gradient
            return self
- exercise: perceptron
  function: Perceptron
  bug: fit uses the raw score in the error as sgd_epoch did, and does not return self.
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
            theta = self.theta
            if theta is None:
                theta = np.zeros(X.shape[1])
            for epoch in range(self.epochs):
                for i in range(len(y)):
                    error = X[i] @ theta - y[i]
                    theta = theta - self.alpha * error * X[i]
            self.theta = theta
            return theta
- exercise: perceptron
  function: Perceptron
  bug: fit moves the intercept twice, once with the column of ones and once as a separate bias.
  line: 21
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
            for _ in range(self.epochs):
                for x_i, target in zip(X, y):
                    y_predicted = np.heaviside(x_i @ self.theta, 1)
                    update = self.alpha * (target - y_predicted)
                    self.theta += update * x_i
                    self.theta[0] += update
            return self
- exercise: clustering
  function: assign_clusters
  bug: Uses the sum of absolute differences instead of the Euclidean distance.
  line: 7
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        lookup = np.zeros((len(X), len(centroids)))
        for j, centre in enumerate(centroids):
            lookup[:, j] = np.abs(X - centre).sum(axis=1)
        return lookup.argmin(axis=1)
- exercise: clustering
  function: assign_clusters
  bug: Numbers the clusters from 1 instead of 0.
  line: 8
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        segment = []
        for customer in X:
            d = [np.sum((customer - c) ** 2) for c in centroids]
            segment.append(d.index(min(d)) + 1)
        return np.array(segment)
- exercise: clustering
  function: assign_clusters
  bug: Leaves out the axis of the norm, so there is a single distance and argmin always gives 0.
  line: 7
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        idx = np.zeros(X.shape[0], dtype=int)
        for i in range(X.shape[0]):
            ranges = np.linalg.norm(centroids - X[i])
            idx[i] = np.argmin(ranges)
        return idx
- exercise: clustering
  function: assign_clusters
  bug: Measures the distance on the first two columns only, as in a plotting tutorial, and returns the smallest distance rather than its index.
  line: null
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        labels = []
        for p in X:
            dists = [np.hypot(p[0] - c[0], p[1] - c[1]) for c in centroids]
            labels.append(np.min(dists))
        return np.array(labels)
- exercise: clustering
  function: update_centroids
  bug: Counts the members with len of the mask, which is the number of all rows.
  line: 8
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        pivot = centroids.copy()
        for group in range(len(centroids)):
            mask = clusters == group
            countif = len(mask)
            if countif > 0:
                pivot[group] = X[mask].sum(axis=0) / countif
        return pivot
- exercise: clustering
  function: update_centroids
  bug: The sums start from the old centroids instead of zero, so the old position is added into each mean.
  line: 5
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        moment = centroids.copy()
        mass = np.zeros(len(centroids))
        for point, j in zip(X, clusters):
            moment[j] += point
            mass[j] += 1
        return np.array([moment[j] / mass[j] if mass[j] else centroids[j] for j in range(len(mass))])
- exercise: clustering
  function: update_centroids
  bug: Tests an array of members for truth, which raises ValueError.
  line: 8
  code: |
    import numpy as np


    def update_centroids(X, clusters, centroids):
        new_centers = []
        for k, old_center in enumerate(centroids):
            points = X[clusters == k]
            if points:
                new_centers.append(points.mean(axis=0))
            else:
                new_centers.append(old_center)
        return np.array(new_centers)
- exercise: clustering
  function: kmeans
  bug: Stops as soon as any one centroid coordinate is unchanged instead of all of them.
  line: 22
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        gaps = X[:, None, :] - centroids[None, :, :]
        return np.argmin(np.sum(gaps**2, axis=2), axis=1)


    def update_centroids(X, clusters, centroids):
        moved = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                moved[j] = X[clusters == j].mean(axis=0)
        return moved


    def kmeans(X, centroids, steps):
        for _ in range(steps):
            previous = centroids
            labels = assign_clusters(X, previous)
            centroids = update_centroids(X, labels, previous)
            if (centroids == previous).any():
                break
        return centroids, assign_clusters(X, centroids)
- exercise: clustering
  function: kmeans
  bug: Passes the centroids and the clusters to update_centroids in the wrong order.
  line: 21
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        gaps = X[:, None, :] - centroids[None, :, :]
        return np.argmin(np.sum(gaps**2, axis=2), axis=1)


    def update_centroids(X, clusters, centroids):
        moved = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                moved[j] = X[clusters == j].mean(axis=0)
        return moved


    def kmeans(X, centroids, steps):
        mu = centroids
        c = assign_clusters(X, mu)
        for n in range(steps):
            mu = update_centroids(X, mu, c)
            c = assign_clusters(X, mu)
        return mu, c
- exercise: clustering
  function: kmeans
  bug: Replaces the given centroids with randomly chosen rows, as a tutorial does.
  line: 19
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        gaps = X[:, None, :] - centroids[None, :, :]
        return np.argmin(np.sum(gaps**2, axis=2), axis=1)


    def update_centroids(X, clusters, centroids):
        moved = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                moved[j] = X[clusters == j].mean(axis=0)
        return moved


    def kmeans(X, centroids, steps):
        k = len(centroids)
        centers = X[np.random.RandomState(0).choice(len(X), k)]
        for i in range(steps):
            centers = update_centroids(X, assign_clusters(X, centers), centers)
        labels = assign_clusters(X, centers)
        return centers, labels
- exercise: cocktail_party
  function: whiten
  bug: Only standardizes each channel, which leaves the covariance between the channels.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        channels = []
        for signal in X.T:
            ac = signal - signal.mean()
            rms = np.sqrt(np.mean(ac**2))
            channels.append(ac / rms)
        return np.column_stack(channels)
- exercise: cocktail_party
  function: whiten
  bug: Uses the correlation matrix in place of the covariance matrix.
  line: 6
  code: |
    import numpy as np


    def whiten(X):
        dev = X - X.mean(axis=0)
        C = np.corrcoef(dev, rowvar=False)
        loadings, spreads, _ = np.linalg.svd(C)
        return (dev @ loadings) / np.sqrt(spreads)
- exercise: cocktail_party
  function: whiten
  bug: Unpacks eigh in the order of the SVD, so the eigenvalues and eigenvectors are swapped.
  line: 7
  code: |
    import numpy as np


    def whiten(X):
        Xc = X - np.mean(X, axis=0)
        cov = Xc.T @ Xc / Xc.shape[0]
        vecs, vals = np.linalg.eigh(cov)
        W = vecs @ np.diag(vals**-0.5)
        return Xc @ W
- exercise: cocktail_party
  function: whiten
  bug: Scales the columns before projecting them instead of after.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        zero_mean = X - X.mean(axis=0)
        U, S, Vt = np.linalg.svd(zero_mean.T.dot(zero_mean) / len(X))
        gain = np.diag(1 / np.sqrt(S))
        return zero_mean @ gain @ U
- exercise: cocktail_party
  function: whiten
  bug: Takes the reciprocal of the whole diagonal matrix, so its zeros become infinities.
  line: 8
  code: |
    import numpy as np


    def whiten(X):
        m = X.shape[0]
        X0 = X - X.sum(axis=0) / m
        E, d, _ = np.linalg.svd(X0.T @ X0 / m)
        D_inv_sqrt = 1 / np.sqrt(np.diag(d))
        return X0 @ E @ D_inv_sqrt
- exercise: cocktail_party
  function: whiten
  bug: 'Follows a tutorial with signals in rows: it centres along the wrong axis and returns the result transposed.'
  line: null
  code: |
    import numpy as np


    def whiten(X):
        x = X - X.mean(axis=1, keepdims=True)
        coVarM = np.cov(x.T, bias=True)
        U, S, V = np.linalg.svd(coVarM)
        whiteM = np.dot(np.diag(1.0 / np.sqrt(S + 1e-9)), U.T)
        return np.dot(whiteM, x.T)
- exercise: cocktail_party
  function: unmix
  bug: Weights both factors by the squared length, so Q uses the fourth power of the length, and projects the raw X instead of Z.
  line: null
  code: |
    import numpy as np


    def whiten(X):
        centred = X - X.mean(axis=0)
        axes, variances, _ = np.linalg.svd(centred.T @ centred / len(X))
        return centred @ axes / np.sqrt(variances)


    def unmix(X):
        Z = whiten(X)
        energy = (Z * Z).sum(axis=1, keepdims=True)
        Zw = energy * Z
        Q = Zw.T @ Zw / len(Z)
        R = np.linalg.svd(Q)[0]
        return X @ R
- exercise: cocktail_party
  function: unmix
  bug: Overwrites Q in the loop instead of adding to it, so only the last sample counts.
  line: 15
  code: |
    import numpy as np


    def whiten(X):
        centred = X - X.mean(axis=0)
        axes, variances, _ = np.linalg.svd(centred.T @ centred / len(X))
        return centred @ axes / np.sqrt(variances)


    def unmix(X):
        white = whiten(X)
        m, n = white.shape
        Q = np.zeros((n, n))
        for sample in white:
            Q = (sample @ sample) * np.outer(sample, sample)
        rotation, _, _ = np.linalg.svd(Q / m)
        return white @ rotation
- exercise: cocktail_party
  function: unmix
  bug: Multiplies Z by the flat vector of weights without making it a column, so broadcasting fails.
  line: 13
  code: |
    import numpy as np


    def whiten(X):
        centred = X - X.mean(axis=0)
        axes, variances, _ = np.linalg.svd(centred.T @ centred / len(X))
        return centred @ axes / np.sqrt(variances)


    def unmix(X):
        Z = whiten(X)
        power = np.sum(Z**2, axis=1)
        weighted = Z * power
        U, S, V = np.linalg.svd(weighted.T @ Z / Z.shape[0])
        return Z @ U
- exercise: cocktail_party
  function: unmix
  bug: Takes the weights from the raw recordings instead of from the whitened rows.
  line: 12
  code: |
    import numpy as np


    def whiten(X):
        centred = X - X.mean(axis=0)
        axes, variances, _ = np.linalg.svd(centred.T @ centred / len(X))
        return centred @ axes / np.sqrt(variances)


    def unmix(X):
        Z = whiten(X)
        sumsq = np.array([row @ row for row in X])
        Q = (Z.T * sumsq) @ Z / len(sumsq)
        directions, spreads, _ = np.linalg.svd(Q)
        voices = Z @ directions
        return voices
- exercise: cocktail_party
  function: unmix
  bug: Projects on Q itself instead of on its main directions.
  line: 15
  code: |
    import numpy as np


    def whiten(X):
        centred = X - X.mean(axis=0)
        axes, variances, _ = np.linalg.svd(centred.T @ centred / len(X))
        return centred @ axes / np.sqrt(variances)


    def unmix(X):
        Z = whiten(X)
        lengths = np.linalg.norm(Z, axis=1) ** 2
        Q = np.einsum("i,ij,ik->jk", lengths, Z, Z) / len(Z)
        U, s, Vh = np.linalg.svd(Q)
        S_est = np.dot(Z, Q)
        return S_est
- exercise: tumour_classifier
  function: fit_predict
  bug: Uses a fixed cutoff rule on the total score, assuming high scores always mean class 1, instead of learning the direction.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        total_score = X_train.sum(axis=1)
        cutoff = (total_score[y_train == 0].mean() + total_score[y_train == 1].mean()) / 2
        return np.where(X_test.sum(axis=1) > cutoff, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: Averages each class over all cells rather than by column, so each centroid is one number.
  line: 5
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        profiles = [X_train[y_train == c].mean() for c in (0, 1)]
        gap0 = ((X_test - profiles[0]) ** 2).sum(axis=1)
        gap1 = ((X_test - profiles[1]) ** 2).sum(axis=1)
        return (gap1 < gap0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: Passes float labels to np.bincount, which raises TypeError.
  line: 10
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        k = 5
        y_pred = []
        for x in X_test:
            distances = np.linalg.norm(X_train - x, axis=1)
            k_labels = y_train[np.argsort(distances)[:k]]
            y_pred.append(np.bincount(k_labels).argmax())
        return np.array(y_pred)
- exercise: tumour_classifier
  function: fit_predict
  bug: Slices the distances before sorting them, so the first seven training rows always vote.
  line: 8
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        diagnosis = np.zeros(len(X_test))
        for i, patient in enumerate(X_test):
            dist = np.sum((X_train - patient) ** 2, axis=1)
            top7 = np.argsort(dist[:7])
            diagnosis[i] = y_train[top7].sum() >= 4
        return diagnosis
- exercise: tumour_classifier
  function: fit_predict
  bug: Overwrites X_train with its standardized version before scaling the test rows, so they stay raw.
  line: 9
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def fit_predict(X_train, y_train, X_test):
        X_train = (X_train - X_train.mean(axis=0)) / X_train.std(axis=0)
        X_test = (X_test - X_train.mean(axis=0)) / X_train.std(axis=0)
        A = np.c_[np.ones(len(X_train)), X_train]
        B = np.c_[np.ones(len(X_test)), X_test]
        theta = np.zeros(A.shape[1])
        for _ in range(500):
            theta -= 0.3 * A.T @ (sigmoid(A @ theta) - y_train) / len(A)
        return (B @ theta >= 0).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: Thresholds a least-squares fit to 0/1 labels at 0 instead of 0.5.
  line: 15
  code: |
    import numpy as np


    def add_intercept(X):
        return np.c_[np.ones(len(X)), X]


    def normal_equation(X, y):
        return np.linalg.solve(X.T @ X, X.T @ y)


    def fit_predict(X_train, y_train, X_test):
        coef = normal_equation(add_intercept(X_train), y_train)
        risk = add_intercept(X_test) @ coef
        return np.where(risk >= 0, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: Builds the test rows' column of ones with the training length, so stacking raises ValueError.
  line: 16
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))


    def logistic_gradient(X, y, theta):
        return X.T @ (sigmoid(X @ theta) - y) / len(y)


    def fit_predict(X_train, y_train, X_test):
        mu, sd = X_train.mean(axis=0), X_train.std(axis=0)
        ones = np.ones((len(X_train), 1))
        train = np.hstack([ones, (X_train - mu) / sd])
        test = np.hstack([ones, (X_test - mu) / sd])
        w = np.zeros(train.shape[1])
        for epoch in range(400):
            w = w - 0.5 * logistic_gradient(train, y_train, w)
        return (sigmoid(test @ w) >= 0.5).astype(int)
- exercise: tumour_classifier
  function: fit_predict
  bug: Takes the count from the Counter result instead of the label, so it returns the number of votes.
  line: 10
  code: |
    from collections import Counter

    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        def vote(sample):
            order = np.argsort(np.sqrt(((X_train - sample) ** 2).sum(axis=1)))
            most_common = Counter(y_train[order[:3]]).most_common(1)
            return most_common[0][1]

        return np.array([vote(sample) for sample in X_test])
- exercise: tumour_classifier
  function: fit_predict
  bug: Runs k-means on the training rows and returns cluster numbers as classes, never looking at the labels.
  line: null
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        gaps = X[:, None, :] - centroids[None, :, :]
        return np.argmin(np.sum(gaps**2, axis=2), axis=1)


    def update_centroids(X, clusters, centroids):
        moved = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                moved[j] = X[clusters == j].mean(axis=0)
        return moved


    def fit_predict(X_train, y_train, X_test):
        totals = X_train.sum(axis=1)
        centres = X_train[[totals.argmin(), totals.argmax()]]
        for _ in range(20):
            groups = assign_clusters(X_train, centres)
            centres = update_centroids(X_train, groups, centres)
        return assign_clusters(X_test, centres)
- exercise: tumour_classifier
  function: fit_predict
  bug: Indexes the rows with the labels themselves instead of a mask, so the class 1 centroid is a mix of rows 0 and 1.
  line: 5
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        is_pos = y_train.astype(int)
        ref_pos = X_train[is_pos].mean(axis=0)
        ref_neg = X_train[y_train == 0].mean(axis=0)
        d_pos = np.linalg.norm(X_test - ref_pos, axis=1)
        d_neg = np.linalg.norm(X_test - ref_neg, axis=1)
        return np.where(d_pos < d_neg, 1, 0)
- exercise: tumour_classifier
  function: fit_predict
  bug: Loops over the number of training rows when reading test rows, and picks the farther class with argmax.
  line: null
  code: |
    import numpy as np


    def fit_predict(X_train, y_train, X_test):
        class_avg = np.array([X_train[y_train == c].mean(axis=0) for c in [0, 1]])
        results = []
        for r in range(len(y_train)):
            score = np.sum((class_avg - X_test[r]) ** 2, axis=1)
            results.append(np.argmax(score))
        return np.array(results)
- exercise: clustering
  function: kmeans
  bug: Assigns to the starting centroids in every step, so nothing moves after the first update.
  line: 20
  code: |
    import numpy as np


    def assign_clusters(X, centroids):
        gaps = X[:, None, :] - centroids[None, :, :]
        return np.argmin(np.sum(gaps**2, axis=2), axis=1)


    def update_centroids(X, clusters, centroids):
        moved = centroids.copy()
        for j in range(len(centroids)):
            if np.any(clusters == j):
                moved[j] = X[clusters == j].mean(axis=0)
        return moved


    def kmeans(X, centroids, steps):
        current = centroids.copy()
        for cycle in range(steps):
            membership = assign_clusters(X, centroids)
            current = update_centroids(X, membership, current)
        return current, assign_clusters(X, current)
