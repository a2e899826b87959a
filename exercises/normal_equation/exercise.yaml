title: The normal equation and maximum likelihood
mutation_penalty: 0.25
parts:
  add_intercept: {points: 1}
  normal_equation: {points: 3}
  standardize: {points: 3}
  gaussian_log_likelihood: {points: 3}
