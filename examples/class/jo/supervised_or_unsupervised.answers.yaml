the_difference: c
pick_unsupervised: [b, c]
pick_supervised: [a, b, e]
cocktail_party: c
four_kinds: [b, c, a, d]
reward_or_label: c
recommender: d
same_records: b
why_learn: [a, c, b]
clusters_have_names: false
labels_without_people: true
name_it: clustering
_variant:
  student: jo
  seal: 3a9b22335faf86899dde33873e3eee10
  record: |
    eJx1lN1u4zgMhd/F17mgRP3uqxSFQVEkEjRNCseZ7mAw776U00w33e6dTdnUx8ND/prWvcz9
    oCqLnFimv56+RnYT78+H8fDr926SJixA3ZMdZE9Jq3jK0+5pqsFlJi4sPgHYcQ/YOjZFotb8
    CPiKiCmpR5/snykS+lpIktSewvS8e3p+3k1vB36Zr6fL9U2WH4eL9EH13+Buer0e18ONy3Nz
    lrzlwZVilR4IhAYXZrbrNIaUAkQ79qWVlErCGEVw1MHNQEolBQ0jAaeOUrh6R9z7A9c3VP/H
    1KhbsQ501I7AObooumkVMPocsSG6IJsSzQN4jFSd1oHQtVF26rpPCUcXioshBk4xuJLjJl6i
    yvYce0W6Q/KZX1Y6HOc3Wtafg/FL5LGfjl2JgsFtV5Arnos6HIwJClvEN27IasdBkACKVPad
    0khkHcdsjshBdRMeAYMOoVO1Lz6Q9Hxd5pfDqV8Gzr/eTC1aeX8jgR5j6Oi920hqzSR2zyCJ
    QilGbRF7S4MkN1/ZVUGBsjkre4VQawxaUaoFtCpU6y+FVuJGMoErqavzwNXB0FzMdSDdVd+a
    jFtjJEgluFAAC2xGahg1IQKFEqdRzCLvtPT5vMxHanIcFX0NPSqccqSMwRSxgwrITBGhjLp8
    KNijAnabjFFXqcUZJjXMzrXhmtpqM8TQTeswDZXQxeZ6VWsN3xVehM+vr3LqstyAPl8fYXqu
    GSNU2JKH2BoEGM19mij2jhQg55DbaKZzXnuP4GxUyjCcdIMha4Vi7sMvoTjNPoTWqi2FO8yF
    XmUeCMut4f1gqqxy+RP7oo+tAoJctykpTCSVzGfb5IqzTSEmk7nwNqjEEmupQlKGA10ShmA+
    Bahp1KS9SaM6Il3/IL3vf85HoeU0eD5fHvxHnXtm4DRqN2NwCd2rGxzmb2+rLkDzgsMoIdSU
    k7OxUN6mtYA4cS5xSty2RTYpovbAKta6FLYRR63V215h50YW9UoelDiJLZrNXXy8XlZZLvOe
    fsh8MiU3Cb8L2345n62O0w0fU2nUrJdlLA9SzbXysPnThwabNy/z+2Hdn6/r/Cbnt+O2778/
    +JIekuXTFHzfRGaIjmyjfqYfUPNhHQnvj7tplb/XD+MN5+XezLO2gLva1oLi6/3/3/8AFT7k
    CA==
