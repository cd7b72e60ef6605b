#!/bin/sh
# layers.sh FILE: fails if FILE includes what its folder may not see, or picks out one mode by name.
set -eu
file=$1
case $file in src/*) ;; *) exit 0 ;; esac
path=${file#src/}
folder=${path%%/*}

# The folders and headers that each folder sees, besides its own.
case $path in
app/*) sees='ui/ui.h tables/ arcade/ lobby/ profile/ link/ play/ term/ modes/ gfx/ input/ audio/ store/ util/ sim/ base/ gen/' ;;
ui/widgets/*) sees='profile/ play/ gfx/ input/ store/ util/ sim/ base/ gen/' folder=ui/widgets ;;
ui/hud/*) sees='ui/widgets/ profile/ play/ gfx/ input/ store/ util/ sim/ base/ gen/' folder=ui/hud ;;
ui/*) sees='session/ tables/ lobby/ link/ profile/ play/ gfx/ input/ store/ util/ sim/ base/ gen/' ;;
session/*) sees='lobby/ link/ profile/ play/ store/ util/ sim/ base/ gen/' ;;
lobby/*) sees='link/ play/ util/ sim/ base/ gen/' ;;
link/*) sees='util/ sim/ base/ gen/' ;;
tables/*) sees='arcade/ link/ profile/ play/ store/ util/ sim/ base/ gen/' ;;
arcade/*) sees='play/ store/ util/ sim/ base/ gen/' ;;
profile/*) sees='play/ store/ util/ sim/ base/ gen/' ;;
play/*) sees='util/ sim/ base/ gen/' ;;
term/*) sees='gfx/ base/ gen/' ;;
modes/*/*) sees='sim/ base/ gen/' folder=$(echo "$path" | cut -d / -f 1,2) ;;
store/*) sees='util/ sim/ base/ gen/' ;;
modes/* | gfx/* | input/* | audio/* | util/*) sees='sim/ base/ gen/' ;;
sim/*) sees='base/ gen/' ;;
base/*) sees='' ;;
tools/*) sees='base/ gen/' ;;
*)
    echo "$file: its folder has no row in $0" >&2
    exit 1
    ;;
esac

# A tool may also see the shape of what it makes: a header with no code or dependency behind it.
is_plain_header() {
    [ -f "src/$1" ] && [ ! -f "src/${1%.h}.c" ] && ! grep '^#include "' "src/$1" | grep -qv '"base/'
}

may_include() {
    case $1 in *..*) return 1 ;; esac
    case $path:$1 in ui/pages/*:ui/dispatcher.h | *.h:ui/dispatcher.h) return 1 ;; esac
    for allowed in "$folder/" $sees; do
        case $1 in "$allowed"*) return 0 ;; esac
    done
    [ "$folder" = tools ] && is_plain_header "$1"
}

include_faults() {
    grep -n '^ *# *include' "$file" | sed 's/:[^"<]*\(["<]\)\([^">]*\).*/ \1 \2/' |
        while read -r line bracket header; do
            [ "$bracket" = '<' ] && [ ! -f "src/$header" ] && continue
            may_include "$header" || echo "$file:$line: $folder/ may not include $header"
        done
}

# Any string that is just a mode's id counts, so that a comparison cannot hide in a helper.
name_faults() {
    case $path in modes/*) return ;; esac
    for mode in src/modes/*/; do
        id=$(basename "$mode")
        grep -nF "\"$id\"" "$file" | grep -v '^[0-9]*: */\{0,1\}\* ' |
            sed "s|:.*|: only modes/ may name $id; ask the mode's table instead|; s|^|$file:|"
    done
}

faults=$(include_faults; name_faults)
[ -z "$faults" ] || { echo "$faults" >&2; exit 1; }
