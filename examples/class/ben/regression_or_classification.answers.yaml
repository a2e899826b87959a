what_decides: b
stock_and_accounts: a
pick_regression: [a, b, d]
pick_classification: [a, b]
pairs: [c, b, a]
coded_labels: a
two_classes_only: false
same_data: true
probability_output: a
recast: a
name_it: regression
many_features: false
_variant:
  student: ben
  seal: 84966f4ac0a73089d0331251ff7ea881
  record: |
    eJxtlN1y2zgMhd9F177gP4l9lUxGA4BAo1nHytjytJlO372g3CRrd+9EkCI+HuDg5/T9Bbe5
    Cy9dLtM/T/frw8Qv68IyHX7+Oky59JgxYC+2UUPrEnxVmg5PU6bMPiE2jSEH20aJ7Ck3EEcl
    WSB56AQ9duyqfpygwNJqSQGjnXg+PD0/H6bLtvK/M576jMzr9bTtUP8TvUcjSeBRu3O2EWJL
    VaKTPtBaTzknLhgAdJCHkpEHRAjKbAFpSlhK0NgbDHhNKYhzLicU+kR7W4zhLN/Ocrks62lw
    PYYO0+v1uC03JsNopDXjeH6MPsTuLeNgol6Cd64oZgeDqUGulEQgakUd6jSIjrlk8DEOSEzA
    kASUVUsb1AAV0fumued6B8lHNB5dGLf/gj6E72CZa9YetA0a6QqGQwEHLOSMBCQl5FpH5ShW
    V2vhlNQeYIFSOyUFwOpKqeOEg6TCGXoyZT/ZcDnfekxwe5HzfAsYB278cuPQ7MikqH4U0vkW
    TaVYw+CQEFC0MFZkklFIbhlzrsEaUWjUDdQZrWCK2clIO3FPCSjq+FmHsGJYquS9692P13RL
    lpNUBnu9mwYor136fESS4857t75vPO+wV0bcm94nazazh6s7r5QOMSVOAUIcmVgIqsYcUsTB
    a8Vr5ifTrWgZLyoATjBY57b4VdPt+3qrnVzm9XR8H0h/xUz0dT0Knm5cWMgnJU27VxtCzSDR
    Fk8fRsNXmTtuuPvrc/FwjQvUG5kyY6cUr9UK4sLXNW/nlZCW47K9z+t1e7tue7v9HX3wazE3
    VPW4d7I1PmtkibtfpTWXoNlo8bK7kTO76jxxteIO2VhcI6/ABPsFnERD9L0m1Bg/ZDsL42XH
    +fN1jxAYegcBHDmoDKmqDa+BEAgKJkEt1nvDfDbTMNu8ckJ976ICDRRFqgeTxAIZkdU1F7xP
    ZpI/CKeh67IzfHxaOeXHdkNoNhF6y552x4uLVCFS/FL3FU/vs5pbrufbdL4PPBSrSG0+Qoe6
    e8emXPMe8sd1v34D5RG8iw==
