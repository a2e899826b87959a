# Runs the public checks on every push. Nothing in this repository is secret, and nothing here is a grade.
name: Check my work

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install mlgrade
        id: install
        env:
          REQUIREMENT: <@ requirement @>
        run: python -m pip install --quiet "$REQUIREMENT"
      - name: Run the public checks
        run: grade --course . check . --format github
      # Needs the variable MLGRADE_SERVER and the secret MLGRADE_TOKEN. Each run counts as an attempt.
      - name: Hand in to the course server
        if: >-
          !cancelled() && steps.install.outcome == 'success' && vars.MLGRADE_SERVER != ''
          && github.ref_name == github.event.repository.default_branch
        env:
          MLGRADE_SERVER: ${{ vars.MLGRADE_SERVER }}
          MLGRADE_TOKEN: ${{ secrets.MLGRADE_TOKEN }}
        run: |
          if [ -z "$MLGRADE_TOKEN" ]; then
            echo "::warning::Nothing was handed in: add your token as the secret MLGRADE_TOKEN."
          else
            grade --course . submit
          fi
