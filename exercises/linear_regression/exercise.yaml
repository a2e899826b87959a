title: Linear regression
mutation_penalty: 0.25
parts:
  predict: {points: 1}
  compute_cost: {points: 3, uses: [predict]}
  gradient_step: {points: 3, uses: [predict]}
  gradient_descent: {points: 3, uses: [compute_cost, gradient_step]}
