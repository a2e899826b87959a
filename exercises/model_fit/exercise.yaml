title: Underfitting and overfitting
mutation_penalty: 0.25
parts:
  polynomial_features: {points: 2}
  fit_polynomial: {points: 1, uses: [polynomial_features]}
  polynomial_cost: {points: 1, uses: [polynomial_features]}
  choose_degree: {points: 3, uses: [fit_polynomial, polynomial_cost]}
  learning_curve: {points: 3, uses: [fit_polynomial, polynomial_cost]}
