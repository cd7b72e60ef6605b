#!/bin/sh
# A mistake in a wave file stops the build, with its file and line.
set -eu
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
bad=$folder/bad.wave
MAKEFLAGS='' make -s build/tools/compile-waves

# refused 'LINE: MESSAGE' LINE...: the lines are read after the real paths.
refused() {
    expected=$1
    shift
    printf '%s\n' "$@" >"$bad"
    if said=$(build/tools/compile-waves "$folder/waves.h" art/overdrive/waves_1/paths.wave "$bad" 2>&1); then
        echo "$*: the build went on"
        exit 1
    fi
    case $said in *"$bad:$expected"*) ;; *) echo "$*: expected $expected, got $said" && exit 1 ;; esac
    [ ! -e "$folder/waves.h" ]
}

wave='wave a 1 opening A'
good=' 2 bee 3 row drop left 0 0'
refused "2: the kind cannot be 'wasp'" "$wave" ' 0 wasp 3 row drop left 0 0'
refused "2: the path cannot be 'stroll'" "$wave" ' 0 bee 3 row stroll left 0 0'
refused '2: the count must be' "$wave" ' 0 bee 11 row drop left 0 0'
refused '2: the row is missing' "$wave" ' 0 bee 3 row drop left 0'
refused '2: the time must be' "$wave" ' 0.25 bee 3 row drop left 0 0'
refused '3: the time is earlier' "$wave" "$good" ' 1 bee 3 row drop left 0 1'
refused '3: the number of lines must be' "$wave" "$good" ' 3 again 2'
refused '2: the formation would sway off' "$wave" ' 0 bee 8 row drop left 0 0'
refused '2: below y 1610 an alien must fall steeply' "$wave" ' 0 bee 3 file slope left 0 4'
refused '2: an alien is on the field for too short' "$wave" ' 0 bee 7 row fall left 2 0'
refused '2: a stomper needs a path that joins' "$wave" ' 0 stomper 1 file cross left 0 0'
refused '2: a bonus stage has only paths that pass' 'wave a 1 bonus A' "$good"
refused "2: the salvo cannot be 'hose'" "$wave" "$good hose"
refused '2: nothing fires in a bonus stage' 'wave a 1 bonus A' ' 0 bee 3 file cross left 0 0 fan'
refused '2: a wave needs a hint of 1 to' "$wave" ' hint'
refused "3: the name 'a' is already used" "$wave" "$good" "$wave"
refused "1: the wave 'a' has no squadrons" "$wave"
refused '1: a title is plain ASCII' 'wave a 1 opening "A"'
refused "1: expected 'path' or 'wave'" "$good"
refused '1: a path starts off the field' 'path p passes 9 100,100 1600,100'
refused '1: a point is X,Y' 'path p passes 9 -100 1600,100'
refused '2: sector 1 has 0 middle waves' "$wave" "$good"
