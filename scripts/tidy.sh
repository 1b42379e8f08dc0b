#!/bin/sh
# tidy.sh FILE FLAGS...: clang-tidy on one file, silent unless it finds something.
# $TIDY_STEPS bounds the analyser's search through each function; its own bound is 225000.
file=$1
shift
[ -z "${TIDY_STEPS:-}" ] || set -- "$@" -Xclang -analyzer-config -Xclang "max-nodes=$TIDY_STEPS"
report=$(clang-tidy --quiet "$file" -- "$@" 2>&1) && exit 0
printf '%s\n' "$report" | grep -v 'warnings generated'
exit 1
