samuel: b
mitchell: b
spam: [d, a, b]
checkers: [c, b, a]
name_the_task: d
name_the_experience: a
good_measures: [a, b]
not_learning: [a, b]
no_need_to_learn: b
beats_its_author: true
more_data_alone: false
work_out_p: 0.956
_variant:
  student: gus
  seal: b2bd12ec56db8e5344ff4d39fe22d67c
  record: |
    eJxdlNtuYysMht9lXfcCDAa8X6WqIoPNNGqbVeWg2VI1777tlZ12EuW0MAR//P7x13Lij4u+
    L/88356elvG67ocuT19/nhYsrc6mIaBNpNkVGyHZ5PMyyxBuXAflMX26NWwqg5hris0CUpQg
    xMyio5EFJswaO3BIOda5vDw9v7w8LR/783jV9w3i+/kBQzinSJJ8Wxihzj6CBscoIU3MGptQ
    zNmma2hNuBcJkJotWYxqEmKdSCOJBXICxgQBYh8t3zBOn/yx6eC/RsVGcs2eOfZcFNSzYyXG
    AVnBs/fgZ81tkE2DZxdBjaxEZU7PPgrXMBr2SKl4dpmlYiIcmjNFz74QygSYttQl9jVciCBB
    pZa5WKBYPuqsLMFAFuc1ncabHk/O/P18xz2qQqCKsfqhq84sWhM6twK2hHlyEOx+rJZJwyxR
    ky33WlXummUEqKDRA61A5DlVZ0lWF+f+wbQvucNsRboFfk6GgrhxH/hDd+dX+/DpzeH7/ijX
    wX3RgakwBWlsExwres2lbd7jNlsKIaYI6vqk0VF7T0GkJ18PGCDk2DtQ2yTVVjp26gZk71vR
    v2H030897vVgyQ3puPb1/HfswY7cxNSyorpQ1EDN0n27FakGmYPSiByGSxJCqcJRgAKpFwJK
    UkxpmA9md9QCZoRufiwwi97Ifq2r7D6UT5ejbjW+D1ihL+/n/ZVnzqwZS736HyANDmFM56Fo
    PHXqHAmS48aOo7QQOAWka+VLqjVTa8nq6ycF4B6GFmTp8VspE+Rd+XjYH345zt34jgYjzgJF
    k582ZUYdLHWrG1eq0Wooo9SGV9iOM1Wac5KLMdsIebSYaYbivEk4ZLvuknDQcCNbVymt2IJm
    7vvB2x1UzUfrleqK+BB79BdHiIi4XbBaGWIZsFVR0HynLdSinbYeYo0MMtdYQh9O0WaFyska
    3MzVZceYi9h/oEhGvmF15fNpt7cPX86v63Hz+2PMlq2rER6uXDWrdTs7tNtHK8+B1q+8mreG
    uR51J3zmHb+vh82wj6GHLSVke5lgPpORzASsiD9b/l6Pb7v1ct59+m5/jUzZy4fdAjvz13Je
    z2xt2i+Xl3x/OqnY0LtDf1+tA/kIlq1hZwDrfI5tavZo3h4my/8J//wH4dvYkQ==
