#!/bin/sh
# Packs an installation under WORK/debian/pnpgen as a .deb in OUT. Usage: deb.sh WORK VERSION OUT
set -eu
umask 022

project=$(cd "$(dirname "$0")/.." && pwd)
version=$2
out=$(cd "$3" && pwd)
cd "$1"
root=debian/pnpgen
share=$root/usr/share

strip --strip-unneeded --remove-section=.comment $root/usr/bin/pnpgen
gzip -9n $share/man/man1/pnpgen.1
mv $share/zsh/site-functions $share/zsh/vendor-completions
for licence in "$project/LICENSE" "$project/fonts/OFL.txt" "$project"/templates/*/*.txt; do
    printf '== %s ==\n\n%s\n\n' "${licence#"$project"/}" "$(cat "$licence")"
done >$share/doc/pnpgen/copyright

# Debian's tools take the package's facts from a control file and its version from a changelog.
cp "$project/packaging/control" debian/control
printf 'pnpgen (%s) unstable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' "$version" "$version" \
    "$(sed -n 's/^Maintainer: //p' debian/control)" \
    "$(date -u -R -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")" >debian/changelog
gzip -9n <debian/changelog >$share/doc/pnpgen/changelog.gz
mkdir $root/DEBIAN
dpkg-shlibdeps $root/usr/bin/pnpgen
dpkg-gencontrol -P$root
(cd $root && find usr -type f | LC_ALL=C sort | xargs md5sum >DEBIAN/md5sums)
chmod -R u=rwX,go=rX $root
dpkg-deb --root-owner-group -Zgzip --build $root "$out"
