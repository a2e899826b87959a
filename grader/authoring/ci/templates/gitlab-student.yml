# Runs the public checks on every push. Nothing in this repository is secret, and nothing here is a grade.
variables:
  REQUIREMENT: <@ requirement @>

default:
  image: python:3.12
  before_script:
    - python -m pip install --quiet "$REQUIREMENT"

check:
  timeout: 20 minutes
  script:
    # Once for the log, and once for the pipeline's Tests tab.
    - grade --course . check . || true
    - grade --course . check . --format junit > checks.xml
  artifacts:
    when: always
    reports:
      junit: checks.xml

# Needs the CI/CD variables MLGRADE_SERVER and MLGRADE_TOKEN (masked). Each run counts as an attempt.
submit:
  timeout: 20 minutes
  rules:
    - if: $MLGRADE_SERVER && $MLGRADE_TOKEN && $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - grade --course . submit
