title: Fitting and likelihood
practice: true
questions:
  - id: normal_equations
    kind: choice
    prompt: $X$ has more rows than columns, and its columns are independent. Which $\theta$ minimizes the squared error?
    options:
      - {text: '$(X^\top X)^{-1} X^\top y$', correct: true, why: 'Setting the gradient to zero gives $X^\top X \theta = X^\top y$.'}
      - {text: '$(X X^\top)^{-1} X^\top y$', why: '$X X^\top$ is $m$ by $m$, so the shapes do not fit.'}
      - {text: '$(X^\top X)^\top X^\top y$', why: A transpose does not undo a product. That takes an inverse.}
      - {text: '$X^{-1} y$', why: Only a square matrix can have an inverse.}

  - id: system_size
    kind: numeric
    prompt: >-
      There are {{m}} examples with {{features}} raw features each, and $X$ also has a column of ones. How many rows does
      $X^\top X$ have?
    parameters: {m: [50, 120, 400], features: {from: 3, to: 9}}
    answer: features + 1
    why: $X$ is {{m}} by {{features + 1}}, so $X^\top X$ has one row and one column for each of the {{features + 1}} parameters.
    mistakes:
      - {id: no_intercept, answer: features, hint: Count the column of ones too.}
      - {id: other_product, answer: m, hint: 'That is the size of $X X^\top$.'}

  - id: solve_by_hand
    kind: numeric
    prompt: >-
      Fit $h_\theta(x) = \theta x$, with no intercept, to $(x, y) = (1, {{p}})$ and $(3, {{q}})$ by the normal equation.
      What is $\theta$?
    parameters: {p: [1, 2, 4], q: [5, 7, 8, 10]}
    answer: (p + 3 * q) / 10
    tolerance: 0.005
    why: Here $X^\top X = 1 + 9 = 10$ and $X^\top y = {{p}} + 3 \cdot {{q}} = {{p + 3 * q}}$. Divide the second by the first.
    mistakes:
      - {id: ratio_of_sums, answer: (p + q) / 4, hint: Least squares weights each target by its input. It does not divide the two totals.}
      - {id: no_inverse, answer: (p + 3 * q) * 10, hint: 'Divide by $X^\top X$ instead of multiplying.'}

  - id: against_descent
    kind: multi
    prompt: Compared with gradient descent, what is true of solving the normal equations?
    options:
      - {text: There is no learning rate to choose, correct: true, why: The solution comes from one linear system and not from steps.}
      - {text: It gets slow with very many features, correct: true, why: 'With $n$ columns in $X$, the time to solve the system grows like $n^3$.'}
      - {text: It reaches a lower cost than converged descent, why: Both end at the minimum of the same convex cost.}
      - {text: It can minimize any cost that has a gradient, why: "It comes from the squared error of a linear model. Other costs still need descent."}

  - id: singular
    kind: choice
    prompt: Which of these is sure to make $X^\top X$ singular?
    options:
      - {text: Including area in both square feet and square metres, correct: true, why: "One column is a multiple of another, so many parameter vectors fit equally well."}
      - {text: Including both the area and the square of the area, why: "They are related, but not linearly, so the columns can be independent."}
      - {text: Having many more training examples than there are features, why: That is the usual case. It is too few examples that makes it singular.}
      - {text: Having targets that contain a great deal of noise, why: The matrix does not involve the targets.}

  - id: assumptions
    kind: multi
    prompt: >-
      Suppose $y = \theta^\top x + \epsilon$, where $\epsilon$ is noise. The lesson shows that least squares gives the
      maximum-likelihood estimate of $\theta$. Which assumptions does that argument need? Leave out any that it can do without.
    options:
      - {text: The noise is Gaussian with mean zero, correct: true, why: The logarithm of a Gaussian density is a squared error.}
      - {text: The noise is independent between examples, correct: true, why: "The likelihood is then a product, and its logarithm a sum."}
      - {text: The noise has one variance for all examples, correct: true, why: Otherwise the errors would get unequal weights.}
      - {text: The features follow a Gaussian distribution, why: "The likelihood takes the inputs as given, however they are spread."}
      - {text: The variance of the noise is known beforehand, why: The best parameters are the same for every variance.}

  - id: likelihood_of
    kind: choice
    prompt: What is the likelihood $L(\theta)$?
    options:
      - {text: 'The density of the observed targets, as a function of $\theta$', correct: true, why: The data is held fixed while the parameters vary.}
      - {text: 'The probability that $\theta$ is right, given the observed targets', why: 'That reverses the condition. Here $\theta$ is unknown but not random.'}
      - {text: 'The share of the targets that $\theta$ predicts exactly', why: With continuous noise that share is almost always zero.}
      - {text: 'The squared error of $\theta$ on the observed targets', why: They are linked but move in opposite directions.}

  - id: sigma_matters
    kind: boolean
    prompt: With IID Gaussian noise, assuming a larger $\sigma$ changes which $\theta$ has the greatest likelihood.
    answer: false
    why: $\sigma$ scales and shifts the log-likelihood, but its peak is still where the squared error is least.

  - id: read_fits
    kind: match
    prompt: Three polynomials were fitted to the same ten noisy points. Describe each.
    figure:
      file: figures/three_fits.png
      description: >-
        Three panels with the same points, which rise and then level off. In P the curve passes through every point and
        swings between them. In Q a straight line lies above the points at both ends and below them in the middle.
        In R a smooth bend passes near the points.
    pairs:
      - {left: Fit P, right: Overfitting, why: It follows the noise and will predict badly between the points.}
      - {left: Fit Q, right: Underfitting, why: It is too simple to follow the bend in the data.}
      - {left: Fit R, right: A good fit, why: It follows the trend and ignores the noise.}

  - id: choose_degree
    kind: choice
    prompt: >-
      Polynomials of degree 1, 3, 6 and 9 have training errors of 8.0, 2.1, 1.2 and 0.1, and validation errors of 8.4, 2.6,
      4.0 and 31. Which should you use?
    options:
      - {text: Degree 3, correct: true, why: It does best on data that it was not fitted to.}
      - {text: Degree 9, why: "Training error never rises with the degree, so it cannot be the guide."}
      - {text: Degree 1, why: "Its two errors are closest together, but both are high. It underfits."}
      - {text: Degree 6, why: It gains on the training set and loses on new data. It has begun to overfit.}

  - id: more_data
    kind: boolean
    prompt: If the training and validation errors are both high and nearly equal, more examples are unlikely to help much.
    answer: true
    why: That is underfitting. The model cannot fit even the data that it has, so it needs better features or more flexibility.

  - id: local_weight
    kind: numeric
    prompt: >-
      Locally weighted regression uses $w = \exp(-\frac{(x^{(i)} - x)^2}{2\tau^2})$. With $\tau = {{tau}}$, what weight does the
      example at $x^{(i)} = {{at}}$ get for a query at $x = {{query}}$?
    parameters: {tau: [2, 3, 4], at: [5, 6], query: [2, 3]}
    answer: exp(-(at - query)^2 / (2 * tau^2))
    tolerance: 0.005
    why: The squared distance is {{(at - query)^2}} and $2\tau^2 = {{2 * tau^2}}$, so $w = \exp(-{{(at - query)^2}}/{{2 * tau^2}})$.
    mistakes:
      - {id: distance_not_squared, answer: exp(-(at - query) / (2 * tau^2)), hint: Square the distance.}
      - {id: tau_not_squared, answer: exp(-(at - query)^2 / (2 * tau)), hint: Square the bandwidth.}

  - id: bandwidth
    kind: choice
    prompt: What happens to locally weighted linear regression as the bandwidth $\tau$ grows very large?
    options:
      - {text: It approaches the ordinary least-squares line, correct: true, why: "All the weights approach 1, so every query gets the same fit."}
      - {text: It passes through each of the training points, why: That is what a very small bandwidth tends to do.}
      - {text: It flattens out at the mean of all the targets, why: "Each local fit is still a line with a slope, not an average."}
      - {text: It predicts zero as the weights all vanish, why: "The exponent goes to zero, so the weights go to 1."}

  - id: non_parametric
    kind: choice
    prompt: Why is locally weighted regression called non-parametric?
    options:
      - {text: It must keep the training set to make predictions, correct: true, why: What it stores grows with the data instead of being a fixed set of numbers.}
      - {text: Its small weights drop some parameters from the fit, why: "Weights apply to examples, and every parameter is still fitted."}
      - {text: It never computes any parameters from the training set, why: It fits new parameters for every query.}
      - {text: It has no settings that its user would have to choose, why: The bandwidth is such a setting.}
