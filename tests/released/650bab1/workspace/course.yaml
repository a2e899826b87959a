title: A tiny course
timezone: America/New_York
workspace:
  student: ada
assignments:
  hw1:
    due: '2026-12-30T20:00:00'
    late:
      per_day: 0.1
      max_days: 3
    items:
    - scaling
    - basics
order:
- scaling
- basics
- warmup
