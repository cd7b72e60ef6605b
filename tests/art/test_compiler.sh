#!/bin/sh
# The art compiler unfolds what it is given, and names the file and line of each mistake.
set -eu
compiler=$PWD/build/tools/compile-art
palette=$PWD/art/palette.txt
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir game

compile() {
    printf '%b' "$1" >game/a.art
    "$compiler" ids.h data.c "$palette" game/a.art 2>errors
}

refused() {
    if compile "$1" || ! grep -q "^game/a.art:$2" errors; then
        echo "expected game/a.art:$2, got: $(cat errors)"
        exit 1
    fi
}

rest='medium same\nlarge same\nascii small mirror-x\n "(o"\n'
compile "sprite dot\r\nsmall mirror-x\r\n .k\r\n$rest"
grep -q SPRITE_GAME_DOT ids.h
grep -qF '{3, 1, 1, (const uint8_t *)"\0\1\0"}' data.c
grep -qF '"\50\157\51"' data.c

refused 'small\n k\n' "1: 'small' comes before"
refused 'sprite Dot\n' "1: 'Dot' is not a short name"
refused 'sprite dot\nsmall\n kk\n k\n' '4: this row is 1 wide, and the first is 2'
refused 'sprite dot\nsmall\n k k\n k\n' '4: this row has 1 frames'
refused 'sprite dot\nsmall\n k?\n' "3: '?' is not a letter of the palette"
refused 'sprite dot\nsmall\nmedium\n' '2: no indented rows'
refused 'sprite dot\nsmall\n k\n' '1: the sprite has no medium drawing'
refused 'sprite dot\nsmall\n k\nmedium\n k k\nlarge same\n' '1: the medium drawing has 2 frames'
refused 'sprite dot\nsmall\n k\nmedium same\nlarge same\n' "1: the sprite has neither 'ascii small'"
refused "sprite dot\nsmall\n k\n${rest}sprite dot\n" "8: there is already a sprite 'game_dot'"
refused 'sprite dot\nlike other\n' "2: there is no earlier sprite 'game_other'"
refused 'sprite dot\nticks 0\n' '2: ticks must be a whole number from 1'
refused 'sprite dot\nglow k?\n' "2: '?' is not a letter of the palette"

palette=palette.txt
echo 'k black 17 black black off' >palette.txt
echo 'b blue 17 blue blue off rgb 1c3868 starry' >>palette.txt
compile ''
grep -qF '{0, 0, 95}, 0, 0, 0}' data.c
grep -qF '{28, 56, 104}, 1, 1, 0}' data.c
echo 'r red 52 red red off rgb 1c38' >>palette.txt
if compile '' || ! grep -q "^palette.txt:3: '1c38' is not a colour" errors; then exit 1; fi
