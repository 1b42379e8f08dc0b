#!/bin/sh
# check-libraries.sh PROGRAM PREFIX: fails unless PROGRAM loads its libraries from PREFIX.
set -eu

loaded=$(ldd "$1")
others=$(printf '%s\n' "$loaded" | grep -F ' => ' | grep -vF " => $2/" |
    grep -vE '^[[:space:]]*lib(c|m|dl|rt|pthread|resolv|md4c|md4c-html|qrencode)\.so' || true)

if [ -n "$others" ]; then
    printf 'check-libraries: %s takes these from outside %s:\n%s\n' "$1" "$2" "$others" >&2
    exit 1
fi
echo "check-libraries: all but the C library, md4c and libqrencode come from $2"
