what_decides: c
stock_and_accounts: a
pick_regression: [c, d, e]
pick_classification: [a, b, c, d]
pairs: [a, b, c]
coded_labels: d
two_classes_only: false
same_data: true
probability_output: c
recast: c
name_it: regression
many_features: true
_variant:
  student: hana
  seal: 6a85b485bbba35f29aff75fadc260f1c
  record: |
    eJxtlNtuGzkMht9lrn2hEyVxXyUIDIqHxljHE9hjdIOi776i3WTrdO9GvzTUR/6kfizfX2jb
    i/JB9LL89fS43i38sh5Yl92Pn7sFqmSgRFLnRs85E4Vecdk9LTCAYyHqFmGkuV0iykDJMiVr
    UyDNHAd0VBlqLozE2lstaZ605Xn39Py8Wy7byn/v6SR7Yl6vp+0G9T/qI9rQgpFMQpgbFXRe
    HEbvjpYqEItZTHV0cXIpAIUrJeswjyxWStIQAhQJmaag3QbVmizPsO0D7e0wGc767ayXy2E9
    OddXabe8Xo/b4c6Ucu/DGlBxJoJeZZQcnEkRG1GM3SQWR6aOOTBXQIvi1RlSUwyhGiVAh+wI
    bRRVzCWDp0EFGYui8fyjPkDykSaPHZi230G/yA+wzA1MZkXc2zwo1RogksOOgMWUASVA9lwQ
    gAYOrSmIOlttMzNDpMbTYKfPLbRWuZSWSvxko8P5ZudxpdP+vpoQtPHLHSJYC7HlTg5hxK3m
    WCA6hKGFea9SqTndPEqJ1CpTayV4xyXuQAAtSdLU/c6l1RoxcM09CsqNK1LgFHMtuTg5Wyip
    SEQDbPOnScmrqOyPNPR4g31YP3ZdDCSNicDvt6B1hFhidV5hHdgsQyKoeW5Ps/ucnVkjrM0T
    qIhBKQUVhuAJq1aZ7hYuFumz67bv6904vezX0/Hdkf7QZmbrelQ63bmojlhsWPGwUUvOqQ31
    Qf2YMnrVvdBGt+H6XHwJE9KQPjAZ3ebXtM3R1/RfmLfzOmgcjoftfb9et7frduu1P9Uvw1pT
    ljaTdAc0Sgkmlj3u0rX3ULDHFrp4VbmopRylFRDz1jIGDrNNBvdpm+fHGvqIhhz70I+ynZXp
    csP59fWIkBhFUJH8jjGrY6QS2REqdpwrbbF28JcruYfzsQrKs39cGFipKNl8IiJMAYhmI/WQ
    YlT4RDh5XQ83ho/Paaf+s90RepYoHeLwcS8Eloby7ya90ul9b0rb9Xx/mh+FL2ZVbT1mFHTk
    mnx4JAJ/hPv5L4P8uiE=
