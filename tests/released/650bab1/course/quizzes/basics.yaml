title: Basics
questions:
  - id: rent
    kind: choice
    prompt: Predicting next month's rent is ...
    options:
      - {text: regression, correct: true, why: Rent is continuous.}
      - {text: classification, why: There is no fixed set of classes.}
      - {text: clustering, why: The rents are known.}
      - {text: ranking, why: An order is not asked for.}
  - id: step
    kind: numeric
    points: 2
    prompt: From $t = {{t}}$, take one step down $t^2$ with a rate of 0.1. What is $t$?
    parameters: {t: {from: 2, to: 90, step: 1}}
    answer: 0.8 * t
    tolerance: 0.001
    mistakes:
      - {id: wrong_sign, answer: 1.2 * t, hint: That step goes uphill.}
  - id: fact
    pool:
      - {id: convex, kind: boolean, prompt: Least squares has one minimum value., answer: true}
      - {id: labels, kind: boolean, prompt: Clustering needs labels., answer: false}
