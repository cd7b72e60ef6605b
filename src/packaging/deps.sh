#!/bin/sh
# deps.sh [GOAL]...: installs what those make goals need and is missing, on Debian and its relatives.
# Elsewhere it names the packages. With no goal it prepares for `make test`.
set -eu
here=$(dirname "$0")
unpacked=build/deps
PATH=$PATH:/usr/sbin:/sbin

groups=play
for goal in "${@:-test}"; do
    case $goal in
    test | compilers | replays | balance | bench | pictures | lint) groups="$groups test $goal" ;;
    sanitize | fuzz) groups="$groups test sanitize" ;;
    deb | portability) groups="$groups $goal" ;;
    lintian) groups="$groups deb lintian" ;;
    esac
done

wanted_rows() {
    awk -v groups=" $groups " 'NF && index(groups, " " $1 " ")' "$here/packages.txt"
}

name_packages() {
    names=$(wanted_rows | awk -v column="$2" '$column != "-" && !seen[$column]++ { printf " %s", $column }')
    echo "  $1$names"
}

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo 'Nothing was installed, as this is not Debian or Ubuntu. These are the packages needed:'
    name_packages 'sudo dnf install' 4
    name_packages 'sudo pacman -S --needed' 5
    name_packages 'brew install' 6
    case $groups in *test*)
        echo 'The tests of sound also run a private pulseaudio. Unpack one onto PATH: installing it displaces PipeWire.'
        ;;
    esac
    exit 0
fi

as_root() {
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "make deps: sudo is missing. Run it as root, or have root install: $missing" >&2
            exit 1
        fi
        set -- sudo "$@"
    fi
    echo "+ $*"
    "$@"
}

apt_add() {
    as_root env DEBIAN_FRONTEND=noninteractive NEEDRESTART_SUSPEND=1 \
        apt-get -q -y --no-remove --no-install-recommends -o DPkg::Lock::Timeout=300 "$@"
}

is_installed() {
    dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

apt_has_lists() {
    apt-cache policy | grep -q 'release.* o='
}

is_missing() {
    case $1 in
    -) ! is_installed "$2" ;;
    if-known) ! is_installed "$2" && { apt-cache show "$2" >/dev/null 2>&1 || ! apt_has_lists; } ;;
    *) ! { command -v "$1" >/dev/null || [ -x "$unpacked/bin/$1" ]; } ;;
    esac
}

# Installing these would open a port to the world, or take the sound card from PipeWire.
is_server() {
    [ "$1" = openssh-server ] || [ "$1" = pulseaudio ]
}

unpack_server() {
    root=$unpacked/$1
    rm -rf "$root"
    mkdir -p "$root" "$unpacked/bin"
    echo "+ apt-get download $1, to unpack in $root"
    (cd "$root" && apt-get -q -o APT::Sandbox::User="$(id -un)" download "$1" && dpkg-deb -x ./*.deb .)
    libraries=$(dpkg-deb -f "$root"/*.deb Depends | tr , '\n' | grep -E '^ *z?lib' | grep -v libpam- | paste -sd, -)
    plan=$(apt-get -s --no-install-recommends satisfy "$libraries")
    case $plan in *'Inst '*) apt_add satisfy "$libraries" ;; esac
    if [ "$1" = pulseaudio ]; then
        install -m 755 "$here/unpacked-pulseaudio.sh" "$unpacked/bin/pulseaudio"
        return
    fi
    # Only when root starts it does sshd need an account to drop to.
    if [ "$(id -u)" -eq 0 ] && ! id sshd >/dev/null 2>&1; then
        as_root useradd --system --no-create-home --home-dir /run/sshd --shell /usr/sbin/nologin sshd
    fi
    install -m 755 "$here/unpacked-sshd.sh" "$unpacked/bin/sshd"
}

missing_packages() {
    wanted_rows | while read -r _ program package _; do
        if is_missing "$program" "$package"; then printf '%s ' "$package"; fi
    done
}

missing=$(missing_packages)
[ -n "$missing" ] || { echo 'Everything needed is installed.'; exit 0; }

as_root apt-get -q update || echo 'make deps: going on with the package lists as they are' >&2
packages='' servers=''
for package in $(missing_packages); do
    if is_server "$package"; then servers="$servers $package"; else packages="$packages $package"; fi
done
# Left to itself, apt meets PortAudio's need for JACK with version 1, and wants to remove version 2.
case $packages in *portaudio19-dev*) is_installed libjack0 || packages="$packages libjack-jackd2-dev" ;; esac

# shellcheck disable=SC2086 # a list of words
[ -z "$packages" ] || apt_add install $packages
for package in $servers; do unpack_server "$package"; done
