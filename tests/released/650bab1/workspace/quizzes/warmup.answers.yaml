# Warm-up, for ada
# Type each answer after its colon, or run `grade quiz warmup`.

# 1. Which of these need labels?
#      a) regression
#      b) classification
#      c) whitening
#      d) clustering
# All the letters that apply, with commas between. A wrong one cancels a right
# one.
supervised: 

# 2. Match each symbol with what it counts.
#      1. n
#      2. k
#      3. m
#      a) examples
#      b) features
#      c) clusters
# 3 letters, one for each item in order, with commas between.
names: 

# 3. Name the function of logistic regression.
# A word or short phrase.
curve: 

# This records what you were asked. Leave it as it is, or the sheet cannot be
# graded.
_variant:
  student: ada
  seal: 67c4a33f2aee9e0ef9e65991e4879bcd
  record: |
    eJxNkEFuAyEMRe/CmgVgbHCvMsrCGKNGaqoqmUSRoty90Nl0Zz7Sf89+udv9x66P8826+9j+
    v7y73L/2s/Ovt3dAIVIIHerMcXCm0aoV5zc3UskIRWRE4TS/eQStIpgogekMOuU2RBIpJsir
    IA5gy7My90ru5LfTybtvudhtSRzD5Muunwc/WgAMIIAzr8acMajK4ityaKCcsjCP1d6q1IbU
    xSqGGVgrFntBkBRHWTgXW6QW+0DoqfDqTJgVEgsrlbmXo6REUgS7iU7HKaj368OW4DF4t9tz
    P/xGBIlmFNfdZOJHIh5Tdvtb7v0LEsVjtg==
