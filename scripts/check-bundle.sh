#!/bin/sh
# check-bundle.sh ARCHIVE GLIBC: unpacks the bundle in a root that holds only the C library from the folder GLIBC,
# and tries it there.
set -eu

# /proc is mounted for the loader, which finds the program's folder there. No other process sees the mount.
if [ "${1:-}" != --inside ]; then
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    unshare --map-root-user --mount "$0" --inside "$work" "$@"
    exit
fi

project=$(cd "$(dirname "$0")/.." && pwd)
root=$2/root
folder="/opt/my games"

fail() {
    echo "check-bundle: $*" >&2
    exit 1
}

mkdir -p "$root/lib64" "$root/proc" "$root/tmp" "$root/home" "$root$folder"
for library in ld-linux-x86-64.so.2 libc.so.6 libm.so.6 libdl.so.2 librt.so.1 libpthread.so.0 libresolv.so.2; do
    cp "$4/$library" "$root/lib64"
done
mount --rbind /proc "$root/proc"
[ "$(tar -tzf "$3" | cut -d/ -f1 | uniq)" = "$(basename "$3" .tar.gz)" ] || fail "the archive is not one folder"
tar -xzf "$3" -C "$root$folder" --strip-components 1
! grep -rlF "$project" "$root$folder" || fail "these files name the folder that they were built in"

ln -s "$folder/bin/pnpgen" "$root/home/link"
cat >"$2/pnpgen" <<WRAPPER
#!/bin/sh
exec env -i HOME=/home $(command -v unshare) --root "$root" --wd /home/game /home/link "\$@"
WRAPPER
chmod +x "$2/pnpgen"

mkdir "$root/home/game"
(cd "$root/home/game" && "$project/scripts/try-program.sh" "$2/pnpgen")

mkdir -p "$root/usr/share/fonts"
cp "$(fc-match --format '%{file}' 'Noto Sans Hebrew')" "$root/usr/share/fonts"
"$2/pnpgen" list fonts | grep -q 'Noto Sans Hebrew' || fail "the system's fonts are not found"
echo "check-bundle: it works with glibc alone"
