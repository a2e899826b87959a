title: Convergence of gradient descent
mutation_penalty: 0.25
parts:
  cost_surface: {points: 2}
  numerical_gradient: {points: 2}
  theta_converged: {points: 1}
  cost_converged: {points: 1}
  minimize: {points: 2, uses: [theta_converged]}
  diagnose_rate: {points: 2, uses: [cost_converged]}
