# Basics, for ada
# Type each answer after its colon, or run `grade quiz basics`.

# 1. Predicting next month's rent is ...
#      a) clustering
#      b) regression
#      c) classification
#      d) ranking
# One letter.
rent: b

# 2. From t = 83, take one step down t² with a rate of 0.1. What is t? (2
#    points)
# A number, to within 0.001.
step: 66.4

# 3. Clustering needs labels.
# True or false.
fact: false

# This records what you were asked. Leave it as it is, or the sheet cannot be
# graded.
_variant:
  student: ada
  seal: 4342affc41e781331b6a709d112d4d50
  record: |
    eJw1T0luwzAM/AvPOpARtbhfMXygKAoN4NpFkp6C/L10ltMAM5yFd7jYdoOv+YUB9Hs/q0G4
    PwIULY0nxMIuxIRoeCqcIcyQaMTJGCn3Js3l4UqKRWSUrNGJaaBWkXTKlupBmOXRIuXSOrcM
    S5iXJcD1Zr9H/RMDbH8/djmr94OvAjf6DmTDQQVjP3J7JUraGX3HO2SIPn9Ypdl69aO276vJ
    9nrDkCpxZk6uIHl9ZdHxsT/+ATlMR38=
