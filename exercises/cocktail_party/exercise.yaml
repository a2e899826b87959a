title: The cocktail party problem
parts:
  whiten: {points: 5}
  unmix: {points: 5, uses: [whiten]}
