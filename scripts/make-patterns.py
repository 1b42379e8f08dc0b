#!/usr/bin/env python3
"""Converts hyph-utf8's patterns for libhyphen, into templates/hyphenation. Usage: make-patterns.py [PATTERNS]"""
import itertools
import subprocess
import sys
import tempfile
from pathlib import Path

DEBIAN_PATTERNS = "/usr/share/texlive/texmf-dist/tex/generic/hyph-utf8/patterns"
CONVERTER = "/usr/share/libhyphen/substrings.pl"
FOLDER = Path(__file__).resolve().parent.parent / "templates" / "hyphenation"

# Our code, hyph-utf8's, and the fewest letters before and after a hyphen.
LANGUAGES = [("de", "de-1996", 2, 2), ("en", "en-us", 2, 3), ("es", "es", 2, 2), ("fr", "fr", 2, 3), ("ru", "ru", 2, 2)]

NOTICE = """\
% hyph_{code}.dic is a modified form of hyph-{tag}.tex, from the hyph-utf8 package: https://ctan.org/pkg/hyph-utf8
% It was converted for libhyphen, with its exceptions written as patterns, and without the patterns that hold a hyphen.
% The authors of the original do not support this form. Their notice follows.
%
"""


def exception_as_pattern(word: str) -> str:
    """Odd digits allow a break and even ones forbid it; 9 and 8 outrank the patterns."""
    return "." + "9".join("8".join(syllable) for syllable in word.split("-")) + "."


def read_patterns(source: Path, tag: str) -> list[str]:
    patterns = (source / "txt" / f"hyph-{tag}.pat.txt").read_text("utf-8").split()
    exceptions = source / "txt" / f"hyph-{tag}.hyp.txt"
    words = exceptions.read_text("utf-8").split() if exceptions.exists() else []
    return [pattern for pattern in patterns if "-" not in pattern] + [exception_as_pattern(word) for word in words]


def read_notice(source: Path, tag: str) -> str:
    lines = (source / "tex" / f"hyph-{tag}.tex").read_text("utf-8").splitlines(keepends=True)
    return "".join(itertools.takewhile(lambda line: not line.startswith("% ====="), lines))


def convert(source: Path, code: str, tag: str, before: int, after: int) -> None:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as patterns:
        patterns.write("\n".join(read_patterns(source, tag)) + "\n")
        patterns.flush()
        target = FOLDER / f"hyph_{code}.dic"
        command = ["perl", CONVERTER, patterns.name, str(target), "UTF-8", str(before), str(after)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    (FOLDER / f"hyph_{code}.txt").write_text(NOTICE.format(code=code, tag=tag) + read_notice(source, tag), "utf-8")


def main() -> None:
    source = Path(sys.argv[1] if len(sys.argv) > 1 else DEBIAN_PATTERNS)
    for language in LANGUAGES:
        convert(source, *language)


if __name__ == "__main__":
    main()
