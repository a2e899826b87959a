samuel: c
mitchell: b
spam: [c, b, a]
checkers: [c, b, a]
name_the_task: b
name_the_experience: c
good_measures: [b, d]
not_learning: [c, d]
no_need_to_learn: a
beats_its_author: true
more_data_alone: false
work_out_p: 0.968
_variant:
  student: chloe
  seal: 64ca11c8506f5ce3c25fd4e8f45b12d4
  record: |
    eJxdlNtqazkMht9lXffCsi0f5lVKCbIl7YY2WSUHZqDsdx9phbRNCYv4hPT5/yV/Lmc6XOV9
    +ef5Pnpa5uu6n7I8ff59WrC0qk1CQNvQAYUh51CWp+eFi/QYIBPXFItvR60wIoWUkYcttIZN
    eHaizAh+okymRnV2nJyXl6fnl5en5bC/zFd53yC+xr8wmHKCzql5lKw8+hi9OUYJSTELNObQ
    PGsNrTGNwiGN4edzioQphgjQwEGNSjtiVRxB9I5x/qDDpoP/GxUZyS17Jhi5SBSPRrPFESZx
    8Owj1AQtt9m1uywLa6mY7H4CwH7nyowCJL0HVV+YhWqYDYfh9C370pE1RrWdHgZ7FCq9xxRr
    pySWaClZYh8kxIkSLM5rOs03OZ2d+Wv8wD2rxNArQt20T2KG1D6cWyK2hFkpoKVwr3KXoAUk
    DVK/SKUhmWeI1a7Y/USJQKoiipBh4/7GNG56wIQSXK3vmyWGG/eRDrK7vNpH5zeHH9fzbfzo
    OcOYPcScnCZpcP1ri5vnTZOAakMxed1ittJoOqG0XB0WguWrdaZAnXyBmxliXFasQfnu+ReL
    /Pchp70cLbkRndaxXn6u/apGamximYUuS2Jk0OQF/rykGlhnTxPQhLPtEEplAjZZeo0uUcy5
    DytHK4PiEkUzBlOarJww3Mn+rCvvDkLn60k2ix8XzOfr+2V/41HNkrHUnG+lgwQNdfN5xkhW
    rVLMB/Ue7mCAVUVnY2yb8SXVmntrNXQPAANnaSFQKtNa7K6UCfIudDruj38c52H+QIOAWmKR
    VLdmNPljhrL1qrYZ8myQO1gPuq1MIeuYnOzqrk6NcaCm2rWO6N1CtVcQbjxTah7RGrGXVnLX
    OAp94+2OIry7rDeqG+KvtUcXIxFEQESvrwlQURHD1tVoD1vMVKEIwXSRtMZqrdhjGdHLyVqg
    MEuze7ahLjv2YPNQS28l3bGG0OW829tH18vretrK/feaHVtXIzzeuGoWe+xMFi9sitazWpSM
    4vn+Xq4n2TFdaEfv63Er2N9Lv0JyyPbTVnwHqyREDv1HyH/X09tuvV52Hx7tx8yUvR6sC+zs
    53JZL2Sv9BLRK/uwP5+Fber6jffVHiCfxcUSyqRmZSjkJZdHnMlato57wr//Axo11RU=
