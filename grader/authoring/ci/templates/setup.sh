#!/usr/bin/env bash
# Gradescope runs this once, as /autograder/source/setup.sh, when it builds the image.
set -euo pipefail
cd "$(dirname "$0")"

# An environment of its own: Gradescope's harness needs the system's Python left alone. It lies outside
# source/, since student code needs numpy and must not reach the course.
environment=../mlgrade-env
if ! python3 -c 'import ensurepip' 2>/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y python3 python3-venv
fi
umask 022
python3 -m venv "$environment"
"$environment/bin/python" -m pip install --quiet --no-cache-dir --no-warn-script-location <@ requirement @>
chmod go-rwx . course
