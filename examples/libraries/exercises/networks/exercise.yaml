title: Networks with torch
parts:
  TwoLayers: {points: 2}
  training_step: {points: 3}
