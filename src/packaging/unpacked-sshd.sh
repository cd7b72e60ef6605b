#!/bin/sh
# Copied to build/deps/bin: runs the sshd that is unpacked beside it.
root=$(cd "${0%/*}/../openssh-server" && pwd)
# OpenSSH 9.8 and 10.0 each moved a part of sshd into a program of its own.
parts=$root/usr/lib/openssh
[ -x "$parts/sshd-session" ] && set -- -o "SshdSessionPath=\"$parts/sshd-session\"" "$@"
[ -x "$parts/sshd-auth" ] && set -- -o "SshdAuthPath=\"$parts/sshd-auth\"" "$@"
[ "$(id -u)" -eq 0 ] && mkdir -p /run/sshd
exec "$root/usr/sbin/sshd" "$@"
