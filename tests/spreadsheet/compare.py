#!/usr/bin/python3
"""compare.py CALCULATE [SEED]: holds the results of random formulas against LibreOffice's."""
import math
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape, quoteattr

from random_formulas import CELLS, NUMBER_CELLS, make_formulas

COUNT = 6000
SEED = 1
SHOWN = 20
TOLERANCE = 2e-14  # both sides write 15 digits

OASIS = "urn:oasis:names:tc:opendocument:xmlns:"
SPACES = {"office": OASIS + "office:1.0", "table": OASIS + "table:1.0", "text": OASIS + "text:1.0",
          "of": OASIS + "of:1.2", "calcext": "urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"}
# OpenFormula lacks these, or means something else by them.
EXCELS = r"\b(?=(CONCAT|TEXTJOIN|IFS|SWITCH|CEILING|FLOOR)\()"

Result = str | float | None  # None is an error


def qualify(name: str) -> str:
    space, local = name.split(":")
    return f"{{{SPACES[space]}}}{local}"


def write_row(cell: str) -> str:
    return f"<table:table-row>{cell}</table:table-row>"


def write_cell(name: str) -> str:
    if name in NUMBER_CELLS:
        return f'<table:table-cell office:value-type="float" office:value="{CELLS[name]}"/>'
    if not CELLS[name]:
        return "<table:table-cell/>"
    text = escape(CELLS[name]).replace(" ", "<text:s/>")
    return f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'


def write_formula(formula: str) -> str:
    for row, name in enumerate(CELLS, 1):
        formula = formula.replace(f"<{name}>", f"[.A{row}]")
    return f"<table:table-cell table:formula={quoteattr('of:=' + re.sub(EXCELS, 'COM.MICROSOFT.', formula))}/>"


def write_sheet(formulas: list[str]) -> str:
    spaces = " ".join(f'xmlns:{name}="{address}"' for name, address in SPACES.items())
    rows = "\n".join(map(write_row, [*map(write_cell, CELLS), *map(write_formula, formulas)]))
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<office:document {spaces} office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
<office:body><office:spreadsheet>
<table:calculation-settings table:case-sensitive="false" table:use-regular-expressions="false"/>
<table:table table:name="Formulas">{rows}</table:table>
</office:spreadsheet></office:body></office:document>"""


def read_result(cell: ElementTree.Element) -> Result:
    kind = cell.get(qualify("calcext:value-type"))
    if kind == "error":
        return None
    if kind == "boolean":
        return float(cell.get(qualify("office:boolean-value")) == "true")
    number = cell.get(qualify("office:value"))
    if number is not None:
        return float(number)
    return cell.get(qualify("office:string-value")) or ""


def ask_libreoffice(formulas: list[str], folder: Path) -> list[Result]:
    sheet = folder / "formulas.fods"
    sheet.write_text(write_sheet(formulas), encoding="utf-8")
    subprocess.run(["soffice", f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless",
                    "--convert-to", "fods", "--outdir", folder / "out", sheet],
                   env=os.environ | {"LC_ALL": "C.UTF-8"}, check=True, stdout=subprocess.DEVNULL, timeout=300)

    cells = ElementTree.parse(folder / "out" / sheet.name).iter(qualify("table:table-cell"))
    return [read_result(cell) for cell in cells if qualify("table:formula") in cell.attrib]


def write_template(formula: str) -> str:
    for name in CELLS:
        formula = formula.replace(f"<{name}>", f"[{name}]" if " " in name else name)
    return "{{= " + formula + "}}"


def ask_pnpgen(program: str, formulas: list[str], folder: Path) -> list[str]:
    lines = folder / "formulas.txt"
    lines.write_text("\n".join(map(write_template, formulas)), encoding="utf-8")
    row = [word for pair in CELLS.items() for word in pair]
    return subprocess.check_output([program, str(lines), *row], encoding="utf-8").splitlines()


def agree(ours: str, theirs: Result) -> bool:
    kind, _, text = ours.partition(" ")
    if kind != "value" or theirs is None:
        return kind == "error" and theirs is None
    if isinstance(theirs, str):
        return text == theirs

    text = {"TRUE": "1", "FALSE": "0"}.get(text, text)
    is_number = re.fullmatch(r"-?\d+(\.\d+)?(E[-+]\d+)?", text) is not None
    return is_number and math.isclose(float(text), theirs, rel_tol=TOLERANCE)


def list_untried(formulas: list[str]) -> set[str]:
    table = Path(__file__).parents[2] / "gen/formula/functions.c"
    shared = set(re.findall(r'\{"([A-Z]+)", \d', table.read_text(encoding="utf-8"))) - {"CONTAINS", "SLUG"}
    return shared - set(re.findall(r"([A-Z]+)\(", " ".join(formulas)))


def main() -> int:
    formulas = make_formulas(int(sys.argv[2]) if len(sys.argv) > 2 else SEED, COUNT)
    with tempfile.TemporaryDirectory() as folder:
        ours = ask_pnpgen(sys.argv[1], formulas, Path(folder))
        theirs = ask_libreoffice(formulas, Path(folder))

    differing = [case for case in zip(formulas, ours, theirs, strict=True) if not agree(case[1], case[2])]
    for formula, our, their in sorted(differing, key=lambda case: len(case[0]))[:SHOWN]:
        print(write_template(formula))
        print(f"    pnpgen: {our!r}; LibreOffice:", "an error" if their is None else repr(their))

    untried = list_untried(formulas)
    if untried:
        print("No formula calls", ", ".join(sorted(untried)))
    print(f"{len(formulas) - len(differing)} of {len(formulas)} formulas agree with LibreOffice, "
          f"where {theirs.count(None)} are errors")
    return 1 if differing or untried else 0


if __name__ == "__main__":
    sys.exit(main())
