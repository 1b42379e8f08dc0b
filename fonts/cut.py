#!/usr/bin/python3
"""Cuts the bundled fonts from Debian's packages, and gives them names of their own.

Needs python3-fonttools, fonts-noto-core, fonts-noto-mono, fonts-noto-cjk, fonts-vollkorn and
fonts-league-spartan. `fonts/cut.py Han` cuts one family; with no argument it cuts them all.
"""
import sys
from pathlib import Path
from typing import Any, Callable, Iterable

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.varLib.featureVars import sortFeatureList

HERE = Path(__file__).resolve().parent
SYSTEM = Path("/usr/share/fonts")
NOTO = SYSTEM / "truetype/noto"
FOUR_STYLES = ["Regular", "Bold", "Italic", "BoldItalic"]
FEATURES = ["kern", "liga", "ccmp", "locl", "mark", "mkmk"]
OPTIONAL_FEATURES = ["smcp", "c2sc", "tnum", "pnum", "onum", "lnum", "frac", "sups", "subs", "ordn", "zero", "case"]
WITHOUT_FEATURES = ["Han", "HanTraditional", "Mono"]
TIMESTAMP = 3786912000  # 2024, in the font epoch: equal sources give equal bytes
SIMPLIFIED_CHINESE, TRADITIONAL_CHINESE = 2, 3  # the faces' indices in Noto's collection


def code_points(ranges: str) -> set[int]:
    return set(subset.parse_unicodes(ranges))


LATIN = code_points("20-7E A0-17F 18F 192 1A0-1A1 1AF-1B0 1CD-1DC 1E6-1E7 1F4-1F5 1F8-1F9 218-21B 237 259 "
                    "2B9-2BC 2C6-2DD 300-30C 312 31B 323-328 1E0C-1E0D 1E24-1E25 1E3E-1E47 1E5A-1E5B "
                    "1E62-1E63 1E6C-1E6D 1E80-1E85 1E9E 1EA0-1EF9 2000-200A 2010-2027 202F-203A 2044 "
                    "2070-2089 20A0-20BF 2116 2122 2153-215E 2212 2264-2265")
CYRILLIC = code_points("400-45F 462-463 472-475 490-493 496-49B 4A2-4A3 4AE-4B3 4B6-4B7 4BA-4BB 4D8-4D9 "
                       "4E2-4E3 4E8-4E9 4EE-4EF")
GREEK = code_points("37E 384-3CE")
SYMBOLS = code_points("2190-2199 21A9-21AA 21B0-21B7 21BA-21BB 21C4-21C6 21D0-21D5 21E6-21E9 2200-2219 "
                      "221A 221E 2227-222A 2248 2260-2261 2264-2265 2295-2299 22C5 231A-231B 23F3 2460-2473 "
                      "25A0-25FF 2600-2606 260E 2610-2612 2618 261A-2623 262F-2637 2639-2642 2654-2667 "
                      "2669-266F 2680-2685 2690-2699 269B-269C 26A0-26A1 26AA-26AB 26C0-26C3 2702 2704 "
                      "2708-2709 270E 2713-2718 271A 2726-2727 272A 2731 2736 273F-2740 2744 2756 2764 "
                      "2776-277F 2794 279C 27A1 27A4 27F2-27F7 2B05-2B07 2B1B-2B1C 2B1F-2B24 2B50")
HAN_EXTRA = " 三十六博師將相諜帝門計梟取石子一二四五七八九、。，：；！？（）「」『』《》"


def outline(glyph_set: Any, name: str, reverse: bool) -> Any:
    """One glyph as a TrueType outline without components."""
    recording = DecomposingRecordingPen(glyph_set)
    glyph_set[name].draw(recording)
    pen = TTGlyphPen(None)
    recording.replay(Cu2QuPen(pen, 0.5, reverse_direction=reverse))
    return pen.glyph()


def convert_to_glyf(font: Any) -> None:
    glyph_set = font.getGlyphSet()
    glyphs = {name: outline(glyph_set, name, True) for name in font.getGlyphOrder()}
    del font["CFF "]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupMaxp()
    builder.setupHorizontalMetrics({name: (font["hmtx"][name][0], getattr(glyph, "xMin", 0))
                                    for name, glyph in glyphs.items()})


def list_substitutions(font: Any, tags: list[str]) -> list[dict[str, str]]:
    """Those of one glyph for another, in the given features."""
    table = font["GSUB"].table
    indices = {index for record in table.FeatureList.FeatureRecord if record.FeatureTag in tags
               for index in record.Feature.LookupListIndex}
    parts = [getattr(part, "ExtSubTable", part) for index in sorted(indices)
             for part in table.LookupList.Lookup[index].SubTable]
    return [part.mapping for part in parts if hasattr(part, "mapping")]


def use_lining_figures(font: Any) -> None:
    lining = {old: new for mapping in list_substitutions(font, ["lnum"]) for old, new in mapping.items()}
    for cmap in font["cmap"].tables:
        cmap.cmap = {code: lining.get(name, name) for code, name in cmap.cmap.items()}

    # These features know only the figures that were the default.
    for mapping in list_substitutions(font, ["smcp", "c2sc", "frac", "sups", "subs"]):
        mapping.update({new: mapping[old] for old, new in lining.items() if old in mapping and new not in mapping})


def make_features_private(font: Any) -> None:
    """Under tags in capitals they act only where a definition asks. A shaper would take `frac` by itself round
    U+2044, and `smcp` for the small capitals of SVG art, and so change what earlier releases printed."""
    table = font["GSUB"].table
    for record in table.FeatureList.FeatureRecord:
        if record.FeatureTag in OPTIONAL_FEATURES:
            record.FeatureTag = record.FeatureTag.upper()
    sortFeatureList(table)


def save(font: Any, family: str, style: str, notice: str) -> None:
    """Writes the font under our name, so that it never shadows the whole font."""
    name = f"Pnpgen{family}-{style}"
    FontBuilder(font=font).setupNameTable({
        "copyright": notice, "familyName": f"Pnpgen {family}", "styleName": style.replace("dIt", "d It"),
        "uniqueFontIdentifier": name, "fullName": name, "psName": name, "version": "Version 1.0",
        "licenseDescription": "SIL Open Font License, Version 1.1"}, mac=False)
    font["head"].created = font["head"].modified = TIMESTAMP
    font.recalcTimestamp = False
    font.save(HERE / f"{name}.ttf")


def cut(source: Path, family: str, style: str, characters: Iterable[int], index: int = -1) -> None:
    font = TTFont(source, fontNumber=index)
    notice = font["name"].getDebugName(0)
    if family == "Headline":  # its files name only the licence, and call Regular 350
        notice = "Copyright 2011-2020 Micah Rich, Caroline Hadilaksono and Tyler Finck"
        font["OS/2"].usWeightClass = max(font["OS/2"].usWeightClass, 400)
    if family == "Display":
        use_lining_figures(font)
    features = [] if family in WITHOUT_FEATURES else FEATURES + OPTIONAL_FEATURES
    options = subset.Options(layout_features=features, hinting=False, notdef_outline=True)
    options.drop_tables += ["VORG", "vhea", "vmtx", "BASE", "STAT", "FFTM", "TTFA"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    if features:
        make_features_private(font)
    if "CFF " in font:
        convert_to_glyf(font)
    save(font, family, style, notice)


def cut_text(family: str) -> None:
    for style in FOUR_STYLES:
        cut(NOTO / f"Noto{family}-{style}.ttf", family, style, LATIN | CYRILLIC | GREEK)


def cut_mono(family: str) -> None:
    cut(NOTO / "NotoSansMono-Regular.ttf", family, "Regular",
        code_points("20-7E A0-FF 401 410-44F 451 2013-2026 2500-253C"))


def cut_display(family: str) -> None:
    for style in FOUR_STYLES + ["Black"]:
        cut(SYSTEM / f"truetype/vollkorn/Vollkorn-{style}.ttf", family, style, LATIN | CYRILLIC)


def cut_headline(family: str) -> None:
    for style in ["Regular", "SemiBold", "Bold", "Black"]:
        cut(SYSTEM / f"opentype/league-spartan/LeagueSpartan-{style}.otf", family, style, LATIN)


def list_hanzi() -> set[int]:
    """Those that the bundled games print, and those bundled before, which users may have printed."""
    patterns = ["decks/*/*.csv", "decks/*/*.yaml", "boards/*/*.yaml", "games/*/*.md", "games/**/*.yaml"]
    text = "".join(path.read_text("utf-8") for pattern in patterns for path in HERE.parent.glob(pattern))
    characters = {ord(c) for c in text if "\u3400" <= c <= "\u9fff"} | set(map(ord, HAN_EXTRA))
    for path in HERE.glob("PnpgenHan-*.ttf"):
        characters |= set(TTFont(path).getBestCmap())
    return characters


def cut_han(family: str) -> None:
    characters = list_hanzi()
    for style in ["Regular", "Bold"]:
        cut(SYSTEM / f"opentype/noto/NotoSerifCJK-{style}.ttc", family, style, characters, SIMPLIFIED_CHINESE)


def cut_han_traditional(family: str) -> None:
    """Leaves out what only the simplified script has, and so Taiwan's code page lacks."""
    characters = {code for code in list_hanzi() if chr(code).encode("cp950", "ignore")}
    for style in ["Regular", "Bold"]:
        cut(SYSTEM / f"opentype/noto/NotoSerifCJK-{style}.ttc", family, style, characters, TRADITIONAL_CHINESE)


def cut_symbols(family: str) -> None:
    """Gathers one font from three, which all have an em of 1000."""
    sources = [TTFont(NOTO / f"NotoSans{name}-Regular.ttf") for name in ("Symbols2", "Math", "Symbols")]
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    advances = {".notdef": 600}
    cmap = {}
    for source in sources:
        glyph_set = source.getGlyphSet()
        for code, name in sorted(source.getBestCmap().items()):
            if code in SYMBOLS and code not in cmap:
                cmap[code] = f"uni{code:04X}"
                glyphs[cmap[code]] = outline(glyph_set, name, False)
                advances[cmap[code]] = glyph_set[name].width
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(cmap)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (advances[name], getattr(glyph, "xMin", 0))
                                    for name, glyph in glyphs.items()})
    builder.setupHorizontalHeader(ascent=1069, descent=-293)
    builder.setupOS2(sTypoAscender=1069, sTypoDescender=-293, usWinAscent=1069, usWinDescent=293,
                     sCapHeight=714, fsType=0)
    builder.setupPost(keepGlyphNames=False)
    save(builder.font, family, "Regular", " ".join(source["name"].getDebugName(0) for source in sources))


FAMILIES: dict[str, Callable[[str], None]] = {
    "Sans": cut_text, "Serif": cut_text, "Symbols": cut_symbols, "Mono": cut_mono, "Display": cut_display,
    "Headline": cut_headline, "Han": cut_han, "HanTraditional": cut_han_traditional}

if __name__ == "__main__":
    for chosen in sys.argv[1:] or FAMILIES:
        FAMILIES[chosen](chosen)
