#!/usr/bin/python3
"""Makes the test fonts in emoji/, one for each way of storing colour. An emoji is a square of 0.8 em in one
colour, which stands on the baseline in a width of one em."""
import io
import struct
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from fontTools.ttLib.tables.S_V_G_ import SVGDocument
from fontTools.ttLib.tables.otTables import PaintFormat
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from PIL import Image

FOLDER = Path(__file__).parent / "emoji"
CHARACTERS = {"🔥": "fire", "👨": "man", "👩": "woman", "👍": "thumb", "🏽": "tone", "🇩": "d", "🇪": "e", "♥": "heart",
              "⭐": "star", "💧": "drop", "🌈": "rainbow", "🌙": "moon", "🌀": "swirl", "🐍": "snake",
              "1": "one", "\u20e3": "key", "\u200d": "joiner", " ": "space"}
COLORS = {"fire": "ff0000", "man": "008000", "woman": "3050a0", "couple": "c04080", "thumb": "808000",
          "tone": "804000", "brown_thumb": "ff8000", "d": "404040", "e": "404040", "flag": "00ffff", "one": "808080",
          "keycap": "40a040", "heart": "800080", "star": "ffff80"}
NAMES = [".notdef", "square", "left"] + sorted(set(CHARACTERS.values()) | set(COLORS))
LIGATURES = """feature liga { sub man joiner woman by couple; sub thumb tone by brown_thumb; sub d e by flag;
                              sub one key by keycap; } liga;"""
TEXT_COLOR = 0xFFFF
PIXELS_PER_EM, SIDE = 50, 40


def rectangle(width: int) -> Any:
    pen = TTGlyphPen(None)
    if width:
        pen.moveTo((0, 0))
        for corner in ((0, 800), (width, 800), (width, 0)):
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def blank(widths: dict[str, int]) -> FontBuilder:
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(NAMES)
    builder.setupCharacterMap({ord(character): name for character, name in CHARACTERS.items()})
    builder.setupGlyf({name: rectangle(widths.get(name, 0)) for name in NAMES})
    builder.setupHorizontalMetrics({name: (0 if name in ("joiner", "key") else 1000, 0) for name in NAMES})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular", "psName": "Squares"})
    builder.setupOS2(fsType=0)
    builder.setupPost(keepGlyphNames=False)
    builder.addOpenTypeFeatures(LIGATURES)
    return builder


def with_palette(glyphs: dict[str, Any], colors: dict[str, str]) -> TTFont:
    builder = blank({"square": 800, "left": 400})
    builder.setupCOLR(glyphs)
    builder.setupCPAL([[tuple(byte / 255 for byte in bytes.fromhex(color + "ff")) for color in colors.values()]])
    return builder.font


def layers(colors: dict[str, str]) -> TTFont:
    """The drop is red, with its left half in the text's colour."""
    glyphs = {name: [("square", index)] for index, name in enumerate(colors)}
    return with_palette(glyphs | {"drop": [("square", 0), ("left", TEXT_COLOR)]}, colors)


def filled(outline: str, paint: Any) -> Any:
    return {"Format": PaintFormat.PaintGlyph, "Glyph": outline, "Paint": paint}


def solid(index: int) -> Any:
    return {"Format": PaintFormat.PaintSolid, "PaletteIndex": index, "Alpha": 1}


def paints() -> TTFont:
    """The rainbow runs from red to blue. The moon is the blue right half that a mask leaves. The swirl is a sweep,
    and the snake is made of itself."""
    line = {"ColorStop": [(0, 0), (1, 2)]}
    right = (PaintFormat.PaintTranslate, filled("left", solid(0)), 400, 0)
    glyphs = {name: filled("square", solid(index)) for index, name in enumerate(COLORS)} | {
        "drop": (PaintFormat.PaintColrLayers, [right, filled("left", solid(TEXT_COLOR))]),
        "rainbow": filled("square", (PaintFormat.PaintLinearGradient, line, 100, 0, 700, 0, 100, 800)),
        "moon": (PaintFormat.PaintComposite, filled("square", solid(2)), "src_out", filled("left", solid(0))),
        "swirl": filled("square", (PaintFormat.PaintSweepGradient, line, 400, 400, 0, 180)),
        "snake": (PaintFormat.PaintColrGlyph, "snake")}
    return with_palette(glyphs, COLORS)


def drawings() -> TTFont:
    """The fire has a document of its own, with a view box. The others share one, which is long and packed."""
    start = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    fire = NAMES.index("fire")
    own = f'{start} id="glyph{fire}" viewBox="0 8 10 10"><rect width="8" height="8" fill="red"/></svg>'
    shared = start + '><defs><rect id="square" y="-800" width="800" height="800"/></defs>' + "<g/>" * 20000
    for name, color in COLORS.items():
        shared += f'<g id="glyph{NAMES.index(name)}"><use xlink:href="#square" fill="#{color}"/></g>'
    shared += (f'<g id="glyph{NAMES.index("drop")}"><use xlink:href="#square" fill="red"/>'
               '<rect y="-800" width="400" height="800" fill="currentColor"/></g></svg>')

    font = blank({}).font
    font["SVG "] = newTable("SVG ")
    font["SVG "].docList = [SVGDocument(own if index == fire else shared, index, index, True)
                            for index, name in enumerate(NAMES) if name in COLORS or name == "drop"]
    return font


def png(color: str) -> bytes:
    """One clear pixel gives it an alpha channel, as real emoji have."""
    picture = Image.new("RGBA", (SIDE, SIDE), "#" + color)
    picture.putpixel((0, 0), (0, 0, 0, 0))
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def apple_bitmaps() -> TTFont:
    strike = Strike(ppem=PIXELS_PER_EM)
    strike.glyphs = {name: Glyph(name, graphicType="png ", imageData=png(color)) for name, color in COLORS.items()}
    font = blank({}).font
    font["sbix"] = newTable("sbix")
    font["sbix"].strikes = {PIXELS_PER_EM: strike}
    return font


def google_bitmaps() -> TTFont:
    """It has no outlines at all, and the swirl's bitmap is cut short."""
    files = {name: png(color) for name, color in COLORS.items()} | {"swirl": png("000000")[:50]}
    records = [struct.pack(">BBbbBI", SIDE, SIDE, 0, SIDE, PIXELS_PER_EM, len(files[name])) + files[name]
               if name in files else b"" for name in NAMES]
    offsets = [sum(map(len, records[:count])) for count in range(len(records) + 1)]
    index = struct.pack(f">HHIHHI{len(offsets)}I", 0, len(NAMES) - 1, 8, 1, 17, 4, *offsets)
    size = struct.pack(">IIII24xHHBBBb", 56, len(index), 1, 0, 0, len(NAMES) - 1, PIXELS_PER_EM, PIXELS_PER_EM, 32, 1)

    font = blank({}).font
    font.recalcBBoxes = False
    del font["glyf"], font["loca"]
    for tag, data in (("CBLC", struct.pack(">I", 1) + size + index), ("CBDT", b"".join(records))):
        font[tag] = DefaultTable(tag)
        font[tag].data = b"\0\3\0\0" + data
    return font


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    fonts = {"layers": layers(COLORS), "repainted": layers(COLORS | {"fire": "ff4000"}), "paints": paints(),
             "drawings": drawings(), "sbix": apple_bitmaps(), "cbdt": google_bitmaps()}
    for name, font in fonts.items():
        font.save(FOLDER / f"{name}.ttf")


if __name__ == "__main__":
    main()
