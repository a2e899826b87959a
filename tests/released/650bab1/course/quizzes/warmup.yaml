title: Warm-up
practice: true
questions:
  - id: supervised
    kind: multi
    prompt: Which of these need labels?
    options:
      - {text: regression, correct: true}
      - {text: classification, correct: true}
      - {text: clustering}
      - {text: whitening}
  - id: names
    kind: match
    prompt: Match each symbol with what it counts.
    pairs:
      - {left: m, right: examples}
      - {left: n, right: features}
      - {left: k, right: clusters}
  - {id: curve, kind: text, prompt: Name the function of logistic regression., answer: sigmoid}
