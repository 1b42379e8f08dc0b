#!/usr/bin/env python3
"""Lists a PDF's links as qpdf reads them, in millimetres from the top left of their page.

Each line is: page, x, y, width, height, and then the target's page and y, or 0 0 and the address.
"""
import json
import subprocess
import sys

MM = 72 / 25.4


def main() -> None:
    dump = json.loads(subprocess.check_output(["qpdf", "--json=2", sys.argv[1]]))
    objects = {name[len("obj:"):]: entry.get("value") for name, entry in dump["qpdf"][1].items()}
    pages = [page["object"] for page in dump["pages"]]

    for number, page in enumerate(pages, 1):
        height = objects[page]["/MediaBox"][3]
        for link in (objects[name] for name in objects[page].get("/Annots", [])):
            left, low, right, high = link["/Rect"]
            box = [length / MM for length in (left, height - high, right - left, high - low)]
            if "/Dest" in link:
                target, _, _, top, _ = link["/Dest"]
                print(number, *box, pages.index(target) + 1, (objects[target]["/MediaBox"][3] - top) / MM, "-")
            else:
                print(number, *box, 0, 0, link["/A"]["/URI"][len("u:"):])


if __name__ == "__main__":
    main()
