the_difference: c
pick_unsupervised: [b, d]
pick_supervised: [a, b, c, d, e]
cocktail_party: c
four_kinds: [a, d, b, c]
reward_or_label: b
recommender: c
same_records: d
why_learn: [c, b, a]
clusters_have_names: false
labels_without_people: true
name_it: clustering
_variant:
  student: gus
  seal: ac9b2e50893838857f165f86bf0d92d2
  record: |
    eJx1lF1uYzcMhfdyn/0giRIldSvB4IIiqdqIYwf+mXQwmL2XdMZNnaZvFnVNfTw85M/lstVV
    dnPqSQ+syx9PnyObhbfHnf/4+Wuz6FDWQJLILnSG0VPIvS2bp6UQpN5IUVNRtmvJMATGBGLO
    4IHUAQBxJqYpFug5ViZurCwhLd82T9++bZbXHT+v18P5+qqn77uzilP9N7hZXq77y+6dK/GI
    lnzUG1cuXVKWAs7FKKCNe4ossdh1aqMhNoSiJM4FlSHhLBlxJP+i8rBiWqfJ0OsD1xdU/8c0
    LDtiDDNZfHSVplr7vGk1UggJCvVJodt1IaTOrZYCI2ULZCip2gGg8/AEMgfVOKMkLYwWaLHk
    khlLbk3bHZKP/Hyh3X59pdPlhzN+ijz2M3JsRSFHb3SZOY2cUgzOiBAgT9MkjwHOiKFxo5iG
    NSwFT2Ttg2qOqLMN1y0rUAhNu+kZ4h1pHq+n9Xl3kLPj/OtkatGFt+8kQUrJAva6dzAVSLVm
    Tk4y+wy9WLdyK216f9I01/WSZwG4kSthKXMUsO9uHRypc+wKmkNDJ1mwDCgTAUJp5PghNpQZ
    U2AZ4oqqdgkqsac8xR1cCgVsOeZWocPixZz0jU6yHk/rnobuvaLPoUeFsRaqkDO6hFRRqLSA
    4nVBH33Ye1k65OFEArGMKH22mfz7lBtImQEEMnmhrbdo3DSAk4a7wifl48uLHkRP70Afx0cY
    qb1CCT34ay2w1gwYb+OrYjBkMs4xuvcgxjRFSog4od0s2eKsKZsdqk2aV1NEgHKoFbD+MyZn
    etHVEU7vDf9TDx/nR5zSrccw1GbMhELbHDaZRW8TEkljJZNCFZt3lKjDiNPGhMVNkGsjMvPm
    ANi95zZtMVbrHOYQ5Y7ztv2x7pVOB2f5ODx4j4SlcmD07RFCzjXycEc/LTl3rBiB58TssnC1
    CSF7YgS9TXwLGjVGtEkUGyO32kyTUpjECANdOrPe7D3ZGoqjeh8nwJTMU20nstycxfvr+aKn
    87ql77oeTMWbfF+FbZ0cj1bH4R0fsA0agafrxNQTIsRmsE+/Nbj58ry+7S7b4/WyvurxdX/b
    9V9ffEofsPZu1SevlmxjQMFY5kd6h1p3F094/7lZLvrX5bfp3HVVRvSRsoUPNCrOcf//r78B
    V7HhHw==
