# Basics, for 103
# Type each answer after its colon, or run `grade quiz basics`.

# 1. Predicting next month's rent is ...
#      a) ranking
#      b) regression
#      c) classification
#      d) clustering
# One letter.
rent: b

# 2. From t = 56, take one step down t² with a rate of 0.1. What is t? (2
#    points)
# A number, to within 0.001.
step: 44.8

# 3. Clustering needs labels.
# True or false.
fact: false

# This records what you were asked. Leave it as it is, or the sheet cannot be
# graded.
_variant:
  student: '103'
  seal: 278af87e60d2cd2934e0c2f72fbd4e59
  record: |
    eJw9T8tuwzAM+xedfbAsWU72K0EOsithBbJk6ONU9N+ntcNOhERSpB5wsf0GH8sbE4zP4zwM
    0uOZoI3Wec65cRC5dzw1LtwhLWAm3gklBE5T0F4aV2qq7lU0FrPnManWIkoUHqjoNBtnlDy0
    wJqWdU1wvdn3b/wLE+z3L7ucR+RDtIIqED24TyjSMKYEau5OrReKHn9HXMfrh027bdcQ9ePY
    TPf3G5ZxQhbmGgw3OnlGG//25w+p2kfl
