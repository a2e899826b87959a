#!/usr/bin/env bash
# Usage: clone-class.sh LIST FOLDER SERVER
#
# Clones each repository in LIST to FOLDER/<student>. A line of LIST is a student's id and their
# repository, as a path on SERVER or a URL:
#
#     ada   ml-2026/hw1-ada
#
# CLASS_TOKEN is sent to SERVER alone. A repository that cannot be cloned leaves no folder, so its owner
# gets no score rather than a zero, and the script fails once it has tried the rest.
set -euo pipefail
list=$1 folder=$2 server=$3

if [ ! -f "$list" ]; then
  echo "$list is missing; add it, with a line like \"ada ml-2026/hw1-ada\" for each student." >&2
  exit 2
fi
mkdir -p "$folder"
chmod go-rwx "$folder"
export GIT_TERMINAL_PROMPT=0
# shellcheck disable=SC2016  # git's own shell reads the token, which keeps it off every command line.
helper='!f() { echo username=oauth2; echo "password=${CLASS_TOKEN:-}"; }; f'
# Windows editors save a byte-order mark, or UTF-16.
as_utf8='import json, sys
text = sys.stdin.buffer.read()
sys.stdout.buffer.write(text.decode(json.detect_encoding(text), "replace").encode())'

status=0
while IFS=$' \t,;\r' read -r student repository rest || [ -n "$student" ]; do
  case $student in "" | "#"*) continue ;; esac
  if [[ -z $repository || $student == .* || $student == */* || $rest =~ ^[^#[:space:],\;] ]]; then
    echo "$list: \"$student $repository $rest\" is not a student's id and a repository." >&2
    status=1
    continue
  fi
  [[ $repository == *://* ]] || repository=$server/$repository
  if ! git -c "credential.$server.helper=$helper" clone --quiet --depth 1 -- "$repository" "$folder/$student" </dev/null; then
    echo "The repository of $student could not be cloned, so it was not graded." >&2
    status=1
  fi
done < <(python3 -I -c "$as_utf8" <"$list")
exit "$status"
