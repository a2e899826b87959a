what_decides: a
stock_and_accounts: b
pick_regression: [a, b, c, d, e]
pick_classification: [b, c]
pairs: [b, c, a]
coded_labels: a
two_classes_only: false
same_data: true
probability_output: a
recast: d
name_it: regression
many_features: true
_variant:
  student: gus
  seal: 10ca3393a7e349c12a2c5331504232c1
  record: |
    eJxtlN1u4zYQhd9F177gPzl9lSAw5rcx6tiBLWMbLPbdO5Tr3TrbO/FQGn48Z0bfl29vuO5F
    +SB6Xf54eV7vFn47H1iX3fcfu6U2yRUTSvONEDFSCSBx2b0sqJkj1QEagcG3K1WOBXEYFjEX
    SgQhkCw4Si4uICXW0VtJnRosr7uX19fdcl3P/NceT7JH5vPttG5Q/6M+o5EWiGgSgm+MGoak
    UrNNNCslaQihlpbCPDi1iixmMVXi5IIOI2wtWc4ZJ+uQUmvhhqknxQfax8EZLvrnRa/Xw/k0
    ub5Ku+X9dlwPd6aUxyDrFeehsdZOUXu52zUgB+ZWoSH3aUZx24qCcco4/SNpKYbQDDFt/g3w
    AkUVHJFmAArQEWMc1oH4CZKP6Dx2YFz/C/pFfoJl7tUk2ZilY4Rh4I7BhG1dqBgAduI6YSn3
    0HvjUjB2cQFqRQLSlrDFMd8IUEy5gpRE+ScbHi73HlNc3/SyvwvOgSu/3TmsBvKL9jiDLJY4
    RUNuk0NTQrXGzhFgbiceFd3XJJ5UdsHAgrMolqb+xuv8yCnMKMYAaV5nYSkFKJumnrfbiB9W
    i3YGiCzLBOWzqOyPSHrceJ/Wz40XA0pnxDobSZoyhTL6FnIDCIopqHjS0xVhJeiWa/JgaUao
    TSCXwv5J37okjuED5lb3FPvDt/Xb+Z6dXvfn0/FzIv2muenn81HxdOfCRrEYWZl5eqxVKbCh
    cz0GDd91L7jiNl8/F1/KhEQyCNL80udfLfnI9vCrzMflTEiH42H93J9v68dt3drtd/XLvLaU
    pVvE6Yvp0NjdhM22oWOEAiP2rm0mFlnDoGjA5E02CxXnyFF66WPM/jOuHHqIPs4WxsO2izJe
    N5x/n54REoMIKOBMjkaJlXyeykSoiOyFgvcep3nzBgMMVb0tNc9OSzVh9R+Yh6s8ERL5KBdF
    a9izPhBO09fDxvB49Dj17/WOMLJEGTXSHHBIg7NQyvDL3Xc8fe7Np+V2uf+dn4UvYTXtI2YQ
    6FvmkDX6PeRR7sc/Viy88g==
