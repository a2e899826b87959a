title: Stochastic and mini-batch descent
parts:
  sgd_epoch: {points: 5}
  minibatch_epoch: {points: 5}
