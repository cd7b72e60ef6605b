#!/bin/sh
# A mistake in a room's map stops the build, with its file and line.
set -eu
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
city=art/wasteland/1-city.room
bunker=art/wasteland/3-bunker.room

# refused ROOM EDIT 'LINE: MESSAGE'. Both files have a comment, a title, and rows on lines 3 to 17.
refused() {
    cp "$city" "$bunker" "$folder"
    bad=$folder/$(basename "$1")
    sed "$2" "$1" >"$bad"
    if said=$(MAKEFLAGS='' make -s GEN="$folder" ROOM_FILES="$(echo "$folder"/*.room)" "$folder/rooms.h" 2>&1); then
        echo "$2: the build went on"
        exit 1
    fi
    case $said in *"$bad:$3"*) ;; *) echo "$2: expected $3, got $said" && exit 1 ;; esac
    [ ! -e "$folder/rooms.h" ]
}

refused $city '5s/\./?/' "5: tile 1: there is no tile '?'"
refused $city '6s/\.$//' '6: this row is'
refused $city '3s/\(\.\{20\}\).*/\1/' '3: a room is 54 to 400 tiles wide, not 20'
refused $city '3d' '16: a room has 15 rows, not 14'
refused $city '17p' '18: a room has 15 rows, and this is one more'
refused $city '2d' '16: the title is missing'
refused $city '2s/dead/"dead"/' '2: a title is printable ASCII'
refused $city '2s/title/name/' "2: expected 'title'"
refused $city '17s/#/./' '17: tile 1: the bottom row is solid or lava'
refused $city '8s/\./h/' "8: tile 1: 'h' has nothing to stand on"
refused $city '13s/^    \.\{6\}/    .....W/' "15: tile 6: 'P' needs 3 tiles of height"
refused $city '15,17s/^    ./    ~/' '15: tile 1: lava over 2 tiles deep'
refused $city 's/P/./' "17: this room needs at least 1 of 'P'"
refused $city '15s/\./E/' "15: this room may have at most 1 of 'E'"
refused $city '15s/\./S/' "15: this room may have at most 3 of 'SRC'"
refused $bunker '15s/B/./' "17: this room needs at least 1 of 'B'"
refused $bunker '15s/G/./' '15: the boss stands between a door and a gate'
refused $bunker '15s/\.B/XB/' '15: tile'
refused $city 's/XR/.R/' '15: tile 65: a rifleman needs a crate'
refused $city 's/G/./' '15: the exit needs a gate before it'
refused $city '11s/G/./' '11: tile 153: a gate needs wall above and below it'
refused $city '15s/C\(.*\)\.$/.\1C/' '15: a soldier cannot stand behind the gate'
