title: Locally weighted regression
mutation_penalty: 0.25
parts:
  lwr_weights: {points: 4}
  lwr_predict: {points: 6, uses: [lwr_weights]}
