#!/bin/sh
# find-libraries.sh COMPILER [FLAGS...]: names each library of make/libraries.txt that is missing, with its package.
set -eu
list=$(dirname "$0")/../make/libraries.txt
pkg_config=${PKG_CONFIG:-pkg-config}

has() {
    command -v "$1" >/dev/null 2>&1
}

if [ -n "${MINGW_PACKAGE_PREFIX:-}" ]; then
    column=6 install="pacman -S" prefix=$MINGW_PACKAGE_PREFIX- tools="${prefix}gcc ${prefix}pkgconf"
elif [ "$(uname)" = Darwin ]; then
    column=5 install="brew install" prefix='' tools=pkgconf
elif has dnf; then
    column=3 install="sudo dnf install" prefix='' tools="gcc pkgconf-pkg-config"
elif has pacman; then
    column=4 install="sudo pacman -S" prefix='' tools=base-devel
elif has apt-get; then
    column=2 install="sudo apt-get install" prefix='' tools="gcc libc6-dev pkg-config"
else
    column=2 install="your system's names for Debian's" prefix='' tools="gcc pkg-config"
fi

for tool in "$1" "$pkg_config"; do
    has "$tool" || { printf 'pnpgen needs the program %s. Install it with:\n  %s %s\n' "$tool" "$install" "$tools"; exit 1; } >&2
done

# Prints what is wrong with a library, or nothing.
examine() {
    need=$1
    shift
    case $need in
    *.h:*) echo "#include <${need%:*}>" | "$@" -E -x c - >/dev/null 2>&1 || echo "lib${need#*:-l} is missing" ;;
    *) "$pkg_config" --exists "$(echo "$need" | sed 's/>=/ >= /')" || explain "${need%>=*}" "${need#*>=}" ;;
    esac
}

explain() {
    if "$pkg_config" --exists "$1"; then
        echo "$1 is version $("$pkg_config" --modversion "$1"), and $2 or later is needed"
    else
        other=$("$pkg_config" --print-errors --exists "$1" 2>&1 | sed -n "s/^Package '\(.*\)', required by '$1'.*/\1/p" | xargs)
        echo "$1 ${other:+needs $other, which }is missing"
    fi
}

rows=$(awk -v column=$column '!/^#/ { print $1, $column }' "$list")
# Asking for all modules at once is quick, and mostly all that it takes.
if "$pkg_config" --exists "$(echo "$rows" | sed '/:/d; s/ .*//; s/>=/ >= /' | xargs)"; then
    rows=$(echo "$rows" | grep :)
fi

faults='' packages=''
while read -r need package; do
    fault=$(examine "$need" "$@")
    [ -n "$fault" ] || continue
    if [ "$package" = - ]; then
        faults="$faults  $fault; this system has no package for it, so build it from its source\n"
    else
        faults="$faults  $fault (package $prefix$package)\n"
        packages="$packages$prefix$package\n"
    fi
done <<ROWS
$rows
ROWS
[ -n "$faults" ] || exit 0

printf 'pnpgen cannot be built yet:\n%b' "$faults" >&2
[ -z "$packages" ] || printf 'Install them with:\n  %s %s\n' "$install" "$(printf '%b' "$packages" | uniq | xargs)" >&2
exit 1
