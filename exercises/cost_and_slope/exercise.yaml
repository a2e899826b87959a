title: The cost of a line, and its slope
mutation_penalty: 0.25
parts:
  line_errors: {points: 1}
  line_cost: {points: 2, uses: [line_errors]}
  cost_curve: {points: 1, uses: [line_errors, line_cost]}
  measured_slope: {points: 2, uses: [line_errors, line_cost]}
  exact_slope: {points: 2, uses: [line_errors]}
  step_downhill: {points: 2, uses: [line_errors, exact_slope]}
