#!/bin/bash
# Usage: examples/play-seed.sh [FLAGS OF smtroid serve]
#
# Plays a seed through `smtroid serve` as a tracker would: it checks one available location a turn,
# and asks after each whether go mode is on. With no flags it plays the built-in demo world; try
# --data DIR --seed FILE --from "Landing Site/Ship". SMTROID names the program, if it is not on PATH.
set -euo pipefail

coproc server { "${SMTROID:-smtroid}" serve --spoilers places "$@"; }
# The shell forgets a coprocess's pipes when it ends, so keep copies.
exec {requests}>&"${server[1]}" {replies}<&"${server[0]}"

# Sends one query, and leaves the line that answers it in $reply.
ask() {
  echo "$1" >&"$requests"
  IFS= read -r reply <&"$replies" || exit 2
  if [[ $reply == '{"error":'* ]]; then
    echo "$reply" >&2
    exit 2
  fi
}

# Leaves the first available location in $location, as a JSON string. Fails if there is none.
find_location() {
  local first='"locations":\[("([^"\\]|\\.)*")'
  ask "{\"ask\": \"available\", \"return\": $1}"
  [[ $reply =~ $first ]] && location=${BASH_REMATCH[1]}
}

collected=
event="At the start"
while true; do
  ask '{"ask": "go-mode", "definition": "held"}'
  [[ $reply =~ \"verdict\":\"([a-z]+)\" ]]
  verdict=${BASH_REMATCH[1]}
  printf '%-60s go mode: %s\n' "$event" "$verdict"
  if [[ $verdict == yes ]]; then exit 0; fi

  # A location with no way back is worth the risk only when no other is left.
  if ! find_location true && ! find_location false; then
    echo "Stuck: no location is left to check."
    exit 1
  fi
  collected+=${collected:+,}$location
  event="After $location"
  # This line gets no reply, and holds for every query after it.
  echo "{\"defaults\": {\"collected\": [$collected]}}" >&"$requests"
done
