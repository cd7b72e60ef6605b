#!/bin/sh
# Off Debian `make deps` installs nothing and names packages, but never the PulseAudio server.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
fail() { echo "$*"; exit 1; }

for tool in sh awk dirname; do ln -s "$(command -v $tool)" "$work/"; done
advice=$(PATH=$work sh src/packaging/deps.sh test bench portability | grep '^  ')
[ "$(echo "$advice" | grep -c portaudio)" -eq 3 ] || fail "dnf, pacman and brew are not all covered: $advice"
! echo "$advice" | tr ' ' '\n' | grep -qx pulseaudio || fail "It would displace PipeWire: $advice"
