title: Exam
questions:
  - id: learning_problem
    points: 2
    pool:
      - id: pumps
        kind: match
        prompt: A water company's program learns to warn of pump failures. Name each piece.
        pairs:
          - {left: The task T, right: Saying which pumps will fail next month, why: This is the job to be done.}
          - {left: The experience E, right: Sensor logs from earlier breakdowns, why: This is the data learned from.}
          - {left: The measure P, right: The share of warnings that prove true, why: This scores the job.}
        options:
          - {text: The number of sensors on each pump, why: "That counts features, and scores nothing."}
      - id: subtitles
        kind: match
        prompt: A video site's program learns to write subtitles. Name each piece.
        pairs:
          - {left: The task T, right: Turning a new clip's speech into text, why: This is the job to be done.}
          - {left: The experience E, right: Clips that people have already subtitled, why: This is the data learned from.}
          - {left: The measure P, right: The rate of wrong words in new clips, why: This scores the job.}
        options:
          - {text: The hours of computing spent on training, why: "That is an expense, and not a score for the job."}
      - id: weeds
        kind: match
        prompt: A farm robot learns to pull weeds and leave the crop. Name each piece.
        pairs:
          - {left: The task T, right: Telling weeds from crop in the field, why: This is the job to be done.}
          - {left: The experience E, right: Photographs of plants with their names, why: This is the data learned from.}
          - {left: The measure P, right: The share of plants judged correctly, why: This scores the job.}
        options:
          - {text: The number of pixels in each picture, why: "That describes the input, and scores nothing."}

  - id: kind_of_target
    points: 2
    pool:
      - id: transport
        kind: multi
        prompt: Which of these predictions for a railway are regression problems?
        options:
          - {text: The minutes that a journey will take, correct: true, why: A duration is an amount.}
          - {text: The energy that a train will use, correct: true, why: Energy is an amount.}
          - {text: The number of the platform that it will use, why: Platform numbers only name categories.}
          - {text: Whether it will be over ten minutes late, why: The answer is yes or no.}
          - {text: Which of five faults has stopped it, why: These are five classes.}
      - id: clinic
        kind: multi
        prompt: Which of these predictions for a clinic are classification problems?
        options:
          - {text: A patient's blood group, correct: true, why: There is a fixed set of groups.}
          - {text: Whether a fever will pass 39 degrees, correct: true, why: The answer is yes or no.}
          - {text: The code number of a patient's diagnosis, correct: true, why: The codes only name categories.}
          - {text: A baby's weight at birth, why: A weight is an amount.}
          - {text: The dose that will control a patient's pain, why: A dose is an amount.}
      - id: music
        kind: multi
        prompt: Which of these predictions for a music service are regression problems?
        options:
          - {text: A song's plays over the next year, correct: true, why: A large count is treated as an amount.}
          - {text: A song's tempo in beats a minute, correct: true, why: A tempo is an amount.}
          - {text: Whether a song will pass a million plays, why: The answer is yes or no.}
          - {text: Which of twelve genres a song is in, why: These are twelve classes.}
          - {text: The id number of a song's singer, why: The numbers only name people.}

  - id: kind_of_learning
    points: 2
    pool:
      - id: city
        kind: match
        prompt: What kind of learning does each of a city's projects call for?
        pairs:
          - {left: Finding districts with similar patterns of water use, right: Unsupervised, why: No groups are given.}
          - {left: Valuing flats from the prices of past sales, right: Supervised, why: The prices are labels.}
          - {left: "Timing traffic lights by trial, to shorten queues", right: Reinforcement, why: Actions are scored but never corrected.}
          - {left: Routing complaints as clerks routed past ones, right: Supervised, why: The clerks' choices are labels.}
      - id: observatory
        kind: match
        prompt: What kind of learning does each of an observatory's projects call for?
        pairs:
          - {left: Splitting mixed radio signals into unknown sources, right: Unsupervised, why: The sources are never shown.}
          - {left: Naming a galaxy's shape as volunteers named past ones, right: Supervised, why: The volunteers' names are labels.}
          - {left: "Steering a mirror by trial, for a sharper image", right: Reinforcement, why: Actions are scored but never corrected.}
          - {left: Looking for new families of stars in raw spectra, right: Unsupervised, why: The families are not known.}

  - id: cost
    points: 3
    pool:
      - id: cost_of_line
        kind: numeric
        prompt: >-
          The examples are $(x, y) = (0, {{p}})$, $(1, {{q}})$ and $(2, {{r}})$, and $h_\theta(x) = 1 + {{w}}x$. What is the cost $J$, the
          sum of squared errors over $2m$?
        parameters: {p: [2, 3, 4], q: [1, 2, 6, 7], r: [3, 4, 8, 10], w: [2, 3]}
        answer: ((1 - p)^2 + (1 + w - q)^2 + (1 + 2*w - r)^2) / 6
        tolerance: 0.01
        why: The errors are {{1 - p}}, {{1 + w - q}} and {{1 + 2*w - r}}. Square them, add, and divide by 6.
        mistakes:
          - {id: missing_half, answer: ((1 - p)^2 + (1 + w - q)^2 + (1 + 2*w - r)^2) / 3, hint: "Divide by $2m$, not $m$."}
          - {id: missing_mean, answer: ((1 - p)^2 + (1 + w - q)^2 + (1 + 2*w - r)^2) / 2, hint: Divide by $m$ as well.}
      - id: cost_of_predictions
        kind: numeric
        prompt: >-
          A model predicts {{a}}, {{b}}, {{c}} and 4 for four examples whose targets are 3, 5, 2 and 6. What is the cost $J$, the sum
          of squared errors over $2m$?
        parameters: {a: [1, 2, 5, 6], b: [2, 4, 7, 9], c: [0, 1, 3, 5]}
        answer: ((a - 3)^2 + (b - 5)^2 + (c - 2)^2 + 4) / 8
        tolerance: 0.01
        why: The errors are {{a - 3}}, {{b - 5}}, {{c - 2}} and -2. Square them, add, and divide by 8.
        mistakes:
          - {id: missing_half, answer: ((a - 3)^2 + (b - 5)^2 + (c - 2)^2 + 4) / 4, hint: "Divide by $2m$, not $m$."}
          - {id: missing_mean, answer: ((a - 3)^2 + (b - 5)^2 + (c - 2)^2 + 4) / 2, hint: Divide by $m$ as well.}

  - id: contours
    points: 2
    pool:
      - id: highest_cost
        kind: choice
        prompt: In this contour plot of a least-squares cost, which marked point fits the data worst?
        figure: &valley
          file: figures/valley.png
          description: >-
            Five nested ellipses, long in the direction of theta 0 (horizontal) and narrow in that of theta 1 (vertical).
            Counting from the centre, K is far to the left on the third ellipse, L is a short way straight above the centre on
            the fifth, M is to the right on the second, and N is straight below the centre on the third.
        options:
          - {text: Point L, correct: true, why: It lies on the outermost contour.}
          - {text: Point K, why: "It is furthest from the centre, but along the shallow direction."}
          - {text: Point M, why: It has the lowest cost of the four.}
          - {text: Point N, why: "It is lowest on the page, but the cost is shown by the contours."}
      - id: first_step
        kind: choice
        prompt: In this contour plot of a least-squares cost, what does a small step of gradient descent from L do?
        figure: *valley
        options:
          - {text: 'It lowers $\theta_1$ and keeps $\theta_0$', correct: true, why: The step crosses the contour at a right angle towards lower cost.}
          - {text: 'It raises $\theta_1$ and keeps $\theta_0$', why: That is the direction of the gradient itself and leads uphill.}
          - {text: 'It lowers $\theta_0$ and keeps $\theta_1$', why: That runs along the contour where the cost does not fall.}
          - {text: 'It lowers $\theta_0$ and lowers $\theta_1$', why: 'At L the slope in the direction of $\theta_0$ is zero.'}

  - id: descent_step
    points: 3
    pool:
      - id: two_parameters
        kind: numeric
        prompt: >-
          Let $J = (\theta_0 + 2\theta_1)^2$. From $(\theta_0, \theta_1) = ({{a}}, {{b}})$, take one step of gradient descent with
          $\alpha = {{alpha}}$. What is the new $\theta_1$?
        parameters: {a: {from: 1, to: 5}, b: {from: 1, to: 4}, alpha: [0.05, 0.1]}
        answer: b - alpha * 4 * (a + 2*b)
        tolerance: 0.005
        why: The derivative for $\theta_1$ is $4(\theta_0 + 2\theta_1) = {{4 * (a + 2*b)}}$, taken at the old values.
        mistakes:
          - {id: not_simultaneous, answer: b - alpha * 4 * (a - alpha * 2 * (a + 2*b) + 2*b), hint: 'Use the old $\theta_0$.'}
          - {id: no_chain_rule, answer: b - alpha * 2 * (a + 2*b), hint: The chain rule gives another factor of 2.}
          - {id: wrong_sign, answer: b + alpha * 4 * (a + 2*b), hint: Step against the gradient.}
      - id: batch_step
        kind: numeric
        prompt: >-
          Fit $h_\theta(x) = \theta x$ to $(x, y) = (2, {{p}})$ and $(3, {{q}})$, with the squared error over $2m$ as the cost. From
          $\theta = {{t}}$, take one batch step with $\alpha = 0.1$. What is the new $\theta$?
        parameters: {p: {from: 1, to: 4}, q: {from: 2, to: 7}, t: [3, 4, 5]}
        answer: t - 0.1 * (2 * (2*t - p) + 3 * (3*t - q)) / 2
        tolerance: 0.005
        why: The errors are {{2*t - p}} and {{3*t - q}}. The derivative of the cost is the mean of each error times its input.
        mistakes:
          - {id: missing_mean, answer: t - 0.1 * (2 * (2*t - p) + 3 * (3*t - q)), hint: The derivative keeps the $1/m$.}
          - {id: missing_x, answer: t - 0.1 * (5*t - p - q) / 2, hint: Multiply each error by its input.}
      - id: two_steps
        kind: numeric
        prompt: Let $J(\theta) = {{k}}\theta^2$. From $\theta = {{t}}$, take two steps of gradient descent with $\alpha = {{alpha}}$. What is $\theta$ then?
        parameters: {k: [2, 3, 4], t: [4, 5, 8, 10], alpha: [0.05, 0.1]}
        answer: t * (1 - 2 * k * alpha)^2
        tolerance: 0.005
        why: Each step multiplies $\theta$ by {{1 - 2 * k * alpha}}.
        mistakes:
          - {id: stale_gradient, answer: t * (1 - 4 * k * alpha), hint: Take the slope again at the new point.}
          - {id: one_step_short, answer: t * (1 - 2 * k * alpha), hint: That is the value after one step.}

  - id: descent_behaviour
    points: 2
    pool:
      - id: rising_cost
        kind: choice
        prompt: Batch descent on a least-squares problem gives costs of 12, 19, 41 and 130. The gradient is computed correctly. What should you do?
        options:
          - {text: Lower the learning rate, correct: true, why: The steps overshoot the minimum.}
          - {text: Raise the learning rate, why: It would overshoot by still more.}
          - {text: Run it for more steps, why: The cost would go on growing.}
          - {text: Start from another point, why: "The cost is convex, so the start is not the trouble."}
      - id: shrinking_steps
        kind: choice
        prompt: Batch descent with a fixed learning rate takes ever smaller steps as it nears the minimum. Why?
        options:
          - {text: The gradient gets smaller there, correct: true, why: A step is the rate times the gradient.}
          - {text: The parameters get closer to zero, why: The minimum can be far from zero.}
          - {text: Fewer examples are left to be used, why: Every batch step uses all the examples.}
          - {text: Each step is divided by its number, why: The update has no such term.}
      - id: jitter
        kind: choice
        prompt: Stochastic descent with a fixed rate gets near the least-squares minimum and then keeps jittering. Why?
        options:
          - {text: Single examples still have non-zero gradients, correct: true, why: Only their sum vanishes at the minimum.}
          - {text: It is hopping between several local minima, why: The cost is convex.}
          - {text: The gradient of the whole cost is largest there, why: That gradient is zero at the minimum.}
          - {text: Rounding errors build up over the many updates, why: It would jitter in exact arithmetic too.}

  - id: least_squares
    points: 2
    pool:
      - id: gaussian_noise
        kind: multi
        prompt: Targets are linear in the features, plus IID Gaussian noise of mean zero. Which statements are true?
        options:
          - {text: A smaller squared error means a greater likelihood, correct: true, why: The log-likelihood is a constant minus a multiple of the squared error.}
          - {text: The likelihood and its logarithm peak at the same parameters, correct: true, why: The logarithm is increasing.}
          - {text: The best-fitting line depends on the variance assumed, why: The variance does not move the peak.}
          - {text: The likelihood is the sum of the examples' densities, why: Independence makes it their product.}
      - id: at_the_solution
        kind: multi
        prompt: $\theta$ solves the normal equations $X^\top X \theta = X^\top y$. Which statements must be true?
        options:
          - {text: The gradient of the squared error is zero there, correct: true, why: That is what the equations say.}
          - {text: A step of batch descent would leave it unchanged, correct: true, why: The step is a multiple of the gradient.}
          - {text: It predicts every one of the training targets exactly, why: "The errors are as small as they can be, which need not be zero."}
          - {text: It has the least possible error on new examples, why: It is best only on the training set.}

  - id: model_fit
    points: 2
    pool:
      - id: large_gap
        kind: multi
        prompt: A polynomial has a training error of 0.02 and a validation error of 9.5. Which changes are likely to help?
        options:
          - {text: Lowering the degree, correct: true, why: A simpler model has less room to follow noise.}
          - {text: Collecting more examples, correct: true, why: More data pins a flexible model down.}
          - {text: Adding higher powers, why: It would overfit still more.}
          - {text: Running descent for longer, why: The training error is already tiny.}
      - id: no_gap
        kind: multi
        prompt: >-
          A line fitted by the normal equations to plainly curved data has a training error of 9.1 and a validation error of 9.3.
          Which changes are likely to help much?
        options:
          - {text: Adding a squared feature, correct: true, why: The model can then bend.}
          - {text: Weighting examples locally, correct: true, why: Local lines can follow a curve.}
          - {text: Collecting more examples, why: More data does not make a line bend.}
          - {text: Switching to gradient descent, why: It would find the same line.}

  - id: local_fit
    points: 2
    pool:
      - id: small_bandwidth
        kind: choice
        prompt: In locally weighted regression, what is the likely effect of a very small bandwidth?
        options:
          - {text: A jagged curve that follows the noise, correct: true, why: Each prediction rests on very few examples.}
          - {text: One straight line through all the data, why: That is the effect of a very large bandwidth.}
          - {text: Fewer parameters in each of the local fits, why: The weights apply to examples and not to parameters.}
          - {text: More weight on the distant examples, why: Their weights fall off faster.}
      - id: at_query_time
        kind: choice
        prompt: What must locally weighted regression do to predict at a new point?
        options:
          - {text: Weight the stored examples and fit again, correct: true, why: The weights depend on the query.}
          - {text: Apply the parameters found during training, why: There is no single fit made in advance.}
          - {text: Drop the parameters that have small weights, why: The weights apply to examples and not to parameters.}
          - {text: Copy the target of the nearest example, why: That is the nearest-neighbour method.}

  - id: logistic
    points: 3
    pool:
      - id: chance_of_zero
        kind: numeric
        prompt: Logistic regression has $\theta = ({{a}}, {{b}})$. What probability does it give to $y = 0$ at $x = (1, {{x}})$?
        parameters: {a: [-2.5, -2, -1], b: [0.4, 0.6, 0.9], x: [1, 2, 3, 4]}
        require: abs(a + b * x) > 0.15
        answer: 1 - 1 / (1 + exp(-(a + b * x)))
        tolerance: 0.005
        why: $\theta^\top x = {{a + b * x}}$. Its sigmoid is the probability of $y = 1$, so take that from 1.
        mistakes:
          - {id: other_class, answer: 1 / (1 + exp(-(a + b * x))), hint: That is the probability of $y = 1$.}
      - id: logistic_cost
        kind: numeric
        prompt: >-
          A model gives $h_\theta(x) = {{p}}$ for an example with $y = 0$, and $h_\theta(x) = {{q}}$ for one with $y = 1$. What is the
          logistic cost, minus the mean log-likelihood, in natural logarithms?
        parameters: {p: [0.1, 0.2, 0.3, 0.6, 0.7], q: [0.4, 0.5, 0.75, 0.9]}
        answer: -(log(1 - p) + log(q)) / 2
        tolerance: 0.005
        why: The true labels get probabilities of {{1 - p}} and {{q}}. Average their logarithms and change the sign.
        mistakes:
          - {id: missing_mean, answer: -(log(1 - p) + log(q)), hint: Divide by the number of examples.}
          - {id: ignores_label, answer: -(log(p) + log(q)) / 2, hint: For $y = 0$ use $1 - h$.}
          - {id: missing_minus, answer: (log(1 - p) + log(q)) / 2, hint: The cost is never negative.}

  - id: classifiers
    points: 2
    pool:
      - id: threshold_or_sigmoid
        kind: multi
        prompt: A perceptron and a logistic regression are each trained one example at a time. What do they have in common?
        options:
          - {text: A boundary that is linear in the features, correct: true, why: 'Both decide by the sign of $\theta^\top x$.'}
          - {text: An update proportional to $(y - h) x$, correct: true, why: Only the hypothesis differs.}
          - {text: An output that estimates a probability, why: The perceptron gives only 0 or 1.}
          - {text: No change after a correct classification, why: Logistic regression still moves since $h$ never quite equals $y$.}
      - id: doubled_parameters
        kind: multi
        prompt: Every parameter of a logistic regression is doubled, the intercept too. It predicts 1 when $h \ge 0.5$. What is true afterwards?
        options:
          - {text: The decision boundary is where it was, correct: true, why: 'The sign of $\theta^\top x$ is unchanged.'}
          - {text: Probabilities other than 0.5 are nearer to 0 or 1, correct: true, why: The sigmoid's input is twice as far from zero.}
          - {text: Each predicted probability is twice what it was, why: The sigmoid is not linear and stays below 1.}
          - {text: Some of the outputs are now close to -1, why: The sigmoid tends to 0 and is never negative.}

  - id: unlabelled_data
    points: 2
    pool:
      - id: unmixing
        kind: choice
        prompt: Two voices are to be recovered from two microphones, by one SVD of a covariance weighted by each sample's squared length. What must come first?
        options:
          - {text: Centring and whitening the recordings, correct: true, why: "After whitening only a rotation is left to find, and the SVD can find it."}
          - {text: Labelling a few moments with their speaker, why: The method uses no labels.}
          - {text: Scaling each recording to the same loudness, why: That leaves the two recordings correlated.}
          - {text: "Nothing, as the SVD undoes any mixing", why: "Singular vectors are at right angles, and the mixing directions need not be."}
      - id: cluster_numbers
        kind: choice
        prompt: Two runs of k-means put the same customers together, but one run's cluster 0 is the other's cluster 2. What follows?
        options:
          - {text: The two runs have found the same clustering, correct: true, why: Cluster numbers are arbitrary names.}
          - {text: One of the runs has not converged yet, why: Converged runs can number the same groups differently.}
          - {text: One of the runs has misclassified customers, why: There are no true labels to get wrong.}
          - {text: The two runs end with different total costs, why: The same groups have the same centroids and the same cost.}
