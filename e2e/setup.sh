#!/usr/bin/env bash
# Installs what the tests need beside Go and Node, if this machine lacks it: two browsers and a C compiler.
set -euo pipefail

has() {
  for program; do
    if [ -n "$program" ] && command -v "$program" >/dev/null; then return 0; fi
  done
  return 1
}

missing=()
has "${CHROMIUM:-}" chromium chromium-browser google-chrome chrome || missing+=(chromium fonts-dejavu-core)
has "${FIREFOX:-}" firefox-esr firefox || missing+=(firefox-esr)
has "$(go env CC)" || missing+=(gcc libc6-dev)
((${#missing[@]})) || exit 0

if ! has apt-get; then
  echo "The tests need what Debian calls ${missing[*]}. Install them; CHROMIUM and FIREFOX can name a browser that is not on the PATH." >&2
  exit 1
fi
echo "Installing ${missing[*]} for the tests." >&2
sudo=$([ "$(id -u)" = 0 ] || echo sudo)
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
