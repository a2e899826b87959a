title: Locally weighted regression
parts:
  lwr_weights: {points: 4}
  lwr_predict: {points: 6, uses: [lwr_weights]}
