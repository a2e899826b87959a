the_difference: d
pick_unsupervised: [b, c]
pick_supervised: [b, c, d]
cocktail_party: a
four_kinds: [a, c, b, d]
reward_or_label: c
recommender: a
same_records: a
why_learn: [c, a, b]
clusters_have_names: false
labels_without_people: true
name_it: clustering
_variant:
  student: dev
  seal: 82f6e1856b7d09ac29cbbe7b2cdff9c7
  record: |
    eJx1lNty2zgMht9F174gCR73VTIZDYjD2BPH9shys51O331BOWkbN3snAhL04ccP/pjWvcx8
    UJVFTiTTP0+Pkd1E+/NhPPz4uZukC4lDDmgJEeXKpC1Ou6eJI3SGroAK2Vm6RV8IqZJEDMUC
    CSG0ipKlNhgFODQAyFlDokLT8+7p+Xk3XQ70Mt9O19tFlm+Hq/Cg+ju4m15vx/Vw5wrUvdXq
    ZZRt2KD6lAb000SZQSq14AWLWjrUXnOuGVLLki1QqBtZbai95GQBKAQha4o5Bh8+cX1B9X9M
    Hdl6806DxTWXYMLl7gaT0cUUKafoagubNBkb1ZISNjd6SD04F8COPaUhXoQUSoIOUFr3Qzzt
    WLx6Dh3Ef0DSmV5WPBznCy7r98H4EPk8T0++JoHox6ClkTTfE+fBmMFB1JhzJM0jHQXQuWpv
    EcsYcHaVKvrQbcYxjso2cShmkaLE6QNJz7dlfjmc+Dpw/jiZWrjS/k7iOKXIEMLoLUkINh9r
    fZCUHhr5JiCgjrc05pS0JxAHI6BNXUsWjmP0Y6RBXWwtRWUTdpBMztfM6oMjDG3DTx2SZgDL
    8FY2ocs1+lgl0N3gjZ2wb8HEdtNoZpE3XHg+L/MRuxxHR4+hzwrnkrBAjLlZonY1iSI6P/py
    DD51z0214iAKsQIntZ58gGELaL11A4isFYZ3a6vecLFD8ea3d4UXofPrq5xYljvQ7+NnGC6t
    QHLN9ZGonRBi6htMrF5LiLF3Zjd+JWz/RhNao8ltAUzMgNGVApaxgPdBmZPzudqbHzBXfJV5
    ICz3gfPBVFnl+iv2oE/IBV1p25b4LOBtI2TbXLO1ySCmSgfXtkVFktRqE19rvb9PLpoLHXi3
    rRl36djukV83ytv++3wUXE6D5/fhk/+QiQs5ytsNwtH2osc7R4wtl+yBtGQc90N14sX7TNkF
    GhxUYgiYo+sGVza7KYCyrY7YJedgoAXF4BTtD4B1W3HQZr1Wglrv7qLj7brKcp33+E3mkym5
    SfhV2O6X89n6ON3xIdeO3ZGOyqqGht7VcTG/a7B58zq/Hdb9+bbOFzlfjtt9/3XiobzLpTW1
    65A3IxAB+DwOH+UH1HxYR8GPx920yr/ru/GG8wp3m4mNsVQ2G4/FfP/+539xbuN7
