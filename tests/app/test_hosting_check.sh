#!/bin/sh
# The manual's check of who may log in with any key, run as printed, tells a safe sshd from an unsafe one.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
fail() { echo "$*" >&2; exit 1; }
ssh-keygen -q -t ed25519 -N '' -f "$work/host_key"
[ "$(id -u)" -ne 0 ] || mkdir -p /run/sshd
check=$(grep '^sshd -T -C user=root' man/megamania-hosting.7)

# root_command SETTINGS CASE: what the check prints. OpenSSH 10.4 and later print keywords in mixed case.
root_command() {
    sh -c 'sshd() { "$SSHD" -h "$1/host_key" -f "$2" "$4" "$5" "$6" | sed "s/^authorizedkeyscommand /$3 /"; }
        '"sshd \"\$@\" ${check#sshd }" sh "$work" "$1" "$2" || :
}

grep -v '^Match' src/packaging/sshd_config >"$work/unsafe"
for keyword in authorizedkeyscommand AuthorizedKeysCommand; do
    printed=$(root_command src/packaging/sshd_config $keyword)
    case $printed in *' none') ;; *) fail "For a safe server the check prints '$printed'" ;; esac
    printed=$(root_command "$work/unsafe" $keyword)
    case $printed in *' /bin/echo '*) ;; *) fail "For an unsafe server the check prints '$printed'" ;; esac
done
