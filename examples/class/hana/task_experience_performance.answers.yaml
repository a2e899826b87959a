samuel: d
mitchell: b
spam: [b, a, d]
checkers: [d, b, a]
name_the_task: d
name_the_experience: b
good_measures: [b, d]
not_learning: [a, b, c, d, e]
no_need_to_learn: a
beats_its_author: true
more_data_alone: false
work_out_p: 0.91
_variant:
  student: hana
  seal: 088866f715c73ea4c1fb00ba7fc3829a
  record: |
    eJxdlVtu6zgMhvfi5zzoSpGzlaIIKIk6DZrEheNgBii69yGdk7YJAiMmZYsff1L053Th01WO
    0z8v97vd1N7mQ5Np9/m1mzJgGSjOZV2A7GpMDmqddi/TgNYZuTQCX5oujzCKr4FdjABDHR2E
    gvOJu1ADdSBmlN6I2eGQ6XX38vq6m06Htb3JcYP4vn/C6Jyipx5RFypRqLURRsMAF0dO4rGn
    EliXi0PsXKG7wcOrQ2MOyrmMzNUZaIqBcwwu+AGx3zEuH3zadLB/pWIluUVP7GsCCWLRQXRz
    5yOwRS+9Z/EsRNioG5wr0WNSi4uQpQFcXMNc/RAWU2VAyZFykzQYLfoESQJVFu4+VduFch8h
    DH3XYTDkzqBZx1Cod+TJeFWn9i7LxZi/7x+4W5HgqGRfTJbCCKO4vHFjInEDvMTi86YaV0m9
    uVDGQCs2QvA8hsjgQFY8CRljVmZH3DbVfmE2rPkBU1Iy7p/MSMuzcZ/5JPv1TS++vBt8PSz9
    ZjwWPTABk7N81ciIYyRN3/BDdsElX2sQ4mC9xzgwOq1L42Hpxlaz1BpdJx/sCUGouVLN3aM2
    49+if8PIfx+yHOSswRVpmeu8/vY9tSNjV/m0qBYp+e5L8bSRxeL6aBSb7yqtKRBSoqrdpq2W
    TSPnoHT2PZA+lSw1iJJjbH0QJbqT/Znnvj8JX66LbDV+dGihr8f1cONRYSRlKMm2q8Ejuphp
    Ox4tBOt6Ac1bDJe8ApYhCtmCAWKCWEoiRJFiHetrboDOcdSj3b6VUkGOwsv5cP5jOA/2A032
    eUAAbS07axgDRRQqmzqdXRq19ejriLasIwIQEg0q3mQe2Fxq6BOpHobHxVY6ds1hm0IlhJpH
    LKQ19/UHb38W0T6ab1Q3xCffc3+xDz7nDNux1l4fycaScvasfSfoCqTmjTPrIAuJiwffwJlq
    o4TCUQecimbg2Sfo+k6ADPrKX6wqvF72B734ur7Ny9bvzz59bJ6V8HzjKkl02qlO2yTA0bQg
    THZs7wNzXmTfeeU9H+fz1rDPrqctu0v6GwibxDoEEoDOw58t/52X9/18XfcfttsvS5W9nvQU
    6GH+nNZ5ZR3TU3AmwelwuUhXc1OoHmcdQWbm6cvK5gCSlts+BFG/EimW4fAe8et/op/YAw==
