#!/usr/bin/python3
"""Adds the libraries, their licences and Fontconfig's rules to an installation, and packs it."""
import argparse
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import elf
import origins
from origins import Origin, Package
from slim import UNUSED

GLIBC = re.compile(r"lib(c|m|dl|rt|pthread|resolv)\.so|ld-linux")
ON_DEMAND = ["libtiff.so.6", "libwebp.so.7", "libwebpdemux.so.2", "libzip.so.5", "libmicrohttpd.so.12"]

NOTICE = """\
# Libraries in this bundle

Each is a file of its own in lib/pnpgen, unchanged but for being stripped, and you may replace it with another build.
The folders beside this page hold the licences. Where a library offers several, it is used under the one that asks
least. A recipe names the source archive that it builds.

This software is based in part on the work of the Independent JPEG Group and of the FreeType Team.

{stand_ins} are small stand-ins, under pnpgen's own licence.

| Package | Version | Licence | Source |
|---|---|---|---|
{rows}
"""


def copy_libraries(root: Path, known: dict[str, Origin], prefix: Path, borrowed: Path) -> set[Package]:
    """Only what the program loads, and what those load in turn."""
    folder = root / "lib" / "pnpgen"
    folder.mkdir(parents=True)
    packages = set()
    waiting = elf.needed_libraries(root / "bin" / "pnpgen") + ON_DEMAND
    while waiting:
        name = waiting.pop()
        if GLIBC.match(name) or (folder / name).exists():
            continue

        if name in UNUSED:
            shutil.copyfile(prefix / "lib" / name, folder / name)
        else:
            origin = known.get(f"lib/{name}") or origins.ask_debian(borrowed / name)
            shutil.copyfile(origin.file, folder / name)
            packages.add(origin.package)
        waiting += elf.needed_libraries(folder / name)
    return packages


def make_relocatable(root: Path, glibc: str) -> None:
    program = root / "bin" / "pnpgen"
    for file in [program, *sorted((root / "lib" / "pnpgen").iterdir())]:
        subprocess.run(["strip", "--strip-unneeded", file], check=True)
        if elf.newest_glibc(file) > tuple(map(int, glibc.split("."))):
            sys.exit(f"{file.name} needs a newer glibc than {glibc}; make the bundle on Debian 12")

    # Unlike RUNPATH, RPATH also serves the libraries' own needs, and wins over LD_LIBRARY_PATH.
    subprocess.run(["patchelf", "--force-rpath", "--set-rpath", "$ORIGIN/../lib/pnpgen", program], check=True)


def write_licences(root: Path, packages: set[Package]) -> None:
    folder = root / "share" / "doc" / "pnpgen" / "licences"
    rows = []
    for package in sorted(packages, key=lambda package: package.name):
        if not package.texts:
            sys.exit(f"{package.name} comes without the text of its licence")
        (folder / package.name).mkdir(parents=True)
        for text in package.texts:
            shutil.copyfile(text, folder / package.name / text.name)
        rows.append(f"| {package.name} | {package.version} | {package.licence} | {package.source} |")
    (folder / "README.md").write_text(NOTICE.format(stand_ins=", ".join(UNUSED), rows="\n".join(rows)))


def copy_font_rules(root: Path, known: dict[str, Origin]) -> None:
    """Which fonts stand in for which. Those that read further files are left to pnpgen's fonts.conf."""
    folder = root / "share" / "pnpgen" / "templates" / "fontconfig" / "conf.d"
    folder.mkdir()
    for path, origin in known.items():
        if re.fullmatch(r"etc/fonts/conf\.d/.*\.conf", path) and "<include" not in origin.file.read_text():
            shutil.copyfile(origin.file, folder / origin.file.name)


def pack(root: Path, archive: Path) -> None:
    date = os.environ.get("SOURCE_DATE_EPOCH")
    subprocess.run(["tar", "--create", "--file", archive, "--use-compress-program=gzip -9n", "--sort=name",
                    "--owner=0", "--group=0", "--numeric-owner", "--mode=u=rwX,go=rX",
                    *([f"--mtime=@{date}"] if date else []), "--directory", root.parent, root.name], check=True)
    unpacked = sum(path.lstat().st_size for path in root.rglob("*") if path.is_file())
    print(f"Wrote {archive}: {archive.stat().st_size / 1e6:.1f} MB, and {unpacked / 1e6:.1f} MB unpacked")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the installation")
    parser.add_argument("archive", type=Path)
    parser.add_argument("--glibc", required=True, help="the oldest that it must run with")
    parser.add_argument("--prefixes", type=Path, nargs="+", required=True,
                        help="the first that has a library gives it; the last has the stand-ins")
    parser.add_argument("--borrowed", type=Path, required=True, help="links to the libraries that Debian gives")
    arguments = parser.parse_args()

    known: dict[str, Origin] = {}
    for prefix in reversed(arguments.prefixes):
        known.update(origins.read_prefix(prefix))

    root = arguments.root
    write_licences(root, copy_libraries(root, known, arguments.prefixes[-1], arguments.borrowed))
    make_relocatable(root, arguments.glibc)
    copy_font_rules(root, known)
    shutil.copyfile(Path(__file__).with_name("README.txt"), root / "README.txt")
    pack(root, arguments.archive)


if __name__ == "__main__":
    main()
