what_decides: c
stock_and_accounts: a
pick_regression: [b, c, d]
pick_classification: [a, b, c, d]
pairs: [b, c, a]
coded_labels: b
two_classes_only: false
same_data: false
probability_output: c
recast: a
name_it: regression
many_features: true
_variant:
  student: mallory
  seal: 34eeb9ea89c377b7ef310605daa680b5
  record: |
    eJxtlN1uIzcMhd9lrn2hf4p9lSAwKP40Rh07sMfYBot991LjJqmzvRsdDahPPIf6ufx4oXUv
    ygfR6/LH0+N6t/DL+cC67H7+2i21Sa6USJpvZNNqJY2Ylt3TQiOxdmglpQbVt0tEGShZCAaw
    C6SZ46gddUgsLtRRORaibqGGsjzvnp6fd8t1PfNfezrJnpjPt9O6Qf2P+og2tGAkkxB8A2lE
    oDQ6TzQrJWkIoZY6AH27S6m1cKMEIMMF7TaotWRZuUQXUqvEYhYTlxo+0N4OznDRPy96vR7O
    p8n1Xdotr7fjergzpdz7MKg0b4uAHKKOrFu7OubA3CqmXmQyYYVRVDFDrpNpSEsxhGYEgSYT
    FWQsisYjljypEYEoxm7JL/YAyUdyHjswrf8F/SY/wDJDNUnWp7em7lKBKjhhR4YA0Lg4X5tW
    Nm9bMUSCRmW7XK00cGhLHXgKI2Ax5YoSsuZPNjpc7hlTWl/0sr8LzkErv9w5rIbhrYA4jeyM
    PaOiyORI3CvVCkmYepqYaMGPVio99+mspkRqjQnc3j6PXVhKweFhTeDd9n/Ea9eiwFijTlZ1
    TrMRY+iAzuqgfBaV/ZGGHjfeh/Vj8GIgASaqE0hCjNShlzp5vVuCuRQuTcb01L3qPj7et5G2
    nAnrQLBcU+Sgs7OIQSkFFdOvmVh/nO/e6XV/Ph3fJ9Jvmjf9fD4qne5c1DwmNqxMP7WCqh81
    p+PpY9DoVfdCK23z9bn4ViakIX1gMtrs8MkxK5C/yrxdzoPG4XhY3/fn2/p2W7e4/a5+m9eW
    soB5t+a4lZ48JkJjto2LWspRoFjeXprIGvqI5gNEMDmMKwcIcbDGZBNMew8FewSh/Bm3izJd
    N5x/vx4REnuuPFy0RclEI3JsYUtaTVT9RQtev5bNl45GqhA1bY9XGujZV7Lmj9mciUrEFnpI
    cQSmD4TT7OthY/j4dDv17/WO0LNE6TWO7RJYKIBJo6/uvtLpfW8+LbfL/XV+FL6Z1RR6zCgI
    sxzlWEbjZh/lfv0DWsS9Rw==
