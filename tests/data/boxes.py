#!/usr/bin/python3
"""Makes the test fonts in fonts/, one for each way of storing a font. Their letters are boxes of 0.5 em."""
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable
from fontTools.ttLib.tables.DefaultTable import DefaultTable

NAMES = [".notdef", "space", "blank", "box"]
LETTERS = {" ": "space", "A": "box", "e": "box", "é": "box", "b": "blank", "ö": "blank"}
FOLDER = Path(__file__).parent / "fonts"


def plain(true_type: bool = True) -> FontBuilder:
    builder = FontBuilder(1000, isTTF=true_type)
    builder.setupGlyphOrder(NAMES)
    builder.setupCharacterMap({ord(letter): name for letter, name in LETTERS.items()})
    pens = {name: TTGlyphPen(None) if true_type else T2CharStringPen(600, None) for name in NAMES}
    pens["box"].moveTo((0, 0))
    for corner in ((0, 500), (500, 500), (500, 0)):
        pens["box"].lineTo(corner)
    pens["box"].closePath()
    if true_type:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    else:
        builder.setupCFF("Boxes", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    builder.setupHorizontalMetrics({name: (600, 0) for name in NAMES})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Boxes", "styleName": "Regular", "psName": "Boxes"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    return builder


def packed(flavor: str, font: TTFont) -> TTFont:
    font.flavor = flavor
    return font


def mapped(platform: int, encoding: int, table_format: int, codes: dict[int, str]) -> TTFont:
    table = CmapSubtable.newSubtable(table_format)
    table.platformID, table.platEncID, table.language, table.cmap = platform, encoding, 0, codes
    font = plain().font
    font["cmap"].tables = [table]
    return font


def licensed(embedding: int) -> TTFont:
    font = plain().font
    font["OS/2"].fsType = embedding
    return font


def without_signs() -> TTFont:
    letters = {chr(code): "box" for code in range(ord("A"), ord("Z") + 1)}
    builder = plain()
    builder.setupCharacterMap({ord(c): name for c, name in (letters | dict.fromkeys(" +−\u2800", "blank")).items()})
    return builder.font


def colored() -> TTFont:
    builder = plain()
    builder.setupCOLR({"box": [("box", 0)]})
    builder.setupCPAL([[(1, 0, 0, 1)]])
    return builder.font


def with_unreadable_colors() -> TTFont:
    font = plain().font
    font["COLR"] = DefaultTable("COLR")
    font["COLR"].data = b"\0\7" + bytes(12)
    return font


def with_alternates() -> TTFont:
    """Its `salt` narrows the box to 0.4 or 0.3 em."""
    builder = plain()
    glyphs = dict(builder.font["glyf"].glyphs)
    for width in (400, 300):
        pen = TTGlyphPen(None)
        glyphs["box"].draw(TransformPen(pen, (width / 500, 0, 0, 1, 0, 0)), None)
        glyphs[f"box{width}"] = pen.glyph()
    builder.setupGlyphOrder(list(glyphs))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (600, 0) for name in glyphs})
    builder.addOpenTypeFeatures("feature salt { sub box from [box400 box300]; } salt;")
    return builder.font


def without_outlines() -> TTFont:
    font = plain().font
    font.recalcBBoxes = False
    del font["glyf"], font["loca"]
    return font


def main() -> None:
    mac = {letter.encode("mac_roman")[0]: name for letter, name in LETTERS.items()}
    collection = TTCollection()
    collection.fonts = [plain().font, licensed(2)]
    fonts = {
        "plain.ttf": plain().font,
        "plain.woff": packed("woff", plain().font),
        "plain.woff2": packed("woff2", plain().font),
        "cff.otf": plain(False).font,
        "cff.woff2": packed("woff2", plain(False).font),
        "mac.ttf": mapped(1, 0, 6, mac),
        "mac.woff": packed("woff", mapped(1, 0, 0, mac)),
        "symbol.ttf": mapped(3, 0, 4, {0xF000 + ord(letter): name for letter, name in LETTERS.items()}),
        "shift-jis.ttf": mapped(3, 2, 4, {0x20: "space", 0x82A0: "box"}),
        "unmapped.ttf": mapped(3, 9, 6, mac),
        "restricted.ttf": licensed(2),
        "printable.ttf": licensed(4),
        "no-signs.ttf": without_signs(),
        "color.ttf": colored(),
        "color-unreadable.ttf": with_unreadable_colors(),
        "alternates.ttf": with_alternates(),
        "no-outlines.ttf": without_outlines(),
        "two.ttc": collection,
    }
    for name, font in fonts.items():
        font.save(FOLDER / name)


if __name__ == "__main__":
    main()
