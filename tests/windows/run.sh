#!/bin/sh
# run.sh TESTS PREFIX: runs a Windows program under Wine, whose files are kept in the folder PREFIX.
set -eu

mkdir -p "$2"
WINEPREFIX=$(cd "$2" && pwd)
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;winedbg.exe=d;winemenubuilder.exe=d' LC_ALL=C.UTF-8
unset FONTCONFIG_FILE FONTCONFIG_PATH DISPLAY
trap 'wineserver --kill || true' EXIT

# Wine's daemons would keep a pipe open for ever, so its output goes to a file.
log=$WINEPREFIX/log
status=0
timeout 300 wine "$1" </dev/null >"$log" 2>&1 || status=$?
cat "$log"
[ $status -eq 0 ] && grep -q '^ok ' "$log"
