samuel: b
mitchell: d
spam: [b, a, c]
checkers: [d, a, c]
name_the_task: a
name_the_experience: b
good_measures: [b, d]
not_learning: [c, d]
no_need_to_learn: a
beats_its_author: true
more_data_alone: true
work_out_p: 0.93
_variant:
  student: feng
  seal: ea7574cafeaa5a7857cc0d102bc1dd43
  record: |
    eJxdlNtuKzsIht9lrnth4xPsV6mqCBu8GjXJVDlo7a1qvfuGidquVNEcDBP4/IP5WC58vOlh
    +ef58+1pGa/rfujy9PHnaSkV20QNoZgDtBdQHhmXp+dFqhKEmFkioFkWxIIqg5g7cDLDrEMY
    uQ1CiOQGmC2aMyQuGJaXp+eXl6fluL+OVz1sEF/vPzCEc4okyfNIrYF7DUkcw56zZI0ocXbP
    mhNwSRAg5jHt/4tRTSqlzTIg+BctIIpFkJAT4SfG5Z2Pmw7+NCo2knv2zLHnqqCeXcdkLBRg
    ePYeWoqYcRClKQ43ayuJytBiPk8mUjSyEiEV8H1VbmFg6ZGxNc++CFciSNDInB6lZgXqrCy9
    p2gGKjIBprlRIC7OazqNNz1fnPnr/YF7NIVArUTnQO4WAqMk527cNcsI0ABydXeFyHOqTpE+
    fJ9QMJU8rVhG5V9k0jBr1FRGlo37GxPs5rv/2ogqtQfuNnPbuE981N311S6+vDl835/lvngs
    OjBVpiDokdWqySMmIcdXrL106kXEFPHWLAFCjr0DZth6j3FiCiFa26Ab0uhFTc0gIpA/i/4F
    o/++63mvJ0vuSGxq/ve38RFNgrY0c48ujN0VY46pOhpbQqIOBB2zn5owcmiF2qw8YBNp2Dd2
    KmDMQI5GnaZgHMxaO32i/VpX2R2VL7ezbkV+NFilb4fr/s4zZ9ZcasvZm8dED1asxM4zALiH
    obUkKX4IYy+jYghs6uDWGbmm1jIhpqRb0WKQ2abOkWvlL6nW6+6gfD7tT78c52H9QFNimRWq
    Jg8mosOOxAibOnaMqGLNNEsLrurEEfIw+WjI9L6zhuxlpkaTrH3NwI1aVEHr1pG6V1I45NmH
    pBnCdyXX3UnVGmm9U90Rf9h+NhhHiKUUr6KARJwRsm7DzU64KIZWc1LnxNmgcfKRx22bKjFX
    2xtCHQTOWcwFmVusiflrqnTl62W3t4tv19f1vHXXT5t9tq5GeLpztaw27myPPgqKDVdMsbKV
    9vlzYq5n3QlfeceH9bR17E/Tj5DWEPabWDcPU9QgSdp3yN/r+W233q67d4/218qUvR3tFFht
    PpbremWb0wuE4CXfXy4qtvS26ofVRpCvyuLaivZEUronDJhAio02+kz453/sztgr
