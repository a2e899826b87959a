title: Classifying tumours
mutation_penalty: 0.25
parts:
  fit_predict: {points: 10, open_ended: true}
limits:
  cpu_seconds: 10
