title: Arrays, shapes and broadcasting
mutation_penalty: 0.25
parts:
  squared_distance: {points: 2}
  get_column: {points: 1}
  column_means: {points: 1}
  subtract_means: {points: 2, uses: [column_means]}
  row_shares: {points: 2}
  bills: {points: 2}
