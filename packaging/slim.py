#!/usr/bin/python3
"""slim.py PREFIX LEAN COMPILER...: takes out of a prefix what pnpgen's libraries load, but never call.

The tests run against the result, so they would meet any call that a stand-in cannot answer.
"""
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import elf

# Each with the library that asks for it. pnpgen opens no window, encrypts no archive, and serves only plain HTTP.
UNUSED = {
    "libX11.so.6": "libcairo.so.2",
    "libX11-xcb.so.1": "libcairo.so.2",
    "libxcb.so.1": "libcairo.so.2",
    "libxcb-render.so.0": "libcairo.so.2",
    "libxcb-shm.so.0": "libcairo.so.2",
    "libcrypto.so.3": "libzip.so.5",
    "libgnutls.so.30": "libmicrohttpd.so.12",
}
COMMON = Path(__file__).with_name("stand_in.c")


def make_stand_in(library: Path, user: Path, compiler: list[str]) -> None:
    """The loader wants every name to exist. It gets a library of a few kilobytes that has only the names."""
    offered = elf.symbols(library, "--defined-only")
    wanted = {name: version for name, version in elf.symbols(user, "--undefined-only").items() if name in offered}
    common = COMMON.read_text()
    source = common + "".join(f"REFUSE({name})\n" for name in wanted if f" {name}(" not in common)
    versions = "".join(f"{version} {{ {' '.join(f'{name};' for name in wanted if wanted[name] == version)} }};\n"
                       for version in sorted(set(wanted.values()) - {""}))

    library.unlink()
    with tempfile.NamedTemporaryFile("w") as script:
        script.write(versions or "{ global: *; };")
        script.flush()
        subprocess.run([*compiler, "-shared", "-fPIC", "-Os", "-D_GNU_SOURCE", f"-Wl,-soname,{library.name}",
                        f"-Wl,--version-script,{script.name}", "-x", "c", "-", "-o", library],
                       input=source, text=True, check=True)


def main(prefix: Path, lean: Path, compiler: list[str]) -> None:
    for library in (lean / "lib").glob("*.so.*"):
        (prefix / "lib" / library.name).unlink(missing_ok=True)
        shutil.copy(library, prefix / "lib", follow_symlinks=False)
    for name, user in UNUSED.items():
        make_stand_in(prefix / "lib" / name, prefix / "lib" / user, compiler)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
