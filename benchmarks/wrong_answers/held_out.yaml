# Model-written wrong answers, the last batch: see docs/performance.md.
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
