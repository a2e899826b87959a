title: Classifying tumours
parts:
  fit_predict: {points: 10, open_ended: true}
limits:
  cpu_seconds: 10
