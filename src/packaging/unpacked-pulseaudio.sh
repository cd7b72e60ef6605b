#!/bin/sh
# Copied to build/deps/bin: runs the PulseAudio that is unpacked beside it, with its own libraries and modules.
root=$(cd "${0%/*}/../pulseaudio" && pwd)
for folder in "$root"/usr/lib/*/pulseaudio "$root"/usr/lib/pulse*/modules "$root"/usr/lib/*/pulse*/modules; do
    [ -d "$folder" ] && folders=${folders:+$folders:}$folder
done
export LD_LIBRARY_PATH="$folders${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
exec "$root/usr/bin/pulseaudio" --dl-search-path="$folders" "$@"
