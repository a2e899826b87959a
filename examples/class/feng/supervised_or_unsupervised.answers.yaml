the_difference: a
pick_unsupervised: [b, c]
pick_supervised: [a, b, d]
cocktail_party: a
four_kinds: [c, a, d, b]
reward_or_label: c
recommender: a
same_records: d
why_learn: [a, b, c]
clusters_have_names: false
labels_without_people: true
name_it: clustering
_variant:
  student: feng
  seal: 257a967a6058f800ae66c30fd4814484
  record: |
    eJx1lN1uGzkMhd9lrn0hifrdVwmCAUWRayOOHYzHTYui777kuG7W2ezdiMJQHw8P+XNa9zyP
    gwgvfCKe/nr6HNlNtD8f7OPnr93EnYkdjoB6IQUhZkGhafc0jdAAIGcJ0UPV6xGhD+gCmIiL
    BhJCaBU5s0ug/0wt+kJIlbgR5+l59/T8vJveDvQyX0+X6xsv3w4XHkb13+Buer0e18ONK1D3
    +nwvxoUjdoZeczYuygO4UgtefLJ6QrWrmiEBtKCBQl3JakMZKTYNQCEIWVLMDQI8cH1B9X9M
    HYfK4Z1sbyADEaVajSn14FyAhM3n0vU6QgolQQfw3pt41aeYImUFouY38TI2qiUl7rjJKx2L
    1jS0nlTukHSmlxUPx/kNl/WHMX6KPPbTk6+JIfqbMAVz8+xk002bA0X7XcZwVlp2lSr60AlG
    MoIMDqLEnGMJaLpFBnSuajeFYr0jyfm6zC+H07gYzr9OqhautL+RuJFSHBCCFVtzJcwyOBlJ
    6aGRbwxccNjDiTGnJF0FK9nIpYlrqgxGxc8mdxAXW0tRUmrOSKacOiTJAA7TsHqcr3mID84q
    tSzMbTgevoUeJNo7CV2u0ccakuuTFbPwOy5jPi/zETsfraLPoUeFc0lYIKqVLGGA2qnE4qyu
    EKsqKQ5G77Q1vVWvVNg1zEYErbeuRFEHDm2E3ACfuh9NEhV3V3hhOr++8mnwcgP6OD7CjNIK
    JNeceW6kTJBKoW1MYvVSQoy9IybFm7wPMkZyPucEZmGTDTC6UmotNr48lA61FUKa5g5zwVee
    DWG5NfxvPn2cH3FSK0WXBDcrzXdymsjd3FcQG3Qv2FjEOpo8stf+N6lQbcpjqYhq3ui6R+un
    Tpv3RQblKOXP1L7vf8xHxuVkLB+HB+/hoFHIUba8VSRGJs22TUGJIWDWRwZGa0l17Nn7TLnx
    tm1ibLlkDyQ2SZvVJAgGJ6jjKxpSfwLIiCQ8dH4soF6U1oLuJU6lbc6i4/Wy8nKZ9/iN55Oq
    uMn3VVh3y/msdZxu+JBrx+4UYFPB9+hDicr29FuDzZeX+f2w7s/XdX7j89tx2/VfX3xK73Jp
    TXIMJrK4mrTtaEvqnt6g5sNqCe+fu2nl7+tv05nryuh+W/mqcoi6Uv78/+sfAqLizA==
