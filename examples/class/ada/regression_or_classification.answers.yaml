what_decides: c
stock_and_accounts: d
pick_regression: [a, c, d]
pick_classification: [a, c]
pairs: [a, b, c]
coded_labels: a
two_classes_only: false
same_data: true
probability_output: c
recast: c
name_it: regression
many_features: false
_variant:
  student: ada
  seal: 65333889bdbff689cf19fa74164c7585
  record: |
    eJxtlNtuGzkMht9lrn2hA3XgvkoQGBQPjVHHDuwJ2qDouy81Xrd1ujeGhjLIj/9P8cfy7YXW
    vSgfRK/LP0+P37uFX84H1mX34+duKVVyoURS/SLQCJJJQZbd01JG4QhE3VJC8GsaibW3Ckka
    lBnQzHGUjkpJPOECEWWgZCHPgsvz7un5ebdc1zN/3dNJ9sR8fj+tG9T/RB/RhgJGMglhlqpW
    JInkMdEMIGkIoYAUIL/WboNqTZZjweyBLlAKcKXUakQPpFqIxSwmqRjuaG8HZ7jol4ter4fz
    aXJ9Du2W1/fjergxpdz7sFZo6uFnrwspp8k0pKYYQjXKXW0yITaiGLv1wTx7AGQEReNsferd
    sbQBqpiL4GyDOubAXAsqeNY/IflIzmMHpvVP0E/hB1jmVkzSrRYldgzC6ZPD5hZaqwxgrbuk
    ywgIplxQmNL0FkuhgUNrcim9waU2GWCI1DxQf7HR4XKbMaX1RS/7W8A5aOWXG4eVMLzRFqeR
    tUSZY9bz5NCUSK0ytTqg+7WhBS+tBL3HNn3jXqiUlsRyGLPsIp6qgDbGEuv0lgUARzZNLu0M
    qHdiNmIMmX0cJiifRWV/pKHHjffh+3HwYiBpTFRm2zxmHajNNl6tghmAocgmq7AObJZLyo3m
    /93v7u/JZRqhzUmsiMHfR1CRksddt/Xb+eadXvfn0/FjIv0Vc1vO56PS6cZFdUSwYTALWzLx
    sYppDt/9odGr7oVW2t7Xr49PaUIa0gcmmzfBB82seNrfad4u50HjcDysH/vz+/r2vm7j9nf0
    03utKUuzSNPHYBxqDhI22SJr6CMacuQQ5+Rr7wHQLSZfFbMdLhxaiN4SbcIyqKUcfdOYWb/L
    dlGm64bz3+kRITGKoOLmxKhWU4gxt4lQsaORaouUYQ5WIWILPaRIkWfFNLASKJn/0rYySqLi
    Oy9ogl7uCKep62FjuB/dTv2+3hB6lii9xDFXQAs9+4aNtf1W95VOH3vz1/J+uW3nx8Ans6q2
    HjMKTmTw5moFbnBP9/Nfkh69qQ==
