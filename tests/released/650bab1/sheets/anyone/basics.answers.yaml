# Basics
# Type each answer after its colon, or run `grade quiz basics`.

# 1. Predicting next month's rent is ...
#      a) ranking
#      b) regression
#      c) clustering
#      d) classification
# One letter.
rent: b

# 2. From t = 16, take one step down t² with a rate of 0.1. What is t? (2
#    points)
# A number, to within 0.001.
step: 12.8

# 3. Least squares has one minimum value.
# True or false.
fact: true

# This records what you were asked. Leave it as it is, or the sheet cannot be
# graded.
_variant:
  student: ''
  seal: e20a4a678acc986eee9761b141271d64
  record: |
    eJw1j0tuwzAMRO/CtRZi9KHcqxheUBSFBEjtIEmLAkbuXspNVwTImceZHe66PuFj/psO5Lxd
    RMHtLwckVOPkPUU7TEWKSpHewM2gmnsNmE3QgsmhnyimQMydTWmLhD1MGj1mpNAHoHspzOmU
    cUAWNy+Lg8dTb+P9MR2sX596v5h/B0sFmOHIwSFKTXFwG6KghJaMOb8hneXoINv6rT8mqtt2
    VV7fNXKtVMtURo2UMnsiX9u//fULas1JeQ==
