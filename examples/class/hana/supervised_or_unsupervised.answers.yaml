the_difference: b
pick_unsupervised: [b, d]
pick_supervised: [a, b, e]
cocktail_party: c
four_kinds: [d, b, a, c]
reward_or_label: d
recommender: c
same_records: b
why_learn: [c, b, a]
clusters_have_names: false
labels_without_people: true
name_it: clustering
_variant:
  student: hana
  seal: 3a5d9e915a338a36db4dc6b3156c5784
  record: |
    eJx1lN1y2zgMhd9F174gCBIk91UyGQ1IgmtPHDsjy007nb77AnLdrLPZOxHiz4eDA/yc1r3M
    /TCGLHJqMv319Dmym9r+fLCPn792k1Rp4rh7th/DdR+cc2XaPU09YO1YBzIl0MjUfUFEouEx
    JbuoBEiNW24iBEMDkdGXzEIyfMrT8+7p+Xk3vR3ay3w9Xa5vsnw7XKQb1X+Du+n1elwPNy7f
    KuhrNRlXcODGiJyicTXqKLkVD5GGHfO5ZqJMGH0A3TJhauhpxEC9sO1IrSpZLjzIYXjg+oLq
    /5gqd81eUbzGqbpRQvCDjClW75zHyCXn7Vhk4tJyijFWV028UTnBAFU6op6ZMsQQQ6ONEi1L
    5U8RKyLoxjtkO7eXlQ/H+Y2X9Ycxfoo81hMa5CgYwOpD0ec0ao1ojORyywy+NmjOGAlVjBGI
    VDVodpHWE5M6IrGIJRkE2bkspQ0K7o40ztdlfjmc+sVw/rVStXht+xuJ6zGGjt6DFQBjhADF
    ZyNJ1ZcGRVBKDdl+++FCKTEMlmKBKEwxDiUvhIY2ynAlajhAp41Es6sYByG6ys7SFSndSddX
    BjbzgYNMfYB3TZM0iWNkRzlAyL5SmiyZRd556fN5mY9c5WgZfQ49KkxJjYghkLVEztkF9L13
    yyuXDPomV3SJrMauI8QKXeFlK7oPGXscDntJWy9iqaUqsyqF448zF2nn11c5dVluQB/LR5ie
    ikrrys1ikoNrJLRZEsCP3qMDiqkmk6frU6y6jjScFSVkGMmHUCupLBrg2DtycCn1FOod5sKv
    MhvCciv433L6WD/ixJKSTg0p9h5U7YFOIJv7tHUA0uiNHEWTLgILJFZtqIPtT8wFKwwujnww
    vpSZ1c06kaDAHed9/2M+Ci8nY/lYPHiPe+upqRZ8q5E2hMORtho5AQGgRqnUTYVQKBFgG5WC
    PdtS8J7V71Xbd+vDaWhxemhDeg9ih4Yf7N3gRrmXrd8rjlK8zqXREDdnteP1sspymff8TeaT
    qrjJ91VYZ8v5rHmcbvhIuXJ1bVgrlBJcTzoKdcA+/dZg8+Vlfj+s+/N1nd/k/HbcZv3XPz5d
    7zR1VT14AxdTikvP7eN6g5oPq114/9xNq3xff5vOXJd63WaGFs1jcVj/nP/1D/ml3vU=
