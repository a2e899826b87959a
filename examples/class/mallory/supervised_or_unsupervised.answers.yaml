the_difference: a
pick_unsupervised: [a, b, c, d]
pick_supervised: [c, d, e]
cocktail_party: b
four_kinds: [d, a, b, c]
reward_or_label: a
recommender: c
same_records: a
why_learn: [a, c, b]
clusters_have_names: true
labels_without_people: true
name_it: clustering
_variant:
  student: mallory
  seal: ee5f539bad0e721e4a5561f67c37466b
  record: |
    eJx1lNFyIykMRf+ln/0ACBDaX0mlupAQZVccO9VuT2Zqav59RTverLPZJ8OlDYeri35P617n
    duhdFz2JTn89fVV2k+zPhzH4/Wc3Kauoqy1UW+DkKjatEabd09QCAUDOPVCmaMupQqBSNSvH
    7kxoEbgBd6jEfggUPUqVItqg8fS8e3p+3k1vB3mZr6fL9U2XH4eLtkH1X3E3vV6P6+HGFYS9
    Hc84uKQytNLyOPRpktxAi1DwAlhsGVAg5J5iRvTJBBQ21EK1x+QHeShcci4ZEnCtD1zfUP0f
    E9dmdnjXwzhDSdFRQdy86lzRd98Cu27uTcWnmKLkFJFkMEVIAe14APQubG7mSlIwJfuhIXBw
    LoBNa8z+DilneVnr4Ti/1WX9NRi/KI/19OJLUoh+FDqSJ6xWsbT5ZsUBtHqj99BtOYOD2GPO
    9rVVywRXpFQfWEjdEKJCda4oSUXVO1I/X5f55XBql4Hzr5m5VVfZ30hcSyk2CMGPpJDLLRMJ
    D5JO3VFKFrSMPHKDHEg8KSgz5yGE7iJRih2Rh332cU6pc7JMQBokkxnncok+lgR9w0+21DOA
    U+FRdudLbt0HJ5FgBEmVmtPmKYSqOI3LLPpelzafl/lYWY/jRl+lR4czpooQYx41E3A5JrOx
    jnuFWKCl7qB5p2PZNfCJfaOeZEtToeKNyvJcoODILjGxEZlTavH+cHhROb++6qnpcgP6nD7C
    NCSE5GirVmqp2BDrBlNTa1CjQ8xhewTeh95acj5Xq+aobvEdQ4zMLm2RtBSQvY+cehVKd5hL
    fdV5ICy3greDubLq5R/tiz8hY3VI2yvhptYZuqtbRwH1AYIOm2LA7aFW0USF1BrG+N5nFRct
    hY5TG8nojZUrmRK5lzvS+/7XfNS6nAbP5+Qhf7VJQ3GS6xaNbp2uONzyV5x69T5L9nFrGDFS
    xuxBegQc+ROMFpEcHRd7x7e4MXSiYJ2nW3sZaAC9RenarAmM4vbQa3DmXWbbekuXHK+XVZfL
    vK8/dD6Zk5uF38lm1vls9zjd8CEXruykbx3O20nooYjhf3iwZfMyvx/W/fm6zm96fjtu/f77
    hS/bu4xEPcewgcdYizXNkD63H1DzYR0b3oe7adWf60fwRvKwsZeRm+wbj4br7///8zcOdONb
