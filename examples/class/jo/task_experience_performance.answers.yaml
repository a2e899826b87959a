samuel: c
mitchell: c
spam: [d, c, b]
checkers: [a, b, d]
name_the_task: d
name_the_experience: d
good_measures: [a, c]
not_learning: [b, e]
no_need_to_learn: a
beats_its_author: true
more_data_alone: false
work_out_p: 0.82
_variant:
  student: jo
  seal: 99afb7f1455c390a1a969a7bed005571
  record: |
    eJxdlN1uYysMhd9lX+fCGDBwXqWqIoPNNGqTXeVH50jVvPuxd6fpNIqigCH4Y3nhj+XCx5u+
    Lf88fY12y3hZD0OX3cfv3ZKpllkVINtCsPEQoZGW3dMipA0hJLaIsC1PGsKVy2gUESxQa64q
    ozGTjOg7cJbQkSEiZ16ed0/Pz7vleLiOF33bIO7jBwzhFEOTWG0hZhIoqZM4BkGcOWmokjr6
    suWcLecyM6bpgQK1Ctt2GFKDBZKnN0QMiFC/MC7vfNx08F+jYiP5zJ449ESK6qeBUAk4RbJn
    H8QFRs095Blco2ILGlhbKxm7BTqUGGqqo9UJropMKjm2PLSXsYmwCFNrGLE0JkTbQ0mxdVYW
    TWxqLy3LRJyWTkDb4rym03jV88WZ7+Mf3KMognGE4qolaowTYnDumprCpKCx9u6aFO6aZACW
    0rPXqhIGnlN1SmjTAoq5xpwmQ6kaNu5vTCLxU74vMhL95E44aOM+8VH31xf78uXV4fvhLJ+T
    n0VHbsQNpLq5IETA3lLaio4ZEFLoHdsczW83etbeI0g3H7jVuM4awf4Wofr9tVLPvXWzEs+7
    9+4w+t+7ng96suSGdF77ev079mBHrmLyWdm9wKhz5Gnnb2QUNcc4ZHKE4WQFxBjjMK3VdQSg
    IhwEzRBpKzam1Lr5kUIZdzv+WlfZH5Uvt7NuNf4ZsELf3q6HT545k6ZMJbnkKGZ1Nu02pVqw
    9GUaomL3ug5E7jCU7GlP3x96HlQBOGpHV6omiqWkVmsUvPOcTJA35fPpcPrlOD/mP2iyvQVC
    0uiHldE5NHMIOI29okaVUpsyqteNSytBpVp/AHIxojCk2YdEf2ZeyDogjRpSs/fshSiIPc9Y
    2gwzjG+8/UnVfLR+Un0iPsQe/cUBQ86ZvGuosKlGXbfels13WqFQ1uScdRYsppB1PCAva7YR
    Ji6BAqBj5ZBI7D9ItbJ+YXXl62V/sC/fri/refP7Y8y2rasRnj65SlLrdqaCeDXt/iXKVG83
    Xw1zPete+Mp7fltPm2EfQw9HCiT7zEq+0kDDqKlsV/1z5L/r+XW/3q77dz/tr5kpezvaK7A7
    fyzX9crWppewNbLj4XJR8an7qr+t1oJ8mhfLGEzKaf3HuZecrONbcnt3fzL+/h8Z79ic
