"""What a shared library or a program asks of the loader, as binutils tell it."""
import re
import subprocess
from pathlib import Path


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def needed_libraries(file: Path) -> list[str]:
    return re.findall(r"NEEDED\s+(\S+)", output_of("objdump", "--private-headers", file))


def newest_glibc(file: Path) -> tuple[int, ...]:
    """A need that is no number, such as GLIBC_ABI_DT_RELR, counts as newer than any."""
    versions = re.findall(r"\bGLIBC_(\S+)", output_of("objdump", "--private-headers", file))
    return max((tuple(map(int, version.split("."))) if version[0].isdigit() else (99,) for version in versions),
               default=(0,))


def symbols(file: Path, selection: str) -> dict[str, str]:
    """Each name with its version, or with "". The selection is one of nm's flags."""
    names = output_of("nm", "--dynamic", "--just-symbols", selection, file).split()
    return {name.partition("@")[0]: name.partition("@")[2].lstrip("@") for name in names}
