title: Feature scaling
parts:
  column_means: {points: 1}
  standardize: {points: 3, uses: [column_means]}
