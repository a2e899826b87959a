title: The cocktail party problem
mutation_penalty: 0.25
parts:
  whiten: {points: 5}
  unmix: {points: 5, uses: [whiten]}
