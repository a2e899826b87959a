# Basics, for 102
# Type each answer after its colon, or run `grade quiz basics`.

# 1. Predicting next month's rent is ...
#      a) clustering
#      b) ranking
#      c) regression
#      d) classification
# One letter.
rent: b

# 2. From t = 17, take one step down t² with a rate of 0.1. What is t? (2
#    points)
# A number, to within 0.001.
step: 20.4

# 3. Clustering needs labels.
# True or false.
fact: false

# This records what you were asked. Leave it as it is, or the sheet cannot be
# graded.
_variant:
  student: '102'
  seal: 3ea0b49a236a02a1cdd699918cd2420b
  record: |
    eJw9j82OwzAIhN+Fsw92TLDdV4lyAAe0lbJJ1Z9T1HcvbVd7GmmGgY8Drrrd4TR9NUD/2c9d
    IRzPAKUXwRZjQQ+K0JKw9hYhTDAmy00xJqok4rEqmeRE3qja3bCh4JgLszURc6NZ7JV5HKh2
    UZjDNM8Bbne9vM9/NMD2+NXr2fsHOBWkAs6BhqqxDexcwEvknGkxh5r+lhj3zw8ri643H5J9
    X5W37xsaU01IiKMnVDOlzhb/688XCkdIuw==
