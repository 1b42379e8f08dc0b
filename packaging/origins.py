"""Where each library of the bundle comes from, and under which terms."""
import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path

import elf

COMMON_LICENCES = Path("/usr/share/common-licenses")
# Packages that leave their licence to another, and those that only name a common one.
LICENCE_HOLDERS = {"libfreetype6": "freetype"}
NAMED_LICENCES = {"libgcc": "GPL-3", "libstdcxx": "GPL-3", "hyphen": "LGPL-2.1", "graphite2": "LGPL-2.1"}


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    licence: str
    source: str
    texts: tuple[Path, ...]


@dataclass(frozen=True)
class Origin:
    file: Path
    package: Package


def conda_texts(name: str, folders: dict[str, Path]) -> list[Path]:
    folder = folders[LICENCE_HOLDERS.get(name, name)]
    own = sorted(path for path in folder.glob("*/licenses/**/*") if path.is_file())
    return own + ([COMMON_LICENCES / NAMED_LICENCES[name]] if name in NAMED_LICENCES else [])


def read_prefix(prefix: Path) -> dict[str, Origin]:
    """By each file's path in the prefix. The files are the packages' own: the installed ones name the prefix."""
    records = [json.loads(path.read_text()) for path in (prefix / "conda-meta").glob("*.json")]
    folders = {record["name"]: Path(record["extracted_package_dir"]) for record in records}

    origins = {}
    for record in records:
        folder = folders[record["name"]]
        extra = json.loads((folder / "info" / "about.json").read_text()).get("extra", {})
        source = (f"{extra['remote_url']}/tree/{extra['sha']}" if extra.get("sha") else
                  f"conda-forge's recipe of {record['name']} {record['version']}, build {record['build']}")
        package = Package(record["name"], record["version"], record["license"], source,
                          tuple(conda_texts(record["name"], folders)))
        origins.update({path: Origin(folder / path, package) for path in record["files"]})
    return origins


def ask_debian(link: Path) -> Origin:
    file = link.resolve()
    name = elf.output_of("dpkg-query", "--search", file).partition(":")[0]
    source, version = elf.output_of("dpkg-query", "--show", "--showformat=${source:Package} ${source:Version}",
                                    name).split()
    notice = Path("/usr/share/doc", name, "copyright")
    text = notice.read_text()
    common = [COMMON_LICENCES / found for found in re.findall(r"common-licenses/([\w.-]*\w)", text)]
    licence = re.search(r"^License: (.*)", text, re.MULTILINE)
    if licence is None:
        sys.exit(f"{notice} names no licence")
    return Origin(file, Package(name, version, licence[1], f"Debian's source package {source} {version}",
                                (notice, *common)))
