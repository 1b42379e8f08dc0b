#!/bin/sh
# Installs the Debian packages that the given make goals need, and that are missing.
set -eu

build="gcc libc6-dev pkg-config $(awk '!/^#/ { print $2 }' "$(dirname "$0")/../make/libraries.txt" | uniq)"
tests="libcmocka-dev poppler-utils ghostscript qpdf librsvg2-bin zbar-tools fonts-noto-core fonts-noto-cjk locales
    fonts-noto-color-emoji python3 python3-jsonschema python3-yaml python3-pil python3-reportlab git dpkg-dev file time"
lint="clang-format clang-tidy shellcheck flake8 mypy python3-typeshed"
fuzz="clang libclang-rt-dev"
fonts="python3-fonttools fonts-vollkorn fonts-league-spartan fonts-noto-mono"
patterns="python3 perl texlive-lang-english texlive-lang-german texlive-lang-french texlive-lang-spanish
    texlive-lang-cyrillic"

wanted="$build"
for goal in "${@:-test}"; do
    case "$goal" in
    all | kits | lint-web | install | uninstall | docs | dist) ;;
    deb) wanted="$wanted dpkg-dev" ;;
    bundle) wanted="$wanted python3" ;;
    test-bundle) wanted="$wanted $tests curl" ;;
    test-install) wanted="$wanted $tests curl lintian" ;;
    test-windows) wanted="$wanted gcc-mingw-w64-x86-64-win32 wine wine64 clang-tidy" ;;
    lint | tidy | format) wanted="$wanted $tests $lint" ;;
    bench) wanted="$wanted $tests python3-numpy chromium" ;;
    test-browser) wanted="$wanted python3 python3-pil fonts-noto-core chromium" ;;
    test-formulas) wanted="$wanted python3 libreoffice-calc-nogui" ;;
    fuzz*) wanted="$wanted $tests $fuzz" ;;
    fonts) wanted="$wanted $tests $fonts" ;;
    patterns) wanted="$wanted $patterns" ;;
    *) wanted="$wanted $tests" ;;
    esac
done

if ! command -v apt-get >/dev/null 2>&1; then
    echo "This system has no apt, so nothing is installed. make names the libraries that are missing."
    [ "$wanted" = "$build" ] || echo "In Debian's names, this goal also needs:${wanted#"$build"}"
    exit 0
fi

set --
for package in $wanted; do
    if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
        set -- "$@" "$package"
    fi
done
[ "$#" -gt 0 ] || exit 0

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

echo "Installing: $*"
as_root apt-get update -qq
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
