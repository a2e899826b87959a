title: Gradient descent
practice: true
questions:
  - id: assignment
    kind: choice
    prompt: In the update $\theta := \theta - \alpha J'(\theta)$, what does $:=$ mean?
    options:
      - {text: Work out the right side and store it in the left, correct: true, why: "It is assignment, like = in Python."}
      - {text: The left side and the right side are equal, why: That claim would hold only where the slope is zero.}
      - {text: Solve for the value that makes both sides agree, why: Descent solves no equation. It takes one step at a time.}
      - {text: The two sides are approximately the same, why: Nothing is approximated. The old value is replaced.}

  - id: one_step
    kind: numeric
    prompt: Let $J(\theta) = (\theta - {{c}})^2$. From $\theta = {{t}}$, take one step of gradient descent with $\alpha = {{alpha}}$. What is the new $\theta$?
    parameters: {c: [2, 3, 4], t: [-1, 1, 6, 7, 9], alpha: [0.1, 0.2, 0.25]}
    answer: t - alpha * 2 * (t - c)
    tolerance: 0.001
    why: The slope is $2(\theta - {{c}}) = {{2 * (t - c)}}$. Subtract {{alpha}} times that from {{t}}.
    mistakes:
      - {id: wrong_sign, answer: t + alpha * 2 * (t - c), hint: That step goes uphill. Subtract the slope.}
      - {id: missing_two, answer: t - alpha * (t - c), hint: Differentiating a square brings down a 2.}
      - {id: missing_rate, answer: t - 2 * (t - c), hint: Multiply the slope by the learning rate.}

  - id: step_on_data
    kind: numeric
    prompt: >-
      The hypothesis is $h_\theta(x) = \theta x$, and the examples are $(x, y) = (1, {{p}})$ and $(2, {{q}})$. The cost $J$ is the
      sum of the squared errors, divided by $2m$. From $\theta = 1$, take one step of batch gradient descent with
      $\alpha = {{alpha}}$. What is the new $\theta$?
    parameters: {p: [2, 3, 4], q: [5, 6, 8], alpha: [0.1, 0.2]}
    answer: 1 - alpha * ((1 - p) + 2 * (2 - q)) / 2
    tolerance: 0.001
    why: >-
      The errors are {{1 - p}} and {{2 - q}}. Multiply each by its $x$ and take the mean. That is the derivative of $J$,
      {{((1 - p) + 2 * (2 - q)) / 2}}. Then subtract $\alpha$ times the derivative from 1.
    mistakes:
      - {id: missing_mean, answer: 1 - alpha * ((1 - p) + 2 * (2 - q)), hint: The derivative keeps the cost's $1/m$.}
      - {id: missing_x, answer: 1 - alpha * ((1 - p) + (2 - q)) / 2, hint: Each error is multiplied by its own input.}
      - {id: wrong_sign, answer: 1 + alpha * ((1 - p) + 2 * (2 - q)) / 2, hint: 'The predictions are too low, so $\theta$ should rise. Subtract the derivative; do not add it.'}

  - id: derivative
    kind: choice
    prompt: >-
      Let $h_\theta(x) = \theta_0 + \theta_1 x$, write $e_i = h_\theta(x^{(i)}) - y^{(i)}$, and let $J = \frac{1}{2m} \sum_i e_i^2$.
      What is $\frac{\partial J}{\partial \theta_1}$?
    options:
      - {text: '$\frac{1}{m} \sum_i e_i x^{(i)}$', correct: true, why: 'The 2 cancels the half, the $1/m$ stays, and the chain rule brings in the input.'}
      - {text: '$\sum_i e_i x^{(i)}$', why: 'A constant factor survives differentiation, so the $1/m$ stays.'}
      - {text: '$\frac{1}{m} \sum_i e_i$', why: 'That is the derivative for the intercept $\theta_0$.'}
      - {text: '$\frac{1}{2m} \sum_i e_i x^{(i)}$', why: Differentiating the square gives a 2 that cancels the half.}

  - id: simultaneous
    kind: choice
    prompt: What does it mean to update $\theta_0$ and $\theta_1$ simultaneously?
    options:
      - {text: Both partial derivatives are computed from the old values, correct: true, why: Only then is the step along the gradient at the current point.}
      - {text: Both parameters change by exactly the same amount, why: Each moves in proportion to its own derivative.}
      - {text: 'The new $\theta_0$ is used to compute the step for $\theta_1$', why: That updates one after the other. It takes a different path.}
      - {text: The two updates run at once on separate processors, why: "It is about which values are used, not about timing."}

  - id: negative_slope
    kind: choice
    prompt: At the current $\theta$ the slope of $J$ is negative. What does one small step of gradient descent do?
    options:
      - {text: 'It raises $\theta$ and lowers $J$', correct: true, why: "Subtracting a negative number moves right, which is downhill here."}
      - {text: 'It lowers $\theta$ and lowers $J$', why: 'It is the cost that descends. The parameter moves against the slope.'}
      - {text: 'It raises $\theta$ and raises $J$', why: 'With a negative slope, the cost falls as the parameter rises.'}
      - {text: 'It lowers $\theta$ and raises $J$', why: That is a step of gradient ascent.}

  - id: read_rates
    kind: match
    prompt: Three runs of batch descent on one least-squares problem differ only in the learning rate. What was the rate in each?
    figure:
      file: figures/learning_rates.png
      description: >-
        Cost against step for three runs that start at a cost of 4. Run P falls gently and is still above 2 after 20 steps.
        Run Q climbs ever faster. Run R drops to 0.5 within 8 steps and stays there.
    pairs:
      - {left: Run P, right: Too small, why: "The cost falls at each step, but slowly."}
      - {left: Run Q, right: Too large, why: Each step overshoots the minimum by more than the last.}
      - {left: Run R, right: About right, why: The cost falls quickly and then settles.}

  - id: fixed_rate
    kind: boolean
    prompt: For batch gradient descent to converge on a least-squares problem, the learning rate must shrink over time.
    answer: false
    why: The gradient shrinks near the minimum, so the steps get smaller by themselves. A fixed rate that is small enough will do.

  - id: zero_slope
    kind: choice
    prompt: Gradient descent starts exactly at a local minimum of $J$. There is a deeper minimum elsewhere. What happens?
    options:
      - {text: It stays where it is, correct: true, why: "The gradient is zero, so every update subtracts zero."}
      - {text: It heads for the deeper one, why: Descent sees only the slope at the current point.}
      - {text: It escapes if the rate is large, why: Any rate times zero is zero.}
      - {text: It wanders at random, why: Batch descent has no randomness in it.}

  - id: convex
    kind: multi
    prompt: The squared-error cost of linear regression is convex. What follows from that?
    options:
      - {text: Every local minimum is also a global minimum, correct: true, why: A convex bowl has no separate dips.}
      - {text: "With a suitable rate, any start leads to the least cost", correct: true, why: There is nowhere else to get stuck.}
      - {text: Descent converges whatever the learning rate is, why: Too large a rate diverges even on a perfect bowl.}
      - {text: The cost at the minimum is exactly zero, why: It is zero only if the model fits every example exactly.}

  - id: method_and_model
    kind: choice
    prompt: How are gradient descent and linear regression related?
    options:
      - {text: Descent is one of the ways to fit a linear regression, correct: true, why: "One is a method for minimizing, the other a model with a cost. Each can be used without the other."}
      - {text: They are two names for one and the same algorithm, why: "Descent also fits other models, and the normal equations also fit this one."}
      - {text: Linear regression cannot be fitted except by descent, why: The normal equations fit it with no steps at all.}
      - {text: Descent can minimize only the cost of a linear model, why: It applies to any cost that has a gradient.}

  - id: stochastic
    kind: multi
    prompt: Which statements are true of stochastic gradient descent, with one example for each update?
    options:
      - {text: It starts to improve before it has seen all the data, correct: true, why: That is its advantage on a large training set.}
      - {text: One of its updates can raise the overall cost, correct: true, why: A step that suits one example may not suit the rest.}
      - {text: "With a fixed rate, it may keep moving around the minimum", correct: true, why: Single examples still pull on it where the total gradient is zero.}
      - {text: Each of its updates follows the gradient of the whole cost, why: That describes batch descent.}
      - {text: Each of its updates takes longer as the data set grows, why: An update looks at one example however many there are.}

  - id: count_updates
    kind: numeric
    prompt: >-
      A training set has {{m}} examples. Mini-batch descent, with {{size}} examples to a batch, makes {{passes}} full passes over
      it. How many times are the parameters updated?
    parameters: {m: [600, 1200, 2000], size: [20, 50, 100], passes: [3, 4, 5]}
    answer: passes * m / size
    why: Each pass has {{m / size}} batches, and each batch gives one update.
    mistakes:
      - {id: as_batch, answer: passes, hint: One update for each pass is batch descent.}
      - {id: as_stochastic, answer: passes * m, hint: One update for each example is stochastic descent.}
      - {id: one_pass, answer: m / size, hint: That is the count for a single pass.}
