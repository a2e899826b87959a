title: A tiny course
seed: 81723
timezone: America/New_York
assignments:
  hw1: {items: [scaling, basics], due: 2026-12-30 20:00, late: {per_day: 0.1, max_days: 3}}
