samuel: a
mitchell: c
spam: [d, a, b]
checkers: [c, d, b]
name_the_task: a
name_the_experience: a
good_measures: [a, b]
not_learning: [c, e]
no_need_to_learn: a
beats_its_author: false
more_data_alone: false
work_out_p: 0.952
_variant:
  student: ivan
  seal: 8fde6ab18b7a011b0ed2ab139bdd68a3
  record: |
    eJxdlFFu6zgMRffi73xQlEhJs5WiCCiJeg2axkWSYgYo3t6HdJG2CQIjJi2bR5eX+lwu8vah
    x+Wfp9vdbukv66Hrsvv8u1uIS55FAcgeYJ3YECjysntaSqGio1eR3mu2x4O1IoQkgzgOS0zu
    Q4rkXmOk6AmcOTQUiEFpLs+7p+fn3fJ2uPYXPW4Q3/cPGENSDHXEYg+admiYCgbHSBGFIgKG
    VKMtXxjipKShjMppWiJDKUMaD6h52DuLcc9KlCdlnumGcXmXt00H/zcqMZKv6klCS6yoXj3F
    HEGHzObVx+RMsVJXygUdDnIMJZVeVUB8GywZeqEWeiquSh6DNIjWqrNHr75UGhNx2lLuzdcM
    4VoxYq41T9eWk2JtojKAQl6c13Tqr3q+OPP3/R13z4q2Z39ht0DH2bBND6x5jEHmVBNiij9W
    pBIpTYOu1BxTmqbRAbMxdUuUVBUmB42lAW/cP5jF9L7DTCmYS37tLJhIG/dJ3nR/fbFLLq8O
    3w7n8RXcNx2lslQYZZMRmVrB0qbjIwFCCq1hFdjwCzdqtdGgGd2rU8osESDEBt29F3sjbS2C
    W7bcmv4No/+96/mgJytuSOe1rdffuQc7ShmmRdmE4mjeGHHoJixjSrWZH7nF6e8BcB4SBlYk
    rA6SYUwbiR5qy25H5KgUYx9TbBM3sj/rOvZvKpePs249vk9Yoz+O18MXz5xJE3FOyfISuhYK
    0DaDhkadC4BEGtWr1WDl8zTv9bC1qCSOOadq85zztlNEMdGUqWTEb6VMkKPK+XQ4/XGcu/iO
    hgJNRtbojclxotqMxq1vcQik2boNcmWnmaVD6sVnl/tGn2sOOsowuuy2M3ErF051xlwdz5ga
    eWCjx/SDtz+pmo/WL6ovxIfco78kYCCiTYXQOcHgObaxJvOdFsgMbbidKCQeljEXdvGukx11
    mCQHBoieKDNjlmhHoFobb1hN5XrZH+ySj+vLet78/pizZetqhKcvrpzUTjvTaWyHnSkEkdSs
    83Q7MNez7odcZS/H9bQZ9jH18MkByX6z8ObI3sx6bEP588l/1/Prfv247t/9a78iU/bjzabA
    WvG5XNer2DHt4+ctP1wuOiwMHrXjakeQh7i4uDYIYJaf3sNoh4tJmjveKv79Hzip1gY=
