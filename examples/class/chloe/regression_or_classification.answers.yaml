what_decides: b
stock_and_accounts: b
pick_regression: [a, b, e]
pick_classification: [b, c]
pairs: [a, c, b]
coded_labels: a
two_classes_only: false
same_data: true
probability_output: b
recast: c
name_it: regression
many_features: false
_variant:
  student: chloe
  seal: ad243b0f6aa2c6db9a3ca6ff677e227f
  record: |
    eJxtlNtuGzkMht9lrn2hs8R9lSAwKB4aYx1PYI/RDYq++1Jyna7dvRtRGurT/5P8sXx/w23P
    QgeWy/LXy+N6t9DbeiBZdj9+7pZcOGYMyMU2eg2uNi0alt3Lgj2QtFpSUB/BtlEi+Z4bCKQ2
    zueeySfEphDqOJE8cAeOjNwdLK+7l9fX3XLZVvp7jyfeI9F6PW0T6n+ij2hdEnhUds42YkoM
    4qnFgSZNO5YSNLL2QRJKRmJVH5zhWaBxyjlRweC5ZwtoSkGcczk1qPWO9nEwhrN8O8vlclhP
    g+s5tFver8ftcGMKsbWuNWMasK5SVOixT7kSECQBJS1hqskleOeKYsQ29WsQHVHJAA6rBQSg
    InrfFKuEQQ259iQCEST5B0g6ovHogXD7L+hT+AGWqGbloNOrijGIuOimgKVyTwqAFXPAARur
    q7VQSkLN3rNAztihSwnMYbCZoUmFMtizSL/Y8HC+1Zjg9ibn/S1gHLjR241Ds+v2ruqHkVg0
    esvoZHAoqLObBJOyDI5ALWPO1W5tw+tFQkDRQqZQUhrXLsQpmeoqIYsOVrbcOUklEK5+/GSc
    qt17py6WZYDSysL7I3Y5Tt6H9WPheYdcCU2ZoQP0Xoir1MFrXjXrFtPNIfR5U2Gw4qSkvY6i
    YJIOVWMOoc5AMbcF7b2MzYe7btv39eadXPbr6fg5kP6ImejrehQ83biwdG/XaJp+cg09uyC2
    eLk3Gr7LnnHD2V9fi6c0LnRuHYLOHbOVHTPG32k+zmvHfjgets/9et0+rtsstz+jT/1aQuSq
    HtvUBYPUhnHa7Elc616BspThqlK27nG+k40OGpUvrbkEzdcY60hASTRYpdTUuJS7bGchvEyc
    X1+PCIGAbUwAzoJlV0EjtOlcgQaKItW3rKMbgxV+thHnRFsa50OHgknQiq0Aj/GGSOqaC96H
    8tWNp6HrYTLcP81O+We7IbTInlv2XQebzR8oMVH9re47nj73at1yPd+m82PgyaxiItr0Zaiz
    dzhIQOf6Pd3PfwFs/b4V
