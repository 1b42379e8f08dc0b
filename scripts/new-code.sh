#!/bin/sh
# new-code.sh COMMIT FILE...: prints the C files through which clang-tidy sees all that changed since COMMIT.
# Prints every C file if COMMIT is not in this clone, or if the checks have changed.
set -eu
base=$1
shift
files=$(printf '%s\n' "$@")

# A header is checked through its own C file, or else through the first file that includes it.
checked_through() {
    if [ -e "${1%.[ch]}.c" ]; then
        echo "${1%.[ch]}.c"
    elif includer=$(echo "$files" | xargs grep -lF "#include \"${1#*/}\"" | head -n 1 | grep .); then
        checked_through "$includer"
    else
        echo "$1"
    fi
}

if git diff --quiet "$base" -- .clang-tidy scripts/tidy.sh 2>/dev/null; then
    for file in $(git diff --name-only "$base" -- "$@") $(git ls-files --others -- "$@"); do
        checked_through "$file"
    done | sort -u
else
    echo "$files" | grep '\.c$'
fi
