title: The perceptron
parts:
  predict: {points: 3, function: Perceptron}
  fit: {points: 7, function: Perceptron}
