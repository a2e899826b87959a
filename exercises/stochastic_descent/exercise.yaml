title: Stochastic and mini-batch descent
mutation_penalty: 0.25
parts:
  sgd_epoch: {points: 5}
  minibatch_epoch: {points: 5}
