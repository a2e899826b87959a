title: Logistic regression and the perceptron
practice: true
questions:
  - id: sigmoid_value
    kind: numeric
    prompt: The sigmoid is $g(z) = \frac{1}{1 + e^{-z}}$. What is $g({{z}})$?
    parameters: {z: [-3, -2, -1.5, -1, 1, 1.5, 2, 3]}
    answer: 1 / (1 + exp(-z))
    tolerance: 0.005
    why: $e^{-z}$ is about {{round(exp(-z), 3)}}. Add 1 and take the reciprocal.
    mistakes:
      - {id: wrong_sign, answer: 1 / (1 + exp(z)), hint: That is $g(-z)$. Mind the minus sign in the exponent.}
      - {id: precedence, answer: 1 + exp(-z), hint: That is only the denominator. A sigmoid is never above 1.}

  - id: sigmoid_limits
    kind: match
    prompt: What value does the sigmoid $g(z)$ take or approach in each case?
    pairs:
      - {left: $z$ is very negative, right: zero, why: '$e^{-z}$ is huge, so the fraction is tiny.'}
      - {left: $z$ is zero, right: one half, why: '$e^0 = 1$, which gives $1/2$.'}
      - {left: $z$ is very positive, right: one, why: '$e^{-z}$ vanishes, which leaves $1/1$.'}
    options:
      - {text: minus one, why: That is the lower limit of tanh. The sigmoid is always positive.}
      - {text: infinity, why: The sigmoid never exceeds 1.}

  - id: sigmoid_slope
    kind: numeric
    prompt: At some $z$ the sigmoid has the value $g(z) = {{g}}$. What is its derivative $g'(z)$ there?
    parameters: {g: [0.1, 0.2, 0.3, 0.6, 0.7, 0.8, 0.9]}
    answer: g * (1 - g)
    tolerance: 0.001
    why: $g' = g(1 - g) = {{g}} \cdot {{1 - g}}$.
    mistakes:
      - {id: only_complement, answer: 1 - g, hint: That is only one of the derivative's two factors.}
      - {id: tanh_rule, answer: 1 - g^2, hint: That is the rule for tanh.}
      - {id: sigmoid_twice, answer: exp(-g) / (1 + exp(-g))^2, hint: "You were given $g(z)$, not $z$. Do not apply the sigmoid again."}

  - id: sigmoid_facts
    kind: multi
    prompt: Which statements about the sigmoid $g$ are true?
    options:
      - {text: $g(-z) = 1 - g(z)$ for every $z$, correct: true, why: 'The curve is symmetric about the point $(0, 1/2)$.'}
      - {text: It is steepest at $z = 0$, correct: true, why: $g(1 - g)$ is largest where $g$ is one half.}
      - {text: $g(-z) = -g(z)$ for every $z$, why: That would need negative values.}
      - {text: It reaches 1 at some finite $z$, why: "It only approaches 1, although a computer may round it to 1."}

  - id: meaning
    kind: choice
    prompt: With $y = 1$ for malignant, logistic regression gives $h_\theta(x) = 0.7$ for a tumour. What does that say?
    options:
      - {text: It has an estimated 70% chance of being malignant, correct: true, why: The hypothesis estimates the probability that $y = 1$ given $x$.}
      - {text: It has an estimated 70% chance of being benign, why: The chance of $y = 0$ is the remaining 30%.}
      - {text: An estimated 70% of its cells are malignant ones, why: "The label is all or nothing. The number is a probability, not a proportion of the tumour."}
      - {text: The model is right about 70% of tumours, why: This is one prediction and not the model's accuracy.}

  - id: boundary
    kind: numeric
    prompt: A model has $h_\theta(x) = g({{a}} + {{b}}x)$ and predicts 1 when $h_\theta(x) \ge 0.5$. At which $x$ does its prediction change?
    parameters: {a: [-12, -9, -6, -5], b: [2, 4]}
    answer: -a / b
    tolerance: 0.01
    why: The sigmoid is 0.5 where its input is zero, so solve ${{a}} + {{b}}x = 0$.
    mistakes:
      - {id: threshold_on_input, answer: (0.5 - a) / b, hint: "It is the output of the sigmoid that equals 0.5. What is its input then?"}
      - {id: wrong_sign, answer: a / b, hint: Check the sign by putting your value back in.}

  - id: log_likelihood
    kind: numeric
    prompt: >-
      A model gives $h_\theta(x) = {{p}}$ for an example with $y = 1$, and $h_\theta(x) = {{q}}$ for one with $y = 0$. What is the
      log-likelihood of the two, summed, in natural logarithms?
    parameters: {p: [0.6, 0.7, 0.8, 0.9], q: [0.2, 0.3, 0.4]}
    answer: log(p) + log(1 - q)
    tolerance: 0.01
    why: The probabilities given to the true labels are {{p}} and {{1 - q}}. Add their logarithms.
    mistakes:
      - {id: ignores_label, answer: log(p) + log(q), hint: 'For $y = 0$ the probability of the label is $1 - h$.'}
      - {id: negated, answer: -log(p) - log(1 - q), hint: The logarithm of a probability is never positive. The minus sign belongs to the cost.}
      - {id: averaged, answer: (log(p) + log(1 - q)) / 2, hint: That is the mean. The log-likelihood is the sum.}
      - {id: base_ten, answer: log10(p) + log10(1 - q), hint: "Use the natural logarithm, not base 10."}

  - id: worst_example
    kind: choice
    prompt: Which example adds the most to the logistic cost?
    options:
      - {text: $y = 0$ and $h = 0.99$, correct: true, why: 'It is confident and wrong, and costs $-\log 0.01$, about 4.6.'}
      - {text: $y = 1$ and $h = 0.10$, why: 'It is wrong with less confidence, and costs about 2.3.'}
      - {text: $y = 1$ and $h = 0.50$, why: Being unsure costs only about 0.69.}
      - {text: $y = 0$ and $h = 0.01$, why: It is confident and right and costs about 0.01.}

  - id: ascent_descent
    kind: boolean
    prompt: The parameters that maximize the log-likelihood are the same ones that minimize the logistic cost.
    answer: true
    why: The cost is minus the log-likelihood over $m$, so climbing one is descending the other.

  - id: same_update
    kind: choice
    prompt: >-
      Linear and logistic regression both update by $\theta_j := \theta_j + \alpha (y - h_\theta(x)) x_j$ on one example. What makes
      them different algorithms?
    options:
      - {text: The hypothesis is a different function, correct: true, why: 'One uses $\theta^\top x$ and the other its sigmoid.'}
      - {text: The learning rate has the opposite sign, why: The rate is positive in both.}
      - {text: One of them updates only after a mistake, why: That is the perceptron. These two move whenever $h$ differs from $y$ at all.}
      - {text: Only the values that the labels take, why: "Given the same labels of 0 and 1, they still fit different parameters."}

  - id: why_not_linear
    kind: multi
    prompt: You fit a least-squares line to labels of 0 and 1, and threshold it at 0.5. What can go wrong?
    options:
      - {text: Its outputs can fall below 0 or above 1, correct: true, why: "A line is unbounded, so its values are not probabilities."}
      - {text: A far-off example that it gets right can move the boundary, correct: true, why: Squared error punishes an output of 3 for a label of 1.}
      - {text: The normal equations have no solution for such labels, why: They can be solved for any targets.}
      - {text: Its cost can have several separate local minima, why: The squared error of a linear model is convex for any targets.}

  - id: perceptron_step
    kind: numeric
    prompt: >-
      A perceptron outputs 1 if $\theta^\top x \ge 0$ and 0 otherwise, and updates by $\theta := \theta + \alpha (y - h) x$. It has
      $(\theta_0, \theta_1) = (1, {{w}})$ and $\alpha = {{alpha}}$, and sees $x = (1, {{x}})$ with $y = 0$. What is the new $\theta_1$?
    parameters: {w: [1, 2, 3], x: [2, 3, 4], alpha: [0.1, 0.2, 0.5]}
    answer: w - alpha * x
    tolerance: 0.001
    why: $\theta^\top x = {{1 + w * x}}$, so $h = 1$ and $y - h = -1$. The weight falls by ${{alpha}} \cdot {{x}}$.
    mistakes:
      - {id: negated, answer: w + alpha * x, hint: "The output was too high, so the weight on a positive input must fall."}
      - {id: no_update, answer: w, hint: "The perceptron gets this example wrong, so it does update."}
      - {id: no_threshold, answer: w - alpha * x * (1 + w * x), hint: 'The output $h$ is 0 or 1, not $\theta^\top x$ itself.'}

  - id: perceptron_facts
    kind: multi
    prompt: Which statements about the perceptron are true?
    options:
      - {text: An example that it gets right leaves it unchanged, correct: true, why: Then $y - h = 0$.}
      - {text: Its decision boundary is linear in the features, correct: true, why: 'The boundary is where $\theta^\top x = 0$.'}
      - {text: Its output estimates the probability of class 1, why: The threshold gives only 0 or 1 and no degree of confidence.}
      - {text: It eventually stops making mistakes on any training set, why: That is guaranteed only if a linear boundary separates the classes.}
