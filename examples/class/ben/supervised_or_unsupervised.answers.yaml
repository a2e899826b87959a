the_difference: b
pick_unsupervised: [a, d]
pick_supervised: [b, c, d]
cocktail_party: a
four_kinds: [b, d, c, a]
reward_or_label: d
recommender: a
same_records: a
why_learn: [b, a, c]
clusters_have_names: false
labels_without_people: false
name_it: clustering
_variant:
  student: ben
  seal: 0d02ad9632c47b5e2fd022fd5cc4fb23
  record: |
    eJx1lN1uGzkMhd9lrn0hifrdVwmCAUVSsBHHDsbjpkXRdy85rpt1Nntli9JQHw8P9XNa9zLz
    YQxZ5EQy/fP0ObKbaH8+2J+fv3aTdCFxyAF1I5bKsSJ5XTxNLfpCSJXEh1x0m0MDgJxHiCmw
    BhJCaBUlC5eU7USEztAHaA6W6Xn39Py8m94O9DJfT5frmyzfDhdho/pvcDe9Xo/r4cYVqHu9
    rRfjqqO00bxzwbgKdb23Nhxu1GT1ZAap1IJPTfTIBIUg5JFiLr4PDYTaa841Q9IT9MD1BdX/
    MXVkrd67YXfQYMIhLN6YeHQsfnjV0VlEpcnYqJaUBvRugR6UHxK2DmgJIqRQEnSAmKOzKn2K
    KVJOsY+Ed0g608uKh+P8hsv6wxg/RR776cnXJBC9NToMQiGorRhjFEDnqihWSIZE2mAoaoCC
    2mcNZHAQR8w5hrbpll2lij50opLhjjTO12V+OZz4Yjj/WqlauNL+RuI4pcgQgsnRU2EF6Q22
    DvbQyDcBJUIDLWG42FqK2tBhVkuCWaXrCbzb5BttuJY0HGOAzVmTSGMn7FvQTm+0qUMaGcBR
    HZY2JXS5Rh+r06804HzNPHxw1FCdYsUs8o4Lz+dlPmKXo1X0OfSocC4JC8SYmyncA6ui2mer
    q7bq9QrUDqdgPQ6xAqfhgHNmc5Nj8Kl7bkP1tImB1lvXIiKTHrsrvAidX1/lxLLcgD6WjzBc
    WoHkmjONJHlLzVG2dlc/Soixd59d1G3vw2BOzuecqskjrHejCj26AwtgYgaMrpSM0O8wF3yV
    2RCWW8P5oKqscvkb+6SPPhbodGC3ScyJRMoQd5tcJEmtNqkjmi0Gd+nY1GQ8shH4LOSirp13
    YkYAfXwgiAqZA+Y70vv+x3wUXE7G87F48B8ycSFH2V6Q0JxLajLc/EclBs0WXacA5osYWy7Z
    Aw2dUAOrOsXifSadhbhdO40wMLiBpN/hBg8wOJK+AbkxbSMOo7WgT5FeUDd30fF6WWW5zHv8
    JvNJldwk/CqsQ3I+ax2nGz7k2rE7GtXmI4YsPg+2B/CPBps3L/P7Yd2fr+v8Jue34/bef73x
    Kb3LpbWhg26uDEH0vWL9+UhvUPNhtYT3v7tple/rH+OZ8wp3b4UHDAm0i9nfv//1G+og4+U=
