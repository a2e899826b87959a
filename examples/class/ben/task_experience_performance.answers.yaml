samuel: c
mitchell: c
spam: [b, d, c]
checkers: [a, b, d]
name_the_task: c
name_the_experience: b
good_measures: [a, b, c, d]
not_learning: [a, b]
no_need_to_learn: a
beats_its_author: true
more_data_alone: false
work_out_p: 0.93
_variant:
  student: ben
  seal: e373ffe15bca41b8f997c193fe63bc6e
  record: |
    eJxdlFtuIzkMRfdS3/6QSFGP2UrQMCiR6hixXYEfmAGC7H1IG063jaCQEksWjy4v+bWc+XDV
    /fLP2+Nts4z3dTd02Xx9bxbKtcyqIZB96CWFgVJmXDZvy4RZYgcOqHFm+zzzEK5cRosJhgVq
    paoyGnOdUi0gWRuEmFhqjnP5tXn79WuzHHaX8a77G8TP+wuGcMLYBP0U4MQtogxwjBxwUtJY
    hYg9a0JgQggQk6WyQAm1CvcsIUCzAxejmo2oTILY+IFx/uTDTQf/b1RsJPfsiWNPWUE9O9Yo
    fcio5NlH5hLsvcfI3ZPJzIWw0dAh0/cXEdLI2lpFuKkYCsaa6mi1leLZF+HcGiCUplDE9uSk
    0DorSxJECzSSCTAtHZbRF+c1ncaHns7O/PP+xD2KQmiFYvFLN83Y8qDu3IW7JhkBCkD0BDU1
    DTNHxQbDuWuGyHOqztw4WECBKlKaHKhge+EGA3/izimHJ24IrDfuIx90e3m3h88fDt93J7kv
    nosO3DK3IJW9qgMREwa6yY6jk/aOQRDUiz7NYhVDiJgSO4nW3Km3TlLaaO4aChBS7OZYZXoU
    /QdG//vU006PltyQTmtfL3/HXuzIVUyt6lougWJFS1rQySCjEqIVP48yXRJIqXXzY+4pOWoI
    uQhHAdMmgDuqBJmj4TBXCDzIfq+rbA/K5+tJbzV+Dlihr/vL7s4zZ9JEuSR3YEUekUTdfW9L
    7DRyDYGRrFtvhc5YSmrWnCG6MC1a+jJ1DsrD+3gAcA9DM3Wi+KOUCbJXPh13x9+O87R+oqFI
    M0NW9DpEiH20Nn0gmO0AOk0szR5voIVLK1GlyuCc3IfWZy3XnNrs5htXRzikaR1n/d/dmLOO
    kEaNqYHk/Adve1Q1H613qjviS+zVX2x0ROSXZiUbFzLSdE4h853WUHKxHa7aLFAYbXxN89Ot
    nWzCWNVjtqbxAyimLPYbu/hsP1XsypfzdmcPXy/v6+nm99eYbVtXIzzeuUpSm3Z2aZ8EcWBk
    UVTnegzM9aRb4Qtveb8eb4Z9Db0cKSHZ36zZv2gZNrNC1/7nyH/X08d2vV62n37aXytT9nqw
    LrA7fy2X9cI2phcI3tuH3fmsYsvoq75fbQT5Mi3f3n89cqsSXSxkmJzNY/TI+P0/Fx/Vhg==
