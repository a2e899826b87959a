the_difference: a
pick_unsupervised: [a, d]
pick_supervised: [a, d, e]
cocktail_party: c
four_kinds: [a, d, c, b]
reward_or_label: a
recommender: c
same_records: d
why_learn: [b, a, c]
clusters_have_names: false
labels_without_people: false
name_it: clustering
_variant:
  student: ivan
  seal: 31ffa86b0e92f335c6a04094850f1daa
  record: |
    eJx1VNFu4zgM/Bc/50ESKUq6XykKQ6IoJGiaFI6z3cVi//1I59Jeer03mZSpmeGQv6d1L3M/
    jCGLnFimv56+RnYT788HO/z+s5ukCYurPVRNQBrDEyfEafc0FfSJK2eW3LhrOlYIJVchAcd2
    v4cCAEQjuJicBRBahzagcgt9et49PT/vprcDv8zX0+X6JsuPw0W6ofpvcDe9Xo/r4YYrcPNa
    vCV7Rwo3ZBx9w5W4KZBc6ijIboPNEGhEpNAaG0HqIJlL8ITdboTcMlEmiG349IDrG1T/h6nV
    rmS9G8HeQIzcPWAxTLFSLZxTjK6xopyyjxiRKWL2smk1Wk1++B6k+mxqtuBcgFiLJ7CKCDGk
    CA3AF/chHp/5Za2H4/xWl/WXYfwSeeynZ5+jAHprtFBXus67DSMKVOeyihkoJk2Ty5yrD41L
    9m7j5BMkdUTKzg27AQ5wIBEypHyHNM7XZX45nPrF4PzrS9WqK+9vSFyPETuE4DXeglBO6iW3
    dbCFwr4IiHK1dArDYSkRR0loHRxluBKjVFQTGFY9UoyjqT5YqyGZnM/GLzh2iU3AGKujjB5z
    otwMfmwQBwE4CWQ3REp30n0JURlORmaR97r0+bzMx9rkaIy+hh4VphRrAkRSUSedHAZRHYfx
    yqajz7UBIRmvgBl6HA46BTZeUFppCkBtOZLZy3XwsflehozBd4UX4fPrq5y6LDdAn5+PYHoq
    CaIrzugOfaPo9AUwMNL1qaqqDaxo6Rp7h4ouJe7NPKrWHCkgNn2fzJLeh9F7dJ6oZLyDudRX
    mQ3Ccmt4P6gqq1w+Yl/0CZSqS2Wbktg9SfLZs0EC8QGCqCoUuw2FJtmhutBhyGQUepNWi/lS
    ijnQNpDEkovU0cId0vv+13yUupwMz+fHg/+0Mz2xY9qmr2vFXlWurU9OvHjddDoHw/qEWCiR
    Bx72jBFKGEIldC1n2haGqjtqcKMylRI2SzYYetRFQ8nqTgNAV5TW6MkV2NzFx+tlleUy7+sP
    mU+q5Cbhd2EdkvNZeZxu8EEtXJvjYY1JKfjmQ1coKsBNg82bl/n9sO7P13V+k/Pbcdv33ye+
    lHeUShmEwUyoTFssun7iZ3kDNR9WK3g/7qZVfq7/GM+cl3qzxur2azq5nfDj/z9/AxHm4uc=
