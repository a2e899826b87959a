what_decides: b
stock_and_accounts: b
pick_regression: [a, b, c, d, e]
pick_classification: [b, d]
pairs: [a, b, c]
coded_labels: b
two_classes_only: false
same_data: false
probability_output: c
recast: c
name_it: regression
many_features: false
_variant:
  student: ivan
  seal: ac288367642ac5e27d99e487abd1a61c
  record: |
    eJxtlNtuIzcMht9lrn0h6sy+SrAwKB4ao44nsCfYBot991LjJltneyeRgPTx50/+WL4/03YU
    5ZPobfnj6fF+WPh5PbEuhx8/D0upkgpFkuoJDYGpZ6mefFoyoAyUJCSBm6dJE8MoHZU7wAyM
    yNpbzTF3GB4oozBkom4JAi3fDk/fvh2W27byX0e6yJGY17fLtkP9T/QRbWhGIJMQPJGa/0PS
    WCaadhtUa7QURjZPx1qIxQyiKE4Syzl6OaFk7tkfXLrk4pdKsaT0ifZ6coar/nnV2+20XibX
    19BheXk7b6c7U0y9D2uF8mQaDTiZctyZEBsRQLeYeSJ3LG1kVUyt0a5fRsasaIxWaQY6psBc
    C4KGWcaQGiGEamT+0QMkn8l57MS0/Rf0S/gBlrkVk2h99taKgqCNkSfsCJgdvKBo6LOVWAoN
    HOr/t+L1LLWJS4tIDWikyZZaaK1yzhaTfrLR6Xr3mNL2rNfjPeActPHzncNKGC5Fg6kKSkBv
    WhtjckTuhUppUVKH+YvGSGqVqeUQeXKjBYdTypRqnN8u6uBmAyAkGFM28bdL1sYYU53VsOSM
    w1sTu7EtE5RXUTmeaeh55324PxrPretGI9p1UBYAf6rA5K2IQSkGlV5slqNaBVPOnAdy94Ab
    oPs8uW5jtOkSYR3YLJXII8CHbtv39d47vR3Xy/l9Iv0Wc9HX9ax0uXNRHZBtWN5nNUkYESu4
    AE8fg0YvehTaaJ+vz8uXZ0Ic0gdGmxkkse7VBfn1zOt1HTRO59P2flzftte3bbfb79Ev81pj
    kmZAU4aWfQl4b+tuN87qpgFpOcYicza095CxQ9NIs4XGhUMLMBiszgEGdmcOMB8Zpc9RuCrT
    bcf59/SIEBlFUJFm5wiBfbl1wHvnOhqpNtCqZa6MEqn4AguqUaYUcWClrGQVquLcZkRsoYcI
    ceTPzl2mrqed4ePo7dS/tztCTwJujrsx3cpGkDvzL3Vf6PJ+NJ+Wt+t9Oz8GvjSravPBQMG5
    QHTuhuaLLH089/MfZm++8g==
