#!/bin/sh
# Installs the Debian packages that the given make goals need, and that are missing.
set -eu

build="gcc libc6-dev pkg-config libglib2.0-dev libcairo2-dev libpango1.0-dev libharfbuzz-dev libfontconfig-dev
    librsvg2-dev libyaml-dev libhpdf-dev liblcms2-dev libjpeg-dev libpng-dev libdeflate-dev libmd4c-dev
    libqrencode-dev libjansson-dev libzip-dev libexpat1-dev libuchardet-dev libtiff-dev libwebp-dev
    libmd4c-html0-dev libfreetype-dev libhyphen-dev zlib1g-dev libmicrohttpd-dev"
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
    echo "This system has no apt. Install its own names for these packages (docs/install.md lists some):"
    echo "$wanted"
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
