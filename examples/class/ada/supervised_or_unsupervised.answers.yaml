the_difference: b
pick_unsupervised: [b, c]
pick_supervised: [b, c, d]
cocktail_party: b
four_kinds: [d, a, c, b]
reward_or_label: d
recommender: c
same_records: a
why_learn: [c, b, a]
clusters_have_names: false
labels_without_people: true
name_it: clustering
_variant:
  student: ada
  seal: 1062fb7b83105a1fd2bb0ee3010f24a8
  record: |
    eJx1ld1u2zgQhd9F174gOeSQ3FcJAoGcH9iIYwey3GxR9N13KNdNnWbvpKFMfnPOGfrHtO5l
    5oOqLHIimf55+lzZTbQ/H8bDj5+7SbqQuMah2UJhDERcSpp2TxNH6AxdoblO3pY5VABA1BCo
    jY1Sg1BLExRGz1ao0WdqVEiiRpmed0/Pz7vp7UAv8/V0ub7J8u1wER5Ufxd30+v1uB5uXIG6
    t9N6HlwupdCDT1IGF2SCgJoiaoNuy5m6gZTalLQN0FB6QSwIKVbV0TEySKEavGCoD1xfUP0f
    U29s3XunweqxiQ++VwmDqfgUUyRM0fs4pImQQk7QAZoPm1Y9OBcgteo0hk08bJVKTikrDkjW
    3rJXzyE69HdIOtPL2g7H+a0t6/fB+Kny6KcnX5JA9OPMkHKX7GrIgxHBgdmCGDXfVDG3wL6g
    XOtmMLpCxXg7dfXjiyhmvitSqXNLdyQ9X5f55XDiy8D5483UaivtbySOU4oMIYydvUYLkYuM
    gyT3YAdWATEVrTJpVVdTkhbBRTfEkYYpaU9gC6OQg7pYa4qaWi+DZBKp7IR9DaXVMmLiC7L6
    4MhVhLFLag5L9LHk2rcGU4ekCOAKmnGjmUXe28LzeZmPrctxdPS59Kgw5tQyxIh1HEk+qFRU
    t6WgFm8QrYNyGn05Bp+6Z0uhr+P7EAtwUgfsAporE9ReuzURWSD/TuYidH59lRPLcgP6eH2E
    4VwzJJNozAFgtolpHDe7vZExJ+ct8WWkoSVmaNHlIcaIdixec4ix92qUVhA2mGbKmx9a7jCX
    9irzQFhuhvPBVFnl8rv2SR9rrLlctylhG0qhHj1tvtvdIKmWKr3C0AdshiCIqeJCGhZ6FEuJ
    pdC1inEkg7t0s9cq5PCO9L7/Ph+lLafB8/HykL/GxJkc4bhBOhIFipy2GyTGihk9kIJrg6M4
    8eI9Ema7JUZDOYbQ0EKLPYQtbgrmaiQV1lhuEw1aa7B7BZlGRjVoC04bYWGuW7roeL2sslzm
    ffsm88mU3CT8qmyQ57P1cbrhA5beuiMdstgQ2rWgicylp18abNm8zO+HdX++rvObnN+O233/
    9cKn7R3a0CvGMIKg4lPzpAQf2w+o+bCODe+Pu2mVf9dfwRvJy9yHsZYs+98AbVLvv//5Hx9T
    5I4=
