samuel: a
mitchell: d
spam: [d, c, b]
checkers: [b, c, a]
name_the_task: a
name_the_experience: a
good_measures: [b, c]
not_learning: [a, d]
no_need_to_learn: a
beats_its_author: true
more_data_alone: false
work_out_p: 0.94
_variant:
  student: elif
  seal: d74d38aa8dfd5ce1f0924578a0edc7ec
  record: |
    eJxdlNtuKzsIht9lrnNhYxvs/SpVFWGDV6M2mSoH7S1V6903TNVDomgUG3vgG/jhY7nw8aZv
    yz9PX6vdMl7Ww9Bl9/F3txSsNKuGUPxgFEgCpcKye1pqLVVlNGbQSXYsqA1CzCycye9PmBQ7
    cEgBprgBh3BlGn5Plufd0/PzbjkeruNF3zaI7/UDhrlMsUmqdhAH9SStpuwYGNIsWWMVqTPZ
    sVHNVgrNElHZDDkBlwQBYmlpmIFCrcIdJSBJ+MK4vPNxy4P/GxUbyWf0zLFnVFCPLnOOHiRr
    9+gDmcKopccUEm7HSCW1MhQyTDP0QCnWXEcTbs5HIkUja2sFMHv0pRWZANOcIYdgdzArtM7K
    EqCBu2VsDRJQm8B1cV7L03jV88WZv9d33IMUQqMSvTqGp4gaPKVPi1oVU8mTg+iWtZqbholR
    E5XWHZO7ZhkBiLT6l1WEyHOq+ku0cf9gKnS5wxyN3PDzZV1T3LhPfNT99cUevrw6fL9dPtf3
    NZfYRwuQt7RisSg0CLaaZzEl1DkiWlgvsVSN0TCE0D7DNRKSRKLhyqsOgiYOjXPWQpLhq+bf
    LPrfu54PerLgRnRe+3r9bXtQI1exZFnVXW4wTOVAOJwsuKQ4CrTKIdoxYNKS0pBZOzhIoiBz
    mBAjtk0gCDm3bvrEQflbjX/WVfZH5cvtrFuJ7w1W59vb9fDJM2fWXJBy9rpZYfvIEXnTJwB3
    qzmWNLv3ZIsWnqbOMSQ5f+xlYA2BUwlb19aMiSi3Wrtg+86UJeRN+Xw6nP44zt3+jqbEMhHQ
    hOTeG4KOOsbWLUyNokqVoW1LnnVVw4q5TZzRk5GEQ57d2EZANxBALzOZ7iPwNkPqCHnUaDkL
    dfzg7U+qsr+un1SfiA+2+yoCc7SRUIrrK6ZBtQL1LWtSmvVFDYQmJ9dXsYEFmSlizdsMqpOA
    ONnAw1Kcs8SMYu/YhzeNX1hd+XrZH+zh2/VlPW9yf7TZtXU1wtMnF2W1YWdZ2BrKhNSi9Y6J
    +ulrXq5n3Qtfec9v62kT7KPpwaWEbL9Z0U/mZJtlrOOXy3/X8+t+vV337+7t184yeztaF5i4
    P5bremWb0gsUb7Hj4XJRsW10nfe31SaQb/NiEW0cR+s0Zs9NHmFaYW0QfEX8+z/UAdhM
