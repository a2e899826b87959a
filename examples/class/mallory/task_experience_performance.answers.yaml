samuel: c
mitchell: a
spam: [b, c, a]
checkers: [d, b, c]
name_the_task: c
name_the_experience: b
good_measures: [a, b]
not_learning: [a, b, c, d, e]
no_need_to_learn: d
beats_its_author: false
more_data_alone: false
work_out_p: 0.9
_variant:
  student: mallory
  seal: 23b8c69bfe84d276d80fb4483ec45395
  record: |
    eJxdlMtuIzkMRf+l1l5Q1INi/0rQMCiJ6hiJXYHtYGYQ9L8PWe4kbS8Ml548urzkx3KR47u+
    Lj+ePr92S39eD12X3cfv3ZJLpVkVINtCTYioec667J6WiZNCQ4GoqQVbnqUPqUKdU83i+2uu
    OjqLcGs+MYoyQkgyonJbfu6efv7cLcfDtT/r6wbx9f2AMSTFwCNa5AWZW5lNc3OMAnHmpKGO
    wGXacoooOSJgqBg8qkFMzplmppr8AoJah7QyIA3j+oNxeZPjpoP/G5UYyS16ktBSUVQ/3HND
    KKn16NFpjKxBlHnUWmy5AcVgYTrPDupvnoVy5NxNuEZ+QRGCXnMLAVLx6EtJitxEZaCB+SEp
    zBiROFdybTmPiTjtrFHD4rymU3/R88WZv77vuDspAlMOHrbigEwgiZ27FtNmTtXZGaJrIk3T
    6IDUy6ayYq4xpynQTfgt+6wwS9DIaaaN+5sqhYm25/shEML9Q3QE3LhPctT99dl+cnlx+HY4
    j9vgPukoXIRhVL9IawvaTdLh+LG3rK1FGN0S696TOmsECJHyjNv+0nLjlkea6jswA0IKrWEC
    M/CfpH/B6L9vej7oyYI7kpia//09eY82QClOs72nnDE1E3rIpiz0BJSZTKlGHljMuOZYZFS2
    1NnhblNWJtiLUvcLGs9RQxchFf1E+7WuY39UubyfdUvy/YRl+v31erjxzJk05UIpuQX7nCZ6
    SuQ8oeVeKoBEi+rv4ABj0rTMmw66JbZEosS1WqLZX4ooDbqWLAXCl1Trdf+qcj4dTr8c5258
    R5NDngWLRtqqrzWKMituiRsCabZulTyyx7K64lJL4qkF3GZCTEFHNZWoeCZn7ZB6DYl7vVkV
    sVmSiafMEb/x9idVM9J6o7ohPsw9GkwChpzzVrjKlQeyS2L1MQlJrEtZL0kuUg6pjKEVizWw
    ratYJ8MkFEqfW3e094BtACqNGnxiNZXrZX+wn7xfn9fz5q7HOdu2rkZ4unFRUmt3ppPrESSY
    byihOeXps2OuZ90PucpeXtfT5tjHqYcrrdWB+75sLQlpBKtjL9nPK/9Zzy/79f26f/Pb/hqZ
    su9HqwIL/7Fc16tYn17CZuTj4XKxevyxeL9or6u1IB/h4m+og5OZMvnGaU0FpUbWz4C//wca
    Odgf
