the_difference: a
pick_unsupervised: [a, c]
pick_supervised: [a, c, e]
cocktail_party: a
four_kinds: [b, d, a, c]
reward_or_label: a
recommender: b
same_records: b
why_learn: [b, c, a]
clusters_have_names: false
labels_without_people: true
name_it: clustering
_variant:
  student: elif
  seal: 91a1470967d9e49c0be0b1f5ac954b6b
  record: |
    eJx1lN1u20gMhd9F177gDOd3XyUIBM6QAxtx7ECWmxZF331JuU7rbPZGkCiJ8/HwkD+ndS8z
    H8aQRU5dpn+ePkd2U9+fD3bz89dukiZdgNiTvqi5ZnR9SJx2TxP7iogpDS8E3l4Hlzv10mVw
    rhqIhL4WkiQjUdEAB2yMbSAJljA9756en3fT26G/zNfT5fomy7fDRdio/hvcTa/X43q4cfne
    nB7fsnFFIGlI4Ipx+dJKSiVhDMho9SRGKb16N9hbgbk3JSuVRurJaQBzR59GDKkRjQeuL6j+
    j6kRqxwOhonRfWidvGNnTJES1V5yjMjNkIuLIYaeYijOWZ6A0eeIDbFLMCYejbIbTpFhGHVs
    HsBjpKpp4x2yn/vLSofj/EbL+sMYP0Ue++m6K1EwOMvYMhKWWnnrZ9f2YdZ+Z4oxG5KoplCk
    9pG3WhMChhFSCgOHNThB6YWcbz1jzXekcb4u88vhxBfD+etJ1aK1728kwDEGRu+t2NASNU2U
    N7Vy87W7Kii+bqCjDqgxCgXJG5rephhHi5h9M7mzHxBqjWEQdzSSKcWGcSREkOiGfiNSGYRd
    9UmtqwE1TOLhPHQfrU9TjASpBBcKMGgWLWaRd1p4Pi/zkZocraLPoUeFU46UMYRkAnHWBkNk
    2BQutTg9k5oWlm0efCjIcQAylxyMiNHF5riOytvEYG21KXNgc8dd4UX6+fVVTizLDejP4yMM
    28RGqNCsOodAEKIEg6HIjBQg5+qjyaNOHNmH0Frq1b4X1rNJhR6YxORxzg/mCC61Ej5gLvQq
    syEst4bzQVVZ5fIR+6SPT5kg121KoGlKVwMMQ3JJOgS1FMCt77ZOJNZShQqbPijOoxfVzacO
    5gxu0qhu/8SPoXjf/5iPQsvJeP48PPhPfcK5Q082jqhpM+k1GUcINeXksI8etw1SQJw4p9ui
    ENv3PQfvKQVow6W02U3dNmr1umi6H8nQEAcH3ZZcG5gZhh/kYVDX7YRlc1c/Xi+rLJd5T99k
    PqmSm4RfhXVcz2et43TDx1QaNejDXFK7LjtBV7RtT7812Lx5md8P6/58Xec3Ob8dt33/9YtP
    6SHlWkcK3uZe7Qk6nOz+Sm9Q82G1hPfb3bTK9/W38cx5mZvr2/iS4xYahPv/v/4Ftn/iQw==
