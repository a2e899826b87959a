title: The perceptron
mutation_penalty: 0.25
parts:
  predict: {points: 3, function: Perceptron}
  fit: {points: 7, function: Perceptron}
