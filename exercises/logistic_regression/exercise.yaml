title: Logistic regression
mutation_penalty: 0.25
parts:
  sigmoid: {points: 1}
  sigmoid_derivative: {points: 1, uses: [sigmoid]}
  log_likelihood: {points: 2, uses: [sigmoid]}
  logistic_cost: {points: 1, uses: [sigmoid, log_likelihood]}
  logistic_gradient: {points: 2, uses: [sigmoid]}
  fit_logistic: {points: 2, uses: [logistic_gradient]}
  classify: {points: 1, uses: [sigmoid]}
