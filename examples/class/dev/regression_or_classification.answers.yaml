what_decides: d
stock_and_accounts: b
pick_regression: [b, c, e]
pick_classification: [a, b, c, d]
pairs: [a, c, b]
coded_labels: b
two_classes_only: false
same_data: false
probability_output: c
recast: b
name_it: regression
many_features: true
_variant:
  student: dev
  seal: 28ad5ba73dbfd44b6ebdd5edb8ffa234
  record: |
    eJxtlNtuGzkQRP9Fz3rgrUn2/ophCM2+rIWVNYY0QmIE+fdtjtZO5OzbsDjgHFZ1zY/dtxda
    D6J8FL3u/np6XO93/LIcWXf7Hz/3O6iSgRJJ9Q2saJQCqi+edjQSa2+1pAyh+DYM4FiIurG2
    5kKJKAMlC0Gt2QXSzHFAR9UYYfe8f3p+3u+u68L/HOgsB2Jebud1g/of9RFtaMFIJiH4RgVh
    6hHihqbdBtWaLJdE88OpArGYxRR7Nxe6FIDCldIYhi5YKUlDCFCEuX2gvR2d4aJ/X/R6PS7n
    yfVV2u9eb6f1eGdKufdhDWj6MdwgHI3lblfHHJgrYEgFJgJCG0UVswSaCFSQsSgaZ5XogiI2
    ohi75boJQ2qKIVSjyH08QPKJnMeOTOvvoF/kB1i/J5gk6zNb66WztAJpwo6AxZTB8zMZ88u5
    hdYql6IBeRreZBRDpIae9xwOABo4tCaAED/Z6HjZ4jwtdD7cVw5BK7/cIYK1EFvuNCEgJFSw
    0saEMLTgpyoV8uSmHymRWmVqVcsUEncggJZkQLb5zV2rNWLgmntJkubIWCipSETD3HS7SqTA
    KebKc1wmJS+icjjR0NMG+7B+nLoYSBoTTZ923odQGwQNk9eD6l4Vt6RK6ZNXq2AuhUtko+19
    DOoNUsFW5xvCOrBZBo+Vw4dp67flHpxeD8v59D6R/tD8IstyUjrfuaiOWGxYmT5yi9DFPF/n
    +mgZvepBaKWtXJ+LL8eENKQPTBtuGwo5eGXzr2PeLsugcTwd1/fDclvfbus2a3+qX8paU5Zm
    keatYy+ouSdo0zYuailHnz0vxtZN7T0U7LF1b/ecTQYOPiaDC435Y4msoY9oyAFEPmy7KNN1
    w/nv6RHByyiCijSTExxmASBtyQGRj0kPKSLIREgDKxUlq2pbNxMkAu+zx+egW5Tdf4aqLYbf
    xv08fT1uDB+PHqd+X+8IPUuUDnHYlj35SAqm9svdVzq/H0xpvV3uv+ZH4UtYVVuPGX2YpidQ
    exuphs/jfv4LvUi5pQ==
