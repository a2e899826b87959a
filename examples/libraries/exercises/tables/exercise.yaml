title: Tables with pandas
parts:
  fill_missing: {points: 2}
  rent_per_area: {points: 2}
  dearest_district: {points: 1} # A variable.
