title: The cost function
practice: true
questions:
  - id: superscript
    kind: choice
    prompt: In a training set, what does $x^{(3)}$ stand for?
    options:
      - {text: The input of the third example, correct: true, why: A superscript in brackets is an index into the training set.}
      - {text: The input raised to the third power, why: "A power has no brackets: $x^3$."}
      - {text: The third feature of an input, why: "Features take a subscript: $x_3$."}
      - {text: The input after three steps of descent, why: Descent changes the parameters and never the inputs.}

  - id: notation
    kind: match
    prompt: Match each symbol to its meaning.
    pairs:
      - {left: $m$, right: The number of training examples, why: It counts the rows of $X$.}
      - {left: '$y^{(i)}$', right: The true target of one example, why: It comes from the data.}
      - {left: '$h_\theta(x^{(i)})$', right: The prediction for one example, why: The hypothesis maps an input to a predicted target.}
      - {left: '$J(\theta)$', right: The misfit over the whole training set, why: The cost gives one number for each choice of parameters.}
    options:
      - {text: The number of columns of $X$, why: That is $n$.}

  - id: predict
    kind: numeric
    prompt: Let $h_\theta(x) = \theta_0 + \theta_1 x$, with $\theta_0 = {{a}}$ and $\theta_1 = {{b}}$. What is $h_\theta({{x}})$?
    parameters: {a: [-3, -2, -1, 4, 5], b: [0.5, 1.5, 2, 3], x: [4, 6, 8]}
    answer: a + b * x
    why: The intercept plus the slope times the input is ${{a}} + {{b}} \cdot {{x}}$.
    mistakes:
      - {id: swapped, answer: b + a * x, hint: 'It is $\theta_1$ that multiplies $x$.'}
      - {id: no_intercept, answer: b * x, hint: 'Add the intercept $\theta_0$.'}

  - id: by_hand
    kind: numeric
    prompt: >-
      The training set is $(x, y) = (1, {{p}})$, $(2, {{q}})$ and $(3, {{r}})$, and $h_\theta(x) = {{w}}x$. What is
      $J = \frac{1}{2m} \sum_i (h_\theta(x^{(i)}) - y^{(i)})^2$?
    parameters: {p: [0, 1, 4], q: [2, 3, 7], r: [4, 8, 11], w: [2, 3]}
    require: (6*w - p - q - r)^2 != (w - p)^2 + (2*w - q)^2 + (3*w - r)^2
    answer: ((w - p)^2 + (2*w - q)^2 + (3*w - r)^2) / 6
    tolerance: 0.01
    why: >-
      The errors are {{w - p}}, {{2*w - q}} and {{3*w - r}}. Their squares add up to
      {{(w - p)^2 + (2*w - q)^2 + (3*w - r)^2}}, and $2m = 6$.
    mistakes:
      - {id: missing_half, answer: ((w - p)^2 + (2*w - q)^2 + (3*w - r)^2) / 3, hint: "That is twice the cost. Divide by $2m$, not $m$."}
      - {id: missing_mean, answer: ((w - p)^2 + (2*w - q)^2 + (3*w - r)^2) / 2, hint: Divide by the number of examples as well.}
      - {id: squares_the_sum, answer: (6*w - p - q - r)^2 / 6, hint: Square each error before you add them up.}

  - id: function_of
    kind: choice
    prompt: The training set is fixed, and you draw the graph of the cost $J$. What goes on the horizontal axes?
    options:
      - {text: The model's parameters, correct: true, why: 'Each point is one whole hypothesis, and the height says how badly it fits.'}
      - {text: The features of the examples, why: Those are the axes for a graph of $h$. The cost has summed over all the examples.}
      - {text: The targets of the examples, why: The targets are fixed numbers inside the sum.}
      - {text: The indices of the training examples, why: "$J$ is one number for the whole set, not one for each example."}

  - id: why_half
    kind: choice
    prompt: Why does the squared-error cost carry a factor of $\frac{1}{2}$?
    options:
      - {text: It cancels the 2 that comes from differentiating, correct: true, why: It tidies the gradient and leaves the best parameters where they were.}
      - {text: It moves the minimum to better parameter values, why: A positive factor changes the height of the minimum but not its place.}
      - {text: It averages over the two parameters of the line, why: The factor is the same for any number of parameters.}
      - {text: It allows for half of the errors being negative, why: Squaring has already dealt with the signs.}

  - id: zero_cost
    kind: multi
    prompt: A straight line has $J(\theta) = 0$ on a training set. What must be true?
    options:
      - {text: Every training example lies on the line, correct: true, why: A sum of squares is zero only if each one is.}
      - {text: No other line has a lower cost on this set, correct: true, why: The cost is never negative.}
      - {text: Both of the line's parameters are zero, why: "It is the errors that are zero, not the parameters."}
      - {text: The line will predict new examples exactly, why: The cost says nothing of examples outside the set.}

  - id: errors_cancel
    kind: boolean
    prompt: If one prediction is 3 too high and another is 3 too low, the two cancel in $J$.
    answer: false
    why: Each error is squared first, so each adds 9 to the sum.

  - id: scaled_errors
    kind: numeric
    prompt: A hypothesis has a squared-error cost of {{cost}}. Another makes errors exactly {{k}} times as large on every example. What is its cost?
    parameters: {cost: [1.5, 2, 4, 5], k: [2, 3, 4]}
    answer: cost * k^2
    why: Every squared error grows by a factor of ${{k}}^2 = {{k^2}}$, and so does their mean.
    mistakes:
      - {id: not_squared, answer: cost * k, hint: The errors are squared before they are added.}

  - id: read_curve
    kind: choice
    prompt: The figure shows the cost of $h_\theta(x) = \theta_1 x$ on some training set. What can you conclude?
    figure:
      file: figures/cost_curve.png
      description: A parabola of the cost J against theta 1. It has height 5 at 0, falls to height 1 at 2, and is back at height 5 at 4.
    options:
      - {text: "The best slope is 2, and that line misses some examples", correct: true, why: "The lowest point is at 2, and a cost above zero means that errors remain."}
      - {text: "The best slope is 2, and that line hits all the examples", why: A perfect fit would bring the curve down to zero.}
      - {text: "The best slope is 1, and that line misses some examples", why: '1 is the lowest cost. The slope of the line is $\theta_1$, which is on the horizontal axis.'}
      - {text: "The examples lie along a parabola, so no line fits them", why: "This is a graph of the cost, and it is a parabola whatever shape the data has."}

  - id: read_contours
    kind: multi
    prompt: The figure is a contour plot of $J(\theta_0, \theta_1)$. Which statements are true?
    figure:
      file: figures/contours.png
      description: >-
        Five nested, tilted ellipses in the plane of theta 0 and theta 1, around the point (2, 1). P and Q lie far apart on
        the third ellipse from the centre. R is at the centre. S is on the outermost ellipse, and is nearer to R than P is.
    options:
      - {text: P and Q have the same cost, correct: true, why: A contour joins points of equal cost.}
      - {text: R fits best of the four points, correct: true, why: The centre of the ellipses is the bottom of the bowl.}
      - {text: S has a lower cost than P, why: "S is nearer to the centre, but in a steep direction. Count contours, not distance."}
      - {text: P and Q give the same line, why: They are different parameters and so different lines that fit equally badly.}

  - id: point_to_line
    kind: choice
    prompt: In this contour plot for $h_\theta(x) = \theta_0 + \theta_1 x$, which hypothesis does the point T stand for?
    figure:
      file: figures/contour_point.png
      description: >-
        Nested ellipses around the point (2, 1), with theta 0 on the horizontal axis and theta 1 on the vertical one.
        T is at 4 on the horizontal axis and -1 on the vertical one.
    options:
      - {text: A falling line that meets the $y$ axis at 4, correct: true, why: 'T has intercept $\theta_0 = 4$ and slope $\theta_1 = -1$.'}
      - {text: A rising line that meets the $y$ axis at -1, why: This swaps the intercept and the slope.}
      - {text: A rising line that meets the $y$ axis at 2, why: "That is the best fit, at the centre of the ellipses."}
      - {text: Any line through the example at $x = 4$, why: "The axes are parameters, so a point here is one line and not an example."}
