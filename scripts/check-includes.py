#!/usr/bin/python3
"""Checks that includes run one way, and that only platform/ knows the operating system."""
import graphlib
import re
import sys
from pathlib import Path

# A folder includes only itself and those after it. docs/architecture.md lists them in this order.
FOLDERS = """
    cli preview preview/edit preview/http
    job/new job/build job/export job/record job/inputs job/kit job
    write/press write/pages write/pdf write/cut write
    sheet/calibrate sheet/leaves sheet/tiles sheet/cards sheet
    kinds kinds/rulebook kinds/rulebook/markdown kinds/diagram kinds/diagram/stones
    kinds/box kinds/board kinds/board/grid kinds/deck
    element rows part sight render text text/font art art/svg art/bitmap draw draw/path
    language language/phrases data/yaml data/table data/workbook data formula formula/number_format base
    platform/posix platform/windows platform
""".split()

# What a folder and those in it may not include, although it comes later.
BARRED = {
    "job": ["kinds/board", "kinds/box", "kinds/diagram"],  # a run goes by traits
    "write": ["sheet", "kinds", "element", "part"],  # back ends know nothing of cards or sheets
    "sheet": ["kinds", "element"],
    "kinds/diagram/stones": ["element", "part", "render", "text", "art", "draw"],  # rules, not drawing
}

SYSTEM = re.compile(r"<(?:sys/\w+|unistd|fcntl|dirent|signal|pthread|poll|io|windows|glib-unix|glib/gstdio)\.h>"
                    r"|\b(?:G_OS_\w+|G_\w*DIR_SEPARATOR\w*|_WIN32|__linux__|__APPLE__|pthread_\w+|stdin)\b(?!>)")


def is_within(folder: str, outer: str) -> bool:
    return folder == outer or folder.startswith(outer + "/")


def may_include(folder: str, other: str) -> bool:
    if other not in FOLDERS[FOLDERS.index(folder):]:
        return False
    barred = [name for outer, names in BARRED.items() if is_within(folder, outer) for name in names]
    return not any(is_within(other, name) for name in barred)


def check_file(path: Path, folder: str, text: str, headers: list[str]) -> list[str]:
    if folder not in FOLDERS:
        return [f"{path}: {folder}/ has no place in the order of folders"]

    faults = [f"{path}: {folder}/ may not include {header}"
              for header in headers if not may_include(folder, header.rpartition("/")[0])]
    if not is_within(folder, "platform"):
        faults += [f"{path}: {word} belongs in platform/" for word in sorted(set(SYSTEM.findall(text)))]
    return faults


def find_faults(root: Path) -> list[str]:
    faults = []
    graph: dict[str, list[str]] = {}
    for path in sorted(root.rglob("*.[ch]")):
        name = path.relative_to(root)
        text = path.read_text(encoding="utf-8")
        headers = graph[name.as_posix()] = re.findall(r'^#\s*include "(.*)"', text, re.MULTILINE)
        faults += check_file(path, name.parent.as_posix(), text, headers)

    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        faults.append("headers include each other: " + " -> ".join(error.args[1]))
    return faults


if __name__ == "__main__":
    found = find_faults(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent.parent / "gen")
    print("\n".join(found) or "includes run one way")
    sys.exit(bool(found))
