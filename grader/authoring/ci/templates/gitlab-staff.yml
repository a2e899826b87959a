# For the staff's PRIVATE project. Every push verifies the course; "New pipeline" grades the class.
# Grading needs repositories.txt (see clone-class.sh) and the masked variable CLASS_TOKEN, with read access.
spec:
  # An input, since new projects on GitLab.com forbid pipeline variables.
  inputs:
    assignment:
      default: ""
      description: The assignment to grade; empty for every item
---
variables:
  REQUIREMENT: <@ requirement @>
  ASSIGNMENT:
    value: "$[[ inputs.assignment ]]"
    expand: false

default:
  image: python:3.12
  before_script:
    - python -m pip install --quiet "$REQUIREMENT"
    # Where the runner's kernel has no Landlock, student code runs as another user, who must not get in.
    - chmod go-rwx .

verify:
  timeout: 60 minutes
  script:
    - grade --course . verify

grade:
  needs: [verify]
  timeout: 120 minutes
  rules:
    - if: $CI_PIPELINE_SOURCE == "web" || $CI_PIPELINE_SOURCE == "schedule"
  script:
    - |
      if [ "$CI_PROJECT_VISIBILITY" != private ]; then
        echo "This project is not private, and nor would the grades be. Make it private."
        exit 1
      fi
    # One repository that is missing does not hold up the others, but it fails the job at the end.
    - class="$(mktemp -d)"; status=0
    - bash .gitlab/clone-class.sh repositories.txt "$class" "$CI_SERVER_URL" || status=$?
    - unset CLASS_TOKEN
    - grade --course . run "$class" ${ASSIGNMENT:+"--assignment=$ASSIGNMENT"} || status=$?
    - mkdir -p grades
    - grade --course . export --format csv > grades/grades.csv
    - grade --course . report --output grades/report.html
    - exit "$status"
  artifacts:
    when: always
    access: developer
    paths: [grades]
