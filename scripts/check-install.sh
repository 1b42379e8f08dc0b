#!/bin/sh
# Installs the last commit from a fresh clone, from its .deb and from its tarball, and tries each.
set -eu

project=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset PNPGEN_DATA

fail() {
    echo "check-install: $*" >&2
    exit 1
}

# Newer than the sources that they are copied beside, so that make only links them.
copy_objects() {
    mkdir -p "$2/build"
    cp -R "$1/build/gen" "$2/build"
}

try_program() {
    (cd "$(mktemp -d "$work/user.XXXXXX")" && "$project/scripts/try-program.sh" "$1")
}

git clone --quiet "$project" "$work/clone"
if [ -d "$project/build/gen" ] && [ -z "$(git -C "$project" status --porcelain -- gen make Makefile)" ]; then
    make -s -C "$project"
    copy_objects "$project" "$work/clone"
fi
make -s -C "$work/clone" -j "$(getconf _NPROCESSORS_ONLN)"
make -s -C "$work/clone" install PREFIX="$work/first prefix"
make -s -C "$work/clone" dist deb
mv "$work"/clone/build/*.deb "$work/pnpgen.deb"

mkdir "$work/source"
tar -xzf "$work"/clone/build/pnpgen-*.tar.gz -C "$work/source" --strip-components 1
diff -r -x .git -x build "$work/clone" "$work/source" || fail "the tarball differs from the clone"
copy_objects "$work/clone" "$work/source"
make -s -C "$work/source" install DESTDIR="$work/staged" PREFIX=/usr
diff -r "$work/first prefix/share" "$work/staged/usr/share" || fail "the tarball installs other files"
try_program "$work/staged/usr/bin/pnpgen"
make -s -C "$work/source" uninstall DESTDIR="$work/staged" PREFIX=/usr
[ -z "$(find "$work/staged" -type f -o -name '*pnpgen*')" ] || fail "uninstall left files behind"
rm -rf "$work/clone" "$work/source"

mv "$work/first prefix" "$work/moved"
ln -s "$work/moved/bin/pnpgen" "$work/link"
try_program "$work/link"
for file in man/man1/pnpgen.1 bash-completion/completions/pnpgen zsh/site-functions/_pnpgen \
    fish/vendor_completions.d/pnpgen.fish doc/pnpgen/LICENSE doc/pnpgen/docs/keys.md pnpgen/fonts/OFL.txt \
    pnpgen/templates/fontconfig/fonts.conf; do
    [ -s "$work/moved/share/$file" ] || fail "share/$file was not installed"
done
rm -r "$work/moved/share/pnpgen/games/liubo"
if "$work/link" list games | grep -q '^liubo'; then
    fail "the installed program reads games from outside its prefix"
fi

dpkg-deb --field "$work/pnpgen.deb" Depends | grep -q libcairo2 || fail "the .deb lacks its dependencies"
lintian --fail-on error,warning "$work/pnpgen.deb" 2>"$work/lintian" || fail "lintian finds fault: $(cat "$work/lintian")"
dpkg-deb --extract "$work/pnpgen.deb" "$work/unpacked"
try_program "$work/unpacked/usr/bin/pnpgen"
echo "check-install: the clone, the tarball and the .deb all work"
