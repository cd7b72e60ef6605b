#!/bin/sh
# purity.sh SOURCE OBJECT LLVM_IR SYMBOLS: fails if SOURCE has floating point or writable data, or uses
# anything but the other pure files, whose symbols are listed in SYMBOLS, and the functions below.
set -eu
source=$1 object=$2 ir=$3 symbols=$4

pure_functions='abs labs llabs bcmp memchr memcmp memcpy memmove memset snprintf vsnprintf
    strcasecmp strchr strcmp strcspn strlen strncasecmp strncmp strnlen strrchr strspn strstr __assert_fail
    utf8proc_tolower'

listing=$(nm -P "$object")
faults=$(
    echo "$listing" | KNOWN="$pure_functions $(cat "$symbols")" awk -v source="$source" '
        BEGIN { for (i = split(ENVIRON["KNOWN"], names); i > 0; i--) known[names[i]] = 1 }
        $2 == "U" && !($1 in known) { print source ": rules must be pure, but this uses " $1 }
        $2 ~ /^[BbCDdGgSs]$/ { print source ": rules must be pure, but " $1 " is writable" }'
    if sed 's/"[^"]*"//g; /^%struct.max_align_t =/d' "$ir" | grep -Eq '(^|[ (<])(float|double|x86_fp80|fp128)([ ,*)>]|]|$)'; then
        echo "$source: rules must be pure, but this uses floating point"
    fi
)
[ -z "$faults" ] || { echo "$faults" >&2; exit 1; }
