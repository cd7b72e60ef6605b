#!/bin/sh
# Where Debian's tools are, the package plays once unpacked, and grants no licence.
# With --lintian, which is slow, that program must find no error in it.
set -eu
command -v dpkg-shlibdeps >/dev/null || { echo 'Skipped: dpkg-shlibdeps is not installed'; exit 0; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
fail() { echo "$*"; exit 1; }

# Compressing takes most of the time, and only lintian looks at it.
[ "${1-}" = --lintian ] || export DPKG_DEB_COMPRESSOR_TYPE=none
# -o: pack the program under test as it is.
package=$(MAKEFLAGS='' "${MAKE:-make}" -s -o "$PROGRAM" deb PROGRAM="$PROGRAM" DEB_FOLDER="$work/deb")
dpkg-deb -x "$package" "$work/root"
(cd / && echo '60 auto' | "$work/root/usr/bin/megamania" --headless) | grep -q '"tick":60' || fail 'It does not play'
grep -q 'No licence is granted' "$work/root/usr/share/doc/megamania/copyright" || fail 'It has no copyright file'
dpkg-deb -f "$package" Depends | grep -q libportaudio || fail 'It does not depend on PortAudio'

[ "${1-}" != --lintian ] || lintian --fail-on error "$package"
