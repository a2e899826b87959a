# For the staff's PRIVATE repository. Every push verifies the course; "Run workflow" grades the class.
# Grading needs repositories.txt (see clone-class.sh) and the secret CLASS_TOKEN, with read access to them.
name: Course

on:
  push:
  workflow_dispatch:
    inputs:
      assignment:
        description: The assignment to grade; empty for every item
        type: string

permissions:
  contents: read

env:
  REQUIREMENT: <@ requirement @>

jobs:
  verify:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install mlgrade
        run: python -m pip install --quiet "$REQUIREMENT"
      - name: Verify the course
        run: grade --course . verify

  grade:
    if: github.event_name == 'workflow_dispatch'
    needs: verify
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - name: Keep grades out of a public repository
        env:
          PRIVATE: ${{ github.event.repository.private }}
        run: |
          if [ "$PRIVATE" != true ]; then
            echo "::error::This repository is public, and so would the grades be. Make it private."
            exit 1
          fi
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install mlgrade
        run: python -m pip install --quiet "$REQUIREMENT"
      # The only step that has the token. One repository that is missing does not hold up the others.
      - name: Clone the class
        id: clone
        env:
          CLASS_TOKEN: ${{ secrets.CLASS_TOKEN }}
        run: bash .github/clone-class.sh repositories.txt "$RUNNER_TEMP/class" "$GITHUB_SERVER_URL"
      - name: Grade
        id: grade
        if: ${{ !cancelled() && steps.clone.outcome != 'skipped' }}
        env:
          ASSIGNMENT: ${{ inputs.assignment }}
        run: grade --course . run "$RUNNER_TEMP/class" ${ASSIGNMENT:+"--assignment=$ASSIGNMENT"}
      - name: Export
        if: ${{ !cancelled() && steps.grade.outcome != 'skipped' }}
        run: |
          mkdir -p grades
          grade --course . export --format csv > grades/grades.csv
          grade --course . report --output grades/report.html
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() && steps.grade.outcome != 'skipped' }}
        with:
          name: grades
          path: grades
