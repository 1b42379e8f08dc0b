#!/bin/sh
# new-code.sh COMMIT FILE...: prints the C files through which clang-tidy sees all that changed since COMMIT.
# Prints every C file if COMMIT is not in this clone, or if the checks have changed.
set -eu
base=$1
shift
sources=$(printf '%s\n' "$@" | grep '\.c$')

# A header is checked through a file that includes it, best its own.
checked_through() {
    if [ -e "${1%.[ch]}.c" ]; then
        echo "${1%.[ch]}.c"
    else
        echo "$sources" | xargs grep -lF "#include \"${1#*/}\"" | head -n 1 | grep . || echo "$sources"
    fi
}

if git diff --quiet "$base" -- .clang-tidy scripts/tidy.sh 2>/dev/null; then
    for file in $(git diff --name-only "$base" -- "$@") $(git ls-files --others -- "$@"); do
        checked_through "$file"
    done | sort -u
else
    echo "$sources"
fi
