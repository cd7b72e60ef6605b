#!/bin/sh
# The installed game runs from anywhere, its completions know every option, and uninstall leaves no file.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix="$work/staging area/opt/games"
fail() { echo "$*"; exit 1; }

# -o: install the program under test as it is.
stage() {
    MAKEFLAGS='' "${MAKE:-make}" -s -o "$PROGRAM" "$1" PROGRAM="$PROGRAM" DESTDIR="$work/staging area" PREFIX=/opt/games
}

stage install
for page in man/*.[1-9]; do
    [ -s "$prefix/share/man/man${page##*.}/${page#man/}" ] || fail "$page is not installed"
done
cmp -s man/CHANGELOG.md "$prefix/share/megamania/CHANGELOG.md" || fail 'The changelog is not installed'
(cd / && echo '60 auto' | "$prefix/bin/megamania" --headless) | grep -q '"tick":60' || fail 'It does not play'
grep -q "ForceCommand '/opt/games/bin/megamania' --kiosk" "$prefix/share/megamania/sshd_config" ||
    fail 'The example sshd_config does not name the installed program'

options=$("$prefix/bin/megamania" --help | grep -o -e '--[a-z][a-z-]*' | sed 's/^--//' | sort -u)
[ -n "$options" ] || fail '--help names no option'
for file in bash-completion/completions/megamania zsh/site-functions/_megamania \
    fish/vendor_completions.d/megamania.fish; do
    offered=$(grep -oE -e '(--|megamania -l )[a-z][a-z-]*' "$prefix/share/$file" | sed 's/^--//; s/.* //' | sort -u)
    [ "$offered" = "$options" ] || fail "$file offers: $offered; --help has: $options"
    for folder in src/modes/*/; do
        grep -qw "$(basename "$folder")" "$prefix/share/$file" || fail "$file lacks the mode in $folder"
    done
done

stage uninstall
left=$(find "$work" -type f)
[ -z "$left" ] || fail "Left behind: $left"
