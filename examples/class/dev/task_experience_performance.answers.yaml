samuel: a
mitchell: b
spam: [b, a, d]
checkers: [d, a, b]
name_the_task: d
name_the_experience: c
good_measures: [c, d]
not_learning: [a, b, c, d, e]
no_need_to_learn: d
beats_its_author: true
more_data_alone: false
work_out_p: 0.9
_variant:
  student: dev
  seal: 9f15d2ba22e1e4e9a88df9d29832d632
  record: |
    eJxdlNtuYzsIht9lXffCxkf2q1RVhA1MozZZVQ6avVXNu29YUaNJFC3Fxpb5gB++lzMdrvK5
    /PP6s3pZ5vu6n7K8fP95WUrtTbuEUOwgDBmxNAxteXldei9deCLRHCXYsYK2OIBCihPRDFwF
    IcRMDBqj36iTqVOb2HPMy9vL69vby3LYX+a7fG4Q9/UTBlNOETl1f4WiEFN0p69LTkAlQYAo
    ITtlC70zjcohIrIZDFOxlKalaAUz1JC0ZImdoVT9wTh/0WHLg/8bFRnJzXumOHIVEPfeEHrK
    XeJw76y1lYRlClXwmBtzkUiCmJn9/qzUwuxlRMZoiVtGaCn23C0JaRT3vmBhBVC7mqSQZ44q
    IiRoiA3VkbMADrK4uQVcnNfyND/kdHbm+/qBezaBgK1sbrOtJgLBVrxGQzLPAI2a+LFA6alk
    pRC4eq16hUiqIkrInteeUYLWKGnOjk/cOnt9wEwJykMgUmBu3Ec6yO7ybh+dPxx+7E982zwW
    HQgrYeDuGSmz6BwwvICvSzLJyRgpMFid7RhKgJDjMPll4E0kXXsKIaaWc/YAex1l4ChszOOn
    6HcY+fdLTns5mnNHIsvmf38bH9E4SEuaR/SgUXlQSjS7o5HpFHEAwkzijnmayTQPE60/vI1m
    Dq1g0xqAPDYc9kSPk4ik3PX4a115dxA6X0+yFfnRYJW+fl72Nx7VLLnUtkVqwouApq26tWmu
    qbWMvceqw+MAoBGm1BIFp7uPgbWp6GwlJzPEUWbtIVDqOfE9Vetl9yl0Ou6PvxznYf9AU6I3
    WpXkwrIOI8ikbSuc9hny7DEjanLYBjCKJlP5jODNmZhC1jE5BSunh2NTpPaaUfXWC9SwReHO
    U9E19YO3O4qYkNYb1Q3xyfYsMIoQS/FELZb6NlO1DnDOEnNllg7W1dkpugXQrD2t+2f1rBUb
    bRZXi5Yp8ge4mFalh1YDjrvAhtDlvNvbR9fL+3ra1PVss2vraoTHG1fLYuPOsuBChqFJm40c
    nzc/E3M9yY7pQjv6XI+bYp9NT09yyPbTXv0EVGosqNbF9yd/r6eP3Xq97L78tb92ltnrwbrA
    Yv5eLuuFbE4vMXjTHfbns7BtPfzxudoI8l1ePAYbLOCzcYtBWGjaGNAfh3/+BzZY18g=
