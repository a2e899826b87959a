the_difference: c
pick_unsupervised: [a, d]
pick_supervised: [a, b, c, d, e]
cocktail_party: a
four_kinds: [d, c, a, b]
reward_or_label: d
recommender: d
same_records: d
why_learn: [b, c, a]
clusters_have_names: false
labels_without_people: true
name_it: clustering
_variant:
  student: chloe
  seal: 9b1455dadd648dadd43931d0555c83e7
  record: |
    eJx1ld1yGkkMhd9lrrlo9b/2VVyuKXW3FChjcA1DvKlU3n2lIcSL13vFtDSIr4+OxM9p3fM8
    DiK88Knz9NfT58hu6vvzwR5+/tpN3Lizo+FJE81zgxpilmn3NGGE0qnXzqNz0XSi4LESZ/aV
    ggaGxxBCzuKD+GGBGNoITQI59jw9756en3fT26G/zNfT5frGy/fDhYdR/Te4m16vx/Vw4/K9
    gRZvxbhCTzEIdB+My9dWc645pNg6Wrr04LOkmJFSswvmEbh29IB1e6P0puwVSQChPnB9QfV/
    TI2GXhaceLsqSWuQg9V/moY0KiAwvDA6TVdIMcWeUyRiQ0jNO+dDIqwMVjiG5EsKTRV0hTd5
    M2GvJaWRKd0h+7m/rHQ4zm+0rD+M8VPksZ/QoSYOEawiA0Qm0TYZY9d+hqL9LqnGrOnsaq8E
    XlWkGxJr41xl7E5I7I3gQpSYc8SC7Y4k5+syvxxO42I4/zqpWrT2/Y3EjZTiCN7Ddtmc0Y/u
    i5GU5rEDcmCmZj9cvLiImKJIiZtaTDklaSmY6TQgKA6ThiO3SkYy5dRCkqzyQfabgIlcrhFi
    9VTNsA5qHgLedeFghmXG4XgAelIxJrvMwu+0jPm8zEdqfLQbfQ49KpxLohKimk0TmAWiGgI3
    Z7oRIDUYKGmErmkfaxhJXBi+V3NmxQpKRS1gAwvoJzYlisO34e4KL9zPr698GrzcgD6OjzCj
    YAnJobNaKToKKW+z/DQBeBkjqThlNGNl/Wikukr1xdSgNEag6ErRblfrUgUpPsbWChS8w1zo
    lWdDWG4N/8anj/MjTsJSdAUwmvq5pW6dKZv7YqlEas2oQ+Cso4UIQwMhHLo+DB+IoZCqpyNh
    BXTaAIqMnn0rf9z3vv8xH5mWk7F8HB68R6OP0l3PtI2ibgMBV/zGETGXDKFL9MV61Ev0nnJ0
    TWJN9r5j0MnJPaMOw2Y1JZIR1UWjccrbNAdB9LpkStlWlHghr1PTs/bfb87qx+tl5eUy7+k7
    zydVcZPvq7DulvNZ73G64YdcGzV17daUyOK0U2xd/a3B5svL/H5Y9+frOr/x+e247fqvE5/K
    u1wQJcdtZVf1Q9PBDOmjvEHNh9UK3h9308p/r79NZ65TU4HJZ38g6juH4/79X/8A7ifivQ==
